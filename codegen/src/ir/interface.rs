//! What a shader shows to the pipeline: entry points, bindings and varyings.
//!
//! Bindings and varyings belong to the *leaves* of a type. A leaf is named by the path of field
//! indices that leads to it; arrays and blocks on the way add nothing to the path.

use diagnostics::codes;
pub use hir::layout::Stage;

use super::{FunctionId, GlobalId, ImplicitBuffer, MemoryQualifiers, Name, Origin, PayloadKind, Topology, Uniform};

pub type FieldPath = Vec<u32>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Binding {
    /// Leads to a resource or a block.
    pub path: FieldPath,
    pub slot: Slot,
    /// Where the sampler of a combined texture, or the counter of a buffer, has a slot of its own.
    pub companion: Option<Slot>,
    /// `[vk::input_attachment_index]`.
    pub input_attachment: Option<u32>,
    /// The texel format that a texture's declaration states.
    pub format: Option<Name>,
    pub qualifiers: MemoryQualifiers,
    /// A `__DynamicResource`, whose type in the IR is only a stand-in.
    pub is_untyped: bool,
    /// `[vk::combinedImageSampler]`: a texture and a sampler in this slot are one descriptor.
    pub is_combined: bool,
    /// The length of an array of resources that a specialisation constant decides. Its type in the IR is unsized.
    pub specialized_length: Option<super::Specialized>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The target binds by position or by name.
    #[default]
    None,
    /// A binding in a descriptor set, a register in a space, or the like. The type gives a register's class.
    Indexed {
        set: u32,
        index: u32,
    },
    /// The bindless heap, with the binding that it has where a target needs one.
    Heap {
        set: u32,
        index: u32,
    },
    PushConstant,
    ShaderRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Varying {
    /// Leads to a scalar, vector or matrix, or to an array of them.
    pub path: FieldPath,
    /// Without its index. One that starts with `SV_`, in any case, is a system value.
    pub semantic: Option<Name>,
    pub semantic_index: u32,
    /// None for a system value other than `SV_Target`.
    pub location: Option<u32>,
    /// `[vk::index]`, for blending with two sources.
    pub blend_index: Option<u32>,
    pub qualifiers: Qualifiers,
    /// If it is a matrix of one row or one column, its variable is a vector.
    pub is_thin_matrix_a_vector: bool,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Qualifiers: u8 {
        /// `nointerpolation`.
        const FLAT = 1;
        const NO_PERSPECTIVE = 1 << 1;
        const CENTROID = 1 << 2;
        const SAMPLE = 1 << 3;
        /// `pervertex`: the values at the primitive's corners.
        const PER_VERTEX = 1 << 4;
        /// One for each patch. Entry-point legalisation sets this and the next.
        const PER_PATCH = 1 << 5;
        const PER_PRIMITIVE = 1 << 6;
        /// `precise` or `invariant`.
        const INVARIANT = 1 << 7;
    }
}

/// Makes an ordinary function the start of a stage. The function itself is not marked, so others may call it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntryPoint {
    /// The name that the generated code exports.
    pub name: Name,
    pub stage: Stage,
    pub origin: Origin,
    pub signature: StageFunction,
    /// The buffer for the ordinary data of `uniform` parameters.
    pub uniforms: ImplicitBuffer,
    /// A hull shader's `[patchconstantfunc]`.
    pub patch_constants: Option<StageFunction>,
    pub attributes: StageAttributes,
    /// What stays in the shader's interface although no output may depend on it. The passes fill it in.
    pub mentions: Vec<Mention>,
}

/// An input or a part of a uniform that the source reads, or an output that it declares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mention {
    pub global: GlobalId,
    /// Leads to a resource or to ordinary data. It is empty once uniforms are split.
    pub path: FieldPath,
}

/// A function, and how the pipeline supplies its parameters and takes its result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StageFunction {
    pub function: FunctionId,
    /// One for each of the function's parameters.
    pub parameters: Vec<StageParameter>,
    pub result: Vec<Varying>,
}

