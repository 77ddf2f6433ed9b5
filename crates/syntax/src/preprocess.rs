//! Turns a file and its includes into one text and its tokens, obeying directives on the way.

mod condition;
mod conditional;
mod directive;
mod include;
mod native;
mod switch;
mod symbols;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use text_size::{TextRange, TextSize};

pub use condition::{ConditionValue, Pending, Question, SymbolQuery};
pub use directive::{FileDirectives, WarningState};
pub use include::{Includes, NoIncludes, Source};
pub use switch::code_page_from_name;
pub use symbols::is_predefined;

use crate::SyntaxKind::{self, *};
use crate::lexer::{self, Lexeme};
use crate::{ErrorKind, Flags, Origins, SourceId, Span, Switches, SyntaxError, Timeline};
use conditional::Conditional;
use symbols::Symbols;

/// How deep includes and macros may nest.
const MAX_DEPTH: usize = 32;
/// How deep macros expand. Below that a name stands for itself, so a macro may name itself.
const MAX_MACRO_DEPTH: usize = 15;
/// How much text includes and macros may add up to.
const MAX_TEXT_BYTES: usize = 64 << 20;
/// How much text macros may produce. Each use costs far more than its bytes, so this is lower.
const MAX_MACRO_BYTES: usize = 4 << 20;
/// How many times a file may include others.
const MAX_INCLUSIONS: usize = 100_000;

pub const UTF8_CODE_PAGE: u16 = 65001;

/// The state in which a file starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config {
    pub switches: Switches,
    /// Symbols beyond the predefined ones, as `-d` takes them: `NAME` or `NAME:=text`.
    pub defines: Vec<String>,
    /// Predefined symbols to remove.
    pub undefines: Vec<String>,
}

/// How much of a text becomes tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    Whole,
    /// See [`crate::parse_outline`].
    Outline,
    /// What an outline has left out, which has no directives.
    From(TextSize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: SyntaxKind,
    pub(crate) range: TextRange,
}

pub(crate) struct Output {
    pub(crate) text: String,
    /// Those that the parser reads.
    pub(crate) tokens: Vec<Token>,
    /// The others, but for white space that ends where a token of the same file begins.
    pub(crate) trivia: Vec<Token>,
    pub(crate) errors: Vec<SyntaxError>,
    pub(crate) origins: Origins,
    pub(crate) switches: Timeline,
    pub(crate) directives: FileDirectives,
    pub(crate) pending: Option<Pending>,
    /// Whether the tokens stop short, so that their end is no syntax error.
    pub(crate) interrupted: bool,
}

/// A file or a macro's text, partly read.
struct Frame<'a> {
    source: Source<'a>,
    rest: &'a str,
    /// For a macro, where the outermost use is in `source`.
    macro_use: Option<TextRange>,
    /// An offset already passed and its line, from which to count on.
    known_line: (usize, usize),
}

impl<'a> Frame<'a> {
    fn file(source: Source<'a>) -> Frame<'a> {
        Frame { source, rest: source.text, macro_use: None, known_line: (0, 1) }
    }

    fn offset(&self) -> usize {
        self.macro_use
            .map_or_else(|| self.source.text.len() - self.rest.len(), |range| range.start().into())
    }
}

struct Preprocessor<'a> {
    out: Output,
    frame: Frame<'a>,
    /// The frame's text from where `out.text` ends. It is copied in bulk, when the frame changes.
    uncopied: &'a str,
    /// The frames that wait for `frame` to end, outermost first.
    suspended: Vec<Frame<'a>>,
    reading: Reading,
    includes: &'a dyn Includes,
    inclusions: usize,
    macro_bytes: usize,
    answers: &'a [ConditionValue],
    questions: usize,
    /// The text before each question, which is parsed to answer it.
    reread_bytes: usize,
    symbols: Symbols<'a>,
    /// The compile-time variables of MacPas.
    variables: FxHashMap<SmolStr, ConditionValue>,
    conditionals: Vec<Conditional>,
    switches: Switches,
    pushed_switches: Vec<Switches>,
    mode_is_set: bool,
    /// The last two tokens that were not trivia, the latest first.
    recent: [SyntaxKind; 2],
    /// Whether the first declaration, statement or `uses` has begun; it fixes the mode.
    past_header: bool,
    /// Whether `end.` has been read. Directives still count until the next token.
    past_final_end: bool,
}

