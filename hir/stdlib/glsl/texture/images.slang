// Reading, writing and measuring storage images.

[__available("420 es310 GL_ARB_shader_image_load_store")] [__scalars_as_vectors]
namespace __glsl
{

/// The texel at `P`.
[__primitive("lookup fetch")]
T imageLoad<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P);

/// One sample of the texel at `P`.
[__primitive("lookup fetch index")]
T imageLoad<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample);

/// Writes `data` to the texel at `P`.
[__primitive("lookup store data")]
void imageStore<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Writes `data` to one sample of the texel at `P`.
[__primitive("lookup store index data")]
void imageStore<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample, T data);

/// The size in texels, followed by the number of layers if it has any.
[__available("420 es310 GL_ARB_shader_image_size")] [__primitive("lookup size")]
__Size<Shape, isArray> imageSize<
    T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int>(
    __Image<T, Shape, isArray, isMS> image);

/// The size of a face in texels, followed by the number of cubes if it has layers.
[__available("420 es310 GL_ARB_shader_image_size")] [__primitive("lookup size faces")]
__Size<__ShapeCube, isArray> imageSize<T : ITexelElement, let isArray : int>(
    __Image<T, __ShapeCube, isArray, 0> image);

/// The number of samples in a texel.
[__available("450 GL_ARB_shader_texture_image_samples")] [__primitive("lookup samples")]
int imageSamples<T : ITexelElement, let isArray : int>(__Image<T, __Shape2D, isArray, 1> image);

}
