//! The names that HLSL compilers keep for themselves.

/// With those of C++, on which DXC is built, and those of Slang, whose compiler also reads HLSL.
pub(super) const KEYWORDS: &str = "
    alignas alignof as asm asm_fragment associatedtype auto bitset break case catch cbuffer centroid char class
    column_major compile compile_fragment const const_cast constexpr continue countof decltype default defer delete
    discard do dyn dynamic_cast each else enum expand explicit export extension extern false for friend func functype
    fwd_diff bwd_diff fxgroup get globallycoherent goto groupshared if implementing import in indices inline inout
    interface internal is let line lineadj linear long matrix module mutable namespace new no_diff nointerpolation none
    noperspective NULL nullptr operator out override packoffset param pass payload pixelfragment point precise primitives
    private property protected public register reinterpret_cast return row_major sample sampler sampler_state set shared
    short signed sizeof snorm stateblock stateblock_state static static_assert static_cast string struct switch tbuffer
    technique technique10 technique11 template texture this This throw throws triangle triangleadj true try typealias
    typedef typeid typename typeof uniform union unorm unsigned using var vector vertexfragment vertices virtual void
    volatile where while Technique
";

pub(super) const BUILTINS: &str = "
    AppendStructuredBuffer BlendState Buffer BuiltInTriangleIntersectionAttributes ByteAddressBuffer CompileShader
    ComputeShader ConstantBuffer ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader
    HullShader InputPatch LineStream OutputPatch PixelShader PointStream RasterizerState RayDesc RayQuery
    RaytracingAccelerationStructure RenderTargetView ResourceDescriptorHeap RWBuffer RWByteAddressBuffer
    RWStructuredBuffer RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture3D SamplerComparisonState
    SamplerDescriptorHeap SamplerState StructuredBuffer SubpassInput SubpassInputMS Texture Texture1D Texture1DArray
    Texture2D Texture2DArray Texture2DMS Texture2DMSArray Texture3D TextureBuffer TextureCube TextureCubeArray
    TriangleStream VertexShader

    CANDIDATE_NON_OPAQUE_TRIANGLE CANDIDATE_PROCEDURAL_PRIMITIVE CANDIDATE_TYPE center COMMITTED_NOTHING
    COMMITTED_PROCEDURAL_PRIMITIVE_HIT COMMITTED_STATUS COMMITTED_TRIANGLE_HIT ext_result_id ext_type FeedbackTexture2D
    FeedbackTexture2DArray GlobalRootSignature HIT_KIND_NONE HIT_KIND_TRIANGLE_BACK_FACE HIT_KIND_TRIANGLE_FRONT_FACE hlsl
    int8_t4_packed LocalRootSignature ProceduralPrimitiveHitGroup RaytracingPipelineConfig RaytracingPipelineConfig1
    RaytracingShaderConfig RWTexture2DMS RWTexture2DMSArray SAMPLER_FEEDBACK_MIN_MIP SAMPLER_FEEDBACK_MIP_REGION_USED
    StateObjectConfig SubobjectToExportsAssociation TriangleHitGroup uint8_t4_packed vk

    abs acos all and any asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan atan2 ceil clamp clip cos cosh
    countbits cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees determinant distance dot dst exp exp2 f16tof32
    f32tof16 faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth isfinite isinf isnan ldexp length lerp
    lit log log10 log2 mad max min modf msad4 mul normalize or pow printf radians rcp reflect refract reversebits round
    rsqrt saturate select sign sin sincos sinh smoothstep sqrt step tan tanh transpose trunc

    AcceptHitAndEndSearch AllMemoryBarrier AllMemoryBarrierWithGroupSync Barrier CallShader CheckAccessFullyMapped
    DeviceMemoryBarrier DeviceMemoryBarrierWithGroupSync DispatchMesh DispatchRaysDimensions DispatchRaysIndex
    EvaluateAttributeAtSample EvaluateAttributeCentroid EvaluateAttributeSnapped GeometryIndex GetAttributeAtVertex
    GroupMemoryBarrier GroupMemoryBarrierWithGroupSync HitKind IgnoreHit InstanceID InstanceIndex InterlockedAdd
    InterlockedAnd InterlockedCompareExchange InterlockedCompareStore InterlockedExchange InterlockedMax InterlockedMin
    InterlockedOr InterlockedXor IsHelperLane NonUniformResourceIndex ObjectRayDirection ObjectRayOrigin ObjectToWorld
    ObjectToWorld3x4 ObjectToWorld4x3 PrimitiveIndex QuadAll QuadAny QuadReadAcrossDiagonal QuadReadAcrossX
    QuadReadAcrossY QuadReadLaneAt RayFlags RayTCurrent RayTMin ReportHit SetMeshOutputCounts TraceRay WaveActiveAllEqual
    WaveActiveAllTrue WaveActiveAnyTrue WaveActiveBallot WaveActiveBitAnd WaveActiveBitOr WaveActiveBitXor
    WaveActiveCountBits WaveActiveMax WaveActiveMin WaveActiveProduct WaveActiveSum WaveGetLaneCount WaveGetLaneIndex
    WaveIsFirstLane WaveMatch WaveMultiPrefixBitAnd WaveMultiPrefixBitOr WaveMultiPrefixBitXor WaveMultiPrefixCountBits
    WaveMultiPrefixProduct WaveMultiPrefixSum WavePrefixCountBits WavePrefixProduct WavePrefixSum WaveReadLaneAt
    WaveReadLaneFirst WorldRayDirection WorldRayOrigin WorldToObject WorldToObject3x4 WorldToObject4x3
";

/// The built-in types and constants that are too many to list. None has a number after an underscore, so such a suffix
/// sets a name apart.
pub(super) fn is_in_builtin_family(name: &str) -> bool {
    let is_numbered = name.rsplit_once('_').is_some_and(|(_, tail)| tail.parse::<u32>().is_ok());
    !is_numbered && ["RasterizerOrdered", "RAY_FLAG", "RAYTRACING_PIPELINE_FLAG"].iter().any(|it| name.starts_with(it))
}

const SCALARS: &str = "
    bool double dword float float16_t float32_t float64_t half int int8_t int16_t int32_t int64_t min10float min12int
    min16float min16int min16uint uint uint8_t uint16_t uint32_t uint64_t
";

/// A scalar's name, perhaps with `3` or `3x4` after it.
pub fn is_numeric_type(name: &str) -> bool {
    let is_dimensions = |tail: &str| matches!(tail.as_bytes(), [] | [b'1'..=b'4'] | [b'1'..=b'4', b'x', b'1'..=b'4']);
    SCALARS.split_whitespace().any(|scalar| name.strip_prefix(scalar).is_some_and(is_dimensions))
}
