//! The shapes of generated classes, and the members that have no Pascal body.
//!
//! Each kind of class describes its members once, to a [`Members`], which either lists them or
//! builds the one that is asked for.

mod code_pointers;
mod instances;
mod interfaces;
mod java;
mod java_base;
mod metaclasses;
mod properties;
mod records;
mod references;
mod units;
mod variables;

use pasjvm_abi::{self as abi, Invocation, Origin};
use pasjvm_db::{Db, File};
use pasjvm_hir::{self as hir, Def, DefKind, Directives, FieldLayout, Storage, StructKind};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

pub use self::units::{partial_shape, stem};
pub(crate) use self::{
    code_pointers::code_getter,
    instances::{class_getter, constructing, exact_call},
    interfaces::{delegate_for, guid_halves},
    java::{check_constructor, is_remade_by_java},
    variables::{initialize_variable, thread_copy},
};
use crate::{
    CodeId, Source,
    build::{Builder, INSTANCE, NOTHING},
    class::{Access, ClassShape, FieldDef, MethodDef},
    ir::{ClassRef, Dispatch, Expr, FieldRef, MethodRef, Selector, Stmt, Type},
};

pub(crate) const STATIC: Access = Access::PUBLIC.union(Access::STATIC);

/// The classes that a unit or program declares, its own first. Others are found by reachability.
#[salsa::tracked]
pub fn unit_classes(db: &dyn Db, file: File) -> Vec<ClassRef> {
    let types = declared_types(db, &hir::module(db, file).defs);
    let classes = types.into_iter().map(|def| abi::class_of(db, def));
    let for_java = java::exported_classes(db, &hir::module(db, file).defs);
    std::iter::once(abi::unit_class(db, file)).chain(classes).chain(for_java).collect()
}

/// The structured types among some declarations and within them, without external ones.
fn declared_types(db: &dyn Db, defs: &[Def]) -> Vec<Def> {
    let is_own = |def: &&Def| {
        matches!(def.kind(db), DefKind::Struct(_))
            && hir::structure(db, **def).external_name.is_none()
    };
    let with_nested = |&def: &Def| std::iter::once(def).chain(declared_types(db, def.children(db)));
    defs.iter().filter(is_own).flat_map(with_nested).collect()
}

pub fn class_shape(db: &dyn Db, class: ClassRef) -> &ClassShape {
    &listed(db, class).0
}

/// The number of the part for which a generated member exists. See [`Members::each_part`].
type Causes = FxHashMap<Source, usize>;

#[salsa::tracked]
fn listed(db: &dyn Db, class: ClassRef) -> (ClassShape, Causes) {
    let mut members = Members::new(db, class, None);
    members.describe();
    (members.shape, members.causes)
}

pub(crate) fn generate(builder: &Builder, source: Source) {
    Members::new(builder.db, builder.class, Some((builder, source))).describe();
}

/// A type and its ancestors, the root first.
fn lineage(db: &dyn Db, def: Def) -> Vec<Def> {
    let mut types: Vec<_> = def.ancestry(db).collect();
    types.reverse();
    types
}

/// The instance fields of a type, inherited ones first.
pub(crate) fn all_fields(db: &dyn Db, def: Def) -> impl Iterator<Item = &FieldLayout> {
    lineage(db, def).into_iter().flat_map(move |def| &hir::struct_layout(db, def).fields)
}

fn routines(db: &dyn Db, defs: &[Def]) -> Vec<Def> {
    defs.iter().copied().filter(|def| def.kind(db) == DefKind::Routine).collect()
}

/// The access flags of the method that holds a routine's body.
pub(crate) fn access_of(invocation: Invocation) -> Access {
    if invocation == Invocation::Static { STATIC } else { Access::PUBLIC }
}

struct Members<'a, 'db> {
    db: &'db dyn Db,
    class: ClassRef,
    shape: ClassShape,
    /// The member to build. Without one, all are listed in the shape.
    wanted: Option<(&'a Builder<'db>, Source)>,
    /// The methods that Java sees so far.
    bridged: FxHashSet<Selector>,
    /// How many parts have been met, and the one whose members are being listed.
    part_count: usize,
    current_part: Option<usize>,
    causes: Causes,
}

impl<'a, 'db> Members<'a, 'db> {
    fn new(db: &'db dyn Db, class: ClassRef, wanted: Option<(&'a Builder<'db>, Source)>) -> Self {
        let file = class.origin(db).source_file(db);
        let shape = ClassShape {
            access: Access::PUBLIC,
            parent: abi::known(db).object,
            interfaces: Vec::new(),
            source_file: file.map(|file| SmolStr::new(file.name(db))),
            fields: Vec::new(),
            methods: Vec::new(),
            face: None,
        };
        let (bridged, causes) = Default::default();
        Members { db, class, shape, wanted, bridged, part_count: 0, current_part: None, causes }
    }

