//! The classes of units and programs, and those that hold what routines declare.

use pasjvm_abi as abi;
use pasjvm_db::{Db, File};
use pasjvm_hir::{
    self as hir, Binding, Container, Def, DefKind, Directives, ModuleKind, Name, RoutineKind,
    Storage, tree::DeclKind,
};

use super::{Members, STATIC, declared_types};
use crate::{
    Source,
    build::{Builder, NOTHING},
    class::{Access, ClassShape},
    ir::{Expr, Stmt, SwitchArm, Type},
};

/// The Pascal name that a member of a unit's class is called after; see [`partial_shape`].
pub fn stem(db: &dyn Db, member: &str) -> Name {
    Name::new(db, member.split('$').next().unwrap_or_default())
}

/// The shape of a library unit's class, with just the members whose [`stem`]s are given. The empty
/// stem stands also for all that are not called after their declarations.
#[salsa::tracked]
pub fn partial_shape(db: &dyn Db, file: File, stems: Vec<Name>) -> ClassShape {
    let mut members = Members::new(db, abi::unit_class(db, file), None);
    members.part_of_unit(file, &stems);
    members.shape
}

fn is_called_otherwise(db: &dyn Db, def: Def) -> bool {
    match &def.decl(db).kind {
        DeclKind::Var(variable) => variable.external.is_some(),
        DeclKind::Routine(_) => true,
        _ => false,
    }
}

impl Members<'_, '_> {
    fn part_of_unit(&mut self, file: File, stems: &[Name]) {
        let db = self.db;
        let mut defs: Vec<_> = stems.iter().flat_map(|&it| hir::defs_named(db, file, it)).collect();
        if stems.contains(&stem(db, "")) {
            let others = hir::defs_but_routines(db, file).iter();
            defs.extend(others.filter(|&&def| is_called_otherwise(db, def)));
        }
        // Variables are initialised in this order.
        defs.sort_by_key(|def| (def.container(db) != Container::Interface(file), def.index(db)));
        defs.dedup();
        self.shape.access |= Access::FINAL;
        self.declared(&defs);
    }

    pub(super) fn unit(&mut self, file: File) {
        let db = self.db;
        let wanted = match self.wanted {
            Some((_, Source::GeneratedMethod(method))) => Some(method.selector(db).name(db)),
            Some((_, Source::GeneratedField(field))) => Some(field.name(db)),
            _ => None,
        };
        if let Some(name) = wanted.filter(|_| file.is_rtl(db)) {
            return self.part_of_unit(file, &[stem(db, name), stem(db, "")]);
        }
        let module = hir::module(db, file);
        self.shape.access |= Access::FINAL;
        self.declared(&module.defs);
        if module.kind != ModuleKind::Program {
            return;
        }
        let arguments = Type::class(abi::known(db).string).array();
        self.generated(self.selector("main", vec![arguments], Type::VOID), STATIC, |b, params| {
            let program = b.instantiate(abi::program_class(db, file), Vec::new());
            let units = Expr::count(hir::used_units(db, file).len());
            b.rt("fpcRunProgram", [program, units, Expr::text(&module.name), params[0].clone()])
        });
        if let Some(main) = self.shape.methods.last_mut() {
            main.on_demand = false;
        }
    }

    pub(super) fn program(&mut self, file: File) {
        let db = self.db;
        self.shape.parent = abi::system_class(db, "FpcProgram");
        self.constructor(Vec::new(), |_, _| {});
        let for_unit = |b: &Builder, index: &Expr, step: fn(&Builder, File)| {
            let arms = (0..).zip(hir::used_units(db, file)).filter_map(|(index, &unit)| {
                let body = b.block(|| step(b, unit));
                (!body.is_empty()).then(|| SwitchArm { values: vec![index], body })
            });
            b.push(Stmt::Switch {
                value: index.clone(),
                arms: arms.collect(),
                default: Vec::new(),
            });
            NOTHING
        };
        self.overriding("FpcProgram", "fpcInitializeUnit", |b, params| {
            for_unit(b, &params[1], initialize_unit)
        });
        self.overriding("FpcProgram", "fpcFinalizeUnit", |b, params| {
            for_unit(b, &params[1], finalize_unit)
        });
        self.overriding("FpcProgram", "fpcMainBlock", |b, _| {
            call_each(b, hir::defs_but_routines(db, file), RoutineKind::Main);
            NOTHING
        });
    }

