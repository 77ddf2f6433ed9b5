//! Identifiers, interned without regard to letter case.

use pasjvm_db::Db;
use salsa::plumbing::{AsId, FromId};
use smol_str::{SmolStr, StrExt};

/// An identifier folded to lower case, so that equal names are equal ids.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug, constructor = intern)]
pub struct Name {
    #[returns(deref)]
    pub folded: SmolStr,
}

impl Name {
    pub fn new(db: &dyn Db, spelling: &str) -> Name {
        let intern = || Name::intern(db, spelling.to_ascii_lowercase_smolstr()).as_id();
        Name::from_id(db.known_words().get_or_intern(spelling, intern))
    }
}
