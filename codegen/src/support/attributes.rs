//! The row of each attribute.

use hir::def::KnownAttribute::{self, *};

use super::{ALL, ALL_STAGES, Support, VULKAN};
use crate::Target::*;

pub(crate) fn of_attribute(attribute: KnownAttribute) -> Support {
    match attribute {
        // Differentiation.
        Differentiable | ForwardDifferentiable | MaybeDifferentiable | TreatAsDifferentiable => Support::Language,
        ForwardDerivative | BackwardDerivative | PrimalSubstitute | HasTrivialForwardDerivative => Support::Language,
        ForwardDerivativeOf | BackwardDerivativeOf | PrimalSubstituteOf | FunctionExtension => Support::Language,
        NoDiffThis | DerivativeMember | MaxIters => Support::Language,
        PreferCheckpoint | PreferRecompute => Support::Ignored("The compiler chooses what a backward derivative keeps"),

        // Bindings and layout.
        Binding | DescriptorSet | Location | PushConstant => Support::effective(&[Spirv, Glsl, Wgsl]),
        BlendIndex => Support::effective(&[Spirv, Glsl, Wgsl, Metal]),
        Offset | ShaderRecord => Support::effective(VULKAN),
        ConstantId | SpecializationConstant => Support::effective(&[Spirv, Glsl, Wgsl, Metal]),
        InputAttachmentIndex => Support::effective(&[Spirv, Hlsl, Glsl, Metal]),
        Format => Support::effective(&[Spirv, Hlsl, Glsl, Wgsl, Cuda]),
        Std140 | Std430 | ScalarLayout => Support::Ignored("A buffer's type or a flag chooses its layout"),
        AliasedPointer | RestrictPointer => Support::Ignored("Any two pointers may alias"),
        DisableArrayFlattening => Support::Ignored("An array of arrays of resources is always one array"),
        RayPayload => Support::Ignored("Every stage may read and write all of a payload"),
        BuiltIn => Support::PerTarget { effective: &[Spirv, Glsl, Metal], refused: &[Wgsl] },
        CounterBinding => Support::effective(&[Spirv, Glsl, Wgsl]),
        CombinedImageSampler => Support::PerTarget { effective: VULKAN, refused: &[Wgsl] },

        // Control flow.
        ForceUnroll | ForceInline => Support::Language,
        Unroll | Loop => Support::effective(&[Spirv, Hlsl, Glsl, Cuda]),
        Branch | Flatten => Support::effective(ALL_STAGES),
        NoInline => Support::effective(&[Spirv, Hlsl]),
        FastOpt | AllowUavCondition | ForceCase | Call => Support::Ignored("A hint for FXC"),

        // Functions and types.
        Mutating | NonMutating | ConstRef | Ref | NoDiscard | OverloadRank | ImplicitConversion => Support::Language,
        Deprecated | RemovedSince | Allow | Require | ExperimentalModule => Support::Language,
        Flags | UnscopedEnum | AnyValueSize | Open | Sealed | NonCopyableType => Support::Language,
        AttributeUsage | AttributeTarget | Primitive | Opaque | Description => Support::Language,
        Available | Stages | ScalarsAsVectors | PerPrimitive | PerPatch => Support::Language,
        NoRefInline | NonUniformReturn | ReadNone | NoSideEffect | Specialize | AlwaysFoldIntoUseSite => {
            Support::Ignored("The compiler works this out from the code")
        }
        Builtin
        | KnownBuiltin
        | BuiltinType
        | BuiltinRequirement
        | MagicType
        | MagicEnum
        | IntrinsicType
        | Extern
        | GlslRequireShaderInput => Support::Ignored("A mark that only slangc's own library uses"),

        // Entry points.
        Shader | NumThreads => Support::Language,
        MaxVertexCount | Instance | Domain | Partitioning | OutputTopology | OutputControlPoints
        | PatchConstantFunc => Support::effective(ALL_STAGES),
        WaveSize | MaxTessFactor => Support::effective(&[Hlsl]),
        EarlyDepthStencil => Support::effective(&[Spirv, Hlsl, Glsl, Metal]),
        DerivativeGroupQuad | DerivativeGroupLinear | QuadDerivatives => Support::effective(VULKAN),
        MaximallyReconverges | RequireFullQuads => Support::effective(ALL_STAGES),
        Shader64BitIndexing => {
            Support::PerTarget { effective: &[Spirv], refused: &[Hlsl, Glsl, Wgsl, Metal, Cuda, Cpp] }
        }
        EarlyAndLateTests
        | PostDepthCoverage
        | DepthUnchanged
        | StencilUnchangedFront
        | StencilGreaterFront
        | StencilLessFront
        | StencilUnchangedBack
        | StencilGreaterBack
        | StencilLessBack => Support::PerTarget { effective: &[Spirv], refused: &[Glsl, Wgsl, Metal] },

        // Work graphs.
        NodeLaunch
        | NodeId
        | NodeIsProgramEntry
        | NodeDispatchGrid
        | NodeMaxDispatchGrid
        | NodeMaxRecursionDepth
        | NodeLocalRootArgumentsTableIndex
        | MaxRecords
        | NodeArraySize
        | AllowSparseNodes
        | UnboundedSparseNodes
        | MaxRecordsSharedWith
        | NodeShareInputOf
        | NodeTrackRwInputSharing
        | NodeMaxInputRecords => Support::refused(ALL),

        // Inline SPIR-V.
        SpirvInstruction | SpirvCapability | SpirvExtension => Support::effective(&[Spirv]),
        SpirvExecutionMode => Support::PerTarget { effective: &[Spirv], refused: &[Glsl] },
        SpirvLiteral | SpirvReference => Support::Language,
        SpirvBuiltInInput => Support::PerTarget { effective: &[Spirv], refused: &[Hlsl, Glsl, Wgsl, Metal, Cuda, Cpp] },
        SpirvBuiltInOutput | SpirvTypeDefinition => Support::refused(ALL),
        SpirvDecorate | SpirvDecorateId | SpirvDecorateString | SpirvStorageClass => Support::refused(VULKAN),

        // Other languages and tools.
        IntrinsicOp | TargetIntrinsic | SpecializedForTarget => Support::Language,
        GlslExtension => Support::effective(&[Glsl]),
        WgslExtension => Support::effective(&[Wgsl]),
        RequiresNvapi => Support::effective(&[Hlsl]),
        RequirePrelude => Support::effective(&[Hlsl, Glsl, Wgsl, Metal, Cuda, Cpp]),
        GlslVersion | SpirvVersion | SpirvTargetEnv13 | CudaSmVersion => {
            Support::Ignored("The version follows from the profile and the code")
        }
        VulkanRayPayload | VulkanCallablePayload | VulkanHitAttributes | VulkanHitObjectAttributes => {
            Support::refused(VULKAN)
        }
        Com | DllImport => Support::refused(&[Cpp]),
        DllExport => Support::Ignored("Only `host-cpp` exports functions"),
        CudaKernel | AutoPyBindCuda => Support::effective(&[Cuda]),
        CudaHost | TorchEntryPoint => Support::refused(&[Cuda]),
        CudaDeviceExport => Support::Ignored("A function keeps its name in any case"),
        PyExport => Support::Ignored("No target has Python bindings"),
    }
}
