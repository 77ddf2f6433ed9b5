//! Records, objects, classes, interfaces and helpers, and their members.

use super::declarations::{
    Place, at_entry, const_decl, entries, is_landmark, section, type_decl, var_decl,
};
use super::expressions::{expression, expression_or_range};
use super::modifiers::{self, attributes, modifier};
use super::properties::property;
use super::{end_declaration, names, require, routines, separated, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{Flags, Mode, ModeSwitches};

/// The kind of type that a member belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Record,
    Object,
    Class,
    Interface,
    Helper,
    /// A class or interface that mirrors one of Java, and so is free of Pascal's rules.
    External,
}

/// Whether a type with members, other than a record, starts at the cursor.
pub(super) fn at_object_type(p: &Parser) -> bool {
    let n = usize::from(matches!(p.current(), PackedKw | BitpackedKw));
    let is_keyword = matches!(p.nth(n), ObjectKw | ClassKw | InterfaceKw | DispinterfaceKw);
    (is_keyword && p.nth(n + 1) != OfKw)
        || (matches!(p.current(), RecordKw | TypeKw) && at_helper(p))
}

/// Whether the keyword at the cursor is followed by the `helper` of a helper type.
pub(super) fn at_helper(p: &Parser) -> bool {
    p.nth(1) == HelperKw && matches!(p.nth(2), ForKw | LParen)
}

pub(super) fn struct_type(p: &mut Parser) {
    let keyword = p.current();
    let is_helper = at_helper(p);
    match keyword {
        TypeKw if !p.switches().mode.is_delphi() => {
            require(p, ModeSwitches::TYPE_HELPERS, "a type helper")
        }
        InterfaceKw if p.switches().mode != Mode::MacPas => {
            require(p, ModeSwitches::CLASS, "an interface")
        }
        RecordKw if is_helper => require(p, ModeSwitches::ADVANCED_RECORDS, "a record helper"),
        _ => {}
    }
    let mut owner = match keyword {
        _ if is_helper => Owner::Helper,
        RecordKw => Owner::Record,
        ObjectKw if p.switches().mode != Mode::MacPas => Owner::Object,
        InterfaceKw | DispinterfaceKw => Owner::Interface,
        _ => Owner::Class,
    };
    p.bump();
    if is_helper {
        p.bump();
    }
    if owner != Owner::Record {
        while matches!(p.current(), AbstractKw | SealedKw | ExternalKw)
            && !modifiers::is_declared_name(p, 0)
        {
            if p.at(ExternalKw) {
                owner = Owner::External;
            }
            modifier(p);
        }
        if p.at(LParen) {
            if keyword == RecordKw && p.switches().mode.is_delphi() {
                p.error("in Delphi mode a record helper has no parent");
            }
            parents(p, owner);
        }
        if is_helper {
            p.expect(ForKw);
            types::type_name(p);
        } else if p.at(Semicolon) {
            if owner == Owner::Object {
                p.expected("a member or `end`");
            }
            return;
        }
    }
    if matches!(keyword, InterfaceKw | DispinterfaceKw) && at_guid(p) {
        p.bump();
        expression(p);
        p.expect(RBracket);
    }
    members(p, owner);
    p.expect(EndKw);
}

fn parents(p: &mut Parser, owner: Owner) {
    p.node(Parents, |p| {
        p.bump();
        separated(p, Comma, |p| {
            if p.previous() == Comma && matches!(owner, Owner::Object | Owner::Helper) {
                p.refuse("an object or a helper has one parent, and implements no interface");
            }
            types::type_name(p);
        });
        p.expect(RParen);
    });
}

fn at_guid(p: &Parser) -> bool {
    p.at(LBracket) && !(modifiers::at_attribute(p) && p.nth(2) == LParen)
}

fn is_visibility(kind: SyntaxKind) -> bool {
    matches!(kind, PrivateKw | ProtectedKw | PublicKw | PublishedKw | AutomatedKw)
}

/// Whether the nth token is a contextual keyword that ends a run of fields.
pub(super) fn starts_member_section(p: &Parser, n: usize) -> bool {
    match p.nth(n) {
        StrictKw => is_visibility(p.nth(n + 1)),
        FinalKw => {
            matches!(p.nth(n + 1), VarKw | ClassKw)
                || p.nth(n + 1).is_name() && p.allows(ModeSwitches::FINAL_FIELDS)
        }
        Ident => p.nth(n + 1) == OperatorKw,
        kind => is_visibility(kind) && !modifiers::is_declared_name(p, n),
    }
}

fn at_field_section(p: &Parser) -> bool {
    match p.current() {
        VarKw | ThreadvarKw => true,
        ClassKw => matches!(p.nth(1), VarKw | ThreadvarKw),
        FinalKw => starts_member_section(p, 0),
        _ => false,
    }
}

