//! The names that WGSL keeps for itself.

/// With the words that it reserves for later.
pub(super) const KEYWORDS: &str = "
    alias break case const const_assert continue continuing default diagnostic discard else enable false fn for if let
    loop override requires return struct switch true var while

    NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become binding_array cast
    catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept const_cast
    consteval constexpr constinit crate debugger decltype delete demote demote_to_helper do dynamic_cast enum explicit
    export extends extern external fallthrough filter final finally friend from fxgroup get goto groupshared highp impl
    implements import inline instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut
    mutable namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of
    operator package packoffset partition pass patch pixelfragment precise precision premerge priv protected pub public
    readonly ref regardless register reinterpret_cast require resource restrict self set shared sizeof smooth snorm
    static static_assert static_cast std subroutine super target template this thread_local throw trait try type typedef
    typeid typename typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly
    yield
";

pub(super) const BUILTINS: &str = "
    array atomic bool f16 f32 f64 i32 i64 u32 u64 ptr sampler sampler_comparison function private read read_write storage
    uniform workgroup write immediate push_constant acceleration_structure ray_query RayDesc RayIntersection

    abs acos acosh all any arrayLength asin asinh atan atan2 atanh atomicAdd atomicAnd atomicCompareExchangeWeak
    atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore atomicSub atomicXor bitcast ceil clamp cos cosh
    countLeadingZeros countOneBits countTrailingZeros cross degrees determinant distance dot dot4I8Packed dot4U8Packed
    dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine exp exp2 extractBits faceForward firstLeadingBit firstTrailingBit
    floor fma fract frexp fwidth fwidthCoarse fwidthFine insertBits inverseSqrt ldexp length log log2 max min mix modf
    normalize pack2x16float pow quadBroadcast quadSwapDiagonal quadSwapX quadSwapY quantizeToF16 radians reflect refract
    reverseBits round saturate select sign sin sinh smoothstep sqrt step storageBarrier subgroupAdd subgroupAll
    subgroupAnd subgroupAny subgroupBallot subgroupBroadcastFirst subgroupElect subgroupExclusiveAdd subgroupExclusiveMul
    subgroupInclusiveAdd subgroupInclusiveMul subgroupMax subgroupMin subgroupMul subgroupOr subgroupShuffle subgroupXor
    tan tanh textureBarrier textureDimensions textureGather textureGatherCompare textureLoad textureNumLayers
    textureNumLevels textureNumSamples textureSample textureSampleBias textureSampleCompare textureSampleCompareLevel
    textureSampleGrad textureSampleLevel textureStore transpose trunc unpack2x16float workgroupBarrier
    workgroupUniformLoad

    texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array texture_depth_2d
    texture_depth_2d_array texture_depth_cube texture_depth_cube_array texture_multisampled_2d texture_storage_1d
    texture_storage_2d texture_storage_2d_array texture_storage_3d
";

/// Such as `vec3`, `vec3f` or `mat4x4h`.
pub(super) fn is_numeric_type(name: &str) -> bool {
    let family = name.strip_suffix(['f', 'h', 'i', 'u']).unwrap_or(name);
    matches!(family.as_bytes(), [b'v', b'e', b'c', b'2'..=b'4'] | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4'])
}
