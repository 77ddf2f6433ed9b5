//! The words that qualify declarations, and attributes.

use super::expressions::{designator, expression, starts_expression};
use super::{require, separated};
use crate::ModeSwitches;
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

pub(super) fn is_hint(kind: SyntaxKind) -> bool {
    matches!(kind, DeprecatedKw | PlatformKw | LibraryKw | ExperimentalKw | UnimplementedKw)
}

/// Whether this word may qualify a procedure type as well as a routine.
pub(super) fn is_convention(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        CKw | CblockKw
            | CdeclKw
            | CppdeclKw
            | FarKw
            | Far16Kw
            | HardfloatKw
            | InterruptKw
            | MsAbiCdeclKw
            | MsAbiDefaultKw
            | MwpascalKw
            | NearKw
            | OldfpccallKw
            | PascalKw
            | RegisterKw
            | SafecallKw
            | SoftfloatKw
            | StdcallKw
            | SysvAbiCdeclKw
            | SysvAbiDefaultKw
            | VarargsKw
            | VectorcallKw
            | WinapiKw
    )
}

pub(super) fn qualifies_routine(kind: SyntaxKind) -> bool {
    is_hint(kind)
        || is_convention(kind)
        || matches!(
            kind,
            AbstractKw
                | AliasKw
                | AssemblerKw
                | CompilerprocKw
                | DispidKw
                | DynamicKw
                | EnumeratorKw
                | ExportKw
                | ExternalKw
                | FinalKw
                | ForwardKw
                | InlineKw
                | InternconstKw
                | InternprocKw
                | IocheckKw
                | LocalKw
                | MessageKw
                | NoinlineKw
                | NoreturnKw
                | NostackframeKw
                | OverloadKw
                | OverrideKw
                | PublicKw
                | ReintroduceKw
                | RtlprocKw
                | SectionKw
                | StaticKw
                | SynchronizedKw
                | SyscallKw
                | VirtualKw
                | WeakexternalKw
        )
}

/// Whether the nth token, a word, is the name that the next declaration introduces.
pub(super) fn is_declared_name(p: &Parser, n: usize) -> bool {
    matches!(p.nth(n + 1), Colon | Comma | Eq | Lt)
}

pub(super) fn hints(p: &mut Parser) {
    let mut seen = Vec::new();
    while is_hint(p.current()) {
        hint(p, &mut seen);
    }
}

pub(super) fn hint(p: &mut Parser, seen: &mut Vec<SyntaxKind>) {
    require(p, ModeSwitches::HINT_DIRECTIVE, &format!("`{}`", p.nth_text(0)));
    unrepeated(p, seen);
}

/// A modifier that is not among those `seen`.
pub(super) fn unrepeated(p: &mut Parser, seen: &mut Vec<SyntaxKind>) {
    if seen.contains(&p.current()) {
        p.refuse(format!("`{}` is repeated", p.nth_text(0)));
    } else {
        seen.push(p.current());
    }
    modifier(p);
}

/// The word at the cursor and its operands.
pub(super) fn modifier(p: &mut Parser) {
    p.node(Modifier, |p| {
        let word = p.current();
        p.bump();
        match word {
            DeprecatedKw if p.at(StringLiteral) => expression(p),
            AliasKw | InternprocKw | InternconstKw => {
                p.expect(Colon);
                expression(p);
            }
            CompilerprocKw if p.eat(Colon) => expression(p),
            AbsoluteKw => separated(p, Colon, expression),
            DispidKw | IndexKw | MessageKw | NameKw | SectionKw => expression(p),
            EnumeratorKw | ReadKw | WriteKw => designator(p),
            ImplementsKw => separated(p, Comma, designator),
            DefaultKw | StoredKw if starts_expression(p.current()) && !p.at(DefaultKw) => {
                expression(p)
            }
            VirtualKw if p.at(IntLiteral) => expression(p),
            SyscallKw => {
                while p.at_name() || p.at(IntLiteral) {
                    expression(p);
                    p.eat(Comma);
                }
            }
            ExternalKw | WeakexternalKw | PublicKw | ExportKw => linkage(p, word),
            _ => {}
        }
    });
}

/// What follows `external` or `public`: a library or Java package, and the name there.
fn linkage(p: &mut Parser, word: SyntaxKind) {
    let at_part = |p: &Parser| matches!(p.current(), NameKw | IndexKw | DelayedKw);
    let at_library =
        p.at(StringLiteral) || (p.at_name() && !at_part(p) && !qualifies_routine(p.current()));
    if at_library && matches!(word, ExternalKw | WeakexternalKw) {
        // In `class external 'java.util' (TParent)` the bracket is no call.
        if p.nth(1) == LParen { p.node(Literal, Parser::bump) } else { expression(p) }
    }
    while at_part(p) {
        if p.nth(1) == StringLiteral && p.nth(2) != Plus {
            p.node(Modifier, |p| {
                p.bump();
                p.node(Literal, Parser::bump);
            });
        } else {
            modifier(p);
        }
    }
}

pub(super) fn at_attribute(p: &Parser) -> bool {
    p.at(LBracket) && p.allows(ModeSwitches::PREFIXED_ATTRIBUTES)
}

/// The index of the first token after the attributes at the cursor.
pub(super) fn after_attributes(p: &Parser) -> usize {
    if !at_attribute(p) {
        return 0;
    }
    let (mut n, mut depth) = (0, 0);
    loop {
        match p.nth(n) {
            LBracket => depth += 1,
            Semicolon | Eof => return n,
            _ if depth == 0 => return n,
            RBracket => depth -= 1,
            _ => {}
        }
        n += 1;
    }
}

pub(super) fn attributes(p: &mut Parser) {
    while at_attribute(p) {
        p.node(AttributeList, |p| {
            p.bump();
            separated(p, Comma, designator);
            p.expect(RBracket);
        });
    }
}
