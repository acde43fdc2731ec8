//! Module-scope variables, and the buffers among them.

use super::{Expr, Memory, Writer, atomic};
use crate::ir::intrinsic::{AtomicOp, BufferOp};
use crate::ir::*;

const STORAGE: MemoryLayout = MemoryLayout { rule: LayoutRule::Std430, major: Major::Row };

impl Writer<'_> {
    fn memory(&self, id: GlobalId, layout: MemoryLayout) -> Memory {
        Memory { is_atomic: self.language.atomic_globals.contains(&id), ..Memory::new(layout) }
    }

    pub(super) fn declare_wgsl_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        let (mut place, mut ty) = (Expr::atom(name.clone(), global.ty), global.ty);
        let qualifiers = match &global.storage {
            Storage::Uniform(_) => return self.declare_resource(id, global.ty, &name).map(|()| place),
            Storage::GroupShared => {
                if self.language.atomic_globals.contains(&id) {
                    ty = self.stored_type(ty, self.memory(id, STORAGE))?;
                    place = self.stored_place(place, self.memory(id, STORAGE))?;
                }
                "var<workgroup>"
            }
            Storage::Static { .. } | Storage::Constant { .. } => "var<private>",
            Storage::Table(_) => "const",
            Storage::Specialization { id, .. } => &format!("@id({id}) override"),
            Storage::Input(_) | Storage::Output(_) | Storage::Payload(_) => {
                return Err(self.unsupported(format_args!("the use of `{}` outside an entry point", global.name)));
            }
        };
        self.declare_variable(id, qualifiers, ty, &name)?;
        Ok(place)
    }

    /// What a buffer holds, and how.
    fn buffer_content(&self, id: GlobalId, resource: &Resource) -> Option<(Type, Memory)> {
        match *resource {
            Resource::Block { content, layout, .. } => Some((content, self.memory(id, layout))),
            Resource::StructuredBuffer { element, layout, .. } => {
                Some((Type::unsized_array(element), self.memory(id, layout)))
            }
            Resource::ByteBuffer { .. } => Some((Type::unsized_array(Type::uint()), self.memory(id, STORAGE))),
            _ => None,
        }
    }

    fn declare_resource(&mut self, id: GlobalId, ty: Type, name: &str) -> Result<()> {
        let resource =
            ty.without_arrays().as_resource().ok_or_else(|| self.malformed("a uniform outside any buffer"))?;
        let binding = self.binding(id)?;
        let (space, held) = match (self.buffer_content(id, resource), resource) {
            (Some(_), _) if ty.element().is_some() => return Err(self.unsupported("an array of buffers")),
            (Some((content, memory)), _) => {
                let space = match resource {
                    _ if binding.slot == Slot::PushConstant => "<immediate>",
                    Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. } => "<uniform>",
                    _ if resource.is_writable() => "<storage, read_write>",
                    _ => "<storage, read>",
                };
                let stored = self.stored_type(content, memory)?;
                (space, self.type_name(stored)?)
            }
            (None, Resource::Sampler { comparison }) => ("", sampler(*comparison).into()),
            (None, Resource::Texture(texture)) => ("", self.texture_type(id, texture)?),
            (None, _) => return Err(self.unsupported(format_args!("a `{resource}`"))),
        };
        self.bind(id, binding.slot, space, name, &held)?;
        if let Resource::Texture(Texture { combined: true, .. }) = resource {
            let (name, held) =
                (self.name_companion(id, "sampler"), sampler(self.language.depth_textures.contains(&id)));
            self.bind(id, binding.companion.unwrap_or_default(), "", &name, held)?;
        }
        Ok(())
    }

    fn bind(&mut self, id: GlobalId, slot: Slot, space: &str, name: &str, held: &str) -> Result<()> {
        let attributes = match slot {
            Slot::Indexed { set, index } | Slot::Heap { set, index } => format!("@group({set}) @binding({index}) "),
            Slot::PushConstant => String::new(),
            Slot::None | Slot::ShaderRecord => return Err(self.unsupported("a resource without a binding")),
        };
        let held = match *self.module.global(id)?.ty.kind() {
            TypeKind::Array(_, Some(length)) => format!("binding_array<{held}, {length}>"),
            TypeKind::Array(_, None) => format!("binding_array<{held}>"),
            _ => held.into(),
        };
        self.declare_global(Some(id), &format!("{attributes}var{space} {name}: {held};"));
        Ok(())
    }

    /// The place of what a buffer holds, which is a `ty`.
    pub(super) fn contents(&mut self, buffer: &Expr, ty: Type) -> Result<Expr> {
        let (id, _) = self.handle(buffer)?;
        let content = buffer.ty.as_resource().and_then(|resource| self.buffer_content(id, resource));
        let (_, memory) = content.ok_or_else(|| self.malformed("a buffer"))?;
        self.stored_place(Expr::atom(buffer.text.clone(), ty), memory)
    }

    /// The `@align` and `@size` that give a field of a stored struct, and the next one, their offsets.
    pub(super) fn placement(&mut self, owner: Type, index: usize) -> Result<String> {
        let fields = owner.fields();
        let Some(offset) = fields[index].offset.filter(|_| fields.iter().all(|field| field.offset.is_some())) else {
            return Ok(String::new());
        };
        let is_first = !fields[..index].iter().any(|field| self.has_data(field.ty));
        let alignment = if is_first { "@align(16) " } else { "" };
        let next = fields[index + 1..].iter().find(|field| self.has_data(field.ty));
        let end = offset + STORAGE.footprint(fields[index].ty).size;
        match next.and_then(|next| Some((next.offset?, STORAGE.footprint(next.ty).alignment))) {
            _ if is_first && offset != 0 => Err(self.unsupported("a gap before the first field of a buffer")),
            Some((next, _)) if next < end => Err(self.unsupported("fields that are out of order in a buffer")),
            Some((next, own)) if next != end.next_multiple_of(own) => {
                Ok(format!("{alignment}@size({}) ", next - offset))
            }
            _ => Ok(alignment.into()),
        }
    }

    /// The place of the `uint` at a byte address.
    pub(super) fn word_at(&mut self, buffer: &Expr, address: &Expr, accessed: Type) -> Result<Expr> {
        if accessed != Type::uint() {
            return Err(self.unsupported(format_args!("this access to a `{accessed}` in a byte buffer")));
        }
        let operands = [self.contents(buffer, Type::unsized_array(accessed))?, self.word_index(address, 4)?];
        self.operation(&Op::Index, &operands, accessed)
    }

    fn counter(&mut self, buffer: &Expr) -> Result<Expr> {
        let (id, _) = self.handle(buffer)?;
        if !self.companions.contains_key(&id) {
            let (name, held) = (self.name_companion(id, "counter"), self.type_name(atomic(Type::uint()))?);
            self.bind(id, self.binding(id)?.companion.unwrap_or_default(), "<storage, read_write>", &name, &held)?;
        }
        Ok(Expr::atom(self.companions[&id].clone(), Type::uint()))
    }

    pub(super) fn buffer(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        match (op, args) {
            (BufferOp::Count, _) => self.template("arrayLength(&$0)", args, ty),
            (BufferOp::ByteSize, _) => self.template("arrayLength(&$0) * 4u", args, ty),
            (BufferOp::ByteLoad | BufferOp::ByteStore, [buffer, address, stored @ ..]) => {
                let place = self.word_at(buffer, address, stored.first().map_or(ty, |value| value.ty))?;
                self.access(place, stored.first(), ty)
            }
            (_, [buffer, ..]) => self.counted_buffer(op, args, ty, |p, op, one| {
                let operands = [p.counter(buffer)?, one.clone()];
                p.template(
                    if op == AtomicOp::Add { "atomicAdd(&$0, $1)" } else { "atomicSub(&$0, $1)" },
                    &operands,
                    one.ty,
                )
            }),
            _ => Err(self.malformed(op.name())),
        }
    }
}

fn sampler(compares: bool) -> &'static str {
    if compares { "sampler_comparison" } else { "sampler" }
}
