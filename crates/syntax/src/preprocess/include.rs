//! `{$INCLUDE}`, of files and of facts about the compilation.

use super::directive::{Directive, file_name};
use super::{Frame, MAX_INCLUSIONS, MAX_TEXT_BYTES, Preprocessor};
use crate::SyntaxKind::{IntLiteral, RoutineNameLiteral, StringLiteral};
use crate::{ErrorKind, SourceId, literal};

/// A file to read.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub id: SourceId,
    /// What `{$I %FILE%}` inserts.
    pub name: &'a str,
    pub text: &'a str,
}

impl<'a> Source<'a> {
    pub fn from_text(text: &'a str) -> Source<'a> {
        Source { id: SourceId::default(), name: "", text }
    }
}

/// Supplies the files that `{$INCLUDE}` names.
pub trait Includes {
    /// The file that `from` calls `name`. `include_paths` holds the folders of `{$INCLUDEPATH}` so far.
    fn find(&self, name: &str, from: SourceId, include_paths: &[String]) -> Option<Source<'_>>;
}

/// Finds no file.
pub struct NoIncludes;

impl Includes for NoIncludes {
    fn find(&self, _: &str, _: SourceId, _: &[String]) -> Option<Source<'_>> {
        None
    }
}

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, directive: Directive<'_>) {
        let name = file_name(directive.argument);
        if let Some(fact) = name.strip_prefix('%') {
            return self.include_fact(fact.trim_end_matches('%'), directive);
        }
        let name = match name.strip_prefix('*') {
            Some(extension) => format!("{}{extension}", self.file_stem()),
            None => name.to_owned(),
        };
        let Some(source) =
            self.includes.find(&name, self.source_id(), &self.out.directives.include_paths)
        else {
            self.report(
                ErrorKind::MissingInclude,
                format!("cannot find the include file `{name}`"),
            );
            // What follows depends on the missing text, so its errors would mislead.
            self.out.interrupted = true;
            return;
        };
        self.inclusions += 1;
        if self.inclusions > MAX_INCLUSIONS {
            self.exceed(format!("more than {MAX_INCLUSIONS} files are included"));
        } else if usize::from(self.offset()) + source.text.len() > MAX_TEXT_BYTES {
            self.exceed(format!("the included text is larger than {} MB", MAX_TEXT_BYTES >> 20));
        } else {
            self.enter_frame(Frame::file(source));
        }
    }

    /// What `*` stands for in a file name.
    pub(super) fn file_stem(&self) -> &str {
        let name = self.frame.source.name;
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// The clock and the environment are not inputs of a build, which must be reproducible:
    /// the time is always the Unix epoch, and no variable is set.
    fn include_fact(&mut self, fact: &str, directive: Directive<'_>) {
        let string = |text: &str| (StringLiteral, literal::quote(text));
        let (kind, text) = match fact.to_ascii_uppercase().as_str() {
            "FILE" => string(self.frame.source.name),
            "LINE" => string(&self.line().to_string()),
            "LINENUM" => (IntLiteral, self.line().to_string()),
            "CURRENTROUTINE" => (RoutineNameLiteral, literal::quote("")),
            "FPCVERSION" => string("3.2.2"),
            "FPCTARGET" | "FPCTARGETCPU" => string("jvm"),
            "FPCTARGETOS" => string("Java"),
            "DATE" | "FPCDATE" => string("1970/01/01"),
            "TIME" => string("00:00:00"),
            "DATEYEAR" => (IntLiteral, "1970".to_owned()),
            "DATEMONTH" | "DATEDAY" => (IntLiteral, "1".to_owned()),
            "TIMEHOUR" | "TIMEMINUTE" | "TIMESECOND" => (IntLiteral, "0".to_owned()),
            _ => {
                let message =
                    format!("a build does not read the environment, so `%{fact}%` is empty");
                self.report(ErrorKind::IgnoredDirective, message);
                string("")
            }
        };
        self.insert_token(kind, &text, directive.text);
    }

    fn line(&mut self) -> usize {
        let (known_offset, known_line) = self.frame.known_line;
        let offset = self.frame.offset().max(known_offset);
        let passed = &self.frame.source.text[known_offset..offset];
        let line =
            known_line + passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        self.frame.known_line = (offset, line);
        line
    }
}
