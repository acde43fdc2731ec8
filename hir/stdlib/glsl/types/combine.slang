// Pairing a texture with a sampler, as in `sampler2D(image, filtering)`.

[__available("vulkan")]
namespace __glsl
{

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int>
    _Texture<T, Shape, isArray, isMS, 0, 0, 0, 1, 0>
{
    /// Reads `texture` through `filtering`.
    [__primitive("combine")]
    __init(_Texture<T, Shape, isArray, isMS, 0, 0, 0, 0, 0> texture, SamplerState filtering);

    /// Reads `texture` through `filtering`.
    [__primitive("combine")]
    __init(
        _Texture<T, Shape, isArray, isMS, 0, 0, 0, 0, 0> texture, SamplerComparisonState filtering);
}

extension<T : __BuiltinType, Shape : __ITextureShape, let isArray : int>
    _Texture<T, Shape, isArray, 0, 0, 0, 1, 1, 0>
{
    /// Compares with the depths of `texture` through `filtering`.
    [__primitive("combine")]
    __init(__Texture<vector<T, 4>, Shape, isArray> texture, SamplerComparisonState filtering);

    /// Compares with the depths of `texture` through `filtering`.
    [__primitive("combine")]
    __init(__Texture<vector<T, 4>, Shape, isArray> texture, SamplerState filtering);
}

}
