//! `pasjvm [FLAGS] FILE`, which stands in for ppcjvm and writes class files.

use std::{env::consts, path::Path};

use pasjvm::Options;

use crate::{
    arguments::{Invocation, Source},
    build::open_once,
    failure::Failure,
    reporter::{Reporter, print_answer},
};

/// The release of FPC whose language pasjvm compiles, and its date.
const FPC_VERSION: &str = "3.2.2";
const FPC_DATE: &str = "2021/05/19";

pub(crate) fn compile(
    invocation: &Invocation,
    source: &Source,
    reporter: &Reporter,
) -> Result<(), Failure> {
    let (queries, flags): (Vec<_>, Vec<_>) =
        invocation.flags.iter().partition(|it| it.starts_with("-i"));
    let mut options = Options::default();
    source.apply(options.flags(flags)?)?;
    if !queries.is_empty() {
        let letters: String = queries.iter().map(|query| &query[2..]).collect();
        return print_answer(&(information(&letters, options.target_name())? + "\n"));
    }

    let file = source.file.as_deref().ok_or_else(|| Failure::usage("no source file was named"))?;
    let named = ["", ".pp", ".pas"].map(|extension| {
        let mut name = file.as_os_str().to_owned();
        name.push(extension);
        name
    });
    let file = named.iter().map(Path::new).find(|path| path.is_file()).unwrap_or(file);
    let (workspace, roots) = open_once(options.clone(), &[file.to_owned()])?;
    let directory = options.class_directory().or(file.parent()).unwrap_or(file);
    Ok(reporter.link(&workspace, &roots)?.write_classes(directory)?)
}

/// Answers the letters after `-i`.
fn information(mut letters: &str, target: &str) -> Result<String, Failure> {
    if letters.is_empty() {
        let version = env!("CARGO_PKG_VERSION");
        return Ok(format!("pasjvm {version}, for the language of Free Pascal {FPC_VERSION}"));
    }
    let known = [
        ("V", FPC_VERSION),
        ("W", FPC_VERSION),
        ("D", FPC_DATE),
        ("SO", consts::OS),
        ("SP", consts::ARCH),
        ("TO", target),
        ("TP", "jvm"),
        ("t", "Java\nAndroid"),
        ("c", "JVM"),
        ("f", "STANDARD"),
        ("a", "DEFAULT"),
        // Lists of assemblers, optimisations and the like, of which there are none to choose.
        ("i", ""),
        ("o", ""),
        ("r", ""),
        ("u", ""),
        ("w", ""),
    ];
    let mut answers = Vec::new();
    while !letters.is_empty() {
        let found =
            known.iter().find_map(|(key, answer)| Some((letters.strip_prefix(key)?, *answer)));
        let (rest, answer) =
            found.ok_or_else(|| Failure::usage(format!("`-i{letters}` is not a valid flag")))?;
        answers.push(answer);
        letters = rest;
    }
    Ok(answers.join(" "))
}
