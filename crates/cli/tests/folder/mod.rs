//! A temporary folder to run commands in.

use std::{fs, path::PathBuf, process::Command};

use tempfile::TempDir;

pub(crate) struct Folder(pub(crate) TempDir);

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap().replace("pasjvm", env!("CARGO_BIN_EXE_pasjvm"));
        let mut command = Command::new(program);
        command.args(words).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, line: &str) -> (i32, String) {
        outcome(&mut self.command(line))
    }
}

/// The exit status, and the standard output followed by the standard error.
pub(crate) fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}
