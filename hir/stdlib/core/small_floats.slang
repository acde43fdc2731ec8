// Floating-point formats that are for storage and for cooperative arithmetic only.

/// A number of 16 bits with the exponent of a `float`.
[__opaque]
struct BFloat16 : IFloatingPointCoopElement
{
    /// The nearest such number to `value`.
    __init<T : __BuiltinArithmeticType>(T value);
}

/// A number of 8 bits, four of them exponent.
[__opaque]
struct FloatE4M3 : IFloatingPointCoopElement
{
    /// The nearest such number to `value`.
    __init<T : __BuiltinArithmeticType>(T value);
}

/// A number of 8 bits, five of them exponent.
[__opaque]
struct FloatE5M2 : IFloatingPointCoopElement
{
    /// The nearest such number to `value`.
    __init<T : __BuiltinArithmeticType>(T value);
}

extension<T : __BuiltinFloatingPointType> T
{
    /// The same number, widened.
    __implicit_conversion(150)
    __init(BFloat16 value);

    /// The same number, widened.
    __init(FloatE4M3 value);

    /// The same number, widened.
    __init(FloatE5M2 value);
}

extension<T : __BuiltinFloatingPointType, let N : int> vector<T, N>
{
    /// The same numbers, widened.
    __init(vector<BFloat16, N> value);

    /// The same numbers, widened.
    __init(vector<FloatE4M3, N> value);

    /// The same numbers, widened.
    __init(vector<FloatE5M2, N> value);
}

/// Converts between floating-point formats.
[__primitive("convert")]
T floatCast<T : IFloatingPointCoopElement, U : IFloatingPointCoopElement>(U val);
