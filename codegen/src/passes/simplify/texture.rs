//! Removes the operands of a texture access that the source only has because its overloads take them in order.

use crate::ir::intrinsic::{TextureFlags, TextureOp};
use crate::ir::*;

/// No target takes an offset in a cube map, but a clamp or a status can only be passed after one.
pub(super) fn drop_zero_cube_offset(function: &Function, op: &mut TextureOp, args: &mut Operands) {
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
