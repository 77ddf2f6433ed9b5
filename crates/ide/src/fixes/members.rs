//! Writing the routines that a declaration promises.

use pasjvm_hir::{
    self as hir, Def, DefKind, codes,
    editor::{Entity, unimplemented_methods},
};
use pasjvm_syntax::{
    SyntaxKind::*,
    SyntaxNode, SyntaxToken,
    ast::{self, AstNode},
};

use super::{Fix, insert_after, line_end_before};
use crate::{
    declaration::Declaration,
    document::{Document, Edit},
};

/// Bodies for the routine at `name`, and for those beside it that lack one too.
pub(super) fn write_bodies(document: &Document<'_>, name: &SyntaxToken) -> Option<Fix> {
    let (db, unit) = (document.db, document.unit());
    let asked = document.semantics.resolve(name)?.entity.def()?;
    let reports = hir::diagnostics(db, unit).iter().filter(|it| it.code == codes::MISSING_BODY);
    let missing = reports.filter_map(|report| {
        Document::within(db, unit, report.file).name_at(report.range.start())?.1.entity.def()
    });
    let is_beside =
        |it: &Def| it.kind(db) == DefKind::Routine && it.container(db) == asked.container(db);
    let routines: Vec<_> = missing.filter(is_beside).collect();
    let title = match routines[..] {
        [] => return None,
        [only] => format!("Write the body of `{}`", only.spelling(db)),
        _ => format!("Write the {} missing bodies", routines.len()),
    };
    let headers =
        routines.iter().map(|&it| header(document, it, &qualifier(document, it.owner(db))));
    let edit = bodies(document, &name.parent()?, &headers.collect::<Option<Vec<_>>>()?)?;
    Some(Fix { title, edits: vec![edit] })
}

/// Declarations and bodies for all that the interfaces of the class at `name` still need.
pub(super) fn implement_interfaces(document: &Document<'_>, name: &SyntaxToken) -> Option<Fix> {
    let db = document.db;
    let class = document.semantics.resolve(name)?.entity.def()?;
    let node = Declaration::of(db, Entity::Def(class))?.node;
    let end = node.children().find_map(ast::StructType::cast)?.end_token()?;
    let methods = unimplemented_methods(db, class);
    let headers = |prefix: &str| {
        methods.iter().map(|&it| header(document, it, prefix)).collect::<Option<Vec<_>>>()
    };

    let indent = indentation(document, &node);
    let mut members = format!("\n{indent}public");
    for (&method, header) in methods.iter().zip(headers("")?) {
        let is_overloaded = methods.iter().filter(|it| it.name(db) == method.name(db)).count() > 1
            || hir::member(db, class, method.spelling(db)).is_some();
        members +=
            &format!("\n{indent}  {header};{}", if is_overloaded { " overload;" } else { "" });
    }
    let last = line_end_before(document, end.text_range().start())?;
    let bodies = bodies(document, &node, &headers(&qualifier(document, Some(class)))?)?;
    let title =
        format!("Implement the missing methods of `{}`", methods.first()?.owner(db)?.display(db));
    Some(Fix { title, edits: vec![insert_after(document, &last, &members), bodies] })
}

/// The header of a routine as its body repeats it, with `prefix` before the name.
fn header(document: &Document<'_>, routine: Def, prefix: &str) -> Option<String> {
    let declaration = Declaration::of(document.db, Entity::Def(routine))?;
    let node = ast::Routine::cast(declaration.node.clone())?;
    let keywords = ast::own_tokens(node.syntax()).take_while(|it| it.kind().is_keyword());
    let keywords: String = keywords.map(|it| format!("{it} ")).collect();
    let parameters = declaration.parameters(false).join("; ");
    let parameters = if parameters.is_empty() { parameters } else { format!("({parameters})") };
    let signature = node.signature()?;
    let result_name =
        signature.result_name().map(|it| format!(" {}", it.syntax())).unwrap_or_default();
    let (name, generics) = (&declaration.name, type_parameters(document, routine));
    let result = declaration.type_suffix(signature.syntax());
    Some(format!("{keywords}{prefix}{name}{generics}{parameters}{result_name}{result}"))
}

/// `TOuter.TInner.`; only Delphi's dialect repeats the type parameters there.
fn qualifier(document: &Document<'_>, owner: Option<Def>) -> String {
    let (db, Some(owner)) = (document.db, owner) else { return String::new() };
    let is_delphi = owner.decl(db).switches.mode.is_delphi();
    let generics = if is_delphi { type_parameters(document, owner) } else { String::new() };
    format!("{}{}{generics}.", qualifier(document, owner.owner(db)), owner.spelling(db))
}

fn type_parameters(document: &Document<'_>, def: Def) -> String {
    let names: Vec<_> =
        def.decl(document.db).generics().iter().map(|it| it.name.text.as_str()).collect();
    if names.is_empty() { String::new() } else { format!("<{}>", names.join(", ")) }
}

/// Empty bodies, after the last declaration of the block or the unit that `declaration` is in.
fn bodies(document: &Document<'_>, declaration: &SyntaxNode, headers: &[String]) -> Option<Edit> {
    let semantics = &document.semantics;
    let next = match declaration.ancestors().find_map(ast::Block::cast) {
        Some(block) => block.body()?.syntax().text_range().start(),
        None => {
            let section =
                semantics.root().children().find(|it| it.kind() == ImplementationSection)?;
            let mut rest = section.siblings_with_tokens(rowan::Direction::Next).skip(1);
            rest.find(|it| !it.kind().is_trivia())?.text_range().start()
        }
    };
    let text: String = headers.iter().map(|header| format!("\n\n{header};\nbegin\nend;")).collect();
    Some(insert_after(document, &line_end_before(document, next)?, &text))
}

fn indentation<'db>(document: &Document<'db>, node: &SyntaxNode) -> &'db str {
    let place = document.locate(node.text_range());
    let before = &place.file.text(document.db)[..place.range.start().into()];
    let line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}
