//! Cuts a large method into parts, from the leaves of its tree upwards.
//!
//! A part is a run of statements or one expression. A run that jumps enter takes the number of the
//! label to start at, and one that jumps leave returns the number of the label to go on to. All
//! parts still use the method's locals and labels: [`super::share`] makes methods of them.

use std::{collections::BTreeMap, mem};

use pasjvm_db::Db;
use smol_str::format_smolstr;

use super::{
    build::{self, compare, sequence, take, temporary},
    size,
    walk::{ChildMut, Node, NodeMut, rewrite_all, walk_all},
};
use crate::{class::Method, ir::*};

/// Half of what HotSpot compiles, since a shared local costs more to reach than is estimated.
const PART_BYTES: usize = 3600;
/// The arguments that a call of a part may gain.
const ARGUMENT_BYTES: usize = 32;
/// Moving less than this gains nothing.
const MIN_PART_BYTES: usize = 4 * ARGUMENT_BYTES;
const MAX_ARM_VALUES: usize = 128;

pub(super) struct Split {
    pub(super) root: Method,
    /// Each comes after those that it calls.
    pub(super) parts: Vec<Part>,
}

pub(super) struct Part {
    /// Calls name it by this until its parameters are known.
    pub(super) placeholder: MethodRef,
    /// Its parameter, if jumps enter it.
    pub(super) entry: Option<Local>,
    pub(super) statements: Vec<Stmt>,
}

struct Splitter<'db> {
    db: &'db dyn Db,
    split: Split,
    /// Tells apart the parts of overloads.
    name_prefix: String,
    /// For each label, the jumps to it that are not yet in a part.
    jumps: BTreeMap<Label, usize>,
}

/// How the names of methods that serve only this one start. It tells overloads apart.
pub(crate) fn prefix_of_helpers(db: &dyn Db, method: MethodRef) -> String {
    let selector = method.selector(db);
    let name = selector.name(db).trim_matches(['<', '>']);
    format!("{name}${:x}", checksum(&selector.descriptor(db)))
}

pub(super) fn split(db: &dyn Db, mut method: Method) -> Split {
    let mut statements = mem::take(&mut method.body.statements);
    // What comes before a constructor's call of another cannot pass the receiver on.
    let fixed =
        statements.iter().position(|stmt| calls_constructor(db, stmt)).map_or(0, |it| it + 1);
    let selector = method.method.selector(db);
    let name_prefix = prefix_of_helpers(db, method.method);
    let split = Split { root: method, parts: Vec::new() };
    let mut splitter = Splitter { db, split, name_prefix, jumps: BTreeMap::new() };

    let epilogue = splitter.returns_to_jumps(&mut statements, selector.result(db));
    splitter.jumps = jumps_in(&statements);
    let mut movable = statements.split_off(fixed);
    splitter.list(&mut movable);
    statements.extend(movable.into_iter().chain(epilogue));
    splitter.split.root.body.statements = statements;
    splitter.split
}

