//! Expressions that must be known at compile time.

use smol_str::SmolStr;

use super::Checker;
use crate::{
    Constant, Ty, Value,
    body::{ExprId, ExprKind},
    codes, tree,
};

impl<'db> Checker<'db> {
    /// A `Const` node, or an error.
    pub(super) fn constant_value(&mut self, expr: &'db tree::Expr) -> ExprId {
        let value = self.value(expr);
        self.require_constant(value)
    }

    pub(super) fn require_constant(&mut self, value: ExprId) -> ExprId {
        match *self.kind(value) {
            ExprKind::Const(_) => value,
            // A literal on its way to being tagged with its file's code page.
            ExprKind::Convert(inner)
                if self.ty(value).is_string() && self.ty(inner).is_string() =>
            {
                self.require_constant(inner)
            }
            ExprKind::ArrayOf(ref items) if items.is_empty() && self.ty(value).is_nullable() => {
                self.nil(self.ty(value), self.loc(value))
            }
            _ => self.error_about(self.ty(value), codes::NOT_CONSTANT, self.loc(value), |_| {
                "expected a constant".into()
            }),
        }
    }

    pub(crate) fn constant_of(&mut self, expr: &'db tree::Expr, ty: Option<Ty>) -> Constant {
        let value = match ty {
            Some(ty) => self.value_as(expr, ty),
            None => self.value(expr),
        };
        let value = self.require_constant(value);
        self.const_value(value)
            .map_or(Constant::ERROR, |it| Constant { ty: self.ty(value), value: it.clone() })
    }

    pub(crate) fn constant_integer(&mut self, expr: &'db tree::Expr) -> Option<i128> {
        let value = self.constant_value(expr);
        if !self.ty(value).is_integer() {
            self.expected("an integer", value);
            return None;
        }
        self.const_ordinal(value)
    }

    pub(crate) fn constant_text(&mut self, expr: &'db tree::Expr) -> Option<SmolStr> {
        let value = self.constant_value(expr);
        let text = self.wide_text(value).map(|units| String::from_utf16_lossy(&units).into());
        if text.is_none() {
            self.expected("a string", value);
        }
        text
    }

    /// The value given to a member of the enumeration `own`.
    pub(crate) fn enum_ordinal(&mut self, expr: &'db tree::Expr, own: Ty) -> i128 {
        let value = self.constant_value(expr);
        let ty = self.ty(value);
        match self.const_value(value) {
            Some(&Value::Int(ordinal))
                if ty.is_integer() || ty.is_char() || ty.kind == own.kind =>
            {
                if !(i32::MIN.into()..=u32::MAX.into()).contains(&ordinal) {
                    self.report(
                        codes::OUT_OF_RANGE,
                        expr.loc,
                        "the members of an enumeration must fit in 32 bits",
                    );
                }
                crate::IntKind::I32.wrap(ordinal)
            }
            _ => {
                self.expected("an integer", value);
                0
            }
        }
    }

    /// The answer to a question that `{$IF}` asks about a dotted name.
    pub(crate) fn probe(&mut self, path: &[tree::Ident]) -> Option<(Ty, Option<Value>)> {
        use super::names::{Meaning, Receiver, Usage};
        self.frame.unevaluated += 1;
        let (first, rest) = path.split_first()?;
        let symbol = self.resolver.lookup(Usage::VALUE.wanted(first))?;
        let mut meaning = self.symbol(symbol, Receiver::Implicit, first, Usage::VALUE);
        for name in rest {
            meaning = match meaning {
                Meaning::Namespace(namespace) => {
                    let symbol =
                        self.resolver.lookup_qualified(&namespace, Usage::VALUE.wanted(name))?;
                    self.symbol(symbol, Receiver::Implicit, name, Usage::VALUE)
                }
                Meaning::Type(ty) => self.member_of(Receiver::Type(ty), ty, name, Usage::VALUE),
                Meaning::Value(value) => {
                    self.member_of(Receiver::Value(value), self.ty(value), name, Usage::VALUE)
                }
                _ => return None,
            };
        }
        let found = match meaning {
            Meaning::Type(ty) => (ty, None),
            Meaning::Value(value) => (self.ty(value), self.const_value(value).cloned()),
            _ => (Ty::VOID, None),
        };
        Some(found).filter(|it| !it.0.is_error())
    }
}
