//! The `pasjvm` command.

mod arguments;
mod build;
mod dump;
mod failure;
mod import;
mod native;
mod ppcjvm;
mod reporter;
mod run;
mod watch;

use std::{env, process::ExitCode};

use crate::{
    arguments::{Command, Invocation},
    failure::Failure,
    reporter::Reporter,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let invocation = Invocation::parse(env::args_os().skip(1).collect());
    let reporter = Reporter::new(&invocation);
    let outcome = execute(&invocation, &reporter);
    reporter.finish(&outcome);
    outcome.unwrap_or_else(|failure| failure.status())
}

fn execute(invocation: &Invocation, reporter: &Reporter) -> Result<ExitCode, Failure> {
    match &invocation.command {
        Command::Build { watch: true, .. } => watch::watch(invocation, reporter, build::build)?,
        Command::Check { watch: true, .. } => watch::watch(invocation, reporter, build::check)?,
        Command::Build { .. } => build::once(invocation, reporter, build::build)?,
        Command::Check { .. } => build::once(invocation, reporter, build::check)?,
        Command::Run { arguments, .. } => return run::run(invocation, arguments, reporter),
        Command::Native { emit_c, .. } => native::native(invocation, *emit_c, reporter)?,
        Command::Dump { subject, json, .. } => dump::dump(invocation, *subject, *json, reporter)?,
        Command::Import { request, .. } => import::import(request, &invocation.flags)?,
        Command::Lsp { .. } => {
            return pasjvm_lsp::serve(invocation.flags.clone()).map_err(Failure::usage);
        }
        Command::Ppcjvm { source } => ppcjvm::compile(invocation, source, reporter)?,
    }
    Ok(ExitCode::SUCCESS)
}
