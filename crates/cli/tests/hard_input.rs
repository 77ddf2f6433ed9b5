//! Files as people save them, hostile names, failing disks, and programs that strain the JVM.

#![allow(clippy::unwrap_used)]

mod folder;

use std::fs;

use crate::folder::{Folder, outcome};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A unit that prints `literal` as bytes and as UTF-16, and the number of its third line.
fn showing(name: &str, directives: &[u8], literal: &[u8]) -> Vec<u8> {
    let heading = format!("unit {name};\rinterface uses Show;\r\n\timplementation begin Both(");
    [directives, heading.as_bytes(), literal, b", ", literal, b", {$I %LINE%}) end.\x1A"].concat()
}

const SHOW: &str = "unit Show; {$mode objfpc} interface
procedure Both(const Narrow: ShortString; const Wide: UnicodeString; const Line: string);
implementation
procedure Both(const Narrow: ShortString; const Wide: UnicodeString; const Line: string);
var C: Char; W: WideChar;
begin
  for C in Narrow do Write(Ord(C), ' ');
  for W in Wide do Write('w', Ord(W), ' ');
  WriteLn(Line)
end;
end.";

#[test]
fn a_literal_follows_the_encoding_of_its_file() {
    let acute = "'é'".as_bytes();
    let marked = String::from_utf8(showing("Wide", "\u{FEFF}".as_bytes(), acute)).unwrap();
    let units = [
        ("plain", showing("Plain", b"", b"'\xE9'"), "233 w233 3"),
        ("windows", showing("Windows", b"{$codepage cp1251}", b"'\xC6'"), "198 w1046 3"),
        ("dos", showing("Dos", b"{$codepage cp437}", b"'\x82'"), "130 w233 3"),
        ("marked", showing("Marked", b"\xEF\xBB\xBF{\xE9}", acute), "195 169 w233 3"),
        ("declared", showing("Declared", b"{$codepage utf8}{\xE9}", acute), "195 169 w233 3"),
        ("wide", utf16(&marked), "195 169 w233 3"),
    ];
    let main = "uses PLAIN, Windows, Dos, Marked, Declared, Wide; begin end.";
    let folder = Folder::with(&[("мой проект/main.pas", main), ("мой проект/A B/show.pas", SHOW)]);
    for (name, bytes, _) in &units {
        fs::write(folder.path(&format!("мой проект/{name}.PAS")), bytes).unwrap();
    }
    let manifest =
        "\u{FEFF}main = ['МОЙ ПРОЕКТ\\Main.pas']\runit-paths = ['мой проект\\a b']\r\x1A";
    fs::write(folder.path("pasjvm.toml"), utf16(manifest)).unwrap();
    let expected: String = units.iter().map(|unit| format!("{}\n", unit.2)).collect();
    assert_eq!(folder.run("pasjvm run"), (0, expected));
}

