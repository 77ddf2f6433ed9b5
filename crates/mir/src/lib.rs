//! Pascal bodies and classes with everything implicit spelled out.

pub mod class;
pub mod ir;
pub mod optimize;

/// Names one piece of [`class::Code`].
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct CodeId {
    #[returns(copy)]
    pub class: ir::ClassRef,
}
