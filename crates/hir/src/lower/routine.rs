//! Routines, their headers and their blocks.

use pasjvm_syntax::{
    Mode,
    SyntaxKind::{self, *},
    compact::{
        Node,
        ast::{self, AstNode},
    },
};
use smol_str::{SmolStr, format_smolstr};
use text_size::TextRange;

use super::{
    DeclList, Lowerer,
    decl::{find, hints},
    expr::operator,
};
use crate::{
    Name,
    tree::{
        self, BodyRef, DeclKind, Directives, Hints, Ident, Operator, OwnerSegment, ParamMode,
        RoutineDecl, RoutineKind,
    },
};

fn directive(modifier: SyntaxKind) -> Directives {
    match modifier {
        VirtualKw | DynamicKw => Directives::VIRTUAL,
        OverrideKw => Directives::OVERRIDE,
        AbstractKw => Directives::ABSTRACT,
        FinalKw => Directives::FINAL,
        StaticKw => Directives::STATIC,
        OverloadKw => Directives::OVERLOAD,
        ReintroduceKw => Directives::REINTRODUCE,
        ForwardKw => Directives::FORWARD,
        InlineKw => Directives::INLINE,
        AssemblerKw => Directives::ASSEMBLER,
        VarargsKw => Directives::VARARGS,
        IocheckKw => Directives::IO_CHECK,
        NoreturnKw => Directives::NO_RETURN,
        SynchronizedKw => Directives::SYNCHRONIZED,
        EnumeratorKw => Directives::MOVE_NEXT,
        _ => Directives::empty(),
    }
}

fn directives(modifiers: ast::AstChildren<ast::Modifier>) -> Directives {
    modifiers.map(|modifier| directive(modifier.kind())).collect()
}

fn declared_operator(name: Node, mode: Mode) -> Option<Operator> {
    Some(match name.text().to_ascii_lowercase().as_str() {
        ":=" => Operator::Assign,
        "explicit" => Operator::Explicit,
        "enumerator" => Operator::Enumerator,
        "inc" => Operator::Inc,
        "dec" => Operator::Dec,
        "initialize" => Operator::Initialize,
        "finalize" => Operator::Finalize,
        "addref" => Operator::AddRef,
        "copy" => Operator::Copy,
        word => {
            return operator(name.kind()).or(delphi_operator(word).filter(|_| mode.is_delphi()));
        }
    })
}

fn delphi_operator(word: &str) -> Option<Operator> {
    Some(match word {
        "add" | "positive" => Operator::Plus,
        "subtract" | "negative" => Operator::Minus,
        "multiply" => Operator::Star,
        "divide" => Operator::Slash,
        "intdivide" => Operator::Div,
        "modulus" => Operator::Mod,
        "logicaland" | "bitwiseand" => Operator::And,
        "logicalor" | "bitwiseor" => Operator::Or,
        "logicalxor" | "bitwisexor" => Operator::Xor,
        "logicalnot" | "bitwisenot" => Operator::Not,
        "leftshift" => Operator::Shl,
        "rightshift" => Operator::Shr,
        "equal" => Operator::Equal,
        "notequal" => Operator::NotEqual,
        "lessthan" => Operator::Less,
        "greaterthan" => Operator::Greater,
        "lessthanorequal" => Operator::LessOrEqual,
        "greaterthanorequal" => Operator::GreaterOrEqual,
        "implicit" => Operator::Assign,
        _ => return None,
    })
}

fn param_mode(param: &ast::Param) -> ParamMode {
    let is_ref = |attribute: ast::Expr| attribute.syntax().text().eq_ignore_ascii_case("ref");
    match param.syntax().own_tokens().next().map(|token| token.kind()) {
        Some(VarKw) => ParamMode::Var,
        Some(OutKw) => ParamMode::Out,
        Some(ConstrefKw) => ParamMode::ConstRef,
        Some(ConstKw) if param.attribute_lists().flat_map(|list| list.exprs()).any(is_ref) => {
            ParamMode::ConstRef
        }
        Some(ConstKw) => ParamMode::Const,
        _ => ParamMode::Value,
    }
}

fn nested((block, stmts): (tree::Block, Vec<tree::Stmt>)) -> BodyRef {
    BodyRef::Nested(block, stmts)
}

