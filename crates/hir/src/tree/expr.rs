//! Expressions.

use super::{Ident, Loc, Operator, TypeRef};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub loc: Loc,
    pub kind: ExprKind,
}

/// A chain of operators nests as deep as it is long, so it is taken apart in a loop.
impl Drop for Expr {
    fn drop(&mut self) {
        while let ExprKind::Binary(_, left, _)
        | ExprKind::ShortCircuit(_, left, _)
        | ExprKind::Is(left, _)
        | ExprKind::As(left, _) = &mut self.kind
        {
            self.kind = left.take_kind();
        }
    }
}

impl Expr {
    pub(crate) fn take_kind(&mut self) -> ExprKind {
        std::mem::replace(&mut self.kind, ExprKind::Missing)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExprKind {
    Missing,
    /// A decimal literal past `High(QWord)` is a `Real`. Other bases wrap to `Int64`, so
    /// `$FFFFFFFFFFFFFFFF` is -1. Also the value of `{$I %LINENUM%}`.
    Int {
        magnitude: u64,
        wraps: bool,
    },
    /// The bits of an `f64`, and the exact number of ten-thousandths if it is one.
    Real {
        bits: u64,
        currency: Option<u64>,
    },
    Text(Literal),
    Nil,
    Name(Ident),
    Member(Box<Expr>, Ident),
    /// `specialize T<A>` or `T<A>`, where `T` is a `Name`, a `Member` or `Inherited`.
    Specialize(Box<Expr>, Vec<TypeRef>),
    /// `inherited` or `inherited Name`.
    Inherited(Option<Ident>),
    /// `string` or `file` used as a value: the callee of a cast, or an argument of `SizeOf`.
    Type(Box<TypeRef>),
    Call(Box<Expr>, Vec<Expr>),
    Index(Box<Expr>, Vec<Expr>),
    Deref(Box<Expr>),
    /// `@@x` is two of these.
    AddressOf(Box<Expr>),
    Paren(Box<Expr>),
    Unary(Operator, Box<Expr>),
    /// MacPas's `a & b` is `(a and True) and b`, since it takes only Booleans; `|` likewise.
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// MacPas's `&` or `|`, which takes only Booleans and ignores `{$B+}`.
    ShortCircuit(Operator, Box<Expr>, Box<Expr>),
    Is(Box<Expr>, Box<Expr>),
    As(Box<Expr>, Box<Expr>),
    /// `[a, b..c]`: a set or an array, as the context decides.
    Brackets(Vec<Expr>),
    /// `a..b` in brackets, a `case` label or an index.
    Range(Box<Expr>, Box<Expr>),
    /// An argument `value:width:decimals`.
    Formatted {
        value: Box<Expr>,
        width: Box<Expr>,
        decimals: Option<Box<Expr>>,
    },
    /// An anonymous function: an index into the declarations of the enclosing block.
    Lambda(u32),
    /// `()` or `(a, b)` in an initialiser; `(a)` is a `Paren`.
    List(Vec<Expr>),
    /// `(x: 1; y: 2)` in an initialiser.
    Fields(Vec<(Ident, Expr)>),
}

/// A string or character literal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    /// The bytes as the file holds them.
    Narrow(Box<[u8]>),
    /// A literal that FPC makes wide: it has a `#` code above 255 or written with three or more hex
    /// digits, or it has non-ASCII text in a file that declares UTF-8 (by directive or BOM).
    Wide(Box<[u16]>),
    /// Its bytes are not UTF-8, although its file declares that.
    Malformed,
}
