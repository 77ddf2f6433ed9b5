//! From offsets to lines and back.

use text_size::{TextRange, TextSize};

use crate::{Db, File};

/// Where the lines of a file start.
#[salsa::tracked(returns(ref))]
pub fn line_index(db: &dyn Db, file: File) -> LineIndex {
    LineIndex::new(file.text(db))
}

/// Where the lines of a text start. A line ends with LF, CR LF or CR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineIndex {
    starts: Vec<TextSize>,
    length: TextSize,
}

/// A position as people count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineColumn {
    /// The line, from 1.
    pub line: u32,
    /// The character in the line, from 1.
    pub column: u32,
}

impl LineIndex {
    pub fn new(text: &str) -> LineIndex {
        let bytes = text.as_bytes();
        let mut starts = vec![TextSize::new(0)];
        for index in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if !bytes[index..].starts_with(b"\r\n") {
                starts.push(TextSize::new(index as u32 + 1));
            }
        }
        LineIndex { starts, length: TextSize::of(text) }
    }

    /// The number of lines. What follows the last line ending is one only if it has text.
    pub fn count(&self) -> u32 {
        self.starts.partition_point(|&start| start < self.length) as u32
    }

    /// The line that holds `offset`, from 1.
    pub fn line(&self, offset: TextSize) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    /// The range of a line, counted from 1, with its ending.
    pub fn line_range(&self, line: u32) -> Option<TextRange> {
        let start = *self.starts.get(line.checked_sub(1)? as usize)?;
        Some(TextRange::new(start, self.starts.get(line as usize).copied().unwrap_or(self.length)))
    }

    /// The position of `offset` in `text`, which must be the text that was indexed.
    pub fn line_column(&self, text: &str, offset: TextSize) -> LineColumn {
        let line = self.line(offset);
        let start = self.starts[line as usize - 1];
        let before = &text[start.into()..text.floor_char_boundary(offset.into())];
        LineColumn { line, column: before.chars().count() as u32 + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_every_kind_of_line_ending_once() {
        let text = "a\nb\r\nc\ré!";
        let index = LineIndex::new(text);
        let offset = TextSize::of(text) - TextSize::of('!');
        assert_eq!(index.line_column(text, offset), LineColumn { line: 4, column: 2 });
        assert_eq!(&text[index.line_range(2).unwrap()], "b\r\n");
        assert_eq!((index.count(), index.line_range(5)), (4, None));
    }
}
