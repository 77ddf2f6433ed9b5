//! Sections of labels, constants, types and variables.

use super::expressions::{expression, initializer};
use super::members::Owner;
use super::modifiers::{self, after_attributes, attributes, hints, modifier};
use super::properties::property;
use super::{end_declaration, members, names, require, routines, separated, statements, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{Mode, ModeSwitches};

/// Where a declaration stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Interface,
    /// In an implementation or a program.
    Implementation,
    /// In a routine.
    Local,
    Member(Owner),
}

impl Place {
    pub(super) fn has_bodies(self) -> bool {
        matches!(self, Place::Implementation | Place::Local)
    }

    pub(super) fn is_member(self) -> bool {
        matches!(self, Place::Member(_))
    }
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

/// The body starts with `keyword`, if one is given.
pub(super) fn block(p: &mut Parser, keyword: Option<SyntaxKind>) {
    p.nested(|p| {
        p.node(Block, |p| {
            declarations(p, Place::Local);
            statements::body(p, keyword);
        });
    });
}

pub(super) fn declarations(p: &mut Parser, place: Place) {
    while !ends_declarations(p.current()) {
        check_section(p, place);
        match p.current() {
            LabelKw => p.node(LabelSection, |p| {
                statements::require_goto(p);
                p.bump();
                separated(p, Comma, names::label);
                end_declaration(p);
            }),
            ConstKw => section(p, ConstSection, place, const_decl),
            ResourcestringKw => section(p, ConstSection, place, resource_string),
            TypeKw => section(p, TypeSection, place, type_decl),
            VarKw | ThreadvarKw => section(p, VarSection, place, var_decl),
            PropertyKw => {
                property(p, place);
                while at_entry(p, place) {
                    property(p, place);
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

fn check_section(p: &mut Parser, place: Place) {
    let surroundings = match (p.current(), place) {
        (LabelKw | ExportsKw, Place::Interface) => "in a unit's interface",
        (ResourcestringKw | PropertyKw | ExportsKw, Place::Local) => "in a routine",
        (PropertyKw, _) if p.switches().mode.is_delphi() => "outside a type in Delphi mode",
        _ => return,
    };
    p.refuse(format!("`{}` cannot stand {surroundings}", p.nth_text(0)));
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
        let may_be_empty = place.is_member() && members::starts_member_section(p, 0);
        if !may_be_empty && !at_entry(p, place) {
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
        && !(place.is_member() && members::starts_member_section(p, n))
}

fn resource_string(p: &mut Parser, place: Place) {
    if p.nth(1) == Colon {
        p.refuse_at(p.position() + 1, "a resource string takes no type");
    }
    const_decl(p, place);
}

pub(super) fn const_decl(p: &mut Parser, place: Place) {
    p.node(ConstDecl, |p| {
        attributes(p);
        names::name(p);
        let typed = p.eat(Colon);
        if typed {
            types::variable_type(p);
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
            storage_modifiers(p, place, |_| {});
        }
    });
}

pub(super) fn type_decl(p: &mut Parser, place: Place) {
    p.node(TypeDecl, |p| {
        attributes(p);
        let delphi = p.switches().mode.is_delphi();
        let generic = !delphi && p.nth(1).is_name() && p.eat(GenericKw);
        let name = p.nth_text(0);
        names::name(p);
        let generic = generic || (delphi && p.at(Lt));
        if generic {
            names::generic_params(p);
        }
        p.expect(Eq);
        if !members::at_helper(p) {
            p.eat(TypeKw);
        }
        if place == Place::Local && members::at_object_type(p) {
            p.refuse_at(
                p.position() + 1,
                "of the types with members, only a record can be local to a routine",
            );
        }
        let may_be_generic = may_be_generic(p);
        types::definition(p);
        hints(p);
        end_entry(p, place);
        if generic && !may_be_generic {
            p.refuse(format!(
                "`{name}`, declared just before, is a kind of type that cannot be generic"
            ));
        }
        while (modifiers::is_hint(p.current()) || matches!(p.current(), FarKw | NearKw))
            && matches!(p.nth(1), Semicolon | StringLiteral)
        {
            modifier(p);
            hints(p);
            end_entry(p, place);
        }
    });
}

fn may_be_generic(p: &Parser) -> bool {
    match p.current() {
        Caret | LParen | SetKw | FileKw | StringKw => false,
        ClassKw if p.nth(1) == OfKw => false,
        _ => !members::at_helper(p),
    }
}

pub(super) fn var_decl(p: &mut Parser, place: Place) {
    p.node(VarDecl, |p| {
        attributes(p);
        let are_several = names::name_list(p);
        p.expect(Colon);
        types::variable_type(p);
        hints(p);
        let check = |p: &mut Parser| check_variable_suffix(p, place, are_several);
        if !place.is_member() {
            if p.at(AbsoluteKw) || is_storage_modifier(p.current(), place) {
                check(p);
                modifier(p);
            } else if p.at(Eq) {
                check(p);
                p.bump();
                initializer(p);
            }
            hints(p);
        }
        end_entry(p, place);
        storage_modifiers(p, place, check);
    });
}

/// Checks the `=` or the modifier that follows the type of a variable.
fn check_variable_suffix(p: &mut Parser, place: Place, are_several: bool) {
    let suffix =
        if p.at(Eq) { "an initial value".to_owned() } else { format!("`{}`", p.nth_text(0)) };
    match p.current() {
        StaticKw | SectionKw => {}
        _ if are_several => {
            p.refuse(format!("{suffix} belongs to one variable; declare each by itself"))
        }
        Eq if p.switches().mode == Mode::Tp => {
            p.refuse("in TP mode only a typed constant has an initial value")
        }
        Eq | AbsoluteKw => {}
        _ if place == Place::Local => p.refuse(format!("a local variable cannot be {suffix}")),
        CvarKw => require(p, ModeSwitches::CVAR, &suffix),
        _ => {}
    }
}

fn is_storage_modifier(kind: SyntaxKind, place: Place) -> bool {
    match place {
        Place::Member(_) => matches!(kind, StaticKw | ExternalKw),
        _ => matches!(kind, CvarKw | ExternalKw | WeakexternalKw | PublicKw | ExportKw | SectionKw),
    }
}

fn storage_modifiers(p: &mut Parser, place: Place, check: impl Fn(&mut Parser)) {
    while is_storage_modifier(p.current(), place) && !modifiers::is_declared_name(p, 0) {
        check(p);
        modifier(p);
        hints(p);
        end_entry(p, place);
    }
}

/// The last field of a record or variant needs no `;`.
fn end_entry(p: &mut Parser, place: Place) {
    if !(place.is_member() && matches!(p.current(), EndKw | RParen)) {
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
