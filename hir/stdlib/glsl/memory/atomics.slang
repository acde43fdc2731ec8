// Atomic operations on buffers and shared memory.

[__available("430 es310 GL_ARB_shader_storage_buffer_object GL_ARB_compute_shader")]
namespace __glsl
{

/// Adds `data` to `mem`, atomically, and returns what was there.
[__primitive("atomic add")]
uint atomicAdd(__ref uint mem, uint data);

/// Adds `data` to `mem`, atomically, and returns what was there.
[__primitive("atomic add")]
int atomicAdd(__ref int mem, int data);

/// Lowers `mem` to `data` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
uint atomicMin(__ref uint mem, uint data);

/// Lowers `mem` to `data` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
int atomicMin(__ref int mem, int data);

/// Raises `mem` to `data` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
uint atomicMax(__ref uint mem, uint data);

/// Raises `mem` to `data` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
int atomicMax(__ref int mem, int data);

/// Keeps the bits of `mem` that `data` has too, atomically, and returns what was there.
[__primitive("atomic and")]
uint atomicAnd(__ref uint mem, uint data);

/// Keeps the bits of `mem` that `data` has too, atomically, and returns what was there.
[__primitive("atomic and")]
int atomicAnd(__ref int mem, int data);

/// Sets the bits of `mem` that `data` has, atomically, and returns what was there.
[__primitive("atomic or")]
uint atomicOr(__ref uint mem, uint data);

/// Sets the bits of `mem` that `data` has, atomically, and returns what was there.
[__primitive("atomic or")]
int atomicOr(__ref int mem, int data);

/// Flips the bits of `mem` that `data` has, atomically, and returns what was there.
[__primitive("atomic xor")]
uint atomicXor(__ref uint mem, uint data);

/// Flips the bits of `mem` that `data` has, atomically, and returns what was there.
[__primitive("atomic xor")]
int atomicXor(__ref int mem, int data);

/// Replaces `mem` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
uint atomicExchange(__ref uint mem, uint data);

/// Replaces `mem` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
int atomicExchange(__ref int mem, int data);

/// Replaces `mem` with `data` if it equals `compare`, atomically, and returns what was there.
[__primitive("atomic compare_exchange")]
uint atomicCompSwap(__ref uint mem, uint compare, uint data);

/// Replaces `mem` with `data` if it equals `compare`, atomically, and returns what was there.
[__primitive("atomic compare_exchange")]
int atomicCompSwap(__ref int mem, int compare, int data);

}

[__available("GL_EXT_shader_atomic_int64 GL_NV_shader_atomic_int64")]
namespace __glsl
{

/// Adds `data` to `mem`, atomically, and returns what was there.
[__primitive("atomic add")]
T atomicAdd<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Lowers `mem` to `data` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
T atomicMin<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Raises `mem` to `data` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
T atomicMax<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Keeps the bits of `mem` that `data` has too, atomically, and returns what was there.
[__primitive("atomic and")]
T atomicAnd<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Sets the bits of `mem` that `data` has, atomically, and returns what was there.
[__primitive("atomic or")]
T atomicOr<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Flips the bits of `mem` that `data` has, atomically, and returns what was there.
[__primitive("atomic xor")]
T atomicXor<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Replaces `mem` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T atomicExchange<T : __BuiltinInt64Type>(__ref T mem, T data);

/// Replaces `mem` with `data` if it equals `compare`, atomically, and returns what was there.
[__primitive("atomic compare_exchange")]
T atomicCompSwap<T : __BuiltinInt64Type>(__ref T mem, T compare, T data);

}

[__available("GL_EXT_shader_atomic_float GL_EXT_shader_atomic_float2 GL_NV_shader_atomic_float")]
namespace __glsl
{

/// Adds `data` to `mem`, atomically, and returns what was there.
[__primitive("atomic add")]
T atomicAdd<T : __BuiltinFloatingPointType>(__ref T mem, T data);

/// Lowers `mem` to `data` if that is less, atomically, and returns what was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic min")]
T atomicMin<T : __BuiltinFloatingPointType>(__ref T mem, T data);

/// Raises `mem` to `data` if that is greater, atomically, and returns what was there.
[__available("GL_EXT_shader_atomic_float2")] [__primitive("atomic max")]
T atomicMax<T : __BuiltinFloatingPointType>(__ref T mem, T data);

/// Replaces `mem` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
T atomicExchange<T : __BuiltinFloatingPointType>(__ref T mem, T data);

}

[__available("GL_NV_shader_atomic_fp16_vector")]
namespace __glsl
{

/// Adds `data` to `mem`, atomically, and returns what was there.
[__primitive("atomic add")]
vector<half, N> atomicAdd<let N : int>(__ref vector<half, N> mem, vector<half, N> data);

/// Lowers `mem` to `data` if that is less, atomically, and returns what was there.
[__primitive("atomic min")]
vector<half, N> atomicMin<let N : int>(__ref vector<half, N> mem, vector<half, N> data);

/// Raises `mem` to `data` if that is greater, atomically, and returns what was there.
[__primitive("atomic max")]
vector<half, N> atomicMax<let N : int>(__ref vector<half, N> mem, vector<half, N> data);

/// Replaces `mem` with `data`, atomically, and returns what was there.
[__primitive("atomic exchange")]
vector<half, N> atomicExchange<let N : int>(__ref vector<half, N> mem, vector<half, N> data);

}
