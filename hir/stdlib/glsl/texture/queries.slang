// Sizes, levels and samples.

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// The size of the mip level `lod` in texels, followed by the number of layers if it has any.
[__primitive("lookup size level")]
__Size<Shape, isArray> textureSize<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, int lod);

/// The size in texels.
[__primitive("lookup size")]
ivec2 textureSize<T : ITexelElement, let isShadow : int>(
    __Sampler<T, __ShapeRectangle, 0, isShadow> sampler);

/// The size in texels, followed by the number of layers if it has any.
[__primitive("lookup size")]
__Size<__Shape2D, isArray> textureSize<T : ITexelElement, let isArray : int>(
    __Multisampled<T, isArray, 1> sampler);

/// The number of mip levels.
[__available("430")] [__primitive("lookup levels")]
int textureQueryLevels<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler);

/// The number of samples in a texel.
[__available("450 GL_ARB_shader_texture_image_samples")] [__primitive("lookup samples")]
int textureSamples<T : ITexelElement, let isArray : int>(__Multisampled<T, isArray, 1> sampler);

/// The number of texels.
[__primitive("lookup size")]
int textureSize<T : ITexelElement, let isCombined : int>(
    _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, isCombined, 0> sampler);

/// The mip level that sampling at `P` would use, and the level that it would ask for.
[__available("150 GL_ARB_texture_query_lod")] [__stages("fragment compute mesh task")]
[__primitive("lookup level_of_detail")]
vec2 textureQueryLod<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Gradient<Shape> P);

/// The mip level that sampling at `P` would use, and the level that it would ask for.
[__available("150 GL_ARB_texture_query_lod")] [__stages("fragment compute mesh task")]
[__primitive("lookup level_of_detail")]
vec2 textureQueryLOD<
    T : ITexelElement, Shape : __IMipmappedShape, let isArray : int, let isShadow : int>(
    __Sampler<T, Shape, isArray, isShadow> sampler, __Gradient<Shape> P);

}

[__available("GL_EXT_samplerless_texture_functions")] [__scalars_as_vectors]
namespace __glsl
{

/// The size of the mip level `lod` in texels, followed by the number of layers if it has any.
[__primitive("lookup size level")]
__Size<Shape, isArray> textureSize<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int>(
    __Texture<T, Shape, isArray> texture, int lod);

/// The size in texels.
[__primitive("lookup size")]
ivec2 textureSize<T : ITexelElement>(__Texture<T, __ShapeRectangle, 0> texture);

/// The size in texels, followed by the number of layers if it has any.
[__primitive("lookup size")]
__Size<__Shape2D, isArray> textureSize<T : ITexelElement, let isArray : int>(
    __Multisampled<T, isArray, 0> texture);

/// The number of mip levels.
[__available("430")] [__primitive("lookup levels")]
int textureQueryLevels<T : ITexelElement, Shape : __IMipmappedShape, let isArray : int>(
    __Texture<T, Shape, isArray> texture);

/// The number of samples in a texel.
[__available("450 GL_ARB_shader_texture_image_samples")] [__primitive("lookup samples")]
int textureSamples<T : ITexelElement, let isArray : int>(__Multisampled<T, isArray, 0> texture);

}
