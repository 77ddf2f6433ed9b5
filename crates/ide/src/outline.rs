//! The declarations of a file as a tree, and searching those of the workspace. Both read syntax alone.

use pasjvm_db::{Db, File, TextRange, par_map};
use pasjvm_hir::{editor::Place, module_header, source::parse};
use pasjvm_syntax::{
    SyntaxKind::*,
    SyntaxNode,
    ast::{self, AstNode},
};

use crate::{
    NameKind,
    declaration::one_line,
    document::{Document, FileRange},
    pattern::rank,
    workspace::modules,
};

const MAX_MATCHES: usize = 256;
const MAX_DETAIL: usize = 120;

/// A declaration or a section, and what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutlineItem {
    /// As written. The body of a method has that of its type before it.
    pub name: String,
    /// What it is.
    pub kind: NameKind,
    /// Its type, or its parameters and result. May be empty.
    pub detail: String,
    /// Where its name is.
    pub range: TextRange,
    /// The whole of it.
    pub extent: TextRange,
    /// Its members, or its local declarations.
    pub children: Vec<OutlineItem>,
}

/// A declaration somewhere in the workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub name: String,
    pub kind: NameKind,
    /// The type or the unit that it is in.
    pub container: String,
    /// Where its name is.
    pub place: FileRange,
    /// The whole of it, in the same file.
    pub extent: TextRange,
}

pub fn outline(db: &dyn Db, file: File) -> Vec<OutlineItem> {
    let document = Document::new(db, file);
    written_in(&document, unit_outline(db, document.unit()))
}

/// What lies in an item of another file takes that item's place.
fn written_in(document: &Document<'_>, items: &[OutlineItem]) -> Vec<OutlineItem> {
    let project = |item: &OutlineItem| {
        let children = written_in(document, &item.children);
        let (Some(range), Some(extent)) = (document.clip(item.range), document.clip(item.extent))
        else {
            return children;
        };
        let (name, detail) = (item.name.clone(), item.detail.clone());
        vec![OutlineItem { name, kind: item.kind, detail, range, extent, children }]
    };
    items.iter().flat_map(project).collect()
}

/// The declarations of the workspace that fit `query`, the best first. Locals are left out.
pub fn search(db: &dyn Db, query: &str) -> Vec<Item> {
    let found = par_map(db, &modules(db), |db, &unit| {
        let mut found = Vec::new();
        matches(unit_outline(db, unit), &module_header(db, unit).name, query, &mut found);
        found.sort_by_key(|it| it.0);
        let located = found.into_iter().take(MAX_MATCHES).map(|(rank, item, container)| {
            let place = FileRange::of(db, Place { unit, range: item.range });
            let extent = Document::within(db, unit, place.file).clip(item.extent);
            let (name, container) = (item.name.clone(), container.to_owned());
            (
                rank,
                Item {
                    name,
                    kind: item.kind,
                    container,
                    place,
                    extent: extent.unwrap_or(place.range),
                },
            )
        });
        located.collect::<Vec<_>>()
    });
    let mut found = found.concat();
    found.sort_by_key(|it| it.0);
    found.into_iter().take(MAX_MATCHES).map(|it| it.1).collect()
}

fn matches<'a>(
    items: &'a [OutlineItem],
    container: &'a str,
    query: &str,
    found: &mut Vec<(u8, &'a OutlineItem, &'a str)>,
) {
    for item in items {
        if item.kind == NameKind::Unit {
            matches(&item.children, container, query, found);
            continue;
        }
        found.extend(rank(query, &item.name).map(|rank| (rank, item, container)));
        if item.kind.is_type() {
            matches(&item.children, &item.name, query, found);
        }
    }
}

/// With the ranges of the unit's tree.
#[salsa::tracked(returns(deref))]
fn unit_outline(db: &dyn Db, unit: File) -> Vec<OutlineItem> {
    items_in(&parse(db, unit).syntax())
}

