//! The globals, most of which are members of `Shader`, and where the pipeline binds the resources among them.

use super::super::texture::texel_scalar;
use super::argument_buffer::counter_type;
use super::{Expr, Metal, TargetLanguage, Writer};
use crate::ir::*;

/// A member that an entry function receives, as in `[[buffer(3)]]`.
pub(super) struct Bound {
    pub member: Expr,
    pub class: &'static str,
    pub index: u32,
}

impl Writer<'_> {
    pub(super) fn declare_metal_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        let place = Expr::atom(name.clone(), global.ty);
        match &global.storage {
            Storage::Uniform(_) => {
                if let Some(argument) = self.declare_argument(id, global.ty)? {
                    return Ok(argument);
                }
                for Bound { member, .. } in self.bound(id, global)? {
                    self.declare_variable(id, "", member.ty, &member.text)?;
                }
            }
            Storage::GroupShared(_) => {
                let held = self.type_name(global.ty)?;
                self.declare_global(Some(id), &format!("threadgroup {held}* {name};"));
                return Ok(place.pointee(global.ty));
            }
            Storage::Table(constant) => {
                let (declarator, initial) =
                    (Metal::declarator(self, global.ty, &name)?, self.constant(global.ty, constant)?);
                self.declare_helper(&format!("constant {declarator} = {initial};"));
            }
            Storage::Specialization { id, default } => {
                let (ty, default) = (self.type_name(global.ty)?, self.constant(global.ty, default)?);
                let given = self.global_name(&format!("{name}_given"));
                self.declare_helper(&format!(
                    "constant {ty} {given} [[function_constant({id})]];\n\
                     constant {ty} {name} = is_function_constant_defined({given}) ? {given} : {default};"
                ));
            }
            Storage::Static { .. }
            | Storage::Constant { .. }
            | Storage::Input(_)
            | Storage::Output(_)
            | Storage::Payload(_) => self.declare_variable(id, "", global.ty, &name)?,
        }
        Ok(place)
    }

    /// What the pipeline binds for a global resource: itself and its companion, or the argument buffer that it is in.
    pub(super) fn bound(&mut self, id: GlobalId, global: &Global) -> Result<Vec<Bound>> {
        let index = |p: &Self, slot| match slot {
            Slot::Indexed { index, .. } => Ok(index),
            _ => Err(p.unsupported(format_args!("the binding of `{}`", global.name))),
        };
        if let Some(argument) = self.language.arguments.get(id) {
            return Ok(vec![Bound {
                member: argument.buffer.clone(),
                class: "buffer",
                index: index(self, argument.slot)?,
            }]);
        }
        if matches!(global.ty.kind(), TypeKind::Array(_, None)) {
            return Err(self.unsupported("an array of resources that has no length, outside a parameter block"));
        }
        let (binding, element, count) = (self.binding(id)?, global.ty.without_arrays(), global.ty.part_count());
        let bound = |name, ty: Type, class, index| Bound {
            member: Expr::atom(name, count.map_or(ty, |count| Type::array(ty, count))),
            class,
            index,
        };
        let name = self.name_of(id);
        Ok(match element.as_resource() {
            Some(Resource::Texture(texture)) if texture.shape == TextureShape::Subpass => {
                vec![bound(
                    name,
                    Type::vector(texel_scalar(texture), 4),
                    "color",
                    binding.input_attachment.unwrap_or(0),
                )]
            }
            Some(Resource::Texture(texture)) => {
                let own = Resource::Texture(Texture {
                    shadow: self.language.depth_textures.contains(&id),
                    ..texture.clone()
                });
                let mut all = vec![bound(name, own.into(), "texture", index(self, binding.slot)?)];
                if texture.combined {
                    let (sampler, at) =
                        (Resource::Sampler { comparison: false }, index(self, binding.companion.unwrap_or_default())?);
                    all.push(bound(self.name_companion(id, "sampler"), sampler.into(), "sampler", at));
                }
                all
            }
            Some(Resource::Sampler { .. }) => vec![bound(name, element, "sampler", index(self, binding.slot)?)],
            Some(Resource::StructuredBuffer { access: Access::Append | Access::Consume, .. }) => {
                let (first, counter) = (index(self, binding.slot)?, self.name_companion(id, "counter"));
                let after = first.saturating_add(count.unwrap_or(1));
                vec![bound(name, element, "buffer", first), bound(counter, counter_type(), "buffer", after)]
            }
            _ => vec![bound(name, element, "buffer", index(self, binding.slot)?)],
        })
    }
}
