//! Expressions, and those whose meaning waits for the type that is wanted of them.

use pasjvm_syntax::{Flags, ModeSwitches};
use smallvec::SmallVec;

use super::{
    Checker,
    brackets::Brackets,
    names::{Group, Meaning, Receiver, Usage},
};
use crate::{
    Def, IntKind, Loc, Operator, Ty, TyKind, Value,
    body::{ExprId, ExprKind, TypeTest},
    codes, signature, structure,
    tree::{self, ExprKind as Tree},
};

/// A checked expression that its context may still shape.
#[derive(Clone)]
pub(super) enum Operand {
    Value(ExprId),
    /// A set or an array.
    Brackets(Brackets),
    /// `@Routine`; or where no `@` is needed the bare name, which may also be a call.
    Routines {
        group: Box<Group>,
        is_addressed: bool,
    },
}

/// What `base[indices]` comes to before it is read or written.
pub(super) enum Indexed {
    Value(ExprId),
    Property(Def, Receiver, Vec<Operand>),
}

impl<'db> Checker<'db> {
    pub(super) fn value(&mut self, expr: &'db tree::Expr) -> ExprId {
        let operand = self.operand(expr);
        let value = self.settle(operand);
        self.auto_called(value)
    }

    pub(super) fn value_as(&mut self, expr: &'db tree::Expr, ty: Ty) -> ExprId {
        let operand = self.operand(expr);
        self.coerce(operand, ty)
    }

    pub(super) fn operands(&mut self, exprs: &'db [tree::Expr]) -> Vec<Operand> {
        exprs.iter().map(|expr| self.operand(expr)).collect()
    }

    pub(super) fn operand(&mut self, expr: &'db tree::Expr) -> Operand {
        let loc = expr.loc;
        Operand::Value(match &expr.kind {
            Tree::Missing => self.missing(loc),
            &Tree::Int { magnitude, wraps } => self.integer(
                if wraps { IntKind::I64.wrap(magnitude.into()) } else { magnitude.into() },
                loc,
            ),
            &Tree::Real { bits, currency } => {
                let literal = self.real_literal(f64::from_bits(bits), loc);
                // A `Double` holds every count of ten-thousandths below this.
                self.exact_currency
                    .extend(currency.filter(|&it| it >= 1 << 50).map(|it| (literal, it.into())));
                literal
            }
            Tree::Text(literal) => self.literal(literal, loc),
            Tree::Nil => self.nil(Ty::NIL, loc),
            Tree::Name(_)
            | Tree::Member(..)
            | Tree::Specialize(..)
            | Tree::Inherited(Some(_))
            | Tree::Type(_)
            | Tree::Index(..)
            | Tree::Deref(_) => match self.meaning(expr, Usage::VALUE) {
                Meaning::Routines(group) if self.takes_bare_routines() => {
                    return Operand::Routines { group: Box::new(group), is_addressed: false };
                }
                meaning => self.value_of(meaning, loc),
            },
            Tree::Inherited(None) => self.call_inherited(loc),
            Tree::Paren(inner) => return self.operand(inner),
            Tree::Call(callee, args) => self.call(callee, args, loc),
            Tree::AddressOf(place) => return self.address_of(place, loc),
            Tree::Unary(operator, operand) => self.unary(*operator, operand, loc),
            Tree::Binary(Operator::Plus, ..) => return self.sum(expr),
            Tree::Binary(operator, lhs, rhs) => {
                let (lhs, rhs) = (self.operand(lhs), self.operand(rhs));
                self.binary(*operator, lhs, rhs, loc)
            }
            Tree::ShortCircuit(operator, lhs, rhs) => self.short_circuit(*operator, lhs, rhs, loc),
            Tree::Is(value, ty) => self.type_test(value, ty, false, loc),
            Tree::As(value, ty) => self.type_test(value, ty, true, loc),
            Tree::Brackets(items) => return Operand::Brackets(self.brackets(items, loc)),
            Tree::Lambda(index) => return self.lambda(*index, loc),
            Tree::Range(..) => self.error(codes::NOT_A_VALUE, loc, "a range is not a value"),
            Tree::Formatted { .. } => self.error(
                codes::NOT_A_VALUE,
                loc,
                "only `Write` and `Str` take a width after a colon",
            ),
            Tree::List(_) | Tree::Fields(_) => self.error(
                codes::TYPE_MISMATCH,
                loc,
                "only an array or a record is initialised with a list",
            ),
        })
    }

