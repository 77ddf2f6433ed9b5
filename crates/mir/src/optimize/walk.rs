//! Traversal of MIR. Children come in the order in which they run.

use crate::ir::{Expr, Local, Stmt};

/// A statement or an expression.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

pub enum NodeMut<'a> {
    Stmt(&'a mut Stmt),
    Expr(&'a mut Expr),
}

/// What lies directly in a node.
pub enum Child<'a> {
    Expr(&'a Expr),
    List(&'a Vec<Stmt>),
}

pub enum ChildMut<'a> {
    Expr(&'a mut Expr),
    List(&'a mut Vec<Stmt>),
}

/// Defines `children`, for shared or for unique references.
macro_rules! children {
    ($node:ident, $child:ident $(, $mutable:tt)?) => {
        impl<'a> $node<'a> {
            pub fn children(self, mut visit: impl FnMut($child<'a>)) {
                use $child::{Expr as One, List};
                match self {
                    $node::Stmt(stmt) => match stmt {
                        Stmt::At(_) | Stmt::Label(_) | Stmt::Goto(_) | Stmt::Return(None) => {}
                        Stmt::Expr(value)
                        | Stmt::SetLocal(_, value)
                        | Stmt::SetStatic(_, value)
                        | Stmt::Return(Some(value))
                        | Stmt::Throw(value) => visit(One(value)),
                        Stmt::SetField { object, value, .. } => {
                            [object, value].into_iter().map(One).for_each(visit);
                        }
                        Stmt::SetElement { array, index, value } => {
                            [array, index, value].into_iter().map(One).for_each(visit);
                        }
                        Stmt::If { condition, then, otherwise } => {
                            [One(condition), List(then), List(otherwise)].into_iter().for_each(visit);
                        }
                        Stmt::While { condition: first, body }
                        | Stmt::Synchronized { monitor: first, body } => {
                            [One(first), List(body)].into_iter().for_each(visit);
                        }
                        Stmt::Switch { value, arms, default } => {
                            visit(One(value));
                            for arm in arms {
                                visit(List(&$($mutable)? arm.body));
                            }
                            visit(List(default));
                        }
                        Stmt::TryCatch { body, catches } => {
                            visit(List(body));
                            for catch in catches {
                                visit(List(&$($mutable)? catch.body));
                            }
                        }
                        Stmt::TryFinally { body, finally } => {
                            [body, finally].into_iter().map(List).for_each(visit);
                        }
                    },
                    $node::Expr(expr) => match expr {
                        Expr::Int(_)
                        | Expr::Long(_)
                        | Expr::Float(_)
                        | Expr::Double(_)
                        | Expr::String(_)
                        | Expr::Class(_)
                        | Expr::Null(_)
                        | Expr::Local(_)
                        | Expr::Static(_) => {}
                        Expr::Field(operand, _)
                        | Expr::Length(operand)
                        | Expr::Negate(operand)
                        | Expr::Not(operand)
                        | Expr::Convert(_, operand)
                        | Expr::Cast(_, operand)
                        | Expr::InstanceOf(_, operand) => visit(One(operand)),
                        Expr::Element(left, right)
                        | Expr::Binary(_, left, right)
                        | Expr::Compare(_, left, right)
                        | Expr::And(left, right)
                        | Expr::Or(left, right) => {
                            visit(One(left));
                            visit(One(right));
                        }
                        Expr::Call(_, _, operands)
                        | Expr::New(_, operands)
                        | Expr::NewArray(_, operands)
                        | Expr::ArrayOf(_, operands) => {
                            for operand in operands {
                                visit(One(operand));
                            }
                        }
                        Expr::Conditional(it) => {
                            visit(One(&$($mutable)? it.condition));
                            visit(One(&$($mutable)? it.then));
                            visit(One(&$($mutable)? it.otherwise));
                        }
                        Expr::Block(statements, value) => {
                            visit(List(statements));
                            visit(One(value));
                        }
                    },
                }
            }
        }
    };
}

children!(Node, Child);
children!(NodeMut, ChildMut, mut);

impl<'a> Node<'a> {
    /// Visits the statements and expressions directly in this node.
    pub fn each_inner(self, mut visit: impl FnMut(Node<'a>)) {
        self.children(|child| match child {
            Child::Expr(expr) => visit(Node::Expr(expr)),
            Child::List(list) => list.iter().map(Node::Stmt).for_each(&mut visit),
        });
    }

    /// Visits this node, then all that it holds.
    pub fn walk(self, visit: &mut impl FnMut(Node<'a>)) {
        visit(self);
        self.each_inner(|inner| inner.walk(visit));
    }

    /// Whether this node, or any that it holds, passes the test.
    pub fn any(self, mut test: impl FnMut(Node<'a>) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |node| found = found || test(node));
        found
    }

    /// Visits the locals that this node itself reads or writes. The flag says that it writes.
    pub(super) fn each_local(self, mut visit: impl FnMut(Local, bool)) {
        match self {
            Node::Expr(Expr::Local(local)) => visit(*local, false),
            Node::Stmt(Stmt::SetLocal(local, _)) => visit(*local, true),
            Node::Stmt(Stmt::TryCatch { catches, .. }) => {
                catches.iter().for_each(|catch| visit(catch.local, true));
            }
            _ => {}
        }
    }
}

impl NodeMut<'_> {
    pub fn reborrow(&mut self) -> NodeMut<'_> {
        match self {
            NodeMut::Stmt(stmt) => NodeMut::Stmt(stmt),
            NodeMut::Expr(expr) => NodeMut::Expr(expr),
        }
    }

    pub fn shared(&self) -> Node<'_> {
        match self {
            NodeMut::Stmt(stmt) => Node::Stmt(stmt),
            NodeMut::Expr(expr) => Node::Expr(expr),
        }
    }

    /// Visits all that this node holds, then the node. What a visit puts in is not visited.
    pub fn rewrite(mut self, visit: &mut impl FnMut(NodeMut<'_>)) {
        self.reborrow().children(|child| match child {
            ChildMut::Expr(expr) => NodeMut::Expr(expr).rewrite(visit),
            ChildMut::List(list) => rewrite_all(list, visit),
        });
        visit(self);
    }
}

pub fn walk_all<'a>(statements: &'a [Stmt], visit: &mut impl FnMut(Node<'a>)) {
    statements.iter().for_each(|stmt| Node::Stmt(stmt).walk(visit));
}

pub fn rewrite_all(statements: &mut [Stmt], visit: &mut impl FnMut(NodeMut<'_>)) {
    statements.iter_mut().for_each(|stmt| NodeMut::Stmt(stmt).rewrite(visit));
}