fn items_in(parent: &SyntaxNode) -> Vec<OutlineItem> {
    let mut items = Vec::new();
    for node in parent.children() {
        let is_member = || node.ancestors().skip(1).any(|it| it.kind() == StructType);
        let is_main = node.kind() == CompoundStmt
            && parent.parent().is_some_and(|it| it.kind() == SourceFile)
            && parent.kind() == Block;
        let kind = match node.kind() {
            InterfaceSection | ImplementationSection | Initialization | Finalization => {
                NameKind::Unit
            }
            _ if is_main => NameKind::Unit,
            Routine => routine_kind(&node, is_member()),
            TypeDecl => type_kind(&node),
            ConstDecl => NameKind::Constant,
            VarDecl | VariantPart if is_member() => NameKind::Field,
            VarDecl => NameKind::Variable,
            Property => NameKind::Property,
            EnumMember => NameKind::EnumerationMember,
            LabelSection => NameKind::Label,
            kind if ast::Stmt::can_cast(kind) || ast::Expr::can_cast(kind) || kind == Signature => {
                continue;
            }
            _ => {
                items.extend(items_in(&node));
                continue;
            }
        };
        let mut children = items_in(&node);
        let hoisted =
            if node.kind() == VariantPart { std::mem::take(&mut children) } else { Vec::new() };
        for (name, range) in names(&node, kind) {
            let (detail, children) = (detail(&node), std::mem::take(&mut children));
            items.push(OutlineItem {
                name,
                kind,
                detail,
                range,
                extent: node.text_range(),
                children,
            });
        }
        items.extend(hoisted.into_iter().chain(children));
    }
    items
}

fn names(node: &SyntaxNode, kind: NameKind) -> Vec<(String, TextRange)> {
    let mut names: Vec<_> = match ast::Routine::cast(node.clone()) {
        _ if kind == NameKind::Unit => {
            let keyword = ast::own_tokens(node).next();
            Vec::from_iter(keyword.map(|it| (it.text().to_ascii_lowercase(), it.text_range())))
        }
        Some(routine) => {
            let parts: Vec<_> =
                routine.names().map(|it| one_line(it.syntax(), &|_| None)).collect();
            let own = routine.names().last().and_then(|it| it.name()?.token());
            Vec::from_iter(own.map(|it| (parts.join("."), it.text_range())))
        }
        None => {
            let tokens = node.children().filter_map(|it| ast::Name::cast(it)?.token());
            tokens.map(|it| (it.to_string(), it.text_range())).collect()
        }
    };
    names.retain(|it| !it.0.is_empty());
    names
}

fn detail(node: &SyntaxNode) -> String {
    let part = node.children().find(|it| it.kind() == Signature || ast::Type::can_cast(it.kind()));
    let text = part.map(|it| one_line(&it, &|_| None)).unwrap_or_default();
    if text.len() > MAX_DETAIL {
        format!("{}…", &text[..text.floor_char_boundary(MAX_DETAIL)])
    } else {
        text
    }
}

fn routine_kind(routine: &SyntaxNode, is_member: bool) -> NameKind {
    let has = |kind| ast::own_tokens(routine).any(|it| it.kind() == kind);
    let has_owner = routine.children().filter(|it| it.kind() == RoutineName).count() > 1;
    match () {
        _ if has(ConstructorKw) => NameKind::Constructor,
        _ if has(OperatorKw) => NameKind::Operator,
        _ if is_member || has_owner => NameKind::Method,
        _ => NameKind::Routine,
    }
}

fn type_kind(declaration: &SyntaxNode) -> NameKind {
    match declaration.children().find_map(ast::Type::cast) {
        Some(ast::Type::EnumType(_)) => NameKind::Enumeration,
        Some(ast::Type::StructType(it)) if it.helper_token().or(it.class_token()).is_some() => {
            NameKind::Class
        }
        Some(ast::Type::StructType(it)) if it.record_token().or(it.object_token()).is_some() => {
            NameKind::Record
        }
        Some(ast::Type::StructType(_)) => NameKind::Interface,
        _ => NameKind::Type,
    }
}
