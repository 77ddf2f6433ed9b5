//! From the stack machine to the IR, resolving names on the way.

mod flow;
mod handlers;
mod instructions;
mod members;

use cranelift_entity::EntitySet;
use pasjvm_classfile::Access;
use rustc_hash::FxHashMap;

use self::flow::Flow;
use crate::{
    Error,
    descriptor::{Kind, Storage},
    error::Failure,
    ir::{BlockId, Body, ENTRY, Edge, Exit, Inst, Op, Value, Var},
    program::{MethodId, Program},
    read::{Code, Instruction, Member},
    support,
};

pub(crate) struct Lowered {
    pub(crate) body: Body,
    /// What the method needs and cannot have, with the lines that ask for it.
    pub(crate) missing: Vec<(String, u16)>,
}

pub(crate) fn lower(program: &mut Program<'_>, id: MethodId, code: Code) -> Result<Lowered, Error> {
    let mut lowering = Lowering {
        flow: Flow::new(&code),
        code: &code,
        program,
        method: id,
        body: Body::default(),
        block: ENTRY,
        frame: Frame::default(),
        span: 0,
        line: 0,
        entries: FxHashMap::default(),
        pending: Vec::new(),
        landings: FxHashMap::default(),
        boolean_arrays: EntitySet::new(),
    };
    let mut missing = Vec::new();
    let mut outcome = Some(lowering.prologue());
    while let Some(result) = outcome {
        match result {
            Ok(()) => {}
            Err(Failure::Missing(what)) => missing.push((what, lowering.line)),
            Err(Failure::Fatal(error)) => return Err(error),
        }
        outcome = lowering.pending.pop().map(|start| lowering.span(start));
    }
    Ok(Lowered { body: lowering.body, missing })
}

/// Takes a method's bytecode, or makes up what calling it amounts to.
pub(crate) fn take_code(program: &mut Program<'_>, id: MethodId) -> Code {
    let method = &mut program.methods[id];
    method.code.take().unwrap_or_else(|| {
        if method.access.contains(Access::ABSTRACT) {
            return support::abstract_method();
        }
        let class = &program.classes[method.class].name;
        let member = Member::new(class, &method.name, &method.descriptor);
        Code::new(vec![Instruction::Unsupported(format!("the native method {member}"))])
    })
}

struct Lowering<'a, 'p> {
    program: &'a mut Program<'p>,
    method: MethodId,
    code: &'a Code,
    flow: Flow,
    body: Body,
    block: BlockId,
    frame: Frame,
    /// The index of the span being lowered.
    span: usize,
    line: u16,
    /// The block of each span that has been reached.
    entries: FxHashMap<usize, BlockId>,
    pending: Vec<Start>,
    landings: FxHashMap<handlers::Situation, BlockId>,
    /// Arrays of booleans, of any depth. They share their opcodes with bytes, but keep one bit.
    boolean_arrays: EntitySet<Var>,
}

/// What the JVM's frame holds. A `long` or `double` is one entry on this stack.
#[derive(Clone, Default)]
struct Frame {
    locals: FxHashMap<u16, Value>,
    stack: Vec<Value>,
}

struct Start {
    span: usize,
    block: BlockId,
    frame: Frame,
}

type Outcome<T = ()> = Result<T, Failure>;

impl Lowering<'_, '_> {
    fn prologue(&mut self) -> Outcome {
        self.body.add_block();
        let method = &self.program.methods[self.method];
        let mut local: u16 = 0;
        for parameter in method.parameters() {
            let kind = Storage::of(parameter).kind();
            let var = self.body.add_param(ENTRY, kind);
            if holds_booleans(parameter) {
                self.boolean_arrays.insert(var);
            }
            self.frame.locals.insert(local, Value::Var(var));
            local = local.saturating_add(kind.words());
        }
        if self.program.classes[method.class].initializer == Some(self.method) {
            let before = self.program.prerequisites(method.class).into_iter();
            let before = before.map(|class| Inst::new(None, Op::Initialize(class), &[]));
            self.body.blocks[ENTRY].insts.extend(before);
        }
        self.jump(0)
    }

    fn span(&mut self, start: Start) -> Outcome {
        Start { span: self.span, block: self.block, frame: self.frame } = start;
        let (code, range) = (self.code, self.flow.spans[self.span].range.clone());
        for position in range.clone() {
            self.line = code.line(position);
            self.instruction(&code.instructions[position], position)?;
        }
        if self.flow.spans[self.span].falls_through { self.jump(range.end) } else { Ok(()) }
    }

    fn jump(&mut self, position: usize) -> Outcome {
        let edge = self.edge(position)?;
        self.end(Exit::jump(edge));
        Ok(())
    }

    fn end(&mut self, exit: Exit) {
        self.body.blocks[self.block].exit = exit;
    }

