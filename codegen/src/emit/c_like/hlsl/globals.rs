//! Global variables, and resources with their registers.

use super::super::language::array_dimensions;
use super::super::printer::braced;
use super::{Expr, Form, Hlsl, TargetLanguage, Writer};
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn declare_hlsl_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        let qualifiers = match &global.storage {
            Storage::Uniform(_) => return self.declare_resource(id, global.ty, name),
            Storage::GroupShared(_) => "groupshared",
            Storage::Static { .. } | Storage::Constant { .. } => "static",
            Storage::Table(_) => "static const",
            Storage::Specialization { id, .. } => &format!("[[vk::constant_id({id})]] const"),
            Storage::Input(_) | Storage::Output(_) | Storage::Payload(_) => {
                return Err(self.unsupported(format_args!("the global input or output `{}`", global.name)));
            }
        };
        self.declare_variable(id, qualifiers, global.ty, &name)?;
        Ok(Expr::atom(name, global.ty))
    }

    fn declare_resource(&mut self, id: GlobalId, ty: Type, name: String) -> Result<Expr> {
        let (element, dimensions) = array_dimensions(ty);
        let resource = element.as_resource().ok_or_else(|| self.malformed("a uniform outside any buffer"))?;
        let binding = self.binding(id)?;
        if matches!(binding.slot, Slot::Heap { .. }) {
            return match resource {
                _ if !binding.qualifiers.is_empty() => {
                    Err(self.unsupported("a coherent resource from the descriptor heap"))
                }
                Resource::Sampler { .. } => Ok(Expr::atom("SamplerDescriptorHeap", ty)),
                Resource::Texture(Texture { combined: true, .. }) => {
                    Err(self.unsupported("a handle to a combined texture and sampler"))
                }
                _ => Ok(Expr::atom("ResourceDescriptorHeap", ty)),
            };
        }
        let class = match resource {
            Resource::Sampler { .. } => 's',
            Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. } => 'b',
            _ if resource.is_writable() => 'u',
            _ => 't',
        };
        let place = register(class, binding.slot);
        match resource {
            Resource::Block { kind, content, .. } if needs_members(*kind, *content) && dimensions.is_empty() => {
                self.declare_members(id, *kind, *content, &name, &place)?;
            }
            _ => {
                let attachment =
                    binding.input_attachment.map(|index| format!("[[vk::input_attachment_index({index})]] "));
                let is_coherent = binding.qualifiers.intersects(MemoryQualifiers::VISIBILITY);
                let coherence = if is_coherent { "globallycoherent " } else { "" };
                let declarator = Hlsl::declarator(self, ty, &name)?;
                self.declare_global(
                    Some(id),
                    &format!("{}{coherence}{declarator}{place};", attachment.unwrap_or_default()),
                );
            }
        }
        if let Resource::Texture(Texture { combined: true, shadow, .. }) = resource {
            let sampler = self.name_companion(id, "sampler");
            let place = register('s', binding.companion.unwrap_or_default());
            self.declare_global(
                Some(id),
                &format!("{} {sampler}{dimensions}{place};", Resource::Sampler { comparison: *shadow }),
            );
        }
        Ok(Expr::atom(name, ty))
    }

    fn declare_members(&mut self, id: GlobalId, kind: BlockKind, content: Type, name: &str, place: &str) -> Result<()> {
        let whole = [Field::new(name, content)];
        let is_struct = content.as_struct().is_some();
        let offsets =
            MemoryLayout { rule: LayoutRule::Registers, ..self.module.loose_uniforms.layout }.offsets(content);
        let (mut names, mut members) = (Vec::new(), Vec::new());
        for (index, field) in if is_struct { content.fields() } else { &whole }.iter().enumerate() {
            let name = if is_struct { self.global_name(&field.name) } else { name.into() };
            if self.has_data(field.ty) {
                // Either all members have a `packoffset` or none has.
                let offset = offsets
                    .get(index)
                    .map(|at| format!(" : packoffset(c{}.{})", at / 16, ["x", "y", "z", "w"][*at as usize % 16 / 4]));
                members.push(format!("{}{};", self.member(field, &name)?, offset.unwrap_or_default()));
            }
            names.push(name);
        }
        let block = if is_struct { name.into() } else { self.global_name(&format!("{name}_block")) };
        let keyword = if kind == BlockKind::Texture { "tbuffer" } else { "cbuffer" };
        self.declare_global(Some(id), &braced(&format!("{keyword} {block}{place}"), &members, ";"));
        self.language.members.insert(id, names);
        Ok(())
    }

    /// The place of what a block holds.
    pub(super) fn content(&mut self, block: &Expr, ty: Type) -> Result<Expr> {
        let (id, _) = self.handle(block)?;
        Ok(match block.ty.as_resource() {
            Some(Resource::Block { kind: BlockKind::Storage, .. }) => block.subscript(0, ty),
            _ if ty.as_struct().is_some() && self.language.members.contains_key(&id) => {
                Expr::nothing(ty).with_form(Form::Scattered(id))
            }
            _ => Expr::atom(block.text.clone(), ty),
        })
    }

    pub(super) fn resource_type(&mut self, resource: &Resource) -> Result<String> {
        let (family, argument) = match resource {
            Resource::Texture(texture) if let Some(normalization) = texture.normalization() => {
                return Ok(format!(
                    "{}<{normalization} {}>",
                    texture_family(texture),
                    self.type_name(texture.element)?
                ));
            }
            Resource::Texture(texture) => (texture_family(texture), texture.element),
            Resource::Block { kind: BlockKind::Storage, content, .. } => ("RWStructuredBuffer".into(), *content),
            Resource::Block { kind: BlockKind::Texture, content, .. } => ("TextureBuffer".into(), *content),
            Resource::Block { content, .. } => ("ConstantBuffer".into(), *content),
            Resource::StructuredBuffer { element, access, .. } => {
                (format!("{}StructuredBuffer", access.prefix()), *element)
            }
            Resource::Stream { vertex, topology } => (format!("{topology:?}Stream"), *vertex),
            Resource::Sampler { .. } | Resource::ByteBuffer { .. } | Resource::AccelerationStructure => {
                return Ok(resource.to_string());
            }
        };
        Ok(format!("{family}<{}>", self.type_name(argument)?))
    }
}

/// Whether a block needs the older syntax, which lists its members.
fn needs_members(kind: BlockKind, content: Type) -> bool {
    kind != BlockKind::Storage
        && (content.as_struct().is_none() || content.fields().iter().any(|field| field.offset.is_some()))
}

fn texture_family(texture: &Texture) -> String {
    let access = if texture.access == Access::Write { Access::ReadWrite } else { texture.access };
    let plain = Texture { access, shadow: false, combined: false, ..texture.clone() }.to_string();
    plain.split('<').next().unwrap_or_default().into()
}

fn register(class: char, slot: Slot) -> String {
    match slot {
        Slot::Indexed { set: 0, index } => format!(" : register({class}{index})"),
        Slot::Indexed { set, index } => format!(" : register({class}{index}, space{set})"),
        Slot::None | Slot::Heap { .. } | Slot::PushConstant | Slot::ShaderRecord => String::new(),
    }
}
