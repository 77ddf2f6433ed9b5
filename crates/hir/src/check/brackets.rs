//! `[a, b..c]` as a set or an array, and the operators of sets.

use pasjvm_syntax::Flags;

use super::{
    Checker,
    compatibility::{Level, Rank},
    expressions::Operand,
};
use crate::{
    Bits, Brand, CharKind, IntKind, Loc, RealKind, SetTy, Ty, TyKind, Value,
    body::{BinaryOp, Comparison, ExprId, ExprKind},
    codes, tree,
};

#[derive(Clone)]
pub(super) struct Brackets {
    pub(super) items: Vec<Item>,
    pub(super) loc: Loc,
}

#[derive(Clone)]
pub(super) struct Item {
    pub(super) first: Operand,
    /// The end of a range.
    last: Option<ExprId>,
}

impl<'db> Checker<'db> {
    pub(super) fn brackets(&mut self, items: &'db [tree::Expr], loc: Loc) -> Brackets {
        let items = items.iter().map(|item| match &item.kind {
            tree::ExprKind::Range(first, last) => {
                Item { first: Operand::Value(self.value(first)), last: Some(self.value(last)) }
            }
            _ => Item { first: self.operand(item), last: None },
        });
        Brackets { items: items.collect(), loc }
    }

    pub(super) fn brackets_rank(&self, brackets: &Brackets, to: Ty) -> Option<Rank> {
        let db = self.db;
        let (element, least) = match to.kind {
            TyKind::Set(set) => {
                let fits =
                    |item: &Item| self.builtin_rank(&item.first, set.element(db).base()).is_some();
                return brackets.items.iter().all(fits).then_some(Level::Widening.into());
            }
            _ if !brackets.is_list() => return None,
            TyKind::OpenArray(_) if to.brand(db) == Some(Brand::ArrayOfConst) => {
                return Some(Level::Narrowing.into());
            }
            TyKind::OpenArray(element) => (element.ty(db), 1),
            TyKind::DynArray(element) | TyKind::JavaArray(element) => (element.ty(db), 2),
            TyKind::Array(array) if array.length(db) == brackets.items.len() as u64 => {
                (array.element(db), 3)
            }
            _ => return None,
        };
        let worst = brackets.items.iter().try_fold(Rank::from(Level::Exact), |worst, item| {
            Some(worst.max(self.rank(&item.first, element)?))
        })?;
        Some(Rank {
            level: worst.level.max(Level::Widening),
            distance: (worst.distance << 8) + ((worst.level as u128) << 2) + least,
        })
    }

    pub(super) fn brackets_as(&mut self, brackets: Brackets, to: Ty) -> ExprId {
        match to.kind {
            TyKind::Set(set) => {
                let loc = brackets.loc;
                let members = self.set_members(brackets, Some(set.element(self.db).base()));
                for &bound in
                    members.iter().flat_map(|(first, last)| std::iter::once(first).chain(last))
                {
                    if let Some(ordinal) = self.const_ordinal(bound).filter(|it| {
                        (0..=255).contains(it) && self.switches.has(Flags::RANGE_CHECKS)
                    }) {
                        self.check_range(ordinal, set.element(self.db), self.loc(bound));
                    }
                }
                self.set_of(members, to, loc)
            }
            _ => self.array_of(brackets, to),
        }
    }

    pub(super) fn array_of(&mut self, brackets: Brackets, to: Ty) -> ExprId {
        let element = to.element(self.db).unwrap_or(Ty::ERROR);
        if matches!(to.kind, TyKind::Array(array) if array.length(self.db) != brackets.items.len() as u64)
        {
            return self.error(
                codes::TYPE_MISMATCH,
                brackets.loc,
                format!("`{}` has another number of elements", to.display(self.db)),
            );
        }
        let is_variant = to.brand(self.db) == Some(Brand::ArrayOfConst);
        let items = brackets.items.into_iter().map(|item| match item.last {
            Some(last) => {
                self.error(codes::TYPE_MISMATCH, self.loc(last), "only a set can hold a range")
            }
            None if is_variant => self.variant_record(item.first),
            None => self.coerce(item.first, element),
        });
        let items = items.collect();
        self.add(ExprKind::ArrayOf(items), to, brackets.loc)
    }

