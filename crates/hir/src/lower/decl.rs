//! Labels, constants, types, variables and properties.

use pasjvm_syntax::{
    SyntaxKind::{self, *},
    compact::ast::{self, AstNode},
    literal,
};

use super::Lowerer;
use crate::tree::{self, DeclKind, External, Hints, TypeDef, TypeRef, TypeRefKind, VarKind};

pub(super) fn hints<'t>(modifiers: impl Iterator<Item = ast::Modifier<'t>>) -> Hints {
    let mut hints = Hints::default();
    for modifier in modifiers {
        match modifier.kind() {
            DeprecatedKw => {
                hints.deprecated = true;
                let message = modifier.exprs().next();
                hints.message = message.map(|it| literal::string(it.syntax().text()).into());
            }
            ExperimentalKw => hints.experimental = true,
            UnimplementedKw => hints.unimplemented = true,
            PlatformKw => hints.platform = true,
            _ => {}
        }
    }
    hints
}

pub(super) fn find<'t>(
    mut modifiers: ast::AstChildren<'t, ast::Modifier<'t>>,
    kind: SyntaxKind,
) -> Option<ast::Modifier<'t>> {
    modifiers.find(|modifier| modifier.kind() == kind)
}

impl Lowerer<'_> {
    /// Declarations that only a file or a structured type can hold are left to those.
    pub(super) fn decl(&mut self, decl: ast::Decl) {
        match decl {
            ast::Decl::LabelSection(section) => {
                for label in self.names(section.names()) {
                    self.declare(label, DeclKind::Label, Hints::default());
                }
            }
            ast::Decl::ConstSection(section) => {
                let is_resource = section.resourcestring_token().is_some();
                section.const_decls().for_each(|decl| self.const_decl(&decl, is_resource));
            }
            ast::Decl::TypeSection(section) => {
                let start = self.list.decls.len();
                section.type_decls().for_each(|decl| self.type_decl(&decl));
                let end = self.list.decls.len() as u32;
                self.list.decls[start..].iter_mut().for_each(|decl| decl.block_end = end);
            }
            ast::Decl::VarSection(section) => {
                self.var_section(&section);
            }
            ast::Decl::Routine(routine) => self.routine(&routine),
            ast::Decl::Property(property) => self.property(&property),
            ast::Decl::ExportsSection(_)
            | ast::Decl::Visibility(_)
            | ast::Decl::MethodResolution(_)
            | ast::Decl::VariantPart(_)
            | ast::Decl::AttributeList(_) => {}
        }
    }

    /// The name of a declaration whose types come next.
    pub(super) fn user_name(&mut self, name: Option<ast::Name>) -> Option<tree::Ident> {
        let name = self.name(name)?;
        self.user = name.text.clone();
        Some(name)
    }

    fn const_decl(&mut self, decl: &ast::ConstDecl, is_resource: bool) {
        let Some(name) = self.user_name(decl.name()) else { return };
        let ty = decl.ty().map(|ty| self.type_ref(Some(ty)));
        let value = self.expr(decl.value());
        let kind = match ty {
            Some(ty) => DeclKind::Var(Box::new(tree::VarDecl {
                init: Some(value),
                ..variable(ty, VarKind::TypedConst)
            })),
            None => DeclKind::Const { value, is_resource },
        };
        self.declare(name, kind, hints(decl.modifiers()));
    }

    fn type_decl(&mut self, decl: &ast::TypeDecl) {
        let Some(name) = self.user_name(decl.name()) else { return };
        self.list.generics = self.generic_params(decl.generic_params());
        let ty = decl.ty();
        let mut hints = hints(decl.modifiers());
        let def = match &ty {
            Some(ast::Type::EnumType(ty)) => {
                self.enumeration(0, name, ty, hints);
                return self.list.generics.clear();
            }
            Some(ast::Type::StructType(ty)) => self.struct_def(ty),
            Some(ast::Type::RoutineType(ty)) => {
                hints = self::hints(ty.modifiers().chain(decl.modifiers()));
                self.procedure_def(ty)
            }
            Some(ast::Type::NamedType(named)) if decl.type_token().is_some() => {
                let code_page = self.optional_expr(named.code_page());
                TypeDef::Distinct { base: self.type_ref(ty), code_page }
            }
            _ if decl.type_token().is_some() => {
                TypeDef::Distinct { base: self.type_ref(ty), code_page: None }
            }
            _ => TypeDef::Alias(self.type_ref(ty)),
        };
        let generics = std::mem::take(&mut self.list.generics);
        self.declare(name, DeclKind::Type(Box::new(tree::TypeDecl { generics, def })), hints);
    }

    /// Returns the indices of the plain variables or instance fields.
    pub(super) fn var_section(&mut self, section: &ast::VarSection) -> Vec<u32> {
        let (mut section_kind, mut is_final) = (VarKind::Plain, false);
        for keyword in section.syntax().own_tokens() {
            match keyword.kind() {
                ClassKw => section_kind = VarKind::Class,
                ThreadvarKw => section_kind = VarKind::Thread,
                FinalKw => is_final = true,
                _ => {}
            }
        }
        let mut plain = Vec::new();
        for decl in section.var_decls() {
            let names = self.names(decl.names());
            let Some(first) = names.first() else { continue };
            self.user = first.text.clone();
            let ty = self.type_ref(decl.ty());
            let kind = if find(decl.modifiers(), StaticKw).is_some() {
                VarKind::Class
            } else {
                section_kind
            };
            let init = self.optional_expr(decl.value());
            let absolute = self.operand(find(decl.modifiers(), AbsoluteKw));
            let external = self.external(decl.modifiers());
            let hints = hints(decl.modifiers());
            for name in names {
                let (init, absolute, external) = (init.clone(), absolute.clone(), external.clone());
                let var =
                    tree::VarDecl { ty: ty.clone(), kind, init, absolute, external, is_final };
                let index = self.declare(name, DeclKind::Var(Box::new(var)), hints.clone());
                plain.extend((kind == VarKind::Plain).then_some(index));
            }
        }
        plain
    }

    pub(super) fn operand(&mut self, modifier: Option<ast::Modifier>) -> Option<tree::Expr> {
        self.optional_expr(modifier?.exprs().next())
    }

    pub(super) fn external<'t>(
        &mut self,
        mut modifiers: ast::AstChildren<'t, ast::Modifier<'t>>,
    ) -> Option<External> {
        let modifier = modifiers.find(|it| matches!(it.kind(), ExternalKw | WeakexternalKw))?;
        let library = self.optional_expr(modifier.exprs().next());
        Some(External { library, name: self.operand(find(modifier.parts(), NameKw)) })
    }

    fn property(&mut self, property: &ast::Property) {
        let Some(name) = self.user_name(property.name()) else { return };
        let mut decl = tree::PropertyDecl {
            is_class: property.class_token().is_some(),
            params: self.params(property.param_list()),
            ty: property.ty().map(|ty| self.type_ref(Some(ty))),
            index: None,
            read: None,
            write: None,
            stored: None,
            default_value: None,
            no_default: false,
            is_default: false,
            is_current: false,
            implements: Vec::new(),
        };
        for modifier in property.modifiers() {
            match modifier.kind() {
                IndexKw => decl.index = self.operand(Some(modifier)),
                ReadKw => decl.read = self.operand(Some(modifier)),
                WriteKw => decl.write = self.operand(Some(modifier)),
                StoredKw => decl.stored = self.operand(Some(modifier)),
                DefaultKw => match self.operand(Some(modifier)) {
                    None => decl.is_default = true,
                    value => decl.default_value = value,
                },
                NodefaultKw => decl.no_default = true,
                EnumeratorKw => decl.is_current = true,
                ImplementsKw => {
                    decl.implements =
                        self.exprs(modifier.exprs()).into_iter().map(named_type).collect()
                }
                _ => {}
            }
        }
        self.declare(name, DeclKind::Property(Box::new(decl)), hints(property.modifiers()));
    }
}

pub(super) fn named_type(name: tree::Expr) -> TypeRef {
    TypeRef { loc: name.loc, kind: TypeRefKind::Named(Box::new(name)) }
}

pub(super) fn variable(ty: TypeRef, kind: VarKind) -> tree::VarDecl {
    tree::VarDecl { ty, kind, init: None, absolute: None, external: None, is_final: false }
}
