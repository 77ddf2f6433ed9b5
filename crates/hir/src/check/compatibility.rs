//! Which values a type accepts without a cast, and how gladly.

use pasjvm_syntax::ModeSwitches;

use super::{Checker, expressions::Operand};
use crate::{
    BoolKind, Brand, CharKind, Def, Pointee, ProcKind, RealKind, Ty, TyKind, body::ExprId,
    code_page, decl::interfaces::invoke_method, resolve::supertypes_beyond_parents, structure,
};

/// How far a conversion goes. Overload resolution avoids the later ones first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Exact,
    /// Another type, but stored alike.
    Equal,
    Widening,
    Near,
    Narrowing,
    Far,
    Remote,
    Untyped,
    /// By an overloaded `:=`.
    Operator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) level: Level,
    /// Settles ties within a level: the gap between two ranges, or generations between classes.
    pub(super) distance: u128,
}

impl From<Level> for Rank {
    fn from(level: Level) -> Rank {
        Rank { level, distance: 0 }
    }
}

impl Level {
    fn at(self, distance: impl TryInto<u128>) -> Option<Rank> {
        Some(Rank { level: self, distance: distance.try_into().unwrap_or(0) })
    }

    fn when(self, applies: bool) -> Option<Rank> {
        applies.then_some(self.into())
    }
}

