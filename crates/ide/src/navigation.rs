//! Going from a name to the places that define it.

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_hir::{
    Def, DefKind, Pointee, Ty, TyKind,
    editor::{Entity, Place},
    source::{parse, source_files},
};
use pasjvm_syntax::{
    SyntaxKind,
    ast::{self, AstNode},
};

use crate::{
    declaration::Declaration,
    document::{Document, FileRange},
    hierarchy,
};

/// Where the name at `offset` is first declared.
pub fn declaration(db: &dyn Db, file: File, offset: TextSize) -> Option<FileRange> {
    FileRange::declaring(db, Document::new(db, file).name_at(offset)?.1.entity)
}

/// Like [`declaration`], but from the declaration of a routine to its body, and from `{$I}` to the
/// file that it includes.
pub fn definition(db: &dyn Db, file: File, offset: TextSize) -> Option<FileRange> {
    let document = Document::new(db, file);
    let Some((token, occurrence)) = document.name_at(offset) else {
        return included_file(&document, offset);
    };
    let declared = FileRange::declaring(db, occurrence.entity)?;
    let is_there = declared == document.locate(token.text_range());
    occurrence.entity.def().filter(|_| is_there).and_then(|def| body(db, def)).or(Some(declared))
}

fn included_file(document: &Document<'_>, offset: TextSize) -> Option<FileRange> {
    let directive = document.tokens_at(offset).find(|it| it.kind() == SyntaxKind::Directive)?;
    let (db, unit) = (document.db, document.unit());
    let spans = parse(db, unit).origins.spans();
    let opens = |span: &&pasjvm_syntax::Span| {
        span.tree.start() == directive.text_range().end() && span.range.start() == 0.into()
    };
    let span = spans.iter().find(opens).filter(|span| !span.is_expansion)?;
    Some(FileRange {
        file: source_files(db, unit)[span.source.0 as usize],
        range: TextRange::default(),
    })
}

/// The name in the header of a routine's body.
pub(crate) fn body(db: &dyn Db, routine: Def) -> Option<FileRange> {
    let implementation = pasjvm_hir::implementation_of(db, routine)?;
    Some(FileRange::of(db, Place::of(db, implementation.site(db))))
}

/// Where the type of the name at `offset` is declared; of a nameless array, that of its elements.
pub fn type_definition(db: &dyn Db, file: File, offset: TextSize) -> Option<FileRange> {
    let entity = Document::new(db, file).name_at(offset)?.1.entity;
    let written = written_type(db, entity).and_then(|it| FileRange::declaring(db, it));
    written
        .or_else(|| FileRange::declaring(db, Entity::Def(declaration_of_type(db, entity.ty(db)?)?)))
}

/// The name of the type in a declaration, which knows of aliases where the type itself does not.
fn written_type(db: &dyn Db, entity: Entity) -> Option<Entity> {
    let is_value = !crate::NameKind::of(db, entity).is_type();
    let is_specialised =
        entity.def().is_some_and(|it| it.is_specialised(db) && !it.is_in_template(db));
    if !is_value || is_specialised || matches!(entity, Entity::SelfParam(_)) {
        return None;
    }
    let node = Declaration::of(db, entity)?.node;
    let holder = node.children().find(|it| it.kind() == SyntaxKind::Signature).unwrap_or(node);
    let name =
        holder.children().find_map(ast::NamedType::cast)?.path()?.segments().last()?.ident()?;
    let unit = entity.declaration(db)?.unit;
    Some(pasjvm_hir::editor::Semantics::new(db, unit).resolve(&name)?.entity)
}

fn declaration_of_type(db: &dyn Db, ty: Ty) -> Option<Def> {
    match ty.kind {
        TyKind::Enum(def)
        | TyKind::Record(def)
        | TyKind::Class(def)
        | TyKind::Interface(def)
        | TyKind::ClassRef(def)
        | TyKind::Procedure(def)
        | TyKind::Pointer(Pointee::Forward(def)) => Some(def),
        TyKind::Set(set) => declaration_of_type(db, set.element(db)),
        _ => declaration_of_type(db, ty.pointee(db).or_else(|| ty.element(db))?),
    }
}

/// The bodies of a routine and of all that override or implement it; the descendants of a type.
pub fn implementations(db: &dyn Db, file: File, offset: TextSize) -> Vec<FileRange> {
    let name = Document::new(db, file).name_at(offset);
    let Some(def) = name.and_then(|it| it.1.entity.canonical(db).def()) else { return Vec::new() };
    match def.kind(db) {
        DefKind::Struct(_) => {
            let descendants = hierarchy::descendants(db, def).into_iter();
            descendants.filter_map(|it| FileRange::declaring(db, Entity::Def(it))).collect()
        }
        _ => hierarchy::overriders(db, def).into_iter().filter_map(|it| body(db, it)).collect(),
    }
}
