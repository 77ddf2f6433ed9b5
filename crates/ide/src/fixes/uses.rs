//! Adding the unit that declares an unknown name.

use pasjvm_db::find_unit;
use pasjvm_hir::{
    self as hir, ModuleKind,
    editor::{declares, java_packages_with},
};
use pasjvm_syntax::{
    SyntaxKind::*,
    SyntaxToken,
    ast::{self, AstNode},
};

use super::{Fix, insert_after, line_end_before};
use crate::{
    document::{Document, Edit, FileRange, unescaped},
    workspace::{library_units, modules_spelling, unit_spells},
};

pub(super) fn add_unit(document: &Document<'_>, name: &SyntaxToken) -> Vec<Fix> {
    let (db, word) = (document.db, unescaped(name.text()));
    let library = library_units(db).filter(|&unit| unit_spells(db, unit, word));
    let units = modules_spelling(db, word).into_iter().chain(library).filter_map(|unit| {
        let header = hir::module_header(db, unit);
        let is_usable = header.kind == ModuleKind::Unit
            && unit != document.unit()
            && find_unit(db, document.unit(), &header.name) == Ok(unit)
            && !hir::direct_uses(db, document.unit()).any(|it| it == unit);
        (is_usable && declares(db, unit, word)).then(|| header.name.to_string())
    });
    let units = units.chain(java_packages_with(db, word));
    let fix = |unit: String| {
        Some(Fix {
            title: format!("Add `{unit}` to the uses clause"),
            edits: vec![edit(document, name, &unit)?],
        })
    };
    units.filter_map(fix).collect()
}

/// The unit goes first, where it hides no name of the others.
fn edit(document: &Document<'_>, name: &SyntaxToken, unit: &str) -> Option<Edit> {
    let file = ast::SourceFile::cast(document.semantics.root().clone())?;
    let in_interface = name.parent_ancestors().find(|it| it.kind() == InterfaceSection);
    let section = in_interface.or_else(|| Some(file.implementation_section()?.syntax().clone()));
    let holder = section.unwrap_or_else(|| file.syntax().clone());
    if let Some(clause) = holder.children().find_map(ast::UsesClause::cast) {
        let keyword = ast::own_tokens(clause.syntax()).next()?;
        let space = document.semantics.token_at(keyword.text_range().end());
        return Some(match space.filter(|it| it.kind() == Whitespace) {
            Some(space) => insert_after(document, &space, &format!("{unit}, ")),
            None => insert_after(document, &keyword, &format!(" {unit},")),
        });
    }
    let opener = match holder.kind() {
        SourceFile => file.header().and_then(|it| it.syntax().last_token()),
        _ => ast::own_tokens(&holder).next(),
    };
    // The clause follows the mode directives, but not one that opens a conditional or an include.
    let start = opener.as_ref().map_or(0.into(), |it| it.text_range().end());
    let after = |token: &SyntaxToken| document.semantics.token_at(token.text_range().end());
    let trivia = std::iter::successors(document.semantics.token_at(start), after)
        .take_while(|it| it.kind().is_trivia());
    let mut end = start;
    let mut depth = 0;
    for token in trivia {
        let text = token.text().to_ascii_lowercase();
        depth += i32::from(text.starts_with("{$if") && !text.starts_with("{$ifend"));
        depth -= i32::from(text.starts_with("{$endif") || text.starts_with("{$ifend"));
        let is_own = document.locate(token.text_range()).file == document.unit();
        let includes_code = text.starts_with("{$i ") && holder.kind() != SourceFile;
        if includes_code {
            break;
        }
        if token.kind() == Directive && depth == 0 && is_own {
            end = token.text_range().end();
        }
    }
    let text = format!("uses {unit};");
    Some(match line_end_before(document, end) {
        Some(last) => insert_after(document, &last, &format!("\n\n{text}")),
        None => Edit {
            place: FileRange { file: document.unit(), range: Default::default() },
            text: text + " ",
        },
    })
}