/// Patches, a geometry shader's primitive and a mesh shader's outputs are plain arrays.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StageParameter {
    /// An `inout` parameter has both lists. A geometry shader's stream has outputs.
    Varying {
        inputs: Vec<Varying>,
        outputs: Vec<Varying>,
    },
    Uniform(Uniform),
    InputPatch(Vec<Varying>),
    OutputPatch(Vec<Varying>),
    /// The vertices that a geometry shader receives.
    Primitive(Topology, Vec<Varying>),
    MeshVertices(Vec<Varying>),
    MeshPrimitives(Vec<Varying>),
    MeshIndices,
    Payload(PayloadKind),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct StageAttributes {
    /// `[numthreads]`.
    pub thread_group: Option<[Extent; 3]>,
    pub wave_size: Option<u32>,
    /// How a compute shader's threads form quads, where the source says.
    pub derivative_group: Option<DerivativeGroup>,
    pub early_depth_stencil: bool,
    pub maximal_reconvergence: bool,
    pub quad_derivatives: bool,
    pub full_quads: bool,
    /// `[Shader64BitIndexing]`.
    pub wide_indexing: bool,
    /// The execution modes that attributes name for SPIR-V alone. None has operands.
    pub spirv_modes: Vec<rspirv::spirv::ExecutionMode>,
    /// The `y` of the position that the stage writes is negated.
    pub invert_y: bool,
    /// The `w` of the position that the stage reads is replaced by its reciprocal.
    pub reciprocal_w: bool,
    /// `SV_VertexID` is the target's own index, even if that starts at the draw's base.
    pub keeps_base_vertex: bool,
    /// The same for `SV_InstanceID`.
    pub keeps_base_instance: bool,
    /// `[maxvertexcount]` or `[outputcontrolpoints]`. Legalisation sets it for a mesh shader.
    pub output_vertices: Option<u32>,
    /// Legalisation sets it for a mesh shader.
    pub output_primitives: Option<u32>,
    /// A geometry shader's `[instance]`.
    pub instances: Option<u32>,
    /// Legalisation sets it for a geometry shader.
    pub input_topology: Option<Topology>,
    /// `[outputtopology]`. Legalisation sets it for a geometry shader.
    pub output_topology: Option<Topology>,
    /// Whether `[outputtopology]` is `triangle_cw` or `triangle_ccw`.
    pub clockwise: Option<bool>,
    pub domain: Option<PatchDomain>,
    pub partitioning: Option<Partitioning>,
    pub max_tess_factor: Option<super::Float>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extent {
    Fixed(u32),
    /// A specialisation constant.
    Specialized(GlobalId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DerivativeGroup {
    Quad,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatchDomain {
    Isoline,
    Triangle,
    Quad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Partitioning {
    Integer,
    Pow2,
    FractionalEven,
    FractionalOdd,
}

impl EntryPoint {
    /// The error for `what`, which its stage does not have.
    pub fn wrong_stage(&self, origin: Origin, what: impl std::fmt::Display) -> super::Error {
        let message = format!("{what} is not available in the {} shader `{}`", self.stage, self.name);
        super::Error::new(origin, codes::UNAVAILABLE_IN_STAGE, message)
    }

    /// How its threads form quads for the derivative at `origin`; `None` in a stage without thread groups.
    pub fn derivative_group(&self, origin: Origin) -> super::Result<Option<DerivativeGroup>> {
        if !self.stage.has_thread_groups() || self.attributes.derivative_group.is_some() {
            return Ok(self.attributes.derivative_group);
        }
        // A size that the host chooses is taken to fit.
        let size = |extent| if let Extent::Fixed(threads) = extent { u64::from(threads % 4) } else { 0 };
        match self.attributes.thread_group.unwrap_or([Extent::Fixed(1); 3]).map(size) {
            [0 | 2, 0 | 2, _] => Ok(Some(DerivativeGroup::Quad)),
            [x, y, z] if (x * y * z).is_multiple_of(4) => Ok(Some(DerivativeGroup::Linear)),
            _ => {
                let message =
                    format!("derivatives need the threads of a group of `{}` to be a multiple of 4", self.name);
                Err(super::Error::new(origin, codes::DERIVATIVES_WITHOUT_QUADS, message))
            }
        }
    }
}