    /// An edge that carries the present frame to a position.
    fn edge(&mut self, position: usize) -> Outcome<Edge> {
        let span = self.flow.span_at(position).ok_or_else(|| self.malformed("runs off its end"))?;
        let live = self.flow.live_locals(span).collect::<Vec<_>>();
        let mut args = live.iter().map(|&local| self.local(local)).collect::<Outcome<Vec<_>>>()?;
        args.extend(&self.frame.stack);
        let target = match self.entries.get(&span) {
            Some(&block) => block,
            None => self.open(span, &live, &args),
        };
        if !self.flow.spans[span].is_join {
            return Ok(Edge::to(target));
        }
        let params = &self.body.blocks[target].params;
        let kinds = args.iter().map(|&arg| self.body.kind(arg));
        if !kinds.eq(params.iter().map(|&param| self.body.vars[param])) {
            return Err(self.malformed("reaches one instruction with different types"));
        }
        for (&param, &arg) in params.iter().zip(&args) {
            if self.is_boolean_array(arg) {
                self.boolean_arrays.insert(param);
            }
        }
        Ok(Edge { target, args })
    }

    /// Makes the block of a span that is first reached with these locals, and then stack.
    fn open(&mut self, span: usize, live: &[u16], values: &[Value]) -> BlockId {
        let block = self.body.add_block();
        let mut values = values.to_vec();
        if self.flow.spans[span].is_join {
            for value in &mut values {
                *value = Value::Var(self.body.add_param(block, self.body.kind(*value)));
            }
        }
        let stack = values.split_off(live.len());
        let frame = Frame { locals: live.iter().copied().zip(values).collect(), stack };
        self.entries.insert(span, block);
        self.pending.push(Start { span, block, frame });
        block
    }

    fn local(&self, local: u16) -> Outcome<Value> {
        let value = self.frame.locals.get(&local).copied();
        value.ok_or_else(|| self.malformed("reads a local variable that is not set"))
    }

    fn pop(&mut self) -> Outcome<Value> {
        self.frame.stack.pop().ok_or_else(|| self.malformed("pops an empty stack"))
    }

    fn pop_kind(&mut self, kind: Kind) -> Outcome<Value> {
        let value = self.pop()?;
        self.require(self.body.kind(value) == kind)?;
        Ok(value)
    }

    fn require(&self, well_typed: bool) -> Outcome {
        if well_typed { Ok(()) } else { Err(self.malformed("has an operand of the wrong type")) }
    }

    fn emit(&mut self, result: Option<Kind>, op: Op, args: &[Value]) -> Outcome<Option<Var>> {
        if op.may_throw() {
            self.guard()?;
        }
        let result = result.map(|kind| self.body.vars.push(kind));
        let inst = Inst { line: self.line, ..Inst::new(result, op, args) };
        self.body.blocks[self.block].insts.push(inst);
        Ok(result)
    }

    fn perform(&mut self, op: Op, args: &[Value]) -> Outcome {
        self.emit(None, op, args).map(drop)
    }

    fn compute(&mut self, kind: Kind, op: Op, args: &[Value]) -> Value {
        self.body.compute(self.block, kind, op, args)
    }

    fn push(&mut self, kind: Kind, op: Op, args: &[Value]) {
        let value = self.compute(kind, op, args);
        self.frame.stack.push(value);
    }

    /// Pushes the result, if the descriptor is not `V`.
    fn push_typed(&mut self, descriptor: &str, op: Op, args: &[Value]) -> Outcome {
        if let Some(result) = self.emit(Kind::of(descriptor), op, args)? {
            self.frame.stack.push(Value::Var(result));
            self.note_booleans(holds_booleans(descriptor));
        }
        Ok(())
    }

    /// Records whether the top of the stack is an array of booleans.
    fn note_booleans(&mut self, booleans: bool) {
        if let (true, Some(&Value::Var(top))) = (booleans, self.frame.stack.last()) {
            self.boolean_arrays.insert(top);
        }
    }

    fn is_boolean_array(&self, value: Value) -> bool {
        value.var().is_some_and(|var| self.boolean_arrays.contains(var))
    }

    /// Pops a value, and drops the bits that the storage does not keep.
    fn pop_stored(&mut self, storage: Storage) -> Outcome<Value> {
        let value = self.pop_kind(storage.kind())?;
        let narrow = storage.is_narrow();
        Ok(if narrow { self.compute(Kind::Int, Op::Convert(storage), &[value]) } else { value })
    }

    fn malformed(&self, fault: &str) -> Failure {
        let method = &self.program.methods[self.method];
        let class = &self.program.classes[method.class].name;
        Failure::malformed(class, format!("the method {} {fault}", method.name))
    }
}

fn holds_booleans(descriptor: &str) -> bool {
    descriptor.ends_with("[Z")
}