#[test]
fn a_file_that_cannot_be_decoded_gets_the_cause() {
    let damaged = [utf16("\u{FEFF}begin end."), vec![0x1A]].concat();
    let cases: [(&str, &[u8], &str); 4] = [
        ("a.pas", &utf16("begin end."), "UTF-16 without a byte order mark"),
        ("a.pas", &damaged, "is not valid UTF-16"),
        ("a.pas", b"{$codepage utf8} begin Write('\xE9') end.", "is not valid UTF-8"),
        ("a.lpi", &utf16("<CONFIG/>"), "UTF-16 without a byte order mark"),
    ];
    let folder = Folder::with(&[]);
    for (name, bytes, cause) in cases {
        fs::write(folder.path(name), bytes).unwrap();
        let (status, output) = folder.run(&format!("pasjvm check --message-format=fpc {name}"));
        assert!(status != 0 && output.lines().count() == 1 && output.contains(cause), "{output}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_a_name() {
    let name = "a\nMain-Class: Evil\r\n*E\n\"}.pas";
    let source = "{$I more.inc} var Unused: Byte; begin Fail end.";
    let more = "procedure Fail; var Unused: Byte; begin Halt(7) end;";
    let folder = Folder::with(&[(name, source), ("more.inc", more)]);
    let build = "pasjvm build -g -vn --message-format=json -o a.jar";
    let (status, output) = outcome(folder.command(build).arg(name));
    assert_eq!(status, 0, "{output}");
    assert!(output.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
    assert_eq!(folder.run("java -jar a.jar").0, 7);
    let jar = String::from_utf8_lossy(&fs::read(folder.path("a.jar")).unwrap()).into_owned();
    assert!(jar.contains("SMAP\na Main-Class: Evil  *E \"}.pas\nPascal\n"));
}

#[test]
fn a_namespace_cannot_leave_the_output() {
    for namespace in ["../up", "/root", "a..b", "a\\b"] {
        let unit = format!("unit u; {{$namespace {namespace}}} interface implementation end.");
        let folder = Folder::with(&[("in/u.pas", &unit)]);
        let (status, output) = folder.run("pasjvm ppcjvm -FEin/out in/u.pas");
        assert!(status == 1 && output.contains("namespace"), "{namespace}: {output}");
        assert_eq!(fs::read_dir(folder.path("in")).unwrap().count(), 1);
    }
}

/// A limit on the size of files kills the build as it writes, or with the signal ignored makes the
/// write fail as on a full disk.
#[cfg(unix)]
#[test]
fn a_build_that_cannot_finish_writing_keeps_the_previous_jar() {
    for (signal, status) in [("trap '' XFSZ", Some(2)), (":", None)] {
        let folder = Folder::with(&[("a.pas", "begin end."), ("a.jar", "previous")]);
        let script = format!("{signal}; ulimit -c 0; ulimit -f 1; exec \"$0\" build a.pas");
        let mut command = folder.command("sh -c");
        let output = command.args([&script, env!("CARGO_BIN_EXE_pasjvm")]).output().unwrap();
        assert_eq!(output.status.code(), status);
        assert_eq!(fs::read(folder.path("a.jar")).unwrap(), b"previous");
        assert!(status.is_none() || fs::read_dir(folder.path("")).unwrap().count() == 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_is_reported_under_a_cap_on_memory() {
    let source = format!("var a: Byte; begin a := a{} end.", "+a".repeat(1_000_000));
    let folder = Folder::with(&[("a.pas", &source)]);
    let script = "ulimit -v 1048576; ulimit -s 2048; exec \"$0\" check --message-format=fpc a.pas";
    let (status, output) =
        outcome(folder.command("sh -c").args([script, env!("CARGO_BIN_EXE_pasjvm")]));
    assert!(status == 1 && output.contains("more than 120000 operators"), "{output}");
}

fn numbered(count: usize, pattern: &str) -> String {
    (1..=count).map(|n| pattern.replace('#', &n.to_string())).collect()
}

#[test]
fn a_program_with_more_routines_than_a_class_has_constants_runs() {
    let routines = numbered(22_000, "procedure p#; begin Inc(n) end;\n");
    let calls = numbered(22_000, "p#;\n");
    let source = format!("var n: LongInt = 1; {routines} begin {calls} Write(n) end.");
    assert_eq!(Folder::with(&[("a.pas", &source)]).run("pasjvm run a.pas"), (0, "22001".into()));
}

#[test]
fn each_of_many_overloads_is_the_one_called() {
    let unit = format!(
        "unit u; {{$mode objfpc}} interface type {} T = class {} end; {} implementation {} end.",
        numbered(200, "t# = type LongInt;"),
        numbered(200, "class function M(a: t#): LongInt;"),
        numbered(200, "function F(a: t#): LongInt;"),
        numbered(
            200,
            "function F(a: t#): LongInt; begin F := # end;
            class function T.M(a: t#): LongInt; begin M := -# end;"
        ),
    );
    let calls = numbered(200, "WriteLn(F(t#(0)), T.M(t#(0)));");
    let folder =
        Folder::with(&[("u.pas", &unit), ("a.pas", &format!("uses u; begin {calls} end."))]);
    assert_eq!(folder.run("pasjvm build --java-api a.pas").0, 0);
    assert_eq!(folder.run("java -jar a.jar"), (0, numbered(200, "#-#\n")));
}
