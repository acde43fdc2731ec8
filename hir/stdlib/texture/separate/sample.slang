// Sampling textures with a separate sampler.

extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
    let sampleCount : int, let isShadow : int, let format : int>
    _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 0, format>
{
    /// The filtered value at `location`.
    [__primitive("sample")]
    T Sample(SamplerState s, TextureCoord location);

    /// The filtered value at `location`. `offset` shifts it by whole texels.
    [__primitive("sample offset")]
    T Sample(SamplerState s, TextureCoord location, constexpr __Offset offset);

    /// The filtered value at `location`. `offset` shifts it by whole texels. No level below `clamp`
    /// is used.
    [__primitive("sample offset clamp")]
    T Sample(SamplerState s, TextureCoord location, constexpr __Offset offset, float clamp);

    /// The filtered value at `location`. `offset` shifts it by whole texels. No level below `clamp`
    /// is used. `status` is for `CheckAccessFullyMapped`.
    [__primitive("sample offset clamp status")]
    T Sample(
        SamplerState s, TextureCoord location, constexpr __Offset offset, float clamp,
        out uint status);

    /// The filtered value at `location` in the mip `level`.
    [__primitive("sample level")]
    T SampleLevel(SamplerState s, TextureCoord location, float level);

    /// The filtered value at `location` in the mip `level`. `offset` shifts it by whole texels.
    [__primitive("sample level offset")]
    T SampleLevel(SamplerState s, TextureCoord location, float level, constexpr __Offset offset);

    /// The filtered value at `location` in the mip `level`. `offset` shifts it by whole texels.
    /// `status` is for `CheckAccessFullyMapped`.
    [__primitive("sample level offset status")]
    T SampleLevel(
        SamplerState s, TextureCoord location, float level, constexpr __Offset offset,
        out uint status);

    /// The filtered value at `location`, with `bias` added to the mip level.
    [__primitive("sample bias")]
    T SampleBias(SamplerState s, TextureCoord location, float bias);

    /// The filtered value at `location`, with `bias` added to the mip level. `offset` shifts it by
    /// whole texels.
    [__primitive("sample bias offset")]
    T SampleBias(SamplerState s, TextureCoord location, float bias, constexpr __Offset offset);

    /// The filtered value at `location`, with `bias` added to the mip level. `offset` shifts it by
    /// whole texels. No level below `clamp` is used.
    [__primitive("sample bias offset clamp")]
    T SampleBias(
        SamplerState s, TextureCoord location, float bias, constexpr __Offset offset, float clamp);

    /// The filtered value at `location`, with `bias` added to the mip level. `offset` shifts it by
    /// whole texels. No level below `clamp` is used. `status` is for `CheckAccessFullyMapped`.
    [__primitive("sample bias offset clamp status")]
    T SampleBias(
        SamplerState s, TextureCoord location, float bias, constexpr __Offset offset, float clamp,
        out uint status);

    /// The filtered value at `location`, whose screen derivatives are `gradX` and `gradY`.
    [__primitive("sample gradient")]
    T SampleGrad(SamplerState s, TextureCoord location, __Gradient gradX, __Gradient gradY);

    /// The filtered value at `location`, whose screen derivatives are `gradX` and `gradY`. `offset`
    /// shifts it by whole texels.
    [__primitive("sample gradient offset")]
    T SampleGrad(
        SamplerState s, TextureCoord location, __Gradient gradX, __Gradient gradY,
        constexpr __Offset offset);

    /// The filtered value at `location`, whose screen derivatives are `gradX` and `gradY`. `offset`
    /// shifts it by whole texels. No level below `clamp` is used.
    [__primitive("sample gradient offset clamp")]
    T SampleGrad(
        SamplerState s, TextureCoord location, __Gradient gradX, __Gradient gradY,
        constexpr __Offset offset, float clamp);

    /// The filtered value at `location`, whose screen derivatives are `gradX` and `gradY`. `offset`
    /// shifts it by whole texels. No level below `clamp` is used. `status` is for
    /// `CheckAccessFullyMapped`.
    [__primitive("sample gradient offset clamp status")]
    T SampleGrad(
        SamplerState s, TextureCoord location, __Gradient gradX, __Gradient gradY,
        constexpr __Offset offset, float clamp, out uint status);
}
