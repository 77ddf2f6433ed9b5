//! Answers to the conditions in `{$IF}` that ask about Pascal symbols.

use pasjvm_db::Db;
use pasjvm_syntax::{ConditionValue, Question, SymbolQuery};

use crate::{
    Loc, Name, Ty, TyKind, Value,
    check::Checker,
    layout,
    resolve::{Resolver, Wanted},
    scope::Scope,
    source::Section,
    system_def,
    tree::Ident,
};

/// Asks at the end of `section`, which is cut off where the condition stands.
pub(crate) fn answer(db: &dyn Db, section: Section, query: &SymbolQuery) -> ConditionValue {
    let path: Vec<_> = query
        .path
        .iter()
        .map(|text| Ident { name: Name::new(db, text), text: text.clone(), loc: Loc::default() })
        .collect();
    let mut scope = Scope::section(db, section);
    // The condition may stand inside the last routine, or the last type.
    let last = scope.defs(db).next_back().map(|(def, _)| def);
    if let Some(open) = last.filter(|def| def.routine_decl(db).is_some_and(|it| it.body.is_some()))
    {
        let routine = crate::decl::declaration_of(db, open).unwrap_or(open);
        scope = Scope::locals(db, routine.template(db));
    }
    let resolver = Resolver::within(db, scope);
    if let (Question::Declared { generic_arity }, [name]) = (query.question, &path[..]) {
        let wanted = Wanted { arity: generic_arity as usize, ..Wanted::value(name.name) };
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
