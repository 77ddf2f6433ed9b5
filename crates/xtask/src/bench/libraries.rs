//! Packages of Free Pascal, unchanged, under the programs in `bench/libraries`. A program's first
//! line lists the packages that it needs.

use std::{
    fs,
    path::{self, Path},
};

use super::{
    Bench,
    process::{self, check, in_turns},
    project::{FASTEST_FPC, Project},
    report::{Row, Table},
    stem,
};
use crate::Result;

pub(super) fn measure(bench: &Bench) -> Result<Vec<Table>> {
    let rounds = bench.options.rounds;
    let (mut builds, mut runs) = (Vec::new(), Vec::new());
    for source in bench.programs_in("libraries")? {
        let name = stem(&source);
        let mut project = Project::new(bench, source)?;
        project.flags = search_paths(bench, &project.main)?;

        let by_fpc = || project.build_with_fpc(&FASTEST_FPC);
        let [ours, fpc] = in_turns(rounds, [&|| project.build_jar(), &by_fpc])?;
        builds.push(Row::seconds(&name, ours.cpu, fpc.cpu).at_most(1.0 / 3.0));

        project.build_with_fpc(&["-O2"])?;
        let expected = process::run(&mut project.natively())?.output;
        let ours = || check(&mut project.on_jvm(), &expected);
        let [ours, native] =
            in_turns(rounds, [&ours, &|| check(&mut project.natively(), &expected)])?;
        runs.push(Row::seconds(&name, ours.cpu, native.cpu).at_most(2.0));
    }
    Ok(vec![
        Table::new("Cold build of libraries, CPU time", "fpc -O- -Cn", builds),
        Table::new("Running libraries, CPU time", "fpc -O2", runs),
    ])
}

fn search_paths(bench: &Bench, program: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(program)?;
    let packages = (text.lines().next().and_then(|line| line.strip_prefix("// packages:")))
        .ok_or_else(|| format!("{} must start with `// packages:`", program.display()))?;
    let mut flags = Vec::new();
    for package in packages.split_whitespace() {
        let root = path::absolute(&bench.options.fpc_source)?;
        let sources = root.join("packages").join(package).join("src");
        if !sources.is_dir() {
            return Err(format!("{} is missing; see --fpc-source", sources.display()).into());
        }
        flags.extend(["-Fu", "-Fi"].map(|flag| format!("{flag}{}", sources.display())));
    }
    Ok(flags)
}
