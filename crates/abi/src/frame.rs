//! Frames: the classes through which nested routines reach the locals around them.
//!
//! Only a local that another routine uses moves into its owner's frame, and a routine with no such
//! local has no frame. A nested routine is passed the nearest frame around it, which links to the
//! next.

use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, Container, Def,
    body::{Body, LocalId, RoutineId, Usage},
};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::{ClassRef, FieldRef, Origin, Type, classes::class_for, holding};

/// The frames of a routine that is not nested, and of those within it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Frames {
    /// Each comes before those of the routines nested in its own.
    pub frames: Vec<Frame>,
    /// Closures may keep them after their routines end, so they count their references.
    pub are_counted: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    pub routine: Def,
    pub class: ClassRef,
    /// The field that holds the nearest frame around this one.
    pub parent: Option<FieldRef>,
    /// Each captured local, with a field for each of the values that hold it.
    pub locals: Vec<(LocalId, SmallVec<[FieldRef; 1]>)>,
}

impl Frames {
    pub fn of(&self, routine: Def) -> Option<&Frame> {
        self.frames.iter().find(|frame| frame.routine == routine)
    }

    /// The frame that a nested routine is passed.
    pub fn around(&self, db: &dyn Db, routine: Def) -> Option<&Frame> {
        enclosing_routines(db, routine).find_map(|outer| self.of(outer))
    }
}

fn enclosing_routines(db: &dyn Db, routine: Def) -> impl Iterator<Item = Def> {
    let enclosing = move |def: &Def| match def.container(db) {
        Container::Routine(outer) => Some(outer),
        _ => None,
    };
    std::iter::successors(enclosing(&routine), enclosing)
}

/// The routine whose body holds this one's.
pub fn outermost_routine(db: &dyn Db, routine: Def) -> Def {
    enclosing_routines(db, routine).last().unwrap_or(routine)
}

#[salsa::tracked]
pub fn frames(db: &dyn Db, outermost: Def) -> Frames {
    let mut frames = Frames::default();
    let Some(body) = hir::body(db, outermost) else { return frames };
    frames.are_counted = body.exprs.values().any(|expr| match expr.ty.kind {
        hir::TyKind::Procedure(def) => def.proc_kind(db) == hir::ProcKind::Reference,
        _ => false,
    });
    for (id, routine) in body.routines.iter() {
        // A jump from a nested routine names its destination by the frame.
        let is_jumped_to = !routine.non_local_labels.is_empty()
            && hir::routine(db, routine.def).kind != hir::RoutineKind::Main;
        if !is_jumped_to && captured_locals(&body, id).next().is_none() {
            continue;
        }
        let class = class_for(db, routine.def, "Frame", Origin::Frame(routine.def));
        let parent = frames.around(db, routine.def).map(|outer| {
            FieldRef::new(db, class, SmolStr::new_static("$parent"), Type::class(outer.class))
        });
        let mut names = FxHashSet::default();
        let fields_of = |local: LocalId| {
            let types = holding(db, &body.locals[local]).types(db);
            let fields = types.into_iter().zip(["", "$1", "$2", "$3"]).map(|(ty, suffix)| {
                let mut name = format!("{}{suffix}", body.locals[local].name);
                // Blocks may declare a name again, and temporaries have none.
                while name.is_empty() || !names.insert(name.clone()) {
                    name.push('$');
                }
                FieldRef::new(db, class, SmolStr::new(name), ty)
            });
            (local, fields.collect())
        };
        let locals = captured_locals(&body, id).map(fields_of).collect();
        frames.frames.push(Frame { routine: routine.def, class, parent, locals });
    }
    frames
}

fn captured_locals(body: &Body, owner: RoutineId) -> impl Iterator<Item = LocalId> {
    let locals = body.locals.iter();
    locals
        .filter(move |(_, local)| local.owner == owner && local.usage.contains(Usage::CAPTURED))
        .map(|(id, _)| id)
}
