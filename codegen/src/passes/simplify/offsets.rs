//! Constant offsets: most targets sample a texture only with an offset that is a constant.
//!
//! Shaders compute theirs from a loop's counter or pass them to helpers, and rely on the compiler to fold that. If an
//! offset is left that is not a constant, simplification runs again, and inlines and unrolls all that leads to one.

use rustc_hash::FxHashSet;

use crate::ir::intrinsic::TextureAccess;
use crate::ir::*;

/// The functions that sample with an offset, themselves or in what they call.
#[derive(Default)]
pub(super) struct OffsetUsers(FxHashSet<FunctionId>);

impl OffsetUsers {
    pub fn of(module: &Module) -> Self {
        let mut users = Self::default();
        loop {
            let unmarked = module.functions.iter().filter(|(id, _)| !users.0.contains(*id));
            let new: Vec<_> = unmarked.filter(|(_, it)| users.is_in(it, &it.body)).map(|(&id, _)| id).collect();
            if new.is_empty() {
                return users;
            }
            users.0.extend(new);
        }
    }

    pub fn contains(&self, function: FunctionId) -> bool {
        self.0.contains(&function)
    }

    pub fn is_in(&self, function: &Function, block: &[Value]) -> bool {
        function.any(block, &mut |instruction| match instruction.op {
            Op::Call(callee) => self.contains(callee),
            _ => sampling_offset(instruction).is_some(),
        })
    }
}

pub(super) fn has_variable_offset(module: &Module) -> bool {
    let is_variable = |function: &Function, offset| function.constant(offset).is_none();
    module.functions.values().any(|f| f.has(|it| sampling_offset(it).is_some_and(|offset| is_variable(f, offset))))
}

fn sampling_offset(instruction: &Instruction) -> Option<Value> {
    match instruction.op {
        Op::Intrinsic(Intrinsic::Texture(op)) if op.access == TextureAccess::Sample => {
            op.operands(&instruction.args)?.offset
        }
        _ => None,
    }
}
