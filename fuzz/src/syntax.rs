//! The targets that need only the parser.

use std::ops::Range;

use pasjvm::syntax::{
    self, ConditionValue, Config, Flags, Includes, Mode, NoIncludes, Source, SourceId,
};

const MODES: [Mode; 6] = [Mode::Fpc, Mode::ObjFpc, Mode::Delphi, Mode::Tp, Mode::MacPas, Mode::Iso];

/// Any text parses in any mode, and its tree gives it back. The text's length picks the mode.
pub fn parse(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let mut config = Config::default();
    config.switches.set_mode(MODES[text.len() % MODES.len()]);
    let answers = vec![ConditionValue::Unknown; text.matches(['{', '(']).count()];
    let parse = syntax::parse(Source::from_text(text), &config, &NoIncludes, &answers);
    let tree = parse.syntax().to_string();
    let written = parse.origins.spans().iter().filter(|span| !span.is_expansion);
    let rebuilt: String = written.map(|span| &tree[span.tree]).collect();
    assert!(rebuilt == text || (parse.pending.is_some() && text.starts_with(&rebuilt)));
}

/// With includes and macros, every part of the tree and every error maps back to its file.
/// NULs separate the main file and the include files `a`, `b` and `c`.
pub fn preprocess(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let files = Files(text.split('\0').collect());
    let mut config = Config::default();
    config.switches.flags |= Flags::MACROS;
    let answers =
        [ConditionValue::Integer(1), ConditionValue::Boolean(true), ConditionValue::Unknown];
    let parse = syntax::parse(files.source(0).unwrap(), &config, &files, &answers);

    let tree = parse.syntax().to_string();
    let mut end = 0.into();
    for span in parse.origins.spans() {
        assert_eq!(std::mem::replace(&mut end, span.tree.end()), span.tree.start());
        let written = &files.0[span.source.0 as usize][span.range];
        assert!(span.is_expansion || tree[span.tree] == *written);
    }
    assert_eq!(usize::from(end), tree.len());
    for error in &parse.errors {
        let (source, range) = parse.origins.locate(error.range);
        assert!(files.0[source.0 as usize].get(Range::from(range)).is_some());
    }
}

const NAMES: [&str; 4] = ["main.pas", "a", "b", "c"];

struct Files<'a>(Vec<&'a str>);

impl Files<'_> {
    fn source(&self, index: usize) -> Option<Source<'_>> {
        Some(Source { id: SourceId(index as u32), name: NAMES[index], text: self.0.get(index)? })
    }
}

impl Includes for Files<'_> {
    fn find(&self, name: &str, _: SourceId, _: &[String]) -> Option<Source<'_>> {
        self.source(1 + NAMES[1..].iter().position(|known| *known == name)?)
    }
}
