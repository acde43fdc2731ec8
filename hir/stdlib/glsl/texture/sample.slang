// Filtered reads of textures.

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// The filtered value at `P`. A shadow sampler compares with the last component.
[__primitive("lookup sample")]
T texture<T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P);

/// The result of comparing `compare` with the depths at `P`.
[__primitive("lookup sample compare")]
T texture<T : ITexelElement>(__Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare);

/// The filtered value at `P`, with `bias` added to the mip level.
[__stages("fragment compute mesh task")] [__primitive("lookup sample bias")]
T texture<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float bias);

/// The result of comparing `compare` with the depths at `P`, with `bias` added to the mip level.
[__available("GL_EXT_texture_shadow_lod")] [__stages("fragment compute mesh task")]
[__primitive("lookup sample compare bias")]
T texture<T : ITexelElement>(
    __Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare, float bias);

/// The filtered value at `P`. `offset` shifts it by whole texels.
[__primitive("lookup sample offset")]
T textureOffset<T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset);

/// The filtered value at `P`, with `bias` added to the mip level. `offset` shifts it by whole
/// texels.
[__stages("fragment compute mesh task")] [__primitive("lookup sample offset bias")]
T textureOffset<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int,
    let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    constexpr __Offset<Shape> offset, float bias);

/// The filtered value at `P` in the mip level `lod`.
[__primitive("lookup sample level")]
T textureLod<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lod);

/// The result of comparing `compare` with the depths at `P` in the mip level `lod`.
[__available("GL_EXT_texture_shadow_lod")] [__primitive("lookup sample compare level")]
T textureLod<T : ITexelElement>(
    __Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare, float lod);

/// The filtered value at `P` in the mip level `lod`. `offset` shifts it by whole texels.
[__primitive("lookup sample level offset")]
T textureLodOffset<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int,
    let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    float lod, constexpr __Offset<Shape> offset);

/// The filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`.
[__primitive("lookup sample gradient")]
T textureGrad<T : ITexelElement, Shape : __IFilteredShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy);

/// The result of comparing `compare` with the depths at `P`, whose screen derivatives are `dPdx`
/// and `dPdy`.
[__primitive("lookup sample compare gradient")]
T textureGrad<T : ITexelElement>(
    __Sampler<T, __ShapeCube, 1, 1> sampler, vec4 P, float compare, vec3 dPdx, vec3 dPdy);

/// The filtered value at `P`, whose screen derivatives are `dPdx` and `dPdy`. `offset` shifts it by
/// whole texels.
[__primitive("lookup sample gradient offset")]
T textureGradOffset<T : ITexelElement, Shape : __IGridShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Coordinate<Shape, isArray, isShadow> P,
    __Gradient<Shape> dPdx, __Gradient<Shape> dPdy, constexpr __Offset<Shape> offset);

}
