// Transposes and determinants.

/// `x` with its rows made columns.
[Differentiable] [__primitive("transpose")]
matrix<T, C, R> transpose<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x);

/// `x` with its rows made columns.
matrix<T, C, R> transpose<T : __BuiltinLogicalType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, C, R> result;
    [ForceUnroll] for (int row = 0; row < R; row++)
        [ForceUnroll] for (int column = 0; column < C; column++)
            result[column][row] = x[row][column];
    return result;
}

/// The determinant of a square matrix.
[Differentiable] [__primitive("determinant")]
T determinant<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m);

/// The determinant of a square matrix.
T determinant<T : __BuiltinIntegerType, let N : int>(matrix<T, N, N> m)
{
    return __determinantByMinors(m);
}

[Differentiable]
T __determinantByMinors<T : __BuiltinArithmeticType, let N : int>(matrix<T, N, N> m)
{
    // Padding with the identity keeps the determinant, so one formula serves every size.
    vector<T, 4> rows[4];
    [ForceUnroll] for (int i = 0; i < 4; i++)
        [ForceUnroll] for (int j = 0; j < 4; j++)
            rows[i][j] = T(i == j ? 1 : 0);
    [ForceUnroll] for (int i = 0; i < N; i++)
        [ForceUnroll] for (int j = 0; j < N; j++)
            rows[i][j] = m[i][j];
    let s = rows[0].yzx * rows[1].zxy - rows[0].zxy * rows[1].yzx;
    let t = rows[2].yzx * rows[3].zxy - rows[2].zxy * rows[3].yzx;
    let u = rows[0].xyz * rows[1].w - rows[1].xyz * rows[0].w;
    let v = rows[2].xyz * rows[3].w - rows[3].xyz * rows[2].w;
    let terms = s * v + t * u;
    return terms.x + terms.y + terms.z;
}
