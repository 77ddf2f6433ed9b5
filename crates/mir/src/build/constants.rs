//! The values of constants.

use pasjvm_abi::{self as abi, Repr};
use pasjvm_hir::{Bits, CharKind, RealKind, Ty, TyKind, Value, code_page};

use super::Builder;
use crate::ir::{Expr, Type};

impl Builder<'_> {
    pub(crate) fn constant_value(&self, ty: Ty, value: &Value) -> Expr {
        match (value, ty.kind) {
            (Value::Nil, _) => self.new_value(ty),
            (Value::Int(value), TyKind::Real(RealKind::Single | RealKind::Double)) => {
                self.constant_value(ty, &Value::real(*value as f64))
            }
            (Value::Int(value), _) => match self.repr(ty) {
                Repr::Primitive(Type::BOOLEAN) => Expr::Int((*value != 0).into()),
                Repr::Primitive(stored) => Expr::integer(*value, stored == Type::LONG),
                _ if *value == 0 => self.new_value(ty),
                _ => self.reinterpret(Expr::Int(*value as i32), Ty::LONGINT, ty),
            },
            (Value::Real(value), TyKind::Real(RealKind::Single)) => {
                Expr::Float((value.get() as f32).to_bits())
            }
            (Value::Real(value), _) => Expr::double(value.get()),
            (Value::Set(members), _) => self.constant_set(ty, *members),
            (Value::Bytes(bytes), TyKind::AnsiString(page)) => self.ansi_literal(bytes, page),
            (Value::Bytes(bytes), TyKind::ShortString(_) | TyKind::OpenString) => {
                let text = &bytes[..bytes.len().min(255)];
                let stored = [&[text.len() as u8], text].concat();
                self.literal(&stored, Type::BYTE.array(), || {
                    self.byte_array(&stored, stored.len() as u64)
                })
            }
            (Value::Bytes(bytes), TyKind::Array(array)) => {
                self.byte_array(bytes, array.length(self.db))
            }
            (Value::Bytes(bytes), _) => {
                self.held_as(ty, self.rt("fpcCharsOf", [self.ansi_literal(bytes, 0)]))
            }
            (Value::Wide(text), TyKind::Pointer(_)) => {
                self.held_as(ty, self.rt("fpcWideCharsOf", [Expr::String(text[..].into())]))
            }
            (Value::Wide(text), TyKind::Array(array))
                if array.element(self.db).kind == TyKind::Char(CharKind::Wide) =>
            {
                self.rt(
                    "fpcCharsFromUnicode",
                    [Expr::String(text[..].into()), Expr::count(array.length(self.db))],
                )
            }
            (Value::Wide(text), _) => Expr::String(text[..].into()),
        }
    }

    pub(crate) fn ansi_literal(&self, bytes: &[u8], page: u16) -> Expr {
        let ty = Type::class(self.known.ansi_string);
        if bytes.is_empty() {
            return Expr::Null(ty);
        }
        self.literal((bytes, page), ty, || {
            self.rt(
                "fpcAnsiLiteral",
                [
                    Expr::String(bytes.iter().map(|&byte| byte.into()).collect()),
                    Expr::Int(page.into()),
                ],
            )
        })
    }

    pub(crate) fn ansi_text_of(&self, text: &str) -> Expr {
        self.ansi_literal(text.as_bytes(), code_page::DEFAULT)
    }

    fn constant_set(&self, ty: Ty, members: Bits) -> Expr {
        let small = match ty.kind {
            TyKind::Set(set) => abi::set_bits(self.db, set),
            _ => None,
        };
        let Some(held) = small else { return self.large_set_constant(members) };
        let width = 8 * self.size_of(ty) as i32;
        Expr::integer(bits_from(members, held.first, width), held.ty == Type::LONG)
    }

    pub(crate) fn large_set_constant(&self, members: Bits) -> Expr {
        let (ty, words) = (Type::LONG.array(), members.0.map(|word| Expr::Long(word as i64)));
        self.literal(("set", members), ty, || Expr::ArrayOf(ty, words.into()))
    }
}

/// A bit for each of `width` ordinals from `first` on, which is set for the members.
pub(crate) fn bits_from(members: Bits, first: i32, width: i32) -> i128 {
    (0..width).map(|index| i128::from(members.contains((first + index).into())) << index).sum()
}
