// Assignments to an `Atomic`.

/// Adds `value` to `atomic`, atomically, and returns the new value.
[ForceInline]
__generic<T : IArithmeticAtomicable>
T operator+=(__ref Atomic<T> atomic, T value) { return atomic.add(value) + value; }

/// Subtracts `value` from `atomic`, atomically, and returns the new value.
[ForceInline]
__generic<T : IArithmeticAtomicable>
T operator-=(__ref Atomic<T> atomic, T value) { return atomic.sub(value) - value; }

/// Clears the bits of `atomic` that are clear in `value`, atomically, and returns the new value.
[ForceInline]
__generic<T : IBitAtomicable>
T operator&=(__ref Atomic<T> atomic, T value) { return atomic.and(value) & value; }

/// Sets the bits of `atomic` that are set in `value`, atomically, and returns the new value.
[ForceInline]
__generic<T : IBitAtomicable>
T operator|=(__ref Atomic<T> atomic, T value) { return atomic.or(value) | value; }

/// Flips the bits of `atomic` that are set in `value`, atomically, and returns the new value.
[ForceInline]
__generic<T : IBitAtomicable>
T operator^=(__ref Atomic<T> atomic, T value) { return atomic.xor(value) ^ value; }

/// Adds one, atomically, and returns the new value.
[ForceInline]
__generic<T : IBitAtomicable>
__prefix T operator++(__ref Atomic<T> atomic) { return atomic.increment() + T(1); }

/// Adds one, atomically, and returns the old value.
[ForceInline]
__generic<T : IBitAtomicable>
__postfix T operator++(__ref Atomic<T> atomic) { return atomic.increment(); }

/// Subtracts one, atomically, and returns the new value.
[ForceInline]
__generic<T : IBitAtomicable>
__prefix T operator--(__ref Atomic<T> atomic) { return atomic.decrement() - T(1); }

/// Subtracts one, atomically, and returns the old value.
[ForceInline]
__generic<T : IBitAtomicable>
__postfix T operator--(__ref Atomic<T> atomic) { return atomic.decrement(); }
