//! The names that GLSL keeps for itself.

pub(super) const KEYWORDS: &str = "
    accelerationStructureEXT accelerationStructureNV active asm atomic_uint attribute bool break buffer callableDataEXT
    callableDataInEXT case cast centroid class coherent common const continue default demote devicecoherent discard do
    double else enum extern external false filter fixed flat float for goto half highp hitAttributeEXT if
    ignoreIntersectionEXT in inline inout input int interface invariant layout long lowp mediump namespace noinline
    nonprivate nontemporal nonuniformEXT noperspective out output packed partition patch perprimitiveEXT pervertexEXT
    precise precision public queuefamilycoherent rayPayloadEXT rayPayloadInEXT rayQueryEXT readonly resource restrict
    return sample sampler samplerShadow shadercallcoherent shared short sizeof smooth static struct subgroupcoherent
    subroutine superp switch taskPayloadSharedEXT template terminateInvocation terminateRayEXT this true typedef uint
    uniform union unsigned using varying void volatile VULKAN while workgroupcoherent writeonly
    float16_t float32_t float64_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t length
    attachmentEXT iattachmentEXT pervertexNV samplerExternalOES tileImageEXT uattachmentEXT
";

pub(super) const BUILTINS: &str = "
    abs acos acosh all allInvocations allInvocationsEqual any anyInvocation asin asinh atan atanh barrier bitCount ceil
    clamp cos cosh cross degrees determinant dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine distance dot EmitVertex
    EmitStreamVertex EndPrimitive EndStreamPrimitive equal exp exp2 faceforward findLSB findMSB floor fma fract frexp
    ftransform fwidth fwidthCoarse fwidthFine greaterThan greaterThanEqual groupMemoryBarrier imulExtended inverse
    inversesqrt isinf isnan ldexp lessThan lessThanEqual log log2 main matrixCompMult max min mix mod modf noise1 noise2
    noise3 noise4 normalize not notEqual outerProduct pow radians reflect refract round roundEven sign sin sinh smoothstep
    sqrt step tan tanh texture transpose trunc uaddCarry umulExtended usubBorrow

    atomicAdd atomicAnd atomicCompSwap atomicCounter atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore
    atomicXor bitfieldExtract bitfieldInsert bitfieldReverse controlBarrier imageLoad imageSamples imageSize imageStore
    interpolateAtCentroid interpolateAtOffset interpolateAtSample pack16 pack32 pack64 packDouble2x32 packFloat2x16
    packHalf2x16 packInt2x16 packInt2x32 packSnorm2x16 packSnorm4x8 packUint2x16 packUint2x32 packUnorm2x16 packUnorm4x8
    subpassLoad texelFetch texelFetchOffset textureGather textureGatherOffset textureGatherOffsets textureGrad
    textureGradOffset textureLod textureLodOffset textureOffset textureProj textureQueryLevels textureQueryLod
    textureSamples textureSize unpack8 unpack16 unpack32 unpackDouble2x32 unpackFloat2x16 unpackHalf2x16 unpackInt2x16
    unpackInt2x32 unpackSnorm2x16 unpackSnorm4x8 unpackUint2x16 unpackUint2x32 unpackUnorm2x16 unpackUnorm4x8
";

/// The built-in functions that are too many to list. No such name has an underscore, so a suffix sets one apart.
pub(super) fn is_in_builtin_family(name: &str) -> bool {
    let starts = ["subgroup", "imageAtomic", "memoryBarrier"].iter().any(|family| name.starts_with(family));
    let ends = ["EXT", "ARB", "NV", "AMD", "KHR"].iter().any(|vendor| name.ends_with(vendor));
    (starts || ends || name.contains("BitsTo")) && !name.contains('_')
}

/// Such as `u16vec3`, `dmat2x4` or `isampler2DArray`.
pub(super) fn is_type(name: &str) -> bool {
    const PREFIXES: &str = "b d f f16 f32 f64 h i i8 i16 i32 i64 u u8 u16 u32 u64";
    const SHAPES: &str = "
        1D 1DArray 2D 2DArray 2DMS 2DMSArray 2DRect 3D 3DRect Buffer Cube CubeArray 1DShadow 1DArrayShadow 2DShadow
        2DArrayShadow 2DRectShadow CubeShadow CubeArrayShadow
    ";
    let is_unprefixed = |name: &str| {
        let has_shape =
            |family| name.strip_prefix(family).is_some_and(|shape| SHAPES.split_whitespace().any(|it| it == shape));
        matches!(
            name.as_bytes(),
            [b'v', b'e', b'c', b'2'..=b'4']
                | [b'm', b'a', b't', b'2'..=b'4']
                | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4']
        ) || ["sampler", "texture", "image"].into_iter().any(has_shape)
            || matches!(name, "subpassInput" | "subpassInputMS")
    };
    is_unprefixed(name) || PREFIXES.split(' ').any(|prefix| name.strip_prefix(prefix).is_some_and(is_unprefixed))
}
