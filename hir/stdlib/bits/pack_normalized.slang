// Fixed-point fractions packed into one word.

/// Packs 4 numbers in [0, 1] into 8 bits each, the first in the low bits.
uint packUnorm4x8(float4 unpackedValue)
{
    return __packBytes(uint4(round(clamp(unpackedValue, 0.0, 1.0) * 255.0)));
}

/// Packs 4 numbers in [0, 1] into 8 bits each, the first in the low bits.
uint packUnorm4x8(half4 unpackedValue) { return packUnorm4x8(float4(unpackedValue)); }

/// Unpacks 4 numbers in [0, 1] from 8 bits each, the first from the low bits.
float4 unpackUnorm4x8ToFloat(uint packedValue)
{
    return float4(__unpackBytes(packedValue)) / 255.0;
}

/// Unpacks 4 numbers in [0, 1] from 8 bits each, the first from the low bits.
half4 unpackUnorm4x8ToHalf(uint packedValue) { return half4(unpackUnorm4x8ToFloat(packedValue)); }

/// Packs 2 numbers in [0, 1] into 16 bits each, the first in the low bits.
uint packUnorm2x16(float2 unpackedValue)
{
    return __packShorts(uint2(round(clamp(unpackedValue, 0.0, 1.0) * 65535.0)));
}

/// Packs 2 numbers in [0, 1] into 16 bits each, the first in the low bits.
uint packUnorm2x16(half2 unpackedValue) { return packUnorm2x16(float2(unpackedValue)); }

/// Unpacks 2 numbers in [0, 1] from 16 bits each, the first from the low bits.
float2 unpackUnorm2x16ToFloat(uint packedValue)
{
    return float2(__unpackShorts(packedValue)) / 65535.0;
}

/// Unpacks 2 numbers in [0, 1] from 16 bits each, the first from the low bits.
half2 unpackUnorm2x16ToHalf(uint packedValue) { return half2(unpackUnorm2x16ToFloat(packedValue)); }

/// Packs 4 numbers in [-1, 1] into 8 bits each, the first in the low bits.
uint packSnorm4x8(float4 unpackedValue)
{
    return __packBytes(uint4(int4(round(clamp(unpackedValue, -1.0, 1.0) * 127.0))));
}

/// Packs 4 numbers in [-1, 1] into 8 bits each, the first in the low bits.
uint packSnorm4x8(half4 unpackedValue) { return packSnorm4x8(float4(unpackedValue)); }

/// Unpacks 4 numbers in [-1, 1] from 8 bits each, the first from the low bits.
float4 unpackSnorm4x8ToFloat(uint packedValue)
{
    return max(float4(__unpackBytes(int(packedValue))) / 127.0, -1.0);
}

/// Unpacks 4 numbers in [-1, 1] from 8 bits each, the first from the low bits.
half4 unpackSnorm4x8ToHalf(uint packedValue) { return half4(unpackSnorm4x8ToFloat(packedValue)); }

/// Packs 2 numbers in [-1, 1] into 16 bits each, the first in the low bits.
uint packSnorm2x16(float2 unpackedValue)
{
    return __packShorts(uint2(int2(round(clamp(unpackedValue, -1.0, 1.0) * 32767.0))));
}

/// Packs 2 numbers in [-1, 1] into 16 bits each, the first in the low bits.
uint packSnorm2x16(half2 unpackedValue) { return packSnorm2x16(float2(unpackedValue)); }

/// Unpacks 2 numbers in [-1, 1] from 16 bits each, the first from the low bits.
float2 unpackSnorm2x16ToFloat(uint packedValue)
{
    return max(float2(__unpackShorts(int(packedValue))) / 32767.0, -1.0);
}

/// Unpacks 2 numbers in [-1, 1] from 16 bits each, the first from the low bits.
half2 unpackSnorm2x16ToHalf(uint packedValue) { return half2(unpackSnorm2x16ToFloat(packedValue)); }

/// Scales a colour to bytes and swaps its red and blue.
int4 D3DCOLORtoUBYTE4(float4 color) { return int4(color.zyxw * 255.001953); }
