//! Global variables, and resources with their registers.

use std::ops::Range;

use super::super::language::array_dimensions;
use super::super::printer::braced;
use super::{Expr, Form, Hlsl, TargetLanguage, Writer};
use crate::ir::*;

/// The largest element of a structured buffer in Direct3D, in bytes.
const MAX_STRIDE: u32 = 2048;

/// The one member of a struct that stands in for a block's content or a buffer's element.
pub(super) const VALUE: &str = "value";

/// The registers that one global takes.
pub(super) struct Registers {
    name: Name,
    class: char,
    space: u32,
    range: Range<u32>,
}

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
                _ => Ok(Expr::atom("ResourceDescriptorHeap", ty)),
            };
        }
        let class =
            resource.register_class().register_letter().ok_or_else(|| self.malformed("a resource has no register"))?;
        let place = self.register(id, class, binding.slot)?;
        match resource {
            Resource::Block { kind, content, .. } if needs_members(*kind, *content) && dimensions.is_empty() => {
                self.declare_members(id, *kind, *content, &name, &place)?;
            }
            _ => {
                let attachment =
                    binding.input_attachment.map(|index| format!("[[vk::input_attachment_index({index})]] "));
                let is_coherent = resource.is_writable() && binding.qualifiers.intersects(MemoryQualifiers::VISIBILITY);
                let coherence = if is_coherent { "globallycoherent " } else { "" };
                let declarator = Hlsl::declarator(self, ty, &name)?;
                self.declare_global(
                    Some(id),
                    &format!("{}{coherence}{declarator}{place};", attachment.unwrap_or_default()),
                );
            }
        }
        if let Resource::Texture(texture @ Texture { combined: true, .. }) = resource {
            let sampler = self.name_companion(id, "sampler");
            let place = self.register(id, 's', binding.companion.unwrap_or_default())?;
            self.declare_global(
                Some(id),
                &format!(
                    "{} {sampler}{dimensions}{place};",
                    Resource::Sampler { comparison: self.is_comparing(id, texture) }
                ),
            );
        }
        Ok(Expr::atom(name, ty))
    }

    fn declare_members(&mut self, id: GlobalId, kind: BlockKind, content: Type, name: &str, place: &str) -> Result<()> {
        self.refuse_bytes_in(content)?;
        let whole = [Field::new(name, content)];
        let is_struct = content.as_struct().is_some();
        let layout = self.module.loose_uniforms.layout;
        let rule = if layout.rule.has_registers() { layout.rule } else { Packing::Registers };
        let offsets = MemoryLayout { rule, ..layout }.offsets(content);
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
            _ if ty.as_struct().is_none() && !self.language.members.contains_key(&id) => block.member(VALUE, ty),
            _ => Expr::atom(block.text.clone(), ty),
        })
    }

    /// The struct that stands in for a structured buffer's element. Only a field can state the order of a matrix.
    pub(super) fn element_wrapper(&self, buffer: &Resource) -> Option<Type> {
        let Resource::StructuredBuffer { element, layout, .. } = buffer else { return None };
        let is_default = [layout, &self.module.loose_uniforms.layout].iter().all(|it| it.major == Major::Column);
        let field = Field { major: Some(layout.major), ..Field::new(VALUE, *element) };
        (element.without_arrays().is_matrix() && !is_default).then(|| Type::structure("Element", vec![field]))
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
            Resource::Block { kind: BlockKind::Storage, content, layout } if layout.stride(*content) > MAX_STRIDE => {
                return Err(self.unsupported(format_args!("a storage block of more than {MAX_STRIDE} bytes")));
            }
            Resource::Block { kind: BlockKind::Storage, content, .. } => ("RWStructuredBuffer".into(), *content),
            Resource::Block { kind: BlockKind::Texture, content, .. } => ("TextureBuffer".into(), as_struct(*content)),
            Resource::Block { content, .. } => ("ConstantBuffer".into(), as_struct(*content)),
            Resource::StructuredBuffer { element, layout, .. } if layout.stride(*element) > MAX_STRIDE => {
                return Err(
                    self.unsupported(format_args!("a structured buffer's element of more than {MAX_STRIDE} bytes"))
                );
            }
            Resource::StructuredBuffer { element, access, .. } => {
                (format!("{}StructuredBuffer", access.prefix()), self.element_wrapper(resource).unwrap_or(*element))
            }
            Resource::Stream { vertex, topology } => (format!("{topology:?}Stream"), *vertex),
            Resource::Sampler { .. } | Resource::ByteBuffer { .. } | Resource::AccelerationStructure => {
                return Ok(resource.to_string());
            }
        };
        if resource.is_buffer() {
            self.refuse_bytes_in(argument)?;
        }
        Ok(format!("{family}<{}>", self.type_name(argument)?))
    }

    /// The global's `register` annotation. Fails if another global of the same entry point has any of its registers.
    fn register(&mut self, id: GlobalId, class: char, slot: Slot) -> Result<String> {
        let Slot::Indexed { set: space, index } = slot else { return Ok(String::new()) };
        let Global { name, ty, .. } = self.module.global(id)?;
        let range = index..index.saturating_add(register_count(*ty));
        let overlaps = |it: &&Registers| {
            (it.class, it.space) == (class, space) && it.range.start < range.end && range.start < it.range.end
        };
        // Different entry points can each have their own resource in one register.
        if self.module.entry_points.len() == 1 {
            if let Some(other) = self.language.registers.iter().find(overlaps) {
                return Err(self.unsupported(format_args!("`{}` and `{name}` in the same register", other.name)));
            }
            self.language.registers.push(Registers { name: name.clone(), class, space, range });
        }
        let space = if space == 0 { String::new() } else { format!(", space{space}") };
        Ok(format!(" : register({class}{index}{space})"))
    }
}

fn as_struct(content: Type) -> Type {
    if content.as_struct().is_some() { content } else { Type::structure("Block", vec![Field::new(VALUE, content)]) }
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

/// An array without a length takes the rest of its space.
fn register_count(ty: Type) -> u32 {
    match *ty.kind() {
        TypeKind::Array(element, length) => register_count(element).saturating_mul(length.unwrap_or(u32::MAX)),
        _ => 1,
    }
}
