//! Names, paths, and the parameters and arguments of generics.

use super::{separated, types};
use crate::SyntaxKind::*;
use crate::parser::Parser;

/// How far ahead a deciding token is sought. The bound keeps `a < b, c < d, ...` linear.
pub(super) const MAX_LOOKAHEAD: usize = 256;

pub(super) fn name(p: &mut Parser) {
    if p.at_name() { p.node(Name, Parser::expect_ident) } else { p.expected("a name") }
}

/// Tells whether there are several.
pub(super) fn name_list(p: &mut Parser) -> bool {
    let are_several = p.nth(1) == Comma;
    separated(p, Comma, name);
    are_several
}

/// A name or a number.
pub(super) fn label(p: &mut Parser) {
    if p.at(IntLiteral) { p.node(Name, Parser::bump) } else { name(p) }
}

/// A path without generic arguments.
pub(super) fn dotted_name(p: &mut Parser) {
    p.node(Path, |p| separated(p, Dot, |p| p.node(PathSegment, Parser::expect_ident)));
}

/// The path of a type, in which `<` can only start generic arguments.
pub(super) fn type_path(p: &mut Parser) {
    p.node(Path, |p| {
        separated(p, Dot, |p| {
            p.node(PathSegment, |p| generic_name(p, |p| p.switches().mode.is_delphi()));
        });
    });
}

/// A name, with arguments if `specialize` comes before it, or if `starts_args` says so at a `<`.
pub(super) fn generic_name(p: &mut Parser, starts_args: fn(&Parser) -> bool) {
    let specialized = p.nth(1).is_name() && !p.switches().mode.is_delphi() && p.eat(SpecializeKw);
    p.expect_ident();
    if specialized && p.at(Dot) {
        p.error("`specialize` stands directly before the generic's own name, after the dot");
    } else if specialized || (p.at(Lt) && starts_args(p)) {
        generic_args(p);
    }
}

fn generic_args(p: &mut Parser) {
    p.node(GenericArgs, |p| {
        p.expect(Lt);
        separated(p, Comma, |p| p.nested(types::type_name));
        p.expect_closing_angle();
    });
}

/// If the tokens from the nth on look like generic arguments, the index of the token after them.
pub(super) fn after_generic_args(p: &Parser, n: usize) -> Option<usize> {
    if p.nth(n) != Lt {
        return None;
    }
    let mut depth = 0;
    for index in n..n + MAX_LOOKAHEAD {
        depth += match p.nth(index) {
            Lt => 1,
            Gt => -1,
            GtGt => -2,
            Comma | Dot | StringKw | FileKw => 0,
            kind if kind.is_name() => 0,
            _ => return None,
        };
        if depth <= 0 {
            return (depth == 0).then_some(index + 1);
        }
    }
    None
}

pub(super) fn generic_params(p: &mut Parser) {
    p.node(GenericParams, |p| {
        p.expect(Lt);
        separated(p, Semicolon, |p| {
            p.node(GenericParamGroup, |p| {
                name_list(p);
                if p.eat(Colon) {
                    separated(p, Comma, constraint);
                }
            });
        });
        p.expect_closing_angle();
    });
}

fn constraint(p: &mut Parser) {
    p.node(Constraint, |p| match p.current() {
        ClassKw | RecordKw | ConstructorKw => p.bump(),
        _ => types::type_name(p),
    });
}
