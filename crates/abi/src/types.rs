//! How the values of each type are held and passed.

use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, BoolKind, CharKind, Def, DefKind, Operator, ParamMode, ProcKind, RealKind,
    RoutineKind, SetTy, Ty, TyKind,
    body::{Local, LocalKind, Usage},
};
use smallvec::{SmallVec, smallvec};
use smol_str::SmolStr;

use crate::{RefKind, Selector, Type, class_of, class_type, known, ref_class};

/// How a variable holds its value. A record or an array is made with its variable, and is copied
/// into, never replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repr {
    Primitive(Type),
    Reference,
    /// Also a file or a method pointer, which are records of System.
    Record(Def),
    /// Also a short string (its length, then its characters) or a large set.
    Array {
        element: Ty,
        length: u64,
    },
    /// It has no variables of its own.
    None,
}

impl Repr {
    pub fn is_aggregate(self) -> bool {
        matches!(self, Repr::Record(_) | Repr::Array { .. })
    }
}

/// A set that fits a primitive type: ordinal `n` is bit `n - first`, as it is natively.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetBits {
    pub ty: Type,
    pub first: i32,
}

/// `None` for a set that is held as four `long`s, from ordinal 0.
#[salsa::tracked(returns(copy))]
pub fn set_bits(db: &dyn Db, set: SetTy) -> Option<SetBits> {
    let bytes = hir::set_bytes(db, set);
    let (size, first) = (bytes.len() as u32, 8 * i32::from(bytes.start));
    (size <= 8).then(|| SetBits { ty: integer_of_size(size), first })
}

pub(crate) fn integer_of_size(bytes: u32) -> Type {
    match bytes {
        0 | 1 => Type::BYTE,
        2 => Type::SHORT,
        3 | 4 => Type::INT,
        _ => Type::LONG,
    }
}

pub fn repr(db: &dyn Db, ty: Ty) -> Repr {
    let record = |def: Option<Def>| def.map_or(Repr::None, Repr::Record);
    match ty.kind {
        TyKind::Bool(BoolKind::Boolean) => Repr::Primitive(Type::BOOLEAN),
        TyKind::Char(CharKind::Wide) => Repr::Primitive(Type::CHAR),
        TyKind::Int(_) | TyKind::Bool(_) | TyKind::Char(_) | TyKind::Enum(_) => {
            Repr::Primitive(integer_of_size(ty.storage(db).map_or(4, |kind| kind.bytes())))
        }
        TyKind::Real(RealKind::Single) => Repr::Primitive(Type::FLOAT),
        TyKind::Real(RealKind::Double) => Repr::Primitive(Type::DOUBLE),
        TyKind::Real(RealKind::Currency) => Repr::Primitive(Type::LONG),
        TyKind::ShortString(capacity) => {
            Repr::Array { element: Ty::CHAR, length: u64::from(capacity) + 1 }
        }
        TyKind::OpenString => Repr::Array { element: Ty::CHAR, length: 256 },
        TyKind::Set(set) => match set_bits(db, set) {
            Some(bits) => Repr::Primitive(bits.ty),
            None => Repr::Array { element: Ty::INT64, length: 4 },
        },
        TyKind::Array(array) if is_bit_packed(db, array) => {
            Repr::Array { element: Ty::BYTE, length: hir::layout(db, ty).size.into() }
        }
        TyKind::Array(array) => {
            Repr::Array { element: array.element(db), length: array.length(db) }
        }
        TyKind::Record(def) => Repr::Record(def),
        TyKind::Text => record(hir::system_def(db, "TextRec")),
        TyKind::File(_) => record(hir::system_def(db, "FileRec")),
        TyKind::Procedure(def) => match def.proc_kind(db) {
            ProcKind::Method | ProcKind::Nested => record(known(db).tmethod),
            ProcKind::Plain | ProcKind::Reference => Repr::Reference,
        },
        TyKind::Nil
        | TyKind::AnsiString(_)
        | TyKind::UnicodeString
        | TyKind::DynArray(_)
        | TyKind::JavaArray(_)
        | TyKind::Class(_)
        | TyKind::Interface(_)
        | TyKind::ClassRef(_)
        | TyKind::Pointer(_) => Repr::Reference,
        TyKind::Error | TyKind::Void | TyKind::Untyped | TyKind::OpenArray(_) => Repr::None,
    }
}

/// Whether an array's elements share bytes.
pub fn is_bit_packed(db: &dyn Db, array: hir::ArrayTy) -> bool {
    let element = array.element(db);
    array.packing(db) == hir::Packing::Bits
        && hir::packed_bits(db, element) != 8 * u64::from(hir::layout(db, element).size)
}

