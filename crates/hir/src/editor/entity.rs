//! Everything that a name can stand for.

use pasjvm_db::{Db, File};
use text_size::TextRange;

use crate::{
    Anchor, Def, DefKind, Loc, Name, Site, Ty, constant, declared_type, implementation_of,
    java::actual_class,
    routine, signature,
    source::{Part, Section, item_tree},
    tree::{Decl, DeclKind, Header, Param, TypeDef},
    variable,
};

/// A range of the syntax tree of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub unit: File,
    pub range: TextRange,
}

impl Place {
    pub fn of(db: &dyn Db, site: Site) -> Place {
        let section = match site.anchor {
            Anchor::Section(section) => section,
            Anchor::Body(body) => body.section(db),
        };
        Place { unit: section.file(db), range: site.anchor.tree_ranges(db)(site.loc) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entity {
    Def(Def),
    /// Of a routine, a procedure type or a property.
    Param(Def, u32),
    Result(Def),
    SelfParam(Def),
    TypeParam(Def, u32),
    /// Declared by a statement: inline, or in an exception handler.
    InlineVariable(Place, Ty),
    Unit(File),
    /// A Java package, or the first parts of a unit's name.
    Namespace(Name),
    BuiltinType(Ty),
    BuiltinRoutine(&'static str),
    Boolean(bool),
}

impl Entity {
    /// What all uses of one declaration in the source share, however it is specialised.
    pub fn canonical(self, db: &dyn Db) -> Entity {
        match self {
            Entity::Def(def) => Entity::Def(def.template(db)),
            Entity::Param(def, index) => Entity::Param(def.template(db), index),
            Entity::Result(def) => Entity::Result(def.template(db)),
            Entity::SelfParam(def) => Entity::SelfParam(def.template(db)),
            Entity::TypeParam(def, index) => Entity::TypeParam(def.template(db), index),
            other => other,
        }
    }

    /// A reference to `def`. A formal declaration stands for the Java class that it names.
    pub(super) fn referring_to(db: &dyn Db, def: Def) -> Entity {
        Entity::Def(match def.struct_decl(db) {
            _ if def.is_generic(db) => def.template(db),
            Some(decl) if decl.is_formal() && def.file(db).is_rtl(db) => actual_class(db, def),
            _ => def,
        })
    }

    pub fn def(self) -> Option<Def> {
        match self {
            Entity::Def(def) => Some(def),
            _ => None,
        }
    }

    /// Its name where it is first declared.
    pub fn declaration(self, db: &dyn Db) -> Option<Place> {
        let beside = |def: Def, loc: Loc| Place::of(db, Site { loc, ..def.site(db) });
        Some(match self {
            Entity::Def(def) => Place::of(db, def.site(db)),
            Entity::Param(def, index) => {
                beside(def, params(def.decl(db)).get(index as usize)?.name.loc)
            }
            Entity::TypeParam(def, index) => {
                beside(def, def.decl(db).generics().get(index as usize)?.name.loc)
            }
            Entity::Result(def) => match header(def.decl(db))?.result_name.as_ref() {
                Some(name) => beside(def, name.loc),
                None => Place::of(db, implementation_of(db, def)?.site(db)),
            },
            Entity::SelfParam(def) => Place::of(db, def.owner(db)?.site(db)),
            Entity::InlineVariable(place, _) => place,
            Entity::Unit(file) => {
                let section = Section::new(db, file, Part::Interface, None);
                let loc = item_tree(db, section).name.loc;
                Place::of(db, Site { anchor: Anchor::Section(section), loc })
            }
            Entity::Namespace(_)
            | Entity::BuiltinType(_)
            | Entity::BuiltinRoutine(_)
            | Entity::Boolean(_) => return None,
        })
    }

    /// The type of a value, the result of a routine, or the type that a name stands for.
    pub fn ty(self, db: &dyn Db) -> Option<Ty> {
        Some(match self {
            Entity::Def(def) => match def.kind(db) {
                DefKind::Const | DefKind::EnumMember => constant(db, def).ty,
                DefKind::Variable => variable(db, def).ty,
                DefKind::Routine | DefKind::Property => signature(db, def).result,
                DefKind::Label => return None,
                _ => declared_type(db, def),
            },
            Entity::Param(def, index) => signature(db, def).params.get(index as usize)?.ty,
            Entity::Result(def) => signature(db, def).result,
            Entity::SelfParam(def) => routine(db, def).self_ty?,
            Entity::InlineVariable(_, ty) | Entity::BuiltinType(ty) => ty,
            Entity::Boolean(_) => Ty::BOOLEAN,
            Entity::TypeParam(..)
            | Entity::Unit(_)
            | Entity::Namespace(_)
            | Entity::BuiltinRoutine(_) => return None,
        })
    }
}

pub(super) fn header(decl: &Decl) -> Option<&Header> {
    match decl.type_def() {
        Some(TypeDef::Procedure { header, .. }) => Some(header),
        _ => decl.routine().map(|routine| &routine.header),
    }
}

pub(super) fn params(decl: &Decl) -> &[Param] {
    match &decl.kind {
        DeclKind::Property(property) => &property.params,
        _ => header(decl).map_or(&[], |header| &header.params),
    }
}
