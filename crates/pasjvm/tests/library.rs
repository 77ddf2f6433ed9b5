//! The run-time library as a whole, of which a program reaches only a part.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path, process::Command};

use pasjvm::{FileId, JavaApi, MemoryFileSystem, MessageFormat, Options, Workspace};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn workspace() -> Workspace {
    let options = Options::default().java_api(JavaApi::OffInPrograms).clone();
    Workspace::with_file_system(options, MemoryFileSystem::new().into())
}

/// Without `java-base`, which stands in for the JDK in native executables.
fn unit_names() -> Vec<String> {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let folders = entries(&Path::new(CRATE).join("../../rtl"));
    folders
        .filter(|folder| folder.is_dir() && !folder.ends_with("java-base"))
        .flat_map(|folder| entries(&folder))
        .filter(|path| path.extension().is_some_and(|extension| extension == "pas"))
        .map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned())
        .collect()
}

fn library_unit(workspace: &mut Workspace, name: &str) -> FileId {
    let text = format!("uses {name}; begin end.");
    let (user, offset) = (workspace.set_file("main.pas", text.as_str()), text.find(';').unwrap());
    workspace.snapshot().declaration(user, offset - 1).unwrap().unwrap().file
}

#[test]
fn every_unit_checks_and_verifies() {
    let mut workspace = workspace();
    let units: Vec<_> = unit_names().iter().map(|it| library_unit(&mut workspace, it)).collect();
    let snapshot = workspace.snapshot();
    let diagnostics = units.iter().flat_map(|&unit| snapshot.diagnostics(unit).unwrap());
    let errors = diagnostics.filter(|it| it.is_error()).map(|it| it.render(MessageFormat::Human));
    assert_eq!(errors.collect::<String>(), "");

    let folder = tempfile::tempdir().unwrap();
    let jar = folder.path().join("library.jar");
    snapshot.link(&units).unwrap_or_else(|error| panic!("{error}")).write(&jar).unwrap();
    let verifier = Path::new(CRATE).join("tests/Verify.java");
    let output = Command::new("java").arg(verifier).arg(jar).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn hello_world_with_sysutils_and_classes_is_under_100_kb() {
    let mut workspace = workspace();
    workspace.set_file("main.pas", "uses SysUtils, Classes; begin WriteLn('Hello') end.");
    let file = workspace.open_main("main.pas").unwrap();
    let size = workspace.snapshot().jar(file).unwrap().to_bytes().unwrap().len();
    assert!(size < 100_000, "{size} bytes");
}
