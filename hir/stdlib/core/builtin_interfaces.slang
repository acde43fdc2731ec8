// The families of built-in scalars. Their operators are the compiler's own.

/// Any built-in scalar.
[sealed]
interface __BuiltinType : IComparable
{
    override bool equals(This other) { return this == other; }
    override bool lessThan(This other) { return this < other; }
    override bool lessThanOrEquals(This other) { return this <= other; }
}

/// A built-in integer or floating-point scalar.
[sealed]
interface __BuiltinArithmeticType : __BuiltinType, IArithmetic, ICoopElement
{
    [Differentiable] override This add(This other) { return this + other; }
    [Differentiable] override This sub(This other) { return this - other; }
    [Differentiable] override This mul(This other) { return this * other; }
    [Differentiable] override This div(This other) { return this / other; }
    [Differentiable] override This mod(This other) { return this % other; }
    [Differentiable] override This neg() { return -this; }
}

/// A built-in scalar that can be negative.
[sealed]
interface __BuiltinSignedArithmeticType : __BuiltinArithmeticType {}

/// `bool`, or a built-in integer.
[sealed]
interface __BuiltinLogicalType : __BuiltinType, ILogical
{
    override This shl(int value) { return this << value; }
    override This shr(int value) { return this >> value; }
    override This bitAnd(This other) { return this & other; }
    override This bitOr(This other) { return this | other; }
    override This bitXor(This other) { return this ^ other; }
    override This bitNot() { return ~this; }
    override This and(This other) { return This(bool(this) & bool(other)); }
    override This or(This other) { return This(bool(this) | bool(other)); }
    override This not() { return This(!bool(this)); }
}

/// A built-in integer.
[sealed]
interface __BuiltinIntegerType : __BuiltinArithmeticType, __BuiltinLogicalType, IInteger
{
    override int toInt() { return int(this); }
    override int64_t toInt64() { return int64_t(this); }
    override uint toUInt() { return uint(this); }
    override uint64_t toUInt64() { return uint64_t(this); }
}

/// `int` or `uint`.
[sealed]
interface __BuiltinInt32Type : __BuiltinIntegerType {}

/// `int64_t` or `uint64_t`.
[sealed]
interface __BuiltinInt64Type : __BuiltinIntegerType {}

/// A built-in scalar that approximates the real numbers.
[sealed]
interface __BuiltinRealType : __BuiltinSignedArithmeticType {}

/// `half`, `float` or `double`.
[sealed]
interface __BuiltinFloatingPointType : __BuiltinRealType, IFloat, IFloatingPointCoopElement
{
    /// π in this type.
    static This getPi() { return This(3.14159265358979323846l); }

    [Differentiable] override float toFloat() { return float(this); }
    [Differentiable] override This scale<T : __BuiltinFloatingPointType>(T scale)
    {
        return this * This(scale);
    }
}

/// `half` or `float`.
interface __BuiltinNarrowFloatType : __BuiltinFloatingPointType {}
