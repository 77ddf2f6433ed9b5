//! Rapid type analysis: the classes and members that an output needs.
//!
//! [`pasjvm_mir::class`] states the rules. Code is emitted on all cores as soon as it is named, and
//! read in that order, so the result does not depend on the threads.

use std::mem;

use pasjvm_db::{Agenda, Db, File, par_map, with_agenda};
use pasjvm_hir::Name;
use pasjvm_mir::{
    self as mir, CodeId,
    class::{Access, ClassShape},
    ir::{BaseType, ClassRef, Dispatch, FieldRef, MethodRef, Origin, Selector, Type},
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    class::Selection,
    code::emitted_code,
    symbol::{Member, Operand},
};

/// What to keep of the classes that are not roots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Others {
    Nothing,
    /// Java may call the roots, and other outputs may share the class path.
    WholeClasses,
    ReachedMembers,
}

pub(crate) struct Reached {
    /// The roots, then the others in the order in which they were found.
    pub(crate) classes: Vec<(ClassRef, Selection)>,
    pub(crate) codes: Vec<CodeId>,
}

struct Class<'db> {
    id: ClassRef,
    shape: &'db ClassShape,
    selection: Selection,
    is_instantiated: bool,
}

/// A unit of the library. A program uses few of its many members, so they are listed as they are
/// named, each lot as a [`Class`] of its own.
struct LibraryUnit {
    file: File,
    stems: Vec<Name>,
    listed: FxHashSet<Name>,
}

/// The index of a class, and of a member in its shape.
type Place = (usize, usize);

struct Reach<'db> {
    db: &'db dyn Db,
    others: Others,
    classes: Vec<Class<'db>>,
    /// `None` for a class that is no part of the output.
    class_indices: FxHashMap<ClassRef, Option<usize>>,
    library_units: FxHashMap<ClassRef, LibraryUnit>,
    fields: FxHashMap<FieldRef, Place>,
    methods: FxHashMap<MethodRef, Place>,
    used: FxHashSet<Member>,
    called: FxHashSet<Selector>,
    /// Methods of instantiated classes that wait for a virtual call.
    uncalled: FxHashMap<Selector, Vec<Place>>,
    agenda: &'db Agenda<'db, CodeId>,
    known_codes: FxHashSet<CodeId>,
}

pub(crate) fn reach(db: &dyn Db, roots: &[ClassRef], others: Others) -> Reached {
    par_map(db, roots, |db, &class| _ = mir::class_shape(db, class));
    let emit = |db: &dyn Db, id| _ = emitted_code(db, id);
    with_agenda(db, emit, |agenda| Reach::new(db, others, agenda).from(roots))
}

impl<'db> Reach<'db> {
    fn new(db: &'db dyn Db, others: Others, agenda: &'db Agenda<'db, CodeId>) -> Self {
        Reach {
            db,
            others,
            classes: Vec::new(),
            class_indices: FxHashMap::default(),
            library_units: FxHashMap::default(),
            fields: FxHashMap::default(),
            methods: FxHashMap::default(),
            used: FxHashSet::default(),
            called: FxHashSet::default(),
            uncalled: FxHashMap::default(),
            agenda,
            known_codes: FxHashSet::default(),
        }
    }

    fn from(mut self, roots: &[ClassRef]) -> Reached {
        roots.iter().for_each(|&class| _ = self.add_class(class));
        let (mut followed, mut codes) = (0, Vec::new());
        loop {
            while followed < self.classes.len() {
                self.follow_class(followed, followed < roots.len());
                followed += 1;
            }
            let Some(id) = self.agenda.get(self.db, codes.len()) else { break };
            self.read_code(id);
            codes.push(id);
        }
        let classes = self.classes.iter().enumerate();
        let classes =
            classes.filter(|(index, class)| self.class_indices[&class.id] == Some(*index));
        let classes = classes.map(|(_, class)| (class.id, self.selection(class)));
        Reached { classes: classes.collect(), codes }
    }

    fn selection(&self, class: &Class<'_>) -> Selection {
        let Some(unit) = self.library_units.get(&class.id) else { return class.selection.clone() };
        let shape = mir::partial_shape(self.db, unit.file, unit.stems.clone());
        let of = |class: usize| &self.classes[class].selection;
        let fields = shape.fields.iter().map(|def| self.fields[&def.field]);
        let methods = shape.methods.iter().map(|def| self.methods[&def.method]);
        Selection {
            part: Some((unit.file, unit.stems.clone())),
            fields: fields.map(|(class, member)| of(class).fields[member]).collect(),
            methods: methods.map(|(class, member)| of(class).methods[member]).collect(),
        }
    }

    fn read_code(&mut self, id: CodeId) {
        let code = emitted_code(self.db, id);
        // Nested routines are written even if nothing calls them, and reflection loads their types.
        code.methods.iter().for_each(|it| self.mention_types_of(it.method));
        for operand in code.operands() {
            match *operand {
                Operand::Class(ty) => self.mention_type(ty),
                Operand::Member(member) if self.used.insert(member) => self.use_member(member),
                _ => {}
            }
        }
    }