impl Lowerer<'_> {
    pub(super) fn routine(&mut self, routine: &ast::Routine) {
        let mut names: Vec<_> = routine.names().collect();
        let Some(own) = names.pop() else { return };
        let owner = names.iter().filter_map(|name| self.owner_segment(name)).collect();
        let Some((name, kind)) = self.name_and_kind(routine, &own) else { return };
        self.user = name.text.clone();
        let mut directives = directives(routine.modifiers());
        directives.set(Directives::CLASS, routine.class_token().is_some());
        let may_be_virtual = matches!(kind, RoutineKind::Procedure | RoutineKind::Function)
            && !directives.intersects(Directives::OVERRIDE | Directives::STATIC);
        if self.list.is_all_virtual && may_be_virtual {
            directives |= Directives::VIRTUAL;
        }
        let decl = RoutineDecl {
            kind,
            owner,
            generics: self.generic_params(own.generic_params()),
            header: self.header(routine.signature()),
            directives,
            message: self.operand(find(routine.modifiers(), MessageKw)),
            external: self.external(routine.modifiers()),
            public_name: self.operand(find(routine.modifiers(), AliasKw)),
            body: routine.block().map(|_| {
                self.defer(routine.syntax()).unwrap_or_else(|| nested(self.routine_block(routine)))
            }),
        };
        self.declare(name, DeclKind::Routine(Box::new(decl)), hints(routine.modifiers()));
    }

    fn owner_segment(&mut self, segment: &ast::RoutineName) -> Option<OwnerSegment> {
        let name = self.name(segment.name())?;
        let generics = self.generic_params(segment.generic_params());
        Some(OwnerSegment {
            name,
            generics: generics.into_iter().map(|param| param.name).collect(),
        })
    }

    fn name_and_kind(
        &mut self,
        routine: &ast::Routine,
        own: &ast::RoutineName,
    ) -> Option<(Ident, RoutineKind)> {
        let token = own.name()?.token()?;
        let keyword =
            routine.syntax().own_tokens().find(|it| !matches!(it.kind(), GenericKw | ClassKw))?;
        let kind = match keyword.kind() {
            FunctionKw => RoutineKind::Function,
            ConstructorKw => RoutineKind::Constructor,
            DestructorKw => RoutineKind::Destructor,
            OperatorKw => return self.operator_name(token),
            _ => RoutineKind::Procedure,
        };
        Some((self.ident(token), kind))
    }

    fn operator_name(&mut self, token: Node) -> Option<(Ident, RoutineKind)> {
        let loc = self.loc_of(token.text_range());
        let Some(operator) = declared_operator(token, self.switches(loc).mode) else {
            self.errors.push((
                token.text_range(),
                format!(
                    "`{}` is not an operator that can be overloaded in this mode",
                    token.text()
                ),
            ));
            return None;
        };
        let name = Name::new(self.db, &operator.declared_name());
        Some((
            Ident { name, text: SmolStr::new_static(operator.word()), loc },
            RoutineKind::Operator(operator),
        ))
    }

    pub(super) fn header(&mut self, signature: Option<ast::Signature>) -> tree::Header {
        let signature = signature.as_ref();
        tree::Header {
            params: self.params(signature.and_then(ast::Signature::param_list)),
            result_name: self.name(signature.and_then(ast::Signature::result_name)),
            result: signature.and_then(ast::Signature::result).map(|ty| self.type_ref(Some(ty))),
        }
    }

    pub(super) fn params(&mut self, list: Option<ast::ParamList>) -> Vec<tree::Param> {
        let mut params = Vec::new();
        for param in list.iter().flat_map(ast::ParamList::params) {
            let ty = param.ty();
            let mut names = self.names(param.names());
            if let Some(ast::Type::RoutineType(heading)) = &ty {
                names.extend(self.name(heading.param_name()));
            }
            let ty = ty.map(|ty| self.param_type(ty));
            let default = self.optional_expr(param.default());
            let (mode, is_univ) = (param_mode(&param), param.univ_token().is_some());
            let param = |name| tree::Param {
                name,
                mode,
                ty: ty.clone(),
                default: default.clone(),
                is_univ,
            };
            params.extend(names.into_iter().map(param));
        }
        params
    }

    /// Declares an anonymous function in the enclosing block, and returns its index.
    pub(super) fn lambda(&mut self, lambda: &ast::AnonymousRoutine, loc: tree::Loc) -> u32 {
        let up = self.struct_depth();
        let name = format_smolstr!("$lambda${}", self.count_name(up, "$lambda"));
        let decl = RoutineDecl {
            kind: if lambda.function_token().is_some() {
                RoutineKind::Function
            } else {
                RoutineKind::Procedure
            },
            owner: Vec::new(),
            generics: Vec::new(),
            header: self.header(lambda.signature()),
            directives: directives(lambda.modifiers()) | Directives::ANONYMOUS,
            message: None,
            external: None,
            public_name: None,
            body: Some(nested(self.declared_block(lambda.block(), lambda.syntax()))),
        };
        self.declare_in(
            up,
            self.spelled(name, loc),
            DeclKind::Routine(Box::new(decl)),
            Hints::default(),
        )
    }

    pub(super) fn routine_block(
        &mut self,
        routine: &ast::Routine,
    ) -> (tree::Block, Vec<tree::Stmt>) {
        let name = routine.names().last().and_then(|name| name.name()?.token());
        let name = name.map(|name| name.text().into()).unwrap_or_default();
        let outer = std::mem::replace(&mut self.routine_name, name);
        let block = self.declared_block(routine.block(), routine.syntax());
        self.routine_name = outer;
        block
    }

    fn declared_block(
        &mut self,
        block: Option<ast::Block>,
        owner: Node,
    ) -> (tree::Block, Vec<tree::Stmt>) {
        let body = block.as_ref().and_then(ast::Block::body);
        self.block(block.iter().flat_map(ast::Block::decls), body.map_or(owner, AstNode::syntax))
    }

    /// `body` is an `asm` statement, or holds the statements.
    pub(super) fn block<'t>(
        &mut self,
        decls: impl Iterator<Item = ast::Decl<'t>>,
        body: Node,
    ) -> (tree::Block, Vec<tree::Stmt>) {
        let (decls, (begin, stmts)) = self.in_list(DeclList::new(), |this| {
            decls.for_each(|decl| this.decl(decl));
            let first = body.first_token().map(|token| token.text_range());
            let begin = this.loc_of(first.unwrap_or(TextRange::empty(body.start())));
            let stmts = match ast::Stmt::cast(body) {
                Some(stmt) => this.branch(Some(stmt)),
                None => this.stmts(body.children().filter_map(ast::Stmt::cast)),
            };
            (begin, stmts)
        });
        (tree::Block { decls, begin, end: self.end_loc(body) }, stmts)
    }
}
