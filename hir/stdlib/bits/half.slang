// Half-precision numbers kept in integers.

/// Rounds `value` to half precision and returns its bits in the low half of a `uint`.
[__primitive("f32tof16")]
uint f32tof16(float value);

/// Rounds `value` to half precision and returns its bits in the low half of a `uint`.
vector<uint, N> f32tof16<let N : int>(vector<float, N> value)
{
    vector<uint, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = f32tof16(value[i]);
    return result;
}

/// Reads the low 16 bits of `value` as a half-precision number.
[__primitive("f16tof32")]
float f16tof32(uint value);

/// Reads the low 16 bits of `value` as a half-precision number.
vector<float, N> f16tof32<let N : int>(vector<uint, N> value)
{
    vector<float, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = f16tof32(value[i]);
    return result;
}

/// Widens `value` to single precision.
[__primitive("convert")]
float f16tof32(half value);

/// Widens `value` to single precision.
[__primitive("convert")]
vector<float, N> f16tof32<let N : int>(vector<half, N> value);

/// Rounds `value` to half precision.
[__primitive("convert")]
half f32tof16_(float value);

/// Rounds `value` to half precision.
[__primitive("convert")]
vector<half, N> f32tof16_<let N : int>(vector<float, N> value);

/// Packs two numbers as halves, the first in the low bits.
uint packHalf2x16(float2 unpackedValue)
{
    return f32tof16(unpackedValue.x) | (f32tof16(unpackedValue.y) << 16);
}

/// Packs two halves, the first in the low bits.
uint packHalf2x16(half2 unpackedValue) { return packHalf2x16(float2(unpackedValue)); }

/// Unpacks two halves, the first from the low bits.
float2 unpackHalf2x16ToFloat(uint packedValue)
{
    return f16tof32(uint2(packedValue & 0xffff, packedValue >> 16));
}

/// Unpacks two halves, the first from the low bits.
half2 unpackHalf2x16ToHalf(uint packedValue) { return half2(unpackHalf2x16ToFloat(packedValue)); }
