// Arithmetic on 32 bits that keeps what overflows.

[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")] [__scalars_as_vectors]
namespace __glsl
{

/// The low 32 bits of `x + y`. `carry` is 1 if there are more, and else 0.
vector<uint, N> uaddCarry<let N : int>(
    vector<uint, N> x, vector<uint, N> y, out vector<uint, N> carry)
{
    let sum = x + y;
    carry = vector<uint, N>(sum < x);
    return sum;
}

/// The low 32 bits of `x - y`. `borrow` is 1 if `x` is the lesser, and else 0.
vector<uint, N> usubBorrow<let N : int>(
    vector<uint, N> x, vector<uint, N> y, out vector<uint, N> borrow)
{
    borrow = vector<uint, N>(x < y);
    return x - y;
}

/// The 64-bit product of `x` and `y`, as its high word `msb` and its low word `lsb`.
void umulExtended<let N : int>(
    vector<uint, N> x, vector<uint, N> y, out vector<uint, N> msb, out vector<uint, N> lsb)
{
    // In halves of 16 bits, because not every target has 64.
    let low = (x & 0xffff) * (y & 0xffff);
    let first = (x >> 16) * (y & 0xffff) + (low >> 16);
    let second = (x & 0xffff) * (y >> 16) + (first & 0xffff);
    msb = (x >> 16) * (y >> 16) + (first >> 16) + (second >> 16);
    lsb = x * y;
}

/// The 64-bit product of `x` and `y`, as its high word `msb` and its low word `lsb`.
void imulExtended<let N : int>(
    vector<int, N> x, vector<int, N> y, out vector<int, N> msb, out vector<int, N> lsb)
{
    vector<uint, N> high, low;
    umulExtended(vector<uint, N>(x), vector<uint, N>(y), high, low);
    // Read as unsigned, a negative factor adds the other one to the high word.
    msb = vector<int, N>(high) - ((x >> 31) & y) - ((y >> 31) & x);
    lsb = vector<int, N>(low);
}

}

[__available("GL_EXT_long_vector")]
namespace __glsl
{

/// The low bits of `x + y`, with the carry.
vector<T, N> uaddCarry<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<T, N> y, out vector<T, N> carry);

/// The low bits of `x - y`, with the borrow.
vector<T, N> usubBorrow<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<T, N> y, out vector<T, N> borrow);

/// The product of `x` and `y`, as its high half `msb` and its low half `lsb`.
void umulExtended<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<T, N> y, out vector<T, N> msb, out vector<T, N> lsb);

/// The product of `x` and `y`, as its high half `msb` and its low half `lsb`.
void imulExtended<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<T, N> y, out vector<T, N> msb, out vector<T, N> lsb);

}
