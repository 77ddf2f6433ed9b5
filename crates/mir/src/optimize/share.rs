//! Makes methods of the parts of a split method, by deciding where each local lives.
//!
//! A local whose value never crosses a cut stays a local. One that parts only read is passed to
//! them. Any other lives in an array for its kind, which the root method creates; a loop that
//! calls no part works on a copy.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use pasjvm_db::Db;
use rustc_hash::FxHashMap;

use super::{
    build::{sequence, take, temporary},
    split::{Part, Split, jumps_in},
    walk::{Child, ChildMut, Node, NodeMut, rewrite_all, walk_all},
};
use crate::{
    class::{Access, Method},
    ir::*,
};

const MAX_PASSED_LOCALS: usize = 10;
const MAX_COPIES_IN_LOOP: usize = 32;

/// A local's place in an array.
#[derive(Clone, Copy)]
struct Cell {
    array: Local,
    index: i32,
}

struct Sharing<'db> {
    db: &'db dyn Db,
    locals: Vec<LocalDef>,
    /// The index of each part, by its placeholder.
    parts: FxHashMap<MethodRef, usize>,
    cells: FxHashMap<Local, Cell>,
    /// Parts take those of these that they need as parameters. The arrays are among them.
    passed: BTreeSet<Local>,
}

pub(super) fn connect(db: &dyn Db, split: Split) -> Vec<Method> {
    let Split { mut root, mut parts } = split;
    let mut sharing = Sharing {
        db,
        locals: mem::take(&mut root.body.locals),
        parts: parts.iter().zip(0..).map(|(part, index)| (part.placeholder, index)).collect(),
        cells: FxHashMap::default(),
        passed: BTreeSet::new(),
    };
    let prologue = sharing.place_locals(&root.body, &parts);
    for statements in
        parts.iter_mut().map(|part| &mut part.statements).chain([&mut root.body.statements])
    {
        let jumps = jumps_in(statements);
        sharing.copy_in_loops(statements, &jumps);
        sharing.use_cells(statements);
    }
    root.body.statements.splice(0..0, prologue);

    let mut signatures = Vec::new();
    let mut methods: Vec<_> =
        parts.into_iter().map(|part| sharing.method(part, &mut signatures)).collect();
    sharing.complete_calls(&mut root.body.statements, &signatures);
    let parameters: Vec<_> = (0..root.body.param_count).map(Local).collect();
    root.body = sharing.body(&parameters, root.body.statements);
    methods.insert(0, root);
    methods
}

