//! The directives that concern only native code, linking, optimisation or other compilers.
//! They have no effect, but a malformed one is an error, as it is in FPC.

use super::directive::split_word;
use super::{ConditionValue, Preprocessor};
use crate::ErrorKind;

const SWITCHES: &str = "\
    EXCESSPRECISION IEEEERRORS IMPLICITEXCEPTIONS INLINE LOCALSYMBOLS MMX PIC PROFILE SAFEFPUEXCEPTIONS \
    SATURATION SMARTLINK STACKFRAMES VARPROPSETTER";

const WITH_ANY_ARGUMENT: &str = "\
    APPID APPNAME APPTYPE ASMCPU ASMMODE AUTODEREF CHECKLOWADDRLOADS CHECKPOINTER CODESEG COPYRIGHT \
    DEFINITIONINFO DENYPACKAGEUNIT DESCRIPTION DESIGNONLY ENDREGION EXTENSION EXTERNALSYM FPUTYPE \
    FRAMEWORKPATH HPPEMIT HUGECODE HUGEPOINTERARITHMETICNORMALIZATION IMAGEBASE IMPLICITBUILD \
    IMPORTEDDATA LEGACYIFEND LIBEXPORT LIBPREFIX LIBRARYPATH LIBSUFFIX LINK LINKFRAMEWORK LINKLIB \
    MAXFPUREGISTERS MAXSTACKSIZE MEMORY METHODINFO MINSTACKSIZE NODEFINE NOINCLUDE OBJECTPATH \
    OPTIMIZATION OUTPUT_FORMAT PASCALMAINNAME REFERENCEINFO REGION RTTI RUNONLY SAFEDIVIDE SCREENNAME \
    SETPEOSVERSION SETPESUBSYSVERSION SETPEUSERVERSION STATIC STRINGCHECKS \
    SYSCALL THREADNAME VARPARACOPYOUTCHECK VERSION WAIT WEAKPACKAGEUNIT";

const ALIGNED_THINGS: &str = "\
    CONSTMAX CONSTMIN JUMP LOCALMAX LOCALMIN LOOP PROC RECORDMAX RECORDMIN VARMAX VARMIN";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `setting` is like `PROC=16`.
fn is_alignment(setting: &str) -> bool {
    setting.split_once('=').is_some_and(|(thing, bytes)| {
        is_among(thing.trim(), ALIGNED_THINGS)
            && split_word(bytes).0.parse().is_ok_and(|bytes: u32| bytes.count_ones() <= 1)
    })
}

impl Preprocessor<'_> {
    /// Checks the directive with this upper-case name, if it is one of these.
    pub(super) fn native_directive(&mut self, name: &str, argument: &str) -> bool {
        match name {
            "CALLING" if split_word(argument).0.is_empty() => {
                self.report(ErrorKind::Directive, "expected a calling convention");
            }
            "CODEALIGN" if !argument.split(',').all(is_alignment) => {
                let message = "expected a setting such as `PROC=16`, with a power of two";
                self.report(ErrorKind::Directive, message);
            }
            "CALLING" | "CODEALIGN" => {}
            "SETPEFLAGS" | "SETPEOPTFLAGS" => {
                if self
                    .evaluate(argument)
                    .is_some_and(|it| !matches!(it, ConditionValue::Integer(_)))
                {
                    self.report(ErrorKind::Directive, "expected an integer");
                }
            }
            _ if is_among(name, SWITCHES) => {
                self.switch_state(argument);
            }
            _ => return is_among(name, WITH_ANY_ARGUMENT),
        }
        true
    }
}
