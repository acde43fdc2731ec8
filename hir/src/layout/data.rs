//! Layout results: the layouts of types, variables, entry points and programs, as plain data.

use std::sync::Arc;

use smallvec::SmallVec;

use super::packing::Footprint;
use super::{Packing, Stage};
use crate::Name;
use crate::def::{DefId, FloatBits, Modifiers};
use crate::diagnostic::DefDiagnostic;
use crate::ty::{DeclRef, Ty};

/// Something that parameters use up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Bytes of ordinary data.
    Uniform,
    /// Direct3D's `b` registers and Metal's buffers.
    ConstantBuffer,
    /// Direct3D's `t` registers and Metal's textures.
    ShaderResource,
    /// Direct3D's `u` registers.
    UnorderedAccess,
    /// Direct3D's `s` registers and Metal's samplers.
    Sampler,
    /// Vulkan's and WGSL's bindings.
    Descriptor,
    PushConstant,
    ShaderRecord,
    SpecializationConstant,
    InputAttachment,
    /// Whole register spaces or descriptor sets.
    Space,
    VaryingInput,
    VaryingOutput,
    RayPayload,
    HitAttributes,
    CallablePayload,
    /// Values of an interface type, which an application may specialise.
    InterfaceType,
    InterfaceObject,
    /// Values whose type is a `type_param`.
    Generic,
}

impl Kind {
    /// The class of the register whose name starts with `letter`.
    pub fn from_register(letter: char) -> Option<Self> {
        match letter {
            'b' => Some(Self::ConstantBuffer),
            't' => Some(Self::ShaderResource),
            'u' => Some(Self::UnorderedAccess),
            's' => Some(Self::Sampler),
            _ => None,
        }
    }

    pub fn register_letter(self) -> Option<char> {
        ['b', 't', 'u', 's'].into_iter().find(|&letter| Self::from_register(letter) == Some(self))
    }

    /// Whether its indices are counted within a register space or descriptor set.
    pub fn is_in_space(self) -> bool {
        self == Self::Descriptor || self.register_letter().is_some()
    }
}

/// The count of what an unsized array uses.
pub const UNBOUNDED: u64 = u64::MAX;

/// How much of each kind a type uses, in the order of first use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Usage(SmallVec<[(Kind, u64); 2]>);

impl Usage {
    pub fn of(kind: Kind, count: u64) -> Self {
        let mut usage = Self::default();
        usage.add(kind, count);
        usage
    }

    pub fn get(&self, kind: Kind) -> u64 {
        self.iter().find(|&(used, _)| used == kind).map_or(0, |(_, count)| count)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.get(kind) != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Kind, u64)> + '_ {
        self.0.iter().copied()
    }

    /// Adds `count` and gives the amount before, which is where the addition starts.
    pub fn add(&mut self, kind: Kind, count: u64) -> u64 {
        let before = self.get(kind);
        match self.0.iter_mut().find(|(used, _)| *used == kind) {
            Some((_, total)) => *total = total.saturating_add(count),
            None if count != 0 => self.0.push((kind, count)),
            None => {}
        }
        before
    }
}

/// Where a variable's share of one kind starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub kind: Kind,
    /// The byte offset, register, binding, location or constant id.
    pub index: u32,
    /// The register space or descriptor set.
    pub space: u32,
}

impl Slot {
    /// In space 0. An index beyond 32 bits, which only an absurd array gives, saturates.
    pub(super) fn new(kind: Kind, index: u64) -> Self {
        Self { kind, index: index.try_into().unwrap_or(u32::MAX), space: 0 }
    }
}

pub type Slots = SmallVec<[Slot; 2]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeLayout {
    pub ty: Ty,
    pub usage: Usage,
    /// Of its ordinary data.
    pub alignment: u32,
    pub shape: Shape,
}

impl TypeLayout {
    /// The bytes of ordinary data.
    pub fn size(&self) -> u64 {
        self.usage.get(Kind::Uniform)
    }

    pub(super) fn footprint(&self) -> Footprint {
        Footprint { size: self.size(), alignment: self.alignment }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Ordinary data without parts of its own, a varying, or a value of interface type.
    Value,
    /// A texture, sampler or the like. For a structured buffer, with its element and that element's rule.
    Resource(Option<(Arc<TypeLayout>, Packing)>),
    /// Without a count where it is unsized. Also a patch, a stream and a mesh shader's output.
    Array {
        element: Arc<TypeLayout>,
        count: Option<u64>,
        stride: u64,
    },
    Struct(Vec<Variable>),
    /// A constant buffer, texture buffer or parameter block.
    Block {
        /// What the buffer itself takes, and the space if it has its own.
        container: Slots,
        content: Box<Variable>,
        packing: Packing,
    },
}

/// A global, a field, or a parameter or the result of an entry point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: Name,
    /// For a global or a field.
    pub def: Option<DefId>,
    /// Its position among the fields of its struct or the parameters of its function.
    pub position: u32,
    pub layout: Arc<TypeLayout>,
    /// Relative to the struct, block or entry point that holds it.
    pub slots: Slots,
    /// The absolute binding of a global buffer's counter, where that is not simply the one after the buffer's.
    pub counter: Option<Slot>,
    pub varying: Option<Varying>,
}

