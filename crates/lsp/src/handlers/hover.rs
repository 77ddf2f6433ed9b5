//! Hovers, in which the user's text must stay text.

use gen_lsp_types as lsp;
use pasjvm::editor::Hover;

use crate::context::{Context, Result};

pub(super) fn hover(context: &Context<'_>, params: lsp::HoverParams) -> Result<Option<lsp::Hover>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    let Some(hover) = context.snapshot.hover(file.id, offset)? else { return Ok(None) };
    let content = match context.client.shows_markdown {
        true => lsp::MarkupContent::new(lsp::MarkupKind::Markdown, markdown(&hover)),
        false => {
            let text = paragraphs(&hover, hover.declaration.clone(), str::to_owned, str::to_owned);
            lsp::MarkupContent::new(lsp::MarkupKind::PlainText, text)
        }
    };
    Ok(Some(lsp::Hover::new(content.into(), Some(file.lines.range(hover.range)))))
}

fn markdown(hover: &Hover) -> String {
    let fence = backticks(&hover.declaration, 3);
    paragraphs(hover, format!("{fence}pascal\n{}\n{fence}", hover.declaration), code, prose)
}

fn paragraphs(
    hover: &Hover,
    declaration: String,
    code: fn(&str) -> String,
    prose: fn(&str) -> String,
) -> String {
    let value = hover.value.as_deref().map(|value| format!("Value: {}", code(value)));
    let jvm = hover.jvm.as_deref().map(|name| format!("JVM: {}", code(name)));
    let all = [Some(declaration), value, hover.comment.as_deref().map(prose), jvm];
    all.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// A run that is longer than any in `text`.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(text: &str) -> String {
    let (quote, text) = (backticks(text, 1), text.replace(['\r', '\n'], " "));
    let padding = if quote.len() > 1 { " " } else { "" };
    format!("{quote}{padding}{text}{padding}{quote}")
}

fn prose(text: &str) -> String {
    let escaped_line = |line: &str| {
        let marker = line.find(|it: char| !it.is_ascii_digit());
        let escaped = line.char_indices().flat_map(|(at, it)| {
            let is_markup =
                "\\`*_[]<>&~|$".contains(it) || Some(at) == marker && it.is_ascii_punctuation();
            is_markup.then_some('\\').into_iter().chain([it])
        });
        escaped.collect::<String>()
    };
    text.split(['\n', '\r']).map(escaped_line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_comments_and_values_stays_text() {
        assert_eq!(
            prose("# a *b* <i>\n1. [c](d), e."),
            "\\# a \\*b\\* \\<i\\>\n1\\. \\[c\\](d), e."
        );
        assert_eq!(code("'``'"), "``` '``' ```");
    }
}
