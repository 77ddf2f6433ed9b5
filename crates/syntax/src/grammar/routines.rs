//! Routines, their signatures and their parameters.

use super::declarations::{Place, block};
use super::expressions::expression;
use super::modifiers::{self, attributes, modifier, qualifies_routine};
use super::{end_declaration, names, require, separated, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{Mode, ModeSwitches};

pub(super) fn is_routine_keyword(kind: SyntaxKind) -> bool {
    matches!(kind, ProcedureKw | FunctionKw | ConstructorKw | DestructorKw | OperatorKw)
}

pub(super) fn is_generic_routine(p: &Parser, n: usize) -> bool {
    p.nth(n) == GenericKw && matches!(p.nth(n + 1), ProcedureKw | FunctionKw | ClassKw)
}

/// Whether the cursor is at `class`, which some modes do not reserve, before a member.
pub(super) fn at_class_prefix(p: &Parser) -> bool {
    p.at(ClassKw) || (p.nth(1) == OperatorKw && p.nth_text(0).eq_ignore_ascii_case("class"))
}

pub(super) fn at_routine(p: &Parser) -> bool {
    is_routine_keyword(p.current()) || at_class_prefix(p) || is_generic_routine(p, 0)
}

pub(super) fn routine(p: &mut Parser, place: Place) {
    p.node(Routine, |p| {
        let generic = p.eat(GenericKw);
        let is_class = at_class_prefix(p);
        if is_class {
            p.bump_as(ClassKw);
        }
        let is_operator =
            p.at(OperatorKw) || (is_class && p.nth_text(0).eq_ignore_ascii_case("operator"));
        let keyword = if is_operator { OperatorKw } else { p.current() };
        if !is_routine_keyword(keyword) {
            return p.expected("`procedure` or `function`");
        }
        p.bump_as(keyword);
        routine_names(p, generic, is_operator);
        signature(p, keyword, place != Place::Implementation);
        let has_body = routine_modifiers(p, keyword, place);
        if has_body && place == Place::Implementation {
            block(p);
            p.expect(Semicolon);
        }
    });
}

fn routine_names(p: &mut Parser, generic: bool, is_operator: bool) {
    separated(p, Dot, |p| {
        p.node(RoutineName, |p| {
            if is_operator && is_operator_symbol(p.current()) {
                return p.node(Name, Parser::bump);
            }
            names::name(p);
            if p.at(Lt) && (generic || p.switches().mode.is_delphi()) {
                names::generic_params(p);
            }
        });
    });
}

fn is_operator_symbol(kind: SyntaxKind) -> bool {
    super::expressions::precedence(kind).is_some() || matches!(kind, Assign | NotKw)
}

/// A function that was declared before need not repeat its result type, unless `needs_result` says so.
pub(super) fn signature(p: &mut Parser, keyword: SyntaxKind, needs_result: bool) {
    let is_anonymous = p.previous() == FunctionKw;
    p.node(Signature, |p| {
        let has_params = p.at(LParen);
        if has_params {
            param_list(p, RParen);
        }
        let names_result = keyword == OperatorKw || (is_anonymous && p.nth(1) == Colon);
        if names_result && p.at_name() {
            names::name(p);
        }
        let returns = match keyword {
            FunctionKw => {
                needs_result || has_params || p.at(Colon) || p.allows(ModeSwitches::REPEAT_FORWARD)
            }
            OperatorKw => p.at(Colon),
            _ => false,
        };
        if returns && p.expect(Colon) {
            types::type_name(p);
        }
    });
}

/// Reads the end of a routine's heading, and tells whether its modifiers leave room for a body.
fn routine_modifiers(p: &mut Parser, keyword: SyntaxKind, place: Place) -> bool {
    let mut has_body = true;
    let mut read_modifier = |p: &mut Parser| {
        has_body &= !matches!(
            p.current(),
            ForwardKw | ExternalKw | WeakexternalKw | InternprocKw | SyscallKw
        );
        if let (CdeclKw, ConstructorKw | DestructorKw, _) | (LocalKw, _, Place::Interface) =
            (p.current(), keyword, place)
        {
            p.error(format!("`{}` is not allowed here", p.nth_text(0)));
        }
        if qualifies_routine(p.current()) {
            modifier(p)
        } else {
            p.expected("a routine's modifier")
        }
    };
    let mut is_first = true;
    loop {
        let ended = p.eat(Semicolon);
        if p.at(LBracket) && (qualifies_routine(p.nth(1)) || !modifiers::at_attribute(p)) {
            p.bump();
            if !p.at(RBracket) {
                separated(p, Comma, &mut read_modifier);
            }
            p.expect(RBracket);
        } else if at_routine_modifier(p, place) {
            read_modifier(p);
        } else {
            let may_omit = p.at(EndKw) || (!is_first && p.switches().mode.is_delphi());
            if !ended && !may_omit {
                end_declaration(p);
            }
            return has_body;
        }
        is_first = false;
    }
}

fn at_routine_modifier(p: &Parser, place: Place) -> bool {
    match p.current() {
        PublicKw => place != Place::Member,
        FinalKw => !super::members::starts_member_section(p, 0),
        AliasKw | InternprocKw | InternconstKw | CompilerprocKw if place != Place::Member => true,
        AliasKw => p.nth(2) == StringLiteral,
        kind => qualifies_routine(kind) && !modifiers::is_declared_name(p, 0),
    }
}

pub(super) fn anonymous_routine(p: &mut Parser) {
    let in_initializer = std::mem::take(&mut p.in_initializer);
    p.node(AnonymousRoutine, |p| {
        require(p, ModeSwitches::ANONYMOUS_FUNCTIONS, "an anonymous function");
        let keyword = p.current();
        p.bump();
        signature(p, keyword, true);
        while qualifies_routine(p.current()) {
            modifier(p);
        }
        block(p);
    });
    p.in_initializer = in_initializer;
}

pub(super) fn param_list(p: &mut Parser, closer: SyntaxKind) {
    p.node(ParamList, |p| {
        p.bump();
        if !p.at(closer) {
            separated(p, Semicolon, |p| p.node(Param, param));
        }
        if !p.expect(closer) {
            p.skip_until(|kind| {
                matches!(kind, RParen | RBracket | BeginKw | EndKw) || is_routine_keyword(kind)
            });
            p.eat(closer);
        }
    });
}

fn param(p: &mut Parser) {
    attributes(p);
    let has_mode = match p.current() {
        ProcedureKw | FunctionKw => return routine_param(p),
        Ellipsis if p.switches().mode == Mode::MacPas => return p.bump(),
        VarKw | ConstKw => true,
        OutKw | ConstrefKw => p.nth(1).is_name() || p.nth(1) == LBracket,
        _ => false,
    };
    if has_mode {
        p.bump();
        attributes(p);
    }
    names::name_list(p);
    if (has_mode && !p.at(Colon)) || !p.expect(Colon) {
        return;
    }
    p.eat(UnivKw);
    types::param_type(p);
    if p.at(Eq) {
        require(p, ModeSwitches::DEFAULT_PARAMETERS, "a default value");
        p.bump();
        expression(p);
    }
}

/// ISO Pascal's `function f(x: Real): Real` as a parameter. Its name is inside its type.
fn routine_param(p: &mut Parser) {
    require(p, ModeSwitches::NESTED_PROCVARS, "a routine heading as a parameter");
    p.nested(|p| {
        p.node(RoutineType, |p| {
            let keyword = p.current();
            p.bump();
            names::name(p);
            signature(p, keyword, true);
            types::conventions(p);
        });
    });
}
