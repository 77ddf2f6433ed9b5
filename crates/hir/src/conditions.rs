//! Answers to the conditions in `{$IF}` that ask about Pascal symbols.
