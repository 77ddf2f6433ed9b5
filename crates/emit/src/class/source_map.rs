//! Lines from include files (JSR 45).
//!
//! A class names one source file. With debugging information, the lines of each other file get
//! numbers of their own after that file's last, and a map tells debuggers which are which.

use std::fmt::Write;

use pasjvm_db::{Db, File, line_index};
use pasjvm_mir::ir::ClassRef;

pub(super) struct SourceMap<'db> {
    db: &'db dyn Db,
    /// The class's own file comes first. Empty if lines keep their numbers.
    files: Vec<MappedFile>,
}

struct MappedFile {
    file: File,
    /// What is added to its line numbers.
    shift: u32,
    line_count: u32,
}

impl<'db> SourceMap<'db> {
    pub(super) fn new(db: &'db dyn Db, class: ClassRef) -> Self {
        let mut map = SourceMap { db, files: Vec::new() };
        let own = class.origin(db).source_file(db);
        if let Some(file) = own.filter(|file| file.options(db).debug_info) {
            map.add(file);
        }
        map
    }

    /// The number that a line has in the class, if a class file can hold it.
    pub(super) fn line(&mut self, file: File, line: u32) -> Option<u16> {
        let shift = match self.files.iter().find(|mapped| mapped.file == file) {
            Some(mapped) => mapped.shift,
            None if self.files.is_empty() => 0,
            None => self.add(file),
        };
        (line + shift).try_into().ok()
    }

    fn add(&mut self, file: File) -> u32 {
        let shift = self.files.last().map_or(0, |last| last.shift + last.line_count);
        let line_count = line_index(self.db, file).count();
        self.files.push(MappedFile { file, shift, line_count });
        shift
    }

    /// The `SourceDebugExtension`, if the class needs one.
    pub(super) fn text(&self) -> Option<String> {
        let [own, _, ..] = self.files.as_slice() else { return None };
        let name = |mapped: &MappedFile| mapped.file.name(self.db).replace(['\r', '\n'], " ");
        let mut text = format!("SMAP\n{}\nPascal\n*S Pascal\n*F\n", name(own));
        for (id, mapped) in (1..).zip(&self.files) {
            _ = writeln!(text, "{id} {}", name(mapped));
        }
        text.push_str("*L\n");
        for (id, MappedFile { shift, line_count, .. }) in (1..).zip(&self.files) {
            _ = writeln!(text, "1#{id},{line_count}:{}", shift + 1);
        }
        Some(text + "*E\n")
    }
}
