//! The grammar, as recursive descent. Each rule reads what `pascal.ungram` says of its node.
//!
//! A rule that meets an error reports it and returns; the loops over statements and declarations
//! then skip to a token that they know. Every loop reads a token in each round or ends.

mod declarations;
mod expressions;
mod headings;
mod members;
mod modifiers;
mod names;
mod properties;
mod routines;
mod statements;
mod types;

use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{Mode, ModeSwitches};
use declarations::{Place, declarations};

pub(crate) fn source_file(p: &mut Parser) {
    let keyword = p.current();
    if matches!(keyword, ProgramKw | LibraryKw | UnitKw) {
        header(p, keyword);
    }
    if keyword == UnitKw {
        unit_body(p);
    } else {
        program_body(p, keyword == LibraryKw);
    }
    p.expect(Dot);
}

pub(crate) fn statement_part(p: &mut Parser) {
    statements::body(p, Some(BeginKw));
}

fn header(p: &mut Parser, keyword: SyntaxKind) {
    p.node(Header, |p| {
        p.bump();
        names::dotted_name(p);
        if keyword == ProgramKw && p.eat(LParen) {
            names::name_list(p);
            p.expect(RParen);
        }
        // The mode, which tells whether there are hints, may be set after the header.
        let mut hints = Vec::new();
        while keyword == UnitKw && modifiers::is_hint(p.current()) {
            modifiers::unrepeated(p, &mut hints);
        }
        end_declaration(p);
    });
}

fn program_body(p: &mut Parser, is_library: bool) {
    uses_clause(p);
    let ends_like_unit = p.node(Block, |p| {
        declarations(p, Place::Implementation);
        let ends_like_unit = is_library && !p.at(BeginKw);
        if !ends_like_unit {
            statements::body(p, Some(BeginKw));
        }
        ends_like_unit
    });
    if ends_like_unit {
        unit_end(p);
    }
}

fn unit_body(p: &mut Parser) {
    p.node(InterfaceSection, |p| {
        p.expect(InterfaceKw);
        uses_clause(p);
        declarations(p, Place::Interface);
    });
    if !(p.at(EndKw) && p.switches().mode == Mode::MacPas) {
        p.node(ImplementationSection, |p| {
            p.expect(ImplementationKw);
            uses_clause(p);
            declarations(p, Place::Implementation);
        });
    }
    unit_end(p);
}

fn unit_end(p: &mut Parser) {
    let has_begin = p.at(BeginKw);
    if has_begin || p.at(InitializationKw) {
        statements::clause(p, Initialization);
    }
    if p.at(FinalizationKw) {
        if has_begin {
            p.expected("`end`");
        }
        statements::clause(p, Finalization);
    }
    p.expect(EndKw);
}

fn uses_clause(p: &mut Parser) {
    if !p.at(UsesKw) {
        return;
    }
    p.node(UsesClause, |p| {
        p.bump();
        separated(p, Comma, |p| {
            p.node(UsedUnit, |p| {
                names::dotted_name(p);
                if p.eat(InKw) {
                    expressions::expression(p);
                }
            });
        });
        end_declaration(p);
    });
}

/// One or more of `item`.
fn separated(p: &mut Parser, separator: SyntaxKind, mut item: impl FnMut(&mut Parser)) {
    item(p);
    while p.eat(separator) {
        item(p);
    }
}

/// A list in which each item is short for a level of its own around the next, as in `with a, b`.
fn nested_list(p: &mut Parser, item: fn(&mut Parser)) {
    item(p);
    while p.eat(Comma) {
        p.deepen();
        item(p);
    }
}

/// Reads the `;` after a declaration. Without it, skips to where the next declaration may start.
fn end_declaration(p: &mut Parser) {
    let next_is_declaration = p.at_name() && matches!(p.nth(1), Colon | Comma | Eq);
    if !p.expect(Semicolon) && !next_is_declaration {
        p.skip_until(|kind| kind == Semicolon || declarations::is_landmark(kind));
        p.eat(Semicolon);
    }
}

/// Reports the construct at the current token if the mode lacks it.
fn require(p: &mut Parser, switch: ModeSwitches, construct: &str) {
    if !p.allows(switch) {
        let name: String = switch.iter_names().map(|(name, _)| name.replace('_', "")).collect();
        p.error(format!("{construct} needs `{{$MODESWITCH {name}}}`"));
    }
}
