//! The language mode and the switches that directives turn on and off.

use bitflags::bitflags;

/// A dialect, as `{$MODE}` and `-M` choose it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Fpc,
    ObjFpc,
    Delphi,
    DelphiUnicode,
    Tp,
    MacPas,
    Iso,
    ExtendedPascal,
}

impl Mode {
    /// The mode with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Mode> {
        Some(match name.to_ascii_lowercase().as_str() {
            "fpc" | "default" => Mode::Fpc,
            "objfpc" => Mode::ObjFpc,
            "delphi" => Mode::Delphi,
            "delphiunicode" => Mode::DelphiUnicode,
            "tp" => Mode::Tp,
            "macpas" => Mode::MacPas,
            "iso" => Mode::Iso,
            "extendedpascal" => Mode::ExtendedPascal,
            _ => return None,
        })
    }

    pub fn is_delphi(self) -> bool {
        matches!(self, Mode::Delphi | Mode::DelphiUnicode)
    }

    /// Whether this is ISO 7185 or its extension, ISO 10206.
    pub fn is_iso(self) -> bool {
        matches!(self, Mode::Iso | Mode::ExtendedPascal)
    }

    /// The mode switches that are on until `{$MODESWITCH}` changes them.
    pub fn default_switches(self) -> ModeSwitches {
        use ModeSwitches as M;
        let fpc = M::PCHAR_TO_STRING
            | M::NESTED_COMMENTS
            | M::REPEAT_FORWARD
            | M::CVAR
            | M::INIT_FINAL
            | M::HINT_DIRECTIVE
            | M::PROPERTIES
            | M::DEFAULT_INLINE;
        let objects =
            M::CLASS | M::RESULT | M::OBJPAS | M::OUT | M::DEFAULT_PARAMETERS | M::EXCEPTIONS;
        let classic = M::CLASSIC_PROCVARS | M::DUPLICATE_LOCALS;
        let delphi = (fpc - M::NESTED_COMMENTS - M::REPEAT_FORWARD - M::CVAR)
            | objects
            | classic
            | M::POINTER_TO_PROCVAR
            | M::AUTO_DEREF
            | M::ANSI_STRINGS
            | M::ADVANCED_RECORDS
            | M::ARRAY_OPERATORS
            | M::PREFIXED_ATTRIBUTES
            | M::ANONYMOUS_FUNCTIONS
            | M::FUNCTION_REFERENCES
            | M::INLINE_VARS;
        let standard = M::NESTED_PROCVARS | M::NON_LOCAL_GOTO | M::ISO_UNARY_MINUS;
        match self {
            Mode::Fpc => fpc,
            Mode::ObjFpc => fpc | objects,
            Mode::Delphi => delphi,
            Mode::DelphiUnicode => delphi | M::SYSTEM_CODE_PAGE | M::UNICODE_STRINGS,
            Mode::Tp => classic,
            Mode::MacPas => standard | M::CVAR | M::MAC_PROCVARS | M::DEFAULT_INLINE,
            Mode::Iso | Mode::ExtendedPascal => {
                standard | classic | M::ISO_IO | M::ISO_PROGRAM_PARAMETERS | M::ISO_MOD
            }
        }
    }
}

bitflags! {
    /// The language features that `{$MODESWITCH}` controls.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ModeSwitches: u64 {
        const CLASS = 1 << 0;
        const OBJPAS = 1 << 1;
        const RESULT = 1 << 2;
        const PCHAR_TO_STRING = 1 << 3;
        const CVAR = 1 << 4;
        const NESTED_COMMENTS = 1 << 5;
        const CLASSIC_PROCVARS = 1 << 6;
        const MAC_PROCVARS = 1 << 7;
        const REPEAT_FORWARD = 1 << 8;
        const POINTER_TO_PROCVAR = 1 << 9;
        const AUTO_DEREF = 1 << 10;
        const INIT_FINAL = 1 << 11;
        const ANSI_STRINGS = 1 << 12;
        const OUT = 1 << 13;
        const DEFAULT_PARAMETERS = 1 << 14;
        const HINT_DIRECTIVE = 1 << 15;
        const DUPLICATE_LOCALS = 1 << 16;
        const PROPERTIES = 1 << 17;
        const DEFAULT_INLINE = 1 << 18;
        const EXCEPTIONS = 1 << 19;
        const OBJECTIVE_C1 = 1 << 20;
        const OBJECTIVE_C2 = 1 << 21;
        const NESTED_PROCVARS = 1 << 22;
        const NON_LOCAL_GOTO = 1 << 23;
        const ADVANCED_RECORDS = 1 << 24;
        const ISO_UNARY_MINUS = 1 << 25;
        const SYSTEM_CODE_PAGE = 1 << 26;
        const FINAL_FIELDS = 1 << 27;
        const UNICODE_STRINGS = 1 << 28;
        const TYPE_HELPERS = 1 << 29;
        const C_BLOCKS = 1 << 30;
        const ISO_IO = 1 << 31;
        const ISO_PROGRAM_PARAMETERS = 1 << 32;
        const ISO_MOD = 1 << 33;
        const ARRAY_OPERATORS = 1 << 34;
        const MULTI_HELPERS = 1 << 35;
        const ARRAY_TO_DYN_ARRAY = 1 << 36;
        const PREFIXED_ATTRIBUTES = 1 << 37;
        const ANONYMOUS_FUNCTIONS = 1 << 38;
        const FUNCTION_REFERENCES = 1 << 39;
        const INLINE_VARS = 1 << 40;
        const IMPLICIT_SPECIALIZATION = 1 << 41;
        const UNDERSCORE_IS_SEPARATOR = 1 << 42;
    }
}