/// The record whose reference a pointer of this type is.
pub fn pointed_record(db: &dyn Db, ty: Ty) -> Option<Def> {
    match repr(db, ty.pointee(db)?) {
        Repr::Record(def) => Some(def),
        _ => None,
    }
}

/// The type of a field, a parameter or a result.
pub fn value_type(db: &dyn Db, ty: Ty) -> Type {
    match repr(db, ty) {
        Repr::Primitive(primitive) => primitive,
        Repr::Record(def) => Type::class(class_of(db, def)),
        Repr::Array { element, .. } => array_type(db, element),
        Repr::Reference => reference_type(db, ty),
        Repr::None => match ty.kind {
            TyKind::Void => Type::VOID,
            TyKind::OpenArray(inner) => array_type(db, inner.ty(db)),
            _ => Type::class(known(db).object),
        },
    }
}

fn reference_type(db: &dyn Db, ty: Ty) -> Type {
    let known = known(db);
    Type::class(match ty.kind {
        TyKind::AnsiString(_) => known.ansi_string,
        TyKind::UnicodeString => known.string,
        TyKind::DynArray(_) => known.dyn_array,
        TyKind::JavaArray(inner) => return array_type(db, inner.ty(db)),
        // Any Java object may stand for an interface, although it lacks the methods of IUnknown.
        TyKind::Interface(def) if Some(def) == known.iunknown => known.object,
        TyKind::Class(def) | TyKind::Interface(def) => return class_type(db, def),
        TyKind::ClassRef(_) => known.class,
        TyKind::Pointer(pointee) if pointee.ty(db).kind == TyKind::Untyped => known.object,
        TyKind::Pointer(_) => pointed_record(db, ty).map_or(known.ptr, |def| class_of(db, def)),
        TyKind::Procedure(def) if def.proc_kind(db) == ProcKind::Reference => {
            crate::system_class(db, "FpcClosure")
        }
        _ => known.object,
    })
}

/// The type of an array's elements. Pointers to records are `Object`s there, so that the run-time
/// library can tell them from records.
pub fn element_type(db: &dyn Db, element: Ty) -> Type {
    match pointed_record(db, element) {
        Some(_) => Type::class(known(db).object),
        None => value_type(db, element),
    }
}

pub fn array_type(db: &dyn Db, element: Ty) -> Type {
    element_type(db, element).array()
}

/// `Object` for every reference type.
pub fn erased(db: &dyn Db, ty: Type) -> Type {
    if ty.is_reference() { Type::class(known(db).object) } else { ty }
}

/// How a parameter travels, or how a local is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// The value, or the record or array itself.
    Value(Type),
    /// A record that may be a view, and so is used through its accessors.
    Record(Type),
    /// A reference to a variable of this type.
    Ref(Type),
    /// As `Ref`, for a local: the reference holds the variable.
    Cell(Type),
    /// An open array's value: a Java array, the index of the first element, and how many there are.
    Open(Type),
    /// A variable that is held as an array: a Java array, the index of the first element, and null;
    /// or, for storage of another form, null, 0 and an `FpcPtr` to that.
    Span(Type),
    /// An open array or string variable: as `Span`, and the number of elements.
    OpenSpan(Type),
    /// An `FpcPtr`.
    Untyped,
}

impl Passing {
    pub fn types(self, db: &dyn Db) -> SmallVec<[Type; 4]> {
        let ptr = || Type::class(known(db).ptr);
        match self {
            Passing::Value(ty) | Passing::Record(ty) => smallvec![ty],
            Passing::Ref(ty) => smallvec![Type::class(ref_class(db, ty, RefKind::Abstract))],
            Passing::Cell(ty) => smallvec![Type::class(ref_class(db, ty, RefKind::Cell))],
            Passing::Open(array) => smallvec![array, Type::INT, Type::INT],
            Passing::Span(array) => smallvec![array, Type::INT, ptr()],
            Passing::OpenSpan(array) => smallvec![array, Type::INT, ptr(), Type::INT],
            Passing::Untyped => smallvec![ptr()],
        }
    }
}

fn is_plain_scalar(db: &dyn Db, ty: Ty) -> bool {
    ty.is_pointer() || matches!(repr(db, ty), Repr::Primitive(_))
}

