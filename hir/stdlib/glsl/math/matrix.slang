// Functions of matrices.

namespace __glsl
{

/// The products of the matching components of `x` and `y`.
matrix<T, C, R> matrixCompMult<T : __BuiltinFloatingPointType, let C : int, let R : int>(
    matrix<T, C, R> x, matrix<T, C, R> y)
{
    return x * y;
}

/// The product of the column `c` and the row `r`.
[__available("120 es300")] [ForceInline]
matrix<T, C, R> outerProduct<T : __BuiltinFloatingPointType, let C : int, let R : int>(
    vector<T, R> c, vector<T, C> r)
{
    matrix<T, C, R> result;
    [ForceUnroll] for (int i = 0; i < C; i++) result[i] = c * r[i];
    return result;
}

/// `m` with its rows and columns exchanged.
[__available("120 es300")] [__primitive("transpose")]
matrix<T, R, C> transpose<T : __BuiltinFloatingPointType, let C : int, let R : int>(
    matrix<T, C, R> m);

/// The determinant of `m`.
[__available("150 es300")] [__primitive("determinant")]
T determinant<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m);

}
