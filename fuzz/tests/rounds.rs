//! Each target on its corpus, then on seeded mutants of that. `PASJVM_ROUNDS` multiplies their number.

#![allow(clippy::unwrap_used)]

use std::{
    env, fs,
    panic::{self, AssertUnwindSafe},
    path::Path,
};

use pasjvm_fuzz::{
    Sandbox, corpus,
    mutation::{Rng, graft, mutate},
};

fn seeded(count: u64) -> impl Iterator<Item = Rng> {
    let rounds: u64 = env::var("PASJVM_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    (0..count * rounds).map(Rng::with_seed)
}

fn pascal_mutants(count: u64) -> impl Iterator<Item = Vec<u8>> {
    let programs = corpus::programs();
    seeded(count).map(move |mut rng| {
        let [text, donor] = [(); 2].map(|()| rng.choice(&programs).unwrap());
        let start = if rng.usize(..4) == 0 { graft(&mut rng, text, donor) } else { text.clone() };
        (0..rng.usize(1..4)).fold(start, |text, _| mutate(&mut rng, &text))
    })
}

fn binary_mutants(count: u64, originals: Vec<Vec<u8>>) -> impl Iterator<Item = Vec<u8>> {
    seeded(count).map(move |mut rng| {
        let mut bytes = rng.choice(&originals).unwrap().clone();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.u8(..);
        }
        bytes
    })
}

/// Saves each input that fails, so that libFuzzer's binary can replay and shrink it.
fn run(
    name: &str,
    target: fn(&mut Sandbox, &[u8]),
    corpus: Vec<Vec<u8>>,
    mutants: impl Iterator<Item = Vec<u8>>,
) {
    assert!(!corpus.is_empty());
    let (mut sandbox, mut failures) = (Sandbox::default(), Vec::new());
    for (index, input) in corpus.into_iter().chain(mutants).enumerate() {
        if panic::catch_unwind(AssertUnwindSafe(|| target(&mut sandbox, &input))).is_err() {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{index}"));
            fs::write(&path, input).unwrap();
            failures.push(path);
            sandbox = Sandbox::default();
        }
    }
    assert!(failures.is_empty(), "these inputs fail: {failures:#?}");
}

#[test]
fn parse() {
    run("parse", |_, it| pasjvm_fuzz::parse(it), corpus::programs(), pascal_mutants(300));
}

#[test]
fn preprocess() {
    run("preprocess", |_, it| pasjvm_fuzz::preprocess(it), corpus::programs(), pascal_mutants(300));
}

#[test]
fn check() {
    run("check", pasjvm_fuzz::check, corpus::programs(), pascal_mutants(200));
}

// These two cost several builds an input, so they meet the test programs only as mutants.

#[test]
fn edits() {
    run("edits", pasjvm_fuzz::edits, corpus::seeds(), pascal_mutants(10));
}

#[test]
fn editor() {
    run("editor", pasjvm_fuzz::editor, corpus::seeds(), pascal_mutants(20));
}

#[test]
fn classes() {
    let corpus = corpus::classes();
    run("classes", pasjvm_fuzz::classes, corpus.clone(), binary_mutants(200, corpus));
}
