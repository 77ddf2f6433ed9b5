//! The keywords that fit a place.

use pasjvm_syntax::SyntaxKind::*;

use super::Cursor;

#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "begin", "case", "else", "end", "except", "finalization", "finally", "for", "goto", "if",
    "inherited", "on", "raise", "repeat", "try", "until", "while", "with",
];

#[rustfmt::skip]
const EXPRESSIONS: &[&str] = &[
    "and", "as", "div", "do", "downto", "else", "end", "in", "inherited", "is", "mod", "nil",
    "not", "of", "or", "shl", "shr", "specialize", "then", "to", "until", "xor",
];

#[rustfmt::skip]
const TYPES: &[&str] = &[
    "array", "class", "file", "function", "interface", "object", "packed", "procedure", "record",
    "reference", "set", "specialize", "string", "type",
];

#[rustfmt::skip]
const MEMBERS: &[&str] = &[
    "abstract", "class", "const", "constructor", "default", "destructor", "end", "function",
    "inline", "of", "out", "overload", "override", "private", "procedure", "property", "protected",
    "public", "published", "read", "reintroduce", "static", "strict", "type", "var", "virtual",
    "write",
];

#[rustfmt::skip]
const DECLARATIONS: &[&str] = &[
    "begin", "class", "const", "constructor", "destructor", "end", "external", "finalization",
    "forward", "function", "generic", "implementation", "initialization", "inline", "interface",
    "label", "of", "operator", "out", "overload", "procedure", "program", "resourcestring",
    "threadvar", "type", "unit", "uses", "var",
];

pub(super) fn at(cursor: &Cursor) -> &'static [&'static str] {
    let previous = cursor.previous.as_ref().map_or(Eof, |it| it.kind());
    match previous {
        Dot | InheritedKw => &[],
        Semicolon | BeginKw | ThenKw | ElseKw | DoKw | RepeatKw | TryKw | FinallyKw | ExceptKw
        | InitializationKw | FinalizationKw | Colon
            if cursor.is_in_statement() =>
        {
            STATEMENTS
        }
        _ if cursor.is_in_statement() => EXPRESSIONS,
        Colon | Eq | OfKw | PackedKw => TYPES,
        _ if cursor.is_within(|kind| kind == StructType) => MEMBERS,
        _ => DECLARATIONS,
    }
}
