// Reading textures of which only some parts are in memory.

[__available("GL_ARB_sparse_texture2")] [__scalars_as_vectors]
namespace __glsl
{

/// Whether the access that gave `code` touched only texels that are in memory.
bool sparseTexelsResidentARB(int code) { return CheckAccessFullyMapped(::uint(code)); }

/// Stores in `texel` the filtered value at `P`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample texel")]
int sparseTextureARB<
    T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    out T texel);

/// Stores in `texel` the result of comparing `compare` with the depths at `P`. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup sample compare texel")]
int sparseTextureARB<T : ITexelElement>(
    __Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare, out T texel);

/// Stores in `texel` the filtered value at `P`, with `bias` added to the mip level. The result is
/// for `sparseTexelsResidentARB`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample texel bias")]
int sparseTextureARB<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    out T texel, float bias);

/// Stores in `texel` the filtered value at `P`. `offset` shifts it by whole texels. The result is
/// for `sparseTexelsResidentARB`.
[__primitive("lookup sample offset texel")]
int sparseTextureOffsetARB<
    T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, out T texel);

/// Stores in `texel` the filtered value at `P`, with `bias` added to the mip level. `offset` shifts
/// it by whole texels. The result is for `sparseTexelsResidentARB`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample offset texel bias")]
int sparseTextureOffsetARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int,
    let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, out T texel, float bias);

/// Stores in `texel` the filtered value at `P` in the mip level `lod`. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup sample level texel")]
int sparseTextureLodARB<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lod, out T texel);

/// Stores in `texel` the filtered value at `P` in the mip level `lod`. `offset` shifts it by whole
/// texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample level offset texel")]
int sparseTextureLodOffsetARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int,
    let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lod, constexpr __Offset<Shape> offset, out T texel);

/// Stores in `texel` the filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`. The
/// result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample gradient texel")]
int sparseTextureGradARB<
    T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, out T texel);

/// Stores in `texel` the filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`.
/// `offset` shifts it by whole texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample gradient offset texel")]
int sparseTextureGradOffsetARB<
    T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, constexpr __Offset<Shape> offset, out T texel);

/// Stores in `texel` the first component of each of the four texels around `P`. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup gather texel")]
int sparseTextureGatherARB<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, out T texel);

/// Stores in `texel` the component `comp` of each of the four texels around `P`. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup gather texel component")]
int sparseTextureGatherARB<T : ITexelElement, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, out T texel,
    constexpr int comp);

/// Stores in `texel` the results of comparing `refZ` with each of the four depths around `P`. The
/// result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather compare texel")]
int sparseTextureGatherARB<
    T : __BuiltinFloatingPointType, Shape : __IGatheredShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 1> sampler, __Coordinate<Shape, isArray, 0> P, float refZ,
    out vector<T, 4> texel);

/// Stores in `texel` the first component of each of the four texels around `P`. `offset` shifts
/// them by whole texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather offset texel")]
int sparseTextureGatherOffsetARB<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, ivec2 offset,
    out T texel);

/// Stores in `texel` the component `comp` of each of the four texels around `P`. `offset` shifts
/// them by whole texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather offset texel component")]
int sparseTextureGatherOffsetARB<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P, ivec2 offset,
    out T texel, constexpr int comp);

/// Stores in `texel` the results of comparing `refZ` with each of the four depths around `P`.
/// `offset` shifts them by whole texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather compare offset texel")]
int sparseTextureGatherOffsetARB<
    T : __BuiltinFloatingPointType, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 1> sampler, __Coordinate<Shape, isArray, 0> P, float refZ,
    ivec2 offset, out vector<T, 4> texel);

/// Stores in `texel` the first component of each of the four texels around `P`. Each is shifted by
/// one of `offsets`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather offsets texel")]
int sparseTextureGatherOffsetsARB<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P,
    constexpr ivec2 offsets[4], out T texel);

