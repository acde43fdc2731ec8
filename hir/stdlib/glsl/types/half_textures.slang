// Textures and images that give 16-bit floats.

[__available("GL_AMD_gpu_shader_half_float_fetch")]
namespace __glsl
{

/// A one-dimensional texture of 16-bit floats, with its sampler.
typealias f16sampler1D = __Sampler<vector<half, 4>, __Shape1D, 0, 0>;

/// A two-dimensional texture of 16-bit floats, with its sampler.
typealias f16sampler2D = __Sampler<vector<half, 4>, __Shape2D, 0, 0>;

/// A three-dimensional texture of 16-bit floats, with its sampler.
typealias f16sampler3D = __Sampler<vector<half, 4>, __Shape3D, 0, 0>;

/// A cube texture of 16-bit floats, with its sampler.
typealias f16samplerCube = __Sampler<vector<half, 4>, __ShapeCube, 0, 0>;

/// A layered one-dimensional texture of 16-bit floats, with its sampler.
typealias f16sampler1DArray = __Sampler<vector<half, 4>, __Shape1D, 1, 0>;

/// A layered two-dimensional texture of 16-bit floats, with its sampler.
typealias f16sampler2DArray = __Sampler<vector<half, 4>, __Shape2D, 1, 0>;

/// A layered cube texture of 16-bit floats, with its sampler.
typealias f16samplerCubeArray = __Sampler<vector<half, 4>, __ShapeCube, 1, 0>;

/// A rectangle texture of 16-bit floats, with its sampler.
typealias f16sampler2DRect = __Sampler<vector<half, 4>, __ShapeRectangle, 0, 0>;

/// A buffer texture of 16-bit floats, with its sampler.
typealias f16samplerBuffer = __Sampler<vector<half, 4>, __ShapeBuffer, 0, 0>;

/// A multisampled texture of 16-bit floats, with its sampler.
typealias f16sampler2DMS = __Multisampled<vector<half, 4>, 0, 1>;

/// A layered multisampled texture of 16-bit floats, with its sampler.
typealias f16sampler2DMSArray = __Multisampled<vector<half, 4>, 1, 1>;

/// A one-dimensional texture of 16-bit floats, without a sampler.
typealias f16texture1D = __Texture<vector<half, 4>, __Shape1D, 0>;

/// A two-dimensional texture of 16-bit floats, without a sampler.
typealias f16texture2D = __Texture<vector<half, 4>, __Shape2D, 0>;

/// A three-dimensional texture of 16-bit floats, without a sampler.
typealias f16texture3D = __Texture<vector<half, 4>, __Shape3D, 0>;

/// A cube texture of 16-bit floats, without a sampler.
typealias f16textureCube = __Texture<vector<half, 4>, __ShapeCube, 0>;

/// A layered one-dimensional texture of 16-bit floats, without a sampler.
typealias f16texture1DArray = __Texture<vector<half, 4>, __Shape1D, 1>;

/// A layered two-dimensional texture of 16-bit floats, without a sampler.
typealias f16texture2DArray = __Texture<vector<half, 4>, __Shape2D, 1>;

/// A layered cube texture of 16-bit floats, without a sampler.
typealias f16textureCubeArray = __Texture<vector<half, 4>, __ShapeCube, 1>;

/// A rectangle texture of 16-bit floats, without a sampler.
typealias f16texture2DRect = __Texture<vector<half, 4>, __ShapeRectangle, 0>;

/// A buffer texture of 16-bit floats, without a sampler.
typealias f16textureBuffer = __Texture<vector<half, 4>, __ShapeBuffer, 0>;

/// A multisampled texture of 16-bit floats, without a sampler.
typealias f16texture2DMS = __Multisampled<vector<half, 4>, 0, 0>;

/// A layered multisampled texture of 16-bit floats, without a sampler.
typealias f16texture2DMSArray = __Multisampled<vector<half, 4>, 1, 0>;

/// A one-dimensional image of 16-bit floats, whose texels are read and written.
typealias f16image1D = __Image<vector<half, 4>, __Shape1D, 0, 0>;

/// A two-dimensional image of 16-bit floats, whose texels are read and written.
typealias f16image2D = __Image<vector<half, 4>, __Shape2D, 0, 0>;

/// A three-dimensional image of 16-bit floats, whose texels are read and written.
typealias f16image3D = __Image<vector<half, 4>, __Shape3D, 0, 0>;

/// A cube image of 16-bit floats, whose texels are read and written.
typealias f16imageCube = __Image<vector<half, 4>, __ShapeCube, 0, 0>;

/// A layered one-dimensional image of 16-bit floats, whose texels are read and written.
typealias f16image1DArray = __Image<vector<half, 4>, __Shape1D, 1, 0>;

/// A layered two-dimensional image of 16-bit floats, whose texels are read and written.
typealias f16image2DArray = __Image<vector<half, 4>, __Shape2D, 1, 0>;

/// A layered cube image of 16-bit floats, whose texels are read and written.
typealias f16imageCubeArray = __Image<vector<half, 4>, __ShapeCube, 1, 0>;

/// A rectangle image of 16-bit floats, whose texels are read and written.
typealias f16image2DRect = __Image<vector<half, 4>, __ShapeRectangle, 0, 0>;

/// A buffer image of 16-bit floats, whose texels are read and written.
typealias f16imageBuffer = __Image<vector<half, 4>, __ShapeBuffer, 0, 0>;

/// A multisampled image of 16-bit floats, whose texels are read and written.
typealias f16image2DMS = __Image<vector<half, 4>, __Shape2D, 0, 1>;

/// A layered multisampled image of 16-bit floats, whose texels are read and written.
typealias f16image2DMSArray = __Image<vector<half, 4>, __Shape2D, 1, 1>;

/// A one-dimensional depth texture, with a sampler that compares.
typealias f16sampler1DShadow = __Sampler<half, __Shape1D, 0, 1>;

/// A two-dimensional depth texture, with a sampler that compares.
typealias f16sampler2DShadow = __Sampler<half, __Shape2D, 0, 1>;

/// A cube depth texture, with a sampler that compares.
typealias f16samplerCubeShadow = __Sampler<half, __ShapeCube, 0, 1>;

/// A layered one-dimensional depth texture, with a sampler that compares.
typealias f16sampler1DArrayShadow = __Sampler<half, __Shape1D, 1, 1>;

/// A layered two-dimensional depth texture, with a sampler that compares.
typealias f16sampler2DArrayShadow = __Sampler<half, __Shape2D, 1, 1>;

/// A layered cube depth texture, with a sampler that compares.
typealias f16samplerCubeArrayShadow = __Sampler<half, __ShapeCube, 1, 1>;

/// A rectangle depth texture, with a sampler that compares.
typealias f16sampler2DRectShadow = __Sampler<half, __ShapeRectangle, 0, 1>;

/// An attachment of 16-bit floats that an earlier subpass wrote.
typealias f16subpassInput = __SubpassImpl<vector<half, 4>, 0>;

/// A multisampled attachment of 16-bit floats that an earlier subpass wrote.
typealias f16subpassInputMS = __SubpassImpl<vector<half, 4>, 1>;

}
