//! Type expressions, and the declarations that nameless types become.

use pasjvm_syntax::{
    Flags, SyntaxKind,
    compact::{
        Node,
        ast::{self, AstNode},
    },
};
use smol_str::format_smolstr;

use super::Lowerer;
use crate::tree::{
    Constraint, DeclKind, Expr, ExprKind, GenericParam, Hints, Ident, Loc, Packing, ProcKind,
    TypeDecl, TypeDef, TypeRef, TypeRefKind,
};

impl Lowerer<'_> {
    pub(super) fn type_ref(&mut self, ty: Option<ast::Type>) -> TypeRef {
        let Some(ty) = ty else {
            return TypeRef { loc: self.nearby(), kind: TypeRefKind::Missing };
        };
        let loc = self.loc(ty);
        let kind = match ty {
            ast::Type::MissingType(_) => TypeRefKind::Missing,
            ast::Type::NamedType(it) => TypeRefKind::Named(Box::new(self.path(it.path()))),
            ast::Type::StringType(it) => {
                TypeRefKind::String(self.optional_expr(it.length()).map(Box::new))
            }
            ast::Type::SubrangeType(it) => {
                TypeRefKind::Subrange(self.boxed(it.low()), self.boxed(it.high()))
            }
            ast::Type::PointerType(it) => TypeRefKind::Pointer(self.boxed_type(it.ty())),
            ast::Type::SetType(it) => TypeRefKind::Set(self.boxed_type(it.ty())),
            ast::Type::ClassRefType(it) => TypeRefKind::ClassOf(self.boxed_type(it.ty())),
            ast::Type::FileType(it) => {
                TypeRefKind::File(it.ty().map(|ty| self.boxed_type(Some(ty))))
            }
            ast::Type::ArrayType(it) => self.array(&it, loc),
            ast::Type::EnumType(it) => {
                let up = self.struct_depth();
                let name = self.nameless(up, loc);
                TypeRefKind::Inline { up, index: self.enumeration(up, name, &it, Hints::default()) }
            }
            ast::Type::StructType(it) => self.inline_type(loc, |this| this.struct_def(&it)),
            ast::Type::RoutineType(it) => self.inline_type(loc, |this| this.procedure_def(&it)),
        };
        TypeRef { loc, kind }
    }

    pub(super) fn boxed_type(&mut self, ty: Option<ast::Type>) -> Box<TypeRef> {
        Box::new(self.type_ref(ty))
    }

    pub(super) fn type_refs<'t>(
        &mut self,
        types: impl Iterator<Item = ast::Type<'t>>,
    ) -> Vec<TypeRef> {
        types.map(|ty| self.type_ref(Some(ty))).collect()
    }

    pub(super) fn param_type(&mut self, ty: ast::Type) -> TypeRef {
        let ast::Type::ArrayType(array) = &ty else { return self.type_ref(Some(ty)) };
        let loc = self.loc(*array);
        let kind = match array.const_token() {
            Some(_) => TypeRefKind::ArrayOfConst,
            None => TypeRefKind::OpenArray(self.boxed_type(array.element())),
        };
        TypeRef { loc, kind }
    }

    fn array(&mut self, array: &ast::ArrayType, loc: Loc) -> TypeRefKind {
        let Some(indices) = array.index_types() else {
            return TypeRefKind::DynArray(self.boxed_type(array.element()));
        };
        let packing = self.packing(array.syntax());
        let indices = self.type_refs(indices.types());
        let element = self.type_ref(array.element());
        let dimension = |element, index| {
            let kind =
                TypeRefKind::Array { index: Box::new(index), element: Box::new(element), packing };
            TypeRef { loc, kind }
        };
        indices.into_iter().rfold(element, dimension).kind
    }

    pub(super) fn packing(&self, ty: Node) -> Packing {
        let bit_packing = self.syntax.switches.at(ty.start()).has(Flags::BIT_PACKING);
        match ty.first_token().map(|token| token.kind()) {
            Some(SyntaxKind::BitpackedKw) => Packing::Bits,
            Some(SyntaxKind::PackedKw) if bit_packing => Packing::Bits,
            Some(SyntaxKind::PackedKw) => Packing::Packed,
            _ => Packing::Aligned,
        }
    }

    fn nameless(&mut self, up: u32, loc: Loc) -> Ident {
        let name = format_smolstr!("{}$type", self.user);
        match self.count_name(up, &name) {
            1 => self.spelled(name, loc),
            count => self.spelled(format_smolstr!("{name}${count}"), loc),
        }
    }

    fn inline_type(&mut self, loc: Loc, define: impl FnOnce(&mut Self) -> TypeDef) -> TypeRefKind {
        let name = self.nameless(0, loc);
        let decl = TypeDecl { def: define(self), generics: self.list.generics.clone() };
        let index = self.declare(name, DeclKind::Type(Box::new(decl)), Hints::default());
        TypeRefKind::Inline { up: 0, index }
    }

    /// Declares an enumeration and its members, and returns its index.
    pub(super) fn enumeration(
        &mut self,
        up: u32,
        name: Ident,
        ty: &ast::EnumType,
        hints: Hints,
    ) -> u32 {
        let members: Vec<_> = ty
            .enum_members()
            .filter_map(|member| {
                Some((self.name(member.name())?, self.optional_expr(member.value())))
            })
            .collect();
        let decl =
            TypeDecl { generics: Vec::new(), def: TypeDef::Enum { count: members.len() as u32 } };
        let owner = self.declare_in(up, name, DeclKind::Type(Box::new(decl)), hints);
        for (name, value) in members {
            self.declare_in(up, name, DeclKind::EnumMember { owner, value }, Hints::default());
        }
        owner
    }

    pub(super) fn procedure_def(&mut self, ty: &ast::RoutineType) -> TypeDef {
        let kind = if ty.reference_token().is_some() {
            ProcKind::Reference
        } else if ty.object_token().is_some() {
            ProcKind::Method
        } else if ty.nested_token().is_some() || ty.param_name().is_some() {
            ProcKind::Nested
        } else {
            ProcKind::Plain
        };
        TypeDef::Procedure { header: self.header(ty.signature()), kind }
    }

    pub(super) fn path(&mut self, path: Option<ast::Path>) -> Expr {
        self.segments(path.iter().flat_map(ast::Path::segments))
    }

    pub(super) fn segments<'t>(
        &mut self,
        segments: impl Iterator<Item = ast::PathSegment<'t>>,
    ) -> Expr {
        let mut path: Option<Expr> = None;
        for segment in segments {
            let own = segment.syntax().text_range();
            let loc =
                self.loc_of(path.as_ref().map_or(own, |base| own.cover(self.range(base.loc))));
            let kind = self.member(path.map(Box::new), segment.ident());
            path = Some(Expr { loc, kind: self.specialized(kind, segment.generic_args(), loc) });
        }
        path.unwrap_or_else(|| Expr { loc: self.nearby(), kind: ExprKind::Missing })
    }

    pub(super) fn generic_params(
        &mut self,
        params: Option<ast::GenericParams>,
    ) -> Vec<GenericParam> {
        let mut lowered = Vec::new();
        for group in params.iter().flat_map(ast::GenericParams::groups) {
            let names = self.names(group.names());
            let constraints: Vec<_> = group.constraints().map(|it| self.constraint(&it)).collect();
            lowered.extend(
                names
                    .into_iter()
                    .map(|name| GenericParam { name, constraints: constraints.clone() }),
            );
        }
        lowered
    }

    fn constraint(&mut self, constraint: &ast::Constraint) -> Constraint {
        match constraint.syntax().first_token().map(|token| token.kind()) {
            Some(SyntaxKind::ClassKw) => Constraint::Class,
            Some(SyntaxKind::RecordKw) => Constraint::Record,
            Some(SyntaxKind::ConstructorKw) => Constraint::Constructor,
            _ => Constraint::Type(self.type_ref(constraint.ty())),
        }
    }
}
