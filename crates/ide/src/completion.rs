//! The words that could stand at the cursor.

mod keywords;

use pasjvm_db::{Db, File, TextRange, TextSize, java_classes};
use pasjvm_hir::{
    DefKind,
    editor::{Candidate, Entity},
};
use pasjvm_syntax::{
    SyntaxKind::*,
    SyntaxToken,
    ast::{self, AstNode},
};

use crate::{
    NameKind,
    document::{Document, is_reserved},
    pattern::rank,
    workspace::{files, is_word_character, library_units},
};

/// More would take longer to send than to type another letter.
const MAX_NAMES: usize = 300;

/// What could stand at a place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions {
    /// What has been typed of the word, which an item replaces.
    pub range: TextRange,
    /// Those that fit what has been typed: the best fit first, then the nearest declaration.
    pub items: Vec<Completion>,
}

/// A word that could stand at a place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// The text to insert. A name that is a reserved word starts with `&`.
    pub label: String,
    /// What it stands for.
    pub kind: NameKind,
    /// Its type, or the header of a routine.
    pub detail: Option<String>,
}

impl Completion {
    fn plain(label: impl Into<String>, kind: NameKind) -> Completion {
        Completion { label: label.into(), kind, detail: None }
    }
}

pub fn completions(db: &dyn Db, file: File, offset: TextSize) -> Completions {
    let document = Document::new(db, file);
    let before = file.text(db).get(..offset.into()).unwrap_or_default();
    let suffix = |is_part: fn(char) -> bool| &before[before.trim_end_matches(is_part).len()..];
    let mut typed = suffix(is_word_character);
    let Some(cursor) = Cursor::new(&document, offset, typed) else { return Completions::default() };
    let mut items = if cursor.is_in_uses_clause() {
        typed = suffix(|it| is_word_character(it) || it == '.');
        units(&document, typed)
    } else {
        let keywords = keywords::at(&cursor).iter().filter(|it| rank(typed, it).is_some());
        let keywords = keywords.map(|&it| Completion::plain(it, NameKind::Keyword));
        names(&document, &cursor, typed).into_iter().chain(keywords).collect()
    };
    items.sort_by_cached_key(|item| rank(typed, &item.label).unwrap_or(u8::MAX));
    Completions { range: TextRange::new(offset - TextSize::of(typed), offset), items }
}

struct Cursor {
    /// Where the word starts in the tree.
    start: TextSize,
    word: Option<SyntaxToken>,
    previous: Option<SyntaxToken>,
}

impl Cursor {
    /// `None` within a comment, a literal or inactive text.
    fn new(document: &Document<'_>, offset: TextSize, typed: &str) -> Option<Cursor> {
        let (semantics, end) = (&document.semantics, document.tree_offset(offset)?);
        let last = semantics.tokens_before(end).next();
        let is_text = last.as_ref().is_some_and(|token| {
            let is_closed =
                token.text_range().end() == end && token.text().ends_with(['}', ')', '\'']);
            match token.kind() {
                Comment => token.text().starts_with("//") || !is_closed,
                Directive | StringLiteral => !is_closed,
                kind => matches!(
                    kind,
                    InactiveText | TrailingText | UnterminatedString | IntLiteral | RealLiteral
                ),
            }
        });
        let word = last.filter(|_| !typed.is_empty());
        let start = word.as_ref().map_or(end, |it| it.text_range().start());
        (!is_text).then(|| Cursor { start, word, previous: semantics.code_before(start) })
    }

    fn near(&self) -> Option<&SyntaxToken> {
        self.word.as_ref().or(self.previous.as_ref())
    }

    fn follows(&self, kind: pasjvm_syntax::SyntaxKind) -> bool {
        self.previous.as_ref().is_some_and(|it| it.kind() == kind)
    }

    fn is_within(&self, is_wanted: impl Fn(pasjvm_syntax::SyntaxKind) -> bool) -> bool {
        let ancestors = self.near().into_iter().flat_map(SyntaxToken::parent_ancestors);
        ancestors.take_while(|it| it.kind() != Block).any(|it| is_wanted(it.kind()))
    }

    fn is_in_uses_clause(&self) -> bool {
        let previous = self.previous.iter().filter(|it| it.kind() != Semicolon);
        previous.flat_map(SyntaxToken::parent_ancestors).any(|it| it.kind() == UsesClause)
    }

