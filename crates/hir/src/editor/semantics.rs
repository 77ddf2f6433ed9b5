//! From the tokens of a syntax tree to what the checker made of them.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use pasjvm_db::{Db, File};
use pasjvm_syntax::{
    SyntaxKind::{self, *},
    SyntaxNode, SyntaxToken,
    ast::{self, AstNode},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;
use text_size::{TextRange, TextSize};

use super::{
    Entity, Place,
    index::{completed, index, routine_of, subject},
};
use crate::{
    Anchor, Def, Ty,
    body::{ExprKind, Usage},
    problem::Qualifier,
    resolve::Resolver,
    scope::Scope,
    source::{BodyId, Part, Section, lowered_section, parse},
};

/// A name in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub entity: Entity,
    /// True for both headers of a routine.
    pub is_declaration: bool,
}

/// The tree of one unit, with the meaning of its names. It checks only the bodies it is asked about.
pub struct Semantics<'db> {
    pub(super) db: &'db dyn Db,
    unit: File,
    root: SyntaxNode,
    /// Where the interface ends; for a program, its header.
    interface_end: TextSize,
    regions: RefCell<FxHashMap<Anchor, Rc<Region>>>,
}

/// The index of an anchor, by ranges of the tree.
#[derive(Default)]
pub(super) struct Region {
    names: FxHashMap<TextRange, SmallVec<[Occurrence; 1]>>,
    /// By where they end.
    pub(super) qualifiers: FxHashMap<TextSize, Qualifier>,
    variable_types: FxHashMap<TextRange, Ty>,
    inline_variables: OnceCell<Vec<InlineVariable>>,
}

pub(super) struct InlineVariable {
    pub(super) name: SyntaxToken,
    pub(super) scope: TextRange,
    pub(super) entity: Entity,
}

impl<'db> Semantics<'db> {
    pub fn new(db: &'db dyn Db, unit: File) -> Semantics<'db> {
        let file = parse(db, unit).file();
        let interface = file.interface_section().map(|it| it.syntax().text_range());
        let header = file.header().map(|it| it.syntax().text_range());
        Semantics {
            db,
            unit,
            root: file.syntax().clone(),
            interface_end: interface.or(header).unwrap_or_default().end(),
            regions: RefCell::default(),
        }
    }

    pub fn unit(&self) -> File {
        self.unit
    }

    pub fn root(&self) -> &SyntaxNode {
        &self.root
    }

    /// The token that holds the byte at `offset`.
    pub fn token_at(&self, offset: TextSize) -> Option<SyntaxToken> {
        let byte = self.root.text_range().contains(offset).then(|| TextRange::at(offset, 1.into()));
        self.root.covering_element(byte?).into_token()
    }

    /// The tokens before `offset`, trivia included, the nearest first.
    pub fn tokens_before(&self, offset: TextSize) -> impl Iterator<Item = SyntaxToken> + '_ {
        let before = |offset: TextSize| self.token_at(offset.checked_sub(1.into())?);
        std::iter::successors(before(offset), move |token| before(token.text_range().start()))
    }

    /// The last token before `offset` that is not trivia.
    pub fn code_before(&self, offset: TextSize) -> Option<SyntaxToken> {
        self.tokens_before(offset).find(|token| !token.kind().is_trivia())
    }

    /// What a name stands for. For a bare `inherited`, that is the method that it calls.
    pub fn resolve(&self, token: &SyntaxToken) -> Option<Occurrence> {
        let parent = token.parent()?;
        if !matches!(token.kind(), Ident | InheritedKw) && parent.kind() != Name {
            return None;
        }
        if let Some(holder) =
            parent.parent().filter(|it| it.kind() == Path).and_then(|it| it.parent())
            && matches!(holder.kind(), Header | UsedUnit)
        {
            return self.unit_named_by(&holder);
        }
        let region = self.region(token);
        let noted = region.names.get(&token.text_range()).into_iter().flatten().rev();
        let mut fitting = noted.filter(|it| it.is_declaration || self.is_spelled(it.entity, token));
        if let Some(&occurrence) = fitting.next() {
            return Some(occurrence);
        }
        let variables = self.inline_variables(&region, token);
        if let Some(declared) = variables.iter().find(|it| it.name == *token) {
            return Some(Occurrence { entity: declared.entity, is_declaration: true });
        }
        let entity = *self.overloads(token).first()?;
        Some(Occurrence { entity, is_declaration: false })
    }

