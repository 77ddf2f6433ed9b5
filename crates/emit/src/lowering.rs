//! The questions that this crate asks of lowering.
#![allow(unused_variables, clippy::todo)]

use pasjvm_db::{Db, Diagnostic, File};
use pasjvm_mir::{CodeId, class::*, ir::ClassRef};

pub(crate) fn unit_classes(db: &dyn Db, file: File) -> &Vec<ClassRef> {
    todo!()
}
pub(crate) fn class_shape(db: &dyn Db, class: ClassRef) -> &ClassShape {
    todo!()
}
pub(crate) fn code(db: &dyn Db, id: CodeId) -> Code {
    todo!()
}
pub(crate) fn lines(db: &dyn Db, id: CodeId) -> Vec<(File, u32)> {
    todo!()
}
pub(crate) fn code_diagnostics(db: &dyn Db, id: CodeId, list: &[Unsupported]) -> Vec<Diagnostic> {
    todo!()
}
