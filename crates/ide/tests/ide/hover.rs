use expect_test::{Expect, expect};

use crate::fixture::Fixture;

fn check(text: &str, expected: Expect) {
    let hover = Fixture::new(text).ask(pasjvm_ide::hover).unwrap();
    let parts = [Some(hover.declaration), hover.value, hover.comment, hover.jvm];
    expected.assert_eq(&parts.into_iter().flatten().collect::<Vec<_>>().join(" | "));
}

fn check_signature(text: &str, expected: Expect) {
    let help = Fixture::new(text).ask(pasjvm_ide::signature_help).unwrap();
    let active = &help.signatures[help.active_signature];
    let parameter = &active.label[active.parameters[help.active_parameter]];
    expected.assert_eq(&format!("{parameter} in {}, of {}", active.label, help.signatures.len()));
}

#[test]
fn shows_a_method_with_its_comment_and_descriptor() {
    check(
        "uses Shapes; var S: TShape; begin S.Sca‸le(2) end.
         //- shapes.pas
         unit Shapes; interface type TShape = class
           Size: Integer; // Not about Scale.
           // Makes it
           // larger.
           function Scale(By: Double; { unused }
             Times: LongInt = 1): Boolean; virtual; abstract;
         end; implementation end.",
        expect![[r#"
            function TShape.Scale(By: Double; Times: LongInt = 1): Boolean; virtual; abstract | Makes it
            larger. | TShape.Scale:(DI)Z"#]],
    );
}

#[test]
fn shows_the_values_of_constants() {
    check(
        "const A = 6; B‸ = A * 7; { The answer. }\nbegin end.",
        expect!["const B = A * 7 | 42 | The answer."],
    );
    check(
        "const S‸ = 'it''s' + #10 + 'é'; begin end.",
        expect!["const S = 'it''s' + #10 + 'é' | 'it''s'#10'é'"],
    );
    check(
        "type T = (a, b = 5, c); const S‸ = [a, c]; begin end.",
        expect!["const S = [a, c] | [a, c]"],
    );
    check("type T = (a, b = 5, c‸); begin end.", expect!["c: T | 6"]);
}

#[test]
fn shows_locals_and_built_ins() {
    check(
        "procedure P(var A, B: Integer); begin B‸ := 1 end; begin end.",
        expect!["var B: Integer"],
    );
    check("function F: Byte; begin Result‸ := 1 end; begin end.", expect!["var Result: Byte"]);
    check("begin try except on E: TObject do E‸.Free end end.", expect!["var E: TObject"]);
    check(
        "var S: string; begin SetLength‸(S, 1) end.",
        expect!["SetLength(var S: string or array; Lengths...)"],
    );
}

#[test]
fn shows_a_specialised_member_with_its_arguments() {
    check(
        "type generic TBox<T> = class function Get(Other: T): T; virtual; abstract; end;
         var Box: specialize TBox<Byte>; begin Box.Get‸(1) end.",
        expect![
            "function TBox<Byte>.Get(Other: Byte): Byte; virtual; abstract | Program$$TBox$$Byte.Get:(B)B"
        ],
    );
}

#[test]
fn shows_a_java_method() {
    check(
        "uses java.util; var L: ArrayList; begin L.ensure‸Capacity(1) end.",
        expect![
            "procedure JUArrayList.ensureCapacity(arg1: jint); overload; virtual | java/util/ArrayList.ensureCapacity:(I)V"
        ],
    );
}

#[test]
fn works_beside_a_missing_unit_and_a_syntax_error() {
    let text = "uses Gone; var Count: Integer; begin Lost(1); if then; Cou‸nt := 1 end.";
    check(text, expect!["var Count: Integer | Program.Count:I"]);
    assert_eq!(Fixture::new(text).errors().len(), 2);
}

#[test]
fn helps_with_a_half_typed_call() {
    let routines =
        "procedure P(A: Byte); begin end; procedure P(A, B: Char; C: Byte = 1); begin end;";
    check_signature(&format!("{routines} begin P(‸"), expect!["A: Byte in P(A: Byte), of 2"]);
    check_signature(
        &format!("{routines} begin P('a', ‸ end."),
        expect!["B: Char in P(A: Char; B: Char; C: Byte = 1), of 2"],
    );
    check_signature(
        &format!("{routines} begin P('a', Chr(1), (2 + ‸)) end."),
        expect!["C: Byte = 1 in P(A: Char; B: Char; C: Byte = 1), of 2"],
    );
    check_signature(
        "begin WriteLn(1, 2, ‸) end.",
        expect!["Values... in WriteLn(Values...), of 1"],
    );
    check_signature(
        "var F: function(X: Byte): Byte; begin F(‸) end.",
        expect!["X: Byte in F(X: Byte): Byte, of 1"],
    );
    check_signature(
        "uses Classes; var L: TStringList; begin L.Values[‸ end.",
        expect!["const Name: AnsiString in Values[const Name: AnsiString]: AnsiString, of 1"],
    );
}
