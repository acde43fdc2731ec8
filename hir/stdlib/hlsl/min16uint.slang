// HLSL's `min16uint`, which is given full precision.

/// An unsigned integer of at least 16 bits. Here it has 32.
typealias min16uint = uint;

/// A vector of one `min16uint`.
typealias min16uint1 = vector<uint, 1>;
/// A vector of two `min16uint`s.
typealias min16uint2 = vector<uint, 2>;
/// A vector of three `min16uint`s.
typealias min16uint3 = vector<uint, 3>;
/// A vector of four `min16uint`s.
typealias min16uint4 = vector<uint, 4>;

/// A matrix with one row of one `min16uint`.
typealias min16uint1x1 = matrix<uint, 1, 1>;
/// A matrix with one row of two `min16uint`s.
typealias min16uint1x2 = matrix<uint, 1, 2>;
/// A matrix with one row of three `min16uint`s.
typealias min16uint1x3 = matrix<uint, 1, 3>;
/// A matrix with one row of four `min16uint`s.
typealias min16uint1x4 = matrix<uint, 1, 4>;
/// A matrix with two rows of one `min16uint`.
typealias min16uint2x1 = matrix<uint, 2, 1>;
/// A matrix with two rows of two `min16uint`s.
typealias min16uint2x2 = matrix<uint, 2, 2>;
/// A matrix with two rows of three `min16uint`s.
typealias min16uint2x3 = matrix<uint, 2, 3>;
/// A matrix with two rows of four `min16uint`s.
typealias min16uint2x4 = matrix<uint, 2, 4>;
/// A matrix with three rows of one `min16uint`.
typealias min16uint3x1 = matrix<uint, 3, 1>;
/// A matrix with three rows of two `min16uint`s.
typealias min16uint3x2 = matrix<uint, 3, 2>;
/// A matrix with three rows of three `min16uint`s.
typealias min16uint3x3 = matrix<uint, 3, 3>;
/// A matrix with three rows of four `min16uint`s.
typealias min16uint3x4 = matrix<uint, 3, 4>;
/// A matrix with four rows of one `min16uint`.
typealias min16uint4x1 = matrix<uint, 4, 1>;
/// A matrix with four rows of two `min16uint`s.
typealias min16uint4x2 = matrix<uint, 4, 2>;
/// A matrix with four rows of three `min16uint`s.
typealias min16uint4x3 = matrix<uint, 4, 3>;
/// A matrix with four rows of four `min16uint`s.
typealias min16uint4x4 = matrix<uint, 4, 4>;
