// Vectors and matrices of `uint8_t`.

/// A vector of one `uint8_t`.
typealias uint8_t1 = vector<uint8_t, 1>;
/// A vector of two `uint8_t`s.
typealias uint8_t2 = vector<uint8_t, 2>;
/// A vector of three `uint8_t`s.
typealias uint8_t3 = vector<uint8_t, 3>;
/// A vector of four `uint8_t`s.
typealias uint8_t4 = vector<uint8_t, 4>;

/// A matrix with one row of one `uint8_t`.
typealias uint8_t1x1 = matrix<uint8_t, 1, 1>;
/// A matrix with one row of two `uint8_t`s.
typealias uint8_t1x2 = matrix<uint8_t, 1, 2>;
/// A matrix with one row of three `uint8_t`s.
typealias uint8_t1x3 = matrix<uint8_t, 1, 3>;
/// A matrix with one row of four `uint8_t`s.
typealias uint8_t1x4 = matrix<uint8_t, 1, 4>;
/// A matrix with two rows of one `uint8_t`.
typealias uint8_t2x1 = matrix<uint8_t, 2, 1>;
/// A matrix with two rows of two `uint8_t`s.
typealias uint8_t2x2 = matrix<uint8_t, 2, 2>;
/// A matrix with two rows of three `uint8_t`s.
typealias uint8_t2x3 = matrix<uint8_t, 2, 3>;
/// A matrix with two rows of four `uint8_t`s.
typealias uint8_t2x4 = matrix<uint8_t, 2, 4>;
/// A matrix with three rows of one `uint8_t`.
typealias uint8_t3x1 = matrix<uint8_t, 3, 1>;
/// A matrix with three rows of two `uint8_t`s.
typealias uint8_t3x2 = matrix<uint8_t, 3, 2>;
/// A matrix with three rows of three `uint8_t`s.
typealias uint8_t3x3 = matrix<uint8_t, 3, 3>;
/// A matrix with three rows of four `uint8_t`s.
typealias uint8_t3x4 = matrix<uint8_t, 3, 4>;
/// A matrix with four rows of one `uint8_t`.
typealias uint8_t4x1 = matrix<uint8_t, 4, 1>;
/// A matrix with four rows of two `uint8_t`s.
typealias uint8_t4x2 = matrix<uint8_t, 4, 2>;
/// A matrix with four rows of three `uint8_t`s.
typealias uint8_t4x3 = matrix<uint8_t, 4, 3>;
/// A matrix with four rows of four `uint8_t`s.
typealias uint8_t4x4 = matrix<uint8_t, 4, 4>;
