//! `{$WARN}`, `{$WARNINGS}`, `{$HINTS}` and `{$NOTES}`.

use pasjvm_db::{Code, Db, Diagnostic, File, Severity};
use pasjvm_syntax::{Flags, SourceId, WarningState};

use crate::{
    codes,
    source::{parse, source_files},
};

/// What FPC and Delphi call our warnings. Each also answers to its code, with `_` for `-`.
const OTHER_NAMES: &[(Code, &[&str])] = &[
    (codes::ABSTRACT_INSTANCE, &["CONSTRUCTING_ABSTRACT", "4046"]),
    (codes::CONSTANT_CUT, &["BOUNDS_ERROR", "4036", "4110"]),
    (
        codes::DEPRECATED,
        &["SYMBOL_DEPRECATED", "SYMBOL_EXPERIMENTAL", "SYMBOL_UNIMPLEMENTED", "5043", "5066"],
    ),
    (codes::UNINITIALIZED, &["USE_BEFORE_DEF", "5036", "5037"]),
    (codes::UNREACHABLE_CODE, &["6018"]),
    (codes::UNSET_RESULT, &["NO_RETVAL", "5033"]),
    (codes::UNUSED_VARIABLE, &["5025"]),
];

/// A diagnostic of `unit` as the directives in force at its place want it, if they want it at all.
pub fn apply_directives(db: &dyn Db, unit: File, diagnostic: Diagnostic) -> Option<Diagnostic> {
    if diagnostic.is_error() {
        return Some(diagnostic);
    }
    let parse = parse(db, unit);
    let Some(offset) = tree_offset(db, unit, &diagnostic) else { return Some(diagnostic) };
    let is_named = |name: &str| {
        name.replace('_', "-").eq_ignore_ascii_case(diagnostic.code.name())
            || OTHER_NAMES.iter().any(|it| it.0 == diagnostic.code && it.1.contains(&name))
    };
    let state = parse
        .directives
        .warnings
        .iter()
        .rev()
        .find(|it| it.0 <= offset && is_named(&it.1))
        .map(|it| it.2);
    let needed = if diagnostic.severity == Severity::Warning {
        Flags::WARNINGS
    } else {
        Flags::NOTES | Flags::HINTS
    };
    match state {
        Some(WarningState::Off) => None,
        Some(WarningState::Error) => Some(diagnostic.with_severity(Severity::Error)),
        _ => parse.switches.at(offset).has(needed).then_some(diagnostic),
    }
}

/// Where a diagnostic lies in the text of `unit` with its includes, if it lies there at all.
pub(super) fn tree_offset(
    db: &dyn Db,
    unit: File,
    diagnostic: &Diagnostic,
) -> Option<text_size::TextSize> {
    let source = source_files(db, unit).iter().position(|&file| file == diagnostic.file)?;
    parse(db, unit).origins.tree_offsets(SourceId(source as u32), diagnostic.range.start()).next()
}
