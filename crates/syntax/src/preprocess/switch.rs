//! The directives that change [`Switches`].

use super::directive::{Directive, file_name, split_word};
use super::symbols::UNICODE_SYMBOLS;
use super::{Preprocessor, UTF8_CODE_PAGE};
use crate::{ErrorKind, Flags, Mode, ModeSwitches, Switches};

/// Each flag's directive, and its letter if it has one.
const FLAGS: &[(&str, &str, Flags)] = &[
    ("ASSERTIONS", "C", Flags::ASSERTIONS),
    ("BITPACKING", "", Flags::BIT_PACKING),
    ("BOOLEVAL", "B", Flags::COMPLETE_BOOLEANS),
    ("COPERATORS", "", Flags::C_OPERATORS),
    ("DEBUGINFO", "D", Flags::DEBUG_INFO),
    ("EXTENDEDSYNTAX", "X", Flags::EXTENDED_SYNTAX),
    ("GOTO", "", Flags::GOTO),
    ("HINTS", "", Flags::HINTS),
    ("IOCHECKS", "I", Flags::IO_CHECKS),
    ("JAVAARRAYS", "", Flags::JAVA_ARRAYS),
    ("LONGSTRINGS", "H", Flags::LONG_STRINGS),
    ("MACRO", "", Flags::MACROS),
    ("NOTES", "", Flags::NOTES),
    ("OBJECTCHECKS", "", Flags::OBJECT_CHECKS),
    ("OPENSTRINGS", "P", Flags::OPEN_STRINGS),
    ("OVERFLOWCHECKS", "Q", Flags::OVERFLOW_CHECKS),
    ("POINTERMATH", "", Flags::POINTER_MATH),
    ("RANGECHECKS", "R", Flags::RANGE_CHECKS),
    ("SCOPEDENUMS", "", Flags::SCOPED_ENUMS),
    ("STACKCHECKS", "S", Flags::STACK_CHECKS),
    ("TYPEDADDRESS", "T", Flags::TYPED_ADDRESS),
    ("TYPEINFO", "M", Flags::TYPE_INFO),
    ("VARSTRINGCHECKS", "V", Flags::VAR_STRING_CHECKS),
    ("WARNINGS", "", Flags::WARNINGS),
    ("WRITEABLECONST", "J", Flags::WRITABLE_CONSTS),
    ("ZEROBASEDSTRINGS", "", Flags::ZERO_BASED_STRINGS),
];

const MAX_PUSHES: usize = 1024;

/// The number of the code page that `{$CODEPAGE}` or `-Fc` knows by this name.
pub fn code_page_from_name(name: &str) -> Option<u16> {
    let name = name.to_ascii_lowercase();
    if let Some(part) = name.strip_prefix("8859-").or_else(|| name.strip_prefix("iso-8859-")) {
        return part
            .parse::<u8>()
            .ok()
            .filter(|part| (1..=16).contains(part))
            .map(|part| 28590 + u16::from(part));
    }
    match name.as_str() {
        "utf8" | "utf-8" => Some(UTF8_CODE_PAGE),
        "koi8-r" | "koi8r" => Some(20866),
        "koi8-u" | "koi8u" => Some(21866),
        _ => name.strip_prefix("cp")?.parse().ok(),
    }
}

fn flag_with_letter(letter: &str) -> Option<Flags> {
    let mut lettered = FLAGS.iter().filter(|(_, known, _)| !known.is_empty());
    lettered.find(|(_, known, _)| known.eq_ignore_ascii_case(letter)).map(|&(_, _, flag)| flag)
}

/// Applies one item of a list such as `R+,Q-,A4`.
fn apply_letter(switches: &mut Switches, letter: &str, on: bool, size: Option<u8>) {
    match (letter, flag_with_letter(letter)) {
        (_, Some(flag)) => switches.flags.set(flag, on),
        ("A" | "a", _) => switches.pack_records = size.unwrap_or(if on { 4 } else { 1 }),
        ("Z" | "z", _) => switches.pack_enum = size.unwrap_or(if on { 4 } else { 1 }),
        _ => {}
    }
}

