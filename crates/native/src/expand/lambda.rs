//! `LambdaMetafactory`: a class with a field for each captured value.

use std::iter;

use pasjvm_classfile::{Access, ConstantValue};
use smol_str::{SmolStr, format_smolstr};

use super::{BOXES, box_class, generated, parameter_loads};
use crate::{
    descriptor::{self, OBJECT, Storage},
    read::{Argument, CallSite, ClassFile, FieldDeclaration, Instruction as I, Invocation, Member},
};

/// The static method that takes the captured values and returns an instance.
pub(super) const FACTORY: &str = "capture.";
const FLAG_SERIALIZABLE: i32 = 1;

pub(super) fn class(name: &str, site: &CallSite) -> Option<ClassFile> {
    let [
        Argument::MethodType(erased),
        Argument::Method(invocation, target),
        Argument::MethodType(instantiated),
        extras @ ..,
    ] = site.arguments.as_slice()
    else {
        return None;
    };
    let captures = descriptor::parameters(&site.descriptor).enumerate();
    let captures = captures.map(|(index, it)| Member::new(name, &format!("captured{index}"), it));
    let lambda = Lambda { captures: captures.collect(), invocation: *invocation, target };

    let mut class = ClassFile {
        name: name.into(),
        access: Access::FINAL | Access::SYNTHETIC,
        superclass: Some(OBJECT.into()),
        interfaces: vec![descriptor::class_name(descriptor::result(&site.descriptor)).into()],
        fields: lambda.captures.iter().map(field).collect(),
        ..ClassFile::default()
    };
    // `altMetafactory` adds flags, marker interfaces and the types of bridges.
    let mut signatures = vec![erased];
    for (index, extra) in extras.iter().enumerate() {
        match extra {
            Argument::Class(marker) => class.interfaces.push(marker.clone()),
            Argument::MethodType(bridge) => signatures.push(bridge),
            Argument::Constant(ConstantValue::Int(flags))
                if index == 0 && flags & FLAG_SERIALIZABLE != 0 =>
            {
                class.interfaces.push("java/io/Serializable".into());
            }
            _ => {}
        }
    }
    let factory = lambda.factory(name, &site.descriptor);
    class.methods.push(generated(Access::STATIC, FACTORY, &site.descriptor, factory));
    for signature in signatures {
        let code = lambda.forward(signature, instantiated);
        class.methods.push(generated(Access::PUBLIC, &site.name, signature, code));
    }
    Some(class)
}

fn field(capture: &Member) -> FieldDeclaration {
    let (name, descriptor) = (capture.name.clone(), capture.descriptor.clone());
    FieldDeclaration { access: Access::FINAL, name, descriptor, constant: None }
}

struct Lambda<'a> {
    captures: Vec<Member>,
    invocation: Invocation,
    target: &'a Member,
}

impl Lambda<'_> {
    fn factory(&self, class: &str, descriptor: &str) -> Vec<I> {
        let mut code = vec![I::New(class.into(), 0)];
        for (capture, (_, load)) in iter::zip(&self.captures, parameter_loads(descriptor, 0)) {
            code.extend([I::Duplicate { words: 1, under: 0 }, load, I::PutField(capture.clone())]);
        }
        code.push(I::Return);
        code
    }

    fn forward(&self, signature: &str, instantiated: &str) -> Vec<I> {
        let Member { class, name, descriptor: declared } = self.target;
        let mut code = Vec::new();
        let called: SmolStr = if name == "<init>" {
            code.extend([I::New(class.clone(), 0), I::Duplicate { words: 1, under: 0 }]);
            let parameters: String = descriptor::parameters(declared).collect();
            format_smolstr!("({parameters}){}", descriptor::of_class(class))
        } else if self.invocation == Invocation::Static {
            declared.clone()
        } else {
            descriptor::with_receiver(class, declared)
        };
        for capture in &self.captures {
            code.extend([I::Load(0), I::GetField(capture.clone())]);
        }
        let wanted = descriptor::parameters(&called).skip(self.captures.len());
        let types = iter::zip(descriptor::parameters(instantiated), wanted);
        for ((given, load), (actual, wanted)) in parameter_loads(signature, 1).zip(types) {
            code.push(load);
            adapt(&mut code, given, actual);
            adapt(&mut code, actual, wanted);
        }
        code.push(I::Invoke(self.invocation, self.target.clone()));
        if descriptor::result(signature) != "V" {
            adapt(&mut code, descriptor::result(&called), descriptor::result(signature));
        }
        code.push(I::Return);
        code
    }
}

/// Widens, boxes, unboxes or casts the top of the stack.
fn adapt(code: &mut Vec<I>, from: &str, to: &str) {
    let primitive_in = |boxed| BOXES.iter().find(|it| it.1 == descriptor::class_name(boxed));
    match (box_class(from), box_class(to)) {
        _ if from == to => {}
        (Some(_), Some(_)) => code.push(I::Convert(Storage::of(to))),
        (Some(own), None) => {
            let (primitive, class) = primitive_in(to).copied().unwrap_or((from, own));
            adapt(code, from, primitive);
            code.push(I::call_static(class, "valueOf", &format!("({primitive})L{class};")));
        }
        (None, Some(own)) => {
            let (primitive, class) = match primitive_in(from) {
                Some(&exact) => exact,
                None if matches!(to, "Z" | "C") => (to, own),
                None => (to, "java/lang/Number"),
            };
            let getter = format!("{}Value", descriptor::display(primitive));
            code.push(I::Cast(class.into()));
            code.push(I::call_virtual(class, &getter, &format!("(){primitive}")));
            adapt(code, primitive, to);
        }
        (None, None) => code.push(I::Cast(descriptor::class_name(to).into())),
    }
}
