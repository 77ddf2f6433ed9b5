//! From designators to places.

use pasjvm_abi::{self as abi, Repr};
use pasjvm_hir::{
    Ty, TyKind,
    body::{ExprId, ExprKind},
};
use pasjvm_syntax::Flags;

use super::{Lowering, locals::is_short_value};
use crate::{
    build::{At, Place},
    ir::Expr,
};

/// What a place is wanted for. Writing to a character makes its string unique first, and the
/// address of the first element of an empty string or array may be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Read,
    Write,
    Address,
    WriteByAddress,
}

impl Intent {
    fn writes(self) -> bool {
        matches!(self, Intent::Write | Intent::WriteByAddress)
    }

    fn takes_address(self) -> bool {
        matches!(self, Intent::Address | Intent::WriteByAddress)
    }
}

impl Lowering<'_, '_> {
    /// For an expression that is no designator, a place that holds its value.
    pub(super) fn place(&self, id: ExprId, intent: Intent) -> Place {
        let ty = self.ty(id);
        match *self.kind(id) {
            ExprKind::Local(local) => self.local_place(local),
            ExprKind::Global(variable) => self.global(variable),
            ExprKind::Field(whole, field) => match self.ty(whole).kind {
                TyKind::Class(_) => {
                    let class = abi::host_class(self.db, field);
                    self.member_place(field, Some(self.instance(whole, class)))
                }
                _ => self.field_of(self.place(whole, intent), field),
            },
            ExprKind::Index(whole, index) => self.indexed(id, whole, index, intent),
            ExprKind::Deref(pointer) => self.dereferenced(pointer, Expr::Int(0)),
            ExprKind::Reinterpret(inner) => {
                let from = self.ty(inner);
                let place = self.place(inner, intent);
                let is_java = |ty| self.is_java_class(ty);
                match self.repr(from) {
                    Repr::Record(_) | Repr::Array { .. } if is_java(ty) => {
                        Place::new(ty, At::Value(self.adapt(self.load(place), self.jvm_type(ty))))
                    }
                    _ if is_java(from) && self.repr(ty).is_aggregate() => {
                        Place::new(ty, At::Value(self.adapt(self.load(place), self.jvm_type(ty))))
                    }
                    _ => self.retype(place, ty),
                }
            }
            ExprKind::Call(..)
                if matches!(ty.kind, TyKind::Record(_))
                    && let Some(result) = self.inlined_call(id) =>
            {
                result
            }
            _ => Place::new(ty, At::Value(self.value(id))),
        }
    }

    fn indexed(&self, id: ExprId, whole: ExprId, index: ExprId, intent: Intent) -> Place {
        let (db, ty, whole_ty) = (self.db, self.ty(id), self.ty(whole));
        let is_checked = self.expr(id).flags.contains(Flags::RANGE_CHECKS);
        let is_within_longint =
            !matches!(whole_ty.kind, TyKind::Array(array) if array.high(db) > i32::MAX.into());
        let index = match *self.kind(index) {
            // Cutting it to a `LongInt` could bring it into range.
            ExprKind::Convert(wide)
                if is_checked
                    && is_within_longint
                    && !whole_ty.is_pointer()
                    && self.ty(wide).is_integer() =>
            {
                let (from, to) = (self.ty(wide), self.ty(index));
                self.convert_ordinal(
                    self.range_checked(self.index_value(whole, wide), from, to),
                    from,
                    to,
                )
            }
            _ => self.index_value(whole, index),
        };
        let checked = |index, low: Expr, high: &dyn Fn() -> Expr| match is_checked {
            true => self.rt("fpcCheckRange", [index, low, high()]),
            false => index,
        };
        let hold = |expr| if is_checked { self.spill(expr) } else { expr };
        let (zero, one) = (Expr::Int(0), Expr::Int(1));
        let span =
            |array| Place::new(whole_ty, At::Span { array, start: Expr::Int(0), count: None });
        match whole_ty.kind {
            TyKind::Pointer(_) => self.dereferenced(whole, index),
            TyKind::Array(array) => {
                let low = Expr::Int(array.low(db) as i32);
                let index = checked(index, low.clone(), &|| Expr::count(array.high(db)));
                self.element_of(self.place(whole, intent), ty, index.minus(low))
            }
            TyKind::OpenArray(_) => {
                let (elements, count) = self.open_place(whole, intent);
                let index = checked(index, zero, &|| count.clone().minus(one.clone()));
                self.element_of(elements, ty, index)
            }
            TyKind::JavaArray(_) => self.element_of(span(self.value(whole)), ty, index),
            TyKind::DynArray(_) => {
                let items = hold(self.value(whole));
                let index = checked(index, zero, &|| {
                    self.rt("fpcLength", [items.clone()]).minus(one.clone())
                });
                let data = self.dyn_data(ty, items, is_checked || intent.takes_address());
                self.element_of(span(data), ty, index)
            }
            TyKind::AnsiString(_) => {
                let string = hold(if intent.writes() {
                    self.unique_string(whole)
                } else {
                    self.value(whole)
                });
                let index = checked(index, one.clone(), &|| self.rt("fpcLength", [string.clone()]));
                let data = match is_checked || intent.takes_address() {
                    true => self.rt("fpcAnsiBytes", [string]),
                    false => string.field(self.rt_field("AnsistringClass", "Data")),
                };
                self.element_of(span(data), ty, index.minus(one))
            }
            TyKind::UnicodeString => {
                let mut string = self.place(whole, intent);
                if is_checked {
                    string = self.pin(string);
                }
                let length = || self.unicode_length(string.clone());
                let index = checked(index, one.clone(), &length).minus(one);
                Place::new(ty, At::WideChar { string: Box::new(string), index })
            }
            TyKind::ShortString(_)
                if intent == Intent::Read
                    && let ExprKind::Local(local) = *self.kind(whole)
                    && is_short_value(&self.body.locals[local]) =>
            {
                let character = self.rt("fpcShortChar", [self.value(whole), index]);
                Place::new(ty, At::Value(self.widen(ty, character)))
            }
            TyKind::ShortString(_) | TyKind::OpenString => {
                self.element_of(self.place(whole, intent), ty, index)
            }
            _ => Place::new(
                ty,
                At::Value(self.unsupported(format!("indexing {}", self.describe(whole_ty)))),
            ),
        }
    }

    /// The Java array of a dynamic array. An empty one has none.
    pub(super) fn dyn_data(&self, element: Ty, items: Expr, may_be_empty: bool) -> Expr {
        let data = match may_be_empty {
            true => self.rt("fpcDynData", [items]),
            false => items.field(self.rt_field("FpcDynArray", "Data")),
        };
        self.adapt(data, abi::array_type(self.db, element))
    }

    fn unique_string(&self, id: ExprId) -> Expr {
        let variable = self.pin(self.place(id, Intent::Write));
        let string = self.snapshot(self.load(variable.clone()));
        let (Expr::Local(held), false) = (&string, matches!(variable.at, At::Value(_))) else {
            return string;
        };
        let is_shared = string.clone().field(self.rt_field("FpcShared", "Shared"));
        self.push_if(string.clone().differs(self.null()).and_then(is_shared), || {
            self.push(crate::ir::Stmt::SetLocal(*held, self.rt("fpcAnsiUnique", [string.clone()])));
            self.store(variable, string.clone());
        });
        string
    }
}
