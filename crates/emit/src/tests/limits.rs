use pasjvm_classfile::Limit;

use super::*;

fn largest(methods: &[EmittedMethod]) -> usize {
    methods.iter().map(|method| method.bytecode.size()).max().unwrap()
}

#[test]
fn tables_of_every_number_type_are_packed() {
    let db = &database();
    type Element = fn(i32) -> Expr;
    let tables: [(Type, Type, Element); 6] = [
        (Type::BYTE, Type::INT, |it| Expr::Int(-it % 100)),
        (Type::CHAR, Type::INT, |it| Expr::Int(it % 65_536)),
        (Type::INT, Type::INT, |it| Expr::Int(-it * 999)),
        (Type::LONG, Type::LONG, |it| Expr::Long(i64::from(-it) << 33)),
        (Type::FLOAT, Type::FLOAT, |it| Expr::Float((it as f32 / 2.0).to_bits())),
        (Type::DOUBLE, Type::DOUBLE, |it| Expr::Double((f64::from(-it) / 4.0).to_bits())),
    ];
    let statements = tables.map(|(element, shown, value)| {
        let table = Expr::ArrayOf(element.array(), (0..70_000).map(value).collect());
        print(db, shown, Expr::Element(Box::new(table), Box::new(Expr::Int(69_999))))
    });
    let methods = emit(db, vec![main_method(db, &[], statements.into())]);
    assert_eq!(methods.len(), 1);
    let expected = ["-99", "4463", "-69929001", "-601286831505408", "34999.5", "-17499.75"];
    assert_eq!(run(db, &methods), expected);
}

#[test]
fn strings_and_tables_of_objects_are_split() {
    let db = &database();
    let string = class(db, "java/lang/String");
    let length = method_ref(db, "java/lang/String", "length", &[], Type::INT);
    let text = |len: usize| Expr::String(vec![0xD800; len].into());
    let elements = (0..20_000).map(|it| text(if it == 19_999 { 100_000 } else { it % 7 }));
    let table = Expr::ArrayOf(string.array(), elements.collect());
    let length_of = |index| {
        let element = Expr::Element(Box::new(local(1)), Box::new(Expr::Int(index)));
        print(db, Type::INT, Expr::Call(Dispatch::Virtual, length, vec![element]))
    };
    let statements = vec![Stmt::SetLocal(Local(1), table), length_of(12_345), length_of(19_999)];
    let methods = emit(db, vec![main_method(db, &[string.array()], statements)]);
    assert!(largest(&methods) <= 8000);
    assert_eq!(run(db, &methods), ["4", "100000"]);
}

#[test]
fn a_switch_of_many_arms_and_values_is_split() {
    let db = &database();
    let arm =
        |values, result| SwitchArm { values, body: vec![Stmt::Return(Some(Expr::Int(result)))] };
    let mut arms: Vec<_> = (0..10_000).map(|it| arm(vec![it * 9], it)).collect();
    arms.push(arm((0..10_000).map(|it| it * 9 + 1).collect(), -1));
    let switch =
        Stmt::Switch { value: local(0), arms, default: vec![Stmt::Return(Some(Expr::Int(-2)))] };
    let pick = method_ref(db, CLASS, "pick", &[Type::INT], Type::INT);
    let calls = [0, 45_000, 89_991, 1, 89_992, 2, -5]
        .map(|it| print(db, Type::INT, Expr::Call(Dispatch::Static, pick, vec![Expr::Int(it)])));
    let methods =
        emit(db, vec![method(db, pick, &[], vec![switch]), main_method(db, &[], calls.into())]);
    assert_eq!(run(db, &methods).join(" "), "0 5000 9999 -1 -1 -2 -2");
}

#[test]
fn a_long_expression_is_split() {
    let db = &database();
    let sum =
        |terms: Vec<Expr>| terms.into_iter().reduce(|a, b| binary(BinaryOp::Add, a, b)).unwrap();
    let statements = vec![
        Stmt::SetLocal(Local(1), Expr::Int(3)),
        print(db, Type::INT, sum(vec![sum(vec![local(1); 300]); 300])),
    ];
    let methods = emit(db, vec![main_method(db, &[Type::INT], statements)]);
    assert!(largest(&methods) <= 8000);
    assert_eq!(run(db, &methods), ["270000"]);
}

#[test]
fn too_many_words_of_parameters_are_refused() {
    let db = &database();
    let outcome = |last: Type| {
        let params = [vec![Type::LONG; 127], vec![last]].concat();
        let method = method(db, method_ref(db, CLASS, "f", &params, Type::VOID), &[], Vec::new());
        emit_method(db, method, Locals::Nameless).err()
    };
    assert_eq!([Type::INT, Type::LONG].map(outcome), [None, Some(Limit::Parameters)]);
}
