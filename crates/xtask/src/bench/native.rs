//! Executables from `pasjvm native`, against the same class files on the JVM.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    Bench,
    process::{self, Cost, check, command, in_turns},
    project::Project,
    report::{Row, Table},
    startup::GREETING,
    stem, workload,
};
use crate::Result;

/// How the names of the tables about classes start, in the generated C.
const METADATA: [&str; 5] = ["class_", "subtype_bits", "dispatch_table", "name", "simple_name"];

pub(super) fn measure(bench: &Bench) -> Result<Vec<Table>> {
    let (mut times, mut memory, mut metadata) = (Vec::new(), Vec::new(), Vec::new());
    for source in bench.programs_in("programs")? {
        let (name, expected) = (stem(&source), fs::read_to_string(source.with_extension("out"))?);
        let project = Project::new(bench, source)?;
        project.build_jar()?;
        for (language, jar) in [("Pascal", project.jar()), ("Java", project.build_twin_jar()?)] {
            let name = format!("{name}, {language}");
            let executable = Executable::build(bench, jar)?;
            let [ours, jvm] = executable.race(bench.options.rounds, &expected)?;
            times.push(Row::seconds(&name, ours.cpu, jvm.cpu).at_most(1.5));
            memory.push(Row::bytes(&name, ours.memory, jvm.memory));
            metadata.push(Row::bytes(&name, executable.metadata()?, size(&executable.path)?));
        }
    }
    times.extend(Row::mean(&times).map(|mean| mean.at_most(1.0)));
    memory.extend(Row::mean(&memory));
    let metadata = metadata.into_iter().max_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    let metadata = metadata.into_iter().map(|row| row.at_most(0.1)).collect();
    let mut tables = vec![
        Table::new("Native programs, CPU time", "The same jar", times),
        Table::new("Native programs, peak memory", "The same jar", memory),
        Table::new("The largest share of metadata", "The executable", metadata),
    ];
    tables.extend(hello(bench)?);
    Ok(tables)
}

fn hello(bench: &Bench) -> Result<[Table; 2]> {
    let project = Project::new(bench, workload("startup/hello.pas"))?;
    project.build_jar()?;
    project.build_with_fpc(&[])?;
    let executable = Executable::build(bench, project.jar())?;
    let [ours, jvm] = executable.race(7 * bench.options.rounds, GREETING)?;
    let run = vec![
        Row::seconds("Wall time", ours.wall, jvm.wall).at_most(1.0 / 25.0),
        Row::seconds("CPU time", ours.cpu, jvm.cpu).at_most(1.0 / 25.0),
        Row::bytes("Peak memory", ours.memory, jvm.memory).at_most(0.25),
    ];
    let by_fpc = size(project.natively().get_program().as_ref())?;
    let file = vec![Row::bytes("File size", size(&executable.path)?, by_fpc).at_most(2.0)];
    Ok([
        Table::new("Native hello world", "The same jar", run),
        Table::new("Native hello world", "fpc", file),
    ])
}

struct Executable {
    jar: PathBuf,
    path: PathBuf,
    c_file: PathBuf,
}

impl Executable {
    fn build(bench: &Bench, jar: PathBuf) -> Result<Executable> {
        let (path, c_file) = (jar.with_extension("native"), jar.with_extension("native.c"));
        let built = Executable { jar, path, c_file };
        let mut build = built.command(&bench.compiler);
        build.arg("native").arg(&built.jar).arg("-o").arg(&built.path);
        process::run(build.arg("--emit-c"))?;
        Ok(built)
    }

    fn race(&self, rounds: u32, expected: &str) -> Result<[Cost; 2]> {
        let natively = || check(&mut self.command(&self.path), expected);
        let on_jvm = || check(self.command("java").arg("-jar").arg(&self.jar), expected);
        in_turns(rounds, [&natively, &on_jvm])
    }

    /// An upper bound, since without optimisation the tables that nothing reads are kept.
    fn metadata(&self) -> Result<f64> {
        let object = self.c_file.with_extension("o");
        process::run(self.command("cc").args(["-w", "-c", "-o"]).args([&object, &self.c_file]))?;
        let symbols = process::run(self.command("nm").args(["-P", "-t", "d"]).arg(object))?.output;
        let mut total = 0.0;
        for line in symbols.lines() {
            if let [name, _, _, size] = line.split_whitespace().collect::<Vec<_>>()[..]
                && METADATA.iter().any(|start| name.starts_with(start))
            {
                total += size.parse::<f64>()?;
            }
        }
        Ok(total)
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        command(program.as_ref(), &self.jar.with_file_name(""))
    }
}

fn size(file: &Path) -> Result<f64> {
    Ok(fs::metadata(file)?.len() as f64)
}
