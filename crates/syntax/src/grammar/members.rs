//! Records, objects, classes, interfaces and helpers, and their members.

use super::declarations::{
    Place, at_entry, const_decl, entries, is_landmark, section, type_decl, var_decl,
};
use super::expressions::{expression, expression_or_range};
use super::modifiers::{self, attributes, hints, modifier};
use super::{end_declaration, names, require, routines, separated, types};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;
use crate::{Mode, ModeSwitches};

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
    p.bump();
    if is_helper {
        p.bump();
    }
    let is_record = keyword == RecordKw && !is_helper;
    if !is_record {
        while matches!(p.current(), AbstractKw | SealedKw | ExternalKw)
            && !modifiers::is_declared_name(p, 0)
        {
            modifier(p);
        }
        if p.at(LParen) {
            if keyword == RecordKw && p.switches().mode.is_delphi() {
                p.error("in Delphi mode a record helper has no parent");
            }
            p.node(Parents, |p| {
                p.bump();
                separated(p, Comma, types::type_name);
                p.expect(RParen);
            });
        }
        if is_helper {
            p.expect(ForKw);
            types::type_name(p);
        } else if p.at(Semicolon) {
            return;
        }
    }
    if matches!(keyword, InterfaceKw | DispinterfaceKw) && at_guid(p) {
        p.bump();
        expression(p);
        p.expect(RBracket);
    }
    members(p, is_record);
    p.expect(EndKw);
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

fn members(p: &mut Parser, is_record: bool) {
    let mut in_type_section = false;
    loop {
        match p.current() {
            EndKw | BeginKw | ImplementationKw | Eof => return,
            CaseKw if is_record => variant_part(p),
            // A method does not end a section of types.
            _ if in_type_section && p.at_name() && p.nth(1) == Eq => {
                p.node(TypeSection, |p| type_decl(p, Place::Member))
            }
            _ if at_entry(p, Place::Member) => fields(p),
            kind => {
                in_type_section = kind == TypeKw || (in_type_section && routines::at_routine(p));
                if is_record && (is_landmark(kind) || kind == ClassKw || kind.is_name()) {
                    require(p, ModeSwitches::ADVANCED_RECORDS, "a record with more than fields");
                }
                member(p);
            }
        }
    }
}

fn fields(p: &mut Parser) {
    p.node(VarSection, |p| entries(p, Place::Member, var_decl));
}

fn member(p: &mut Parser) {
    match p.current() {
        ConstKw => section(p, ConstSection, Place::Member, const_decl),
        TypeKw => section(p, TypeSection, Place::Member, type_decl),
        PropertyKw => property(p),
        ClassKw if p.nth(1) == PropertyKw => property(p),
        _ if at_field_section(p) => p.node(VarSection, |p| {
            p.eat(FinalKw);
            p.eat(ClassKw);
            if !p.eat(VarKw) {
                p.eat(ThreadvarKw);
            }
            entries(p, Place::Member, var_decl);
        }),
        ProcedureKw | FunctionKw if at_method_resolution(p) => p.node(MethodResolution, |p| {
            p.bump();
            names::type_path(p);
            p.expect(Eq);
            names::name(p);
            end_declaration(p);
        }),
        _ if routines::at_routine(p) => routines::routine(p, Place::Member),
        _ if modifiers::at_attribute(p) => attributes(p),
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
    if at_entry(p, Place::Member) {
        fields(p);
    }
    if p.at(CaseKw) {
        variant_part(p);
    }
    p.expect(RParen);
}

/// Outside a type, several properties may follow one keyword.
pub(super) fn property(p: &mut Parser) {
    p.node(Property, |p| {
        attributes(p);
        p.eat(ClassKw);
        p.eat(PropertyKw);
        names::name(p);
        if p.at(LBracket) {
            routines::param_list(p, RBracket);
        }
        if p.eat(Colon) {
            types::type_name(p);
        }
        while matches!(
            p.current(),
            IndexKw
                | ReadKw
                | WriteKw
                | StoredKw
                | DefaultKw
                | NodefaultKw
                | ImplementsKw
                | ReadonlyKw
                | WriteonlyKw
                | DispidKw
        ) {
            modifier(p);
        }
        hints(p);
        end_declaration(p);
        while (matches!(p.current(), DefaultKw | EnumeratorKw) || modifiers::is_hint(p.current()))
            && !modifiers::is_declared_name(p, 0)
        {
            modifier(p);
            hints(p);
            end_declaration(p);
        }
    });
}
