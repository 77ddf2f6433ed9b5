//! Incremental builds.

use crate::{Sandbox, choices, mutation::mutate, sandbox::Outcome};

const EDITS: usize = 3;

/// After a series of edits, a workspace gives the same diagnostics and bytes as a cold build. Once
/// they are undone, it gives what it gave before them.
pub fn edits(sandbox: &mut Sandbox, input: &[u8]) {
    let mut rng = choices(input);
    let first = sandbox.build(input);
    let mut edited = input.to_vec();
    for _ in 0..EDITS {
        // Edits that pile up would seldom leave anything that builds.
        edited =
            mutate(&mut rng, if sandbox.build(&edited).jar.is_some() { &edited } else { input });
    }
    assert_same(&sandbox.build(&edited), &Sandbox::default().build_once(&edited), &edited);
    assert_same(&sandbox.build(input), &first, input);
}

fn assert_same(warm: &Outcome, cold: &Outcome, files: &[u8]) {
    let files = String::from_utf8_lossy(files);
    assert_eq!(warm.diagnostics, cold.diagnostics, "{files}");
    assert!(warm.jar == cold.jar, "the jars differ for\n{files}");
}
