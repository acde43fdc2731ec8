// Atomic operations whose old value is not wanted.

/// Adds `value` to `val`, atomically.
[ForceInline]
void __atomic_reduce_add<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_add(val, value, order);
}

/// Lowers `val` to `value` if that is less, atomically.
[ForceInline]
void __atomic_reduce_min<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_min(val, value, order);
}

/// Raises `val` to `value` if that is greater, atomically.
[ForceInline]
void __atomic_reduce_max<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_max(val, value, order);
}

/// Clears the bits of `val` that are clear in `value`, atomically.
[ForceInline]
void __atomic_reduce_and<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_and(val, value, order);
}

/// Sets the bits of `val` that are set in `value`, atomically.
[ForceInline]
void __atomic_reduce_or<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_or(val, value, order);
}

/// Flips the bits of `val` that are set in `value`, atomically.
[ForceInline]
void __atomic_reduce_xor<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_xor(val, value, order);
}

/// Subtracts `value` from `val`, atomically.
[ForceInline]
void __atomic_reduce_sub<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_sub(val, value, order);
}

/// Adds one to `val`, atomically.
[ForceInline]
void __atomic_reduce_inc<T : IArithmetic>(__ref T val, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_add(val, T(1), order);
}

/// Takes one from `val`, atomically.
[ForceInline]
void __atomic_reduce_dec<T : IArithmetic>(__ref T val, MemoryOrder order = MemoryOrder.Relaxed)
{
    __atomic_sub(val, T(1), order);
}
