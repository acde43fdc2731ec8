// Depth comparisons on textures with a separate sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let sampleCount : int, let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 0, format>
{
    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    [__primitive("sample compare")]
    float SampleCmp(SamplerComparisonState s, TextureCoord location, float compareValue);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    /// `offset` shifts it by whole texels.
    [__primitive("sample compare offset")]
    float SampleCmp(
        SamplerComparisonState s, TextureCoord location, float compareValue,
        constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    /// `offset` shifts it by whole texels. No level below `clamp` is used.
    [__primitive("sample compare offset clamp")]
    float SampleCmp(
        SamplerComparisonState s, TextureCoord location, float compareValue,
        constexpr __Offset offset, float clamp);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    /// `offset` shifts it by whole texels. No level below `clamp` is used. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare offset clamp status")]
    float SampleCmp(
        SamplerComparisonState s, TextureCoord location, float compareValue,
        constexpr __Offset offset, float clamp, out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the largest mip level.
    [__primitive("sample compare zero")]
    float SampleCmpLevelZero(SamplerComparisonState s, TextureCoord location, float compareValue);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the largest mip level. `offset` shifts it by whole texels.
    [__primitive("sample compare zero offset")]
    float SampleCmpLevelZero(
        SamplerComparisonState s, TextureCoord location, float compareValue,
        constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the largest mip level. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare zero offset status")]
    float SampleCmpLevelZero(
        SamplerComparisonState s, TextureCoord location, float compareValue,
        constexpr __Offset offset, out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the mip `level`.
    [__primitive("sample compare level")]
    float SampleCmpLevel(
        SamplerComparisonState s, TextureCoord location, float compareValue, float level);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the mip `level`. `offset` shifts it by whole texels.
    [__primitive("sample compare level offset")]
    float SampleCmpLevel(
        SamplerComparisonState s, TextureCoord location, float compareValue, float level,
        constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the mip `level`. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare level offset status")]
    float SampleCmpLevel(
        SamplerComparisonState s, TextureCoord location, float compareValue, float level,
        constexpr __Offset offset, out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, with
    /// `bias` added to the mip level.
    [__primitive("sample compare bias")]
    float SampleCmpBias(
        SamplerComparisonState s, TextureCoord location, float compareValue, float bias);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, with
    /// `bias` added to the mip level. `offset` shifts it by whole texels.
    [__primitive("sample compare bias offset")]
    float SampleCmpBias(
        SamplerComparisonState s, TextureCoord location, float compareValue, float bias,
        constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, with
    /// `bias` added to the mip level. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare bias offset status")]
    float SampleCmpBias(
        SamplerComparisonState s, TextureCoord location, float compareValue, float bias,
        constexpr __Offset offset, out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`,
    /// given its screen derivatives.
    [__primitive("sample compare gradient")]
    float SampleCmpGrad(
        SamplerComparisonState s, TextureCoord location, float compareValue, __Gradient gradX,
        __Gradient gradY);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`,
    /// given its screen derivatives. `offset` shifts it by whole texels.
    [__primitive("sample compare gradient offset")]
    float SampleCmpGrad(
        SamplerComparisonState s, TextureCoord location, float compareValue, __Gradient gradX,
        __Gradient gradY, constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`,
    /// given its screen derivatives. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare gradient offset status")]
    float SampleCmpGrad(
        SamplerComparisonState s, TextureCoord location, float compareValue, __Gradient gradX,
        __Gradient gradY, constexpr __Offset offset, out uint status);
}
