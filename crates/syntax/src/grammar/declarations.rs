//! Sections of labels, constants, types and variables.

use super::expressions::{expression, initializer};
use super::modifiers::{self, after_attributes, attributes, hints, modifier};
use super::{end_declaration, members, names, routines, separated, statements, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

/// Where a declaration stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Interface,
    /// In an implementation, a program or a routine, where routines have bodies.
    Implementation,
    /// In a record, object, class or interface.
    Member,
}

/// Whether recovery from an error should stop at this token.
pub(super) fn is_landmark(kind: SyntaxKind) -> bool {
    starts_section(kind) || routines::is_routine_keyword(kind) || ends_declarations(kind)
}

fn starts_section(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        LabelKw
            | ConstKw
            | ResourcestringKw
            | TypeKw
            | VarKw
            | ThreadvarKw
            | PropertyKw
            | ExportsKw
    )
}

fn ends_declarations(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        BeginKw | AsmKw | EndKw | ImplementationKw | InitializationKw | FinalizationKw | Eof
    )
}

pub(super) fn block(p: &mut Parser) {
    p.nested(|p| {
        p.node(Block, |p| {
            declarations(p, Place::Implementation);
            statements::body(p);
        });
    });
}

pub(super) fn declarations(p: &mut Parser, place: Place) {
    while !ends_declarations(p.current()) {
        match p.current() {
            LabelKw => p.node(LabelSection, |p| {
                p.bump();
                separated(p, Comma, names::label);
                end_declaration(p);
            }),
            ConstKw | ResourcestringKw => section(p, ConstSection, place, const_decl),
            TypeKw => section(p, TypeSection, place, type_decl),
            VarKw | ThreadvarKw => section(p, VarSection, place, var_decl),
            PropertyKw => {
                members::property(p);
                while at_entry(p, place) {
                    members::property(p);
                }
            }
            ExportsKw => exports(p),
            _ if routines::at_routine(p) => routines::routine(p, place),
            _ if modifiers::at_attribute(p) => attributes(p),
            _ => {
                p.expected(if place == Place::Interface {
                    "a declaration or `implementation`"
                } else {
                    "a declaration or `begin`"
                });
                p.skip_one();
                p.skip_until(is_landmark);
            }
        }
    }
}

/// A keyword and the one or more entries that follow it.
pub(super) fn section(
    p: &mut Parser,
    kind: SyntaxKind,
    place: Place,
    entry: fn(&mut Parser, Place),
) {
    p.node(kind, |p| {
        p.bump();
        if !at_entry(p, place) {
            p.expected("a name");
        }
        entries(p, place, entry);
    });
}

pub(super) fn entries(p: &mut Parser, place: Place, entry: fn(&mut Parser, Place)) {
    while at_entry(p, place) {
        entry(p, place);
    }
}

/// Whether a name at the cursor continues a section.
pub(super) fn at_entry(p: &Parser, place: Place) -> bool {
    let n = after_attributes(p);
    p.nth(n).is_name()
        && !routines::is_generic_routine(p, n)
        && !(place == Place::Member && members::starts_member_section(p, n))
}

pub(super) fn const_decl(p: &mut Parser, place: Place) {
    p.node(ConstDecl, |p| {
        attributes(p);
        names::name(p);
        let typed = p.eat(Colon);
        if typed {
            types::type_(p);
        }
        p.expect(Eq);
        if typed {
            initializer(p)
        } else {
            expression(p)
        }
        hints(p);
        end_entry(p, place);
        if typed {
            storage_modifiers(p, place);
        }
    });
}

pub(super) fn type_decl(p: &mut Parser, place: Place) {
    p.node(TypeDecl, |p| {
        attributes(p);
        let delphi = p.switches().mode.is_delphi();
        let generic = !delphi && p.nth(1).is_name() && p.eat(GenericKw);
        names::name(p);
        if generic || (delphi && p.at(Lt)) {
            names::generic_params(p);
        }
        p.expect(Eq);
        if !members::at_helper(p) {
            p.eat(TypeKw);
        }
        types::type_(p);
        hints(p);
        end_entry(p, place);
        while (modifiers::is_hint(p.current()) || matches!(p.current(), FarKw | NearKw))
            && matches!(p.nth(1), Semicolon | StringLiteral)
        {
            modifier(p);
            hints(p);
            end_entry(p, place);
        }
    });
}

pub(super) fn var_decl(p: &mut Parser, place: Place) {
    p.node(VarDecl, |p| {
        attributes(p);
        names::name_list(p);
        p.expect(Colon);
        let is_class_reference = p.nth(1) == OfKw && !p.switches().mode.is_delphi();
        if matches!(p.current(), ClassKw | InterfaceKw) && !is_class_reference {
            p.error("this type needs a name: declare it in a `type` section");
        }
        types::type_(p);
        hints(p);
        if place != Place::Member {
            if p.at(AbsoluteKw) || is_storage_modifier(p.current(), place) {
                modifier(p);
            } else if p.eat(Eq) {
                initializer(p);
            }
            hints(p);
        }
        end_entry(p, place);
        storage_modifiers(p, place);
    });
}

fn is_storage_modifier(kind: SyntaxKind, place: Place) -> bool {
    match place {
        Place::Member => matches!(kind, StaticKw | ExternalKw),
        _ => matches!(kind, CvarKw | ExternalKw | WeakexternalKw | PublicKw | ExportKw | SectionKw),
    }
}

fn storage_modifiers(p: &mut Parser, place: Place) {
    while is_storage_modifier(p.current(), place) && !modifiers::is_declared_name(p, 0) {
        modifier(p);
        hints(p);
        end_entry(p, place);
    }
}

/// The last field of a record or variant needs no `;`.
fn end_entry(p: &mut Parser, place: Place) {
    if !(place == Place::Member && matches!(p.current(), EndKw | RParen)) {
        end_declaration(p);
    }
}

fn exports(p: &mut Parser) {
    p.node(ExportsSection, |p| {
        p.bump();
        separated(p, Comma, |p| {
            p.node(Export, |p| {
                names::dotted_name(p);
                if p.at(LParen) {
                    routines::param_list(p, RParen);
                }
                while matches!(p.current(), IndexKw | NameKw | ResidentKw) {
                    modifier(p);
                }
            });
        });
        end_declaration(p);
    });
}
