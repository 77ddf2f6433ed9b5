//! Class files as Pascal declarations.

use std::{collections::BTreeMap, fmt::Write};

use pasjvm_classfile::{Access, ClassInfo, ConstantValue, MemberInfo};
use pasjvm_syntax::SyntaxKind;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::names::port_name;

/// A unit that declares `classes`, after formal declarations of all that they mention.
pub(super) fn unit(name: &str, classes: &[&ClassInfo]) -> String {
    let mut types = Types::default();
    let declarations: Vec<_> = classes.iter().map(|class| types.declaration(class)).collect();
    let mut text = format!("unit {name};\n\n{{$mode delphi}}\n\ninterface\n\ntype\n");
    for (class, name) in &types.classes {
        _ = writeln!(text, "  {name} = class {};", external(class));
    }
    for (name, element) in &types.arrays {
        _ = writeln!(text, "  {name} = array of {element};");
    }
    for declaration in declarations {
        _ = write!(text, "\n{declaration}");
    }
    text + "\nimplementation\n\nend.\n"
}

pub(super) fn is_visible(class: &ClassInfo) -> bool {
    class.access.contains(Access::PUBLIC) && !class.access.contains(Access::SYNTHETIC)
}

/// The types that the declarations mention.
#[derive(Default)]
struct Types {
    /// Pascal names, by JVM name.
    classes: BTreeMap<SmolStr, String>,
    taken: FxHashSet<String>,
    /// Element types, by the name of the array type. Fewer dimensions sort first.
    arrays: BTreeMap<String, String>,
}

impl Types {
    fn class(&mut self, class: &str) -> String {
        if let Some(name) = self.classes.get(class) {
            return name.clone();
        }
        let mut name = port_name(class).to_string();
        while !is_identifier(&name)
            || is_keyword(&name)
            || !self.taken.insert(name.to_ascii_lowercase())
        {
            name.insert(0, '_');
        }
        self.classes.insert(class.into(), name.clone());
        name
    }

    /// Takes one type off the front of a descriptor. `void` is none.
    fn take(&mut self, descriptor: &mut &str) -> Option<String> {
        let dimensions = descriptor.bytes().take_while(|&it| it == b'[').count();
        let (tag, rest) = descriptor[dimensions..].split_at_checked(1)?;
        *descriptor = rest;
        let element = match tag {
            "Z" => "jboolean".into(),
            "B" => "jbyte".into(),
            "S" => "jshort".into(),
            "C" => "jchar".into(),
            "I" => "jint".into(),
            "J" => "jlong".into(),
            "F" => "jfloat".into(),
            "D" => "jdouble".into(),
            "L" => {
                let (class, rest) = rest.split_once(';')?;
                *descriptor = rest;
                self.class(class)
            }
            _ => return None,
        };
        Some((1..=dimensions).fold(element.clone(), |inner, count| {
            let name = format!("Arr{count}{element}");
            self.arrays.insert(name.clone(), inner);
            name
        }))
    }

    fn declaration(&mut self, class: &ClassInfo) -> String {
        let is_interface = class.access.contains(Access::INTERFACE);
        let keyword = match class.access {
            _ if is_interface => "interface",
            access if access.contains(Access::ABSTRACT) => "class abstract",
            access if access.contains(Access::FINAL) => "class sealed",
            _ => "class",
        };
        let parent = class.superclass.iter().filter(|_| !is_interface);
        let ancestors: Vec<_> = parent.chain(&class.interfaces).map(|it| self.class(it)).collect();
        let ancestors = if ancestors.is_empty() {
            String::new()
        } else {
            format!(" ({})", ancestors.join(", "))
        };
        let mut text = format!(
            "  {} = {keyword} {}{ancestors}\n",
            self.class(&class.name),
            external(&class.name)
        );
        let mut members = Members { types: self, class, taken: FxHashSet::default() };
        members.taken.extend(class.methods.iter().map(|it| it.name.to_ascii_lowercase()));
        for (access, section) in [(Access::PUBLIC, "public"), (Access::PROTECTED, "protected")] {
            let lines = members.lines(access);
            if !lines.is_empty() && !is_interface {
                _ = writeln!(text, "  {section}");
            }
            lines.iter().for_each(|line| _ = writeln!(text, "    {line}"));
        }
        text + "  end;\n"
    }
}

struct Members<'a> {
    types: &'a mut Types,
    class: &'a ClassInfo,
    /// Folded, since Java tells apart names that Pascal does not.
    taken: FxHashSet<String>,
}

