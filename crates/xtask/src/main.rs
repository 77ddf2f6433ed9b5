//! Tasks for working on pasjvm.

#![allow(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod codegen;

use std::{error::Error, fs, process::ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Tasks for working on pasjvm.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure pasjvm side by side with its rivals
    Bench(bench::Options),
    /// Generate the AST from pascal.ungram
    Codegen,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Bench(options) => bench::run(options)?,
        Task::Codegen => {
            for (path, text) in codegen::generate()? {
                fs::write(path, text)?;
            }
        }
    }
    Ok(())
}
