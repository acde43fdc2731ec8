// Atomic operations that state a scope and an ordering. Each is a relaxed one between barriers.

[__available("GL_KHR_memory_scope_semantics")]
namespace __glsl
{

/// Adds `data` to `mem`, atomically, and returns what was there. It orders other accesses as
/// stated.
[ForceInline]
T atomicAdd<T : __BuiltinArithmeticType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_add(mem, data), storage, semantics);
}

/// Lowers `mem` to `data` if that is less, atomically, and returns what was there. It orders other
/// accesses as stated.
[ForceInline]
T atomicMin<T : __BuiltinArithmeticType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_min(mem, data), storage, semantics);
}

/// Raises `mem` to `data` if that is greater, atomically, and returns what was there. It orders
/// other accesses as stated.
[ForceInline]
T atomicMax<T : __BuiltinArithmeticType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_max(mem, data), storage, semantics);
}

/// Keeps the bits of `mem` that `data` has too, atomically, and returns what was there. It orders
/// other accesses as stated.
[ForceInline]
T atomicAnd<T : __BuiltinIntegerType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_and(mem, data), storage, semantics);
}

/// Sets the bits of `mem` that `data` has, atomically, and returns what was there. It orders other
/// accesses as stated.
[ForceInline]
T atomicOr<T : __BuiltinIntegerType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_or(mem, data), storage, semantics);
}

/// Flips the bits of `mem` that `data` has, atomically, and returns what was there. It orders other
/// accesses as stated.
[ForceInline]
T atomicXor<T : __BuiltinIntegerType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_xor(mem, data), storage, semantics);
}

/// Replaces `mem` with `data`, atomically, and returns what was there. It orders other accesses as
/// stated.
[ForceInline]
T atomicExchange<T : __BuiltinArithmeticType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    return __acquire(__atomic_exchange(mem, data), storage, semantics);
}

/// Replaces `mem` with `data` if it equals `compare`, atomically, and returns what was there. It
/// orders other accesses as stated.
[ForceInline]
T atomicCompSwap<T : __BuiltinIntegerType>(
    __ref T mem, T compare, T data, constexpr int scope, constexpr int storageEqual,
    constexpr int semanticsEqual, constexpr int storageUnequal, constexpr int semanticsUnequal)
{
    __release(storageEqual, semanticsEqual);
    let old = __atomic_compare_exchange(mem, compare, data);
    return __acquire(old, storageEqual | storageUnequal, semanticsEqual | semanticsUnequal);
}

/// Reads `mem` atomically, and orders other accesses as stated.
[ForceInline]
T atomicLoad<T : __BuiltinArithmeticType>(
    __ref T mem, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    return __acquire(__atomicLoad(mem), storage, semantics);
}

/// Writes `data` to `mem` atomically, and orders other accesses as stated.
[ForceInline]
void atomicStore<T : __BuiltinArithmeticType>(
    __ref T mem, T data, constexpr int scope, constexpr int storage, constexpr int semantics)
{
    __release(storage, semantics);
    __atomicStore(mem, data);
}

[__primitive("atomic load")]
T __atomicLoad<T>(__ref T mem);

[__primitive("atomic store")]
void __atomicStore<T>(__ref T mem, T data);

}
