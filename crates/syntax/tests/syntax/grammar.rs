use expect_test::expect;
use pasjvm_syntax::{NodeOrToken, SyntaxKind, SyntaxNode};

use crate::{errors, parse};

/// The tokens, with braces around each operation, call and generic list.
fn grouped(node: &SyntaxNode) -> String {
    let children = node.children_with_tokens().filter(|child| !child.kind().is_trivia());
    let parts: Vec<_> = children
        .map(|child| match child {
            NodeOrToken::Node(node) => grouped(&node),
            NodeOrToken::Token(token) => token.to_string(),
        })
        .collect();
    match node.kind() {
        SyntaxKind::BinaryExpr | SyntaxKind::UnaryExpr | SyntaxKind::GenericArgs => {
            format!("{{{}}}", parts.join(" "))
        }
        _ => parts.concat(),
    }
}

#[test]
fn groups_operators() {
    for (mode, expression, expected) in [
        ("fpc", "a + b * c - d = e", "{{a + {b * c} - d} = e}"),
        ("fpc", "-a ** b * not c.d^", "{{- {a ** b}} * {not c.d^}}"),
        ("iso", "-a mod b", "{- {a mod b}}"),
        ("objfpc", "a is B and c", "{a is B and c}"),
        ("objfpc", "f(a < b, c > (d))", "f({a < b},{c > (d)})"),
        ("delphi", "f(a < b, c > d)", "f({a < b},{c > d})"),
        ("delphi", "A<B<C>>.D<E>(1)", "A{< B{< C >} >}.D{< E >}(1)"),
        ("fpc", "^M^J'a' + p^", "{^M^J'a' + p^}"),
    ] {
        let parse = parse(&format!("{{$mode {mode}}} begin {expression} end."));
        assert_eq!(
            (grouped(&parse.syntax()), parse.errors),
            (format!("begin{expected}end."), vec![])
        );
    }
}

pub(crate) const VALID: &[&str] = &[
    "{$mode objfpc} unit a.b deprecated 'old'; interface uses c in 'c.pas';
     type generic TBox<T: class> = class abstract(TObject, IThing) strict private class var x, y: T; static;
       public procedure IThing.Run = Go; property Items[i: Integer]: T read Get write Put; default; end;
     TCall = function(var x; const y: array of const): System.String of object; cdecl;
     TRange = Low(Byte)..(1 + 2) * 3; TKind = (one, two = 5);
     TShape = packed record case kind: TKind of one: (a: Byte; case Byte of 0: ()); two: (b: Real) end;
     var name: Byte; cvar; external; hook: procedure; stdcall = nil;
     implementation operator + (a, b: TShape) r: TShape; begin end;
     initialization try raise E.Create at p, q except on e: E do ; else end finalization end.",
    "{$mode delphi} type TPair<K, V>=record class operator Add(a, b: TPair<K, V>): V; end;
     [Tag(1)] THelp = record helper for string function F: Byte; inline; end;
     TList = class external 'java.util' name 'List' (JLObject) end;
     function TPair<K, V>.F<X>; asm jmp @end; @end: end;
     begin var f := function(x: Byte): Byte begin end; for var i: Byte in s do synchronized f do end.",
    "{$mode iso} program p(input, output); label 1; var string: array (.1..2.) of real;
     procedure q(function f(x: real): real); begin 1: write(f(1.e1):2:3) end; begin end.",
    "{$mode macpas} const c: R = (a: 1, b: (2, 3)); begin if a & b | c then return 1 end.",
    "\u{feff}BEGIN\r\n CASE x OF 1, 2..3: ; OTHERWISE y += 1 END END. it's over {\x1a",
];

#[test]
fn accepts_every_dialect() {
    VALID.iter().for_each(|text| assert_eq!(errors(text), "", "{text}"));
}

#[test]
fn reports_each_mistake_once() {
    let text = "var a: ;\n b: Byte;\nprocedure p;\nbegin\n a := 1\n b := (2;\n if a b;\nprocedure q; begin a := 'x\nend;\nbegin end.";
    expect![[r#"
        1: expected a type, found `;`
        6: expected `;`, found `b`
        6: expected `)`, found `;`
        7: expected `then`, found `b`
        8: this string is not closed on its line
    "#]]
    .assert_eq(&errors(text));
}

#[test]
fn specialize_follows_the_unit_name() {
    assert_eq!(errors("var a: u.specialize T<Byte>; begin end."), "");
    expect![[r#"
        1: `specialize` stands directly before the generic's own name, after the dot
    "#]]
    .assert_eq(&errors("var a: specialize u.T<Byte>; begin end."));
}

#[test]
fn names_what_the_mode_lacks() {
    let text = "type r = record procedure p; end;\ni = interface end;\nprocedure q(a: Byte = 1); begin end;\nbegin end.";
    expect![[r#"
        1: a record with more than fields needs `{$MODESWITCH ADVANCEDRECORDS}`
        2: an interface needs `{$MODESWITCH CLASS}`
        3: a default value needs `{$MODESWITCH DEFAULTPARAMETERS}`
    "#]]
    .assert_eq(&errors(text));
}
