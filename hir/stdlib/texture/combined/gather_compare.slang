// Comparing 2×2 texels at once in textures that carry their sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let sampleCount : int, let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 1, format>
{
    /// The red of the four texels around `location`, each compared with `compareValue`.
    [__primitive("gather_red compare")]
    vector<T.Element, 4> GatherCmp(TextureCoord location, float compareValue);

    /// The red of the four texels around `location`, each compared with `compareValue`. `status` is
    /// for `CheckAccessFullyMapped`.
    [__primitive("gather_red compare status")]
    vector<T.Element, 4> GatherCmp(TextureCoord location, float compareValue, out uint status);

    /// The red of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels.
    [__primitive("gather_red compare offset")]
    vector<T.Element, 4> GatherCmp(TextureCoord location, float compareValue, __Offset offset);

    /// The red of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red compare offset status")]
    vector<T.Element, 4> GatherCmp(
        TextureCoord location, float compareValue, __Offset offset, out uint status);

    /// The red of the four texels around `location`, each compared with `compareValue`. Each of the
    /// four has its own offset in texels.
    [__primitive("gather_red compare offsets")]
    vector<T.Element, 4> GatherCmp(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4);

    /// The red of the four texels around `location`, each compared with `compareValue`. Each of the
    /// four has its own offset in texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red compare offsets status")]
    vector<T.Element, 4> GatherCmp(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4, out uint status);

    /// The red of the four texels around `location`, each compared with `compareValue`.
    [__primitive("gather_red compare")]
    vector<T.Element, 4> GatherCmpRed(TextureCoord location, float compareValue);

    /// The red of the four texels around `location`, each compared with `compareValue`. `status` is
    /// for `CheckAccessFullyMapped`.
    [__primitive("gather_red compare status")]
    vector<T.Element, 4> GatherCmpRed(TextureCoord location, float compareValue, out uint status);

    /// The red of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels.
    [__primitive("gather_red compare offset")]
    vector<T.Element, 4> GatherCmpRed(TextureCoord location, float compareValue, __Offset offset);

    /// The red of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red compare offset status")]
    vector<T.Element, 4> GatherCmpRed(
        TextureCoord location, float compareValue, __Offset offset, out uint status);

    /// The red of the four texels around `location`, each compared with `compareValue`. Each of the
    /// four has its own offset in texels.
    [__primitive("gather_red compare offsets")]
    vector<T.Element, 4> GatherCmpRed(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4);

    /// The red of the four texels around `location`, each compared with `compareValue`. Each of the
    /// four has its own offset in texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red compare offsets status")]
    vector<T.Element, 4> GatherCmpRed(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4, out uint status);

    /// The green of the four texels around `location`, each compared with `compareValue`.
    [__primitive("gather_green compare")]
    vector<T.Element, 4> GatherCmpGreen(TextureCoord location, float compareValue);

    /// The green of the four texels around `location`, each compared with `compareValue`. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_green compare status")]
    vector<T.Element, 4> GatherCmpGreen(TextureCoord location, float compareValue, out uint status);

    /// The green of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels.
    [__primitive("gather_green compare offset")]
    vector<T.Element, 4> GatherCmpGreen(TextureCoord location, float compareValue, __Offset offset);

    /// The green of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_green compare offset status")]
    vector<T.Element, 4> GatherCmpGreen(
        TextureCoord location, float compareValue, __Offset offset, out uint status);

    /// The green of the four texels around `location`, each compared with `compareValue`. Each of
    /// the four has its own offset in texels.
    [__primitive("gather_green compare offsets")]
    vector<T.Element, 4> GatherCmpGreen(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4);

    /// The green of the four texels around `location`, each compared with `compareValue`. Each of
    /// the four has its own offset in texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_green compare offsets status")]
    vector<T.Element, 4> GatherCmpGreen(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4, out uint status);

    /// The blue of the four texels around `location`, each compared with `compareValue`.
    [__primitive("gather_blue compare")]
    vector<T.Element, 4> GatherCmpBlue(TextureCoord location, float compareValue);

    /// The blue of the four texels around `location`, each compared with `compareValue`. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_blue compare status")]
    vector<T.Element, 4> GatherCmpBlue(TextureCoord location, float compareValue, out uint status);

    /// The blue of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels.
    [__primitive("gather_blue compare offset")]
    vector<T.Element, 4> GatherCmpBlue(TextureCoord location, float compareValue, __Offset offset);

    /// The blue of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_blue compare offset status")]
    vector<T.Element, 4> GatherCmpBlue(
        TextureCoord location, float compareValue, __Offset offset, out uint status);

    /// The blue of the four texels around `location`, each compared with `compareValue`. Each of
    /// the four has its own offset in texels.
    [__primitive("gather_blue compare offsets")]
    vector<T.Element, 4> GatherCmpBlue(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4);

    /// The blue of the four texels around `location`, each compared with `compareValue`. Each of
    /// the four has its own offset in texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_blue compare offsets status")]
    vector<T.Element, 4> GatherCmpBlue(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4, out uint status);

    /// The alpha of the four texels around `location`, each compared with `compareValue`.
    [__primitive("gather_alpha compare")]
    vector<T.Element, 4> GatherCmpAlpha(TextureCoord location, float compareValue);

    /// The alpha of the four texels around `location`, each compared with `compareValue`. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_alpha compare status")]
    vector<T.Element, 4> GatherCmpAlpha(TextureCoord location, float compareValue, out uint status);

    /// The alpha of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels.
    [__primitive("gather_alpha compare offset")]
    vector<T.Element, 4> GatherCmpAlpha(TextureCoord location, float compareValue, __Offset offset);

    /// The alpha of the four texels around `location`, each compared with `compareValue`. `offset`
    /// shifts it by whole texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_alpha compare offset status")]
    vector<T.Element, 4> GatherCmpAlpha(
        TextureCoord location, float compareValue, __Offset offset, out uint status);

    /// The alpha of the four texels around `location`, each compared with `compareValue`. Each of
    /// the four has its own offset in texels.
    [__primitive("gather_alpha compare offsets")]
    vector<T.Element, 4> GatherCmpAlpha(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4);

    /// The alpha of the four texels around `location`, each compared with `compareValue`. Each of
    /// the four has its own offset in texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_alpha compare offsets status")]
    vector<T.Element, 4> GatherCmpAlpha(
        TextureCoord location, float compareValue, __Offset offset1, __Offset offset2,
        __Offset offset3, __Offset offset4, out uint status);
}
