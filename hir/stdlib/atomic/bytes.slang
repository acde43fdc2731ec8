// Atomic operations on the words of a buffer of raw bytes.

extension<Bytes : __IRWByteBuffer> Bytes
{
    /// Adds `value` to the `uint` at `dest`, atomically.
    void InterlockedAdd(uint dest, uint value) { __byteAtomicAdd(this, dest, value); }

    /// Adds `value` to the `uint` at `dest`, atomically, and stores what was there.
    void InterlockedAdd(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicAdd(this, dest, value);
    }

    /// Lowers the `uint` at `dest` to `value` if that is less, atomically.
    void InterlockedMin(uint dest, uint value) { __byteAtomicMin(this, dest, value); }

    /// Lowers the `uint` at `dest` to `value` if that is less, atomically, and stores what was
    /// there.
    void InterlockedMin(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicMin(this, dest, value);
    }

    /// Raises the `uint` at `dest` to `value` if that is greater, atomically.
    void InterlockedMax(uint dest, uint value) { __byteAtomicMax(this, dest, value); }

    /// Raises the `uint` at `dest` to `value` if that is greater, atomically, and stores what was
    /// there.
    void InterlockedMax(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicMax(this, dest, value);
    }

    /// Clears the bits of the `uint` at `dest` that are clear in `value`, atomically.
    void InterlockedAnd(uint dest, uint value) { __byteAtomicAnd(this, dest, value); }

    /// Clears the bits of the `uint` at `dest` that are clear in `value`, atomically, and stores
    /// what was there.
    void InterlockedAnd(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicAnd(this, dest, value);
    }

    /// Sets the bits of the `uint` at `dest` that are set in `value`, atomically.
    void InterlockedOr(uint dest, uint value) { __byteAtomicOr(this, dest, value); }

    /// Sets the bits of the `uint` at `dest` that are set in `value`, atomically, and stores what
    /// was there.
    void InterlockedOr(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicOr(this, dest, value);
    }

    /// Flips the bits of the `uint` at `dest` that are set in `value`, atomically.
    void InterlockedXor(uint dest, uint value) { __byteAtomicXor(this, dest, value); }

    /// Flips the bits of the `uint` at `dest` that are set in `value`, atomically, and stores what
    /// was there.
    void InterlockedXor(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicXor(this, dest, value);
    }

    /// Replaces the `uint` at `dest` with `value`, atomically.
    void InterlockedExchange(uint dest, uint value) { __byteAtomicExchange(this, dest, value); }

    /// Replaces the `uint` at `dest` with `value`, atomically, and stores what was there.
    void InterlockedExchange(uint dest, uint value, out uint original_value)
    {
        original_value = __byteAtomicExchange(this, dest, value);
    }

    /// Replaces the `uint` at `byteAddress` with `value` if it equals `compareValue`, atomically,
    /// and stores what was there.
    void InterlockedCompareExchange(
        uint byteAddress, uint compareValue, uint value, out uint originalValue)
    {
        originalValue = __byteCompareExchange(this, byteAddress, compareValue, value);
    }

    /// Replaces the `uint` at `byteAddress` with `value` if it equals `compareValue`, atomically.
    void InterlockedCompareStore(uint byteAddress, uint compareValue, uint value)
    {
        __byteCompareExchange(this, byteAddress, compareValue, value);
    }
}

[__primitive("atomic add")]
T __byteAtomicAdd<B, T>(B buffer, uint address, T value);

[__primitive("atomic min")]
T __byteAtomicMin<B, T>(B buffer, uint address, T value);

[__primitive("atomic max")]
T __byteAtomicMax<B, T>(B buffer, uint address, T value);

[__primitive("atomic and")]
T __byteAtomicAnd<B, T>(B buffer, uint address, T value);

[__primitive("atomic or")]
T __byteAtomicOr<B, T>(B buffer, uint address, T value);

[__primitive("atomic xor")]
T __byteAtomicXor<B, T>(B buffer, uint address, T value);

[__primitive("atomic exchange")]
T __byteAtomicExchange<B, T>(B buffer, uint address, T value);

[__primitive("atomic compare_exchange")]
T __byteCompareExchange<B, T>(B buffer, uint address, T expected, T value);