    fn short_circuit(
        &mut self,
        operator: Operator,
        lhs: &'db tree::Expr,
        rhs: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let (lhs, rhs) = (self.operand(lhs), self.operand(rhs));
        let neutral = Operand::Value(self.boolean(operator == Operator::And, loc));
        let outer = self.switches;
        self.switches.flags -= pasjvm_syntax::Flags::COMPLETE_BOOLEANS;
        let lhs = Operand::Value(self.binary(operator, lhs, neutral, loc));
        let value = self.binary(operator, lhs, rhs, loc);
        self.switches = outer;
        value
    }

    /// `a + b + c`. Constant texts at its start are joined at once, since one by one each would
    /// copy all before it.
    fn sum(&mut self, mut expr: &'db tree::Expr) -> Operand {
        let mut terms = SmallVec::<[_; 4]>::new();
        while let Tree::Binary(Operator::Plus, lhs, rhs) = &expr.kind {
            terms.push((&**rhs, expr.loc));
            expr = lhs;
        }
        let mut sum = self.operand(expr);
        let (mut texts, mut texts_loc) = (Vec::new(), expr.loc);
        for (term, loc) in terms.into_iter().rev() {
            let term = self.operand(term);
            if let (&Operand::Value(first), &Operand::Value(next)) = (&sum, &term)
                && self.is_constant_text(first)
                && self.is_constant_text(next)
            {
                texts.push(next);
                texts_loc = loc;
            } else {
                let lhs = self.joined(sum, &mut texts, texts_loc);
                sum = Operand::Value(self.binary(Operator::Plus, lhs, term, loc));
            }
        }
        self.joined(sum, &mut texts, texts_loc)
    }

    /// `first` followed by the constant `texts`, which it empties.
    fn joined(&mut self, first: Operand, texts: &mut Vec<ExprId>, loc: Loc) -> Operand {
        let (&Operand::Value(first), false) = (&first, texts.is_empty()) else { return first };
        texts.insert(0, first);
        let parts = std::mem::take(texts);
        Operand::Value(self.fold_concatenation(&parts, loc).unwrap_or_else(|| {
            parts[1..].iter().fold(first, |lhs, &rhs| self.concatenate(lhs, rhs, loc))
        }))
    }

    fn takes_bare_routines(&self) -> bool {
        self.has_classic_procvars()
            || self.switches.allows(ModeSwitches::NESTED_PROCVARS) && self.switches.mode.is_iso()
    }

    /// The value that an operand has when nothing is wanted of it.
    pub(super) fn settle(&mut self, operand: Operand) -> ExprId {
        match operand {
            Operand::Value(value) => value,
            Operand::Brackets(brackets) => self.natural_set(brackets),
            Operand::Routines { group, is_addressed: true } => {
                self.routine_value(&group, group.defs[0], TyKind::Procedure(group.defs[0]).into())
            }
            Operand::Routines { group, is_addressed: false } => {
                // A function that needs arguments cannot be calling itself, so this is its result.
                let enclosing = self.resolver.enclosing_routines().find(|it| {
                    group.defs.contains(it) && signature(self.db, *it).result != Ty::VOID
                });
                match enclosing.filter(|_| self.bare_call_result(&group).is_none()) {
                    Some(function) => {
                        self.implicit(crate::resolve::Implicit::Result(function), group.loc)
                    }
                    None => self.call_group(&group, Vec::new(), group.loc),
                }
            }
        }
    }

    pub(super) fn operand_loc(&self, operand: &Operand) -> Loc {
        match operand {
            Operand::Value(value) => self.loc(*value),
            Operand::Brackets(brackets) => brackets.loc,
            Operand::Routines { group, .. } => group.loc,
        }
    }

    /// Its type, as far as that is known without a context.
    pub(super) fn operand_ty(&self, operand: &Operand) -> Option<Ty> {
        match operand {
            Operand::Value(value) => Some(self.ty(*value)),
            Operand::Routines { group, is_addressed: true } => {
                Some(TyKind::Procedure(group.defs[0]).into())
            }
            Operand::Routines { group, is_addressed: false } => self.bare_call_result(group),
            Operand::Brackets(_) => None,
        }
    }

    pub(super) fn describe(&self, operand: &Operand) -> String {
        match operand {
            Operand::Value(value) => self.ty(*value).display(self.db),
            Operand::Brackets(_) => "[...]".into(),
            Operand::Routines { group, .. } => {
                Ty::of(TyKind::Procedure(group.defs[0])).display(self.db)
            }
        }
    }

    pub(super) fn is_faulty(&self, operand: &Operand) -> bool {
        match operand {
            Operand::Value(value) => self.ty(*value).is_error(),
            Operand::Brackets(brackets) => {
                brackets.items.iter().any(|item| self.is_faulty(&item.first))
            }
            Operand::Routines { .. } => false,
        }
    }

    pub(super) fn condition(&mut self, expr: &'db tree::Expr) -> ExprId {
        self.value_as(expr, Ty::BOOLEAN)
    }

