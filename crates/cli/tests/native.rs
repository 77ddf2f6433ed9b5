//! `pasjvm native`, as a user calls it.

#![allow(clippy::unwrap_used)]

#[path = "../../pasjvm/tests/packages/collector.rs"]
mod collector;
mod folder;

use std::fs;

use expect_test::expect;
use pasjvm::{Build, Error, native};

use crate::folder::{Folder, outcome};

const ECHO: &str = "begin WriteLn(ParamStr(1)); Halt(7) end.";
const THREADED: &str = "program Demo;
    function Work(Data: Pointer): PtrInt; begin Work := 0 end;
    begin BeginThread(@Work) end.";

#[test]
fn builds_an_executable_without_a_jdk() {
    let folder = Folder::with(&[("src/echo.pas", ECHO)]);
    let mut command = folder.command("pasjvm native src/echo.pas --jdk nowhere");
    assert_eq!(outcome(command.env("CC", &*collector::C_COMPILER)), (0, String::new()));
    assert_eq!(folder.run("sh -c src/echo\tnaïve"), (7, "naïve\n".into()));
}

#[test]
fn keeps_the_c_of_a_jar_and_says_what_to_install() {
    let folder = Folder::with(&[("echo.pas", ECHO), ("out", "previous")]);
    folder.run("pasjvm build echo.pas");
    let mut command = folder.command("pasjvm native echo.jar -o out --emit-c");
    expect![[r#"
        (2, "error: cannot find the C compiler `no-cc`: install gcc or clang, or name one in CC\n")"#]]
    .assert_eq(&format!("{:?}", outcome(command.env("CC", "no-cc"))));
    assert!(fs::read_to_string(folder.path("out.c")).unwrap().contains("int main("));
    assert_eq!(fs::read_to_string(folder.path("out")).unwrap(), "previous");
}

#[test]
fn leaving_the_subset_fails_with_the_calls_that_do() {
    let folder = Folder::with(&[("demo.pas", THREADED)]);
    let (status, report) = folder.run("pasjvm native demo.pas");
    assert_eq!(status, 1);
    assert!(report.starts_with("error: java.lang.Thread.start() is not available"), "{report}");
    assert!(report.contains("(demo.pas:3)"), "{report}");
    assert!(!folder.path("demo").exists());
}

#[test]
fn refuses_what_is_no_program_and_spares_its_input() {
    let unit = "unit Parts; interface implementation end.";
    let folder = Folder::with(&[("parts.pas", unit), ("echo", ECHO), ("bad.jar", "text")]);
    folder.run("pasjvm build parts.pas");
    let reports = ["parts.pas", "parts.jar", "bad.jar", "echo"]
        .map(|file| folder.run(&format!("pasjvm native {file}")).1);
    expect![[r#"
        error: only a program can be an executable
        error: the manifest of `parts.jar` has no Main-Class
        error: cannot read `bad.jar`: invalid Zip archive: Could not find EOCD
        error: the output `echo` is also an input
    "#]]
    .assert_eq(&reports.concat());
}

#[test]
fn a_build_script_gets_the_calls_as_data() {
    let (folder, mut cargo) = (Folder::with(&[("demo.pas", THREADED)]), Vec::new());
    let mut build = Build::new();
    build.file(folder.path("demo.pas")).out_dir(folder.path("out"));
    let outcome = build.compile_native_reporting_to("demo", &mut cargo);
    let Err(Error::Native(native::Error::Unavailable(missing))) = outcome else {
        panic!("{outcome:?}")
    };
    assert!(missing[0].chain.iter().any(|caller| caller.line == Some(3)));
    assert!(String::from_utf8(cargo).unwrap().ends_with("cargo::rerun-if-env-changed=CC\n"));
}
