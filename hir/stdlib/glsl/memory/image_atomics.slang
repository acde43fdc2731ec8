// Atomic operations on storage images of one channel.

[__available("420 es320 GL_ARB_shader_image_load_store GL_OES_shader_image_atomic")]
[__scalars_as_vectors]
namespace __glsl
{

/// Adds `data` to the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T.Element imageAtomicAdd<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Adds `data` to one sample of the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T.Element imageAtomicAdd<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Lowers the texel at `P` to `data` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
T.Element imageAtomicMin<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Lowers one sample of the texel at `P` to `data` if that is less, atomically, and returns what
/// was there.
[__primitive("atomic min")]
T.Element imageAtomicMin<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Raises the texel at `P` to `data` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
T.Element imageAtomicMax<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Raises one sample of the texel at `P` to `data` if that is greater, atomically, and returns what
/// was there.
[__primitive("atomic max")]
T.Element imageAtomicMax<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Keeps the bits of the texel at `P` that `data` has too, atomically, and returns what was there.
[__primitive("atomic and")]
T.Element imageAtomicAnd<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Keeps the bits of one sample of the texel at `P` that `data` has too, atomically, and returns
/// what was there.
[__primitive("atomic and")]
T.Element imageAtomicAnd<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Sets the bits of the texel at `P` that `data` has, atomically, and returns what was there.
[__primitive("atomic or")]
T.Element imageAtomicOr<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Sets the bits of one sample of the texel at `P` that `data` has, atomically, and returns what
/// was there.
[__primitive("atomic or")]
T.Element imageAtomicOr<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Flips the bits of the texel at `P` that `data` has, atomically, and returns what was there.
[__primitive("atomic xor")]
T.Element imageAtomicXor<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Flips the bits of one sample of the texel at `P` that `data` has, atomically, and returns what
/// was there.
[__primitive("atomic xor")]
T.Element imageAtomicXor<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Replaces the texel at `P` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T.Element imageAtomicExchange<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinArithmeticType;

/// Replaces one sample of the texel at `P` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T.Element imageAtomicExchange<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinArithmeticType;

/// Replaces the texel at `P` with `data` if it equals `compare`, atomically, and returns what was
/// there.
[__primitive("atomic compare_exchange")]
T.Element imageAtomicCompSwap<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element compare,
    T.Element data)
    where T.Element : __BuiltinIntegerType;

/// Replaces one sample of the texel at `P` with `data` if it equals `compare`, atomically, and
/// returns what was there.
[__primitive("atomic compare_exchange")]
T.Element imageAtomicCompSwap<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element compare, T.Element data)
    where T.Element : __BuiltinIntegerType;

}

[__available("GL_EXT_shader_atomic_float GL_EXT_shader_atomic_float2 GL_NV_shader_atomic_float")]
[__scalars_as_vectors]
namespace __glsl
{

/// Adds `data` to the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T.Element imageAtomicAdd<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinFloatingPointType;

/// Adds `data` to one sample of the texel at `P`, atomically, and returns what was there.
[__primitive("atomic add")]
T.Element imageAtomicAdd<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinFloatingPointType;

/// Lowers the texel at `P` to `data` if that is less, atomically, and returns what was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic min")]
T.Element imageAtomicMin<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinFloatingPointType;

/// Lowers one sample of the texel at `P` to `data` if that is less, atomically, and returns what
/// was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic min")]
T.Element imageAtomicMin<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinFloatingPointType;

/// Raises the texel at `P` to `data` if that is greater, atomically, and returns what was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic max")]
T.Element imageAtomicMax<T : ITexelElement, Shape : __ITextureShape, let isArray : int>(
    __Image<T, Shape, isArray, 0> image, __Position<Shape, isArray> P, T.Element data)
    where T.Element : __BuiltinFloatingPointType;

/// Raises one sample of the texel at `P` to `data` if that is greater, atomically, and returns what
/// was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic max")]
T.Element imageAtomicMax<T : ITexelElement, let isArray : int>(
    __Image<T, __Shape2D, isArray, 1> image, __Position<__Shape2D, isArray> P, int sample,
    T.Element data)
    where T.Element : __BuiltinFloatingPointType;

}

[__available("GL_NV_shader_atomic_fp16_vector")]
namespace __glsl
{

/// Adds `data` to the texel at `P`, atomically, and returns what was there.
vector<half, N> imageAtomicAdd<Shape : __ITextureShape, let isArray : int, let N : int>(
    __Image<vec4, Shape, isArray, 0> image, __Position<Shape, isArray> P, vector<half, N> data);

/// Lowers the texel at `P` to `data`, atomically, and returns what was there.
vector<half, N> imageAtomicMin<Shape : __ITextureShape, let isArray : int, let N : int>(
    __Image<vec4, Shape, isArray, 0> image, __Position<Shape, isArray> P, vector<half, N> data);

/// Raises the texel at `P` to `data`, atomically, and returns what was there.
vector<half, N> imageAtomicMax<Shape : __ITextureShape, let isArray : int, let N : int>(
    __Image<vec4, Shape, isArray, 0> image, __Position<Shape, isArray> P, vector<half, N> data);

/// Replaces the texel at `P` with `data`, atomically, and returns what was there.
vector<half, N> imageAtomicExchange<Shape : __ITextureShape, let isArray : int, let N : int>(
    __Image<vec4, Shape, isArray, 0> image, __Position<Shape, isArray> P, vector<half, N> data);

}
