//! The answers that may point into any file, and so hold [`Location`]s.

use pasjvm_db::TextRange;
use pasjvm_ide::{self as ide, Access, NameKind};

use crate::{Location, diagnostic::Locator};

/// A place that names something.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference {
    /// The name.
    pub location: Location,
    /// What is done with the thing there.
    pub access: Access,
}

/// A declaration somewhere in the workspace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// As written.
    pub name: String,
    /// What it is.
    pub kind: NameKind,
    /// The name of the type or the unit that it is in.
    pub container: String,
    /// Its name.
    pub location: Location,
    /// The whole of it, in the same file.
    pub extent: TextRange,
}

/// The calls between one routine and another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Calls {
    /// The other routine.
    pub routine: Item,
    /// The names in the body of the caller.
    pub sites: Vec<Location>,
}

/// Text to put in place of a range. The edits of one answer do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// What to replace, which may be nothing.
    pub location: Location,
    /// What to put there.
    pub text: String,
}

/// A way to mend a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What it does, for a menu.
    pub title: String,
    /// How it does that.
    pub edits: Vec<Edit>,
}

pub(super) trait Locate {
    type Located;

    fn locate(self, locator: &mut Locator<'_>) -> Self::Located;
}

impl<T: Locate> Locate for Vec<T> {
    type Located = Vec<T::Located>;

    fn locate(self, locator: &mut Locator<'_>) -> Self::Located {
        self.into_iter().map(|it| it.locate(locator)).collect()
    }
}

impl<T: Locate> Locate for Option<T> {
    type Located = Option<T::Located>;

    fn locate(self, locator: &mut Locator<'_>) -> Self::Located {
        self.map(|it| it.locate(locator))
    }
}

impl Locate for ide::FileRange {
    type Located = Location;

    fn locate(self, locator: &mut Locator<'_>) -> Location {
        locator.location(self.file, self.range)
    }
}

impl Locate for ide::Reference {
    type Located = Reference;

    fn locate(self, locator: &mut Locator<'_>) -> Reference {
        Reference { location: self.place.locate(locator), access: self.access }
    }
}

impl Locate for ide::Item {
    type Located = Item;

    fn locate(self, locator: &mut Locator<'_>) -> Item {
        let ide::Item { name, kind, container, place, extent } = self;
        Item { name, kind, container, location: place.locate(locator), extent }
    }
}

impl Locate for ide::Calls {
    type Located = Calls;

    fn locate(self, locator: &mut Locator<'_>) -> Calls {
        Calls { routine: self.routine.locate(locator), sites: self.sites.locate(locator) }
    }
}

impl Locate for ide::Edit {
    type Located = Edit;

    fn locate(self, locator: &mut Locator<'_>) -> Edit {
        Edit { location: self.place.locate(locator), text: self.text }
    }
}

impl Locate for ide::Fix {
    type Located = Fix;

    fn locate(self, locator: &mut Locator<'_>) -> Fix {
        Fix { title: self.title, edits: self.edits.locate(locator) }
    }
}
