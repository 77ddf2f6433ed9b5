//! Method bodies as a small, typed, Java-like tree that knows neither Pascal nor opcodes.
//!
//! Operands are evaluated from left to right. Nothing converts implicitly: every operand already
//! has the [`Kind`] that its user needs, and every reference is assignable to the type it is used
//! as. So a stack map needs only the declared types of locals and expressions, never the class
//! hierarchy.

use pasjvm_db::Db;

pub use pasjvm_abi::{BaseType, ClassRef, FieldRef, Kind, MethodRef, Origin, Selector, Type};
use smol_str::SmolStr;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    /// The receiver, if any, then the parameters, then the other locals. Those start as zero or
    /// null: the emitter sees to that wherever a read could come before a write.
    pub locals: Vec<LocalDef>,
    /// How many of `locals` the caller passes, the receiver included.
    pub param_count: u32,
    /// Labels are numbered from 0 up to this.
    pub label_count: u32,
    /// Running off the end returns from a `void` method, and cannot happen in any other.
    /// Unreachable statements may occur anywhere.
    pub statements: Vec<Stmt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalDef {
    pub ty: Type,
    /// For debuggers. A temporary has none.
    pub name: Option<SmolStr>,
}

/// An index into [`Body::locals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Local(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Label(pub u32);

/// A source position, which indexes [`crate::lines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loc(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stmt {
    /// The code that follows comes from this position.
    At(Loc),
    /// Evaluates, and discards any value.
    Expr(Expr),
    SetLocal(Local, Expr),
    /// This store and the next two truncate an `Int` to the type of the target.
    SetStatic(FieldRef, Expr),
    SetField {
        object: Expr,
        field: FieldRef,
        value: Expr,
    },
    SetElement {
        array: Expr,
        index: Expr,
        value: Expr,
    },
    If {
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    /// `break` and `continue` are a [`Stmt::Goto`].
    While {
        condition: Expr,
        body: Vec<Stmt>,
    },
    /// Over an `Int`. No value occurs twice, and no arm falls into the next.
    Switch {
        value: Expr,
        arms: Vec<SwitchArm>,
        default: Vec<Stmt>,
    },
    Label(Label),
    /// May enter or leave any `If`, `While` or `Switch`. May leave, but never enter, a part of a
    /// `TryCatch`, the body of a `TryFinally`, or a `Synchronized`.
    Goto(Label),
    Return(Option<Expr>),
    Throw(Expr),
    /// The first catch that fits runs.
    TryCatch {
        body: Vec<Stmt>,
        catches: Vec<Catch>,
    },
    /// `finally` runs on every way out of `body`: its end, `Goto`, `Return` and exceptions. It may
    /// hold labels of its own, and nothing jumps out of it.
    TryFinally {
        body: Vec<Stmt>,
        finally: Vec<Stmt>,
    },
    Synchronized {
        monitor: Expr,
        body: Vec<Stmt>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwitchArm {
    pub values: Vec<i32>,
    pub body: Vec<Stmt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catch {
    pub class: ClassRef,
    /// Receives the exception.
    pub local: Local,
    pub body: Vec<Stmt>,
}

/// A condition is any `Int` expression, and holds when it is not 0. `Compare`, `Not`, `And`, `Or`
/// and `InstanceOf` yield 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Int(i32),
    Long(i64),
    /// The bits of an `f32`.
    Float(u32),
    /// The bits of an `f64`.
    Double(u64),
    /// A `java.lang.String` of any length, as UTF-16.
    String(Box<[u16]>),
    /// The `java.lang.Class` of a reference type.
    Class(Type),
    /// `null`, as a value of this type.
    Null(Type),
    Local(Local),
    Static(FieldRef),
    Field(Box<Expr>, FieldRef),
    /// (array, index)
    Element(Box<Expr>, Box<Expr>),
    Length(Box<Expr>),
    /// The receiver, if any, is the first argument.
    Call(Dispatch, MethodRef, Vec<Expr>),
    /// Allocates, and runs this `<init>`.
    New(MethodRef, Vec<Expr>),
    /// An array of this type, with the lengths of its outermost dimensions (one at least).
    NewArray(Type, Vec<Expr>),
    /// An array of this type that holds these elements.
    ArrayOf(Type, Vec<Expr>),
    Negate(Box<Expr>),
    /// Both operands have one kind, except that a shift count is an `Int`.
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// Both operands have one kind. Signed; with NaN only `Ne` holds; references have `Eq`, `Ne`.
    Compare(CompareOp, Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    /// Evaluates the right side only if the left holds.
    And(Box<Expr>, Box<Expr>),
    /// Evaluates the right side only if the left fails.
    Or(Box<Expr>, Box<Expr>),
    /// Java's cast from any numeric type to this one, which is not `boolean`.
    Convert(Type, Box<Expr>),
    /// A checked cast to a reference type.
    Cast(Type, Box<Expr>),
    InstanceOf(Type, Box<Expr>),
    Conditional(Box<Conditional>),
    /// Runs the statements, then yields the expression. They may branch, loop and throw, but hold
    /// no `Try...`, `Synchronized` or `Return`, and no jump enters or leaves them.
    Block(Vec<Stmt>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conditional {
    /// Both branches are assignable to it.
    pub ty: Type,
    pub condition: Expr,
    pub then: Expr,
    pub otherwise: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dispatch {
    Static,
    /// A static method that an interface declares.
    InterfaceStatic,
    Virtual,
    Interface,
    /// Exactly this method, on a receiver of the caller's class: a parent's, or an `<init>`. An
    /// `<init>` body holds one such call of another `<init>`, as a statement at its top level, and
    /// does not touch the receiver before it.
    Special,
}

/// With Java's meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    And,
    Or,
    Xor,
    Shl,
    /// `>>`
    Shr,
    /// `>>>`
    UnsignedShr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CompareOp {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

impl Expr {
    pub fn ty(&self, db: &dyn Db, locals: &[LocalDef]) -> Type {
        match self {
            Expr::Int(_) | Expr::Length(_) => Type::INT,
            Expr::Long(_) => Type::LONG,
            Expr::Float(_) => Type::FLOAT,
            Expr::Double(_) => Type::DOUBLE,
            Expr::String(_) => Type::class(ClassRef::external(db, "java/lang/String")),
            Expr::Class(_) => Type::class(ClassRef::external(db, "java/lang/Class")),
            Expr::Local(local) => locals[local.0 as usize].ty,
            Expr::Static(field) | Expr::Field(_, field) => field.ty(db),
            Expr::Element(array, _) => array.ty(db, locals).element().unwrap_or(Type::VOID),
            Expr::Call(_, method, _) => method.selector(db).result(db),
            Expr::New(constructor, _) => Type::class(constructor.class(db)),
            Expr::Null(ty)
            | Expr::NewArray(ty, _)
            | Expr::ArrayOf(ty, _)
            | Expr::Convert(ty, _)
            | Expr::Cast(ty, _) => *ty,
            Expr::Negate(operand) | Expr::Binary(_, operand, _) => match operand.ty(db, locals) {
                ty if ty.kind() == Some(Kind::Int) => Type::INT,
                ty => ty,
            },
            Expr::Compare(..)
            | Expr::Not(_)
            | Expr::And(..)
            | Expr::Or(..)
            | Expr::InstanceOf(..) => Type::BOOLEAN,
            Expr::Conditional(conditional) => conditional.ty,
            Expr::Block(_, value) => value.ty(db, locals),
        }
    }
}
