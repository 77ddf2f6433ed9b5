//! The built-in routines that depend on how values are held.

use pasjvm_hir::{
    IntKind, RealKind, Ty, TyKind,
    body::{BinaryOp, ExprId, Intrinsic},
};
use pasjvm_syntax::Flags;

use super::{Lowering, arithmetic::plain_op, conversions::CURRENCY_SCALE, designators::Intent};
use crate::{
    build::{NOTHING, widened},
    ir::{self, Expr},
};

impl Lowering<'_, '_> {
    pub(super) fn intrinsic(&self, id: ExprId, intrinsic: Intrinsic, args: &[ExprId]) -> Expr {
        let is_currency = |arg| self.ty(arg).kind == TyKind::Real(RealKind::Currency);
        match (intrinsic, args) {
            (Intrinsic::Length, &[x]) => self.length(x),
            (Intrinsic::Capacity, &[s]) => {
                self.element_count(&self.place(s, Intent::Read)).minus(Expr::Int(1))
            }
            (Intrinsic::Copy, &[x, start, count]) => match helper_for(self.ty(x), "Copy") {
                Some(helper) => self.rt(&helper, self.as_arguments([x, start, count])),
                None => {
                    let [start, count] = self.as_arguments([start, count]);
                    self.copy_of_array(x, start, count)
                }
            },
            (Intrinsic::New, []) => self.allocate(self.ty(id)),
            (Intrinsic::Abs, &[x]) => {
                let ty = widened(self.jvm_type(self.ty(x)));
                self.jdk(("java/lang/Math", "abs"), ty, [(ty, self.value(x))])
            }
            (Intrinsic::Sqrt, &[x]) => self.adapt(
                self.rt_method("JLMath", "sqrt", [self.value(x)]),
                self.jvm_type(self.ty(id)),
            ),
            (Intrinsic::Trunc, &[x]) if is_currency(x) => {
                self.value(x).binary(ir::BinaryOp::Div, Expr::Long(CURRENCY_SCALE))
            }
            (Intrinsic::Round, &[x]) if is_currency(x) => {
                self.rt("fpcRoundCurrency", [self.value(x)])
            }
            (Intrinsic::Trunc, &[x]) => self.value(x).convert(ir::Type::LONG),
            (Intrinsic::Round, &[x]) => self.rounded(self.value(x)),
            (Intrinsic::ClassOf, &[x]) => self.class_of(x),
            (Intrinsic::ObjectSize, &[x]) => self.rt_method(
                "FpcContainer",
                "fpcSize",
                [self.object(self.place(x, Intent::Read))],
            ),
            (Intrinsic::EnumName, &[x]) => self.enum_name(self.ty(x), self.value(x)),
            (Intrinsic::TypeInfo, &[zero]) => self.type_info(self.ty(zero)),
            _ => {
                self.change(id, intrinsic, args);
                NOTHING
            }
        }
    }

    /// The intrinsics that are procedures.
    fn change(&self, id: ExprId, intrinsic: Intrinsic, args: &[ExprId]) {
        match (intrinsic, args) {
            (Intrinsic::SetLength, [x, lengths @ ..]) => {
                let last_first = lengths.iter().rev().map(|&it| self.snapshot(self.value(it)));
                let mut lengths: Vec<_> = last_first.collect();
                lengths.reverse();
                self.resize_array(self.place(*x, Intent::Write), &lengths);
            }
            (Intrinsic::Insert, &[source, x, position]) => {
                let [source, position] =
                    self.as_arguments([source, position]).map(|it| self.spill(it));
                self.edit(x, "Insert", |old| [source, old, position]);
            }
            (Intrinsic::Delete, &[x, position, count]) => {
                let [position, count] =
                    self.as_arguments([position, count]).map(|it| self.spill(it));
                self.edit(x, "Delete", |old| [old, position, count]);
            }
            (Intrinsic::Increment, &[x, step]) => self.step(id, BinaryOp::Add, x, step),
            (Intrinsic::Decrement, &[x, step]) => self.step(id, BinaryOp::Subtract, x, step),
            (Intrinsic::Include, &[set, member]) => self.change_member(BinaryOp::Add, set, member),
            (Intrinsic::Exclude, &[set, member]) => {
                self.change_member(BinaryOp::Subtract, set, member)
            }
            (Intrinsic::Dispose, &[pointer]) => self.dispose(pointer),
            (Intrinsic::Initialize, &[x]) => {
                let variable = self.pin(self.place(x, Intent::Write));
                self.clear_managed(variable.clone());
                self.initialize(variable);
            }
            (Intrinsic::Finalize, &[x]) => self.finalize(self.place(x, Intent::Write)),
            _ => drop(self.unsupported(format!("this form of `{intrinsic:?}`"))),
        }
    }

    /// Replaces a string or a dynamic array by what one of System's helpers makes of it.
    fn edit(&self, x: ExprId, action: &str, args: impl FnOnce(Expr) -> [Expr; 3]) {
        let ty = self.ty(x);
        let variable = self.pin(self.place(x, Intent::Write));
        let [first, second, third] = args(self.load(variable.clone()));
        let edited = match helper_for(ty, action) {
            Some(helper) => self.rt(&helper, [first, second, third]),
            None => {
                let model = self.model(ty.element(self.db).unwrap_or(Ty::ERROR));
                self.rt(&format!("fpcDyn{action}"), [first, second, third, model])
            }
        };
        self.assign(variable, edited);
    }

    /// `Inc` or `Dec`.
    fn step(&self, id: ExprId, op: BinaryOp, x: ExprId, step: ExprId) {
        let (db, ty, step_ty) = (self.db, self.ty(x), self.ty(step));
        let step = self.value_before_place(step);
        let variable = self.pin(self.place(x, Intent::Write));
        let Some(kind) = ty.storage(db) else {
            let count = if op == BinaryOp::Add { step } else { Expr::Negate(Box::new(step)) };
            return self.step_pointer(variable, count);
        };
        let old = self.load(variable.clone());
        let is_range_checked = self.expr(id).flags.contains(Flags::RANGE_CHECKS);
        let wide = match kind {
            // The sum has 64 bits natively, so only a range check can fail.
            IntKind::U32 if is_range_checked => IntKind::I64,
            _ if kind.bytes() < 4 => IntKind::I32,
            _ => kind,
        };
        let long_sum = |old, step| {
            let step = self.resize(step, step_ty.storage(db).unwrap_or(kind), IntKind::I64);
            self.resize(old, kind, IntKind::I64).binary(plain_op(op), step)
        };
        let sum = match wide {
            IntKind::I64 if kind == IntKind::U32 => long_sum(old, step),
            IntKind::I64 | IntKind::U64 if self.checks_overflow(id) => {
                self.checked(op, kind, old, step)
            }
            IntKind::I32 if self.checks_overflow(id) => self.within(wide, long_sum(old, step)),
            _ => old.binary(plain_op(op), step),
        };
        let sum = if is_range_checked { self.range_checked(sum, Ty::int(wide), ty) } else { sum };
        self.store(variable, self.convert_ordinal(sum, Ty::int(wide), ty));
    }
}

/// System's routine for an action on a kind of string.
fn helper_for(ty: Ty, action: &str) -> Option<String> {
    let kind = match ty.kind {
        TyKind::AnsiString(_) => "Ansi",
        TyKind::UnicodeString => "Unicode",
        TyKind::ShortString(_) | TyKind::OpenString => "Short",
        _ => return None,
    };
    Some(format!("fpc{kind}{action}"))
}
