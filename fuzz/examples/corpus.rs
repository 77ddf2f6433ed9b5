//! Writes the starting corpus of each target to `fuzz/corpus/TARGET`.

use std::{fs, io, path::Path};

use pasjvm_fuzz::corpus;

fn main() -> io::Result<()> {
    let programs = corpus::programs();
    for target in ["parse", "preprocess", "check", "edits", "editor"] {
        write(target, &programs)?;
    }
    write("classes", &corpus::classes())
}

fn write(target: &str, inputs: &[Vec<u8>]) -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&folder)?;
    (0..)
        .zip(inputs)
        .try_for_each(|(index, it)| fs::write(folder.join(format!("seed-{index}")), it))
}
