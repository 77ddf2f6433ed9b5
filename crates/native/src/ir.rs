//! Method bodies in static single assignment form, with every check of the JVM spelled out.
//!
//! Blocks have parameters in place of phi nodes. An exception leaves a block midway, for its
//! `handler` or else for the caller. A handler has no parameters, begins with [`Op::Caught`], and
//! uses only values that exist before the blocks that it guards.

mod graph;
mod ids;
mod loops;
mod op;

use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use smallvec::{SmallVec, smallvec};

pub(crate) use self::{
    graph::{Graph, postorder},
    ids::{Interner, id},
    loops::{Loop, Loops},
    op::{Binary, Check, Condition, Op, Place},
};
use crate::{
    descriptor::Kind,
    program::{ClassId, MethodId, TextId},
};

id!(Var, "v");
id!(BlockId, "b");

pub(crate) const ENTRY: BlockId = BlockId(0);

/// Empty for a method that is not reachable.
pub(crate) type Bodies = SecondaryMap<MethodId, Body>;
pub(crate) type Values = SmallVec<[Value; 3]>;

/// Nothing jumps to the entry block, and it has no handler. Its parameters are the method's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub(crate) blocks: PrimaryMap<BlockId, Block>,
    pub(crate) vars: PrimaryMap<Var, Kind>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub(crate) params: Vec<Var>,
    pub(crate) insts: Vec<Inst>,
    pub(crate) exit: Exit,
    pub(crate) handler: Option<BlockId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Inst {
    pub(crate) result: Option<Var>,
    pub(crate) op: Op,
    pub(crate) args: Values,
    /// In the source, or 0.
    pub(crate) line: u16,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Exit {
    pub(crate) kind: ExitKind,
    pub(crate) args: Values,
    pub(crate) edges: Vec<Edge>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum ExitKind {
    Jump,
    /// Takes the first edge if the condition holds between the two arguments, else the second.
    Branch(Condition),
    /// A branch whose condition nearly always holds.
    Guard(Condition),
    /// Has an edge for each key, and then the default.
    Switch(Vec<i32>),
    Return,
    Throw,
    #[default]
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) target: BlockId,
    pub(crate) args: Vec<Value>,
}

/// Reals are held as their bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Var(Var),
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    Null,
    Text(TextId),
    Class(ClassId),
}

impl Body {
    pub(crate) fn add_block(&mut self) -> BlockId {
        self.blocks.push(Block::default())
    }

    pub(crate) fn add_param(&mut self, block: BlockId, kind: Kind) -> Var {
        let var = self.vars.push(kind);
        self.blocks[block].params.push(var);
        var
    }

    /// Appends an instruction that has a result.
    pub(crate) fn compute(&mut self, block: BlockId, kind: Kind, op: Op, args: &[Value]) -> Value {
        let var = self.vars.push(kind);
        self.blocks[block].insts.push(Inst::new(Some(var), op, args));
        Value::Var(var)
    }

    pub(crate) fn kind(&self, value: Value) -> Kind {
        match value {
            Value::Var(var) => self.vars[var],
            Value::Int(_) => Kind::Int,
            Value::Long(_) => Kind::Long,
            Value::Float(_) => Kind::Float,
            Value::Double(_) => Kind::Double,
            Value::Null | Value::Text(_) | Value::Class(_) => Kind::Reference,
        }
    }

