//! Deciding branches, and learning from those that are taken.

use super::{Arrival, Walk};
use crate::{
    descriptor::Kind,
    ir::{Condition, Exit, ExitKind, Op, Value},
    optimize::facts::Fact,
    program::ClassId,
};

impl Walk<'_> {
    pub(super) fn leave(&mut self, exit: &mut Exit) {
        self.compare_directly(exit);
        if let Some(index) = self.edge_taken(exit) {
            *exit = Exit::jump(exit.edges.swap_remove(index));
        }
        if exit.kind == ExitKind::Return {
            let fact = exit.args.first().map_or_else(Fact::default, |&result| self.fact(result));
            self.returns.push((self.block, fact));
        }
        for (index, edge) in exit.edges.iter().enumerate() {
            let condition = match exit.kind {
                ExitKind::Branch(it) => {
                    Some((if index == 0 { it } else { it.negated() }, [exit.args[0], exit.args[1]]))
                }
                _ => None,
            };
            let args = edge.args.iter().map(|&arg| (arg, self.fact(arg))).collect();
            self.arrivals[edge.target].push(Arrival {
                args,
                memory: self.memory.clone(),
                condition,
            });
        }
    }

    /// Turns a test of `lcmp` and its like into a test of their operands.
    fn compare_directly(&self, exit: &mut Exit) {
        let (&ExitKind::Branch(condition), &[sign, Value::Int(0)]) = (&exit.kind, &exit.args[..])
        else {
            return;
        };
        let Some((Op::Compare { unordered }, operands)) = self.origin(sign) else { return };
        exit.args = operands;
        if condition != Condition::NotEqual && condition.holds(unordered.cmp(&0)) {
            exit.kind = ExitKind::Branch(condition.negated());
            exit.edges.reverse();
        }
    }

    fn edge_taken(&mut self, exit: &Exit) -> Option<usize> {
        match (&exit.kind, &exit.args[..]) {
            (&ExitKind::Branch(condition), &[a, b]) => {
                self.decide(condition, [a, b]).map(|holds| usize::from(!holds))
            }
            (ExitKind::Switch(keys), &[Value::Int(key)]) => {
                Some(keys.iter().position(|&it| it == key).unwrap_or(keys.len()))
            }
            _ => None,
        }
    }

    pub(super) fn decide(&mut self, condition: Condition, [a, b]: [Value; 2]) -> Option<bool> {
        match self.body.kind(a) {
            Kind::Float | Kind::Double => None,
            _ if a == b => Some(condition.holds(0.cmp(&0))),
            Kind::Long => Some(condition.holds(a.integer()?.cmp(&b.integer()?))),
            Kind::Int if self.is_impossible(condition, [a, b]) => Some(false),
            Kind::Int => self.is_impossible(condition.negated(), [a, b]).then_some(true),
            Kind::Reference => {
                let object = other_than_null([a, b])?;
                self.fact(object).is_not_null.then_some(condition == Condition::NotEqual)
            }
        }
    }

    fn is_impossible(&mut self, condition: Condition, [a, b]: [Value; 2]) -> bool {
        use Condition::{AtLeast, AtMost, Equal, Greater, Less};
        let is_less = |pair| self.orderings.get(&pair).is_some_and(|&it| self.holds_here(it));
        matches!(condition, Equal | Greater | AtLeast) && is_less([a, b])
            || matches!(condition, Equal | Less | AtMost) && is_less([b, a])
            || self.fact(a).range.given(condition, self.fact(b).range).is_none()
    }

    pub(super) fn assume(&mut self, condition: Condition, [a, b]: [Value; 2]) {
        match self.body.kind(a) {
            Kind::Int => {
                self.assume_of_first(condition, [a, b]);
                self.assume_of_first(condition.mirrored(), [b, a]);
            }
            Kind::Reference if condition == Condition::NotEqual => {
                if let Some(object) = other_than_null([a, b]) {
                    self.refine(object, |fact| fact.is_not_null = true);
                }
            }
            _ => {}
        }
    }

    fn assume_of_first(&mut self, condition: Condition, [a, b]: [Value; 2]) {
        // Without a range, this place is never reached.
        let Some(range) = self.fact(a).range.given(condition, self.fact(b).range) else { return };
        self.refine(a, |fact| fact.range = range);
        if condition == Condition::Less && self.decide(condition, [a, b]).is_none() {
            self.orderings.insert([a, b], self.block);
        }
        if let (Some(1), Some((Op::InstanceOf(class), args))) = (range.constant(), self.origin(a)) {
            self.refine(args[0], |fact| fact.is_not_null = true);
            self.assume_class(args[0], class);
        }
    }

    pub(super) fn assume_class(&mut self, object: Value, class: ClassId) {
        let program = self.context.program;
        self.refine(object, |fact| {
            let is_news =
                !fact.is_exact && fact.class.is_none_or(|it| program.is_subtype(class, it));
            if is_news && program.is_tree_type(class) {
                fact.class = Some(class);
            }
        });
    }
}

fn other_than_null(pair: [Value; 2]) -> Option<Value> {
    match pair {
        [object, Value::Null] | [Value::Null, object] => Some(object),
        _ => None,
    }
}
