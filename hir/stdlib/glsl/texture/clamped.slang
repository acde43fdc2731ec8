// Filtered reads that keep out of the largest mip levels.

[__available("GL_ARB_sparse_texture_clamp")] [__scalars_as_vectors]
namespace __glsl
{

/// The filtered value at `P`. No level below `lodClamp` is used.
[__primitive("lookup sample clamp")]
T textureClampARB<
    T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lodClamp);

/// The result of comparing `compare` with the depths at `P`. No level below `lodClamp` is used.
[__primitive("lookup sample compare clamp")]
T textureClampARB<T : ITexelElement>(
    __Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare, float lodClamp);

/// The filtered value at `P`, with `bias` added to the mip level. No level below `lodClamp` is
/// used.
[__stages("fragment compute mesh task")] [__primitive("lookup sample clamp bias")]
T textureClampARB<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lodClamp, float bias);

/// The filtered value at `P`. `offset` shifts it by whole texels. No level below `lodClamp` is
/// used.
[__primitive("lookup sample offset clamp")]
T textureOffsetClampARB<
    T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, float lodClamp);

/// The filtered value at `P`, with `bias` added to the mip level. `offset` shifts it by whole
/// texels. No level below `lodClamp` is used.
[__stages("fragment compute mesh task")] [__primitive("lookup sample offset clamp bias")]
T textureOffsetClampARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int,
    let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, float lodClamp, float bias);

/// The filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`. No level below
/// `lodClamp` is used.
[__primitive("lookup sample gradient clamp")]
T textureGradClampARB<
    T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, float lodClamp);

/// The filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`. `offset` shifts it by
/// whole texels. No level below `lodClamp` is used.
[__primitive("lookup sample gradient offset clamp")]
T textureGradOffsetClampARB<
    T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, constexpr __Offset<Shape> offset,
    float lodClamp);

/// Stores in `texel` the filtered value at `P`. No level below `lodClamp` is used. The result is
/// for `sparseTexelsResidentARB`.
[__primitive("lookup sample clamp texel")]
int sparseTextureClampARB<
    T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lodClamp, out T texel);

/// Stores in `texel` the result of comparing `compare` with the depths at `P`. No level below
/// `lodClamp` is used. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample compare clamp texel")]
int sparseTextureClampARB<T : ITexelElement>(
    __Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare, float lodClamp, out T texel);

/// Stores in `texel` the filtered value at `P`, with `bias` added to the mip level. No level below
/// `lodClamp` is used. The result is for `sparseTexelsResidentARB`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample clamp texel bias")]
int sparseTextureClampARB<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lodClamp, out T texel, float bias);

/// Stores in `texel` the filtered value at `P`. `offset` shifts it by whole texels. No level below
/// `lodClamp` is used. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample offset clamp texel")]
int sparseTextureOffsetClampARB<
    T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, float lodClamp, out T texel);

/// Stores in `texel` the filtered value at `P`, with `bias` added to the mip level. `offset` shifts
/// it by whole texels. No level below `lodClamp` is used. The result is for
/// `sparseTexelsResidentARB`.
[__stages("fragment compute mesh task")] [__primitive("lookup sample offset clamp texel bias")]
int sparseTextureOffsetClampARB<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int,
    let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, float lodClamp, out T texel, float bias);

/// Stores in `texel` the filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`. No
/// level below `lodClamp` is used. The result is for `sparseTexelsResidentARB`.
[__primitive("lookup sample gradient clamp texel")]
int sparseTextureGradClampARB<
    T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, float lodClamp, out T texel);

/// Stores in `texel` the filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`.
/// `offset` shifts it by whole texels. No level below `lodClamp` is used. The result is for
/// `sparseTexelsResidentARB`.
[__primitive("lookup sample gradient offset clamp texel")]
int sparseTextureGradOffsetClampARB<
    T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, constexpr __Offset<Shape> offset,
    float lodClamp, out T texel);

}
