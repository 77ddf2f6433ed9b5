//! What the compiler has to say about the source.

use std::fmt;

use text_size::TextRange;

use crate::File;

/// How much a diagnostic matters. Only an error fails a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Worth knowing, but nothing is wrong.
    Note,
    /// The source compiles, but may not do what was meant.
    Warning,
    /// The source does not compile.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// A kind of diagnostic. Declare one with [`declare_codes!`](crate::declare_codes).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code(#[doc(hidden)] pub &'static CodeInfo);

#[doc(hidden)]
#[derive(PartialEq, Eq, Hash)]
pub struct CodeInfo {
    pub name: &'static str,
    pub severity: Severity,
    pub summary: &'static str,
}

impl Code {
    /// The stable name, such as `type-mismatch`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The severity that it has unless an option changes it.
    pub fn severity(self) -> Severity {
        self.0.severity
    }

    /// What it means, in a sentence.
    pub fn summary(self) -> &'static str {
        self.0.summary.trim_start()
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Declares diagnostic codes, and `ALL`, the list of them.
///
/// ```
/// pasjvm_db::declare_codes! {
///     /// A value does not have the type that its place needs.
///     TYPE_MISMATCH: Error = "type-mismatch",
/// }
/// assert_eq!(ALL[0].name(), "type-mismatch");
/// ```
#[macro_export]
macro_rules! declare_codes {
    ($($(#[doc = $doc:literal])+ $constant:ident: $severity:ident = $name:literal),* $(,)?) => {
        $(
            $(#[doc = $doc])+
            pub const $constant: $crate::Code = $crate::Code(&$crate::CodeInfo {
                name: $name,
                severity: $crate::Severity::$severity,
                summary: concat!($($doc),+),
            });
        )*

        /// Every code that this module declares.
        pub const ALL: &[$crate::Code] = &[$($constant),*];
    };
}

/// A message about a range of a file's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub file: File,
    pub range: TextRange,
    pub message: String,
    /// What to try.
    pub hint: Option<String>,
    /// Other places that matter, each with a label.
    pub related: Vec<(File, TextRange, String)>,
}

impl Diagnostic {
    pub fn new(code: Code, file: File, range: TextRange, message: impl Into<String>) -> Self {
        let (severity, message) = (code.severity(), message.into());
        Diagnostic { code, severity, file, range, message, hint: None, related: Vec::new() }
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Diagnostic { severity, ..self }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Diagnostic { hint: Some(hint.into()), ..self }
    }

    pub fn with_related(mut self, file: File, range: TextRange, label: impl Into<String>) -> Self {
        self.related.push((file, range, label.into()));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
