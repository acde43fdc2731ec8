// Vectors and matrices of `bool`.

/// A vector of one `bool`.
typealias bool1 = vector<bool, 1>;
/// A vector of two `bool`s.
typealias bool2 = vector<bool, 2>;
/// A vector of three `bool`s.
typealias bool3 = vector<bool, 3>;
/// A vector of four `bool`s.
typealias bool4 = vector<bool, 4>;

/// A matrix with one row of one `bool`.
typealias bool1x1 = matrix<bool, 1, 1>;
/// A matrix with one row of two `bool`s.
typealias bool1x2 = matrix<bool, 1, 2>;
/// A matrix with one row of three `bool`s.
typealias bool1x3 = matrix<bool, 1, 3>;
/// A matrix with one row of four `bool`s.
typealias bool1x4 = matrix<bool, 1, 4>;
/// A matrix with two rows of one `bool`.
typealias bool2x1 = matrix<bool, 2, 1>;
/// A matrix with two rows of two `bool`s.
typealias bool2x2 = matrix<bool, 2, 2>;
/// A matrix with two rows of three `bool`s.
typealias bool2x3 = matrix<bool, 2, 3>;
/// A matrix with two rows of four `bool`s.
typealias bool2x4 = matrix<bool, 2, 4>;
/// A matrix with three rows of one `bool`.
typealias bool3x1 = matrix<bool, 3, 1>;
/// A matrix with three rows of two `bool`s.
typealias bool3x2 = matrix<bool, 3, 2>;
/// A matrix with three rows of three `bool`s.
typealias bool3x3 = matrix<bool, 3, 3>;
/// A matrix with three rows of four `bool`s.
typealias bool3x4 = matrix<bool, 3, 4>;
/// A matrix with four rows of one `bool`.
typealias bool4x1 = matrix<bool, 4, 1>;
/// A matrix with four rows of two `bool`s.
typealias bool4x2 = matrix<bool, 4, 2>;
/// A matrix with four rows of three `bool`s.
typealias bool4x3 = matrix<bool, 4, 3>;
/// A matrix with four rows of four `bool`s.
typealias bool4x4 = matrix<bool, 4, 4>;
