//! Conversions and library functions of constants.

use super::Checker;
use crate::{BoolKind, Def, IntKind, Loc, RealKind, Ty, TyKind, Value, body::ExprId};

pub(super) const CURRENCY_SCALE: i128 = 10_000;

impl Checker<'_> {
    /// The number that a constant integer or real stands for.
    pub(super) fn const_real(&self, expr: ExprId) -> Option<f64> {
        match (self.const_value(expr)?, self.ty(expr).kind) {
            (Value::Real(real), _) => Some(real.get()),
            (&Value::Int(count), TyKind::Real(_)) => Some(count as f64 / CURRENCY_SCALE as f64),
            (&Value::Int(value), TyKind::Int(_)) => Some(value as f64),
            _ => None,
        }
    }

    /// A constant of a real type, rounded to its precision.
    pub(super) fn real(&mut self, value: f64, ty: Ty, loc: Loc) -> ExprId {
        let value = match ty.kind {
            TyKind::Real(RealKind::Single) => Value::real(f64::from(value as f32)),
            TyKind::Real(RealKind::Currency) => {
                Value::Int(((value * CURRENCY_SCALE as f64).round_ties_even() as i64).into())
            }
            _ => Value::real(value),
        };
        self.constant(value, ty, loc)
    }

    pub(super) fn fold_conversion(&mut self, expr: ExprId, to: Ty) -> Option<ExprId> {
        let (db, from, loc) = (self.db, self.ty(expr), self.loc(expr));
        let value = match (self.const_value(expr)?, to.kind) {
            (value, _) if from.kind == to.kind && !to.is_string() => value.clone(),
            (Value::Nil, _) if to.is_nullable() => Value::Nil,
            (Value::Nil, TyKind::Int(_)) => Value::Int(0),
            (&Value::Int(whole), TyKind::Real(RealKind::Currency)) if from.is_integer() => {
                Value::Int(IntKind::I64.wrap(whole * CURRENCY_SCALE))
            }
            (_, TyKind::Real(RealKind::Currency))
                if let Some(&exact) = self.exact_currency.get(&expr) =>
            {
                Value::Int(IntKind::I64.wrap(exact))
            }
            (_, TyKind::Real(_)) => return Some(self.real(self.const_real(expr)?, to, loc)),
            (&Value::Int(truth), TyKind::Bool(kind)) if from.is_boolean() => Value::Int(
                i128::from(truth != 0) * if matches!(kind, BoolKind::C(_)) { -1 } else { 1 },
            ),
            (&Value::Int(code), TyKind::Char(_)) if from.is_char() && code > 127 => {
                let unit = self
                    .wide_text(expr)
                    .filter(|_| to.kind == Ty::WIDE_CHAR.kind)?
                    .first()
                    .copied()?;
                Value::Int(unit.into())
            }
            (&Value::Int(ordinal), _) if to.is_ordinal() && !from.is_real() => {
                Value::Int(to.storage(db)?.wrap(ordinal))
            }
            (Value::Int(0), _) if to.is_nullable() && from.is_integer() => Value::Nil,
            (&Value::Int(address), TyKind::Pointer(_)) if !from.is_char() => {
                Value::Int(IntKind::U32.wrap(address))
            }
            (&Value::Set(bits), TyKind::Set(_)) => Value::Set(self.clipped(bits, to)),
            _ => return self.fold_text_conversion(expr, to),
        };
        Some(self.constant(value, to, loc))
    }

    /// A cast of a constant set to an integer of its size.
    pub(super) fn fold_set_bits(&mut self, expr: ExprId, to: Ty) -> Option<ExprId> {
        let db = self.db;
        let value = match (self.const_value(expr)?, self.ty(expr).kind, to.kind) {
            (Value::Set(bits), TyKind::Set(set), TyKind::Int(kind))
                if crate::set_bytes(db, set) == (0..kind.bytes() as u8) =>
            {
                Value::Int(kind.wrap(bits.0[0].into()))
            }
            _ => return None,
        };
        Some(self.constant(value, to, self.loc(expr)))
    }

    /// System's functions that FPC allows in constant expressions.
    pub(super) fn fold_call(
        &mut self,
        routine: Def,
        args: &[ExprId],
        result: Ty,
        loc: Loc,
    ) -> Option<ExprId> {
        let db = self.db;
        let first =
            *args.first().filter(|_| args.iter().all(|&arg| self.const_value(arg).is_some()))?;
        if routine.file(db) != pasjvm_db::system_unit(db) || routine.owner(db).is_some() {
            return None;
        }
        let name = routine.name(db).folded(db);
        if result.is_real() {
            let function = match name {
                "sin" => f64::sin,
                "cos" => f64::cos,
                "arctan" => f64::atan,
                "exp" => f64::exp,
                "ln" => f64::ln,
                "int" => f64::trunc,
                "frac" => f64::fract,
                _ => return None,
            };
            let value = Some(function(self.const_real(first)?)).filter(|it| !it.is_nan())?;
            return Some(self.real(value, result, loc));
        }
        let (signed, bits) = (self.const_ordinal(first)?, 8 * self.ty(first).storage(db)?.bytes());
        let (mask, half) = ((1i128 << bits) - 1, bits / 2);
        let (value, count) = (
            signed & mask,
            args.get(1).and_then(|&it| self.const_ordinal(it)).unwrap_or(1) as u32 % bits,
        );
        let value = match name {
            "lo" => value & (mask >> half),
            "hi" => value >> half,
            "swap" => value >> half | value << half,
            "popcnt" => value.count_ones().into(),
            "upcase" if value < 128 => (value as u8).to_ascii_uppercase().into(),
            "sarshortint" | "sarsmallint" | "sarlongint" | "sarint64" => signed >> count,
            "rolbyte" | "rolword" | "roldword" | "rolqword" => {
                value << count | value >> (bits - count)
            }
            "rorbyte" | "rorword" | "rordword" | "rorqword" => {
                value >> count | value.wrapping_shl(bits - count)
            }
            _ => return None,
        };
        Some(self.constant(Value::Int(result.storage(db)?.wrap(value)), result, loc))
    }
}
