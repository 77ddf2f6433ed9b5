//! Expressions, and the initial values of typed constants.

use super::{names, routines, separated, types};
use crate::SyntaxKind::{self, *};
use crate::literal::{self, StringPiece};
use crate::parser::{Marker, Parser};
use crate::{Mode, ModeSwitches};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Comparison,
    Sum,
    Product,
    Power,
    Operand,
}

impl Precedence {
    fn tighter(self) -> Precedence {
        match self {
            Self::Comparison => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product => Self::Power,
            Self::Power | Self::Operand => Self::Operand,
        }
    }
}

pub(super) fn precedence(operator: SyntaxKind) -> Option<Precedence> {
    Some(match operator {
        Eq | NotEq | Lt | LtEq | Gt | GtEq | InKw => Precedence::Comparison,
        Plus | Minus | OrKw | XorKw | Pipe => Precedence::Sum,
        Star | Slash | DivKw | ModKw | AndKw | Ampersand | ShlKw | ShrKw | LtLt | GtGt | GtLt
        | AsKw | IsKw => Precedence::Product,
        StarStar => Precedence::Power,
        _ => return None,
    })
}

fn is_literal(kind: SyntaxKind) -> bool {
    matches!(kind, IntLiteral | RealLiteral | StringLiteral | RoutineNameLiteral | NilKw)
}

pub(super) fn starts_expression(kind: SyntaxKind) -> bool {
    kind.is_name()
        || is_literal(kind)
        || matches!(
            kind,
            LParen | LBracket | Plus | Minus | NotKw | At | Caret | InheritedKw | StringKw | FileKw
        )
}

pub(super) fn expression(p: &mut Parser) {
    binary(p, Precedence::Comparison);
}

/// A bound of a subrange, which an `=` may follow.
pub(super) fn bound(p: &mut Parser) {
    binary(p, Precedence::Sum);
}

pub(super) fn expression_or_range(p: &mut Parser) {
    let marker = p.start();
    expression(p);
    if p.eat(DotDot) {
        expression(p);
        p.complete(marker, RangeExpr);
    }
}

/// The value of a typed constant or an initialised variable.
pub(super) fn initializer(p: &mut Parser) {
    let outer = std::mem::replace(&mut p.in_initializer, true);
    expression(p);
    p.in_initializer = outer;
}

fn binary(p: &mut Parser, loosest: Precedence) {
    p.chain(|p| operations(p, loosest));
}

fn operations(p: &mut Parser, loosest: Precedence) {
    let marker = p.start();
    designator(p);
    while let Some(level) = precedence(p.current()).filter(|&level| level >= loosest) {
        while precedence(p.current()) == Some(level) {
            if matches!(p.current(), Pipe | Ampersand) && p.switches().mode != Mode::MacPas {
                p.error(format!("`{}` is an operator only in MacPas mode", p.nth_text(0)));
            }
            p.bump();
            p.count_operator();
            binary(p, level.tighter());
        }
        p.complete(marker, BinaryExpr);
    }
}

/// An operand with its prefix and postfix operators.
pub(super) fn designator(p: &mut Parser) {
    p.nested(|p| {
        let marker = p.start();
        let operand_level = match p.current() {
            Minus if p.allows(ModeSwitches::ISO_UNARY_MINUS) => Precedence::Product,
            Minus => Precedence::Power,
            Plus | NotKw | At => Precedence::Operand,
            _ => return postfix_chain(p, marker),
        };
        p.bump();
        binary(p, operand_level);
        p.complete(marker, UnaryExpr);
    });
}

fn postfix_chain(p: &mut Parser, marker: Marker) {
    let is_literal = is_literal(p.current());
    if p.at_name() && !types::at_qualified_string(p) {
        member_name(p);
        p.complete(marker, NameExpr);
    } else {
        primary(p, marker);
    }
    loop {
        let kind = match p.current() {
            Dot => {
                p.bump();
                member_name(p);
                FieldExpr
            }
            LParen if !is_literal || p.is_joined() => {
                p.node(ArgList, |p| bracketed(p, RParen, argument));
                CallExpr
            }
            LBracket => {
                p.node(ArgList, |p| {
                    p.bump();
                    separated(p, Comma, expression_or_range);
                    if p.at(Colon) {
                        p.error(
                            "an address of the form `segment:offset` does not exist on the JVM",
                        );
                        p.skip_until(|kind| matches!(kind, RBracket | Semicolon));
                    }
                    p.expect(RBracket);
                });
                IndexExpr
            }
            Caret => {
                p.bump();
                DerefExpr
            }
            _ => return,
        };
        p.complete(marker, kind);
        p.deepen();
    }
}

