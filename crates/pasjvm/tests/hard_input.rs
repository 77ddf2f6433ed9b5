//! Damaged and outsized source gets diagnostics, never a panic or a stack overflow.

#![allow(clippy::unwrap_used)]

use std::{env, fs, path::Path, thread};

use fastrand::Rng;
use pasjvm::{JavaApi, MemoryFileSystem, Options, Workspace};

fn workspace() -> Workspace {
    let options = Options::default().java_api(JavaApi::OffInPrograms).clone();
    Workspace::with_file_system(options, MemoryFileSystem::new().into())
}

/// The test programs, each cut into words, spaces and marks.
fn programs() -> Vec<Vec<Vec<u8>>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test_data");
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let topics = entries(&root).filter(|path| path.is_dir());
    let mut paths: Vec<_> = topics.flat_map(|topic| entries(&topic)).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "pas"));
    paths.sort();
    let same_word = |a: &u8, b: &u8| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric();
    let pieces = |path| fs::read(path).unwrap().chunk_by(same_word).map(Vec::from).collect();
    paths.iter().map(pieces).collect()
}

fn mutate(rng: &mut Rng, programs: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut text = rng.choice(programs).unwrap().clone();
    for _ in 0..rng.usize(1..8) {
        let at = rng.usize(..=text.len());
        let end = (at + rng.usize(..24)).min(text.len());
        match rng.usize(..12) {
            0 => text.truncate(at),
            1..3 => drop(text.drain(at..end)),
            3..5 => {
                let donor = rng.choice(programs).unwrap();
                let graft = donor.iter().skip(rng.usize(..donor.len())).take(rng.usize(..60));
                text.splice(at..end, graft.cloned());
            }
            // One word for another keeps the syntax more often, and so reaches further.
            _ => {
                let words: Vec<_> =
                    (0..text.len()).filter(|&it| text[it][0].is_ascii_alphanumeric()).collect();
                if let (Some(&from), Some(&to)) = (rng.choice(&words), rng.choice(&words)) {
                    text[to] = text[from].clone();
                }
            }
        }
    }
    text.concat()
}

#[test]
fn mutated_programs_are_checked() {
    let count = env::var("PASJVM_MUTANTS").map_or(300, |count| count.parse().unwrap());
    let (programs, mut workspace) = (programs(), workspace());
    let mut failures = Vec::new();
    for seed in 0..count {
        let text = mutate(&mut Rng::with_seed(seed), &programs);
        let file = workspace.set_file("main.pas", text.clone());
        if let Err(error) = workspace.snapshot().diagnostics(file) {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("mutant_{seed}.pas"));
            fs::write(&path, text).unwrap();
            failures.push(format!("{}: {error}", path.display()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Checks and drops `text` on a thread with a small stack.
fn assert_valid(text: String) {
    let check = move || {
        let mut workspace = workspace();
        let file = workspace.set_file("main.pas", text);
        assert_eq!(
            workspace.snapshot().diagnostics(file).unwrap().iter().find(|it| it.is_error()),
            None
        );
    };
    thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_long_expression_fits_the_stack() {
    assert_valid(format!("var a: LongInt = 0; begin a := a{} end.", " + a".repeat(100_000)));
}

#[test]
fn a_long_chain_of_conditions_fits_the_stack() {
    let arms: String = (0..10_000).map(|n| format!("if a = {n} then a := 1 else ")).collect();
    assert_valid(format!("var a: LongInt = 0; begin {arms} a := 2 end."));
}