    /// The checker also notes the operators and accessors that it calls in place of a name.
    fn is_spelled(&self, entity: Entity, token: &SyntaxToken) -> bool {
        match entity {
            Entity::Def(def) if token.kind() == Ident => {
                def.spelling(self.db).eq_ignore_ascii_case(spelling(token))
            }
            _ => true,
        }
    }

    pub(super) fn section(&self, offset: TextSize) -> Section {
        let part = if offset < self.interface_end { Part::Interface } else { Part::Implementation };
        Section::new(self.db, self.unit, part, None)
    }

    /// The top-level body around `offset`, and the range of its block.
    fn body_at(&self, offset: TextSize) -> Option<(BodyId, TextRange)> {
        let section = self.section(offset);
        let bodies = &lowered_section(self.db, section).bodies;
        let index =
            bodies.partition_point(|it| it.range_in_file().start() <= offset).checked_sub(1)?;
        let (whole, root) = (bodies[index].range_in_file(), bodies[index].root());
        let block = root.children().find(|it| root.kind() == Routine && it.kind() == Block);
        let header = block.map_or(0.into(), |it| it.start());
        let block = TextRange::new(whole.start() + header, whole.end());
        block.contains(offset).then(|| (BodyId::new(self.db, section, index as u32), block))
    }

    pub(super) fn region(&self, token: &SyntaxToken) -> Rc<Region> {
        let offset = token.text_range().start();
        let anchor = match self.body_at(offset) {
            Some((body, _)) => Anchor::Body(body),
            None => Anchor::Section(self.section(offset)),
        };
        let build = || {
            let (index, range) = (index(self.db, anchor), anchor.tree_ranges(self.db));
            let mut region = Region::default();
            for &(loc, occurrence) in &index.names {
                let beside = region.names.entry(range(loc)).or_default();
                // An initialiser names its variable where that is declared.
                if occurrence.is_declaration || !beside.iter().any(|it| it.is_declaration) {
                    beside.push(occurrence);
                }
            }
            region.qualifiers.extend(index.qualifiers.iter().map(|it| (range(it.0).end(), it.1)));
            region.variable_types.extend(index.variable_types.iter().map(|it| (range(it.0), it.1)));
            Rc::new(region)
        };
        self.regions.borrow_mut().entry(anchor).or_insert_with(build).clone()
    }

