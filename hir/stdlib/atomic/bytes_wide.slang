// Atomic operations on floating-point and 64-bit values in a buffer of raw bytes.

extension<Bytes : __IRWByteBuffer> Bytes
{
    /// Adds `value` to the `float` at `byteAddress`, atomically.
    void InterlockedAddF32(uint byteAddress, float value)
    {
        __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `float` at `byteAddress`, atomically, and stores what was there.
    void InterlockedAddF32(uint byteAddress, float value, out float originalValue)
    {
        originalValue = __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `double` at `byteAddress`, atomically, and stores what was there.
    void InterlockedAddF64(uint byteAddress, double value, out double originalValue)
    {
        originalValue = __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `half` at `byteAddress`, atomically, and stores what was there.
    void InterlockedAddF16(uint byteAddress, half value, out half originalValue)
    {
        originalValue = __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `half` at `byteAddress` by way of the word around it, and stores what
    /// was there.
    void InterlockedAddF16Emulated(uint byteAddress, half value, out half originalValue);

    /// Adds two packed halves to those at `byteAddress`, and returns what was there.
    uint _NvInterlockedAddFp16x2(uint byteAddress, uint fp16x2Value);

    /// Replaces the `float` at `byteAddress` with `value`, atomically, and stores what was there.
    void InterlockedExchangeFloat(uint byteAddress, float value, out float originalValue)
    {
        originalValue = asfloat(__byteAtomicExchange(this, byteAddress, asuint(value)));
    }

    /// Replaces the `float` at `byteAddress` with `value` if it has the bits of `compareValue`,
    /// atomically, and stores what was there.
    void InterlockedCompareExchangeFloatBitwise(
        uint byteAddress, float compareValue, float value, out float originalValue)
    {
        originalValue = asfloat(
            __byteCompareExchange(this, byteAddress, asuint(compareValue), asuint(value)));
    }

    /// Replaces the `float` at `byteAddress` with `value` if it has the bits of `compareValue`,
    /// atomically.
    void InterlockedCompareStoreFloatBitwise(uint byteAddress, float compareValue, float value)
    {
        __byteCompareExchange(this, byteAddress, asuint(compareValue), asuint(value));
    }

    /// Adds `value` to the `int64_t` at `byteAddress`, atomically.
    void InterlockedAddI64(uint byteAddress, int64_t value)
    {
        __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `int64_t` at `byteAddress`, atomically, and stores what was there.
    void InterlockedAddI64(uint byteAddress, int64_t value, out int64_t originalValue)
    {
        originalValue = __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `uint64_t` at `byteAddress`, atomically, and returns what was there.
    uint64_t InterlockedAddU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `T` at `byteAddress`, atomically.
    void InterlockedAdd64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicAdd(this, byteAddress, value);
    }

    /// Adds `value` to the `T` at `byteAddress`, atomically, and stores what was there.
    void InterlockedAdd64<T : __BuiltinInt64Type>(uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicAdd(this, byteAddress, value);
    }

    /// Lowers the `uint64_t` at `byteAddress` to `value` if that is less, atomically, and returns
    /// what was there.
    uint64_t InterlockedMinU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicMin(this, byteAddress, value);
    }

    /// Lowers the `T` at `byteAddress` to `value` if that is less, atomically.
    void InterlockedMin64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicMin(this, byteAddress, value);
    }

    /// Lowers the `T` at `byteAddress` to `value` if that is less, atomically, and stores what was
    /// there.
    void InterlockedMin64<T : __BuiltinInt64Type>(uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicMin(this, byteAddress, value);
    }

    /// Raises the `uint64_t` at `byteAddress` to `value` if that is greater, atomically, and
    /// returns what was there.
    uint64_t InterlockedMaxU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicMax(this, byteAddress, value);
    }

    /// Raises the `T` at `byteAddress` to `value` if that is greater, atomically.
    void InterlockedMax64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicMax(this, byteAddress, value);
    }

    /// Raises the `T` at `byteAddress` to `value` if that is greater, atomically, and stores what
    /// was there.
    void InterlockedMax64<T : __BuiltinInt64Type>(uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicMax(this, byteAddress, value);
    }

    /// Clears the bits of the `uint64_t` at `byteAddress` that are clear in `value`, atomically,
    /// and returns what was there.
    uint64_t InterlockedAndU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicAnd(this, byteAddress, value);
    }

