//! The classes of units and programs, and those that hold what routines declare.

use pasjvm_abi as abi;
use pasjvm_db::{Db, File};
use pasjvm_hir::{
    self as hir, Binding, Def, DefKind, Directives, ModuleKind, RoutineKind, Storage,
};

use super::{Members, STATIC, declared_types, routines};
use crate::{
    build::{Builder, NOTHING},
    class::Access,
    ir::{Expr, Stmt, SwitchArm, Type},
};

impl Members<'_, '_> {
    pub(super) fn unit(&mut self, file: File) {
        let db = self.db;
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
            call_each(b, &hir::module(db, file).defs, RoutineKind::Main);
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
    routines(db, defs).into_iter().find(|&def| {
        let routine = hir::routine(db, def);
        let is_of_type = matches!(kind, RoutineKind::Constructor | RoutineKind::Destructor);
        routine.kind == kind
            && routine.binding == Binding::None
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
    let defs = &hir::module(b.db, unit).defs;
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
    let defs = &hir::module(b.db, unit).defs;
    let types = declared_types(b.db, defs);
    call_each(b, defs, RoutineKind::Finalization);
    for def in types.iter().rev() {
        call_each(b, def.children(b.db), RoutineKind::Destructor);
    }
    for variable in counted_variables(b.db, defs, &types) {
        b.finalize(b.global(variable));
    }
}
