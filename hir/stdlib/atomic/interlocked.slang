// HLSL's atomic functions. `dest` is in a buffer, a texture or group-shared memory.

/// Adds `value` to `dest`, atomically.
[ForceInline]
void InterlockedAdd<T : IArithmeticAtomicable>(__ref T dest, T value) { __atomic_add(dest, value); }

/// Adds `value` to `dest`, atomically, and stores what was there.
[ForceInline]
void InterlockedAdd<T : IArithmeticAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_add(dest, value);
}

/// Adds `value` to `dest`, atomically.
[ForceInline]
void InterlockedAdd(__ref uint dest, int value) { __atomic_add(dest, uint(value)); }

/// Lowers `dest` to `value` if that is less, atomically.
[ForceInline]
void InterlockedMin<T : IArithmeticAtomicable>(__ref T dest, T value) { __atomic_min(dest, value); }

/// Lowers `dest` to `value` if that is less, atomically, and stores what was there.
[ForceInline]
void InterlockedMin<T : IArithmeticAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_min(dest, value);
}

/// Lowers `dest` to `value` if that is less, atomically.
[ForceInline]
void InterlockedMin(__ref uint dest, int value) { __atomic_min(dest, uint(value)); }

/// Raises `dest` to `value` if that is greater, atomically.
[ForceInline]
void InterlockedMax<T : IArithmeticAtomicable>(__ref T dest, T value) { __atomic_max(dest, value); }

/// Raises `dest` to `value` if that is greater, atomically, and stores what was there.
[ForceInline]
void InterlockedMax<T : IArithmeticAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_max(dest, value);
}

/// Raises `dest` to `value` if that is greater, atomically.
[ForceInline]
void InterlockedMax(__ref uint dest, int value) { __atomic_max(dest, uint(value)); }

/// Clears the bits of `dest` that are clear in `value`, atomically.
[ForceInline]
void InterlockedAnd<T : IArithmeticAtomicable>(__ref T dest, T value) { __atomic_and(dest, value); }

/// Clears the bits of `dest` that are clear in `value`, atomically, and stores what was there.
[ForceInline]
void InterlockedAnd<T : IArithmeticAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_and(dest, value);
}

/// Clears the bits of `dest` that are clear in `value`, atomically.
[ForceInline]
void InterlockedAnd(__ref uint dest, int value) { __atomic_and(dest, uint(value)); }

/// Sets the bits of `dest` that are set in `value`, atomically.
[ForceInline]
void InterlockedOr<T : IArithmeticAtomicable>(__ref T dest, T value) { __atomic_or(dest, value); }

/// Sets the bits of `dest` that are set in `value`, atomically, and stores what was there.
[ForceInline]
void InterlockedOr<T : IArithmeticAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_or(dest, value);
}

/// Sets the bits of `dest` that are set in `value`, atomically.
[ForceInline]
void InterlockedOr(__ref uint dest, int value) { __atomic_or(dest, uint(value)); }

/// Flips the bits of `dest` that are set in `value`, atomically.
[ForceInline]
void InterlockedXor<T : IArithmeticAtomicable>(__ref T dest, T value) { __atomic_xor(dest, value); }

/// Flips the bits of `dest` that are set in `value`, atomically, and stores what was there.
[ForceInline]
void InterlockedXor<T : IArithmeticAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_xor(dest, value);
}

/// Flips the bits of `dest` that are set in `value`, atomically.
[ForceInline]
void InterlockedXor(__ref uint dest, int value) { __atomic_xor(dest, uint(value)); }

/// Replaces `dest` with `value`, atomically.
[ForceInline]
void InterlockedExchange<T : IAtomicable>(__ref T dest, T value) { __atomic_exchange(dest, value); }

/// Replaces `dest` with `value`, atomically, and stores what was there.
[ForceInline]
void InterlockedExchange<T : IAtomicable>(__ref T dest, T value, out T original_value)
{
    original_value = __atomic_exchange(dest, value);
}

/// Replaces `dest` with `value`, atomically.
[ForceInline]
void InterlockedExchange(__ref uint dest, int value) { __atomic_exchange(dest, uint(value)); }

/// Replaces `dest` with `value` if it equals `compare_value`, atomically, and stores what was
/// there.
[ForceInline]
void InterlockedCompareExchange<T : IAtomicable>(
    __ref T dest, T compare_value, T value, out T original_value)
{
    original_value = __atomic_compare_exchange(dest, compare_value, value);
}

/// Replaces `dest` with `value` if it equals `compare_value`, atomically.
[ForceInline]
void InterlockedCompareStore<T : IAtomicable>(__ref T dest, T compare_value, T value)
{
    __atomic_compare_exchange(dest, compare_value, value);
}

/// Replaces `dest` with `value` if it has the bits of `compare_value`, atomically, and stores what
/// was there.
[ForceInline]
void InterlockedCompareExchangeFloatBitwise(
    __ref float dest, float compare_value, float value, out float original_value)
{
    original_value = __atomic_compare_exchange(dest, compare_value, value);
}

/// Replaces `dest` with `value` if it has the bits of `compare_value`, atomically.
[ForceInline]
void InterlockedCompareExchangeFloatBitwise(__ref float dest, float compare_value, float value)
{
    __atomic_compare_exchange(dest, compare_value, value);
}

/// Replaces `dest` with `value` if it has the bits of `compare_value`, atomically.
[ForceInline]
void InterlockedCompareStoreFloatBitwise<T : IAtomicable>(__ref T dest, T compare_value, T value)
{
    __atomic_compare_exchange(dest, compare_value, value);
}

/// Adds `value` to `*dest` by way of the word around it, and stores what was there.
void InterlockedAddF16Emulated(half* dest, half value, out half originalValue);

/// Adds `value` to both halves of `*dest`, atomically, and stores what was there.
void InterlockedAddF16x2(half2* dest, half2 value, out half2 originalValue)
{
    originalValue = __atomic_add(*dest, value);
}
