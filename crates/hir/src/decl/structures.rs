//! The headers of records, objects, classes, interfaces and helpers.

use pasjvm_db::Db;
use pasjvm_syntax::Flags;
use smol_str::{SmolStr, format_smolstr};

use crate::{
    Def, StructKind, Ty, TyKind,
    check::Checker,
    codes,
    problem::Checked,
    system_def,
    tree::{External, StructDecl, TypeRef},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    pub kind: StructKind,
    /// `TObject` if a class names none. `TObject` and external classes without one have none; nor
    /// has a CORBA or external interface, while a COM one has `IUnknown`.
    pub parent: Option<Def>,
    /// Those that a class lists, or an interface's further parents.
    pub interfaces: Vec<Def>,
    /// The function references that it lists, for which its method `Invoke` answers.
    pub(crate) callables: Vec<Def>,
    /// The JVM name of an external type, with `/` between its parts.
    pub external_name: Option<SmolStr>,
    /// An interface that is counted.
    pub is_com: bool,
    /// In the native byte order of a `TGUID`.
    pub guid: Option<[u8; 16]>,
    /// What stands in brackets after a CORBA interface's header, which may be any text.
    pub identifier: Option<SmolStr>,
    pub helper_for: Option<Ty>,
    pub is_abstract: bool,
    pub is_sealed: bool,
    /// Its parent could not be resolved, or is a type parameter, so it may have any member.
    pub(crate) is_incomplete: bool,
    /// It or an ancestor is external.
    pub(crate) is_java_rooted: bool,
}

impl Structure {
    fn bare(db: &dyn Db, def: Def) -> Structure {
        let decl = def.struct_decl(db);
        Structure {
            kind: decl.map_or(StructKind::Record, |decl| decl.kind),
            parent: None,
            interfaces: Vec::new(),
            callables: Vec::new(),
            external_name: None,
            is_com: false,
            guid: None,
            identifier: None,
            helper_for: None,
            is_abstract: decl.is_some_and(|decl| decl.is_abstract),
            is_sealed: decl.is_some_and(|decl| decl.is_sealed),
            is_incomplete: false,
            is_java_rooted: false,
        }
    }
}

pub fn structure(db: &dyn Db, def: Def) -> &Structure {
    &checked_structure(db, def).value
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, Structure::bare(db, def)))]
pub(crate) fn checked_structure(db: &dyn Db, def: Def) -> Checked<Structure> {
    Checker::declaration(db, def, |checker| {
        let mut result = Structure::bare(db, def);
        let Some(decl) = def.struct_decl(db) else { return result };
        result.external_name = decl.external.as_ref().map(|it| checker.java_name(def, it));
        result.helper_for = decl.helper_for.as_ref().map(|ty| checker.resolve_type(ty));
        result.is_incomplete = result.helper_for.is_some_and(Ty::is_error);
        for (position, ancestor) in decl.ancestors.iter().enumerate() {
            checker.add_ancestor(def, &mut result, ancestor, position == 0);
        }
        if result.parent.is_none() {
            result.parent = implicit_parent(db, def, decl);
        }
        // Asking for the ancestors here turns a class that descends from itself into a query cycle.
        for &ancestor in result.parent.iter().chain(&result.interfaces) {
            result.is_incomplete |= structure(db, ancestor).is_incomplete;
        }
        result.is_java_rooted = decl.external.is_some()
            || result.parent.is_some_and(|parent| structure(db, parent).is_java_rooted);
        if decl.kind == StructKind::Interface {
            let is_root = decl.external.is_none() && system_def(db, "IUnknown") == Some(def);
            result.is_com = result.parent.map_or(is_root, |parent| structure(db, parent).is_com);
        }
        if let Some(expr) = &decl.guid {
            result.identifier = checker.constant_text(expr);
            result.guid = result.identifier.as_deref().and_then(parse_guid);
            if result.is_com && result.identifier.is_some() && result.guid.is_none() {
                checker.report(
                    codes::INVALID_DECLARATION,
                    expr.loc,
                    "a GUID has the form `{00000000-0000-0000-0000-000000000000}`",
                );
            }
        }
        result
    })
}

fn implicit_parent(db: &dyn Db, def: Def, decl: &StructDecl) -> Option<Def> {
    let name = match decl.kind {
        _ if decl.external.is_some() => return None,
        StructKind::Class => "TObject",
        StructKind::Interface if !def.decl(db).switches.has(Flags::CORBA_INTERFACES) => "IUnknown",
        _ => return None,
    };
    system_def(db, name).filter(|&root| root != def)
}

