//! Linking, and Pascal programs too large to keep as files.

use pasjvm_classfile::ClassInfo;
use pasjvm_db::CompilerOptions;

use super::*;
use crate::{Output, link};

fn build(source: &str, java_api: bool) -> Output {
    let compile = || {
        let (mut db, file) = Database::with_source(source);
        db.set_options(CompilerOptions { java_api, ..CompilerOptions::default() });
        let problems = pasjvm_hir::diagnostics(&db, file);
        assert!(!problems.iter().any(|it| it.is_error()), "{problems:?}");
        link(&db, &[file])
    };
    let thread = std::thread::Builder::new().stack_size(pasjvm_db::STACK_SIZE);
    std::thread::scope(|scope| thread.spawn_scoped(scope, compile).unwrap().join().unwrap())
}

fn output_of(source: &str) -> Vec<String> {
    let output = build(source, false);
    assert_eq!(output.diagnostics, []);
    let entries = output.classes.iter().map(|class| (class.path(), &*class.bytes));
    run_jar(write_jar(output.main_class.as_deref(), entries).unwrap())
}

fn repeat(count: i64, text: impl Fn(i64) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn a_program_takes_only_what_it_reaches() {
    let source = "program p; procedure Unused; begin end; begin WriteLn('hello') end.";
    let count_methods = |output: &Output, name: &str| {
        let class = output.classes.iter().find(|class| class.name == name).unwrap();
        let methods = ClassInfo::read(&class.bytes).unwrap().methods;
        (methods.len(), methods.iter().any(|method| method.name == "Unused"))
    };
    let [closed, open] = [false, true].map(|java_api| build(source, java_api));
    assert!(count_methods(&closed, "p").1);
    let system = "org/freepascal/rtl/System";
    assert!(count_methods(&closed, system).0 * 3 < count_methods(&open, system).0);
    assert_eq!(closed, build(source, false));
}

#[test]
fn a_large_routine_keeps_its_locals_across_exceptions_and_exits() {
    let steps = repeat(4000, |it| format!("x := (x * 31 + {it}) mod 65521;\n"));
    let source = format!(
        "{{$mode objfpc}}
        function Mix(x: LongInt): LongInt;
        var round: LongInt;
        begin
          for round := 1 to 3 do
            try
              {steps}
              if round = 1 then raise TObject.Create;
              if round = 2 then Exit(x);
              {steps}
            except
              WriteLn(x);
            end;
        end;
        begin WriteLn(Mix(1)) end."
    );
    let mix = |start| (0..4000).fold(start, |x, it| (x * 31 + it) % 65521);
    assert_eq!(output_of(&source), [mix(1), mix(mix(1))].map(|it| it.to_string()));
}

#[test]
fn large_tables_and_literals_work() {
    let numbers = repeat(70_000, |it| format!("{},", it * 7919));
    let records = repeat(8000, |it| format!("(Key: {it}; Text: 'n{it}'),"));
    let text = repeat(1500, |_| format!("'{}' +\n", "x".repeat(50)));
    let source = format!(
        "{{$mode objfpc}}{{$H+}}
        const
          Numbers: array[0..70000] of LongInt = ({numbers} 0);
          Records: array[0..8000] of record Key: LongInt; Text: string end = ({records} ());
          Text = {text} '';
        var s: string;
        begin
          s := Text;
          WriteLn(Numbers[69999], ' ', Records[7999].Text, ' ', Length(s));
        end."
    );
    assert_eq!(output_of(&source), [format!("{} n7999 75000", 69_999 * 7919)]);
}

#[test]
fn a_unit_may_need_more_constants_than_a_class_holds() {
    let arms = repeat(20_000, |it| format!("{it}: Result := 'text {it}';\n"));
    let source = format!(
        "{{$mode objfpc}}{{$H+}}
        function Name(n: LongInt): string; begin case n of {arms} else Result := 'none' end end;
        begin WriteLn(Name(0), Name(19999), Name(-1)) end."
    );
    assert_eq!(output_of(&source), ["text 0text 19999none"]);
}

#[test]
fn a_routine_with_too_many_parameters_is_an_error() {
    let names = repeat(127, |it| format!("a{it}, "));
    let source = format!("procedure Wide({names} last: Int64);\nbegin\nInc(last) end; begin end.");
    let messages: Vec<_> =
        build(&source, false).diagnostics.into_iter().map(|it| it.message).collect();
    assert_eq!(
        messages,
        ["`Wide` is too large for the JVM: it needs more than 255 words of parameters"]
    );
}
