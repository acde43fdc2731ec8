// OpenGL's atomic counters. No target has them, so they are only checked.

[__available("opengl+420 opengl+es310 opengl+GL_ARB_shader_atomic_counters")]
namespace __glsl
{

/// A counter in a buffer, which is only changed atomically.
[__opaque]
struct atomic_uint {}

/// The value of `c`.
uint atomicCounter(atomic_uint c);

/// Adds one to `c`, and returns what was there.
uint atomicCounterIncrement(atomic_uint c);

/// Takes one from `c`, and returns the new value.
uint atomicCounterDecrement(atomic_uint c);

}

[__available("460")]
namespace __glsl
{

/// Adds `data` to `c`, atomically, and returns what was there.
uint atomicCounterAdd(atomic_uint c, uint data);

/// Takes `data` from `c`, atomically, and returns what was there.
uint atomicCounterSubtract(atomic_uint c, uint data);

/// Lowers `c` to `data` if that is less, atomically, and returns what was there.
uint atomicCounterMin(atomic_uint c, uint data);

/// Raises `c` to `data` if that is greater, atomically, and returns what was there.
uint atomicCounterMax(atomic_uint c, uint data);

/// Keeps the bits of `c` that `data` has too, atomically, and returns what was there.
uint atomicCounterAnd(atomic_uint c, uint data);

/// Sets the bits of `c` that `data` has, atomically, and returns what was there.
uint atomicCounterOr(atomic_uint c, uint data);

/// Flips the bits of `c` that `data` has, atomically, and returns what was there.
uint atomicCounterXor(atomic_uint c, uint data);

/// Replaces `c` with `data`, atomically, and returns what was there.
uint atomicCounterExchange(atomic_uint c, uint data);

/// Replaces `c` with `data` if it equals `compare`, atomically, and returns what was there.
uint atomicCounterCompSwap(atomic_uint c, uint compare, uint data);

}

[__available("GL_ARB_shader_atomic_counter_ops")]
namespace __glsl
{

/// Adds `data` to `c`, atomically, and returns what was there.
uint atomicCounterAddARB(atomic_uint c, uint data);

/// Takes `data` from `c`, atomically, and returns what was there.
uint atomicCounterSubtractARB(atomic_uint c, uint data);

/// Lowers `c` to `data` if that is less, atomically, and returns what was there.
uint atomicCounterMinARB(atomic_uint c, uint data);

/// Raises `c` to `data` if that is greater, atomically, and returns what was there.
uint atomicCounterMaxARB(atomic_uint c, uint data);

/// Keeps the bits of `c` that `data` has too, atomically, and returns what was there.
uint atomicCounterAndARB(atomic_uint c, uint data);

/// Sets the bits of `c` that `data` has, atomically, and returns what was there.
uint atomicCounterOrARB(atomic_uint c, uint data);

/// Flips the bits of `c` that `data` has, atomically, and returns what was there.
uint atomicCounterXorARB(atomic_uint c, uint data);

/// Replaces `c` with `data`, atomically, and returns what was there.
uint atomicCounterExchangeARB(atomic_uint c, uint data);

/// Replaces `c` with `data` if it equals `compare`, atomically, and returns what was there.
uint atomicCounterCompSwapARB(atomic_uint c, uint compare, uint data);

}
