//! Types and headers as a Pascal programmer would write them.

use pasjvm_db::Db;

use crate::{
    Brand, Def, DefKind, ParamMode, Pointee, ProcKind, RoutineKind, StructKind, Ty, TyKind,
    builtin::TYPES, enumeration, signature,
};

impl Ty {
    /// As a Pascal programmer would write it.
    pub fn display(self, db: &dyn Db) -> String {
        let (brand, range) = (self.brand(db), self.declared_range(db));
        let builtin = |brand| {
            TYPES
                .iter()
                .find(|it| it.1.kind == self.kind && it.2 == brand)
                .map(|it| it.0.to_owned())
        };
        match (brand, range) {
            (Some(Brand::Declared(def)), _) => return def.display(db),
            (Some(Brand::TypeParam(name)), _) => return name.folded(db).to_uppercase(),
            (Some(Brand::ArrayOfConst), _) => return "array of const".into(),
            (Some(Brand::Literal), _) => return "string literal".into(),
            (_, Some((low, high))) => {
                return format!(
                    "{}..{}",
                    self.display_ordinal(db, low),
                    self.display_ordinal(db, high)
                );
            }
            _ => {}
        }
        builtin(brand).unwrap_or_else(|| match self.kind {
            TyKind::Void => "no value".into(),
            TyKind::Untyped => "untyped".into(),
            TyKind::Nil => "nil".into(),
            TyKind::ShortString(capacity) => format!("string[{capacity}]"),
            TyKind::AnsiString(code_page) => format!("AnsiString({code_page})"),
            TyKind::Set(set) if set.element(db) == Ty::VOID => "empty set".into(),
            TyKind::Set(set) => format!("set of {}", set.element(db).display(db)),
            TyKind::Array(array) => format!(
                "array[{}] of {}",
                array.index(db).display(db),
                array.element(db).display(db)
            ),
            TyKind::DynArray(inner) | TyKind::JavaArray(inner) | TyKind::OpenArray(inner) => {
                format!("array of {}", inner.ty(db).display(db))
            }
            TyKind::Procedure(def)
                if def.kind(db) == DefKind::Routine || def.spelling(db).contains('$') =>
            {
                let suffix = match def.proc_kind(db) {
                    ProcKind::Method => " of object",
                    ProcKind::Nested => " is nested",
                    ProcKind::Plain | ProcKind::Reference => "",
                };
                let keyword =
                    if signature(db, def).result == Ty::VOID { "procedure" } else { "function" };
                format!("{keyword}{}{suffix}", def.display_signature(db))
            }
            TyKind::Enum(def)
            | TyKind::Record(def)
            | TyKind::Class(def)
            | TyKind::Interface(def)
            | TyKind::Procedure(def) => def.display(db),
            TyKind::ClassRef(def) => format!("class of {}", def.display(db)),
            TyKind::Pointer(Pointee::Forward(def)) => format!("^{}", def.display(db)),
            TyKind::Pointer(pointee) => format!("^{}", pointee.ty(db).display(db)),
            TyKind::File(None) => "file".into(),
            TyKind::File(Some(inner)) => format!("file of {}", inner.ty(db).display(db)),
            _ => "{unknown}".into(),
        })
    }

    /// The value of this ordinal type that has the given ordinal.
    pub fn display_ordinal(self, db: &dyn Db, ordinal: i128) -> String {
        let named = match self.kind {
            TyKind::Bool(_) => Some(if ordinal == 0 { "False" } else { "True" }.to_owned()),
            TyKind::Char(_) => Some(match u8::try_from(ordinal) {
                Ok(byte @ b' '..=b'~') if byte != b'\'' => format!("'{}'", char::from(byte)),
                _ => format!("#{ordinal}"),
            }),
            TyKind::Enum(def) => {
                let member =
                    enumeration(db, def).members.iter().find(|it| i128::from(it.1) == ordinal);
                member.map(|it| it.0.spelling(db).to_string())
            }
            _ => None,
        };
        named.unwrap_or_else(|| ordinal.to_string())
    }
}

impl Def {
    /// Its name, with its owners and type arguments.
    pub fn display(self, db: &dyn Db) -> String {
        let name = match (self.routine_decl(db).map(|it| it.kind), self.kind(db)) {
            (Some(RoutineKind::Operator(operator)), _) => operator.symbol(),
            _ if !self.spelling(db).contains('$') => self.spelling(db),
            (_, DefKind::Enum) => return "enumeration".into(),
            (_, DefKind::Struct(StructKind::Record)) => return "record".into(),
            (_, DefKind::Struct(_)) => return "object".into(),
            _ => return "routine".into(),
        };
        let owner = self.owner(db).map(|owner| owner.display(db) + ".").unwrap_or_default();
        let args: Vec<_> = self.type_args(db).iter().map(|arg| arg.display(db)).collect();
        if args.is_empty() {
            format!("{owner}{name}")
        } else {
            format!("{owner}{name}<{}>", args.join(", "))
        }
    }

    /// The name and the signature of a routine.
    pub fn display_header(self, db: &dyn Db) -> String {
        self.display(db) + &self.display_signature(db)
    }

    fn display_signature(self, db: &dyn Db) -> String {
        let signature = signature(db, self);
        let params = signature.params.iter().map(|param| {
            let mode = match param.mode {
                ParamMode::Value => "",
                ParamMode::Const => "const ",
                ParamMode::Var => "var ",
                ParamMode::Out => "out ",
                ParamMode::ConstRef => "constref ",
            };
            let ty =
                param.type_name.as_ref().map_or_else(|| param.ty.display(db), ToString::to_string);
            if param.ty == Ty::UNTYPED {
                format!("{mode}{}", param.name)
            } else {
                format!("{mode}{}: {ty}", param.name)
            }
        });
        let params = params.collect::<Vec<_>>().join("; ");
        let params = if params.is_empty() { params } else { format!("({params})") };
        if signature.result == Ty::VOID {
            params
        } else {
            format!("{params}: {}", signature.result.display(db))
        }
    }
}
