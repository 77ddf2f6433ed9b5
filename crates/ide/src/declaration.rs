//! A declaration as its author wrote it: the header, the parameters and the comment.

use pasjvm_db::{Db, TextRange};
use pasjvm_hir::{
    Container, Def,
    editor::{Entity, Place, Semantics},
};
use pasjvm_syntax::{
    NodeOrToken,
    SyntaxKind::{self, *},
    SyntaxNode, SyntaxToken,
    ast::{self, AstNode},
};

use crate::document::is_same_name;

pub(crate) struct Declaration<'db> {
    semantics: Semantics<'db>,
    pub(crate) name: SyntaxToken,
    pub(crate) node: SyntaxNode,
    /// Each type parameter, and what it stands for in this specialisation.
    arguments: Vec<(&'db str, String)>,
}

impl<'db> Declaration<'db> {
    pub(crate) fn of(db: &'db dyn Db, entity: Entity) -> Option<Declaration<'db>> {
        let declaration = Declaration::at(db, entity.declaration(db)?)?;
        let arguments = match entity {
            Entity::Def(def) | Entity::Param(def, _) if !def.is_in_template(db) => {
                type_arguments(db, def)
            }
            _ => Vec::new(),
        };
        Some(Declaration { arguments, ..declaration })
    }

    pub(crate) fn at(db: &'db dyn Db, place: Place) -> Option<Declaration<'db>> {
        let semantics = Semantics::new(db, place.unit);
        let name = semantics.token_at(place.range.start())?;
        let is_part_of_name =
            |it: &SyntaxNode| matches!(it.kind(), Name | RoutineName | Path | PathSegment);
        let node = name.parent_ancestors().find(|it| !is_part_of_name(it))?;
        Some(Declaration { semantics, name, node, arguments: Vec::new() })
    }

    /// A node on one line, without comments, bodies and members.
    pub(crate) fn text(&self, node: &SyntaxNode) -> String {
        let substituted = |token: &SyntaxToken| {
            let argument = self.arguments.iter().find(|it| is_same_name(it.0, token.text()));
            argument.map(|it| it.1.clone())
        };
        one_line(node, &substituted)
    }

    /// The header of a routine, a procedure type or a property.
    pub(crate) fn signature(&self) -> Option<SyntaxNode> {
        match self.node.kind() {
            Property => Some(self.node.clone()),
            _ => self.node.descendants().find(|it| it.kind() == Signature),
        }
    }

    /// Each parameter by itself, as `const Name: Type = Default`.
    pub(crate) fn parameters(&self, with_defaults: bool) -> Vec<String> {
        let list = self.signature().and_then(|it| it.children().find_map(ast::ParamList::cast));
        let mut parameters = Vec::new();
        for group in list.iter().flat_map(ast::ParamList::params) {
            let count = parameters.len();
            let names = group.names().filter_map(|it| it.token());
            parameters.extend(names.map(|name| self.parameter(&group, &name, with_defaults)));
            if parameters.len() == count {
                parameters.push(self.text(group.syntax()));
            }
        }
        parameters
    }

    pub(crate) fn parameter(
        &self,
        group: &ast::Param,
        name: &SyntaxToken,
        with_default: bool,
    ) -> String {
        let is_mode = |it: &SyntaxToken| matches!(it.kind(), VarKw | ConstKw | ConstrefKw | OutKw);
        let mode = ast::own_tokens(group.syntax()).find(is_mode).map(|it| format!("{it} "));
        let default = group.default().filter(|_| with_default);
        let default = default.map(|it| format!(" = {}", self.text(it.syntax())));
        let (mode, default) = (mode.unwrap_or_default(), default.unwrap_or_default());
        format!("{mode}{name}{}{default}", self.type_suffix(group.syntax()))
    }

    /// `: Type`, if `node` has one.
    pub(crate) fn type_suffix(&self, node: &SyntaxNode) -> String {
        let ty = node.children().find_map(ast::Type::cast);
        ty.map(|it| format!(": {}", self.text(it.syntax()))).unwrap_or_default()
    }

    /// The comments just above it, or else the one at the end of its line.
    pub(crate) fn comment(&self) -> Option<String> {
        let range = self.node.text_range();
        let mut comments = self.comments_above(range);
        if comments.is_empty() {
            let after = |token: &SyntaxToken| self.semantics.token_at(token.text_range().end());
            let rest = std::iter::successors(self.semantics.token_at(range.end()), after);
            let mut line = rest.take_while(|it| it.kind() == Comment || line_breaks(it) == 0);
            let is_filler = |it: &SyntaxToken| matches!(it.kind(), Whitespace | Semicolon | Comma);
            comments.extend(line.find(|it| !is_filler(it)).filter(|it| it.kind() == Comment));
        }
        let lines = comments.iter().rev().flat_map(|it| uncommented(it.text()).lines());
        let text = lines.map(str::trim).collect::<Vec<_>>().join("\n");
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    fn comments_above(&self, range: TextRange) -> Vec<SyntaxToken> {
        let mut comments = Vec::new();
        let (mut is_on_own_line, mut has_left_line) = (true, false);
        for token in self.semantics.tokens_before(range.start()) {
            match token.kind() {
                Whitespace if line_breaks(&token) > 1 => return comments,
                Whitespace if line_breaks(&token) == 1 => {
                    (is_on_own_line, has_left_line) = (true, true)
                }
                Whitespace => {}
                Comment => {
                    comments.push(token);
                    is_on_own_line = false;
                }
                VarKw | ConstKw | TypeKw if !has_left_line && self.node.kind() != Param => {}
                // A comment after code belongs to that code.
                kind => {
                    if !is_on_own_line && kind != Directive {
                        comments.pop();
                    }
                    break;
                }
            }
        }
        comments
    }
}

/// A node on one line, without comments, bodies and members. `replace` may respell identifiers.
pub(crate) fn one_line(
    node: &SyntaxNode,
    replace: &dyn Fn(&SyntaxToken) -> Option<String>,
) -> String {
    let mut text = String::new();
    write_node(node, replace, &mut text);
    text.trim_end_matches([' ', ';']).to_owned()
}

fn write_node(
    node: &SyntaxNode,
    replace: &dyn Fn(&SyntaxToken) -> Option<String>,
    text: &mut String,
) {
    let ends_header = |kind: SyntaxKind| match node.kind() {
        StructType => ast::Decl::can_cast(kind) || kind == EndKw,
        _ => kind == Block,
    };
    for child in node.children_with_tokens().take_while(|it| !ends_header(it.kind())) {
        match child {
            NodeOrToken::Node(child) => write_node(&child, replace, text),
            NodeOrToken::Token(token) if token.kind().is_trivia() => {
                if !text.is_empty() && !text.ends_with([' ', '(']) {
                    text.push(' ');
                }
            }
            NodeOrToken::Token(token) => {
                if matches!(token.kind(), Semicolon | RParen) {
                    text.truncate(text.trim_end().len());
                }
                let replaced = (token.kind() == Ident).then(|| replace(&token)).flatten();
                text.push_str(replaced.as_deref().unwrap_or(token.text()));
            }
        }
    }
}

fn type_arguments(db: &dyn Db, def: Def) -> Vec<(&str, String)> {
    let around = std::iter::successors(Some(def), |def| match def.container(db) {
        Container::Type(outer) | Container::Routine(outer) => Some(outer),
        _ => None,
    });
    let pairs = around.flat_map(|def| def.decl(db).generics().iter().zip(def.type_args(db)));
    pairs.map(|(param, ty)| (param.name.text.as_str(), ty.display(db))).collect()
}

pub(crate) fn line_breaks(token: &SyntaxToken) -> usize {
    token.text().matches('\n').count().max(token.text().matches('\r').count())
}

fn uncommented(comment: &str) -> &str {
    let between = |open, close| Some(comment.strip_prefix(open)?.trim_end_matches(close));
    between("{", "}").or_else(|| between("(*", "*)")).unwrap_or(comment.trim_start_matches('/'))
}
