// Reducing and transposing cooperative matrices. They are only checked.

[__available("GL_NV_cooperative_matrix2")]
namespace __glsl
{

/// Combines each row.
static const int gl_CooperativeMatrixReduceRowNV = 1;

/// Combines each column.
static const int gl_CooperativeMatrixReduceColumnNV = 2;

/// Combines the whole matrix.
static const int gl_CooperativeMatrixReduceRowAndColumnNV = 3;

/// Combines each block of two by two.
static const int gl_CooperativeMatrixReduce2x2NV = 4;

/// Combines the parts of `m` that `reduceMask` names with the function `combineOp`.
void coopMatReduceNV<
    Result, Function, T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    out Result result, coopmat<T, Scope, Rows, Columns, Use> m, int reduceMask, Function combineOp);

/// Applies the function `elemOp` to the row, column and value of each component of `m`, and to
/// `args`.
void coopMatPerElementNV<
    Result, Function, T, let Scope : int, let Rows : int, let Columns : int, let Use : int,
    each Extra>(
    out Result result, coopmat<T, Scope, Rows, Columns, Use> m, Function elemOp,
    expand each Extra args);

/// Stores the transpose of `m`.
void coopMatTransposeNV<
    Result, T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    out Result result, coopmat<T, Scope, Rows, Columns, Use> m);

}

[__available("GL_EXT_cooperative_matrix_maintenance1")]
namespace __glsl
{

/// Combines each row.
static const int gl_CooperativeMatrixReduceRowEXT = 1;

/// Combines each column.
static const int gl_CooperativeMatrixReduceColumnEXT = 2;

/// Combines the whole matrix.
static const int gl_CooperativeMatrixReduceRowAndColumnEXT = 3;

/// Combines each block of two by two.
static const int gl_CooperativeMatrixReduce2x2EXT = 4;

/// Combines the parts of `m` that `reduceMask` names with the function `combineOp`.
void coopMatReduceEXT<
    Result, Function, T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    out Result result, coopmat<T, Scope, Rows, Columns, Use> m, int reduceMask, Function combineOp);

/// Applies the function `elemOp` to the row, column and value of each component of `m`, and to
/// `args`.
void coopMatPerElementEXT<
    Result, Function, T, let Scope : int, let Rows : int, let Columns : int, let Use : int,
    each Extra>(
    out Result result, coopmat<T, Scope, Rows, Columns, Use> m, Function elemOp,
    expand each Extra args);

/// Stores the transpose of `m`.
void coopMatTransposeEXT<
    Result, T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    out Result result, coopmat<T, Scope, Rows, Columns, Use> m);

/// The row and column of a component that this invocation holds.
uvec2 coopMatGetCoordinateEXT<T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> m, uint index);

}
