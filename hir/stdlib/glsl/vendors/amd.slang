// AMD's extensions. What has no portable meaning is only checked.

[__available("GL_AMD_shader_trinary_minmax")] [__scalars_as_vectors]
namespace __glsl
{

/// The least of `x`, `y` and `z`.
vector<T, N> min3<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return __min(__min(x, y), z);
}

/// The greatest of `x`, `y` and `z`.
vector<T, N> max3<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return __max(__max(x, y), z);
}

/// The median of `x`, `y` and `z`.
vector<T, N> mid3<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return __max(__min(x, y), __min(__max(x, y), z));
}

[__primitive("min")]
T __min<T>(T x, T y);

[__primitive("max")]
T __max<T>(T x, T y);

}

[__available("GL_AMD_shader_ballot")] [__scalars_as_vectors]
namespace __glsl
{

/// The sum of `v` over the active invocations.
[__primitive("wave_reduce add")]
vector<T, N> addInvocationsAMD<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v);

/// The sum of `v` over the active invocations.
[__primitive("wave_reduce add")]
vector<T, N> addInvocationsNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v);

/// The least of `v` over the active invocations.
[__primitive("wave_reduce min")]
vector<T, N> minInvocationsAMD<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v);

/// The least of `v` over the active invocations.
[__primitive("wave_reduce min")]
vector<T, N> minInvocationsNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v);

/// The greatest of `v` over the active invocations.
[__primitive("wave_reduce max")]
vector<T, N> maxInvocationsAMD<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v);

/// The greatest of `v` over the active invocations.
[__primitive("wave_reduce max")]
vector<T, N> maxInvocationsNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v);

/// The sum of `v` over the active invocations up to and including this one.
[__primitive("wave_inclusive add")]
vector<T, N> addInvocationsInclusiveScanAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The sum of `v` over the active invocations up to and including this one.
[__primitive("wave_inclusive add")]
vector<T, N> addInvocationsInclusiveScanNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The least of `v` over the active invocations up to and including this one.
[__primitive("wave_inclusive min")]
vector<T, N> minInvocationsInclusiveScanAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The least of `v` over the active invocations up to and including this one.
[__primitive("wave_inclusive min")]
vector<T, N> minInvocationsInclusiveScanNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The greatest of `v` over the active invocations up to and including this one.
[__primitive("wave_inclusive max")]
vector<T, N> maxInvocationsInclusiveScanAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The greatest of `v` over the active invocations up to and including this one.
[__primitive("wave_inclusive max")]
vector<T, N> maxInvocationsInclusiveScanNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The sum of `v` over the active invocations before this one.
[__primitive("wave_prefix add")]
vector<T, N> addInvocationsExclusiveScanAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The sum of `v` over the active invocations before this one.
[__primitive("wave_prefix add")]
vector<T, N> addInvocationsExclusiveScanNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The least of `v` over the active invocations before this one.
[__primitive("wave_prefix min")]
vector<T, N> minInvocationsExclusiveScanAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The least of `v` over the active invocations before this one.
[__primitive("wave_prefix min")]
vector<T, N> minInvocationsExclusiveScanNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The greatest of `v` over the active invocations before this one.
[__primitive("wave_prefix max")]
vector<T, N> maxInvocationsExclusiveScanAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// The greatest of `v` over the active invocations before this one.
[__primitive("wave_prefix max")]
vector<T, N> maxInvocationsExclusiveScanNonUniformAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> v);

/// How many bits of `mask` belong to invocations before this one.
uint mbcntAMD(uint64_t mask)
{
    return subgroupBallotExclusiveBitCount(uvec4(unpackUint2x32(mask), 0, 0));
}

/// `writeValue` in the invocation `invocationIndex`, and `inputValue` in the others.
vector<T, N> writeInvocationAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> inputValue, vector<T, N> writeValue, uint invocationIndex)
{
    return WaveGetLaneIndex() == invocationIndex ? writeValue : inputValue;
}

/// `data` from the invocation of this quad that `offset` names for this one.
vector<T, N> swizzleInvocationsAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> data, constexpr uvec4 offset);

/// `data` from the invocation whose index is this one after an and, an or and an exclusive or with
/// `mask`.
vector<T, N> swizzleInvocationsMaskedAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> data, constexpr uvec3 mask);

}

[__available("GL_AMD_gcn_shader")]
namespace __glsl
{

/// The face of a cube map that `P` points to, from 0 to 5.
float cubeFaceIndexAMD(vec3 P);

/// Where `P` meets its face of a cube map.
vec2 cubeFaceCoordAMD(vec3 P);

/// A clock that only this subgroup shares.
uint64_t timeAMD() { return ::clockARB(); }

/// The number of invocations in a subgroup.
property gl_SIMDGroupSizeAMD : int { get { return int(WaveGetLaneCount()); } }

}

