//! Runs a Java program against the jar that `build.rs` compiled from Pascal.

use std::{io, process::Command};

fn java_program() -> Command {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/java/Main.java");
    let mut java = Command::new("java");
    java.args(["-cp", env!("SHAPES_JAR"), source]);
    java
}

fn main() -> io::Result<()> {
    let status = java_program().status()?;
    if status.success() { Ok(()) } else { Err(io::Error::other(status.to_string())) }
}

#[test]
fn java_calls_pascal() -> io::Result<()> {
    let output = java_program().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        "a rectangle of area 42",
        "{errors}"
    );
    Ok(())
}
