// The built-in scalars.

/// `true` or `false`.
struct bool : __BuiltinLogicalType, IRangedValue
{
    /// The greatest value.
    static const bool maxValue = true;
    /// The least value.
    static const bool minValue = false;
}

/// A signed integer of 8 bits.
struct int8_t : __BuiltinIntegerType, __BuiltinSignedArithmeticType, IRangedValue
{
    /// The greatest value.
    static const int8_t maxValue = 127;
    /// The least value.
    static const int8_t minValue = -128;
}

/// A signed integer of 16 bits.
struct int16_t : __BuiltinIntegerType, __BuiltinSignedArithmeticType, IRangedValue
{
    /// The greatest value.
    static const int16_t maxValue = 32767;
    /// The least value.
    static const int16_t minValue = -32768;
}

/// A signed integer of 32 bits.
struct int : __BuiltinInt32Type, __BuiltinSignedArithmeticType, IBitAtomicable, IRangedValue
{
    /// The greatest value.
    static const int maxValue = 2147483647;
    /// The least value.
    static const int minValue = -2147483647 - 1;
}

/// A signed integer of 64 bits.
struct int64_t : __BuiltinInt64Type, __BuiltinSignedArithmeticType, IBitAtomicable, IRangedValue
{
    /// The greatest value.
    static const int64_t maxValue = 9223372036854775807ll;
    /// The least value.
    static const int64_t minValue = -9223372036854775807ll - 1;
}

/// A signed integer as wide as a pointer.
struct intptr_t : __BuiltinIntegerType, __BuiltinSignedArithmeticType, IRangedValue
{
    /// The greatest value.
    static const intptr_t maxValue = 9223372036854775807ll;
    /// The least value.
    static const intptr_t minValue = -9223372036854775807ll - 1;
}

/// An unsigned integer of 8 bits.
struct uint8_t : __BuiltinIntegerType, IRangedValue
{
    /// The greatest value.
    static const uint8_t maxValue = 255;
    /// The least value.
    static const uint8_t minValue = 0;
}

/// An unsigned integer of 16 bits.
struct uint16_t : __BuiltinIntegerType, IRangedValue
{
    /// The greatest value.
    static const uint16_t maxValue = 65535;
    /// The least value.
    static const uint16_t minValue = 0;
}

/// An unsigned integer of 32 bits.
struct uint : __BuiltinInt32Type, IBitAtomicable, IRangedValue
{
    /// The greatest value.
    static const uint maxValue = 4294967295u;
    /// The least value.
    static const uint minValue = 0;
}

/// An unsigned integer of 64 bits.
struct uint64_t : __BuiltinInt64Type, IBitAtomicable, IRangedValue
{
    /// The greatest value.
    static const uint64_t maxValue = 18446744073709551615ull;
    /// The least value.
    static const uint64_t minValue = 0;
}

/// An unsigned integer as wide as a pointer.
struct uintptr_t : __BuiltinIntegerType, IRangedValue
{
    /// The greatest value.
    static const uintptr_t maxValue = 18446744073709551615ull;
    /// The least value.
    static const uintptr_t minValue = 0;
}

/// A floating-point number of 16 bits.
struct half
    : __BuiltinFloatingPointType, __BuiltinNarrowFloatType, IArithmeticAtomicable, IRangedValue
{
    /// The greatest finite value.
    static const half maxValue = 65504.0h;
    /// The least finite value.
    static const half minValue = -65504.0h;

    /// The type of a derivative.
    typealias Differential = half;
    /// Zero.
    [Differentiable] static half dzero() { return half(0); }
    /// `a + b`
    [Differentiable] static half dadd(half a, half b) { return a + b; }
}

/// A floating-point number of 32 bits.
struct float
    : __BuiltinFloatingPointType, __BuiltinNarrowFloatType, IArithmeticAtomicable, IRangedValue
{
    /// The greatest finite value.
    static const float maxValue = 3.402823466e+38f;
    /// The least finite value.
    static const float minValue = -3.402823466e+38f;

    /// The type of a derivative.
    typealias Differential = float;
    /// Zero.
    [Differentiable] static float dzero() { return float(0); }
    /// `a + b`
    [Differentiable] static float dadd(float a, float b) { return a + b; }
}

/// A floating-point number of 64 bits.
struct double : __BuiltinFloatingPointType, IArithmeticAtomicable, IRangedValue
{
    /// The greatest finite value.
    static const double maxValue = 1.7976931348623157e+308l;
    /// The least finite value.
    static const double minValue = -1.7976931348623157e+308l;

    /// The type of a derivative.
    typealias Differential = double;
    /// Zero.
    [Differentiable] static double dzero() { return double(0); }
    /// `a + b`
    [Differentiable] static double dadd(double a, double b) { return a + b; }
}
