// Vectors of any length. Those of more than four components are only checked.

[__available("GL_EXT_long_vector")]
namespace __glsl
{

/// A vector of `N` components.
typealias vector<T, let N : int> = ::vector<T, N>;

}
