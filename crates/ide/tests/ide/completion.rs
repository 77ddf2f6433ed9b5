use crate::fixture::Fixture;

fn labels(text: &str) -> Vec<String> {
    Fixture::new(text).ask(pasjvm_ide::completions).items.into_iter().map(|it| it.label).collect()
}

/// `expected` lists labels that are offered, and after `-` labels that are not.
#[track_caller]
fn check(text: &str, expected: &str) {
    let labels = labels(text);
    for word in expected.split(' ') {
        let (label, is_offered) = word.strip_prefix('-').map_or((word, true), |it| (it, false));
        assert_eq!(labels.iter().any(|it| it == label), is_offered, "{label} in {labels:?}");
    }
}

const UNIT: &str = "
    //- u.pas
    unit U; interface type
      TA = class strict private Secret: Byte; protected Guarded: Byte; public Next: TA; &End: Byte; end;
      THelper = class helper for TA procedure Help; end;
    implementation const Hidden = 1; procedure THelper.Help; begin end; end.";

#[test]
fn offers_visible_members_in_half_typed_code() {
    for statement in
        ["A.‸", "A.‸ end.", "if A.Next.‸ then", "WriteLn(A.‸\n A := nil end.", "TA(nil).‸;"]
    {
        check(
            &format!("uses U; var A: TA; begin {statement}{UNIT}"),
            "Next &End Help Free -Secret -Guarded -A -begin",
        );
    }
}

#[test]
fn offers_what_with_and_methods_bring_into_scope() {
    check(&format!("uses U; var A: TA; begin with A do ‸ end.{UNIT}"), "Next Help A begin");
    check(&format!("uses U; var A: TA; begin with A do; Ne‸ end.{UNIT}"), "New -Next");
    let method = "uses U; type TB = class(TA) function F(P: Byte): Byte; end; function TB.F(P: Byte): Byte; var L: Byte;";
    check(
        &format!("{method} begin ‸ end; var Later: Byte; begin end.{UNIT}"),
        "L P Result Self Guarded Help -Secret -Later -Hidden",
    );
    check(&format!("{method} begin inherited ‸ end; begin end.{UNIT}"), "Guarded -F -L");
}

#[test]
fn offers_variables_that_statements_declare() {
    check("begin try except on Problem: TObject do Pro‸ end end.", "Problem");
    check("begin try except on Problem: TObject do end; Pro‸ end.", "-Problem");
}

#[test]
fn offers_what_a_qualifier_holds() {
    check(&format!("uses U; var A: U.‸{UNIT}"), "TA -Hidden -TObject");
    check("type T = (One, Two); begin WriteLn(T.‸) end.", "One Two");
    check("{$H+} uses SysUtils; var S: string; begin S.To‸ end.", "ToUpper");
}

#[test]
fn offers_types_where_a_type_must_stand() {
    check("type TMine = Byte; var Taken: Byte; B: T‸", "TMine TObject -Taken");
    check("type generic G<Item> = class F: It‸ end;", "Item");
}

#[test]
fn offers_units_and_java() {
    check(&format!("uses ‸{UNIT}"), "U SysUtils jdk15 -begin");
    check("uses SysUtils, java.ut‸", "java.util");
    check("uses java.util; var L: ArrayL‸", "ArrayList");
    check("uses jdk15; var L: JUArrayL‸", "JUArrayList");
    check("uses java.util; var L: ArrayList; begin L.‸ end.", "add size stream hashCode");
}

#[test]
fn offers_keywords_that_fit() {
    check("var A: Byte;\npro‸", "procedure");
    check("var A: Byte; begin if A = 1 th‸ end.", "then -threadvar");
    check("type T = class pri‸ end;", "private");
}

#[test]
fn puts_the_best_fit_and_the_nearest_first() {
    let text =
        "var Total, GrandTot: Byte; procedure P; var Totem: Byte; begin tot‸ end; begin end.";
    assert_eq!(labels(text)[..3], ["Totem", "Total", "GrandTot"]);
}

#[test]
fn is_silent_in_comments_and_strings() {
    for text in [
        "begin { Wr‸ } end.",
        "begin // Wr‸\nend.",
        "begin Write('Wr‸') end.",
        "begin Write(1‸) end.",
    ] {
        assert_eq!(labels(text), [""; 0], "{text}");
    }
}
