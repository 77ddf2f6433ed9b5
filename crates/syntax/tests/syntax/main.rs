//! Tests of the syntax crate through its public API.

mod grammar;
mod outline;
mod preprocessor;
mod robustness;

use pasjvm_syntax::{ConditionValue, Config, Includes, Parse, Source, SourceId};

/// Files by name. The first is the one parsed.
struct Files<'a>(&'a [(&'a str, &'a str)]);

impl Files<'_> {
    fn source(&self, index: usize) -> Source<'_> {
        let (name, text) = self.0[index];
        Source { id: SourceId(index as u32), name, text }
    }

    /// Also checks that the tree gives back the first file.
    fn parse(&self, answers: &[ConditionValue]) -> Parse {
        let parse = pasjvm_syntax::parse(self.source(0), &Config::default(), self, answers);
        let text = parse.syntax().to_string();
        let own =
            parse.origins.spans().iter().filter(|span| span.source.0 == 0 && !span.is_expansion);
        let own: String = own.map(|span| &text[span.tree]).collect();
        assert!(own == self.0[0].1 || (parse.pending.is_some() && self.0[0].1.starts_with(&own)));
        parse
    }
}

impl Includes for Files<'_> {
    fn find(&self, name: &str, _: SourceId, _: &[String]) -> Option<Source<'_>> {
        Some(self.source(1 + self.0[1..].iter().position(|(known, _)| *known == name)?))
    }
}

fn parse(text: &str) -> Parse {
    Files(&[("main.pas", text)]).parse(&[])
}

/// Each error's line and message.
fn errors(text: &str) -> String {
    let parse = parse(text);
    let line = |range| text[..parse.origins.locate(range).1.start().into()].split('\n').count();
    parse.errors.iter().map(|error| format!("{}: {}\n", line(error.range), error.message)).collect()
}
