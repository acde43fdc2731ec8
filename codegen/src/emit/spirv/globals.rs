//! Global variables, each declared when the code first uses it.

use super::memory_model::qualifiers_of;
use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spv::StorageClass as Class;

use super::place::Place;
use super::types::{Memory, literal};
use super::writer::ids;
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

/// One of the variables that stand for a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum View {
    /// What the buffer is declared to hold. For a byte buffer that is an array of `uint`.
    Declared,
    /// A byte buffer as an array of another scalar, at the same binding.
    Scalars(Scalar),
    /// The `uint` counter of a structured buffer.
    Counter,
}

/// A resource: a global, or an element of a global array.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handle {
    pub global: GlobalId,
    pub index: Option<Id>,
    pub non_uniform: bool,
}

/// A buffer's variable: a struct with the `Block` decoration, or an array of them.
#[derive(Clone, Copy)]
struct Buffer {
    /// None in a built-in heap.
    variable: Option<Id>,
    class: Class,
    block_type: Id,
    block: Type,
    memory: Memory,
}

#[derive(Default)]
pub(super) struct Globals {
    variables: FxHashMap<GlobalId, (Id, Class)>,
    buffers: FxHashMap<(GlobalId, View), Buffer>,
    block_types: FxHashMap<(Type, Memory, spv::Decoration), Id>,
    stage_variables: FxHashMap<(Class, Type), Id>,
    specializations: FxHashMap<GlobalId, Id>,
    /// By decoration, class, type and whether a fragment shader uses it.
    pub builtins: FxHashMap<(spv::BuiltIn, Class, Type, bool), Id>,
}

