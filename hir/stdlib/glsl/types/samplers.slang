// Textures of floats that carry their sampler.

namespace __glsl
{

/// A one-dimensional texture, with its sampler.
[__available("110")]
typealias sampler1D = __Sampler<vec4, __Shape1D, 0, 0>;

/// A two-dimensional texture, with its sampler.
typealias sampler2D = __Sampler<vec4, __Shape2D, 0, 0>;

/// A three-dimensional texture, with its sampler.
[__available("110 es300 GL_OES_texture_3D")]
typealias sampler3D = __Sampler<vec4, __Shape3D, 0, 0>;

/// A cube texture, with its sampler.
typealias samplerCube = __Sampler<vec4, __ShapeCube, 0, 0>;

/// A layered one-dimensional texture, with its sampler.
[__available("130 GL_EXT_texture_array")]
typealias sampler1DArray = __Sampler<vec4, __Shape1D, 1, 0>;

/// A layered two-dimensional texture, with its sampler.
[__available("130 es300 GL_EXT_texture_array")]
typealias sampler2DArray = __Sampler<vec4, __Shape2D, 1, 0>;

/// A layered cube texture, with its sampler.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias samplerCubeArray = __Sampler<vec4, __ShapeCube, 1, 0>;

/// A rectangle texture, with its sampler.
[__available("140 GL_ARB_texture_rectangle")]
typealias sampler2DRect = __Sampler<vec4, __ShapeRectangle, 0, 0>;

/// A buffer texture, with its sampler.
[__available("140 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias samplerBuffer = __Sampler<vec4, __ShapeBuffer, 0, 0>;

/// A multisampled texture, with its sampler.
[__available("150 es310 GL_ARB_texture_multisample")]
typealias sampler2DMS = __Multisampled<vec4, 0, 1>;

/// A layered multisampled texture, with its sampler.
[__available("150 es320 GL_ARB_texture_multisample GL_OES_texture_storage_multisample_2d_array")]
typealias sampler2DMSArray = __Multisampled<vec4, 1, 1>;

/// A one-dimensional depth texture, with a sampler that compares.
[__available("110")]
typealias sampler1DShadow = __Sampler<float, __Shape1D, 0, 1>;

/// A two-dimensional depth texture, with a sampler that compares.
[__available("110 es300 GL_EXT_shadow_samplers")]
typealias sampler2DShadow = __Sampler<float, __Shape2D, 0, 1>;

/// A cube depth texture, with a sampler that compares.
[__available("130 es300 GL_EXT_gpu_shader4")]
typealias samplerCubeShadow = __Sampler<float, __ShapeCube, 0, 1>;

/// A layered one-dimensional depth texture, with a sampler that compares.
[__available("130 GL_EXT_texture_array")]
typealias sampler1DArrayShadow = __Sampler<float, __Shape1D, 1, 1>;

/// A layered two-dimensional depth texture, with a sampler that compares.
[__available("130 es300 GL_EXT_texture_array")]
typealias sampler2DArrayShadow = __Sampler<float, __Shape2D, 1, 1>;

/// A layered cube depth texture, with a sampler that compares.
[__available(
    "400 es320 GL_ARB_texture_cube_map_array GL_EXT_texture_cube_map_array "
    "GL_OES_texture_cube_map_array")]
typealias samplerCubeArrayShadow = __Sampler<float, __ShapeCube, 1, 1>;

/// A rectangle depth texture, with a sampler that compares.
[__available("140 GL_ARB_texture_rectangle")]
typealias sampler2DRectShadow = __Sampler<float, __ShapeRectangle, 0, 1>;

/// An image from outside the API, such as a frame of video, with its sampler.
[__available("GL_OES_EGL_image_external GL_OES_EGL_image_external_essl3")]
typealias samplerExternalOES = __Sampler<vec4, __ShapeExternal, 0, 0>;

}
