//! Making the conversions that [`super::compatibility`] allows.

use pasjvm_syntax::Flags;

use super::{
    Checker,
    compatibility::{Level, Rank},
    expressions::Operand,
    names::{Group, Receiver},
};
use crate::{
    Def, Loc, Operator, Ty, TyKind,
    body::{BinaryOp, ExprId, ExprKind, Intrinsic, Target},
    codes,
    decl::interfaces::invoke_method,
    resolve::Defs,
    signature,
};

impl Checker<'_> {
    /// An operand as a value of type `to`, or an error.
    pub(super) fn coerce(&mut self, operand: Operand, to: Ty) -> ExprId {
        if let Operand::Value(value) = operand
            && self.ty(value) == to
            && to != Ty::VOID
        {
            return value;
        }
        if self.builtin_rank(&operand, to).is_some() {
            return self.coerce_builtin(operand, to);
        }
        if let Some((operator, _)) = self.conversion_operator(&operand, to, false) {
            return self.convert_by(operator, operand, to);
        }
        if self.operand_ty(&operand).is_some_and(|from| self.converts_through_variant(from, to)) {
            let value = self.settle(operand);
            return self.convert_through_variant(value, to);
        }
        let loc = self.operand_loc(&operand);
        let found = self.describe(&operand);
        let value = match operand {
            Operand::Routines { .. } if matches!(to.kind, TyKind::Procedure(_)) => None,
            Operand::Brackets(brackets) if to.element(self.db).is_some() && !to.is_string() => {
                return self.array_of(brackets, to);
            }
            operand => Some(self.settle(operand)),
        };
        if value.is_none_or(|it| !self.ty(it).is_vague(self.db)) && !to.is_vague(self.db) {
            let found = value.map_or(found, |it| self.ty(it).display(self.db));
            let hint = value.and_then(|it| self.conversion_hint(self.ty(it), to));
            self.problem(
                codes::TYPE_MISMATCH,
                loc,
                format!("expected `{}`, found `{found}`", to.display(self.db)),
            )
            .hint = hint;
        }
        self.missing(loc)
    }

    pub(super) fn convert(&mut self, value: ExprId, to: Ty) -> ExprId {
        self.coerce(Operand::Value(value), to)
    }

    fn conversion_hint(&self, from: Ty, to: Ty) -> Option<String> {
        let hint = match (from.kind, to.kind) {
            (TyKind::Real(_), TyKind::Int(_)) => {
                "use `Round` or `Trunc`, or `div` to divide integers"
            }
            (TyKind::Int(_), _) if to.is_string() => "use `IntToStr` or `Str`",
            (TyKind::Char(_) | TyKind::Enum(_) | TyKind::Bool(_), TyKind::Int(_)) => "use `Ord`",
            (_, TyKind::Procedure(_)) if !self.has_classic_procvars() && !from.is_nullable() => {
                "write `@` before a routine to take its address"
            }
            _ => return None,
        };
        Some(hint.into())
    }

    fn coerce_builtin(&mut self, operand: Operand, to: Ty) -> ExprId {
        let db = self.db;
        let value = match operand {
            _ if to.is_error() => return self.missing(self.operand_loc(&operand)),
            Operand::Value(value) if self.value_rank(value, to).is_some() => value,
            Operand::Value(value) => self.auto_called(value),
            Operand::Brackets(brackets) => return self.brackets_as(brackets, to),
            Operand::Routines { group, is_addressed } => match self.routine_for(&group, to) {
                Some((routine, _)) => return self.routine_value(&group, routine, to),
                None if is_addressed => self.routine_value(&group, group.defs[0], Ty::POINTER),
                None => self.call_group(&group, Vec::new(), group.loc),
            },
        };
        let (from, loc) = (self.ty(value), self.loc(value));
        if let Some(ordinal) = self.const_ordinal(value)
            && (from.kind == to.kind || from.is_integer() && to.is_integer())
        {
            self.check_range(ordinal, to, loc);
        }
        match (from.kind, to.kind) {
            (TyKind::Error, _) => value,
            (TyKind::Interface(interface), TyKind::Record(_)) => {
                self.interface_identifier(interface, loc)
            }
            (_, TyKind::Record(_)) if from.is_string() => self.guid_literal(value),
            (TyKind::Class(class), TyKind::Procedure(reference))
                if let Some(routine) = invoke_method(db, class, reference) =>
            {
                let target = Target {
                    routine,
                    receiver: Some(value),
                    is_virtual: crate::routine(db, routine).is_virtual,
                };
                self.add(ExprKind::Routine(target), to, loc)
            }
            (TyKind::Record(_), TyKind::Record(_)) => self.reinterpreted(value, to, loc),
            (TyKind::Real(_), TyKind::Int(_)) => {
                let rounded = self.whole_number(Intrinsic::Round, value, loc);
                self.converted(rounded, to)
            }
            (TyKind::Array(_) | TyKind::OpenArray(_), TyKind::Pointer(_)) => {
                self.address_of_first(value, to)
            }
            (_, TyKind::OpenArray(element))
                if !from.element(db).is_some_and(|it| {
                    it.is_equivalent(db, element.ty(db))
                        || from.is_string() && element.ty(db).is_char()
                }) =>
            {
                let element = self.convert(value, element.ty(db));
                self.add(ExprKind::ArrayOf(vec![element]), to, loc)
            }
            (TyKind::Set(_), TyKind::Set(_)) => self.resized_set(value, to),
            _ => self.converted_with(value, to, self.switches.flags),
        }
    }

    /// A conversion with no questions asked and no range check.
    pub(super) fn converted(&mut self, value: ExprId, to: Ty) -> ExprId {
        self.converted_with(
            value,
            to,
            self.switches.flags - Flags::RANGE_CHECKS - Flags::OVERFLOW_CHECKS,
        )
    }

    pub(super) fn converted_with(&mut self, value: ExprId, to: Ty, mut flags: Flags) -> ExprId {
        let (db, from, loc) = (self.db, self.ty(value), self.loc(value));
        if from == to || from.is_error() {
            return value;
        }
        if let Some(folded) = self.fold_conversion(value, to) {
            return folded;
        }
        if let Some(step) = self.intermediate_type(from, to) {
            let value = self.converted_with(value, step, flags);
            return self.converted_with(value, to, flags);
        }
        let is_contained = from
            .range(db)
            .zip(to.range(db))
            .is_some_and(|(from, to)| to.0 <= from.0 && from.1 <= to.1);
        if is_contained {
            flags -= Flags::RANGE_CHECKS;
        }
        let needs_check = flags.contains(Flags::RANGE_CHECKS) && to.is_ordinal();
        let is_value_type = matches!(
            to.kind,
            TyKind::Array(_)
                | TyKind::DynArray(_)
                | TyKind::OpenArray(_)
                | TyKind::JavaArray(_)
                | TyKind::Set(_)
                | TyKind::File(_)
        );
        if !needs_check && (from.kind == to.kind || is_value_type && from.is_equivalent(db, to)) {
            return self.retyped(value, to);
        }
        self.exprs.alloc(crate::body::Expr { kind: ExprKind::Convert(value), ty: to, loc, flags })
    }

    /// Conversions that the code generator has no single step for.
    fn intermediate_type(&self, from: Ty, to: Ty) -> Option<Ty> {
        let db = self.db;
        let string_of = |character: Ty| {
            if character.kind == Ty::WIDE_CHAR.kind { Ty::UNICODE_STRING } else { Ty::ANSI_STRING }
        };
        let step = match (from.kind, to.kind) {
            (_, TyKind::Class(_) | TyKind::Interface(_))
                if (from.is_string() || from.is_char()) && self.type_rank(from, to).is_some() =>
            {
                Ty::UNICODE_STRING
            }
            (TyKind::Class(_), _) if to.is_string() && from.is_java(db, "java/lang/String") => {
                Ty::UNICODE_STRING
            }
            (TyKind::Char(_) | TyKind::Pointer(_), TyKind::Array(_)) => string_of(to.element(db)?),
            (_, TyKind::Array(_) | TyKind::OpenArray(_))
                if from.is_string() && from.element(db)?.kind != to.element(db)?.kind =>
            {
                string_of(to.element(db)?)
            }
            _ => return None,
        };
        (step.kind != from.kind && step.kind != to.kind).then_some(step)
    }

    /// The same node under another name for its type.
    pub(super) fn retyped(&mut self, value: ExprId, ty: Ty) -> ExprId {
        // The bounds of a checked conversion are those of its type.
        if matches!(self.kind(value), ExprKind::Convert(_))
            && self.exprs[value].flags.contains(Flags::RANGE_CHECKS)
        {
            return self.add_unchecked(ExprKind::Convert(value), ty, self.loc(value));
        }
        let retyped = self.exprs.alloc(crate::body::Expr { ty, ..self.exprs[value].clone() });
        if self.read_only.contains(&value) {
            self.read_only.insert(retyped);
        }
        retyped
    }

    /// Cutting a set to size commutes with its operators, so they can all work at the final size.
    fn resized_set(&mut self, set: ExprId, to: Ty) -> ExprId {
        let loc = self.loc(set);
        match self.kind(set).clone() {
            _ if self.ty(set) == to => set,
            ExprKind::Binary(
                op @ (BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply | BinaryOp::Xor),
                lhs,
                rhs,
            ) => {
                let (lhs, rhs) = (self.resized_set(lhs, to), self.resized_set(rhs, to));
                self.add(ExprKind::Binary(op, lhs, rhs), to, loc)
            }
            ExprKind::Convert(inner)
                if matches!(self.ty(inner).kind, TyKind::Set(_))
                    && self.holds_all_of(self.ty(set), self.ty(inner)) =>
            {
                self.resized_set(inner, to)
            }
            ExprKind::SetOf { constant, members } => {
                let constant = self.clipped(constant, to);
                self.add(ExprKind::SetOf { constant, members }, to, loc)
            }
            _ => self.converted(set, to),
        }
    }

    /// Complains of a constant that `ty` cannot hold.
    pub(super) fn check_range(&mut self, ordinal: i128, ty: Ty, loc: Loc) {
        let db = self.db;
        let Some((low, high)) = ty.range(db).filter(|range| {
            !(range.0..=range.1).contains(&ordinal)
                && (!ty.is_boolean() || ty.declared_range(db).is_some())
        }) else {
            return;
        };
        let is_enum = matches!(ty.kind, TyKind::Enum(_) | TyKind::Bool(_));
        // Delphi's dialect is strict, except about a value that differs in its sign bit alone.
        let same_bits = ty.declared_range(db).is_none()
            && ty.storage(db).is_some_and(|it| {
                it.bytes() >= 4 && (-(high - low + 1)..=high - low).contains(&ordinal)
            });
        let is_error = self.switches.has(Flags::RANGE_CHECKS)
            || self.switches.mode.is_delphi() && !same_bits
            || is_enum && ty.declared_range(db).is_some();
        let show = |ordinal| ty.display_ordinal(db, ordinal);
        let message =
            format!("{} is outside the range {}..{}", show(ordinal), show(low), show(high));
        self.report(if is_error { codes::OUT_OF_RANGE } else { codes::CONSTANT_CUT }, loc, message);
    }

    /// The overloaded `:=`, or in a cast `explicit`, that best makes a `to` of the operand.
    pub(super) fn conversion_operator(
        &self,
        operand: &Operand,
        to: Ty,
        is_cast: bool,
    ) -> Option<(Def, Rank)> {
        let db = self.db;
        let operator = if is_cast { Operator::Explicit } else { Operator::Assign };
        let holders: Vec<Ty> = self.operand_ty(operand).into_iter().chain([to]).collect();
        let ranked = self.operator_candidates(operator, &holders).into_iter().filter_map(|def| {
            let signature = signature(db, def);
            let [param] = &signature.params[..] else { return None };
            let result = match self.type_rank(signature.result, to)? {
                _ if signature.result.is_short_string() && to.is_short_string() => {
                    short_result_rank(signature.result, to, is_cast)?
                }
                rank if rank.level <= Level::Equal => rank,
                // The result may need converting too, but not into another kind of thing.
                rank if signature.result.is_string() && to.is_string()
                    || signature.result.is_integer() && to.is_integer()
                    || signature.result.is_real() && to.is_real() =>
                {
                    rank
                }
                _ => return None,
            };
            Some((def, result, self.builtin_rank(operand, param.ty)?))
        });
        ranked
            .min_by_key(|&(_, result, argument)| (result.level.max(Level::Equal), argument, result))
            .map(|(def, result, argument)| (def, argument.max(result)))
    }

    pub(super) fn convert_by(&mut self, operator: Def, operand: Operand, to: Ty) -> ExprId {
        let loc = self.operand_loc(&operand);
        let group = Group { defs: Defs::from_elem(operator, 1), receiver: Receiver::Implicit, loc };
        let result = self.invoke(&group, operator, vec![operand], loc);
        self.converted(result, to)
    }
}

impl Checker<'_> {
    /// Whether a conversion needs no operator, so that none can be declared for it.
    pub(crate) fn converts_by_itself(&self, from: Ty, to: Ty, is_cast: bool) -> bool {
        let is_distinct =
            from != to && (from.brand(self.db).is_some() || to.brand(self.db).is_some());
        self.type_rank(from, to).is_some_and(|rank| {
            !is_distinct && (rank.level <= Level::Equal || !is_cast && rank.level < Level::Remote)
        })
    }
}

/// An implicit conversion prefers the operator that gives a whole `ShortString`. Otherwise an
/// operator serves only for its own capacity.
fn short_result_rank(result: Ty, wanted: Ty, is_cast: bool) -> Option<Rank> {
    if !is_cast && result.kind == Ty::SHORT_STRING.kind {
        return Some(Level::Exact.into());
    }
    (result.kind == wanted.kind).then_some(Level::Equal.into())
}