impl Splitter<'_> {
    /// Leaves one `Return`, in the statements that it gives for the end of the method.
    fn returns_to_jumps(&mut self, statements: &mut [Stmt], ty: Type) -> [Stmt; 2] {
        let end = self.label();
        let result = (ty != Type::VOID).then(|| self.temporary(ty));
        rewrite_all(statements, &mut |node| {
            if let NodeMut::Stmt(stmt) = node
                && let Stmt::Return(value) = stmt
            {
                let store = result.zip(value.take()).map(|(to, value)| Stmt::SetLocal(to, value));
                *stmt = sequence(store.into_iter().chain([Stmt::Goto(end)]).collect());
            }
        });
        [Stmt::Label(end), Stmt::Return(result.map(Expr::Local))]
    }

    /// Shrinks a list to the size of a part. Returns its size, as the next three do.
    fn list(&mut self, statements: &mut Vec<Stmt>) -> usize {
        let sizes = statements.iter_mut().map(|stmt| self.node(NodeMut::Stmt(stmt))).collect();
        self.gather(statements, sizes)
    }

    fn node(&mut self, mut node: NodeMut<'_>) -> usize {
        if let NodeMut::Expr(expr) = &mut node {
            self.fill_by_statements(expr);
        }
        let mut sizes = Vec::new();
        node.reborrow().children(|child| {
            sizes.push(match child {
                ChildMut::Expr(expr) => self.node(NodeMut::Expr(expr)),
                ChildMut::List(list) => self.list(list),
            });
        });
        let mut total = size::own(node.shared()) + sizes.iter().sum::<usize>();
        if total <= PART_BYTES {
            return total;
        }
        if let NodeMut::Stmt(stmt @ Stmt::Switch { .. }) = node {
            return self.switch(stmt, &sizes);
        }
        let mut children = Vec::new();
        node.children(|child| children.push(child));
        let mut children: Vec<_> = sizes.into_iter().zip(children).collect();
        children.sort_by_key(|&(size, _)| size);
        while total > PART_BYTES
            && let Some((size, child)) = children.pop_if(|&mut (size, _)| size >= MIN_PART_BYTES)
        {
            total -= size;
            total += match child {
                ChildMut::Expr(expr) => self.move_expr(expr),
                ChildMut::List(list) => self.move_run(list),
            };
        }
        total
    }

    /// Moves runs of statements into parts, and then runs of their calls, until the list fits.
    fn gather(&mut self, statements: &mut Vec<Stmt>, mut sizes: Vec<usize>) -> usize {
        let mut total = sizes.iter().sum();
        while total > PART_BYTES {
            let sized = mem::take(statements).into_iter().zip(mem::take(&mut sizes));
            for (mut run, mut size) in runs(sized) {
                if size >= MIN_PART_BYTES {
                    size = self.move_run(&mut run);
                }
                statements.push(sequence(run));
                sizes.push(size);
            }
            // Calls that are mostly jumps in and out stop getting smaller.
            if mem::replace(&mut total, sizes.iter().sum()) < total + total / 4 {
                break;
            }
        }
        total
    }

    /// Divides a switch into several, each in a part that is called only for its range of values.
    fn switch(&mut self, stmt: &mut Stmt, sizes: &[usize]) -> usize {
        let Stmt::Switch { value, arms, default } = stmt else { unreachable!("it was matched") };
        let (selector, end) = (self.temporary(Type::INT), self.label());
        let mut sized_arms = Vec::new();
        for (mut arm, size) in mem::take(arms).into_iter().zip(&sizes[1..]) {
            arm.body.push(self.goto(end));
            if arm.values.len() > MAX_ARM_VALUES {
                let start = self.label();
                arm.body.insert(0, Stmt::Label(start));
                for values in arm.values.split_off(MAX_ARM_VALUES).chunks(MAX_ARM_VALUES) {
                    let body = vec![self.goto(start)];
                    sized_arms.push((SwitchArm { values: values.to_vec(), body }, 0));
                }
            }
            sized_arms.push((arm, *size));
        }
        sized_arms.iter_mut().for_each(|(arm, size)| *size += size::of_arm(arm));
        sized_arms.sort_by_key(|(arm, _)| arm.values.iter().min().copied());

        let mut statements = vec![Stmt::SetLocal(selector, take(value))];
        let mut statement_sizes = vec![sizes[0]];
        for (arms, _) in runs(sized_arms) {
            let values = || arms.iter().flat_map(|arm| arm.values.iter().copied());
            let condition = Expr::And(
                Box::new(compare(CompareOp::Ge, selector, values().min().unwrap_or(0))),
                Box::new(compare(CompareOp::Le, selector, values().max().unwrap_or(0))),
            );
            let value = Expr::Local(selector);
            let mut then = vec![Stmt::Switch { value, arms, default: Vec::new() }];
            statement_sizes.push(size::of(Node::Expr(&condition)) + self.move_run(&mut then));
            statements.push(Stmt::If { condition, then, otherwise: Vec::new() });
        }
        statements.extend([sequence(mem::take(default)), Stmt::Label(end)]);
        statement_sizes.extend([sizes[sizes.len() - 1], 0]);
        let size = self.gather(&mut statements, statement_sizes);
        *stmt = sequence(statements);
        size
    }

    /// Turns a long list of elements into a list of stores, which can be cut anywhere.
    fn fill_by_statements(&mut self, expr: &mut Expr) {
        if let Expr::ArrayOf(ty, elements) = expr
            && elements.len() > PART_BYTES / MIN_PART_BYTES
        {
            let table = self.temporary(*ty);
            let create = Expr::NewArray(*ty, vec![Expr::Int(elements.len() as i32)]);
            let stores = mem::take(elements).into_iter().zip(0..).map(|(value, index)| {
                Stmt::SetElement { array: Expr::Local(table), index: Expr::Int(index), value }
            });
            let filled = Expr::Block(stores.collect(), Box::new(Expr::Local(table)));
            *expr = Expr::Block(vec![Stmt::SetLocal(table, create)], Box::new(filled));
        }
    }

    /// Replaces an expression by the call of a part. Returns the size of that, as the next does.
    fn move_expr(&mut self, expr: &mut Expr) -> usize {
        let ty = expr.ty(self.db, &self.split.root.body.locals);
        let stmt = match take(expr) {
            value if ty == Type::VOID => Stmt::Expr(value),
            value => Stmt::Return(Some(value)),
        };
        // Returning as a narrow type would truncate.
        let ty = if ty.kind() == Some(Kind::Int) { Type::INT } else { ty };
        *expr = self.part(vec![stmt], None, ty);
        ARGUMENT_BYTES
    }

    fn move_run(&mut self, run: &mut Vec<Stmt>) -> usize {
        let mut statements = mem::take(run);
        let (entries, exits) = self.crossings(&statements);

        let entry = (!entries.is_empty()).then(|| self.temporary(Type::INT));
        if let Some(entry) = entry {
            let call = self.label();
            run.push(Stmt::SetLocal(entry, Expr::Int(0)));
            for (&label, number) in entries.iter().zip(1..) {
                let numbered = Stmt::SetLocal(entry, Expr::Int(number));
                run.extend([self.goto(call), Stmt::Label(label), numbered]);
            }
            run.push(Stmt::Label(call));
        }
        walk_all(&statements, &mut |node| {
            if let (Node::Stmt(at @ Stmt::At(_)), false) =
                (node, matches!(run.last(), Some(Stmt::At(_))))
            {
                run.push(at.clone());
            }
        });
        let parameter = entry.map(|_| self.temporary(Type::INT));
        if let Some(parameter) = parameter {
            statements.insert(0, jump_by_number(Expr::Local(parameter), &entries));
        }
        let entry = parameter.zip(entry);
        if exits.is_empty() {
            run.push(Stmt::Expr(self.part(statements, entry, Type::VOID)));
        } else {
            statements.push(Stmt::Return(Some(Expr::Int(0))));
            for (&label, number) in exits.iter().zip(1..) {
                statements.extend([Stmt::Label(label), Stmt::Return(Some(Expr::Int(number)))]);
            }
            run.push(jump_by_number(self.part(statements, entry, Type::INT), &exits));
        }
        size::of_all(run) + ARGUMENT_BYTES
    }

    /// The labels at which jumps enter a run, and those to which they leave it. From now on the
    /// run's own jumps count as one for each exit.
    fn crossings(&mut self, run: &[Stmt]) -> (Vec<Label>, Vec<Label>) {
        let mut exits = jumps_in(run);
        for (label, count) in &exits {
            *self.jumps.entry(*label).or_default() -= count;
        }
        let mut entries = Vec::new();
        walk_all(run, &mut |node| {
            if let Node::Stmt(Stmt::Label(label)) = node {
                exits.remove(label);
                entries.extend(self.jumps.get(label).filter(|&&count| count > 0).map(|_| *label));
            }
        });
        exits.keys().for_each(|label| *self.jumps.entry(*label).or_default() += 1);
        (entries, exits.into_keys().collect())
    }

    /// Adds a part, and gives its call. `entry` is its parameter, with the argument for that.
    fn part(&mut self, statements: Vec<Stmt>, entry: Option<(Local, Local)>, result: Type) -> Expr {
        let name = format_smolstr!("{}${}", self.name_prefix, self.split.parts.len() + 1);
        let selector = Selector::new(self.db, name, Vec::new(), result);
        let placeholder = MethodRef::new(self.db, self.split.root.method.class(self.db), selector);
        let (entry, argument) = entry.unzip();
        self.split.parts.push(Part { placeholder, entry, statements });
        Expr::Call(Dispatch::Static, placeholder, argument.map(Expr::Local).into_iter().collect())
    }

    fn goto(&mut self, label: Label) -> Stmt {
        *self.jumps.entry(label).or_default() += 1;
        Stmt::Goto(label)
    }

    fn label(&mut self) -> Label {
        build::label(&mut self.split.root.body)
    }

    fn temporary(&mut self, ty: Type) -> Local {
        temporary(&mut self.split.root.body.locals, ty)
    }
}

