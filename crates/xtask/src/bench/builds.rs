//! Cold builds of generated projects.

use super::{
    Bench, process,
    project::{FASTEST_FPC, Project},
    report::{Row, Table, thousands},
};
use crate::Result;

/// Each with its size, as a percentage of the main project's.
const OTHER_STYLES: [(&str, u32); 5] =
    [("small-units", 30), ("one-unit", 15), ("generics", 20), ("class-trees", 40), ("tables", 40)];

pub(super) fn against_fpc(bench: &Bench) -> Result<Vec<Table>> {
    let time = |style, lines| {
        Project::generate(bench, style, lines)?.time_builds(bench.options.rounds, &FASTEST_FPC)
    };
    let lines = bench.options.lines;
    let [ours, fpc] = time("application", lines)?;
    let name = |figure| format!("application, {} lines, {figure}", thousands(lines));
    let mut rows = vec![
        Row::seconds(name("CPU time"), ours.cpu, fpc.cpu).at_most(1.0 / 4.0),
        Row::seconds(name("wall time"), ours.wall, fpc.wall).at_most(1.0 / 6.0),
        Row::bytes(name("peak memory"), ours.memory, fpc.memory).at_most(3.0),
    ];
    for (style, percentage) in OTHER_STYLES {
        let lines = lines / 100 * percentage;
        let [ours, fpc] = time(style, lines)?;
        let name = format!("{style}, {} lines, CPU time", thousands(lines));
        rows.push(Row::seconds(name, ours.cpu, fpc.cpu).at_most(1.0 / 4.0));
    }
    Ok(vec![Table::new("Cold build", "fpc -O- -Cn", rows)])
}

pub(super) fn against_smaller(bench: &Bench) -> Result<Vec<Table>> {
    const FACTOR: u32 = 10;
    let lines = bench.options.lines;
    let small = Project::generate(bench, "application", lines)?;
    let large = Project::generate(bench, "application", FACTOR * lines)?;
    let builds: [&dyn Fn() -> _; 2] = [&|| large.build_jar(), &|| small.build_jar()];
    let [of_large, of_small] = process::in_turns(bench.options.rounds, builds)?;
    large.check_jar()?;

    let share = |figure: f64| figure / f64::from(FACTOR);
    let name = |figure| format!("{figure} per {} lines", thousands(lines));
    let rows = vec![
        Row::seconds(name("CPU time"), share(of_large.cpu), of_small.cpu).at_most(1.25),
        Row::bytes(name("Peak memory"), share(of_large.memory), of_small.memory).at_most(1.25),
    ];
    let title = format!("Cold build of {} lines", thousands(FACTOR * lines));
    Ok(vec![Table::new(title, format!("pasjvm on {} lines", thousands(lines)), rows)])
}