    /// Clears the bits of the `T` at `byteAddress` that are clear in `value`, atomically.
    void InterlockedAnd64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicAnd(this, byteAddress, value);
    }

    /// Clears the bits of the `T` at `byteAddress` that are clear in `value`, atomically, and
    /// stores what was there.
    void InterlockedAnd64<T : __BuiltinInt64Type>(uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicAnd(this, byteAddress, value);
    }

    /// Sets the bits of the `uint64_t` at `byteAddress` that are set in `value`, atomically, and
    /// returns what was there.
    uint64_t InterlockedOrU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicOr(this, byteAddress, value);
    }

    /// Sets the bits of the `T` at `byteAddress` that are set in `value`, atomically.
    void InterlockedOr64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicOr(this, byteAddress, value);
    }

    /// Sets the bits of the `T` at `byteAddress` that are set in `value`, atomically, and stores
    /// what was there.
    void InterlockedOr64<T : __BuiltinInt64Type>(uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicOr(this, byteAddress, value);
    }

    /// Flips the bits of the `uint64_t` at `byteAddress` that are set in `value`, atomically, and
    /// returns what was there.
    uint64_t InterlockedXorU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicXor(this, byteAddress, value);
    }

    /// Flips the bits of the `T` at `byteAddress` that are set in `value`, atomically.
    void InterlockedXor64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicXor(this, byteAddress, value);
    }

    /// Flips the bits of the `T` at `byteAddress` that are set in `value`, atomically, and stores
    /// what was there.
    void InterlockedXor64<T : __BuiltinInt64Type>(uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicXor(this, byteAddress, value);
    }

    /// Replaces the `uint64_t` at `byteAddress` with `value`, atomically, and returns what was
    /// there.
    uint64_t InterlockedExchangeU64(uint byteAddress, uint64_t value)
    {
        return __byteAtomicExchange(this, byteAddress, value);
    }

    /// Replaces the `T` at `byteAddress` with `value`, atomically.
    void InterlockedExchange64<T : __BuiltinInt64Type>(uint byteAddress, T value)
    {
        __byteAtomicExchange(this, byteAddress, value);
    }

    /// Replaces the `T` at `byteAddress` with `value`, atomically, and stores what was there.
    void InterlockedExchange64<T : __BuiltinInt64Type>(
        uint byteAddress, T value, out T originalValue)
    {
        originalValue = __byteAtomicExchange(this, byteAddress, value);
    }

    /// Replaces the `uint64_t` at `byteAddress` with `value` if it equals `compareValue`,
    /// atomically, and stores what was there.
    void InterlockedCompareExchangeU64(
        uint byteAddress, uint64_t compareValue, uint64_t value, out uint64_t originalValue)
    {
        originalValue = __byteCompareExchange(this, byteAddress, compareValue, value);
    }

    /// Replaces the `T` at `byteAddress` with `value` if it equals `compareValue`, atomically, and
    /// stores what was there.
    void InterlockedCompareExchange64<T : __BuiltinInt64Type>(
        uint byteAddress, T compareValue, T value, out T originalValue)
    {
        originalValue = __byteCompareExchange(this, byteAddress, compareValue, value);
    }

    /// Replaces the `T` at `byteAddress` with `value` if it equals `compareValue`, atomically.
    void InterlockedCompareStore64<T : __BuiltinInt64Type>(
        uint byteAddress, T compareValue, T value)
    {
        __byteCompareExchange(this, byteAddress, compareValue, value);
    }
}