    fn real_literal(&mut self, value: f64, loc: Loc) -> ExprId {
        let is_single = f64::from(value as f32) == value && self.switches.min_float_bytes <= 4;
        self.constant(Value::real(value), if is_single { Ty::SINGLE } else { Ty::DOUBLE }, loc)
    }

    pub(super) fn deref(
        &mut self,
        pointer: &'db tree::Expr,
        usage: Usage<'db>,
        loc: Loc,
    ) -> ExprId {
        let pointer = match self.meaning(pointer, usage.of_base()) {
            // `SizeOf(PRecord^)`.
            Meaning::Type(ty) if ty.is_pointer() && self.frame.unevaluated > 0 => self.nil(ty, loc),
            meaning => self.value_of(meaning, pointer.loc),
        };
        let pointer = self.auto_called(pointer);
        let ty = self.ty(pointer);
        match ty.kind {
            TyKind::Pointer(target) => self.add(ExprKind::Deref(pointer), target.ty(self.db), loc),
            TyKind::Nil | TyKind::Procedure(_) => {
                let pointer = self.converted(pointer, Ty::POINTER);
                self.add(ExprKind::Deref(pointer), Ty::UNTYPED, loc)
            }
            TyKind::Text | TyKind::File(Some(_)) if self.switches.allows(ModeSwitches::ISO_IO) => {
                self.file_buffer(pointer, loc)
            }
            _ => self.expected("a pointer before `^`", pointer),
        }
    }

    pub(super) fn index(
        &mut self,
        base: &'db tree::Expr,
        indices: &'db [tree::Expr],
        usage: Usage<'db>,
        loc: Loc,
    ) -> ExprId {
        let indexed = self.indexed(base, indices, usage, loc);
        self.read_indexed(indexed, loc)
    }

    pub(super) fn read_indexed(&mut self, indexed: Indexed, loc: Loc) -> ExprId {
        match indexed {
            Indexed::Value(value) => value,
            Indexed::Property(def, receiver, indices) => {
                self.read_property(def, receiver, indices, loc)
            }
        }
    }

    pub(super) fn indexed(
        &mut self,
        base: &'db tree::Expr,
        indices: &'db [tree::Expr],
        usage: Usage<'db>,
        loc: Loc,
    ) -> Indexed {
        let mut value = match self.meaning(base, usage.of_base()) {
            Meaning::Property(def, receiver, _) if !signature(self.db, def).params.is_empty() => {
                return Indexed::Property(def, receiver, self.operands(indices));
            }
            Meaning::Type(ty) if let Some(def) = self.default_property(ty) => {
                return Indexed::Property(def, Receiver::Type(ty), self.operands(indices));
            }
            other => self.value_of(other, base.loc),
        };
        for (position, index) in indices.iter().enumerate() {
            value = self.indexable(value);
            let ty = self.ty(value);
            if self.is_variant(ty) && indices.len() - position > 1 {
                let indices = self.operands(&indices[position..]);
                return self
                    .variant_element(value, indices)
                    .unwrap_or_else(|| Indexed::Value(self.expected("an array", value)));
            }
            if ty.element(self.db).is_none()
                && let Some(def) = self.default_property(ty)
            {
                return Indexed::Property(
                    def,
                    Receiver::Value(value),
                    self.operands(&indices[position..]),
                );
            }
            value = self.element(value, index, loc);
        }
        Indexed::Value(value)
    }

    /// Makes the call or follows the pointer that Delphi lets go unwritten before `[`.
    fn indexable(&mut self, value: ExprId) -> ExprId {
        let value = self.auto_called(value);
        let follows = self.switches.allows(ModeSwitches::AUTO_DEREF)
            && !self.switches.has(Flags::POINTER_MATH);
        match self.ty(value).pointee(self.db) {
            Some(target)
                if follows
                    && (matches!(target.kind, TyKind::Array(_))
                        || self.default_property(target).is_some()) =>
            {
                self.add(ExprKind::Deref(value), target, self.loc(value))
            }
            _ => value,
        }
    }

    fn element(&mut self, array: ExprId, index: &'db tree::Expr, loc: Loc) -> ExprId {
        let (db, ty) = (self.db, self.ty(array));
        let Some(element) = ty.element(db).or_else(|| ty.pointee(db)) else {
            self.value(index);
            return self.expected("an array, a string or a pointer before `[`", array);
        };
        if let Tree::Range(low, high) = &index.kind {
            let (low, high) = (self.position_in(ty, low), self.position_in(ty, high));
            return self.slice(array, low, high, loc);
        }
        let index = self.position_in(ty, index);
        match self.character_of_constant(array, index) {
            Some(character) => self.constant(Value::Int(character), element, loc),
            None => self.add(ExprKind::Index(array, index), element, loc),
        }
    }

