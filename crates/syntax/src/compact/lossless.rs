//! Rowan's tree, made by putting the trivia back between the tokens.

use rowan::{GreenNode, GreenNodeBuilder};
use text_size::{TextRange, TextSize};

use super::{Element, Storage};
use crate::{SyntaxKind, preprocess::Token};

pub(super) fn build(storage: &Storage) -> GreenNode {
    let green = GreenNodeBuilder::new();
    let mut copier = Copier { storage, trivia: &storage.trivia, offset: 0.into(), green };
    copier.node(&storage.root);
    copier.green.finish()
}

struct Copier<'a> {
    storage: &'a Storage,
    /// Those that are not copied yet.
    trivia: &'a [Token],
    offset: TextSize,
    green: GreenNodeBuilder<'static>,
}

impl Copier<'_> {
    fn node(&mut self, node: &Element) {
        self.green.start_node(node.kind.into());
        for child in &self.storage.elements[node.children()] {
            self.trivia_before(child.range.start());
            if child.kind < SyntaxKind::Error {
                self.token(child.kind, child.range.end());
            } else {
                self.node(child);
            }
        }
        self.trivia_before(node.range.end());
        self.green.finish_node();
    }

    fn trivia_before(&mut self, end: TextSize) {
        while let [token, rest @ ..] = self.trivia
            && token.range.start() < end
        {
            self.token(SyntaxKind::Whitespace, token.range.start());
            self.token(token.kind, token.range.end());
            self.trivia = rest;
        }
        self.token(SyntaxKind::Whitespace, end);
    }

    fn token(&mut self, kind: SyntaxKind, end: TextSize) {
        if end > self.offset {
            self.green.token(kind.into(), &self.storage.text[TextRange::new(self.offset, end)]);
            self.offset = end;
        }
    }
}
