//! Conditional symbols and macros.

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, StrExt};

use super::Config;
use crate::Mode;

/// In the form of `-d`.
const PREDEFINED: &str = "\
    FPC VER3 VER3_2 VER3_2_2 FPC_VERSION:=3 FPC_RELEASE:=2 FPC_PATCH:=2 FPC_FULLVERSION:=30202 PASJVM \
    CPU32 CPUJVM CPUJVM32 JAVA ENDIAN_LITTLE FPC_LITTLE_ENDIAN CONSOLE FPC_STACKALIGNMENT:=4 \
    FPC_HAS_TYPE_SINGLE FPC_HAS_TYPE_DOUBLE FPC_HAS_OPERATOR_ENUMERATOR FPC_HAS_CONSTREF \
    FPC_HAS_UNICODESTRING FPC_HAS_CPSTRING FPC_WIDESTRING_EQUAL_UNICODESTRING FPC_SETBASE_USED \
    FPC_HAS_FEATURE_SUPPORT FPC_HAS_FEATURE_HEAP FPC_HAS_FEATURE_INITFINAL FPC_HAS_FEATURE_RTTI \
    FPC_HAS_FEATURE_CLASSES FPC_HAS_FEATURE_EXCEPTIONS FPC_HAS_FEATURE_EXITCODE \
    FPC_HAS_FEATURE_ANSISTRINGS FPC_HAS_FEATURE_WIDESTRINGS FPC_HAS_FEATURE_UNICODESTRINGS \
    FPC_HAS_FEATURE_TEXTIO FPC_HAS_FEATURE_CONSOLEIO FPC_HAS_FEATURE_FILEIO FPC_HAS_FEATURE_RANDOM \
    FPC_HAS_FEATURE_VARIANTS FPC_HAS_FEATURE_OBJECTS FPC_HAS_FEATURE_DYNARRAYS \
    FPC_HAS_FEATURE_THREADING FPC_HAS_FEATURE_COMMANDARGS FPC_HAS_FEATURE_RESOURCES";

/// Whether every file starts with this symbol defined.
pub fn is_predefined(name: &str) -> bool {
    Symbols::new(&Config::default()).is_defined(name)
}

#[derive(Default)]
pub(super) struct Symbols<'a> {
    /// By upper-case name, each with its text if it is a macro.
    defined: FxHashMap<SmolStr, Option<&'a str>>,
    /// Has the [`bit`] of every macro so far. Each word of the source may be one, and few are.
    macros: u128,
}

fn bit(name: &str) -> u128 {
    let initial = name.bytes().next().unwrap_or_default().to_ascii_uppercase();
    1 << ((usize::from(initial) * 13 + name.len()) % 128)
}

impl<'a> Symbols<'a> {
    pub(super) fn new(config: &'a Config) -> Symbols<'a> {
        let mut symbols = Symbols::default();
        for definition in PREDEFINED.split(' ').chain(config.defines.iter().map(String::as_str)) {
            match definition.split_once(":=") {
                Some((name, text)) => symbols.define(name, Some(text)),
                None => symbols.define(definition, None),
            }
        }
        symbols.change_mode(Mode::Fpc, config.switches.mode);
        config.undefines.iter().for_each(|name| symbols.undefine(name));
        symbols
    }

    pub(super) fn define(&mut self, name: &str, text: Option<&'a str>) {
        self.macros |= text.map_or(0, |_| bit(name));
        self.defined.insert(name.to_ascii_uppercase_smolstr(), text);
    }

    pub(super) fn undefine(&mut self, name: &str) {
        self.defined.remove(&name.to_ascii_uppercase_smolstr());
    }

    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.defined.contains_key(&name.to_ascii_uppercase_smolstr())
    }

    pub(super) fn text(&self, name: &str) -> Option<&'a str> {
        if self.macros & bit(name) == 0 {
            return None;
        }
        *self.defined.get(&name.to_ascii_uppercase_smolstr())?
    }

    pub(super) fn change_mode(&mut self, old: Mode, new: Mode) {
        mode_symbols(old).iter().for_each(|name| self.undefine(name));
        mode_symbols(new).iter().for_each(|name| self.define(name, None));
    }
}

pub(super) const UNICODE_SYMBOLS: [&str; 2] = ["FPC_UNICODESTRINGS", "UNICODE"];

fn mode_symbols(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Fpc => &[],
        Mode::ObjFpc => &["FPC_OBJFPC"],
        Mode::Delphi => &["FPC_DELPHI"],
        Mode::DelphiUnicode => &["FPC_DELPHI", UNICODE_SYMBOLS[0], UNICODE_SYMBOLS[1]],
        Mode::Tp => &["FPC_TP"],
        Mode::MacPas => &["FPC_MACPAS"],
        Mode::Iso => &["FPC_ISO"],
        Mode::ExtendedPascal => &["FPC_EXTENDEDPASCAL"],
    }
}
