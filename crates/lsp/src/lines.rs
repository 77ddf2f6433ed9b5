//! Between byte offsets and the protocol's positions.

use gen_lsp_types::{Position, Range};
use pasjvm_db::{LineIndex, TextSize};

/// What the client counts columns in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

impl Encoding {
    pub(crate) fn named(name: &str) -> Option<Encoding> {
        [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32].into_iter().find(|it| it.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Encoding::Utf8 => "utf-8",
            Encoding::Utf16 => "utf-16",
            Encoding::Utf32 => "utf-32",
        }
    }

    pub(crate) fn length(self, text: &str) -> u32 {
        (match self {
            Encoding::Utf16 if !text.is_ascii() => text.encode_utf16().count(),
            Encoding::Utf32 => text.chars().count(),
            _ => text.len(),
        }) as u32
    }
}

pub(crate) struct Lines<'a> {
    pub(crate) text: &'a str,
    index: LineIndex,
    encoding: Encoding,
    /// The columns of a byte order mark that the client counts, but that `text` lacks.
    mark: u32,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str, encoding: Encoding, client_has_mark: bool) -> Lines<'a> {
        let mark = if client_has_mark { encoding.length("\u{feff}") } else { 0 };
        Lines { text, index: LineIndex::new(text), encoding, mark }
    }

    /// A column past the end of its line means that end, and a line past the last the end of the text.
    pub(crate) fn offset(&self, position: Position) -> usize {
        let Some(line) = self.index.line_range(position.line.saturating_add(1)) else {
            return self.text.len();
        };
        let content = self.text[line].trim_end_matches(['\r', '\n']);
        let mut column = self.first_column(position.line);
        let beyond = content.char_indices().find(|&(_, character)| {
            column += self.encoding.length(character.encode_utf8(&mut [0; 4]));
            column > position.character
        });
        usize::from(line.start()) + beyond.map_or(content.len(), |(at, _)| at)
    }

    pub(crate) fn offsets(&self, range: Range) -> std::ops::Range<usize> {
        let start = self.offset(range.start);
        start..self.offset(range.end).max(start)
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.index.line(TextSize::new(offset as u32));
        let start = self.index.line_range(line).unwrap_or_default().start().into();
        let column = self.encoding.length(&self.text[start..offset]);
        Position::new(line - 1, self.first_column(line - 1) + column)
    }

    pub(crate) fn range(&self, range: impl Into<std::ops::Range<usize>>) -> Range {
        let range = range.into();
        Range::new(self.position(range.start), self.position(range.end))
    }

    fn first_column(&self, line: u32) -> u32 {
        if line == 0 { self.mark } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_columns_in_each_encoding_after_each_line_ending() {
        let text = "a\r\nb\ré😀x\n";
        for (encoding, column) in [(Encoding::Utf8, 6), (Encoding::Utf16, 3), (Encoding::Utf32, 2)]
        {
            let (lines, x) = (Lines::new(text, encoding, false), text.find('x').unwrap());
            assert_eq!(lines.position(x), Position::new(2, column));
            assert_eq!(lines.offset(Position::new(2, column)), x);
            assert_eq!(lines.offset(Position::new(0, 99)), 1);
            assert_eq!(lines.offset(Position::new(99, 0)), text.len());
        }
    }

    #[test]
    fn counts_a_byte_order_mark_that_only_the_client_has() {
        let lines = Lines::new("ab\ncd", Encoding::Utf16, true);
        assert_eq!(
            [lines.position(1), lines.position(4)],
            [Position::new(0, 2), Position::new(1, 1)]
        );
        assert_eq!([0, 1, 2].map(|column| lines.offset(Position::new(0, column))), [0, 0, 1]);
    }
}
