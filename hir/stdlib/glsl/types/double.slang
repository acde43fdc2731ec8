// Double precision.

[__available(
    "400 GL_ARB_gpu_shader_fp64 GL_ARB_vertex_attrib_64bit GL_NV_gpu_shader5 "
    "GL_EXT_shader_explicit_arithmetic_types_float64")]
namespace __glsl
{

/// A floating-point number of 64 bits.
typealias double = ::double;

/// A vector of two `double`s.
typealias dvec2 = vector<double, 2>;

/// A vector of three `double`s.
typealias dvec3 = vector<double, 3>;

/// A vector of four `double`s.
typealias dvec4 = vector<double, 4>;

/// A matrix with two columns and two rows of `double`.
typealias dmat2 = matrix<double, 2, 2>;

/// A matrix with three columns and three rows of `double`.
typealias dmat3 = matrix<double, 3, 3>;

/// A matrix with four columns and four rows of `double`.
typealias dmat4 = matrix<double, 4, 4>;

/// A matrix with two columns and two rows of `double`.
typealias dmat2x2 = matrix<double, 2, 2>;

/// A matrix with two columns and three rows of `double`.
typealias dmat2x3 = matrix<double, 2, 3>;

/// A matrix with two columns and four rows of `double`.
typealias dmat2x4 = matrix<double, 2, 4>;

/// A matrix with three columns and two rows of `double`.
typealias dmat3x2 = matrix<double, 3, 2>;

/// A matrix with three columns and three rows of `double`.
typealias dmat3x3 = matrix<double, 3, 3>;

/// A matrix with three columns and four rows of `double`.
typealias dmat3x4 = matrix<double, 3, 4>;

/// A matrix with four columns and two rows of `double`.
typealias dmat4x2 = matrix<double, 4, 2>;

/// A matrix with four columns and three rows of `double`.
typealias dmat4x3 = matrix<double, 4, 3>;

/// A matrix with four columns and four rows of `double`.
typealias dmat4x4 = matrix<double, 4, 4>;

}
