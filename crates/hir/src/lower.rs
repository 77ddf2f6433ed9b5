//! One walk from the syntax tree to a [`crate::tree`], which also notes where each `Loc` is.

mod decl;
mod expr;
mod module;
mod routine;
mod stmt;
mod structure;
#[cfg(test)]
mod tests;
mod ty;

use std::sync::Arc;

use pasjvm_db::{Db, Encoding};
use pasjvm_syntax::{
    Switches, SyntaxKind, Timeline,
    compact::{
        Node, Tree,
        ast::{self, AstNode},
    },
};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use text_size::{TextRange, TextSize};

pub(crate) use self::module::{LoweredSection, section};
use crate::{
    Name,
    tree::{Block, Decl, DeclKind, Decls, GenericParam, Hints, Ident, Loc, Stmt, Visibility},
};

/// A subtree and all else that its lowering depends on. Offsets count from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Syntax {
    pub(crate) tree: Tree,
    pub(crate) switches: Timeline,
    /// Where the text of a file with another encoding begins. The first is at offset 0.
    pub(crate) encodings: Vec<(TextSize, Encoding)>,
    /// Whether a routine's statements may still be text.
    pub(crate) is_outline: bool,
}

/// The block of a routine, or a program's main statement, or an `initialization` or `finalization`
/// part; and the range of each of its `Loc`s.
pub(crate) fn body(db: &dyn Db, syntax: &Syntax) -> (Block, Vec<Stmt>, Vec<TextRange>) {
    let root = syntax.tree.root();
    let mut lowerer = Lowerer::new(db, syntax);
    let (block, stmts) = match ast::Routine::cast(root) {
        Some(routine) => lowerer.routine_block(&routine),
        None => {
            lowerer.routine_name = "$main".into();
            lowerer.block(std::iter::empty(), root)
        }
    };
    lowerer.ranges.shrink_to_fit();
    (block, stmts, lowerer.ranges)
}

struct Lowerer<'a> {
    db: &'a dyn Db,
    syntax: &'a Syntax,
    ranges: Vec<TextRange>,
    /// The list being filled, and those that enclose it, outermost first.
    list: DeclList,
    outer_lists: Vec<DeclList>,
    /// When lowering a section, the bodies left for later.
    bodies: Option<Vec<Tree>>,
    /// The declaration after which nameless types are called.
    user: SmolStr,
    routine_name: SmolStr,
    errors: Vec<(TextRange, String)>,
}

struct DeclList {
    decls: Vec<Decl>,
    /// Whether these are the members of a structured type.
    is_members: bool,
    visibility: Visibility,
    is_in_default_section: bool,
    /// Whether methods are virtual without saying so.
    is_all_virtual: bool,
    /// The parameters of the type that is being declared in this list.
    generics: Vec<GenericParam>,
    /// How often each generated name has been used.
    generated: FxHashMap<Name, u32>,
}

impl DeclList {
    /// The list of a section or a block.
    fn new() -> DeclList {
        DeclList {
            decls: Vec::new(),
            is_members: false,
            visibility: Visibility::Public,
            is_in_default_section: false,
            is_all_virtual: false,
            generics: Vec::new(),
            generated: FxHashMap::default(),
        }
    }

    fn members(visibility: Visibility) -> DeclList {
        DeclList { is_members: true, visibility, is_in_default_section: true, ..DeclList::new() }
    }
}

impl<'a> Lowerer<'a> {
    fn new(db: &'a dyn Db, syntax: &'a Syntax) -> Self {
        Lowerer {
            db,
            syntax,
            ranges: Vec::with_capacity(64),
            list: DeclList::new(),
            outer_lists: Vec::new(),
            bodies: None,
            user: SmolStr::default(),
            routine_name: SmolStr::default(),
            errors: Vec::new(),
        }
    }

    fn loc_of(&mut self, range: TextRange) -> Loc {
        self.ranges.push(range);
        Loc(self.ranges.len() as u32 - 1)
    }

    fn loc<'t>(&mut self, node: impl AstNode<'t>) -> Loc {
        self.loc_of(node.syntax().text_range())
    }

    /// The place noted last, for what the source lacks.
    fn nearby(&mut self) -> Loc {
        self.loc_of(self.ranges.last().copied().unwrap_or_default())
    }

    /// The `end` of a node, or else where it stops.
    fn end_loc(&mut self, node: Node) -> Loc {
        let last = node.children().next_back().filter(|last| last.kind() == SyntaxKind::EndKw);
        self.loc_of(last.map_or(TextRange::empty(node.text_range().end()), |end| end.text_range()))
    }

    fn range(&self, loc: Loc) -> TextRange {
        self.ranges[loc.0 as usize]
    }

    fn switches(&self, loc: Loc) -> Switches {
        self.syntax.switches.at(self.range(loc).start())
    }

    fn spelled(&self, text: impl Into<SmolStr>, loc: Loc) -> Ident {
        let text = text.into();
        Ident { name: Name::new(self.db, &text), text, loc }
    }

    fn ident(&mut self, token: Node) -> Ident {
        let loc = self.loc_of(token.text_range());
        let text = token.text();
        if token.kind() != SyntaxKind::IntLiteral || !self.switches(loc).mode.is_iso() {
            return self.spelled(text.strip_prefix('&').unwrap_or(text), loc);
        }
        let digits = text.trim_start_matches('0');
        self.spelled(if digits.is_empty() { "0" } else { digits }, loc)
    }

    fn name(&mut self, name: Option<ast::Name>) -> Option<Ident> {
        Some(self.ident(name?.token()?))
    }

    fn names(&mut self, names: ast::AstChildren<ast::Name>) -> Vec<Ident> {
        names.filter_map(|name| self.name(Some(name))).collect()
    }

    /// Fills a new list of declarations.
    fn in_list<T>(&mut self, list: DeclList, fill: impl FnOnce(&mut Self) -> T) -> (Arc<Decls>, T) {
        let user = self.user.clone();
        let depth = self.outer_lists.len();
        self.outer_lists.push(std::mem::replace(&mut self.list, list));
        let result = fill(self);
        self.user = user;
        let filled = std::mem::replace(&mut self.list, self.outer_lists.remove(depth));
        (Arc::new(Decls::new(filled.decls)), result)
    }

    /// The list that is `up` levels further out.
    fn list_at(&mut self, up: u32) -> &mut DeclList {
        let depth = self.outer_lists.len() - up as usize;
        self.outer_lists.get_mut(depth).unwrap_or(&mut self.list)
    }

    /// How many structured types lie between here and the nearest section or block.
    fn struct_depth(&self) -> u32 {
        let lists = std::iter::once(&self.list).chain(self.outer_lists.iter().rev());
        lists.take_while(|list| list.is_members).count() as u32
    }

    /// Counts a use of a generated name in a list, and tells which it is, from 1.
    fn count_name(&mut self, up: u32, name: &str) -> u32 {
        let name = Name::new(self.db, name);
        let count = self.list_at(up).generated.entry(name).or_default();
        *count += 1;
        *count
    }

    fn declare(&mut self, name: Ident, kind: DeclKind, hints: Hints) -> u32 {
        self.declare_in(0, name, kind, hints)
    }

    fn declare_in(&mut self, up: u32, name: Ident, kind: DeclKind, hints: Hints) -> u32 {
        let switches = self.switches(name.loc);
        let list = self.list_at(up);
        let index = list.decls.len() as u32;
        let DeclList { visibility, is_in_default_section, .. } = *list;
        list.decls.push(Decl {
            name,
            kind,
            visibility,
            is_in_default_section,
            switches,
            hints,
            block_end: index + 1,
        });
        index
    }
}
