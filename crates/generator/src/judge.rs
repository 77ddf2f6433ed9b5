//! Runs a program under Free Pascal and under pasjvm, and compares what they print.

mod jvm;
mod process;

use std::{
    fmt, io,
    path::{self, Path, PathBuf},
    process::Command,
};

use self::{
    jvm::Jvm,
    process::{Outcome, compile, run},
};
use crate::{Program, shrink};

/// A way of running a program under pasjvm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Way {
    /// `pasjvm build`
    Jar,
    /// `pasjvm build --java-api`
    JavaApi,
    /// `pasjvm native`
    Native,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// Free Pascal refuses the program, or it fails there: the fault is not pasjvm's.
    Invalid,
    Refused(Way),
    Failed(Way),
    WrongOutput(Way),
}

#[derive(Debug)]
pub struct Difference {
    pub symptom: Symptom,
    /// The first error, or the first lines of output that differ.
    pub detail: String,
}

/// Free Pascal, whose output is the right one.
pub struct Reference {
    fpc: PathBuf,
}

/// The pasjvm under test.
pub struct Subject {
    pasjvm: PathBuf,
    jvm: Option<Jvm>,
}

pub struct Judge {
    pub reference: Reference,
    pub subject: Subject,
}

impl Reference {
    pub fn new(fpc: &Path) -> io::Result<Self> {
        Ok(Self { fpc: locate(fpc)? })
    }

    /// What the program prints.
    pub fn output(&self, program: &Program) -> io::Result<Result<String, Difference>> {
        let folder = program.write_temporary()?;
        let folder = folder.path();
        let mut fpc = Command::new(&self.fpc);
        let mut outcome = compile(fpc.args(["-l-", "-v0", "-Sgic", "-O-", Program::MAIN]), folder)?;
        if outcome.failure().is_none() {
            outcome =
                run(&mut Command::new(folder.join(Program::MAIN).with_extension("")), folder)?;
        }
        Ok(match outcome.failure() {
            Some(detail) => Err(Difference { symptom: Symptom::Invalid, detail }),
            None => Ok(outcome.output),
        })
    }
}

impl Subject {
    pub fn new(pasjvm: &Path) -> io::Result<Self> {
        Ok(Self { pasjvm: locate(pasjvm)?, jvm: None })
    }

    /// The first way in which the program does not print `expected`.
    pub fn check(
        &mut self,
        program: &Program,
        ways: &[Way],
        expected: &str,
    ) -> io::Result<Option<Difference>> {
        let folder = program.write_temporary()?;
        let mut verdicts = ways.iter().map(|&way| self.check_way(folder.path(), way, expected));
        verdicts.find_map(Result::transpose).transpose()
    }

    fn check_way(
        &mut self,
        folder: &Path,
        way: Way,
        expected: &str,
    ) -> io::Result<Option<Difference>> {
        let (arguments, product): (&[&str], _) = match way {
            Way::Jar => (&["build"], folder.join("closed.jar")),
            Way::JavaApi => (&["build", "--java-api"], folder.join("open.jar")),
            Way::Native => (&["native"], folder.join("native")),
        };
        let mut pasjvm = Command::new(&self.pasjvm);
        pasjvm.args(arguments).args(["--message-format=fpc", Program::MAIN, "-o"]).arg(&product);
        if let Some(detail) = compile(&mut pasjvm, folder)?.failure() {
            return Ok(Some(Difference { symptom: Symptom::Refused(way), detail }));
        }
        let actual = match way {
            Way::Jar | Way::JavaApi => self.run_jar(&product)?,
            Way::Native => run(&mut Command::new(product), folder)?,
        };
        if let Some(detail) = actual.failure() {
            return Ok(Some(Difference { symptom: Symptom::Failed(way), detail }));
        }
        let detail = first_difference(expected, &actual.output);
        Ok(detail.map(|detail| Difference { symptom: Symptom::WrongOutput(way), detail }))
    }

    fn run_jar(&mut self, jar: &Path) -> io::Result<Outcome> {
        let mut jvm = self.jvm.take().map_or_else(Jvm::start, Ok)?;
        let outcome = jvm.run(jar)?;
        // A program that hangs goes on running, so its JVM is dropped.
        self.jvm = outcome.status.map(|_| jvm);
        Ok(outcome)
    }
}

impl Judge {
    /// The first way in which the program behaves otherwise than under Free Pascal.
    pub fn compare(&mut self, program: &Program, ways: &[Way]) -> io::Result<Option<Difference>> {
        match self.reference.output(program)? {
            Ok(expected) => self.subject.check(program, ways, &expected),
            Err(invalid) => Ok(Some(invalid)),
        }
    }

    /// A small program with the same symptom.
    pub fn shrink(&mut self, program: Program, difference: &Difference) -> io::Result<Program> {
        let ways = match difference.symptom {
            Symptom::Invalid => Vec::new(),
            Symptom::Refused(way) | Symptom::Failed(way) | Symptom::WrongOutput(way) => vec![way],
        };
        shrink(program, |it| Ok(self.compare(it, &ways)?.is_some_and(|it| it.is_like(difference))))
    }
}

/// Compilers run in the program's folder. A bare name is for the PATH to resolve.
fn locate(compiler: &Path) -> io::Result<PathBuf> {
    if compiler.iter().count() > 1 { path::absolute(compiler) } else { Ok(compiler.into()) }
}

impl Difference {
    fn is_like(&self, other: &Self) -> bool {
        // Numbers in a message are positions and parts of names, which change as a program shrinks.
        let words = |it: &Self| it.detail.replace(|c: char| c.is_ascii_digit(), "");
        self.symptom == other.symptom
            && (matches!(self.symptom, Symptom::WrongOutput(_)) || words(self) == words(other))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.symptom {
            Symptom::Invalid => write!(f, "fails under fpc"),
            Symptom::Refused(way) => write!(f, "does not build ({way:?})"),
            Symptom::Failed(way) => write!(f, "fails at run time ({way:?})"),
            Symptom::WrongOutput(way) => write!(f, "prints something else ({way:?})"),
        }?;
        write!(f, ": {}", self.detail)
    }
}

fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let lines = |text| str::split(text, '\n').chain(["(the end)"]);
    let (index, (expected, actual)) =
        lines(expected).zip(lines(actual)).enumerate().find(|(_, (a, b))| a != b)?;
    Some(format!("line {}\n  fpc:    {expected}\n  pasjvm: {actual}", index + 1))
}
