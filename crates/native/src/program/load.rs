//! Loading a class by its name, with its supertypes.

use pasjvm_classfile::Access;
use smol_str::{SmolStr, format_smolstr};

use super::{Class, ClassId, Field, Method, MethodId, Program};
use crate::{
    descriptor::{self, OBJECT, Storage},
    error::Failure,
    expand::expand,
    read::{ClassFile, Instruction, MethodDeclaration},
};

/// Loading recurses, and so do the walks over supertypes.
const MAX_DEPTH: usize = 400;
const INITIALIZER: &str = "<clinit>";

impl Program<'_> {
    /// A class that has to exist.
    pub(crate) fn class(&mut self, name: &str) -> Result<ClassId, Failure> {
        let class = self.class_or_stand_in(name)?;
        if self.classes[class].is_missing {
            return Err(Failure::Missing(format!("class {}", name.replace('/', "."))));
        }
        Ok(class)
    }

    pub(crate) fn class_or_stand_in(&mut self, name: &str) -> Result<ClassId, Failure> {
        if let Some(&class) = self.by_name.get(name) {
            return Ok(class);
        }
        if self.loading.iter().any(|it| it == name) {
            return Err(Failure::malformed(name, "it inherits from itself"));
        }
        if self.loading.len() > MAX_DEPTH {
            return Err(Failure::malformed(name, "its subclasses are nested too deeply"));
        }
        self.loading.push(name.into());
        let class = match name.strip_prefix('[') {
            Some(element) => self.load_array(name, element),
            None => self.load(name),
        };
        self.loading.pop();
        class
    }

    fn load(&mut self, name: &str) -> Result<ClassId, Failure> {
        let Some(mut file) = self.read(name)? else {
            let parent = if name == OBJECT { None } else { Some(self.class(OBJECT)?) };
            let (name, access) = (name.into(), Access::INTERFACE);
            return Ok(self.add(Class {
                name,
                access,
                parent,
                is_missing: true,
                ..Class::default()
            }));
        };
        let lambdas = expand(&mut file);
        self.generated.extend(lambdas.into_iter().map(|class| (class.name.clone(), class)));
        self.define(file)
    }

    fn read(&mut self, name: &str) -> Result<Option<ClassFile>, Failure> {
        if let Some(file) = self.generated.remove(name) {
            return Ok(Some(file));
        }
        let bytes = (self.find_class)(name).map_err(|reason| Failure::malformed(name, reason))?;
        let file = bytes.map(|bytes| ClassFile::read(&bytes)).transpose();
        match file.map_err(|reason| Failure::malformed(name, reason))? {
            Some(file) if file.name != name => {
                Err(Failure::malformed(name, format!("its file holds the class {}", file.name)))
            }
            file => Ok(file),
        }
    }

    fn load_array(&mut self, name: &str, element: &str) -> Result<ClassId, Failure> {
        let storage = Storage::of(element);
        let mut parent = SmolStr::new(OBJECT);
        let mut component = None;
        if storage == Storage::Reference {
            let class = self.class_or_stand_in(descriptor::class_name(element))?;
            if let Some(above) = self.classes[class].parent {
                parent = format_smolstr!("[{}", descriptor::of_class(&self.classes[above].name));
            }
            component = Some(class);
        }
        let class = Class {
            name: name.into(),
            access: Access::PUBLIC | Access::FINAL | Access::ABSTRACT,
            parent: Some(self.class(&parent)?),
            interfaces: self.interfaces(&["java/lang/Cloneable", "java/io/Serializable"])?,
            element: Some(storage),
            component,
            ..Class::default()
        };
        Ok(self.add(class))
    }

    fn interfaces(&mut self, names: &[impl AsRef<str>]) -> Result<Vec<ClassId>, Failure> {
        names.iter().map(|name| self.class_or_stand_in(name.as_ref())).collect()
    }

    pub(crate) fn define(&mut self, mut file: ClassFile) -> Result<ClassId, Failure> {
        let supertypes = file.superclass.as_ref().map(|name| self.class(name)).transpose();
        let supertypes = supertypes.and_then(|it| Ok((it, self.interfaces(&file.interfaces)?)));
        let (parent, interfaces) = match supertypes {
            Ok(supertypes) => supertypes,
            Err(failure) => {
                // Kept so that the next use fails alike, without asking for the file again.
                self.generated.insert(file.name.clone(), file);
                return Err(failure);
            }
        };
        fold_constant_initializer(&mut file);
        let ClassFile { name, inner_name, source_file, access, fields, methods, .. } = file;
        let class =
            Class { name, inner_name, source_file, access, parent, interfaces, ..Class::default() };
        let class = self.add(class);
        for field in fields {
            let is_static = field.access.contains(Access::STATIC);
            let initial = field.constant.filter(|_| is_static).map(|it| self.constant(&it));
            let storage = Storage::of(&field.descriptor);
            let descriptor = field.descriptor.clone();
            let id = self.fields.push(Field { class, descriptor, storage, is_static, initial });
            self.classes[class].fields.push(id);
            self.classes[class].field_index.insert((field.name, field.descriptor), id);
        }
        for method in methods {
            self.add_method(class, method);
        }
        Ok(class)
    }

    pub(crate) fn add_method(&mut self, id: ClassId, method: MethodDeclaration) -> MethodId {
        let MethodDeclaration { mut access, name, descriptor, code } = method;
        let class = &mut self.classes[id];
        let method = self.methods.next_key();
        if name == INITIALIZER && descriptor == "()V" {
            access = Access::STATIC;
            class.initializer = Some(method);
        }
        class.has_default_method |= !access.intersects(Access::STATIC | Access::ABSTRACT);
        class.method_index.insert((name.clone(), descriptor.clone()), method);
        self.methods.push(Method { class: id, access, name, descriptor, code })
    }

    fn add(&mut self, mut class: Class) -> ClassId {
        let id = self.classes.next_key();
        let supertypes = class.parent.iter().chain(&class.interfaces);
        let inherited = supertypes.flat_map(|&it| &self.classes[it].ancestors);
        class.ancestors = inherited.copied().chain([id]).collect();
        class.ancestors.sort_unstable();
        class.ancestors.dedup();
        self.by_name.insert(class.name.clone(), id);
        self.classes.push(class)
    }
}

/// Turns an initialiser that only stores constants in its own class into initial values. A
/// supertype's initialiser could see the fields unset, so the class must have none.
fn fold_constant_initializer(class: &mut ClassFile) -> Option<()> {
    if class.superclass.as_deref() != Some(OBJECT) || !class.interfaces.is_empty() {
        return None;
    }
    let index = class.methods.iter().position(|method| method.name == INITIALIZER)?;
    let [stores @ .., Instruction::Return] = &class.methods[index].code.as_ref()?.instructions[..]
    else {
        return None;
    };
    let stores = stores.chunks(2).map(|pair| match pair {
        [Instruction::Constant(value), Instruction::PutStatic(to)] if to.class == class.name => {
            let mut fields = class.fields.iter();
            let field = fields.position(|it| it.name == to.name && it.descriptor == to.descriptor);
            Some((field?, value.clone()))
        }
        _ => None,
    });
    for (field, value) in stores.collect::<Option<Vec<_>>>()? {
        class.fields[field].constant = Some(value);
    }
    class.methods.remove(index);
    Some(())
}
