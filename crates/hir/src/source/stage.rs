//! Parsing a file, a stage for each condition that asks about a Pascal symbol.

use std::cell::RefCell;

use pasjvm_db::{Db, File, Target, find_include};
use pasjvm_syntax::{
    ConditionValue, Config, Includes, Parse, Source, SourceId, UTF8_CODE_PAGE,
    compact::{
        Node, Tree,
        ast::{self, AstNode},
    },
};
use text_size::TextRange;

use super::{Part, Section, heading::uses_itself};
use crate::{conditions, lower::Syntax};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub(super) parse: Parse,
    /// By `SourceId`.
    pub(super) files: Vec<File>,
    /// Where an include file was sought in vain.
    pub(super) include_hint: Option<String>,
    answers: Vec<ConditionValue>,
}

impl Stage {
    /// The stage that a section is taken from.
    pub(super) fn of(db: &dyn Db, section: Section) -> &Stage {
        stage(db, section.file(db), section.cut(db).unwrap_or_else(|| finishing_stage(db, section)))
    }

    /// The first stage that has read the first `uses` clause, if any, and the section that holds it.
    pub(super) fn with_first_uses(db: &dyn Db, file: File) -> (&Stage, Section) {
        let mut number = 0;
        while !stage(db, file, number).is_past_first_uses() {
            number += 1;
        }
        let stage = stage(db, file, number);
        let is_unit = stage.parse.compact_file().interface_section().is_some();
        let part = if is_unit { Part::Interface } else { Part::Implementation };
        let cut = (stage.unfinished_part() == Some(part)).then_some(number);
        (stage, Section::new(db, file, part, cut))
    }

    fn is_past_first_uses(&self) -> bool {
        let file = self.parse.compact_file();
        let interface = file.interface_section();
        let uses = interface.as_ref().map_or_else(|| file.uses_clause(), |it| it.uses_clause());
        self.parse.pending.is_none()
            || match uses {
                Some(clause) => clause.is_complete(),
                None => {
                    interface.is_some_and(|it| it.decls().next().is_some())
                        || self.unfinished_part() == Some(Part::Implementation)
                }
            }
    }

    /// The answer to the question at which this stage, the `number`th of `file`, stops.
    fn answer(&self, db: &dyn Db, file: File, number: u32) -> Option<ConditionValue> {
        let (query, part) = (&self.parse.pending.as_ref()?.query, self.unfinished_part()?);
        // Such interfaces would wait for each other's answers. They get an error of their own.
        if part == Part::Interface && self.is_past_first_uses() && uses_itself(db, file) {
            return Some(ConditionValue::Unknown);
        }
        let section = Section::new(db, file, part, Some(number));
        Some(conditions::answer(db, section, self.ends_in_routine(), query))
    }

    fn ends_in_routine(&self) -> bool {
        let file = self.parse.compact_file();
        let decls = file.implementation_section().map(|it| it.decls());
        let last = decls.or_else(|| Some(file.block()?.decls())).and_then(Iterator::last);
        matches!(last, Some(ast::Decl::Routine(routine)) if routine.is_open())
    }

    /// The part in which the parse stops short, if it does.
    fn unfinished_part(&self) -> Option<Part> {
        self.parse.pending.as_ref()?;
        let file = self.parse.compact_file();
        let is_begun = |node: Node| !node.text_range().is_empty();
        let past_interface = file.implementation_section().is_some_and(|it| is_begun(it.syntax()))
            || file.uses_clause().is_some()
            || file.block().is_some_and(|it| is_begun(it.syntax()));
        Some(if past_interface { Part::Implementation } else { Part::Interface })
    }

    pub(super) fn locate(&self, range: TextRange) -> (File, TextRange) {
        let (source, range) = self.parse.origins.locate(range);
        (self.files[source.0 as usize], range)
    }