impl Emitter<'_> {
    pub(super) fn declare_variable(&mut self, class: Class, held: Id, initializer: Option<Id>, origin: Origin) -> Id {
        let pointer = self.pointer_type(class, held);
        let operands = std::iter::once(class.into()).chain(initializer.map(Operand::IdRef)).collect();
        self.out.declare(spv::Op::Variable, Some(pointer), operands, origin)
    }

    /// The place of any global but a buffer or a specialisation constant.
    pub(super) fn global_place(&mut self, id: GlobalId) -> Result<Place> {
        let global = self.module.global(id)?;
        let (variable, class) = match self.globals.variables.get(&id) {
            Some(&known) => known,
            None => self.declare_global(global)?,
        };
        if self.globals.variables.insert(id, (variable, class)).is_none() {
            self.describe_global(variable, global, global.ty);
        }
        self.add_to_interface(variable, class);
        Ok(Place::whole(variable, class, global.ty, None).qualified(qualifiers_of(global)))
    }

    fn declare_global(&mut self, global: &Global) -> Result<(Id, Class)> {
        let class = match &global.storage {
            Storage::Input(varyings) => return Ok((self.varying(global, Class::Input, varyings)?, Class::Input)),
            Storage::Output(varyings) => return Ok((self.varying(global, Class::Output, varyings)?, Class::Output)),
            Storage::Uniform(_) => Class::UniformConstant,
            Storage::GroupShared(_) => Class::Workgroup,
            Storage::Static { .. } | Storage::Constant { .. } | Storage::Table(_) => Class::Private,
            Storage::Payload(PayloadKind::Ray) => Class::IncomingRayPayloadKHR,
            Storage::Payload(PayloadKind::Callable) => Class::IncomingCallableDataKHR,
            Storage::Payload(PayloadKind::HitAttributes) => Class::HitAttributeKHR,
            Storage::Payload(PayloadKind::Task) => Class::TaskPayloadWorkgroupEXT,
            Storage::Specialization { .. } => return Err(self.unsupported("the address of a specialisation constant")),
        };
        if class == Class::Workgroup {
            self.require_stage(Stage::has_thread_groups, format_args!("`groupshared` variable `{}`", global.name))?;
        }
        if class != Class::Private && global.ty.holds_cooperative() {
            return Err(
                self.unsupported(format_args!("sharing the cooperative `{}`; use `Load` and `Store`", global.name))
            );
        }
        if class != Class::UniformConstant {
            self.require_size(global.ty)?;
        }
        let initializer = match &global.storage {
            Storage::Table(constant) => Some(self.constant(global.ty, constant)),
            _ => None,
        };
        let held = match *global.ty.kind() {
            TypeKind::Array(element, length) if class == Class::UniformConstant => {
                let element = self.ty(element);
                self.descriptor_array(global, element, length)
            }
            _ => self.ty(global.ty),
        };
        let variable = self.declare_variable(class, held, initializer, global.origin);
        self.out.name(variable, &global.name);
        if let Storage::GroupShared(qualifiers) = global.storage {
            self.qualify(variable, qualifiers);
        }
        if let Some(binding) = binding_of(global) {
            self.bind(variable, global, binding.slot)?;
            if let Some(index) = binding.input_attachment {
                self.out.decorate(variable, spv::Decoration::InputAttachmentIndex, &[index.into()]);
            }
        }
        Ok((variable, class))
    }

    /// The type of `global`, an array of resources. Only one without any length needs a feature of the device.
    fn descriptor_array(&mut self, global: &Global, element: Id, length: Option<u32>) -> Id {
        let (op, operands) = match binding_of(global).and_then(|binding| binding.specialized_length.as_ref()) {
            Some(length) => (spv::Op::TypeArray, ids(&[element, self.specialized(length)])),
            None => self.array_type(element, length),
        };
        if op == spv::Op::TypeRuntimeArray {
            self.out.capability(spv::Capability::RuntimeDescriptorArray);
        }
        self.out.share(op, None, operands)
    }

    pub(super) fn require_size(&self, ty: Type) -> Result<()> {
        if ty.contains(&|part| matches!(part.kind(), TypeKind::Array(_, None))) {
            return Err(self.unsupported(format_args!("a variable of type `{ty}`, whose size is not known")));
        }
        Ok(())
    }

    fn bind(&mut self, variable: Id, global: &Global, slot: Slot) -> Result<()> {
        match slot {
            Slot::Indexed { set, index } | Slot::Heap { set, index } => {
                self.out.decorate(variable, spv::Decoration::DescriptorSet, &[set.into()]);
                self.out.decorate(variable, spv::Decoration::Binding, &[index.into()]);
            }
            Slot::PushConstant | Slot::ShaderRecord => {}
            Slot::None => {
                return Err(Error::unsupported(global.origin, format!("`{}` has no Vulkan binding", global.name)));
            }
        }
        let mut qualifiers = qualifiers_of(global);
        match global.ty.without_arrays().as_resource() {
            // A byte buffer has a variable for each type that is read from it, and they alias.
            Some(Resource::ByteBuffer { .. }) => qualifiers.remove(MemoryQualifiers::RESTRICT),
            Some(Resource::Texture(Texture { access: Access::Write, .. })) => {
                qualifiers |= MemoryQualifiers::WRITE_ONLY
            }
            _ => {}
        }
        self.qualify(variable, qualifiers);
        Ok(())
    }

    fn qualify(&mut self, variable: Id, qualifiers: MemoryQualifiers) {
        for decoration in self.memory_decorations(qualifiers) {
            self.out.decorate(variable, decoration, &[]);
        }
    }

    /// The id of a specialisation constant, if the global is one.
    pub(super) fn specialization(&mut self, id: GlobalId) -> Result<Option<Id>> {
        let global = self.module.global(id)?;
        let Storage::Specialization { id: number, default } = &global.storage else { return Ok(None) };
        if let Some(&known) = self.globals.specializations.get(&id) {
            return Ok(Some(known));
        }
        let (op, operands) = match default {
            Constant::Bool(true) => (spv::Op::SpecConstantTrue, vec![]),
            _ if global.ty == Type::bool() => (spv::Op::SpecConstantFalse, vec![]),
            _ => (spv::Op::SpecConstant, vec![literal(global.ty, default)]),
        };
        let ty = self.ty(global.ty);
        let constant = self.out.declare(op, Some(ty), operands, global.origin);
        self.out.name(constant, &global.name);
        self.out.decorate(constant, spv::Decoration::SpecId, &[(*number).into()]);
        self.globals.specializations.insert(id, constant);
        Ok(Some(constant))
    }

    /// The module's one variable of this class and type, through which a stage hands a payload on.
    pub(super) fn stage_variable(&mut self, class: Class, ty: Type) -> Place {
        let variable = match self.globals.stage_variables.get(&(class, ty)) {
            Some(&known) => known,
            None => {
                let held = self.ty(ty);
                self.declare_variable(class, held, None, self.body.origin)
            }
        };
        self.globals.stage_variables.insert((class, ty), variable);
        self.add_to_interface(variable, class);
        Place::whole(variable, class, ty, None)
    }

    /// Makes the entry point use an input or a resource statically, with an instruction whose result nothing needs.
    pub(super) fn mention(&mut self, id: GlobalId) -> Result<()> {
        let &Global { ty, ref storage, .. } = self.module.global(id)?;
        // An output only has to be in the interface, and not every stage may read one.
        if matches!(storage, Storage::Output(_)) {
            return self.global_place(id).map(drop);
        }
        let index = (ty.holds_resource() && ty != ty.without_arrays()).then(|| self.uint(0));
        let handle = Handle { global: id, index, non_uniform: false };
        if ty.without_arrays().as_resource().is_some_and(Resource::is_buffer) {
            let (buffer, block) = self.buffer_block(handle, View::Declared)?;
            self.access_chain(&block, buffer.block_type);
            return Ok(());
        }
        let place = self.descriptor(handle)?;
        self.load(&place).map(drop)
    }

    /// The place that holds a texture, a sampler or an acceleration structure.
    pub(super) fn descriptor(&mut self, handle: Handle) -> Result<Place> {
        let whole = self.global_place(handle.global)?;
        let Some(index) = handle.index else { return Ok(whole) };
        self.allow_non_uniform(handle, whole.ty.without_arrays());
        let mut element = self.index(&whole, index);
        element.non_uniform = handle.non_uniform;
        Ok(element)
    }

    /// What a buffer holds: a block's content, the array of any other buffer, or a counter.
    pub(super) fn buffer_content(&mut self, handle: Handle, view: View) -> Result<Place> {
        let (buffer, block) = self.buffer_block(handle, view)?;
        let is_wrapped = match self.module.global(handle.global)?.ty.without_arrays().as_resource() {
            Some(Resource::Block { content, .. }) => *content != buffer.block,
            _ => true,
        };
        Ok(if is_wrapped { self.field(&block, 0) } else { block })
    }

    /// The pointer to a buffer's block.
    pub(super) fn buffer_pointer(&mut self, handle: Handle, view: View) -> Result<Id> {
        let (buffer, block) = self.buffer_block(handle, view)?;
        Ok(if block.indices.is_empty() { block.base } else { self.access_chain(&block, buffer.block_type) })
    }

    /// The number of elements in a buffer's array, a `uint`.
    pub(super) fn buffer_length(&mut self, handle: Handle, view: View) -> Result<Id> {
        let (buffer, pointer) = (self.buffer_block(handle, view)?.0, self.buffer_pointer(handle, view)?);
        let last_member = buffer.block.fields().len().saturating_sub(1) as u32;
        let uint = self.ty(Type::uint());
        Ok(self.op_with(spv::Op::ArrayLength, uint, vec![Operand::IdRef(pointer), last_member.into()]))
    }

    fn buffer_block(&mut self, handle: Handle, view: View) -> Result<(Buffer, Place)> {
        let global = self.module.global(handle.global)?;
        let view = if view == View::Scalars(Scalar::U32) { View::Declared } else { view };
        let buffer = match self.globals.buffers.get(&(handle.global, view)) {
            Some(&known) => known,
            None => self.declare_buffer(global, view)?,
        };
        self.globals.buffers.insert((handle.global, view), buffer);
        let base =
            buffer.variable.map_or_else(|| self.buffer_from_heap(handle, buffer.class, buffer.block_type), Ok)?;
        let mut block =
            Place::whole(base, buffer.class, buffer.block, Some(buffer.memory)).qualified(qualifiers_of(global));
        block.is_block = true;
        if let Some(variable) = buffer.variable {
            self.add_to_interface(variable, buffer.class);
            self.allow_non_uniform(handle, global.ty.without_arrays());
            block.indices.extend(handle.index);
            block.non_uniform = handle.non_uniform;
        }
        Ok((buffer, block))
    }

    fn declare_buffer(&mut self, global: &Global, view: View) -> Result<Buffer> {
        let not_a_buffer = || Error::internal(global.origin, format_args!("`{}` is not a buffer", global.name));
        let resource = global.ty.without_arrays().as_resource().ok_or_else(not_a_buffer)?;
        let binding = binding_of(global).ok_or_else(not_a_buffer)?;
        let wrap = |ty| Type::structure(resource.to_string(), vec![Field::new("data", ty)]);
        let (block, layout) = match (view, resource) {
            (View::Counter, _) => {
                (Type::structure("Counter", vec![Field::new("count", Type::uint())]), MemoryLayout::NATURAL)
            }
            (View::Scalars(scalar), _) => (wrap(Type::unsized_array(scalar.into())), MemoryLayout::NATURAL),
            (_, Resource::ByteBuffer { .. }) => (wrap(Type::unsized_array(Type::uint())), MemoryLayout::NATURAL),
            (_, Resource::StructuredBuffer { element, layout, .. }) => (wrap(Type::unsized_array(*element)), *layout),
            (_, Resource::Block { content, layout, .. }) if content.as_struct().is_some() => (*content, *layout),
            (_, Resource::Block { content, layout, .. }) => (wrap(*content), *layout),
            _ => return Err(not_a_buffer()),
        };
        if view == View::Counter && binding.companion.is_none() && matches!(binding.slot, Slot::Heap { .. }) {
            return Err(self.unsupported("the counter of a buffer from the descriptor heap"));
        }
        let slot = if view == View::Counter { binding.companion.unwrap_or_default() } else { binding.slot };
        let class = match (slot, resource) {
            (Slot::PushConstant, _) => Class::PushConstant,
            (Slot::ShaderRecord, _) => Class::ShaderRecordBufferKHR,
            (_, Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. }) => Class::Uniform,
            _ => Class::StorageBuffer,
        };
        // Only the last member of a storage buffer can be as long as the buffer allows.
        for (index, field) in block.fields().iter().enumerate() {
            let may_be_open = class == Class::StorageBuffer && index + 1 == block.fields().len();
            self.require_size(field.ty.element().filter(|_| may_be_open).unwrap_or(field.ty))?;
        }
        if let Some(field) = layout.misplaced_field(block) {
            let message = format!("the offset of `{}` is misaligned, or overlaps another field", field.name);
            return Err(Error::unsupported(global.origin, message));
        }
        self.allow_small_scalars(class, block);

        let memory = Memory { layout, behind_pointer: false };
        let is_storage = class == Class::StorageBuffer;
        // Before SPIR-V 1.3, only a decoration tells a storage buffer from a uniform one. 8-bit types need the class.
        let (class, decoration) = match is_storage && self.out.version < Version::V1_3 {
            true if holds_bits(block, 8) => {
                self.out.extension("SPV_KHR_storage_buffer_storage_class");
                (class, spv::Decoration::Block)
            }
            true => (Class::Uniform, spv::Decoration::BufferBlock),
            false => (class, spv::Decoration::Block),
        };
        let block_type = self.block_type(block, memory, decoration);
        if self.is_in_built_in_heap(global) {
            return Ok(Buffer { variable: None, class, block_type, block, memory });
        }
        let held = match *global.ty.kind() {
            TypeKind::Array(_, length) => self.descriptor_array(global, block_type, length),
            _ => block_type,
        };
        let variable = self.declare_variable(class, held, None, global.origin);
        self.out.name(
            variable,
            &if view == View::Counter { format!("{}_counter", global.name) } else { global.name.to_string() },
        );
        self.bind(variable, global, slot)?;
        if view == View::Declared && global.ty == global.ty.without_arrays() {
            self.describe_global(variable, global, block);
        }
        if is_storage && !resource.is_writable() {
            self.out.decorate(variable, spv::Decoration::NonWritable, &[]);
        }
        if matches!(resource, Resource::ByteBuffer { access } if *access != Access::Read) {
            self.out.decorate(variable, spv::Decoration::Aliased, &[]);
        }
        Ok(Buffer { variable: Some(variable), class, block_type, block, memory })
    }

    /// A `Block` cannot be a member of another, so it never shares its id with the plain struct.
    fn block_type(&mut self, block: Type, memory: Memory, decoration: spv::Decoration) -> Id {
        if let Some(&known) = self.globals.block_types.get(&(block, memory, decoration)) {
            return known;
        }
        let id = self.struct_type(block, &format!("{block}_Block"), Some(memory));
        self.out.decorate(id, decoration, &[]);
        self.globals.block_types.insert((block, memory, decoration), id);
        id
    }

    /// Declares what it takes to keep the type's 8- and 16-bit scalars in this class of storage.
    pub(super) fn allow_small_scalars(&mut self, class: Class, ty: Type) {
        use spv::Capability::*;
        let (for_8, for_16) = match class {
            Class::Uniform => (UniformAndStorageBuffer8BitAccess, UniformAndStorageBuffer16BitAccess),
            Class::PushConstant => (StoragePushConstant8, StoragePushConstant16),
            Class::Input | Class::Output => (Int8, StorageInputOutput16),
            _ => (StorageBuffer8BitAccess, StorageBuffer16BitAccess),
        };
        for (bits, capability) in [(8, for_8), (16, for_16)] {
            if holds_bits(ty, bits) {
                self.out.capability(capability);
            }
        }
    }

    fn allow_non_uniform(&mut self, handle: Handle, ty: Type) {
        use spv::Capability::*;
        let Some(resource) = ty.as_resource().filter(|_| handle.non_uniform) else { return };
        self.out.capability(match (resource, resource.is_writable()) {
            (Resource::Texture(Texture { shape: TextureShape::Subpass, .. }), _) => {
                InputAttachmentArrayNonUniformIndexing
            }
            (Resource::Texture(Texture { shape: TextureShape::Buffer, .. }), false) => {
                UniformTexelBufferArrayNonUniformIndexing
            }
            (Resource::Texture(Texture { shape: TextureShape::Buffer, .. }), true) => {
                StorageTexelBufferArrayNonUniformIndexing
            }
            (Resource::Texture(_), true) => StorageImageArrayNonUniformIndexing,
            (Resource::Texture(_) | Resource::Sampler { .. }, _) => SampledImageArrayNonUniformIndexing,
            (Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. }, _) => {
                UniformBufferArrayNonUniformIndexing
            }
            (Resource::AccelerationStructure, _) => ShaderNonUniform,
            _ => StorageBufferArrayNonUniformIndexing,
        });
    }
}

fn holds_bits(ty: Type, bits: u32) -> bool {
    ty.contains(&|part| part.scalar().is_some_and(|scalar| scalar.bits() == bits))
}

pub(super) fn binding_of(global: &Global) -> Option<&Binding> {
    match &global.storage {
        Storage::Uniform(uniform) => uniform.bindings.first(),
        _ => None,
    }
}
