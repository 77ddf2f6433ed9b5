//! Functions of ordinals and reals, and the routines that change them in place.

use pasjvm_syntax::Flags;

use crate::{
    IntKind, Loc, Operator, RealKind, Ty, TyKind, Value,
    body::{BinaryOp, Comparison, ExprId, ExprKind, Intrinsic},
    builtin::Builtin,
    check::{Checker, expressions::Operand, statements::Assignee},
    codes, enumeration, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn numeric_function(
        &mut self,
        builtin: Builtin,
        arg: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let mut value = self.value(arg);
        let takes_ordinal = matches!(builtin, Builtin::Ord | Builtin::Succ | Builtin::Pred);
        if matches!(self.ty(value).kind, TyKind::Record(_)) && !takes_ordinal {
            value = self.convert(
                value,
                if matches!(builtin, Builtin::Chr | Builtin::Odd) { Ty::INT64 } else { Ty::DOUBLE },
            );
        }
        let ty = self.ty(value);
        match builtin {
            Builtin::Ord if self.four_character_code(value).is_some() => {
                self.converted(value, Ty::CARDINAL)
            }
            Builtin::Ord
                if ty.is_pointer() && self.switches.mode == pasjvm_syntax::Mode::MacPas =>
            {
                self.converted(value, Ty::LONGINT)
            }
            _ if takes_ordinal && !ty.is_ordinal() => self.expected("an ordinal", value),
            Builtin::Ord => self.ordinal_of(value, loc),
            Builtin::Succ => self.neighbour(value, BinaryOp::Add, loc),
            Builtin::Pred => self.neighbour(value, BinaryOp::Subtract, loc),
            Builtin::Chr | Builtin::Odd if !ty.is_integer() => self.expected("an integer", value),
            Builtin::Chr => self.converted(value, Ty::CHAR),
            Builtin::Odd => {
                let (value, one, zero) = (
                    self.converted(value, Ty::LONGINT),
                    self.longint(1, loc),
                    self.longint(0, loc),
                );
                let bit = self.integer_operation(BinaryOp::And, value, one, loc).unwrap_or(value);
                self.compare_as(Comparison::NotEqual, bit, zero, Ty::LONGINT, loc)
            }
            _ if !ty.is_integer() && !ty.is_real() => self.expected("a number", value),
            Builtin::Abs => self.absolute(value, loc),
            Builtin::Sqr => self.square(value, loc),
            Builtin::Sqrt => self.square_root(value, loc),
            Builtin::Round => self.whole_number(Intrinsic::Round, value, loc),
            _ => self.whole_number(Intrinsic::Trunc, value, loc),
        }
    }

    pub(in crate::check) fn ordinal_of(&mut self, value: ExprId, loc: Loc) -> ExprId {
        let ty = self.ty(value);
        match self.const_ordinal(value) {
            _ if ty.is_integer() => value,
            // Its storage may be what is being worked out.
            Some(ordinal) if matches!(ty.kind, TyKind::Enum(_)) => self.integer(ordinal, loc),
            _ => {
                let storage = ty.storage(self.db).unwrap_or(IntKind::I32);
                let is_enum = matches!(ty.kind, TyKind::Enum(_));
                self.converted(
                    value,
                    Ty::int(if is_enum && storage == IntKind::U32 {
                        IntKind::I32
                    } else {
                        storage
                    }),
                )
            }
        }
    }

    /// `Succ` or `Pred`.
    fn neighbour(&mut self, value: ExprId, op: BinaryOp, loc: Loc) -> ExprId {
        let (db, ty) = (self.db, self.ty(value));
        if matches!(ty.kind, TyKind::Enum(def) if !self.switches.mode.is_delphi() && enumeration(db, def).has_gaps())
        {
            return self.error(
                codes::TYPE_MISMATCH,
                loc,
                "an enumeration with gaps has no `Succ` or `Pred`",
            );
        }
        if let Some(ordinal) = self.const_ordinal(value) {
            let ordinal = ordinal + if op == BinaryOp::Add { 1 } else { -1 };
            if ty.is_integer() {
                return self.integer(ordinal, loc);
            }
            if ty.base().range(db).is_some_and(|(low, high)| !(low..=high).contains(&ordinal))
                && matches!(ty.kind, TyKind::Enum(_))
            {
                return self.error(
                    codes::OUT_OF_RANGE,
                    loc,
                    format!("`{}` has no member there", ty.display(db)),
                );
            }
            return self.constant(
                Value::Int(ty.storage(db).map_or(ordinal, |it| it.wrap(ordinal))),
                ty.base(),
                loc,
            );
        }
        let wide = Ty::int(
            ty.storage(db)
                .filter(|_| ty.is_integer())
                .map_or(IntKind::I32, |it| it.max(IntKind::I32)),
        );
        let (value, one) = (self.converted(value, wide), self.constant(Value::Int(1), wide, loc));
        let moved = self.add(ExprKind::Binary(op, value, one), wide, loc);
        self.converted_with(moved, ty, self.switches.flags)
    }

    fn absolute(&mut self, value: ExprId, loc: Loc) -> ExprId {
        let ty = match self.ty(value).kind {
            TyKind::Int(kind) if kind <= IntKind::I32 => Ty::LONGINT,
            TyKind::Int(_) => Ty::INT64,
            _ => self.ty(value).base(),
        };
        match self.const_value(value) {
            Some(&Value::Int(it)) if ty.is_integer() => self.integer(it.abs(), loc),
            Some(&Value::Int(it)) => self.constant(Value::Int(it.abs()), ty, loc),
            Some(Value::Real(it)) => self.real(it.get().abs(), Ty::DOUBLE, loc),
            _ => {
                let value = self.converted(value, ty);
                self.intrinsic(Intrinsic::Abs, vec![value], ty, loc)
            }
        }
    }

    fn square(&mut self, value: ExprId, loc: Loc) -> ExprId {
        let is_constant = self.const_value(value).is_some();
        let ty = match self.ty(value).kind {
            TyKind::Int(kind) if kind <= IntKind::I32 => Ty::LONGINT,
            TyKind::Int(IntKind::I64) => Ty::INT64,
            TyKind::Int(_) => Ty::QWORD,
            TyKind::Real(RealKind::Single) if !is_constant => Ty::SINGLE,
            _ => Ty::DOUBLE,
        };
        let mut stmts = Vec::new();
        let value = self.converted(value, ty);
        let value = if self.is_fixed_place(value) { value } else { self.saved(value, &mut stmts) };
        let square = self.binary(Operator::Star, Operand::Value(value), Operand::Value(value), loc);
        self.block(stmts, Some(square), loc)
    }

    fn square_root(&mut self, value: ExprId, loc: Loc) -> ExprId {
        if let Some(real) = self.const_real(value) {
            return self.real(real.sqrt(), Ty::DOUBLE, loc);
        }
        let double = self.converted(value, Ty::DOUBLE);
        let root = self.intrinsic(Intrinsic::Sqrt, vec![double], Ty::DOUBLE, loc);
        if self.ty(value).kind == Ty::SINGLE.kind { self.converted(root, Ty::SINGLE) } else { root }
    }

    /// `Round` or `Trunc`.
    pub(in crate::check) fn whole_number(
        &mut self,
        how: Intrinsic,
        value: ExprId,
        loc: Loc,
    ) -> ExprId {
        if self.ty(value).is_integer() {
            return self.converted(value, Ty::INT64);
        }
        if let Some(real) = self.const_real(value) {
            let whole = if how == Intrinsic::Round { real.round_ties_even() } else { real.trunc() };
            return match IntKind::I64.holds(whole as i128) && !whole.is_nan() {
                true => self.integer(whole as i128, loc),
                false => {
                    self.error(codes::OUT_OF_RANGE, loc, "this number does not fit an `Int64`")
                }
            };
        }
        let value = if self.ty(value).kind == Ty::CURRENCY.kind {
            value
        } else {
            self.converted(value, Ty::DOUBLE)
        };
        self.intrinsic(how, vec![value], Ty::INT64, loc)
    }

    /// `Inc` or `Dec`.
    pub(super) fn increment(
        &mut self,
        is_up: bool,
        target: &'db tree::Expr,
        amount: Option<&'db tree::Expr>,
        loc: Loc,
    ) -> ExprId {
        let (db, place) = (self.db, self.variable_argument(target));
        let ty = self.ty(place);
        if !ty.is_ordinal() && !ty.is_pointer() {
            let mut stmts = Vec::new();
            let place = self.pinned(place, &mut stmts);
            let operator = if is_up { Operator::Inc } else { Operator::Dec };
            let Some(next) = amount
                .is_none()
                .then(|| self.overloaded(operator, &[Operand::Value(place)], loc))
                .flatten()
            else {
                return self.expected("an ordinal or a pointer", place);
            };
            stmts.push(self.store(Assignee::Place(place), Operand::Value(next), loc));
            return self.block(stmts, None, loc);
        }
        let wide =
            if ty.storage(db).is_some_and(|it| it.bytes() == 8) { Ty::INT64 } else { Ty::LONGINT };
        let amount = match amount.map(|it| self.value(it)) {
            None => self.constant(Value::Int(1), wide, loc),
            Some(amount) if self.ty(amount).is_ordinal() => amount,
            Some(amount) => self.convert(amount, wide),
        };
        let is_checked =
            self.switches.flags.intersects(Flags::RANGE_CHECKS | Flags::OVERFLOW_CHECKS);
        let fits = self
            .const_ordinal(amount)
            .map_or(self.ty(amount).storage(db) <= Some(IntKind::I32), |it| IntKind::I32.holds(it));
        if is_checked && ty.is_integer() && self.ty(amount).is_integer() && !fits {
            // Cutting the amount to size first would hide an overflow.
            let mut stmts = Vec::new();
            let place = self.pinned(place, &mut stmts);
            let sum = self.binary(
                if is_up { Operator::Plus } else { Operator::Minus },
                Operand::Value(place),
                Operand::Value(amount),
                loc,
            );
            stmts.push(self.store(Assignee::Place(place), Operand::Value(sum), loc));
            return self.block(stmts, None, loc);
        }
        let amount = self.converted(amount, wide);
        self.intrinsic(
            if is_up { Intrinsic::Increment } else { Intrinsic::Decrement },
            vec![place, amount],
            Ty::VOID,
            loc,
        )
    }

    /// `Include` or `Exclude`.
    pub(super) fn change_set(
        &mut self,
        includes: bool,
        set: &'db tree::Expr,
        member: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let set = self.variable_argument(set);
        let TyKind::Set(ty) = self.ty(set).kind else { return self.expected("a set", set) };
        let member = self.value_as(member, ty.element(self.db));
        let member = self.converted(member, Ty::LONGINT);
        self.intrinsic(
            if includes { Intrinsic::Include } else { Intrinsic::Exclude },
            vec![set, member],
            Ty::VOID,
            loc,
        )
    }
}
