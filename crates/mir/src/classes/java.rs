//! The members and classes that exist for Java's sake.

mod constructors;
mod enumerations;
mod fields;
mod initialization;
mod methods;
mod procedures;
mod subclasses;
mod support;

use pasjvm_abi::{self as abi, Header, JavaClass, Member, Origin};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, DefKind, Directives, ProcKind, StructKind, Visibility};
use smol_str::SmolStr;

pub(crate) use self::constructors::{check_constructor, is_remade_by_java};
pub(super) use self::{constructors::inherited_constructors, initialization::construct_class};
use super::Members;
use crate::{
    build::Builder,
    class::{Access, Exposure, Face, Nested},
    ir::{ClassRef, Expr, FieldRef, MethodRef, Selector, Type},
};

/// The Java classes of the enumerations and procedure types that Java sees among some declarations.
pub(super) fn exported_classes(db: &dyn Db, defs: &[Def]) -> Vec<ClassRef> {
    let exported = defs.iter().copied().filter(|&def| abi::is_exported(db, def));
    let classes = exported.flat_map(|def| match def.kind(db) {
        DefKind::Struct(_) => exported_classes(db, def.children(db)),
        DefKind::ProcedureType if def.proc_kind(db) == ProcKind::Method => {
            vec![abi::class_of(db, def), abi::java_side_class(db, def, JavaClass::Callback)]
        }
        _ => Vec::from_iter(class_access(db, def).map(|_| abi::class_of(db, def))),
    });
    classes.collect()
}

/// The flags of a type's class, other than its visibility. `None` if it has no class.
fn class_access(db: &dyn Db, def: Def) -> Option<Access> {
    Some(match def.kind(db) {
        DefKind::Enum => Access::FINAL | Access::ENUM,
        DefKind::ProcedureType if !abi::is_shared(db, hir::declared_type(db, def)) => Access::FINAL,
        DefKind::Struct(StructKind::Interface) => Access::INTERFACE | Access::ABSTRACT,
        DefKind::Struct(StructKind::Class)
            if abi::concrete_class(db, def) != abi::class_of(db, def) =>
        {
            Access::ABSTRACT
        }
        DefKind::Struct(StructKind::Class) if hir::structure(db, def).is_sealed => Access::FINAL,
        DefKind::Struct(_) => Access::empty(),
        _ => return None,
    })
}

fn visibility_flag(visibility: Visibility) -> Access {
    if visibility >= Visibility::Public { Access::PUBLIC } else { Access::PROTECTED }
}

/// How a type is listed among the inner classes, if it is nested in one that Java sees.
fn nesting(db: &dyn Db, def: Def) -> Option<Nested> {
    let (outer, access) = (abi::class_of(db, def.owner(db)?), class_access(db, def)?);
    let (class, name) = (abi::class_of(db, def), def.spelling(db).clone());
    let access = access | Access::STATIC | visibility_flag(def.visibility(db));
    let has_nested_name = *class.name(db) == format!("{}${name}", outer.name(db));
    (abi::is_exported(db, def) && has_nested_name).then_some(Nested { class, outer, name, access })
}

/// A method's descriptor with type arguments, if it has any.
fn generic_signature(db: &dyn Db, header: &Header, selector: Selector) -> Option<String> {
    let (params, mut types) = (selector.params(db), header.params.iter().map(|param| param.1));
    if params.len() != header.params.len() {
        return None;
    }
    let params: String = params
        .iter()
        .zip(&mut types)
        .map(|(&java, ty)| abi::generic_signature(db, ty, java))
        .collect();
    let text =
        format!("({params}){}", abi::generic_signature(db, header.result, selector.result(db)));
    text.contains('<').then_some(text)
}

