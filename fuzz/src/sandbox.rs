//! A workspace in memory, and how an input becomes its files.

use std::sync::Arc;

use pasjvm::{Diagnostic, Error, FileId, JavaApi, MemoryFileSystem, Options, Workspace};

use crate::mutation::pieces;

/// A workspace that never reads from disk. libFuzzer makes one for each input. The tests reuse
/// theirs, which spares them analysing the run-time library again.
pub struct Sandbox {
    pub(crate) files: Arc<MemoryFileSystem>,
    pub(crate) workspace: Workspace,
    paths: Vec<String>,
}

/// All that a build gives.
#[derive(PartialEq)]
pub(crate) struct Outcome {
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) jar: Option<Vec<u8>>,
}

impl Default for Sandbox {
    fn default() -> Sandbox {
        let files = Arc::new(MemoryFileSystem::new());
        let workspace = Workspace::with_file_system(options(), files.clone());
        Sandbox { files, workspace, paths: Vec::new() }
    }
}

pub(crate) fn options() -> Options {
    let mut options = Options::default();
    // This is the target for which no JDK is sought.
    options.java_api(JavaApi::OffInPrograms).flag("-Tandroid").unwrap();
    options
}

impl Sandbox {
    /// Replaces the files by those of `input`, which NULs separate. The first is the main file. A
    /// later one is the unit that its heading names, or else the next of the includes `a` to `c`.
    pub(crate) fn load(&mut self, input: &[u8]) -> FileId {
        self.paths.drain(..).for_each(|path| self.files.remove(path));
        let mut includes = ["a", "b", "c"].into_iter().map(String::from);
        for (index, contents) in input.split(|&byte| byte == 0).enumerate() {
            let path = match index {
                0 => Some("main.pas".to_owned()),
                _ => unit_name(contents).map(|name| name + ".pp").or_else(|| includes.next()),
            };
            self.paths.extend(path.inspect(|path| self.files.write(path, contents)));
        }
        self.workspace.refresh_all();
        self.workspace.open_main("main.pas").unwrap()
    }

    pub(crate) fn build(&mut self, input: &[u8]) -> Outcome {
        let main = self.load(input);
        Outcome::of(&self.workspace, main)
    }

    /// Builds as the command does, in a frozen workspace.
    pub(crate) fn build_once(mut self, input: &[u8]) -> Outcome {
        let main = self.load(input);
        Outcome::of(&self.workspace.freeze(), main)
    }
}

impl Outcome {
    fn of(workspace: &Workspace, main: FileId) -> Outcome {
        match workspace.snapshot().jar(main) {
            Ok(jar) => Outcome {
                diagnostics: jar.diagnostics().to_vec(),
                jar: Some(jar.to_bytes().unwrap()),
            },
            Err(Error::Source(diagnostics)) => Outcome { diagnostics, jar: None },
            Err(error) => panic!("{error}"),
        }
    }
}

pub(crate) fn unit_name(text: &[u8]) -> Option<String> {
    let name = pieces(text).skip_while(|piece| !piece.eq_ignore_ascii_case(b"unit")).nth(2)?;
    name[0].is_ascii_alphabetic().then(|| String::from_utf8_lossy(name).into_owned())
}
