//! What a class file declares, as plain owned data. Code is not read.

use std::io;

use cafebabe::{
    ParseOptions,
    attributes::{AttributeData, AttributeInfo},
    constant_pool::LiteralConstant,
};
use smol_str::{SmolStr, ToSmolStr};

use crate::Access;

/// A class or interface. All class names are internal ones, like `java/util/Map$Entry`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassInfo {
    pub access: Access,
    pub name: SmolStr,
    /// `None` for `java/lang/Object`.
    pub superclass: Option<SmolStr>,
    pub interfaces: Vec<SmolStr>,
    pub fields: Vec<MemberInfo>,
    pub methods: Vec<MemberInfo>,
    /// The generic signature (JVMS 4.7.9.1).
    pub signature: Option<SmolStr>,
    /// Every member class that this class mentions: its own, itself if it is one, and others.
    pub inner_classes: Vec<InnerClass>,
}

/// A field or method. A method with variable arguments has [`Access::VARARGS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberInfo {
    pub access: Access,
    pub name: SmolStr,
    pub descriptor: SmolStr,
    /// The generic signature (JVMS 4.7.9.1).
    pub signature: Option<SmolStr>,
    /// The value of a field that is a compile-time constant.
    pub constant: Option<ConstantValue>,
}

/// A class declared as a member of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InnerClass {
    /// As declared: the class's own flags cannot say `private`, `protected` or `static`.
    pub access: Access,
    pub name: SmolStr,
    pub outer: SmolStr,
    pub simple_name: SmolStr,
}

/// The value of a constant field. Reals are held as their bits, so that equality is exact.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ConstantValue {
    /// Also of a `boolean`, `byte`, `char` or `short`.
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    /// UTF-16 units.
    String(Box<[u16]>),
}

impl ClassInfo {
    /// Reads the bytes of a class file.
    pub fn read(bytes: &[u8]) -> io::Result<ClassInfo> {
        let mut options = ParseOptions::default();
        let class = cafebabe::parse_class_with_options(bytes, options.parse_bytecode(false))
            .map_err(malformed)?;
        let fields = class.fields.iter().map(|it| {
            member(it.access_flags.bits(), &it.name, it.descriptor.to_smolstr(), &it.attributes)
        });
        let methods = class.methods.iter().map(|it| {
            member(it.access_flags.bits(), &it.name, it.descriptor.to_smolstr(), &it.attributes)
        });
        Ok(ClassInfo {
            access: Access::from_bits_retain(class.access_flags.bits()),
            name: SmolStr::new(&*class.this_class),
            superclass: class.super_class.as_deref().map(SmolStr::new),
            interfaces: class.interfaces.iter().map(|name| SmolStr::new(&**name)).collect(),
            fields: fields.collect(),
            methods: methods.collect(),
            signature: signature(&class.attributes),
            inner_classes: inner_classes(&class.attributes),
        })
    }

    /// The classes declared directly in this one.
    pub fn member_classes(&self) -> impl Iterator<Item = &InnerClass> {
        self.inner_classes.iter().filter(|inner| inner.outer == self.name)
    }
}

pub(crate) fn malformed(error: cafebabe::ParseError) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, error.to_string())
}

fn member(
    access: u16,
    name: &str,
    descriptor: SmolStr,
    attributes: &[AttributeInfo<'_>],
) -> MemberInfo {
    MemberInfo {
        access: Access::from_bits_retain(access),
        name: name.into(),
        descriptor,
        signature: signature(attributes),
        constant: attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::ConstantValue(value) => Some(value.into()),
            _ => None,
        }),
    }
}

fn signature(attributes: &[AttributeInfo<'_>]) -> Option<SmolStr> {
    attributes.iter().find_map(|attribute| match &attribute.data {
        AttributeData::Signature(signature) => Some(SmolStr::new(signature)),
        _ => None,
    })
}

/// Local and anonymous classes, which have no outer class or no name, are left out.
fn inner_classes(attributes: &[AttributeInfo<'_>]) -> Vec<InnerClass> {
    let entries = attributes.iter().flat_map(|attribute| match &attribute.data {
        AttributeData::InnerClasses(entries) => entries.as_slice(),
        _ => &[],
    });
    entries
        .filter_map(|entry| {
            Some(InnerClass {
                access: Access::from_bits_retain(entry.access_flags.bits()),
                name: SmolStr::new(&entry.inner_class_info),
                outer: SmolStr::new(entry.outer_class_info.as_ref()?),
                simple_name: SmolStr::new(entry.inner_name.as_ref()?),
            })
        })
        .collect()
}

impl From<&LiteralConstant<'_>> for ConstantValue {
    fn from(value: &LiteralConstant<'_>) -> ConstantValue {
        match value {
            LiteralConstant::Integer(value) => ConstantValue::Int(*value),
            LiteralConstant::Long(value) => ConstantValue::Long(*value),
            LiteralConstant::Float(value) => ConstantValue::Float(value.to_bits()),
            LiteralConstant::Double(value) => ConstantValue::Double(value.to_bits()),
            LiteralConstant::String(text) => ConstantValue::String(text.encode_utf16().collect()),
            LiteralConstant::StringBytes(bytes) => ConstantValue::String(decode_units(bytes)),
        }
    }
}

/// Decodes modified UTF-8 that has lone surrogates, which no `str` can hold.
fn decode_units(bytes: &[u8]) -> Box<[u16]> {
    let is_continuation = |byte: &u8| byte & 0xC0 == 0x80;
    let decode = |sequence: &[u8]| {
        let lead = u16::from(sequence[0]) & (0x7F >> sequence[0].leading_ones());
        sequence[1..].iter().fold(lead, |unit, byte| unit << 6 | u16::from(byte & 0x3F))
    };
    bytes.chunk_by(|_, next| is_continuation(next)).map(decode).collect()
}
