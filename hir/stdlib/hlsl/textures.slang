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
struct __WritableSamples<Texture, T, Index>
{
    Texture texture;

    /// One sample.
    __subscript(
        uint index) -> __WritableSample<Texture, T, Index> { get { return { texture, index }; } }
}

/// One sample of a writable texture.
struct __WritableSample<Texture, T, Index>
{
    Texture texture;
    uint index;

    /// The texel at `location`.
    __subscript(Index location) -> T
    {
        get { return __loadSample<T>(texture, location, index); }
        [nonmutating] set { __storeSample(texture, location, index, newValue); }
    }
}

[__primitive("store index")]
void __storeSample<Texture, Index, T>(Texture texture, Index location, uint index, T value);

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let isShadow : int, let isCombined : int, let format : int>
    _Texture<T, Shape, isArray, 1, sampleCount, 1, isShadow, isCombined, format>
{
    /// The samples, as in `texture.sample[index][location]`.
    property sample : __WritableSamples<This, T, __Index> { get { return { this }; } }

    /// The first sample of the texel at `location`.
    __subscript(__Index location) -> T
    {
        get { return this[location, 0]; }
        [nonmutating] set { this[location, 0] = newValue; }
    }
}

// One integer after the position is an offset in HLSL, where Slang takes it for the status.
extension<T : ITexelElement, let isArray : int, let sampleCount : int, let isShadow : int,
    let format : int>
    _Texture<T, __Shape2D, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    /// The red of the four texels around `location`, shifted by `offset` texels along both axes.
    vector<T.Element, 4> Gather(SamplerState s, TextureCoord location, int offset)
    {
        return Gather(s, location, __Offset(offset));
    }

    /// The red of the four texels around `location`, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherRed(SamplerState s, TextureCoord location, int offset)
    {
        return GatherRed(s, location, __Offset(offset));
    }

    /// The green of the four texels around `location`, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherGreen(SamplerState s, TextureCoord location, int offset)
    {
        return GatherGreen(s, location, __Offset(offset));
    }

    /// The blue of the four texels around `location`, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherBlue(SamplerState s, TextureCoord location, int offset)
    {
        return GatherBlue(s, location, __Offset(offset));
    }

    /// The alpha of the four texels around `location`, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherAlpha(SamplerState s, TextureCoord location, int offset)
    {
        return GatherAlpha(s, location, __Offset(offset));
    }

    /// Compares the red of four texels, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherCmp(
        SamplerComparisonState s, TextureCoord location, float compareValue, int offset)
    {
        return GatherCmp(s, location, compareValue, __Offset(offset));
    }

    /// Compares the red of four texels, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherCmpRed(
        SamplerComparisonState s, TextureCoord location, float compareValue, int offset)
    {
        return GatherCmpRed(s, location, compareValue, __Offset(offset));
    }

    /// Compares the green of four texels, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherCmpGreen(
        SamplerComparisonState s, TextureCoord location, float compareValue, int offset)
    {
        return GatherCmpGreen(s, location, compareValue, __Offset(offset));
    }

    /// Compares the blue of four texels, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherCmpBlue(
        SamplerComparisonState s, TextureCoord location, float compareValue, int offset)
    {
        return GatherCmpBlue(s, location, compareValue, __Offset(offset));
    }

    /// Compares the alpha of four texels, shifted by `offset` texels along both axes.
    vector<T.Element, 4> GatherCmpAlpha(
        SamplerComparisonState s, TextureCoord location, float compareValue, int offset)
    {
        return GatherCmpAlpha(s, location, compareValue, __Offset(offset));
    }
}
