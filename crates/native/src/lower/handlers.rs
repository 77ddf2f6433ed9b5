//! The exception table, as blocks that test what was thrown.

use std::mem;

use super::{Lowering, Outcome};
use crate::{
    descriptor::Kind,
    ir::{BlockId, Condition, Edge, Exit, ExitKind, Op, Value},
};

/// The handlers in force, and the values of the locals that they read. Instructions that agree on
/// these share one landing block.
pub(super) type Situation = (Vec<usize>, Vec<Value>);

impl Lowering<'_, '_> {
    /// Makes the present block one whose exceptions go where the table says.
    pub(super) fn guard(&mut self) -> Outcome {
        let handler = self.landing()?;
        if self.body.blocks[self.block].handler != handler {
            let next = self.body.add_block();
            self.end(Exit::jump(Edge::to(next)));
            self.body.blocks[next].handler = handler;
            self.block = next;
        }
        Ok(())
    }

    fn landing(&mut self) -> Outcome<Option<BlockId>> {
        let handlers = self.flow.spans[self.span].handlers.clone();
        if handlers.is_empty() {
            return Ok(None);
        }
        let catchers = self.flow.catchers(self.code, self.span);
        let live = catchers.flat_map(|span| self.flow.live_locals(span));
        let situation = (handlers, live.map(|local| self.local(local)).collect::<Outcome<_>>()?);
        if let Some(&landing) = self.landings.get(&situation) {
            return Ok(Some(landing));
        }
        let landing = self.body.add_block();
        let exception = self.body.compute(landing, Kind::Reference, Op::Caught, &[]);
        let stack = mem::replace(&mut self.frame.stack, vec![exception]);
        self.test_handlers(landing, exception, &situation.0)?;
        self.frame.stack = stack;
        self.landings.insert(situation, landing);
        Ok(Some(landing))
    }

    fn test_handlers(&mut self, mut block: BlockId, thrown: Value, handlers: &[usize]) -> Outcome {
        let code = self.code;
        for handler in handlers.iter().map(|&index| &code.handlers[index]) {
            let caught = self.edge(handler.target)?;
            let Some(class) = handler.class.as_ref().filter(|&it| it != "java/lang/Throwable")
            else {
                self.body.blocks[block].exit = Exit::jump(caught);
                return Ok(());
            };
            let test = Op::InstanceOf(self.program.class_or_stand_in(class)?);
            let matches = self.body.compute(block, Kind::Int, test, &[thrown]);
            let next = self.body.add_block();
            self.body.blocks[block].exit = Exit::branch(
                Condition::NotEqual,
                [matches, Value::Int(0)],
                [caught, Edge::to(next)],
            );
            block = next;
        }
        self.body.blocks[block].exit = Exit::leave(ExitKind::Throw, Some(thrown));
        Ok(())
    }
}
