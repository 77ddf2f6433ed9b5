//! Converting values.

use pasjvm_abi as abi;
use pasjvm_hir::{self as hir, Def, ProcKind, Ty, TyKind};

use crate::{
    build::{At, Builder, Place},
    ir::{Dispatch, Expr, Type},
};

/// The static method of an enumeration's or a procedure type's class that wraps Pascal's value.
pub(crate) const WRAP: &str = "$of";
/// The static method of an enumeration's class that gives the ordinal of an instance or of null.
pub(crate) const ENUM_ORDINAL: &str = "$ordinal";
/// The methods that copy the elements of one array into another, which they return: into Java's
/// form, and out of it. Each makes that array if it is null.
pub(crate) const ELEMENT_COPIES: [&str; 2] = ["toJava", "fromJava"];

impl Builder<'_> {
    pub(crate) fn java_type(&self, ty: Ty) -> Type {
        abi::java_type(self.db, ty)
    }

    /// Java's form of a value. It shares what it can, and uses no locals.
    pub(crate) fn java_value(&self, ty: Ty, value: Expr) -> Expr {
        let (db, java) = (self.db, self.java_type(ty));
        let own = |name, params, value| match java.as_class() {
            Some(class) => {
                self.invoke(Dispatch::Static, self.method_ref(class, name, params, java), [value])
            }
            None => value,
        };
        let converted = match ty.kind {
            TyKind::UnicodeString if matches!(value, Expr::String(_)) => value,
            TyKind::UnicodeString => self.rt("fpcText", [value]),
            TyKind::AnsiString(_) => self.rt("fpcAnsiToJava", [value]),
            TyKind::Pointer(_) => match abi::pointed_element(db, ty) {
                Some(element) => self.rt("fpcArrayAt", [value, self.model(element)]),
                None => value,
            },
            _ if abi::is_shared(db, ty) => value,
            TyKind::Enum(_) => own(WRAP, vec![Type::INT], value),
            TyKind::Procedure(_) => own(WRAP, vec![self.jvm_type(ty)], value),
            TyKind::ShortString(_) | TyKind::OpenString => self.rt("fpcShortToJava", [value]),
            TyKind::ClassRef(_) => self.rt("fpcClassToJava", [value]),
            TyKind::Set(set) => {
                let words = match abi::set_bits(db, set) {
                    Some(bits) => {
                        let size = Expr::count(self.size_of(ty));
                        self.rt("fpcSetWords", [value, size, Expr::Int(bits.first)])
                    }
                    None => value,
                };
                self.java_set(ty, words)
            }
            TyKind::DynArray(element) => {
                let element = element.ty(db);
                self.java_elements(element, self.trimmed(element, value), self.null())
            }
            _ => self.java_elements(ty.element(db).unwrap_or(Ty::ERROR), value, self.null()),
        };
        self.adapt(converted, java)
    }

    /// Java's form of a set, from its four `long`s.
    pub(crate) fn java_set(&self, ty: Ty, words: Expr) -> Expr {
        let TyKind::Set(set) = ty.kind else { return words };
        match set.element(self.db).kind {
            TyKind::Enum(def) => self.rt("fpcEnumSet", [words, self.class_literal(def)]),
            _ => self.rt("fpcBitSetOf", [words]),
        }
    }

    /// What Pascal stores for a value in Java's form.
    pub(crate) fn pascal_value(&self, ty: Ty, java: Expr) -> Expr {
        let (db, stored) = (self.db, self.jvm_type(ty));
        let converted = match ty.kind {
            TyKind::AnsiString(_) => self.rt("fpcAnsiFromJava", [java]),
            TyKind::Pointer(_) if abi::pointed_element(db, ty).is_some() => self.as_ptr(java),
            _ if abi::is_shared(db, ty) => java,
            TyKind::Enum(def) => {
                let (class, params) = (abi::class_of(db, def), vec![self.java_type(ty)]);
                let ordinal = self.method_ref(class, ENUM_ORDINAL, params, Type::INT);
                self.invoke(Dispatch::Static, ordinal, [java])
            }
            TyKind::Procedure(def) => match def.proc_kind(db) {
                ProcKind::Plain => self.rt("fpcCodeFromJava", [java]),
                _ => self.rt("fpcMethodFromJava", [java]),
            },
            TyKind::ShortString(capacity) => {
                self.rt("fpcShortFromJava", [java, Expr::Int(capacity.into())])
            }
            TyKind::OpenString => self.rt("fpcShortFromJava", [java, Expr::Int(-1)]),
            TyKind::ClassRef(_) => self.rt("fpcClassFromJava", [java]),
            TyKind::Set(set) => {
                let words = self.rt("fpcWordsFromJava", [java]);
                match abi::set_bits(db, set) {
                    Some(bits) => self.rt("fpcSetWindow", [words, Expr::Int(bits.first)]),
                    None => words,
                }
            }
            TyKind::DynArray(element) => {
                self.rt("fpcDynFromJava", [self.pascal_elements(element.ty(db), java, self.null())])
            }
            _ => self.pascal_elements(ty.element(db).unwrap_or(Ty::ERROR), java, self.null()),
        };
        self.adapt(converted, stored)
    }

    /// Gives a Java object that is changed in place a new value.
    pub(crate) fn update_java(&self, ty: Ty, java: Expr, value: Expr) {
        self.run(match ty.kind {
            TyKind::Set(_) => self.rt("fpcRefillSet", [java, self.java_value(ty, value)]),
            TyKind::ShortString(_) | TyKind::OpenString => self.rt("fpcRefillShort", [java, value]),
            _ if abi::is_shared(self.db, ty) => return,
            TyKind::Array(_) | TyKind::OpenArray(_) => {
                self.java_elements(ty.element(self.db).unwrap_or(Ty::ERROR), value, java)
            }
            _ => return,
        });
    }

    /// The Java array of a dynamic array, which has no spare room from now on.
    pub(crate) fn trimmed(&self, element: Ty, items: Expr) -> Expr {
        let array = self.rt("fpcDynToJava", [items, self.model(element)]);
        self.adapt(array, abi::array_type(self.db, element))
    }

    pub(crate) fn java_elements(&self, element: Ty, array: Expr, target: Expr) -> Expr {
        self.copy_elements(element, 0, [array, target])
    }

    pub(crate) fn pascal_elements(&self, element: Ty, array: Expr, target: Expr) -> Expr {
        self.copy_elements(element, 1, [array, target])
    }

    fn copy_elements(&self, element: Ty, direction: usize, [source, target]: [Expr; 2]) -> Expr {
        if abi::is_shared(self.db, element) {
            return source;
        }
        let mut types = vec![abi::array_type(self.db, element), self.java_type(element).array()];
        types.rotate_left(direction);
        let (class, result) = (abi::elements_class(self.db, element), types[1]);
        let method = self.method_ref(class, ELEMENT_COPIES[direction], types, result);
        self.invoke(Dispatch::Static, method, [source, target])
    }

    pub(crate) fn class_literal(&self, def: Def) -> Expr {
        Expr::Class(abi::class_type(self.db, def))
    }

    /// An element of a Java array that holds Pascal's form.
    pub(crate) fn array_element(&self, ty: Ty, array: Expr, index: Expr) -> Place {
        let whole = TyKind::JavaArray(hir::Inner::new(self.db, ty)).into();
        let whole = Place::new(whole, At::Span { array, start: Expr::Int(0), count: None });
        Place::new(ty, At::Element { array: Box::new(whole), index })
    }
}
