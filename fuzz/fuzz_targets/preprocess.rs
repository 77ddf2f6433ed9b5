//! With includes and macros, every part of the tree and every error maps back to its file.
//! NULs separate the main file and the include files `a`, `b` and `c`.

#![no_main]

use std::ops::Range;

use libfuzzer_sys::fuzz_target;
use pasjvm_syntax::{ConditionValue, Config, Flags, Includes, Source, SourceId, parse};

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

fuzz_target!(|input: &str| {
    let files = Files(input.split('\0').collect());
    let mut config = Config::default();
    config.switches.flags |= Flags::MACROS;
    let answers =
        [ConditionValue::Integer(1), ConditionValue::Boolean(true), ConditionValue::Unknown];
    let parse = parse(files.source(0).unwrap(), &config, &files, &answers);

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
});
