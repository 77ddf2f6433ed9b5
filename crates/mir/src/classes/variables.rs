//! Static variables and thread variables.

use pasjvm_abi::{self as abi, Invocation, RefKind};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, RoutineKind, Storage, body::Body};
use smol_str::{SmolStr, format_smolstr};

use super::{Members, STATIC, units::hook};
use crate::{
    Source,
    build::Builder,
    class::{Access, FieldDef},
    ir::{Dispatch, Expr, FieldRef, MethodRef, Selector, Stmt, Type},
};

/// The method that gives the running thread's copy of a variable: a record, an array or a cell.
pub(crate) fn thread_copy(db: &dyn Db, variable: Def) -> MethodRef {
    let ty = hir::variable(db, variable).ty;
    let held = match (abi::repr(db, ty).is_aggregate(), abi::value_type(db, ty)) {
        (true, held) => held,
        (false, stored) => Type::class(abi::ref_class(db, stored, RefKind::Cell)),
    };
    let name = format_smolstr!("{}$own", variable.spelling(db));
    MethodRef::new(db, abi::host_class(db, variable), Selector::new(db, name, Vec::new(), held))
}

/// No unit lists the specialisations, so one runs its class constructor when its variables are
/// first used, as does a class of the native class library. This field's initialiser does that.
fn trigger(db: &dyn Db, owner: Def) -> Option<(FieldRef, Def)> {
    let constructor = (owner.is_specialised(db) || abi::is_in_java_base(db, owner))
        .then(|| hook(db, owner.children(db), RoutineKind::Constructor))??;
    let name = SmolStr::new_static("$constructed");
    Some((FieldRef::new(db, abi::class_of(db, owner), name, Type::INT), constructor))
}

fn trigger_of_owner(db: &dyn Db, variable: Def) -> Option<FieldRef> {
    Some(trigger(db, variable.owner(db)?)?.0)
}

impl Members<'_, '_> {
    pub(super) fn static_variable(&mut self, def: Def) {
        let db = self.db;
        let variable = hir::variable(db, def);
        let field = abi::field(db, def);
        if variable.storage == Storage::Thread {
            return self.thread_variable(def, field);
        }
        let is_made = abi::repr(db, variable.ty).is_aggregate();
        let has_code = is_made
            || abi::is_held_for_java(db, def)
            || variable.has_initializer
            || trigger_of_owner(db, def).is_some();
        self.shape.fields.push(FieldDef {
            field,
            access: if is_made { STATIC | Access::FINAL } else { STATIC },
            code: self.code(Source::Variable(def)).filter(|_| has_code),
            on_demand: false,
        });
    }

    fn thread_variable(&mut self, def: Def, field: FieldRef) {
        let db = self.db;
        let Some(holder) = field.ty(db).as_class() else { return };
        let ty = hir::variable(db, def).ty;
        self.generated_field(field, |b| b.instantiate(holder, Vec::new()));
        if abi::thread_holder(db, def).is_some() {
            return;
        }
        self.generated(thread_copy(db, def).selector(db), STATIC, |b, _| {
            let get = b.method_ref(holder, "get", Vec::new(), b.object_type());
            let set = b.method_ref(holder, "set", vec![b.object_type()], Type::VOID);
            let own = b.local(b.object_type());
            b.push(Stmt::SetLocal(own, b.invoke(Dispatch::Virtual, get, [Expr::Static(field)])));
            b.push_if(Expr::Local(own).equals(b.null()), || {
                let zero = b.new_value(ty);
                let made = if b.repr(ty).is_aggregate() { zero } else { b.new_cell(ty, zero) };
                b.push(Stmt::SetLocal(own, made));
                b.run(b.invoke(Dispatch::Virtual, set, [Expr::Static(field), Expr::Local(own)]));
            });
            Expr::Local(own)
        });
    }

    pub(super) fn class_constructor_trigger(&mut self, owner: Def) {
        if let Some((field, constructor)) = trigger(self.db, owner) {
            self.generated_field(field, |b| {
                Expr::Int(1).after(vec![Stmt::Expr(b.call(constructor, false, []))])
            });
        }
    }
}

/// The field is made before it is filled, so that an initialiser can take its address.
pub(crate) fn initialize_variable(b: &Builder, def: Def, initializer: Option<&Body>) {
    let db = b.db;
    let field = abi::field(db, def);
    if let Some(value) = b.first_value(def) {
        b.add_initializer(Stmt::SetStatic(field, value));
    }
    if let Some(initializer) = initializer {
        let method =
            b.method_ref(b.class, &format!("{}$fill", field.name(db)), Vec::new(), Type::VOID);
        crate::body::lower(b, initializer, abi::Method { method, invocation: Invocation::Static });
        b.add_initializer(Stmt::Expr(b.invoke(Dispatch::Static, method, [])));
    }
    if let Some(trigger) = trigger_of_owner(db, def) {
        b.add_initializer(Stmt::Expr(Expr::Static(trigger)));
    }
}
