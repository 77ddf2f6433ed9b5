//! Typed views of the tree's nodes. Any child may be absent, since the tree of a broken file is typed too.

use rowan::ast::support;
pub use rowan::ast::{AstChildren, AstNode};

use crate::{Pascal, SyntaxKind, SyntaxNode, SyntaxToken};

macro_rules! accessor {
    ($name:ident: child $node:ident $($index:literal)?) => {
        pub fn $name(&self) -> Option<$node> {
            support::children(&self.0)$(.skip($index))?.next()
        }
    };
    ($name:ident: children $node:ident) => {
        pub fn $name(&self) -> AstChildren<$node> {
            support::children(&self.0)
        }
    };
    ($name:ident: token $kind:ident) => {
        pub fn $name(&self) -> Option<SyntaxToken> {
            support::token(&self.0, SyntaxKind::$kind)
        }
    };
    ($name:ident: any_token) => {
        pub fn $name(&self) -> Option<SyntaxToken> {
            own_tokens(&self.0).next()
        }
    };
    ($name:ident: any_tokens) => {
        pub fn $name(&self) -> impl Iterator<Item = SyntaxToken> + use<> {
            own_tokens(&self.0)
        }
    };
}

macro_rules! nodes {
    ($($node:ident { $($name:ident: $how:ident $($what:ident $($index:literal)?)?),* })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $node(pub(crate) SyntaxNode);

        impl $node {
            $(accessor!($name: $how $($what $($index)?)?);)*
        }

        impl AstNode for $node {
            type Language = Pascal;

            fn can_cast(kind: SyntaxKind) -> bool {
                kind == SyntaxKind::$node
            }

            fn cast(node: SyntaxNode) -> Option<Self> {
                Self::can_cast(node.kind()).then_some(Self(node))
            }

            fn syntax(&self) -> &SyntaxNode {
                &self.0
            }
        }
    )*};
}

macro_rules! alternatives {
    ($($name:ident { $($node:ident)* })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($node($node),)*
        }

        impl AstNode for $name {
            type Language = Pascal;

            fn can_cast(kind: SyntaxKind) -> bool {
                matches!(kind, $(SyntaxKind::$node)|*)
            }

            fn cast(node: SyntaxNode) -> Option<Self> {
                match node.kind() {
                    $(SyntaxKind::$node => Some(Self::$node($node(node))),)*
                    _ => None,
                }
            }

            fn syntax(&self) -> &SyntaxNode {
                match self {
                    $(Self::$node(node) => &node.0,)*
                }
            }
        }
    )*};
}

include!("ast/generated.rs");

/// The tokens directly below `node` that are not trivia.
pub fn own_tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.children_with_tokens()
        .filter_map(|child| child.into_token())
        .filter(|token| !token.kind().is_trivia())
}

impl Name {
    /// The identifier, or the number of a label, or the symbol of an operator.
    pub fn token(&self) -> Option<SyntaxToken> {
        self.0.first_token()
    }
}

impl UsesClause {
    pub fn is_complete(&self) -> bool {
        support::token(&self.0, SyntaxKind::Semicolon).is_some()
    }
}

impl Routine {
    /// Whether the text ends within the routine's block.
    pub fn is_open(&self) -> bool {
        self.0.last_child_or_token().is_some_and(|last| last.kind() == SyntaxKind::Block)
    }
}

impl Modifier {
    pub fn kind(&self) -> SyntaxKind {
        self.keyword().map_or(SyntaxKind::Error, |keyword| keyword.kind())
    }
}

impl RoutineType {
    /// The name in a parameter written as a routine's heading.
    pub fn param_name(&self) -> Option<Name> {
        support::child(&self.0)
    }
}
