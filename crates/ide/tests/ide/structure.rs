use expect_test::expect;
use pasjvm_ide::{self as ide, OutlineItem};

use crate::fixture::Fixture;

fn nested(items: &[OutlineItem]) -> String {
    let show = |item: &OutlineItem| match &item.children[..] {
        [] => format!("{:?} {}", item.kind, item.name),
        children => format!("{:?} {} [{}]", item.kind, item.name, nested(children)),
    };
    items.iter().map(show).collect::<Vec<_>>().join(", ")
}

#[test]
fn outlines_each_file_by_itself() {
    let text = "unit Main; interface type T = class {$I members.inc} procedure P; end; E = (A, B);
        implementation procedure T.P; var L: Byte; procedure Inner; begin end; begin if end;
        initialization end.
        //- members.inc
        F, G: Byte;";
    for (text, expected) in [
        (
            text.to_owned(),
            expect![
                "Unit interface [Class T [Method P], Enumeration E [EnumerationMember A, EnumerationMember B]], Unit implementation [Method T.P [Variable L, Routine Inner]], Unit initialization"
            ],
        ),
        (format!("{text}‸"), expect!["Field F, Field G"]),
    ] {
        let fixture = Fixture::new(&text);
        expected.assert_eq(&nested(&ide::outline(&fixture.db, fixture.file)));
    }
}

#[test]
fn searches_all_units() {
    let fixture = Fixture::new(
        "var TotalSize: Byte; procedure P(Size: Byte); var SizeLeft: Byte; begin end; begin end.
         //- u.pas
         unit U; interface type R = record Size: Byte end; implementation end.",
    );
    let found = ide::search(&fixture.db, "size")
        .into_iter()
        .map(|it| format!("{}.{}", it.container, it.name));
    assert_eq!(found.collect::<Vec<_>>(), ["R.Size", "Program.TotalSize"]);
}

#[test]
fn folds_code_comments_and_regions() {
    let fixture = Fixture::new(
        "// a\n// b\nuses Math,\nTypes;\n{$region}\nprocedure P;\nbegin\nend;\n{$endregion}\nbegin end.",
    );
    let folds = ide::folds(&fixture.db, fixture.file).into_iter();
    let folds: String =
        folds.map(|it| format!("{:?} {:?}\n", it.kind, &fixture.text()[it.range])).collect();
    expect![[r#"
        Comment "// a\n// b"
        Uses "uses Math,\nTypes;"
        Region "{$region}\nprocedure P;\nbegin\nend;\n{$endregion}"
        Code "procedure P;\nbegin\nend;"
        Code "begin\nend"
    "#]]
    .assert_eq(&folds);
}

#[test]
fn widens_a_selection() {
    let fixture = Fixture::new("begin A := B‸ * 2 + 1 end.");
    let texts: Vec<_> =
        fixture.ask(ide::selection_ranges).into_iter().map(|it| &fixture.text()[it]).collect();
    assert_eq!(texts[..4], ["B", "B * 2", "B * 2 + 1", "A := B * 2 + 1"]);
}

#[test]
fn colours_names_and_inactive_text() {
    let fixture = Fixture::new(
        "const C = 1; procedure P(A: Byte); begin {$ifdef X}Gone{$endif} A := C end; begin end.",
    );
    let show = |it: ide::SemanticToken| {
        format!(
            "{} {:?}{}\n",
            &fixture.text()[it.range],
            it.kind,
            if it.is_declaration { " declared" } else { "" }
        )
    };
    let tokens = ide::semantic_tokens(&fixture.db, fixture.file, fixture.whole());
    expect![[r#"
        C Some(Constant) declared
        P Some(Routine) declared
        A Some(Parameter) declared
        Byte Some(Type)
        Gone None
        A Some(Parameter)
        C Some(Constant)
    "#]]
    .assert_eq(&tokens.into_iter().map(show).collect::<String>());
}

#[test]
fn hints_at_captured_variables() {
    let fixture = Fixture::new(
        "type T = class F: Byte; procedure M(P: Byte); end;
         procedure T.M(P: Byte); var Shared, Own: Byte;
           procedure Middle; var Mine: Byte;
             procedure Inner; begin Mine := Shared + F end;
           begin Mine := P end;
           procedure Alone; begin end;
         begin Own := 1 end; begin end.",
    );
    let show = |it: ide::InlayHint| {
        format!(
            "{} {:?}\n",
            fixture.text()[..it.offset.into()].rsplit(' ').next().unwrap(),
            it.captures
        )
    };
    let hints = ide::inlay_hints(&fixture.db, fixture.file, fixture.whole());
    expect![[r#"
        Middle; ["Shared", "Self", "P"]
        Inner; ["Mine", "Shared", "Self"]
    "#]]
    .assert_eq(&hints.into_iter().map(show).collect::<String>());
}
