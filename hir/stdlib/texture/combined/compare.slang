// Depth comparisons on textures that carry their sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let sampleCount : int, let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 1, format>
{
    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    [__primitive("sample compare")]
    float SampleCmp(TextureCoord location, float compareValue);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    /// `offset` shifts it by whole texels.
    [__primitive("sample compare offset")]
    float SampleCmp(TextureCoord location, float compareValue, constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    /// `offset` shifts it by whole texels. No level below `clamp` is used.
    [__primitive("sample compare offset clamp")]
    float SampleCmp(
        TextureCoord location, float compareValue, constexpr __Offset offset, float clamp);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`.
    /// `offset` shifts it by whole texels. No level below `clamp` is used. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare offset clamp status")]
    float SampleCmp(
        TextureCoord location, float compareValue, constexpr __Offset offset, float clamp,
        out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the largest mip level.
    [__primitive("sample compare zero")]
    float SampleCmpLevelZero(TextureCoord location, float compareValue);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the largest mip level. `offset` shifts it by whole texels.
    [__primitive("sample compare zero offset")]
    float SampleCmpLevelZero(TextureCoord location, float compareValue, constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the largest mip level. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare zero offset status")]
    float SampleCmpLevelZero(
        TextureCoord location, float compareValue, constexpr __Offset offset, out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the mip `level`.
    [__primitive("sample compare level")]
    float SampleCmpLevel(TextureCoord location, float compareValue, float level);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the mip `level`. `offset` shifts it by whole texels.
    [__primitive("sample compare level offset")]
    float SampleCmpLevel(
        TextureCoord location, float compareValue, float level, constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, in
    /// the mip `level`. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare level offset status")]
    float SampleCmpLevel(
        TextureCoord location, float compareValue, float level, constexpr __Offset offset,
        out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, with
    /// `bias` added to the mip level.
    [__primitive("sample compare bias")]
    float SampleCmpBias(TextureCoord location, float compareValue, float bias);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, with
    /// `bias` added to the mip level. `offset` shifts it by whole texels.
    [__primitive("sample compare bias offset")]
    float SampleCmpBias(
        TextureCoord location, float compareValue, float bias, constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`, with
    /// `bias` added to the mip level. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare bias offset status")]
    float SampleCmpBias(
        TextureCoord location, float compareValue, float bias, constexpr __Offset offset,
        out uint status);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`,
    /// given its screen derivatives.
    [__primitive("sample compare gradient")]
    float SampleCmpGrad(
        TextureCoord location, float compareValue, __Gradient gradX, __Gradient gradY);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`,
    /// given its screen derivatives. `offset` shifts it by whole texels.
    [__primitive("sample compare gradient offset")]
    float SampleCmpGrad(
        TextureCoord location, float compareValue, __Gradient gradX, __Gradient gradY,
        constexpr __Offset offset);

    /// How much of the filtered depth at `location` passes the comparison with `compareValue`,
    /// given its screen derivatives. `offset` shifts it by whole texels. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample compare gradient offset status")]
    float SampleCmpGrad(
        TextureCoord location, float compareValue, __Gradient gradX, __Gradient gradY,
        constexpr __Offset offset, out uint status);
}
