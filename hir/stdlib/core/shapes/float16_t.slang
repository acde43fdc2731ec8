// Vectors and matrices of `float16_t`.

/// A vector of one `float16_t`.
typealias float16_t1 = vector<float16_t, 1>;
/// A vector of two `float16_t`s.
typealias float16_t2 = vector<float16_t, 2>;
/// A vector of three `float16_t`s.
typealias float16_t3 = vector<float16_t, 3>;
/// A vector of four `float16_t`s.
typealias float16_t4 = vector<float16_t, 4>;

/// A matrix with one row of one `float16_t`.
typealias float16_t1x1 = matrix<float16_t, 1, 1>;
/// A matrix with one row of two `float16_t`s.
typealias float16_t1x2 = matrix<float16_t, 1, 2>;
/// A matrix with one row of three `float16_t`s.
typealias float16_t1x3 = matrix<float16_t, 1, 3>;
/// A matrix with one row of four `float16_t`s.
typealias float16_t1x4 = matrix<float16_t, 1, 4>;
/// A matrix with two rows of one `float16_t`.
typealias float16_t2x1 = matrix<float16_t, 2, 1>;
/// A matrix with two rows of two `float16_t`s.
typealias float16_t2x2 = matrix<float16_t, 2, 2>;
/// A matrix with two rows of three `float16_t`s.
typealias float16_t2x3 = matrix<float16_t, 2, 3>;
/// A matrix with two rows of four `float16_t`s.
typealias float16_t2x4 = matrix<float16_t, 2, 4>;
/// A matrix with three rows of one `float16_t`.
typealias float16_t3x1 = matrix<float16_t, 3, 1>;
/// A matrix with three rows of two `float16_t`s.
typealias float16_t3x2 = matrix<float16_t, 3, 2>;
/// A matrix with three rows of three `float16_t`s.
typealias float16_t3x3 = matrix<float16_t, 3, 3>;
/// A matrix with three rows of four `float16_t`s.
typealias float16_t3x4 = matrix<float16_t, 3, 4>;
/// A matrix with four rows of one `float16_t`.
typealias float16_t4x1 = matrix<float16_t, 4, 1>;
/// A matrix with four rows of two `float16_t`s.
typealias float16_t4x2 = matrix<float16_t, 4, 2>;
/// A matrix with four rows of three `float16_t`s.
typealias float16_t4x3 = matrix<float16_t, 4, 3>;
/// A matrix with four rows of four `float16_t`s.
typealias float16_t4x4 = matrix<float16_t, 4, 4>;
