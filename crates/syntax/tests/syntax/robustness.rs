use pasjvm_syntax::{ErrorKind, Parse};

use crate::{Files, grammar::VALID, parse};

fn error_kinds(parse: &Parse) -> Vec<ErrorKind> {
    parse.errors.iter().map(|error| error.kind).collect()
}

/// `parse` asserts the round trip.
#[test]
fn damaged_text_round_trips() {
    for text in VALID {
        for (cut, _) in text.char_indices() {
            parse(&text[..cut]);
            parse(&[&text[..cut], &text[text.ceil_char_boundary(cut + 7)..]].concat());
        }
    }
}

#[test]
fn deep_nesting_is_one_error() {
    for (start, repeated) in [
        ("begin a := ", "("),
        ("begin a := ", "-"),
        ("begin a", ".b"),
        ("", "begin "),
        ("", "procedure p; "),
        ("type t = ", "record a: "),
        ("type t = ", "specialize a<"),
        ("type t = record ", "case b of 0: ("),
        ("{$mode delphi} begin ", "procedure begin "),
    ] {
        let parse = parse(&format!("{start}{}", repeated.repeat(20_000)));
        assert_eq!(error_kinds(&parse), [ErrorKind::Limit], "{repeated}");
    }
}

#[test]
fn long_chains_do_not_nest() {
    let text = format!(
        "begin {} a := 0{} end.",
        "if a then b else ".repeat(10_000),
        " + 1".repeat(100_000)
    );
    assert_eq!(error_kinds(&parse(&text)), []);
}

#[test]
fn an_overlong_chain_is_one_error() {
    let half = " + 1".repeat(70_000);
    for code in [format!("a := (0{half}){half}"), "if a then b else ".repeat(13_000)] {
        assert_eq!(error_kinds(&parse(&format!("begin {code} end."))), [ErrorKind::Limit]);
    }
    assert_eq!(error_kinds(&parse(&format!("begin f(0{half}, 0{half}) end."))), []);
}

#[test]
fn endless_expansion_is_one_error() {
    let macros = "{$macro on}{$define a := a;a;a;a} begin a end.";
    assert_eq!(error_kinds(&parse(macros)).last(), Some(&ErrorKind::Limit));
    let includes = Files(&[("main.pas", "{$i a} begin end."), ("a", "{$i a}{$i a}")]);
    assert_eq!(error_kinds(&includes.parse(&[])), [ErrorKind::Limit]);
}
