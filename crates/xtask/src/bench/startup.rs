//! Building and running the smallest programs.

use super::{
    Bench,
    process::{check, in_turns},
    project::Project,
    report::{Row, Table},
    workload,
};
use crate::Result;

pub(super) const GREETING: &str = "Hello, world\n";

pub(super) fn measure(bench: &Bench) -> Result<Vec<Table>> {
    // Such short times are noisy, and cheap to take again.
    let rounds = 7 * bench.options.rounds;
    let project = |file: &str| Project::new(bench, workload("startup").join(file));
    let (plain, sysutils) = (project("hello.pas")?, project("with_sysutils.pas")?);
    let classes = project("with_classes.pas")?;

    let mut builds = Vec::new();
    for (name, project, target) in
        [("With SysUtils", &sysutils, 0.5), ("With Classes", &classes, 1.0)]
    {
        let [ours, fpc] = project.time_builds(rounds, &[])?;
        builds
            .push(Row::seconds(format!("{name}, wall time"), ours.wall, fpc.wall).at_most(target));
        builds.push(Row::seconds(format!("{name}, CPU time"), ours.cpu, fpc.cpu));
    }

    plain.build_jar()?;
    plain.build_twin()?;
    let greet = |project: &Project| check(&mut project.on_jvm(), GREETING);
    let twin = || check(&mut plain.twin(), GREETING);
    let [java, plain, sysutils, classes] =
        in_turns(rounds, [&twin, &|| greet(&plain), &|| greet(&sysutils), &|| greet(&classes)])?;
    let runs = vec![
        Row::seconds("Plain, wall time", plain.wall, java.wall).at_most(1.3),
        Row::seconds("With SysUtils, wall time", sysutils.wall, java.wall),
        Row::seconds("With Classes, wall time", classes.wall, java.wall),
    ];
    Ok(vec![
        Table::new("Building hello world", "fpc", builds),
        Table::new("Running hello world", "Java", runs),
    ])
}
