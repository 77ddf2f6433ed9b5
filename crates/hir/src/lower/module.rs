//! The header and the sections of a file.

use std::sync::Arc;

use pasjvm_db::Db;
use pasjvm_syntax::{
    Mode, Parse,
    compact::{
        Node, Tree,
        ast::{self, AstNode},
    },
};
use text_size::{TextRange, TextSize};

use super::{Lowerer, Syntax, decl::hints};
use crate::{
    source::Part,
    tree::{
        BodyRef, DeclKind, Decls, Directives, Header, Hints, Ident, ItemTree, ModuleKind,
        RoutineDecl, RoutineKind, Use,
    },
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LoweredSection {
    pub(crate) tree: Arc<ItemTree>,
    /// The range of each `Loc`.
    pub(crate) ranges: Vec<TextRange>,
    /// The syntax of each `BodyRef::TopLevel`.
    pub(crate) bodies: Vec<Tree>,
    pub(crate) errors: Vec<(TextRange, String)>,
}

pub(crate) fn section(db: &dyn Db, syntax: &Syntax, parse: &Parse, part: Part) -> LoweredSection {
    let mut lowerer = Lowerer { bodies: Some(Vec::new()), ..Lowerer::new(db, syntax) };
    let tree = lowerer.item_tree(parse, part);
    LoweredSection {
        tree: Arc::new(tree),
        bodies: lowerer.bodies.unwrap_or_default(),
        ranges: lowerer.ranges,
        errors: lowerer.errors,
    }
}

fn module_kind(header: Option<&ast::Header>) -> ModuleKind {
    match header {
        Some(header) if header.unit_token().is_some() => ModuleKind::Unit,
        Some(header) if header.library_token().is_some() => ModuleKind::Library,
        _ => ModuleKind::Program,
    }
}

impl Lowerer<'_> {
    fn item_tree(&mut self, parse: &Parse, part: Part) -> ItemTree {
        let file = &parse.compact_file();
        let header = file.header();
        let name =
            self.dotted_name(header.as_ref().and_then(ast::Header::path)).unwrap_or_else(|| {
                let loc = self.nearby();
                self.spelled("Program", loc)
            });
        let program_params =
            header.as_ref().map(|it| self.names(it.parameters())).unwrap_or_default();
        let (interface, implementation) = (file.interface_section(), file.implementation_section());
        let (uses, decls) = match (part, &interface, &implementation) {
            (Part::Interface, Some(it), _) => (it.uses_clause(), Some(it.decls())),
            (Part::Interface, None, _) => (None, None),
            (Part::Implementation, _, Some(it)) => (it.uses_clause(), Some(it.decls())),
            (Part::Implementation, _, None) => {
                (file.uses_clause(), file.block().map(|it| it.decls()))
            }
        };
        // A condition inside the clause sees none of its units.
        let uses = uses
            .filter(|clause| parse.pending.is_none() || clause.is_complete())
            .iter()
            .flat_map(ast::UsesClause::used_units)
            .filter_map(|it| self.use_(&it))
            .collect();
        let mut exports = Vec::new();
        for decl in decls.into_iter().flatten() {
            match decl {
                ast::Decl::ExportsSection(it) => {
                    exports.extend(it.exports().map(|it| self.path(it.path())))
                }
                decl => self.decl(decl),
            }
        }
        let switches = self.syntax.switches.at(header_end(file));
        if part == Part::Interface && switches.mode == Mode::MacPas {
            for decl in &mut self.list.decls {
                if let DeclKind::Routine(routine) = &mut decl.kind {
                    routine.directives |= Directives::BODY_IS_OPTIONAL;
                }
            }
        }
        if part == Part::Implementation {
            let main = file.block().and_then(|block| block.body());
            self.entry_point("$main", RoutineKind::Main, main.map(AstNode::syntax));
            let (first, last) = (file.initialization(), file.finalization());
            self.entry_point(
                "$initialization",
                RoutineKind::Initialization,
                first.map(AstNode::syntax),
            );
            self.entry_point("$finalization", RoutineKind::Finalization, last.map(AstNode::syntax));
        }
        let end = match (part, &implementation) {
            (Part::Interface, Some(section)) => self.loc(*section),
            _ => self.loc_of(final_end(file)),
        };
        ItemTree {
            kind: module_kind(header.as_ref()),
            name,
            program_params,
            namespace: parse.directives.namespace.as_deref().map(Into::into),
            switches,
            hints: header.map(|header| hints(header.modifiers())).unwrap_or_default(),
            uses,
            decls: Arc::new(Decls::new(std::mem::take(&mut self.list.decls))),
            exports,
            end,
        }
    }

    fn dotted_name(&mut self, path: Option<ast::Path>) -> Option<Ident> {
        let path = path?;
        let parts: Vec<_> =
            path.segments().map(|segment| segment.ident()).collect::<Option<_>>()?;
        let parts: Vec<_> = parts.iter().map(|part| part.text().trim_start_matches('&')).collect();
        let loc = self.loc(path);
        Some(self.spelled(parts.join("."), loc))
    }

    fn use_(&mut self, used: &ast::UsedUnit) -> Option<Use> {
        let path = used.file().map(|file| pasjvm_syntax::literal::string(file.syntax().text()));
        Some(Use { unit: self.dotted_name(used.path())?, path })
    }

    fn entry_point(&mut self, name: &str, kind: RoutineKind, body: Option<Node>) {
        let Some(body) = body else { return };
        let loc = self.loc_of(body.text_range());
        let routine = RoutineDecl {
            kind,
            owner: Vec::new(),
            generics: Vec::new(),
            header: Header { params: Vec::new(), result: None, result_name: None },
            directives: Directives::empty(),
            message: None,
            external: None,
            public_name: None,
            body: self.defer(body),
        };
        self.declare(
            self.spelled(name, loc),
            DeclKind::Routine(Box::new(routine)),
            Hints::default(),
        );
    }

    /// Leaves a body for later, if it belongs directly to a section.
    pub(super) fn defer(&mut self, body: Node) -> Option<BodyRef> {
        let bodies = self.bodies.as_mut().filter(|_| self.outer_lists.is_empty())?;
        bodies.push(body.to_tree());
        Some(BodyRef::TopLevel(bodies.len() as u32 - 1))
    }
}

/// Where the first `uses` clause or declaration starts, and so the mode is settled.
fn header_end(file: &ast::SourceFile) -> TextSize {
    let mut parts = file.syntax().nodes().filter(|&part| ast::Header::cast(part).is_none());
    let first = match parts.next() {
        Some(part) if ast::InterfaceSection::cast(part).is_some() => {
            part.nodes().next().or_else(|| parts.next())
        }
        first => first,
    };
    first.map_or(file.syntax().text_range().end(), |first| first.start())
}

fn final_end(file: &ast::SourceFile) -> TextRange {
    let main = file.block().and_then(|block| block.body());
    let holder = main.map_or(file.syntax(), AstNode::syntax);
    let end = holder.own_tokens().rfind(|token| token.kind() == pasjvm_syntax::SyntaxKind::EndKw);
    end.map_or(TextRange::empty(holder.text_range().end()), |end| end.text_range())
}
