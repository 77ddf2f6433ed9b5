use std::ops::Range;

use super::*;

/// Runs random functions on the JVM and in the interpreter. Returns their methods.
fn check_random(db: &dyn Db, seeds: Range<u64>, size: usize) -> Vec<EmittedMethod> {
    let mut methods: Vec<_> = seeds.map(|seed| generate::function(db, seed, size)).collect();
    let (mut expected, mut calls) = (Vec::new(), Vec::new());
    for (function, fuel) in methods.iter().flat_map(|it| [(it, 3), (it, 60)]) {
        expected.push(interpret::call(db, &function.body, fuel).to_string());
        let call = Expr::Call(Dispatch::Static, function.method, vec![Expr::Int(fuel)]);
        calls.push(print(db, Type::LONG, call));
    }
    methods.push(main_method(db, &[], calls));
    let methods = emit(db, methods);
    assert_eq!(run(db, &methods), expected);
    methods
}

#[test]
fn random_control_flow_verifies_and_keeps_its_meaning() {
    check_random(&database(), 0..1000, 25);
}

#[test]
fn random_control_flow_keeps_its_meaning_when_split() {
    let methods = check_random(&database(), 0..40, 800);
    assert!(methods.len() > 200);
    assert!(methods.iter().all(|method| method.bytecode.size() <= 8000));
}

#[test]
fn only_inequality_holds_for_nan() {
    use CompareOp::*;
    let db = &database();
    let mut statements = Vec::new();
    for op in [Eq, Ne, Lt, Le, Gt, Ge] {
        for nan in [Expr::Float(f32::NAN.to_bits()), Expr::Double(f64::NAN.to_bits())] {
            let holds = compare(op, nan.clone(), nan);
            let fails = Expr::Not(Box::new(holds.clone()));
            let digits = binary(BinaryOp::Add, binary(BinaryOp::Mul, holds, Expr::Int(10)), fails);
            statements.push(print(db, Type::INT, digits));
        }
    }
    let output = run(db, &emit(db, vec![main_method(db, &[], statements)]));
    assert_eq!(output.join(" "), "1 1 10 10 1 1 1 1 1 1 1 1");
}

#[test]
fn arguments_of_constructors_may_branch_and_loop() {
    let db = &database();
    let object = class(db, "java/lang/Object");
    let (base, own) = ("java/lang/Object", [Type::INT]);
    let count_to_3 = Stmt::While {
        condition: compare(CompareOp::Lt, local(1), Expr::Int(3)),
        body: vec![Stmt::SetLocal(Local(1), binary(BinaryOp::Add, local(1), Expr::Int(1)))],
    };
    let is_3 = compare(CompareOp::Eq, local(1), Expr::Int(3));
    let new = method_ref(db, CLASS, "<init>", &own, Type::VOID);
    let call_base = Expr::Call(
        Dispatch::Special,
        method_ref(db, base, "<init>", &[], Type::VOID),
        vec![local(0)],
    );
    let show = when(local(1), vec![print(db, Type::INT, local(1))]);
    let mut constructor = method(db, new, &[], vec![show.clone(), Stmt::Expr(call_base), show]);
    constructor.access = Access::PUBLIC;
    constructor.body.locals.insert(0, LocalDef { ty: class(db, CLASS), name: Some("this".into()) });
    constructor.body.param_count += 1;

    let main = main_method(
        db,
        &[Type::INT, object],
        vec![
            Stmt::SetLocal(
                Local(2),
                Expr::New(new, vec![Expr::Block(vec![count_to_3], Box::new(local(1)))]),
            ),
            Stmt::Expr(Expr::New(new, vec![is_3])),
        ],
    );
    assert_eq!(run(db, &emit(db, vec![constructor, main])), ["3", "3", "1", "1"]);
}
