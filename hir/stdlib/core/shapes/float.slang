// Vectors and matrices of `float`.

/// A vector of one `float`.
typealias float1 = vector<float, 1>;
/// A vector of two `float`s.
typealias float2 = vector<float, 2>;
/// A vector of three `float`s.
typealias float3 = vector<float, 3>;
/// A vector of four `float`s.
typealias float4 = vector<float, 4>;

/// A matrix with one row of one `float`.
typealias float1x1 = matrix<float, 1, 1>;
/// A matrix with one row of two `float`s.
typealias float1x2 = matrix<float, 1, 2>;
/// A matrix with one row of three `float`s.
typealias float1x3 = matrix<float, 1, 3>;
/// A matrix with one row of four `float`s.
typealias float1x4 = matrix<float, 1, 4>;
/// A matrix with two rows of one `float`.
typealias float2x1 = matrix<float, 2, 1>;
/// A matrix with two rows of two `float`s.
typealias float2x2 = matrix<float, 2, 2>;
/// A matrix with two rows of three `float`s.
typealias float2x3 = matrix<float, 2, 3>;
/// A matrix with two rows of four `float`s.
typealias float2x4 = matrix<float, 2, 4>;
/// A matrix with three rows of one `float`.
typealias float3x1 = matrix<float, 3, 1>;
/// A matrix with three rows of two `float`s.
typealias float3x2 = matrix<float, 3, 2>;
/// A matrix with three rows of three `float`s.
typealias float3x3 = matrix<float, 3, 3>;
/// A matrix with three rows of four `float`s.
typealias float3x4 = matrix<float, 3, 4>;
/// A matrix with four rows of one `float`.
typealias float4x1 = matrix<float, 4, 1>;
/// A matrix with four rows of two `float`s.
typealias float4x2 = matrix<float, 4, 2>;
/// A matrix with four rows of three `float`s.
typealias float4x3 = matrix<float, 4, 3>;
/// A matrix with four rows of four `float`s.
typealias float4x4 = matrix<float, 4, 4>;
