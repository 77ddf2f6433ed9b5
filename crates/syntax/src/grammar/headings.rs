//! Which modifiers a routine's heading may have, where it stands and beside which others.

use super::declarations::Place;
use super::members::Owner;
use super::modifiers::{self, is_convention, is_hint, qualifies_routine};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

/// A modifier, and those that cannot follow it. The order matters: `forward; inline;` is valid.
#[rustfmt::skip]
const CLASHES: &[(SyntaxKind, &[SyntaxKind])] = &[
    (AssemblerKw, &[CdeclKw, CppdeclKw, ExternalKw, VarargsKw]),
    (DynamicKw, &[NoreturnKw]),
    (ExportKw, &[ExternalKw, InlineKw, InterruptKw, LocalKw]),
    (ExternalKw, &[AliasKw, CdeclKw, ExportKw, ForwardKw, InlineKw, InterruptKw, LocalKw, PublicKw, StdcallKw]),
    (InlineKw, &[AliasKw, ExportKw, ExternalKw, ForwardKw, InterruptKw, MessageKw, OverrideKw, PublicKw, ReintroduceKw]),
    (InterruptKw, &[ExportKw, ExternalKw, InlineKw, NoreturnKw]),
    (MessageKw, &[MessageKw]),
    (OverrideKw, &[InlineKw, NoreturnKw, OverrideKw, ReintroduceKw]),
    (PublicKw, &[ExternalKw]),
    (VirtualKw, &[NoreturnKw]),
];

/// A heading whose modifiers are being read.
pub(super) struct Heading {
    place: Place,
    keyword: SyntaxKind,
    /// The position of the parameter list, if it has an `array of const`.
    array_of_const: Option<usize>,
    modifiers: Vec<SyntaxKind>,
}

impl Heading {
    pub(super) fn new(place: Place, keyword: SyntaxKind, array_of_const: Option<usize>) -> Heading {
        Heading { place, keyword, array_of_const, modifiers: Vec::new() }
    }

    pub(super) fn has(&self, modifier: SyntaxKind) -> bool {
        self.modifiers.contains(&modifier)
    }

    fn is_imported(&self) -> bool {
        [ExternalKw, WeakexternalKw, InternprocKw, SyscallKw].into_iter().any(|it| self.has(it))
    }

    pub(super) fn has_body(&self) -> bool {
        self.place.has_bodies() && !self.has(ForwardKw) && !self.is_imported()
    }

    pub(super) fn read_modifier(&mut self, p: &mut Parser) {
        let word = p.current();
        if !qualifies_routine(word) {
            return p.expected("a routine's modifier");
        }
        let clash = CLASHES.iter().find(|(first, later)| self.has(*first) && later.contains(&word));
        if let Some(first) = clash.and_then(|(first, _)| first.text()) {
            p.refuse(format!("`{}` cannot follow `{first}`", p.nth_text(0)));
        } else if let Some(routine) = self.excluded_from(word) {
            p.refuse(format!("{routine} cannot be `{}`", p.nth_text(0)));
        }
        if is_hint(word) {
            return modifiers::hint(p, &mut self.modifiers);
        }
        if !self.has(word) {
            self.modifiers.push(word);
        }
        modifiers::modifier(p);
    }

    /// What this routine is, if that rules out `word`.
    fn excluded_from(&self, word: SyntaxKind) -> Option<&'static str> {
        let sets_convention = is_convention(word) && !matches!(word, FarKw | NearKw | MwpascalKw);
        Some(match (self.place, self.keyword, word) {
            (_, ConstructorKw | DestructorKw, _)
                if sets_convention || matches!(word, InlineKw | NoreturnKw) =>
            {
                "a constructor or destructor"
            }
            (Place::Member(_), OperatorKw, StaticKw) => "an operator",
            (Place::Member(Owner::Object | Owner::Record), _, ExternalKw)
            | (Place::Member(_), _, FarKw | ForwardKw | InterruptKw) => "a method",
            (
                Place::Interface,
                _,
                AliasKw | DispidKw | ForwardKw | InterruptKw | LocalKw | NearKw | NostackframeKw,
            ) => "a routine in a unit's interface",
            (Place::Local, _, ExportKw | ExternalKw | InterruptKw) => "a nested routine",
            _ => return None,
        })
    }

    /// Checks what the modifiers ask of each other, once all are read.
    pub(super) fn finish(&self, p: &mut Parser) {
        let is_c = self.has(CdeclKw) || self.has(CppdeclKw);
        let c_arguments = self.array_of_const.filter(|_| is_c);
        let needs_import = match self.place {
            Place::Interface => false,
            Place::Member(owner) => !matches!(owner, Owner::Interface | Owner::External),
            _ => !self.is_imported(),
        };
        let varargs = self.has(VarargsKw).then(|| p.position().saturating_sub(1));
        if let Some(position) = c_arguments.or(varargs).filter(|_| needs_import) {
            p.refuse_at(position, "only an external routine takes C's variable arguments");
        }
    }
}