/// Groups neighbours into runs that fit a part, each with its size.
fn runs<T>(items: impl IntoIterator<Item = (T, usize)>) -> Vec<(Vec<T>, usize)> {
    let mut runs = Vec::<(Vec<T>, usize)>::new();
    // Items of no size, such as positions, stay with what follows them.
    let mut waiting = Vec::new();
    for (item, size) in items {
        waiting.push(item);
        match runs.last_mut() {
            _ if size == 0 => {}
            Some((run, total)) if *total + size <= PART_BYTES => {
                run.append(&mut waiting);
                *total += size;
            }
            _ => runs.push((mem::take(&mut waiting), size)),
        }
    }
    runs.extend((!waiting.is_empty()).then_some((waiting, 0)));
    runs
}

/// Goes to the label with this number, counting from 1.
fn jump_by_number(value: Expr, labels: &[Label]) -> Stmt {
    if let [label] = labels {
        return Stmt::If {
            condition: value,
            then: vec![Stmt::Goto(*label)],
            otherwise: Vec::new(),
        };
    }
    let arm = |(&label, number)| SwitchArm { values: vec![number], body: vec![Stmt::Goto(label)] };
    Stmt::Switch { value, arms: labels.iter().zip(1..).map(arm).collect(), default: Vec::new() }
}

/// How many jumps go to each label.
pub(super) fn jumps_in(statements: &[Stmt]) -> BTreeMap<Label, usize> {
    let mut jumps = BTreeMap::new();
    walk_all(statements, &mut |node| {
        if let Node::Stmt(Stmt::Goto(label)) = node {
            *jumps.entry(*label).or_default() += 1;
        }
    });
    jumps
}

fn calls_constructor(db: &dyn Db, stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::Expr(Expr::Call(Dispatch::Special, method, _))
        if method.selector(db).name(db) == "<init>")
}

/// FNV-1a, which unlike our hash maps' function is the same on every machine.
fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
