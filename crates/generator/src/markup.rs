//! Marks in generated text that tell the shrinker what it may take away.
//!
//! Only the generator knows which changes keep a program's behaviour defined. The marks are control
//! characters, so marked text is put together with `format!` like any other.

pub(crate) const REDUCIBLE: char = '\u{1}';
pub(crate) const NAMED: char = '\u{2}';
pub(crate) const STAND_IN: char = '\u{3}';
/// Ends the label that follows each of the three marks above.
pub(crate) const BODY: char = '\u{4}';
pub(crate) const END: char = '\u{5}';
/// Starts a file. Its name is the rest of the line.
pub(crate) const FILE: char = '\u{6}';

/// Text that may be replaced with `simpler`, which has no marks.
pub(crate) fn reducible(text: &str, simpler: &str) -> String {
    format!("{REDUCIBLE}{simpler}{BODY}{text}{END}")
}

pub(crate) fn optional(text: &str) -> String {
    reducible(text, "")
}

/// Text that may replace the nearest reducible text around it.
pub(crate) fn stand_in(text: &str) -> String {
    format!("{STAND_IN}{BODY}{text}{END}")
}

/// A part of the declaration of `name`. All its parts go together, once nothing else spells it.
pub(crate) fn named(name: &str, text: &str) -> String {
    format!("{NAMED}{name}{BODY}{text}{END}")
}

pub(crate) fn file(name: &str, text: &str) -> String {
    format!("{FILE}{name}\n{text}\n")
}

/// The text without its marks, for use in two places that must stay alike.
pub(crate) fn fixed(text: &str) -> String {
    let mut in_label = false;
    let is_text = |&c: &char| {
        in_label = matches!(c, REDUCIBLE | NAMED | STAND_IN) || in_label && c != BODY;
        !in_label && c != BODY && c != END
    };
    text.chars().filter(is_text).collect()
}
