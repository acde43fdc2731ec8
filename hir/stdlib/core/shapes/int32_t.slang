// Vectors and matrices of `int32_t`.

/// A vector of one `int32_t`.
typealias int32_t1 = vector<int32_t, 1>;
/// A vector of two `int32_t`s.
typealias int32_t2 = vector<int32_t, 2>;
/// A vector of three `int32_t`s.
typealias int32_t3 = vector<int32_t, 3>;
/// A vector of four `int32_t`s.
typealias int32_t4 = vector<int32_t, 4>;

/// A matrix with one row of one `int32_t`.
typealias int32_t1x1 = matrix<int32_t, 1, 1>;
/// A matrix with one row of two `int32_t`s.
typealias int32_t1x2 = matrix<int32_t, 1, 2>;
/// A matrix with one row of three `int32_t`s.
typealias int32_t1x3 = matrix<int32_t, 1, 3>;
/// A matrix with one row of four `int32_t`s.
typealias int32_t1x4 = matrix<int32_t, 1, 4>;
/// A matrix with two rows of one `int32_t`.
typealias int32_t2x1 = matrix<int32_t, 2, 1>;
/// A matrix with two rows of two `int32_t`s.
typealias int32_t2x2 = matrix<int32_t, 2, 2>;
/// A matrix with two rows of three `int32_t`s.
typealias int32_t2x3 = matrix<int32_t, 2, 3>;
/// A matrix with two rows of four `int32_t`s.
typealias int32_t2x4 = matrix<int32_t, 2, 4>;
/// A matrix with three rows of one `int32_t`.
typealias int32_t3x1 = matrix<int32_t, 3, 1>;
/// A matrix with three rows of two `int32_t`s.
typealias int32_t3x2 = matrix<int32_t, 3, 2>;
/// A matrix with three rows of three `int32_t`s.
typealias int32_t3x3 = matrix<int32_t, 3, 3>;
/// A matrix with three rows of four `int32_t`s.
typealias int32_t3x4 = matrix<int32_t, 3, 4>;
/// A matrix with four rows of one `int32_t`.
typealias int32_t4x1 = matrix<int32_t, 4, 1>;
/// A matrix with four rows of two `int32_t`s.
typealias int32_t4x2 = matrix<int32_t, 4, 2>;
/// A matrix with four rows of three `int32_t`s.
typealias int32_t4x3 = matrix<int32_t, 4, 3>;
/// A matrix with four rows of four `int32_t`s.
typealias int32_t4x4 = matrix<int32_t, 4, 4>;
