//! Initialising units when Java is the caller, from the `<clinit>` of the class that it uses.

use pasjvm_abi as abi;
use pasjvm_db::{Db, File};
use pasjvm_hir::{self as hir, Def, DefKind, ModuleKind, RoutineKind, StructKind};

use crate::{
    build::{Builder, NOTHING},
    class::FieldDef,
    classes::{Members, STATIC, units::hook},
    ir::{Dispatch, Expr, Stmt, Type},
};

/// The method that runs a class constructor, unless it has run.
const CONSTRUCT: &str = "$construct";

fn is_entered_by_java(db: &dyn Db, file: File) -> bool {
    !file.is_rtl(db)
        && file.options(db).java_api
        && hir::module_header(db, file).kind == ModuleKind::Unit
}

fn class_constructor(db: &dyn Db, def: Def) -> Option<Def> {
    hook(db, def.children(db), RoutineKind::Constructor)
}

/// Runs the class constructor of a type, if it has one that Java has not set off already.
pub(in crate::classes) fn construct_class(b: &Builder, def: Def) {
    let Some(constructor) = class_constructor(b.db, def) else { return };
    b.run(match is_entered_by_java(b.db, def.file(b.db)) {
        true => {
            let once = b.method_ref(abi::class_of(b.db, def), CONSTRUCT, Vec::new(), Type::VOID);
            b.invoke(Dispatch::Static, once, [])
        }
        false => b.call(constructor, false, []),
    });
}

/// Initialises those of a unit's units that are wanted. True unless a program sees to that.
fn enter(b: &Builder, file: File, is_wanted: impl Fn(File) -> bool) -> Expr {
    let (db, string) = (b.db, Type::class(b.known.string));
    let name = |&unit: &File| match is_wanted(unit) {
        true => Expr::text(abi::unit_class(db, unit).name(db)),
        false => Expr::Null(string),
    };
    let names = Expr::ArrayOf(string.array(), hir::used_units(db, file).iter().map(name).collect());
    b.rt("fpcEnterFromJava", [b.instantiate(abi::program_class(db, file), Vec::new()), names])
}

impl<'db> Members<'_, 'db> {
    /// Adds to the end of `<clinit>`.
    fn when_loaded(&mut self, build: impl FnOnce(&Builder<'db>) -> Expr) {
        self.generated_field(self.own_field("$entered", Type::BOOLEAN), build);
        if let Some(added) = self.shape.fields.last_mut() {
            added.on_demand = false;
        }
    }

    pub(super) fn unit_entry(&mut self, file: File) {
        if is_entered_by_java(self.db, file) {
            return self.when_loaded(|b| enter(b, file, |_| true));
        }
        let arguments = Type::class(abi::known(self.db).string).array();
        self.expose(self.selector("main", vec![arguments], Type::VOID), STATIC, None);
        // First, since a program's variables may refer to those of its units.
        self.when_loaded(|b| b.rt("fpcExpectProgram", []));
        if !self.shape.fields.is_empty() {
            self.shape.fields.rotate_right(1);
        }
    }

    /// Using a type initialises the run-time library and runs the type's class constructor.
    pub(super) fn type_entry(&mut self, def: Def) {
        let (db, file) = (self.db, def.file(self.db));
        if !is_entered_by_java(db, file) || def.is_specialised(db) {
            return;
        }
        let constructor = class_constructor(db, def);
        if let Some(constructor) = constructor {
            let done = self.own_field("$isConstructed", Type::BOOLEAN);
            self.shape.fields.push(FieldDef {
                field: done,
                access: STATIC,
                code: None,
                on_demand: true,
            });
            self.generated(self.selector(CONSTRUCT, Vec::new(), Type::VOID), STATIC, |b, _| {
                b.push_if(Expr::Static(done).negated(), || {
                    b.push(Stmt::SetStatic(done, Expr::Int(1)));
                    b.run(b.call(constructor, false, []));
                });
                NOTHING
            });
        }
        let has_code = def.kind(db) != DefKind::Struct(StructKind::Interface)
            && def.children(db).iter().any(|it| it.kind(db) == DefKind::Routine);
        if has_code && (constructor.is_some() || abi::is_exported(db, def)) {
            self.when_loaded(|b| {
                let construct = b.scoped(|| {
                    construct_class(b, def);
                    Expr::Int(1)
                });
                enter(b, file, |unit| unit.is_rtl(db)).and_then(construct)
            });
        }
    }
}
