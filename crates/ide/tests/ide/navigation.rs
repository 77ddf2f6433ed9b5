use expect_test::{Expect, expect};
use pasjvm_db::{Db, File, TextSize};
use pasjvm_ide::{self as ide, Calls, FileRange};

use crate::fixture::Fixture;

const SHAPES: &str = "
    //- shapes.pas
    unit Shapes; interface type
      IShape = interface function Area: Double; end;
      TShape = class function Area: Double; virtual; abstract; end;
      TSquare = class(TShape) function Area: Double; override; end;
      TTile = class(TSquare, IShape) end;
      TOther = class function Area: Double; virtual; abstract; end;
    implementation
    function TSquare.Area: Double; begin Area := 1 end;
    end.";

fn check<T: IntoIterator<Item = FileRange>>(
    question: fn(&dyn Db, File, TextSize) -> T,
    text: &str,
    expected: Expect,
) {
    let fixture = Fixture::new(text);
    let places: Vec<_> = fixture.ask(question).into_iter().map(|it| fixture.show(it)).collect();
    expected.assert_eq(&places.join(", "));
}

fn check_references(text: &str, expected: Expect) {
    let fixture = Fixture::new(text);
    let show = |it: ide::Reference| format!("{} {:?}\n", fixture.show(it.place), it.access);
    expected.assert_eq(&fixture.ask(ide::references).into_iter().map(show).collect::<String>());
}

fn check_calls(question: fn(&dyn Db, File, TextSize) -> Vec<Calls>, text: &str, expected: Expect) {
    let calls = Fixture::new(text).ask(question).into_iter();
    let calls: Vec<_> =
        calls.map(|it| format!("{} x{}", it.routine.name, it.sites.len())).collect();
    expected.assert_eq(&calls.join(", "));
}

#[test]
fn jumps_between_the_headers_of_a_routine() {
    let text = |marks: [&str; 3]| {
        format!(
            "procedure {}P; forward;\nprocedure {}P; begin end;\nbegin {}P end.",
            marks[0], marks[1], marks[2]
        )
    };
    check(ide::definition, &text(["‸", "", ""]), expect!["main.pas:2 P"]);
    check(ide::definition, &text(["", "‸", ""]), expect!["main.pas:1 P"]);
    check(ide::definition, &text(["", "", "‸"]), expect!["main.pas:1 P"]);
}

#[test]
fn picks_the_overload_that_is_called() {
    let text =
        "procedure P(A: Byte); begin end;\nprocedure P(A: Char); begin end;\nbegin ‸P('a') end.";
    check(ide::definition, text, expect!["main.pas:2 P"]);
}

#[test]
fn goes_into_and_out_of_include_files() {
    check(ide::definition, "{$I a‸.inc} begin end.\n//- a.inc\nconst A = 1;", expect!["a.inc:1 "]);
    check(
        ide::definition,
        "{$I a.inc} begin Halt(‸A) end.\n//- a.inc\nconst A = 1;",
        expect!["a.inc:1 A"],
    );
    let nested = "const B = 1; {$I a.inc} begin end.\n//- a.inc\n{$I b}\n//- b.inc\nconst A = ‸B;";
    check(ide::definition, nested, expect!["main.pas:1 B"]);
}

#[test]
fn goes_on_within_the_library_and_java_classes() {
    for (text, path, name) in [
        ("uses SysUtils; begin Int‸ToStr(1) end.", "<rtl>", "IntToStr"),
        ("uses jdk15; var L: JUArray‸List; begin end.", "<java>/java/util", "JUArrayList"),
    ] {
        let fixture = Fixture::new(text);
        let FileRange { file, range } = fixture.ask(ide::definition).unwrap();
        assert!(file.path(&fixture.db).starts_with(path));
        assert_eq!(&file.text(&fixture.db)[range], name);
        assert!(ide::hover(&fixture.db, file, range.start()).unwrap().declaration.contains(name));
    }
}

#[test]
fn goes_to_units_and_types() {
    check(
        ide::definition,
        &format!("uses Sha‸pes; begin end.{SHAPES}"),
        expect!["shapes.pas:1 Shapes"],
    );
    check(
        ide::type_definition,
        &format!("uses Shapes; var A‸: array of TTile; begin end.{SHAPES}"),
        expect!["shapes.pas:5 TTile"],
    );
    check(
        ide::type_definition,
        "type TDigit = 0..9;\nvar D: TDigit; begin ‸D := 1 end.",
        expect!["main.pas:1 TDigit"],
    );
}

#[test]
fn finds_implementations() {
    check(
        ide::implementations,
        &format!("uses Shapes; var S: IShape; begin S.‸Area end.{SHAPES}"),
        expect!["shapes.pas:8 Area"],
    );
    check(
        ide::implementations,
        &format!("uses Shapes; var S: ‸TShape; begin end.{SHAPES}"),
        expect!["shapes.pas:4 TSquare, shapes.pas:5 TTile"],
    );
}

#[test]
fn references_follow_overrides_and_interfaces() {
    let main = "uses Shapes; var S: IShape; O: TOther; begin S.‸AREA; O.Area end.";
    check_references(
        &format!("{main}{SHAPES}"),
        expect![[r#"
        shapes.pas:2 Area Declaration
        shapes.pas:3 Area Declaration
        shapes.pas:4 Area Declaration
        shapes.pas:8 Area Declaration
        shapes.pas:8 Area Write
        main.pas:1 AREA Read
    "#]],
    );
}

#[test]
fn references_see_through_with_and_half_typed_code() {
    check_references(
        "type R = record ‸X: Byte end; var A: R; X: Byte;
         begin X := 1;
           with A do X := 2;
           A.X.
         end.",
        expect![[r#"
            main.pas:1 X Declaration
            main.pas:3 X Write
            main.pas:4 X Read
        "#]],
    );
}

#[test]
fn finds_callers_and_callees() {
    let text = "program Demo; type
          A = class procedure M; virtual; end; B = class(A) procedure M; override; end;
        procedure Log; begin end;
        procedure A.M; procedure Inner; begin Log end; begin Log; Log; Inner end;
        procedure B.M; begin inherited end;
        begin Log; A(nil).M end.";
    check_calls(
        ide::incoming_calls,
        &text.replace("procedure Log", "procedure ‸Log"),
        expect!["Inner x1, A.M x2, Demo x1"],
    );
    check_calls(ide::incoming_calls, &text.replace("A.M;", "A.‸M;"), expect!["Demo x1, B.M x1"]);
    check_calls(ide::outgoing_calls, &text.replace("A.M;", "A.‸M;"), expect!["Log x2, Inner x1"]);
    check_calls(
        ide::outgoing_calls,
        &text.replace("begin Log; A", "‸begin Log; A"),
        expect!["Log x1, A.M x1"],
    );
}
