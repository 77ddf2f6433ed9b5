//! Any text parses in any mode, and its tree gives it back. The text's length picks the mode.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pasjvm_syntax::{ConditionValue, Config, Mode, NoIncludes, Source, parse};

const MODES: [Mode; 6] = [Mode::Fpc, Mode::ObjFpc, Mode::Delphi, Mode::Tp, Mode::MacPas, Mode::Iso];

fuzz_target!(|text: &str| {
    let mut config = Config::default();
    config.switches.set_mode(MODES[text.len() % MODES.len()]);
    let answers = vec![ConditionValue::Unknown; text.matches(['{', '(']).count()];
    let parse = parse(Source::from_text(text), &config, &NoIncludes, &answers);
    let tree = parse.syntax().to_string();
    let written = parse.origins.spans().iter().filter(|span| !span.is_expansion);
    let rebuilt: String = written.map(|span| &tree[span.tree]).collect();
    assert!(rebuilt == text || (parse.pending.is_some() && text.starts_with(&rebuilt)));
});
