// Matrices that the invocations of a scope hold between them. They are only checked.

[__available("GL_KHR_cooperative_matrix")]
namespace __glsl
{

/// A matrix that is spread over the invocations of `Scope`, for one `Use` in `A * B + C`.
[__opaque]
struct coopmat<T, let Scope : int, let Rows : int, let Columns : int, let Use : int>
{
    /// `value` in every component.
    __init<U : ICoopElement>(U value);

    /// The components of `other`, converted.
    __init<U, let OtherUse : int>(coopmat<U, Scope, Rows, Columns, OtherUse> other);

    /// One of the components that this invocation holds.
    __subscript(uint index) -> T { get; set; }

    /// How many components this invocation holds.
    int length();
}

}

[__available("450")]
namespace __glsl
{

/// The left factor of a product.
static const int gl_MatrixUseA = 0;

/// The right factor of a product.
static const int gl_MatrixUseB = 1;

/// The sum that a product is added to.
static const int gl_MatrixUseAccumulator = 2;

/// A sum of integers saturates.
static const int gl_MatrixOperandsSaturatingAccumulation = 0x10;

/// Row after row.
static const int gl_CooperativeMatrixLayoutRowMajor = 0;

/// Column after column.
static const int gl_CooperativeMatrixLayoutColumnMajor = 1;

/// Blocks of rows, interleaved.
static const int gl_CooperativeMatrixLayoutRowBlockedInterleavedARM = 4202;

/// Blocks of columns, interleaved.
static const int gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM = 4203;

}

[__available("GL_KHR_cooperative_matrix")]
namespace __glsl
{

/// Reads `m` from `buf`, from `element` on, with `stride` elements between rows or columns.
void coopMatLoad<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int, Element,
    Index : __BuiltinIntegerType>(
    out coopmat<T, Scope, Rows, Columns, Use> m, Element buf[], Index element, uint stride,
    int matrixLayout);

/// Writes `m` to `buf`, from `element` on, with `stride` elements between rows or columns.
void coopMatStore<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int, Element,
    Index : __BuiltinIntegerType>(
    coopmat<T, Scope, Rows, Columns, Use> m, Element buf[], Index element, uint stride,
    int matrixLayout);

/// `A * B + C`
coopmat<T, Scope, M, N, 2> coopMatMulAdd<
    T, Left, Right, let Scope : int, let M : int, let N : int, let K : int>(
    coopmat<Left, Scope, M, K, 0> A, coopmat<Right, Scope, K, N, 1> B, coopmat<T, Scope, M, N, 2> C,
    int matrixOperands = 0);

/// `left + right` for each component.
coopmat<T, Scope, Rows, Columns, Use> operator+<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> left, coopmat<T, Scope, Rows, Columns, Use> right);

/// `left - right` for each component.
coopmat<T, Scope, Rows, Columns, Use> operator-<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> left, coopmat<T, Scope, Rows, Columns, Use> right);

/// `left * right` for each component.
coopmat<T, Scope, Rows, Columns, Use> operator*<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> left, coopmat<T, Scope, Rows, Columns, Use> right);

/// `left / right` for each component.
coopmat<T, Scope, Rows, Columns, Use> operator/<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> left, coopmat<T, Scope, Rows, Columns, Use> right);

/// Each component of `value`, negated.
coopmat<T, Scope, Rows, Columns, Use> operator-<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> value);

/// Each component of `left` times `right`.
coopmat<T, Scope, Rows, Columns, Use> operator*<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    coopmat<T, Scope, Rows, Columns, Use> left, T right);

/// Each component of `right` times `left`.
coopmat<T, Scope, Rows, Columns, Use> operator*<
    T, let Scope : int, let Rows : int, let Columns : int, let Use : int>(
    T left, coopmat<T, Scope, Rows, Columns, Use> right);

}
