// Vectors as numbers in generic code. Order and narrowing look at the first component only.

extension<T : __BuiltinArithmeticType, let N : int> vector<T, N> : IArithmetic
{
    bool equals(This other) { return all(this == other); }
    bool lessThan(This other) { return this[0] < other[0]; }
    bool lessThanOrEquals(This other) { return this[0] <= other[0]; }

    [Differentiable] This add(This other) { return this + other; }
    [Differentiable] This sub(This other) { return this - other; }
    [Differentiable] This mul(This other) { return this * other; }
    [Differentiable] This div(This other) { return this / other; }
    [Differentiable] This mod(This other) { return this % other; }
    [Differentiable] This neg() { return -this; }
}

extension<T : __BuiltinFloatingPointType, let N : int> vector<T, N> : IFloat
{
    typealias Differential = vector<T, N>;

    [Differentiable] static This dzero() { return This(T(0)); }
    [Differentiable] static This dadd(This a, This b) { return a + b; }
    [Differentiable] float toFloat() { return float(this[0]); }
    [Differentiable] This scale<S : __BuiltinFloatingPointType>(S scale) { return this * T(scale); }
}

extension<T : __BuiltinIntegerType, let N : int> vector<T, N> : IInteger
{
    This shl(int value) { return this << value; }
    This shr(int value) { return this >> value; }
    This bitAnd(This other) { return this & other; }
    This bitOr(This other) { return this | other; }
    This bitXor(This other) { return this ^ other; }
    This bitNot() { return ~this; }
    This and(This other) { return This(vector<bool, N>(this) & vector<bool, N>(other)); }
    This or(This other) { return This(vector<bool, N>(this) | vector<bool, N>(other)); }
    This not() { return This(!vector<bool, N>(this)); }

    int toInt() { return int(this[0]); }
    int64_t toInt64() { return int64_t(this[0]); }
    uint toUInt() { return uint(this[0]); }
    uint64_t toUInt64() { return uint64_t(this[0]); }
}
