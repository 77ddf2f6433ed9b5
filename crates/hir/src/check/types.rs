//! Type expressions, and the specialisation of generics.

use super::{
    Checker,
    names::{Meaning, Usage},
};
use crate::{
    ArrayTy, Brand, Def, Inner, IntKind, Loc, Packing, Pointee, SetTy, Ty, TyKind, codes,
    declared_type,
    resolve::{Defs, Symbol},
    scope::ScopeKind,
    tree::{self, TypeDef, TypeRef, TypeRefKind},
};

/// How deep type arguments may nest. Only a generic that specialises itself for ever gets there.
const MAX_GENERIC_DEPTH: u32 = 24;
/// Arguments that double at each level pass this long before they are too deep.
const MAX_GENERIC_TYPES: u32 = 1000;

impl<'db> Checker<'db> {
    /// A type that a variable, a field or a result can have.
    pub(crate) fn resolve_storable_type(&mut self, written: &'db TypeRef) -> Ty {
        let ty = self.resolve_type(written);
        if ty.kind == TyKind::OpenString { Ty::SHORT_STRING } else { ty }
    }

    pub(crate) fn resolve_type(&mut self, written: &'db TypeRef) -> Ty {
        let ty = self.resolve_ancestor(written);
        if matches!(ty.kind, TyKind::Class(def) if def.struct_decl(self.db).is_some_and(|it| it.helper_for.is_some()))
        {
            return self.invalid_type(
                written.loc,
                format!("`{}` is a helper, which is no type for a value", ty.display(self.db)),
            );
        }
        ty
    }

    /// Like [`Checker::resolve_type`], but a helper is a type too.
    pub(crate) fn resolve_ancestor(&mut self, written: &'db TypeRef) -> Ty {
        let (db, loc) = (self.db, written.loc);
        let inner = |this: &mut Self, written| Inner::new(db, this.resolve_storable_type(written));
        match &written.kind {
            TypeRefKind::Missing => Ty::ERROR,
            TypeRefKind::Named(path) => self.named_type(path, Usage::TYPE),
            &TypeRefKind::Inline { up, index } => self.inline_type(up, index),
            TypeRefKind::Subrange(low, high) => self.subrange(low, high, loc),
            TypeRefKind::String(None) => self.default_string(),
            TypeRefKind::String(Some(length)) => {
                match self.constant_integer(length).map(u8::try_from) {
                    Some(Ok(capacity @ 1..)) => TyKind::ShortString(capacity).into(),
                    Some(_) => self
                        .invalid_type(length.loc, "a short string holds from 1 to 255 characters"),
                    None => Ty::ERROR,
                }
            }
            TypeRefKind::Set(element) => self.set_type(element),
            TypeRefKind::Array { index, element, packing } => {
                self.array_type(index, element, *packing, loc)
            }
            TypeRefKind::DynArray(element)
                if self.switches.has(pasjvm_syntax::Flags::JAVA_ARRAYS) =>
            {
                TyKind::JavaArray(inner(self, element)).into()
            }
            TypeRefKind::DynArray(element) => TyKind::DynArray(inner(self, element)).into(),
            TypeRefKind::OpenArray(element) => TyKind::OpenArray(inner(self, element)).into(),
            TypeRefKind::ArrayOfConst => {
                Ty::of(TyKind::OpenArray(Inner::new(db, self.system_type("TVarRec"))))
                    .branded(db, Brand::ArrayOfConst)
            }
            TypeRefKind::Pointer(target) => self.pointer_type(target),
            TypeRefKind::ClassOf(class) => match self.type_ahead(class) {
                Ty { kind: TyKind::Class(def), .. }
                    if def.struct_kind(db) == Some(crate::StructKind::Class) =>
                {
                    TyKind::ClassRef(def).into()
                }
                ty if ty.is_error() => Ty::ERROR,
                ty => self.invalid_type(
                    class.loc,
                    format!("`class of` needs a class, not `{}`", ty.display(db)),
                ),
            },
            TypeRefKind::File(None) => TyKind::File(None).into(),
            TypeRefKind::File(Some(element)) => TyKind::File(Some(inner(self, element))).into(),
        }
    }

    fn invalid_type(&mut self, loc: Loc, message: impl Into<String>) -> Ty {
        self.report(codes::INVALID_TYPE, loc, message);
        Ty::ERROR
    }

