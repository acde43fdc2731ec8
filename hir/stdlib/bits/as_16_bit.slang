// The same 16 bits under another type.

/// The bits of `value`, read as `half`.
[__primitive("identity")]
half asfloat16(half value);

/// The bits of `value`, read as `half`.
[__primitive("identity")]
vector<half, N> asfloat16<let N : int>(vector<half, N> value);

/// The bits of `value`, read as `half`.
matrix<half, R, C> asfloat16<let R : int, let C : int>(matrix<half, R, C> value)
{
    matrix<half, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asfloat16(value[i]);
    return result;
}

/// The bits of `value`, read as `half`.
[__primitive("bit_cast")]
half asfloat16(int16_t value);

/// The bits of `value`, read as `half`.
[__primitive("bit_cast")]
vector<half, N> asfloat16<let N : int>(vector<int16_t, N> value);

/// The bits of `value`, read as `half`.
matrix<half, R, C> asfloat16<let R : int, let C : int>(matrix<int16_t, R, C> value)
{
    matrix<half, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asfloat16(value[i]);
    return result;
}

/// The bits of `value`, read as `half`.
[__primitive("bit_cast")]
half asfloat16(uint16_t value);

/// The bits of `value`, read as `half`.
[__primitive("bit_cast")]
vector<half, N> asfloat16<let N : int>(vector<uint16_t, N> value);

/// The bits of `value`, read as `half`.
matrix<half, R, C> asfloat16<let R : int, let C : int>(matrix<uint16_t, R, C> value)
{
    matrix<half, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asfloat16(value[i]);
    return result;
}

/// The bits of `value`, read as `int16_t`.
[__primitive("bit_cast")]
int16_t asint16(half value);

/// The bits of `value`, read as `int16_t`.
[__primitive("bit_cast")]
vector<int16_t, N> asint16<let N : int>(vector<half, N> value);

/// The bits of `value`, read as `int16_t`.
matrix<int16_t, R, C> asint16<let R : int, let C : int>(matrix<half, R, C> value)
{
    matrix<int16_t, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asint16(value[i]);
    return result;
}

/// The bits of `value`, read as `int16_t`.
[__primitive("identity")]
int16_t asint16(int16_t value);

/// The bits of `value`, read as `int16_t`.
[__primitive("identity")]
vector<int16_t, N> asint16<let N : int>(vector<int16_t, N> value);

/// The bits of `value`, read as `int16_t`.
matrix<int16_t, R, C> asint16<let R : int, let C : int>(matrix<int16_t, R, C> value)
{
    matrix<int16_t, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asint16(value[i]);
    return result;
}

/// The bits of `value`, read as `int16_t`.
[__primitive("bit_cast")]
int16_t asint16(uint16_t value);

/// The bits of `value`, read as `int16_t`.
[__primitive("bit_cast")]
vector<int16_t, N> asint16<let N : int>(vector<uint16_t, N> value);

/// The bits of `value`, read as `int16_t`.
matrix<int16_t, R, C> asint16<let R : int, let C : int>(matrix<uint16_t, R, C> value)
{
    matrix<int16_t, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asint16(value[i]);
    return result;
}

/// The bits of `value`, read as `uint16_t`.
[__primitive("bit_cast")]
uint16_t asuint16(half value);

/// The bits of `value`, read as `uint16_t`.
[__primitive("bit_cast")]
vector<uint16_t, N> asuint16<let N : int>(vector<half, N> value);

/// The bits of `value`, read as `uint16_t`.
matrix<uint16_t, R, C> asuint16<let R : int, let C : int>(matrix<half, R, C> value)
{
    matrix<uint16_t, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asuint16(value[i]);
    return result;
}

/// The bits of `value`, read as `uint16_t`.
[__primitive("bit_cast")]
uint16_t asuint16(int16_t value);

/// The bits of `value`, read as `uint16_t`.
[__primitive("bit_cast")]
vector<uint16_t, N> asuint16<let N : int>(vector<int16_t, N> value);

/// The bits of `value`, read as `uint16_t`.
matrix<uint16_t, R, C> asuint16<let R : int, let C : int>(matrix<int16_t, R, C> value)
{
    matrix<uint16_t, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asuint16(value[i]);
    return result;
}

/// The bits of `value`, read as `uint16_t`.
[__primitive("identity")]
uint16_t asuint16(uint16_t value);

/// The bits of `value`, read as `uint16_t`.
[__primitive("identity")]
vector<uint16_t, N> asuint16<let N : int>(vector<uint16_t, N> value);

/// The bits of `value`, read as `uint16_t`.
matrix<uint16_t, R, C> asuint16<let R : int, let C : int>(matrix<uint16_t, R, C> value)
{
    matrix<uint16_t, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asuint16(value[i]);
    return result;
}
