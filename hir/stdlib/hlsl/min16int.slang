// HLSL's `min16int`, which is given full precision.

/// A signed integer of at least 16 bits. Here it has 32.
typealias min16int = int;

/// A vector of one `min16int`.
typealias min16int1 = vector<int, 1>;
/// A vector of two `min16int`s.
typealias min16int2 = vector<int, 2>;
/// A vector of three `min16int`s.
typealias min16int3 = vector<int, 3>;
/// A vector of four `min16int`s.
typealias min16int4 = vector<int, 4>;

/// A matrix with one row of one `min16int`.
typealias min16int1x1 = matrix<int, 1, 1>;
/// A matrix with one row of two `min16int`s.
typealias min16int1x2 = matrix<int, 1, 2>;
/// A matrix with one row of three `min16int`s.
typealias min16int1x3 = matrix<int, 1, 3>;
/// A matrix with one row of four `min16int`s.
typealias min16int1x4 = matrix<int, 1, 4>;
/// A matrix with two rows of one `min16int`.
typealias min16int2x1 = matrix<int, 2, 1>;
/// A matrix with two rows of two `min16int`s.
typealias min16int2x2 = matrix<int, 2, 2>;
/// A matrix with two rows of three `min16int`s.
typealias min16int2x3 = matrix<int, 2, 3>;
/// A matrix with two rows of four `min16int`s.
typealias min16int2x4 = matrix<int, 2, 4>;
/// A matrix with three rows of one `min16int`.
typealias min16int3x1 = matrix<int, 3, 1>;
/// A matrix with three rows of two `min16int`s.
typealias min16int3x2 = matrix<int, 3, 2>;
/// A matrix with three rows of three `min16int`s.
typealias min16int3x3 = matrix<int, 3, 3>;
/// A matrix with three rows of four `min16int`s.
typealias min16int3x4 = matrix<int, 3, 4>;
/// A matrix with four rows of one `min16int`.
typealias min16int4x1 = matrix<int, 4, 1>;
/// A matrix with four rows of two `min16int`s.
typealias min16int4x2 = matrix<int, 4, 2>;
/// A matrix with four rows of three `min16int`s.
typealias min16int4x3 = matrix<int, 4, 3>;
/// A matrix with four rows of four `min16int`s.
typealias min16int4x4 = matrix<int, 4, 4>;