    /// All that the statements of the body around `token` declare, in order.
    pub(super) fn inline_variables<'a>(
        &self,
        region: &'a Region,
        token: &SyntaxToken,
    ) -> &'a [InlineVariable] {
        region.inline_variables.get_or_init(|| {
            let Some((_, block)) = self.body_at(token.text_range().start()) else {
                return Vec::new();
            };
            let body = token.parent_ancestors().find(|it| it.text_range().contains_range(block));
            let nodes = body.iter().flat_map(SyntaxNode::descendants);
            let declared = nodes.filter_map(declared_by).flat_map(|(names, scope)| {
                names.into_iter().map(move |name| {
                    let range = name.text_range();
                    let ty = region.variable_types.get(&range).copied().unwrap_or(Ty::ERROR);
                    let entity = Entity::InlineVariable(Place { unit: self.unit, range }, ty);
                    InlineVariable { name, scope, entity }
                })
            });
            declared.collect()
        })
    }

    /// The routine, anonymous function or structured type that a node declares.
    fn declared_by(&self, node: &SyntaxNode) -> Option<Def> {
        let name = |name: ast::Name| Some(name.token()?.text_range());
        let range = match node.kind() {
            Routine => name(ast::Routine::cast(node.clone())?.names().last()?.name()?)?,
            StructType => name(ast::TypeDecl::cast(node.parent()?)?.name()?)?,
            AnonymousRoutine => node.text_range(),
            _ => return None,
        };
        let region = self.region(&self.token_at(range.start())?);
        region.names.get(&range)?.iter().find(|it| it.is_declaration)?.entity.def()
    }

    /// The innermost routine whose block holds `token`. It may be a main block.
    pub fn enclosing_routine(&self, token: &SyntaxToken) -> Option<Def> {
        let (body, block) = self.body_at(token.text_range().start())?;
        let blocks = token.parent_ancestors().filter(|it| it.kind() == SyntaxKind::Block);
        let mut nested =
            blocks.filter_map(|it| it.parent()).filter(|it| block.contains_range(it.text_range()));
        nested.find_map(|it| self.declared_by(&it)).or_else(|| routine_of(self.db, body))
    }

    /// The declaration that `token` is part of, if any, and the names that it sees.
    pub(super) fn resolver(&self, token: &SyntaxToken) -> (Option<Def>, Resolver<'db>) {
        let (db, offset) = (self.db, token.text_range().start());
        let routine = self.enclosing_routine(token);
        let inside = || token.parent_ancestors().take_while(|it| it.kind() != SyntaxKind::Block);
        let is_statement = inside().any(|it| {
            ast::Stmt::can_cast(it.kind()) || matches!(it.kind(), Initialization | Finalization)
        });
        let owner =
            inside().find_map(|it| (it.kind() == StructType).then(|| self.declared_by(&it))?);
        let scope = match (owner, routine) {
            (Some(owner), _) => Scope::members(db, owner),
            (None, Some(routine)) => Scope::locals(db, routine),
            (None, None) => Scope::section(db, self.section(offset)),
        };
        let range = scope.anchor(db).tree_ranges(db);
        let begun = scope.decls(db).partition_point(|it| range(it.name.loc).start() <= offset);
        let Some(index) = begun.checked_sub(1).filter(|_| !is_statement) else {
            let resolver =
                owner.map_or_else(|| Resolver::within(db, scope), |it| Resolver::at(db, it));
            return (owner.or(routine), resolver);
        };
        let written = Def::new(db, scope, index as u32);
        let def = subject(db, written);
        let resolver = match completed(db, written) {
            Some(_) => Resolver::at_implementation(db, def, written),
            None => Resolver::at(db, def),
        };
        (Some(def), resolver)
    }

    /// The variables of the routines around it that a nested routine uses, in order of first use.
    pub fn captures(&self, routine: &SyntaxNode) -> Option<Vec<SmolStr>> {
        let extent = routine.text_range();
        let outermost = routine_of(self.db, self.body_at(extent.start())?.0)?;
        let (body, def) = (crate::body(self.db, outermost)?, self.declared_by(routine)?);
        let (id, _) = body.routines.iter().find(|(_, it)| it.def == def)?;
        let range = body.anchor.tree_ranges(self.db);
        let mut names = Vec::new();
        for expr in body.exprs.values() {
            // Each routine is numbered before those within it.
            if let ExprKind::Local(local) = expr.kind
                && let local = &body.locals[local]
                && local.usage.contains(Usage::CAPTURED)
                && local.owner.into_raw() < id.into_raw()
                && extent.contains_range(range(expr.loc))
                && !local.name.is_empty()
                && !names.contains(&local.name)
            {
                names.push(local.name.clone());
            }
        }
        Some(names)
    }
}

/// An identifier without its `&`.
pub(super) fn spelling(token: &SyntaxToken) -> &str {
    token.text().strip_prefix('&').unwrap_or(token.text())
}

/// The names that a statement declares, and the range in which they are seen.
fn declared_by(node: SyntaxNode) -> Option<(Vec<SyntaxToken>, TextRange)> {
    match node.kind() {
        Handler => {
            let handler = ast::Handler::cast(node)?;
            let start = handler.ty()?.syntax().text_range().end();
            let scope = TextRange::new(start, handler.syntax().text_range().end());
            Some((vec![handler.name()?.token()?], scope))
        }
        InlineDecl => {
            let scope = TextRange::new(node.text_range().end(), node.parent()?.text_range().end());
            Some((
                ast::InlineDecl::cast(node)?.names().filter_map(|it| it.token()).collect(),
                scope,
            ))
        }
        ForStmt => {
            let statement = ast::ForStmt::cast(node).filter(|it| it.var_token().is_some())?;
            let last = statement.limit().or(statement.start())?.syntax().text_range();
            let scope = TextRange::new(last.end(), statement.syntax().text_range().end());
            Some((vec![statement.variable()?.syntax().first_token()?], scope))
        }
        _ => None,
    }
}
