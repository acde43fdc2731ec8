// HLSL's `min10float`, which is given full precision.

/// A floating-point number of at least 10 bits. Here it has 32.
typealias min10float = float;

/// A vector of one `min10float`.
typealias min10float1 = vector<float, 1>;
/// A vector of two `min10float`s.
typealias min10float2 = vector<float, 2>;
/// A vector of three `min10float`s.
typealias min10float3 = vector<float, 3>;
/// A vector of four `min10float`s.
typealias min10float4 = vector<float, 4>;

/// A matrix with one row of one `min10float`.
typealias min10float1x1 = matrix<float, 1, 1>;
/// A matrix with one row of two `min10float`s.
typealias min10float1x2 = matrix<float, 1, 2>;
/// A matrix with one row of three `min10float`s.
typealias min10float1x3 = matrix<float, 1, 3>;
/// A matrix with one row of four `min10float`s.
typealias min10float1x4 = matrix<float, 1, 4>;
/// A matrix with two rows of one `min10float`.
typealias min10float2x1 = matrix<float, 2, 1>;
/// A matrix with two rows of two `min10float`s.
typealias min10float2x2 = matrix<float, 2, 2>;
/// A matrix with two rows of three `min10float`s.
typealias min10float2x3 = matrix<float, 2, 3>;
/// A matrix with two rows of four `min10float`s.
typealias min10float2x4 = matrix<float, 2, 4>;
/// A matrix with three rows of one `min10float`.
typealias min10float3x1 = matrix<float, 3, 1>;
/// A matrix with three rows of two `min10float`s.
typealias min10float3x2 = matrix<float, 3, 2>;
/// A matrix with three rows of three `min10float`s.
typealias min10float3x3 = matrix<float, 3, 3>;
/// A matrix with three rows of four `min10float`s.
typealias min10float3x4 = matrix<float, 3, 4>;
/// A matrix with four rows of one `min10float`.
typealias min10float4x1 = matrix<float, 4, 1>;
/// A matrix with four rows of two `min10float`s.
typealias min10float4x2 = matrix<float, 4, 2>;
/// A matrix with four rows of three `min10float`s.
typealias min10float4x3 = matrix<float, 4, 3>;
/// A matrix with four rows of four `min10float`s.
typealias min10float4x4 = matrix<float, 4, 4>;
