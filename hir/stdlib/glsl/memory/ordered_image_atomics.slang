// Atomic operations on images that state a scope and an ordering.

[__available("GL_KHR_memory_scope_semantics")] [__scalars_as_vectors]
namespace __glsl
{

/// Adds `data` to the texel at `P`, atomically, and returns what was there. It orders other
/// accesses as stated.
[ForceInline]
T.Element imageAtomicAdd<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(__imageAtomicAdd(image, P, data), storage, semantics);
}

/// Lowers the texel at `P` to `data` if that is less, atomically, and returns what was there. It
/// orders other accesses as stated.
[ForceInline]
T.Element imageAtomicMin<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(__imageAtomicMin(image, P, data), storage, semantics);
}

/// Raises the texel at `P` to `data` if that is greater, atomically, and returns what was there. It
/// orders other accesses as stated.
[ForceInline]
T.Element imageAtomicMax<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(__imageAtomicMax(image, P, data), storage, semantics);
}

/// Keeps the bits of the texel at `P` that `data` has too, atomically, and returns what was there.
/// It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicAnd<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinIntegerType
{
    __release(storage, semantics);
    return __acquire(imageAtomicAnd(image, P, data), storage, semantics);
}

/// Sets the bits of the texel at `P` that `data` has, atomically, and returns what was there. It
/// orders other accesses as stated.
[ForceInline]
T.Element imageAtomicOr<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinIntegerType
{
    __release(storage, semantics);
    return __acquire(imageAtomicOr(image, P, data), storage, semantics);
}

/// Flips the bits of the texel at `P` that `data` has, atomically, and returns what was there. It
/// orders other accesses as stated.
[ForceInline]
T.Element imageAtomicXor<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinIntegerType
{
    __release(storage, semantics);
    return __acquire(imageAtomicXor(image, P, data), storage, semantics);
}

/// Replaces the texel at `P` with `data`, atomically, and returns what was there. It orders other
/// accesses as stated.
[ForceInline]
T.Element imageAtomicExchange<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(imageAtomicExchange(image, P, data), storage, semantics);
}

/// Replaces the texel at `P` with `data` if it equals `compare`, atomically, and returns what was
/// there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicCompSwap<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element compare,
    T.Element data, constexpr int scope, constexpr int storageEqual, constexpr int semanticsEqual,
    constexpr int storageUnequal, constexpr int semanticsUnequal)
    where T.Element : __BuiltinIntegerType
{
    __release(storageEqual, semanticsEqual);
    let old = imageAtomicCompSwap(image, P, compare, data);
    return __acquire(old, storageEqual | storageUnequal, semanticsEqual | semanticsUnequal);
}

/// Reads the texel at `P` atomically, and orders other accesses as stated.
[ForceInline]
T.Element imageAtomicLoad<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, constexpr int scope,
    constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    return __acquire(__imageAtomicLoad<T.Element>(image, P), storage, semantics);
}

/// Writes `data` to the texel at `P` atomically, and orders other accesses as stated.
[ForceInline]
void imageAtomicStore<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    __imageAtomicStore(image, P, data);
}

/// Adds `data` to one sample of the texel at `P`, atomically, and returns what was there. It orders
/// other accesses as stated.
[ForceInline]
T.Element imageAtomicAdd<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(__imageAtomicAdd(image, P, sample, data), storage, semantics);
}

/// Lowers one sample of the texel at `P` to `data` if that is less, atomically, and returns what
/// was there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicMin<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(__imageAtomicMin(image, P, sample, data), storage, semantics);
}

/// Raises one sample of the texel at `P` to `data` if that is greater, atomically, and returns what
/// was there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicMax<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(__imageAtomicMax(image, P, sample, data), storage, semantics);
}

/// Keeps the bits of one sample of the texel at `P` that `data` has too, atomically, and returns
/// what was there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicAnd<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinIntegerType
{
    __release(storage, semantics);
    return __acquire(imageAtomicAnd(image, P, sample, data), storage, semantics);
}

/// Sets the bits of one sample of the texel at `P` that `data` has, atomically, and returns what
/// was there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicOr<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinIntegerType
{
    __release(storage, semantics);
    return __acquire(imageAtomicOr(image, P, sample, data), storage, semantics);
}

/// Flips the bits of one sample of the texel at `P` that `data` has, atomically, and returns what
/// was there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicXor<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinIntegerType
{
    __release(storage, semantics);
    return __acquire(imageAtomicXor(image, P, sample, data), storage, semantics);
}

/// Replaces one sample of the texel at `P` with `data`, atomically, and returns what was there. It
/// orders other accesses as stated.
[ForceInline]
T.Element imageAtomicExchange<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    return __acquire(imageAtomicExchange(image, P, sample, data), storage, semantics);
}

/// Replaces one sample of the texel at `P` with `data` if it equals `compare`, atomically, and
/// returns what was there. It orders other accesses as stated.
[ForceInline]
T.Element imageAtomicCompSwap<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element compare, T.Element data, constexpr int scope, constexpr int storageEqual,
    constexpr int semanticsEqual, constexpr int storageUnequal, constexpr int semanticsUnequal)
    where T.Element : __BuiltinIntegerType
{
    __release(storageEqual, semanticsEqual);
    let old = imageAtomicCompSwap(image, P, sample, compare, data);
    return __acquire(old, storageEqual | storageUnequal, semanticsEqual | semanticsUnequal);
}

/// Reads one sample of the texel at `P` atomically, and orders other accesses as stated.
[ForceInline]
T.Element imageAtomicLoad<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    return __acquire(__imageAtomicLoad<T.Element>(image, P, sample), storage, semantics);
}

/// Writes `data` to one sample of the texel at `P` atomically, and orders other accesses as stated.
[ForceInline]
void imageAtomicStore<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data, constexpr int scope, constexpr int storage, constexpr int semantics)
    where T.Element : __BuiltinArithmeticType
{
    __release(storage, semantics);
    __imageAtomicStore(image, P, sample, data);
}

[__primitive("atomic add")]
T __imageAtomicAdd<T, Image, Position>(Image image, Position P, T data);

[__primitive("atomic add")]
T __imageAtomicAdd<T, Image, Position>(Image image, Position P, int sample, T data);

[__primitive("atomic min")]
T __imageAtomicMin<T, Image, Position>(Image image, Position P, T data);

[__primitive("atomic min")]
T __imageAtomicMin<T, Image, Position>(Image image, Position P, int sample, T data);

[__primitive("atomic max")]
T __imageAtomicMax<T, Image, Position>(Image image, Position P, T data);

[__primitive("atomic max")]
T __imageAtomicMax<T, Image, Position>(Image image, Position P, int sample, T data);

[__primitive("atomic store")]
void __imageAtomicStore<T, Image, Position>(Image image, Position P, T data);

[__primitive("atomic store")]
void __imageAtomicStore<T, Image, Position>(Image image, Position P, int sample, T data);

[__primitive("atomic load")]
T __imageAtomicLoad<T, Image, Position>(Image image, Position P);

[__primitive("atomic load")]
T __imageAtomicLoad<T, Image, Position>(Image image, Position P, int sample);

}
