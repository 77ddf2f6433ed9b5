//! What System's `Variant` does beyond its overloaded operators.

use super::{
    Checker,
    brackets::Brackets,
    expressions::{Indexed, Operand},
    names::Receiver,
};
use crate::{
    Loc, Ty, TyKind,
    body::{BinaryOp, ExprId, ExprKind, Intrinsic, Stmt, StmtKind},
    member,
};

/// FPC's `varVariant`: the elements of an array may be of any type.
const ANY_ELEMENT: i128 = 12;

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
        let bounds = self.add(
            ExprKind::ArrayOf(vec![low, high]),
            TyKind::OpenArray(crate::Inner::new(self.db, Ty::LONGINT)).into(),
            loc,
        );
        let element_type = self.integer(ANY_ELEMENT, loc);
        let variant = self.runtime_call("fpcMakeVariantArray", &[bounds, element_type], loc);
        let (variant, counter) =
            (self.copied(variant, &mut stmts), self.temporary(Ty::LONGINT, loc));
        let element = self.add_unchecked(
            ExprKind::Index(array, counter),
            self.ty(array).element(self.db).unwrap_or(Ty::ERROR),
            loc,
        );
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
        self.block(stmts, Some(variant), loc)
    }

    fn variant_to_array(&mut self, variant: ExprId, to: Ty, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let variant = self.copied(variant, &mut stmts);
        let bounds = self.runtime_call("fpcVariantBounds", &[variant], loc);
        let (bounds, zero, one) =
            (self.copied(bounds, &mut stmts), self.longint(0, loc), self.longint(1, loc));
        let [low, high] =
            [zero, one].map(|it| self.add(ExprKind::Index(bounds, it), Ty::LONGINT, loc));
        let last = self.plain_binary(BinaryOp::Subtract, high, low);
        let (empty, length) = (self.nil(to, loc), self.plain_binary(BinaryOp::Add, last, one));
        let (array, counter) = (self.copied(empty, &mut stmts), self.temporary(Ty::LONGINT, loc));
        let resize = self.intrinsic(Intrinsic::SetLength, vec![array, length], Ty::VOID, loc);
        stmts.push(self.evaluation(resize));
        let Some(items) = self.default_property(self.ty(variant)) else { return array };
        let position = self.plain_binary(BinaryOp::Add, counter, low);
        let item = self.read_property(
            items,
            Receiver::Value(variant),
            vec![Operand::Value(position)],
            loc,
        );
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
}
