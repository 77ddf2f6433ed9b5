//! Project files, and `Build`.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path};

use pasjvm::{Build, Mode, Options, Project};
use tempfile::TempDir;

fn tree(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

/// Builds into `out`, and returns Cargo's directives or the error, with paths made relative.
fn compile(build: &mut Build, root: &Path) -> String {
    let mut directives = Vec::new();
    let outcome = build.out_dir(root.join("out")).compile_reporting_to("it", &mut directives);
    let text = match outcome {
        Ok(jar) => {
            assert!(jar.is_file() && jar.ends_with("out/it.jar"));
            String::from_utf8(directives).unwrap()
        }
        Err(error) => format!("{error:?}"),
    };
    text.replace(&format!("{}/", root.display()), "")
}

fn compile_project(files: &[(&str, &str)]) -> String {
    let root = tree(files);
    compile(Build::new().project(root.path().join(files[0].0)), root.path())
}

const MAIN: &str = "uses Tools; begin {$IFNDEF FAST} Missing; {$ENDIF} WriteLn(Twice(2)) end.";
/// Compiles in mode objfpc or delphi only.
const TOOLS: &str = "unit Tools; interface function Twice(N: Integer): Integer; implementation
    function Twice(N: Integer): Integer; begin Result := {$I factor.inc} * N end; end.";
const SOURCES: [(&str, &str); 3] =
    [("src/main.pas", MAIN), ("lib/tools.pas", TOOLS), ("inc/factor.inc", "2")];

fn with_sources<'a>(files: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    [files, &SOURCES].concat()
}

#[test]
fn build_tells_cargo_all_that_it_read() {
    let root = tree(&SOURCES);
    let path = |name| root.path().join(name);
    let mut build = Build::new();
    build.file(path("src/main.pas")).mode(Mode::ObjFpc).define("FAST");
    // Neither a missing directory nor one that holds the output may be watched.
    build.unit_path(path("lib")).unit_path(path("missing")).unit_path(root.path());
    build.include_path(path("inc"));
    expect_test::expect![[r#"
        cargo::rerun-if-changed=inc
        cargo::rerun-if-changed=inc/factor.inc
        cargo::rerun-if-changed=lib
        cargo::rerun-if-changed=lib/tools.pas
        cargo::rerun-if-changed=src
        cargo::rerun-if-changed=src/main.pas
    "#]]
    .assert_eq(&compile(&mut build, root.path()));
}

#[test]
fn build_passes_on_warnings_and_renders_errors() {
    let root = tree(&[("a.pas", "begin\n{$WARNING old}\nend."), ("b.pas", "begin\n  Nope\nend.")]);
    let compile = |name| compile(Build::new().file(root.path().join(name)), root.path());
    assert!(compile("a.pas").contains("cargo::warning=a.pas(2,1) Warning: "));
    let errors = compile("b.pas");
    assert!(errors.contains("b.pas:2:3") && errors.contains("2 |   Nope"), "{errors}");
}

#[test]
fn a_manifest_gives_files_paths_defines_and_mode() {
    let manifest = "\u{FEFF}main = ['SRC\\Main.pas']\r\nmode = 'delphi'\r\nunit-paths = ['Lib']\r\n\
                    flags = ['-Fiinc']\r\ndefines = ['FAST']\r\n";
    let directives = compile_project(&with_sources(&[("pasjvm.toml", manifest)]));
    assert!(directives.contains("changed=pasjvm.toml\n"), "{directives}");
}

#[test]
fn a_source_file_takes_the_settings_of_the_nearest_manifest() {
    let root = tree(&[("pasjvm.toml", "main = ['other.pas']\ndefines = ['A']"), ("src/b.pas", "")]);
    let mut options = Options::default();
    let project = Project::open(root.path().join("src/b.pas"), &mut options).unwrap();
    assert_eq!(project.targets[0].name, "b");
    assert_eq!(options.setting_files(), [root.path().join("pasjvm.toml")]);
}

#[test]
fn errors_in_a_manifest_name_their_line() {
    let error = |text| compile_project(&[("pasjvm.toml", text)]);
    assert!(
        error("\nmian = []").starts_with("pasjvm.toml:2: unknown field `mian`, expected one of")
    );
    assert!(error("\n\nmain = 3").starts_with("pasjvm.toml:3: invalid type"));
    assert!(
        error("\nmode = 'c'").starts_with("pasjvm.toml:2: `-Mc` is not a valid flag: the modes")
    );
    assert!(error("flags = [\n'-Sa',\n'-Z']").starts_with("pasjvm.toml:3: `-Z`"));
    assert!(error("main = ['a/x.pas',\n'b/x.pas']").starts_with("pasjvm.toml:2: two main files"));
}

const PACKAGE: &str = r#"<CONFIG><Package Version="4">
  <CompilerOptions><SearchPaths><IncludeFiles Value="..\inc"/></SearchPaths></CompilerOptions>
  <Files Count="2">
    <Item1><Filename Value="tools.pas"/><UnitName Value="Tools"/></Item1>
    <Item2><Filename Value="..\inc\factor.inc"/><Type Value="Include"/></Item2>
  </Files>
  <RequiredPkgs><Item><DefaultFilename Value="..\lib\kit.lpk"/></Item></RequiredPkgs>
</Package></CONFIG>"#;

#[test]
fn a_lazarus_package_builds_its_units() {
    let directives = compile_project(&with_sources(&[("lib/kit.lpk", PACKAGE)]));
    assert!(directives.contains("changed=inc/factor.inc\n"), "{directives}");
}

#[test]
fn a_lazarus_project_builds_its_main_file_with_its_packages() {
    let project = r#"<?xml version="1.0" encoding="UTF-8"?>
<CONFIG>
  <ProjectOptions>
    <General><MainUnit Value="1"/></General>
    <RequiredPackages><Item1><DefaultFilename Value="lib\Kit.lpk"/></Item1></RequiredPackages>
    <Units><Unit0><Filename Value="notes.txt"/></Unit0><Unit1><Filename Value="src\main.pas"/></Unit1></Units>
  </ProjectOptions>
  <CompilerOptions>
    <SearchPaths><IncludeFiles Value="$(ProjOutDir)"/></SearchPaths>
    <Other><CustomOptions Value="-O2
-dFAST"/></Other>
  </CompilerOptions>
</CONFIG>"#;
    let build =
        |text| compile_project(&with_sources(&[("app.lpi", text), ("lib/kit.lpk", PACKAGE)]));
    let directives = build(project);
    assert!(directives.contains("changed=lib/tools.pas\n"), "{directives}");
    let wrong = project.replace("-O2", "-Z");
    assert_eq!(build(&wrong), "app.lpi:10: `-Z` is not a valid flag");
}
