//! Workspaces written as one string. A line `//- name` starts a file; the first is `main.pas`.

use std::{path::Path, sync::Arc};

use pasjvm_db::{
    CompilerOptions, Database, File, MemoryFileSystem, TextRange, TextSize, line_index,
};
use pasjvm_ide::{Edit, FileRange};
use pasjvm_syntax::Mode;

pub(crate) struct Fixture {
    pub(crate) db: Database,
    /// The file with the cursor.
    pub(crate) file: File,
    pub(crate) offset: TextSize,
    files: Vec<File>,
}

impl Fixture {
    pub(crate) fn new(text: &str) -> Fixture {
        let mut options = CompilerOptions::default();
        options.switches.set_mode(Mode::ObjFpc);
        let mut db = Database::new(Arc::new(MemoryFileSystem::new()), options);
        let (mut files, mut cursor) = (Vec::new(), None);
        for part in format!("main.pas\n{}", text.trim_start()).split("//- ") {
            let (name, text) = part.split_once('\n').unwrap();
            let file = db.set_overlay(Path::new(name), Some(text.replace('‸', "").into()));
            cursor = cursor.or(text.find('‸').map(|at| (file, TextSize::new(at as u32))));
            files.push(file);
        }
        let (file, offset) = cursor.unwrap_or((files[0], 0.into()));
        Fixture { db, file, offset, files }
    }

    pub(crate) fn ask<T>(&self, question: fn(&dyn pasjvm_db::Db, File, TextSize) -> T) -> T {
        question(&self.db, self.file, self.offset)
    }

    pub(crate) fn text(&self) -> &str {
        self.file.text(&self.db)
    }

    pub(crate) fn whole(&self) -> TextRange {
        TextRange::up_to(TextSize::of(self.text()))
    }

    /// Such as `main.pas:3 Name`.
    pub(crate) fn show(&self, FileRange { file, range }: FileRange) -> String {
        let line = line_index(&self.db, file).line(range.start());
        format!("{}:{line} {}", file.name(&self.db), &file.text(&self.db)[range])
    }

    pub(crate) fn errors(&self) -> Vec<String> {
        let units = self.files.iter().map(|&file| pasjvm_ide::unit_of(&self.db, file));
        let all = units.flat_map(|unit| pasjvm_hir::diagnostics(&self.db, unit));
        all.filter(|it| it.is_error()).map(|it| it.message.clone()).collect()
    }

    /// Makes the edits, and returns the whole workspace as [`Fixture::new`] takes it.
    pub(crate) fn apply(&mut self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|edit| edit.place.range.start());
        let mut all = String::new();
        for (index, &file) in self.files.iter().enumerate() {
            let (path, mut text) = (file.path(&self.db).to_owned(), file.text(&self.db).to_owned());
            for edit in edits.iter().rev().filter(|edit| edit.place.file == file) {
                text.replace_range(std::ops::Range::<usize>::from(edit.place.range), &edit.text);
            }
            all += &if index == 0 {
                text.clone()
            } else {
                format!("//- {}\n{text}", file.name(&self.db))
            };
            self.db.set_overlay(&path, Some(text.into()));
        }
        all
    }
}
