//! Module-scope variables, and the buffers among them.

use super::constant_expressions::is_finite;
use super::layout::{STORAGE, without_arrays};
use super::{Expr, Memory, Writer, atomic};
use crate::ir::intrinsic::{AtomicOp, BufferOp};
use crate::ir::*;

const MAX_OVERRIDE_ID: u32 = 65_535;

impl Writer<'_> {
    fn memory(&self, id: GlobalId, layout: MemoryLayout) -> Memory {
        Memory { is_atomic: self.language.atomic_globals.contains(&id), ..Memory::new(layout) }
    }

    pub(super) fn declare_wgsl_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        let (mut place, mut ty) = (Expr::atom(name.clone(), global.ty), global.ty);
        let qualifiers = match &global.storage {
            Storage::Uniform(_) => return self.declare_resource(id, global.ty, &name).map(|()| place),
            Storage::GroupShared(_) => {
                if self.language.atomic_globals.contains(&id) {
                    ty = self.stored_type(ty, self.memory(id, STORAGE))?;
                    place = self.stored_place(place, self.memory(id, STORAGE))?;
                }
                "var<workgroup>"
            }
            Storage::Static { .. } | Storage::Constant { .. } => "var<private>",
            Storage::Table(value) if !is_finite(value) => return self.declare_computed_table(&name, ty, value),
            Storage::Table(_) => "const",
            Storage::Specialization { default, .. } if !is_finite(default) => {
                return Err(self.unsupported("a specialisation constant whose default is not finite"));
            }
            Storage::Specialization { id: number, .. } => {
                self.validate_override_id(id, *number)?;
                &format!("@id({number}) override")
            }
            Storage::Input(_) | Storage::Output(_) | Storage::Payload(_) => {
                return Err(self.unsupported(format_args!("the use of `{}` outside an entry point", global.name)));
            }
        };
        self.validate_variable(ty)?;
        self.declare_variable(id, qualifiers, ty, &name)?;
        Ok(place)
    }

    /// No `const` can hold an infinity or a NaN, so a function gives the table.
    fn declare_computed_table(&mut self, name: &str, ty: Type, value: &Constant) -> Result<Expr> {
        let (result, value) = (self.type_name(ty)?, self.constant(ty, value)?);
        self.declare_helper(&format!("fn {name}() -> {result} {{\n    return {value};\n}}"));
        Ok(Expr::call(name, &[], ty))
    }

    fn validate_override_id(&self, own: GlobalId, number: u32) -> Result<()> {
        if number > MAX_OVERRIDE_ID {
            return Err(self.unsupported(format_args!("a specialisation constant with an id above {MAX_OVERRIDE_ID}")));
        }
        let has_same_id =
            |global: &Global| matches!(global.storage, Storage::Specialization { id, .. } if id == number);
        match self.module.globals.iter().find(|&(&id, global)| id != own && has_same_id(global)) {
            Some((_, other)) => {
                Err(self.unsupported(format_args!("a second specialisation constant with the id of `{}`", other.name)))
            }
            None => Ok(()),
        }
    }

    /// Whether a writable resource is declared read-only, as it must be for a vertex shader to read it.
    pub(super) fn is_read_only(&self, id: GlobalId) -> Result<bool> {
        for entry in self.module.entry_points.iter().filter(|entry| entry.stage == Stage::Vertex) {
            if self.globals_of(entry)?.iter().any(|&(used, _)| used == id) {
                return Ok(true);
            }
        }
        Ok(false)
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
            _ if ty.element().is_some() && !self.can_be_in_array(id, ty) => {
                return Err(
                    self.unsupported(format_args!("a `{ty}`, as its only arrays are sized ones of sampled textures"))
                );
            }
            (Some((content, memory)), _) => self.buffer_type(id, name, resource, content, memory)?,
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

    fn can_be_in_array(&self, id: GlobalId, array: Type) -> bool {
        let is_sampled = matches!(
            array.element().and_then(Type::as_resource),
            Some(Resource::Texture(Texture { access: Access::Read, combined: false, multisampled: false, .. }))
        );
        is_sampled && array.part_count().is_some() && !self.language.depth_textures.contains(&id)
    }

    /// The address space of a buffer, and the type that it is declared with.
    fn buffer_type(
        &mut self,
        id: GlobalId,
        name: &str,
        resource: &Resource,
        content: Type,
        memory: Memory,
    ) -> Result<(&'static str, String)> {
        self.validate_layout(content, memory)?;
        let stored = self.stored_type(content, memory)?;
        if self.binding(id)?.slot == Slot::PushConstant {
            self.validate_variable(stored)?;
            if without_arrays(stored) != stored {
                let unpacked = self.declare_unpacking(name, stored)?;
                self.language.unpacked.insert(id, unpacked);
            }
            return Ok(("<immediate>", self.type_name(without_arrays(stored))?));
        }
        let space = match resource {
            Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. } => {
                self.validate_variable(stored)?;
                "<uniform>"
            }
            _ if resource.is_writable() && !self.is_read_only(id)? => "<storage, read_write>",
            _ => "<storage, read>",
        };
        Ok((space, self.type_name(stored)?))
    }

    fn bind(&mut self, id: GlobalId, slot: Slot, space: &str, name: &str, held: &str) -> Result<()> {
        let attributes = match slot {
            Slot::Indexed { set, index } | Slot::Heap { set, index } => format!("@group({set}) @binding({index}) "),
            Slot::PushConstant => String::new(),
            Slot::None | Slot::ShaderRecord => return Err(self.unsupported("a resource without a binding")),
        };
        let held = match *self.module.global(id)?.ty.kind() {
            TypeKind::Array(_, Some(length)) => format!("binding_array<{held}, {length}>"),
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
        let variable = self.language.unpacked.get(&id).unwrap_or(buffer);
        self.stored_place(Expr::atom(variable.text.clone(), ty), memory)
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
            (BufferOp::Count, [.., array]) => self.template("arrayLength(&$0)", std::slice::from_ref(array), ty),
            (BufferOp::ByteSize, _) => self.template("arrayLength(&$0) * 4u", args, ty),
            (BufferOp::ByteLoad | BufferOp::ByteStore, [buffer, address, stored @ ..]) => {
                let place = self.word_at(buffer, address, stored.first().map_or(ty, |value| value.ty))?;
                self.access(place, stored.first(), ty)
            }
            // Only a call can be a statement, so an element that nothing uses is not read.
            (BufferOp::Consume, _) if !self.body.is_result_used => {
                self.buffer(BufferOp::DecrementCounter, args, Type::uint())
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
