// Reading single texels.

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// The texel at `P` in the mip level `lod`, unfiltered.
[__primitive("lookup fetch level")]
T texelFetch<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Position<Shape, isArray> P, int lod);

/// The texel at `P`, unfiltered.
[__primitive("lookup fetch")]
T texelFetch<T : ITexelElement>(__Sampler<T, __ShapeRectangle, 0, 0> sampler, ivec2 P);

/// The texel at `P` in the mip level `lod`, unfiltered. `offset` shifts it by whole texels.
[__primitive("lookup fetch level offset")]
T texelFetchOffset<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Sampler<T, Shape, isArray, 0> sampler, __Position<Shape, isArray> P, int lod,
    constexpr __Offset<Shape> offset);

/// The texel at `P`, unfiltered. `offset` shifts it by whole texels.
[__primitive("lookup fetch offset")]
T texelFetchOffset<T : ITexelElement>(
    __Sampler<T, __ShapeRectangle, 0, 0> sampler, ivec2 P, constexpr ivec2 offset);

/// One sample of the texel at `P`.
[__primitive("lookup fetch index")]
T texelFetch<T : ITexelElement, let isArray : int>(
    __Multisampled<T, isArray, 1> sampler, __Position<__Shape2D, isArray> P, int sample);

/// The texel at `P`.
[__primitive("lookup fetch")]
T texelFetch<T : ITexelElement, let isCombined : int>(
    _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, isCombined, 0> sampler, int P);

}

[__available("GL_EXT_samplerless_texture_functions")] [__scalars_as_vectors]
namespace __glsl
{

/// The texel at `P` in the mip level `lod`, unfiltered.
[__primitive("lookup fetch level")]
T texelFetch<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Texture<T, Shape, isArray> texture, __Position<Shape, isArray> P, int lod);

/// The texel at `P`, unfiltered.
[__primitive("lookup fetch")]
T texelFetch<T : ITexelElement>(__Texture<T, __ShapeRectangle, 0> texture, ivec2 P);

/// The texel at `P` in the mip level `lod`, unfiltered. `offset` shifts it by whole texels.
[__primitive("lookup fetch level offset")]
T texelFetchOffset<T : ITexelElement, Shape : __IMipmappedShape & __IGridShape, let isArray : int>(
    __Texture<T, Shape, isArray> texture, __Position<Shape, isArray> P, int lod,
    constexpr __Offset<Shape> offset);

/// The texel at `P`, unfiltered. `offset` shifts it by whole texels.
[__primitive("lookup fetch offset")]
T texelFetchOffset<T : ITexelElement>(
    __Texture<T, __ShapeRectangle, 0> texture, ivec2 P, constexpr ivec2 offset);

/// One sample of the texel at `P`.
[__primitive("lookup fetch index")]
T texelFetch<T : ITexelElement, let isArray : int>(
    __Multisampled<T, isArray, 0> texture, __Position<__Shape2D, isArray> P, int sample);

}