    fn named_type(&mut self, path: &'db tree::Expr, usage: Usage<'db>) -> Ty {
        match self.meaning(path, usage) {
            Meaning::Type(ty) => ty,
            Meaning::Value(value) if matches!(self.kind(value), crate::body::ExprKind::Error) => {
                Ty::ERROR
            }
            _ => {
                self.report(codes::NOT_A_TYPE, path.loc, "expected the name of a type");
                Ty::ERROR
            }
        }
    }

    fn inline_type(&mut self, mut up: u32, index: u32) -> Ty {
        let db = self.db;
        let is_in_body = !self.routines.is_empty() && self.subject.routine_decl(db).is_some();
        let mut scope = if is_in_body {
            crate::scope::Scope::locals(db, self.subject)
        } else {
            self.subject.scope(db)
        };
        let mut args: &[Ty] = &[];
        loop {
            match *scope.kind(db) {
                ScopeKind::Specialization { generic, args: ref own } => {
                    (scope, args) = (generic.scope(db), own)
                }
                ScopeKind::Members(owner) if up > 0 => (scope, up) = (owner.scope(db), up - 1),
                _ if (index as usize) < scope.decls(db).len() => {
                    // One that is part of a generic has that generic's parameters.
                    let def = Def::new(db, scope, index);
                    return declared_type(
                        db,
                        if def.is_generic(db) { def.specialize(db, args.into()) } else { def },
                    );
                }
                _ => return Ty::ERROR,
            }
        }
    }

    fn subrange(&mut self, low: &'db tree::Expr, high: &'db tree::Expr, loc: Loc) -> Ty {
        let (low, high) = (self.constant_value(low), self.constant_value(high));
        let (low_ty, high_ty) = (self.ty(low), self.ty(high));
        let (Some(first), Some(last)) = (self.const_ordinal(low), self.const_ordinal(high)) else {
            return if low_ty.is_error() || high_ty.is_error() {
                Ty::ERROR
            } else {
                self.invalid_type(loc, "the bounds of a subrange must be ordinals")
            };
        };
        let kind = match (low_ty.kind, high_ty.kind) {
            (TyKind::Int(_), TyKind::Int(_)) => TyKind::Int(IntKind::for_range(first, last)),
            (TyKind::Char(a), TyKind::Char(b)) if a != b => Ty::WIDE_CHAR.kind,
            (a, b) if a == b => a,
            _ => return self.invalid_type(loc, "the bounds of a subrange must have one type"),
        };
        if first > last {
            return self.invalid_type(loc, "the lower bound is above the upper bound");
        }
        Ty::subrange(self.db, kind, first, last)
    }

    fn set_type(&mut self, written: &'db TypeRef) -> Ty {
        let (db, element) = (self.db, self.resolve_type(written));

        match element.range(db).map(|(low, high)| (u8::try_from(low), u8::try_from(high))) {
            Some((Ok(low), Ok(high))) => {
                TyKind::Set(SetTy::new(db, element, low, high, self.switches.pack_set)).into()
            }
            _ if element.is_error() => Ty::ERROR,
            _ => self.invalid_type(
                written.loc,
                format!(
                    "a set holds ordinals within 0..255, which `{}` is not",
                    element.display(db)
                ),
            ),
        }
    }

    fn array_type(
        &mut self,
        index: &'db TypeRef,
        element: &'db TypeRef,
        packing: Packing,
        loc: Loc,
    ) -> Ty {
        let db = self.db;
        let (index_ty, element) = (self.resolve_type(index), self.resolve_storable_type(element));
        let range = if index_ty.is_boolean() {
            index_ty.declared_range(db).or(Some((0, 1)))
        } else {
            index_ty.range(db)
        };
        let Some((low, high)) = range else {
            return if index_ty.is_error() {
                Ty::ERROR
            } else {
                self.invalid_type(
                    index.loc,
                    format!(
                        "`{}` is no ordinal type, so it cannot index an array",
                        index_ty.display(db)
                    ),
                )
            };
        };
        if !IntKind::I32.holds(low) || !IntKind::I32.holds(high) {
            return self.invalid_type(loc, "the bounds of an array must fit in 32 bits");
        }
        if matches!(index_ty.kind, TyKind::Enum(def) if index_ty.declared_range(db).is_none() && crate::enumeration(db, def).has_gaps() && !self.switches.mode.is_delphi())
        {
            return self.invalid_type(index.loc, "an enumeration with gaps cannot index an array");
        }
        // Only ordinals that leave bits unused are packed into bits.
        let packing = if packing == Packing::Bits
            && (!element.is_ordinal()
                || crate::packed_bits(db, element)
                    == 8 * u64::from(crate::layout(db, element).size))
        {
            Packing::Packed
        } else {
            packing
        };
        TyKind::Array(ArrayTy::new(db, index_ty, low as i64, high as i64, element, packing)).into()
    }

