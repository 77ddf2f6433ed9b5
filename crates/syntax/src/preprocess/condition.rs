//! The expressions of `{$IF}`.

mod value;

use smol_str::{SmolStr, StrExt};
use text_size::TextSize;

pub use value::ConditionValue;

use super::{MAX_DEPTH, MAX_TEXT_BYTES, Preprocessor};
use crate::SyntaxKind::{self, *};
use crate::lexer::{self, Lexeme};
use crate::{ErrorKind, Mode, literal};

/// How deep brackets and prefix operators may nest in a condition.
const MAX_NESTING: usize = 200;
/// How many macros one condition may expand.
const MAX_EXPANSIONS: usize = 10_000;
/// How many questions about Pascal symbols a file may ask. Each costs a parse of the text before it.
const MAX_QUESTIONS: usize = 500;

/// What a condition needs to know about a Pascal declaration.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SymbolQuery {
    pub question: Question,
    /// The parts of the name, as written.
    pub path: Vec<SmolStr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// `declared(X)`, or for a generic `declared(X<,>)`.
    Declared {
        generic_arity: u32,
    },
    SizeOf,
    High,
    Low,
    /// The value of a constant.
    Value,
}

/// A question without an answer, and the offset of the directive that asks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pending {
    pub query: SymbolQuery,
    pub offset: TextSize,
}

enum Stop {
    Invalid(String),
    Unanswered(SymbolQuery),
    TooManyQuestions,
    TooMuchRereading,
}

type Evaluated = Result<ConditionValue, Stop>;

impl Preprocessor<'_> {
    /// Whether a condition holds. One that is invalid does not.
    pub(super) fn test(&mut self, condition: &str) -> bool {
        let truth = self.evaluate(condition).map_or(Ok(false), |value| value.truth());
        truth.unwrap_or_else(|message| {
            self.report(ErrorKind::Directive, message);
            false
        })
    }

    pub(super) fn evaluate(&mut self, expression: &str) -> Option<ConditionValue> {
        let tokens = Vec::new();
        let mut evaluator = Evaluator {
            preprocessor: self,
            tokens,
            live: true,
            nesting: 0,
            macros: 0,
            expansions: 0,
        };
        match evaluator.text(expression) {
            Ok(value) => return Some(value),
            Err(Stop::Invalid(message)) => self.report(ErrorKind::Directive, message),
            Err(Stop::TooManyQuestions) => self.exceed(format!(
                "conditions ask about Pascal symbols more than {MAX_QUESTIONS} times"
            )),
            Err(Stop::TooMuchRereading) => self.exceed(format!(
                "each condition that asks about a Pascal symbol rereads the text before it, which \
                 comes to more than {} MB",
                MAX_TEXT_BYTES >> 20
            )),
            Err(Stop::Unanswered(query)) => {
                self.out.pending = Some(Pending { query, offset: self.last_range().start() });
                self.out.interrupted = true;
            }
        }
        None
    }
}

struct Evaluator<'p, 'a, 't> {
    preprocessor: &'p mut Preprocessor<'a>,
    /// The unread tokens, last first.
    tokens: Vec<Lexeme<'t>>,
    /// False in an operand that short-circuiting passes over: it asks nothing and has no type errors.
    live: bool,
    nesting: usize,
    macros: usize,
    expansions: usize,
}

fn precedence(operator: SyntaxKind) -> Option<u8> {
    match operator {
        Eq | NotEq | Lt | LtEq | Gt | GtEq | InKw => Some(0),
        Plus | Minus | OrKw | XorKw => Some(1),
        Star | Slash | DivKw | ModKw | AndKw | ShlKw | ShrKw => Some(2),
        _ => None,
    }
}

impl<'a: 't, 't> Evaluator<'_, 'a, 't> {
    /// Evaluates the expression that `text` starts with. As in FPC, what follows it is a comment.
    fn text(&mut self, text: &'t str) -> Evaluated {
        let mut tokens: Vec<_> =
            lexer::significant_tokens(text, self.preprocessor.switches).collect();
        tokens.reverse();
        let outer = std::mem::replace(&mut self.tokens, tokens);
        let value = self.binary(0);
        self.tokens = outer;
        value
    }

