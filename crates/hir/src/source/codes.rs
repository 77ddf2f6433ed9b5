//! The diagnostics of the preprocessor and the parser.

use pasjvm_syntax::ErrorKind;

pasjvm_db::declare_codes! {
    /// The text does not fit Pascal's grammar.
    SYNTAX: Error = "syntax",
    /// A compiler directive is malformed or out of place.
    INVALID_DIRECTIVE: Error = "invalid-directive",
    /// A compiler directive has no effect.
    IGNORED_DIRECTIVE: Warning = "ignored-directive",
    /// The file that `{$I}` names does not exist.
    MISSING_INCLUDE: Error = "missing-include",
    /// A source file exists but cannot be read.
    UNREADABLE_SOURCE: Error = "unreadable-source",
    /// The source nests or expands past one of the compiler's limits.
    SOURCE_LIMIT: Error = "source-limit",
    /// The source asks for an error with `{$ERROR}` or `{$FATAL}`.
    USER_ERROR: Error = "user-error",
    /// The source asks for a warning with `{$WARNING}`.
    USER_WARNING: Warning = "user-warning",
    /// The source asks for a note with `{$NOTE}`, `{$HINT}` or `{$MESSAGE}`.
    USER_NOTE: Note = "user-note",
}

pub(super) fn of(kind: ErrorKind) -> pasjvm_db::Code {
    match kind {
        ErrorKind::Syntax => SYNTAX,
        ErrorKind::Directive => INVALID_DIRECTIVE,
        ErrorKind::IgnoredDirective => IGNORED_DIRECTIVE,
        ErrorKind::MissingInclude => MISSING_INCLUDE,
        ErrorKind::Limit => SOURCE_LIMIT,
        ErrorKind::UserError => USER_ERROR,
        ErrorKind::UserWarning => USER_WARNING,
        ErrorKind::UserNote => USER_NOTE,
    }
}
