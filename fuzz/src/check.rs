//! The whole compiler.

use pasjvm::{Diagnostic, MessageFormat};

use crate::Sandbox;

/// Any files get either errors or a jar, and each diagnostic can be printed.
pub fn check(sandbox: &mut Sandbox, input: &[u8]) {
    let outcome = sandbox.build(input);
    assert_eq!(outcome.jar.is_none(), outcome.diagnostics.iter().any(Diagnostic::is_error));
    for diagnostic in &outcome.diagnostics {
        assert!(diagnostic.render(MessageFormat::Human).contains(diagnostic.code));
        for format in [MessageFormat::Fpc, MessageFormat::Json] {
            assert_eq!(diagnostic.render(format).matches(['\n', '\r']).count(), 1);
        }
    }
}
