//! A class file as owned data, code included. Names are not resolved yet.

mod decode;
mod instruction;

use cafebabe::{
    attributes::{AttributeData, AttributeInfo, BootstrapMethodEntry},
    descriptors::ClassName,
};
use pasjvm_classfile::{Access, ConstantValue};
use smol_str::{SmolStr, ToSmolStr};

pub(crate) use self::instruction::{
    Argument, CallSite, Code, Comparand, Handler, Instruction, Invocation, Member,
};
use crate::descriptor::OBJECT;

#[derive(Default)]
pub(crate) struct ClassFile {
    pub(crate) name: SmolStr,
    /// As declared in the source, if the class is nested. Empty if it is anonymous.
    pub(crate) inner_name: Option<SmolStr>,
    pub(crate) access: Access,
    pub(crate) superclass: Option<SmolStr>,
    pub(crate) interfaces: Vec<SmolStr>,
    pub(crate) source_file: Option<SmolStr>,
    pub(crate) fields: Vec<FieldDeclaration>,
    pub(crate) methods: Vec<MethodDeclaration>,
}

pub(crate) struct FieldDeclaration {
    pub(crate) access: Access,
    pub(crate) name: SmolStr,
    pub(crate) descriptor: SmolStr,
    /// What a static field holds at the start.
    pub(crate) constant: Option<ConstantValue>,
}

pub(crate) struct MethodDeclaration {
    pub(crate) access: Access,
    pub(crate) name: SmolStr,
    pub(crate) descriptor: SmolStr,
    pub(crate) code: Option<Code>,
}

impl ClassFile {
    pub(crate) fn read(bytes: &[u8]) -> Result<ClassFile, String> {
        let class = cafebabe::parse_class(bytes).map_err(|error| error.to_string())?;
        let name = |name: &ClassName<'_>| SmolStr::new(&**name);
        let mut file = ClassFile {
            name: name(&class.this_class),
            access: Access::from_bits_retain(class.access_flags.bits()),
            superclass: class
                .super_class
                .as_ref()
                .filter(|_| *class.this_class != *OBJECT)
                .map(name),
            interfaces: class.interfaces.iter().map(name).collect(),
            fields: class.fields.iter().map(field).collect(),
            ..ClassFile::default()
        };
        let mut bootstraps = &[][..];
        for attribute in data(&class.attributes) {
            match attribute {
                AttributeData::SourceFile(name) => file.source_file = Some(SmolStr::new(name)),
                AttributeData::BootstrapMethods(all) => bootstraps = all,
                AttributeData::InnerClasses(all) => {
                    let own = all.iter().find(|it| it.inner_class_info == file.name.as_str());
                    file.inner_name = own.map(|it| it.inner_name.as_deref().unwrap_or("").into());
                }
                _ => {}
            }
        }
        let methods = class.methods.iter().map(|it| method(it, bootstraps));
        file.methods = methods.collect::<Result<_, _>>()?;
        Ok(file)
    }
}

/// As `Class.getSimpleName` gives it.
pub(crate) fn simple_name<'a>(name: &'a str, inner_name: Option<&'a str>) -> &'a str {
    inner_name.or(name.rsplit('/').next()).unwrap_or(name)
}

fn data<'a, 'b>(all: &'a [AttributeInfo<'b>]) -> impl Iterator<Item = &'a AttributeData<'b>> {
    all.iter().map(|attribute| &attribute.data)
}

fn field(field: &cafebabe::FieldInfo<'_>) -> FieldDeclaration {
    FieldDeclaration {
        access: Access::from_bits_retain(field.access_flags.bits()),
        name: SmolStr::new(&field.name),
        descriptor: field.descriptor.to_smolstr(),
        constant: data(&field.attributes).find_map(|attribute| match attribute {
            AttributeData::ConstantValue(value) => Some(value.into()),
            _ => None,
        }),
    }
}

fn method(
    method: &cafebabe::MethodInfo<'_>,
    bootstraps: &[BootstrapMethodEntry<'_>],
) -> Result<MethodDeclaration, String> {
    let code = data(&method.attributes).find_map(|attribute| match attribute {
        AttributeData::Code(code) => Some(decode::code(code, bootstraps)),
        _ => None,
    });
    let malformed = || format!("the code of {} is malformed", method.name);
    Ok(MethodDeclaration {
        access: Access::from_bits_retain(method.access_flags.bits()),
        name: SmolStr::new(&method.name),
        descriptor: method.descriptor.to_smolstr(),
        code: code.map(|code| code.ok_or_else(malformed)).transpose()?,
    })
}