    /// An element of an `array of const`.
    fn variant_record(&mut self, operand: Operand) -> ExprId {
        let db = self.db;
        let value = self.settle(operand);
        let mut value = self.auto_called(value);
        if let (TyKind::Array(array), Some(character)) =
            (self.ty(value).kind, self.ty(value).arrayed_char(db))
            && array.low(db) == 0
        {
            value = self.convert(value, Ty::pointer_to(db, character));
        }
        let (ty, loc) = (self.ty(value), self.loc(value));
        let (kind, passed) = match ty.kind {
            TyKind::Int(IntKind::I64) => ("Int64", ty),
            TyKind::Int(IntKind::U64) => ("QWord", ty),
            TyKind::Int(_) | TyKind::Enum(_) => ("Integer", Ty::LONGINT),
            TyKind::Bool(_) => ("Boolean", Ty::BOOLEAN),
            TyKind::Char(CharKind::Ansi) => ("Char", ty),
            TyKind::Char(CharKind::Wide) => ("WideChar", ty),
            TyKind::Real(RealKind::Currency) => ("Currency", ty),
            TyKind::Real(_) => ("Extended", Ty::DOUBLE),
            TyKind::ShortString(_) | TyKind::OpenString => ("String", Ty::SHORT_STRING),
            TyKind::AnsiString(_)
                if ty.is_literal(db) && self.default_string() == Ty::UNICODE_STRING =>
            {
                ("UnicodeString", Ty::UNICODE_STRING)
            }
            TyKind::UnicodeString => ("UnicodeString", ty),
            TyKind::AnsiString(_) => ("AnsiString", ty),
            TyKind::Array(_) | TyKind::OpenArray(_) if ty.arrayed_char(db).is_some() => {
                ("AnsiString", Ty::ANSI_STRING)
            }
            TyKind::Pointer(_) if let Some(character) = ty.pointed_char(db) => {
                (if character.kind == Ty::CHAR.kind { "PChar" } else { "PWideChar" }, ty)
            }
            TyKind::Pointer(_) | TyKind::Nil | TyKind::Procedure(_) | TyKind::DynArray(_) => {
                ("Pointer", Ty::POINTER)
            }
            TyKind::Class(_) => ("Object", self.system_type("TObject")),
            TyKind::ClassRef(_) => ("Class", ty),
            TyKind::Interface(_) => ("Interface", self.system_type("IUnknown")),
            TyKind::Record(_) if self.is_variant(ty) => ("Variant", ty),
            _ => return self.expected("a value that `array of const` can hold", value),
        };
        if let Some(number) = self
            .const_ordinal(value)
            .filter(|_| self.switches.has(Flags::RANGE_CHECKS) && !self.switches.mode.is_delphi())
        {
            self.check_range(number, passed, loc);
        }
        let routine = format!("fpcVarRec{kind}");
        let wanted = crate::system_def(db, &routine)
            .and_then(|it| crate::signature(db, it).params.first())
            .map_or(passed, |it| it.ty);
        let value = self.converted(value, if passed.is_nullable() { wanted } else { passed });
        self.runtime_call(&routine, &[value], loc)
    }

