//! Finds the locals that inlined code needs to start as zero.

use std::ops::Range;

use super::walk::Node;
use crate::ir::{Local, Stmt};

/// Those of some locals that the statements, or what follows them, may read before any write.
pub(crate) fn unset_locals(statements: &[Stmt], locals: Range<u32>) -> impl Iterator<Item = Local> {
    // `None` until a local is first mentioned.
    let mut is_set = vec![None; locals.len()];
    let mut note = |local: Local, sets: bool| {
        if locals.contains(&local.0) {
            is_set[(local.0 - locals.start) as usize].get_or_insert(sets);
        }
    };
    for stmt in statements {
        let mut jumps = false;
        Node::Stmt(stmt).walk(&mut |node| match node {
            Node::Stmt(Stmt::Goto(_)) => jumps = true,
            _ => node.each_local(|local, writes| _ = (!writes).then(|| note(local, false))),
        });
        if jumps {
            break;
        }
        if let Stmt::SetLocal(local, _) = stmt {
            note(*local, true);
        }
    }
    locals.zip(is_set).filter(|(_, is_set)| *is_set != Some(true)).map(|(index, _)| Local(index))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{Expr, Label};

    fn set(local: u32, value: Expr) -> Stmt {
        Stmt::SetLocal(Local(local), value)
    }

    fn when(then: Stmt) -> Stmt {
        Stmt::If { condition: Expr::Local(Local(0)), then: vec![then], otherwise: Vec::new() }
    }

    fn unset(statements: &[Stmt]) -> Vec<u32> {
        unset_locals(statements, 1..4).map(|local| local.0).collect()
    }

    #[test]
    fn a_write_counts_if_no_read_comes_first() {
        let read = |local| Expr::Local(Local(local));
        assert_eq!(unset(&[set(1, read(2)), set(2, read(1)), set(3, read(3))]), [2, 3]);
    }

    #[test]
    fn a_write_that_may_be_skipped_does_not_count() {
        let one = || Expr::Int(1);
        let statements =
            [set(1, one()), when(set(2, one())), when(Stmt::Goto(Label(0))), set(3, one())];
        assert_eq!(unset(&statements), [2, 3]);
    }
}
