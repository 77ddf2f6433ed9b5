//! Which expressions are variables, and which of those may be changed.

use pasjvm_syntax::Flags;

use super::Checker;
use crate::{
    Packing, ParamMode, TyKind,
    body::{ExprId, ExprKind, LocalKind},
    codes, layout,
    tree::{DeclKind, VarKind},
};

impl Checker<'_> {
    /// The value that a field, an element or a view is a part of, if no reference lies between.
    pub(super) fn container_of(&self, place: ExprId) -> Option<ExprId> {
        match *self.kind(place) {
            ExprKind::Field(base, _) if matches!(self.ty(base).kind, TyKind::Record(_)) => {
                Some(base)
            }
            ExprKind::Index(base, _) if !self.ty(base).is_nullable() => Some(base),
            ExprKind::Reinterpret(base) => Some(base),
            ExprKind::Local(local) => self.aliased.get(&local).copied(),
            _ => None,
        }
    }

    fn root_of(&self, place: ExprId) -> ExprId {
        std::iter::successors(Some(place), |&it| self.container_of(it)).last().unwrap_or(place)
    }

    pub(super) fn is_place(&self, expr: ExprId) -> bool {
        use ExprKind::*;
        matches!(
            self.kind(self.root_of(expr)),
            Local(_) | Global(_) | Field(..) | Index(..) | Deref(_) | Error
        )
    }

    /// Whether it is a place, or a cast of one that can be taken as a view.
    pub(super) fn could_be_place(&self, expr: ExprId) -> bool {
        match *self.kind(expr) {
            ExprKind::Convert(inner)
                if !self.read_only.contains(&inner) || !self.switches.mode.is_delphi() =>
            {
                let (from, to) = (self.ty(inner), self.ty(expr));
                let changes_bits = from.is_string() && to.pointed_char(self.db).is_some()
                    || from.is_real() != to.is_real()
                    || from.is_string()
                        && to.is_string()
                        && from.element(self.db) != to.element(self.db);
                let (from_size, to_size) = (layout(self.db, from).size, layout(self.db, to).size);
                let takes_code = matches!(from.kind, TyKind::Procedure(_)) && to.is_pointer();
                (from_size == to_size
                    || takes_code
                    || from_size > to_size
                        && to.is_ordinal()
                        && self.switches.mode == pasjvm_syntax::Mode::Tp)
                    && !changes_bits
                    && self.could_be_place(inner)
            }
            _ => self.is_place(expr),
        }
    }

    pub(super) fn as_place(&mut self, expr: ExprId) -> ExprId {
        match *self.kind(expr) {
            ExprKind::Convert(inner) if self.could_be_place(expr) => {
                let inner = self.as_place(inner);
                self.reinterpreted(inner, self.ty(expr), self.loc(expr))
            }
            _ => expr,
        }
    }

    /// Whether it names the same storage each time it is evaluated, with no effects.
    pub(super) fn is_fixed_place(&self, place: ExprId) -> bool {
        match *self.kind(place) {
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Error => true,
            ExprKind::Field(base, _) => match *self.kind(base) {
                ExprKind::Local(local) if self.locals[local].kind == LocalKind::SelfParam => true,
                _ => matches!(self.ty(base).kind, TyKind::Record(_)) && self.is_fixed_place(base),
            },
            _ => false,
        }
    }

    /// Why an expression cannot be changed, if it cannot.
    fn obstacle(&self, place: ExprId) -> Option<String> {
        let db = self.db;
        // FPC's own dialects let a part of a property be changed through the field behind it.
        let mut wholes = std::iter::successors(Some(place), |&it| {
            self.container_of(it).filter(|_| {
                self.switches.mode.is_delphi() && matches!(self.kind(it), ExprKind::Field(..))
            })
        });
        if wholes.any(|it| self.read_only.contains(&it)) {
            return Some("a property or a constant is not a variable".into());
        }
        let root = self.root_of(place);
        match *self.kind(root) {
            ExprKind::Local(local) => match self.locals[local].kind {
                LocalKind::Param(ParamMode::Const | ParamMode::ConstRef) => {
                    Some(format!("`{}` is a `const` parameter", self.locals[local].name))
                }
                _ => None,
            },
            ExprKind::Global(def) => {
                let decl = def.decl(db);
                let is_constant = matches!(&decl.kind, DeclKind::Var(it) if it.kind == VarKind::TypedConst)
                    && !decl.switches.has(Flags::WRITABLE_CONSTS);
                is_constant
                    .then(|| format!("`{}` is a constant, as `{{$J-}}` is in force", decl.name))
                    .or_else(|| self.final_obstacle(def))
            }
            ExprKind::Field(_, field) => self.final_obstacle(field).filter(|_| root == place),
            ExprKind::Index(..) | ExprKind::Deref(_) | ExprKind::Error => None,
            // `with` gives a function's result a variable, if only for a moment.
            _ if std::iter::successors(Some(place), |&it| self.container_of(it))
                .any(|it| matches!(self.kind(it), ExprKind::Local(_))) =>
            {
                None
            }
            ExprKind::Call(..) | ExprKind::Block(..)
                if root != place
                    && !self.read_only.contains(&root)
                    && matches!(self.ty(root).kind, TyKind::Record(_) | TyKind::Array(_)) =>
            {
                None
            }
            _ => Some("this is a value, not a variable".into()),
        }
    }

    /// A `final` field is set by the constructors of its own class alone.
    fn final_obstacle(&self, field: crate::Def) -> Option<String> {
        let db = self.db;
        let variable = crate::variable(db, field);
        let is_initializing = self.subject.owner(db) == field.owner(db)
            && self.subject.routine_decl(db).is_some_and(|it| {
                it.kind == crate::RoutineKind::Constructor
                    && it.directives.contains(crate::Directives::CLASS)
                        == (variable.storage != crate::Storage::Field)
            });
        (variable.is_final && !is_initializing)
            .then(|| format!("`{}` is final", field.spelling(db)))
    }

    pub(super) fn is_writable(&self, place: ExprId) -> bool {
        self.is_place(place) && self.obstacle(place).is_none()
    }

    /// The place that an expression names, or an error if it may not be changed.
    pub(super) fn writable(&mut self, expr: ExprId) -> ExprId {
        let place = self.as_place(expr);
        let loc = self.loc(place);
        if let Some(obstacle) = self.obstacle(place) {
            return self.error(
                codes::NOT_ASSIGNABLE,
                loc,
                format!("cannot be changed: {obstacle}"),
            );
        }
        if self.frame.loop_variables.iter().any(|&it| self.kind(it) == self.kind(place)) {
            return self.error(
                codes::NOT_ASSIGNABLE,
                loc,
                "the variable of a `for` loop cannot be changed inside it",
            );
        }
        place
    }

    /// A place for a `var` parameter.
    pub(super) fn referable(&mut self, expr: ExprId) -> ExprId {
        let place = self.writable(expr);
        self.whole_bytes(place)
    }

    pub(super) fn addressable(&mut self, expr: ExprId) -> ExprId {
        let place = self.as_place(expr);
        let is_literal = matches!(
            self.kind(self.root_of(place)),
            ExprKind::Const(crate::Value::Bytes(_) | crate::Value::Wide(_))
        ) && self.root_of(place) != place;
        if self.is_place(place) || is_literal || self.root_of(place) != place {
            return self.whole_bytes(place);
        }
        self.error(
            codes::NOT_ASSIGNABLE,
            self.loc(place),
            "only a variable or a routine has an address",
        )
    }

    fn whole_bytes(&mut self, place: ExprId) -> ExprId {
        let db = self.db;
        let is_partial = match *self.kind(place) {
            ExprKind::Index(array, _) => {
                matches!(self.ty(array).kind, TyKind::Array(it) if it.packing(db) == Packing::Bits && crate::packed_bits(db, it.element(db)) != 8 * u64::from(layout(db, it.element(db)).size))
            }
            ExprKind::Field(_, field) => field
                .owner(db)
                .filter(|it| it.struct_decl(db).is_some_and(|it| it.packing == Packing::Bits))
                .is_some_and(|owner| {
                    crate::struct_layout(db, owner).fields.iter().any(|it| {
                        it.field == field
                            && (it.bit_offset % 8 != 0
                                || it.bit_size != 8 * u64::from(layout(db, it.ty).size))
                    })
                }),
            _ => false,
        };
        if is_partial {
            self.error(
                codes::NOT_ASSIGNABLE,
                self.loc(place),
                "a part of a bit-packed value has no address",
            )
        } else {
            place
        }
    }
}
