//! `ObjectMethods`: the `toString`, `hashCode` and `equals` of a record.

use super::{box_class, concatenation::Concatenation};
use crate::{
    ir::{Binary, Condition},
    read::{self, Argument, CallSite, ClassFile, Comparand, Instruction as I, Member},
};

const OBJECTS: &str = "java/util/Objects";

pub(super) fn expand(record: &ClassFile, site: &CallSite) -> Option<Vec<I>> {
    let getters = site.arguments.iter().filter_map(|argument| match argument {
        Argument::Field(field) => Some(field),
        _ => None,
    });
    match site.name.as_str() {
        "toString" => Some(to_string(record, getters)),
        "hashCode" => Some(hash_code(getters)),
        "equals" => Some(equals(record, getters)),
        _ => None,
    }
}

fn load(local: u16, field: &Member) -> [I; 2] {
    [I::Load(local), I::GetField(field.clone())]
}

fn to_string<'a>(record: &ClassFile, fields: impl Iterator<Item = &'a Member>) -> Vec<I> {
    let mut text = Concatenation::new();
    let name = read::simple_name(&record.name, record.inner_name.as_deref());
    text.literal(format!("{name}[").encode_utf16());
    for (index, field) in fields.enumerate() {
        let separator = if index == 0 { "" } else { ", " };
        text.literal(format!("{separator}{}=", field.name).encode_utf16());
        text.value(&field.descriptor, load(0, field));
    }
    text.literal("]".encode_utf16());
    text.finish()
}

fn hash_code<'a>(fields: impl Iterator<Item = &'a Member>) -> Vec<I> {
    let mut code = vec![I::int(0)];
    for field in fields {
        code.extend([I::int(31), I::Binary(Binary::Multiply)]);
        code.extend(load(0, field));
        code.push(match (field.descriptor.as_str(), box_class(&field.descriptor)) {
            ("B" | "C" | "S" | "I", _) => I::Nop,
            (primitive, Some(class)) => {
                I::call_static(class, "hashCode", &format!("({primitive})I"))
            }
            (_, None) => I::call_static(OBJECTS, "hashCode", "(Ljava/lang/Object;)I"),
        });
        code.push(I::Binary(Binary::Add));
    }
    code.push(I::Return);
    code
}

fn equals<'a>(record: &ClassFile, fields: impl Iterator<Item = &'a Member>) -> Vec<I> {
    // The code for "no" comes first, so that its position is known.
    const UNEQUAL: usize = 1;
    let unequal_if = |condition, comparand| I::If(condition, comparand, UNEQUAL);
    let mut code = vec![I::Goto(3), I::int(0), I::Return];
    code.extend([I::Load(1), I::InstanceOf(record.name.clone())]);
    code.push(unequal_if(Condition::Equal, Comparand::Zero));
    for field in fields {
        code.extend(load(0, field));
        code.extend(load(1, field));
        code.extend(match (field.descriptor.as_str(), box_class(&field.descriptor)) {
            (real @ ("F" | "D"), Some(class)) => [
                I::call_static(class, "compare", &format!("({real}{real})I")),
                unequal_if(Condition::NotEqual, Comparand::Zero),
            ],
            (_, Some(_)) => [I::Nop, unequal_if(Condition::NotEqual, Comparand::Stack)],
            (_, None) => [
                I::call_static(OBJECTS, "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z"),
                unequal_if(Condition::Equal, Comparand::Zero),
            ],
        });
    }
    code.extend([I::int(1), I::Return]);
    code
}
