//! FPC's command-line flags.

use std::{
    env,
    path::{Path, PathBuf},
};

use pasjvm_db::{Target, settings};
use pasjvm_syntax::{Flags, Mode, ModeSwitches};

use super::{JavaApi, Options, option_file};
use crate::{Error, Result, Severity};

/// Flags that steer the assembler, the linker, the optimiser or messages, by their first letter.
const IGNORED: &str = "aAbBDeEfklnOpRsUvVWX";
/// The same among `-F` flags.
const IGNORED_FILE_FLAGS: &str = "CdDefFlLmMorRWw";
/// The same among the letters of `-C`. These can be followed by more letters.
const IGNORED_CODE_SWITCHES: &str = "3bDegnNOvX";
/// The same among the letters of `-C`. These take the rest of the flag.
const IGNORED_CODE_SETTINGS: &str = "acfhIpsV";
/// The same among the letters of `-S`.
const IGNORED_SYNTAX_SWITCHES: &str = "krstv";
/// Applies flags to [`Options`].
pub(crate) struct FlagReader<'a> {
    pub(super) options: &'a mut Options,
    /// Where relative paths start.
    base: &'a Path,
    /// How many option files are being read.
    pub(super) depth: usize,
}

impl<'a> FlagReader<'a> {
    pub(crate) fn new(options: &'a mut Options, base: &'a Path) -> FlagReader<'a> {
        FlagReader { options, base, depth: 0 }
    }

    pub(crate) fn apply(&mut self, flag: &str) -> Result<()> {
        if let Some(path) = flag.strip_prefix('@') {
            return option_file::read(self, &self.path(path));
        }
        let applied = match flag.strip_prefix("--") {
            Some(long) => self.long(long),
            None => flag.strip_prefix('-').and_then(|short| self.short(short)),
        };
        applied
            .ok_or_else(|| Error::setting(format!("`{flag}` is not a valid flag{}", advice(flag))))
    }

    pub(super) fn path(&self, text: &str) -> PathBuf {
        settings::join(self.base, text.trim_matches('"'))
    }

    /// A place to write to keeps its letter case, lest another file be overwritten.
    fn output_path(&self, text: &str) -> Option<PathBuf> {
        Some(self.base.join(non_empty(text.trim_matches('"'))?))
    }

    fn paths(&self, list: &str) -> Vec<PathBuf> {
        let entries = list.split(';').flat_map(env::split_paths);
        let entries = entries.filter(|entry| !entry.as_os_str().is_empty());
        entries.map(|entry| self.path(&entry.to_string_lossy())).collect()
    }

    fn long(&mut self, flag: &str) -> Option<()> {
        match flag.split_once('=') {
            None if flag == "java-api" => _ = self.options.java_api(JavaApi::On),
            None if flag == "strict-java" => _ = self.options.strict_java(true),
            Some(("jdk", home)) => _ = self.options.jdk(self.path(home)),
            Some(("classpath", list)) => {
                let entries = self.paths(list);
                self.options.compiler.class_path.extend(entries);
            }
            _ => return None,
        }
        Some(())
    }

    fn short(&mut self, flag: &str) -> Option<()> {
        let (letter, rest) = split_letter(flag)?;
        match letter {
            'C' => self.letters(rest, Self::code_switch, Self::code_setting)?,
            'S' => self.letters(rest, Self::syntax_switch, Self::syntax_setting)?,
            'F' => self.file_flag(rest)?,
            'I' => self.file_flag(&format!("i{rest}"))?,
            'M' => self.mode(rest)?,
            'd' if is_symbol(rest.split(":=").next()?) => _ = self.options.define(rest),
            'u' if is_symbol(rest) => _ = self.options.undefine(rest),
            'g' => self.options.compiler.debug_info = rest != "-" && self.debug_flag(rest),
            'o' => self.options.output = Some(self.output_path(rest)?),
            'P' if rest.eq_ignore_ascii_case("jvm") => {}
            'T' if rest.eq_ignore_ascii_case("java") => self.options.compiler.target = Target::Java,
            'T' if rest.eq_ignore_ascii_case("android") => {
                self.options.compiler.target = Target::Android;
            }
            _ => return IGNORED.contains(letter).then_some(()),
        }
        Some(())
    }

    /// `-gl-` and its like turn off one detail, not debug information as a whole.
    fn debug_flag(&self, details: &str) -> bool {
        self.options.compiler.debug_info || !details.ends_with('-')
    }

    /// Reads a run of letters such as the `r-oi` of `-Cr-oi`. A setting takes all that follows it.
    fn letters(
        &mut self,
        mut text: &str,
        switch: fn(&mut Self, char, bool) -> Option<()>,
        setting: fn(&mut Self, char, &str) -> Option<()>,
    ) -> Option<()> {
        while let Some((letter, rest)) = split_letter(text) {
            let (on, after) = match rest.strip_prefix('-') {
                Some(after) => (false, after),
                None => (true, rest.strip_prefix('+').unwrap_or(rest)),
            };
            if switch(self, letter, on).is_none() {
                return setting(self, letter, rest);
            }
            text = after;
        }
        Some(())
    }

    fn code_switch(&mut self, letter: char, on: bool) -> Option<()> {
        let flags = match letter {
            'i' => Flags::IO_CHECKS,
            'o' => Flags::OVERFLOW_CHECKS,
            'r' => Flags::RANGE_CHECKS,
            'R' => Flags::OBJECT_CHECKS | Flags::RANGE_CHECKS,
            't' => Flags::STACK_CHECKS,
            _ => return IGNORED_CODE_SWITCHES.contains(letter).then_some(()),
        };
        self.options.compiler.switches.flags.set(flags, on);
        Some(())
    }

    fn code_setting(&mut self, letter: char, value: &str) -> Option<()> {
        match (letter, value.to_ascii_lowercase().as_str()) {
            ('F', "32" | "default") => self.options.compiler.switches.min_float_bytes = 4,
            ('F', "64") => self.options.compiler.switches.min_float_bytes = 8,
            ('P', packing) => self.packing(packing)?,
            ('T', _) => {
                value.split(',').try_for_each(|option| self.options.compiler.jvm.apply(option))?
            }
            _ => return IGNORED_CODE_SETTINGS.contains(letter).then_some(()),
        }
        Some(())
    }

    fn packing(&mut self, setting: &str) -> Option<()> {
        let switches = &mut self.options.compiler.switches;
        let (name, value) = setting.split_once('=')?;
        let (field, default, largest) = match name {
            "packset" => (&mut switches.pack_set, 0, 8),
            "packenum" => (&mut switches.pack_enum, 4, 4),
            "packrecord" => (&mut switches.pack_records, 0, 32),
            _ => return None,
        };
        *field = match value {
            "0" | "default" | "normal" => default,
            _ => {
                value.parse().ok().filter(|size: &u8| size.is_power_of_two() && *size <= largest)?
            }
        };
        Some(())
    }

    fn syntax_switch(&mut self, letter: char, on: bool) -> Option<()> {
        let switches = &mut self.options.compiler.switches;
        match letter {
            '2' => switches.set_mode(Mode::ObjFpc),
            'd' => switches.set_mode(Mode::Delphi),
            'o' => switches.set_mode(Mode::Tp),
            'a' => switches.flags.set(Flags::ASSERTIONS, on),
            'c' => switches.flags.set(Flags::C_OPERATORS, on),
            'g' => switches.flags.set(Flags::GOTO, on),
            'h' => switches.flags.set(Flags::LONG_STRINGS, on),
            'j' => switches.flags.set(Flags::WRITABLE_CONSTS, on),
            'm' => switches.flags.set(Flags::MACROS, on),
            'y' => switches.flags.set(Flags::TYPED_ADDRESS, on),
            'x' => switches.mode_switches.set(ModeSwitches::EXCEPTIONS, on),
            // Inlining is the JIT's business.
            'i' => {}
            _ => return IGNORED_SYNTAX_SWITCHES.contains(letter).then_some(()),
        }
        Some(())
    }

    fn syntax_setting(&mut self, letter: char, value: &str) -> Option<()> {
        let flags = &mut self.options.compiler.switches.flags;
        match (letter, value.to_ascii_lowercase().as_str()) {
            ('I', "com" | "default") => flags.remove(Flags::CORBA_INTERFACES),
            ('I', "corba") => flags.insert(Flags::CORBA_INTERFACES),
            ('e', kinds) => self.letters(kinds, Self::fatal_switch, |_, _, _| Some(()))?,
            ('f', _) => {}
            _ => return None,
        }
        Some(())
    }

    fn fatal_switch(&mut self, letter: char, on: bool) -> Option<()> {
        let fatal = &mut self.options.fatal;
        match (letter, on) {
            ('w', true) => *fatal = Severity::Warning.min(*fatal),
            ('w', false) => *fatal = Severity::Error,
            ('n', true) => *fatal = Severity::Note,
            // There are no hints, and a build reports all errors whatever their number.
            _ => {}
        }
        Some(())
    }

    fn mode(&mut self, name: &str) -> Option<()> {
        let switches = &mut self.options.compiler.switches;
        if let Some(mode) = Mode::from_name(name) {
            switches.set_mode(mode);
        } else {
            let switch = ModeSwitches::from_directive_name(name.trim_end_matches(['+', '-']))?;
            switches.set_mode_switch(switch, !name.ends_with('-'));
        }
        Some(())
    }

    fn file_flag(&mut self, flag: &str) -> Option<()> {
        let (letter, value) = split_letter(flag)?;
        let names = || value.split([',', ';']).filter_map(non_empty).map(Into::into);
        match letter {
            'a' => self.options.compiler.implicit_units.extend(names()),
            'N' => self.options.compiler.namespaces.extend(names()),
            'c' => {
                self.options.compiler.switches.code_page =
                    Some(pasjvm_syntax::code_page_from_name(value)?);
            }
            'E' => self.options.executable_directory = self.output_path(value),
            'U' => self.options.unit_directory = self.output_path(value),
            'i' => self.paths(value).iter().for_each(|path| _ = self.options.include_path(path)),
            'u' => self.paths(value).iter().for_each(|path| _ = self.options.unit_path(path)),
            _ => return IGNORED_FILE_FLAGS.contains(letter).then_some(()),
        }
        Some(())
    }
}

