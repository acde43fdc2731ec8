// Vectors and matrices of `int`.

/// A vector of one `int`.
typealias int1 = vector<int, 1>;
/// A vector of two `int`s.
typealias int2 = vector<int, 2>;
/// A vector of three `int`s.
typealias int3 = vector<int, 3>;
/// A vector of four `int`s.
typealias int4 = vector<int, 4>;

/// A matrix with one row of one `int`.
typealias int1x1 = matrix<int, 1, 1>;
/// A matrix with one row of two `int`s.
typealias int1x2 = matrix<int, 1, 2>;
/// A matrix with one row of three `int`s.
typealias int1x3 = matrix<int, 1, 3>;
/// A matrix with one row of four `int`s.
typealias int1x4 = matrix<int, 1, 4>;
/// A matrix with two rows of one `int`.
typealias int2x1 = matrix<int, 2, 1>;
/// A matrix with two rows of two `int`s.
typealias int2x2 = matrix<int, 2, 2>;
/// A matrix with two rows of three `int`s.
typealias int2x3 = matrix<int, 2, 3>;
/// A matrix with two rows of four `int`s.
typealias int2x4 = matrix<int, 2, 4>;
/// A matrix with three rows of one `int`.
typealias int3x1 = matrix<int, 3, 1>;
/// A matrix with three rows of two `int`s.
typealias int3x2 = matrix<int, 3, 2>;
/// A matrix with three rows of three `int`s.
typealias int3x3 = matrix<int, 3, 3>;
/// A matrix with three rows of four `int`s.
typealias int3x4 = matrix<int, 3, 4>;
/// A matrix with four rows of one `int`.
typealias int4x1 = matrix<int, 4, 1>;
/// A matrix with four rows of two `int`s.
typealias int4x2 = matrix<int, 4, 2>;
/// A matrix with four rows of three `int`s.
typealias int4x3 = matrix<int, 4, 3>;
/// A matrix with four rows of four `int`s.
typealias int4x4 = matrix<int, 4, 4>;
