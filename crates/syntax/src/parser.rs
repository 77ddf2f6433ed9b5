//! The cursor that the grammar drives: it reads tokens, builds the tree and collects errors.

use text_size::{TextRange, TextSize};

use crate::SyntaxKind::{self, *};
use crate::compact::Builder;
pub(crate) use crate::compact::Marker;
use crate::preprocess::{Output, Token};
use crate::{ErrorKind, ModeSwitches, Switches, SyntaxError};

/// How deep statements, expressions, types and routines may nest.
/// Chains of binary operators and of `else if` do not nest.
pub const MAX_NESTING: usize = 500;

/// The tree keeps these chains flat, but later stages recurse along them.
const MAX_OPERATORS: usize = 120_000;
const MAX_ARMS: usize = 12_000;

pub(crate) const MAX_NAME_BYTES: usize = 255;

/// How many tokens must fit the grammar after an error before another is reported.
const QUIET_TOKENS: usize = 3;

pub(crate) struct Parser<'a> {
    input: &'a Output,
    /// The tokens that are not trivia.
    tokens: Vec<Token>,
    position: usize,
    builder: Builder,
    errors: Vec<SyntaxError>,
    quiet_until: usize,
    depth: usize,
    /// The most operators that apply one to the result of another in the expression being read.
    operators: usize,
    /// The `else if` arms that lead to the cursor.
    arms: usize,
    /// Whether brackets may hold the elements of an array or the fields of a record.
    pub(crate) in_initializer: bool,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(input: &'a Output, tokens: Vec<Token>) -> Parser<'a> {
        let builder = Builder::new(tokens.len());
        Parser {
            input,
            tokens,
            position: 0,
            builder,
            errors: Vec::new(),
            quiet_until: 0,
            depth: 0,
            operators: 0,
            arms: 0,
            in_initializer: false,
        }
    }

    pub(crate) fn finish(mut self) -> (Builder, Vec<SyntaxError>) {
        self.skip_until(|_| false);
        (self.builder, self.errors)
    }

    #[inline]
    pub(crate) fn nth(&self, n: usize) -> SyntaxKind {
        self.tokens.get(self.position + n).map_or(Eof, |token| token.kind)
    }

    #[inline]
    pub(crate) fn current(&self) -> SyntaxKind {
        self.nth(0)
    }

    #[inline]
    pub(crate) fn at(&self, kind: SyntaxKind) -> bool {
        self.current() == kind
    }

    pub(crate) fn at_name(&self) -> bool {
        self.current().is_name()
    }

    #[inline]
    fn nth_range(&self, n: usize) -> TextRange {
        self.range_at(self.position + n)
    }

    #[inline]
    fn range_at(&self, position: usize) -> TextRange {
        // The end of a file is shown on its last line.
        let end = || {
            TextRange::empty(TextSize::of(
                self.input.text.strip_suffix('\n').unwrap_or(&self.input.text),
            ))
        };
        self.tokens.get(position).map_or_else(end, |token| token.range)
    }

    pub(crate) fn nth_text(&self, n: usize) -> &'a str {
        &self.input.text[self.nth_range(n)]
    }

    /// Whether the current token touches the one before it.
    pub(crate) fn is_joined(&self) -> bool {
        self.position > 0 && self.tokens[self.position - 1].range.end() == self.nth_range(0).start()
    }

    pub(crate) fn previous(&self) -> SyntaxKind {
        self.position.checked_sub(1).map_or(Eof, |index| self.tokens[index].kind)
    }

    /// Whether the tokens read from `start` on hold `pair`, one directly after the other.
    pub(crate) fn has_read(&self, start: usize, pair: [SyntaxKind; 2]) -> bool {
        self.tokens[start..self.position].windows(2).any(|it| [it[0].kind, it[1].kind] == pair)
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn switches(&self) -> Switches {
        self.input.switches.at(self.nth_range(0).start())
    }

    pub(crate) fn allows(&self, switch: ModeSwitches) -> bool {
        self.switches().allows(switch)
    }

    pub(crate) fn bump(&mut self) {
        self.bump_as(self.current());
    }

    pub(crate) fn bump_as(&mut self, kind: SyntaxKind) {
        let Some(&token) = self.tokens.get(self.position) else { return };
        self.builder.token(kind, token.range);
        self.position += 1;
    }

    /// Reads the `>` that closes a generic list, which may be the first half of `>=` or `>>`.
    pub(crate) fn expect_closing_angle(&mut self) {
        let second_half = match self.current() {
            GtEq => Eq,
            GtGt => Gt,
            _ => {
                self.expect(Gt);
                return;
            }
        };
        let token = &mut self.tokens[self.position];
        let range = TextRange::new(token.range.start() + TextSize::new(1), token.range.end());
        self.builder.token(Gt, TextRange::new(token.range.start(), range.start()));
        *token = Token { kind: second_half, range };
    }

    pub(crate) fn eat(&mut self, kind: SyntaxKind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    pub(crate) fn expect(&mut self, kind: SyntaxKind) -> bool {
        let found = self.eat(kind);
        if !found {
            self.expected(&format!("`{}`", kind.text().unwrap_or_default()));
        }
        found
    }

    /// Reads an identifier, which may be spelt like a contextual keyword.
    pub(crate) fn expect_ident(&mut self) {
        if !self.at_name() {
            return self.expected("a name");
        }
        if usize::from(self.nth_range(0).len()) > MAX_NAME_BYTES {
            self.refuse(format!("a name has {MAX_NAME_BYTES} characters at most"));
        }
        self.bump_as(Ident);
    }

    pub(crate) fn start(&mut self) -> Marker {
        let next = self.tokens.get(self.position).map(|token| token.range.start());
        self.builder.start(next.unwrap_or_else(|| TextSize::of(&self.input.text)))
    }

    pub(crate) fn complete(&mut self, marker: Marker, kind: SyntaxKind) {
        self.builder.complete(marker, kind);
    }

    /// Makes a node of all that `contents` reads.
    pub(crate) fn node<T>(&mut self, kind: SyntaxKind, contents: impl FnOnce(&mut Self) -> T) -> T {
        let marker = self.start();
        let result = contents(self);
        self.complete(marker, kind);
        result
    }

    /// Runs `rule` one level deeper. Past the limit the rest of the file is skipped, so `rule` finds its end.
    pub(crate) fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.depth, self.arms);
        self.deepen();
        let result = rule(self);
        (self.depth, self.arms) = outer;
        result
    }

    /// Counts one more level until the enclosing [`Parser::nested`] ends.
    pub(crate) fn deepen(&mut self) {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            self.exceed(format!("the code nests more than {MAX_NESTING} deep"));
        }
    }

    /// Counts an `else if` until the enclosing [`Parser::nested`] ends.
    pub(crate) fn count_arm(&mut self) {
        self.arms += 1;
        if self.arms > MAX_ARMS {
            self.exceed(format!("a chain of `else if` has more than {MAX_ARMS} arms"));
        }
    }

    /// Runs `rule`, which reads an operand or a chain of them.
    pub(crate) fn chain(&mut self, rule: impl FnOnce(&mut Self)) {
        let before = std::mem::take(&mut self.operators);
        rule(self);
        self.operators = self.operators.max(before);
    }

    pub(crate) fn count_operator(&mut self) {
        self.operators += 1;
        if self.operators > MAX_OPERATORS {
            self.exceed(format!(
                "an expression has a chain of more than {MAX_OPERATORS} operators"
            ));
        }
    }

    fn exceed(&mut self, message: String) {
        if !self.at(Eof) {
            self.errors.push(SyntaxError {
                kind: ErrorKind::Limit,
                range: self.nth_range(0),
                message,
            });
            self.skip_until(|_| false);
        }
    }

    /// Reports that the current token does not fit. Errors in the next few are taken to follow from it.
    pub(crate) fn error(&mut self, message: impl Into<String>) {
        self.refuse(message);
        self.quiet_until = self.position + QUIET_TOKENS;
    }

    /// Reports that the construct at the current token breaks a rule, though it can be read.
    pub(crate) fn refuse(&mut self, message: impl Into<String>) {
        self.refuse_at(self.position, message);
    }

    pub(crate) fn refuse_at(&mut self, position: usize, message: impl Into<String>) {
        // The grammar looks up to two tokens ahead, and may take a wrong turn that close to a cut.
        let cut_short = self.input.interrupted && self.nth(2) == Eof;
        if self.position >= self.quiet_until && !cut_short {
            let (range, message) = (self.range_at(position), message.into());
            self.errors.push(SyntaxError { kind: ErrorKind::Syntax, range, message });
        }
    }

    pub(crate) fn expected(&mut self, what: &str) {
        let text = self.nth_text(0);
        self.error(match self.current() {
            UnterminatedString => "this string is not closed on its line".to_owned(),
            Unknown => format!(
                "the character `{}` cannot stand outside a string or comment",
                text.escape_debug()
            ),
            Eof => format!("expected {what}, found the end of the file"),
            StringLiteral => format!("expected {what}, found a string"),
            _ => format!("expected {what}, found `{text}`"),
        });
    }

    /// Puts the tokens before the first that `resumes` accepts in an error node.
    pub(crate) fn skip_until(&mut self, resumes: impl Fn(SyntaxKind) -> bool) {
        let stops = |kind| kind == Eof || resumes(kind);
        if !stops(self.current()) {
            self.node(Error, |p| {
                while !stops(p.current()) {
                    p.bump();
                }
            });
            self.quiet_until = self.position + QUIET_TOKENS;
        }
    }

    /// Puts the current token in an error node.
    pub(crate) fn skip_one(&mut self) {
        self.node(Error, Self::bump);
        self.quiet_until = self.position + QUIET_TOKENS;
    }
}