    /// A part of its tree, ready to be lowered.
    pub(super) fn syntax(&self, db: &dyn Db, tree: &Tree) -> Syntax {
        let range = tree.range_in_file();
        let offset = range.start();
        let spans = self.parse.origins.spans();
        let first = spans.partition_point(|span| span.tree.start() <= offset) - 1;
        let mut encodings: Vec<_> = spans[first..]
            .iter()
            .take_while(|span| span.tree.start() <= range.end())
            .map(|span| {
                (
                    span.tree.start().max(offset) - offset,
                    self.files[span.source.0 as usize].encoding(db),
                )
            })
            .collect();
        encodings.dedup_by_key(|&mut (_, encoding)| encoding);
        let (switches, is_outline) =
            (self.parse.switches.slice(range), is_outlined(db, self.files[0]));
        Syntax { tree: tree.clone(), switches, encodings, is_outline }
    }
}

#[salsa::tracked(returns(copy))]
fn finishing_stage(db: &dyn Db, section: Section) -> u32 {
    let mut number = 0;
    while stage(db, section.file(db), number)
        .unfinished_part()
        .is_some_and(|part| part == Part::Interface || section.part(db) == Part::Implementation)
    {
        number += 1;
    }
    number
}

#[salsa::tracked(returns(ref), no_eq)]
fn stage(db: &dyn Db, file: File, number: u32) -> Stage {
    let mut answers = Vec::new();
    if let Some(before) = number.checked_sub(1) {
        let previous = stage(db, file, before);
        answers.clone_from(&previous.answers);
        answers.extend(previous.answer(db, file, before));
    }
    let files = IncludedFiles::new(db);
    let read =
        if is_outlined(db, file) { pasjvm_syntax::parse_outline } else { pasjvm_syntax::parse };
    let parse = read(files.source(file), &config(db, file), &files, &answers);
    Stage { parse, files: files.files.into_inner(), include_hint: files.hint.into_inner(), answers }
}

/// A program reaches few of the library's routines, so their statements are parsed on demand.
pub(super) fn is_outlined(db: &dyn Db, file: File) -> bool {
    file.is_rtl(db)
}

/// The parse of an outlined file, with all its statements.
#[salsa::tracked(returns(ref), no_eq)]
pub(super) fn whole_parse(db: &dyn Db, file: File) -> Parse {
    let (files, answers) = (IncludedFiles::new(db), &super::last_stage(db, file).answers);
    pasjvm_syntax::parse(files.source(file), &config(db, file), &files, answers)
}

fn config(db: &dyn Db, file: File) -> Config {
    let options = file.options(db);
    let mut switches = options.switches;
    if file.encoding(db).has_bom() {
        switches.code_page = Some(UTF8_CODE_PAGE);
    }
    let defines = options.defines.iter().map(|define| match &define.value {
        Some(value) => format!("{}:={value}", define.name),
        None => define.name.to_string(),
    });
    Config {
        switches,
        defines: defines
            .chain((options.target == Target::Android).then(|| "ANDROID".to_owned()))
            .collect(),
        undefines: options.undefines.iter().map(ToString::to_string).collect(),
    }
}

struct IncludedFiles<'db> {
    db: &'db dyn Db,
    /// One for each inclusion.
    files: RefCell<Vec<File>>,
    hint: RefCell<Option<String>>,
}

impl<'db> IncludedFiles<'db> {
    fn new(db: &'db dyn Db) -> Self {
        IncludedFiles { db, files: RefCell::default(), hint: RefCell::default() }
    }

    fn source(&self, file: File) -> Source<'db> {
        let mut files = self.files.borrow_mut();
        let id = SourceId(files.len() as u32);
        files.push(file);
        let name =
            file.path(self.db).file_name().and_then(|name| name.to_str()).unwrap_or_default();
        Source { id, name, text: file.text(self.db) }
    }
}

impl Includes for IncludedFiles<'_> {
    fn find(&self, name: &str, from: SourceId, include_paths: &[String]) -> Option<Source<'_>> {
        let (unit, from) = {
            let files = self.files.borrow();
            (files[0], files[from.0 as usize])
        };
        let beside_unit = || {
            let mut names = include_paths
                .iter()
                .map(|folder| format!("{folder}/{name}"))
                .chain([name.to_owned()]);
            names.find_map(|name| find_include(self.db, unit, &name).ok())
        };
        match find_include(self.db, from, name).or_else(|not_found| beside_unit().ok_or(not_found))
        {
            Ok(file) => Some(self.source(file)),
            Err(not_found) => {
                self.hint.replace(Some(not_found.to_string()));
                None
            }
        }
    }
}
