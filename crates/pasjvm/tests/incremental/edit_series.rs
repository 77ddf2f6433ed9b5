//! Random series of edits, broken states included.

use std::{env, sync::Arc};

use fastrand::Rng;
use pasjvm::{Diagnostic, Error, FileSystem, JavaApi, MemoryFileSystem, Options, Workspace};

use crate::{PROJECT, project_files};

const EDITS_IN_A_SERIES: usize = 25;

/// Changes that usually leave the project valid, and change what it compiles to.
const REPLACEMENTS: &[(&str, &str)] = &[
    ("0", "1"),
    ("Integer", "Int64"),
    ("Integer;\n  end", "Byte;\n  end"),
    ("Side", "Edge"),
    ("Total", "Sum"),
    ("Shout", "SHOUT"),
    ("{$H+}", "{$H+}{$R+}{$Q+}"),
    ("kFlat,", "kFlat, kThin,"),
    ("Origin:", "Corner, Origin:"),
    ("; override", ""),
    ("Total + Value", "Total + Value + Last"),
    ("Shapes, Texts", "Texts, Shapes"),
    ("implementation\n", "implementation\nprocedure Spare; begin end;\n"),
    ("implementation\nfunction", "implementation\nuses Shapes;\nfunction"),
    ("begin\n", "begin\n  // A note.\n\n"),
];

const FRAGMENTS: &[&str] =
    &["begin ", " end", ";", "(", "'", "{", ".", " var ", " type ", "{$IFDEF X}", "é", " Shapes"];

#[derive(PartialEq)]
struct Outcome {
    diagnostics: Vec<Diagnostic>,
    jar: Option<Vec<u8>>,
}

fn build(workspace: &mut Workspace) -> Outcome {
    let main = workspace.open_main("main.pas").unwrap();
    match workspace.snapshot().jar(main) {
        Ok(jar) => Outcome { diagnostics: jar.diagnostics().to_vec(), jar: jar.to_bytes().ok() },
        Err(Error::Source(diagnostics)) => Outcome { diagnostics, jar: None },
        Err(error) => panic!("{error}"),
    }
}

/// The file's next text, or `None` to remove it.
fn edit(rng: &mut Rng, text: &str) -> Option<String> {
    let at = text.floor_char_boundary(rng.usize(..=text.len()));
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let [line, other] = [(); 2].map(|()| rng.usize(..lines.len().max(1)));
    match rng.usize(..12) {
        0 => return None,
        1 => return Some([&text[..at], rng.choice(FRAGMENTS)?, &text[at..]].concat()),
        2 => {
            return Some(
                [&text[..at], &text[text.ceil_char_boundary(at + rng.usize(..40))..]].concat(),
            );
        }
        3 if !lines.is_empty() => _ = lines.remove(line),
        4 if !lines.is_empty() => lines.insert(line, lines[line]),
        5 if !lines.is_empty() => lines.swap(line, other),
        _ => {
            let applicable: Vec<_> =
                REPLACEMENTS.iter().filter(|(old, _)| text.contains(old)).collect();
            return rng.choice(applicable).map(|(old, new)| text.replace(old, new));
        }
    }
    Some(lines.concat())
}

fn store(files: &MemoryFileSystem, path: &str, text: Option<String>) {
    match text {
        None if path != "main.pas" => files.remove(path),
        _ => files.write(path, text.unwrap_or_default()),
    }
}

/// Returns how many of the states built.
fn run_series(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let files = project_files();
    // With the Java API on, each cold build emits whole classes of the run-time library.
    let mut options = Options::default();
    options.java_api(if seed % 8 == 7 { JavaApi::On } else { JavaApi::OffInPrograms });
    let workspace = || Workspace::with_file_system(options.clone(), Arc::clone(&files));
    let mut warm = workspace();
    let mut undo: Vec<(&str, Option<String>)> = Vec::new();
    let mut built = 0;
    for step in 0..EDITS_IN_A_SERIES {
        // A broken project is mostly mended again, or no later state would build.
        let (path, text) = undo.pop_if(|_| rng.f32() < 0.75).unwrap_or_else(|| {
            let (path, original) = PROJECT[rng.usize(..PROJECT.len())];
            let old = files.read(path.as_ref()).ok().map(|it| String::from_utf8(it).unwrap());
            let new = edit(&mut rng, old.as_deref().unwrap_or(original));
            undo.push((path, old));
            (path, new)
        });
        let place = format!(
            "seed {seed}, step {step}, {path}:\n{}",
            text.as_deref().unwrap_or("(removed)")
        );
        store(&files, path, text);
        warm.refresh(path);

        let (warm, cold) = (build(&mut warm), build(&mut workspace()));
        assert_eq!(warm.diagnostics, cold.diagnostics, "{place}");
        assert!(warm.jar == cold.jar, "the jars differ at {place}");
        if cold.jar.is_some() {
            built += 1;
            undo.clear();
        }
    }
    built
}

/// Set `PASJVM_SERIES` to try more.
#[test]
fn every_state_matches_a_cold_build() {
    let series: usize = env::var("PASJVM_SERIES").map_or(8, |count| count.parse().unwrap());
    let built: usize = (0..series as u64).map(run_series).sum();
    let states = series * EDITS_IN_A_SERIES;
    assert!(built > states / 4 && built < states, "{built} of {states} states built");
}
