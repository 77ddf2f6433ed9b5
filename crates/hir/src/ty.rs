//! Types.

use pasjvm_db::Db;

use crate::{Def, tree::Packing};

/// A Pascal type. Its kind alone decides how a value is stored.
///
/// `==` is identity; whether two types may stand for each other is the checker's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty {
    pub kind: TyKind,
    refinement: Option<Refinement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TyKind {
    /// Stands for what could not be understood, and silences the errors that would follow.
    Error,
    /// The type of a procedure call.
    Void,
    /// An untyped parameter, or what a `Pointer` points to.
    Untyped,
    /// `nil` before it is converted. Checked code that runs holds none.
    Nil,
    /// A subrange has the kind that stores it: `0..100` is `Int(U8)`.
    Int(IntKind),
    Bool(BoolKind),
    Char(CharKind),
    Enum(Def),
    Real(RealKind),
    /// `string[n]`.
    ShortString(u8),
    /// A short string parameter whose capacity is its argument's.
    OpenString,
    /// With its declared code page; see [`code_page`].
    AnsiString(u16),
    /// Also `WideString`.
    UnicodeString,
    Set(SetTy),
    Array(ArrayTy),
    DynArray(Inner),
    /// A bare Java array.
    JavaArray(Inner),
    /// Also `array of const`, whose elements are System's `TVarRec`.
    OpenArray(Inner),
    /// A record or an `object`.
    Record(Def),
    Class(Def),
    Interface(Def),
    /// `class of`.
    ClassRef(Def),
    /// `Pointer` points to `Untyped`.
    Pointer(Pointee),
    /// A procedure type, or the type of a routine's address. [`crate::signature`] and
    /// [`Def::proc_kind`] answer for both.
    Procedure(Def),
    /// Held as System's `TextRec`.
    Text,
    /// Held as System's `FileRec`. `file` has no element, and `TypedFile` an `Untyped` one.
    File(Option<Inner>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum IntKind {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
}

impl IntKind {
    /// From the smallest; FPC gives a literal the first that holds it.
    pub const ALL: [IntKind; 8] = {
        use IntKind::*;
        [I8, U8, I16, U16, I32, U32, I64, U64]
    };

    pub fn bytes(self) -> u32 {
        1 << (self as u32 / 2)
    }

    pub fn is_signed(self) -> bool {
        (self as u32).is_multiple_of(2)
    }

    pub fn range(self) -> (i128, i128) {
        let count = 1i128 << (8 * self.bytes());
        if self.is_signed() { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    pub fn holds(self, value: i128) -> bool {
        let (low, high) = self.range();
        (low..=high).contains(&value)
    }

    /// The value with the same low bits.
    pub fn wrap(self, value: i128) -> i128 {
        let (low, high) = self.range();
        (value.wrapping_sub(low) & (high - low)) + low
    }

    pub fn with_size(bytes: u32, signed: bool) -> IntKind {
        IntKind::ALL[2 * bytes.clamp(1, 8).ilog2() as usize + usize::from(!signed)]
    }

    /// How a subrange is stored.
    pub fn for_range(low: i128, high: i128) -> IntKind {
        let fitting =
            |kind: &IntKind| kind.is_signed() == (low < 0) && kind.holds(low) && kind.holds(high);
        IntKind::ALL.into_iter().find(fitting).unwrap_or(IntKind::I64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoolKind {
    Boolean,
    /// `Boolean16` and its kin, by size in bytes: true is 1.
    Pascal(u8),
    /// `ByteBool` and its kin, by size in bytes: true is stored as -1, and any other than 0 is true.
    C(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CharKind {
    Ansi,
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RealKind {
    Single,
    /// Also `Real` and `Extended`.
    Double,
    /// An `Int64` that counts ten-thousandths.
    Currency,
}

/// The code pages that FPC gives a meaning of their own.
pub mod code_page {
    pub const DEFAULT: u16 = 0;
    pub const UTF8: u16 = 65001;
    /// `RawByteString`.
    pub const NONE: u16 = 0xFFFF;
}

/// What tells a type from others of its kind.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
struct Refinement {
    #[returns(copy)]
    range: Option<(i128, i128)>,
    #[returns(copy)]
    brand: Option<Brand>,
}

/// The mark of a type that is stored and converted like another, but overloads apart from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Brand {
    /// `T = type Base`.
    Declared(Def),
    Real,
    Extended,
    /// An `Int64` here, as on every target without an x87.
    Comp,
    WideString,
    ArrayOfConst,
    /// Of a string constant, which becomes whatever kind of string its context wants.
    Literal,
    /// Of a constant that is an interface: the text of its GUID, which becomes a `TGUID`.
    Guid,
    /// Of the error type that a type parameter is in its generic's template.
    TypeParam(crate::Name),
}

/// A type within another.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct Inner {
    #[returns(copy)]
    pub ty: Ty,
}

#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct SetTy {
    /// `Void` for `[]` before it is converted.
    #[returns(copy)]
    pub element: Ty,
    /// The ordinals it can hold, within `0..=255`.
    #[returns(copy)]
    pub low: u8,
    #[returns(copy)]
    pub high: u8,
    /// `{$PACKSET}`; 0 by default.
    #[returns(copy)]
    pub packing: u8,
}

#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct ArrayTy {
    #[returns(copy)]
    pub index: Ty,
    #[returns(copy)]
    pub low: i64,
    #[returns(copy)]
    pub high: i64,
    #[returns(copy)]
    pub element: Ty,
    #[returns(copy)]
    pub packing: Packing,
}

impl ArrayTy {
    pub fn length(self, db: &dyn Db) -> u64 {
        self.high(db).abs_diff(self.low(db)).saturating_add(1)
    }
}

/// What a pointer points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pointee {
    Untyped,
    Known(Inner),
    /// A type declared after the pointer, which may well contain the pointer.
    Forward(Def),
}

impl Pointee {
    pub fn ty(self, db: &dyn Db) -> Ty {
        match self {
            Pointee::Untyped => Ty::UNTYPED,
            Pointee::Known(inner) => inner.ty(db),
            Pointee::Forward(def) => crate::declared_type(db, def),
        }
    }
}

impl From<TyKind> for Ty {
    fn from(kind: TyKind) -> Ty {
        Ty::of(kind)
    }
}

impl Ty {
    pub const ERROR: Ty = Ty::of(TyKind::Error);
    pub const VOID: Ty = Ty::of(TyKind::Void);
    pub const UNTYPED: Ty = Ty::of(TyKind::Untyped);
    pub const NIL: Ty = Ty::of(TyKind::Nil);
    pub const BYTE: Ty = Ty::int(IntKind::U8);
    pub const LONGINT: Ty = Ty::int(IntKind::I32);
    pub const CARDINAL: Ty = Ty::int(IntKind::U32);
    pub const INT64: Ty = Ty::int(IntKind::I64);
    pub const QWORD: Ty = Ty::int(IntKind::U64);
    pub const BOOLEAN: Ty = Ty::of(TyKind::Bool(BoolKind::Boolean));
    pub const CHAR: Ty = Ty::of(TyKind::Char(CharKind::Ansi));
    pub const WIDE_CHAR: Ty = Ty::of(TyKind::Char(CharKind::Wide));
    pub const SINGLE: Ty = Ty::of(TyKind::Real(RealKind::Single));
    pub const DOUBLE: Ty = Ty::of(TyKind::Real(RealKind::Double));
    pub const CURRENCY: Ty = Ty::of(TyKind::Real(RealKind::Currency));
    pub const SHORT_STRING: Ty = Ty::of(TyKind::ShortString(255));
    pub const ANSI_STRING: Ty = Ty::of(TyKind::AnsiString(code_page::DEFAULT));
    pub const RAW_STRING: Ty = Ty::of(TyKind::AnsiString(code_page::NONE));
    pub const UNICODE_STRING: Ty = Ty::of(TyKind::UnicodeString);
    pub const POINTER: Ty = Ty::of(TyKind::Pointer(Pointee::Untyped));

    pub const fn of(kind: TyKind) -> Ty {
        Ty { kind, refinement: None }
    }

    pub const fn int(kind: IntKind) -> Ty {
        Ty::of(TyKind::Int(kind))
    }

    pub fn pointer_to(db: &dyn Db, target: Ty) -> Ty {
        match target.kind {
            TyKind::Untyped => Ty::POINTER,
            _ => TyKind::Pointer(Pointee::Known(Inner::new(db, target))).into(),
        }
    }

    pub(crate) fn subrange(db: &dyn Db, kind: TyKind, low: i128, high: i128) -> Ty {
        Ty { kind, refinement: Some(Refinement::new(db, Some((low, high)), None)) }
    }

    pub(crate) fn branded(self, db: &dyn Db, brand: Brand) -> Ty {
        let refinement = Refinement::new(db, self.declared_range(db), Some(brand));
        Ty { kind: self.kind, refinement: Some(refinement) }
    }

    pub fn brand(self, db: &dyn Db) -> Option<Brand> {
        self.refinement?.brand(db)
    }

    /// The bounds of a subrange.
    pub fn declared_range(self, db: &dyn Db) -> Option<(i128, i128)> {
        self.refinement?.range(db)
    }

    /// The type without its subrange or brand.
    pub fn base(self) -> Ty {
        Ty::of(self.kind)
    }

    /// The least and greatest ordinal of an ordinal type.
    pub fn range(self, db: &dyn Db) -> Option<(i128, i128)> {
        self.declared_range(db).or_else(|| match self.kind {
            TyKind::Bool(BoolKind::Boolean | BoolKind::Pascal(_)) => Some((0, 1)),
            TyKind::Enum(def) => {
                let enumeration = crate::enumeration(db, def);
                Some((enumeration.low.into(), enumeration.high.into()))
            }
            _ => self.storage(db).map(IntKind::range),
        })
    }

    /// The integer that has the size and the sign of an ordinal type.
    pub fn storage(self, db: &dyn Db) -> Option<IntKind> {
        Some(match self.kind {
            TyKind::Int(kind) => kind,
            TyKind::Bool(BoolKind::Boolean) | TyKind::Char(CharKind::Ansi) => IntKind::U8,
            TyKind::Bool(BoolKind::Pascal(bytes)) => IntKind::with_size(bytes.into(), false),
            TyKind::Bool(BoolKind::C(bytes)) => IntKind::with_size(bytes.into(), true),
            TyKind::Char(CharKind::Wide) => IntKind::U16,
            TyKind::Enum(def) => crate::enumeration(db, def).storage,
            _ => return None,
        })
    }

    /// What indexing gives: an array's element, or a string's character.
    pub fn element(self, db: &dyn Db) -> Option<Ty> {
        Some(match self.kind {
            TyKind::Array(array) => array.element(db),
            TyKind::DynArray(inner) | TyKind::JavaArray(inner) | TyKind::OpenArray(inner) => {
                inner.ty(db)
            }
            TyKind::ShortString(_) | TyKind::OpenString | TyKind::AnsiString(_) => Ty::CHAR,
            TyKind::UnicodeString => Ty::WIDE_CHAR,
            _ => return None,
        })
    }

    pub fn pointee(self, db: &dyn Db) -> Option<Ty> {
        match self.kind {
            TyKind::Pointer(pointee) => Some(pointee.ty(db)),
            _ => None,
        }
    }

    /// The declaration of a record, object, class or interface.
    pub fn structure(self) -> Option<Def> {
        match self.kind {
            TyKind::Record(def) | TyKind::Class(def) | TyKind::Interface(def) => Some(def),
            _ => None,
        }
    }

    pub fn is_error(self) -> bool {
        self.kind == TyKind::Error
    }

    pub fn is_integer(self) -> bool {
        matches!(self.kind, TyKind::Int(_))
    }

    pub fn is_boolean(self) -> bool {
        matches!(self.kind, TyKind::Bool(_))
    }

    pub fn is_char(self) -> bool {
        matches!(self.kind, TyKind::Char(_))
    }

    pub fn is_real(self) -> bool {
        matches!(self.kind, TyKind::Real(_))
    }

    pub fn is_ordinal(self) -> bool {
        matches!(self.kind, TyKind::Int(_) | TyKind::Bool(_) | TyKind::Char(_) | TyKind::Enum(_))
    }

    pub fn is_short_string(self) -> bool {
        matches!(self.kind, TyKind::ShortString(_) | TyKind::OpenString)
    }

    pub fn is_string(self) -> bool {
        self.is_short_string() || matches!(self.kind, TyKind::AnsiString(_) | TyKind::UnicodeString)
    }

    pub fn is_pointer(self) -> bool {
        matches!(self.kind, TyKind::Pointer(_))
    }

    pub fn is_file(self) -> bool {
        matches!(self.kind, TyKind::Text | TyKind::File(_))
    }
}
