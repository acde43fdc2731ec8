//! Built-in names: which of the shared library's names, and of the keywords, belong to each dialect.
//!
//! The library is written in Slang, so Slang has all that is not listed as another's. HLSL has what is listed here, and
//! the namespaces of its prelude.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::{NameKind, Standing};

type Words = LazyLock<HashSet<&'static str>>;

macro_rules! words {
    ($text:literal) => {
        LazyLock::new(|| $text.split_whitespace().collect())
    };
}

pub(crate) fn in_slang(kind: NameKind, name: &str) -> Standing {
    let is_for_dxc = || name.strip_prefix("vk_").is_some_and(|name| DXC_VULKAN_ATTRIBUTES.contains(name));
    if kind == NameKind::Attribute && is_for_dxc() { Standing::Absent } else { Standing::Own }
}

/// Without `-HV`, where what slangc accepts is no error.
pub(crate) fn in_lenient_hlsl(kind: NameKind, name: &str) -> Standing {
    let is_own = match kind {
        NameKind::Global => is_hlsl_global(name),
        NameKind::Member => HLSL_MEMBERS.contains(name),
        NameKind::Attribute => HLSL_ATTRIBUTES.contains(name) || name.starts_with("vk_"),
        NameKind::Keyword => !SLANG_KEYWORDS.contains(name),
    };
    if is_own { Standing::Own } else { Standing::Borrowed }
}

pub(crate) fn in_strict_hlsl(kind: NameKind, name: &str) -> Standing {
    match in_lenient_hlsl(kind, name) {
        Standing::Borrowed if kind == NameKind::Global => Standing::Absent,
        standing => standing,
    }
}

/// All else that GLSL has is in its prelude.
pub(crate) fn in_glsl(kind: NameKind, name: &str) -> Standing {
    let is_own = match kind {
        NameKind::Global => matches!(name, "bool" | "int" | "float"),
        NameKind::Attribute => matches!(name, "unroll" | "loop" | "flatten" | "branch"),
        NameKind::Keyword => (crate::glsl::RULES.grammar.keywords).is_some_and(|is_keyword| is_keyword(name)),
        NameKind::Member => false,
    };
    if is_own { Standing::Own } else { Standing::Absent }
}

