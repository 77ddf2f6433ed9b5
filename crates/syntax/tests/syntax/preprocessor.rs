use expect_test::expect;
use pasjvm_syntax::{
    ConditionValue, Flags, Parse, Question, SourceId, TextRange, TextSize, literal,
};

use crate::{Files, errors, parse};

fn active_text(parse: &Parse) -> String {
    assert_eq!(parse.errors, []);
    let tokens = parse.syntax().descendants_with_tokens().filter_map(|it| it.into_token());
    tokens
        .filter(|it| !it.kind().is_trivia())
        .map(|it| it.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn chooses_and_inserts_text() {
    for (text, expected) in [
        ("{$ifdef fpc} a {$else} b {$endif}", "a"),
        (
            "{$ifdef no} '{$endif}' {$if ?} {$else} {$endif} {$elseif 1 + 1 = 2} b {$else} c {$ifend}",
            "b",
        ),
        ("{$if defined(no) and (no > 1)} a {$elseif FPC_FULLVERSION >= 30200} b {$endif}", "b"),
        ("{$R+}{$push}{$R-,Q+}{$pop}{$ifopt R+}{$ifopt Q-} a {$endif}{$endif}", "a"),
        ("{$macro on}{$define two := 1 + 1}{$define f := g(two)} F", "g ( 1 + 1 )"),
        ("{$macro on}{$define log := //}{$define trace := log} trace(1, 2);\n a", "a"),
        ("{$macro on}{$define a := a} a", "a"),
        ("{ { } } f({$i %file%},\n{$i %linenum%})", "f ( 'main.pas' , 2 )"),
    ] {
        assert_eq!(
            active_text(&parse(&format!("begin {text} end."))),
            format!("begin {expected} end .")
        );
    }
    let mac = "{$mode macpas}{$setc on := not undefined fpc}{$ifc on} begin {$endc} { { } end.";
    assert_eq!(active_text(&parse(mac)), "begin end .");
}

#[test]
fn an_include_may_stop_anywhere() {
    let parse = Files(&[
        ("main.pas", "var {$i a} ? {$endif} Byte; begin end."),
        ("a", "{$R+}x: {$ifdef no}"),
    ])
    .parse(&[]);
    assert_eq!(active_text(&parse), "var x : Byte ; begin end .");
    let x = TextRange::at(15.into(), 1.into());
    assert_eq!(parse.origins.locate(x), (SourceId(1), x - TextSize::new(10)));
    assert!(parse.switches.at(x.start()).has(Flags::RANGE_CHECKS));
    assert!(!parse.switches.at(0.into()).has(Flags::RANGE_CHECKS));
}

#[test]
fn stops_at_the_first_question_without_an_answer() {
    let files = Files(&[(
        "main.pas",
        "const a = 1; {$if declared(a) and (sizeof(u.T) = 4)} b = 2; {$endif} begin end.",
    )]);
    let parse = files.parse(&[ConditionValue::Boolean(true)]);
    assert_eq!(active_text(&parse), "const a = 1 ;");
    let query = parse.pending.map(|pending| (pending.query.question, pending.query.path.join(".")));
    assert_eq!(query, Some((Question::SizeOf, "u.T".to_owned())));
    let parse = files.parse(&[ConditionValue::Boolean(true), ConditionValue::Integer(4)]);
    assert_eq!(active_text(&parse), "const a = 1 ; b = 2 ; begin end .");
}

#[test]
fn reports_bad_directives() {
    let text = "{$endif}\n{$pop}\n{$if 'a' > 1}{$endif}\n{$message error 'stop'}\n{$whatever}\n{$ifdef fpc} begin end.";
    expect![[r#"
        1: `{$endif}` has no `{$IF}` before it
        2: `{$POP}` has no `{$PUSH}` before it
        3: cannot apply `>` to a string and `1`
        4: stop
        5: unknown directive `$whatever`
        6: this conditional has no `{$ENDIF}`
    "#]]
    .assert_eq(&errors(text));
}

#[test]
fn decodes_literals() {
    assert_eq!(literal::string("'it''s'#32#$41^J''''"), "it's A\n'");
    let integers =
        ["$FFFFFFFFFFFFFFFF", "&17", "%101", "18446744073709551616"].map(literal::integer);
    assert_eq!(integers, [Some(-1), Some(15), Some(5), None]);
}
