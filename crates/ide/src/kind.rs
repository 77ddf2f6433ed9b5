//! The kinds of thing that an editor tells apart.

use pasjvm_db::Db;
use pasjvm_hir::{
    Def, DefKind, RoutineKind, StructKind,
    editor::Entity,
    tree::{DeclKind, VarKind},
};

/// What a name or a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameKind {
    /// A unit, a section of one, or a Java package.
    Unit,
    /// Also a typed constant.
    Constant,
    /// A global or a local.
    Variable,
    /// Also `Self`.
    Parameter,
    /// Also a class variable.
    Field,
    /// A property, of a type or global.
    Property,
    /// A procedure or a function that is no method.
    Routine,
    /// Also a destructor.
    Method,
    /// A constructor.
    Constructor,
    /// An overloaded operator.
    Operator,
    /// An enumerated type.
    Enumeration,
    /// A value of an enumerated type.
    EnumerationMember,
    /// Also an `object`.
    Record,
    /// Also a helper.
    Class,
    /// An interface.
    Interface,
    /// Any other type.
    Type,
    /// A parameter of a generic.
    TypeParameter,
    /// The target of a `goto`.
    Label,
    /// A word of the language.
    Keyword,
}

impl NameKind {
    pub(crate) fn of(db: &dyn Db, entity: Entity) -> NameKind {
        match entity {
            Entity::Def(def) => NameKind::of_def(db, def),
            Entity::Param(..) | Entity::SelfParam(_) => NameKind::Parameter,
            Entity::Result(_) | Entity::InlineVariable(..) => NameKind::Variable,
            Entity::TypeParam(..) => NameKind::TypeParameter,
            Entity::Unit(_) | Entity::Namespace(_) => NameKind::Unit,
            Entity::BuiltinType(_) => NameKind::Type,
            Entity::BuiltinRoutine(_) => NameKind::Routine,
            Entity::Boolean(_) => NameKind::Constant,
        }
    }

    fn of_def(db: &dyn Db, def: Def) -> NameKind {
        let (decl, is_member) = (def.decl(db), def.owner(db).is_some());
        let is_constant = matches!(&decl.kind, DeclKind::Var(it) if it.kind == VarKind::TypedConst);
        match def.kind(db) {
            DefKind::Const => NameKind::Constant,
            DefKind::Variable if is_constant => NameKind::Constant,
            DefKind::Variable if is_member => NameKind::Field,
            DefKind::Variable => NameKind::Variable,
            DefKind::Routine => match decl.routine().map(|it| it.kind) {
                Some(RoutineKind::Constructor) => NameKind::Constructor,
                Some(RoutineKind::Operator(_)) => NameKind::Operator,
                _ if is_member => NameKind::Method,
                _ => NameKind::Routine,
            },
            DefKind::Property => NameKind::Property,
            DefKind::Label => NameKind::Label,
            DefKind::EnumMember => NameKind::EnumerationMember,
            DefKind::Enum => NameKind::Enumeration,
            DefKind::Struct(StructKind::Record | StructKind::Object) => NameKind::Record,
            DefKind::Struct(StructKind::Interface) => NameKind::Interface,
            DefKind::Struct(_) => NameKind::Class,
            DefKind::ProcedureType | DefKind::Alias => NameKind::Type,
        }
    }

    pub(crate) fn is_type(self) -> bool {
        use NameKind::*;
        matches!(self, Enumeration | Record | Class | Interface | Type | TypeParameter)
    }
}
