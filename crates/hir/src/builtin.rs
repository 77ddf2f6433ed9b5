//! The names that System has without declaring them.

use std::sync::LazyLock;

use pasjvm_db::Db;
use rustc_hash::FxHashMap;

use crate::{BoolKind, Brand, Inner, IntKind, Ty, TyKind, code_page, resolve::Symbol};

macro_rules! builtins {
    ($($variant:ident)*) => {
        /// A routine that the checker knows by heart, since no Pascal header could describe it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Builtin { $($variant,)* }

        impl Builtin {
            pub(crate) const ALL: &[Builtin] = &[$(Builtin::$variant,)*];

            pub(crate) fn spelling(self) -> &'static str {
                match self { $(Builtin::$variant => stringify!($variant),)* }
            }
        }
    };
}

builtins! {
    Abs Addr Aligned Assert Assigned BitSizeOf Break Chr Concat Continue Copy CopyArray Dec Default
    Delete Dispose Exclude Exit Fail Finalize FinalizeArray GetTypeKind High Inc Include Initialize
    InitializeArray Insert IsManagedType Length Low New Odd Ord Pack Pred Read ReadLn ReadStr Round
    SetLength SizeOf Slice Sqr Sqrt Str Succ Trunc TypeInfo TypeOf Unaligned Unpack Val Write
    WriteLn WriteStr
}

pub(crate) fn lookup(db: &dyn Db, folded: &str) -> Option<Symbol> {
    static NAMES: LazyLock<FxHashMap<String, (Symbol, Option<Brand>)>> = LazyLock::new(|| {
        let types = TYPES.iter().map(|&(name, ty, brand)| (name, Symbol::Type(ty), brand));
        let routines = Builtin::ALL.iter().map(|&it| (it.spelling(), Symbol::Builtin(it), None));
        let truths = [("false", false), ("true", true)];
        let all =
            types.chain(routines).chain(truths.map(|(name, it)| (name, Symbol::Boolean(it), None)));
        all.map(|(name, symbol, brand)| (name.to_ascii_lowercase(), (symbol, brand))).collect()
    });
    if folded == "typedfile" {
        return Some(Symbol::Type(TyKind::File(Some(Inner::new(db, Ty::UNTYPED))).into()));
    }
    Some(match NAMES.get(folded)? {
        (Symbol::Type(ty), Some(brand)) => Symbol::Type(ty.branded(db, *brand)),
        (symbol, _) => symbol.clone(),
    })
}

/// The built-in types. Of those that are the same type, the first names it in messages.
pub(crate) const TYPES: &[(&str, Ty, Option<Brand>)] = &[
    ("LongInt", Ty::LONGINT, None),
    ("Boolean", Ty::BOOLEAN, None),
    ("Byte", Ty::BYTE, None),
    ("ShortInt", Ty::int(IntKind::I8), None),
    ("Word", Ty::int(IntKind::U16), None),
    ("SmallInt", Ty::int(IntKind::I16), None),
    ("LongWord", Ty::CARDINAL, None),
    ("Cardinal", Ty::CARDINAL, None),
    ("Int64", Ty::INT64, None),
    ("QWord", Ty::QWORD, None),
    ("Comp", Ty::INT64, Some(Brand::Comp)),
    ("Boolean8", Ty::of(TyKind::Bool(BoolKind::Pascal(1))), None),
    ("Boolean16", Ty::of(TyKind::Bool(BoolKind::Pascal(2))), None),
    ("Boolean32", Ty::of(TyKind::Bool(BoolKind::Pascal(4))), None),
    ("Boolean64", Ty::of(TyKind::Bool(BoolKind::Pascal(8))), None),
    ("ByteBool", Ty::of(TyKind::Bool(BoolKind::C(1))), None),
    ("WordBool", Ty::of(TyKind::Bool(BoolKind::C(2))), None),
    ("LongBool", Ty::of(TyKind::Bool(BoolKind::C(4))), None),
    ("QWordBool", Ty::of(TyKind::Bool(BoolKind::C(8))), None),
    ("Char", Ty::CHAR, None),
    ("AnsiChar", Ty::CHAR, None),
    ("WideChar", Ty::WIDE_CHAR, None),
    ("UnicodeChar", Ty::WIDE_CHAR, None),
    ("Single", Ty::SINGLE, None),
    ("Double", Ty::DOUBLE, None),
    ("Real", Ty::DOUBLE, Some(Brand::Real)),
    ("Extended", Ty::DOUBLE, Some(Brand::Extended)),
    ("Currency", Ty::CURRENCY, None),
    ("ShortString", Ty::SHORT_STRING, None),
    ("OpenString", Ty::of(TyKind::OpenString), None),
    ("AnsiString", Ty::ANSI_STRING, None),
    ("RawByteString", Ty::RAW_STRING, None),
    ("UTF8String", Ty::of(TyKind::AnsiString(code_page::UTF8)), None),
    ("UnicodeString", Ty::UNICODE_STRING, None),
    ("WideString", Ty::UNICODE_STRING, Some(Brand::WideString)),
    ("Pointer", Ty::POINTER, None),
    ("Text", Ty::of(TyKind::Text), None),
];
