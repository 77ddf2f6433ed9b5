//! The routines of arrays and strings.

use crate::{
    BoolKind, Inner, Loc, Operator, Ty, TyKind, Value,
    body::{BinaryOp, ExprId, ExprKind, Intrinsic, Stmt, StmtKind},
    check::{Checker, expressions::Operand},
    codes, tree,
};

impl<'db> Checker<'db> {
    /// `Low` or `High`.
    pub(super) fn bound(&mut self, is_high: bool, arg: &'db tree::Expr, loc: Loc) -> ExprId {
        let (db, (ty, value)) = (self.db, self.type_or_value(arg));
        let pick = |low: i128, high: i128| if is_high { high } else { low };
        let (ordinal, result) = match (ty.kind, value) {
            (TyKind::Bool(BoolKind::C(_)), _) => (pick(0, -1), ty),
            _ if let Some((low, high)) = ty.range(db) => (pick(low, high), ty),
            (TyKind::Array(array), _) => {
                (pick(array.low(db).into(), array.high(db).into()), array.index(db))
            }
            (TyKind::Set(set), _) if set.element(db) != Ty::VOID => {
                (pick(set.low(db).into(), set.high(db).into()), set.element(db))
            }
            (TyKind::ShortString(capacity), _) => (pick(0, capacity.into()), Ty::BYTE),
            (TyKind::OpenString, Some(string)) if is_high => {
                return self.intrinsic(Intrinsic::Capacity, vec![string], Ty::LONGINT, loc);
            }
            (TyKind::AnsiString(_) | TyKind::UnicodeString, _) if !is_high => {
                ((!self.starts_at_zero(ty)).into(), Ty::LONGINT)
            }
            (_, Some(string)) if self.starts_at_zero(ty) => return self.last_index(string),
            (TyKind::AnsiString(_) | TyKind::UnicodeString, Some(string)) => {
                return self.length_of(string, loc);
            }
            (
                TyKind::DynArray(_)
                | TyKind::JavaArray(_)
                | TyKind::OpenArray(_)
                | TyKind::OpenString,
                _,
            ) if !is_high => (0, Ty::LONGINT),
            (TyKind::DynArray(_) | TyKind::JavaArray(_) | TyKind::OpenArray(_), Some(array)) => {
                return self.last_index(array);
            }
            _ => {
                return self.error_about(ty, codes::TYPE_MISMATCH, arg.loc, |ty| {
                    format!("`{ty}` has no bounds")
                });
            }
        };
        // A bound of an array is a number like any other, not a value of its subrange.
        if result.is_integer() && !ty.is_integer() {
            self.integer(ordinal, loc)
        } else {
            self.constant(Value::Int(ordinal), result.base(), loc)
        }
    }

    pub(super) fn length(&mut self, arg: &'db tree::Expr, loc: Loc) -> ExprId {
        match self.type_or_value(arg) {
            (Ty { kind: TyKind::Array(array), .. }, _) => {
                self.longint(array.length(self.db).into(), loc)
            }
            (_, Some(value)) => {
                let value = self.auto_called(value);
                self.length_of(value, loc)
            }
            (ty, None) => self.error_about(ty, codes::NOT_A_VALUE, arg.loc, |ty| {
                format!("the type `{ty}` has no length")
            }),
        }
    }

    fn length_of(&mut self, value: ExprId, loc: Loc) -> ExprId {
        if let Some(length) = self.const_length(value) {
            return self.longint(length as i128, loc);
        }
        let value = if self.ty(value).element(self.db).is_some() {
            value
        } else {
            self.text_argument(value)
        };
        self.intrinsic(Intrinsic::Length, vec![value], Ty::LONGINT, loc)
    }

    /// A value as the kind of string that suits it.
    pub(super) fn text_argument(&mut self, value: ExprId) -> ExprId {
        let ty = self.ty(value);
        match ty.kind {
            _ if ty.is_string() && !ty.is_literal(self.db) => value,
            _ if self.is_text(ty) => self.convert(value, self.common_string(&[value])),
            TyKind::Record(_) => self.convert(value, Ty::ANSI_STRING),
            _ => self.expected("a string", value),
        }
    }