fn member_name(p: &mut Parser) {
    names::generic_name(p, at_delphi_generic_args);
}

/// Tells `A<B>(C)` from a comparison: no operand can follow generic arguments, other than in brackets.
fn at_delphi_generic_args(p: &Parser) -> bool {
    p.switches().mode.is_delphi()
        && names::after_generic_args(p, 0)
            .is_some_and(|n| p.nth(n) == LParen || !starts_expression(p.nth(n)))
}

fn primary(p: &mut Parser, marker: Marker) {
    let kind = match p.current() {
        kind if is_literal(kind) => {
            check_literal(p);
            p.bump();
            Literal
        }
        Caret => {
            control_characters(p);
            Literal
        }
        LParen => parenthesized(p),
        LBracket => {
            bracketed(p, RBracket, expression_or_range);
            SetExpr
        }
        InheritedKw => {
            p.bump();
            if p.at_name() {
                p.node(NameExpr, member_name);
            }
            InheritedExpr
        }
        StringKw if p.nth(1) == LBracket => {
            types::type_(p);
            TypeExpr
        }
        kind if matches!(kind, StringKw | FileKw) || types::at_qualified_string(p) => {
            types::type_name(p);
            TypeExpr
        }
        ProcedureKw | FunctionKw
            if !p.nth(1).is_name() || super::modifiers::is_convention(p.nth(1)) =>
        {
            return routines::anonymous_routine(p);
        }
        kind => {
            p.expected("an expression");
            if matches!(kind, Unknown | UnterminatedString) {
                p.skip_one();
            }
            MissingExpr
        }
    };
    p.complete(marker, kind);
}

fn check_literal(p: &mut Parser) {
    let text = p.nth_text(0);
    let is_beyond_unicode =
        |piece| matches!(piece, StringPiece::Code { value, .. } if value > u32::from(char::MAX));
    if p.at(StringLiteral)
        && text.contains('#')
        && literal::string_pieces(text).any(is_beyond_unicode)
    {
        p.error("a character code cannot be greater than `#$10FFFF`");
    } else if text.starts_with('%') && !matches!(p.switches().mode, Mode::Fpc | Mode::ObjFpc) {
        p.error("a binary number needs mode FPC or ObjFPC");
    } else if p.at(IntLiteral)
        && text.starts_with(['$', '%', '&'])
        && literal::integer(text).is_none()
    {
        p.error("this number needs more than 64 bits");
    }
}

/// A string that starts with `^M`. Only here is it known that the caret is no pointer's.
fn control_characters(p: &mut Parser) {
    loop {
        if p.at(Caret) {
            p.bump_as(StringLiteral);
            if !p.is_joined() || p.nth_text(0).len() != 1 {
                return p.expected("one character after `^`");
            }
        }
        p.bump_as(StringLiteral);
        if !(p.is_joined() && matches!(p.current(), Caret | StringLiteral)) {
            return;
        }
    }
}

/// An opening bracket, any number of `item` and `closer`.
fn bracketed(p: &mut Parser, closer: SyntaxKind, item: fn(&mut Parser)) {
    p.bump();
    if !p.at(closer) {
        separated(p, Comma, item);
    }
    p.expect(closer);
}

fn argument(p: &mut Parser) {
    if p.at_name() && p.nth(1) == Assign {
        p.error("a named argument is for COM automation, which the JVM does not have");
        p.skip_one();
        p.skip_one();
    }
    let marker = p.start();
    expression(p);
    if p.eat(Colon) {
        expression(p);
        if p.eat(Colon) {
            expression(p);
        }
        p.complete(marker, FormattedExpr);
    }
}

/// `(1)` is always a `ParenExpr`: only the constant's type tells whether it is an array of one element.
fn parenthesized(p: &mut Parser) -> SyntaxKind {
    p.bump();
    let mut kind = ParenExpr;
    if p.in_initializer && p.at(RParen) {
        kind = ListInit;
    } else if p.in_initializer && p.at_name() && p.nth(1) == Colon {
        kind = RecordInit;
        field_values(p);
    } else {
        expression(p);
        while p.in_initializer && p.eat(Comma) {
            kind = ListInit;
            expression(p);
        }
    }
    p.expect(RParen);
    kind
}

fn field_values(p: &mut Parser) {
    while p.at_name() {
        p.node(FieldInit, |p| {
            names::name(p);
            p.expect(Colon);
            expression(p);
        });
        if !(p.eat(Semicolon) || (p.switches().mode == Mode::MacPas && p.eat(Comma))) {
            break;
        }
    }
}
