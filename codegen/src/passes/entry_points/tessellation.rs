//! A hull shader and its patch constant function become one function.

use super::varyings::{Flow, Leaves};
use super::{Role, Wrapper};
use crate::ir::intrinsic::Barrier;
use crate::ir::*;

impl Wrapper<'_> {
    /// Each thread writes its control point. When all have, the first works out the patch's constants.
    pub(super) fn hull_shader(&mut self) -> Result<()> {
        let entry = self.entry;
        let index = self.read_system_value(SystemValue::OutputControlPointId);
        self.call(&entry.signature, Role::ControlPoint(index))?;
        let Some(patch_constants) = &entry.patch_constants else { return Ok(()) };
        self.builder.intrinsic(Intrinsic::Barrier(Barrier::GroupSync), &[], Type::void());
        let zero = self.builder.int(0);
        let is_first = self.builder.binary(BinaryOp::Equal, index, zero);
        self.builder.begin_block();
        self.call(patch_constants, Role::PatchConstants)?;
        let then = self.builder.end_block();
        self.builder.branch(is_first, then, Block::new());
        Ok(())
    }

    /// What the threads of the hull shader have returned.
    pub(super) fn read_control_points(&mut self, patch: Type) -> Result<Value> {
        let entry = self.entry;
        self.read_vertices(Leaves::new("patch", &entry.signature.result, Flow::Out), patch)
    }
}
