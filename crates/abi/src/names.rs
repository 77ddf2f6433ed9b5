//! Spelling Pascal types and declarations as parts of JVM names.

use std::{fmt::Write, hash::BuildHasher};

use pasjvm_db::{Db, File};
use pasjvm_hir::{
    self as hir, BoolKind, Brand, CharKind, Container, Def, DefKind, IntKind, Operator, ParamMode,
    RealKind, RoutineKind, Ty, TyKind,
};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smol_str::SmolStr;

/// Leaves room for suffixes within the 255 bytes that a class file's name may have.
const MAX_PATH_LENGTH: usize = 120;

/// The routines of one unit, type or routine by spelling, each list in order of declaration.
pub(crate) type Namesakes = FxHashMap<SmolStr, Vec<Def>>;

fn group_routines(db: &dyn Db, defs: &[Def]) -> Namesakes {
    let mut groups = Namesakes::default();
    for &def in defs.iter().filter(|def| def.kind(db) == DefKind::Routine) {
        groups.entry(def.spelling(db).clone()).or_default().push(def);
    }
    groups
}

#[salsa::tracked]
pub(crate) fn unit_routines(db: &dyn Db, file: File) -> Namesakes {
    group_routines(db, &hir::module(db, file).defs)
}

/// Little of a library unit is ever reached, so its routines are grouped a name at a time.
#[salsa::tracked]
fn library_routines(db: &dyn Db, file: File, name: hir::Name) -> Namesakes {
    group_routines(db, &hir::defs_named(db, file, name).collect::<Vec<_>>())
}

#[salsa::tracked]
pub(crate) fn member_routines(db: &dyn Db, owner: Def) -> Namesakes {
    group_routines(db, owner.children(db))
}

/// The routines beside this one that are spelled like it, itself included.
pub(crate) fn namesakes(db: &dyn Db, routine: Def) -> &[Def] {
    let groups = match routine.container(db) {
        Container::Interface(file) | Container::Implementation(file) => match file.is_rtl(db) {
            true => library_routines(db, file, routine.name(db)),
            false => unit_routines(db, file),
        },
        Container::Type(owner) | Container::Routine(owner) => member_routines(db, owner),
    };
    groups.get(routine.spelling(db)).map_or(&[], Vec::as_slice)
}

/// A name for a declaration that no other in its unit has.
#[salsa::tracked]
pub(crate) fn path(db: &dyn Db, def: Def) -> String {
    let mut text = match def.container(db) {
        Container::Type(outer) | Container::Routine(outer) => format!("{}$", path(db, outer)),
        Container::Interface(_) | Container::Implementation(_) => String::new(),
    };
    text.push_str(&identifier(def.spelling(db)));
    for &argument in def.type_args(db) {
        text.push_str("$$");
        write_type(db, argument, true, &mut text);
    }
    let is_routine = def.kind(db) == DefKind::Routine;
    if is_routine && namesakes(db, def).first() != Some(&def) {
        text.push_str(&parameter_suffix(db, def));
    }
    shortened(text)
}

fn shortened(mut text: String) -> String {
    if text.len() > MAX_PATH_LENGTH {
        let hash = FxBuildHasher.hash_one(&text);
        text.truncate(text.floor_char_boundary(MAX_PATH_LENGTH - 17));
        let _ = write!(text, "${hash:016x}");
    }
    text
}

/// The text with `$` for each character that the JVM gives a meaning.
pub(crate) fn identifier(text: &str) -> String {
    text.chars().map(|c| if c.is_alphanumeric() || c == '_' { c } else { '$' }).collect()
}

/// `$$Type$Type...`, which tells a routine from its overloads.
pub(crate) fn parameter_suffix(db: &dyn Db, routine: Def) -> String {
    let signature = hir::signature(db, routine);
    let mut text = String::from("$");
    for param in &signature.params {
        text.push('$');
        let is_untyped = param.ty.kind == TyKind::Untyped;
        text.push_str(match param.mode {
            ParamMode::Var if !is_untyped => "var_",
            ParamMode::Out if !is_untyped => "out_",
            _ => "",
        });
        match &param.type_name {
            Some(name) => text.push_str(&identifier(name)),
            None => write_type(db, param.ty, false, &mut text),
        }
    }
    if let RoutineKind::Operator(Operator::Assign | Operator::Explicit) =
        hir::routine(db, routine).kind
    {
        text.push('$');
        write_type(db, signature.result, false, &mut text);
    }
    text
}

