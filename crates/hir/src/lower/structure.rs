//! Records, objects, classes, interfaces and helpers.

use pasjvm_syntax::{
    Flags, Mode,
    SyntaxKind::*,
    compact::ast::{self, AstNode},
};

use super::{
    DeclList, Lowerer,
    decl::{find, named_type, variable},
};
use crate::tree::{
    self, DeclKind, Hints, Slot, StructDecl, StructKind, TypeDef, VarKind, VariantArm,
};

fn struct_kind(ty: &ast::StructType) -> StructKind {
    let mut keywords = ty
        .syntax()
        .own_tokens()
        .map(|token| token.kind())
        .filter(|kind| !matches!(kind, PackedKw | BitpackedKw));
    match (keywords.next(), keywords.next()) {
        (Some(ClassKw), Some(HelperKw)) => StructKind::ClassHelper,
        (Some(RecordKw), Some(HelperKw)) => StructKind::RecordHelper,
        (Some(TypeKw), _) => StructKind::TypeHelper,
        (Some(ClassKw), _) => StructKind::Class,
        (Some(ObjectKw), _) => StructKind::Object,
        (Some(InterfaceKw | DispinterfaceKw), _) => StructKind::Interface,
        _ => StructKind::Record,
    }
}

fn visibility(node: &ast::Visibility) -> tree::Visibility {
    let strict = node.strict_token().is_some();
    match node.syntax().own_tokens().next_back().map(|token| token.kind()) {
        Some(PrivateKw) if strict => tree::Visibility::StrictPrivate,
        Some(PrivateKw) => tree::Visibility::Private,
        Some(ProtectedKw) if strict => tree::Visibility::StrictProtected,
        Some(ProtectedKw) => tree::Visibility::Protected,
        Some(PublishedKw) => tree::Visibility::Published,
        _ => tree::Visibility::Public,
    }
}

impl Lowerer<'_> {
    pub(super) fn struct_def(&mut self, ty: &ast::StructType) -> TypeDef {
        let switches = self.syntax.switches.at(ty.syntax().start());
        let written_kind = struct_kind(ty);
        let is_mac_object = written_kind == StructKind::Object && switches.mode == Mode::MacPas;
        let kind = if is_mac_object { StructKind::Class } else { written_kind };
        let external = self.external(ty.modifiers());
        let ancestors = self.type_refs(ty.parents().iter().flat_map(ast::Parents::types));
        let is_bare = external.is_none() && ancestors.is_empty() && ty.members().next().is_none();
        if is_bare
            && ty.end_token().is_none()
            && matches!(kind, StructKind::Class | StructKind::Interface)
        {
            return TypeDef::Forward(kind);
        }
        let helper_for = ty.extended().map(|it| self.type_ref(Some(it)));
        let guid = self.optional_expr(ty.guid());
        let publishes = kind == StructKind::Class && switches.has(Flags::TYPE_INFO);
        let first_visibility =
            if publishes { tree::Visibility::Published } else { tree::Visibility::Public };
        let mut resolutions = Vec::new();
        let list =
            DeclList { is_all_virtual: is_mac_object, ..DeclList::members(first_visibility) };
        let (members, slots) =
            self.in_list(list, |this| this.members(ty.members(), &mut resolutions));
        TypeDef::Struct(StructDecl {
            kind,
            packing: self.packing(ty.syntax()),
            is_abstract: find(ty.modifiers(), AbstractKw).is_some(),
            is_sealed: find(ty.modifiers(), SealedKw).is_some(),
            external,
            ancestors,
            helper_for,
            guid,
            members,
            slots,
            resolutions,
            end: self.end_loc(ty.syntax()),
        })
    }

    fn members(
        &mut self,
        members: ast::AstChildren<ast::Decl>,
        resolutions: &mut Vec<tree::MethodResolution>,
    ) -> Vec<Slot> {
        let mut slots = Vec::new();
        for member in members {
            match member {
                ast::Decl::Visibility(it) => {
                    self.list.visibility = visibility(&it);
                    self.list.is_in_default_section = false;
                }
                ast::Decl::VarSection(it) => {
                    slots.extend(self.var_section(&it).into_iter().map(Slot::Field))
                }
                ast::Decl::VariantPart(it) => self.variant_part(&it, &mut slots),
                ast::Decl::MethodResolution(it) => resolutions.extend(self.method_resolution(&it)),
                decl => self.decl(decl),
            }
        }
        slots
    }

    fn variant_part(&mut self, part: &ast::VariantPart, slots: &mut Vec<Slot>) {
        let name = self.user_name(part.tag());
        let tag = self.type_ref(part.ty());
        if let Some(name) = name {
            let field = DeclKind::Var(Box::new(variable(tag.clone(), VarKind::Plain)));
            slots.push(Slot::Field(self.declare(name, field, Hints::default())));
        }
        let arms = part.variants().map(|variant| VariantArm {
            labels: self.exprs(variant.labels()),
            slots: self.members(variant.decls(), &mut Vec::new()),
        });
        slots.push(Slot::Variants { tag, arms: arms.collect() });
    }

    fn method_resolution(
        &mut self,
        resolution: &ast::MethodResolution,
    ) -> Option<tree::MethodResolution> {
        let mut segments: Vec<_> = resolution.path()?.segments().collect();
        let method = segments.pop()?.ident()?;
        Some(tree::MethodResolution {
            interface: named_type(self.segments(segments.into_iter())),
            method: self.ident(method),
            target: self.name(resolution.name())?,
        })
    }
}