/// Stores in `texel` the component `comp` of each of the four texels around `P`. Each is shifted by
/// one of `offsets`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather offsets texel component")]
int sparseTextureGatherOffsetsARB<
    T : ITexelElement, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Coordinate<Shape, isArray, 0> P,
    constexpr ivec2 offsets[4], out T texel, constexpr int comp);

/// Stores in `texel` the results of comparing `refZ` with each of the four depths around `P`. Each
/// is shifted by one of `offsets`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup gather compare offsets texel")]
int sparseTextureGatherOffsetsARB<
    T : __BuiltinFloatingPointType, Shape : __IGatheredShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 1> sampler, __Coordinate<Shape, isArray, 0> P, float refZ,
    constexpr ivec2 offsets[4], out vector<T, 4> texel);

/// Stores in `texel` the texel at `P` in the mip level `lod`, unfiltered. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup fetch level texel")]
int sparseTexelFetchARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Position<Shape, isArray> P, int lod, out T texel);

/// Stores in `texel` the texel at `P`, unfiltered. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch texel")]
int sparseTexelFetchARB<T : ITexelElement>(
    __Sampler<T, __ShapeRectangle, 0, 0> sampler, ivec2 P, out T texel);

/// Stores in `texel` the texel at `P` in the mip level `lod`, unfiltered. `offset` shifts it by
/// whole texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch level offset texel")]
int sparseTexelFetchOffsetARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Position<Shape, isArray> P, int lod,
    constexpr __Offset<Shape> offset, out T texel);

/// Stores in `texel` the texel at `P`, unfiltered. `offset` shifts it by whole texels. The result
/// is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch offset texel")]
int sparseTexelFetchOffsetARB<T : ITexelElement>(
    __Sampler<T, __ShapeRectangle, 0, 0> sampler, ivec2 P, constexpr ivec2 offset, out T texel);

/// Stores in `texel` one sample of the texel at `P`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch index texel")]
int sparseTexelFetchARB<T : ITexelElement, let isArray : int>(
    __Multisampled<T, isArray, 1> sampler, __Position<__Shape2D, isArray> P, int sample,
    out T texel);

/// Stores in `texel` the texel at `P`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch texel")]
int sparseImageLoadARB<T : ITexelElement, Shape : __IFilteredShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, out T texel);

/// Stores in `texel` one sample of the texel at `P`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch index texel")]
int sparseImageLoadARB<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    out T texel);

}

[__available("GL_ARB_sparse_texture2+GL_EXT_samplerless_texture_functions")] [__scalars_as_vectors]
namespace __glsl
{

/// Stores in `texel` the texel at `P` in the mip level `lod`, unfiltered. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup fetch level texel")]
int sparseTexelFetchARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Texture<T, Shape, isArray> texture, __Position<Shape, isArray> P, int lod, out T texel);

/// Stores in `texel` the texel at `P`, unfiltered. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch texel")]
int sparseTexelFetchARB<T : ITexelElement>(
    __Texture<T, __ShapeRectangle, 0> texture, ivec2 P, out T texel);

/// Stores in `texel` the texel at `P` in the mip level `lod`, unfiltered. `offset` shifts it by
/// whole texels. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch level offset texel")]
int sparseTexelFetchOffsetARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Texture<T, Shape, isArray> texture, __Position<Shape, isArray> P, int lod,
    constexpr __Offset<Shape> offset, out T texel);

/// Stores in `texel` the texel at `P`, unfiltered. `offset` shifts it by whole texels. The result
/// is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch offset texel")]
int sparseTexelFetchOffsetARB<T : ITexelElement>(
    __Texture<T, __ShapeRectangle, 0> texture, ivec2 P, constexpr ivec2 offset, out T texel);

/// Stores in `texel` one sample of the texel at `P`. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup fetch index texel")]
int sparseTexelFetchARB<T : ITexelElement, let isArray : int>(
    __Multisampled<T, isArray, 0> texture, __Position<__Shape2D, isArray> P, int sample,
    out T texel);

}