    /// A type that may be declared further on in the same `type` block.
    fn type_ahead(&mut self, written: &'db TypeRef) -> Ty {
        match &written.kind {
            TypeRefKind::Named(path) => {
                self.named_type(path, Usage { looks_ahead: true, ..Usage::TYPE })
            }
            _ => self.resolve_type(written),
        }
    }

    fn pointer_type(&mut self, target: &'db TypeRef) -> Ty {
        let db = self.db;
        if let TypeRefKind::Named(path) = &target.kind
            && let tree::ExprKind::Name(name) = &path.kind
            && let wanted = Usage::TYPE.wanted(name)
            && let Some(Symbol::Def(def)) =
                self.resolver.lookup(crate::resolve::Wanted { looks_ahead: true, ..wanted })
            && matches!(def.decl(db).type_def(), Some(TypeDef::Alias(_) | TypeDef::Distinct { .. }))
            && self.resolver.lookup(wanted) != Some(Symbol::Def(def))
        {
            self.refer(name.loc, def);
            return TyKind::Pointer(Pointee::Forward(def)).into();
        }
        let target = self.type_ahead(target);
        Ty::pointer_to(db, target)
    }

    /// The generics with the type arguments of `usage`; none if those are at fault.
    pub(super) fn specialized(&mut self, generics: &[Def], usage: Usage<'db>, loc: Loc) -> Defs {
        let db = self.db;
        if usage.type_args.is_empty() {
            return Defs::from_slice(generics);
        }
        let args: Box<[Ty]> =
            usage.type_args.iter().map(|arg| self.resolve_storable_type(arg)).collect();
        let extent = Extent::of_arguments(db, &args);
        if extent.depth > MAX_GENERIC_DEPTH || extent.types > MAX_GENERIC_TYPES {
            let message = match extent.depth > MAX_GENERIC_DEPTH {
                true => format!("type arguments nest more than {MAX_GENERIC_DEPTH} deep"),
                false => format!("type arguments name more than {MAX_GENERIC_TYPES} types in all"),
            };
            self.report(codes::INVALID_SPECIALIZATION, loc, message);
            return Defs::new();
        }
        let defs: Defs = generics
            .iter()
            .map(|generic| generic.generic(db).specialize(db, args.clone()))
            .collect();
        if let [def] = defs[..] {
            let site = self.site(loc);
            self.notes.specializations.push((site, def));
        }
        defs
    }
}

/// How much it takes to write out the types within a type.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Extent {
    depth: u32,
    types: u32,
}

impl Extent {
    fn within(db: &dyn pasjvm_db::Db, ty: Ty) -> Extent {
        match ty.kind {
            TyKind::Record(def)
            | TyKind::Class(def)
            | TyKind::Interface(def)
            | TyKind::Procedure(def)
            | TyKind::ClassRef(def) => def_extent(db, def),
            TyKind::Pointer(Pointee::Known(inner)) => Extent::of_arguments(db, &[inner.ty(db)]),
            _ => Extent::of_arguments(db, ty.element(db).as_slice()),
        }
    }

    fn of_arguments(db: &dyn pasjvm_db::Db, args: &[Ty]) -> Extent {
        let inner = args.iter().map(|&arg| Extent::within(db, arg));
        let whole = inner.map(|it| Extent { depth: it.depth + 1, types: it.types + 1 });
        whole.fold(Extent::default(), Extent::beside)
    }

    fn beside(self, other: Extent) -> Extent {
        Extent { depth: self.depth.max(other.depth), types: self.types + other.types }
    }
}

#[salsa::tracked(returns(copy))]
fn def_extent(db: &dyn pasjvm_db::Db, def: Def) -> Extent {
    let outer = def.scope(db).owner(db).map(|owner| def_extent(db, owner));
    Extent::of_arguments(db, def.type_args(db)).beside(outer.unwrap_or_default())
}
