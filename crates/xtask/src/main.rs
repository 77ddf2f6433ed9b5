//! Tasks for working on pasjvm.

mod codegen;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("codegen") => {
            for (path, text) in codegen::generate()? {
                std::fs::write(path, text)?;
            }
            Ok(())
        }
        _ => Err("usage: cargo run -p pasjvm-xtask -- codegen".into()),
    }
}
