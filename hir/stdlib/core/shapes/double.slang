// Vectors and matrices of `double`.

/// A vector of one `double`.
typealias double1 = vector<double, 1>;
/// A vector of two `double`s.
typealias double2 = vector<double, 2>;
/// A vector of three `double`s.
typealias double3 = vector<double, 3>;
/// A vector of four `double`s.
typealias double4 = vector<double, 4>;

/// A matrix with one row of one `double`.
typealias double1x1 = matrix<double, 1, 1>;
/// A matrix with one row of two `double`s.
typealias double1x2 = matrix<double, 1, 2>;
/// A matrix with one row of three `double`s.
typealias double1x3 = matrix<double, 1, 3>;
/// A matrix with one row of four `double`s.
typealias double1x4 = matrix<double, 1, 4>;
/// A matrix with two rows of one `double`.
typealias double2x1 = matrix<double, 2, 1>;
/// A matrix with two rows of two `double`s.
typealias double2x2 = matrix<double, 2, 2>;
/// A matrix with two rows of three `double`s.
typealias double2x3 = matrix<double, 2, 3>;
/// A matrix with two rows of four `double`s.
typealias double2x4 = matrix<double, 2, 4>;
/// A matrix with three rows of one `double`.
typealias double3x1 = matrix<double, 3, 1>;
/// A matrix with three rows of two `double`s.
typealias double3x2 = matrix<double, 3, 2>;
/// A matrix with three rows of three `double`s.
typealias double3x3 = matrix<double, 3, 3>;
/// A matrix with three rows of four `double`s.
typealias double3x4 = matrix<double, 3, 4>;
/// A matrix with four rows of one `double`.
typealias double4x1 = matrix<double, 4, 1>;
/// A matrix with four rows of two `double`s.
typealias double4x2 = matrix<double, 4, 2>;
/// A matrix with four rows of three `double`s.
typealias double4x3 = matrix<double, 4, 3>;
/// A matrix with four rows of four `double`s.
typealias double4x4 = matrix<double, 4, 4>;
