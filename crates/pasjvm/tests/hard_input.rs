//! Damaged and outsized source gets diagnostics, never a panic or a stack overflow.

#![allow(clippy::unwrap_used)]

use std::thread;

use pasjvm::{JavaApi, MemoryFileSystem, Options, Workspace};

fn workspace() -> Workspace {
    let options = Options::default().java_api(JavaApi::OffInPrograms).clone();
    Workspace::with_file_system(options, MemoryFileSystem::new().into())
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
