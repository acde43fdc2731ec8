// Vectors and matrices of `half`.

/// A vector of one `half`.
typealias half1 = vector<half, 1>;
/// A vector of two `half`s.
typealias half2 = vector<half, 2>;
/// A vector of three `half`s.
typealias half3 = vector<half, 3>;
/// A vector of four `half`s.
typealias half4 = vector<half, 4>;

/// A matrix with one row of one `half`.
typealias half1x1 = matrix<half, 1, 1>;
/// A matrix with one row of two `half`s.
typealias half1x2 = matrix<half, 1, 2>;
/// A matrix with one row of three `half`s.
typealias half1x3 = matrix<half, 1, 3>;
/// A matrix with one row of four `half`s.
typealias half1x4 = matrix<half, 1, 4>;
/// A matrix with two rows of one `half`.
typealias half2x1 = matrix<half, 2, 1>;
/// A matrix with two rows of two `half`s.
typealias half2x2 = matrix<half, 2, 2>;
/// A matrix with two rows of three `half`s.
typealias half2x3 = matrix<half, 2, 3>;
/// A matrix with two rows of four `half`s.
typealias half2x4 = matrix<half, 2, 4>;
/// A matrix with three rows of one `half`.
typealias half3x1 = matrix<half, 3, 1>;
/// A matrix with three rows of two `half`s.
typealias half3x2 = matrix<half, 3, 2>;
/// A matrix with three rows of three `half`s.
typealias half3x3 = matrix<half, 3, 3>;
/// A matrix with three rows of four `half`s.
typealias half3x4 = matrix<half, 3, 4>;
/// A matrix with four rows of one `half`.
typealias half4x1 = matrix<half, 4, 1>;
/// A matrix with four rows of two `half`s.
typealias half4x2 = matrix<half, 4, 2>;
/// A matrix with four rows of three `half`s.
typealias half4x3 = matrix<half, 4, 3>;
/// A matrix with four rows of four `half`s.
typealias half4x4 = matrix<half, 4, 4>;