    fn peek(&self) -> SyntaxKind {
        self.tokens.last().map_or(Eof, |token| token.kind)
    }

    fn eat(&mut self, kind: SyntaxKind) -> bool {
        self.tokens.pop_if(|token| token.kind == kind).is_some()
    }

    fn expected<T>(&self, what: &str) -> Result<T, Stop> {
        Err(Stop::Invalid(match self.tokens.last() {
            Some(token) => format!("expected {what} in the condition, found `{}`", token.text),
            None => format!("expected {what}, found the end of the condition"),
        }))
    }

    fn expect(&mut self, kind: SyntaxKind) -> Result<(), Stop> {
        if self.eat(kind) {
            Ok(())
        } else {
            self.expected(&format!("`{}`", kind.text().unwrap_or_default()))
        }
    }

    fn word(&mut self) -> Result<&'t str, Stop> {
        match self.tokens.pop_if(|token| token.kind == Ident || token.kind.is_keyword()) {
            Some(token) => Ok(token.text.trim_start_matches('&')),
            None => self.expected("a name"),
        }
    }

    fn checked(&self, result: Result<ConditionValue, String>) -> Evaluated {
        if self.live { result.map_err(Stop::Invalid) } else { Ok(ConditionValue::Boolean(false)) }
    }

    fn binary(&mut self, least_precedence: u8) -> Evaluated {
        let mut left = self.operand()?;
        while let Some(level) = precedence(self.peek()).filter(|&level| level >= least_precedence) {
            let operator = self.peek();
            self.tokens.pop();
            let decided = matches!((operator, left.truth()), (AndKw, Ok(false)) | (OrKw, Ok(true)));
            let live = self.live;
            self.live &= !decided;
            let right = self.binary(level + 1)?;
            self.live = live;
            if !decided {
                left = self.checked(left.apply(operator, &right))?;
            }
        }
        Ok(left)
    }

    fn operand(&mut self) -> Evaluated {
        if self.nesting == MAX_NESTING {
            return Err(Stop::Invalid(format!("the condition nests more than {MAX_NESTING} deep")));
        }
        self.nesting += 1;
        let value = self.unguarded_operand();
        self.nesting -= 1;
        value
    }

    fn unguarded_operand(&mut self) -> Evaluated {
        let kind = self.peek();
        if kind.is_name() {
            return self.named();
        }
        let starts_operand = matches!(
            kind,
            NotKw | Minus | Plus | LParen | LBracket | IntLiteral | RealLiteral | StringLiteral
        );
        let Some(token) = self.tokens.pop_if(|_| starts_operand) else {
            return self.expected("a value");
        };
        match kind {
            NotKw => {
                let operand = self.operand()?;
                self.checked(operand.negation())
            }
            Minus | Plus => {
                let operand = self.operand()?;
                self.checked(ConditionValue::Integer(0).apply(kind, &operand))
            }
            LParen => {
                let value = self.binary(0)?;
                self.expect(RParen).map(|()| value)
            }
            LBracket => self.set(),
            StringLiteral => Ok(ConditionValue::String(literal::string(token.text))),
            _ => {
                let integer = literal::integer(token.text).filter(|_| kind == IntLiteral);
                let real = || literal::real(token.text).map(ConditionValue::real);
                let value = integer.map(ConditionValue::Integer).or_else(real);
                self.checked(value.ok_or_else(|| format!("`{}` is too large", token.text)))
            }
        }
    }

    fn set(&mut self) -> Evaluated {
        let mut members = Vec::new();
        while !self.eat(RBracket) {
            match self.binary(0)? {
                ConditionValue::Integer(member) => members.push(member),
                _ if self.live => {
                    return Err(Stop::Invalid("a set in a condition holds integers".to_owned()));
                }
                _ => {}
            }
            self.eat(Comma);
        }
        Ok(ConditionValue::Set(members))
    }

    fn named(&mut self) -> Evaluated {
        let name = self.word()?;
        let folded = name.to_ascii_uppercase_smolstr();
        let mac = self.preprocessor.switches.mode == Mode::MacPas;
        match folded.as_str() {
            "DEFINED" => self.is_defined().map(ConditionValue::Boolean),
            "UNDEFINED" if mac => {
                self.is_defined().map(|defined| ConditionValue::Boolean(!defined))
            }
            "OPTION" if mac => {
                let letter = self.bracketed(Self::word)?;
                Ok(ConditionValue::Boolean(self.preprocessor.switch_is_on(letter)))
            }
            "DECLARED" => self.bracketed(Self::declared),
            "SIZEOF" => self.bracketed(|this| this.ask_about_type(Question::SizeOf)),
            "HIGH" => self.bracketed(|this| this.ask_about_type(Question::High)),
            "LOW" => self.bracketed(|this| this.ask_about_type(Question::Low)),
            "ORD" if self.peek() == LParen => Ok(self.operand()?.ordinal()),
            "TRUE" | "FALSE" => Ok(ConditionValue::Boolean(folded == "TRUE")),
            _ => match (
                self.preprocessor.symbols.text(name),
                self.preprocessor.variables.get(&folded),
            ) {
                (Some(text), _) => self.expand(text),
                (None, Some(value)) => Ok(value.clone()),
                (None, None) if self.peek() == LParen => self.operand(),
                (None, None) if self.preprocessor.symbols.is_defined(name) => self.checked(Err(
                    format!("the symbol `{name}` has no value; test it with `defined({name})`"),
                )),
                (None, None) => {
                    let path = self.path(name)?;
                    Ok(self.ask(Question::Value, path)?.unwrap_or(ConditionValue::Name(folded)))
                }
            },
        }
    }

    fn expand(&mut self, text: &'t str) -> Evaluated {
        self.expansions += 1;
        if self.macros == MAX_DEPTH || self.expansions > MAX_EXPANSIONS {
            return Err(Stop::Invalid(
                "the macros in this condition expand without end".to_owned(),
            ));
        }
        self.macros += 1;
        let value = self.text(text);
        self.macros -= 1;
        value
    }

    fn bracketed<T>(
        &mut self,
        inner: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        self.expect(LParen)?;
        let value = inner(self)?;
        self.expect(RParen).map(|()| value)
    }

    fn is_defined(&mut self) -> Result<bool, Stop> {
        let bare = self.preprocessor.switches.mode == Mode::MacPas && self.peek() != LParen;
        let name = if bare { self.word() } else { self.bracketed(Self::word) }?;
        Ok(self.preprocessor.symbols.is_defined(name))
    }

    fn path(&mut self, first: &str) -> Result<Vec<SmolStr>, Stop> {
        let mut path = vec![first.into()];
        while self.eat(Dot) {
            path.push(self.word()?.into());
        }
        Ok(path)
    }

    fn declared(&mut self) -> Evaluated {
        let first = self.word()?;
        let path = self.path(first)?;
        let mut generic_arity = u32::from(self.eat(NotEq));
        if self.eat(Lt) {
            generic_arity = 1;
            while self.eat(Comma) {
                generic_arity += 1;
            }
            self.expect(Gt)?;
        }
        Ok(self
            .ask(Question::Declared { generic_arity }, path)?
            .unwrap_or(ConditionValue::Boolean(false)))
    }

    fn ask_about_type(&mut self, question: Question) -> Evaluated {
        let first = self.word()?;
        let path = self.path(first)?;
        let name = path.join(".");
        let answer = self.ask(question, path)?;
        self.checked(answer.ok_or_else(|| {
            format!("`{name}` is not a type or variable that the condition can measure")
        }))
    }

    fn ask(
        &mut self,
        question: Question,
        path: Vec<SmolStr>,
    ) -> Result<Option<ConditionValue>, Stop> {
        if !self.live {
            return Ok(None);
        }
        let asked = self.preprocessor.questions;
        self.preprocessor.questions += 1;
        self.preprocessor.reread_bytes += usize::from(self.preprocessor.offset());
        match self.preprocessor.answers.get(asked) {
            _ if asked == MAX_QUESTIONS => Err(Stop::TooManyQuestions),
            _ if self.preprocessor.reread_bytes > MAX_TEXT_BYTES => Err(Stop::TooMuchRereading),
            Some(ConditionValue::Unknown) => Ok(None),
            Some(answer) => Ok(Some(answer.clone())),
            None => Err(Stop::Unanswered(SymbolQuery { question, path })),
        }
    }
}
