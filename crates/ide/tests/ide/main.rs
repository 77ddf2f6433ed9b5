//! Each test gives Pascal text, with `‸` for the cursor, and checks the answer as text.

#![expect(clippy::unwrap_used, reason = "the helpers of tests fail as tests do")]

mod completion;
mod fixes;
mod fixture;
mod hover;
mod navigation;
mod rename;
mod robustness;
mod structure;