impl Sharing<'_> {
    /// Returns the statements that create the arrays and put the parameters in them.
    fn place_locals(&mut self, root: &Body, parts: &[Part]) -> Vec<Stmt> {
        let (mut read_in_parts, mut written_in_parts) = (BTreeSet::new(), BTreeSet::new());
        for part in parts {
            let incoming = Incoming::of(self, &part.statements);
            read_in_parts.extend(incoming.into_iter().filter(|&local| Some(local) != part.entry));
            walk_all(&part.statements, &mut |node| {
                node.each_local(|local, writes| written_in_parts.extend(writes.then_some(local)));
            });
        }
        let mut read_only = read_in_parts.difference(&written_in_parts).copied();
        self.passed = read_only.by_ref().take(MAX_PASSED_LOCALS).collect();
        let read_in_root = Incoming::of(self, &root.statements);
        let crosses = |local: &Local| read_in_parts.contains(local) || read_in_root.contains(local);

        let mut arrays = Vec::<(Type, Local, i32)>::new();
        let mut parameter_stores = Vec::new();
        for local in read_only.chain(written_in_parts.iter().copied().filter(crosses)) {
            let ty = self.cell_type(local).array();
            let at = arrays.iter().position(|array| array.0 == ty).unwrap_or_else(|| {
                arrays.push((ty, temporary(&mut self.locals, ty), 0));
                arrays.len() - 1
            });
            let cell = Cell { array: arrays[at].1, index: arrays[at].2 };
            arrays[at].2 += 1;
            self.cells.insert(local, cell);
            if local.0 < root.param_count {
                parameter_stores.push(cell.store(Expr::Local(local)));
            }
        }
        self.passed.extend(arrays.iter().map(|array| array.1));
        let create =
            |(ty, array, len)| Stmt::SetLocal(array, Expr::NewArray(ty, vec![Expr::Int(len)]));
        arrays.into_iter().map(create).chain(parameter_stores).collect()
    }

    fn ty(&self, local: Local) -> Type {
        self.locals[local.0 as usize].ty
    }

    fn cell_type(&self, local: Local) -> Type {
        match self.ty(local).kind() {
            Some(Kind::Int) => Type::INT,
            Some(Kind::Reference) => Type::class(ClassRef::external(self.db, "java/lang/Object")),
            _ => self.ty(local),
        }
    }

    fn calls_part(&self, node: Node<'_>) -> bool {
        matches!(node, Node::Expr(Expr::Call(_, method, _)) if self.parts.contains_key(method))
    }

    /// `jumps` counts those of the whole method.
    fn copy_in_loops(&mut self, statements: &mut [Stmt], jumps: &BTreeMap<Label, usize>) {
        for stmt in statements {
            if matches!(stmt, Stmt::While { .. }) && self.is_self_contained(stmt, jumps) {
                self.copy_in_loop(stmt);
            } else {
                NodeMut::Stmt(stmt).children(|child| {
                    if let ChildMut::List(list) = child {
                        self.copy_in_loops(list, jumps);
                    }
                });
            }
        }
    }

    /// Whether a statement calls no part, and no jump enters it.
    fn is_self_contained(&self, stmt: &Stmt, jumps: &BTreeMap<Label, usize>) -> bool {
        let own_jumps = jumps_in(std::slice::from_ref(stmt));
        !Node::Stmt(stmt).any(|node| match node {
            Node::Stmt(Stmt::Label(label)) => own_jumps.get(label) != jumps.get(label),
            _ => self.calls_part(node),
        })
    }

    fn copy_in_loop(&mut self, stmt: &mut Stmt) {
        let mut copies = BTreeMap::<Local, (Local, bool)>::new();
        Node::Stmt(stmt).walk(&mut |node| {
            node.each_local(|local, writes| {
                if copies.len() < MAX_COPIES_IN_LOOP && self.cells.contains_key(&local) {
                    let ty = self.ty(local);
                    copies.entry(local).or_insert_with(|| (temporary(&mut self.locals, ty), false));
                }
                copies.entry(local).and_modify(|(_, is_written)| *is_written |= writes);
            });
        });
        let mut body = vec![mem::replace(stmt, Stmt::Return(None))];
        rename_locals(&mut body, |local| copies.get(&local).map_or(local, |copy| copy.0));
        let (mut before, mut finally) = (Vec::new(), Vec::new());
        for (local, (copy, is_written)) in copies {
            before.push(Stmt::SetLocal(copy, Expr::Local(local)));
            finally.extend(is_written.then_some(Stmt::SetLocal(local, Expr::Local(copy))));
        }
        before.push(if finally.is_empty() {
            sequence(body)
        } else {
            Stmt::TryFinally { body, finally }
        });
        *stmt = sequence(before);
    }

    fn use_cells(&self, statements: &mut [Stmt]) {
        rewrite_all(statements, &mut |node| match node {
            NodeMut::Expr(expr) => {
                if let Expr::Local(local) = *expr
                    && let Some(cell) = self.cells.get(&local)
                {
                    *expr = cell.load(self.ty(local));
                }
            }
            NodeMut::Stmt(Stmt::TryCatch { catches, .. }) => {
                for Catch { local, body, .. } in catches {
                    if let Some(cell) = self.cells.get(local) {
                        body.insert(0, cell.store(Expr::Local(*local)));
                    }
                }
            }
            NodeMut::Stmt(stmt) => {
                if let Stmt::SetLocal(local, value) = stmt
                    && let Some(cell) = self.cells.get(local)
                {
                    *stmt = cell.store(take(value));
                }
            }
        });
    }

    /// `signatures` has each earlier part's method and passed locals, and gains this one's.
    fn method(&self, mut part: Part, signatures: &mut Vec<(MethodRef, Vec<Local>)>) -> Method {
        let db = self.db;
        self.complete_calls(&mut part.statements, signatures);
        let mut passed = BTreeSet::new();
        walk_all(&part.statements, &mut |node| {
            node.each_local(|local, _| passed.extend(self.passed.get(&local).copied()));
        });
        let parameters: Vec<_> = part.entry.into_iter().chain(passed.iter().copied()).collect();
        let types: Vec<_> = parameters.iter().map(|&local| self.ty(local)).collect();
        let placeholder = part.placeholder.selector(db);
        let selector =
            Selector::new(db, placeholder.name(db).clone(), types, placeholder.result(db));
        let method = MethodRef::new(db, part.placeholder.class(db), selector);
        signatures.push((method, passed.into_iter().collect()));
        let access = Access::PUBLIC | Access::STATIC | Access::SYNTHETIC;
        Method { method, access, body: self.body(&parameters, part.statements) }
    }

    fn complete_calls(&self, statements: &mut [Stmt], signatures: &[(MethodRef, Vec<Local>)]) {
        rewrite_all(statements, &mut |node| {
            if let NodeMut::Expr(Expr::Call(_, method, arguments)) = node
                && let Some(&part) = self.parts.get(method)
            {
                *method = signatures[part].0;
                arguments.extend(signatures[part].1.iter().copied().map(Expr::Local));
            }
        });
    }

    /// Numbers afresh the locals and labels that the statements use.
    fn body(&self, parameters: &[Local], mut statements: Vec<Stmt>) -> Body {
        let (mut locals, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut renumber = |local: Local| {
            *numbers.entry(local).or_insert_with(|| {
                locals.push(self.locals[local.0 as usize].clone());
                Local(locals.len() as u32 - 1)
            })
        };
        parameters.iter().for_each(|&parameter| _ = renumber(parameter));
        rename_locals(&mut statements, renumber);

        let mut labels = FxHashMap::default();
        rewrite_all(&mut statements, &mut |node| {
            if let NodeMut::Stmt(Stmt::Label(label) | Stmt::Goto(label)) = node {
                let next = Label(labels.len() as u32);
                *label = *labels.entry(*label).or_insert(next);
            }
        });
        let (param_count, label_count) = (parameters.len() as u32, labels.len() as u32);
        Body { locals, param_count, label_count, statements }
    }
}

