//! `case` on ordinals and on strings.

use std::collections::BTreeMap;

use super::Checker;
use crate::{
    Loc, Ty, Value,
    body::{BinaryOp, CaseArm, Comparison, ExprId, Stmt, StmtKind},
    codes, tree,
};

/// The ranges that earlier labels took: the last of each, by its first.
struct Taken<T>(BTreeMap<T, T>);

impl<T: Ord + Clone> Taken<T> {
    /// Takes a range, or says what is wrong with it.
    fn take(&mut self, first: &T, last: &T) -> Result<(), &'static str> {
        if first > last {
            return Err("the lower bound of this label is above its upper bound");
        }
        if self.0.range(..=last).next_back().is_some_and(|(_, end)| end >= first) {
            return Err("an earlier label takes this value");
        }
        self.0.insert(first.clone(), last.clone());
        Ok(())
    }
}

impl<'db> Checker<'db> {
    pub(super) fn case(
        &mut self,
        selector: &'db tree::Expr,
        arms: &'db [tree::CaseArm],
        otherwise: Option<&'db [tree::Stmt]>,
        out: &mut Vec<Stmt>,
    ) -> Option<StmtKind> {
        let mut selector = self.value(selector);
        if self.is_variant(self.ty(selector)) {
            selector = self.convert(selector, Ty::INT64);
        }
        let (selector, arms) =
            if self.ty(selector).is_string() || self.ty(selector).arrayed_char(self.db).is_some() {
                self.string_case(selector, arms, out)
            } else {
                if !self.ty(selector).is_ordinal() {
                    selector = self.expected("an ordinal or a string after `case`", selector);
                } else if self.ty(selector).is_boolean() {
                    selector = self.converted(selector, Ty::BOOLEAN);
                }
                (selector, self.ordinal_arms(self.ty(selector), arms))
            };
        Some(StmtKind::Case {
            selector,
            arms,
            otherwise: self.statements(otherwise.unwrap_or_default()),
        })
    }

    /// The two ends of a label, which are the same unless it is a range.
    fn label_bounds(
        &mut self,
        label: &'db tree::Expr,
        mut bound: impl FnMut(&mut Self, ExprId) -> ExprId,
    ) -> (ExprId, ExprId) {
        let mut check = |expr| {
            let value = self.constant_value(expr);
            bound(self, value)
        };
        match &label.kind {
            tree::ExprKind::Range(first, last) => (check(first), check(last)),
            _ => {
                let only = check(label);
                (only, only)
            }
        }
    }

    fn claim<T: Ord + Clone>(
        &mut self,
        taken: &mut Taken<T>,
        first: &T,
        last: &T,
        loc: Loc,
    ) -> Option<()> {
        taken
            .take(first, last)
            .map_err(|message| self.report(codes::DUPLICATE_CASE, loc, message))
            .ok()
    }

    fn ordinal_arms(&mut self, ty: Ty, arms: &'db [tree::CaseArm]) -> Vec<CaseArm> {
        let mut taken = Taken(BTreeMap::new());
        let (least, greatest) = ty.storage(self.db).map_or((0, 0), |it| it.range());
        let arms = arms.iter().map(|arm| {
            let labels = arm.labels.iter().filter_map(|label| {
                let (first, last) =
                    self.label_bounds(label, |this, value| match this.const_ordinal(value) {
                        // A number that the selector cannot hold matches nothing, instead of wrapping.
                        Some(number)
                            if ty.is_integer()
                                && this.ty(value).is_integer()
                                && (least < 0 || number >= 0) =>
                        {
                            this.check_range(number, ty.base(), label.loc);
                            value
                        }
                        // A negative one stands for its bits.
                        Some(_) if ty.is_integer() && this.ty(value).is_integer() => {
                            this.converted(value, ty.base())
                        }
                        _ => this.convert(value, ty.base()),
                    });
                let (first, last) = (self.const_ordinal(first)?, self.const_ordinal(last)?);
                self.claim(&mut taken, &first, &last, label.loc)?;
                Some((first.max(least), last.min(greatest))).filter(|range| range.0 <= range.1)
            });
            CaseArm { labels: labels.collect(), body: self.statements(&arm.body) }
        });
        arms.collect()
    }

    /// Finds the number of the arm by comparisons, and selects on that.
    fn string_case(
        &mut self,
        selector: ExprId,
        arms: &'db [tree::CaseArm],
        out: &mut Vec<Stmt>,
    ) -> (ExprId, Vec<CaseArm>) {
        let (ty, loc) = (self.common_string(&[selector]), self.loc(selector));
        let selector = self.convert(selector, ty);
        let selector = self.saved(selector, out);
        let none = self.longint(-1, loc);
        let chosen = self.copied(none, out);
        let mut taken = Taken(BTreeMap::new());
        let mut tests = Vec::new();
        let arms = (0..).zip(arms).map(|(number, arm)| {
            for label in &arm.labels {
                let (first, last) = self.label_bounds(label, |this, value| this.convert(value, ty));
                let Some((low, high)) = self.sort_key(first).zip(self.sort_key(last)) else {
                    continue;
                };
                self.claim(&mut taken, &low, &high, label.loc);
                let condition = if first == last {
                    self.plain_compare(Comparison::Equal, selector, first)
                } else {
                    let from = self.plain_compare(Comparison::GreaterOrEqual, selector, first);
                    let to = self.plain_compare(Comparison::LessOrEqual, selector, last);
                    self.plain_binary(BinaryOp::And, from, to)
                };
                let number = self.longint(number, loc);
                let then =
                    vec![self.assignment(chosen, number), Stmt { loc, kind: StmtKind::Break }];
                tests.push(Stmt {
                    loc,
                    kind: StmtKind::If { condition, then, otherwise: Vec::new() },
                });
            }
            CaseArm { labels: vec![(number, number)], body: self.statements(&arm.body) }
        });
        let arms = arms.collect();
        out.push(Stmt {
            loc,
            kind: StmtKind::Repeat { body: tests, until: self.boolean(true, loc) },
        });
        (chosen, arms)
    }

    fn sort_key(&self, text: ExprId) -> Option<Vec<u16>> {
        match self.const_text(text)? {
            Value::Bytes(bytes) => Some(bytes.iter().map(|&it| it.into()).collect()),
            _ => self.wide_text(text),
        }
    }
}
