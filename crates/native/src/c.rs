//! Writes the program as one C file.
//!
//! Text from class files gets in only through `syntax.rs`, which escapes it.

mod calls;
mod classes;
mod dispatch;
mod function;
mod instruction;
mod roots;
mod statics;
mod syntax;

use std::fmt::{self, Display, Formatter};

use self::{calls::Calls, classes::Numbering, dispatch::DispatchTable};
use crate::{frequency::Frequencies, ir::Bodies, program::Program, reach::World};

const PRELUDE: &str = include_str!("../runtime/prelude.c");
/// Each may use the program's tables, and the files before it.
const RUNTIME: [&str; 7] = [
    include_str!("../runtime/exceptions.c"),
    include_str!("../runtime/heap.c"),
    include_str!("../runtime/objects.c"),
    include_str!("../runtime/numbers.c"),
    include_str!("../runtime/clock.c"),
    include_str!("../runtime/files.c"),
    include_str!("../runtime/process.c"),
];

pub(crate) fn generate(program: &Program<'_>, world: &World, bodies: &Bodies) -> String {
    let calls = Calls::new(world, bodies);
    let numbering = Numbering::new(program, world);
    let dispatch = DispatchTable::new(world, &numbering, calls.insts(bodies));
    let frequencies = Frequencies::new(world, bodies, &calls.methods);
    Source { program, world, bodies, calls, frequencies, numbering, dispatch }.to_string()
}

struct Source<'a> {
    program: &'a Program<'a>,
    world: &'a World,
    bodies: &'a Bodies,
    calls: Calls,
    frequencies: Frequencies,
    numbering: Numbering,
    dispatch: DispatchTable,
}

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{PRELUDE}")?;
        self.structs(f)?;
        self.class_tables(f)?;
        for &method in &self.calls.methods {
            writeln!(f, "{};", self.signature(method))?;
        }
        self.names_for_runtime(f)?;
        RUNTIME.iter().try_for_each(|file| write!(f, "\n{file}"))?;
        self.statics(f)?;
        self.dispatch_table(f)?;
        self.calls.methods.iter().try_for_each(|&method| self.function(f, method))
    }
}

impl Source<'_> {
    fn names_for_runtime(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let support = &self.world.support;
        for &root in &support.roots {
            let name = &self.program.methods[root].name;
            writeln!(f, "#define support_{name} {}", self.function_name(root))?;
        }
        let known = [
            ("OBJECT", support.object),
            ("OBJECTS", support.objects),
            ("CLASS", support.class),
            ("BYTES", support.bytes),
        ];
        for (name, class) in known {
            writeln!(f, "#define {name}_ID {}", self.numbering.id(class))?;
        }
        writeln!(f, "#define CLASS_COUNT {}", self.program.classes.len())?;
        writeln!(f, "#define CLASS_STRUCT {}", support.class)?;
        writeln!(f, "#define CLASS_NUMBER {}", support.class_number)
    }
}
