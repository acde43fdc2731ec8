// Textures and samplers that are bound apart.

[__available("vulkan")]
namespace __glsl
{

/// How a texture is filtered and addressed.
typealias sampler = SamplerState;

/// How a depth texture is compared, filtered and addressed.
typealias samplerShadow = SamplerComparisonState;

/// A one-dimensional texture, without a sampler.
typealias texture1D = __Texture<vec4, __Shape1D, 0>;

/// A two-dimensional texture, without a sampler.
typealias texture2D = __Texture<vec4, __Shape2D, 0>;

/// A three-dimensional texture, without a sampler.
typealias texture3D = __Texture<vec4, __Shape3D, 0>;

/// A cube texture, without a sampler.
typealias textureCube = __Texture<vec4, __ShapeCube, 0>;

/// A layered one-dimensional texture, without a sampler.
typealias texture1DArray = __Texture<vec4, __Shape1D, 1>;

/// A layered two-dimensional texture, without a sampler.
typealias texture2DArray = __Texture<vec4, __Shape2D, 1>;

/// A layered cube texture, without a sampler.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias textureCubeArray = __Texture<vec4, __ShapeCube, 1>;

/// A rectangle texture, without a sampler.
typealias texture2DRect = __Texture<vec4, __ShapeRectangle, 0>;

/// A buffer texture, without a sampler.
[__available("140 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias textureBuffer = __Texture<vec4, __ShapeBuffer, 0>;

/// A multisampled texture, without a sampler.
typealias texture2DMS = __Multisampled<vec4, 0, 0>;

/// A layered multisampled texture, without a sampler.
typealias texture2DMSArray = __Multisampled<vec4, 1, 0>;

/// A one-dimensional texture of signed integers, without a sampler.
typealias itexture1D = __Texture<ivec4, __Shape1D, 0>;

/// A two-dimensional texture of signed integers, without a sampler.
typealias itexture2D = __Texture<ivec4, __Shape2D, 0>;

/// A three-dimensional texture of signed integers, without a sampler.
typealias itexture3D = __Texture<ivec4, __Shape3D, 0>;

/// A cube texture of signed integers, without a sampler.
typealias itextureCube = __Texture<ivec4, __ShapeCube, 0>;

/// A layered one-dimensional texture of signed integers, without a sampler.
typealias itexture1DArray = __Texture<ivec4, __Shape1D, 1>;

/// A layered two-dimensional texture of signed integers, without a sampler.
typealias itexture2DArray = __Texture<ivec4, __Shape2D, 1>;

/// A layered cube texture of signed integers, without a sampler.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias itextureCubeArray = __Texture<ivec4, __ShapeCube, 1>;

/// A rectangle texture of signed integers, without a sampler.
typealias itexture2DRect = __Texture<ivec4, __ShapeRectangle, 0>;

/// A buffer texture of signed integers, without a sampler.
[__available("140 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias itextureBuffer = __Texture<ivec4, __ShapeBuffer, 0>;

/// A multisampled texture of signed integers, without a sampler.
typealias itexture2DMS = __Multisampled<ivec4, 0, 0>;

/// A layered multisampled texture of signed integers, without a sampler.
typealias itexture2DMSArray = __Multisampled<ivec4, 1, 0>;

/// A one-dimensional texture of unsigned integers, without a sampler.
typealias utexture1D = __Texture<uvec4, __Shape1D, 0>;

/// A two-dimensional texture of unsigned integers, without a sampler.
typealias utexture2D = __Texture<uvec4, __Shape2D, 0>;

/// A three-dimensional texture of unsigned integers, without a sampler.
typealias utexture3D = __Texture<uvec4, __Shape3D, 0>;

/// A cube texture of unsigned integers, without a sampler.
typealias utextureCube = __Texture<uvec4, __ShapeCube, 0>;

/// A layered one-dimensional texture of unsigned integers, without a sampler.
typealias utexture1DArray = __Texture<uvec4, __Shape1D, 1>;

/// A layered two-dimensional texture of unsigned integers, without a sampler.
typealias utexture2DArray = __Texture<uvec4, __Shape2D, 1>;

/// A layered cube texture of unsigned integers, without a sampler.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias utextureCubeArray = __Texture<uvec4, __ShapeCube, 1>;

/// A rectangle texture of unsigned integers, without a sampler.
typealias utexture2DRect = __Texture<uvec4, __ShapeRectangle, 0>;

/// A buffer texture of unsigned integers, without a sampler.
[__available("140 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias utextureBuffer = __Texture<uvec4, __ShapeBuffer, 0>;

/// A multisampled texture of unsigned integers, without a sampler.
typealias utexture2DMS = __Multisampled<uvec4, 0, 0>;

/// A layered multisampled texture of unsigned integers, without a sampler.
typealias utexture2DMSArray = __Multisampled<uvec4, 1, 0>;

}
