//! What System's `Variant` does beyond its overloaded operators.

use super::{
    Checker,
    brackets::Brackets,
    expressions::{Indexed, Operand},
    names::{Meaning, Receiver},
    statements::Assignee,
};
use crate::{
    Loc, Ty, TyKind,
    body::{BinaryOp, Callee, ExprId, ExprKind, Intrinsic, Stmt, StmtKind},
    member, system_def,
    tree::Ident,
};

/// `variant.Name`, which the value's type looks up when the program runs.
#[derive(Clone, Copy)]
pub(super) struct LateBound {
    variant: ExprId,
    name: ExprId,
}

impl Checker<'_> {
    pub(super) fn is_variant(&self, ty: Ty) -> bool {
        matches!(ty.kind, TyKind::Record(_)) && ty.is_system(self.db, "Variant")
    }

    /// Whether the conversion is one that no operator could be declared for, as it takes a whole
    /// kind of types.
    pub(super) fn converts_through_variant(&self, from: Ty, to: Ty) -> bool {
        let is_kind = |ty: Ty| {
            matches!(
                ty.kind,
                TyKind::Enum(_) | TyKind::Interface(_) | TyKind::DynArray(_) | TyKind::Array(_)
            )
        };
        is_kind(from) && self.is_variant(to)
            || self.is_variant(from) && is_kind(to) && !matches!(to.kind, TyKind::Array(_))
    }

    pub(super) fn convert_through_variant(&mut self, value: ExprId, to: Ty) -> ExprId {
        let (from, loc) = (self.ty(value), self.loc(value));
        let step = match if self.is_variant(to) { from.kind } else { to.kind } {
            TyKind::Enum(_) => Ty::LONGINT,
            TyKind::Interface(_) => self.system_type("IUnknown"),
            _ if self.is_variant(to) => return self.array_to_variant(value, loc),
            _ => return self.variant_to_array(value, to, loc),
        };
        if self.is_variant(to) {
            let value = self.converted(value, step);
            return self.convert(value, to);
        }
        let value = self.convert(value, step);
        match to.kind {
            TyKind::Interface(wanted) => {
                self.add(ExprKind::As(value, crate::body::TypeTest::Interface(wanted)), to, loc)
            }
            _ => self.converted(value, to),
        }
    }

    fn array_to_variant(&mut self, array: ExprId, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let array = self.copied(array, &mut stmts);
        let (low, high) = match self.ty(array).kind {
            TyKind::Array(it) => (
                self.longint(it.low(self.db).into(), loc),
                self.longint(it.high(self.db).into(), loc),
            ),
            _ => (self.longint(0, loc), self.last_index(array)),
        };
        let element_ty = self.ty(array).element(self.db).unwrap_or(Ty::ERROR);
        let sample = self.add(ExprKind::Zero, element_ty, loc);
        let variant = self.runtime_call("fpcVariantArrayFor", &[sample, low, high], loc);
        let (variant, counter) =
            (self.copied(variant, &mut stmts), self.temporary(Ty::LONGINT, loc));
        let element = self.add_unchecked(ExprKind::Index(array, counter), element_ty, loc);
        let Some(items) = self.default_property(self.ty(variant)) else { return variant };
        let body = vec![self.write_property(
            items,
            Receiver::Value(variant),
            vec![Operand::Value(counter)],
            Operand::Value(element),
            loc,
        )];
        stmts.push(Stmt {
            loc,
            kind: StmtKind::For { variable: counter, from: low, to: high, down: false, body },
        });
        let variant = match element_ty.kind {
            TyKind::Array(_) if element_ty.arrayed_char(self.db).is_some() => variant,
            TyKind::Array(_) | TyKind::DynArray(_) => {
                self.runtime_call("fpcJoinRows", &[variant], loc)
            }
            _ => variant,
        };
        self.block(stmts, Some(variant), loc)
    }

    fn variant_to_array(&mut self, variant: ExprId, to: Ty, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let variant = self.copied(variant, &mut stmts);
        let length = self.runtime_call("fpcRowCount", &[variant], loc);
        let (length, zero, one) =
            (self.copied(length, &mut stmts), self.longint(0, loc), self.longint(1, loc));
        let (empty, last) = (self.nil(to, loc), self.plain_binary(BinaryOp::Subtract, length, one));
        let (array, counter) = (self.copied(empty, &mut stmts), self.temporary(Ty::LONGINT, loc));
        let resize = self.intrinsic(Intrinsic::SetLength, vec![array, length], Ty::VOID, loc);
        stmts.push(self.evaluation(resize));
        let item = self.runtime_call("fpcVariantRow", &[variant, counter], loc);
        let element = self.add_unchecked(
            ExprKind::Index(array, counter),
            to.element(self.db).unwrap_or(Ty::ERROR),
            loc,
        );
        let item = self.convert(item, self.ty(element));
        stmts.push(Stmt {
            loc,
            kind: StmtKind::For {
                variable: counter,
                from: zero,
                to: last,
                down: false,
                body: vec![self.assignment(element, item)],
            },
        });
        self.block(stmts, Some(array), loc)
    }

    /// `variant[i, j]` is one element of an array with two dimensions.
    pub(super) fn variant_element(
        &self,
        variant: ExprId,
        indices: Vec<Operand>,
    ) -> Option<Indexed> {
        let items = member(self.db, self.ty(variant).structure()?, "fpcItemAt")?;
        Some(Indexed::Property(
            items,
            Receiver::Value(variant),
            vec![Operand::Brackets(Brackets::list(indices, self.loc(variant)))],
        ))
    }

    pub(super) fn late_bound(&mut self, variant: ExprId, name: &Ident) -> Meaning {
        Meaning::LateBound(LateBound { variant, name: self.ansi_string(&name.text, name.loc) })
    }

    pub(super) fn call_late_bound(
        &mut self,
        LateBound { variant, name }: LateBound,
        args: Vec<Operand>,
        loc: Loc,
    ) -> ExprId {
        let list = TyKind::OpenArray(crate::Inner::new(self.db, self.ty(variant))).into();
        let args = self.array_of(Brackets::list(args, loc), list);
        self.runtime_call("fpcCallMember", &[variant, name, args], loc)
    }

    pub(super) fn late_bound_assignee(
        &mut self,
        LateBound { variant, name }: LateBound,
    ) -> Assignee {
        match self.ty(variant).structure().and_then(|it| member(self.db, it, "fpcMember")) {
            Some(setter) => {
                Assignee::Property(setter, Receiver::Value(variant), vec![Operand::Value(name)])
            }
            None => Assignee::Place(self.missing(self.loc(name))),
        }
    }

    /// As a statement, a late-bound call is that of a procedure.
    pub(super) fn drop_late_bound_result(&mut self, call: ExprId) {
        let db = self.db;
        if self.is_variant(self.ty(call))
            && let expr = &mut self.exprs[call]
            && let ExprKind::Call(Callee::Routine(target), _) = &mut expr.kind
            && Some(target.routine) == system_def(db, "fpcCallMember")
            && let Some(procedure) = system_def(db, "fpcRunMember")
        {
            (target.routine, expr.ty) = (procedure, Ty::VOID);
        }
    }
}
