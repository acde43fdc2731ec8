// Vectors of 32-bit numbers and of truth values.

namespace __glsl
{

/// A vector of two `float`s.
typealias vec2 = vector<float, 2>;

/// A vector of three `float`s.
typealias vec3 = vector<float, 3>;

/// A vector of four `float`s.
typealias vec4 = vector<float, 4>;

/// A vector of two `int`s.
typealias ivec2 = vector<int, 2>;

/// A vector of three `int`s.
typealias ivec3 = vector<int, 3>;

/// A vector of four `int`s.
typealias ivec4 = vector<int, 4>;

/// A vector of two `bool`s.
typealias bvec2 = vector<bool, 2>;

/// A vector of three `bool`s.
typealias bvec3 = vector<bool, 3>;

/// A vector of four `bool`s.
typealias bvec4 = vector<bool, 4>;

}

[__available("130 es300 GL_EXT_gpu_shader4")]
namespace __glsl
{

/// An unsigned integer of 32 bits.
typealias uint = ::uint;

/// A vector of two `uint`s.
typealias uvec2 = vector<uint, 2>;

/// A vector of three `uint`s.
typealias uvec3 = vector<uint, 3>;

/// A vector of four `uint`s.
typealias uvec4 = vector<uint, 4>;

}
