//! The benchmarks. Each group times pasjvm and a rival in turns, and checks what both print.

mod builds;
mod chart;
mod edits;
mod libraries;
mod native;
mod process;
mod programs;
mod project;
mod report;
mod rtl;
mod startup;

use std::{
    fs,
    path::{self, Path, PathBuf},
    process::Command,
};

use clap::{Args, ValueEnum, value_parser};

use self::report::Table;
use crate::Result;

#[derive(Args)]
pub(crate) struct Options {
    /// What to measure [default: everything]
    groups: Vec<Group>,
    /// The pasjvm to measure [default: a release build of this repository]
    #[arg(long, value_name = "PATH")]
    compiler: Option<PathBuf>,
    /// How often to take each figure; the least counts
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The size of the main generated project, to which the others are in proportion
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    lines: u32,
    /// Of the programs and libraries, measure only those whose name holds this text
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Free Pascal's sources, for the packages that the libraries group compiles
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/fpcsrc/3.2.2")]
    fpc_source: PathBuf,
    /// Also draw the ratios that have a target
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    /// Cold builds of generated projects, against fpc
    Builds,
    /// A project of ten times the size, against the main one
    Scale,
    /// Building and running hello world
    Startup,
    /// From an edit to new classes, against fpc's rebuild
    Edits,
    /// The programs in bench/programs, against their Java twins and native code
    Programs,
    /// Operations of the run-time library, against native code
    Rtl,
    /// Building and running packages that come with Free Pascal
    Libraries,
    /// Executables from `pasjvm native`, against the same jars on the JVM
    Native,
}

impl Group {
    fn measure(self, bench: &Bench) -> Result<Vec<Table>> {
        match self {
            Group::Builds => builds::against_fpc(bench),
            Group::Scale => builds::against_smaller(bench),
            Group::Startup => startup::measure(bench),
            Group::Edits => edits::measure(bench),
            Group::Programs => programs::measure(bench),
            Group::Rtl => rtl::measure(bench),
            Group::Libraries => libraries::measure(bench),
            Group::Native => native::measure(bench),
        }
    }
}

/// What every group needs.
struct Bench {
    options: Options,
    compiler: PathBuf,
}

impl Bench {
    /// The Pascal programs in a folder of `bench/` that were asked for, in order.
    fn programs_in(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let mut programs = Vec::new();
        for entry in fs::read_dir(workload(folder))? {
            let path = entry?.path();
            let is_pascal = path.extension().is_some_and(|extension| extension == "pas");
            if is_pascal && stem(&path).contains(&self.options.only) {
                programs.push(path);
            }
        }
        programs.sort();
        Ok(programs)
    }
}

/// A failed group does not stop the others. A missed target is a result, not a failure.
pub(crate) fn run(options: Options) -> Result<()> {
    let compiler = match &options.compiler {
        Some(path) => path::absolute(path)?,
        None => release_build()?,
    };
    #[cfg(target_os = "linux")]
    process::limit_cpu_time()?;
    let bench = Bench { options, compiler };
    let asked = &bench.options.groups;
    let (mut tables, mut failures) = (Vec::new(), 0);
    for group in if asked.is_empty() { Group::value_variants() } else { asked } {
        match group.measure(&bench) {
            Ok(measured) => {
                measured.iter().for_each(|table| println!("{table}"));
                tables.extend(measured);
            }
            Err(error) => {
                eprintln!("error: {error}");
                failures += 1;
            }
        }
    }
    if let Some(path) = &bench.options.chart {
        fs::write(path, chart::Chart(&tables).to_string())?;
    }
    if failures > 0 { Err(format!("{failures} of the groups failed").into()) } else { Ok(()) }
}

fn release_build() -> Result<PathBuf> {
    let target = repository().join("target");
    let mut build = cargo();
    build.args(["build", "--release", "--package", "pasjvm-cli", "--target-dir"]).arg(&target);
    process::run(&mut build)?;
    Ok(target.join("release/pasjvm"))
}

fn cargo() -> Command {
    process::command(env!("CARGO"), &repository())
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn workload(path: &str) -> PathBuf {
    repository().join("bench").join(path)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
