//! String literals, static fields, and the states of class initialisers.

use std::{
    collections::BTreeSet,
    fmt::{self, Formatter},
};

use super::{
    Source,
    syntax::{self, storage_type},
};
use crate::{
    ir::{Op, Place, Value},
    program::TextId,
};

impl Source<'_> {
    pub(super) fn statics(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (mut fields, mut classes) = (BTreeSet::new(), BTreeSet::new());
        for inst in self.calls.insts(self.bodies) {
            match inst.op {
                Op::Load(Place::Static(it)) | Op::Store(Place::Static(it)) => fields.extend([it]),
                Op::Initialize(class) | Op::IsInitialized(class) => classes.extend([class]),
                _ => {}
            }
        }
        let blocks = self.calls.methods.iter().flat_map(|&it| self.bodies[it].blocks.values());
        let initial = fields.iter().filter_map(|&field| self.program.fields[field].initial);
        let values = blocks.flat_map(|block| block.operands()).chain(initial);
        let texts = values.filter_map(|value| match value {
            Value::Text(text) => Some(text),
            _ => None,
        });
        writeln!(f)?;
        BTreeSet::from_iter(texts).into_iter().try_for_each(|text| self.text(f, text))?;
        for id in fields {
            let field = &self.program.fields[id];
            let initial = field.initial.map_or_else(|| "0".to_owned(), |it| self.value(it));
            writeln!(f, "static {} {id} = {initial};", storage_type(field.storage))?;
        }
        classes.into_iter().try_for_each(|class| writeln!(f, "static u8 {class}_state;"))
    }

    fn text(&self, f: &mut Formatter<'_>, text: TextId) -> fmt::Result {
        let (support, units) = (&self.world.support, &self.program.texts[text]);
        let (length, literal) = (units.len(), syntax::chars_literal(units));
        let (chars, string) = (self.numbering.id(support.chars), self.numbering.id(support.string));
        writeln!(
            f,
            "static const struct ARRAY_OF(u16, {}) {text}_chars = {{{chars}, {length}, {literal}}};",
            length.max(1)
        )?;
        writeln!(
            f,
            "static struct {} {text} = {{{string}, .{} = (ref)&{text}_chars}};",
            support.string, support.string_value
        )
    }
}
