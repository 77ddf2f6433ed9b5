//! When two types are the same for Pascal's purposes, and what a type is made of.

use pasjvm_db::Db;

use crate::{
    Brand, Def, Operator, ParamMode, Signature, Ty, TyKind, code_page, struct_layout, structure,
};

/// Deeper than this, two types are going round a pointer to themselves.
const MAX_DEPTH: u32 = 16;

impl Ty {
    /// Whether a variable of one type is a variable of the other, as a `var` parameter needs.
    pub fn is_equivalent(self, db: &dyn Db, other: Ty) -> bool {
        equivalent(db, self, other, 0)
    }

    /// Whether two parameters of these types are the same to overloading and overriding.
    pub fn is_identical(self, db: &dyn Db, other: Ty) -> bool {
        self == other
            || self.brand(db) == other.brand(db)
                && self.declared_range(db) == other.declared_range(db)
                && self.is_error() == other.is_error()
                && match (self.kind, other.kind) {
                    (TyKind::OpenArray(a), TyKind::OpenArray(b))
                    | (TyKind::DynArray(a), TyKind::DynArray(b)) => {
                        a.ty(db).is_identical(db, b.ty(db))
                    }
                    (TyKind::Procedure(a), TyKind::Procedure(b))
                        if !a.spelling(db).contains('$') =>
                    {
                        a == b
                    }
                    (TyKind::Set(a), TyKind::Set(b)) => {
                        a.element(db).is_identical(db, b.element(db))
                    }
                    _ => self.is_equivalent(db, other),
                }
    }

    /// Whether the compiler initialises and finalises variables of this type.
    pub fn is_managed(self, db: &dyn Db) -> bool {
        match self.kind {
            TyKind::AnsiString(_) | TyKind::UnicodeString | TyKind::DynArray(_) => true,
            TyKind::Interface(def) => structure(db, def).is_com,
            TyKind::Procedure(def) => def.proc_kind(db) == crate::ProcKind::Reference,
            TyKind::Array(array) => array.element(db).is_managed(db),
            TyKind::Record(def) => {
                let has = |operator: Operator| {
                    crate::member(db, def, &operator.declared_name()).is_some()
                };
                has(Operator::Initialize)
                    || has(Operator::Finalize)
                    || any_field(db, def, Ty::is_managed)
            }
            _ => false,
        }
    }

    pub(crate) fn holds_file(self, db: &dyn Db) -> bool {
        match self.kind {
            TyKind::Array(array) => array.element(db).holds_file(db),
            TyKind::Record(def) => any_field(db, def, Ty::holds_file),
            _ => self.is_file(),
        }
    }

    /// Whether it is, or is built from, a type that is not known.
    pub(crate) fn is_vague(self, db: &dyn Db) -> bool {
        match self.kind {
            TyKind::Error => true,
            TyKind::Record(def)
            | TyKind::Class(def)
            | TyKind::Interface(def)
            | TyKind::ClassRef(def)
            | TyKind::Procedure(def)
            | TyKind::Enum(def) => def.is_in_template(db),
            TyKind::Pointer(crate::Pointee::Known(inner)) => inner.ty(db).is_vague(db),
            _ => self.element(db).is_some_and(|it| it.is_vague(db)),
        }
    }

    /// Whether `nil` is one of its values.
    pub(crate) fn is_nullable(self) -> bool {
        use TyKind::*;
        matches!(
            self.kind,
            Nil | Pointer(_)
                | Class(_)
                | Interface(_)
                | ClassRef(_)
                | Procedure(_)
                | DynArray(_)
                | JavaArray(_)
        )
    }

    /// The character type of a `PChar` or a `PWideChar`.
    pub(crate) fn pointed_char(self, db: &dyn Db) -> Option<Ty> {
        self.pointee(db).filter(|it| it.is_char())
    }

    /// The character type of a fixed or open array of characters.
    pub(crate) fn arrayed_char(self, db: &dyn Db) -> Option<Ty> {
        (matches!(self.kind, TyKind::OpenArray(_))
            || matches!(self.kind, TyKind::Array(it) if it.packing(db) != crate::Packing::Bits))
        .then(|| self.element(db))?
        .filter(|it| it.is_char())
    }

    pub(crate) fn is_literal(self, db: &dyn Db) -> bool {
        self.is_string() && self.brand(db) == Some(Brand::Literal)
    }

    /// Whether it is System's type of this name.
    pub(crate) fn is_system(self, db: &dyn Db, name: &str) -> bool {
        self.structure().is_some_and(|def| {
            def.spelling(db) == name && def.file(db) == pasjvm_db::system_unit(db)
        })
    }

    /// Whether it is the Java class of this JVM name.
    pub(crate) fn is_java(self, db: &dyn Db, name: &str) -> bool {
        self.structure()
            .is_some_and(|def| structure(db, def).external_name.as_deref() == Some(name))
    }

    /// Whether it is a class or an interface that follows Java's rules instead of Pascal's.
    pub fn is_java_rooted(self, db: &dyn Db) -> bool {
        matches!(self.kind, TyKind::Class(def) | TyKind::Interface(def)
            if structure(db, def).is_java_rooted)
    }
}