impl Members<'_> {
    fn lines(&mut self, access: Access) -> Vec<String> {
        let (class, mut lines) = (self.class, Vec::new());
        let is_shown = |member: &&MemberInfo| {
            member.access.contains(access)
                && (is_identifier(&member.name) || member.name == "<init>")
        };
        for inner in class
            .member_classes()
            .filter(|it| it.access.contains(access) && is_identifier(&it.simple_name))
        {
            let ty = self.types.class(&inner.name);
            let names = self.free_names(format!("Inner{}", inner.simple_name), &inner.simple_name);
            lines.extend(names.iter().map(|name| format!("type {name} = {ty};")));
        }
        for field in
            class.fields.iter().filter(is_shown).filter(|it| !it.access.contains(Access::SYNTHETIC))
        {
            lines.extend(self.field(field));
        }
        let methods = class.methods.iter().filter(is_shown).filter(|it| !is_redundant(class, it));
        lines.extend(methods.map(|method| self.method(method)));
        lines
    }

    /// The port's name for a member, then Java's own, as far as each is still free.
    fn free_names(&mut self, port: String, own: &str) -> Vec<String> {
        let names = [port, own.to_owned()].into_iter();
        names
            .filter(|name| self.taken.insert(name.to_ascii_lowercase()))
            .map(|name| escaped(&name))
            .collect()
    }

    fn field(&mut self, field: &MemberInfo) -> Vec<String> {
        let (name, is_static) = (&field.name, field.access.contains(Access::STATIC));
        let ty = self.types.take(&mut field.descriptor.as_str()).unwrap_or_default();
        if let Some(value) =
            field.constant.as_ref().filter(|_| is_static).and_then(|it| constant(it, &ty))
        {
            let free = if self.taken.contains(&name.to_ascii_lowercase()) {
                format!("{name}_")
            } else {
                name.to_string()
            };
            return self
                .free_names(free, name)
                .iter()
                .map(|name| format!("const {name} = {value};"))
                .collect();
        }
        let keywords = format!(
            "{}{}var",
            if field.access.contains(Access::FINAL) { "final " } else { "" },
            if is_static { "class " } else { "" }
        );
        self.free_names(format!("f{name}"), name)
            .iter()
            .map(|own| format!("{keywords} {own}: {ty}; external name '{name}';"))
            .collect()
    }

    fn method(&mut self, method: &MemberInfo) -> String {
        let (mut params, mut result) =
            method.descriptor.trim_start_matches('(').split_once(')').unwrap_or_default();
        let mut list = Vec::new();
        while !params.is_empty() {
            // An open array takes fixed and dynamic arrays and lists in brackets alike.
            let (mode, array) = params.strip_prefix('[').map_or(("", ""), |element| {
                params = element;
                ("const ", "array of ")
            });
            let Some(ty) = self.types.take(&mut params) else { break };
            list.push(format!("{mode}arg{}: {array}{ty}", list.len() + 1));
        }
        let params = if list.is_empty() { String::new() } else { format!("({})", list.join("; ")) };
        let has = |access| method.access.contains(access);
        let varargs = if has(Access::VARARGS) { " varargs;" } else { "" };
        if method.name == "<init>" {
            return format!("constructor Create{params}; overload;{varargs}");
        }
        let (name, renamed) = match method.name.eq_ignore_ascii_case("create") {
            true => (format!("{}_", method.name), format!(" external name '{}';", method.name)),
            false => (escaped(&method.name), String::new()),
        };
        let header = match self.types.take(&mut result) {
            Some(result) => format!("function {name}{params}: {result}"),
            None => format!("procedure {name}{params}"),
        };
        let (class, binding) = match () {
            () if has(Access::STATIC) => ("class ", " static;"),
            () if has(Access::ABSTRACT) && self.class.access.contains(Access::INTERFACE) => {
                ("", "")
            }
            () if has(Access::ABSTRACT) => ("", " virtual; abstract;"),
            () if has(Access::FINAL) => ("", " virtual; final;"),
            () => ("", " virtual;"),
        };
        format!("{class}{header}; overload;{binding}{varargs}{renamed}")
    }
}

/// A bridge matters only where it alone makes a method visible or implements one.
fn is_redundant(class: &ClassInfo, method: &MemberInfo) -> bool {
    fn params(method: &MemberInfo) -> Option<&str> {
        method.descriptor.split(')').next()
    }
    let is_written = |it: &MemberInfo| !it.access.contains(Access::SYNTHETIC);
    !is_written(method)
        && (!method.access.contains(Access::BRIDGE)
            || class
                .methods
                .iter()
                .any(|it| is_written(it) && it.name == method.name && params(it) == params(method)))
}

fn constant(value: &ConstantValue, ty: &str) -> Option<String> {
    let real = |value: f64| match value {
        _ if value.is_nan() => "0.0 / 0.0".into(),
        _ if value.is_infinite() => format!("{:.1} / 0.0", value.signum()),
        _ => format!("{value:e}"),
    };
    Some(match *value {
        ConstantValue::Int(truth) if ty == "jboolean" => {
            if truth == 0 { "System.False" } else { "System.True" }.into()
        }
        ConstantValue::Int(code) if ty == "jchar" => format!("#${code:04X}"),
        ConstantValue::Int(number) => number.to_string(),
        ConstantValue::Long(number) => number.to_string(),
        ConstantValue::Float(bits) => format!("jfloat({})", real(f32::from_bits(bits).into())),
        ConstantValue::Double(bits) => format!("jdouble({})", real(f64::from_bits(bits))),
        // One character would make a `Char`, so that is read from its field instead.
        ConstantValue::String(ref units) if units.len() == 1 => return None,
        ConstantValue::String(ref units) => quoted(units.iter().copied()),
    })
}

/// A literal in which nothing can be taken for Pascal.
fn quoted(units: impl Iterator<Item = u16>) -> String {
    let mut text = String::from("'");
    for unit in units {
        match u8::try_from(unit) {
            Ok(b'\'') => text.push_str("''"),
            Ok(byte @ b' '..=b'~') => text.push(byte.into()),
            _ => _ = write!(text, "'#${unit:04X}'"),
        }
    }
    text + "'"
}

fn external(class: &str) -> String {
    let (package, name) = class.rsplit_once('/').unwrap_or(("", class));
    format!(
        "external {} name {}",
        quoted(package.replace('/', ".").encode_utf16()),
        quoted(name.encode_utf16())
    )
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|it: char| !it.is_ascii_digit())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

fn is_keyword(name: &str) -> bool {
    SyntaxKind::from_keyword(name).is_some()
}

fn escaped(name: &str) -> String {
    format!("{}{name}", if is_keyword(name) { "&" } else { "" })
}
