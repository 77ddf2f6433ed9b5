//! The fields, constants and records that Java sees.

use pasjvm_abi::{self as abi, Content, Header};
use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, Constant, Def, ParamMode, RealKind, Storage, StructKind, Ty, TyKind, Value,
};

use super::visibility_flag;
use crate::{
    build::{Builder, NOTHING, protected_accessor},
    class::Access,
    classes::Members,
    ir::{Expr, Type},
};

/// Whether Java can use the JVM field of a variable, and so needs no accessors.
fn has_java_field(db: &dyn Db, def: Def) -> bool {
    let variable = hir::variable(db, def);
    let is_in_words = |record| {
        hir::structure(db, record).kind != StructKind::Class
            && !abi::slots(db, record)
                .slots
                .iter()
                .any(|it| it.content == Content::Field(def, variable.ty))
    };
    match variable.storage {
        Storage::Thread => abi::thread_holder(db, def).is_some(),
        Storage::Field if def.owner(db).is_some_and(is_in_words) => false,
        _ => abi::is_shared(db, variable.ty) || abi::is_held_for_java(db, def),
    }
}

/// The smallest type that holds a constant, with any text as a Java string.
fn constant_type(Constant { ty, value }: &Constant) -> Option<Ty> {
    match (value, ty.kind) {
        (Value::Real(real), TyKind::Real(RealKind::Double))
            if f64::from(real.get() as f32) == real.get() =>
        {
            Some(Ty::SINGLE)
        }
        (Value::Bytes(_) | Value::Wide(_), _) => Some(Ty::UNICODE_STRING),
        (Value::Nil, _) | (_, TyKind::Pointer(_) | TyKind::Error) => None,
        _ => Some(*ty),
    }
}

fn constant_value(b: &Builder, ty: Ty, value: &Value) -> Expr {
    match value {
        Value::Bytes(bytes) => Expr::text(&String::from_utf8_lossy(bytes)),
        Value::Set(members) => {
            let words = members.0.iter().map(|&word| Expr::Long(word as i64)).collect();
            b.java_set(ty, Expr::ArrayOf(Type::LONG.array(), words))
        }
        _ => b.java_value(ty, b.constant_value(ty, value)),
    }
}

fn field_signature(db: &dyn Db, ty: Ty, java: Type) -> Option<String> {
    Some(abi::generic_signature(db, ty, java)).filter(|text| text.contains('<'))
}

impl Members<'_, '_> {
    pub(super) fn java_variable(&mut self, def: Def) {
        let db = self.db;
        let hir::Variable { ty, storage, .. } = *hir::variable(db, def);
        if storage == Storage::Overlay {
            return;
        }
        let mut access = visibility_flag(abi::java_visibility(db, def));
        access.set(Access::STATIC, storage != Storage::Field);
        let is_in_class =
            def.owner(db).is_none_or(|it| hir::structure(db, it).kind == StructKind::Class);
        if is_in_class || storage != Storage::Field {
            self.protected_accessors(def);
        } else {
            // Views and references use an object's fields from other classes.
            access = Access::PUBLIC;
        }
        if self.shape.access.contains(Access::INTERFACE) {
            access |= Access::FINAL;
        }
        if !has_java_field(db, def) {
            return self.field_accessors(def, access - Access::FINAL);
        }
        let field = abi::field(db, def);
        self.expose_field(field, access, field_signature(db, ty, field.ty(db)));
    }

    fn protected_accessors(&mut self, def: Def) {
        let db = self.db;
        let is_static = hir::variable(db, def).storage != Storage::Field;
        for writes in [false, true] {
            let Some(accessor) = protected_accessor(db, def, writes) else { return };
            self.generated(accessor.selector(db), Access::PUBLIC | Access::STATIC, |b, params| {
                let instance = params.first().filter(|_| !is_static).cloned();
                match params.last().filter(|_| writes) {
                    Some(value) => b.set_variable(def, instance, value.clone()),
                    None => return b.get_variable(def, instance),
                }
                NOTHING
            });
        }
    }

    /// `Name()` and `Name(value)`.
    fn field_accessors(&mut self, def: Def, access: Access) {
        let (db, ty) = (self.db, hir::variable(self.db, def).ty);
        let place = |b: &Builder, params: &[Expr]| {
            b.member_place(
                def,
                params.first().filter(|_| !access.contains(Access::STATIC)).cloned(),
            )
        };
        let getter = Header { params: Vec::new(), result: ty };
        self.bridge(
            getter.java_selector(db, def.spelling(db)),
            access,
            Some(&getter),
            |b, params| b.java_value(ty, b.load(place(b, params))),
        );
        let setter = Header { params: vec![(ParamMode::Value, ty)], result: Ty::VOID };
        self.bridge(
            setter.java_selector(db, def.spelling(db)),
            access,
            Some(&setter),
            |b, params| {
                let value = b.pascal_value(ty, params[params.len() - 1].clone());
                b.assign(place(b, params), b.shared(ty, b.widen(ty, value)));
                NOTHING
            },
        );
    }

    pub(super) fn java_constant(&mut self, def: Def) {
        let (db, constant) = (self.db, hir::constant(self.db, def));
        let Some(ty) = constant_type(constant) else { return };
        let field = self.own_field(def.spelling(db), abi::java_type(db, ty));
        self.generated_field(field, |b| constant_value(b, ty, &constant.value));
        let access =
            visibility_flag(abi::java_visibility(db, def)) | Access::STATIC | Access::FINAL;
        self.expose_field(field, access, field_signature(db, ty, field.ty(db)));
    }

    pub(super) fn java_record(&mut self, def: Def) {
        let db = self.db;
        let ty = Ty::of(TyKind::Record(def));
        if hir::system_def(db, "TVarRec") == Some(def) {
            return self.argument_record(def);
        }
        if !abi::is_exported(db, def) {
            return;
        }
        let mut access = Access::PUBLIC;
        access.set(Access::FINAL, hir::structure(db, def).kind == StructKind::Record);
        let known = abi::known(db);
        self.expose(self.selector("<init>", Vec::new(), Type::VOID), Access::PUBLIC, None);
        let copy = self.selector("fpcDeepCopy", vec![Type::class(known.record)], Type::VOID);
        self.expose(copy, access, None);
        let clone = self.selector("clone", Vec::new(), Type::class(known.object));
        self.bridge(clone, access, None, |b, params| b.duplicate(ty, params[0].clone()));
    }

    /// `TVarRec` has a reader for each variant, and `init` for each kind of value.
    fn argument_record(&mut self, def: Def) {
        const KINDS: [&str; 12] = [
            "Integer",
            "Int64",
            "Boolean",
            "Char",
            "WideChar",
            "Extended",
            "String",
            "Pointer",
            "Object",
            "Class",
            "AnsiString",
            "UnicodeString",
        ];
        let (db, listed) = (self.db, self.shape.methods.len());
        let fields = hir::struct_layout(db, def).fields.iter().filter(|it| it.in_variant_part);
        fields.for_each(|field| self.field_accessors(field.field, Access::PUBLIC));
        for maker in
            KINDS.iter().filter_map(|kind| hir::system_def(db, &format!("fpcVarRec{kind}")))
        {
            let header = Header { result: Ty::VOID, ..Header::of(db, maker) };
            self.bridge(header.java_selector(db, "init"), Access::PUBLIC, None, |b, params| {
                b.called_from_java(&header, &params[1..], |args| {
                    b.copy_record(def, params[0].clone(), b.call(maker, false, args))
                })
            });
        }
        self.shape.methods[listed..].iter_mut().for_each(|it| it.called_by_java = false);
    }
}
