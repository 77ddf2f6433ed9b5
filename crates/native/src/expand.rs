//! Does at build time what the JVM's bootstrap methods do at run time: each `invokedynamic`
//! becomes a call of a static method, generated as bytecode.

mod concatenation;
mod lambda;
mod record;

use std::mem;

use pasjvm_classfile::Access;
use smol_str::format_smolstr;

use crate::{
    descriptor::{self, Storage},
    read::{CallSite, ClassFile, Code, Instruction, MethodDeclaration},
};

/// Returns the classes made for lambdas.
pub(crate) fn expand(class: &mut ClassFile) -> Vec<ClassFile> {
    let mut methods = mem::take(&mut class.methods);
    let mut lambdas = Vec::new();
    let code = methods.iter_mut().filter_map(|method| method.code.as_mut());
    for instruction in code.flat_map(|code| &mut code.instructions) {
        if let Instruction::InvokeDynamic(site) = instruction {
            let expansion = call_site(class, site, &mut lambdas);
            *instruction = expansion.unwrap_or_else(|| {
                let class = site.bootstrap.class.replace('/', ".");
                Instruction::Unsupported(format!(
                    "`invokedynamic` of {class}.{}",
                    site.bootstrap.name
                ))
            });
        }
    }
    class.methods.append(&mut methods);
    lambdas
}

fn call_site(
    host: &mut ClassFile,
    site: &CallSite,
    lambdas: &mut Vec<ClassFile>,
) -> Option<Instruction> {
    let instructions = match site.bootstrap.class.as_str() {
        "java/lang/invoke/StringConcatFactory" => concatenation::expand(site)?,
        "java/lang/runtime/ObjectMethods" => record::expand(host, site)?,
        "java/lang/invoke/LambdaMetafactory" => {
            // No class file can spell a name with a dot, so none clashes with this.
            let name = format_smolstr!("{}$$Lambda.{}", host.name, lambdas.len() + 1);
            lambdas.push(lambda::class(&name, site)?);
            return Some(Instruction::call_static(&name, lambda::FACTORY, &site.descriptor));
        }
        _ => return None,
    };
    let name = format_smolstr!("{}.{}", site.name, host.methods.len());
    host.methods.push(generated(Access::STATIC, &name, &site.descriptor, instructions));
    Some(Instruction::call_static(&host.name, &name, &site.descriptor))
}

pub(crate) fn generated(
    access: Access,
    name: &str,
    descriptor: &str,
    instructions: Vec<Instruction>,
) -> MethodDeclaration {
    MethodDeclaration {
        access: access | Access::SYNTHETIC,
        name: name.into(),
        descriptor: descriptor.into(),
        code: Some(Code::new(instructions)),
    }
}

/// Each parameter's type, and the instruction that loads it. They start at the local `first`.
pub(crate) fn parameter_loads(
    method: &str,
    first: u16,
) -> impl Iterator<Item = (&str, Instruction)> {
    descriptor::parameters(method).scan(first, |local, parameter| {
        let load = Instruction::Load(*local);
        *local = local.saturating_add(Storage::of(parameter).kind().words());
        Some((parameter, load))
    })
}

/// The class that boxes a primitive type.
fn box_class(primitive: &str) -> Option<&'static str> {
    BOXES.iter().find(|it| it.0 == primitive).map(|it| it.1)
}

const BOXES: [(&str, &str); 8] = [
    ("Z", "java/lang/Boolean"),
    ("B", "java/lang/Byte"),
    ("C", "java/lang/Character"),
    ("S", "java/lang/Short"),
    ("I", "java/lang/Integer"),
    ("J", "java/lang/Long"),
    ("F", "java/lang/Float"),
    ("D", "java/lang/Double"),
];
