// Matrices of `float`. What the rest of the library calls a row is a column here.

namespace __glsl
{

/// A matrix with two columns and two rows of `float`.
typealias mat2 = matrix<float, 2, 2>;

/// A matrix with three columns and three rows of `float`.
typealias mat3 = matrix<float, 3, 3>;

/// A matrix with four columns and four rows of `float`.
typealias mat4 = matrix<float, 4, 4>;

}

[__available("120 es300")]
namespace __glsl
{

/// A matrix with two columns and two rows of `float`.
typealias mat2x2 = matrix<float, 2, 2>;

/// A matrix with two columns and three rows of `float`.
typealias mat2x3 = matrix<float, 2, 3>;

/// A matrix with two columns and four rows of `float`.
typealias mat2x4 = matrix<float, 2, 4>;

/// A matrix with three columns and two rows of `float`.
typealias mat3x2 = matrix<float, 3, 2>;

/// A matrix with three columns and three rows of `float`.
typealias mat3x3 = matrix<float, 3, 3>;

/// A matrix with three columns and four rows of `float`.
typealias mat3x4 = matrix<float, 3, 4>;

/// A matrix with four columns and two rows of `float`.
typealias mat4x2 = matrix<float, 4, 2>;

/// A matrix with four columns and three rows of `float`.
typealias mat4x3 = matrix<float, 4, 3>;

/// A matrix with four columns and four rows of `float`.
typealias mat4x4 = matrix<float, 4, 4>;

}
