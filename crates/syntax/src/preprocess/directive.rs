//! Recognises directives, and obeys those that are neither conditionals nor switches.

use smol_str::{SmolStr, StrExt};
use text_size::TextSize;

use super::Preprocessor;
use super::conditional::Branching;
use crate::parser::MAX_NAME_BYTES;
use crate::{ErrorKind, Flags, Mode, lexer};

/// What directives say about the file as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileDirectives {
    /// The Java package, from `{$NAMESPACE}`.
    pub namespace: Option<String>,
    /// The files of `{$R}`, each with the offset of its directive.
    pub resources: Vec<(TextSize, String)>,
    /// The argument of each `{$TARGETSWITCH}`.
    pub target_switches: Vec<String>,
    pub unit_paths: Vec<String>,
    pub include_paths: Vec<String>,
    /// Each `{$WARN}`: its offset, the warning's upper-case name or number, and the new state.
    pub warnings: Vec<(TextSize, SmolStr, WarningState)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WarningState {
    On,
    Off,
    Error,
    Default,
}

#[derive(Clone, Copy)]
pub(super) struct Directive<'a> {
    /// With its brackets.
    pub(super) text: &'a str,
    pub(super) name: &'a str,
    /// What follows the name, spaces included.
    pub(super) argument: &'a str,
}

impl<'a> Directive<'a> {
    pub(super) fn new(text: &'a str) -> Directive<'a> {
        let body = text.split_once('$').map_or("", |(_, body)| body);
        let body = body.strip_suffix('}').or_else(|| body.strip_suffix("*)")).unwrap_or(body);
        let (name, argument) = body.split_at(word_len(body));
        Directive { text, name, argument }
    }

    pub(super) fn folded_name(self) -> SmolStr {
        self.name.to_ascii_uppercase_smolstr()
    }
}

fn word_len(text: &str) -> usize {
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

/// The first word of `text` and what follows it, without the spaces before either.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (word, rest) = text.split_at(word_len(text));
    (word, rest.trim_start())
}

/// The quoted name, or else the name up to a space, at the start of `text`.
pub(super) fn file_name(text: &str) -> &str {
    let text = text.trim_start();
    match text.strip_prefix(['\'', '"']) {
        Some(quoted) => quoted.split(&text[..1]).next(),
        None => text.split_whitespace().next(),
    }
    .unwrap_or_default()
}

fn unquote(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')).unwrap_or(text)
}

fn folders(list: &str) -> impl Iterator<Item = String> {
    list.split(';').map(unquote).filter(|folder| !folder.is_empty()).map(str::to_owned)
}

impl<'a> Preprocessor<'a> {
    pub(super) fn directive(&mut self, text: &'a str) {
        let directive = Directive::new(text);
        let (name, argument) = (directive.folded_name(), directive.argument);
        if let Some(branching) = Branching::from_name(&name, self.switches.mode) {
            return self.branch(branching, directive);
        }
        if self.letter_switches(directive) || self.named_switch(&name, argument) {
            return;
        }
        let mac = self.switches.mode == Mode::MacPas;
        match name.as_str() {
            "I" | "INCLUDE" => self.include(directive),
            "DEFINE" => self.define(directive),
            "DEFINEC" if mac => {
                if let Some(name) = self.symbol_name(directive) {
                    self.symbols.define(name, Some(split_word(argument).1));
                }
            }
            "SETC" if mac => self.set_variable(directive),
            "UNDEF" | "UNDEFC" => {
                if let Some(name) = self.symbol_name(directive) {
                    self.symbols.undefine(name);
                }
            }
            "MESSAGE" => self.message(argument),
            "ERROR" | "ERRORC" | "FATAL" | "STOP" | "WARNING" | "NOTE" | "HINT" | "INFO" => {
                self.user_message(&name, argument);
            }
            "WARN" => self.warn(argument),
            "NAMESPACE" if is_package_name(unquote(argument)) => {
                self.out.directives.namespace = Some(unquote(argument).to_owned());
            }
            "NAMESPACE" => self.report(
                ErrorKind::Directive,
                "a namespace is the name of a Java package, such as `org.example`",
            ),
            "TARGETSWITCH" => self.out.directives.target_switches.push(argument.trim().to_owned()),
            "R" | "RESOURCE" => {
                let name = file_name(argument).replacen('*', self.file_stem(), 1);
                let offset = self.last_range().start();
                self.out.directives.resources.push((offset, name));
            }
            "UNITPATH" => self.out.directives.unit_paths.extend(folders(argument)),
            "INCLUDEPATH" => self.out.directives.include_paths.extend(folders(argument)),
            name if name.len() == 1 || self.native_directive(name, argument) => {}
            _ => self.report(
                ErrorKind::IgnoredDirective,
                format!("unknown directive `${}`", directive.name),
            ),
        }
    }

