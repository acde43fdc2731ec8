// Vectors and matrices of `float64_t`.

/// A vector of one `float64_t`.
typealias float64_t1 = vector<float64_t, 1>;
/// A vector of two `float64_t`s.
typealias float64_t2 = vector<float64_t, 2>;
/// A vector of three `float64_t`s.
typealias float64_t3 = vector<float64_t, 3>;
/// A vector of four `float64_t`s.
typealias float64_t4 = vector<float64_t, 4>;

/// A matrix with one row of one `float64_t`.
typealias float64_t1x1 = matrix<float64_t, 1, 1>;
/// A matrix with one row of two `float64_t`s.
typealias float64_t1x2 = matrix<float64_t, 1, 2>;
/// A matrix with one row of three `float64_t`s.
typealias float64_t1x3 = matrix<float64_t, 1, 3>;
/// A matrix with one row of four `float64_t`s.
typealias float64_t1x4 = matrix<float64_t, 1, 4>;
/// A matrix with two rows of one `float64_t`.
typealias float64_t2x1 = matrix<float64_t, 2, 1>;
/// A matrix with two rows of two `float64_t`s.
typealias float64_t2x2 = matrix<float64_t, 2, 2>;
/// A matrix with two rows of three `float64_t`s.
typealias float64_t2x3 = matrix<float64_t, 2, 3>;
/// A matrix with two rows of four `float64_t`s.
typealias float64_t2x4 = matrix<float64_t, 2, 4>;
/// A matrix with three rows of one `float64_t`.
typealias float64_t3x1 = matrix<float64_t, 3, 1>;
/// A matrix with three rows of two `float64_t`s.
typealias float64_t3x2 = matrix<float64_t, 3, 2>;
/// A matrix with three rows of three `float64_t`s.
typealias float64_t3x3 = matrix<float64_t, 3, 3>;
/// A matrix with three rows of four `float64_t`s.
typealias float64_t3x4 = matrix<float64_t, 3, 4>;
/// A matrix with four rows of one `float64_t`.
typealias float64_t4x1 = matrix<float64_t, 4, 1>;
/// A matrix with four rows of two `float64_t`s.
typealias float64_t4x2 = matrix<float64_t, 4, 2>;
/// A matrix with four rows of three `float64_t`s.
typealias float64_t4x3 = matrix<float64_t, 4, 3>;
/// A matrix with four rows of four `float64_t`s.
typealias float64_t4x4 = matrix<float64_t, 4, 4>;
