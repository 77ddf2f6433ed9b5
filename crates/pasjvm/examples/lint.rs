//! A small lint tool: `cargo run --example lint -- FILE...`
//!
//! It reports types whose names break the convention, and routines that share many variables with
//! the routines nested in them.

#![allow(clippy::print_stdout)]

use std::{env, process::ExitCode};

use pasjvm::{Options, Symbol, SymbolKind, Workspace};

const MOST_CAPTURES: usize = 5;

fn main() -> pasjvm::Result<ExitCode> {
    let workspace = Workspace::new(Options::default());
    let snapshot = workspace.snapshot();
    let mut findings = Vec::new();
    for path in env::args_os().skip(1) {
        let file = workspace.open(path)?;
        check_names(&snapshot.symbols(file)?, &mut findings);
        for frame in snapshot.frames(file)? {
            let (name, count) = (frame.routine, frame.captures.len());
            if count > MOST_CAPTURES {
                findings.push(format!("{}: `{name}` shares {count} variables", frame.location));
            }
        }
    }
    findings.iter().for_each(|finding| println!("{finding}"));
    Ok(if findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_names(symbols: &[Symbol], findings: &mut Vec<String>) {
    for Symbol { name, kind, location, members, .. } in symbols {
        let initials: &[char] = match kind {
            SymbolKind::Class => &['T', 'E'],
            SymbolKind::Record | SymbolKind::Enumeration => &['T'],
            SymbolKind::Interface => &['I'],
            _ => &[],
        };
        if !initials.is_empty() && !name.starts_with(initials) {
            findings.push(format!("{location}: `{name}` should start with `{}`", initials[0]));
        }
        check_names(members, findings);
    }
}
