//! `{$IFDEF}` and its kin, and the skipping of the text that they leave out.

use text_size::TextRange;

use super::Preprocessor;
use super::directive::{Directive, split_word};
use crate::{ErrorKind, Mode, SyntaxError, SyntaxKind, lexer};

/// An `{$IF}` whose `{$ENDIF}` is still to come.
pub(super) struct Conditional {
    state: State,
    seen_else: bool,
    opening: TextRange,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Active,
    /// No branch has been taken yet.
    Waiting,
    /// An earlier branch was taken.
    Done,
    /// The whole conditional lies in inactive text.
    Buried,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Branching {
    If,
    IfDef,
    IfNotDef,
    IfOpt,
    ElseIf,
    Else,
    End,
}

impl Branching {
    pub(super) fn from_name(name: &str, mode: Mode) -> Option<Branching> {
        let mac = mode == Mode::MacPas;
        Some(match name {
            "IF" => Self::If,
            "IFDEF" => Self::IfDef,
            "IFNDEF" => Self::IfNotDef,
            "IFOPT" => Self::IfOpt,
            "ELSEIF" => Self::ElseIf,
            "ELSE" => Self::Else,
            "ENDIF" | "IFEND" => Self::End,
            "IFC" if mac => Self::If,
            "ELIFC" if mac => Self::ElseIf,
            "ELSEC" if mac => Self::Else,
            "ENDC" if mac => Self::End,
            _ => return None,
        })
    }

    fn opens(self) -> bool {
        !matches!(self, Self::ElseIf | Self::Else | Self::End)
    }
}

impl Preprocessor<'_> {
    pub(super) fn is_active(&self) -> bool {
        self.conditionals.last().is_none_or(|conditional| conditional.state == State::Active)
    }

    pub(super) fn branch(&mut self, branching: Branching, directive: Directive<'_>) {
        if branching.opens() {
            let state = self.choose(branching, directive);
            return self.conditionals.push(Conditional {
                state,
                seen_else: false,
                opening: self.last_range(),
            });
        }
        let name = directive.name;
        let Some(mut conditional) = self.conditionals.pop() else {
            return self
                .report(ErrorKind::Directive, format!("`{{${name}}}` has no `{{$IF}}` before it"));
        };
        if branching == Branching::End {
            return;
        }
        if conditional.seen_else {
            self.report(ErrorKind::Directive, format!("`{{${name}}}` cannot follow `{{$ELSE}}`"));
        }
        conditional.seen_else = branching == Branching::Else;
        conditional.state = match conditional.state {
            State::Waiting => self.choose(branching, directive),
            _ => State::Done,
        };
        self.conditionals.push(conditional);
    }

    fn choose(&mut self, branching: Branching, directive: Directive<'_>) -> State {
        let taken = match branching {
            Branching::If | Branching::ElseIf => self.test(directive.argument),
            Branching::IfDef | Branching::IfNotDef => {
                self.symbol_name(directive).is_some_and(|name| self.symbols.is_defined(name))
                    == (branching == Branching::IfDef)
            }
            Branching::IfOpt => {
                let (name, state) = split_word(directive.argument);
                self.switch_is_on(name) == self.switch_state(state).unwrap_or(true)
            }
            Branching::Else | Branching::End => true,
        };
        if taken { State::Active } else { State::Waiting }
    }

    /// Reads up to and including the next directive that may end the inactive text.
    pub(super) fn skip_inactive(&mut self) {
        let text = self.frame.rest;
        let mut at = 0;
        while let Some(skipped) =
            text.as_bytes()[at..].iter().position(|byte| b"{(/'".contains(byte))
        {
            at += skipped;
            let rest = &text[at..];
            at += match rest.as_bytes() {
                [b'\'', ..] => rest[1..].find(['\'', '\r', '\n']).map_or(rest.len(), |end| end + 2),
                [b'{', ..] | [b'(', b'*', ..] | [b'/', b'/', ..] => {
                    let lexeme = lexer::comment(rest, &self.switches);
                    if lexeme.kind == SyntaxKind::Directive && self.may_end_inactive(lexeme.text) {
                        self.take(SyntaxKind::InactiveText, at);
                        return self.read(lexeme);
                    }
                    lexeme.text.len()
                }
                _ => 1,
            };
        }
        self.take(SyntaxKind::InactiveText, text.len());
    }

    /// Follows the nesting of conditionals inside inactive text.
    fn may_end_inactive(&mut self, directive: &str) -> bool {
        let name = Directive::new(directive).folded_name();
        let Some(branching) = Branching::from_name(&name, self.switches.mode) else { return false };
        if branching.opens() {
            self.conditionals.push(Conditional {
                state: State::Buried,
                seen_else: false,
                opening: self.last_range(),
            });
            return false;
        }
        let buried =
            self.conditionals.last().is_some_and(|conditional| conditional.state == State::Buried);
        if buried && branching == Branching::End {
            self.conditionals.pop();
        }
        !buried
    }

    pub(super) fn report_open_conditional(&mut self) {
        if let Some(conditional) =
            self.conditionals.iter().rfind(|conditional| conditional.state != State::Buried)
        {
            let message = "this conditional has no `{$ENDIF}`".to_owned();
            self.out.errors.push(SyntaxError {
                kind: ErrorKind::Directive,
                range: conditional.opening,
                message,
            });
            self.out.interrupted = !self.is_active();
        }
    }
}