[__available("GL_AMD_shader_explicit_vertex_parameter")] [__stages("fragment")]
[__scalars_as_vectors]
namespace __glsl
{

/// The weights of two vertices at the centre of the pixel, in screen space.
in vec2 gl_BaryCoordNoPerspAMD;

/// The weights of two vertices at the centroid, in screen space.
in vec2 gl_BaryCoordNoPerspCentroidAMD;

/// The weights of two vertices at the sample, in screen space.
in vec2 gl_BaryCoordNoPerspSampleAMD;

/// The weights of two vertices at the centre of the pixel, corrected for perspective.
in vec2 gl_BaryCoordSmoothAMD;

/// The weights of two vertices at the centroid, corrected for perspective.
in vec2 gl_BaryCoordSmoothCentroidAMD;

/// The weights of two vertices at the sample, corrected for perspective.
in vec2 gl_BaryCoordSmoothSampleAMD;

/// One over `w`, and two weights over `w`, at the centre of the pixel.
in vec3 gl_BaryCoordPullModelAMD;

/// The input `interpolant` at one vertex of the primitive.
vector<T, N> interpolateAtVertexAMD<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> interpolant, constexpr uint vertexIdx);

}

[__available("GL_AMD_shader_image_load_store_lod")] [__scalars_as_vectors]
namespace __glsl
{

/// The texel at `P` in the mip level `lod`.
T imageLoadLodAMD<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, int lod);

/// Writes `data` to the texel at `P` in the mip level `lod`.
void imageStoreLodAMD<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, int lod, T data);

/// Stores in `texel` the texel at `P` in the mip level `lod`. The result is for
/// `sparseTexelsResidentARB`.
int sparseImageLoadLodAMD<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, int lod, out T texel);

}

[__available("GL_AMD_texture_gather_bias_lod")]
namespace __glsl
{

/// As `textureGather`, in the mip level `lod`.
T textureGatherLodAMD<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, float lod,
    constexpr int comp = 0);

/// The same gather, with `bias` added to the mip level.
T textureGather<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, constexpr int comp,
    float bias);

/// As `textureGatherOffset`, in the mip level `lod`.
T textureGatherLodOffsetAMD<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, float lod,
    ivec2 offset, constexpr int comp = 0);

/// The same gather, with `bias` added to the mip level.
T textureGatherOffset<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, ivec2 offset,
    constexpr int comp, float bias);

/// As `textureGatherOffsets`, in the mip level `lod`.
T textureGatherLodOffsetsAMD<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, float lod,
    constexpr ivec2 offsets[4], constexpr int comp = 0);

/// The same gather, with `bias` added to the mip level.
T textureGatherOffsets<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P,
    constexpr ivec2 offsets[4], constexpr int comp, float bias);

/// As `sparseTextureGatherARB`, in the mip level `lod`.
int sparseTextureGatherLodAMD<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, float lod,
    out T texel, constexpr int comp = 0);

/// The same gather, with `bias` added to the mip level.
int sparseTextureGatherARB<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, out T texel,
    constexpr int comp, float bias);

/// As `sparseTextureGatherOffsetARB`, in the mip level `lod`.
int sparseTextureGatherLodOffsetAMD<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, float lod,
    ivec2 offset, out T texel, constexpr int comp = 0);

/// The same gather, with `bias` added to the mip level.
int sparseTextureGatherOffsetARB<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, ivec2 offset,
    out T texel, constexpr int comp, float bias);

/// As `sparseTextureGatherOffsetsARB`, in the mip level `lod`.
int sparseTextureGatherLodOffsetsAMD<
    T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, float lod,
    constexpr ivec2 offsets[4], out T texel, constexpr int comp = 0);

/// The same gather, with `bias` added to the mip level.
int sparseTextureGatherOffsetsARB<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P,
    constexpr ivec2 offsets[4], out T texel, constexpr int comp, float bias);

}

[__available("GL_AMD_shader_fragment_mask")]
namespace __glsl
{

/// Which stored colour each sample of a texel has, in four bits each.
uint fragmentMaskFetchAMD<T : ITexelElement, let isArray : int, let isCombined : int>(
    __Multisampled<T, isArray, isCombined> sampler, __Position<__Shape2D, isArray> P);

/// One of the stored colours of a texel.
T fragmentFetchAMD<T : ITexelElement, let isArray : int, let isCombined : int>(
    __Multisampled<T, isArray, isCombined> sampler, __Position<__Shape2D, isArray> P,
    uint fragIndex);

/// Which stored colour each sample of a texel has, in four bits each.
uint fragmentMaskFetchAMD<T : ITexelElement>(__SubpassImpl<T, 1> subpass);

/// One of the stored colours of a texel.
T fragmentFetchAMD<T : ITexelElement>(__SubpassImpl<T, 1> subpass, uint fragIndex);

}
