//! Telling keywords from identifiers, with a hash table that is filled at compile time.

use super::SyntaxKind;

const SLOTS: usize = 1024;

/// A keyword is in the first slot from its hash on that was free.
static TABLE: [Option<(&str, SyntaxKind)>; SLOTS] = {
    let mut table = [None; SLOTS];
    let mut kinds = SyntaxKind::ALL;
    while let [kind, rest @ ..] = kinds {
        if let (true, Some(text)) = (kind.is_keyword(), kind.text()) {
            let mut slot = hash(text.as_bytes());
            while table[slot].is_some() {
                slot = (slot + 1) % SLOTS;
            }
            table[slot] = Some((text, *kind));
        }
        kinds = rest;
    }
    table
};

/// The same in any letter case.
const fn hash(word: &[u8]) -> usize {
    let ([first, .., last] | [first @ last]) = word else { return 0 };
    let (first, middle, last) = (*first | 0x20, word[word.len() / 2] | 0x20, *last | 0x20);
    (first as usize * 41 + middle as usize * 211 + last as usize * 7 + word.len() * 97) % SLOTS
}

impl SyntaxKind {
    /// The keyword with this spelling, in any letter case.
    #[inline]
    pub fn from_keyword(word: &str) -> Option<SyntaxKind> {
        let mut slot = hash(word.as_bytes());
        loop {
            let (text, kind) = TABLE[slot]?;
            if text.eq_ignore_ascii_case(word) {
                return Some(kind);
            }
            slot = (slot + 1) % SLOTS;
        }
    }
}
