// Atomic operations on any place, on which the public ones are built.

/// How an atomic operation is ordered among the other memory accesses of its thread.
enum MemoryOrder
{
    /// Not at all.
    Relaxed = 0,
    /// Later accesses stay after it.
    Acquire = 1,
    /// Earlier accesses stay before it.
    Release = 2,
    /// Both `Acquire` and `Release`.
    AcquireRelease = 3,
    /// As `AcquireRelease`, and all threads agree on one order.
    SeqCst = 4,
}

/// Adds `value` to `val`, atomically, and returns what was there.
[__primitive("atomic add")]
T __atomic_add<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Lowers `val` to `value` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
T __atomic_min<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Raises `val` to `value` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
T __atomic_max<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Clears the bits of `val` that are clear in `value`, atomically, and returns what was there.
[__primitive("atomic and")]
T __atomic_and<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Sets the bits of `val` that are set in `value`, atomically, and returns what was there.
[__primitive("atomic or")]
T __atomic_or<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Flips the bits of `val` that are set in `value`, atomically, and returns what was there.
[__primitive("atomic xor")]
T __atomic_xor<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Replaces `val` with `value`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T __atomic_exchange<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Subtracts `value` from `val`, atomically, and returns what was there.
[__primitive("atomic subtract")]
T __atomic_sub<T>(__ref T val, T value, MemoryOrder order = MemoryOrder.Relaxed);

/// Replaces `val` with `value` if it equals `compareValue`, atomically, and returns what was there.
[__primitive("atomic compare_exchange")]
T __atomic_compare_exchange<T>(
    __ref T val, T compareValue, T value, MemoryOrder successOrder = MemoryOrder.Relaxed,
    MemoryOrder failOrder = MemoryOrder.Relaxed);
