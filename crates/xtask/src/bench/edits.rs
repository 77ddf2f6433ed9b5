//! From an edit in one routine to new classes. pasjvm's side is the library's own `edit`
//! benchmark, so it is always this repository's code that is measured.

use std::{
    fs::{self, File},
    path::Path,
    time::Duration,
};

use super::{
    Bench, cargo, process,
    project::{FASTEST_FPC, Project},
    report::{Row, Table, thousands},
};
use crate::Result;

pub(super) fn measure(bench: &Bench) -> Result<Vec<Table>> {
    let lines = bench.options.lines;
    let application = Project::generate(bench, "application", lines)?;
    let sources = application.sources()?;
    let median = Edits::measure(bench, &application, &sources[sources.len() / 2])?;

    let one_unit = Project::generate(bench, "one-unit", lines / 100 * 15)?;
    let largest = one_unit.sources()?.pop().ok_or("the project has no unit")?;
    let large = Edits::measure(bench, &one_unit, &largest)?;

    let rows = vec![
        median.row("its classes", median.to_classes).at_most(1.0 / 20.0),
        median.row("the jar", median.to_jar).at_most(1.0 / 4.0),
        large.row("its classes", large.to_classes).at_most(1.0 / 10.0),
    ];
    Ok(vec![Table::new("From an edit", "fpc -O- -Cn", rows)])
}

/// Wall times, in seconds.
struct Edits {
    unit_lines: u32,
    to_classes: f64,
    to_jar: f64,
    fpc: f64,
}

impl Edits {
    fn measure(bench: &Bench, project: &Project, unit: &Path) -> Result<Edits> {
        let mut edit = cargo();
        edit.args(["bench", "--bench", "edit", "--"]).arg(&project.main);
        let edits = 40 * bench.options.rounds;
        let report = process::run(edit.arg(edits.to_string()).arg(unit))?.output;

        project.build_with_fpc(&FASTEST_FPC)?;
        let rebuild = || {
            touch(unit)?;
            project.rebuild_with_fpc(&FASTEST_FPC)
        };
        let [fpc] = process::in_turns(bench.options.rounds, [&rebuild])?;
        Ok(Edits {
            unit_lines: fs::read_to_string(unit)?.lines().count().try_into()?,
            to_classes: median(&report, "edit to the unit's classes")?,
            to_jar: median(&report, "edit to the jar")?,
            fpc: fpc.wall,
        })
    }

    fn row(&self, goal: &str, seconds: f64) -> Row {
        let name = format!("In a unit of {} lines, to {goal}", thousands(self.unit_lines));
        Row::seconds(name, seconds, self.fpc)
    }
}

/// fpc compiles a unit again when its time stamp, in whole seconds, has changed. Its users stay
/// as they are, as after an edit to a body.
fn touch(unit: &Path) -> Result<()> {
    let file = File::options().write(true).open(unit)?;
    Ok(file.set_modified(file.metadata()?.modified()? - Duration::from_secs(10))?)
}

fn median(report: &str, label: &str) -> Result<f64> {
    let milliseconds = report
        .lines()
        .find_map(|line| line.strip_prefix(label)?.strip_prefix(": median ")?.split_once(" ms"))
        .ok_or_else(|| format!("no figure for {label:?} in:\n{report}"))?;
    Ok(milliseconds.0.parse::<f64>()? / 1000.0)
}
