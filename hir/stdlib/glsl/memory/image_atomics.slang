// Atomic operations on storage images of one channel.

[__available("420 es320 GL_ARB_shader_image_load_store GL_OES_shader_image_atomic")]
[__scalars_as_vectors]
namespace __glsl
{

/// Adds `data` to the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T imageAtomicAdd<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Adds `data` to one sample of the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T imageAtomicAdd<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Lowers the texel at `P` to `data` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
T imageAtomicMin<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Lowers one sample of the texel at `P` to `data` if that is less, atomically, and returns what
/// was there.
[__primitive("atomic min")]
T imageAtomicMin<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Raises the texel at `P` to `data` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
T imageAtomicMax<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Raises one sample of the texel at `P` to `data` if that is greater, atomically, and returns what
/// was there.
[__primitive("atomic max")]
T imageAtomicMax<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Keeps the bits of the texel at `P` that `data` has too, atomically, and returns what was there.
[__primitive("atomic and")]
T imageAtomicAnd<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Keeps the bits of one sample of the texel at `P` that `data` has too, atomically, and returns
/// what was there.
[__primitive("atomic and")]
T imageAtomicAnd<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Sets the bits of the texel at `P` that `data` has, atomically, and returns what was there.
[__primitive("atomic or")]
T imageAtomicOr<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Sets the bits of one sample of the texel at `P` that `data` has, atomically, and returns what
/// was there.
[__primitive("atomic or")]
T imageAtomicOr<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Flips the bits of the texel at `P` that `data` has, atomically, and returns what was there.
[__primitive("atomic xor")]
T imageAtomicXor<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Flips the bits of one sample of the texel at `P` that `data` has, atomically, and returns what
/// was there.
[__primitive("atomic xor")]
T imageAtomicXor<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Replaces the texel at `P` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T imageAtomicExchange<T : __BuiltinArithmeticType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Replaces one sample of the texel at `P` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T imageAtomicExchange<T : __BuiltinArithmeticType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Replaces the texel at `P` with `data` if it equals `compare`, atomically, and returns what was
/// there.
[__primitive("atomic compare_exchange")]
T imageAtomicCompSwap<T : __BuiltinIntegerType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T compare,
    T data);

/// Replaces one sample of the texel at `P` with `data` if it equals `compare`, atomically, and
/// returns what was there.
[__primitive("atomic compare_exchange")]
T imageAtomicCompSwap<T : __BuiltinIntegerType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T compare, T data);

}

[__available("GL_EXT_shader_atomic_float GL_EXT_shader_atomic_float2 GL_NV_shader_atomic_float")]
[__scalars_as_vectors]
namespace __glsl
{

/// Adds `data` to the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T imageAtomicAdd<T : __BuiltinFloatingPointType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Adds `data` to one sample of the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T imageAtomicAdd<T : __BuiltinFloatingPointType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Lowers the texel at `P` to `data` if that is less, atomically, and returns what was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic min")]
T imageAtomicMin<T : __BuiltinFloatingPointType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Lowers one sample of the texel at `P` to `data` if that is less, atomically, and returns what
/// was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic min")]
T imageAtomicMin<T : __BuiltinFloatingPointType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

/// Raises the texel at `P` to `data` if that is greater, atomically, and returns what was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic max")]
T imageAtomicMax<T : __BuiltinFloatingPointType, Shape : __ITextureShape, let isArray : int>(
    __Image<vector<T, 4>, Shape, isArray, 0> image, __Position<Shape, isArray> P, T data);

/// Raises one sample of the texel at `P` to `data` if that is greater, atomically, and returns what
/// was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic max")]
T imageAtomicMax<T : __BuiltinFloatingPointType, let isArray : int>(
    __Image<vector<T, 4>, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P,
    int sample, T data);

}