impl<'db> Checker<'db> {
    fn java_name(&mut self, def: Def, external: &'db External) -> SmolStr {
        let name = external.name.as_ref().and_then(|it| self.constant_text(it));
        let name = name.unwrap_or_else(|| def.spelling(self.db).clone());
        let outer =
            def.owner(self.db).and_then(|owner| structure(self.db, owner).external_name.as_ref());
        match (outer, external.library.as_ref().and_then(|it| self.constant_text(it))) {
            (Some(outer), _) => format_smolstr!("{outer}${name}"),
            (None, Some(package)) if !package.is_empty() => {
                format_smolstr!("{}/{name}", package.replace('.', "/"))
            }
            _ => name,
        }
    }

    fn add_ancestor(
        &mut self,
        def: Def,
        result: &mut Structure,
        written: &'db TypeRef,
        is_first: bool,
    ) {
        let db = self.db;
        let ty = self.resolve_ancestor(written);
        if let TyKind::Procedure(reference) = ty.kind
            && reference.proc_kind(db) == crate::ProcKind::Reference
            && matches!(result.kind, StructKind::Class | StructKind::Interface)
        {
            return result.callables.push(reference);
        }
        let Some(ancestor) = ty.structure() else {
            result.is_incomplete = true;
            if !ty.is_error() {
                self.report(
                    codes::INVALID_ANCESTOR,
                    written.loc,
                    format!("`{}` cannot be an ancestor", ty.display(db)),
                );
            }
            return;
        };
        let is_helper = |it: Def| it.struct_decl(db).is_some_and(|it| it.helper_for.is_some());
        let ancestor_kind = ancestor.struct_kind(db);
        let is_later = ancestor.scope(db) == def.generic(db).scope(db)
            && ancestor.index(db) >= def.generic(db).index(db);
        let problem = match ty.kind {
            _ if is_later && result.external_name.is_none() => "is not completely declared yet",
            TyKind::Interface(_)
                if result.kind == StructKind::Class
                    || result.kind == StructKind::Interface && !is_first =>
            {
                result.interfaces.push(ancestor);
                return;
            }
            _ if !is_first => "is not an interface",
            _ if ancestor_kind != Some(result.kind) && !(is_helper(ancestor) && is_helper(def))
                || result.kind == StructKind::Record =>
            {
                "is another kind of type"
            }
            _ if ancestor.struct_decl(db).is_some_and(|decl| decl.is_sealed) => "is sealed",
            _ => {
                result.parent = Some(ancestor);
                return;
            }
        };
        result.is_incomplete = true;
        let message = format!(
            "`{}` cannot descend from `{}`, which {problem}",
            def.display(db),
            ancestor.display(db)
        );
        self.report(codes::INVALID_ANCESTOR, written.loc, message);
    }
}

/// The bytes of a `TGUID`, whose first three groups are little-endian numbers.
pub(crate) fn parse_guid(text: &str) -> Option<[u8; 16]> {
    let groups: Vec<_> = text.strip_prefix('{')?.strip_suffix('}')?.split('-').collect();
    let digits = groups.concat();
    if !groups.iter().map(|group| group.len()).eq([8, 4, 4, 4, 12])
        || !digits.bytes().all(|it| it.is_ascii_hexdigit())
    {
        return None;
    }
    let mut bytes = u128::from_str_radix(&digits, 16).ok()?.to_be_bytes();
    for group in [0..4, 4..6, 6..8] {
        bytes[group].reverse();
    }
    Some(bytes)
}

/// An abstract method that a class declares or inherits, and does not override.
#[salsa::tracked(returns(copy))]
pub fn first_abstract_method(db: &dyn Db, class: Def) -> Option<Def> {
    let methods = class
        .ancestry(db)
        .flat_map(|it| it.children(db))
        .filter(|it| it.routine_decl(db).is_some());
    let mut overridden = rustc_hash::FxHashSet::default();
    methods.copied().find(|&method| {
        let routine = crate::routine(db, method);
        overridden.extend(routine.overrides);
        routine.directives.contains(crate::Directives::ABSTRACT)
            && !overridden.contains(&method)
            && !routine.is_external
    })
}
