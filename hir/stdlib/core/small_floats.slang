// Floating-point formats for storage. They are compiled as their bits, and converted in software.

/// A number of 16 bits with the exponent of a `float`.
struct BFloat16 : IFloatingPointCoopElement
{
    uint16_t __bits;

    /// The nearest such number to `value`.
    __init<T : __BuiltinArithmeticType>(T value)
    {
        __bits = uint16_t(__narrowFloat(float(value), 8, 7, true));
    }

    float __widened() { return __widenFloat(__bits, 8, 7, true); }
}

/// A number of 8 bits, four of them exponent. It has no infinities.
struct FloatE4M3 : IFloatingPointCoopElement
{
    uint8_t __bits;

    /// The nearest such number to `value`.
    __init<T : __BuiltinArithmeticType>(T value)
    {
        __bits = uint8_t(__narrowFloat(float(value), 4, 3, false));
    }

    float __widened() { return __widenFloat(__bits, 4, 3, false); }
}

/// A number of 8 bits, five of them exponent.
struct FloatE5M2 : IFloatingPointCoopElement
{
    uint8_t __bits;

    /// The nearest such number to `value`.
    __init<T : __BuiltinArithmeticType>(T value)
    {
        __bits = uint8_t(__narrowFloat(float(value), 5, 2, true));
    }

    float __widened() { return __widenFloat(__bits, 5, 2, true); }
}

/// Converts between floating-point formats.
T floatCast<T : IFloatingPointCoopElement, U : IFloatingPointCoopElement>(U val)
{
    float wide;
    if (U is BFloat16)
        wide = __slang_noop_cast<BFloat16>(val).__widened();
    else if (U is FloatE4M3)
        wide = __slang_noop_cast<FloatE4M3>(val).__widened();
    else if (U is FloatE5M2)
        wide = __slang_noop_cast<FloatE5M2>(val).__widened();
    else if (__isFloat<T>())
        return __convert<T>(val);
    else
        wide = __convert<float>(val);

    if (T is BFloat16)
        return __slang_noop_cast<T>(BFloat16(wide));
    else if (T is FloatE4M3)
        return __slang_noop_cast<T>(FloatE4M3(wide));
    else if (T is FloatE5M2)
        return __slang_noop_cast<T>(FloatE5M2(wide));
    else
        return __convert<T>(wide);
}

// Rounds halves to even. Without infinities, only the pattern of all ones is a NaN, and overflow
// gives that.
uint __narrowFloat(float value, uint exponentBits, uint fractionBits, bool hasInfinity)
{
    let signBit = 1u << (exponentBits + fractionBits);
    let bits = asuint(value) & 0x7fffffff;
    let overflow = hasInfinity ? signBit - (1u << fractionBits) : signBit - 1;
    // A subnormal result has the exponent of the least normal one, and drops more of the fraction.
    let exponent = int(max(bits >> 23, 1u)) - 127 + (1 << (exponentBits - 1)) - 1;
    let dropped = min(23 - fractionBits + uint(max(1 - exponent, 0)), 25u);
    let digits = (bits & 0x7fffff) | (bits >> 23 == 0 ? 0u : 0x800000u);
    let rounded = (digits + (1u << (dropped - 1)) - 1 + ((digits >> dropped) & 1)) >> dropped;
    let magnitude = min((uint(max(exponent - 1, 0)) << fractionBits) + rounded, overflow);
    return (asint(value) < 0 ? signBit : 0) | (bits > 0x7f800000 ? signBit - 1 : magnitude);
}

float __widenFloat(uint bits, uint exponentBits, uint fractionBits, bool hasInfinity)
{
    let signBit = 1u << (exponentBits + fractionBits);
    let magnitude = bits & (signBit - 1);
    let bias = (1u << (exponentBits - 1)) - 1;
    var wide = (magnitude << (23 - fractionBits)) + ((127 - bias) << 23);
    if (magnitude >= (hasInfinity ? signBit - (1u << fractionBits) : signBit - 1))
        wide |= 0x7f800000;
    else if (magnitude >> fractionBits == 0 && bias != 127)
        wide = asuint(float(magnitude) / float(1u << (bias - 1 + fractionBits)));
    return asfloat(wide | (bits >= signBit ? 0x80000000 : 0));
}
