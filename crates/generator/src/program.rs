//! A generated program: its files, and the edits that make it smaller.

use std::{collections::BTreeSet, fs, io, path::Path, str::Chars};

use tempfile::TempDir;

use crate::markup::{BODY, END, FILE, NAMED, REDUCIBLE, STAND_IN};

/// A main file and its units.
#[derive(Clone)]
pub struct Program {
    pieces: Vec<Piece>,
}

#[derive(Clone)]
enum Piece {
    Text(String),
    Marked(Marked),
}

#[derive(Clone)]
struct Marked {
    id: usize,
    mark: char,
    label: String,
    pieces: Vec<Piece>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edit {
    Reduce(usize),
    Hoist { outer: usize, inner: usize },
    Undeclare(String),
}

impl Program {
    /// The file that holds the main block.
    pub const MAIN: &str = "main.pas";

    pub(crate) fn parse(marked: &str) -> Self {
        Self { pieces: parse(&mut marked.chars(), &mut 0) }
    }

    /// The name and the text of each file.
    pub fn files(&self) -> Vec<(String, String)> {
        let mut text = String::new();
        visit_text(&self.pieces, &mut Vec::new(), &mut |piece, _| text.push_str(piece));
        let files = text.split(FILE).filter_map(|file| file.split_once('\n'));
        files.map(|(name, text)| (name.into(), text.into())).collect()
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        self.files().iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
    }

    pub(crate) fn write_temporary(&self) -> io::Result<TempDir> {
        let folder = tempfile::tempdir()?;
        self.write(folder.path())?;
        Ok(folder)
    }

    /// Edits that drop the declarations which nothing uses.
    pub(crate) fn unused_declarations(&self) -> Vec<Edit> {
        let (mut declared, mut used) = (BTreeSet::new(), BTreeSet::new());
        visit_text(&self.pieces, &mut Vec::new(), &mut |text, owners| {
            declared.extend(owners.iter().copied());
            let words = text.split(|c: char| !c.is_ascii_alphanumeric());
            used.extend(words.filter(|word| !owners.contains(word)));
        });
        declared.difference(&used).map(|&name| Edit::Undeclare(name.into())).collect()
    }

    /// Edits that simplify the reducible texts which lie within `depth` others.
    pub(crate) fn reductions(&self, depth: usize) -> Vec<Edit> {
        self.reducibles(depth).iter().map(|it| Edit::Reduce(it.id)).collect()
    }

    /// Edits that replace those same texts with a part of themselves.
    pub(crate) fn hoists(&self, depth: usize) -> Vec<Edit> {
        let mut edits = Vec::new();
        for outer in self.reducibles(depth) {
            let inner = outermost(&outer.pieces, STAND_IN);
            edits.extend(inner.iter().map(|it| Edit::Hoist { outer: outer.id, inner: it.id }));
        }
        edits
    }

    fn reducibles(&self, depth: usize) -> Vec<&Marked> {
        (0..depth).fold(outermost(&self.pieces, REDUCIBLE), |level, _| {
            level.iter().flat_map(|it| outermost(&it.pieces, REDUCIBLE)).collect()
        })
    }

    /// `None` if no edit finds its text.
    pub(crate) fn edited(&self, edits: &[Edit]) -> Option<Self> {
        let mut program = self.clone();
        apply(&mut program.pieces, &edits.iter().collect()).then_some(program)
    }
}

fn parse(chars: &mut Chars, count: &mut usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    loop {
        let rest = chars.as_str();
        let length = rest.find([REDUCIBLE, NAMED, STAND_IN, END]).unwrap_or(rest.len());
        pieces.push(Piece::Text(rest[..length].into()));
        *chars = rest[length..].chars();
        let Some(mark) = chars.next().filter(|&mark| mark != END) else { return pieces };
        let label = chars.by_ref().take_while(|&c| c != BODY).collect();
        *count += 1;
        pieces.push(Piece::Marked(Marked { id: *count, mark, label, pieces: parse(chars, count) }));
    }
}

/// Shows each text with the names of the declarations that it is a part of.
fn visit_text<'a>(
    pieces: &'a [Piece],
    owners: &mut Vec<&'a str>,
    visit: &mut impl FnMut(&'a str, &[&'a str]),
) {
    for piece in pieces {
        match piece {
            Piece::Text(text) => visit(text, owners),
            Piece::Marked(marked) => {
                let outer = owners.len();
                owners.extend((marked.mark == NAMED).then_some(marked.label.as_str()));
                visit_text(&marked.pieces, owners, visit);
                owners.truncate(outer);
            }
        }
    }
}

/// The pieces with this mark that no reducible text encloses.
fn outermost(pieces: &[Piece], mark: char) -> Vec<&Marked> {
    let mut found = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Marked(it) if it.mark == mark => found.push(it),
            Piece::Marked(it) if it.mark != REDUCIBLE => found.extend(outermost(&it.pieces, mark)),
            _ => {}
        }
    }
    found
}

fn apply(pieces: &mut Vec<Piece>, edits: &BTreeSet<&Edit>) -> bool {
    let mut changed = false;
    for mut piece in std::mem::take(pieces) {
        if let Piece::Marked(marked) = &mut piece {
            if let Some(replacement) = replacement(marked, edits) {
                pieces.extend(replacement);
                changed = true;
                continue;
            }
            changed |= apply(&mut marked.pieces, edits);
        }
        pieces.push(piece);
    }
    changed
}

fn replacement(marked: &Marked, edits: &BTreeSet<&Edit>) -> Option<Vec<Piece>> {
    match marked.mark {
        NAMED => edits.contains(&Edit::Undeclare(marked.label.clone())).then(Vec::new),
        REDUCIBLE if edits.contains(&Edit::Reduce(marked.id)) => {
            Some(vec![Piece::Text(marked.label.clone())])
        }
        REDUCIBLE => outermost(&marked.pieces, STAND_IN)
            .into_iter()
            .find(|inner| edits.contains(&Edit::Hoist { outer: marked.id, inner: inner.id }))
            .map(|inner| inner.pieces.clone()),
        _ => None,
    }
}