impl Variable {
    pub(super) fn new(name: Name, def: Option<DefId>, position: usize, layout: Arc<TypeLayout>) -> Self {
        Self { name, def, position: position as u32, layout, slots: Slots::new(), counter: None, varying: None }
    }

    pub fn slot(&self, kind: Kind) -> Option<Slot> {
        self.slots.iter().copied().find(|slot| slot.kind == kind)
    }
}

/// What a stage's input or output has besides its location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Varying {
    /// Its own, or the one that it inherits.
    pub semantic: Option<Semantic>,
    /// `[vk::index]`, for dual-source blending.
    pub blend_index: Option<u32>,
    /// Its own together with those of what holds it, for interpolation and `precise`.
    pub modifiers: Modifiers,
    /// The directions that it has, since a system value has no slot to tell by.
    pub is_input: bool,
    pub is_output: bool,
}

/// `TEXCOORD3` is `TEXCOORD` with index 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Semantic {
    /// As written. Semantics compare without regard to case.
    pub name: Name,
    pub index: u32,
}

impl Semantic {
    pub fn parse(text: &str) -> Self {
        let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
        Self { name: Name::new(name), index: text[name.len()..].parse().unwrap_or(0) }
    }

    pub fn is(self, name: &str) -> bool {
        self.name.as_str().eq_ignore_ascii_case(name)
    }

    pub fn is_system_value(self) -> bool {
        let prefix = self.name.as_str().get(..3).unwrap_or_default();
        prefix.eq_ignore_ascii_case("sv_") || prefix.eq_ignore_ascii_case("nv_")
    }
}

/// One bound or varying piece of a parameter, with absolute slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// The positions of the struct fields that lead to it. Arrays and blocks add no step, so a block's own buffer has
    /// the block's path.
    pub path: Vec<u32>,
    /// The field or global that declares it.
    pub def: Option<DefId>,
    pub ty: Ty,
    /// Empty for a system value. A combined texture and sampler has two on some targets.
    pub slots: Slots,
    pub varying: Option<Varying>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryPoint {
    pub function: DeclRef,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryPointLayout {
    pub entry: EntryPoint,
    pub parameters: Vec<Variable>,
    pub result: Option<Variable>,
    /// For each parameter, what it binds if it is uniform.
    pub(super) resources: Vec<Option<Vec<Leaf>>>,
    /// The buffer that holds the ordinary data of its uniform parameters, if they have any.
    pub uniform_buffer: Option<(Slot, Packing)>,
    /// The inputs and outputs of a hull shader's `[patchconstantfunc]`.
    pub patch_constants: Option<Box<EntryPointLayout>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramLayout {
    /// The global shader parameters of every module, with absolute slots.
    pub parameters: Vec<Variable>,
    /// The buffer that holds their ordinary data, if they have any.
    pub uniform_buffer: Option<(Slot, Packing)>,
    pub entry_points: Vec<EntryPointLayout>,
    /// The descriptor set of the heaps behind descriptor handles.
    pub bindless_space: Option<u32>,
    /// Overlapping bindings and the like.
    pub diagnostics: Vec<DefDiagnostic>,
}

impl ProgramLayout {
    pub fn parameter(&self, def: DefId) -> Option<&Variable> {
        self.parameters.iter().find(|parameter| parameter.def == Some(def))
    }
}

/// What the attributes of an entry point say about how it runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Execution {
    /// `[numthreads]`
    pub thread_group_size: Option<[Extent; 3]>,
    pub wave_size: Option<u32>,
    pub early_depth_stencil: bool,
    pub max_vertex_count: Option<u32>,
    /// Of a mesh shader whose outputs are globals.
    pub max_primitive_count: Option<u32>,
    /// Of a geometry shader whose inputs are globals, as its qualifier spells it.
    pub input_primitive: Option<Name>,
    /// `[instance]`
    pub instances: Option<u32>,
    /// `tri`, `quad` or `isoline`
    pub domain: Option<Name>,
    /// `integer`, `fractional_even`, `fractional_odd` or `pow2`
    pub partitioning: Option<Name>,
    /// `point`, `line`, `triangle`, `triangle_cw` or `triangle_ccw`
    pub output_topology: Option<Name>,
    pub output_control_points: Option<u32>,
    pub max_tess_factor: Option<FloatBits>,
    pub patch_constant_function: Option<DeclRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Fixed(u32),
    /// The value of this specialisation constant.
    Specialized(DefId),
}
