//! Drives the `pasjvm` binary as a user does.

#![allow(clippy::unwrap_used)]

mod folder;

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use expect_test::expect;
use serde_json::Value;

use crate::folder::{Folder, outcome};

const HELLO: &str = "program Hello; begin WriteLn('hello') end.";
const BROKEN: &str = "var Count: Integer;\nbegin\n  Cuont := 1;\nend.";

#[test]
fn builds_a_jar_beside_the_source() {
    let folder = Folder::with(&[("src/hello.pas", HELLO)]);
    assert_eq!(folder.run("pasjvm build -O2 src/hello.pas"), (0, String::new()));
    assert_eq!(folder.run("java -jar src/hello.jar"), (0, "hello\n".into()));
}

#[test]
fn run_passes_on_arguments_and_the_exit_status() {
    let folder =
        Folder::with(&[("a.pas", "begin WriteLn(ParamStr(1), {$IFDEF X}1{$ENDIF}); Halt(7) end.")]);
    assert_eq!(folder.run("pasjvm run -dX a.pas -- -dY"), (7, "-dY1\n".into()));
}

#[test]
fn reports_errors_in_each_format() {
    let folder = Folder::with(&[("a.pas", BROKEN)]);
    let report = |format| {
        let (status, text) = folder.run(&format!("pasjvm check a.pas --message-format={format}"));
        assert_eq!(status, 1);
        text
    };
    expect![[r#"
        error[unknown-name]: unknown name `Cuont`
         --> a.pas:3:3
          |
        3 |   Cuont := 1;
          |   ^^^^^
          |
          = help: did you mean `Count`?

        found 1 error
        a.pas(3,3) Error: unknown name `Cuont`
        {"type":"diagnostic","code":"unknown-name","severity":"error","message":"unknown name `Cuont`","location":{"path":"a.pas","range":{"start":28,"end":33},"start":{"line":3,"column":3},"end":{"line":3,"column":8}},"hint":"did you mean `Count`?","related":[]}
        {"success":false,"type":"finished"}
    "#]].assert_eq(&["human", "fpc", "json"].map(report).concat());
}

#[test]
fn a_failed_build_keeps_the_previous_jar() {
    let folder = Folder::with(&[("a.pas", BROKEN), ("a.jar", "previous")]);
    assert_eq!(folder.run("pasjvm build a.pas").0, 1);
    assert_eq!(fs::read(folder.path("a.jar")).unwrap(), b"previous");
}

#[test]
fn a_wrong_call_gets_one_line() {
    let folder =
        Folder::with(&[("a.pas", HELLO), ("u.pas", "unit U; interface implementation end.")]);
    let calls = [
        "build no.pas",
        "build -Zz a.pas",
        "build a.pas -o a.pas",
        "run u.pas",
        "run a.pas --jdk none",
    ];
    let messages = calls.map(|call| {
        let (status, text) = folder.run(&format!("pasjvm {call}"));
        assert_eq!(status, 2, "{call}");
        text
    });
    expect![[r#"
        error: cannot read `no.pas`: No such file or directory (os error 2)
        error: `-Zz` is not a valid flag
        error: the output `a.pas` is also an input
        error: `u.pas` is not a program, so it cannot run
        error: cannot find `none/bin/java`: install Java 8 or later, or point JAVA_HOME at it
    "#]]
    .assert_eq(&messages.concat());
}

#[test]
fn builds_every_main_file_of_the_nearest_project() {
    let folder = Folder::with(&[
        ("pasjvm.toml", "main = ['src/a.pas', 'src/b.pas']\ndefines = ['N:=2']\nflags = ['-Sm']"),
        ("src/a.pas", HELLO),
        ("src/b.pas", "begin WriteLn(N) end."),
    ]);
    let built = outcome(folder.command("pasjvm build").current_dir(folder.path("src")));
    assert_eq!(built, (0, String::new()));
    assert!(folder.path("a.jar").is_file());
    assert_eq!(folder.run("java -jar b.jar"), (0, "2\n".into()));
}

#[test]
fn stands_in_for_ppcjvm() {
    let folder =
        Folder::with(&[("hello.pp", HELLO), ("bad.pas", BROKEN), ("my.cfg", "-Tjava\n-FEout")]);
    assert_eq!(folder.run("pasjvm @my.cfg -O2 -g hello"), (0, String::new()));
    assert_eq!(folder.run("java -cp out Hello"), (0, "hello\n".into()));
    assert_eq!(folder.run("pasjvm -Tandroid -iVTOTP"), (0, "3.2.2 android jvm\n".into()));
    assert!(folder.run("pasjvm bad.pas").1.starts_with("bad.pas(3,3) Error: "));
}

#[test]
fn dumps_as_text_and_as_json() {
    let source =
        "unit U; interface procedure P(N: LongInt); overload; procedure P(N: Cardinal); overload;
        implementation procedure P(N: LongInt); procedure Q; begin Inc(N) end; begin Q end;
        procedure P(N: Cardinal); begin end; end.";
    let folder = Folder::with(&[("u.pas", source)]);
    let subjects = [
        ("syntax", "kind"),
        ("symbols", "jvm"),
        ("collisions", "renamed"),
        ("frames", "captures"),
        ("bytecode", "disassembly"),
    ];
    for (subject, field) in subjects {
        let (status, text) = folder.run(&format!("pasjvm dump {subject} u.pas"));
        assert!(status == 0 && text.contains('P'), "{subject}: {text}");
        let (_, json) = folder.run(&format!("pasjvm dump {subject} u.pas --json"));
        let first: Value = serde_json::from_str(json.lines().next().unwrap()).unwrap();
        assert!(!first[field].is_null(), "{subject}: {json}");
    }
}

struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn watch_follows_renames_and_units_that_come_and_go() {
    let unit = |value| format!("unit U; interface const N = {value}; implementation end.");
    let folder = Folder::with(&[("a.pas", "uses U; begin WriteLn(N) end.")]);
    let mut command = folder.command("pasjvm build a.pas -Fulib --watch --message-format=json");
    let mut watcher = KillOnDrop(command.stdout(Stdio::piped()).spawn().unwrap());
    let lines = BufReader::new(watcher.0.stdout.take().unwrap()).lines();
    let (sender, rounds) = mpsc::channel();
    thread::spawn(move || {
        let events = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        events.filter_map(|event| event["success"].as_bool()).try_for_each(|it| sender.send(it))
    });
    let next_round_succeeds = || rounds.recv_timeout(Duration::from_secs(60)).unwrap();
    let save = |text: &str| {
        folder.write("lib/u.tmp", text);
        fs::rename(folder.path("lib/u.tmp"), folder.path("lib/u.pas")).unwrap();
    };

    assert!(!next_round_succeeds());
    // Making the directory changes no answer, so it starts no round.
    for value in [1, 2] {
        save(&unit(value));
        assert!(next_round_succeeds());
        assert_eq!(folder.run("java -jar a.jar").1, format!("{value}\n"));
    }
    fs::remove_file(folder.path("lib/u.pas")).unwrap();
    assert!(!next_round_succeeds());
}
