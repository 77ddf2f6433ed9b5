//! Answers to the conditions in `{$IF}` that ask about Pascal symbols.

use pasjvm_db::Db;
use pasjvm_syntax::{ConditionValue, Question, SymbolQuery};

use crate::{
    Def, Loc, Name, Ty, TyKind, Value,
    check::Checker,
    decl::bodies::possible_declarations,
    layout,
    resolve::{Resolver, Wanted},
    scope::Scope,
    source::Section,
    system_def,
    tree::Ident,
};

/// Asks at the end of `section`, which is cut off where the condition stands:
/// `in_routine` if that is within the block of its last routine.
pub(crate) fn answer(
    db: &dyn Db,
    section: Section,
    in_routine: bool,
    query: &SymbolQuery,
) -> ConditionValue {
    let path: Vec<_> = query
        .path
        .iter()
        .map(|text| Ident { name: Name::new(db, text), text: text.clone(), loc: Loc::default() })
        .collect();
    let arity = match query.question {
        Question::Declared { generic_arity } if path.len() == 1 => generic_arity as usize,
        _ => 0,
    };
    let Some(first) = path.first() else { return ConditionValue::Unknown };
    let wanted = Wanted { arity, ..Wanted::value(first.name) };
    let scope = Scope::section(db, section);
    let last = scope.defs(db).next_back().map(|(def, _)| def);
    let resolver = match last.filter(|_| in_routine) {
        Some(open) => resolver_in_body(db, open, wanted),
        None => Resolver::within(db, scope),
    };
    if let (Question::Declared { .. }, [_]) = (query.question, &path[..]) {
        return ConditionValue::Boolean(resolver.lookup(wanted).is_some());
    }
    // The checker needs some declaration to report to; nothing here reads its reports.
    let subject = last.or_else(|| system_def(db, "TObject"));
    let found = subject.and_then(|subject| {
        Checker::run(db, subject, resolver, |checker| checker.probe(&path)).value
    });
    let bounds = |ty: Ty| match ty.kind {
        TyKind::Array(array) => Some((array.low(db).into(), array.high(db).into())),
        _ => ty.range(db),
    };
    let value = match (query.question, found) {
        (Question::Declared { .. }, found) => Some(ConditionValue::Boolean(found.is_some())),
        (_, None) => None,
        (Question::SizeOf, Some((ty, _))) => {
            Some(ConditionValue::Integer(layout(db, ty).size.into()))
        }
        (Question::Low, Some((ty, _))) => bounds(ty).map(|it| ConditionValue::Integer(it.0)),
        (Question::High, Some((ty, _))) => bounds(ty).map(|it| ConditionValue::Integer(it.1)),
        (Question::Value, Some((ty, value))) => value.and_then(|value| condition_value(ty, value)),
    };
    value.unwrap_or(ConditionValue::Unknown)
}

/// The usual resolver of a body starts from the routine's declaration, and to find the body from
/// there takes the whole implementation, which is waiting for this answer.
fn resolver_in_body(db: &dyn Db, body: Def, wanted: Wanted) -> Resolver<'_> {
    let locals = Resolver::within(db, Scope::locals(db, body.template(db)));
    let is_local = || locals.lookup(wanted) != Resolver::within(db, body.scope(db)).lookup(wanted);
    match possible_declarations(db, body).first() {
        Some(&method) if method.owner(db).is_some() && !is_local() => {
            Resolver::at_implementation(db, method, body)
        }
        _ => locals,
    }
}

fn condition_value(ty: Ty, value: Value) -> Option<ConditionValue> {
    Some(match value {
        Value::Int(truth) if ty.is_boolean() => ConditionValue::Boolean(truth != 0),
        Value::Int(code) if ty.is_char() => {
            ConditionValue::String(char::from_u32(code as u32)?.into())
        }
        Value::Int(number) => ConditionValue::Integer(number),
        Value::Real(real) => ConditionValue::real(real.get()),
        Value::Bytes(bytes) => ConditionValue::String(String::from_utf8_lossy(&bytes).into()),
        Value::Wide(units) => ConditionValue::String(String::from_utf16_lossy(&units)),
        Value::Set(bits) => ConditionValue::Set(bits.members().map(i128::from).collect()),
        Value::Nil => return None,
    })
}
