// HLSL's `dword`.

/// Another name for `uint`.
typealias dword = uint;

/// A vector of one `dword`.
typealias dword1 = vector<uint, 1>;
/// A vector of two `dword`s.
typealias dword2 = vector<uint, 2>;
/// A vector of three `dword`s.
typealias dword3 = vector<uint, 3>;
/// A vector of four `dword`s.
typealias dword4 = vector<uint, 4>;

/// A matrix with one row of one `dword`.
typealias dword1x1 = matrix<uint, 1, 1>;
/// A matrix with one row of two `dword`s.
typealias dword1x2 = matrix<uint, 1, 2>;
/// A matrix with one row of three `dword`s.
typealias dword1x3 = matrix<uint, 1, 3>;
/// A matrix with one row of four `dword`s.
typealias dword1x4 = matrix<uint, 1, 4>;
/// A matrix with two rows of one `dword`.
typealias dword2x1 = matrix<uint, 2, 1>;
/// A matrix with two rows of two `dword`s.
typealias dword2x2 = matrix<uint, 2, 2>;
/// A matrix with two rows of three `dword`s.
typealias dword2x3 = matrix<uint, 2, 3>;
/// A matrix with two rows of four `dword`s.
typealias dword2x4 = matrix<uint, 2, 4>;
/// A matrix with three rows of one `dword`.
typealias dword3x1 = matrix<uint, 3, 1>;
/// A matrix with three rows of two `dword`s.
typealias dword3x2 = matrix<uint, 3, 2>;
/// A matrix with three rows of three `dword`s.
typealias dword3x3 = matrix<uint, 3, 3>;
/// A matrix with three rows of four `dword`s.
typealias dword3x4 = matrix<uint, 3, 4>;
/// A matrix with four rows of one `dword`.
typealias dword4x1 = matrix<uint, 4, 1>;
/// A matrix with four rows of two `dword`s.
typealias dword4x2 = matrix<uint, 4, 2>;
/// A matrix with four rows of three `dword`s.
typealias dword4x3 = matrix<uint, 4, 3>;
/// A matrix with four rows of four `dword`s.
typealias dword4x4 = matrix<uint, 4, 4>;
