//! Types, other than those that have members.

use super::expressions::{bound, expression, precedence, starts_expression};
use super::modifiers::{is_convention, is_hint, modifier};
use super::{members, names, nested_list, require, routines, separated};
use crate::SyntaxKind::*;
use crate::parser::{Marker, Parser};
use crate::{Mode, ModeSwitches};

/// A type that no declaration gives a name.
pub(super) fn type_(p: &mut Parser) {
    if members::at_object_type(p) {
        refuse_nameless(p);
    }
    definition(p);
}

/// The type of a variable, a field or a typed constant.
pub(super) fn variable_type(p: &mut Parser) {
    if p.at(ClassKw) && p.nth(1) == OfKw && p.switches().mode.is_delphi() {
        refuse_nameless(p);
    }
    type_(p);
}

fn refuse_nameless(p: &mut Parser) {
    p.refuse_at(p.position() + 1, "this type needs a name: declare it in a `type` section");
}

pub(super) fn definition(p: &mut Parser) {
    p.nested(|p| {
        let marker = p.start();
        if matches!(p.current(), PackedKw | BitpackedKw) {
            p.bump();
            if !matches!(p.current(), ArrayKw | SetKw | FileKw | RecordKw | ObjectKw | ClassKw) {
                p.expected("`array` or `record`");
            }
        }
        let kind = match p.current() {
            ArrayKw => return array(p, marker, type_),
            ClassKw if p.nth(1) == OfKw => {
                p.bump();
                p.bump();
                type_name(p);
                ClassRefType
            }
            RecordKw | ObjectKw | ClassKw | InterfaceKw | DispinterfaceKw => {
                members::struct_type(p);
                StructType
            }
            TypeKw if members::at_helper(p) => {
                members::struct_type(p);
                StructType
            }
            SetKw => {
                p.bump();
                p.expect(OfKw);
                type_(p);
                SetType
            }
            FileKw => {
                p.bump();
                if p.eat(OfKw) {
                    type_(p);
                }
                FileType
            }
            StringKw => {
                p.bump();
                if p.eat(LBracket) {
                    expression(p);
                    p.expect(RBracket);
                }
                StringType
            }
            ProcedureKw | FunctionKw => return routine_type(p, marker),
            ReferenceKw if p.nth(1) == ToKw => return routine_type(p, marker),
            Caret if p.nth(2) != DotDot => {
                p.bump();
                type_name(p);

                PointerType
            }
            _ if at_qualified_string(p) => return type_name(p),
            _ if at_subrange(p) => {
                if p.at(LParen) {
                    p.refuse("a subrange cannot start with `(`, which starts an enumeration");
                }
                bound(p);
                p.expect(DotDot);
                bound(p);
                SubrangeType
            }
            LParen => {
                enum_members(p);
                EnumType
            }
            kind if kind.is_name() => {
                let is_distinct = p.previous() == TypeKw;
                explain_class_word(p);
                names::type_path(p);
                if is_distinct && p.eat(LParen) {
                    expression(p);
                    p.expect(RParen);
                }
                NamedType
            }
            _ => {
                p.expected("a type");
                MissingType
            }
        };
        p.complete(marker, kind);
    });
}

/// Explains a word that starts a class in another mode or on another target, and is a name here.
fn explain_class_word(p: &mut Parser) {
    let word = p.nth_text(0);
    let is = |other: &str| other.eq_ignore_ascii_case(word);
    if matches!(p.nth(1), Semicolon | RParen | Eq) {
        return;
    }
    if is("class") {
        p.error("a class needs `{$MODE OBJFPC}` or `{$MODE DELPHI}`");
    } else if ["cppclass", "objcclass", "objcprotocol", "objccategory"].into_iter().any(is) {
        p.error(format!("`{word}` types belong to native code, which cannot run on the JVM"));
    }
}

/// A type given by its name alone, as results and parameters need.
pub(super) fn type_name(p: &mut Parser) {
    match p.current() {
        StringKw => p.node(StringType, Parser::bump),
        FileKw => p.node(FileType, Parser::bump),
        _ if at_qualified_string(p) => p.node(StringType, |p| (0..3).for_each(|_| p.bump())),
        kind if kind.is_name() => p.node(NamedType, names::type_path),
        _ => p.node(MissingType, |p| p.expected("the name of a type")),
    }
}

