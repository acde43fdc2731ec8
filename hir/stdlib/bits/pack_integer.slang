// Small integers packed into one word.

/// Four unsigned bytes in one word.
typealias uint8_t4_packed = uint;

/// Four signed bytes in one word.
typealias int8_t4_packed = uint;

/// Packs the low byte of each component, the first in the low bits.
uint packUint4x8(uint4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint packUint4x8(uint16_t4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint pack_u8(uint4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint pack_u8(uint16_t4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint packInt4x8(int4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint packInt4x8(int16_t4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint pack_s8(int4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Packs the low byte of each component, the first in the low bits.
uint pack_s8(int16_t4 unpackedValue) { return __packBytes(uint4(unpackedValue)); }

/// Clamps each component to [0, 255] and packs it, the first in the low bits.
uint packUint4x8Clamp(int4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), 0, 255)));
}

/// Clamps each component to [0, 255] and packs it, the first in the low bits.
uint packUint4x8Clamp(int16_t4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), 0, 255)));
}

/// Clamps each component to [0, 255] and packs it, the first in the low bits.
uint pack_clamp_u8(int4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), 0, 255)));
}

/// Clamps each component to [0, 255] and packs it, the first in the low bits.
uint pack_clamp_u8(int16_t4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), 0, 255)));
}

/// Clamps each component to [-128, 127] and packs it, the first in the low bits.
uint packInt4x8Clamp(int4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), -128, 127)));
}

/// Clamps each component to [-128, 127] and packs it, the first in the low bits.
uint packInt4x8Clamp(int16_t4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), -128, 127)));
}

/// Clamps each component to [-128, 127] and packs it, the first in the low bits.
uint pack_clamp_s8(int4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), -128, 127)));
}

/// Clamps each component to [-128, 127] and packs it, the first in the low bits.
uint pack_clamp_s8(int16_t4 unpackedValue)
{
    return __packBytes(uint4(clamp(int4(unpackedValue), -128, 127)));
}

/// Unpacks four unsigned bytes, the first from the low bits.
uint4 unpackUint4x8ToUint32(uint packedValue) { return __unpackBytes(packedValue); }

/// Unpacks four unsigned bytes, the first from the low bits.
uint4 unpack_u8u32(uint packed) { return __unpackBytes(packed); }

/// Unpacks four unsigned bytes, the first from the low bits.
uint16_t4 unpackUint4x8ToUint16(uint packedValue) { return uint16_t4(__unpackBytes(packedValue)); }

/// Unpacks four unsigned bytes, the first from the low bits.
uint16_t4 unpack_u8u16(uint packed) { return uint16_t4(__unpackBytes(packed)); }

/// Unpacks four signed bytes, the first from the low bits.
int4 unpackInt4x8ToInt32(uint packedValue) { return __unpackBytes(int(packedValue)); }

/// Unpacks four signed bytes, the first from the low bits.
int4 unpack_s8s32(uint packed) { return __unpackBytes(int(packed)); }

/// Unpacks four signed bytes, the first from the low bits.
int16_t4 unpackInt4x8ToInt16(uint packedValue) { return int16_t4(__unpackBytes(int(packedValue))); }

/// Unpacks four signed bytes, the first from the low bits.
int16_t4 unpack_s8s16(uint packed) { return int16_t4(__unpackBytes(int(packed))); }

/// `acc` plus the dot product of the unsigned bytes of `x` and `y`.
uint dot4add_u8packed(uint x, uint y, uint acc)
{
    return acc + dot(__unpackBytes(x), __unpackBytes(y));
}

/// `acc` plus the dot product of the signed bytes of `x` and `y`.
int dot4add_i8packed(uint x, uint y, int acc)
{
    return acc + dot(__unpackBytes(int(x)), __unpackBytes(int(y)));
}

/// `acc` plus the dot product of `x` and `y`.
float dot2add(half2 x, half2 y, float acc) { return acc + float(dot(x, y)); }

/// For each of four byte alignments in `source`, adds to `accum` how far its bytes differ from the
/// non-zero bytes of `reference`.
uint4 msad4(uint reference, uint2 source, uint4 accum)
{
    let wanted = int4(__unpackBytes(reference));
    var window = source;
    [ForceUnroll] for (int i = 0; i < 4; i++)
    {
        let differences = abs(wanted - int4(__unpackBytes(window.x)));
        accum[i] += uint(dot(differences, int4(wanted != 0)));
        window = uint2((window.x >> 8) | (window.y << 24), window.y >> 8);
    }
    return accum;
}

uint __packBytes(uint4 bytes)
{
    let placed = (bytes & 0xff) << uint4(0, 8, 16, 24);
    return placed.x | placed.y | placed.z | placed.w;
}

uint __packShorts(uint2 shorts) { return (shorts.x & 0xffff) | (shorts.y << 16); }

// Shifting up and then down extends the sign if `T` has one.
vector<T, 4> __unpackBytes<T : __BuiltinIntegerType>(T word)
{
    return (vector<T, 4>(word) << vector<T, 4>(T(24), T(16), T(8), T(0))) >> T(24);
}

vector<T, 2> __unpackShorts<T : __BuiltinIntegerType>(T word)
{
    return (vector<T, 2>(word) << vector<T, 2>(T(16), T(0))) >> T(16);
}
