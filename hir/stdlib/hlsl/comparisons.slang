// The comparisons of shader model 6.8 that clamp the mip level.

namespace __hlsl
{
    extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
        let sampleCount : int, let isShadow : int, let format : int>
        _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 0, format>
    {
        /// The comparison at `location`, with `bias` added to the mip level, in no level below `clamp`.
        [__primitive("sample compare bias offset clamp")]
        float SampleCmpBias(
            SamplerComparisonState s, TextureCoord location, float compareValue, float bias,
            constexpr __Offset offset, float clamp);

        /// The same. `status` is for `CheckAccessFullyMapped`.
        [__primitive("sample compare bias offset clamp status")]
        float SampleCmpBias(
            SamplerComparisonState s, TextureCoord location, float compareValue, float bias,
            constexpr __Offset offset, float clamp, out uint status);

        /// The comparison at `location`, given its screen derivatives, in no level below `clamp`.
        [__primitive("sample compare gradient offset clamp")]
        float SampleCmpGrad(
            SamplerComparisonState s, TextureCoord location, float compareValue, __Gradient gradX,
            __Gradient gradY, constexpr __Offset offset, float clamp);

        /// The same. `status` is for `CheckAccessFullyMapped`.
        [__primitive("sample compare gradient offset clamp status")]
        float SampleCmpGrad(
            SamplerComparisonState s, TextureCoord location, float compareValue, __Gradient gradX,
            __Gradient gradY, constexpr __Offset offset, float clamp, out uint status);
    }

    extension<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int,
        let sampleCount : int, let isShadow : int, let format : int>
        _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, 1, format>
    {
        /// The comparison at `location`, with `bias` added to the mip level, in no level below `clamp`.
        [__primitive("sample compare bias offset clamp")]
        float SampleCmpBias(
            TextureCoord location, float compareValue, float bias,
            constexpr __Offset offset, float clamp);

        /// The same. `status` is for `CheckAccessFullyMapped`.
        [__primitive("sample compare bias offset clamp status")]
        float SampleCmpBias(
            TextureCoord location, float compareValue, float bias,
            constexpr __Offset offset, float clamp, out uint status);

        /// The comparison at `location`, given its screen derivatives, in no level below `clamp`.
        [__primitive("sample compare gradient offset clamp")]
        float SampleCmpGrad(
            TextureCoord location, float compareValue, __Gradient gradX,
            __Gradient gradY, constexpr __Offset offset, float clamp);

        /// The same. `status` is for `CheckAccessFullyMapped`.
        [__primitive("sample compare gradient offset clamp status")]
        float SampleCmpGrad(
            TextureCoord location, float compareValue, __Gradient gradX,
            __Gradient gradY, constexpr __Offset offset, float clamp, out uint status);
    }
}