    fn describe(&mut self) {
        let db = self.db;
        match self.class.origin(db) {
            Origin::External => {}
            Origin::Unit(file) => self.unit(file),
            Origin::Program(file) => self.program(file),
            Origin::Type(def) => {
                self.declared(def.children(db));
                self.class_constructor_trigger(def);
                match hir::structure(db, def).kind {
                    StructKind::Record | StructKind::Object => self.record(def),
                    StructKind::Class => self.instance_class(def),
                    StructKind::Interface => self.interface(def),
                    StructKind::ClassHelper | StructKind::RecordHelper | StructKind::TypeHelper => {
                    }
                }
            }
            Origin::Meta(def) => self.metaclass(def),
            Origin::View(def) => self.view(def),
            Origin::Holder(routine) => self.holder(routine),
            Origin::Frame(routine) => self.frame(routine),
            Origin::Code(invoke) => self.code_class(invoke),
            Origin::Forwarder(invoke) => self.forwarder(invoke),
            Origin::Target(routine, kind) => self.target(routine, kind),
            Origin::Ref(stored, kind) => self.reference(stored, kind),
            Origin::MemberRef(variable) => self.member_reference(variable),
            Origin::Enum(def) => self.enumeration(def),
            Origin::Procedure(def) => self.procedure_type(def),
            Origin::Java(def, kind) => self.java_side(def, kind),
            Origin::Elements(element) => self.element_copies(element),
            Origin::ThreadHolder(stored) => self.thread_holder(stored),
        }
        self.java_members();
        self.java_base_header();
    }

    fn own_type(&self) -> Type {
        Type::class(self.class)
    }

    fn code(&self, source: Source) -> Option<CodeId> {
        Some(CodeId::new(self.db, self.class, source))
    }

    /// Describes the members that exist for each of some declarations, fields or the like. To build
    /// one member takes only the part that it exists for.
    fn each_part<T: Copy>(&mut self, parts: &[T], describe: impl Fn(&mut Self, T)) {
        let first = self.part_count;
        self.part_count += parts.len();
        match self.wanted {
            Some((_, wanted)) if !self.is_listed_by_name() => {
                let cause = listed(self.db, self.class).1.get(&wanted);
                if let Some(&part) = cause.and_then(|it| parts.get(it.checked_sub(first)?)) {
                    describe(self, part);
                }
            }
            _ => {
                for (number, &part) in (first..).zip(parts) {
                    self.current_part = Some(number);
                    describe(self, part);
                }
                self.current_part = None;
            }
        }
    }

    /// The classes of the library's units are too large to be listed whole.
    fn is_listed_by_name(&self) -> bool {
        matches!(self.class.origin(self.db), Origin::Unit(file) if file.is_rtl(self.db))
    }

    /// The code of a generated member that is being listed.
    fn generated_code(&mut self, source: Source) -> Option<CodeId> {
        if let Some(cause) = self.current_part {
            self.causes.entry(source).or_insert(cause);
        }
        self.code(source)
    }

    /// The routines and static variables among some declarations.
    fn declared(&mut self, defs: &[Def]) {
        let db = self.db;
        self.each_part(defs, |this, def| match def.kind(db) {
            DefKind::Routine => this.routine(def),
            DefKind::Variable => match hir::variable(db, def).storage {
                Storage::Static | Storage::Thread => this.static_variable(def),
                Storage::Field | Storage::Local | Storage::Overlay => {}
            },
            _ => {}
        });
    }

    fn routine(&mut self, def: Def) {
        let db = self.db;
        let info = hir::routine(db, def);
        let is_abstract = info.directives.contains(Directives::ABSTRACT);
        if info.is_external || self.wanted.is_some() && !is_abstract && !info.is_virtual {
            return;
        }
        let abi::Method { method, invocation } = abi::method(db, def);
        let mut access = access_of(invocation);
        if invocation == Invocation::Instance {
            self.exact_caller(method);
            self.code_getter(def);
        }
        let code = match invocation {
            // It has a default, which calls the method that Java implements.
            Invocation::Interface if abi::is_bridged(db, def) => return,
            Invocation::Interface => None,
            _ if is_abstract && abi::is_in_java_base(db, def) => None,
            // Pascal lets a class be instantiated although it has abstract methods.
            _ if is_abstract => {
                return self.generated(method.selector(db), access, |b, _| {
                    b.run(b.rt("fpcAbstractError", []));
                    b.zero(method.selector(db).result(db))
                });
            }
            _ => self.code(Source::Routine(def)),
        };
        access.set(Access::ABSTRACT, code.is_none());
        let called_by_java = invocation == Invocation::Instance && self.is_called_by_java(def);
        self.shape.methods.push(MethodDef {
            method,
            access,
            code,
            on_demand: false,
            called_by_java,
        });
    }

    fn selector(&self, name: &str, params: Vec<Type>, result: Type) -> Selector {
        Selector::new(self.db, SmolStr::new(name), params, result)
    }