    fn use_member(&mut self, member: Member) {
        let db = self.db;
        match member {
            Member::Field(field) => {
                self.mention_member(field.class(db), field.name(db));
                self.mention_type(field.ty(db));
                if let Some(&place) = self.fields.get(&field) {
                    self.select_field(place);
                }
            }
            Member::Call(_, method) | Member::New(method) => {
                self.mention_member(method.class(db), method.selector(db).name(db));
                self.mention_types_of(method);
                if let Some(&place) = self.methods.get(&method) {
                    self.select_method(place);
                }
            }
        }
        match member {
            Member::New(constructor) => self.instantiate(constructor.class(db)),
            Member::Call(Dispatch::Virtual | Dispatch::Interface, method) => {
                self.called.insert(method.selector(db));
                for place in self.uncalled.remove(&method.selector(db)).unwrap_or_default() {
                    self.select_method(place);
                }
            }
            _ => {}
        }
    }

    fn instantiate(&mut self, class: ClassRef) {
        let Some(index) = self.mention(class) else { return };
        if mem::replace(&mut self.classes[index].is_instantiated, true) {
            return;
        }
        let shape = self.classes[index].shape;
        for (def, member) in shape.methods.iter().zip(0..) {
            let selector = def.method.selector(self.db);
            if def.access.contains(Access::STATIC) && !def.called_by_java {
                continue;
            } else if def.called_by_java || self.called.contains(&selector) {
                self.select_method((index, member));
            } else {
                self.uncalled.entry(selector).or_default().push((index, member));
            }
        }
        shape.interfaces.iter().chain([&shape.parent]).for_each(|&it| self.instantiate(it));
    }

    /// Takes what a class needs just by being in the output.
    fn follow_class(&mut self, index: usize, is_root: bool) {
        let Class { id, shape, .. } = self.classes[index];
        shape.interfaces.iter().chain([&shape.parent]).for_each(|&it| _ = self.mention(it));
        let is_whole = self.others == Others::WholeClasses;
        let is_kept = |on_demand: bool| is_whole || is_root && !on_demand;
        for (def, member) in shape.fields.iter().zip(0..) {
            if is_kept(def.on_demand) || !def.access.contains(Access::STATIC) {
                self.select_field((index, member));
            }
        }
        for (def, member) in shape.methods.iter().zip(0..) {
            if is_kept(def.on_demand) {
                self.select_method((index, member));
            }
        }
        if self.others != Others::ReachedMembers {
            self.instantiate(id);
        }
    }

    fn select_field(&mut self, (class, member): Place) {
        let class = &mut self.classes[class];
        let def = &class.shape.fields[member];
        if !mem::replace(&mut class.selection.fields[member], true) {
            self.mention_type(def.field.ty(self.db));
            self.add_code(def.code);
        }
    }

    fn select_method(&mut self, (class, member): Place) {
        let class = &mut self.classes[class];
        let def = &class.shape.methods[member];
        if !mem::replace(&mut class.selection.methods[member], true) {
            self.mention_types_of(def.method);
            self.add_code(def.code);
        }
    }

    fn add_code(&mut self, code: Option<CodeId>) {
        if let Some(code) = code.filter(|&code| self.known_codes.insert(code)) {
            self.agenda.add(code);
        }
    }

    fn mention_types_of(&mut self, method: MethodRef) {
        let selector = method.selector(self.db);
        selector.params(self.db).iter().for_each(|&ty| self.mention_type(ty));
        self.mention_type(selector.result(self.db));
    }

    fn mention_type(&mut self, ty: Type) {
        if let BaseType::Class(class) = ty.base {
            self.mention(class);
        }
    }

    fn mention_member(&mut self, class: ClassRef, name: &str) {
        self.mention(class);
        let Some(unit) = self.library_units.get_mut(&class) else { return };
        let stem = mir::stem(self.db, name);
        if unit.listed.insert(stem) {
            unit.stems.push(stem);
            let shape = mir::partial_shape(self.db, unit.file, vec![stem]);
            self.add_shape(class, shape);
        }
    }

    fn mention(&mut self, class: ClassRef) -> Option<usize> {
        match self.class_indices.get(&class) {
            Some(&index) => index,
            None if self.others == Others::Nothing || class.is_external(self.db) => {
                *self.class_indices.entry(class).or_default()
            }
            None => Some(match class.origin(self.db) {
                Origin::Unit(file)
                    if self.others == Others::ReachedMembers && file.is_rtl(self.db) =>
                {
                    self.add_library_unit(class, file)
                }
                _ => self.add_class(class),
            }),
        }
    }

    fn add_library_unit(&mut self, id: ClassRef, file: File) -> usize {
        let stems = vec![mir::stem(self.db, "")];
        let index = self.add_shape(id, mir::partial_shape(self.db, file, stems.clone()));
        let listed = stems.iter().copied().collect();
        self.library_units.insert(id, LibraryUnit { file, stems, listed });
        self.class_indices.insert(id, Some(index));
        index
    }

    fn add_class(&mut self, id: ClassRef) -> usize {
        let index = self.add_shape(id, mir::class_shape(self.db, id));
        self.class_indices.insert(id, Some(index));
        index
    }

    fn add_shape(&mut self, id: ClassRef, shape: &'db ClassShape) -> usize {
        let index = self.classes.len();
        for (def, at) in shape.fields.iter().zip(0..) {
            self.fields.entry(def.field).or_insert((index, at));
        }
        for (def, at) in shape.methods.iter().zip(0..) {
            self.methods.entry(def.method).or_insert((index, at));
        }
        let selection = Selection {
            part: None,
            fields: vec![false; shape.fields.len()],
            methods: vec![false; shape.methods.len()],
        };
        self.classes.push(Class { id, shape, selection, is_instantiated: false });
        index
    }
}