impl ModeSwitches {
    /// The switch that `{$MODESWITCH}` knows by this name, in any letter case.
    pub fn from_directive_name(name: &str) -> Option<ModeSwitches> {
        let name = name.to_ascii_uppercase();
        match name.as_str() {
            "ISOPROGRAMPARAS" => Some(Self::ISO_PROGRAM_PARAMETERS),
            "IMPLICITFUNCTIONSPECIALIZATION" => Some(Self::IMPLICIT_SPECIALIZATION),
            "ALLOWINLINE" => Some(Self::DEFAULT_INLINE),
            _ => Self::all()
                .iter_names()
                .find(|(flag, _)| flag.bytes().filter(|&byte| byte != b'_').eq(name.bytes()))
                .map(|(_, switch)| switch),
        }
    }
}

bitflags! {
    /// The switches that may change anywhere in a file.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        const RANGE_CHECKS = 1 << 0;
        const OVERFLOW_CHECKS = 1 << 1;
        const IO_CHECKS = 1 << 2;
        const ASSERTIONS = 1 << 3;
        const COMPLETE_BOOLEANS = 1 << 4;
        const LONG_STRINGS = 1 << 5;
        const WRITABLE_CONSTS = 1 << 6;
        const TYPED_ADDRESS = 1 << 7;
        const OPEN_STRINGS = 1 << 8;
        const VAR_STRING_CHECKS = 1 << 9;
        const EXTENDED_SYNTAX = 1 << 10;
        const POINTER_MATH = 1 << 11;
        const SCOPED_ENUMS = 1 << 12;
        const BIT_PACKING = 1 << 13;
        const TYPE_INFO = 1 << 14;
        const CORBA_INTERFACES = 1 << 15;
        const GOTO = 1 << 16;
        const C_OPERATORS = 1 << 17;
        const OBJECT_CHECKS = 1 << 18;
        const MACROS = 1 << 19;
        const WARNINGS = 1 << 20;
        const HINTS = 1 << 21;
        const NOTES = 1 << 22;
        /// Set by `{$JAVAARRAYS ON}`, which FPC does not have.
        const JAVA_ARRAYS = 1 << 23;
        const STACK_CHECKS = 1 << 24;
        const DEBUG_INFO = 1 << 25;
        const ZERO_BASED_STRINGS = 1 << 26;
    }
}

/// Everything that directives decide about the code that follows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Switches {
    pub mode: Mode,
    pub mode_switches: ModeSwitches,
    pub flags: Flags,
    /// The least size of an enumeration, in bytes.
    pub pack_enum: u8,
    /// The greatest alignment of a field, in bytes; 0 leaves fields their natural alignment.
    pub pack_records: u8,
    /// Sets grow in steps of this many bytes; with 0 they take 4 or 32.
    pub pack_set: u8,
    /// The least size of a real constant, in bytes.
    pub min_float_bytes: u8,
    /// The code page that a byte order mark, `{$CODEPAGE}` or `-Fc` declares.
    pub code_page: Option<u16>,
}

/// The switches of `fpc -Sgic`.
impl Default for Switches {
    fn default() -> Self {
        Switches {
            mode: Mode::Fpc,
            mode_switches: Mode::Fpc.default_switches(),
            flags: Flags::IO_CHECKS
                | Flags::WRITABLE_CONSTS
                | Flags::VAR_STRING_CHECKS
                | Flags::EXTENDED_SYNTAX
                | Flags::POINTER_MATH
                | Flags::GOTO
                | Flags::C_OPERATORS
                | Flags::WARNINGS
                | Flags::HINTS
                | Flags::NOTES,
            pack_enum: 4,
            pack_records: 0,
            pack_set: 0,
            min_float_bytes: 4,
            code_page: None,
        }
    }
}

impl Switches {
    /// Enters `mode`, with the switches and packing that it implies.
    pub fn set_mode(&mut self, mode: Mode) {
        let borland = mode.is_delphi() || mode == Mode::Tp;
        self.mode = mode;
        self.mode_switches = mode.default_switches();
        self.flags.set(Flags::LONG_STRINGS, mode.is_delphi());
        self.flags.set(Flags::POINTER_MATH, !mode.is_delphi());
        self.flags.set(Flags::BIT_PACKING, mode == Mode::MacPas || mode.is_iso());
        if mode == Mode::MacPas {
            self.flags |= Flags::MACROS;
        }
        if mode.is_delphi() {
            self.flags |= Flags::OPEN_STRINGS;
        }
        if !matches!(mode, Mode::Fpc | Mode::ObjFpc) {
            self.flags |= Flags::GOTO;
        }
        (self.pack_enum, self.pack_set) = match mode {
            _ if borland => (1, 1),
            Mode::MacPas => (2, 0),
            _ => (4, 0),
        };
    }

    /// Turns a mode switch on or off, with the flag that it implies.
    pub fn set_mode_switch(&mut self, switch: ModeSwitches, on: bool) {
        self.mode_switches.set(switch, on);
        if switch == ModeSwitches::ANSI_STRINGS || (on && switch == ModeSwitches::UNICODE_STRINGS) {
            self.flags.set(Flags::LONG_STRINGS, on);
        }
    }

    /// Whether all of `flags` are on.
    pub fn has(self, flags: Flags) -> bool {
        self.flags.contains(flags)
    }

    /// Whether all of `switches` are on.
    pub fn allows(self, switches: ModeSwitches) -> bool {
        self.mode_switches.contains(switches)
    }
}
