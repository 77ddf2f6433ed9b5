//! Writes a class file (JVMS 4.1).

use crate::{
    Access, Code, ConstantPool, ConstantValue, InnerClass, Limit, PoolIndex, Resolver, bytes::Put,
};

const MAGIC: u32 = 0xCAFE_BABE;
/// Java 8: the first with static and default methods in interfaces.
const MAJOR_VERSION: u16 = 52;

/// A field or method to write.
#[derive(Clone, Copy, Debug)]
pub struct MemberHeader<'a> {
    pub access: Access,
    pub name: &'a str,
    pub descriptor: &'a str,
    /// The generic signature (JVMS 4.7.9.1).
    pub signature: Option<&'a str>,
}

/// Collects the parts of a class. Each kind of part keeps the order in which it was added.
pub struct ClassWriter {
    pool: ConstantPool,
    access: Access,
    name: PoolIndex,
    superclass: PoolIndex,
    interfaces: Table,
    fields: Table,
    methods: Table,
    inner_classes: Table,
    attributes: Table,
}

/// Entries that are written after their count.
#[derive(Default)]
struct Table {
    count: usize,
    bytes: Vec<u8>,
}

/// The attributes of a member or of code, whose count is kept up to date in front of them.
struct Attributes<'a> {
    out: &'a mut Vec<u8>,
    pool: &'a mut ConstantPool,
    count_at: usize,
    count: u16,
}

impl ClassWriter {
    pub fn new(access: Access, name: &str, superclass: &str) -> ClassWriter {
        let mut pool = ConstantPool::for_class();
        let is_interface = access.contains(Access::INTERFACE);
        ClassWriter {
            access: access | if is_interface { Access::ABSTRACT } else { Access::SUPER },
            name: pool.class(name),
            superclass: pool.class(superclass),
            pool,
            interfaces: Table::default(),
            fields: Table::default(),
            methods: Table::default(),
            inner_classes: Table::default(),
            attributes: Table::default(),
        }
    }

    pub fn interface(&mut self, name: &str) {
        self.interfaces.entry().put_u16(self.pool.class(name).0);
    }

    pub fn source_file(&mut self, name: &str) {
        text_attribute(self.attributes.entry(), &mut self.pool, "SourceFile", name);
    }

    /// The generic signature of the class.
    pub fn signature(&mut self, signature: &str) {
        text_attribute(self.attributes.entry(), &mut self.pool, "Signature", signature);
    }

    /// The `SourceDebugExtension`, such as a JSR 45 source map.
    pub fn debug_extension(&mut self, text: &str) {
        attribute(self.attributes.entry(), &mut self.pool, "SourceDebugExtension", |out, _| {
            out.extend_from_slice(&simd_cesu8::mutf8::encode(text));
        });
    }

    pub fn inner_class(&mut self, inner: &InnerClass) {
        let out = self.inner_classes.entry();
        out.put_u16(self.pool.class(&inner.name).0);
        out.put_u16(self.pool.class(&inner.outer).0);
        out.put_u16(self.pool.utf8(&inner.simple_name).0);
        out.put_u16(inner.access.bits());
    }

    pub fn field(&mut self, header: MemberHeader<'_>, constant: Option<&ConstantValue>) {
        let mut attributes = member(self.fields.entry(), &mut self.pool, header);
        if let Some(value) = constant {
            attributes.add("ConstantValue", |out, pool| out.put_u16(pool.constant(value).0));
        }
    }

    /// An abstract or native method.
    pub fn method_without_code(&mut self, header: MemberHeader<'_>) {
        member(self.methods.entry(), &mut self.pool, header);
    }

