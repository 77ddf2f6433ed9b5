//! Routines, their signatures and their parameters.

use super::declarations::{Place, block};
use super::expressions::expression;
use super::headings::Heading;
use super::members::Owner;
use super::modifiers::{self, attributes, modifier, qualifies_routine};
use super::{end_declaration, names, require, separated, statements, types};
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
        match (keyword, place) {
            (OperatorKw, Place::Local) => p.refuse("an operator cannot be local to a routine"),
            (OperatorKw, Place::Member(Owner::Record)) if !is_class => {
                p.refuse("the operator of a record starts with `class`")
            }
            _ => {}
        }
        p.bump_as(keyword);
        routine_names(p, place, generic, is_operator);
        let start = p.position();
        signature(p, keyword, !place.has_bodies());
        let array_of_const = p.has_read(start, [OfKw, ConstKw]).then_some(start);
        let mut heading = Heading::new(place, keyword, array_of_const);
        routine_modifiers(p, &mut heading, place);
        heading.finish(p);
        if heading.has_body() {
            routine_body(p, &heading);
            p.expect(Semicolon);
        }
    });
}

fn routine_body(p: &mut Parser, heading: &Heading) {
    if statements::at_machine_code(p) {
        return statements::machine_code(p);
    }
    if heading.has(NostackframeKw) && !heading.has(AssemblerKw) && !p.at(AsmKw) {
        p.refuse("only an assembler routine can be `nostackframe`");
    }
    block(p, heading.has(AssemblerKw).then_some(AsmKw));
}

fn routine_names(p: &mut Parser, place: Place, generic: bool, is_operator: bool) {
    separated(p, Dot, |p| {
        if p.previous() == Dot && place != Place::Implementation {
            p.refuse("the body of a method cannot stand here");
        }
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
        } else if keyword == OperatorKw && p.at(Colon) && !p.allows(ModeSwitches::RESULT) {
            p.refuse("in this mode an operator names its result, before the `:`");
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

fn routine_modifiers(p: &mut Parser, heading: &mut Heading, place: Place) {
    let mut is_first = true;
    loop {
        let ended = p.eat(Semicolon);
        if p.at(LBracket) && (qualifies_routine(p.nth(1)) || !modifiers::at_attribute(p)) {
            p.bump();
            if !p.at(RBracket) {
                separated(p, Comma, |p| heading.read_modifier(p));
            }
            p.expect(RBracket);
        } else if at_routine_modifier(p, place) {
            heading.read_modifier(p);
        } else {
            let may_omit = !is_first && p.switches().mode.is_delphi() && !p.at(EndKw);
            if !ended && !may_omit {
                end_declaration(p);
            }
            return;
        }
        is_first = false;
    }
}

fn at_routine_modifier(p: &Parser, place: Place) -> bool {
    match p.current() {
        PublicKw => !place.is_member(),
        InlineKw if statements::at_machine_code(p) => false,
        FinalKw => !super::members::starts_member_section(p, 0),
        AliasKw | InternprocKw | InternconstKw | CompilerprocKw if !place.is_member() => true,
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
        block(p, None);
    });
    p.in_initializer = in_initializer;
}

pub(super) fn param_list(p: &mut Parser, closer: SyntaxKind) {
    p.node(ParamList, |p| {
        p.bump();
        let may_be_empty = closer == RParen && p.switches().mode != Mode::Tp;
        if !(may_be_empty && p.at(closer)) {
            separated(p, Semicolon, |p| p.node(Param, |p| param(p, closer)));
        }
        if !p.expect(closer) {
            p.skip_until(|kind| {
                matches!(kind, RParen | RBracket | BeginKw | EndKw) || is_routine_keyword(kind)
            });
            p.eat(closer);
        }
    });
}

fn param(p: &mut Parser, closer: SyntaxKind) {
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
    let are_several = names::name_list(p);
    if (has_mode && !p.at(Colon)) || !p.expect(Colon) {
        return;
    }
    p.eat(UnivKw);
    types::param_type(p);
    if p.nth(1) == StringLiteral && p.nth_text(0).eq_ignore_ascii_case("location") {
        p.error("`location` names a processor's register, which the JVM does not have");
        p.skip_until(|kind| kind == Semicolon || kind == closer);
    }
    if p.at(Eq) {
        if are_several {
            p.refuse("a default value belongs to one parameter; declare each by itself");
        } else if closer == RBracket {
            p.refuse("the index of a property takes no default value");
        }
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
