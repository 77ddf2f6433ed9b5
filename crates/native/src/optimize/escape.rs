//! Puts objects in the frame of the method that makes them, if they do not outlive it. There the C
//! compiler takes apart those whose address no call needs.
//!
//! Each variable gets a depth: 0 if the object that it points to escapes, 1 if only those that
//! this object points to do, and so on. Depths spread backward along the flow of values.

use std::{iter, mem};

use cranelift_entity::SecondaryMap;

use crate::{
    descriptor::Kind,
    ir::{BlockId, Bodies, Body, ENTRY, ExitKind, Graph, Loops, Op, Value, Var},
    natives::Effect,
    program::{MethodId, Program},
    reach::World,
};

type Depth = u8;
type Depths = SecondaryMap<Var, Option<Depth>>;

/// Deeper escapes count as this one.
const DEEPEST: Depth = 3;
/// In bytes. Pascal's short strings just fit.
const LARGEST_ARRAY: i32 = 256;

/// Where what a method is given for a parameter may end up.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Leak {
    heap: Option<Depth>,
    result: Option<Depth>,
}

type Leaks = SecondaryMap<MethodId, Vec<Leak>>;

/// The methods come bottom up.
pub(super) fn allocate_in_frames(
    program: &Program<'_>,
    world: &World,
    bodies: &mut Bodies,
    methods: &[MethodId],
) {
    let mut leaks = Leaks::new();
    let mut changed = true;
    while mem::take(&mut changed) {
        for &method in methods {
            let (heap, result) = Flows::new(world, &leaks, &bodies[method]).escapes();
            let params = bodies[method].blocks[ENTRY].params.iter();
            let found = params.map(|&it| Leak { heap: heap[it], result: result[it] }).collect();
            changed |= leaks[method] != found;
            leaks[method] = found;
        }
    }
    for &method in methods {
        if bodies[method].insts().any(|inst| matches!(inst.op, Op::New(_))) {
            let flows = Flows::new(world, &leaks, &bodies[method]);
            localize(program, &flows, &mut bodies[method]);
        }
    }
}

fn localize(program: &Program<'_>, flows: &Flows, body: &mut Body) {
    let graph = Graph::new(body);
    let loops = Loops::new(&graph);
    if !loops.are_all_cycles {
        return;
    }
    let (heap, _) = flows.escapes();
    let carried = flows.spread(flows.carried(body, &graph, &loops));
    for (id, block) in &mut body.blocks {
        for inst in &mut block.insts {
            let (Op::New(class), Some(object)) = (inst.op, inst.result) else { continue };
            let is_small = match (program.classes[class].element, &inst.args[..]) {
                (Some(element), &[Value::Int(length)]) => {
                    (0..=LARGEST_ARRAY / element.bytes()).contains(&length)
                }
                (element, _) => element.is_none(),
            };
            // Each pass through a loop takes the same storage.
            let meets_itself = loops.around(id).is_some() && carried[object] == Some(0);
            if is_small && heap[object] != Some(0) && !meets_itself {
                inst.op = Op::NewLocal(class);
            }
        }
    }
}

#[derive(Default)]
struct Flows {
    /// The variables that a variable gets its value from, and through how many loads. For an
    /// object made here, also those stored in it, through -1.
    sources: SecondaryMap<Var, Vec<(Var, i8)>>,
    to_heap: Vec<(Var, Depth)>,
    returned: Vec<(Var, Depth)>,
    made: Vec<Var>,
    /// The stores into objects made here: where, into what, and of what.
    stores: Vec<(BlockId, Var, Var)>,
}

impl Flows {
    fn new(world: &World, leaks: &Leaks, body: &Body) -> Flows {
        let mut flows = Flows::default();
        let definitions = body.definitions();
        let object = |value: &Value| value.var().filter(|&it| body.vars[it] == Kind::Reference);
        let made = |value: &Value| {
            value.var().filter(|&it| definitions[it].is_some_and(|it| matches!(it.op, Op::New(_))))
        };
        for (id, block) in &body.blocks {
            for inst in &block.insts {
                let result = inst.result.filter(|&it| body.vars[it] == Kind::Reference);
                match (inst.op, &inst.args[..]) {
                    (Op::New(_), _) => flows.made.extend(result),
                    (Op::Load(_), [holder, ..]) => flows.add(result, object(holder), 1),
                    (Op::Store(_), [at @ .., value]) => {
                        match (at.first().and_then(made), object(value)) {
                            (Some(holder), Some(value)) => {
                                flows.add(Some(holder), Some(value), -1);
                                flows.stores.push((id, holder, value));
                            }
                            (_, value) => flows.to_heap.extend(value.zip(Some(0))),
                        }
                    }
                    (Op::Native(native), args) if native.effect() != Effect::Pure => {
                        let depth = Depth::from(native.effect() != Effect::Pins);
                        flows.to_heap.extend(args.iter().filter_map(object).map(|it| (it, depth)));
                    }
                    (op, args) => {
                        for (arg, leak) in
                            world.callees(&op).iter().flat_map(|&it| iter::zip(args, &leaks[it]))
                        {
                            flows.to_heap.extend(object(arg).zip(leak.heap));
                            leak.result
                                .into_iter()
                                .for_each(|it| flows.add(result, object(arg), it as i8));
                        }
                    }
                }
            }
            for edge in &block.exit.edges {
                let params = iter::zip(&body.blocks[edge.target].params, &edge.args);
                params.for_each(|(&param, arg)| flows.add(Some(param), object(arg), 0));
            }
            let leaving = block.exit.args.iter().filter_map(object).map(|it| (it, 0));
            match block.exit.kind {
                ExitKind::Return => flows.returned.extend(leaving),
                ExitKind::Throw => flows.to_heap.extend(leaving),
                _ => {}
            }
        }
        flows
    }

    fn add(&mut self, to: Option<Var>, from: Option<Var>, loads: i8) {
        if let (Some(to), Some(from)) = (to, from) {
            self.sources[to].push((from, loads));
        }
    }

    /// To the heap, and to the result.
    fn escapes(&self) -> (Depths, Depths) {
        let result = self.spread(self.returned.clone());
        let returned = self.made.iter().filter(|&&it| result[it] == Some(0)).map(|&it| (it, 0));
        (self.spread(returned.chain(self.to_heap.iter().copied()).collect()), result)
    }

    /// What lasts from one pass through a loop to the next.
    fn carried(&self, body: &Body, graph: &Graph, loops: &Loops) -> Vec<(Var, Depth)> {
        let homes = body.homes();
        let header = |block| loops.around(block).map(|it| it.header);
        let stores = self.stores.iter().filter(|it| header(it.0) != header(homes[it.1]));
        let back_edges = body.blocks.iter().flat_map(|(id, block)| {
            block.exit.edges.iter().filter(move |edge| graph.is_retreating(id, edge.target))
        });
        let passed = back_edges.flat_map(|edge| &edge.args).filter_map(|arg| arg.var());
        stores.map(|it| it.2).chain(passed).map(|var| (var, 0)).collect()
    }

    fn spread(&self, mut pending: Vec<(Var, Depth)>) -> Depths {
        let mut depths = Depths::new();
        while let Some((var, depth)) = pending.pop() {
            if depths[var].is_none_or(|known| depth < known) {
                depths[var] = Some(depth);
                let deeper = |loads| depth.saturating_add_signed(loads).min(DEEPEST);
                pending
                    .extend(self.sources[var].iter().map(|&(from, loads)| (from, deeper(loads))));
            }
        }
        depths
    }
}
