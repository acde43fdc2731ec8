// The products of linear algebra. `*` multiplies component by component instead.

/// The product of a row vector and a matrix.
[Differentiable] [__primitive("mul")]
vector<T, C> mul<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    vector<T, R> left, matrix<T, R, C> right);

/// The product of a matrix and a column vector.
[Differentiable] [__primitive("mul")]
vector<T, R> mul<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> left, vector<T, C> right);

/// The product of two matrices.
[Differentiable] [__primitive("mul")]
matrix<T, R, C> mul<T : __BuiltinFloatingPointType, let R : int, let N : int, let C : int>(
    matrix<T, R, N> left, matrix<T, N, C> right);

/// The product of a row vector and a matrix.
vector<T, C> mul<T : __BuiltinIntegerType, let R : int, let C : int>(
    vector<T, R> left, matrix<T, R, C> right)
{
    vector<T, C> result = vector<T, C>(T(0));
    [ForceUnroll] for (int i = 0; i < R; i++) result += left[i] * right[i];
    return result;
}

/// The product of a matrix and a column vector.
vector<T, R> mul<T : __BuiltinIntegerType, let R : int, let C : int>(
    matrix<T, R, C> left, vector<T, C> right)
{
    vector<T, R> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = dot(left[i], right);
    return result;
}

/// The product of two matrices.
matrix<T, R, C> mul<T : __BuiltinIntegerType, let R : int, let N : int, let C : int>(
    matrix<T, R, N> left, matrix<T, N, C> right)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = mul(left[i], right);
    return result;
}

/// The product of a row vector and a matrix.
vector<bool, C> mul<let R : int, let C : int>(vector<bool, R> left, matrix<bool, R, C> right)
{
    vector<bool, C> result = vector<bool, C>(false);
    [ForceUnroll] for (int i = 0; i < R; i++) result = result | (left[i] & right[i]);
    return result;
}

/// The product of a matrix and a column vector.
vector<bool, R> mul<let R : int, let C : int>(matrix<bool, R, C> left, vector<bool, C> right)
{
    vector<bool, R> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = any(left[i] & right);
    return result;
}

/// The product of two matrices.
matrix<bool, R, C> mul<let R : int, let N : int, let C : int>(
    matrix<bool, R, N> left, matrix<bool, N, C> right)
{
    matrix<bool, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = mul(left[i], right);
    return result;
}

/// The dot product of two vectors.
[Differentiable] [__primitive("dot")]
T mul<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The dot product of two vectors.
[__primitive("dot")]
T mul<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The product of two scalars.
[Differentiable]
T mul<T : __BuiltinArithmeticType>(T x, T y) { return x * y; }

// Scaling has a form for each family of scalars, or widening the scalar for a product above would
// rank higher.

/// `x` scaled by `y`.
[Differentiable]
vector<T, N> mul<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, T y) { return x * y; }

/// `x` scaled by `y`.
[Differentiable]
matrix<T, R, C> mul<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, T y)
{
    return x * y;
}

/// `y` scaled by `x`.
[Differentiable]
vector<T, N> mul<T : __BuiltinFloatingPointType, let N : int>(T x, vector<T, N> y) { return x * y; }

/// `y` scaled by `x`.
[Differentiable]
matrix<T, R, C> mul<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    T x, matrix<T, R, C> y)
{
    return x * y;
}

/// `x` scaled by `y`.
vector<T, N> mul<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, T y) { return x * y; }

/// `x` scaled by `y`.
matrix<T, R, C> mul<T : __BuiltinIntegerType, let R : int, let C : int>(matrix<T, R, C> x, T y)
{
    return x * y;
}

/// `y` scaled by `x`.
vector<T, N> mul<T : __BuiltinIntegerType, let N : int>(T x, vector<T, N> y) { return x * y; }

/// `y` scaled by `x`.
matrix<T, R, C> mul<T : __BuiltinIntegerType, let R : int, let C : int>(T x, matrix<T, R, C> y)
{
    return x * y;
}

/// `x` scaled by `y`.
[Differentiable]
vector<T, N> mul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> x, T y) { return x * y; }

/// `x` scaled by `y`.
[Differentiable]
matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(matrix<T, R, C> x, T y)
{
    return x * y;
}

/// `y` scaled by `x`.
[Differentiable]
vector<T, N> mul<T : __BuiltinArithmeticType, let N : int>(T x, vector<T, N> y) { return x * y; }

/// `y` scaled by `x`.
[Differentiable]
matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(T x, matrix<T, R, C> y)
{
    return x * y;
}
