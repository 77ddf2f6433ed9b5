//! The tree as the parser builds it: one array, with no trivia and no parents.
//!
//! The compiler reads this one, since it costs no allocation to build or to walk. Rowan's lossless
//! tree is made from it when an editor or a tool asks.

pub mod ast;
mod builder;
mod lossless;

use std::{
    fmt,
    ops::Range,
    sync::{Arc, OnceLock},
};

use rowan::GreenNode;
use text_size::{TextRange, TextSize};

pub(crate) use self::builder::{Builder, Marker};
use crate::{SyntaxKind, preprocess::Token};

/// A node or a token.
#[derive(Clone, Copy, Debug)]
struct Element {
    kind: SyntaxKind,
    range: TextRange,
    /// Children lie side by side, after all that they hold.
    first_child: u32,
    child_count: u32,
}

impl Element {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..(self.first_child + self.child_count) as usize
    }
}

struct Storage {
    text: String,
    elements: Box<[Element]>,
    /// What neither these nor the tokens cover is white space.
    trivia: Vec<Token>,
    root: Element,
    lossless: OnceLock<GreenNode>,
}

/// The tree of a file, or a part of it. Offsets count from its own start, so a part that has only
/// moved is equal to what it was.
#[derive(Clone)]
pub struct Tree {
    storage: Arc<Storage>,
    root: Element,
}

impl Tree {
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, element: &self.root }
    }

    /// Where it lies in the tree of its file.
    pub fn range_in_file(&self) -> TextRange {
        self.root.range
    }

    /// The lossless tree of the whole file.
    pub(crate) fn lossless(&self) -> &GreenNode {
        self.storage.lossless.get_or_init(|| lossless::build(&self.storage))
    }

    /// Each element below the root, without its position in the file.
    fn shape(&self) -> impl Iterator<Item = (SyntaxKind, TextRange, u32)> {
        let elements = &self.storage.elements;
        let leftmost =
            |node: &&Element| elements[node.children()].iter().find(|it| it.child_count > 0);
        let deepest =
            std::iter::successors(Some(&self.root), leftmost).last().unwrap_or(&self.root);
        let below = &elements[deepest.children().start..self.root.children().end];
        below.iter().map(|it| (it.kind, it.range - self.root.range.start(), it.child_count))
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.root.kind == other.root.kind
            && self.root().text() == other.root().text()
            && self.shape().eq(other.shape())
    }
}

impl Eq for Tree {}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}@{:?}", self.root.kind, self.root.range)
    }
}

/// A node or a token of a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    element: &'a Element,
}

impl<'a> Node<'a> {
    #[inline]
    pub fn kind(self) -> SyntaxKind {
        self.element.kind
    }

    #[inline]
    pub fn is_token(self) -> bool {
        self.kind() < SyntaxKind::Error
    }

    #[inline]
    pub fn text_range(self) -> TextRange {
        self.element.range - self.tree.root.range.start()
    }

    #[inline]
    pub fn start(self) -> TextSize {
        self.text_range().start()
    }

    /// With the trivia inside it.
    #[inline]
    pub fn text(self) -> &'a str {
        &self.tree.storage.text[self.element.range]
    }

    /// The nodes and tokens directly below it.
    #[inline]
    pub fn children(self) -> Children<'a> {
        Children {
            tree: self.tree,
            rest: self.tree.storage.elements[self.element.children()].iter(),
        }
    }

    /// The nodes directly below it.
    pub fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        self.children().filter(|child| !child.is_token())
    }

    /// The tokens directly below it.
    #[inline]
    pub fn own_tokens(self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        self.children().filter(|child| child.is_token())
    }

    #[inline]
    pub fn first_token(self) -> Option<Node<'a>> {
        std::iter::successors(Some(self), |node| node.children().next()).find(|it| it.is_token())
    }

    /// A tree of its own, which shares this one's storage.
    pub fn to_tree(self) -> Tree {
        Tree { storage: self.tree.storage.clone(), root: *self.element }
    }
}

#[derive(Clone)]
pub struct Children<'a> {
    tree: &'a Tree,
    rest: std::slice::Iter<'a, Element>,
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a>> {
        self.rest.next().map(|element| Node { tree: self.tree, element })
    }
}

impl<'a> DoubleEndedIterator for Children<'a> {
    #[inline]
    fn next_back(&mut self) -> Option<Node<'a>> {
        self.rest.next_back().map(|element| Node { tree: self.tree, element })
    }
}
