//! Properties.

use super::declarations::Place;
use super::members::Owner;
use super::modifiers::{self, attributes, modifier};
use super::{end_declaration, names, routines, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

/// The specifiers in the order that they must have. Of each group there is one at most.
const SPECIFIERS: &[&[SyntaxKind]] = &[
    &[IndexKw],
    &[ReadKw, ReadonlyKw],
    &[WriteKw, WriteonlyKw],
    &[DispidKw],
    &[StoredKw],
    &[DefaultKw, NodefaultKw],
    &[ImplementsKw],
];

/// Outside a type, several properties may follow one keyword.
pub(super) fn property(p: &mut Parser, place: Place) {
    p.node(Property, |p| {
        attributes(p);
        let is_class = p.eat(ClassKw);
        p.eat(PropertyKw);
        names::name(p);
        let has_params = p.at(LBracket);
        if has_params {
            routines::param_list(p, RBracket);
        }
        if (has_params || p.at(Colon) || p.at(IndexKw)) && p.expect(Colon) {
            types::type_name(p);
        }
        for group in SPECIFIERS {
            if group.contains(&p.current()) {
                check_specifier(p, place, is_class);
                modifier(p);
            }
        }
        end_declaration(p);
        trailing_modifiers(p);
    });
}

fn check_specifier(p: &mut Parser, place: Place, is_class: bool) {
    let property = match (p.current(), place) {
        (StoredKw | DefaultKw | NodefaultKw, Place::Member(Owner::Record)) => "a record's property",
        (StoredKw, _) if is_class => "a class property",
        (ReadonlyKw | WriteonlyKw | DispidKw, _) if place != Place::Member(Owner::Interface) => {
            "a property outside a `dispinterface`"
        }
        _ => return,
    };
    p.refuse(format!("{property} takes no `{}`", p.nth_text(0)));
}

fn trailing_modifiers(p: &mut Parser) {
    let mut hints = Vec::new();
    while (matches!(p.current(), DefaultKw | EnumeratorKw) || modifiers::is_hint(p.current()))
        && !modifiers::is_declared_name(p, 0)
    {
        if !modifiers::is_hint(p.current()) {
            modifier(p);
        }
        while modifiers::is_hint(p.current()) {
            modifiers::hint(p, &mut hints);
        }
        end_declaration(p);
    }
}
