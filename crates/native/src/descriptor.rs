//! Field and method descriptors (JVMS 4.3), and how their values are held.

use std::iter;

use smol_str::{SmolStr, format_smolstr};

pub(crate) const OBJECT: &str = "java/lang/Object";
pub(crate) const STRING: &str = "java/lang/String";

/// The type of a value in a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Int,
    Long,
    Float,
    Double,
    Reference,
}

/// The type of a value in a field or an array, from the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Storage {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Float,
    Reference,
    Long,
    Double,
}

impl Kind {
    /// `None` for `V`.
    pub(crate) fn of(descriptor: &str) -> Option<Kind> {
        (descriptor != "V").then(|| Storage::of(descriptor).kind())
    }

    /// How many local variables or stack entries of the JVM a value takes.
    pub(crate) fn words(self) -> u16 {
        if matches!(self, Kind::Long | Kind::Double) { 2 } else { 1 }
    }

    pub(crate) fn is_real(self) -> bool {
        matches!(self, Kind::Float | Kind::Double)
    }
}

impl Storage {
    pub(crate) fn of(descriptor: &str) -> Storage {
        match descriptor {
            "Z" => Storage::Boolean,
            "B" => Storage::Byte,
            "C" => Storage::Char,
            "S" => Storage::Short,
            "I" => Storage::Int,
            "J" => Storage::Long,
            "F" => Storage::Float,
            "D" => Storage::Double,
            _ => Storage::Reference,
        }
    }

    pub(crate) fn kind(self) -> Kind {
        match self {
            Storage::Long => Kind::Long,
            Storage::Float => Kind::Float,
            Storage::Double => Kind::Double,
            Storage::Reference => Kind::Reference,
            _ => Kind::Int,
        }
    }

    /// On a 64-bit target.
    pub(crate) fn bytes(self) -> i32 {
        match self {
            Storage::Boolean | Storage::Byte => 1,
            Storage::Char | Storage::Short => 2,
            Storage::Int | Storage::Float => 4,
            Storage::Reference | Storage::Long | Storage::Double => 8,
        }
    }

    /// Whether it holds only a part of an `int`.
    pub(crate) fn is_narrow(self) -> bool {
        self < Storage::Int
    }
}

pub(crate) fn parameters(method: &str) -> impl Iterator<Item = &str> {
    let mut rest = method.strip_prefix('(').unwrap_or_default();
    iter::from_fn(move || {
        let element = rest.trim_start_matches('[');
        let length = match element.chars().next()? {
            ')' => return None,
            'L' => element.find(';')? + 1,
            other => other.len_utf8(),
        };
        let parameter;
        (parameter, rest) = rest.split_at(rest.len() - element.len() + length);
        Some(parameter)
    })
}

/// A class name may hold a `)`, so the result is found by skipping the parameters.
pub(crate) fn result(method: &str) -> &str {
    let length: usize = parameters(method).map(str::len).sum();
    method.get(length + "()".len()..).unwrap_or("V")
}

/// The descriptor of a static method that takes the receiver first.
pub(crate) fn with_receiver(class: &str, method: &str) -> SmolStr {
    format_smolstr!("({}{}", of_class(class), method.trim_start_matches('('))
}

/// Arrays are named by their descriptors.
pub(crate) fn of_class(name: &str) -> SmolStr {
    if name.starts_with('[') { name.into() } else { format_smolstr!("L{name};") }
}

pub(crate) fn class_name(descriptor: &str) -> &str {
    descriptor.strip_prefix('L').and_then(|it| it.strip_suffix(';')).unwrap_or(descriptor)
}

/// A type as Java source spells it.
pub(crate) fn display(descriptor: &str) -> String {
    let element = descriptor.trim_start_matches('[');
    let name = match element {
        "Z" => "boolean",
        "B" => "byte",
        "C" => "char",
        "S" => "short",
        "I" => "int",
        "J" => "long",
        "F" => "float",
        "D" => "double",
        _ => class_name(element),
    };
    name.replace('/', ".") + &"[]".repeat(descriptor.len() - element.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_a_method_descriptor() {
        let method = "(I[[La)b;[JLc;)[D";
        assert_eq!(parameters(method).collect::<Vec<_>>(), ["I", "[[La)b;", "[J", "Lc;"]);
        assert_eq!(result(method), "[D");
        assert_eq!(display("[[Ljava/lang/String;"), "java.lang.String[][]");
    }
}
