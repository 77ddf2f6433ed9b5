//! Where the text of a tree came from, and which switches were in force there.

use text_size::{TextRange, TextSize};

use crate::Switches;

/// The caller's name for a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SourceId(pub u32);

/// A stretch of the tree that comes from one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub tree: TextRange,
    pub source: SourceId,
    /// The same text in the source, or for an expansion the macro name or directive that produced it.
    pub range: TextRange,
    pub is_expansion: bool,
}

impl Span {
    fn source_range(&self, range: TextRange) -> TextRange {
        match range.intersect(self.tree) {
            Some(shared) if !self.is_expansion => shared - self.tree.start() + self.range.start(),
            _ => self.range,
        }
    }
}

/// Maps a tree to its files. The spans are in order, cover the tree, and number at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origins {
    pub(crate) spans: Vec<Span>,
}

impl Origins {
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The source of a range of the tree. A range that ends in another file is cut short.
    pub fn locate(&self, range: TextRange) -> (SourceId, TextRange) {
        let span_at = |offset| {
            &self.spans[self.spans.partition_point(|span| span.tree.start() <= offset) - 1]
        };
        let first = span_at(range.start());
        let last =
            span_at(range.end().checked_sub(1.into()).unwrap_or_default().max(range.start()));
        let start = first.source_range(range);
        (
            first.source,
            if last.source == first.source { start.cover(last.source_range(range)) } else { start },
        )
    }

    /// The tree offsets of a place in a file: one for each time that the file is included.
    pub fn tree_offsets(
        &self,
        source: SourceId,
        offset: TextSize,
    ) -> impl Iterator<Item = TextSize> {
        self.spans
            .iter()
            .filter(move |span| {
                span.source == source && !span.is_expansion && span.range.contains_inclusive(offset)
            })
            .map(move |span| span.tree.start() + (offset - span.range.start()))
    }
}

/// The switches at each offset of a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// In order; the first is at offset 0.
    changes: Vec<(TextSize, Switches)>,
}

impl Timeline {
    pub(crate) fn new(initial: Switches) -> Timeline {
        Timeline { changes: vec![(0.into(), initial)] }
    }

    pub(crate) fn record(&mut self, offset: TextSize, switches: Switches) {
        if self.last() != switches {
            self.changes.push((offset, switches));
        }
    }

    pub fn at(&self, offset: TextSize) -> Switches {
        self.changes[self.changes.partition_point(|&(start, _)| start <= offset) - 1].1
    }

    /// The part that covers `range`, with offsets counted from its start.
    pub fn slice(&self, range: TextRange) -> Timeline {
        let mut slice = Timeline::new(self.at(range.start()));
        let first = self.changes.partition_point(|&(start, _)| start <= range.start());
        let within = self.changes[first..].iter().take_while(|&&(start, _)| start < range.end());
        slice.changes.extend(within.map(|&(start, switches)| (start - range.start(), switches)));
        slice
    }

    /// The switches at the end of the text.
    pub fn last(&self) -> Switches {
        self.changes[self.changes.len() - 1].1
    }
}
