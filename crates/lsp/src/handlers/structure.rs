//! Symbols, folds and selections.

use gen_lsp_types as lsp;
use pasjvm::editor::{FoldKind, NameKind, OutlineItem};

use crate::context::{Context, File, Result};

pub(super) fn outline(
    context: &Context<'_>,
    _: lsp::DocumentSymbolParams,
) -> Result<Option<lsp::DocumentSymbolResponse>> {
    let file = context.document()?;
    let items = context.snapshot.outline(file.id)?;
    Ok(Some(match context.client.nests_symbols {
        true => nested(&file, items).into(),
        false => flat(&file, items, None).into(),
    }))
}

fn nested(file: &File<'_>, items: Vec<OutlineItem>) -> Vec<lsp::DocumentSymbol> {
    let symbol = |item: OutlineItem| {
        let (range, name) = (file.lines.range(item.extent), file.lines.range(item.range));
        let (detail, children) = (Some(item.detail), Some(nested(file, item.children)));
        lsp::DocumentSymbol::new(
            item.name,
            detail,
            symbol_kind(item.kind),
            None,
            None,
            range,
            name,
            children,
        )
    };
    items.into_iter().map(symbol).collect()
}

fn flat(
    file: &File<'_>,
    items: Vec<OutlineItem>,
    container: Option<&str>,
) -> Vec<lsp::SymbolInformation> {
    let with_children = |item: OutlineItem| {
        let location = lsp::Location::new(file.uri.clone(), file.lines.range(item.extent));
        let children = flat(file, item.children, Some(&item.name));
        [information(item.name, item.kind, container.map(String::from), location)]
            .into_iter()
            .chain(children)
    };
    items.into_iter().flat_map(with_children).collect()
}

pub(super) fn search(
    context: &Context<'_>,
    params: lsp::WorkspaceSymbolParams,
) -> Result<Option<lsp::WorkspaceSymbolResponse>> {
    let symbols = context.snapshot.search(&params.query)?.into_iter().map(|item| {
        Ok(information(
            item.name,
            item.kind,
            Some(item.container),
            context.location(&item.location)?,
        ))
    });
    Ok(Some(symbols.collect::<Result<Vec<_>>>()?.into()))
}

fn information(
    name: String,
    kind: NameKind,
    container: Option<String>,
    location: lsp::Location,
) -> lsp::SymbolInformation {
    lsp::SymbolInformation::new(
        None,
        location,
        lsp::BaseSymbolInformation::new(name, symbol_kind(kind), None, container),
    )
}

pub(super) fn symbol_kind(kind: NameKind) -> lsp::SymbolKind {
    use lsp::SymbolKind as Symbol;
    match kind {
        NameKind::Unit => Symbol::Module,
        NameKind::Constant => Symbol::Constant,
        NameKind::Variable | NameKind::Parameter => Symbol::Variable,
        NameKind::Field => Symbol::Field,
        NameKind::Property => Symbol::Property,
        NameKind::Routine => Symbol::Function,
        NameKind::Method => Symbol::Method,
        NameKind::Constructor => Symbol::Constructor,
        NameKind::Operator => Symbol::Operator,
        NameKind::Enumeration => Symbol::Enum,
        NameKind::EnumerationMember => Symbol::EnumMember,
        NameKind::Record => Symbol::Struct,
        NameKind::Class => Symbol::Class,
        NameKind::Interface => Symbol::Interface,
        NameKind::Type | NameKind::TypeParameter => Symbol::TypeParameter,
        NameKind::Label | NameKind::Keyword => Symbol::Key,
    }
}

pub(super) fn folds(
    context: &Context<'_>,
    _: lsp::FoldingRangeParams,
) -> Result<Option<Vec<lsp::FoldingRange>>> {
    let file = context.document()?;
    let folds = context.snapshot.folds(file.id)?.into_iter().map(|fold| {
        let range = file.lines.range(fold.range);
        let kind = match fold.kind {
            FoldKind::Code => None,
            FoldKind::Comment => Some(lsp::FoldingRangeKind::Comment),
            FoldKind::Uses => Some(lsp::FoldingRangeKind::Imports),
            FoldKind::Region => Some(lsp::FoldingRangeKind::Region),
        };
        lsp::FoldingRange {
            start_line: range.start.line,
            end_line: range.end.line,
            kind,
            ..Default::default()
        }
    });
    Ok(Some(folds.collect()))
}

pub(super) fn selection_ranges(
    context: &Context<'_>,
    params: lsp::SelectionRangeParams,
) -> Result<Option<Vec<lsp::SelectionRange>>> {
    let chain = |position| {
        let (file, offset) = context.cursor(position)?;
        let ranges = context.snapshot.selection_ranges(file.id, offset)?.into_iter().rev();
        let innermost = ranges.fold(None, |parent: Option<lsp::SelectionRange>, range| {
            Some(lsp::SelectionRange::new(file.lines.range(range), parent.map(Box::new)))
        });
        Ok(innermost.unwrap_or(lsp::SelectionRange::new(lsp::Range::new(position, position), None)))
    };
    params.positions.into_iter().map(chain).collect::<Result<_>>().map(Some)
}
