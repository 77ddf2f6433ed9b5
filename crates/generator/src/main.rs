//! The generator's command.

#![allow(clippy::print_stdout, clippy::print_stderr)]

use std::{io, ops::Range, path::PathBuf, process::ExitCode};

use clap::{Args, Parser};
use pasjvm_generator::{
    Judge, Reference, Subject, Symptom, Way, generate, record_output, recorded_output,
};

/// Random Pascal programs, run under pasjvm and Free Pascal
#[derive(Parser)]
enum Command {
    /// Run programs under both compilers, and shrink those that differ
    Compare(Compare),
    /// Write programs to FOLDER/SEED/, and what Free Pascal prints for each to FOLDER/SEED.out
    Write(Write),
}

#[derive(Args)]
struct Round {
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many programs to make
    #[arg(long, default_value_t = 100)]
    count: u64,
    /// The Free Pascal executable
    #[arg(long, value_name = "FILE", default_value = "fpc")]
    fpc: PathBuf,
}

#[derive(Args)]
struct Compare {
    #[command(flatten)]
    round: Round,
    /// The pasjvm executable
    #[arg(long, value_name = "FILE")]
    pasjvm: PathBuf,
    /// The ways of running each program
    #[arg(long, value_delimiter = ',', default_value = "jar,java-api")]
    ways: Vec<Way>,
    /// Take Free Pascal's output from a folder that `write` has filled
    #[arg(long, value_name = "FOLDER")]
    recorded: Option<PathBuf>,
    /// Go on after a difference
    #[arg(long)]
    keep_going: bool,
    /// Save a program that differs as it is
    #[arg(long)]
    no_shrink: bool,
    /// Where to save programs that differ, in a folder for each seed
    #[arg(long, value_name = "FOLDER", default_value = "target/findings")]
    findings: PathBuf,
}

#[derive(Args)]
struct Write {
    #[command(flatten)]
    round: Round,
    folder: PathBuf,
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Compare(compare) => compare.run(),
        Command::Write(write) => write.run(),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

impl Round {
    fn seeds(&self) -> Range<u64> {
        self.seed..self.seed.saturating_add(self.count)
    }
}

impl Compare {
    fn run(&self) -> io::Result<ExitCode> {
        let reference = Reference::new(&self.round.fpc)?;
        let mut judge = Judge { reference, subject: Subject::new(&self.pasjvm)? };
        let (mut agreeing, mut differing, mut invalid) = (0, 0, 0);
        for seed in self.round.seeds() {
            let mut program = generate(seed);
            let difference = match &self.recorded {
                Some(folder) => {
                    judge.subject.check(&program, &self.ways, &recorded_output(folder, seed)?)?
                }
                None => judge.compare(&program, &self.ways)?,
            };
            let Some(difference) = difference else {
                agreeing += 1;
                if agreeing % 100 == 0 {
                    eprintln!("{agreeing} agree, up to seed {seed}");
                }
                continue;
            };
            println!("seed {seed} {difference}");
            if !self.no_shrink {
                program = judge.shrink(program, &difference)?;
            }
            let folder = self.findings.join(seed.to_string());
            program.write(&folder)?;
            println!("  saved in {}", folder.display());
            match difference.symptom {
                Symptom::Invalid => invalid += 1,
                _ => differing += 1,
            }
            if !self.keep_going {
                break;
            }
        }
        println!("{agreeing} agree, {differing} differ, {invalid} fail under fpc");
        Ok(ExitCode::from(u8::from(differing + invalid > 0)))
    }
}

impl Write {
    fn run(&self) -> io::Result<ExitCode> {
        let reference = Reference::new(&self.round.fpc)?;
        let mut status = ExitCode::SUCCESS;
        for seed in self.round.seeds() {
            let program = generate(seed);
            program.write(&self.folder.join(seed.to_string()))?;
            match reference.output(&program)? {
                Ok(output) => record_output(&self.folder, seed, &output)?,
                Err(invalid) => {
                    println!("seed {seed} {invalid}");
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }
}
