//! Diagnostics as text.

use std::{fmt::Write, ops::Range};

use annotate_snippets::{Annotation, AnnotationKind, Element, Level, Origin, Renderer, Snippet};

use crate::{Diagnostic, Location, Severity};

/// A way to print a [`Diagnostic`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MessageFormat {
    /// The message, the source lines and the hint.
    #[default]
    Human,
    /// The same with ANSI colours.
    Colored,
    /// One line in FPC's form, `file(line,column) Error: text`.
    Fpc,
    /// One line of JSON.
    Json,
}

impl Diagnostic {
    /// The diagnostic as text, with a line ending after its last line.
    ///
    /// ```
    /// # let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
    /// let file = workspace.set_file("a.pas", "begin\n  Nope\nend.");
    /// let diagnostics = workspace.snapshot().diagnostics(file)?;
    /// assert!(diagnostics[0].render(pasjvm::MessageFormat::Fpc).starts_with("a.pas(2,3) Error: "));
    /// # Ok::<(), pasjvm::Error>(())
    /// ```
    pub fn render(&self, format: MessageFormat) -> String {
        let text = match format {
            MessageFormat::Human => self.render_snippets(&Renderer::plain()),
            MessageFormat::Colored => self.render_snippets(&Renderer::styled()),
            MessageFormat::Fpc => self.render_line(),
            MessageFormat::Json => {
                serde_json::to_string(self).expect("a diagnostic holds only text and numbers")
            }
        };
        text + "\n"
    }

    fn render_line(&self) -> String {
        let Location { path, start, .. } = &self.location;
        let severity = match self.severity {
            Severity::Note => "Note",
            Severity::Warning => "Warning",
            Severity::Error => "Error",
        };
        let (line, column) = (start.line, start.column);
        escape_controls(&format!(
            "{}({line},{column}) {severity}: {}",
            path.display(),
            self.message
        ))
    }

    fn render_snippets(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let related = self.related.iter().flat_map(|related| {
            let label = |span| AnnotationKind::Context.span(span).label(&related.message);
            match snippet(&related.location, label) {
                Some(snippet) => vec![snippet],
                None => {
                    vec![Level::NOTE.message(&related.message).into(), origin(&related.location)]
                }
            }
        });
        let primary = snippet(&self.location, |span| AnnotationKind::Primary.span(span));
        let hint = self.hint.iter().map(|hint| {
            Level::HELP.message(hint.lines().map(escape_controls).collect::<Vec<_>>().join("\n"))
        });
        let group = level
            .primary_title(&self.message)
            .id(self.code)
            .element(primary.unwrap_or_else(|| origin(&self.location)))
            .elements(related)
            .elements(hint);
        renderer.render(&[group])
    }
}

/// How much of a line the renderer gets on each side of a place. It lays out all that it gets, anew
/// for each error.
const REACH: usize = 2_000;

/// The line that `location` starts on, marked up to where it or the location ends. `None` if the
/// line starts out of reach.
fn snippet<'a>(
    location: &'a Location,
    annotate: impl FnOnce(Range<usize>) -> Annotation<'a>,
) -> Option<Element<'a>> {
    if location.start.column as usize > REACH {
        return None;
    }
    let (source, range) = (&*location.source, &location.range);
    let start = source[..range.start].rfind(['\n', '\r']).map_or(0, |ending| ending + 1);
    let after = &source[range.start..source.floor_char_boundary(range.start + REACH)];
    let end = range.start + after.find(['\n', '\r']).unwrap_or(after.len());
    let snippet = Snippet::source(&source[start..end])
        .line_start(location.start.line as usize)
        .path(escape_controls(&location.path.to_string_lossy()))
        .annotation(annotate(range.start - start..range.end.min(end) - start));
    Some(snippet.into())
}

fn origin(location: &Location) -> Element<'static> {
    Origin::path(escape_controls(&location.path.to_string_lossy()))
        .line(location.start.line as usize)
        .char_column(location.start.column as usize)
        .into()
}

/// Keeps a user's text from starting a new line or steering the terminal.
fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character.is_control() {
            true => _ = write!(escaped, "{}", character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped
}
