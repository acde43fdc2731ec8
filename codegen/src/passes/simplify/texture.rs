//! Texture accesses: brings their operands into the form that back ends take.

use super::Simplifier;
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp};
use crate::ir::*;

impl Simplifier<'_, '_, '_> {
    pub(super) fn normalize_texture_access(&mut self, intrinsic: &mut Intrinsic, args: &mut Operands) {
        let pair = args.first().and_then(|&handle| self.separate(handle));
        if let Some([texture, _]) = pair {
            args[0] = texture;
        }
        let Intrinsic::Texture(op) = intrinsic else { return };
        if let Some([_, sampler]) = pair.filter(|_| op.access != TextureAccess::Load) {
            args.insert(1, sampler);
        }
        if op.flags.contains(TextureFlags::ZERO_WITHOUT_DERIVATIVES) && self.specializations.is_some() {
            op.flags.remove(TextureFlags::ZERO_WITHOUT_DERIVATIVES);
            op.flags.set(TextureFlags::ZERO, lacks_derivatives(self.module));
        }
        drop_zero_cube_offset(&self.builder.function, op, args);
    }

    /// The texture and the sampler that `handle` combines. Both are non-uniform if the whole is.
    fn separate(&mut self, handle: Value) -> Option<[Value; 2]> {
        let function = &self.builder.function;
        let is_marked = |value: &Value| function[*value].op == Op::NonUniform;
        let whole = std::iter::successors(Some(handle), |it| is_marked(it).then(|| function[*it].args[0])).last()?;
        let (Op::Combine, &[texture, sampler]) = (&function[whole].op, &function[whole].args[..]) else { return None };
        let mut mark = |part| self.builder.emit(Op::NonUniform, &[part], self.builder.ty(part));
        Some([texture, sampler].map(|part| if whole == handle { part } else { mark(part) }))
    }
}

/// Refuses a combined texture that is still a value of its own once dead code is gone.
pub(in crate::passes) fn refuse_combined_values(module: &Module) -> Result<()> {
    let combined = module.first_instruction(|it| matches!(it.op, Op::Combine));
    let message = "a texture and a sampler can only be combined in the call that samples them";
    combined.map_or(Ok(()), |it| Err(Error::unsupported(it.origin, message)))
}

fn lacks_derivatives(module: &Module) -> bool {
    let lacks = |entry: &EntryPoint| entry.stage != Stage::Fragment && entry.attributes.derivative_group.is_none();
    !module.entry_points.is_empty() && module.entry_points.iter().all(lacks)
}

/// No target takes an offset in a cube map, but a clamp or a status can only be passed after one.
fn drop_zero_cube_offset(function: &Function, op: &mut TextureOp, args: &mut Operands) {
    let Some(roles) = op.operands(&(0..args.len()).collect::<Vec<_>>()) else { return };
    let resource = function[args[roles.texture]].ty.as_resource();
    let is_cube = matches!(resource, Some(Resource::Texture(Texture { shape: TextureShape::Cube, .. })));
    if let Some(offset) = roles.offset
        && is_cube
        && function.constant(args[offset]).is_some_and(Constant::is_zero)
    {
        args.remove(offset);
        op.flags.remove(TextureFlags::OFFSET);
    }
}
