// Filtered reads at homogeneous coordinates.

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// The filtered value at `P` divided by its last component.
[__primitive("lookup sample projective")]
T textureProj<T : ITexelElement, Shape : __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P);

/// The filtered value at `P` divided by its last component. A shadow sampler compares with the
/// third component.
[__primitive("lookup sample projective")]
T textureProj<T : ITexelElement, Shape : __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P);

/// The filtered value at `P` divided by its last component, with `bias` added to the mip level.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
T textureProj<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, float bias);

/// The filtered value at `P` divided by its last component, with `bias` added to the mip level.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective bias")]
T textureProj<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, float bias);

/// The filtered value at `P` divided by its last component. `offset` shifts it by whole texels.
[__primitive("lookup sample projective offset")]
T textureProjOffset<T : ITexelElement, Shape : __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, constexpr __Offset<Shape> offset);

/// The filtered value at `P` divided by its last component. `offset` shifts it by whole texels.
[__primitive("lookup sample projective offset")]
T textureProjOffset<T : ITexelElement, Shape : __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, constexpr __Offset<Shape> offset);

/// The filtered value at `P` divided by its last component, with `bias` added to the mip level.
/// `offset` shifts it by whole texels.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective offset bias")]
T textureProjOffset<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, constexpr __Offset<Shape> offset,
    float bias);

/// The filtered value at `P` divided by its last component, with `bias` added to the mip level.
/// `offset` shifts it by whole texels.
[__stages("fragment compute mesh task")] [__primitive("lookup sample projective offset bias")]
T textureProjOffset<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, constexpr __Offset<Shape> offset, float bias);

/// The filtered value at `P` divided by its last component, in the mip level `lod`.
[__primitive("lookup sample projective level")]
T textureProjLod<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, float lod);

/// The filtered value at `P` divided by its last component, in the mip level `lod`.
[__primitive("lookup sample projective level")]
T textureProjLod<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, float lod);

/// The filtered value at `P` divided by its last component, in the mip level `lod`. `offset` shifts
/// it by whole texels.
[__primitive("lookup sample projective level offset")]
T textureProjLodOffset<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, float lod,
    constexpr __Offset<Shape> offset);

/// The filtered value at `P` divided by its last component, in the mip level `lod`. `offset` shifts
/// it by whole texels.
[__primitive("lookup sample projective level offset")]
T textureProjLodOffset<
    T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, float lod, constexpr __Offset<Shape> offset);

/// The filtered value at `P` divided by its last component, where `dPdx` and `dPdy` are the screen
/// derivatives of that.
[__primitive("lookup sample projective gradient")]
T textureProjGrad<T : ITexelElement, Shape : __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, __Gradient<Shape> dPdx,
    __Gradient<Shape> dPdy);

/// The filtered value at `P` divided by its last component, where `dPdx` and `dPdy` are the screen
/// derivatives of that.
[__primitive("lookup sample projective gradient")]
T textureProjGrad<T : ITexelElement, Shape : __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, __Gradient<Shape> dPdx,
    __Gradient<Shape> dPdy);

/// The filtered value at `P` divided by its last component, where `dPdx` and `dPdy` are the screen
/// derivatives of that. `offset` shifts it by whole texels.
[__primitive("lookup sample projective gradient offset")]
T textureProjGradOffset<T : ITexelElement, Shape : __IGridShape>(
    __Sampler<T, Shape, 0, 0> sampler, __Projective<Shape> P, __Gradient<Shape> dPdx,
    __Gradient<Shape> dPdy, constexpr __Offset<Shape> offset);

/// The filtered value at `P` divided by its last component, where `dPdx` and `dPdy` are the screen
/// derivatives of that. `offset` shifts it by whole texels.
[__primitive("lookup sample projective gradient offset")]
T textureProjGradOffset<T : ITexelElement, Shape : __IGridShape, let isShadow : int>(
    __Sampler<T, Shape, 0, isShadow> sampler, vec4 P, __Gradient<Shape> dPdx,
    __Gradient<Shape> dPdy, constexpr __Offset<Shape> offset);

}