impl Checker<'_> {
    pub(super) fn rank(&self, operand: &Operand, to: Ty) -> Option<Rank> {
        self.builtin_rank(operand, to).or_else(|| {
            if self.operand_ty(operand).is_some_and(|from| self.converts_through_variant(from, to))
            {
                return Level::Operator.at(Level::Operator as u32);
            }
            let (_, rank) = self.conversion_operator(operand, to, false)?;
            Level::Operator.at(rank.level as u32)
        })
    }

    /// The rank without the help of overloaded operators.
    pub(super) fn builtin_rank(&self, operand: &Operand, to: Ty) -> Option<Rank> {
        match operand {
            _ if to.is_error() => Level::Equal.when(true),
            Operand::Value(value) => self.value_rank(*value, to).or_else(|| {
                Some(
                    self.type_rank(self.auto_call_result(*value)?, to)?.max(Level::Widening.into()),
                )
            }),
            Operand::Brackets(brackets) => self.brackets_rank(brackets, to),
            Operand::Routines { group, is_addressed } => match self.routine_for(group, to) {
                Some((_, rank)) => Some(rank),
                None if *is_addressed && to.is_pointer() => Level::Near.when(true),
                // Where `@` is not needed, it makes an untyped pointer, which suits any header.
                None if *is_addressed => {
                    let is_plain = |def: Def| def.proc_kind(self.db) == ProcKind::Plain;
                    Level::Remote.when(
                        self.has_classic_procvars()
                            && is_plain(group.defs[0])
                            && matches!(to.kind, TyKind::Procedure(def) if is_plain(def)),
                    )
                }
                None => self.type_rank(self.bare_call_result(group)?, to),
            },
        }
    }

    pub(super) fn value_rank(&self, value: ExprId, to: Ty) -> Option<Rank> {
        let from = self.ty(value);
        if to.is_pointer() && from.is_integer() && self.const_ordinal(value) == Some(0) {
            return Level::Remote.when(self.switches.mode.is_delphi());
        }
        if self.const_value(value).is_some()
            && (from.is_char() || from.is_literal(self.db) || from.is_string() && to.is_pointer())
        {
            return self.literal_rank(value, to).or_else(|| self.type_rank(from, to));
        }
        self.type_rank(from, to)
    }

    /// What a constant character or string can become beyond what a variable can.
    fn literal_rank(&self, value: ExprId, to: Ty) -> Option<Rank> {
        let (db, from) = (self.db, self.ty(value));
        let is_wide =
            |ty: Ty| matches!(ty.kind, TyKind::UnicodeString | TyKind::Char(CharKind::Wide));
        let by_width = |target: Ty, same: Level| {
            if is_wide(from) == is_wide(target) { same } else { Level::Far }
        };
        match to.kind {
            TyKind::Pointer(_) if to == Ty::POINTER => Level::Remote.when(!from.is_char()),
            // Between `PChar` and `PWideChar` the mode decides, whatever the literal holds.
            TyKind::Pointer(_) => {
                let (character, is_wide_mode) =
                    (to.pointed_char(db)?, is_wide(self.default_string()));
                let is_second = u8::from(is_wide(character) != is_wide_mode);
                if is_wide_mode && !from.is_char() {
                    Level::Widening.at(is_second)
                } else if is_wide_mode || is_wide(from) {
                    Level::Near.at(8 + is_second)
                } else {
                    by_width(character, Level::Near).at(5)
                }
            }
            TyKind::Array(_) => by_width(to.arrayed_char(db)?, Level::Narrowing).at(5),
            TyKind::OpenArray(_) if !from.is_char() => {
                by_width(to.arrayed_char(db)?, Level::Near).at(6)
            }
            TyKind::Record(_) => Level::Near.when(
                to.is_system(db, "TGUID")
                    && from.is_literal(db)
                    && (self.switches.mode.is_delphi()
                        || self.subject.kind(db) == crate::DefKind::Variable),
            ),
            TyKind::Int(kind) => {
                Level::Near.when(kind.bytes() == 4 && self.four_character_code(value).is_some())
            }
            _ if from.is_char() || !to.is_string() => None,
            _ if self.natural_type(value).kind == to.kind => {
                Level::Equal.at(u8::from(to.brand(db).is_some()))
            }
            _ if is_wide(from) || is_wide(to) => {
                by_width(to, Level::Widening).at(string_preference(to, db))
            }
            _ => Level::Widening.at(2 + string_preference(to, db)),
        }
    }

    pub(super) fn type_rank(&self, from: Ty, to: Ty) -> Option<Rank> {
        use TyKind::*;
        let db = self.db;
        if from == to && from != Ty::VOID {
            return Level::Exact.when(true);
        }
        match (from.kind, to.kind) {
            (Error, _) | (_, Error) => Level::Equal.when(true),
            (Void, _) => None,
            (Int(_), Int(_)) => self.ordinal_rank(from, to),
            (Enum(a), Enum(b)) if a == b => self.ordinal_rank(from, to),
            (Char(a), Char(b)) if a == b => self.ordinal_rank(from, to),
            (Char(_), Char(CharKind::Wide)) => Level::Widening.when(true),
            (Char(_), Char(_)) => Level::Far.when(true),
            (Bool(a), Bool(b)) if a == b => Level::Equal.when(true),
            (Bool(a), Bool(b)) => Level::Widening
                .at(u8::from(matches!(a, BoolKind::C(_)) != matches!(b, BoolKind::C(_)))
                    + u8::from(b != BoolKind::Boolean)),
            (Int(_), Real(kind)) => Level::Far.at(real_order(kind, to, db)),
            (Real(a), Real(b)) if a == b => Level::Equal.at(real_order(b, to, db)),
            (Real(RealKind::Single | RealKind::Currency), Real(RealKind::Double)) => {
                Level::Widening.at(real_order(RealKind::Double, to, db))
            }
            (Real(_), Real(kind)) => Level::Near.at(real_order(kind, to, db)),
            (Real(_), Int(_)) => Level::Remote.when(to.brand(db) == Some(Brand::Comp)),
            (_, ShortString(_) | OpenString | AnsiString(_) | UnicodeString) => {
                self.string_rank(from, to)
            }
            (Set(a), Set(b)) => {
                let (a, b) = (a.element(db), b.element(db));
                let fits = a == Ty::VOID
                    || a.is_integer() && b.is_integer()
                    || a.kind == b.kind
                    || a.is_error()
                    || b.is_error();
                if from.is_equivalent(db, to) { Level::Equal } else { Level::Widening }.when(fits)
            }
            (_, Array(_) | DynArray(_) | JavaArray(_) | OpenArray(_)) => self.array_rank(from, to),
            (Nil, _) => Level::Widening.at(u8::from(!to.is_pointer())).filter(|_| to.is_nullable()),
            (_, Pointer(target)) => self.pointer_rank(from, to, target),
            (Class(a), Class(b)) | (ClassRef(a), ClassRef(b)) | (Interface(a), Interface(b)) => {
                match self.supertype_distance(a, b)? {
                    0 => Level::Equal.when(true),
                    distance => Level::Widening.at(distance),
                }
            }
            (Class(a), Interface(b)) => Level::Near.at(self.supertype_distance(a, b)?),
            (Record(a), Record(b)) => a
                .distance_to(db, b)
                .and_then(|it| if it == 0 { Level::Equal.at(0) } else { Level::Widening.at(it) }),
            (Interface(def), Record(_)) => {
                Level::Far.when(to.is_system(db, "TGUID") && structure(db, def).is_com)
            }
            (AnsiString(_), Record(_)) => {
                Level::Equal.when(to.is_system(db, "TGUID") && from.brand(db) == Some(Brand::Guid))
            }
            (Class(class), Procedure(reference)) => {
                Level::Near.when(invoke_method(db, class, reference).is_some())
            }
            (Procedure(a), Procedure(b)) => self.procedure_rank(a, b),
            (Pointer(Pointee::Untyped), Procedure(def)) => Level::Near.when(
                def.proc_kind(db) == ProcKind::Plain
                    && (self.has_classic_procvars()
                        || self.switches.allows(ModeSwitches::POINTER_TO_PROCVAR)),
            ),
            (Pointer(Pointee::Untyped), Class(_) | ClassRef(_) | Interface(_)) => {
                Level::Narrowing.when(self.switches.mode.is_delphi())
            }
            (_, Class(_) | Interface(_)) => self.java_rank(from, to),
            (File(Some(_)), File(Some(_))) => {
                Level::Equal.when(crate::relation::shares_storage(db, from, to))
            }
            _ => Level::Equal.when(from.kind == to.kind),
        }
    }

    fn ordinal_rank(&self, from: Ty, to: Ty) -> Option<Rank> {
        let ((from_low, from_high), (to_low, to_high)) = (from.range(self.db)?, to.range(self.db)?);
        let changes_sign = (from_low < 0) != (to_low < 0);
        let distance = 2 * (from_low.abs_diff(to_low) + from_high.abs_diff(to_high))
            + u128::from(changes_sign);
        let distance = 2 * distance + u128::from(to.brand(self.db).is_some());
        match to_low <= from_low && from_high <= to_high {
            true if from.kind == to.kind => Level::Equal.at(distance),
            true => Level::Widening.at(distance),
            false => Level::Narrowing.at(distance),
        }
    }

    fn string_rank(&self, from: Ty, to: Ty) -> Option<Rank> {
        use TyKind::*;
        let db = self.db;
        let preference = string_preference(to, db);
        let to_wide = to.kind == UnicodeString;
        let by_width = |character: Ty, same: Level| {
            if (character.kind == Ty::WIDE_CHAR.kind) == to_wide { same } else { Level::Far }
                .at(preference)
        };
        let utf8_first = |page| if page == code_page::UTF8 { 0 } else { 1 + preference };
        let from_characters = |character: Ty| match (character.kind == Ty::WIDE_CHAR.kind, to.kind)
        {
            (false, ShortString(_) | OpenString) => Level::Near.at(0),
            (false, AnsiString(_)) => Level::Near.at(1 + preference),
            _ => by_width(character, Level::Near),
        };
        match (from.kind, to.kind) {
            (AnsiString(a), AnsiString(b)) if a == b || b == code_page::NONE => {
                Level::Equal.at(u8::from(a != b))
            }
            (UnicodeString, UnicodeString) => Level::Equal.at(preference),
            (ShortString(_) | OpenString, ShortString(_) | OpenString) => Level::Equal.when(true),
            (AnsiString(_), AnsiString(page)) => Level::Widening.at(utf8_first(page)),
            (ShortString(_) | OpenString, AnsiString(page)) => Level::Near.at(utf8_first(page)),
            (ShortString(_) | OpenString | AnsiString(_), UnicodeString)
            | (UnicodeString, AnsiString(_)) => Level::Far.at(preference),
            (AnsiString(_) | UnicodeString, _) => Level::Remote.when(true),
            (Char(_), _) => from_characters(from),
            (Array(_) | OpenArray(_), _) => from_characters(from.arrayed_char(db)?),
            (Pointer(_), ShortString(_) | OpenString) => {
                from.pointed_char(db).and(Level::Far.at(u8::MAX))
            }
            (Pointer(_), _) => by_width(from.pointed_char(db)?, Level::Narrowing),
            (Class(_), _) if from.is_java(db, "java/lang/String") => {
                by_width(Ty::WIDE_CHAR, Level::Widening)
            }
            _ => None,
        }
    }

    fn array_rank(&self, from: Ty, to: Ty) -> Option<Rank> {
        use TyKind::*;
        let db = self.db;
        if from.is_equivalent(db, to) {
            return Level::Equal.when(true);
        }
        let element = to.element(db)?;
        let same_elements = from.element(db).is_some_and(|it| it.is_equivalent(db, element));
        match (from.kind, to.kind) {
            (Nil, DynArray(_) | JavaArray(_)) => Level::Widening.at(1),
            (DynArray(_), JavaArray(_)) | (JavaArray(_), DynArray(_)) if same_elements => {
                Level::Near.when(true)
            }
            (Pointer(Pointee::Untyped), DynArray(_)) => {
                Level::Narrowing.when(self.switches.mode.is_delphi())
            }
            (Array(_) | DynArray(_) | JavaArray(_), OpenArray(_)) if same_elements => {
                Level::Widening.when(true)
            }
            (Array(_), DynArray(_)) if same_elements => Level::Near.when(
                !self.switches.mode.is_delphi()
                    || self.switches.allows(ModeSwitches::ARRAY_TO_DYN_ARRAY),
            ),
            (ShortString(_) | AnsiString(_) | UnicodeString | Char(_), Array(_)) => {
                Level::Far.when(to.arrayed_char(db).is_some())
            }
            (Pointer(_), Array(_)) => {
                Level::Remote.when(element.is_char() && from.pointed_char(db).is_some())
            }
            // A single value serves as an open array of one.
            (_, OpenArray(_)) => Level::Far.when(
                from.is_equivalent(db, element)
                    || from.is_integer() && element.is_integer()
                    || from.is_literal(db) && element.is_string(),
            ),
            _ => None,
        }
    }

    fn pointer_rank(&self, from: Ty, to: Ty, target: Pointee) -> Option<Rank> {
        use TyKind::*;
        let db = self.db;
        let (is_untyped, target) = (target == Pointee::Untyped, target.ty(db));
        match from.kind {
            Pointer(_) if from.is_equivalent(db, to) => Level::Equal.when(true),
            Pointer(Pointee::Untyped) => Level::Near.at(u8::from(target != Ty::CHAR)),
            Pointer(_) if is_untyped => Level::Near.when(true),
            Pointer(source) => match (source.ty(db).kind, target.kind) {
                (Record(a), Record(b)) | (Class(a), Class(b)) => {
                    Level::Widening.at(a.distance_to(db, b)?)
                }
                (Array(array), _) => Level::Near.when(array.element(db).is_equivalent(db, target)),
                _ => None,
            },
            Class(_) | ClassRef(_) | Interface(_) => Level::Narrowing.when(is_untyped),
            DynArray(_) => Level::Far.when(is_untyped),
            Procedure(def) => Level::Far.when(
                is_untyped
                    && (def.proc_kind(db) == ProcKind::Plain
                        || def.kind(db) == crate::DefKind::Routine),
            ),
            Array(array) => Level::Widening.when(
                array.low(db) == 0
                    && array.element(db).is_char()
                    && (is_untyped || array.element(db).kind == target.kind),
            ),
            OpenArray(element) => {
                Level::Widening.when(target.is_char() && element.ty(db).kind == target.kind)
            }
            _ => None,
        }
    }

    /// Strings are Java strings, and whatever is held as a reference is a Java object.
    fn java_rank(&self, from: Ty, to: Ty) -> Option<Rank> {
        let db = self.db;
        if from.is_string() || from.is_char() {
            let string = self.system_type("JLString").structure()?;
            let level = if from.kind == TyKind::UnicodeString || from.is_literal(db) {
                Level::Near
            } else {
                Level::Remote
            };
            return level.at(self.supertype_distance(string, to.structure()?)?);
        }
        Level::Far.when(
            matches!(from.kind, TyKind::Interface(_) | TyKind::JavaArray(_) | TyKind::DynArray(_))
                && to.is_java(db, "java/lang/Object"),
        )
    }

    /// How many generations lie between a class or an interface and one of its supertypes.
    pub(super) fn supertype_distance(&self, from: Def, to: Def) -> Option<usize> {
        const DISTANT: usize = 1000;
        let db = self.db;
        from.distance_to(db, to).or_else(|| {
            let is_object = structure(db, to).external_name.as_deref() == Some("java/lang/Object");
            let is_vague = structure(db, from).is_incomplete
                || from.is_in_template(db)
                || to.is_in_template(db);
            let implementer = || {
                from.ancestry(db).position(|it| {
                    structure(db, it).interfaces.iter().any(|it| it.implements(db, to))
                })
            };
            let in_class_files = || {
                let is_java =
                    structure(db, to).external_name.is_some() && !self.subject.file(db).is_rtl(db);
                is_java.then(|| {
                    supertypes_beyond_parents(db, from, true)
                        .iter()
                        .position(|it| it.distance_to(db, to) == Some(0))
                })?
            };
            if is_object || is_vague {
                Some(DISTANT)
            } else {
                implementer().or_else(in_class_files).map(|it| it + 1)
            }
        })
    }
}

/// Among reals that would do equally well, the lesser is preferred.
fn real_order(kind: RealKind, ty: Ty, db: &dyn pasjvm_db::Db) -> u8 {
    match (kind, ty.brand(db)) {
        (RealKind::Single, _) => 0,
        (RealKind::Double, None) => 1,
        (RealKind::Double, Some(Brand::Real)) => 2,
        (RealKind::Double, Some(Brand::Extended)) => 3,
        (RealKind::Double, _) => 4,
        (RealKind::Currency, _) => 5,
    }
}

/// Among strings that would do equally well, the lesser is preferred.
fn string_preference(ty: Ty, db: &dyn pasjvm_db::Db) -> u8 {
    match ty.kind {
        TyKind::AnsiString(code_page::DEFAULT) => 0,
        TyKind::AnsiString(code_page::NONE) => 1,
        TyKind::AnsiString(code_page::UTF8) => 2,
        TyKind::AnsiString(_) => 3,
        TyKind::UnicodeString => 5 + u8::from(ty.brand(db).is_some()),
        _ => 4,
    }
}
