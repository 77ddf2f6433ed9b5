//! Statements.

use pasjvm_syntax::Switches;

use super::{Expr, Ident, Loc, Operator, TypeRef};

#[derive(Debug, PartialEq, Eq)]
pub struct Stmt {
    pub loc: Loc,
    /// Those in force at its first token.
    pub switches: Switches,
    pub kind: StmtKind,
}

/// A chain of `else if` nests as deep as it is long, so it is taken apart in a loop.
impl Drop for Stmt {
    fn drop(&mut self) {
        while let StmtKind::If { otherwise, .. } = &mut self.kind
            && let Some(mut next) = otherwise.pop()
        {
            self.kind = std::mem::replace(&mut next.kind, StmtKind::Asm);
        }
    }
}

/// Where Pascal has one statement there is a list: empty for the empty statement, and the
/// contents for `begin ... end`.
#[derive(Debug, PartialEq, Eq)]
pub enum StmtKind {
    Compound(Vec<Stmt>),
    /// `op` is the `+` of `+=`.
    Assign {
        target: Expr,
        op: Option<Operator>,
        value: Expr,
    },
    /// Also MacPas's `leave`, `cycle` and `return x`, as calls of `break`, `continue` and `exit`.
    Expr(Expr),
    If {
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    Case {
        selector: Expr,
        arms: Vec<CaseArm>,
        otherwise: Option<Vec<Stmt>>,
    },
    While {
        condition: Expr,
        body: Vec<Stmt>,
    },
    Repeat {
        body: Vec<Stmt>,
        until: Expr,
    },
    For {
        variable: Box<LoopVariable>,
        from: Expr,
        to: Expr,
        down: bool,
        body: Vec<Stmt>,
    },
    ForIn {
        variable: Box<LoopVariable>,
        collection: Expr,
        body: Vec<Stmt>,
    },
    With {
        subjects: Vec<Expr>,
        body: Vec<Stmt>,
    },
    /// `label:` and the statement after it.
    Labelled(Ident, Vec<Stmt>),
    Goto(Ident),
    /// `at` holds the address and the frame, if given.
    Raise {
        exception: Option<Expr>,
        at: Vec<Expr>,
    },
    /// An `except` part without handlers is all `otherwise`.
    TryExcept {
        body: Vec<Stmt>,
        handlers: Vec<Handler>,
        otherwise: Option<Vec<Stmt>>,
    },
    TryFinally {
        body: Vec<Stmt>,
        finally: Vec<Stmt>,
    },
    /// `synchronized monitor do ...`.
    Synchronized {
        monitor: Expr,
        body: Vec<Stmt>,
    },
    /// Delphi's inline `var` or `const`; one for each name.
    Declare(Box<InlineVar>),
    Asm,
}

#[derive(Debug, PartialEq, Eq)]
pub struct CaseArm {
    pub labels: Vec<Expr>,
    pub body: Vec<Stmt>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum LoopVariable {
    Existing(Expr),
    Inline(InlineVar),
}

#[derive(Debug, PartialEq, Eq)]
pub struct InlineVar {
    pub name: Ident,
    pub is_const: bool,
    pub ty: Option<TypeRef>,
    pub init: Option<Expr>,
}

/// `on variable: class do body`.
#[derive(Debug, PartialEq, Eq)]
pub struct Handler {
    pub variable: Option<Ident>,
    pub class: TypeRef,
    pub body: Vec<Stmt>,
}
