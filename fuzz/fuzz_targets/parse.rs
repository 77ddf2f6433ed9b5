//! Any text parses, and its tree gives it back. The text after a NUL is the file that every `{$I}` finds.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pasjvm_syntax::{ConditionValue, Config, Includes, Source, SourceId, parse};

struct OneFile<'a>(&'a str);

impl Includes for OneFile<'_> {
    fn find(&self, _: &str, _: SourceId, _: &[String]) -> Option<Source<'_>> {
        Some(Source { id: SourceId(1), name: "a.inc", text: self.0 })
    }
}

fuzz_target!(|input: &str| {
    let (main, included) = input.split_once('\0').unwrap_or((input, ""));
    let answers = [ConditionValue::Integer(1), ConditionValue::Unknown];
    let parse = parse(Source::from_text(main), &Config::default(), &OneFile(included), &answers);
    let tree = parse.syntax().to_string();
    let mut rebuilt = String::new();
    for span in parse.origins.spans().iter().filter(|span| !span.is_expansion) {
        let file = [main, included][span.source.0 as usize];
        assert_eq!(tree[span.tree], file[span.range]);
        if span.source.0 == 0 {
            rebuilt += &tree[span.tree];
        }
    }
    assert!(rebuilt == main || (parse.pending.is_some() && main.starts_with(&rebuilt)));
    for error in &parse.errors {
        let (source, range) = parse.origins.locate(error.range);
        assert!([main, included][source.0 as usize].get(std::ops::Range::from(range)).is_some());
    }
});