pub(crate) fn run<'a>(
    source: Source<'a>,
    config: &'a Config,
    includes: &'a dyn Includes,
    answers: &'a [ConditionValue],
    reading: Reading,
) -> Output {
    let mut preprocessor = Preprocessor {
        out: Output {
            text: String::with_capacity(source.text.len()),
            tokens: Vec::with_capacity(source.text.len() / 4),
            trivia: Vec::new(),
            errors: Vec::new(),
            origins: Origins { spans: Vec::new() },
            switches: Timeline::new(config.switches),
            directives: FileDirectives::default(),
            pending: None,
            interrupted: false,
        },
        frame: Frame::file(source),
        uncopied: source.text,
        suspended: Vec::new(),
        reading,
        includes,
        inclusions: 0,
        macro_bytes: 0,
        answers,
        questions: 0,
        reread_bytes: 0,
        symbols: match reading {
            Reading::Whole | Reading::Outline => Symbols::new(config),
            Reading::From(_) => Symbols::default(),
        },
        variables: FxHashMap::default(),
        conditionals: Vec::new(),
        switches: config.switches,
        pushed_switches: Vec::new(),
        mode_is_set: false,
        recent: [Eof; 2],
        past_header: false,
        past_final_end: false,
    };
    preprocessor.open_span(None);
    if source.text.len() > MAX_TEXT_BYTES {
        preprocessor.exceed(format!("the file is larger than {} MB", MAX_TEXT_BYTES >> 20));
    } else {
        if let Reading::From(start) = reading {
            preprocessor.take(InactiveText, start.into());
        }
        preprocessor.read_all();
    }
    preprocessor.copy_text();
    preprocessor.close_span();
    preprocessor.out
}

impl<'a> Preprocessor<'a> {
    fn read_all(&mut self) {
        while !self.out.interrupted {
            if self.frame.rest.is_empty() {
                let is_in_comment = self.frame.macro_use.is_some() && self.is_in_line_comment();
                if !self.leave_frame() {
                    return self.report_open_conditional();
                }
                if is_in_comment {
                    self.take(Comment, lexer::line_len(self.frame.rest));
                }
            } else if !self.is_active() {
                self.skip_inactive();
            } else {
                self.skip_blanks();
                if let Some(lexeme) = lexer::first_token(self.frame.rest, &self.switches) {
                    self.read(lexeme);
                }
            }
        }
        if self.out.pending.is_none() {
            self.read_rest_as_trailing_text();
        }
    }

