//! Improves the bodies.

use crate::{Progress, ir::Bodies, program::Program, reach::World};

pub(crate) fn optimize(
    _program: &Program<'_>,
    _world: &World,
    _bodies: &mut Bodies,
    _progress: &mut dyn FnMut(Progress),
) {
}
