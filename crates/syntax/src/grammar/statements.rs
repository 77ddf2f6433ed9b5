//! Statements.

use super::expressions::{
    designator, expression, expression_or_range, initializer, starts_expression,
};
use super::{names, nested_list, require, routines, separated, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{Flags, ModeSwitches};

/// The statement part of a routine or program. It starts with `keyword`, or else with `begin` or `asm`.
pub(super) fn body(p: &mut Parser, keyword: Option<SyntaxKind>) {
    let found = p.current();
    let is_body = matches!(found, BeginKw | AsmKw);
    if !is_body || keyword.is_some_and(|keyword| keyword != found) {
        p.expected(if keyword == Some(AsmKw) { "`asm`" } else { "`begin`" });
    }
    if is_body { statement(p) } else { p.node(EmptyStmt, |_| {}) }
}

/// A keyword and the statements that follow it.
pub(super) fn clause(p: &mut Parser, kind: SyntaxKind) {
    p.node(kind, |p| {
        p.bump();
        statement_list(p);
    });
}

/// A routine's keyword ends a list too: most likely the `end` before it is missing.
fn ends_list(kind: SyntaxKind) -> bool {
    matches!(kind, EndKw | UntilKw | ExceptKw | FinallyKw | FinalizationKw | InitializationKw | Eof)
        || routines::is_routine_keyword(kind)
}

fn is_statement_keyword(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        BeginKw
            | IfKw
            | CaseKw
            | WhileKw
            | RepeatKw
            | ForKw
            | WithKw
            | TryKw
            | RaiseKw
            | GotoKw
            | AsmKw
            | ReturnKw
    )
}

fn statement_list(p: &mut Parser) {
    loop {
        while p.eat(Semicolon) {}
        if ends_list(p.current()) && !at_anonymous_routine(p) {
            return;
        }
        let start = p.position();
        statement(p);
        if p.position() == start {
            p.expected("a statement");
            p.skip_one();
        }
        if !p.at(Semicolon) && !ends_list(p.current()) {
            p.expected("`;`");
            if !p.at_name() {
                p.skip_until(|kind| {
                    kind == Semicolon || ends_list(kind) || is_statement_keyword(kind)
                });
            }
        }
    }
}

fn at_anonymous_routine(p: &Parser) -> bool {
    matches!(p.current(), ProcedureKw | FunctionKw)
        && !p.nth(1).is_name()
        && p.allows(ModeSwitches::ANONYMOUS_FUNCTIONS)
}

fn statement(p: &mut Parser) {
    p.nested(|p| match p.current() {
        BeginKw => p.node(CompoundStmt, |p| {
            p.bump();
            statement_list(p);
            p.expect(EndKw);
        }),
        IfKw => p.node(IfStmt, if_chain),
        CaseKw => p.node(CaseStmt, case),
        WhileKw => p.node(WhileStmt, guarded_body),
        RepeatKw => p.node(RepeatStmt, |p| {
            p.bump();
            statement_list(p);
            p.expect(UntilKw);
            expression(p);
        }),
        ForKw => p.node(ForStmt, for_loop),
        WithKw => p.node(WithStmt, |p| {
            p.bump();
            nested_list(p, expression);
            loop_body(p);
        }),
        SynchronizedKw if at_synchronized(p) => p.node(SynchronizedStmt, guarded_body),
        InlineKw if at_machine_code(p) => p.node(EmptyStmt, machine_code),
        TryKw => p.node(TryStmt, try_),
        RaiseKw => p.node(RaiseStmt, raise),
        GotoKw => p.node(GotoStmt, |p| {
            require_goto(p);
            p.bump();
            names::label(p);
        }),
        ReturnKw => p.node(ReturnStmt, |p| {
            p.bump();
            if starts_expression(p.current()) {
                expression(p);
            }
        }),
        AsmKw => p.node(AsmStmt, assembler),
        VarKw | ConstKw if p.allows(ModeSwitches::INLINE_VARS) => {
            p.node(InlineDecl, inline_declaration)
        }
        kind if p.nth(1) == Colon && (kind.is_name() || kind == IntLiteral) => {
            p.node(LabeledStmt, |p| {
                names::label(p);
                p.bump();
                statement(p);
            })
        }
        kind if starts_expression(kind) || at_anonymous_routine(p) => simple_statement(p),
        _ => p.node(EmptyStmt, |_| {}),
    });
}

pub(super) fn require_goto(p: &mut Parser) {
    if !p.switches().has(Flags::GOTO) {
        p.refuse(format!("`{}` needs `{{$GOTO ON}}`", p.nth_text(0)));
    }
}

/// Whether the cursor is at Turbo Pascal's `inline($90/$90)`.
pub(super) fn at_machine_code(p: &Parser) -> bool {
    p.at(InlineKw) && p.nth(1) == LParen && p.nth(2) == IntLiteral && p.nth_text(2).starts_with('$')
}

pub(super) fn machine_code(p: &mut Parser) {
    p.error("the machine code of `inline(...)` cannot run on the JVM");
    p.skip_until(|kind| kind == Semicolon || ends_list(kind));
}

