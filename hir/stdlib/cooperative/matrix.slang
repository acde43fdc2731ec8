// Matrices that the threads of a wave or group hold between them.

namespace linalg
{

/// The role of a matrix in `A * B + C`.
enum CoopMatMatrixUse
{
    /// The left factor.
    MatrixA,
    /// The right factor.
    MatrixB,
    /// The sum.
    MatrixAccumulator,
}

/// The order of a matrix in memory.
enum CoopMatMatrixLayout
{
    /// Row after row.
    RowMajor,
    /// Column after column.
    ColumnMajor,
}

/// An `M`×`N` matrix spread over the threads of the scope `S`.
[__opaque]
struct CoopMat<
    T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse>
    : IRWArray<T>, IArithmetic
{
    /// A matrix whose elements are not set.
    __init();

    /// `t` in every element.
    __init(T t);

    /// `t` in every element.
    __init(int t);

    /// The elements of `other`, converted.
    __init<U : ICoopElement>(CoopMat<U, S, M, N, R> other);

    /// One of the elements that this thread holds.
    __subscript(int index) -> T { get; set; }

    /// Sets every element to `t`.
    [mutating]
    void fill(T t);

    /// Sets every element to zero.
    [mutating]
    void clear();

    /// Takes the elements of `other`, converted.
    [mutating]
    void copyFrom<U : ICoopElement, let Use : CoopMatMatrixUse>(CoopMat<U, S, M, N, Use> other);

    /// The same elements in another role.
    CoopMat<T, S, M, N, Use> convertUse<let Use : CoopMatMatrixUse>();

    /// How many elements this thread holds.
    int getCount();

    /// How many elements each thread holds.
    static uint GetLength();

    /// The number of rows.
    static int GetRowCount() { return M; }

    /// The number of columns.
    static int GetColumnCount() { return N; }

    /// The matrix with its rows made columns.
    CoopMat<T, S, N, M, CoopMatMatrixUse.MatrixB> Transpose();

    /// Combines each row, and repeats the result over `RN` columns.
    CoopMat<T, S, M, RN, CoopMatMatrixUse.MatrixAccumulator> ReduceRow<let RN : int>(
        functype(T, T) -> T combineOp);

    /// Combines each column, and repeats the result over `RM` rows.
    CoopMat<T, S, RM, N, CoopMatMatrixUse.MatrixAccumulator> ReduceColumn<let RM : int>(
        functype(T, T) -> T combineOp);

    /// Combines all elements, and repeats the result.
    CoopMat<T, S, RM, RN, CoopMatMatrixUse.MatrixAccumulator> ReduceRowAndColumn<let RM : int,
        let RN : int>(
        functype(T, T) -> T combineOp);

    /// Combines each 2×2 block into one element.
    CoopMat<T, S, M / 2, N / 2, CoopMatMatrixUse.MatrixAccumulator> Reduce2x2(
        functype(T, T) -> T combineOp);

    /// The matrix of `mapOp(row, column, element)`.
    This MapElement(functype(uint, uint, T) -> T mapOp);

    /// The matrix of `mapOp(row, column, element)`.
    This MapElement<F : IFunc<T, uint, uint, T>>(F mapOp);

    bool equals(This other);
    bool lessThan(This other);
    bool lessThanOrEquals(This other);
    This add(This other);
    This sub(This other);
    This mul(This other);
    This div(This other);
    This mod(This other);
    This neg();

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout>(
        ByteAddressBuffer buffer, uint element, uint stride);

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout>(
        RWByteAddressBuffer buffer, uint element, uint stride);

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, uint stride);

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, uint stride);

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout>(T* buffer, uint element, uint stride);

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, U, let V : int>(
        __constref U data[V], uint element, uint stride);

    /// The matrix here, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, U>(
        Ptr<U, Access.ReadWrite, AddressSpace.GroupShared> data, uint stride);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout>(
        RWByteAddressBuffer buffer, uint element, uint stride);

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, uint stride);

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout>(T* buffer, uint element, uint stride);

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout, U, let V : int>(
        __ref U data[V], uint element, uint stride);

    /// Writes the matrix here, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout, U>(
        Ptr<U, Access.ReadWrite, AddressSpace.GroupShared> data, uint stride);

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout);

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout);

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, P>(
        P* pointer, TensorLayout<Dim, ClampMode> tensorLayout);

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, P>(
        P* pointer, TensorLayout<Dim, ClampMode> tensorLayout,
        TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView);

    /// As `Load`, seeing what the threads of `memoryScope` have written.
    static This LoadCoherent<let matrixLayout : CoopMatMatrixLayout>(
        T* buffer, uint element, uint stride, MemoryScope memoryScope);

    /// As `Store`, made visible to the threads of `memoryScope`.
    void StoreCoherent<let matrixLayout : CoopMatMatrixLayout>(
        T* buffer, uint element, uint stride, MemoryScope memoryScope);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    ByteAddressBuffer buffer, uint element, uint stride);

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    RWByteAddressBuffer buffer, uint element, uint stride);

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
    StructuredBuffer<T, L> buffer, uint element, uint stride);

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
    RWStructuredBuffer<T, L> buffer, uint element, uint stride);

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    T* buffer, uint element, uint stride);

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout, let U : int>(
    __constref T data[U], uint element, uint stride);

/// As `coopMatLoad`, seeing what the threads of `memoryScope` have written.
CoopMat<T, S, M, N, R> coopMatLoadCoherent<T : ICoopElement, let S : MemoryScope, let M : int,
    let N : int, let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    T* buffer, uint element, uint stride, MemoryScope memoryScope);

/// `matA * matB + matC`, as matrices.
CoopMat<T, S, M, N, CoopMatMatrixUse.MatrixAccumulator> coopMatMulAdd<T : ICoopElement,
    let saturatingAccumulation : bool, U : ICoopElement, V : ICoopElement, W : ICoopElement,
    let S : MemoryScope, let M : int, let K : int, let N : int>(
    CoopMat<U, S, M, K, CoopMatMatrixUse.MatrixA> matA,
    CoopMat<V, S, K, N, CoopMatMatrixUse.MatrixB> matB,
    CoopMat<W, S, M, N, CoopMatMatrixUse.MatrixAccumulator> matC);

}