    fn count(&mut self, arg: &'db tree::Expr) -> ExprId {
        self.value_as(arg, Ty::LONGINT)
    }

    /// A string or a dynamic array that is about to change its length.
    fn resizable(&mut self, arg: &'db tree::Expr) -> ExprId {
        let place = self.variable_argument(arg);
        let ty = self.ty(place);
        if ty.is_string() || matches!(ty.kind, TyKind::DynArray(_) | TyKind::JavaArray(_)) {
            place
        } else {
            self.expected("a string or a dynamic array", place)
        }
    }

    pub(super) fn set_length(
        &mut self,
        target: &'db tree::Expr,
        lengths: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        let db = self.db;
        let mut args = vec![self.resizable(target)];
        let ty = self.ty(args[0]);
        args.extend(lengths.iter().map(|it| self.count(it)));
        let nested = std::iter::successors(Some(ty), |it| it.element(db)).take(lengths.len());
        let dimensions = nested
            .take_while(|it| matches!(it.kind, TyKind::DynArray(_) | TyKind::JavaArray(_)))
            .count();
        if lengths.len() > dimensions.max(1) && !ty.is_vague(db) {
            return self.error(
                codes::WRONG_ARGUMENTS,
                loc,
                format!("`{}` does not have {} dimensions", ty.display(db), lengths.len()),
            );
        }
        self.intrinsic(Intrinsic::SetLength, args, Ty::VOID, loc)
    }

    pub(super) fn copy(
        &mut self,
        source: &'db tree::Expr,
        range: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        let (db, source) = (self.db, self.value(source));
        let (source, ty, first) = match self.ty(source).kind {
            TyKind::DynArray(_) => (source, self.ty(source), 0),
            TyKind::OpenArray(element) if !element.ty(db).is_char() => {
                (source, TyKind::DynArray(element).into(), 0)
            }
            _ => {
                let text = self.text_argument(source);
                if range.is_empty() && !self.ty(text).is_error() {
                    return self.error(
                        codes::WRONG_ARGUMENTS,
                        loc,
                        "`Copy` of a string needs a position",
                    );
                }
                (
                    text,
                    if self.ty(text).is_short_string() { Ty::SHORT_STRING } else { self.ty(text) },
                    1,
                )
            }
        };
        let mut argument = |position: usize, absent: i32| match range.get(position) {
            Some(arg) => self.count(arg),
            None => self.longint(absent.into(), loc),
        };
        let args = vec![source, argument(0, first), argument(1, i32::MAX)];
        self.intrinsic(Intrinsic::Copy, args, ty, loc)
    }

    pub(super) fn insert(
        &mut self,
        source: &'db tree::Expr,
        target: &'db tree::Expr,
        position: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let (source, target) = (self.operand(source), self.resizable(target));
        let ty = self.ty(target);
        let source = match ty.kind {
            TyKind::DynArray(element)
                if self.builtin_rank(&source, ty).is_none()
                    || self
                        .operand_ty(&source)
                        .is_some_and(|it| it.is_equivalent(self.db, element.ty(self.db))) =>
            {
                let element = self.coerce(source, element.ty(self.db));
                self.add(ExprKind::ArrayOf(vec![element]), ty, loc)
            }
            _ => self.coerce(source, if ty.is_short_string() { Ty::SHORT_STRING } else { ty }),
        };
        let args = vec![source, target, self.count(position)];
        self.intrinsic(Intrinsic::Insert, args, Ty::VOID, loc)
    }

    pub(super) fn delete(
        &mut self,
        target: &'db tree::Expr,
        position: &'db tree::Expr,
        count: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let args = vec![self.resizable(target), self.count(position), self.count(count)];
        self.intrinsic(Intrinsic::Delete, args, Ty::VOID, loc)
    }

