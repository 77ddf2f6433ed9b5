//! Passes from MIR to MIR.

mod build;
mod literals;
mod share;
mod size;
mod split;
mod unset;
pub mod walk;

use pasjvm_db::Db;

pub use self::literals::MAX_STRING_UNITS;
pub(crate) use self::{split::prefix_of_helpers, unset::unset_locals};
use crate::class::Method;

/// HotSpot never compiles a method of more bytes than this.
const COMPILED_BYTES: usize = 8000;
/// `<clinit>` runs once, and HotSpot takes a `static final` field as constant only if it is set
/// there. So it is left whole for as long as it is safely below the JVM's 64 kB.
const INITIALIZER_BYTES: usize = 32_000;

/// Makes a method fit the limits of the JVM and its compilers. Returns it, then any helpers.
pub fn fit(db: &dyn Db, mut method: Method) -> Vec<Method> {
    if size::of_all(&method.body.statements) > COMPILED_BYTES {
        literals::compact(db, &mut method.body);
        let is_initializer = method.method.selector(db).name(db) == "<clinit>";
        let limit = if is_initializer { INITIALIZER_BYTES } else { COMPILED_BYTES };
        if size::of_all(&method.body.statements) > limit {
            return share::connect(db, split::split(db, method));
        }
    }
    vec![method]
}
