//! `pasjvm dump`.

use std::fmt::Display;

use pasjvm::Options;
use serde::Serialize;

use crate::{
    arguments::{Invocation, Subject},
    build::{only_target, open_once},
    failure::Failure,
    reporter::{Reporter, print_answer},
};

pub(crate) fn dump(
    invocation: &Invocation,
    subject: Subject,
    json: bool,
    reporter: &Reporter,
) -> Result<(), Failure> {
    let mut options = Options::default();
    let project = invocation.open_project(&mut options)?;
    let (workspace, roots) = open_once(options, &only_target(&project)?.files)?;
    let snapshot = workspace.snapshot();
    for file in roots {
        print_answer(&match subject {
            Subject::Syntax => render(&[snapshot.syntax(file)?], json)?,
            Subject::Symbols => render(&snapshot.symbols(file)?, json)?,
            Subject::Collisions => render(&snapshot.collisions(file)?, json)?,
            Subject::Frames => render(&snapshot.frames(file)?, json)?,
            Subject::Bytecode => render(&reporter.answer(snapshot.classes(file))?, json)?,
        })?;
    }
    Ok(())
}

fn render<T: Display + Serialize>(items: &[T], json: bool) -> Result<String, Failure> {
    let line = |item: &T| if json { serde_json::to_string(item) } else { Ok(item.to_string()) };
    items.iter().map(|item| Ok(line(item).map_err(Failure::usage)? + "\n")).collect()
}