impl Preprocessor<'_> {
    /// Obeys `directive` if it is a list of one-letter switches.
    pub(super) fn letter_switches(&mut self, directive: Directive<'_>) -> bool {
        let list = format!("{}{}", directive.name, directive.argument);
        let mut obeyed = false;
        for item in list.split(',') {
            let item = item.trim_start();
            let (on, size) = match item.as_bytes() {
                [letter, sign @ (b'+' | b'-'), ..] if letter.is_ascii_alphabetic() => {
                    (*sign == b'+', None)
                }
                [b'A' | b'a' | b'Z' | b'z', b'1'..=b'9', ..] => {
                    (true, split_word(&item[1..]).0.parse().ok())
                }
                _ => break,
            };
            let size = size.filter(|size: &u8| size.is_power_of_two());
            self.change_switches(|switches| apply_letter(switches, &item[..1], on, size));
            obeyed = true;
        }
        obeyed
    }

    /// Obeys the directive with this upper-case name if it is a switch.
    pub(super) fn named_switch(&mut self, name: &str, argument: &str) -> bool {
        let word = split_word(argument).0.to_ascii_uppercase();
        let mut switches = self.switches;
        match name {
            "MODE" => self.set_mode(&word, &mut switches),
            "MODESWITCH" => self.set_mode_switch(argument, &mut switches),
            "PUSH" if self.pushed_switches.len() == MAX_PUSHES => {
                self.exceed(format!("`{{$PUSH}}` nests more than {MAX_PUSHES} deep"));
            }
            "PUSH" => self.pushed_switches.push(switches),
            "POP" => match self.pushed_switches.pop() {
                Some(pushed) => {
                    let Switches { mode, mode_switches, code_page, .. } = switches;
                    switches = Switches { mode, mode_switches, code_page, ..pushed };
                }
                None => self.report(ErrorKind::Directive, "`{$POP}` has no `{$PUSH}` before it"),
            },
            "PACKENUM" | "MINENUMSIZE" => {
                self.set_size(
                    &mut switches.pack_enum,
                    &word,
                    &[("1", 1), ("2", 2), ("4", 4), ("DEFAULT", 4), ("NORMAL", 4)],
                );
            }
            "PACKSET" => {
                let sizes = [
                    ("1", 1),
                    ("2", 2),
                    ("4", 4),
                    ("8", 8),
                    ("FIXED", 0),
                    ("DEFAULT", 0),
                    ("NORMAL", 0),
                ];
                self.set_size(&mut switches.pack_set, &word, &sizes);
            }
            "PACKRECORDS" | "ALIGN" => {
                let numbers = [("1", 1), ("2", 2), ("4", 4), ("8", 8), ("16", 16), ("32", 32)];
                let words: &[_] = match name {
                    "ALIGN" => &[
                        ("ON", 4),
                        ("OFF", 1),
                        ("MAC68K", 2),
                        ("POWER", 0),
                        ("POWERPC", 0),
                        ("RESET", 0),
                    ],
                    _ => &[("C", 0), ("DEFAULT", 0), ("NORMAL", 0)],
                };
                self.set_size(&mut switches.pack_records, &word, &[&numbers, words].concat());
            }
            "MINFPCONSTPREC" => {
                self.set_size(
                    &mut switches.min_float_bytes,
                    &word,
                    &[("32", 4), ("64", 8), ("DEFAULT", 4)],
                );
            }
            "INTERFACES" => match word.as_str() {
                "COM" | "DEFAULT" | "CORBA" => {
                    switches.flags.set(Flags::CORBA_INTERFACES, word == "CORBA")
                }
                _ => self.report(ErrorKind::Directive, "expected `COM`, `CORBA` or `DEFAULT`"),
            },
            "CODEPAGE" => match code_page_from_name(file_name(argument)) {
                Some(code_page) => switches.code_page = Some(code_page),
                None => self.report(
                    ErrorKind::Directive,
                    format!("unknown code page `{}`", argument.trim()),
                ),
            },
            _ => {
                let Some(&(_, _, flag)) = FLAGS.iter().find(|(known, _, _)| *known == name) else {
                    return false;
                };
                if let Some(on) = self.switch_state(argument) {
                    switches.flags.set(flag, on);
                }
            }
        }
        self.change_switches(|current| *current = switches);
        true
    }

    /// Reads `+`, `-`, `ON` or `OFF`.
    pub(super) fn switch_state(&mut self, text: &str) -> Option<bool> {
        match split_word(text) {
            ("", rest) if rest.starts_with(['+', '-']) => Some(rest.starts_with('+')),
            (word, _) if word.eq_ignore_ascii_case("on") => Some(true),
            (word, _) if word.eq_ignore_ascii_case("off") => Some(false),
            _ => {
                self.report(ErrorKind::Directive, "expected `ON`, `OFF`, `+` or `-`");
                None
            }
        }
    }

    pub(super) fn switch_is_on(&self, letter: &str) -> bool {
        flag_with_letter(letter).is_some_and(|flag| self.switches.has(flag))
    }

    fn set_size(&mut self, size: &mut u8, word: &str, choices: &[(&str, u8)]) {
        match choices.iter().find(|(choice, _)| *choice == word) {
            Some(&(_, chosen)) => *size = chosen,
            None => {
                let choices: Vec<_> = choices.iter().map(|(choice, _)| *choice).collect();
                self.report(
                    ErrorKind::Directive,
                    format!("expected one of {}", choices.join(", ")),
                );
            }
        }
    }

    /// Whether the language may still change; says so if not.
    fn is_in_header(&mut self) -> bool {
        if self.past_header {
            let message =
                "this directive has no effect after the first `uses` clause or declaration";
            self.report(ErrorKind::IgnoredDirective, message);
        }
        !self.past_header
    }

    fn set_mode(&mut self, name: &str, switches: &mut Switches) {
        if !self.is_in_header() {
            return;
        }
        match Mode::from_name(name) {
            None => self.report(ErrorKind::IgnoredDirective, format!("unknown mode `{name}`")),
            Some(_) if self.mode_is_set => {
                self.report(ErrorKind::Directive, "a file can set its mode only once")
            }
            Some(mode) => {
                self.symbols.change_mode(switches.mode, mode);
                switches.set_mode(mode);
                self.mode_is_set = true;
            }
        }
    }

    fn set_mode_switch(&mut self, argument: &str, switches: &mut Switches) {
        let (name, state) = split_word(argument);
        if !self.is_in_header() {
            return;
        }
        let Some(switch) = ModeSwitches::from_directive_name(name) else {
            return self
                .report(ErrorKind::IgnoredDirective, format!("unknown mode switch `{name}`"));
        };
        let on = !state.starts_with('-') && !split_word(state).0.eq_ignore_ascii_case("off");
        if on && switch.intersects(ModeSwitches::OBJECTIVE_C1 | ModeSwitches::OBJECTIVE_C2) {
            self.report(ErrorKind::Directive, "Objective-C classes cannot run on the JVM");
            self.out.interrupted = true;
        }
        if switch == ModeSwitches::UNICODE_STRINGS {
            for symbol in UNICODE_SYMBOLS {
                if on { self.symbols.define(symbol, None) } else { self.symbols.undefine(symbol) }
            }
        }
        switches.set_mode_switch(switch, on);
    }
}