/// A name that no other type has.
pub fn type_name(db: &dyn Db, ty: Ty) -> String {
    let mut text = String::new();
    write_type(db, ty, true, &mut text);
    shortened(text)
}

fn write_type(db: &dyn Db, ty: Ty, is_qualified: bool, text: &mut String) {
    let write_def = |def: Def, text: &mut String| {
        if is_qualified {
            text.push_str(&identifier(&hir::module_header(db, def.file(db)).name));
            text.push('$');
        }
        text.push_str(path(db, def));
    };
    match ty.brand(db) {
        Some(Brand::Declared(def)) => return write_def(def, text),
        Some(brand) => return text.push_str(&format!("{brand:?}")),
        None => {}
    }
    let (prefix, inner): (SmolStr, _) = match ty.kind {
        TyKind::Enum(def)
        | TyKind::Record(def)
        | TyKind::Class(def)
        | TyKind::Interface(def)
        | TyKind::Procedure(def) => {
            write_def(def, text);
            ("".into(), None)
        }
        TyKind::ClassRef(def) => ("class_".into(), Some(TyKind::Class(def).into())),
        TyKind::Pointer(hir::Pointee::Untyped) => ("Pointer".into(), None),
        TyKind::Pointer(hir::Pointee::Forward(def)) => {
            text.push_str("pointer_");
            return write_def(def, text);
        }
        TyKind::Pointer(pointee) => ("pointer_".into(), Some(pointee.ty(db))),
        TyKind::Set(set) => ("set_".into(), Some(set.element(db))),
        TyKind::Array(array) => {
            let bounds = format!("array{}to{}_", array.low(db), array.high(db));
            (bounds.replace('-', "m").into(), Some(array.element(db)))
        }
        TyKind::OpenArray(inner) => ("array_".into(), Some(inner.ty(db))),
        TyKind::DynArray(inner) => ("dynarray_".into(), Some(inner.ty(db))),
        TyKind::JavaArray(inner) => ("javaarray_".into(), Some(inner.ty(db))),
        TyKind::File(Some(inner)) => ("file_".into(), Some(inner.ty(db))),
        TyKind::ShortString(capacity) => (format!("string{capacity}").into(), None),
        TyKind::AnsiString(page) if page != 0 => (format!("AnsiString{page}").into(), None),
        kind => (simple_name(kind), None),
    };
    text.push_str(&prefix);
    if let Some(inner) = inner {
        write_type(db, inner, is_qualified, text);
    }
    if let Some((low, high)) = ty.declared_range(db) {
        text.push_str(&format!("_{low}to{high}").replace('-', "m"));
    }
}

fn simple_name(kind: TyKind) -> SmolStr {
    SmolStr::new_static(match kind {
        TyKind::Int(IntKind::I8) => "ShortInt",
        TyKind::Int(IntKind::U8) => "Byte",
        TyKind::Int(IntKind::I16) => "SmallInt",
        TyKind::Int(IntKind::U16) => "Word",
        TyKind::Int(IntKind::I32) => "LongInt",
        TyKind::Int(IntKind::U32) => "Cardinal",
        TyKind::Int(IntKind::I64) => "Int64",
        TyKind::Int(IntKind::U64) => "QWord",
        TyKind::Bool(BoolKind::Boolean) => "Boolean",
        TyKind::Bool(BoolKind::Pascal(bytes)) => return format!("Boolean{}", bytes * 8).into(),
        TyKind::Bool(BoolKind::C(bytes)) => return format!("Bool{}", bytes * 8).into(),
        TyKind::Char(CharKind::Ansi) => "Char",
        TyKind::Char(CharKind::Wide) => "WideChar",
        TyKind::Real(RealKind::Single) => "Single",
        TyKind::Real(RealKind::Double) => "Double",
        TyKind::Real(RealKind::Currency) => "Currency",
        TyKind::OpenString => "OpenString",
        TyKind::AnsiString(_) => "AnsiString",
        TyKind::UnicodeString => "UnicodeString",
        TyKind::Text => "Text",
        TyKind::File(_) => "file",
        _ => "untyped",
    })
}
