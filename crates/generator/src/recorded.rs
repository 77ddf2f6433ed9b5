//! A folder that keeps what Free Pascal prints for each seed.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub fn record_output(folder: &Path, seed: u64, output: &str) -> io::Result<()> {
    fs::write(path(folder, seed), output)
}

pub fn recorded_output(folder: &Path, seed: u64) -> io::Result<String> {
    let path = path(folder, seed);
    fs::read_to_string(&path)
        .map_err(|error| io::Error::other(format!("cannot read {}: {error}", path.display())))
}

fn path(folder: &Path, seed: u64) -> PathBuf {
    folder.join(format!("{seed}.out"))
}
