// Vectors and matrices of `uint64_t`.

/// A vector of one `uint64_t`.
typealias uint64_t1 = vector<uint64_t, 1>;
/// A vector of two `uint64_t`s.
typealias uint64_t2 = vector<uint64_t, 2>;
/// A vector of three `uint64_t`s.
typealias uint64_t3 = vector<uint64_t, 3>;
/// A vector of four `uint64_t`s.
typealias uint64_t4 = vector<uint64_t, 4>;

/// A matrix with one row of one `uint64_t`.
typealias uint64_t1x1 = matrix<uint64_t, 1, 1>;
/// A matrix with one row of two `uint64_t`s.
typealias uint64_t1x2 = matrix<uint64_t, 1, 2>;
/// A matrix with one row of three `uint64_t`s.
typealias uint64_t1x3 = matrix<uint64_t, 1, 3>;
/// A matrix with one row of four `uint64_t`s.
typealias uint64_t1x4 = matrix<uint64_t, 1, 4>;
/// A matrix with two rows of one `uint64_t`.
typealias uint64_t2x1 = matrix<uint64_t, 2, 1>;
/// A matrix with two rows of two `uint64_t`s.
typealias uint64_t2x2 = matrix<uint64_t, 2, 2>;
/// A matrix with two rows of three `uint64_t`s.
typealias uint64_t2x3 = matrix<uint64_t, 2, 3>;
/// A matrix with two rows of four `uint64_t`s.
typealias uint64_t2x4 = matrix<uint64_t, 2, 4>;
/// A matrix with three rows of one `uint64_t`.
typealias uint64_t3x1 = matrix<uint64_t, 3, 1>;
/// A matrix with three rows of two `uint64_t`s.
typealias uint64_t3x2 = matrix<uint64_t, 3, 2>;
/// A matrix with three rows of three `uint64_t`s.
typealias uint64_t3x3 = matrix<uint64_t, 3, 3>;
/// A matrix with three rows of four `uint64_t`s.
typealias uint64_t3x4 = matrix<uint64_t, 3, 4>;
/// A matrix with four rows of one `uint64_t`.
typealias uint64_t4x1 = matrix<uint64_t, 4, 1>;
/// A matrix with four rows of two `uint64_t`s.
typealias uint64_t4x2 = matrix<uint64_t, 4, 2>;
/// A matrix with four rows of three `uint64_t`s.
typealias uint64_t4x3 = matrix<uint64_t, 4, 3>;
/// A matrix with four rows of four `uint64_t`s.
typealias uint64_t4x4 = matrix<uint64_t, 4, 4>;
