//! Matching what a user has typed against names.

/// How well `name` fits, the best being 0: it is `typed`, starts with it, or has its letters in
/// order from the start of a word, as `TStringList` has `strli`.
pub(crate) fn rank(typed: &str, name: &str) -> Option<u8> {
    let (typed, name) = (typed.as_bytes(), name.as_bytes());
    if name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed)) {
        return Some(u8::from(name.len() > typed.len()));
    }
    let starts_word = |at: usize| {
        at == 0 || name[at].is_ascii_uppercase() || !name[at - 1].is_ascii_alphanumeric()
    };
    let first = typed.first()?;
    let start =
        (0..name.len()).find(|&at| name[at].eq_ignore_ascii_case(first) && starts_word(at))?;
    let mut rest = name[start..].iter();
    typed.iter().all(|letter| rest.any(|it| it.eq_ignore_ascii_case(letter))).then_some(2)
}