fn simple_statement(p: &mut Parser) {
    let marker = p.start();
    expression(p);
    match p.current() {
        Assign => {}
        PlusAssign | MinusAssign | StarAssign | SlashAssign => {
            if !p.switches().has(Flags::C_OPERATORS) {
                p.error(format!("`{}` needs `{{$COPERATORS ON}}`", p.nth_text(0)));
            }
        }
        _ => return p.complete(marker, ExprStmt),
    }
    p.bump();
    expression(p);
    p.complete(marker, AssignStmt);
}

/// Reads the keyword after a condition or range. Without it, skips what is left of the expression.
fn expect_after_expression(p: &mut Parser, keyword: SyntaxKind) {
    if !p.expect(keyword) && !p.at_name() {
        p.skip_until(|kind| {
            kind == keyword || kind == Semicolon || ends_list(kind) || is_statement_keyword(kind)
        });
        p.eat(keyword);
    }
}

/// Tells the statement from a call of a routine named `synchronized`.
fn at_synchronized(p: &Parser) -> bool {
    let mut following = (1..names::MAX_LOOKAHEAD).map(|n| p.nth(n));
    let ends = |kind| {
        matches!(kind, DoKw | Semicolon | ElseKw | Assign)
            || ends_list(kind)
            || is_statement_keyword(kind)
    };
    following.find(|&kind| ends(kind)) == Some(DoKw)
}

/// A keyword, an expression, `do` and a statement.
fn guarded_body(p: &mut Parser) {
    p.bump();
    expression(p);
    loop_body(p);
}

fn loop_body(p: &mut Parser) {
    expect_after_expression(p, DoKw);
    statement(p);
}

fn if_chain(p: &mut Parser) {
    loop {
        p.node(IfBranch, |p| {
            p.expect(IfKw);
            expression(p);
            expect_after_expression(p, ThenKw);
            statement(p);
        });
        if !p.eat(ElseKw) {
            return;
        }
        if !p.at(IfKw) {
            return statement(p);
        }
        p.count_arm();
    }
}

fn case(p: &mut Parser) {
    let at_else = |p: &Parser| matches!(p.current(), ElseKw | OtherwiseKw);
    p.bump();
    expression(p);
    expect_after_expression(p, OfKw);
    loop {
        let start = p.position();
        p.node(CaseArm, |p| {
            separated(p, Comma, expression_or_range);
            p.expect(Colon);
            statement(p);
        });
        if !at_else(p) && !p.at(EndKw) && !p.expect(Semicolon) && p.position() == start {
            p.skip_until(|kind| matches!(kind, Semicolon | ElseKw) || ends_list(kind));
            p.eat(Semicolon);
        }
        if at_else(p) || ends_list(p.current()) {
            break;
        }
    }
    if at_else(p) {
        clause(p, ElseClause);
    }
    p.expect(EndKw);
}

fn for_loop(p: &mut Parser) {
    p.bump();
    let declares = p.at(VarKw);
    if declares {
        require(p, ModeSwitches::INLINE_VARS, "a variable declared in `for`");
        p.bump();
    }
    designator(p);
    if declares && p.eat(Colon) {
        types::type_name(p);
    }
    if p.eat(InKw) {
        expression(p);
    } else {
        p.expect(Assign);
        expression(p);
        if !p.eat(DowntoKw) {
            p.expect(ToKw);
        }
        expression(p);
    }
    loop_body(p);
}

fn try_(p: &mut Parser) {
    p.bump();
    statement_list(p);
    match p.current() {
        FinallyKw => clause(p, FinallyClause),
        ExceptKw if p.nth(1) == OnKw && p.nth(2).is_name() => p.node(ExceptClause, handlers),
        ExceptKw => clause(p, ExceptClause),
        _ => p.expected("`except` or `finally`"),
    }
    p.expect(EndKw);
}

fn handlers(p: &mut Parser) {
    p.bump();
    while p.at(OnKw) {
        p.node(Handler, |p| {
            p.bump();
            if p.nth(1) == Colon {
                names::name(p);
                p.bump();
            }
            types::type_name(p);
            loop_body(p);
        });
        if p.at(OnKw) {
            p.expected("`;`");
        }
        while p.eat(Semicolon) {}
    }
    if p.at(ElseKw) {
        clause(p, ElseClause);
    }
}

fn raise(p: &mut Parser) {
    p.bump();
    if starts_expression(p.current()) {
        expression(p);
        if p.eat(AtKw) {
            expression(p);
            if p.eat(Comma) {
                expression(p);
            }
        }
    }
}

/// The instructions stay a run of tokens. `@end` and `.end` are labels.
fn assembler(p: &mut Parser) {
    let at_label = |p: &Parser| matches!(p.previous(), At | Dot) && p.is_joined();
    while !p.at(Eof) && (!p.at(EndKw) || at_label(p)) {
        p.bump();
    }
    p.expect(EndKw);
    if p.eat(LBracket) {
        while p.eat(StringLiteral) || p.eat(Comma) {}
        p.expect(RBracket);
    }
}

fn inline_declaration(p: &mut Parser) {
    let is_const = p.at(ConstKw);
    p.bump();
    names::name_list(p);
    let typed = p.eat(Colon);
    if typed {
        types::type_(p);
    }
    if is_const {
        p.expect(Eq);
        initializer(p);
    } else if !typed || p.at(Assign) {
        p.expect(Assign);
        expression(p);
    }
}
