//! Runs the test programs as native executables, and the Java programs that only that way are tests.

#[path = "../packages/collector.rs"]
mod collector;

use std::{fs, path::Path, process::Command};

use libtest_mimic::{Failed, Trial};
use pasjvm::native::Executable;

use crate::{compile, read, run};

/// Each takes the C compiler a second or more, so by default only those in this folder run.
const SELECTION: &str = "native/";

pub(crate) fn trial(name: &str, path: &Path) -> Option<Trial> {
    let is_jvm_only = read(path).is_ok_and(|text| text.lines().any(|it| it == "// jvm only"));
    let is_java = path.extension().is_some_and(|extension| extension == "java");
    if is_jvm_only || !path.with_extension("out").exists() {
        return None;
    }
    let path = path.to_owned();
    let trial = Trial::test(format!("natively {name}"), move || test(&path, is_java));
    Some(trial.with_ignored_flag(!name.starts_with(SELECTION)))
}

fn test(source: &Path, is_java: bool) -> Result<(), Failed> {
    let scratch = tempfile::tempdir()?;
    let mut executable = match is_java {
        true => compile_java(source, scratch.path())?,
        false => Executable::new(compile(source)?.0.ok_or("the program has errors")?)?,
    };
    let path = scratch.path().join("test");
    let optimize = read(source)?.lines().any(|line| line == "// optimized");
    executable.c_compiler(&*collector::C_COMPILER).optimize(optimize).write(&path)?;
    run(&mut Command::new(path), source)
}

/// Gives the classes as a jar whose manifest alone leads to them.
fn compile_java(source: &Path, folder: &Path) -> Result<Executable, Failed> {
    let mut javac = Command::new("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "--release", "17", "-encoding", "UTF-8", "-d"]);
    let compiled = javac.arg(folder).arg(source).output()?;
    if !compiled.status.success() {
        return Err(String::from_utf8_lossy(&compiled.stderr).into());
    }
    let main_class = source.file_stem().and_then(|name| name.to_str());
    let jar = folder.join("test.jar");
    fs::write(&jar, pasjvm_classfile::write_jar(main_class, Vec::<(&str, &[u8])>::new())?)?;
    let mut executable = Executable::open(jar)?;
    executable.class_path([folder]);
    Ok(executable)
}
