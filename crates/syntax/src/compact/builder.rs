//! Building a tree from the bottom up.

use std::sync::{Arc, OnceLock};

use text_size::{TextRange, TextSize};

use super::{Element, Storage, Tree};
use crate::{SyntaxKind, preprocess::Token};

/// Where a node may begin. Completing a marker again wraps the node that it completed before.
#[derive(Clone, Copy)]
pub(crate) struct Marker {
    first_orphan: u32,
    offset: TextSize,
}

pub(crate) struct Builder {
    elements: Vec<Element>,
    /// The elements whose parents are not complete yet.
    orphans: Vec<Element>,
    /// How far the text is in the tree.
    offset: TextSize,
}

impl Builder {
    pub(crate) fn new(token_count: usize) -> Builder {
        let elements = Vec::with_capacity(token_count * 9 / 4);
        Builder { elements, orphans: Vec::new(), offset: 0.into() }
    }

    #[inline]
    pub(crate) fn token(&mut self, kind: SyntaxKind, range: TextRange) {
        self.orphans.push(Element { kind, range, first_child: 0, child_count: 0 });
        self.offset = range.end();
    }

    /// The trivia before `offset` stay outside the node.
    #[inline]
    pub(crate) fn start(&mut self, offset: TextSize) -> Marker {
        self.offset = offset;
        Marker { first_orphan: self.orphans.len() as u32, offset }
    }

    #[inline]
    pub(crate) fn complete(&mut self, marker: Marker, kind: SyntaxKind) {
        let first_child = self.elements.len() as u32;
        if let [only] = &mut self.orphans[marker.first_orphan as usize..] {
            let range = TextRange::new(marker.offset, self.offset);
            let node = Element { kind, range, first_child, child_count: 1 };
            return self.elements.push(std::mem::replace(only, node));
        }
        let node = self.adopt(marker, kind);
        self.orphans.push(node);
    }

    pub(crate) fn finish(mut self, text: String, trivia: Vec<Token>) -> Tree {
        self.offset = TextSize::of(&text);
        let root = self.adopt(Marker { first_orphan: 0, offset: 0.into() }, SyntaxKind::SourceFile);
        let elements = self.elements.into_boxed_slice();
        let storage = Storage { text, elements, trivia, root, lossless: OnceLock::new() };
        Tree { storage: Arc::new(storage), root }
    }

    #[inline]
    fn adopt(&mut self, marker: Marker, kind: SyntaxKind) -> Element {
        let first_child = self.elements.len() as u32;
        self.elements.extend_from_slice(&self.orphans[marker.first_orphan as usize..]);
        self.orphans.truncate(marker.first_orphan as usize);
        let child_count = self.elements.len() as u32 - first_child;
        Element {
            kind,
            range: TextRange::new(marker.offset, self.offset),
            first_child,
            child_count,
        }
    }
}
