//! The starting corpus, which is made from the repository's files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pasjvm::JavaApi;
use pasjvm_classfile::write_jar;

use crate::{Sandbox, mutation::pieces, sandbox, sandbox::unit_name};

/// Each program of `test_data/` with the units that it names, then the [`seeds`].
pub fn programs() -> Vec<Vec<u8>> {
    let mut programs = Vec::new();
    for topic in entries(&root().join("../test_data")).iter().filter(|path| path.is_dir()) {
        let units = read_all(topic, "pp");
        programs.extend(read_all(topic, "pas").into_iter().map(|it| with_units(it, &units)));
    }
    programs.extend(seeds());
    programs
}

/// The inputs in `fuzz/seeds/`: forms that the test programs lack, and past findings.
pub fn seeds() -> Vec<Vec<u8>> {
    let with_nuls =
        |text: Vec<u8>| text.iter().map(|&it| if it == FORM_FEED { 0 } else { it }).collect();
    read_all(&root().join("seeds"), "pas").into_iter().map(with_nuls).collect()
}

/// Stands for NUL in a seed, since Git would take that for a binary file.
const FORM_FEED: u8 = 0x0C;

/// The classes that `fuzz/seeds/classes.pas` compiles to, and a jar of each.
pub fn classes() -> Vec<Vec<u8>> {
    let mut sandbox = Sandbox::default();
    sandbox.workspace.set_options(sandbox::options().java_api(JavaApi::On).clone()).unwrap();
    let unit = sandbox.load(include_bytes!("../seeds/classes.pas"));
    let classes = sandbox.workspace.snapshot().classes(unit).unwrap();
    let forms = |class: &pasjvm::Class| {
        let entry = (format!("{}.class", class.name()), class.bytes());
        [class.bytes().to_vec(), write_jar(None, [entry]).unwrap()]
    };
    classes.iter().flat_map(forms).collect()
}

fn with_units(mut files: Vec<u8>, units: &[Vec<u8>]) -> Vec<u8> {
    let mut unused: Vec<_> = units.iter().filter_map(|it| Some((unit_name(it)?, it))).collect();
    let names =
        |files: &[u8], name: &str| pieces(files).any(|it| it.eq_ignore_ascii_case(name.as_bytes()));
    while let Some(index) = unused.iter().position(|(name, _)| names(&files, name)) {
        files.push(0);
        files.extend(unused.remove(index).1);
    }
    files
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn read_all(folder: &Path, extension: &str) -> Vec<Vec<u8>> {
    let paths = entries(folder).into_iter().filter(|it| it.extension() == Some(extension.as_ref()));
    paths.map(|path| fs::read(path).unwrap()).collect()
}
