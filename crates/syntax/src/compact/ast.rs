//! The typed views of [`crate::ast`], over the compact tree.

use std::marker::PhantomData;

use super::{Children, Node};
use crate::SyntaxKind;

pub trait AstNode<'a>: Copy {
    fn cast(node: Node<'a>) -> Option<Self>;

    fn syntax(self) -> Node<'a>;
}

/// The children of one type.
#[derive(Clone)]
pub struct AstChildren<'a, N>(Children<'a>, PhantomData<N>);

impl<'a, N: AstNode<'a>> Iterator for AstChildren<'a, N> {
    type Item = N;

    #[inline]
    fn next(&mut self) -> Option<N> {
        self.0.find_map(N::cast)
    }
}

macro_rules! accessor {
    ($name:ident: child $node:ident $($index:literal)?) => {
        #[inline]
        pub fn $name(&self) -> Option<$node<'a>> {
            self.0.children().filter_map($node::cast)$(.skip($index))?.next()
        }
    };
    ($name:ident: children $node:ident) => {
        #[inline]
        pub fn $name(&self) -> AstChildren<'a, $node<'a>> {
            AstChildren(self.0.children(), PhantomData)
        }
    };
    ($name:ident: token $kind:ident) => {
        #[inline]
        pub fn $name(&self) -> Option<Node<'a>> {
            self.0.children().find(|child| child.kind() == SyntaxKind::$kind)
        }
    };
    ($name:ident: any_token) => {
        #[inline]
        pub fn $name(&self) -> Option<Node<'a>> {
            self.0.own_tokens().next()
        }
    };
    ($name:ident: any_tokens) => {
        pub fn $name(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
            self.0.own_tokens()
        }
    };
}

macro_rules! nodes {
    ($($node:ident { $($name:ident: $how:ident $($what:ident $($index:literal)?)?),* })*) => {$(
        #[derive(Clone, Copy)]
        pub struct $node<'a>(pub(crate) Node<'a>);

        impl<'a> $node<'a> {
            $(accessor!($name: $how $($what $($index)?)?);)*
        }

        impl<'a> AstNode<'a> for $node<'a> {
            #[inline]
            fn cast(node: Node<'a>) -> Option<Self> {
                (node.kind() == SyntaxKind::$node).then_some(Self(node))
            }

            #[inline]
            fn syntax(self) -> Node<'a> {
                self.0
            }
        }
    )*};
}

macro_rules! alternatives {
    ($($name:ident { $($node:ident)* })*) => {$(
        #[derive(Clone, Copy)]
        pub enum $name<'a> {
            $($node($node<'a>),)*
        }

        impl<'a> AstNode<'a> for $name<'a> {
            #[inline]
            fn cast(node: Node<'a>) -> Option<Self> {
                match node.kind() {
                    $(SyntaxKind::$node => Some(Self::$node($node(node))),)*
                    _ => None,
                }
            }

            #[inline]
            fn syntax(self) -> Node<'a> {
                match self {
                    $(Self::$node(node) => node.0,)*
                }
            }
        }
    )*};
}

include!("../ast/generated.rs");

impl<'a> Name<'a> {
    /// The identifier, or the number of a label, or the symbol of an operator.
    pub fn token(&self) -> Option<Node<'a>> {
        self.0.first_token()
    }
}

impl UsesClause<'_> {
    pub fn is_complete(&self) -> bool {
        self.0.own_tokens().any(|token| token.kind() == SyntaxKind::Semicolon)
    }
}

impl Routine<'_> {
    /// Whether the text ends within the routine's block.
    pub fn is_open(&self) -> bool {
        self.0.children().next_back().is_some_and(|last| last.kind() == SyntaxKind::Block)
    }
}

impl Modifier<'_> {
    pub fn kind(&self) -> SyntaxKind {
        self.keyword().map_or(SyntaxKind::Error, Node::kind)
    }
}

impl<'a> RoutineType<'a> {
    /// The name in a parameter written as a routine's heading.
    pub fn param_name(&self) -> Option<Name<'a>> {
        self.0.children().find_map(Name::cast)
    }
}
