//! The size of code decides what HotSpot inlines.

use expect_test::{Expect, expect};

use super::*;

/// Lists a function of one `int` with three more `int` locals.
fn check(statements: Vec<Stmt>, expected: Expect) {
    let db = &database();
    let name = method_ref(db, CLASS, "f", &[Type::INT], Type::INT);
    let methods = emit(db, vec![method(db, name, &[Type::INT; 3], statements)]);
    let listing = classfile::disassemble(&class_file(db, &methods)).unwrap();
    expected.assert_eq(
        &listing.lines().skip(3).map(|line| format!("{}\n", line.trim())).collect::<String>(),
    );
}

#[test]
fn a_loop_with_a_break_takes_one_branch_for_each_test() {
    let body = vec![
        when(compare(CompareOp::Eq, local(1), Expr::Int(7)), vec![Stmt::Goto(Label(0))]),
        Stmt::At(Loc(5)),
        when(
            local(0),
            vec![Stmt::SetLocal(Local(1), binary(BinaryOp::Sub, local(1), Expr::Int(2)))],
        ),
    ];
    check(
        vec![
            Stmt::At(Loc(4)),
            Stmt::While { condition: Expr::Int(1), body },
            Stmt::Label(Label(0)),
            Stmt::Return(Some(local(1))),
            Stmt::Return(Some(local(2))),
        ],
        expect![[r#"
            0: iconst_0                 // line 4
            1: istore_1
            2: iload_1
            3: bipush 7
            5: if_icmpeq 18
            8: iload_0                  // line 5
            9: ifeq 2
            12: iinc 1 -2
            15: goto 2
            18: iload_1
            19: ireturn
        "#]],
    );
}

#[test]
fn assigned_locals_are_not_zeroed_and_share_slots() {
    let set = |index, value| Stmt::SetLocal(Local(index), value);
    check(
        vec![
            Stmt::If {
                condition: local(0),
                then: vec![set(1, Expr::Int(100))],
                otherwise: vec![set(1, Expr::Int(1000))],
            },
            set(2, local(1)),
            Stmt::Return(Some(local(2))),
        ],
        expect![[r#"
            0: iload_0
            1: ifeq 10
            4: bipush 100
            6: istore_1
            7: goto 14
            10: sipush 1000
            13: istore_1
            14: iload_1
            15: istore_1
            16: iload_1
            17: ireturn
        "#]],
    );
}