    pub(super) fn concat(&mut self, args: &'db [tree::Expr], loc: Loc) -> ExprId {
        let (db, operands) = (self.db, self.operands(args));
        let array = operands.iter().find_map(|operand| match operand {
            Operand::Brackets(_) => None,
            _ => self.operand_ty(operand).filter(|ty| matches!(ty.kind, TyKind::DynArray(_))),
        });
        let listed = || match &operands[0] {
            Operand::Brackets(brackets)
                if let Operand::Value(first) = brackets.items.first()?.first =>
            {
                Some(TyKind::DynArray(Inner::new(db, self.natural_type(first))).into())
            }
            _ => None,
        };
        let array = array.or_else(listed);
        let mut result = None;
        for operand in operands {
            let part = match array {
                Some(ty) => self.coerce(operand, ty),
                None => self.settle(operand),
            };
            result = Some(match (result, array) {
                (None, None) if !self.is_text(self.ty(part)) => {
                    self.expected("a string or a dynamic array", part)
                }
                (None, _) => part,
                (Some(sum), Some(_)) => self.join_arrays(sum, part, loc).unwrap_or(part),
                (Some(sum), None) => {
                    self.binary(Operator::Plus, Operand::Value(sum), Operand::Value(part), loc)
                }
            });
        }
        result.unwrap_or_else(|| self.missing(loc))
    }

    /// `Slice`: the first `count` elements.
    pub(super) fn prefix(
        &mut self,
        array: &'db tree::Expr,
        count: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let (array, count) = (self.value(array), self.count(count));
        let first = match self.ty(array).kind {
            TyKind::Array(it) => it.low(self.db).into(),
            TyKind::DynArray(_) | TyKind::OpenArray(_) => 0,
            _ => return self.expected("an array", array),
        };
        let (low, before) = (self.longint(first, loc), self.longint(first - 1, loc));
        let high = self.plain_binary(BinaryOp::Add, count, before);
        self.slice(array, low, high, loc)
    }

    /// `Pack` or `Unpack`: copies between all of `packed` and as much of `plain` from `start` on.
    pub(super) fn repack(
        &mut self,
        plain: &'db tree::Expr,
        start: &'db tree::Expr,
        packed: &'db tree::Expr,
        packs: bool,
        loc: Loc,
    ) -> ExprId {
        let db = self.db;
        let (plain, packed) = if packs {
            (self.value(plain), self.variable_argument(packed))
        } else {
            (self.variable_argument(plain), self.value(packed))
        };
        let TyKind::Array(whole) = self.ty(packed).kind else {
            return self.expected("a packed array", packed);
        };
        let Some(element) = self.ty(plain).element(db) else {
            return self.expected("an array", plain);
        };
        let mut stmts = Vec::new();
        let (plain, packed, start) = (
            self.pinned(plain, &mut stmts),
            self.pinned(packed, &mut stmts),
            self.position_in(self.ty(plain), start),
        );
        let (from, to) =
            (self.longint(whole.low(db).into(), loc), self.longint(whole.high(db).into(), loc));
        if let (Some(first), TyKind::Array(array)) =
            (self.const_ordinal(start), self.ty(plain).kind)
            && first + i128::from(whole.length(db)) - 1 > array.high(db).into()
        {
            return self.error(
                codes::OUT_OF_RANGE,
                loc,
                "the packed array does not fit in the other from this index on",
            );
        }
        let offset = self.plain_binary(BinaryOp::Subtract, start, from);
        let (offset, counter) = (self.saved(offset, &mut stmts), self.temporary(Ty::LONGINT, loc));
        let position = self.plain_binary(BinaryOp::Add, counter, offset);
        let (plain, packed) = (
            self.add(ExprKind::Index(plain, position), element, loc),
            self.add(ExprKind::Index(packed, counter), whole.element(db), loc),
        );
        let (target, source) = if packs { (packed, plain) } else { (plain, packed) };
        let source = self.convert(source, self.ty(target));
        stmts.push(Stmt {
            loc,
            kind: StmtKind::For {
                variable: counter,
                from,
                to,
                down: false,
                body: vec![self.assignment(target, source)],
            },
        });
        self.block(stmts, None, loc)
    }
}
