//! A listing of a class file, for people.

use std::{fmt::Write, io};

use cafebabe::{
    attributes::{AttributeData, AttributeInfo, CodeData},
    bytecode::Opcode,
    constant_pool::{LiteralConstant, Loadable, ObjectArrayType},
};

use crate::{Access, opcode, read::malformed};

const CLASS_FLAGS: Access = Access::SUPER.complement();

/// Lists the fields, methods and instructions of a class file.
pub fn disassemble(bytes: &[u8]) -> io::Result<String> {
    let class = cafebabe::parse_class(bytes).map_err(malformed)?;
    let mut text = String::new();
    list_class(&mut text, &class).map_err(io::Error::other)?;
    Ok(text)
}

fn list_class(out: &mut String, class: &cafebabe::ClassFile<'_>) -> std::fmt::Result {
    let access = flags(class.access_flags.bits() & CLASS_FLAGS.bits());
    write!(out, "{access}class {}", class.this_class)?;
    if let Some(superclass) = &class.super_class {
        write!(out, " extends {superclass}")?;
    }
    for (index, interface) in class.interfaces.iter().enumerate() {
        write!(out, "{} {interface}", if index == 0 { " implements" } else { "," })?;
    }
    writeln!(out)?;
    for field in &class.fields {
        write!(out, "  {}{} {}", flags(field.access_flags.bits()), field.name, field.descriptor)?;
        for attribute in &field.attributes {
            if let AttributeData::ConstantValue(value) = &attribute.data {
                write!(out, " = {}", literal(value))?;
            }
        }
        writeln!(out)?;
    }
    for method in &class.methods {
        let access = flags(method.access_flags.bits());
        writeln!(out, "\n  {access}{}{}", method.name, method.descriptor)?;
        for attribute in &method.attributes {
            if let AttributeData::Code(code) = &attribute.data {
                list_code(out, code)?;
            }
        }
    }
    Ok(())
}

fn list_code(out: &mut String, code: &CodeData<'_>) -> std::fmt::Result {
    let mut lines = lines(&code.attributes).peekable();
    for (offset, instruction) in code.bytecode.iter().flat_map(|bytecode| &bytecode.opcodes) {
        let is_wide = code.code[*offset] == opcode::WIDE;
        let name = opcode::mnemonic(code.code[offset + usize::from(is_wide)]).unwrap_or_default();
        let has_slot_in_name = name.ends_with(|c: char| c.is_ascii_digit()) && name.contains('_');
        let mut text = name;
        if let Some(operands) = operands(*offset, instruction).filter(|_| !has_slot_in_name) {
            write!(text, " {operands}")?;
        }
        match lines.next_if(|&(start, _)| start <= *offset) {
            Some((_, line)) => writeln!(out, "  {offset:5}: {text:24} // line {line}")?,
            None => writeln!(out, "  {offset:5}: {text}")?,
        }
    }
    for handler in &code.exception_table {
        let class = handler.catch_type.as_deref().unwrap_or("any");
        let (start, end, entry) = (handler.start_pc, handler.end_pc, handler.handler_pc);
        writeln!(out, "    catch {class} in {start}..{end} at {entry}")?;
    }
    Ok(())
}

fn lines(attributes: &[AttributeInfo<'_>]) -> impl Iterator<Item = (usize, u16)> {
    let entries = attributes.iter().flat_map(|attribute| match &attribute.data {
        AttributeData::LineNumberTable(entries) => entries.as_slice(),
        _ => &[],
    });
    entries.map(|entry| (entry.start_pc.into(), entry.line_number))
}

fn operands(offset: usize, instruction: &Opcode<'_>) -> Option<String> {
    use Opcode::*;
    let target = |distance: i32| offset as i64 + i64::from(distance);
    let switch = |cases: &mut dyn Iterator<Item = (i32, i32)>, default: i32| {
        let cases = cases.filter(|&(_, distance)| distance != default);
        let cases = cases.map(|(value, distance)| format!("{value} -> {}, ", target(distance)));
        format!("{}else -> {}", cases.collect::<String>(), target(default))
    };
    Some(match instruction {
        Iload(slot) | Lload(slot) | Fload(slot) | Dload(slot) | Aload(slot) | Istore(slot)
        | Lstore(slot) | Fstore(slot) | Dstore(slot) | Astore(slot) => slot.to_string(),
        Iinc(slot, amount) => format!("{slot} {amount}"),
        Bipush(value) => value.to_string(),
        Sipush(value) => value.to_string(),
        Ldc(value) | LdcW(value) | Ldc2W(value) => match value {
            Loadable::LiteralConstant(value) => literal(value),
            Loadable::ClassInfo(name) => format!("{name}.class"),
            other => format!("{other:?}"),
        },
        Getfield(field) | Getstatic(field) | Putfield(field) | Putstatic(field) => {
            let it = &field.name_and_type;
            format!("{}.{} {}", field.class_name, it.name, it.descriptor)
        }
        Invokeinterface(method, _)
        | Invokespecial(method)
        | Invokestatic(method)
        | Invokevirtual(method) => {
            let it = &method.name_and_type;
            format!("{}.{}{}", method.class_name, it.name, it.descriptor)
        }
        New(class) => class.to_string(),
        Newarray(element) => format!("{element:?}").to_lowercase(),
        Anewarray(ty) | Checkcast(ty) | Instanceof(ty) => type_name(ty),
        Multianewarray(ty, dimensions) => format!("{} {dimensions}", type_name(ty)),
        Goto(to) | Ifeq(to) | Ifne(to) | Iflt(to) | Ifge(to) | Ifgt(to) | Ifle(to)
        | IfIcmpeq(to) | IfIcmpne(to) | IfIcmplt(to) | IfIcmpge(to) | IfIcmpgt(to)
        | IfIcmple(to) | IfAcmpeq(to) | IfAcmpne(to) | Ifnull(to) | Ifnonnull(to) => {
            target(*to).to_string()
        }
        Tableswitch(table) => {
            switch(&mut (table.low..=table.high).zip(table.jumps.iter().copied()), table.default)
        }
        Lookupswitch(table) => switch(&mut table.match_offsets.iter().copied(), table.default),
        _ => return None,
    })
}

fn type_name(ty: &ObjectArrayType<'_>) -> String {
    match ty {
        ObjectArrayType::ArrayType(descriptor) => descriptor.to_string(),
        ObjectArrayType::BinaryName(name) => name.to_string(),
    }
}

fn literal(value: &LiteralConstant<'_>) -> String {
    match value {
        LiteralConstant::Integer(value) => value.to_string(),
        LiteralConstant::Long(value) => value.to_string(),
        LiteralConstant::Float(value) => format!("{value:?}"),
        LiteralConstant::Double(value) => format!("{value:?}"),
        LiteralConstant::String(text) => format!("{text:?}"),
        LiteralConstant::StringBytes(bytes) => format!("\"{}\"", bytes.escape_ascii()),
    }
}

fn flags(bits: u16) -> String {
    Access::from_bits_retain(bits).iter_names().map(|(name, _)| name.to_lowercase() + " ").collect()
}
