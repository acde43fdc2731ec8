//! What only a fragment shader's entry point needs.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Role, Wrapper};
use crate::ir::intrinsic::StageOp;
use crate::ir::*;

impl Wrapper<'_> {
    pub(super) fn fragment_shader(&mut self) -> Result<()> {
        let entry = self.entry;
        let reached = self.module.reachable_from([entry.signature.function]);
        self.inline_into_entry_point(&reached);
        // A pixel can be locked only once, so the lock is held for the whole shader.
        let is_locked = self.options.explicit_interlock && self.needs_interlock(&reached);
        let interlock =
            |builder: &mut Builder, op| is_locked.then(|| builder.intrinsic(Intrinsic::Stage(op), &[], Type::void()));
        interlock(&mut self.builder, StageOp::BeginInterlock);
        self.call(&entry.signature, Role::Main)?;
        interlock(&mut self.builder, StageOp::EndInterlock);
        Ok(())
    }

    /// Interpolating an input again needs its variable, which is only known in the entry point. GLSL also locks a pixel
    /// only there.
    fn inline_into_entry_point(&mut self, callees_first: &[FunctionId]) {
        let mut inlined = FxHashSet::default();
        for id in callees_first {
            let Some(function) = self.module.functions.get_mut(id) else { continue };
            let needs_entry_point = &mut |instruction: &Instruction| match instruction.op {
                Op::Call(callee) => inlined.contains(&callee),
                Op::Intrinsic(Intrinsic::Stage(StageOp::BeginInterlock | StageOp::EndInterlock)) => true,
                Op::Intrinsic(Intrinsic::Stage(op)) => op.needs_input_variable(),
                _ => false,
            };
            if function.any(&function.body, needs_entry_point) {
                Arc::make_mut(function).inlining = Inlining::Always;
                inlined.insert(*id);
            }
        }
    }

    /// Whether the functions use a rasterizer-ordered resource without locking the pixel themselves.
    fn needs_interlock(&self, functions: &[FunctionId]) -> bool {
        let any = |test: &dyn Fn(&Instruction) -> bool| {
            let mut functions = functions.iter().filter_map(|id| self.module.functions.get(id));
            functions.any(|function| function.any(&function.body, &mut |instruction| test(instruction)))
        };
        any(&|instruction| instruction.ty.as_resource().and_then(Resource::access) == Some(Access::RasterizerOrdered))
            && !any(&|instruction| instruction.op == Op::Intrinsic(Intrinsic::Stage(StageOp::BeginInterlock)))
    }
}
