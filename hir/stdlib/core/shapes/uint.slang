// Vectors and matrices of `uint`.

/// A vector of one `uint`.
typealias uint1 = vector<uint, 1>;
/// A vector of two `uint`s.
typealias uint2 = vector<uint, 2>;
/// A vector of three `uint`s.
typealias uint3 = vector<uint, 3>;
/// A vector of four `uint`s.
typealias uint4 = vector<uint, 4>;

/// A matrix with one row of one `uint`.
typealias uint1x1 = matrix<uint, 1, 1>;
/// A matrix with one row of two `uint`s.
typealias uint1x2 = matrix<uint, 1, 2>;
/// A matrix with one row of three `uint`s.
typealias uint1x3 = matrix<uint, 1, 3>;
/// A matrix with one row of four `uint`s.
typealias uint1x4 = matrix<uint, 1, 4>;
/// A matrix with two rows of one `uint`.
typealias uint2x1 = matrix<uint, 2, 1>;
/// A matrix with two rows of two `uint`s.
typealias uint2x2 = matrix<uint, 2, 2>;
/// A matrix with two rows of three `uint`s.
typealias uint2x3 = matrix<uint, 2, 3>;
/// A matrix with two rows of four `uint`s.
typealias uint2x4 = matrix<uint, 2, 4>;
/// A matrix with three rows of one `uint`.
typealias uint3x1 = matrix<uint, 3, 1>;
/// A matrix with three rows of two `uint`s.
typealias uint3x2 = matrix<uint, 3, 2>;
/// A matrix with three rows of three `uint`s.
typealias uint3x3 = matrix<uint, 3, 3>;
/// A matrix with three rows of four `uint`s.
typealias uint3x4 = matrix<uint, 3, 4>;
/// A matrix with four rows of one `uint`.
typealias uint4x1 = matrix<uint, 4, 1>;
/// A matrix with four rows of two `uint`s.
typealias uint4x2 = matrix<uint, 4, 2>;
/// A matrix with four rows of three `uint`s.
typealias uint4x3 = matrix<uint, 4, 3>;
/// A matrix with four rows of four `uint`s.
typealias uint4x4 = matrix<uint, 4, 4>;
