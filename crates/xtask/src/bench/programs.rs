//! Compiled programs against their twins, written in Java, and against native code.

use std::fs;

use super::{
    Bench,
    process::{check, in_turns},
    project::Project,
    report::{Row, Table},
    stem,
};
use crate::Result;

pub(super) fn measure(bench: &Bench) -> Result<Vec<Table>> {
    let (mut against_java, mut against_native) = (Vec::new(), Vec::new());
    for source in bench.programs_in("programs")? {
        let (name, expected) = (stem(&source), fs::read_to_string(source.with_extension("out"))?);
        let project = Project::new(bench, source)?;
        project.build_jar()?;
        project.build_twin()?;
        project.build_with_fpc(&["-O2"])?;
        let ours = || check(&mut project.on_jvm(), &expected);
        let java = || check(&mut project.twin(), &expected);
        let native = || check(&mut project.natively(), &expected);
        let [ours, java, native] = in_turns(bench.options.rounds, [&ours, &java, &native])?;
        against_java.push(Row::seconds(&name, ours.cpu, java.cpu).at_most(1.5));
        against_native.push(Row::seconds(&name, ours.cpu, native.cpu));
    }
    against_java.extend(Row::mean(&against_java).map(|mean| mean.at_most(1.15)));
    against_native.extend(Row::mean(&against_native));
    Ok(vec![
        Table::new("Programs, CPU time", "Java", against_java),
        Table::new("Programs, CPU time", "fpc -O2", against_native),
    ])
}
