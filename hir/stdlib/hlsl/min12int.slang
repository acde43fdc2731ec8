// HLSL's `min12int`, which is given full precision.

/// A signed integer of at least 12 bits. Here it has 32.
typealias min12int = int;

/// A vector of one `min12int`.
typealias min12int1 = vector<int, 1>;
/// A vector of two `min12int`s.
typealias min12int2 = vector<int, 2>;
/// A vector of three `min12int`s.
typealias min12int3 = vector<int, 3>;
/// A vector of four `min12int`s.
typealias min12int4 = vector<int, 4>;

/// A matrix with one row of one `min12int`.
typealias min12int1x1 = matrix<int, 1, 1>;
/// A matrix with one row of two `min12int`s.
typealias min12int1x2 = matrix<int, 1, 2>;
/// A matrix with one row of three `min12int`s.
typealias min12int1x3 = matrix<int, 1, 3>;
/// A matrix with one row of four `min12int`s.
typealias min12int1x4 = matrix<int, 1, 4>;
/// A matrix with two rows of one `min12int`.
typealias min12int2x1 = matrix<int, 2, 1>;
/// A matrix with two rows of two `min12int`s.
typealias min12int2x2 = matrix<int, 2, 2>;
/// A matrix with two rows of three `min12int`s.
typealias min12int2x3 = matrix<int, 2, 3>;
/// A matrix with two rows of four `min12int`s.
typealias min12int2x4 = matrix<int, 2, 4>;
/// A matrix with three rows of one `min12int`.
typealias min12int3x1 = matrix<int, 3, 1>;
/// A matrix with three rows of two `min12int`s.
typealias min12int3x2 = matrix<int, 3, 2>;
/// A matrix with three rows of three `min12int`s.
typealias min12int3x3 = matrix<int, 3, 3>;
/// A matrix with three rows of four `min12int`s.
typealias min12int3x4 = matrix<int, 3, 4>;
/// A matrix with four rows of one `min12int`.
typealias min12int4x1 = matrix<int, 4, 1>;
/// A matrix with four rows of two `min12int`s.
typealias min12int4x2 = matrix<int, 4, 2>;
/// A matrix with four rows of three `min12int`s.
typealias min12int4x3 = matrix<int, 4, 3>;
/// A matrix with four rows of four `min12int`s.
typealias min12int4x4 = matrix<int, 4, 4>;
