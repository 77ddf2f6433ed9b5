//! Reading and writing properties from generated code, and describing the published ones.

use pasjvm_abi::{self as abi, Passing, TargetKind};
use pasjvm_hir::{
    self as hir, Accessor, Binding, Def, DefKind, ParamMode, Step, Stored, Ty, TyKind, Visibility,
};

use super::Members;
use crate::{
    build::{At, Builder, NOTHING, Place},
    ir::{Expr, Stmt, SwitchArm},
};

/// What `fpcAccess` is asked to do, as System's `TFpcPropertyAction` numbers it.
const ACTIONS: i32 = 3;

impl Builder<'_> {
    fn path_place(&self, instance: &Expr, first: Def, steps: &[Step]) -> Place {
        let db = self.db;
        let is_field = hir::variable(db, first).storage == hir::Storage::Field;
        let start = self.member_place(first, is_field.then(|| instance.clone()));
        steps.iter().fold(start, |whole, step| match (*step, whole.ty.kind) {
            (Step::Field(field), TyKind::Class(_)) => {
                self.member_place(field, Some(self.load(whole)))
            }
            (Step::Field(field), _) => self.field_of(whole, field),
            (Step::Index(index), TyKind::Array(array)) => self.element_of(
                whole,
                array.element(db),
                Expr::count(index - i128::from(array.low(db))),
            ),
            (Step::Index(_), _) => {
                Place::new(Ty::ERROR, At::Value(self.unsupported("this property")))
            }
        })
    }

    /// Calls a method of a property without indices, which is given the property's `index` first.
    fn call_accessor(
        &self,
        property: Def,
        method: Def,
        instance: &Expr,
        value: Option<Place>,
    ) -> Expr {
        let db = self.db;
        let params = &hir::signature(db, method).params;
        let mut args = Vec::from_iter(
            (hir::routine(db, method).binding == Binding::Instance).then(|| instance.clone()),
        );
        let index = hir::property(db, property).index.as_ref();
        if let Some(index) = index.filter(|_| params.len() > usize::from(value.is_some())) {
            args.push(self.constant_value(index.ty, &index.value));
        }
        if let Some((value, param)) = value.zip(params.last()) {
            match (abi::passing(db, param.mode, param.ty), param.mode) {
                (Passing::Value(_), ParamMode::Value | ParamMode::Const) => {
                    args.push(self.load(value))
                }
                (passing, _) => args.extend(self.pass(value, passing)),
            }
        }
        self.call(method, true, args)
    }

    /// The value that an accessor reads. If it is counted, the caller has a reference to give up.
    pub(super) fn read_property(
        &self,
        property: Def,
        accessor: &Accessor,
        instance: &Expr,
    ) -> Expr {
        match accessor {
            Accessor::Method(method) => {
                let result = self.call_accessor(property, *method, instance, None);
                self.widen(hir::signature(self.db, *method).result, result)
            }
            Accessor::Path(first, steps) => {
                let place = self.path_place(instance, *first, steps);
                let ty = place.ty;
                let value = self.spill(self.shared(ty, self.load(place)));
                if self.is_counted(ty) {
                    self.retain(value.clone());
                }
                value
            }
            Accessor::Error => self.unsupported("code with errors"),
        }
    }

    fn write_property(&self, property: Def, accessor: &Accessor, instance: &Expr, value: Place) {
        match accessor {
            Accessor::Method(method) => {
                self.run(self.with_write_backs(|| {
                    self.call_accessor(property, *method, instance, Some(value))
                }));
            }
            Accessor::Path(first, steps) => {
                let value = self.shared(value.ty, self.load(value));
                self.assign(self.path_place(instance, *first, steps), value);
            }
            Accessor::Error => drop(self.unsupported("code with errors")),
        }
    }

    /// Reads a property into a variable, writes it from there, or asks whether it is stored.
    fn access_property(&self, def: Def, action: i32, instance: &Expr, pointer: &Expr) {
        let (property, ty) = (hir::property(self.db, def), hir::signature(self.db, def).result);
        let variable =
            |ty| Place::new(ty, At::Memory { pointer: pointer.clone(), offset: Expr::Int(0) });
        match (action, &property.read, &property.write) {
            (0, Some(read), _) if self.is_counted(ty) => {
                self.replace(variable(ty), self.read_property(def, read, instance))
            }
            (0, Some(read), _) => self.store(variable(ty), self.read_property(def, read, instance)),
            (1, _, Some(write)) => self.write_property(def, write, instance, variable(ty)),
            (2, ..) => {
                let is_stored = match &property.stored {
                    Some(Stored::Computed(accessor)) => self.read_property(def, accessor, instance),
                    stored => Expr::Int((*stored != Some(Stored::Constant(false))).into()),
                };
                self.store(variable(Ty::BOOLEAN), is_stored);
            }
            _ => {}
        }
    }

    fn describe_property(&self, def: Def, info: &Expr) {
        let (db, property) = (self.db, hir::property(self.db, def));
        let ty = hir::signature(db, def).result;
        let number = |constant: &Option<hir::Constant>, absent| match constant
            .as_ref()
            .map(|it| &it.value)
        {
            Some(hir::Value::Int(value)) => Expr::Int(*value as i32),
            Some(hir::Value::Set(members)) => Expr::Int(members.0[0] as i32),
            Some(hir::Value::Nil) => Expr::Int(0),
            _ => Expr::Int(absent),
        };
        let args = [
            info.clone(),
            self.ansi_text_of(def.spelling(db)),
            self.type_info(ty),
            number(
                &property.default_value,
                if (ty.is_real() || ty.is_string()) && !property.has_no_default {
                    0
                } else {
                    i32::MIN
                },
            ),
            number(&property.index, 0),
            Expr::Int(self.accessor_kinds(property)),
        ];
        self.run(self.rt("fpcAddProperty", args));
    }

    /// FPC's `PropProcs`: two bits each for `read`, `write` and `stored`, and one for `index`.
    fn accessor_kinds(&self, property: &hir::Property) -> i32 {
        let kind = |accessor: Option<&Accessor>| match accessor {
            Some(Accessor::Path(..)) => 0,
            Some(Accessor::Method(method)) => {
                1 + i32::from(hir::routine(self.db, *method).is_virtual)
            }
            _ => 3,
        };
        let stored = match &property.stored {
            Some(Stored::Computed(accessor)) => Some(accessor),
            _ => None,
        };
        kind(property.read.as_ref())
            | kind(property.write.as_ref()) << 2
            | kind(stored) << 4
            | i32::from(property.index.is_some()) << 6
    }

    fn describe_field(&self, def: Def, info: &Expr) {
        let ty = self.type_info(hir::variable(self.db, def).ty);
        self.run(
            self.rt("fpcAddField", [info.clone(), self.ansi_text_of(def.spelling(self.db)), ty]),
        );
    }

    /// Reading a published field gives its address.
    fn access_field(&self, def: Def, instance: &Expr, pointer: &Expr) {
        let field = self.member_place(def, Some(instance.clone()));
        let variable = At::Memory { pointer: pointer.clone(), offset: Expr::Int(0) };
        self.store(Place::new(Ty::POINTER, variable), self.pointer(field));
    }
}

