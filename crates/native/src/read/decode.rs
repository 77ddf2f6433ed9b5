//! From the JVM's opcodes to [`Instruction`]s. `None` means that the code is malformed.

use cafebabe::{
    attributes::{AttributeData, BootstrapMethodEntry, CodeData},
    bytecode::{Opcode as O, PrimitiveArrayType},
    constant_pool::{
        BootstrapArgument, InvokeDynamic, Loadable, MemberRef, MethodHandle, ObjectArrayType,
        ReferenceKind,
    },
};
use pasjvm_classfile::ConstantValue;
use smol_str::{SmolStr, ToSmolStr, format_smolstr};

use super::{Argument, CallSite, Code, Comparand, Handler, Instruction as I, Invocation, Member};
use crate::{
    descriptor::{self, Storage},
    ir::{Binary, Condition},
};

pub(super) fn code(data: &CodeData<'_>, bootstraps: &[BootstrapMethodEntry<'_>]) -> Option<Code> {
    let bytecode = data.bytecode.as_ref()?;
    let position = |offset: u16| bytecode.get_opcode_index(offset.into());
    let mut code = Code::default();
    for (offset, opcode) in &bytecode.opcodes {
        let target = |jump: i32| bytecode.get_opcode_index(offset.checked_add_signed(jump as _)?);
        code.instructions.push(instruction(opcode, &target, bootstraps)?);
    }
    for entry in &data.exception_table {
        let to_end = usize::from(entry.end_pc) == data.code.len();
        let end = if to_end { code.instructions.len() } else { position(entry.end_pc)? };
        code.handlers.push(Handler {
            range: position(entry.start_pc)?..end,
            target: position(entry.handler_pc)?,
            class: entry.catch_type.as_ref().map(SmolStr::new),
        });
    }
    for attribute in super::data(&data.attributes) {
        if let AttributeData::LineNumberTable(entries) = attribute {
            let lines = entries.iter().map(|it| Some((position(it.start_pc)?, it.line_number)));
            code.lines.extend(lines.flatten());
        }
    }
    code.lines.sort_unstable();
    Some(code)
}

