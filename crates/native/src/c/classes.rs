//! The numbers of classes, the layout of their instances, and the tables that describe them.

use std::fmt::{self, Formatter};

use cranelift_entity::SecondaryMap;

use super::{
    Source,
    syntax::{self, storage_type, table},
};
use crate::{
    descriptor::{self, Storage},
    program::{ClassId, FieldId, Program},
    reach::World,
    read,
};

/// Numbers the classes in preorder.
pub(super) struct Numbering {
    order: Vec<ClassId>,
    ids: SecondaryMap<ClassId, usize>,
    /// The highest number in each class's subtree.
    last: SecondaryMap<ClassId, usize>,
    /// Where the bits of a type start in `subtype_bits`, or 0 if its subtypes are its subtree.
    rows: SecondaryMap<ClassId, usize>,
    subtype_bits: Vec<u8>,
}

impl Numbering {
    pub(super) fn new(program: &Program<'_>, world: &World) -> Numbering {
        let mut children = SecondaryMap::<ClassId, Vec<ClassId>>::new();
        for (id, class) in &program.classes {
            class.parent.into_iter().for_each(|parent| children[parent].push(id));
        }
        let (mut ids, mut last) = (SecondaryMap::new(), SecondaryMap::new());
        let (mut order, mut pending) = (Vec::new(), vec![world.support.object]);
        while let Some(class) = pending.pop() {
            ids[class] = order.len();
            program.lineage(class).for_each(|above| last[above] = order.len());
            order.push(class);
            pending.extend(&children[class]);
        }
        let (mut rows, mut subtype_bits) = (SecondaryMap::new(), vec![0]);
        for &of in order.iter().filter(|&&class| !program.is_tree_type(class)) {
            rows[of] = subtype_bits.len();
            subtype_bits.extend(order.chunks(8).map(|classes| {
                let bits = classes.iter().rev().map(|&class| program.is_subtype(class, of));
                bits.fold(0, |byte, bit| byte << 1 | u8::from(bit))
            }));
        }
        Numbering { order, ids, last, rows, subtype_bits }
    }

    pub(super) fn id(&self, class: ClassId) -> usize {
        self.ids[class]
    }

    /// Whether an object, which is not null, is an instance of the class.
    pub(super) fn test(&self, object: &str, class: ClassId) -> String {
        match (self.rows[class], self.ids[class], self.last[class]) {
            (0, first, last) if first == last => format!("({object}->id == {first})"),
            (0, first, last) => format!("is_in_range({object}->id, {first}, {last})"),
            (row, ..) => format!("is_in_row({object}->id, {row})"),
        }
    }
}

impl Source<'_> {
    /// A struct repeats the fields of its superclass. A field is always reached through the struct
    /// of the class that declares it, as C's aliasing rules demand.
    pub(super) fn structs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (id, _) in self.program.classes.iter().filter(|it| it.1.element.is_none()) {
            write!(f, "struct {id} {{ u32 id;")?;
            for field in self.instance_fields(id) {
                write!(f, " {} {field};", storage_type(self.program.fields[field].storage))?;
            }
            writeln!(f, " }};")?;
        }
        Ok(())
    }

    /// The small fields of each class come first, to fill the gap after the header.
    fn instance_fields(&self, class: ClassId) -> Vec<FieldId> {
        let declared = self.program.lineage(class).flat_map(|it| &self.program.classes[it].fields);
        let mut fields: Vec<_> = declared.copied().collect();
        fields.retain(|&field| !self.program.fields[field].is_static);
        fields.sort_by_key(|&it| (self.program.fields[it].class, self.program.fields[it].storage));
        fields
    }

    /// Of an instance, or of an element.
    pub(super) fn size_of(&self, class: ClassId) -> String {
        match self.program.classes[class].element {
            Some(element) => format!("sizeof({})", storage_type(element)),
            None => format!("sizeof(struct {class})"),
        }
    }

    pub(super) fn holds_references(&self, class: ClassId) -> bool {
        let fields = self.instance_fields(class).into_iter();
        let mut held = fields.map(|it| self.program.fields[it].storage);
        self.program.classes[class].component.is_some() || held.any(|it| it == Storage::Reference)
    }

    /// The C compiler drops those that the program does not read.
    pub(super) fn class_tables(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Numbering { order, ids, last, rows, subtype_bits } = &self.numbering;
        let column = |cell: &dyn Fn(ClassId) -> i64| order.iter().map(|&it| cell(it)).collect();
        let id_or_none = |class: Option<ClassId>| class.map_or(-1, |it| ids[it] as i64);
        table(f, "class_last", column(&|it| last[it] as i64))?;
        table(f, "class_row", column(&|it| rows[it] as i64))?;
        table(f, "class_traits", column(&|it| self.traits(it)))?;
        table(f, "class_superclass", column(&|it| id_or_none(self.superclass(it))))?;
        table(f, "class_component", column(&|it| id_or_none(self.program.classes[it].component)))?;
        table(f, "subtype_bits", subtype_bits.iter().map(|&byte| byte.into()).collect())?;
        syntax::array(f, "u32 class_size", order.iter().map(|&it| self.size_of(it)))?;
        let names = order.iter().map(|&it| self.program.classes[it].name.replace('/', "."));
        name_table(f, "name", names)?;
        name_table(f, "simple_name", order.iter().map(|&it| self.simple_name(it)))
    }

    /// As in `prelude.c`.
    fn traits(&self, id: ClassId) -> i64 {
        let class = &self.program.classes[id];
        i64::from(class.is_interface())
            | i64::from(class.element.is_some()) << 1
            | i64::from(self.holds_references(id)) << 2
    }

    fn superclass(&self, class: ClassId) -> Option<ClassId> {
        let class = &self.program.classes[class];
        match class.element {
            Some(_) => Some(self.world.support.object),
            None => class.parent.filter(|_| !class.is_interface()),
        }
    }

    fn simple_name(&self, class: ClassId) -> String {
        let class = &self.program.classes[class];
        match (class.component, class.element) {
            (Some(component), _) => self.simple_name(component) + "[]",
            (None, Some(_)) => descriptor::display(&class.name),
            (None, None) => read::simple_name(&class.name, class.inner_name.as_deref()).to_owned(),
        }
    }
}

fn name_table(f: &mut Formatter<'_>, name: &str, all: impl Iterator<Item = String>) -> fmt::Result {
    let mut starts = vec![0];
    write!(f, "static const char {name}s[] =")?;
    for text in all {
        starts.push(starts[starts.len() - 1] + text.len() as i64);
        write!(f, "\n  {}", syntax::bytes_literal(text.as_bytes()))?;
    }
    writeln!(f, ";")?;
    table(f, &format!("{name}_start"), starts)
}
