// Other names for the built-in scalars.

/// Another name for `int`.
typealias int32_t = int;

/// Another name for `uint`.
typealias uint32_t = uint;

/// Another name for `uint`.
typealias UINT = uint;

/// Another name for `half`.
typealias float16_t = half;

/// Another name for `float`.
typealias float32_t = float;

/// Another name for `double`.
typealias float64_t = double;

/// A size in memory.
typealias size_t = uintptr_t;

/// A size in memory.
typealias usize_t = uintptr_t;

/// A signed size in memory.
typealias ssize_t = intptr_t;
