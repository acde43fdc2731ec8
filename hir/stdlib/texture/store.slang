// Writing single texels.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    /// Writes the texel at `location`.
    [__primitive("store")]
    void Store(__Index location, T newValue);
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 2, isShadow, isCombined, format>
{
    /// Writes the texel at `location`.
    [__primitive("store")]
    void Store(__Index location, T newValue);
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 3, isShadow, isCombined, format>
{
    /// Writes the texel at `location`.
    [__primitive("store")]
    void Store(__Index location, T newValue);
}
