//! What the preprocessor and the parser have to say about a text.

use text_size::TextRange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub kind: ErrorKind,
    /// A range of the tree.
    pub range: TextRange,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The tokens do not fit the grammar.
    Syntax,
    /// A directive is malformed or misplaced.
    Directive,
    /// A directive has no effect. This is only a warning.
    IgnoredDirective,
    MissingInclude,
    /// The text nests or expands past a stated limit.
    Limit,
    /// `{$ERROR}`, `{$FATAL}` or `{$STOP}`.
    UserError,
    /// `{$WARNING}`.
    UserWarning,
    /// `{$NOTE}`, `{$HINT}`, `{$INFO}` or `{$MESSAGE}`.
    UserNote,
}

impl ErrorKind {
    /// Whether this stops a build.
    pub fn is_error(self) -> bool {
        !matches!(self, Self::IgnoredDirective | Self::UserWarning | Self::UserNote)
    }
}