    /// `line_of` maps the code's source positions to lines.
    pub fn method<C: Copy, M: Copy>(
        &mut self,
        header: MemberHeader<'_>,
        code: &Code<C, M>,
        resolver: &mut impl Resolver<C, M>,
        line_of: impl FnMut(u32) -> Option<u16>,
    ) {
        member(self.methods.entry(), &mut self.pool, header).add("Code", |out, pool| {
            code.body.write(out, pool, resolver);
            let mut attributes = Attributes::new(out, pool);
            if let Some(stack_map) = &code.stack_map {
                attributes.add("StackMapTable", |out, pool| stack_map.write(out, pool, resolver));
            }
            if !code.positions.is_empty() {
                attributes.add("LineNumberTable", |out, _| line_numbers(out, code, line_of));
            }
            if !code.variables.is_empty() {
                attributes.add("LocalVariableTable", |out, pool| variables(out, pool, code));
            }
        });
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Limit> {
        if self.inner_classes.count > 0 {
            let mut table = Vec::new();
            self.inner_classes.write(&mut table)?;
            attribute(self.attributes.entry(), &mut self.pool, "InnerClasses", |out, _| {
                out.extend(table);
            });
        }
        let tables = [&self.interfaces, &self.fields, &self.methods, &self.attributes];
        let table_bytes: usize = tables.iter().map(|table| table.bytes.len()).sum();
        let mut out = Vec::with_capacity(self.pool.byte_len() + table_bytes + 24);
        out.put_u32(MAGIC);
        out.put_u16(0);
        out.put_u16(MAJOR_VERSION);
        self.pool.write(&mut out)?;
        for word in [self.access.bits(), self.name.0, self.superclass.0] {
            out.put_u16(word);
        }
        tables.iter().try_for_each(|table| table.write(&mut out))?;
        Ok(out)
    }
}

impl Table {
    fn entry(&mut self) -> &mut Vec<u8> {
        self.count += 1;
        &mut self.bytes
    }

    fn write(&self, out: &mut Vec<u8>) -> Result<(), Limit> {
        out.put_u16(u16::try_from(self.count).map_err(|_| Limit::Members)?);
        out.extend_from_slice(&self.bytes);
        Ok(())
    }
}

impl<'a> Attributes<'a> {
    fn new(out: &'a mut Vec<u8>, pool: &'a mut ConstantPool) -> Self {
        let count_at = out.len();
        out.put_u16(0);
        Attributes { out, pool, count_at, count: 0 }
    }

    fn add(&mut self, name: &str, write: impl FnOnce(&mut Vec<u8>, &mut ConstantPool)) {
        self.count += 1;
        self.out.set_u16(self.count_at, self.count);
        attribute(self.out, self.pool, name, write);
    }
}

fn member<'a>(
    out: &'a mut Vec<u8>,
    pool: &'a mut ConstantPool,
    header: MemberHeader<'_>,
) -> Attributes<'a> {
    out.put_u16(header.access.bits());
    out.put_u16(pool.utf8(header.name).0);
    out.put_u16(pool.utf8(header.descriptor).0);
    let mut attributes = Attributes::new(out, pool);
    if let Some(signature) = header.signature {
        attributes.add("Signature", |out, pool| out.put_u16(pool.utf8(signature).0));
    }
    attributes
}

fn attribute(
    out: &mut Vec<u8>,
    pool: &mut ConstantPool,
    name: &str,
    write: impl FnOnce(&mut Vec<u8>, &mut ConstantPool),
) {
    out.put_u16(pool.utf8(name).0);
    out.put_u32(0);
    let start = out.len();
    write(out, pool);
    out.set_u32(start - 4, (out.len() - start) as u32);
}

fn text_attribute(out: &mut Vec<u8>, pool: &mut ConstantPool, name: &str, text: &str) {
    attribute(out, pool, name, |out, pool| out.put_u16(pool.utf8(text).0));
}

fn line_numbers<C, M>(
    out: &mut Vec<u8>,
    code: &Code<C, M>,
    mut line_of: impl FnMut(u32) -> Option<u16>,
) {
    let count_at = out.len();
    out.put_u16(0);
    let mut current = None;
    for &(offset, position) in &code.positions {
        if let Some(line) = line_of(position)
            && current.replace(line) != Some(line)
        {
            out.put_u16(offset);
            out.put_u16(line);
        }
    }
    out.set_u16(count_at, ((out.len() - count_at) / 4) as u16);
}

fn variables<C, M>(out: &mut Vec<u8>, pool: &mut ConstantPool, code: &Code<C, M>) {
    out.put_u16(code.variables.len() as u16);
    for variable in &code.variables {
        let (name, descriptor) = (pool.utf8(&variable.name), pool.utf8(&variable.descriptor));
        for word in [0, code.len, name.0, descriptor.0, variable.slot] {
            out.put_u16(word);
        }
    }
}