impl Members<'_, '_> {
    /// The methods of a metaclass through which System reaches published members.
    pub(super) fn published_members(&mut self, class: Def) {
        let db = self.db;
        let published = |kind| {
            let members = class.children(db).iter().copied();
            members.filter(move |def| {
                def.kind(db) == kind && def.visibility(db) == Visibility::Published
            })
        };
        let properties = || {
            published(DefKind::Property).filter(|&def| hir::signature(db, def).params.is_empty())
        };
        let fields = || {
            published(DefKind::Variable).filter(|&def| {
                let field = hir::variable(db, def);
                field.storage == hir::Storage::Field && matches!(field.ty.kind, TyKind::Class(_))
            })
        };
        // A class describes its own members alone, so it never inherits these.
        self.overriding("FpcClass", "fpcDescribe", |b, params| {
            properties().for_each(|property| b.describe_property(property, &params[1]));
            fields().for_each(|field| b.describe_field(field, &params[1]));
            for method in published(DefKind::Routine) {
                let kind = if abi::takes_context(db, method) {
                    TargetKind::Direct
                } else {
                    TargetKind::Padded
                };
                let args = [
                    params[1].clone(),
                    b.ansi_text_of(method.spelling(db)),
                    b.code_pointer(method, kind),
                ];
                b.run(b.rt("fpcAddMethod", args));
            }
            NOTHING
        });
        self.overriding("FpcClass", "fpcAccess", |b, params| {
            let instance = b.spill(b.adapt(params[1].clone(), abi::class_type(db, class)));
            let cases = properties()
                .flat_map(|property| (0..ACTIONS).map(move |action| (property, action)));
            let arms = (0..).zip(cases).map(|(case, (property, action))| SwitchArm {
                values: vec![case],
                body: b.block(|| b.access_property(property, action, &instance, &params[4])),
            });
            let first_field = properties().count() as i32;
            let arms = arms.chain((first_field..).zip(fields()).map(|(number, field)| SwitchArm {
                values: vec![number * ACTIONS],
                body: b.block(|| b.access_field(field, &instance, &params[4])),
            }));
            let value = params[2].clone().times(ACTIONS as u32).plus(params[3].clone());
            b.push(Stmt::Switch { value, arms: arms.collect(), default: Vec::new() });
            NOTHING
        });
    }
}