fn instruction(
    opcode: &O<'_>,
    target: &dyn Fn(i32) -> Option<usize>,
    bootstraps: &[BootstrapMethodEntry<'_>],
) -> Option<I> {
    let long = |value| I::Constant(ConstantValue::Long(value));
    let float = |value: f32| I::Constant(ConstantValue::Float(value.to_bits()));
    let double = |value: f64| I::Constant(ConstantValue::Double(value.to_bits()));
    let branch = |condition, with, jump: &i32| Some(I::If(condition, with, target(*jump)?));
    let switch = |cases: &mut dyn Iterator<Item = (i32, i32)>, default| {
        let cases = cases.map(|(key, jump)| Some((key, target(jump)?))).collect::<Option<_>>()?;
        Some(I::Switch { cases, default: target(default)? })
    };
    Some(match opcode {
        O::Nop => I::Nop,
        O::AconstNull => I::Null,
        O::IconstM1 => I::int(-1),
        O::Iconst0 => I::int(0),
        O::Iconst1 => I::int(1),
        O::Iconst2 => I::int(2),
        O::Iconst3 => I::int(3),
        O::Iconst4 => I::int(4),
        O::Iconst5 => I::int(5),
        O::Bipush(value) => I::int((*value).into()),
        O::Sipush(value) => I::int((*value).into()),
        O::Lconst0 => long(0),
        O::Lconst1 => long(1),
        O::Fconst0 => float(0.0),
        O::Fconst1 => float(1.0),
        O::Fconst2 => float(2.0),
        O::Dconst0 => double(0.0),
        O::Dconst1 => double(1.0),
        O::Ldc(constant) | O::LdcW(constant) | O::Ldc2W(constant) => loadable(constant),

        O::Iload(n) | O::Lload(n) | O::Fload(n) | O::Dload(n) | O::Aload(n) => I::Load(*n),
        O::Istore(n) | O::Lstore(n) | O::Fstore(n) | O::Dstore(n) | O::Astore(n) => I::Store(*n),
        O::Iinc(local, step) => I::Increment(*local, *step),
        O::Pop => I::Pop(1),
        O::Pop2 => I::Pop(2),
        O::Dup => I::Duplicate { words: 1, under: 0 },
        O::DupX1 => I::Duplicate { words: 1, under: 1 },
        O::DupX2 => I::Duplicate { words: 1, under: 2 },
        O::Dup2 => I::Duplicate { words: 2, under: 0 },
        O::Dup2X1 => I::Duplicate { words: 2, under: 1 },
        O::Dup2X2 => I::Duplicate { words: 2, under: 2 },
        O::Swap => I::Swap,

        O::Iadd | O::Ladd | O::Fadd | O::Dadd => I::Binary(Binary::Add),
        O::Isub | O::Lsub | O::Fsub | O::Dsub => I::Binary(Binary::Subtract),
        O::Imul | O::Lmul | O::Fmul | O::Dmul => I::Binary(Binary::Multiply),
        O::Idiv | O::Ldiv | O::Fdiv | O::Ddiv => I::Binary(Binary::Divide),
        O::Irem | O::Lrem | O::Frem | O::Drem => I::Binary(Binary::Remainder),
        O::Ishl | O::Lshl => I::Binary(Binary::ShiftLeft),
        O::Ishr | O::Lshr => I::Binary(Binary::ShiftRight),
        O::Iushr | O::Lushr => I::Binary(Binary::ShiftRightUnsigned),
        O::Iand | O::Land => I::Binary(Binary::And),
        O::Ior | O::Lor => I::Binary(Binary::Or),
        O::Ixor | O::Lxor => I::Binary(Binary::Xor),
        O::Ineg | O::Lneg | O::Fneg | O::Dneg => I::Negate,
        O::I2b => I::Convert(Storage::Byte),
        O::I2c => I::Convert(Storage::Char),
        O::I2s => I::Convert(Storage::Short),
        O::L2i | O::F2i | O::D2i => I::Convert(Storage::Int),
        O::I2l | O::F2l | O::D2l => I::Convert(Storage::Long),
        O::I2f | O::L2f | O::D2f => I::Convert(Storage::Float),
        O::I2d | O::L2d | O::F2d => I::Convert(Storage::Double),
        O::Lcmp | O::Fcmpl | O::Dcmpl => I::Compare { unordered: -1 },
        O::Fcmpg | O::Dcmpg => I::Compare { unordered: 1 },

        O::Ifeq(jump) => branch(Condition::Equal, Comparand::Zero, jump)?,
        O::Ifne(jump) => branch(Condition::NotEqual, Comparand::Zero, jump)?,
        O::Iflt(jump) => branch(Condition::Less, Comparand::Zero, jump)?,
        O::Ifle(jump) => branch(Condition::AtMost, Comparand::Zero, jump)?,
        O::Ifgt(jump) => branch(Condition::Greater, Comparand::Zero, jump)?,
        O::Ifge(jump) => branch(Condition::AtLeast, Comparand::Zero, jump)?,
        O::Ifnull(jump) => branch(Condition::Equal, Comparand::Null, jump)?,
        O::Ifnonnull(jump) => branch(Condition::NotEqual, Comparand::Null, jump)?,
        O::IfIcmpeq(jump) | O::IfAcmpeq(jump) => branch(Condition::Equal, Comparand::Stack, jump)?,
        O::IfIcmpne(to) | O::IfAcmpne(to) => branch(Condition::NotEqual, Comparand::Stack, to)?,
        O::IfIcmplt(jump) => branch(Condition::Less, Comparand::Stack, jump)?,
        O::IfIcmple(jump) => branch(Condition::AtMost, Comparand::Stack, jump)?,
        O::IfIcmpgt(jump) => branch(Condition::Greater, Comparand::Stack, jump)?,
        O::IfIcmpge(jump) => branch(Condition::AtLeast, Comparand::Stack, jump)?,
        O::Goto(jump) => I::Goto(target(*jump)?),
        O::Lookupswitch(it) => switch(&mut it.match_offsets.iter().copied(), it.default)?,
        O::Tableswitch(it) => {
            switch(&mut (it.low..=it.high).zip(it.jumps.iter().copied()), it.default)?
        }
        O::Return | O::Ireturn | O::Lreturn | O::Freturn | O::Dreturn | O::Areturn => I::Return,
        O::Athrow => I::Throw,

        O::Getstatic(field) => I::GetStatic(member(field)),
        O::Putstatic(field) => I::PutStatic(member(field)),
        O::Getfield(field) => I::GetField(member(field)),
        O::Putfield(field) => I::PutField(member(field)),
        O::Baload => I::GetElement(Storage::Byte),
        O::Caload => I::GetElement(Storage::Char),
        O::Saload => I::GetElement(Storage::Short),
        O::Iaload => I::GetElement(Storage::Int),
        O::Laload => I::GetElement(Storage::Long),
        O::Faload => I::GetElement(Storage::Float),
        O::Daload => I::GetElement(Storage::Double),
        O::Aaload => I::GetElement(Storage::Reference),
        O::Bastore => I::PutElement(Storage::Byte),
        O::Castore => I::PutElement(Storage::Char),
        O::Sastore => I::PutElement(Storage::Short),
        O::Iastore => I::PutElement(Storage::Int),
        O::Lastore => I::PutElement(Storage::Long),
        O::Fastore => I::PutElement(Storage::Float),
        O::Dastore => I::PutElement(Storage::Double),
        O::Aastore => I::PutElement(Storage::Reference),
        O::Arraylength => I::Length,

        O::Invokestatic(method) => I::Invoke(Invocation::Static, member(method)),
        O::Invokespecial(method) => I::Invoke(Invocation::Special, member(method)),
        O::Invokevirtual(method) | O::Invokeinterface(method, _) => {
            I::Invoke(Invocation::Virtual, member(method))
        }
        O::Invokedynamic(site) => I::InvokeDynamic(Box::new(call_site(site, bootstraps)?)),
        O::New(class) if !class.starts_with('[') => I::New(SmolStr::new(class), 0),
        O::Newarray(element) => I::New(primitive_array(*element).into(), 1),
        O::Anewarray(element) => {
            I::New(format_smolstr!("[{}", descriptor::of_class(&class(element))), 1)
        }
        O::Multianewarray(array, dimensions @ 1..) => I::New(class(array), *dimensions),
        O::Checkcast(target) => I::Cast(class(target)),
        O::Instanceof(target) => I::InstanceOf(class(target)),
        O::Monitorenter | O::Monitorexit => I::Monitor,
        O::Jsr(_) | O::Ret(_) => I::Unsupported("a subroutine (`jsr`, before Java 7)".into()),
        O::New(_) | O::Multianewarray(..) | O::Breakpoint | O::Impdep1 | O::Impdep2 => return None,
    })
}

fn loadable(constant: &Loadable<'_>) -> I {
    match constant {
        Loadable::LiteralConstant(literal) => I::Constant(literal.into()),
        Loadable::ClassInfo(class) => I::ClassLiteral(SmolStr::new(class)),
        Loadable::MethodHandle(_) => I::Unsupported("a method handle".into()),
        Loadable::MethodType(_) => I::Unsupported("a method type".into()),
        Loadable::Dynamic(_) => I::Unsupported("a dynamic constant".into()),
    }
}

fn member(member: &MemberRef<'_>) -> Member {
    Member::new(&member.class_name, &member.name_and_type.name, &member.name_and_type.descriptor)
}

fn class(class: &ObjectArrayType<'_>) -> SmolStr {
    match class {
        ObjectArrayType::ArrayType(descriptor) => descriptor.to_smolstr(),
        ObjectArrayType::BinaryName(name) => SmolStr::new(name),
    }
}

fn primitive_array(element: PrimitiveArrayType) -> &'static str {
    match element {
        PrimitiveArrayType::Boolean => "[Z",
        PrimitiveArrayType::Byte => "[B",
        PrimitiveArrayType::Char => "[C",
        PrimitiveArrayType::Short => "[S",
        PrimitiveArrayType::Int => "[I",
        PrimitiveArrayType::Long => "[J",
        PrimitiveArrayType::Float => "[F",
        PrimitiveArrayType::Double => "[D",
    }
}

