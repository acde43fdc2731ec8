// Storage images.

[__available("420 es310 GL_ARB_shader_image_load_store")]
namespace __glsl
{

/// A one-dimensional image, whose texels are read and written.
[__available("110")]
typealias image1D = __Image<vec4, __Shape1D, 0, 0>;

/// A two-dimensional image, whose texels are read and written.
typealias image2D = __Image<vec4, __Shape2D, 0, 0>;

/// A three-dimensional image, whose texels are read and written.
typealias image3D = __Image<vec4, __Shape3D, 0, 0>;

/// A cube image, whose texels are read and written.
typealias imageCube = __Image<vec4, __ShapeCube, 0, 0>;

/// A layered one-dimensional image, whose texels are read and written.
[__available("110")]
typealias image1DArray = __Image<vec4, __Shape1D, 1, 0>;

/// A layered two-dimensional image, whose texels are read and written.
typealias image2DArray = __Image<vec4, __Shape2D, 1, 0>;

/// A layered cube image, whose texels are read and written.
[__available("110 es320 GL_EXT_texture_cube_map_array GL_OES_texture_cube_map_array")]
typealias imageCubeArray = __Image<vec4, __ShapeCube, 1, 0>;

/// A rectangle image, whose texels are read and written.
[__available("110")]
typealias image2DRect = __Image<vec4, __ShapeRectangle, 0, 0>;

/// A buffer image, whose texels are read and written.
[__available("110 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias imageBuffer = __Image<vec4, __ShapeBuffer, 0, 0>;

/// A multisampled image, whose texels are read and written.
[__available("110")]
typealias image2DMS = __Image<vec4, __Shape2D, 0, 1>;

/// A layered multisampled image, whose texels are read and written.
[__available("110")]
typealias image2DMSArray = __Image<vec4, __Shape2D, 1, 1>;

/// A one-dimensional image of signed integers, whose texels are read and written.
[__available("110")]
typealias iimage1D = __Image<ivec4, __Shape1D, 0, 0>;

/// A two-dimensional image of signed integers, whose texels are read and written.
typealias iimage2D = __Image<ivec4, __Shape2D, 0, 0>;

/// A three-dimensional image of signed integers, whose texels are read and written.
typealias iimage3D = __Image<ivec4, __Shape3D, 0, 0>;

/// A cube image of signed integers, whose texels are read and written.
typealias iimageCube = __Image<ivec4, __ShapeCube, 0, 0>;

/// A layered one-dimensional image of signed integers, whose texels are read and written.
[__available("110")]
typealias iimage1DArray = __Image<ivec4, __Shape1D, 1, 0>;

/// A layered two-dimensional image of signed integers, whose texels are read and written.
typealias iimage2DArray = __Image<ivec4, __Shape2D, 1, 0>;

/// A layered cube image of signed integers, whose texels are read and written.
[__available("110 es320 GL_EXT_texture_cube_map_array GL_OES_texture_cube_map_array")]
typealias iimageCubeArray = __Image<ivec4, __ShapeCube, 1, 0>;

/// A rectangle image of signed integers, whose texels are read and written.
[__available("110")]
typealias iimage2DRect = __Image<ivec4, __ShapeRectangle, 0, 0>;

/// A buffer image of signed integers, whose texels are read and written.
[__available("110 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias iimageBuffer = __Image<ivec4, __ShapeBuffer, 0, 0>;

/// A multisampled image of signed integers, whose texels are read and written.
[__available("110")]
typealias iimage2DMS = __Image<ivec4, __Shape2D, 0, 1>;

/// A layered multisampled image of signed integers, whose texels are read and written.
[__available("110")]
typealias iimage2DMSArray = __Image<ivec4, __Shape2D, 1, 1>;

/// A one-dimensional image of unsigned integers, whose texels are read and written.
[__available("110")]
typealias uimage1D = __Image<uvec4, __Shape1D, 0, 0>;

/// A two-dimensional image of unsigned integers, whose texels are read and written.
typealias uimage2D = __Image<uvec4, __Shape2D, 0, 0>;

/// A three-dimensional image of unsigned integers, whose texels are read and written.
typealias uimage3D = __Image<uvec4, __Shape3D, 0, 0>;

/// A cube image of unsigned integers, whose texels are read and written.
typealias uimageCube = __Image<uvec4, __ShapeCube, 0, 0>;

/// A layered one-dimensional image of unsigned integers, whose texels are read and written.
[__available("110")]
typealias uimage1DArray = __Image<uvec4, __Shape1D, 1, 0>;

/// A layered two-dimensional image of unsigned integers, whose texels are read and written.
typealias uimage2DArray = __Image<uvec4, __Shape2D, 1, 0>;

/// A layered cube image of unsigned integers, whose texels are read and written.
[__available("110 es320 GL_EXT_texture_cube_map_array GL_OES_texture_cube_map_array")]
typealias uimageCubeArray = __Image<uvec4, __ShapeCube, 1, 0>;

/// A rectangle image of unsigned integers, whose texels are read and written.
[__available("110")]
typealias uimage2DRect = __Image<uvec4, __ShapeRectangle, 0, 0>;

/// A buffer image of unsigned integers, whose texels are read and written.
[__available("110 es320 GL_EXT_texture_buffer GL_OES_texture_buffer")]
typealias uimageBuffer = __Image<uvec4, __ShapeBuffer, 0, 0>;

/// A multisampled image of unsigned integers, whose texels are read and written.
[__available("110")]
typealias uimage2DMS = __Image<uvec4, __Shape2D, 0, 1>;

/// A layered multisampled image of unsigned integers, whose texels are read and written.
[__available("110")]
typealias uimage2DMSArray = __Image<uvec4, __Shape2D, 1, 1>;

}
