//! Names that Free Pascal's System has and ours cannot, so that their use gets a reason.

use super::Checker;
use crate::{body::ExprId, codes, tree::Ident};

const REASONS: &[(&[&str], &str)] = &[
    (&["InitInstance"], "an instance cannot lie in the program's own memory"),
    (
        &["TMemoryManager", "GetMemoryManager", "SetMemoryManager", "IsMemoryManagerSet"],
        "the garbage collector manages all memory",
    ),
    (&["Jmp_Buf", "SetJmp", "LongJmp"], "only an exception or `goto` can leave a routine early"),
];

impl Checker<'_> {
    /// Reports a name that was not found, if it is one of those.
    pub(super) fn native_only(&mut self, name: &Ident) -> Option<ExprId> {
        let is_named = |known: &&str| known.eq_ignore_ascii_case(&name.text);
        let (_, reason) = REASONS.iter().find(|(names, _)| names.iter().any(is_named))?;
        let message = format!("`{name}` does not exist on the JVM, where {reason}");
        Some(self.error(codes::NOT_ON_JVM, name.loc, message))
    }
}
