// Values that are only ever accessed atomically.

/// A `T` in shared memory that threads can update without races.
[__opaque]
struct Atomic<T : IAtomicable>
{
    /// The current value.
    [__ref] [__primitive("atomic load")]
    T load(MemoryOrder order = MemoryOrder.Relaxed);

    /// Replaces the value.
    [__ref] [__primitive("atomic store")]
    void store(T newValue, MemoryOrder order = MemoryOrder.Relaxed);

    /// Replaces the value, and returns the old one.
    [__ref] [__primitive("atomic exchange")]
    T exchange(T newValue, MemoryOrder order = MemoryOrder.Relaxed);

    /// Replaces the value if it equals `compareValue`, and returns the old one.
    [__ref] [__primitive("atomic compare_exchange")]
    T compareExchange(
        T compareValue, T newValue, MemoryOrder successOrder = MemoryOrder.Relaxed,
        MemoryOrder failOrder = MemoryOrder.Relaxed);
}

extension<T : IArithmeticAtomicable> Atomic<T>
{
    /// Adds `value` to it, and returns its old value.
    [__ref] [__primitive("atomic add")]
    T add(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Subtracts `value` from it, and returns its old value.
    [__ref] [__primitive("atomic subtract")]
    T sub(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Lowers it to `value` if that is less, and returns its old value.
    [__ref] [__primitive("atomic min")]
    T min(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Raises it to `value` if that is greater, and returns its old value.
    [__ref] [__primitive("atomic max")]
    T max(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Adds `value` to it.
    [__ref] [ForceInline]
    void reduceAdd(T value, MemoryOrder order = MemoryOrder.Relaxed) { add(value, order); }

    /// Subtracts `value` from it.
    [__ref] [ForceInline]
    void reduceSub(T value, MemoryOrder order = MemoryOrder.Relaxed) { sub(value, order); }

    /// Lowers it to `value` if that is less.
    [__ref] [ForceInline]
    void reduceMin(T value, MemoryOrder order = MemoryOrder.Relaxed) { min(value, order); }

    /// Raises it to `value` if that is greater.
    [__ref] [ForceInline]
    void reduceMax(T value, MemoryOrder order = MemoryOrder.Relaxed) { max(value, order); }
}

extension<T : IBitAtomicable> Atomic<T>
{
    /// Clears the bits of it that are clear in `value`, and returns its old value.
    [__ref] [__primitive("atomic and")]
    T and(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Sets the bits of it that are set in `value`, and returns its old value.
    [__ref] [__primitive("atomic or")]
    T or(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Flips the bits of it that are set in `value`, and returns its old value.
    [__ref] [__primitive("atomic xor")]
    T xor(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Clears the bits of it that are clear in `value`.
    [__ref] [ForceInline]
    void reduceAnd(T value, MemoryOrder order = MemoryOrder.Relaxed) { and(value, order); }

    /// Sets the bits of it that are set in `value`.
    [__ref] [ForceInline]
    void reduceOr(T value, MemoryOrder order = MemoryOrder.Relaxed) { or(value, order); }

    /// Flips the bits of it that are set in `value`.
    [__ref] [ForceInline]
    void reduceXor(T value, MemoryOrder order = MemoryOrder.Relaxed) { xor(value, order); }

    /// Adds one, and returns the old value.
    [__ref] [ForceInline]
    T increment(MemoryOrder order = MemoryOrder.Relaxed) { return add(T(1), order); }

    /// Adds one.
    [__ref] [ForceInline]
    void reduceInc(MemoryOrder order = MemoryOrder.Relaxed) { add(T(1), order); }

    /// Subtracts one, and returns the old value.
    [__ref] [ForceInline]
    T decrement(MemoryOrder order = MemoryOrder.Relaxed) { return sub(T(1), order); }

    /// Subtracts one.
    [__ref] [ForceInline]
    void reduceDec(MemoryOrder order = MemoryOrder.Relaxed) { sub(T(1), order); }
}
