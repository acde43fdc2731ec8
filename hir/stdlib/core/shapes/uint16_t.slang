// Vectors and matrices of `uint16_t`.

/// A vector of one `uint16_t`.
typealias uint16_t1 = vector<uint16_t, 1>;
/// A vector of two `uint16_t`s.
typealias uint16_t2 = vector<uint16_t, 2>;
/// A vector of three `uint16_t`s.
typealias uint16_t3 = vector<uint16_t, 3>;
/// A vector of four `uint16_t`s.
typealias uint16_t4 = vector<uint16_t, 4>;

/// A matrix with one row of one `uint16_t`.
typealias uint16_t1x1 = matrix<uint16_t, 1, 1>;
/// A matrix with one row of two `uint16_t`s.
typealias uint16_t1x2 = matrix<uint16_t, 1, 2>;
/// A matrix with one row of three `uint16_t`s.
typealias uint16_t1x3 = matrix<uint16_t, 1, 3>;
/// A matrix with one row of four `uint16_t`s.
typealias uint16_t1x4 = matrix<uint16_t, 1, 4>;
/// A matrix with two rows of one `uint16_t`.
typealias uint16_t2x1 = matrix<uint16_t, 2, 1>;
/// A matrix with two rows of two `uint16_t`s.
typealias uint16_t2x2 = matrix<uint16_t, 2, 2>;
/// A matrix with two rows of three `uint16_t`s.
typealias uint16_t2x3 = matrix<uint16_t, 2, 3>;
/// A matrix with two rows of four `uint16_t`s.
typealias uint16_t2x4 = matrix<uint16_t, 2, 4>;
/// A matrix with three rows of one `uint16_t`.
typealias uint16_t3x1 = matrix<uint16_t, 3, 1>;
/// A matrix with three rows of two `uint16_t`s.
typealias uint16_t3x2 = matrix<uint16_t, 3, 2>;
/// A matrix with three rows of three `uint16_t`s.
typealias uint16_t3x3 = matrix<uint16_t, 3, 3>;
/// A matrix with three rows of four `uint16_t`s.
typealias uint16_t3x4 = matrix<uint16_t, 3, 4>;
/// A matrix with four rows of one `uint16_t`.
typealias uint16_t4x1 = matrix<uint16_t, 4, 1>;
/// A matrix with four rows of two `uint16_t`s.
typealias uint16_t4x2 = matrix<uint16_t, 4, 2>;
/// A matrix with four rows of three `uint16_t`s.
typealias uint16_t4x3 = matrix<uint16_t, 4, 3>;
/// A matrix with four rows of four `uint16_t`s.
typealias uint16_t4x4 = matrix<uint16_t, 4, 4>;