    /// Every other token is white space, which is not worth a call of the lexer.
    #[inline]
    fn skip_blanks(&mut self) {
        let rest = self.frame.rest.trim_ascii_start();
        if rest.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
            self.frame.rest = rest;
        }
    }

    /// A macro that ends in a `//` comment hides the rest of the line that uses it.
    fn is_in_line_comment(&mut self) -> bool {
        self.copy_text();
        let mut end = self.offset();
        let mut comments = self.out.trivia.iter().rev().take(MAX_DEPTH).take_while(|it| {
            it.kind == Comment && std::mem::replace(&mut end, it.range.start()) == it.range.end()
        });
        comments.any(|comment| self.out.text[comment.range].starts_with("//"))
    }

    #[inline]
    fn read(&mut self, lexeme: Lexeme<'a>) {
        let Lexeme { kind, text, terminated } = lexeme;
        if kind.is_trivia() {
            self.take(kind, text.len());
            match kind {
                _ if !terminated && self.past_final_end => {}
                _ if !terminated => self.report(ErrorKind::Syntax, "this comment is never closed"),
                Directive => self.directive(text),
                ByteOrderMark => {
                    self.change_switches(|switches| switches.code_page = Some(UTF8_CODE_PAGE))
                }
                _ => {}
            }
        } else if self.past_final_end {
            self.conditionals.clear();
            self.read_rest_as_trailing_text();
        } else if let Some(body) = self.macro_named(lexeme) {
            self.take(MacroUse, text.len());
            self.expand(body, text);
        } else {
            self.take(kind, text.len());
            self.past_final_end =
                kind == Dot && self.recent[0] == EndKw && !matches!(self.recent[1], Dot | At);
            self.past_header = self.past_header || ends_header(kind);
            self.recent = [kind, self.recent[0]];
            if kind == BeginKw && self.reading == Reading::Outline {
                self.skip_statements();
            }
        }
    }

    /// Passes over what follows a `begin`, if an outline may leave that out.
    fn skip_statements(&mut self) {
        let Frame { source, rest, .. } = self.frame;
        if self.switches.has(Flags::MACROS)
            || !source.text[..self.frame.offset()].ends_with("\nbegin")
        {
            return;
        }
        let mut stops = memchr::memchr2_iter(b'\n', b'{', rest.as_bytes());
        let stop =
            stops.find(|&at| rest[at..].starts_with("\nend") || rest[at..].starts_with("{$"));
        if let Some(end) = stop.filter(|&at| rest[at..].starts_with("\nend;")) {
            self.take(InactiveText, end);
        }
    }

    fn macro_named(&self, lexeme: Lexeme<'_>) -> Option<&'a str> {
        let may_be_macro =
            self.switches.has(Flags::MACROS) && (lexeme.kind == Ident || lexeme.kind.is_keyword());
        let body = may_be_macro.then(|| self.symbols.text(lexeme.text)).flatten()?;
        let depth = self.suspended.iter().filter(|frame| frame.macro_use.is_some()).count();
        (depth < MAX_MACRO_DEPTH).then_some(body)
    }

    fn expand(&mut self, body: &'a str, name: &str) {
        self.macro_bytes += body.len() + 1;
        if self.macro_bytes > MAX_MACRO_BYTES {
            return self.exceed(format!("macros expand to more than {} MB", MAX_MACRO_BYTES >> 20));
        }
        let macro_use = Some(self.source_range_of(name));
        self.enter_frame(Frame { rest: body, macro_use, ..self.frame });
    }

    fn read_rest_as_trailing_text(&mut self) {
        loop {
            self.take(TrailingText, self.frame.rest.len());
            if !self.leave_frame() {
                break;
            }
        }
    }

    /// Moves the next `len` bytes to the output as one token.
    #[inline]
    fn take(&mut self, kind: SyntaxKind, len: usize) {
        let range = TextRange::at(self.offset(), TextSize::new(len as u32));
        self.frame.rest = &self.frame.rest[len..];
        if len > 0 {
            self.push_token(kind, range);
        }
    }

    #[inline]
    fn push_token(&mut self, kind: SyntaxKind, range: TextRange) {
        if !kind.is_trivia() {
            self.out.tokens.push(Token { kind, range });
        } else if kind != Whitespace || self.frame.rest.is_empty() {
            self.out.trivia.push(Token { kind, range });
        }
    }

    /// Adds a token that is in no file, in place of the directive just read.
    fn insert_token(&mut self, kind: SyntaxKind, text: &str, directive: &str) {
        self.open_span(Some(self.source_range_of(directive)));
        self.copy_text();
        self.push_token(kind, TextRange::at(self.offset(), TextSize::of(text)));
        self.out.text.push_str(text);
        self.open_span(self.frame.macro_use);
    }

    fn offset(&self) -> TextSize {
        TextSize::new((self.out.text.len() + self.uncopied.len() - self.frame.rest.len()) as u32)
    }

    fn copy_text(&mut self) {
        self.out.text.push_str(&self.uncopied[..self.uncopied.len() - self.frame.rest.len()]);
        self.uncopied = self.frame.rest;
    }

    /// Where the token just read, whose text is given, is in the current file.
    fn source_range_of(&self, text: &str) -> TextRange {
        self.frame.macro_use.unwrap_or_else(|| {
            let end = TextSize::new(self.frame.offset() as u32);
            TextRange::new(end - TextSize::of(text), end)
        })
    }

    fn enter_frame(&mut self, frame: Frame<'a>) {
        if self.suspended.len() == MAX_DEPTH {
            return self.exceed(format!("includes and macros nest more than {MAX_DEPTH} deep"));
        }
        let outer = self.switch_to(frame);
        self.suspended.push(outer);
    }

    fn leave_frame(&mut self) -> bool {
        let Some(frame) = self.suspended.pop() else { return false };
        self.switch_to(frame);
        true
    }

    /// Returns the frame that was being read.
    fn switch_to(&mut self, frame: Frame<'a>) -> Frame<'a> {
        self.copy_text();
        self.uncopied = frame.rest;
        let left = std::mem::replace(&mut self.frame, frame);
        self.open_span(self.frame.macro_use);
        left
    }

    fn open_span(&mut self, expansion_of: Option<TextRange>) {
        self.close_span();
        self.out.origins.spans.push(Span {
            tree: TextRange::empty(self.offset()),
            source: self.source_id(),
            range: expansion_of
                .unwrap_or(TextRange::empty(TextSize::new(self.frame.offset() as u32))),
            is_expansion: expansion_of.is_some(),
        });
    }

    fn close_span(&mut self) {
        let end = self.offset();
        if let Some(span) = self.out.origins.spans.last_mut() {
            span.tree = span.tree.cover_offset(end);
            if !span.is_expansion {
                span.range = TextRange::at(span.range.start(), span.tree.len());
            }
        }
    }

    fn source_id(&self) -> SourceId {
        self.frame.source.id
    }

    fn change_switches(&mut self, change: impl FnOnce(&mut Switches)) {
        change(&mut self.switches);
        self.out.switches.record(self.offset(), self.switches);
    }

    fn last_range(&self) -> TextRange {
        let last = self.out.tokens.last().into_iter().chain(self.out.trivia.last());
        last.map(|token| token.range).max_by_key(|range| range.start()).unwrap_or_default()
    }

    /// Reports on the token just read.
    fn report(&mut self, kind: ErrorKind, message: impl Into<String>) {
        self.out.errors.push(SyntaxError {
            kind,
            range: self.last_range(),
            message: message.into(),
        });
    }

    fn exceed(&mut self, message: String) {
        self.report(ErrorKind::Limit, message);
        self.out.interrupted = true;
    }
}

fn ends_header(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        UsesKw
            | BeginKw
            | ConstKw
            | TypeKw
            | VarKw
            | LabelKw
            | ProcedureKw
            | FunctionKw
            | ImplementationKw
    )
}
