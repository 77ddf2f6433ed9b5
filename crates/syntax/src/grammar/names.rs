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
        let mut specialized = false;
        separated(p, Dot, |p| {
            p.node(PathSegment, |p| {
                // In `specialize Unit.TList<T>` the keyword and the arguments are in different segments.
                specialized |= eat_specialize(p);
                p.expect_ident();
                if p.at(Lt) && (specialized || p.switches().mode.is_delphi()) {
                    generic_args(p);
                    specialized = false;
                }
            });
        });
        if specialized {
            p.expect(Lt);
        }
    });
}

pub(super) fn at_specialize(p: &Parser) -> bool {
    p.at(SpecializeKw) && p.nth(1).is_name() && !p.switches().mode.is_delphi()
}

pub(super) fn eat_specialize(p: &mut Parser) -> bool {
    at_specialize(p) && p.eat(SpecializeKw)
}

pub(super) fn generic_args(p: &mut Parser) {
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