fn advice(flag: &str) -> &'static str {
    match flag.get(..2) {
        Some("-d") => ": write -dNAME or -dNAME:=VALUE",
        Some("-M") => ": the modes are fpc, objfpc, delphi, delphiunicode, tp, macpas and iso",
        Some("-T") => ": the targets are java and android",
        Some("-P") => ": the only processor is jvm",
        _ if flag.starts_with("-Fc") => ": no such code page is known",
        _ => "",
    }
}

fn split_letter(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    Some((characters.next()?, characters.as_str()))
}

fn non_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

fn is_symbol(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(flags: &str) -> Options {
        Options::default().flags(flags.split(' ')).unwrap().clone()
    }

    #[test]
    fn letters_combine_and_take_signs() {
        let switches = options("-Cr-oi- -S2ahg-").compiler.switches;
        assert!(switches.has(Flags::OVERFLOW_CHECKS | Flags::ASSERTIONS | Flags::LONG_STRINGS));
        assert!(!switches.flags.intersects(Flags::RANGE_CHECKS | Flags::IO_CHECKS | Flags::GOTO));
        assert_eq!(switches.mode, Mode::ObjFpc);
    }

    #[test]
    fn later_flags_win() {
        let long_strings = |flags| options(flags).compiler.switches.has(Flags::LONG_STRINGS);
        assert!(long_strings("-Mobjfpc -Sh") && long_strings("-Mobjfpc -Mansistrings"));
        assert!(!long_strings("-Sh -Mobjfpc"));
        assert_eq!(options("-dX -ux").compiler.defines, []);
        assert_eq!(options("-ux -dX:=1").compiler.defines[0].value.as_deref(), Some("1"));
        assert_eq!(options("-Sew -Sew-").fatal, Severity::Error);
    }

    #[test]
    fn paths_keep_their_order_before_earlier_ones() {
        let mut options = options("-Fuold");
        options.flags([r"-Fua;b\c", "-Fud"]).unwrap();
        assert_eq!(options.compiler.unit_paths, ["a", "b/c", "d", "old"].map(PathBuf::from));
    }

    #[test]
    fn jvm_options_keep_the_case_of_their_values() {
        let jvm = options("-CTAutoGetterPrefix=Get,lowercaseprocstart -CTinitlocals").compiler.jvm;
        assert_eq!((jvm.getter_prefix.as_deref(), jvm.lowercase_proc_start), (Some("Get"), true));
    }

    #[test]
    fn flags_for_native_code_change_nothing() {
        assert_eq!(options("-O2 -Xs -B -vewn -CX -Cs8000 -Pjvm -Fl/lib -n"), Options::default());
    }

    #[test]
    fn unknown_flags_are_errors() {
        for flag in ["-Z", "-Sq", "-Mfoo", "-d", "-dX=1", "-Tlinux", "-CTx", "-CPPACKSET=3", "x"] {
            let error = Options::default().flag(flag).unwrap_err().to_string();
            assert!(error.starts_with(&format!("`{flag}` is not a valid flag")), "{error}");
        }
    }
}
