//! Does what a C compiler cannot, as it rests on Java's types or on the closed world. The rest is
//! left to that compiler.

mod escape;
mod facts;
mod initializers;
mod inline;
mod simplify;
mod statics;
mod tidy;
mod versions;

use std::mem;

use cranelift_entity::SecondaryMap;

use self::{facts::Fact, statics::Statics};
use crate::{
    Progress,
    frequency::Frequencies,
    ir::{Bodies, Body},
    program::{MethodId, Program},
    reach::World,
};

/// Inlining reveals the classes of receivers, and so more to inline.
const INLINING_ROUNDS: usize = 3;

/// What is known while a method is optimised.
struct Context<'a> {
    program: &'a Program<'a>,
    world: &'a World,
    statics: Statics,
    frequencies: Frequencies,
    /// Of the methods that are done.
    summaries: SecondaryMap<MethodId, Option<Summary>>,
}

#[derive(Clone, Copy)]
struct Summary {
    /// `None` if the method never returns.
    result: Option<Fact>,
    cost: inline::Cost,
}

pub(crate) fn optimize(
    program: &Program<'_>,
    world: &World,
    bodies: &mut Bodies,
    progress: &mut dyn FnMut(Progress),
) {
    let methods = world.bottom_up(bodies);
    let statics = Statics::new(program, world, bodies, &methods);
    initializers::remove_redundant(world, bodies, &methods);
    let frequencies = Frequencies::new(world, bodies, &methods);
    let mut context =
        Context { program, world, statics, frequencies, summaries: SecondaryMap::new() };
    for (done, &method) in methods.iter().enumerate() {
        progress(Progress::Optimizing { done, total: methods.len() });
        let mut body = mem::take(&mut bodies[method]);
        context.improve(method, &mut body, bodies);
        bodies[method] = body;
    }
    let methods = world.bottom_up(bodies);
    escape::allocate_in_frames(program, world, bodies, &methods);
    methods.into_iter().for_each(|method| versions::add_unchecked_loops(&mut bodies[method]));
}

impl Context<'_> {
    fn improve(&mut self, method: MethodId, body: &mut Body, others: &Bodies) {
        tidy::tidy(body);
        simplify::simplify(self, method, body);
        for _ in 0..INLINING_ROUNDS {
            if !inline::inline_calls(self, method, body, others) {
                break;
            }
            simplify::simplify(self, method, body);
        }
        // The range of a loop's counter is found only once its step is known not to overflow.
        let findings = simplify::simplify(self, method, body);
        self.statics.learn(method, findings.stored);
        let cost = inline::Cost::of(method, body);
        self.summaries[method] = Some(Summary { result: findings.result, cost });
    }
}