    pub(super) fn symbol_name<'d>(&mut self, directive: Directive<'d>) -> Option<&'d str> {
        let (name, _) = split_word(directive.argument);
        if name.is_empty() {
            let message = format!("`{{${}}}` needs the name of a symbol", directive.name);
            let is_condition = directive.folded_name().starts_with("IF");
            self.report(
                if is_condition { ErrorKind::Directive } else { ErrorKind::IgnoredDirective },
                message,
            );
        } else if name.len() > MAX_NAME_BYTES {
            self.report(
                ErrorKind::Directive,
                format!("a name has {MAX_NAME_BYTES} characters at most"),
            );
        }
        Some(name).filter(|name| !name.is_empty())
    }

    fn define(&mut self, directive: Directive<'a>) {
        let Some(name) = self.symbol_name(directive) else { return };
        let text = split_word(directive.argument).1.strip_prefix(":=");
        let text = text.filter(|_| self.switches.has(Flags::MACROS));
        let word = lexer::first_token(name, &self.switches).map(|lexeme| lexeme.kind);
        if text.is_some() && word.is_some_and(|kind| kind.is_keyword() && !kind.is_name()) {
            return self
                .report(ErrorKind::Directive, format!("the keyword `{name}` cannot be a macro"));
        }
        self.symbols.define(name, text);
    }

    fn set_variable(&mut self, directive: Directive<'a>) {
        let Some(name) = self.symbol_name(directive) else { return };
        let rest = split_word(directive.argument).1;
        let Some(expression) = rest.strip_prefix(":=").or_else(|| rest.strip_prefix('=')) else {
            return self.report(ErrorKind::Directive, format!("expected `:=` after `{name}`"));
        };
        if let Some(value) = self.evaluate(expression) {
            self.symbols.define(name, None);
            self.variables.insert(name.to_ascii_uppercase_smolstr(), value);
        }
    }

    fn message(&mut self, argument: &str) {
        let (level, text) = split_word(argument);
        match level.to_ascii_uppercase().as_str() {
            "WARN" => self.user_message("WARNING", text),
            level @ ("ERROR" | "FATAL" | "WARNING" | "NOTE" | "HINT" | "INFO") => {
                self.user_message(level, text)
            }
            _ => self.user_message("INFO", argument),
        }
    }

    fn user_message(&mut self, level: &str, text: &str) {
        let (kind, needs) = match level {
            "WARNING" => (ErrorKind::UserWarning, Flags::WARNINGS),
            "NOTE" => (ErrorKind::UserNote, Flags::NOTES),
            "HINT" => (ErrorKind::UserNote, Flags::HINTS),
            "INFO" => (ErrorKind::UserNote, Flags::empty()),
            _ => (ErrorKind::UserError, Flags::empty()),
        };
        if self.switches.has(needs) {
            self.report(kind, unquote(text));
        }
        self.out.interrupted |= matches!(level, "FATAL" | "STOP");
    }

    fn warn(&mut self, argument: &str) {
        let (warning, rest) = split_word(argument);
        let state = match split_word(rest).0.to_ascii_uppercase().as_str() {
            "ERROR" => WarningState::Error,
            "DEFAULT" => WarningState::Default,
            _ => match self.switch_state(rest) {
                Some(true) => WarningState::On,
                Some(false) => WarningState::Off,
                None => return,
            },
        };
        let offset = self.offset();
        self.out.directives.warnings.push((offset, warning.to_ascii_uppercase_smolstr(), state));
    }
}

fn is_package_name(name: &str) -> bool {
    let is_letter = |it: char| it.is_alphanumeric() || matches!(it, '_' | '$');
    name.split('.').all(|part| !part.is_empty() && part.chars().all(is_letter))
}