    /// The members as values of one type: `element`, or else that of the first.
    fn set_members(
        &mut self,
        brackets: Brackets,
        mut element: Option<Ty>,
    ) -> Vec<(ExprId, Option<ExprId>)> {
        let mut member = |this: &mut Self, value: ExprId| {
            let value = this.auto_called(value);
            let ty = this.ty(value);
            match *element.get_or_insert(if ty.kind == Ty::WIDE_CHAR.kind { ty } else { ty.base() })
            {
                _ if !ty.is_ordinal() => this.expected("an ordinal as a member of a set", value),
                _ if ty.kind == Ty::WIDE_CHAR.kind
                    && this.const_ordinal(value).is_none_or(|code| code > 127)
                    && this.switches.code_page.is_some() == this.const_value(value).is_some() =>
                {
                    this.expected("an ANSI character as a member of a set", value)
                }
                wanted
                    if wanted.is_integer() && ty.is_integer()
                        || wanted.is_char() && ty.is_char() =>
                {
                    value
                }
                wanted => this.convert(value, wanted),
            }
        };
        let members = brackets.items.into_iter().map(|item| {
            let first = self.settle(item.first);
            (member(self, first), item.last.map(|last| member(self, last)))
        });
        members.collect()
    }

    /// Brackets as the smallest kind of set that can hold their members.
    pub(super) fn natural_set(&mut self, brackets: Brackets) -> ExprId {
        let (db, loc) = (self.db, brackets.loc);
        let members = self.set_members(brackets, None);
        let bounds =
            || members.iter().flat_map(|(first, last)| std::iter::once(*first).chain(*last));
        if bounds().any(|it| self.ty(it).is_error()) {
            return self.missing(loc);
        }
        let element = match members.first().map(|it| self.ty(it.0)) {
            Some(ty) if ty.is_integer() => Ty::BYTE,
            Some(ty) if ty.is_char() => Ty::CHAR,
            Some(ty) => ty.base(),
            None => Ty::VOID,
        };
        let ranges = || {
            bounds().filter_map(|it| {
                self.const_ordinal(it)
                    .map(|ordinal| (ordinal, ordinal))
                    .or_else(|| self.ty(it).range(db))
            })
        };
        let clamp = |bound: Option<i128>| bound.unwrap_or(0).clamp(0, 255) as u8;
        let (low, high) =
            (clamp(ranges().map(|it| it.0).min()), clamp(ranges().map(|it| it.1).max()));
        let ty = TyKind::Set(SetTy::new(db, element, low, high, self.switches.pack_set)).into();
        self.set_of(members, ty, loc)
    }

    fn set_of(&mut self, bounds: Vec<(ExprId, Option<ExprId>)>, ty: Ty, loc: Loc) -> ExprId {
        let (mut constant, mut members) = (Bits::default(), Vec::new());
        for (first, last) in bounds {
            match (self.const_ordinal(first), self.const_ordinal(last.unwrap_or(first))) {
                (Some(low), Some(high)) if low > high => {}
                (Some(low), Some(high)) => {
                    self.check_range(if low < 0 { low } else { high }, Ty::BYTE, self.loc(first));
                    if low <= 255 && high >= 0 {
                        let added = Bits::range(low.max(0) as u8, high.min(255) as u8);
                        if !constant.combine(added, |a, b| a & b).is_empty()
                            && !self.switches.mode.is_delphi()
                        {
                            self.report(
                                codes::DUPLICATE_CASE,
                                self.loc(first),
                                "this member is in the set already",
                            );
                        }
                        constant = constant.combine(added, |a, b| a | b);
                    }
                }
                _ => members.push((
                    self.converted(first, Ty::LONGINT),
                    last.map(|it| self.converted(it, Ty::LONGINT)),
                )),
            }
        }
        let constant = self.clipped(constant, ty);
        if members.is_empty() {
            self.constant(Value::Set(constant), ty, loc)
        } else {
            self.add(ExprKind::SetOf { constant, members }, ty, loc)
        }
    }

    /// The members that a set of this type has room for.
    pub(super) fn clipped(&self, bits: Bits, ty: Ty) -> Bits {
        let TyKind::Set(set) = ty.kind else { return bits };
        bits.combine(Bits::range(set.low(self.db), set.high(self.db)), |a, b| a & b)
    }

