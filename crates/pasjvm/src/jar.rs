//! Compiled classes, and jars of them.

use std::{
    fmt,
    path::{Component, Path},
    sync::Arc,
};

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{Diagnostic, Error, Result, output};

/// A class file.
#[derive(Clone, PartialEq, Eq)]
pub struct Class {
    pub(crate) name: String,
    pub(crate) bytes: Arc<[u8]>,
}

impl Class {
    /// The JVM name, with `/` between its parts.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The contents of the class file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Prints the disassembly.
impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match pasjvm_classfile::disassemble(&self.bytes) {
            Ok(text) => f.write_str(&text),
            Err(error) => write!(f, "cannot disassemble {}: {error}", self.name),
        }
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Class({}, {} bytes)", self.name, self.bytes.len())
    }
}

impl Serialize for Class {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(Some(2))?;
        map.serialize_entry("name", &self.name)?;
        map.serialize_entry("disassembly", &self.to_string())?;
        map.end()
    }
}

/// The classes and resources of a build that succeeded. Equal sources give equal bytes.
#[derive(Clone, PartialEq, Eq)]
pub struct Jar {
    pub(crate) entries: Vec<(String, Arc<[u8]>)>,
    /// With `.` between its parts.
    pub(crate) main_class: Option<String>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Jar {
    /// The warnings and notes of the build.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The class that starts a program, as the `java` command takes it. A unit has none.
    pub fn main_class(&self) -> Option<&str> {
        self.main_class.as_deref()
    }

    /// The path and contents of each class file and resource.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.entries.iter().map(|(path, bytes)| (&**path, &**bytes))
    }

    /// The contents of the jar file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let main_class = self.main_class().map(|class| class.replace('.', "/"));
        pasjvm_classfile::write_jar(main_class.as_deref(), self.entries())
            .map_err(|error| Error::setting(error.to_string()))
    }

    /// Writes the jar file. If that fails, a previous file at `path` stays whole.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        output::write(path.as_ref(), &self.to_bytes()?)
    }

    /// Writes each entry as a file of its own below `directory`.
    pub fn write_classes(&self, directory: impl AsRef<Path>) -> Result<()> {
        self.entries().try_for_each(|(path, bytes)| {
            if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(Error::setting(format!("{path:?} cannot name a class or resource")));
            }
            output::write(&directory.as_ref().join(path), bytes)
        })
    }
}

impl fmt::Debug for Jar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.entries().map(|(path, _)| path)).finish()
    }
}