fn is_hlsl_global(name: &str) -> bool {
    HLSL_FUNCTIONS.contains(name)
        || HLSL_TYPES_AND_VALUES.contains(name)
        || is_hlsl_number(name)
        || HLSL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// A scalar type, alone or with a shape such as `3` or `4x4`.
fn is_hlsl_number(name: &str) -> bool {
    HLSL_SCALARS.contains(name.trim_end_matches(['1', '2', '3', '4', 'x']))
}

/// Of operators, and of the families of constants.
const HLSL_PREFIXES: [&str; 9] = [
    "operator",
    "CANDIDATE_",
    "COMMITTED_",
    "HIT_KIND",
    "RAYQUERY_FLAG",
    "RAYTRACING_PIPELINE_FLAG",
    "RAY_FLAG",
    "SAMPLER_FEEDBACK_",
    "STATE_OBJECT_FLAG",
];

static HLSL_SCALARS: Words = words!(
    "
    bool double dword float float16_t float32_t float64_t half int int16_t int32_t int64_t min10float min12int
    min16float min16int min16uint uint uint16_t uint32_t uint64_t
"
);

static HLSL_FUNCTIONS: Words = words!(
    "
    AcceptHitAndEndSearch AddUint64 AllMemoryBarrier AllMemoryBarrierWithGroupSync Barrier CallShader
    CheckAccessFullyMapped D3DCOLORtoUBYTE4 DeviceMemoryBarrier DeviceMemoryBarrierWithGroupSync DispatchMesh
    DispatchRaysDimensions DispatchRaysIndex EvaluateAttributeAtSample EvaluateAttributeSnapped GeometryIndex
    GetAttributeAtVertex GetRemainingRecursionLevels GetRenderTargetSampleCount GetRenderTargetSamplePosition
    GroupMemoryBarrier GroupMemoryBarrierWithGroupSync HitKind IgnoreHit InstanceID InstanceIndex InterlockedAdd
    InterlockedAnd InterlockedCompareExchange InterlockedCompareExchangeFloatBitwise InterlockedCompareStore
    InterlockedCompareStoreFloatBitwise InterlockedExchange InterlockedMax InterlockedMin InterlockedOr InterlockedXor
    IsHelperLane NonUniformResourceIndex ObjectRayDirection ObjectRayOrigin ObjectToWorld ObjectToWorld3x4
    ObjectToWorld4x3 PrimitiveIndex Process2DQuadTessFactorsAvg Process2DQuadTessFactorsMax
    Process2DQuadTessFactorsMin ProcessIsolineTessFactors ProcessQuadTessFactorsAvg ProcessQuadTessFactorsMax
    ProcessQuadTessFactorsMin ProcessTriTessFactorsAvg ProcessTriTessFactorsMax ProcessTriTessFactorsMin QuadAll
    QuadAny QuadReadAcrossDiagonal QuadReadAcrossX QuadReadAcrossY QuadReadLaneAt RayFlags RayTCurrent RayTMin
    ReportHit SetMeshOutputCounts TraceRay WaveActiveAllEqual WaveActiveAllTrue WaveActiveAnyTrue WaveActiveBallot
    WaveActiveBitAnd WaveActiveBitOr WaveActiveBitXor WaveActiveCountBits WaveActiveMax WaveActiveMin
    WaveActiveProduct WaveActiveSum WaveGetLaneCount WaveGetLaneIndex WaveIsFirstLane WaveMatch WaveMultiPrefixBitAnd
    WaveMultiPrefixBitOr WaveMultiPrefixBitXor WaveMultiPrefixCountBits WaveMultiPrefixProduct WaveMultiPrefixSum
    WavePrefixCountBits WavePrefixProduct WavePrefixSum WaveReadLaneAt WaveReadLaneFirst WorldRayDirection
    WorldRayOrigin WorldToObject WorldToObject3x4 WorldToObject4x3 abort abs acos all and any asdouble asfloat
    asfloat16 asin asint asint16 asuint asuint16 atan atan2 ceil clamp clip cos cosh countbits cross ddx ddx_coarse
    ddx_fine ddy ddy_coarse ddy_fine degrees determinant distance dot dot2add dot4add_i8packed dot4add_u8packed dst
    exp exp2 f16tof32 f32tof16 faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth isfinite isinf
    isnan ldexp length lerp lit log log10 log2 mad max min modf msad4 mul normalize or pack_clamp_s8 pack_clamp_u8
    pack_s8 pack_u8 pow printf radians rcp reflect refract reversebits round rsqrt saturate select sign sin sincos
    sinh smoothstep sqrt step tan tanh transpose trunc unpack_s8s16 unpack_s8s32 unpack_u8u16 unpack_u8u32
"
);

static HLSL_TYPES_AND_VALUES: Words = words!(
    "
    ALL_MEMORY AppendStructuredBuffer BlendState Buffer BuiltInTriangleIntersectionAttributes ByteAddressBuffer
    ConstantBuffer ConsumeStructuredBuffer DEVICE_SCOPE DepthStencilState DispatchNodeInputRecord EmptyNodeInput
    EmptyNodeOutput EmptyNodeOutputArray FeedbackTexture2D FeedbackTexture2DArray GROUP_SCOPE GROUP_SHARED_MEMORY
    GROUP_SYNC GlobalRootSignature GroupNodeInputRecords GroupNodeOutputRecords InputPatch LineStream
    LocalRootSignature NODE_INPUT_MEMORY NODE_OUTPUT_MEMORY NodeOutput NodeOutputArray OutputPatch PointStream
    ProceduralPrimitiveHitGroup RWBuffer RWByteAddressBuffer RWDispatchNodeInputRecord RWGroupNodeInputRecords
    RWStructuredBuffer RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture2DMS RWTexture2DMSArray
    RWTexture3D RWThreadNodeInputRecord RasterizerOrderedBuffer RasterizerOrderedByteAddressBuffer
    RasterizerOrderedStructuredBuffer RasterizerOrderedTexture1D RasterizerOrderedTexture1DArray
    RasterizerOrderedTexture2D RasterizerOrderedTexture2DArray RasterizerOrderedTexture3D RasterizerState RayDesc
    RayQuery RaytracingAccelerationStructure RaytracingPipelineConfig RaytracingPipelineConfig1 RaytracingShaderConfig
    ResourceDescriptorHeap SamplerComparisonState SamplerDescriptorHeap SamplerState StateObjectConfig
    StructuredBuffer SubobjectToExportsAssociation SubpassInput SubpassInputMS Texture1D Texture1DArray Texture2D
    Texture2DArray Texture2DMS Texture2DMSArray Texture3D TextureBuffer TextureCube TextureCubeArray
    ThreadNodeInputRecord ThreadNodeOutputRecords TriangleHitGroup TriangleStream UAV_MEMORY dword int8_t4_packed
    matrix string uint8_t4_packed vector vk
"
);

static HLSL_MEMBERS: Words = words!(
    "
    Abort Append CalculateLevelOfDetail CalculateLevelOfDetailUnclamped CandidateClusterID CandidateGeometryIndex
    CandidateInstanceContributionToHitGroupIndex CandidateInstanceID CandidateInstanceIndex
    CandidateObjectRayDirection CandidateObjectRayOrigin CandidateObjectToWorld3x4 CandidateObjectToWorld4x3
    CandidatePrimitiveIndex CandidateProceduralPrimitiveNonOpaque CandidateTriangleBarycentrics
    CandidateTriangleFrontFace CandidateTriangleRayT CandidateType CandidateWorldToObject3x4 CandidateWorldToObject4x3
    CommitNonOpaqueTriangleHit CommitProceduralPrimitiveHit CommittedClusterID CommittedGeometryIndex
    CommittedInstanceContributionToHitGroupIndex CommittedInstanceID CommittedInstanceIndex
    CommittedObjectRayDirection CommittedObjectRayOrigin CommittedObjectToWorld3x4 CommittedObjectToWorld4x3
    CommittedPrimitiveIndex CommittedRayT CommittedStatus CommittedTriangleBarycentrics CommittedTriangleFrontFace
    CommittedWorldToObject3x4 CommittedWorldToObject4x3 Consume Count DecrementCounter Direction
    FinishedCrossGroupSharing FromRayQuery Gather GatherAlpha GatherBlue GatherCmp GatherCmpAlpha GatherCmpBlue
    GatherCmpGreen GatherCmpRed GatherGreen GatherRaw GatherRed Get GetAttributes GetClusterID GetDimensions
    GetGeometryIndex GetGroupNodeOutputRecords GetHitKind GetInstanceID GetInstanceIndex GetObjectRayDirection
    GetObjectRayOrigin GetObjectToWorld3x4 GetObjectToWorld4x3 GetPrimitiveIndex GetRayFlags GetRayTCurrent GetRayTMin
    GetSamplePosition GetShaderTableIndex GetThreadNodeOutputRecords GetWorldRayDirection GetWorldRayOrigin
    GetWorldToObject3x4 GetWorldToObject4x3 GroupIncrementOutputCount IncrementCounter InterlockedAdd InterlockedAdd64
    InterlockedAnd InterlockedAnd64 InterlockedCompareExchange InterlockedCompareExchange64
    InterlockedCompareExchangeFloatBitwise InterlockedCompareStore InterlockedCompareStore64
    InterlockedCompareStoreFloatBitwise InterlockedExchange InterlockedExchange64 InterlockedExchangeFloat
    InterlockedMax InterlockedMax64 InterlockedMin InterlockedMin64 InterlockedOr InterlockedOr64 InterlockedXor
    InterlockedXor64 Invoke IsHit IsMiss IsNop IsValid Length Load Load2 Load3 Load4 LoadLocalRootTableConstant
    MakeMiss MakeNop Origin OutputComplete Proceed RayFlags RayTMin RestartStrip Sample SampleBias SampleCmp
    SampleCmpBias SampleCmpGrad SampleCmpLevel SampleCmpLevelZero SampleGrad SampleLevel SetShaderTableIndex Store
    Store2 Store3 Store4 SubpassLoad TMax TMin ThreadIncrementOutputCount TraceRay TraceRayInline WorldRayDirection
    WorldRayOrigin WriteSamplerFeedback WriteSamplerFeedbackBias WriteSamplerFeedbackGrad WriteSamplerFeedbackLevel
    barycentrics mips sample
"
);

static HLSL_ATTRIBUTES: Words = words!(
    "
    AllowSparseNodes MaxRecords MaxRecordsSharedWith NodeArraySize NodeDispatchGrid NodeID NodeIsProgramEntry
    NodeLaunch NodeLocalRootArgumentsTableIndex NodeMaxDispatchGrid NodeMaxInputRecordsPerGraphEntryRecord
    NodeMaxRecursionDepth NodeShareInputOf NodeTrackRWInputSharing UnboundedSparseNodes WaveSize allow_uav_condition
    branch call domain earlydepthstencil fastopt flatten forcecase instance loop maxtessfactor maxvertexcount noinline
    numthreads outputcontrolpoints outputtopology partitioning patchconstantfunc raypayload shader unroll
"
);

/// The `vk::` attributes that slangc does not know.
static DXC_VULKAN_ATTRIBUTES: Words = words!(
    "
    builtin combinedImageSampler counter_binding depth_unchanged early_and_late_tests ext_builtin_input
    ext_builtin_output ext_capability ext_decorate ext_decorate_id ext_decorate_string ext_extension ext_instruction
    ext_literal ext_reference ext_storage_class ext_type_def post_depth_coverage shader_record_ext shader_record_nv
    spvexecutionmode stencil_ref_greater_equal_back stencil_ref_greater_equal_front stencil_ref_less_equal_back
    stencil_ref_less_equal_front stencil_ref_unchanged_back stencil_ref_unchanged_front
"
);

static SLANG_KEYWORDS: Words = words!(
    "
    This __exported __generic __include __init __subscript __target_switch alignof as associatedtype bwd_diff catch
    countof defer dyn each expand extension func fwd_diff get implementing import internal is let module new no_diff
    none nullptr override private property public ref set spirv_asm throw throws try typealias var where
"
);
