// Vectors and matrices of `int8_t`.

/// A vector of one `int8_t`.
typealias int8_t1 = vector<int8_t, 1>;
/// A vector of two `int8_t`s.
typealias int8_t2 = vector<int8_t, 2>;
/// A vector of three `int8_t`s.
typealias int8_t3 = vector<int8_t, 3>;
/// A vector of four `int8_t`s.
typealias int8_t4 = vector<int8_t, 4>;

/// A matrix with one row of one `int8_t`.
typealias int8_t1x1 = matrix<int8_t, 1, 1>;
/// A matrix with one row of two `int8_t`s.
typealias int8_t1x2 = matrix<int8_t, 1, 2>;
/// A matrix with one row of three `int8_t`s.
typealias int8_t1x3 = matrix<int8_t, 1, 3>;
/// A matrix with one row of four `int8_t`s.
typealias int8_t1x4 = matrix<int8_t, 1, 4>;
/// A matrix with two rows of one `int8_t`.
typealias int8_t2x1 = matrix<int8_t, 2, 1>;
/// A matrix with two rows of two `int8_t`s.
typealias int8_t2x2 = matrix<int8_t, 2, 2>;
/// A matrix with two rows of three `int8_t`s.
typealias int8_t2x3 = matrix<int8_t, 2, 3>;
/// A matrix with two rows of four `int8_t`s.
typealias int8_t2x4 = matrix<int8_t, 2, 4>;
/// A matrix with three rows of one `int8_t`.
typealias int8_t3x1 = matrix<int8_t, 3, 1>;
/// A matrix with three rows of two `int8_t`s.
typealias int8_t3x2 = matrix<int8_t, 3, 2>;
/// A matrix with three rows of three `int8_t`s.
typealias int8_t3x3 = matrix<int8_t, 3, 3>;
/// A matrix with three rows of four `int8_t`s.
typealias int8_t3x4 = matrix<int8_t, 3, 4>;
/// A matrix with four rows of one `int8_t`.
typealias int8_t4x1 = matrix<int8_t, 4, 1>;
/// A matrix with four rows of two `int8_t`s.
typealias int8_t4x2 = matrix<int8_t, 4, 2>;
/// A matrix with four rows of three `int8_t`s.
typealias int8_t4x3 = matrix<int8_t, 4, 3>;
/// A matrix with four rows of four `int8_t`s.
typealias int8_t4x4 = matrix<int8_t, 4, 4>;
