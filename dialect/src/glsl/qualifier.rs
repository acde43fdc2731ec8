//! Qualifiers: the words before a declaration's type, other than `layout(...)`.

use crate::Stage;

/// Declares the enum. Each variant has its spellings, and each spelling what a [`Profile`](super::Profile) needs for it.
macro_rules! qualifiers {
    ($($class:ident { $($variant:ident = $($word:literal $needs:literal)|+,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Qualifier {
            $($($variant,)*)*
        }

        impl Qualifier {
            /// Every spelling, with its requirement.
            pub const WORDS: &[(&str, &str)] = &[$($($(($word, $needs),)+)*)*];

            pub fn from_word(word: &str) -> Option<Self> {
                match word {
                    $($($($word)|+ => Some(Self::$variant),)*)*
                    _ => None,
                }
            }

            /// Its first spelling.
            pub fn word(self) -> &'static str {
                match self {
                    $($(Self::$variant => [$($word),+][0],)*)*
                }
            }

            /// What a unit needs for one of its spellings.
            pub fn requirements(self) -> &'static [&'static str] {
                match self {
                    $($(Self::$variant => &[$($needs),+],)*)*
                }
            }

            pub fn class(self) -> QualifierClass {
                match self {
                    $($(Self::$variant => QualifierClass::$class,)*)*
                }
            }
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QualifierClass {
    Storage,
    /// Where and how often an input or output has a value.
    Auxiliary,
    Interpolation,
    Precision,
    Memory,
    Other,
}

qualifiers! {
    Storage {
        Const = "const" "",
        In = "in" "",
        Out = "out" "",
        InOut = "inout" "",
        Attribute = "attribute" "110-410 es100-100 compatibility",
        Varying = "varying" "110-410 es100-100 compatibility",
        Uniform = "uniform" "",
        Buffer = "buffer" "430 es310 GL_ARB_shader_storage_buffer_object",
        Shared = "shared" "430 es310 GL_ARB_compute_shader",
        RayPayload = "rayPayloadEXT" "GL_EXT_ray_tracing" | "rayPayloadNV" "GL_NV_ray_tracing",
        RayPayloadIn = "rayPayloadInEXT" "GL_EXT_ray_tracing" | "rayPayloadInNV" "GL_NV_ray_tracing",
        HitAttribute = "hitAttributeEXT" "GL_EXT_ray_tracing" | "hitAttributeNV" "GL_NV_ray_tracing",
        CallableData = "callableDataEXT" "GL_EXT_ray_tracing" | "callableDataNV" "GL_NV_ray_tracing",
        CallableDataIn = "callableDataInEXT" "GL_EXT_ray_tracing" | "callableDataInNV" "GL_NV_ray_tracing",
        HitObjectAttribute = "hitObjectAttributeEXT" "GL_EXT_shader_invocation_reorder"
            | "hitObjectAttributeNV" "GL_NV_shader_invocation_reorder",
        TaskPayload = "taskPayloadSharedEXT" "GL_EXT_mesh_shader",
        Heap = "resourceheap" "GL_EXT_structured_descriptor_heap" | "samplerheap" "GL_EXT_structured_descriptor_heap",
        TileImage = "tileImageEXT" "GL_EXT_shader_tile_image",
    }
    Auxiliary {
        Centroid = "centroid" "120 es300",
        Sample = "sample" "400 es320 GL_ARB_gpu_shader5 GL_OES_shader_multisample_interpolation",
        Patch = "patch" "400 es320 GL_ARB_tessellation_shader GL_EXT_tessellation_shader GL_OES_tessellation_shader",
        PerPrimitive = "perprimitiveEXT" "GL_EXT_mesh_shader" | "perprimitiveNV" "GL_NV_mesh_shader",
        PerView = "perviewNV" "GL_NV_mesh_shader",
        Task = "taskNV" "GL_NV_mesh_shader",
    }
    Interpolation {
        Smooth = "smooth" "130 es300",
        Flat = "flat" "130 es300 GL_EXT_gpu_shader4",
        NoPerspective = "noperspective" "130 GL_NV_shader_noperspective_interpolation",
        PerVertex = "pervertexEXT" "GL_EXT_fragment_shader_barycentric"
            | "pervertexNV" "GL_NV_fragment_shader_barycentric",
        ExplicitInterpolation = "__explicitInterpAMD" "GL_AMD_shader_explicit_vertex_parameter",
    }
    Precision {
        LowPrecision = "lowp" "130 es100",
        MediumPrecision = "mediump" "130 es100",
        HighPrecision = "highp" "130 es100",
    }
    Memory {
        Coherent = "coherent" "420 es310 GL_ARB_shader_image_load_store GL_ARB_shader_storage_buffer_object",
        ScopedCoherent = "devicecoherent" "GL_KHR_memory_scope_semantics"
            | "queuefamilycoherent" "GL_KHR_memory_scope_semantics"
            | "workgroupcoherent" "GL_KHR_memory_scope_semantics"
            | "subgroupcoherent" "GL_KHR_memory_scope_semantics"
            | "shadercallcoherent" "GL_EXT_ray_tracing",
        NonPrivate = "nonprivate" "GL_KHR_memory_scope_semantics",
        NonTemporal = "nontemporal" "GL_EXT_nontemporal_keyword",
        Volatile = "volatile" "420 es310 GL_ARB_shader_image_load_store GL_ARB_shader_storage_buffer_object",
        Restrict = "restrict" "420 es310 GL_ARB_shader_image_load_store GL_ARB_shader_storage_buffer_object",
        ReadOnly = "readonly" "420 es310 GL_ARB_shader_image_load_store GL_ARB_shader_storage_buffer_object",
        WriteOnly = "writeonly" "420 es310 GL_ARB_shader_image_load_store GL_ARB_shader_storage_buffer_object",
    }
    Other {
        Invariant = "invariant" "120 es100",
        Precise = "precise" "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 GL_OES_gpu_shader5",
        NonUniform = "nonuniformEXT" "GL_EXT_nonuniform_qualifier",
        SpirvOperand = "spirv_by_reference" "GL_EXT_spirv_intrinsics" | "spirv_literal" "GL_EXT_spirv_intrinsics",
    }
}

impl Qualifier {
    /// Those in which it can be written.
    pub fn stages(self) -> &'static [Stage] {
        use Stage::*;
        match self {
            Self::Attribute => &[Vertex],
            Self::Shared => &[Compute, Mesh, Amplification],
            Self::RayPayload => &[RayGeneration, ClosestHit, AnyHit, Miss],
            Self::RayPayloadIn => &[ClosestHit, AnyHit, Miss],
            Self::HitAttribute => &[Intersection, ClosestHit, AnyHit],
            Self::CallableData => &[RayGeneration, ClosestHit, Miss, Callable],
            Self::CallableDataIn => &[Callable],
            Self::HitObjectAttribute => &[RayGeneration, ClosestHit, Miss],
            Self::TaskPayload | Self::Task => &[Mesh, Amplification],
            Self::TileImage => &[Fragment],
            Self::Patch => &[Hull, Domain],
            Self::PerPrimitive => &[Mesh, Fragment],
            Self::PerView => &[Mesh],
            _ => &Stage::ALL,
        }
    }
}
