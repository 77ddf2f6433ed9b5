//! Operations of the run-time library. `bench/rtl.pas` times them itself.

use std::process::Command;

use super::{
    Bench, process,
    project::Project,
    report::{Row, Table},
    workload,
};
use crate::Result;

pub(super) fn measure(bench: &Bench) -> Result<Vec<Table>> {
    let project = Project::new(bench, workload("rtl.pas"))?;
    project.build_jar()?;
    project.build_with_fpc(&["-O2"])?;
    let mut least: Vec<(String, f64, f64)> = Vec::new();
    for _ in 0..bench.options.rounds {
        let (ours, native) = (Timings::of(project.on_jvm())?, Timings::of(project.natively())?);
        if ours.checksum != native.checksum {
            return Err(
                format!("rtl.pas: {}, but natively {}", ours.checksum, native.checksum).into()
            );
        }
        for ((name, ours), (_, native)) in ours.seconds.into_iter().zip(native.seconds) {
            match least.iter_mut().find(|known| known.0 == name) {
                Some(known) => (known.1, known.2) = (known.1.min(ours), known.2.min(native)),
                None => least.push((name, ours, native)),
            }
        }
    }
    let rows =
        least.into_iter().map(|(name, ours, native)| Row::seconds(name, ours, native).at_most(1.5));
    Ok(vec![Table::new("The run-time library, wall time", "fpc -O2", rows.collect())])
}

struct Timings {
    seconds: Vec<(String, f64)>,
    checksum: String,
}

impl Timings {
    /// The program prints a name and milliseconds on each line, and a checksum on the last.
    fn of(mut program: Command) -> Result<Timings> {
        let output = process::run(&mut program)?.output;
        let mut lines = output.lines();
        let checksum = lines.next_back().ok_or("rtl.pas printed nothing")?.to_owned();
        let mut seconds = Vec::new();
        for line in lines {
            let (name, time) = line.rsplit_once(' ').ok_or("rtl.pas printed no time")?;
            seconds.push((name.trim().to_owned(), time.parse::<f64>()? / 1000.0));
        }
        Ok(Timings { seconds, checksum })
    }
}
