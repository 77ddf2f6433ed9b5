//! `T(x)`.

use super::{Checker, compatibility::Level, expressions::Operand};
use crate::{
    Loc, ProcKind, RealKind, Ty, TyKind,
    body::{ExprId, ExprKind},
    codes, layout, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn cast(&mut self, to: Ty, args: &'db [tree::Expr], loc: Loc) -> ExprId {
        let db = self.db;
        let mut operands = self.operands(args);
        let (Some(operand), true) = (operands.pop(), operands.is_empty()) else {
            return self.error_about(to, codes::INVALID_CAST, loc, |to| {
                format!("a cast to `{to}` takes one value")
            });
        };
        if to.is_error() || self.is_faulty(&operand) {
            return self.missing(loc);
        }
        if to.structure().is_some_and(|it| crate::structure(db, it).helper_for.is_some()) {
            return self.error(codes::INVALID_CAST, loc, "nothing can be cast to a helper");
        }
        let builtin = self.builtin_rank(&operand, to);
        if builtin.is_none_or(|rank| rank.level > Level::Equal)
            && !self.operand_ty(&operand).is_some_and(|from| is_plain_cast(from, to))
        {
            let implicit =
                || self.conversion_operator(&operand, to, false).filter(|_| builtin.is_none());
            if let Some((operator, _)) =
                self.conversion_operator(&operand, to, true).or_else(implicit)
            {
                return self.convert_by(operator, operand, to);
            }
        }
        let value = match operand {
            Operand::Value(value)
                if to.is_nullable()
                    || matches!(to.kind, TyKind::Record(_))
                        && self.auto_call_result(value).is_none_or(|it| it != to) =>
            {
                value
            }
            Operand::Value(value) => self.auto_called(value),
            _ if builtin.is_some() => return self.coerce(operand, to),
            Operand::Routines { group, is_addressed }
                if is_addressed
                    || matches!(to.kind, TyKind::Procedure(_))
                        && self.bare_call_result(&group).is_none_or(|it| !it.is_nullable()) =>
            {
                self.settle(Operand::Routines { group, is_addressed: true })
            }
            _ => self.settle(operand),
        };
        let result = self.cast_value(value, to, loc);
        if result != value {
            self.exprs[result].loc = loc;
        }
        result
    }

    fn cast_value(&mut self, value: ExprId, to: Ty, loc: Loc) -> ExprId {
        use TyKind::*;
        let (db, from) = (self.db, self.ty(value));
        let is_constant = self.const_value(value).is_some();
        let same_size = layout(db, from).size == layout(db, to).size;
        let is_reference = |ty: Ty| match ty.kind {
            Procedure(def) => {
                matches!(def.proc_kind(db), ProcKind::Plain | ProcKind::Reference)
                    || def.kind(db) == crate::DefKind::Routine
            }
            _ => ty.is_nullable() || matches!(ty.kind, AnsiString(_) | UnicodeString),
        };
        let is_delphi = self.switches.mode.is_delphi();
        let any_size = |reference: Ty| {
            !reference.is_string()
                && (is_delphi
                    || !matches!(reference.kind, Class(_))
                    || layout(db, from).size.max(layout(db, to).size) == 8)
        };
        match (from.kind, to.kind) {
            (Error, _) => value,
            _ if self.converts_through_variant(from, to) => self.convert_through_variant(value, to),
            (Int(_) | Real(_), Real(kind))
                if is_delphi
                    && !is_constant
                    && !same_size
                    && kind != RealKind::Currency
                    && from.kind != Ty::CURRENCY.kind
                    && to.brand(db).is_none()
                    && !self.subject.is_specialised(db) =>
            {
                self.invalid_cast(from, to, loc)
            }
            (Class(a), Interface(b))
                if self.supertype_distance(a, b).is_none()
                    && crate::structure(db, b).is_com
                    && !from.is_java_rooted(db)
                    && !is_delphi =>
            {
                self.invalid_cast(from, to, loc)
            }
            (Enum(_), Class(_)) | (Class(_), Enum(_))
                if from.is_java_rooted(db) || to.is_java_rooted(db) =>
            {
                self.converted(value, to)
            }
            (Untyped, _) => self.reinterpreted(value, to, loc),
            _ if from.is_ordinal() && to.is_ordinal() => self.converted(value, to),
            (Int(_), Real(kind))
                if same_size && kind != RealKind::Currency && !is_constant && is_delphi =>
            {
                self.reinterpreted(value, to, loc)
            }
            (Real(_), Int(_)) if same_size => self.reinterpreted(value, to, loc),
            (Class(a), Class(b))
                if !self.are_related(a, b)
                    && (from.is_java_rooted(db) && to.is_java_rooted(db)) =>
            {
                self.invalid_cast(from, to, loc)
            }
            _ if self.value_rank(value, to).is_some() && !matches!(to.kind, OpenArray(_)) => {
                match (from.kind, to.kind) {
                    (ShortString(_), ShortString(_)) if self.is_place(value) && same_size => {
                        self.reinterpreted(value, to, loc)
                    }
                    (ShortString(_) | AnsiString(_) | UnicodeString, Array(_))
                    | (Array(_), ShortString(_))
                        if same_size && self.is_place(value) && !to.is_string() =>
                    {
                        self.reinterpreted(value, to, loc)
                    }
                    _ => self.convert(value, to),
                }
            }
            (ShortString(_), Pointer(_)) if !is_constant => self.invalid_cast(from, to, loc),
            (_, Pointer(_)) if from.is_string() => {
                // A string of the other width is converted first.
                let wanted = to
                    .pointed_char(db)
                    .filter(|it| Some(it.kind) != from.element(db).map(|it| it.kind));
                let string = wanted.map_or(from, |it| {
                    if it.kind == Ty::CHAR.kind { Ty::ANSI_STRING } else { Ty::UNICODE_STRING }
                });
                let value = self.converted(value, string);
                self.converted(value, to)
            }
            (Procedure(_), Interface(_)) if is_delphi => self.invalid_cast(from, to, loc),
            (Procedure(a), Procedure(b)) if a.proc_kind(db) == b.proc_kind(db) => {
                self.converted(value, to)
            }
            (Procedure(def), Pointer(_)) if def.proc_kind(db) == ProcKind::Method => {
                self.converted(value, to)
            }
            _ if is_reference(from) && is_reference(to) => self.converted(value, to),
            _ if from.is_ordinal()
                && is_reference(to)
                && (same_size
                    || (from.is_integer() || is_delphi) && (is_constant || any_size(to)))
                && !(is_constant && to.is_string()) =>
            {
                let address = self.converted(value, Ty::LONGINT);
                self.converted(address, to)
            }
            _ if is_reference(from)
                && to.is_ordinal()
                && (same_size || (to.is_integer() || is_delphi) && any_size(from)) =>
            {
                let address = self
                    .converted(value, if same_size && to.is_integer() { to } else { Ty::CARDINAL });
                self.converted(address, to)
            }
            (Record(_) | Array(_) | Set(_) | Procedure(_) | ShortString(_), Class(_))
            | (Class(_), Record(_) | Array(_) | Set(_) | Procedure(_) | ShortString(_))
                if from.is_java_rooted(db) || to.is_java_rooted(db) =>
            {
                self.converted(value, to)
            }
            (Record(a), Record(b)) if b.descends_from(db, a) => self.reinterpreted(value, to, loc),
            (Text | File(_), Record(_))
                if to.is_system(db, "TextRec") || to.is_system(db, "FileRec") =>
            {
                self.reinterpreted(value, to, loc)
            }
            (Record(_), Text | File(_))
                if from.is_system(db, "TextRec") || from.is_system(db, "FileRec") =>
            {
                self.reinterpreted(value, to, loc)
            }
            (OpenArray(_) | OpenString, _) => self.reinterpreted(value, to, loc),
            (Set(_), Int(_)) if let Some(folded) = self.fold_set_bits(value, to) => folded,
            _ if same_size
                && from != Ty::VOID
                && !(is_constant && from.is_ordinal() && !self.switches.mode.is_delphi()) =>
            {
                self.reinterpreted(value, to, loc)
            }
            _ if from.is_vague(db)
                || to.is_vague(db)
                || layout(db, to).size == 0
                    && to.structure().is_some_and(|it| it.is_in_template(db)) =>
            {
                self.missing(loc)
            }
            _ => self.invalid_cast(from, to, loc),
        }
    }

    fn invalid_cast(&mut self, from: Ty, to: Ty, loc: Loc) -> ExprId {
        self.error(
            codes::INVALID_CAST,
            loc,
            format!("`{}` cannot be cast to `{}`", from.display(self.db), to.display(self.db)),
        )
    }

    /// The storage of `place`, seen as `ty`.
    pub(super) fn reinterpreted(&mut self, place: ExprId, ty: Ty, loc: Loc) -> ExprId {
        match self.ty(place) {
            from if from == ty || from.is_error() => place,
            from if from.is_equivalent(self.db, ty)
                && !matches!(ty.kind, TyKind::Procedure(_) | TyKind::Pointer(_)) =>
            {
                self.retyped(place, ty)
            }
            _ => self.add(ExprKind::Reinterpret(place), ty, loc),
        }
    }
}

/// Casts that no overloaded operator can take over.
fn is_plain_cast(from: Ty, to: Ty) -> bool {
    from.is_ordinal() && to.is_ordinal() || from.kind == TyKind::Untyped
}
