// Reading the four texels that filtering would blend.

[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_ARB_texture_gather")]
namespace __glsl
{

/// The first component of each of the four texels around `P`.
[__primitive("lookup gather")]
T textureGather<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P);

/// The component `comp` of each of the four texels around `P`.
[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")]
[__primitive("lookup gather component")]
T textureGather<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, constexpr int comp);

/// The results of comparing `refZ` with each of the four depths around `P`.
[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")]
[__primitive("lookup gather compare")]
vector<T, 4> textureGather<
    T : __BuiltinFloatingPointType, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 1> sampler, __Coordinate<Shape, isArray, 0> P, float refZ);

/// The first component of each of the four texels around `P`. `offset` shifts them by whole texels.
[__primitive("lookup gather offset")]
T textureGatherOffset<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, ivec2 offset);

/// The component `comp` of each of the four texels around `P`. `offset` shifts them by whole
/// texels.
[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")]
[__primitive("lookup gather offset component")]
T textureGatherOffset<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, ivec2 offset,
    constexpr int comp);

/// The results of comparing `refZ` with each of the four depths around `P`. `offset` shifts them by
/// whole texels.
[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")]
[__primitive("lookup gather compare offset")]
vector<T, 4> textureGatherOffset<
    T : __BuiltinFloatingPointType, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 1> sampler, __Coordinate<Shape, isArray, 0> P, float refZ,
    ivec2 offset);

/// The first component of each of the four texels around `P`. Each is shifted by one of `offsets`.
[__available(
    "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 GL_OES_gpu_shader5")]
[__primitive("lookup gather offsets")]
T textureGatherOffsets<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P,
    constexpr ivec2 offsets[4]);

/// The component `comp` of each of the four texels around `P`. Each is shifted by one of `offsets`.
[__available(
    "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 GL_OES_gpu_shader5")]
[__primitive("lookup gather offsets component")]
T textureGatherOffsets<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P,
    constexpr ivec2 offsets[4], constexpr int comp);

/// The results of comparing `refZ` with each of the four depths around `P`. Each is shifted by one
/// of `offsets`.
[__available(
    "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 GL_OES_gpu_shader5")]
[__primitive("lookup gather compare offsets")]
vector<T, 4> textureGatherOffsets<
    T : __BuiltinFloatingPointType, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 1> sampler, __Coordinate<Shape, isArray, 0> P, float refZ,
    constexpr ivec2 offsets[4]);

}
