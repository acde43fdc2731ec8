// Sampling cube maps, which in HLSL take no offset before a clamp or a status. A clamp is generic
// so that an integer fits it better than it fits an offset.

namespace __hlsl
{
    extension<T : ITexelElement, let isArray : int, let isShadow : int, let format : int>
        _Texture<T, __ShapeCube, isArray, 0, 0, 0, isShadow, 0, format>
    {
        /// The filtered value. No level below `clamp` is used.
        T Sample<Level : __BuiltinArithmeticType>(
            SamplerState s, TextureCoord location, Level clamp)
        {
            return Sample(s, location, int2(0), __realCast<float>(clamp));
        }

        /// The filtered value. No level below `clamp` is used.
        /// `status` is for `CheckAccessFullyMapped`.
        T Sample<Level : __BuiltinArithmeticType>(
            SamplerState s, TextureCoord location, Level clamp, out uint status)
        {
            return Sample(s, location, int2(0), __realCast<float>(clamp), status);
        }

        /// The filtered value, with a biased mip level. No level below `clamp` is used.
        T SampleBias<Level : __BuiltinArithmeticType>(
            SamplerState s, TextureCoord location, float bias, Level clamp)
        {
            return SampleBias(s, location, bias, int2(0), __realCast<float>(clamp));
        }

        /// The filtered value, with a biased mip level. No level below `clamp` is used.
        /// `status` is for `CheckAccessFullyMapped`.
        T SampleBias<Level : __BuiltinArithmeticType>(
            SamplerState s, TextureCoord location, float bias, Level clamp, out uint status)
        {
            return SampleBias(s, location, bias, int2(0), __realCast<float>(clamp), status);
        }

        /// The filtered value, for these derivatives. No level below `clamp` is used.
        T SampleGrad<Level : __BuiltinArithmeticType>(
            SamplerState s, TextureCoord location, float3 gradX, float3 gradY, Level clamp)
        {
            return SampleGrad(s, location, gradX, gradY, int2(0), __realCast<float>(clamp));
        }

        /// The filtered value, for these derivatives. No level below `clamp` is used.
        /// `status` is for `CheckAccessFullyMapped`.
        T SampleGrad<Level : __BuiltinArithmeticType>(
            SamplerState s, TextureCoord location, float3 gradX, float3 gradY,
            Level clamp, out uint status)
        {
            return SampleGrad(s, location, gradX, gradY, int2(0), __realCast<float>(clamp), status);
        }

        /// The filtered value in the mip `level`.
        /// `status` is for `CheckAccessFullyMapped`.
        T SampleLevel(
            SamplerState s, TextureCoord location, float level, out uint status)
        {
            return SampleLevel(s, location, level, int2(0), status);
        }

        /// How much of the depth passes the comparison. No level below `clamp` is used.
        float SampleCmp<Level : __BuiltinArithmeticType>(
            SamplerComparisonState s, TextureCoord location, float compareValue, Level clamp)
        {
            return SampleCmp(s, location, compareValue, int2(0), __realCast<float>(clamp));
        }

        /// How much of the depth passes the comparison. No level below `clamp` is used.
        /// `status` is for `CheckAccessFullyMapped`.
        float SampleCmp<Level : __BuiltinArithmeticType>(
            SamplerComparisonState s, TextureCoord location, float compareValue,
            Level clamp, out uint status)
        {
            return SampleCmp(s, location, compareValue, int2(0), __realCast<float>(clamp), status);
        }

        /// How much of the depth in the first level passes the comparison.
        /// `status` is for `CheckAccessFullyMapped`.
        float SampleCmpLevelZero(
            SamplerComparisonState s, TextureCoord location, float compareValue, out uint status)
        {
            return SampleCmpLevelZero(s, location, compareValue, int2(0), status);
        }
    }
}
