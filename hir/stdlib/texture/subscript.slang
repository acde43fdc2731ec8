// Textures as arrays of texels.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    /// The texel at `location` in the largest mip level.
    __subscript(__Index location) -> T { [__primitive("load")] get; }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    /// The texel at `location`.
    __subscript(__Index location) -> T { [__primitive("texel")] [nonmutating] ref; }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 3, isShadow, isCombined, format>
{
    /// The texel at `location`.
    __subscript(__Index location) -> T { [__primitive("texel")] [nonmutating] ref; }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 2, isShadow, isCombined, format>
{
    /// The texel at `location`, which can only be assigned.
    __subscript(__Index location) -> T { [__primitive("store")] [nonmutating] set; }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, 0, isShadow, isCombined, format>
{
    /// The first sample of the texel at `location`.
    __subscript(__Index location) -> T { get { return this[location, 0]; } }

    /// One sample of the texel at `location`.
    __subscript(__Index location, int sampleIndex) -> T { [__primitive("load index")] get; }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, 1, isShadow, isCombined, format>
{
    /// One sample of the texel at `location`.
    __subscript(__Index location, int sampleIndex) -> T { [__primitive("texel")] [nonmutating] ref; }
}