fn members(p: &mut Parser, owner: Owner) {
    let place = Place::Member(owner);
    // A method or a property does not end a section of constants or types.
    let mut open_section = VarKw;
    let mut follows_method = false;
    loop {
        match p.current() {
            EndKw | BeginKw | ImplementationKw | Eof => return,
            CaseKw if owner == Owner::Record => variant_part(p),
            _ if at_entry(p, place) => match open_section {
                TypeKw => p.node(TypeSection, |p| entries(p, place, type_decl)),
                ConstKw => p.node(ConstSection, |p| entries(p, place, const_decl)),
                _ => {
                    if follows_method && !matches!(owner, Owner::Interface | Owner::External) {
                        p.refuse("a field after a method or property needs `var` or a visibility before it");
                    }
                    fields(p, place);
                }
            },
            _ if modifiers::at_attribute(p) => attributes(p),
            kind => {
                follows_method =
                    !at_field_section(p) && (routines::at_routine(p) || kind == PropertyKw);
                if !follows_method {
                    open_section = kind;
                }
                check_member(p, owner);
                member(p, place);
            }
        }
    }
}

/// Checks that `owner` may have the member, other than a plain field, that starts at the cursor.
fn check_member(p: &mut Parser, owner: Owner) {
    let first = p.current();
    if owner == Owner::Record && (is_landmark(first) || first == ClassKw || first.is_name()) {
        require(p, ModeSwitches::ADVANCED_RECORDS, "a record with more than fields");
    }
    let word = if first == StrictKw { p.nth(1) } else { first };
    let rule = match (owner, word) {
        (Owner::External, _) => return,
        (Owner::Interface, TypeKw) => "a type cannot be declared in an interface",
        (Owner::Interface, ClassKw) => "an interface has no class members",
        (Owner::Interface, _) if is_visibility(word) => {
            "the members of an interface are all public"
        }
        (Owner::Record, ProtectedKw | PublishedKw) => {
            "the members of a record are private or public"
        }
        (Owner::Object, PublishedKw) if !p.switches().has(Flags::TYPE_INFO) => {
            "`published` in an object needs `{$M+}`"
        }
        (_, PublicKw | PublishedKw | AutomatedKw) if first == StrictKw => {
            "only `private` and `protected` can be `strict`"
        }
        (_, ThreadvarKw) => "a field cannot be a thread variable; write `class threadvar`",
        _ => return,
    };
    p.refuse_at(p.position() + usize::from(first == StrictKw), rule);
}

fn fields(p: &mut Parser, place: Place) {
    p.node(VarSection, |p| entries(p, place, var_decl));
}

fn member(p: &mut Parser, place: Place) {
    match p.current() {
        ConstKw => section(p, ConstSection, place, const_decl),
        TypeKw => section(p, TypeSection, place, type_decl),
        PropertyKw => property(p, place),
        ClassKw if p.nth(1) == PropertyKw => property(p, place),
        _ if at_field_section(p) => p.node(VarSection, |p| {
            p.eat(FinalKw);
            p.eat(ClassKw);
            if !p.eat(VarKw) {
                p.eat(ThreadvarKw);
            }
            entries(p, place, var_decl);
        }),
        ProcedureKw | FunctionKw if at_method_resolution(p) => p.node(MethodResolution, |p| {
            p.bump();
            names::type_path(p);
            p.expect(Eq);
            names::name(p);
            end_declaration(p);
        }),
        _ if routines::at_routine(p) => routines::routine(p, place),
        kind if kind == StrictKw || is_visibility(kind) => p.node(Visibility, |p| {
            p.eat(StrictKw);
            p.bump();
        }),
        _ => {
            p.expected("a member or `end`");
            p.skip_one();
            p.skip_until(|kind| kind == Semicolon || is_visibility(kind) || is_landmark(kind));
            p.eat(Semicolon);
        }
    }
}

fn at_method_resolution(p: &Parser) -> bool {
    let after_name = if p.nth(1) == SpecializeKw && p.nth(2).is_name() { 3 } else { 2 };
    p.nth(names::after_generic_args(p, after_name).unwrap_or(after_name)) == Dot
}

fn variant_part(p: &mut Parser) {
    p.nested(|p| {
        p.node(VariantPart, |p| {
            p.expect(CaseKw);
            if p.nth(1) == Colon {
                names::name(p);
                p.bump();
            }
            types::type_(p);
            p.expect(OfKw);
            loop {
                p.node(Variant, variant);
                if !p.eat(Semicolon) || matches!(p.current(), EndKw | RParen) {
                    break;
                }
            }
        });
    });
}

fn variant(p: &mut Parser) {
    separated(p, Comma, expression_or_range);
    p.expect(Colon);
    p.expect(LParen);
    let place = Place::Member(Owner::Record);
    if at_entry(p, place) {
        fields(p, place);
    }
    if p.at(CaseKw) {
        variant_part(p);
    }
    p.expect(RParen);
}