    /// An index into a value of type `container`, as a `LongInt`.
    pub(super) fn position_in(&mut self, container: Ty, index: &'db tree::Expr) -> ExprId {
        let db = self.db;
        let value = self.value(index);
        let index_ty = match container.kind {
            TyKind::Array(array) if !array.index(db).is_integer() => array.index(db).base(),
            _ if self.ty(value).is_integer() => self.ty(value),
            _ => Ty::LONGINT,
        };
        let mut value = self.convert(value, index_ty);
        if self.starts_at_zero(container) {
            let one = self.longint(1, index.loc);
            value = self
                .integer_operation(crate::body::BinaryOp::Add, value, one, index.loc)
                .unwrap_or(value);
        }
        match (container.kind, self.const_ordinal(value)) {
            (TyKind::Array(array), Some(ordinal))
                if array.length(db) > 1 || self.switches.has(Flags::RANGE_CHECKS) =>
            {
                self.check_range(ordinal, array.index(db), index.loc);
            }
            (TyKind::ShortString(_), Some(ordinal)) if !(0..=255).contains(&ordinal) => {
                self.report(
                    codes::OUT_OF_RANGE,
                    index.loc,
                    format!("a short string has no element {ordinal}"),
                );
            }
            (TyKind::OpenArray(_) | TyKind::DynArray(_), Some(ordinal @ ..0))
                if self.switches.has(Flags::RANGE_CHECKS) =>
            {
                self.report(
                    codes::OUT_OF_RANGE,
                    index.loc,
                    format!("an array that starts at 0 has no element {ordinal}"),
                );
            }
            (TyKind::AnsiString(_) | TyKind::UnicodeString, Some(0))
                if !container.is_literal(db) =>
            {
                self.report(
                    codes::OUT_OF_RANGE,
                    index.loc,
                    "a long string has no element 0; use `Length` and `SetLength`",
                );
            }
            _ => {}
        }
        self.converted(value, Ty::LONGINT)
    }

    pub(super) fn slice(&mut self, array: ExprId, low: ExprId, high: ExprId, loc: Loc) -> ExprId {
        let ty = self.ty(array);
        let element = ty.element(self.db).or_else(|| ty.pointee(self.db)).unwrap_or(Ty::ERROR);
        self.add(
            ExprKind::Slice { array, low, high },
            TyKind::OpenArray(crate::Inner::new(self.db, element)).into(),
            loc,
        )
    }

    /// `value is ty`, or `value as ty`.
    fn type_test(
        &mut self,
        value: &'db tree::Expr,
        ty: &'db tree::Expr,
        casts: bool,
        loc: Loc,
    ) -> ExprId {
        let db = self.db;
        let value = self.value(value);
        let (test, target) = match self.meaning(ty, Usage::VALUE) {
            Meaning::Type(target @ Ty { kind: TyKind::Interface(interface), .. }) => {
                let (wanted, from) = (structure(db, interface), self.ty(value));
                let is_raw = matches!(from.kind, TyKind::Interface(it) if !structure(db, it).is_com)
                    && !from.is_java_rooted(db);
                if is_raw && wanted.is_com {
                    self.report(
                        codes::TYPE_MISMATCH,
                        loc,
                        "a CORBA interface cannot be asked for a COM one",
                    );
                }
                (TypeTest::Interface(interface), target)
            }
            meaning => {
                let class = self.value_of(meaning, ty.loc);
                let TyKind::ClassRef(def) = self.ty(class).kind else {
                    return self.expected("a class or an interface", class);
                };
                (TypeTest::Class(class), TyKind::Class(def).into())
            }
        };
        let value = if self.ty(value) == Ty::NIL { self.converted(value, target) } else { value };
        match (self.ty(value).kind, target.kind) {
            (TyKind::Class(from), TyKind::Class(to)) if !self.are_related(from, to) => self.error(
                codes::TYPE_MISMATCH,
                loc,
                format!("`{}` and `{}` are unrelated classes", from.display(db), to.display(db)),
            ),
            (TyKind::Class(_) | TyKind::Interface(_), _) if casts => {
                self.add(ExprKind::As(value, test), target, loc)
            }
            (TyKind::Class(_) | TyKind::Interface(_), _) => {
                self.add(ExprKind::Is(value, test), Ty::BOOLEAN, loc)
            }
            _ => self.expected("an instance of a class or an interface", value),
        }
    }

    pub(super) fn are_related(&self, a: Def, b: Def) -> bool {
        let reaches = |a: Def, b: Def| self.supertype_distance(a, b).is_some();
        reaches(a, b) || reaches(b, a)
    }
}