fn call_site(site: &InvokeDynamic<'_>, all: &[BootstrapMethodEntry<'_>]) -> Option<CallSite> {
    let bootstrap = all.get(usize::from(site.attr_index))?;
    Some(CallSite {
        name: SmolStr::new(&site.name_and_type.name),
        descriptor: SmolStr::new(&site.name_and_type.descriptor),
        bootstrap: handled(&bootstrap.method),
        arguments: bootstrap.arguments.iter().map(argument).collect(),
    })
}

fn handled(handle: &MethodHandle<'_>) -> Member {
    Member::new(&handle.class_name, &handle.member_ref.name, &handle.member_ref.descriptor)
}

fn argument(argument: &BootstrapArgument<'_>) -> Argument {
    match argument {
        BootstrapArgument::LiteralConstant(literal) => Argument::Constant(literal.into()),
        BootstrapArgument::ClassInfo(class) => Argument::Class(SmolStr::new(class)),
        BootstrapArgument::MethodType(descriptor) => Argument::MethodType(SmolStr::new(descriptor)),
        BootstrapArgument::MethodHandle(handle) => {
            let invocation = match handle.kind {
                ReferenceKind::InvokeStatic => Invocation::Static,
                ReferenceKind::InvokeSpecial | ReferenceKind::NewInvokeSpecial => {
                    Invocation::Special
                }
                ReferenceKind::InvokeVirtual | ReferenceKind::InvokeInterface => {
                    Invocation::Virtual
                }
                _ => return Argument::Field(handled(handle)),
            };
            Argument::Method(invocation, handled(handle))
        }
    }
}
