use pasjvm_db::{Database, File};

use crate::{
    source::{Anchor, BodyId, Part, Section, Site, item_tree, lines, statements},
    tree::{DeclKind, ExprKind, Literal},
};

fn implementation(db: &Database, file: File) -> Section {
    Section::new(db, file, Part::Implementation, None)
}

fn declared_names(text: &str) -> String {
    let (db, file) = Database::with_source(text);
    let decls = &item_tree(&db, implementation(&db, file)).decls;
    decls.iter().map(|decl| decl.name.text.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn nameless_types_come_before_their_users() {
    let names =
        declared_names("label 007; var a, &b: array[(x, y)] of record c: (z) end; begin end.");
    assert_eq!(names, "007 a$type x y c$type z a$type$2 a b $main");
}

#[test]
fn conditions_see_earlier_declarations() {
    let text =
        "const a = 2; {$if declared(b)} c = 0; {$elseif a = 2} d = 0; {$endif} b = 1; begin end.";
    assert_eq!(declared_names(text), "a d b $main");
}

#[test]
fn a_literal_is_wide_by_its_codes_or_a_declared_code_page() {
    for (text, expected) in [
        ("const a = 'é'#10;", Literal::Narrow([0xC3, 0xA9, 10].into())),
        ("const a = 'x'#$0041;", Literal::Wide([0x78, 0x41].into())),
        ("{$codepage utf8} const a = 'é';", Literal::Wide([0xE9].into())),
        ("{$codepage cp1251} const a = #$E1#$00E1;", Literal::Wide([0x431, 0xE1].into())),
    ] {
        let (db, file) = Database::with_source(text);
        let decl = &item_tree(&db, implementation(&db, file)).decls[0];
        let DeclKind::Const { value, .. } = &decl.kind else { panic!("{decl:?}") };
        assert_eq!(value.kind, ExprKind::Text(expected));
    }
}

#[test]
fn a_body_knows_its_places() {
    let (db, file) =
        Database::with_source("var a: Byte;\nbegin\n  while a > 0 do\n    Dec(a)\nend.");
    let body = BodyId::new(&db, implementation(&db, file), 0);
    let (anchor, loc) = (Anchor::Body(body), statements(&db, body).unwrap()[0].loc);
    assert_eq!(&file.text(&db)[Site { anchor, loc }.range(&db).1], "while a > 0 do");
    assert_eq!(lines(&db, anchor)(loc), (file, 3));
}