    /// A method that is emitted if it is reached. `build` is given the receiver and the parameters,
    /// and gives the result, or in a `void` method what to evaluate last.
    fn generated(
        &mut self,
        selector: Selector,
        access: Access,
        build: impl FnOnce(&Builder<'db>, &[Expr]) -> Expr,
    ) {
        match self.wanted {
            Some((b, Source::GeneratedMethod(method))) if method.selector(b.db) == selector => {
                b.method(method, access, |params| {
                    let last = build(b, &params.into_iter().map(Expr::Local).collect::<Vec<_>>());
                    b.give_back(last, selector.result(b.db));
                });
            }
            Some(_) => {}
            None => {
                let method = MethodRef::new(self.db, self.class, selector);
                let code = self.generated_code(Source::GeneratedMethod(method));
                let def =
                    MethodDef { method, access, code, on_demand: true, called_by_java: false };
                self.shape.methods.push(def);
            }
        }
    }

    fn virtual_method(
        &mut self,
        selector: Selector,
        build: impl FnOnce(&Builder<'db>, &[Expr]) -> Expr,
    ) {
        self.generated(selector, Access::PUBLIC, build);
    }

    /// Overrides a method of one of System's classes.
    fn overriding(
        &mut self,
        class: &str,
        name: &str,
        build: impl FnOnce(&Builder<'db>, &[Expr]) -> Expr,
    ) {
        if let Some(def) = hir::system_member(self.db, class, name) {
            self.virtual_method(abi::method(self.db, def).method.selector(self.db), build);
        }
    }

    fn abstract_method(&mut self, selector: Selector) {
        self.shape.access |= Access::ABSTRACT;
        self.shape.methods.push(MethodDef {
            method: MethodRef::new(self.db, self.class, selector),
            access: Access::PUBLIC | Access::ABSTRACT,
            code: None,
            on_demand: true,
            called_by_java: false,
        });
    }

    /// An `<init>` that calls the parent's without arguments, and then goes on with `build`.
    fn constructor(&mut self, params: Vec<Type>, build: impl FnOnce(&Builder<'db>, &[Expr])) {
        self.chained_constructor(params, false, build);
    }

    /// As [`Self::constructor`], but it may call the parent's that takes only the marker.
    fn chained_constructor(
        &mut self,
        params: Vec<Type>,
        passes_marker: bool,
        build: impl FnOnce(&Builder<'db>, &[Expr]),
    ) {
        let parent = self.shape.parent;
        self.virtual_method(self.selector("<init>", params, Type::VOID), |b, params| {
            let passed = Vec::from_iter(passes_marker.then(|| Type::class(b.known.marker)));
            let inherited = b.method_ref(parent, "<init>", passed, Type::VOID);
            b.run(b.invoke(Dispatch::Special, inherited, [params[0].clone()]));
            build(b, params);
            NOTHING
        });
    }

    fn instance_field(&mut self, field: FieldRef) {
        self.shape.fields.push(FieldDef {
            field,
            access: Access::PUBLIC,
            code: None,
            on_demand: false,
        });
    }

    /// Final instance fields, and a constructor that takes their values.
    fn constructed_fields<const N: usize>(&mut self, fields: [(&str, Type); N]) -> [FieldRef; N] {
        let fields =
            fields.map(|(name, ty)| FieldRef::new(self.db, self.class, SmolStr::new(name), ty));
        fields.iter().for_each(|&field| self.instance_field(field));
        self.constructor(fields.iter().map(|field| field.ty(self.db)).collect(), |b, params| {
            for (field, value) in fields.into_iter().zip(&params[1..]) {
                b.put(params[0].clone(), field, value.clone());
            }
        });
        fields
    }

    /// A `static final` field that is emitted if it is reached.
    fn generated_field(&mut self, field: FieldRef, value: impl FnOnce(&Builder<'db>) -> Expr) {
        let source = Source::GeneratedField(field);
        match self.wanted {
            Some((b, wanted)) if wanted == source => {
                b.add_initializer(Stmt::SetStatic(field, b.adapt(value(b), field.ty(b.db))));
            }
            Some(_) => {}
            None => {
                let (access, code) = (STATIC | Access::FINAL, self.generated_code(source));
                self.shape.fields.push(FieldDef { field, access, code, on_demand: true });
            }
        }
    }

    /// The class's one instance, which `finish` is given when it is new.
    fn singleton(&mut self, ty: Type, finish: impl FnOnce(&Builder<'db>, Expr) -> Expr) {
        self.constructor(Vec::new(), |_, _| {});
        let field = FieldRef::new(self.db, self.class, SmolStr::new_static(INSTANCE), ty);
        self.generated_field(field, |b| finish(b, b.instantiate(b.class, Vec::new())));
    }
}

/// A static method beside another, with a suffix, that takes the receiver as its first parameter.
fn companion(
    db: &dyn Db,
    method: MethodRef,
    suffix: &str,
    params: Vec<Type>,
    result: Type,
) -> MethodRef {
    let name = format_smolstr!("{}${suffix}", method.selector(db).name(db));
    MethodRef::new(db, method.class(db), Selector::new(db, name, params, result))
}
