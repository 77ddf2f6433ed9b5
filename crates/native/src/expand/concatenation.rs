//! `StringConcatFactory`: a chain of calls on a `StringBuilder`.

use pasjvm_classfile::ConstantValue;

use super::parameter_loads;
use crate::read::{Argument, CallSite, Instruction, Invocation, Member};

const BUILDER: &str = "java/lang/StringBuilder";
/// In a recipe, these stand for the next operand and the next bootstrap argument.
const OPERAND: u16 = 1;
const CONSTANT: u16 = 2;

pub(super) fn expand(site: &CallSite) -> Option<Vec<Instruction>> {
    let mut operands = parameter_loads(&site.descriptor, 0);
    let mut text = Concatenation::new();
    let mut constants = site.arguments.iter().map(|argument| match argument {
        Argument::Constant(ConstantValue::String(units)) => Some(units),
        _ => None,
    });
    let Some(recipe) = constants.next() else {
        operands.for_each(|(descriptor, load)| text.value(descriptor, [load]));
        return Some(text.finish());
    };
    for &unit in recipe? {
        match unit {
            OPERAND => operands.next().map(|(descriptor, load)| text.value(descriptor, [load]))?,
            CONSTANT => text.literal(constants.next()??.iter().copied()),
            _ => text.literal([unit]),
        }
    }
    Some(text.finish())
}

/// The code of a method that returns its parts joined.
pub(super) struct Concatenation {
    code: Vec<Instruction>,
    literal: Vec<u16>,
}

impl Concatenation {
    pub(super) fn new() -> Concatenation {
        let code = vec![
            Instruction::New(BUILDER.into(), 0),
            Instruction::Duplicate { words: 1, under: 0 },
            Instruction::Invoke(Invocation::Special, Member::new(BUILDER, "<init>", "()V")),
        ];
        Concatenation { code, literal: Vec::new() }
    }

    pub(super) fn literal(&mut self, units: impl IntoIterator<Item = u16>) {
        self.literal.extend(units);
    }

    pub(super) fn value(&mut self, descriptor: &str, load: impl IntoIterator<Item = Instruction>) {
        self.flush_literal();
        self.code.extend(load);
        self.append(match descriptor {
            "B" | "S" => "I",
            "Z" | "C" | "I" | "J" | "F" | "D" | "Ljava/lang/String;" => descriptor,
            _ => "Ljava/lang/Object;",
        });
    }

    pub(super) fn finish(mut self) -> Vec<Instruction> {
        self.flush_literal();
        let to_string = Instruction::call_virtual(BUILDER, "toString", "()Ljava/lang/String;");
        self.code.extend([to_string, Instruction::Return]);
        self.code
    }

    fn flush_literal(&mut self) {
        if !self.literal.is_empty() {
            let units = self.literal.drain(..).collect();
            self.code.push(Instruction::Constant(ConstantValue::String(units)));
            self.append("Ljava/lang/String;");
        }
    }

    fn append(&mut self, parameter: &str) {
        let descriptor = format!("({parameter})L{BUILDER};");
        self.code.push(Instruction::call_virtual(BUILDER, "append", &descriptor));
    }
}