    fn is_in_statement(&self) -> bool {
        self.is_within(|kind| {
            ast::Stmt::can_cast(kind) || matches!(kind, Initialization | Finalization)
        })
    }

    /// Whether a new name is being made up here.
    fn declares(&self) -> bool {
        let is_declared = |it: &SyntaxToken| it.parent().is_some_and(|it| it.kind() == Name);
        !self.is_in_statement()
            && (self.word.as_ref().is_some_and(is_declared)
                || self.word.is_none() && self.follows(Semicolon))
    }

    fn wants_type(&self) -> bool {
        let takes_bounds = self.is_within(|kind| matches!(kind, IndexTypes | SetType));
        let is_named = self.word.is_some() && self.is_within(|kind| kind == NamedType);
        let is_annotation =
            self.follows(Colon) && !self.is_in_statement() && !self.is_within(|it| it == FieldInit);
        !takes_bounds && (is_named || is_annotation)
    }
}

fn names(document: &Document<'_>, cursor: &Cursor, typed: &str) -> Vec<Completion> {
    let Some(near) = cursor.near().filter(|_| !cursor.declares()) else { return Vec::new() };
    let (semantics, wants_type) = (&document.semantics, cursor.wants_type());
    let mut items = Vec::new();
    // Names that start with what is typed must not be crowded out by looser fits.
    for is_loose in [false, true] {
        let accepts = |name: &str| rank(typed, name).is_some_and(|rank| (rank > 1) == is_loose);
        let candidates = semantics.candidates(near, cursor.start, typed, accepts);
        let found = candidates.map(|it| completion(document.db, &it));
        let fitting =
            found.filter(|it| !wants_type || it.kind.is_type() || it.kind == NameKind::Unit);
        items.extend(fitting.take(MAX_NAMES - items.len()));
        if typed.is_empty() || items.len() == MAX_NAMES {
            break;
        }
    }
    items
}

fn completion(db: &dyn Db, candidate: &Candidate) -> Completion {
    let escape = if is_reserved(&candidate.name) { "&" } else { "" };
    let label = format!("{escape}{}", candidate.name);
    let Some(&entity) = candidate.entities.first() else {
        return Completion::plain(label, NameKind::Class);
    };
    let kind = NameKind::of(db, entity);
    let detail = match entity {
        Entity::Def(def) if def.kind(db) == DefKind::Routine => {
            Some(match candidate.entities.len() {
                1 => def.display_header(db),
                count => format!("{} (1 of {count})", def.display_header(db)),
            })
        }
        _ if kind.is_type() => None,
        _ => entity.ty(db).filter(|ty| !ty.is_error()).map(|ty| ty.display(db)),
    };
    Completion { label, kind, detail }
}

fn units(document: &Document<'_>, typed: &str) -> Vec<Completion> {
    let db = document.db;
    let others = files(db).into_iter().chain(library_units(db)).filter(|&it| it != document.unit());
    let mut names: Vec<_> = others.filter_map(|it| unit_name(db, it)).collect();
    names.push("jdk15".into());
    if !typed.is_empty() {
        let packages = java_classes(db).class_path.packages().unwrap_or_default();
        names.extend(packages.iter().map(|package| package.replace('/', ".")));
    }
    names.retain(|name| rank(typed, name).is_some() && !name.eq_ignore_ascii_case("system"));
    names.sort_by_cached_key(|name| (rank(typed, name), name.to_ascii_lowercase()));
    names.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
    names.into_iter().take(MAX_NAMES).map(|name| Completion::plain(name, NameKind::Unit)).collect()
}

/// The name of a unit as its header spells it, found without parsing the file.
#[salsa::tracked(returns(clone))]
pub(crate) fn unit_name(db: &dyn Db, file: File) -> Option<String> {
    let stem = file.path(db).file_stem()?.to_str()?;
    let words = || {
        file.text(db)
            .split(|it: char| !is_word_character(it) && it != '.')
            .filter(|it| !it.is_empty())
    };
    let mut pairs = words().zip(words().skip(1));
    let header = pairs.find(|(keyword, name)| {
        keyword.eq_ignore_ascii_case("unit") && name.eq_ignore_ascii_case(stem)
    });
    Some(header?.1.to_owned())
}
