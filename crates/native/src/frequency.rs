//! Which code may run often. The rest is kept small, which also spares the C compiler's time.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::{
    ir::{BlockId, Bodies, Body, Graph, Loops, Op, postorder},
    program::MethodId,
    reach::World,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Heat {
    /// Runs a few times in all, or on the way to an exception.
    Cold,
    #[default]
    Plain,
    InLoop,
}

pub(crate) struct Frequencies {
    /// The methods that a loop or a recursion reaches.
    repeated: EntitySet<MethodId>,
}

impl Frequencies {
    /// The methods come bottom up.
    pub(crate) fn new(world: &World, bodies: &Bodies, methods: &[MethodId]) -> Frequencies {
        let callees = |method: MethodId, is_wanted: &dyn Fn(BlockId) -> bool| {
            let blocks = bodies[method].blocks.iter().filter(|it| is_wanted(it.0));
            let insts = blocks.flat_map(|(_, block)| &block.insts);
            let calls = insts.filter(|inst| !matches!(inst.op, Op::Initialize(_)));
            calls.flat_map(|inst| world.callees(&inst.op)).copied().collect::<Vec<_>>()
        };
        let (mut sources, mut earlier) = (Vec::new(), EntitySet::new());
        for &method in methods {
            let heat = heat_of_blocks(&bodies[method], true);
            sources.extend(callees(method, &|block| heat[block] == Heat::InLoop));
            sources
                .extend(callees(method, &|_| true).into_iter().filter(|&it| !earlier.contains(it)));
            earlier.insert(method);
        }
        let mut repeated = EntitySet::new();
        repeated.extend(postorder(sources, |method| callees(method, &|_| true)));
        Frequencies { repeated }
    }

    pub(crate) fn of_blocks(&self, method: MethodId, body: &Body) -> SecondaryMap<BlockId, Heat> {
        heat_of_blocks(body, self.repeated.contains(method))
    }
}

fn heat_of_blocks(body: &Body, is_repeated: bool) -> SecondaryMap<BlockId, Heat> {
    let graph = Graph::new(body);
    let (loops, doomed) = (Loops::new(&graph), body.doomed_blocks(&graph));
    let mut heat = SecondaryMap::new();
    for &block in &graph.order {
        heat[block] = match loops.around(block) {
            _ if doomed.contains(block) => Heat::Cold,
            // Any block may be in a cycle that `goto` has made.
            _ if !loops.are_all_cycles => Heat::InLoop,
            Some(_) => Heat::InLoop,
            None if is_repeated => Heat::Plain,
            None => Heat::Cold,
        };
    }
    heat
}
