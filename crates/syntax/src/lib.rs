//! The lexer, preprocessor and lossless parser for Object Pascal.
//!
//! [`parse`] is a pure function that yields a tree for any text. The tree holds every byte in reading
//! order: directives and inactive text are trivia, included text follows its directive, and a macro's
//! text follows its name. [`Origins`] maps the tree back to files.
//!
//! ```
//! use pasjvm_syntax::{Config, NoIncludes, Source, parse};
//!
//! let text = "begin {$ifdef FPC} WriteLn(1) {$endif} end.";
//! let parse = parse(Source::from_text(text), &Config::default(), &NoIncludes, &[]);
//! assert!(parse.errors.is_empty());
//! assert_eq!(parse.syntax().to_string(), text);
//! ```

pub mod ast;
pub mod compact;
mod error;
mod grammar;
mod kind;
mod lexer;
pub mod literal;
mod origin;
mod parser;
mod preprocess;
mod switches;

pub use error::{ErrorKind, SyntaxError};
pub use kind::{Pascal, SyntaxKind};
pub use origin::{Origins, SourceId, Span, Timeline};
pub use parser::MAX_NESTING;
use preprocess::Reading;
pub use preprocess::{
    ConditionValue, Config, FileDirectives, Includes, NoIncludes, Pending, Question, Source,
    SymbolQuery, UTF8_CODE_PAGE, WarningState, code_page_from_name, is_predefined,
};
pub use rowan::{GreenNode, NodeOrToken, WalkEvent};
pub use switches::{Flags, Mode, ModeSwitches, Switches};
pub use text_size::{TextRange, TextSize};

pub type SyntaxNode = rowan::SyntaxNode<Pascal>;
pub type SyntaxToken = rowan::SyntaxToken<Pascal>;
pub type SyntaxElement = rowan::SyntaxElement<Pascal>;

/// A tree and all that was learnt while building it. Offsets and ranges are the tree's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parse {
    pub tree: compact::Tree,
    /// In the order of the text.
    pub errors: Vec<SyntaxError>,
    pub origins: Origins,
    pub switches: Timeline,
    pub directives: FileDirectives,
    /// The question at which the tree stops short, for want of an answer.
    pub pending: Option<Pending>,
}

impl Parse {
    /// The lossless tree, which is built on first use.
    pub fn green(&self) -> &GreenNode {
        self.tree.lossless()
    }

    pub fn syntax(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.green().clone())
    }

    pub fn compact_file(&self) -> compact::ast::SourceFile<'_> {
        compact::ast::SourceFile(self.tree.root())
    }

    pub fn file(&self) -> ast::SourceFile {
        ast::SourceFile(self.syntax())
    }
}

/// Parses a program, library or unit.
///
/// The nth condition that asks about a Pascal symbol takes the nth of `answers`. When they run out, the
/// tree ends there and [`Parse::pending`] holds the question.
pub fn parse(
    source: Source<'_>,
    config: &Config,
    includes: &dyn Includes,
    answers: &[ConditionValue],
) -> Parse {
    let input = preprocess::run(source, config, includes, answers, Reading::Whole);
    build(input, grammar::source_file)
}

/// As [`parse`], but leaves out statements for [`parse_statements`] to read when they are needed:
/// those between a `begin` and an `end;` that start their lines, unless they hold a directive.
///
/// This suits only text in which such an `end;` closes that `begin`.
#[doc(hidden)]
pub fn parse_outline(
    source: Source<'_>,
    config: &Config,
    includes: &dyn Includes,
    answers: &[ConditionValue],
) -> Parse {
    let input = preprocess::run(source, config, includes, answers, Reading::Outline);
    build(input, grammar::source_file)
}

/// A tree with the offsets of `text`, that holds only the compound statement in `range`.
#[doc(hidden)]
pub fn parse_statements(text: &str, range: TextRange, switches: Switches) -> compact::Tree {
    let source = Source::from_text(&text[..range.end().into()]);
    let (config, reading) =
        (Config { switches, ..Config::default() }, Reading::From(range.start()));
    build(preprocess::run(source, &config, &NoIncludes, &[], reading), grammar::statement_part).tree
}

fn build(mut input: preprocess::Output, rule: fn(&mut parser::Parser)) -> Parse {
    let tokens = std::mem::take(&mut input.tokens);
    let mut parser = parser::Parser::new(&input, tokens);
    rule(&mut parser);
    let (builder, mut errors) = parser.finish();
    input.errors.append(&mut errors);
    input.errors.sort_by_key(|error| error.range.start());
    let preprocess::Output { text, trivia, errors, origins, switches, directives, pending, .. } =
        input;
    Parse { tree: builder.finish(text, trivia), errors, origins, switches, directives, pending }
}
