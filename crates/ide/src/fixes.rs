//! Edits that mend what a diagnostic reports.

mod members;
mod uses;

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_hir::codes;
use pasjvm_syntax::{SyntaxKind, SyntaxToken};

use crate::document::{Document, Edit, FileRange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    /// They do not overlap.
    pub edits: Vec<Edit>,
}

/// The fixes for the diagnostics that touch `range`.
pub fn fixes(db: &dyn Db, file: File, range: TextRange) -> Vec<Fix> {
    let document = Document::new(db, file);
    let diagnostics = pasjvm_hir::diagnostics(db, document.unit()).iter();
    let mut fixes = Vec::new();
    for diagnostic in
        diagnostics.filter(|it| it.file == file && it.range.intersect(range).is_some())
    {
        let token = document.tokens_at(diagnostic.range.start()).next();
        let Some(name) = token.filter(|it| !it.kind().is_trivia() && !file.is_rtl(db)) else {
            continue;
        };
        let found = match diagnostic.code {
            code if code == codes::UNKNOWN_NAME => uses::add_unit(&document, &name)
                .into_iter()
                .chain(respell(&document, &name))
                .collect(),
            code if code == codes::UNKNOWN_MEMBER => Vec::from_iter(respell(&document, &name)),
            code if code == codes::MISSING_BODY => {
                Vec::from_iter(members::write_bodies(&document, &name))
            }
            code if code == codes::UNIMPLEMENTED_INTERFACE => {
                Vec::from_iter(members::implement_interfaces(&document, &name))
            }
            _ => continue,
        };
        fixes.extend(found.into_iter().filter(|fix| !fixes.contains(fix)).collect::<Vec<_>>());
    }
    fixes
}

fn respell(document: &Document<'_>, name: &SyntaxToken) -> Option<Fix> {
    let text = document.semantics.correction(name).filter(|_| name.kind() == SyntaxKind::Ident)?;
    let place = FileRange { file: document.file, range: document.clip(name.text_range())? };
    Some(Fix { title: format!("Change to `{text}`"), edits: vec![Edit { place, text }] })
}

/// Puts `text` after a token, with the line endings of that token's file.
fn insert_after(document: &Document<'_>, token: &SyntaxToken, text: &str) -> Edit {
    let FileRange { file, range } = document.locate(token.text_range());
    let source = file.text(document.db);
    let ending = match source.find(['\r', '\n']).map(|at| &source[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) => &rest[..1],
        None => "\n",
    };
    Edit {
        place: FileRange { file, range: TextRange::empty(range.end()) },
        text: text.replace('\n', ending),
    }
}

/// The last token before `offset` that new lines should follow: code, with its trailing comment.
fn line_end_before(document: &Document<'_>, offset: TextSize) -> Option<SyntaxToken> {
    let semantics = &document.semantics;
    let mut trivia: Vec<_> =
        semantics.tokens_before(offset).take_while(|it| it.kind().is_trivia()).collect();
    // Past the last directive, so as to be outside any conditional or include that ends here.
    let directive = trivia.iter().position(|it| it.kind() == SyntaxKind::Directive);
    let last = directive.map(|at| trivia[at].clone()).or_else(|| semantics.code_before(offset))?;
    trivia.truncate(directive.unwrap_or(trivia.len()));
    let line = trivia.into_iter().rev().take_while(|it| crate::declaration::line_breaks(it) == 0);
    Some(line.filter(|it| it.kind() == SyntaxKind::Comment).last().unwrap_or(last))
}