impl<'db> Members<'_, 'db> {
    /// Adds to a unit or a structured type what Java needs of it.
    pub(super) fn java_members(&mut self) {
        let db = self.db;
        match self.class.origin(db) {
            Origin::Unit(file) if !file.is_rtl(db) && file.options(db).java_api => {
                self.shape.face = Some(Face::default());
                self.constructor(Vec::new(), |_, _| {});
                self.expose(self.selector("<init>", Vec::new(), Type::VOID), Access::PUBLIC, None);
                self.java_declarations(&hir::module(db, file).defs);
                self.unit_entry(file);
            }
            Origin::Type(def) => {
                if abi::is_exported(db, def) {
                    self.show_type(def);
                }
                self.java_declarations(def.children(db));
                match hir::structure(db, def).kind {
                    StructKind::Class => self.java_class(def),
                    StructKind::Record | StructKind::Object => self.java_record(def),
                    StructKind::Interface => self.enum_interface(def),
                    _ => {}
                }
                self.type_entry(def);
            }
            _ => {}
        }
    }

    pub(super) fn java_side(&mut self, def: Def, kind: JavaClass) {
        match kind {
            JavaClass::Concrete => self.concrete_subclass(def),
            JavaClass::SubclassMeta => self.subclass_meta(def),
            JavaClass::Callback => self.callback(def),
            JavaClass::Code => self.java_code(def),
        }
    }

    fn show_type(&mut self, def: Def) {
        let db = self.db;
        self.shape.access |= class_access(db, def).unwrap_or(Access::empty());
        let nested = def.children(db).iter().chain([&def]).filter_map(|&it| nesting(db, it));
        self.shape.face = Some(Face { nested: nested.collect(), ..Face::default() });
    }

    fn java_declarations(&mut self, defs: &[Def]) {
        let db = self.db;
        self.each_part(defs, |this, def| match def.kind(db) {
            // Only an override can be for Java where nothing is exported.
            DefKind::Routine if this.shape.face.is_none() && !is_override(db, def) => {}
            DefKind::Routine if abi::has_java_method(db, def) => this.java_routine(def),
            _ if this.shape.face.is_none() || !abi::is_exported(db, def) => {}
            DefKind::Property => Member::all_of(db, def).for_each(|it| this.java_accessor(it)),
            DefKind::Variable => this.java_variable(def),
            DefKind::Const => this.java_constant(def),
            _ => {}
        });
    }

    /// Shows Java a method that the class has. False if it has shown one like it already.
    fn expose(&mut self, selector: Selector, access: Access, header: Option<&Header>) -> bool {
        let (db, method) = (self.db, MethodRef::new(self.db, self.class, selector));
        let is_new = self.bridged.insert(selector);
        if let (Some(face), true, None) = (&mut self.shape.face, is_new, self.wanted) {
            let signature = header.and_then(|header| generic_signature(db, header, selector));
            face.methods.insert(method, Exposure { access, signature });
        }
        is_new
    }

    /// A method that Java calls. `build` is as for [`Self::generated`].
    fn bridge(
        &mut self,
        selector: Selector,
        access: Access,
        header: Option<&Header>,
        build: impl FnOnce(&Builder<'db>, &[Expr]) -> Expr,
    ) {
        if !self.expose(selector, access, header) {
            return;
        }
        if access.contains(Access::ABSTRACT) {
            self.abstract_method(selector);
        } else {
            self.generated(selector, access, build);
        }
        if let Some(added) = self.shape.methods.last_mut() {
            (added.on_demand, added.called_by_java) = (false, true);
        }
    }

    fn expose_field(&mut self, field: FieldRef, access: Access, signature: Option<String>) {
        if let Some(face) = &mut self.shape.face {
            face.fields.insert(field, Exposure { access, signature });
        }
        if let Some(listed) = self.shape.fields.iter_mut().rfind(|it| it.field == field) {
            listed.on_demand = false;
        }
    }

    fn own_field(&self, name: &str, ty: Type) -> FieldRef {
        FieldRef::new(self.db, self.class, SmolStr::new(name), ty)
    }
}

fn is_override(db: &dyn Db, routine: Def) -> bool {
    routine.decl(db).routine().is_some_and(|it| it.directives.contains(Directives::OVERRIDE))
}
