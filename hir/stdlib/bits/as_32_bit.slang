// The same 32 bits under another type.

/// The bits of `x`, read as `float`.
[Differentiable] [__primitive("identity")]
float asfloat(float x);

/// The bits of `x`, read as `float`.
[Differentiable] [__primitive("identity")]
vector<float, N> asfloat<let N : int>(vector<float, N> x);

/// The bits of `x`, read as `float`.
[Differentiable]
matrix<float, R, C> asfloat<let R : int, let C : int>(matrix<float, R, C> x)
{
    matrix<float, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asfloat(x[i]);
    return result;
}

/// The bits of `x`, read as `float`.
[__primitive("bit_cast")]
float asfloat(int x);

/// The bits of `x`, read as `float`.
[__primitive("bit_cast")]
vector<float, N> asfloat<let N : int>(vector<int, N> x);

/// The bits of `x`, read as `float`.
matrix<float, R, C> asfloat<let R : int, let C : int>(matrix<int, R, C> x)
{
    matrix<float, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asfloat(x[i]);
    return result;
}

/// The bits of `x`, read as `float`.
[__primitive("bit_cast")]
float asfloat(uint x);

/// The bits of `x`, read as `float`.
[__primitive("bit_cast")]
vector<float, N> asfloat<let N : int>(vector<uint, N> x);

/// The bits of `x`, read as `float`.
matrix<float, R, C> asfloat<let R : int, let C : int>(matrix<uint, R, C> x)
{
    matrix<float, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asfloat(x[i]);
    return result;
}

/// The bits of `x`, read as `int`.
[__primitive("bit_cast")]
int asint(float x);

/// The bits of `x`, read as `int`.
[__primitive("bit_cast")]
vector<int, N> asint<let N : int>(vector<float, N> x);

/// The bits of `x`, read as `int`.
matrix<int, R, C> asint<let R : int, let C : int>(matrix<float, R, C> x)
{
    matrix<int, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asint(x[i]);
    return result;
}

/// The bits of `x`, read as `int`.
[__primitive("identity")]
int asint(int x);

/// The bits of `x`, read as `int`.
[__primitive("identity")]
vector<int, N> asint<let N : int>(vector<int, N> x);

/// The bits of `x`, read as `int`.
matrix<int, R, C> asint<let R : int, let C : int>(matrix<int, R, C> x)
{
    matrix<int, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asint(x[i]);
    return result;
}

/// The bits of `x`, read as `int`.
[__primitive("bit_cast")]
int asint(uint x);

/// The bits of `x`, read as `int`.
[__primitive("bit_cast")]
vector<int, N> asint<let N : int>(vector<uint, N> x);

/// The bits of `x`, read as `int`.
matrix<int, R, C> asint<let R : int, let C : int>(matrix<uint, R, C> x)
{
    matrix<int, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asint(x[i]);
    return result;
}

/// The bits of `x`, read as `uint`.
[__primitive("bit_cast")]
uint asuint(float x);

/// The bits of `x`, read as `uint`.
[__primitive("bit_cast")]
vector<uint, N> asuint<let N : int>(vector<float, N> x);

/// The bits of `x`, read as `uint`.
matrix<uint, R, C> asuint<let R : int, let C : int>(matrix<float, R, C> x)
{
    matrix<uint, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asuint(x[i]);
    return result;
}

/// The bits of `x`, read as `uint`.
[__primitive("bit_cast")]
uint asuint(int x);

/// The bits of `x`, read as `uint`.
[__primitive("bit_cast")]
vector<uint, N> asuint<let N : int>(vector<int, N> x);

/// The bits of `x`, read as `uint`.
matrix<uint, R, C> asuint<let R : int, let C : int>(matrix<int, R, C> x)
{
    matrix<uint, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asuint(x[i]);
    return result;
}

/// The bits of `x`, read as `uint`.
[__primitive("identity")]
uint asuint(uint x);

/// The bits of `x`, read as `uint`.
[__primitive("identity")]
vector<uint, N> asuint<let N : int>(vector<uint, N> x);

/// The bits of `x`, read as `uint`.
matrix<uint, R, C> asuint<let R : int, let C : int>(matrix<uint, R, C> x)
{
    matrix<uint, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asuint(x[i]);
    return result;
}

/// Stores the low and the high 32 bits of `value`.
void asuint(double value, out uint lowbits, out uint highbits)
{
    let words = bit_cast<uint2>(value);
    lowbits = words.x;
    highbits = words.y;
}

/// The `double` that has these low and high 32 bits.
double asdouble(uint lowbits, uint highbits) { return bit_cast<double>(uint2(lowbits, highbits)); }

/// The two `double`s that have these low and high 32 bits.
double2 asdouble(uint2 lowbits, uint2 highbits)
{
    return double2(asdouble(lowbits.x, highbits.x), asdouble(lowbits.y, highbits.y));
}