pub fn passing(db: &dyn Db, mode: ParamMode, ty: Ty) -> Passing {
    let held = value_type(db, ty);
    match (ty.kind, mode) {
        (TyKind::Untyped, _) => Passing::Untyped,
        // Numbers and pointers often lie in untyped memory, which is too large to copy.
        (TyKind::OpenArray(element), ParamMode::Const) if is_plain_scalar(db, element.ty(db)) => {
            Passing::OpenSpan(held)
        }
        (TyKind::OpenArray(_), ParamMode::Value | ParamMode::Const) => Passing::Open(held),
        (_, ParamMode::Value | ParamMode::Const) => Passing::Value(held),
        (TyKind::OpenArray(_) | TyKind::OpenString, _) => Passing::OpenSpan(held),
        _ => match repr(db, ty) {
            Repr::Record(_) => Passing::Record(held),
            Repr::Array { .. } => Passing::Span(held),
            _ => Passing::Ref(held),
        },
    }
}

/// How a routine holds one of its locals or parameters.
pub fn holding(db: &dyn Db, local: &Local) -> Passing {
    let mode = match local.kind {
        LocalKind::Param(mode) => mode,
        LocalKind::SelfParam => self_mode(local.ty),
        _ => ParamMode::Value,
    };
    match passing(db, mode, local.ty) {
        Passing::Value(held)
            if local.usage.intersects(Usage::REFERENCED | Usage::ADDRESSED)
                && !repr(db, local.ty).is_aggregate() =>
        {
            Passing::Cell(held)
        }
        passing => passing,
    }
}

pub(crate) fn self_mode(ty: Ty) -> ParamMode {
    match ty.kind {
        TyKind::Class(_) | TyKind::Interface(_) | TyKind::ClassRef(_) => ParamMode::Value,
        _ => ParamMode::Var,
    }
}

/// The method by which a value of a procedure type is called, perhaps with a receiver or a frame
/// first. References are erased, so a cast between similar procedure types needs no adapter.
#[salsa::tracked(returns(copy))]
pub fn code_selector(db: &dyn Db, def: Def, has_context: bool) -> Selector {
    let object = Type::class(known(db).object);
    let signature = hir::signature(db, def);
    let mut params = Vec::from_iter(has_context.then_some(object));
    for param in &signature.params {
        let types = passing(db, param.mode, param.ty).types(db);
        params.extend(types.into_iter().map(|ty| erased(db, ty)));
    }
    Selector::new(
        db,
        SmolStr::new_static("invoke"),
        params,
        erased(db, value_type(db, signature.result)),
    )
}

/// Whether variables of a type are retained and released: COM interfaces, closures, records with
/// management operators, and whatever holds them.
pub fn is_counted(db: &dyn Db, ty: Ty) -> bool {
    match ty.kind {
        TyKind::Interface(def) => hir::structure(db, def).is_com,
        TyKind::Procedure(def) => def.proc_kind(db) == ProcKind::Reference,
        TyKind::Record(def) => is_counted_record(db, def),
        TyKind::Array(array) => is_counted(db, array.element(db)),
        TyKind::DynArray(inner) => is_counted(db, inner.ty(db)),
        _ => false,
    }
}

#[salsa::tracked(returns(copy))]
fn is_counted_record(db: &dyn Db, def: Def) -> bool {
    // A record may hold a dynamic array of itself.
    let mut seen = vec![def];
    let mut next = 0;
    while let Some(&record) = seen.get(next) {
        next += 1;
        let operators =
            [Operator::Initialize, Operator::Finalize, Operator::AddRef, Operator::Copy];
        if operators.into_iter().any(|operator| operator_of(db, record, operator).is_some()) {
            return true;
        }
        let parent = hir::structure(db, record).parent.map(|def| TyKind::Record(def).into());
        let fields = hir::struct_layout(db, record).fields.iter().map(|field| field.ty);
        for mut ty in fields.chain(parent) {
            while let (TyKind::Array(_) | TyKind::DynArray(_), Some(element)) =
                (ty.kind, ty.element(db))
            {
                ty = element;
            }
            match ty.kind {
                TyKind::Record(inner) if !seen.contains(&inner) => seen.push(inner),
                TyKind::Interface(_) | TyKind::Procedure(_) if is_counted(db, ty) => return true,
                _ => {}
            }
        }
    }
    false
}

/// A management operator of a record.
pub fn operator_of(db: &dyn Db, record: Def, operator: Operator) -> Option<Def> {
    record.children(db).iter().copied().find(|&member| {
        member.kind(db) == DefKind::Routine
            && member.spelling(db) == operator.word()
            && hir::routine(db, member).kind == RoutineKind::Operator(operator)
    })
}
