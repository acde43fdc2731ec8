// The members of textures that HLSL has and Slang lacks.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    /// The unconverted bits of the four texels around `location`.
    vector<T.Element, 4> GatherRaw(SamplerState s, TextureCoord location);

    /// The same, shifted by `offset` whole texels.
    vector<T.Element, 4> GatherRaw(SamplerState s, TextureCoord location, __Offset offset);

    /// The same. `status` is for `CheckAccessFullyMapped`.
    vector<T.Element, 4> GatherRaw(
        SamplerState s, TextureCoord location, __Offset offset, out uint status);
}

/// The samples of a writable texture, to be indexed by index and then by position.
struct __WritableSamples<T, Index>
{
    /// One sample.
    __subscript(uint index) -> __WritableSample<T, Index> { get; }
}

/// One sample of a writable texture.
struct __WritableSample<T, Index>
{
    /// The texel at `location`.
    __subscript(Index location) -> T { get; [nonmutating] set; }
}

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, 1, isShadow, isCombined, format>
{
    /// The samples, as in `texture.sample[index][location]`.
    property sample : __WritableSamples<T, __Index> { get; }
}
