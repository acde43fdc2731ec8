// Reading 2×2 texels at once from textures with a separate sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let sampleCount : int, let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 0, format>
{
    /// The red of the four texels around `location`.
    [__primitive("gather_red")]
    vector<T.Element, 4> Gather(SamplerState s, TextureCoord location);

    /// The red of the four texels around `location`. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red status")]
    vector<T.Element, 4> Gather(SamplerState s, TextureCoord location, out uint status);

    /// The red of the four texels around `location`. `offset` shifts it by whole texels.
    [__primitive("gather_red offset")]
    vector<T.Element, 4> Gather(SamplerState s, TextureCoord location, __Offset offset);

    /// The red of the four texels around `location`. `offset` shifts it by whole texels. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_red offset status")]
    vector<T.Element, 4> Gather(
        SamplerState s, TextureCoord location, __Offset offset, out uint status);

    /// The red of the four texels around `location`. Each of the four has its own offset in texels.
    [__primitive("gather_red offsets")]
    vector<T.Element, 4> Gather(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4);

    /// The red of the four texels around `location`. Each of the four has its own offset in texels.
    /// `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red offsets status")]
    vector<T.Element, 4> Gather(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4, out uint status);

    /// The red of the four texels around `location`.
    [__primitive("gather_red")]
    vector<T.Element, 4> GatherRed(SamplerState s, TextureCoord location);

    /// The red of the four texels around `location`. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red status")]
    vector<T.Element, 4> GatherRed(SamplerState s, TextureCoord location, out uint status);

    /// The red of the four texels around `location`. `offset` shifts it by whole texels.
    [__primitive("gather_red offset")]
    vector<T.Element, 4> GatherRed(SamplerState s, TextureCoord location, __Offset offset);

    /// The red of the four texels around `location`. `offset` shifts it by whole texels. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_red offset status")]
    vector<T.Element, 4> GatherRed(
        SamplerState s, TextureCoord location, __Offset offset, out uint status);

    /// The red of the four texels around `location`. Each of the four has its own offset in texels.
    [__primitive("gather_red offsets")]
    vector<T.Element, 4> GatherRed(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4);

    /// The red of the four texels around `location`. Each of the four has its own offset in texels.
    /// `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_red offsets status")]
    vector<T.Element, 4> GatherRed(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4, out uint status);

    /// The green of the four texels around `location`.
    [__primitive("gather_green")]
    vector<T.Element, 4> GatherGreen(SamplerState s, TextureCoord location);

    /// The green of the four texels around `location`. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_green status")]
    vector<T.Element, 4> GatherGreen(SamplerState s, TextureCoord location, out uint status);

    /// The green of the four texels around `location`. `offset` shifts it by whole texels.
    [__primitive("gather_green offset")]
    vector<T.Element, 4> GatherGreen(SamplerState s, TextureCoord location, __Offset offset);

    /// The green of the four texels around `location`. `offset` shifts it by whole texels. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_green offset status")]
    vector<T.Element, 4> GatherGreen(
        SamplerState s, TextureCoord location, __Offset offset, out uint status);

    /// The green of the four texels around `location`. Each of the four has its own offset in
    /// texels.
    [__primitive("gather_green offsets")]
    vector<T.Element, 4> GatherGreen(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4);

    /// The green of the four texels around `location`. Each of the four has its own offset in
    /// texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_green offsets status")]
    vector<T.Element, 4> GatherGreen(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4, out uint status);

    /// The blue of the four texels around `location`.
    [__primitive("gather_blue")]
    vector<T.Element, 4> GatherBlue(SamplerState s, TextureCoord location);

    /// The blue of the four texels around `location`. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_blue status")]
    vector<T.Element, 4> GatherBlue(SamplerState s, TextureCoord location, out uint status);

    /// The blue of the four texels around `location`. `offset` shifts it by whole texels.
    [__primitive("gather_blue offset")]
    vector<T.Element, 4> GatherBlue(SamplerState s, TextureCoord location, __Offset offset);

    /// The blue of the four texels around `location`. `offset` shifts it by whole texels. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_blue offset status")]
    vector<T.Element, 4> GatherBlue(
        SamplerState s, TextureCoord location, __Offset offset, out uint status);

    /// The blue of the four texels around `location`. Each of the four has its own offset in
    /// texels.
    [__primitive("gather_blue offsets")]
    vector<T.Element, 4> GatherBlue(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4);

    /// The blue of the four texels around `location`. Each of the four has its own offset in
    /// texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_blue offsets status")]
    vector<T.Element, 4> GatherBlue(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4, out uint status);

    /// The alpha of the four texels around `location`.
    [__primitive("gather_alpha")]
    vector<T.Element, 4> GatherAlpha(SamplerState s, TextureCoord location);

    /// The alpha of the four texels around `location`. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_alpha status")]
    vector<T.Element, 4> GatherAlpha(SamplerState s, TextureCoord location, out uint status);

    /// The alpha of the four texels around `location`. `offset` shifts it by whole texels.
    [__primitive("gather_alpha offset")]
    vector<T.Element, 4> GatherAlpha(SamplerState s, TextureCoord location, __Offset offset);

    /// The alpha of the four texels around `location`. `offset` shifts it by whole texels. `status`
    /// is for `CheckAccessFullyMapped`.
    [__primitive("gather_alpha offset status")]
    vector<T.Element, 4> GatherAlpha(
        SamplerState s, TextureCoord location, __Offset offset, out uint status);

    /// The alpha of the four texels around `location`. Each of the four has its own offset in
    /// texels.
    [__primitive("gather_alpha offsets")]
    vector<T.Element, 4> GatherAlpha(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4);

    /// The alpha of the four texels around `location`. Each of the four has its own offset in
    /// texels. `status` is for `CheckAccessFullyMapped`.
    [__primitive("gather_alpha offsets status")]
    vector<T.Element, 4> GatherAlpha(
        SamplerState s, TextureCoord location, __Offset offset1, __Offset offset2, __Offset offset3,
        __Offset offset4, out uint status);
}