pub(super) fn at_qualified_string(p: &Parser) -> bool {
    p.nth(2) == StringKw && p.nth(1) == Dot && p.nth_text(0).eq_ignore_ascii_case("system")
}

pub(super) fn param_type(p: &mut Parser) {
    if p.at(ArrayKw) || (p.at(PackedKw) && p.nth(1) == ArrayKw) {
        let marker = p.start();
        p.eat(PackedKw);
        if p.nth(1) == LBracket {
            p.error(
                "an array parameter takes no bounds; declare a type for it, or write `array of`",
            );
        }
        array(p, marker, |p| {
            if p.at(ConstKw) {
                require(p, ModeSwitches::OBJPAS, "`array of const`");
                p.bump();
            } else {
                type_name(p);
            }
        });
    } else {
        type_name(p);
    }
}

fn array(p: &mut Parser, marker: Marker, element: fn(&mut Parser)) {
    p.bump();
    if p.at(LBracket) {
        p.node(IndexTypes, |p| {
            p.bump();
            nested_list(p, type_);
            p.expect(RBracket);
        });
    }
    p.expect(OfKw);
    element(p);
    p.complete(marker, ArrayType);
}

/// Whether the cursor is at an expression, as opposed to a type's name or an enumeration.
fn at_subrange(p: &Parser) -> bool {
    if !p.at_name() && !p.at(LParen) {
        return starts_expression(p.current());
    }
    let mut depth = 0_usize;
    for n in 0.. {
        match p.nth(n) {
            Semicolon | Colon | Eof => break,
            LParen | LBracket => depth += 1,
            RParen | RBracket if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            DotDot => return true,
            Dot => {}
            Eq | Lt | Gt => break,
            kind if precedence(kind).is_some() => return true,
            kind if !kind.is_name() => break,
            _ => {}
        }
    }
    false
}

fn enum_members(p: &mut Parser) {
    p.bump();
    separated(p, Comma, |p| {
        p.node(EnumMember, |p| {
            names::name(p);
            if matches!(p.current(), Eq | Assign) {
                match (p.current(), p.switches().mode) {
                    (_, Mode::Tp) => {
                        p.refuse("in TP mode the members of an enumeration take no values")
                    }
                    (Eq, _) | (_, Mode::Fpc | Mode::ObjFpc) => {}
                    _ => p.refuse("in this mode the value of a member follows `=`"),
                }
                p.bump();
                expression(p);
            }
        });
    });
    p.expect(RParen);
}

fn routine_type(p: &mut Parser, marker: Marker) {
    if p.at(ReferenceKw) {
        if !p.allows(ModeSwitches::C_BLOCKS) {
            require(p, ModeSwitches::FUNCTION_REFERENCES, "`reference to`");
        }
        p.bump();
        p.bump();
    }
    let keyword = p.current();
    if !p.eat(FunctionKw) {
        p.expect(ProcedureKw);
    }
    routines::signature(p, keyword, true);
    while is_convention(p.current()) {
        modifier(p);
    }
    if p.eat(OfKw) {
        p.expect(ObjectKw);
    } else if p.nth(1) == NestedKw && p.nth_text(0).eq_ignore_ascii_case("is") {
        require(p, ModeSwitches::NESTED_PROCVARS, "`is nested`");
        p.bump_as(IsKw);
        p.bump();
    }
    conventions(p);
    p.complete(marker, RoutineType);
}

/// The modifiers of a procedure type, which may stand before or after a `;`.
pub(super) fn conventions(p: &mut Parser) {
    loop {
        let n = usize::from(p.at(Semicolon));
        let bracketed = p.nth(n) == LBracket && is_convention(p.nth(n + 1));
        let is_word = is_convention(p.nth(n)) || (n == 0 && is_hint(p.current()));
        if !bracketed && (!is_word || matches!(p.nth(n + 1), Colon | Comma)) {
            return;
        }
        p.eat(Semicolon);
        if p.eat(LBracket) {
            separated(p, Comma, modifier);
            p.expect(RBracket);
        } else {
            modifier(p);
        }
    }
}