    pub(super) fn holds_all_of(&self, outer: Ty, inner: Ty) -> bool {
        let db = self.db;
        matches!((outer.kind, inner.kind), (TyKind::Set(a), TyKind::Set(b))
            if b.element(db) == Ty::VOID || a.element(db) != Ty::VOID && a.low(db) <= b.low(db) && b.high(db) <= a.high(db))
    }

    /// Two sets in a type that holds the members of both.
    fn unify_sets(&mut self, lhs: ExprId, rhs: ExprId) -> Option<(ExprId, ExprId)> {
        let (db, left, right) = (self.db, self.ty(lhs), self.ty(rhs));
        let (TyKind::Set(a), TyKind::Set(b)) = (left.kind, right.kind) else { return None };
        self.type_rank(left, right).or_else(|| self.type_rank(right, left))?;
        let ty = match (self.holds_all_of(left, right), self.holds_all_of(right, left)) {
            (true, true) if self.const_value(lhs).is_some() => right,
            (true, _) => left,
            (_, true) => right,
            _ => {
                let element =
                    if a.element(db).is_integer() { Ty::BYTE } else { a.element(db).base() };
                TyKind::Set(SetTy::new(
                    db,
                    element,
                    a.low(db).min(b.low(db)),
                    a.high(db).max(b.high(db)),
                    a.packing(db),
                ))
                .into()
            }
        };
        Some((self.converted(lhs, ty), self.converted(rhs, ty)))
    }

    pub(super) fn set_operation(
        &mut self,
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        let (lhs, rhs) = self.unify_sets(lhs, rhs)?;
        let (Some(&Value::Set(a)), Some(&Value::Set(b))) =
            (self.const_value(lhs), self.const_value(rhs))
        else {
            return Some(self.add(ExprKind::Binary(op, lhs, rhs), self.ty(lhs), loc));
        };
        let bits = a.combine(b, |a, b| match op {
            BinaryOp::Add => a | b,
            BinaryOp::Subtract => a & !b,
            BinaryOp::Multiply => a & b,
            _ => a ^ b,
        });
        Some(self.constant(Value::Set(bits), self.ty(lhs), loc))
    }

    pub(super) fn compare_sets(
        &mut self,
        comparison: Comparison,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        if matches!(comparison, Comparison::Less | Comparison::Greater) {
            return None;
        }
        let (lhs, rhs) = self.unify_sets(lhs, rhs)?;
        let (Some(&Value::Set(a)), Some(&Value::Set(b))) =
            (self.const_value(lhs), self.const_value(rhs))
        else {
            return Some(self.add(ExprKind::Compare(comparison, lhs, rhs), Ty::BOOLEAN, loc));
        };
        let within = |a: Bits, b: Bits| a.combine(b, |a, b| a & !b).is_empty();
        let ordering = match (within(a, b), within(b, a)) {
            (false, false) => None,
            (a_in_b, b_in_a) => Some(b_in_a.cmp(&a_in_b)),
        };
        Some(self.boolean(comparison.holds(ordering), loc))
    }

    pub(super) fn membership(&mut self, member: ExprId, set: ExprId, loc: Loc) -> Option<ExprId> {
        let TyKind::Set(set_ty) = self.ty(set).kind else { return None };
        let (ty, element) = (self.ty(member), set_ty.element(self.db));
        if !ty.is_ordinal() || element != Ty::VOID && self.type_rank(ty, element).is_none() {
            return None;
        }
        Some(match (self.const_ordinal(member), self.const_value(set)) {
            (Some(ordinal), Some(Value::Set(bits))) => self.boolean(bits.contains(ordinal), loc),
            _ => self.add(ExprKind::In(member, set), Ty::BOOLEAN, loc),
        })
    }
}

impl Brackets {
    pub(super) fn list(operands: Vec<Operand>, loc: Loc) -> Brackets {
        Brackets {
            items: operands.into_iter().map(|first| Item { first, last: None }).collect(),
            loc,
        }
    }

    /// Whether it has no ranges, which only a set can hold.
    pub(super) fn is_list(&self) -> bool {
        self.items.iter().all(|item| item.last.is_none())
    }
}
