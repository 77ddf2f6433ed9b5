//! The syntax tree of a file.

use std::{fmt, ops::Range};

use pasjvm_db::{Db, File, TextRange};
use pasjvm_hir::source;
use pasjvm_syntax::{GreenNode, NodeOrToken, SyntaxElement, SyntaxNode, ast};
use serde::{Serialize, Serializer, ser::SerializeMap};

/// The lossless tree of a unit or program.
///
/// It holds every byte in reading order: included text follows its directive, and a macro's text
/// its name. So its offsets are not a file's; [`Snapshot::locate`](crate::Snapshot::locate) turns
/// them into places.
///
/// ```
/// # let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
/// let file = workspace.set_file("a.pas", "begin { half typed } if end.");
/// let tree = workspace.snapshot().syntax(file)?;
/// assert_eq!(tree.root().to_string(), "begin { half typed } if end.");
/// # Ok::<(), pasjvm::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxTree(GreenNode);

impl SyntaxTree {
    pub(crate) fn new(db: &dyn Db, file: File) -> SyntaxTree {
        SyntaxTree(source::syntax_tree(db, file))
    }

    /// The root as an untyped node.
    pub fn root(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.0.clone())
    }

    /// The root as a typed node.
    pub fn ast(&self) -> ast::SourceFile {
        ast::AstNode::cast(self.root()).expect("every tree is a source file")
    }
}

/// Prints each node and token on an indented line.
impl fmt::Display for SyntaxTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{:#?}", self.root()).trim_end())
    }
}

impl Serialize for SyntaxTree {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Element(self.root().into()).serialize(out)
    }
}

/// The place in a file of a range of `unit`'s tree.
pub(crate) fn locate(db: &dyn Db, unit: File, range: TextRange) -> (File, TextRange) {
    let (source, range) = source::parse(db, unit).origins.locate(range);
    (source::source_files(db, unit)[source.0 as usize], range)
}

struct Element(SyntaxElement);

impl Serialize for Element {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(Some(3))?;
        map.serialize_entry("kind", &format!("{:?}", self.0.kind()))?;
        map.serialize_entry("range", &Range::<usize>::from(self.0.text_range()))?;
        match &self.0 {
            NodeOrToken::Token(token) => map.serialize_entry("text", token.text())?,
            NodeOrToken::Node(node) => {
                let children: Vec<_> = node.children_with_tokens().map(Element).collect();
                map.serialize_entry("children", &children)?;
            }
        }
        map.end()
    }
}
