//! Checked bodies: what the editor and the code generator both read.
//!
//! Names, overloads, properties and `with` are resolved, constants are folded, and every
//! conversion is a node. `for in`, `case` on strings, `Write` and its kin are already expanded into
//! the plainer forms here. A body with errors holds `Error` nodes, and is not compiled.

use la_arena::{Arena, Idx};
use pasjvm_syntax::Flags;
use smol_str::SmolStr;

use crate::{Anchor, Def, Notes, Ty, Value, tree::Loc};

pub type ExprId = Idx<Expr>;
pub type LocalId = Idx<Local>;
pub type RoutineId = Idx<RoutineBody>;

/// A routine with the routines nested in it, or the initialiser of a variable.
#[derive(Debug, PartialEq, Eq)]
pub struct Body {
    /// What the `Loc`s count from.
    pub anchor: Anchor,
    /// The outermost comes first, and each comes before those nested in it.
    pub routines: Arena<RoutineBody>,
    pub locals: Arena<Local>,
    /// Some belong to no statement: folding and overload resolution leave them behind.
    pub exprs: Arena<Expr>,
    /// The local that each name in the source stands for, where it is a local.
    pub local_references: Vec<(Loc, LocalId)>,
    pub notes: Notes,
}

impl Body {
    pub fn has_errors(&self) -> bool {
        self.notes
            .problems
            .iter()
            .any(|problem| problem.code.severity() == pasjvm_db::Severity::Error)
    }