fn any_field(db: &dyn Db, record: Def, test: fn(Ty, &dyn Db) -> bool) -> bool {
    record
        .ancestry(db)
        .flat_map(|def| &struct_layout(db, def).fields)
        .any(|field| test(field.ty, db))
}

fn equivalent(db: &dyn Db, a: Ty, b: Ty, depth: u32) -> bool {
    use TyKind::*;
    if a.kind == b.kind || a.is_error() || b.is_error() || depth > MAX_DEPTH {
        return true;
    }
    let inner = |a: Ty, b: Ty| equivalent(db, a, b, depth + 1);
    match (a.kind, b.kind) {
        (Set(a), Set(b)) => {
            let layout = |set| crate::layout(db, Set(set).into());
            inner(a.element(db), b.element(db))
                && a.low(db) == b.low(db)
                && a.high(db) == b.high(db)
                && layout(a) == layout(b)
        }
        (Array(a), Array(b)) => {
            let is_bits = |array: crate::ArrayTy| array.packing(db) == crate::Packing::Bits;
            (a.low(db), a.high(db), is_bits(a)) == (b.low(db), b.high(db), is_bits(b))
                && inner(a.element(db), b.element(db))
        }
        (DynArray(a), DynArray(b))
        | (JavaArray(a), JavaArray(b))
        | (OpenArray(a), OpenArray(b))
        | (File(Some(a)), File(Some(b))) => inner(a.ty(db), b.ty(db)),
        (Pointer(a), Pointer(b)) => inner(a.ty(db), b.ty(db)),
        (Class(a), Class(b)) | (Interface(a), Interface(b)) | (ClassRef(a), ClassRef(b)) => {
            a.distance_to(db, b) == Some(0)
        }
        (Procedure(a), Procedure(b)) => {
            a.proc_kind(db) == b.proc_kind(db)
                && crate::signature(db, a).agrees(crate::signature(db, b), inner)
        }
        _ => false,
    }
}

impl Signature {
    /// Whether the parameters have the same modes, and they and the results have `same` types.
    pub(crate) fn agrees(&self, other: &Signature, same: impl Fn(Ty, Ty) -> bool) -> bool {
        self.params_agree(other, &same) && same(self.result, other.result)
    }

    pub(crate) fn params_agree(&self, other: &Signature, same: impl Fn(Ty, Ty) -> bool) -> bool {
        self.params.len() == other.params.len()
            && self.params.iter().zip(&other.params).all(|(a, b)| {
                (a.mode == b.mode || a.is_java_form || b.is_java_form) && same(a.ty, b.ty)
            })
    }

    /// Whether no call could tell the two apart.
    pub(crate) fn clashes_with(&self, db: &dyn Db, other: &Signature) -> bool {
        let is_reference = |mode| matches!(mode, ParamMode::Var | ParamMode::Out);
        self.params.len() == other.params.len()
            && self.params.iter().zip(&other.params).all(|(a, b)| {
                a.ty != Ty::ERROR
                    && a.ty.is_identical(db, b.ty)
                    && is_reference(a.mode) == is_reference(b.mode)
            })
    }
}

/// Whether a variable of type `actual` may be passed for a `var` parameter of type `formal`
/// with no conversion at all.
pub(crate) fn shares_storage(db: &dyn Db, actual: Ty, formal: Ty) -> bool {
    match (actual.kind, formal.kind) {
        (TyKind::AnsiString(a), TyKind::AnsiString(b)) => {
            a == b || a == code_page::NONE || b == code_page::NONE
        }
        (TyKind::File(Some(_)), TyKind::File(Some(inner))) if inner.ty(db) == Ty::UNTYPED => true,
        (_, TyKind::OpenString) => actual.is_short_string(),
        _ => actual.is_equivalent(db, formal),
    }
}

impl Ty {
    /// Whether a method that returns this may replace one that returns `inherited`.
    pub(crate) fn narrows(self, db: &dyn Db, inherited: Ty) -> bool {
        match (self.kind, inherited.kind) {
            (TyKind::Class(own), TyKind::Class(other))
            | (TyKind::Interface(own), TyKind::Interface(other)) => own.descends_from(db, other),
            _ => self.is_same_to_java(db, inherited),
        }
    }

    /// Whether they are equivalent, or two spellings of one type in a Java method.
    pub(crate) fn is_same_to_java(self, db: &dyn Db, other: Ty) -> bool {
        use TyKind::*;
        let is_string = |ty: Ty| ty.kind == UnicodeString || ty.is_java(db, "java/lang/String");
        match (self.kind, other.kind) {
            (
                DynArray(a) | JavaArray(a) | OpenArray(a),
                DynArray(b) | JavaArray(b) | OpenArray(b),
            ) => {
                let (a, b) = (a.ty(db), b.ty(db));
                a.is_same_to_java(db, b)
                    || a.is_integer()
                        && b.is_integer()
                        && crate::layout(db, a) == crate::layout(db, b)
            }
            _ => self.is_equivalent(db, other) || is_string(self) && is_string(other),
        }
    }
}