    pub(super) fn holder(&mut self, routine: Def) {
        let db = self.db;
        let children = routine.children(db).iter().copied();
        self.declared(
            &children.filter(|def| def.kind(db) == DefKind::Variable).collect::<Vec<_>>(),
        );
        if !routine.type_args(db).is_empty() {
            self.routine(routine);
        }
    }

    pub(super) fn frame(&mut self, routine: Def) {
        let (db, outermost) = (self.db, abi::outermost_routine(self.db, routine));
        let frames = abi::frames(db, outermost);
        let Some(frame) = frames.of(routine) else { return };
        self.shape.access |= Access::FINAL;
        let locals = frame.locals.iter().flat_map(|(_, fields)| fields);
        frame.parent.iter().chain(locals).for_each(|&field| self.instance_field(field));
        // Any other frame must not depend on the body, or each edit to it would emit the frame too.
        if frames.are_counted
            && let Some(body) = hir::body(db, outermost)
        {
            self.shape.parent = abi::system_class(db, "FpcCounted");
            self.overriding("FpcCounted", "fpcReleaseParts", |b, params| {
                for (local, fields) in
                    frame.locals.iter().filter(|(local, _)| b.owns(&body.locals[*local]))
                {
                    b.release(b.load(b.captured_place(
                        &body.locals[*local],
                        params[0].clone(),
                        fields,
                    )));
                }
                frame.parent.inspect(|&parent| b.release(params[0].clone().field(parent)));
                NOTHING
            });
        }
        self.constructor(Vec::new(), |_, _| {});
    }
}

/// The routine of a kind among some declarations that is not bound to an instance.
pub(super) fn hook(db: &dyn Db, defs: &[Def], kind: RoutineKind) -> Option<Def> {
    let is_of_kind = |def: &Def| def.decl(db).routine().is_some_and(|it| it.kind == kind);
    defs.iter().copied().filter(is_of_kind).find(|&def| {
        let routine = hir::routine(db, def);
        let is_of_type = matches!(kind, RoutineKind::Constructor | RoutineKind::Destructor);
        routine.binding == Binding::None
            && routine.directives.contains(Directives::CLASS) == is_of_type
    })
}

fn call_each(b: &Builder, defs: &[Def], kind: RoutineKind) {
    if let Some(routine) = hook(b.db, defs, kind) {
        b.run(b.call(routine, false, []));
    }
}

/// The counted static variables of a unit and of its types.
fn counted_variables(db: &dyn Db, defs: &[Def], types: &[Def]) -> Vec<Def> {
    let members = types.iter().flat_map(|def| def.children(db));
    let is_counted = |def: &Def| {
        def.kind(db) == DefKind::Variable && {
            let variable = hir::variable(db, *def);
            variable.storage == Storage::Static && abi::is_counted(db, variable.ty)
        }
    };
    defs.iter().chain(members).copied().filter(is_counted).collect()
}

fn initialize_unit(b: &Builder, unit: File) {
    let defs = hir::defs_but_routines(b.db, unit);
    let types = declared_types(b.db, defs);
    for variable in counted_variables(b.db, defs, &types) {
        b.initialize(b.global(variable));
    }
    for def in types {
        super::java::construct_class(b, def);
    }
    call_each(b, defs, RoutineKind::Initialization);
}

fn finalize_unit(b: &Builder, unit: File) {
    let defs = hir::defs_but_routines(b.db, unit);
    let types = declared_types(b.db, defs);
    call_each(b, defs, RoutineKind::Finalization);
    for def in types.iter().rev() {
        call_each(b, def.children(b.db), RoutineKind::Destructor);
    }
    for variable in counted_variables(b.db, defs, &types) {
        b.finalize(b.global(variable));
    }
}