impl Cell {
    fn load(self, ty: Type) -> Expr {
        let value =
            Expr::Element(Box::new(Expr::Local(self.array)), Box::new(Expr::Int(self.index)));
        if ty.is_reference() { Expr::Cast(ty, Box::new(value)) } else { value }
    }

    fn store(self, value: Expr) -> Stmt {
        Stmt::SetElement { array: Expr::Local(self.array), index: Expr::Int(self.index), value }
    }
}

fn rename_locals(statements: &mut [Stmt], mut rename: impl FnMut(Local) -> Local) {
    rewrite_all(statements, &mut |node| match node {
        NodeMut::Expr(Expr::Local(local)) | NodeMut::Stmt(Stmt::SetLocal(local, _)) => {
            *local = rename(*local);
        }
        NodeMut::Stmt(Stmt::TryCatch { catches, .. }) => {
            catches.iter_mut().for_each(|catch| catch.local = rename(catch.local));
        }
        _ => {}
    });
}

/// Finds the locals that a method may read with a value that it did not store itself.
struct Incoming<'a> {
    sharing: &'a Sharing<'a>,
    found: BTreeSet<Local>,
    /// The stores that have certainly run since the last label or call of a part.
    stored: FxHashMap<Local, u32>,
    depth: u32,
}

impl Incoming<'_> {
    fn of(sharing: &Sharing<'_>, statements: &[Stmt]) -> BTreeSet<Local> {
        let (found, stored) = Default::default();
        let mut incoming = Incoming { sharing, found, stored, depth: 0 };
        incoming.list(statements);
        incoming.found
    }

    fn list(&mut self, statements: &[Stmt]) {
        statements.iter().for_each(|stmt| self.node(Node::Stmt(stmt)));
    }

    /// Visits code that may be skipped, or cut short by an exception.
    fn branch(&mut self, visit: impl FnOnce(&mut Self)) {
        self.depth += 1;
        visit(self);
        self.depth -= 1;
        self.stored.retain(|_, depth| *depth <= self.depth);
    }

    fn is_barrier(&self, node: Node<'_>) -> bool {
        matches!(node, Node::Stmt(Stmt::Label(_))) || self.sharing.calls_part(node)
    }

    fn node(&mut self, node: Node<'_>) {
        match node {
            Node::Stmt(Stmt::While { .. }) if node.any(|node| self.is_barrier(node)) => {
                self.stored.clear();
            }
            Node::Expr(Expr::Local(local)) if !self.stored.contains_key(local) => {
                self.found.insert(*local);
            }
            _ => {}
        }
        match node {
            Node::Expr(Expr::Block(statements, value)) => self.branch(|this| {
                this.list(statements);
                this.node(Node::Expr(value));
            }),
            _ => node.children(|child| match child {
                Child::Expr(expr) => self.node(Node::Expr(expr)),
                Child::List(list) => self.branch(|this| this.list(list)),
            }),
        }
        if let Node::Stmt(Stmt::SetLocal(local, _)) = node {
            self.stored.entry(*local).or_insert(self.depth);
        } else if self.is_barrier(node) {
            self.stored.clear();
        }
    }
}