    pub fn outermost(&self) -> RoutineId {
        RoutineId::from_raw(0.into())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct RoutineBody {
    /// The routine; for an initialiser, its variable.
    pub def: Def,
    pub parent: Option<RoutineId>,
    /// The instance, or in a class method the class reference. A static method has none. `Self`
    /// of a record, an object or a helper for a value type is passed as by `var`.
    pub self_param: Option<LocalId>,
    pub params: Vec<LocalId>,
    pub result: Option<LocalId>,
    /// Initialised locals are assigned by the first statements. An initialiser is one assignment.
    pub stmts: Vec<Stmt>,
    /// Its labels that a nested routine jumps to. In a main block, those that any routine may.
    pub non_local_labels: Vec<Def>,
    pub begin: Loc,
    pub end: Loc,
}

/// A chain of `else if` nests as deep as it is long, so it is taken apart in a loop.
impl Drop for RoutineBody {
    fn drop(&mut self) {
        while let Some(stmt) = self.stmts.pop() {
            match stmt.kind {
                StmtKind::If { then: mut first, otherwise: mut second, .. }
                | StmtKind::TryFinally { body: mut first, finally: mut second } => {
                    self.stmts.append(&mut first);
                    self.stmts.append(&mut second);
                }
                StmtKind::While { body, .. }
                | StmtKind::Repeat { body, .. }
                | StmtKind::For { body, .. }
                | StmtKind::TryExcept { body, .. } => self.stmts.extend(body),
                StmtKind::Case { arms, .. } => {
                    self.stmts.extend(arms.into_iter().flat_map(|arm| arm.body))
                }
                _ => {}
            }
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Local {
    /// Empty for a temporary.
    pub name: SmolStr,
    pub ty: Ty,
    pub kind: LocalKind,
    pub owner: RoutineId,
    pub usage: Usage,
    pub site: Option<crate::Site>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Param(crate::ParamMode),
    SelfParam,
    Result,
    Variable,
    /// Made by the checker, and assigned before it is read.
    Temporary,
    /// Another name for the place that a [`StmtKind::Bind`] gives it.
    Alias,
}

bitflags::bitflags! {
    /// What is done with a local anywhere in the body. For a record, fixed array, set or string,
    /// doing it to a field or an element counts too, also through an alias.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Usage: u8 {
        const READ = 1;
        /// Assigned, changed by an intrinsic, or passed as `var` or `out`.
        const WRITTEN = 1 << 1;
        /// Used by a routine other than its owner.
        const CAPTURED = 1 << 2;
        /// Passed as `var`, `out`, `constref` or untyped, or as `Self` of a value type.
        const REFERENCED = 1 << 3;
        /// The operand of `@`, of `absolute`, or of a cast that reinterprets it.
        const ADDRESSED = 1 << 4;
        /// A string or dynamic array result that is read before it is set.
        const INHERITED = 1 << 5;
    }
}

#[derive(Debug, PartialEq, Eq, Clone)]
pub struct Stmt {
    pub loc: Loc,
    pub kind: StmtKind,
}

#[derive(Debug, PartialEq, Eq, Clone)]
pub enum StmtKind {
    /// Evaluates, and drops any result.
    Expr(ExprId),
    /// The value has the target's type, except that short strings and sets may differ in size
    /// only through a `Convert`.
    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// Evaluates a place once, so that the alias reads and writes it from here on. Given a value
    /// that is no place, the alias names a temporary that holds it.
    Bind {
        alias: LocalId,
        place: ExprId,
    },
    /// Conditions are of type `Boolean`.
    If {
        condition: ExprId,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    Case {
        selector: ExprId,
        arms: Vec<CaseArm>,
        otherwise: Vec<Stmt>,
    },
    While {
        condition: ExprId,
        body: Vec<Stmt>,
    },
    Repeat {
        body: Vec<Stmt>,
        until: ExprId,
    },
    /// The bounds have the variable's type and are evaluated once, before it is assigned.
    For {
        variable: ExprId,
        from: ExprId,
        to: ExprId,
        down: bool,
        body: Vec<Stmt>,
    },
    Break,
    Continue,
    /// Leaves the routine; the result is already assigned.
    Exit,
    /// Abandons a constructor.
    Fail,
    Label(Def),
    /// The label may belong to an enclosing routine or to the main block.
    Goto(Def),
    /// With no exception, raises again the one being handled.
    Raise(Option<ExprId>),
    /// Without `otherwise`, an exception that no handler takes goes on.
    TryExcept {
        body: Vec<Stmt>,
        handlers: Vec<Handler>,
        otherwise: Option<Vec<Stmt>>,
    },
    TryFinally {
        body: Vec<Stmt>,
        finally: Vec<Stmt>,
    },
    Synchronized {
        monitor: ExprId,
        body: Vec<Stmt>,
    },
}

#[derive(Debug, PartialEq, Eq, Clone)]
pub struct CaseArm {
    /// Inclusive ranges of ordinals; no two in a `case` overlap.
    pub labels: Vec<(i128, i128)>,
    pub body: Vec<Stmt>,
}

#[derive(Debug, PartialEq, Eq, Clone)]
pub struct Handler {
    pub class: Def,
    pub variable: Option<LocalId>,
    pub body: Vec<Stmt>,
}

#[derive(Debug, PartialEq, Eq, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    pub loc: Loc,
    /// The switches that apply to this node: `RANGE_CHECKS` to a `Convert` or an `Index`,
    /// `OVERFLOW_CHECKS` to arithmetic, `COMPLETE_BOOLEANS` to `and` and `or`.
    pub flags: Flags,
}

/// `Local` to `Reinterpret` are places: a base, and a path of fields, indices and views. The base
/// of a path may also be any value, such as a call.
#[derive(Debug, PartialEq, Eq, Clone)]
pub enum ExprKind {
    Error,
    Local(LocalId),
    /// A variable with static storage: a global, a class variable or a typed constant.
    Global(Def),
    /// An instance field of a record, an object or a class; perhaps an inherited one.
    Field(ExprId, Def),
    /// An element of any array, a character of any string (`s[0]` is a short one's length), or
    /// `pointer[n]`. The index is a `LongInt` ordinal, from which no lower bound is taken yet.
    Index(ExprId, ExprId),
    Deref(ExprId),
    /// The operand's storage seen as this type: a cast of a variable or of an untyped parameter,
    /// `absolute`, a cast between types of one size, or an object seen as its ancestor.
    Reinterpret(ExprId),

    Const(Value),
    /// `Default(T)`: all zero.
    Zero,
    /// The value in this type. The pairs are:
    /// - ordinal to ordinal, by ordinal value, cut to size; but an implicit conversion between
    ///   Booleans, or any from a `BoolKind::C` to another Boolean, keeps truth;
    /// - integer or real to real; `AnsiChar` to and from `WideChar`, by code page;
    /// - among strings; from a character, a `PChar`, a `PWideChar` or an array of characters to a
    ///   string; from a string to an array of characters, or (cast) to any pointer;
    /// - set to set; fixed array to dynamic array; any array or string to an open array of the
    ///   same elements, which shares them;
    /// - among all that are held as a reference or a pointer, procedure types, and integers: the
    ///   same reference, unchecked. `UnicodeString` and `JLString` are the same object too.
    Convert(ExprId),
    AddressOf(ExprId),
    /// The operand has this type.
    Unary(UnaryOp, ExprId),
    Binary(BinaryOp, ExprId, ExprId),
    /// Both operands have one type: an ordinal, a real, a string (short ones may differ in
    /// capacity, ANSI ones in code page), a set (where `<=` is inclusion), or anything held as a
    /// reference or a pointer. Method pointers compare their code alone.
    Compare(Comparison, ExprId, ExprId),
    /// Each part is a string of this type's kind, or one of its characters.
    Concat(Vec<ExprId>),
    /// An ordinal of any type, and a set.
    In(ExprId, ExprId),
    /// A set of `constant` and of members or ranges computed at run time, as `LongInt`s.
    SetOf {
        constant: crate::Bits,
        members: Vec<(ExprId, Option<ExprId>)>,
    },
    /// A fixed, dynamic, open or Java array of these elements.
    ArrayOf(Vec<ExprId>),
    /// A record or object with these fields set, and the others zero.
    RecordOf(Vec<(Def, ExprId)>),
    /// `array[low..high]` as an open array that shares its elements; the bounds are as `Index`'s.
    Slice {
        array: ExprId,
        low: ExprId,
        high: ExprId,
    },
    /// A class as a value of type `class of`.
    Class(Def),
    /// An instance or interface against a class reference expression, or against an interface.
    Is(ExprId, TypeTest),
    As(ExprId, TypeTest),
    /// There is an argument for each parameter. One passed as `var` or `out` is a place that is
    /// stored as the parameter's type; one for an untyped parameter keeps its own type, and so
    /// does a short string for an `OpenString`. A `constref` or untyped `const` may get a value.
    Call(Callee, Vec<ExprId>),
    /// A routine as a value of this procedure type, bound to its receiver if it is a method. It
    /// may be nested or anonymous. With type `Pointer`, its code address.
    Routine(Target),
    Intrinsic(Intrinsic, Vec<ExprId>),
    /// Runs the statements, then gives the value; without one the type is `Void`.
    Block(Vec<Stmt>, Option<ExprId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeTest {
    Class(ExprId),
    Interface(Def),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// A constructor here runs on an existing instance or object, as `inherited Create` does. The
    /// call's type is then the instance's class, or for an object `Boolean`: false after `Fail`.
    Routine(Target),
    /// The value of a procedure variable.
    Value(ExprId),
    /// Makes an instance of the class that an expression names, or with no class a record, and
    /// runs a constructor on it.
    New { class: Option<ExprId>, constructor: Def },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub routine: Def,
    /// What the routine takes as `Self`, if it takes one. Its type may be a descendant.
    pub receiver: Option<ExprId>,
    /// The receiver's class picks the method. False for `inherited`.
    pub is_virtual: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    /// Of a 32- or 64-bit integer, or a real.
    Negate,
    /// Of a `Boolean`, or of an integer of any size.
    Not,
}

/// Both operands have the type of the result, unless noted. Integers have 32 or 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    /// Also the union of sets, the joining of dynamic arrays, and a pointer moved by a `LongInt`
    /// number of elements (bytes for `Pointer`).
    Add,
    /// Also the difference of sets, and of two pointers as a `LongInt` number of elements.
    Subtract,
    /// Also the intersection of sets. A `Currency` may have an `Int64` on its right.
    Multiply,
    /// Of `Single` or `Double`.
    Divide,
    Div,
    Mod,
    /// Of integers of any size, or of `Boolean`s.
    And,
    Or,
    /// Also the symmetric difference of sets.
    Xor,
    /// The count is a `LongInt`.
    Shl,
    /// Logical, also for signed integers.
    Shr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// What depends on how values are represented. Counts and positions are `LongInt`s, and operands
/// in capitals are places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intrinsic {
    /// `(x)`: of any string, or a dynamic, open or Java array.
    Length,
    /// `(s)`: the capacity of an `OpenString`.
    Capacity,
    /// `(X, length, ...)`: of any string, or a dynamic or Java array with a length per dimension.
    SetLength,
    /// `(x, start, count)`: of any string, or a dynamic or open array, which gives a dynamic one.
    Copy,
    /// `(source, X, position)`: a string of X's kind, or a dynamic array of X's type.
    Insert,
    /// `(X, position, count)`.
    Delete,
    /// `(X, n)`: adds `n` to an ordinal or a pointer, evaluating the place once. `n` is 64 bits
    /// wide if X is. Overflow and range checks apply.
    Increment,
    Decrement,
    /// `(SET, member)`, with the member as a `LongInt`.
    Include,
    Exclude,
    /// `()`: a fresh variable of the type that the result points to.
    New,
    /// `(pointer)`.
    Dispose,
    /// `(X)`: the hooks of a managed type.
    Initialize,
    Finalize,
    /// `(x)`: of a `LongInt`, an `Int64` or a real.
    Abs,
    /// `(x)`: of a `Double`.
    Sqrt,
    /// `(x)`: of a `Double` or a `Currency`, as an `Int64`. `Round` goes to even.
    Trunc,
    Round,
    /// `(x)`: the class reference of an instance; for an object, `TypeOf` as a `Pointer`.
    ClassOf,
    /// `(x)`: the size of an object's actual type.
    ObjectSize,
    /// `(ordinal)`: the declared name of an enumeration's value as an `AnsiString`, or ''.
    EnumName,
    /// `(zero)`: the `Pointer` to the type information of its operand's type.
    TypeInfo,
}

impl Intrinsic {
    /// The position of the operand that is a place.
    pub fn changed_operand(self) -> Option<usize> {
        use Intrinsic::*;
        match self {
            SetLength | Delete | Increment | Decrement | Include | Exclude | Initialize
            | Finalize => Some(0),
            Insert => Some(1),
            _ => None,
        }
    }
}

impl Comparison {
    /// Whether it is true of operands in this order; `None` is for a NaN.
    pub fn holds(self, ordering: Option<std::cmp::Ordering>) -> bool {
        ordering.map_or(self == Comparison::NotEqual, |ordering| match self {
            Comparison::Equal => ordering.is_eq(),
            Comparison::NotEqual => ordering.is_ne(),
            Comparison::Less => ordering.is_lt(),
            Comparison::LessOrEqual => ordering.is_le(),
            Comparison::Greater => ordering.is_gt(),
            Comparison::GreaterOrEqual => ordering.is_ge(),
        })
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Comparison::Equal | Comparison::NotEqual)
    }
}
