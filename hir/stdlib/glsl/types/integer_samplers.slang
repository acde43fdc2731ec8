// Textures of integers that carry their sampler.

[__available("130 es300 GL_EXT_gpu_shader4")]
namespace __glsl
{

/// A one-dimensional texture of signed integers, with its sampler.
[__available("110")]
typealias isampler1D = __Sampler<ivec4, __Shape1D, 0, 0>;

/// A two-dimensional texture of signed integers, with its sampler.
typealias isampler2D = __Sampler<ivec4, __Shape2D, 0, 0>;

/// A three-dimensional texture of signed integers, with its sampler.
[__available("110 es300 GL_OES_texture_3D")]
typealias isampler3D = __Sampler<ivec4, __Shape3D, 0, 0>;

/// A cube texture of signed integers, with its sampler.
typealias isamplerCube = __Sampler<ivec4, __ShapeCube, 0, 0>;

/// A layered one-dimensional texture of signed integers, with its sampler.
[__available("130 GL_EXT_texture_array")]
typealias isampler1DArray = __Sampler<ivec4, __Shape1D, 1, 0>;

/// A layered two-dimensional texture of signed integers, with its sampler.
[__available("130 es300 GL_EXT_texture_array")]
typealias isampler2DArray = __Sampler<ivec4, __Shape2D, 1, 0>;

/// A layered cube texture of signed integers, with its sampler.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias isamplerCubeArray = __Sampler<ivec4, __ShapeCube, 1, 0>;

/// A rectangle texture of signed integers, with its sampler.
[__available("140 GL_ARB_texture_rectangle")]
typealias isampler2DRect = __Sampler<ivec4, __ShapeRectangle, 0, 0>;

/// A buffer texture of signed integers, with its sampler.
[__available("140 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias isamplerBuffer = __Sampler<ivec4, __ShapeBuffer, 0, 0>;

/// A multisampled texture of signed integers, with its sampler.
[__available("150 es310 GL_ARB_texture_multisample")]
typealias isampler2DMS = __Multisampled<ivec4, 0, 1>;

/// A layered multisampled texture of signed integers, with its sampler.
[__available("150 es320 GL_ARB_texture_multisample GL_OES_texture_storage_multisample_2d_array")]
typealias isampler2DMSArray = __Multisampled<ivec4, 1, 1>;

/// A one-dimensional texture of unsigned integers, with its sampler.
[__available("110")]
typealias usampler1D = __Sampler<uvec4, __Shape1D, 0, 0>;

/// A two-dimensional texture of unsigned integers, with its sampler.
typealias usampler2D = __Sampler<uvec4, __Shape2D, 0, 0>;

/// A three-dimensional texture of unsigned integers, with its sampler.
[__available("110 es300 GL_OES_texture_3D")]
typealias usampler3D = __Sampler<uvec4, __Shape3D, 0, 0>;

/// A cube texture of unsigned integers, with its sampler.
typealias usamplerCube = __Sampler<uvec4, __ShapeCube, 0, 0>;

/// A layered one-dimensional texture of unsigned integers, with its sampler.
[__available("130 GL_EXT_texture_array")]
typealias usampler1DArray = __Sampler<uvec4, __Shape1D, 1, 0>;

/// A layered two-dimensional texture of unsigned integers, with its sampler.
[__available("130 es300 GL_EXT_texture_array")]
typealias usampler2DArray = __Sampler<uvec4, __Shape2D, 1, 0>;

/// A layered cube texture of unsigned integers, with its sampler.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias usamplerCubeArray = __Sampler<uvec4, __ShapeCube, 1, 0>;

/// A rectangle texture of unsigned integers, with its sampler.
[__available("140 GL_ARB_texture_rectangle")]
typealias usampler2DRect = __Sampler<uvec4, __ShapeRectangle, 0, 0>;

/// A buffer texture of unsigned integers, with its sampler.
[__available("140 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias usamplerBuffer = __Sampler<uvec4, __ShapeBuffer, 0, 0>;

/// A multisampled texture of unsigned integers, with its sampler.
[__available("150 es310 GL_ARB_texture_multisample")]
typealias usampler2DMS = __Multisampled<uvec4, 0, 1>;

/// A layered multisampled texture of unsigned integers, with its sampler.
[__available("150 es320 GL_ARB_texture_multisample GL_OES_texture_storage_multisample_2d_array")]
typealias usampler2DMSArray = __Multisampled<uvec4, 1, 1>;

}
