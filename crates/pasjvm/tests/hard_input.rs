//! Outsized source compiles or gets an error that names the limit, on a thread with a small stack.

#![allow(clippy::unwrap_used)]

use std::thread;

use pasjvm::{JavaApi, MemoryFileSystem, MessageFormat, Options, Workspace};

fn errors(text: String) -> Vec<String> {
    let check = move || {
        let options = Options::default().java_api(JavaApi::OffInPrograms).clone();
        let mut workspace = Workspace::with_file_system(options, MemoryFileSystem::new().into());
        let file = workspace.set_file("main.pas", text);
        let diagnostics = workspace.snapshot().diagnostics(file).unwrap();
        diagnostics.into_iter().filter(|it| it.is_error()).map(|it| it.message).collect()
    };
    thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap()
}

fn assert_valid(text: String) {
    assert_eq!(errors(text), [""; 0]);
}

#[track_caller]
fn assert_refused(text: String, reason: &str) {
    let errors = errors(text);
    assert!(errors.len() == 1 && errors[0].contains(reason), "{errors:?}");
}

/// `pattern` for each number from 1, which `#` stands for. `?` stands for the number before.
fn numbered(count: usize, pattern: &str) -> String {
    let one = |n: usize| pattern.replace('#', &n.to_string()).replace('?', &(n - 1).to_string());
    (1..=count).map(one).collect()
}

#[test]
fn a_long_expression_fits_the_stack() {
    assert_valid(format!("var a: LongInt = 0; begin a := a{} end.", " + a - a".repeat(50_000)));
}

#[test]
fn a_long_chain_of_conditions_fits_the_stack() {
    let arms = numbered(10_000, "if a = # then a := 1 else ");
    assert_valid(format!("var a: LongInt = 0; begin {arms} a := 2 end."));
}

#[test]
fn a_long_chain_of_constant_text_is_joined() {
    let terms = " + 'abcdefg' + #10".repeat(25_000);
    assert_valid(format!(
        "const c = ''{terms}; type t = array[200000..Length(c)] of Byte; var a: t = (0); begin end."
    ));
}

#[test]
fn a_long_enumeration_counts_on() {
    let (first, second) = (numbered(600, ", a#"), numbered(600, ", b#"));
    assert_valid(format!(
        "type e = (a0{first}, b0 = 1000{second});
         var a: array[600..Ord(a600)] of Byte = (0); b: array[1600..Ord(b600)] of Byte = (0);
         begin end."
    ));
}

#[test]
fn mistakes_among_many_overloads_are_found() {
    let types = numbered(100, "t# = (e#);");
    let headers = numbered(100, "procedure p(a: t#); forward;");
    let bodies = numbered(99, "procedure p(a: t#); begin end;");
    let program = |declarations: &str, main: &str| {
        format!("{{$mode objfpc}} type {types} {headers} {bodies} {declarations} begin {main} end.")
    };
    let last = "procedure p(a: t100); begin end;";
    assert_valid(program(last, "p(e1); p(e100)"));
    assert_refused(program("", ""), "`p(a: t100)` has no body");
    assert_refused(program(last, "p(1)"), "no overload of `p`");
    let twice = format!("{last} {}", "procedure p(a: Byte); begin end;".repeat(2));
    assert_refused(program(&twice, ""), "already declared with these parameters");
    let with_default = format!("{last} procedure p(a: t7; b: Byte = 0); begin end;");
    assert_refused(program(&with_default, "p(e7)"), "ambiguous");
}

#[test]
fn lists_that_stand_for_nesting_count_as_that() {
    let records = ", r".repeat(1000);
    assert_refused(format!("var r: record end; begin with r{records} do end."), "500 deep");
    let bounds = ", 0..0".repeat(1000);
    assert_refused(format!("type t = array[0..0{bounds}] of Byte; begin end."), "500 deep");
    assert_refused("{$push}".repeat(2000) + "begin end.", "1024 deep");
}

#[test]
fn what_doubles_at_each_step_is_refused() {
    let constants = numbered(60, "c# = c? + c?;");
    assert_refused(format!("const c0 = 'ab'; {constants} begin end."), "characters at most");
    let generic = "type Pair<A, B> = class end; procedure P<T>; begin P<Pair<T, T>> end;";
    assert_refused(format!("{{$mode delphi}} {generic} begin P<Byte> end."), "1000 types");
}

#[test]
fn a_long_line_of_ancestors_is_refused() {
    let classes = |count| {
        format!(
            "{{$mode objfpc}} type t0 = class end; {} begin end.",
            numbered(count, "t# = class(t?) end;")
        )
    };
    assert_valid(classes(190));
    assert_refused(classes(300), "200 ancestors");
}

#[test]
fn questions_after_much_text_are_refused() {
    let (comment, questions) = (" ".repeat(8 << 20), numbered(9, "{$if declared(c#)} {$endif}"));
    assert_refused(format!("const c = 0; {{{comment}}} {questions} begin end."), "64 MB");
}

#[test]
fn an_error_far_along_a_line_is_printed_with_its_place_alone() {
    let mut workspace =
        Workspace::with_file_system(Options::default(), MemoryFileSystem::new().into());
    let text = format!("begin Near;{}Far end.", " ".repeat(50_000));
    let file = workspace.set_file("main.pas", text);
    let diagnostics = workspace.snapshot().diagnostics(file).unwrap();
    let [near, far] = [0, 1].map(|index| diagnostics[index].render(MessageFormat::Human));
    assert!(near.contains("main.pas:1:7\n") && near.contains("begin Near;"), "{near}");
    assert!(far.ends_with("--> main.pas:1:50012\n"), "{far}");
}