    pub(crate) fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.values().flat_map(|block| &block.insts)
    }

    /// The blocks from which every way leads straight to an exception.
    pub(crate) fn doomed_blocks(&self, graph: &Graph) -> EntitySet<BlockId> {
        let mut doomed = EntitySet::new();
        for &id in graph.order.iter().rev() {
            let exit = &self.blocks[id].exit;
            if exit.kind != ExitKind::Return
                && exit.edges.iter().all(|it| doomed.contains(it.target))
            {
                doomed.insert(id);
            }
        }
        doomed
    }

    /// The instruction that gives each variable its value. Parameters have none.
    pub(crate) fn definitions(&self) -> SecondaryMap<Var, Option<&Inst>> {
        let mut definitions = SecondaryMap::with_capacity(self.vars.len());
        for inst in self.insts() {
            if let Some(result) = inst.result {
                definitions[result] = Some(inst);
            }
        }
        definitions
    }

    /// The block that gives each variable its value.
    pub(crate) fn homes(&self) -> SecondaryMap<Var, BlockId> {
        let mut homes = SecondaryMap::with_default(ENTRY);
        for (id, block) in &self.blocks {
            block.defined().for_each(|var| homes[var] = id);
        }
        homes
    }
}

impl Block {
    pub(crate) fn may_throw(&self) -> bool {
        self.exit.kind == ExitKind::Throw || self.insts.iter().any(|inst| inst.op.may_throw())
    }

    pub(crate) fn size(&self) -> usize {
        self.insts.len() + self.exit.edges.len().saturating_sub(1)
    }

    pub(crate) fn defined(&self) -> impl Iterator<Item = Var> {
        self.params.iter().copied().chain(self.insts.iter().filter_map(|inst| inst.result))
    }

    pub(crate) fn operands(&self) -> impl Iterator<Item = Value> {
        let passed = self.exit.edges.iter().flat_map(|edge| &edge.args);
        self.insts.iter().flat_map(|inst| &inst.args).chain(&self.exit.args).chain(passed).copied()
    }

    pub(crate) fn operands_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.insts.iter_mut().flat_map(|inst| &mut inst.args).chain(self.exit.operands_mut())
    }

    /// The blocks that this one names, its handler included.
    pub(crate) fn targets(&self) -> impl Iterator<Item = BlockId> {
        self.exit.edges.iter().map(|edge| edge.target).chain(self.handler)
    }

    pub(crate) fn targets_mut(&mut self) -> impl Iterator<Item = &mut BlockId> {
        self.exit.edges.iter_mut().map(|edge| &mut edge.target).chain(&mut self.handler)
    }
}

impl Inst {
    pub(crate) fn new(result: Option<Var>, op: Op, args: &[Value]) -> Inst {
        Inst { result, op, args: args.into(), line: 0 }
    }
}

impl Exit {
    pub(crate) fn jump(edge: Edge) -> Exit {
        Exit { kind: ExitKind::Jump, args: Values::new(), edges: vec![edge] }
    }

    pub(crate) fn branch(condition: Condition, [a, b]: [Value; 2], edges: [Edge; 2]) -> Exit {
        Exit { kind: ExitKind::Branch(condition), args: smallvec![a, b], edges: edges.into() }
    }

    /// A return or a throw.
    pub(crate) fn leave(kind: ExitKind, value: Option<Value>) -> Exit {
        Exit { kind, args: value.into_iter().collect(), edges: Vec::new() }
    }

    pub(crate) fn operands_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.args.iter_mut().chain(self.edges.iter_mut().flat_map(|edge| &mut edge.args))
    }
}

impl Edge {
    pub(crate) fn to(target: BlockId) -> Edge {
        Edge { target, args: Vec::new() }
    }
}

impl Value {
    pub(crate) fn zero(kind: Kind) -> Value {
        match kind {
            Kind::Int => Value::Int(0),
            Kind::Long => Value::Long(0),
            Kind::Float => Value::Float(0),
            Kind::Double => Value::Double(0),
            Kind::Reference => Value::Null,
        }
    }

    pub(crate) fn var(self) -> Option<Var> {
        match self {
            Value::Var(var) => Some(var),
            _ => None,
        }
    }

    /// The value of a constant `int` or `long`.
    pub(crate) fn integer(self) -> Option<i64> {
        match self {
            Value::Int(value) => Some(value.into()),
            Value::Long(value) => Some(value),
            _ => None,
        }
    }
}
