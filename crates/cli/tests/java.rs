//! Pascal and Java call each other, and `jdb` debugs Pascal.

#![allow(clippy::unwrap_used)]

#[path = "../../pasjvm/tests/packages/debian.rs"]
mod debian;
mod folder;

use std::{
    env, fs,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::Stdio,
};

use crate::folder::Folder;

/// A folder with copies of some files from `tests/java`.
fn sources(names: &[&str]) -> Folder {
    let folder = Folder::with(&[]);
    names.iter().for_each(|name| folder.write(name, &source(name)));
    folder
}

fn source(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java").join(name)).unwrap()
}

#[track_caller]
fn succeed(folder: &Folder, line: &str) -> String {
    let (status, output) = folder.run(line);
    assert_eq!(status, 0, "{line}\n{output}");
    output
}

fn class_path(parts: [&str; 2]) -> String {
    env::join_paths(parts).unwrap().into_string().unwrap()
}

#[test]
fn java_calls_a_unit() {
    let folder = sources(&["shop.pas", "Shopper.java"]);
    succeed(&folder, "pasjvm build shop.pas -CTautogetterprefix=Get -CTautosetterprefix=Set");
    succeed(&folder, "javac -cp shop.jar Shopper.java");
    let output = succeed(&folder, &format!("java -cp {} Shopper", class_path(["shop.jar", "."])));
    assert_eq!(output, source("Shopper.out"));
}

/// `GSON_JAR`, the system's Gson, or else Debian's package unpacked under `target`.
fn gson_jar() -> String {
    const INSTALLED: &str = "/usr/share/java/gson.jar";
    let jar = env::var("GSON_JAR").unwrap_or(INSTALLED.into());
    if Path::new(&jar).is_file() {
        return jar;
    }
    debian::unpacked("libgoogle-gson-java", INSTALLED).to_owned() + INSTALLED
}

#[test]
fn pascal_calls_gson() {
    let gson = gson_jar();
    let output =
        succeed(&sources(&["json.pas"]), &format!("pasjvm run json.pas --classpath {gson}"));
    assert_eq!(
        output,
        "{\"name\":\"Ada\",\"years\":[1815,1852]}\n1852\n{\"X\":3,\"Tag\":\"p\"}\n4\nmalformed\n"
    );
}

#[test]
fn imported_declarations_stand_in_for_the_platform_unit() {
    let program = "uses lists; var L: JUArrayList;
                   begin L := JUArrayList.Create; L.add(JLString('a')); WriteLn(L.size) end.";
    let folder = Folder::with(&[("main.pas", program)]);
    succeed(&folder, "pasjvm import java.util.ArrayList -o lists.pas");
    assert_eq!(succeed(&folder, "pasjvm run main.pas"), "1\n");
}

#[test]
fn a_damaged_jar_is_named() {
    let folder = Folder::with(&[("main.pas", "uses a.b; begin end."), ("broken.jar", "no zip")]);
    let (status, output) = folder.run("pasjvm check main.pas --classpath broken.jar");
    assert!(status != 0 && output.contains("broken.jar"), "{output}");
}

#[test]
fn jdb_stops_in_an_include_file_and_prints_a_local() {
    let program = "program Sums;\n{$I twice.inc}\nbegin\n  WriteLn(Twice(21))\nend.\n";
    let included = "function Twice(N: LongInt): LongInt;\nvar\n  Doubled: LongInt;\nbegin\n  \
                    Doubled := 2 * N;\n  Twice := Doubled\nend;\n";
    let folder = Folder::with(&[("sums.pas", program), ("twice.inc", included)]);
    succeed(&folder, "pasjvm build -g sums.pas");
    let mut command =
        folder.command("jdb -J-Duser.language=en -classpath sums.jar -sourcepath . Sums");
    let mut jdb = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (jdb.stdin.take().unwrap(), BufReader::new(jdb.stdout.take().unwrap()));
    let mut line_with = |text: &str| {
        let mut lines = output.by_ref().lines().map(Result::unwrap);
        lines.find(|line| line.contains(text) || line.contains("exited")).unwrap()
    };
    writeln!(input, "stop at Sums:6\nrun").unwrap();
    assert!(line_with("Twice := Doubled").starts_with('6'));
    writeln!(input, "where\nprint Doubled").unwrap();
    assert!(line_with("Sums.Twice").contains("(twice.inc:6)"));
    assert!(line_with("Doubled =").ends_with("Doubled = 42"));
    writeln!(input, "exit").unwrap();
    jdb.wait().unwrap();
}

#[test]
fn a_resource_is_read_from_the_jar() {
    let program = "{$mode objfpc} uses jdk15; {$R note.txt} type THere = class end;
                   begin
                     WriteLn(JLClass(THere).getResourceAsStream('/org/freepascal/rawresources/note.txt').read)
                   end.";
    let folder = Folder::with(&[("main.pas", program), ("note.txt", "A")]);
    assert_eq!(succeed(&folder, "pasjvm run main.pas"), "65\n");
}
