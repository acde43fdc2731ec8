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
    [__primitive("zero")]
    __init();

    /// `t` in every element.
    [__primitive("coop_splat")]
    __init(T t);

    /// `t` in every element.
    [__primitive("coop_splat_integer")]
    __init(int t);

    /// The elements of `other`, converted.
    [__primitive("coop_convert")]
    __init<U : ICoopElement>(CoopMat<U, S, M, N, R> other);

    /// One of the elements that this thread holds.
    __subscript(int index) -> T
    {
        get { return __get(index); }
        set { this = __with(index, newValue); }
    }

    /// Sets every element to `t`.
    [mutating]
    void fill(T t) { this = This(t); }

    /// Sets every element to zero.
    [mutating]
    void clear() { this = This(); }

    /// Takes the elements of `other`, converted.
    [mutating]
    void copyFrom<U : ICoopElement, let Use : CoopMatMatrixUse>(CoopMat<U, S, M, N, Use> other)
    {
        this = __coopConvert<This>(other);
    }

    /// The same elements in another role.
    [__primitive("coop_convert")]
    CoopMat<T, S, M, N, Use> convertUse<let Use : CoopMatMatrixUse>();

    /// How many elements this thread holds.
    int getCount() { return int(GetLength()); }

    /// How many elements each thread holds.
    static uint GetLength() { return __coopLength(This()); }

    /// The number of rows.
    static int GetRowCount() { return M; }

    /// The number of columns.
    static int GetColumnCount() { return N; }

    /// The matrix with its rows made columns.
    [__primitive("coop_transpose")]
    CoopMat<T, S, N, M, CoopMatMatrixUse.MatrixB> Transpose();

    /// Combines each row, and repeats the result over `RN` columns.
    [ForceInline]
    CoopMat<T, S, M, RN, CoopMatMatrixUse.MatrixAccumulator> ReduceRow<let RN : int>(
        functype(T, T) -> T combineOp)
    {
        let combine = __coopCombine(__coopZero<T>(), __coopZero<T>(), combineOp);
        return __coopReduce<CoopMat<T, S, M, RN, CoopMatMatrixUse.MatrixAccumulator>>(this,
            __ReduceRows, combine);
    }

    /// Combines each column, and repeats the result over `RM` rows.
    [ForceInline]
    CoopMat<T, S, RM, N, CoopMatMatrixUse.MatrixAccumulator> ReduceColumn<let RM : int>(
        functype(T, T) -> T combineOp)
    {
        let combine = __coopCombine(__coopZero<T>(), __coopZero<T>(), combineOp);
        return __coopReduce<CoopMat<T, S, RM, N, CoopMatMatrixUse.MatrixAccumulator>>(this,
            __ReduceColumns, combine);
    }

    /// Combines all elements, and repeats the result.
    [ForceInline]
    CoopMat<T, S, RM, RN, CoopMatMatrixUse.MatrixAccumulator> ReduceRowAndColumn<let RM : int,
        let RN : int>(
        functype(T, T) -> T combineOp)
    {
        let combine = __coopCombine(__coopZero<T>(), __coopZero<T>(), combineOp);
        return __coopReduce<CoopMat<T, S, RM, RN, CoopMatMatrixUse.MatrixAccumulator>>(this,
            __ReduceRows | __ReduceColumns, combine);
    }

    /// Combines each 2×2 block into one element.
    [ForceInline]
    CoopMat<T, S, M / 2, N / 2, CoopMatMatrixUse.MatrixAccumulator> Reduce2x2(
        functype(T, T) -> T combineOp)
    {
        let combine = __coopCombine(__coopZero<T>(), __coopZero<T>(), combineOp);
        return __coopReduce<CoopMat<T, S, M / 2, N / 2, CoopMatMatrixUse.MatrixAccumulator>>(this,
            __ReduceBlocks, combine);
    }

    /// The matrix of `mapOp(row, column, element)`.
    [ForceInline]
    This MapElement(functype(uint, uint, T) -> T mapOp)
    {
        return __coopMap(this, __coopApply(0, 0, __coopZero<T>(), mapOp));
    }

    /// The matrix of `mapOp(row, column, element)`.
    [ForceInline]
    This MapElement<F : IFunc<T, uint, uint, T>>(F mapOp)
    {
        return __coopMap(this, __coopApplyFunctor(0, 0, __coopZero<T>(), mapOp));
    }

    bool equals(This other)
    {
        for (int i = 0; i < getCount(); i++)
            if (!__isEqualAt(other, i))
                return false;
        return true;
    }
    bool lessThan(This other)
    {
        for (int i = 0; i < getCount(); i++)
            if (!__isEqualAt(other, i))
                return __isLessAt(other, i);
        return false;
    }
    bool lessThanOrEquals(This other) { return lessThan(other) || equals(other); }
    [__primitive("coop_add")]
    This add(This other);
    [__primitive("coop_subtract")]
    This sub(This other);
    [__primitive("coop_multiply")]
    This mul(This other);
    [__primitive("coop_divide")]
    This div(This other);
    This mod(This other)
    {
        for (int i = 0; i < getCount(); i++)
            other[i] = __remainderAt(other, i);
        return other;
    }
    [__primitive("coop_negate")]
    This neg();

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout>(
        ByteAddressBuffer buffer, uint element, uint stride)
    {
        return __coopLoad<This>(buffer, element, stride, matrixLayout);
    }

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout>(
        RWByteAddressBuffer buffer, uint element, uint stride)
    {
        return __coopLoad<This>(buffer, element, stride, matrixLayout);
    }

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, uint stride)
    {
        return __coopLoad<This>(buffer, element, stride, matrixLayout);
    }

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, uint stride)
    {
        return __coopLoad<This>(buffer, element, stride, matrixLayout);
    }

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout>(T* buffer, uint element, uint stride)
    {
        return __coopLoad<This>(buffer, element, stride, matrixLayout);
    }

    /// The matrix at `element`, with rows or columns `stride` apart.
    static This Load<let matrixLayout : CoopMatMatrixLayout, U, let V : int>(
        __constref U data[V], uint element, uint stride)
    {
        return __coopLoadAt<This>(data, element, stride, matrixLayout);
    }

    /// The matrix here, with rows or columns `stride` apart.
    [ForceInline]
    static This Load<let matrixLayout : CoopMatMatrixLayout, U>(
        Ptr<U, Access.ReadWrite, AddressSpace.GroupShared> data, uint stride)
    {
        return __coopLoadAt<This>(*data, 0, stride, matrixLayout);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout, tensorView);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        ByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout, tensorView);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout, tensorView);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        return __coopLoadTensor(This(), buffer, element, tensorLayout, tensorView);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        return __coopLoadTensor(clippedValue, pointer, 0, tensorLayout);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        return __coopLoadTensor(clippedValue, pointer, 0, tensorLayout, tensorView);
    }

    /// The matrix as the part of a tensor that `tensorLayout` describes.
    static This Load<U, let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, P>(
        P* pointer, This clippedValue, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView,
        functype(U*, uint[Dim], uint[Dim]) -> T decodeFunc);

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout>(
        RWByteAddressBuffer buffer, uint element, uint stride)
    {
        __coopStore(this, buffer, element, stride, matrixLayout);
    }

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, uint stride)
    {
        __coopStore(this, buffer, element, stride, matrixLayout);
    }

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout>(T* buffer, uint element, uint stride)
    {
        __coopStore(this, buffer, element, stride, matrixLayout);
    }

    /// Writes the matrix at `element`, with rows or columns `stride` apart.
    void Store<let matrixLayout : CoopMatMatrixLayout, U, let V : int>(
        __ref U data[V], uint element, uint stride)
    {
        __coopStoreAt(this, data, element, stride, matrixLayout);
    }

    /// Writes the matrix here, with rows or columns `stride` apart.
    [ForceInline]
    void Store<let matrixLayout : CoopMatMatrixLayout, U>(
        Ptr<U, Access.ReadWrite, AddressSpace.GroupShared> data, uint stride)
    {
        __coopStoreAt(this, *data, 0, stride, matrixLayout);
    }

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        __coopStoreTensor(this, buffer, element, tensorLayout);
    }

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint>(
        RWByteAddressBuffer buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        __coopStoreTensor(this, buffer, element, tensorLayout, tensorView);
    }

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        __coopStoreTensor(this, buffer, element, tensorLayout);
    }

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, uint element, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        __coopStoreTensor(this, buffer, element, tensorLayout, tensorView);
    }

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, P>(
        P* pointer, TensorLayout<Dim, ClampMode> tensorLayout)
    {
        __coopStoreTensor(this, pointer, 0, tensorLayout);
    }

    /// Writes the matrix as the part of a tensor that `tensorLayout` describes.
    void Store<let Dim : uint, let ClampMode : CoopMatClampMode, let DimView : uint,
        let HasDimensions : bool, let p0 : uint, let p1 : uint, let p2 : uint, let p3 : uint,
        let p4 : uint, P>(
        P* pointer, TensorLayout<Dim, ClampMode> tensorLayout,
        __TensorView<DimView, HasDimensions, p0, p1, p2, p3, p4> tensorView)
    {
        __coopStoreTensor(this, pointer, 0, tensorLayout, tensorView);
    }

    /// As `Load`, seeing what the threads of `memoryScope` have written.
    [ForceInline]
    static This LoadCoherent<let matrixLayout : CoopMatMatrixLayout>(
        T* buffer, uint element, uint stride, MemoryScope memoryScope)
    {
        return __coopLoad<This>(buffer, element, stride, matrixLayout, memoryScope);
    }

    /// As `Store`, made visible to the threads of `memoryScope`.
    [ForceInline]
    void StoreCoherent<let matrixLayout : CoopMatMatrixLayout>(
        T* buffer, uint element, uint stride, MemoryScope memoryScope)
    {
        __coopStore(this, buffer, element, stride, matrixLayout, memoryScope);
    }

    [__primitive("coop_get")]
    T __get(int index);

    [__primitive("coop_with")]
    This __with(int index, T element);

    [__primitive("coop_is_equal_at")]
    bool __isEqualAt(This other, int index);

    [__primitive("coop_is_less_at")]
    bool __isLessAt(This other, int index);

    [__primitive("coop_remainder_at")]
    T __remainderAt(This other, int index);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    ByteAddressBuffer buffer, uint element, uint stride)
{
    return __coopLoad<CoopMat<T, S, M, N, R>>(buffer, element, stride, matrixLayout);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    RWByteAddressBuffer buffer, uint element, uint stride)
{
    return __coopLoad<CoopMat<T, S, M, N, R>>(buffer, element, stride, matrixLayout);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
    StructuredBuffer<T, L> buffer, uint element, uint stride)
{
    return __coopLoad<CoopMat<T, S, M, N, R>>(buffer, element, stride, matrixLayout);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout, L : IBufferDataLayout>(
    RWStructuredBuffer<T, L> buffer, uint element, uint stride)
{
    return __coopLoad<CoopMat<T, S, M, N, R>>(buffer, element, stride, matrixLayout);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    T* buffer, uint element, uint stride)
{
    return __coopLoad<CoopMat<T, S, M, N, R>>(buffer, element, stride, matrixLayout);
}

/// The matrix at `element`, with rows or columns `stride` apart.
CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int,
    let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout, let U : int>(
    __constref T data[U], uint element, uint stride)
{
    return __coopLoadAt<CoopMat<T, S, M, N, R>>(data, element, stride, matrixLayout);
}

/// As `coopMatLoad`, seeing what the threads of `memoryScope` have written.
[ForceInline]
CoopMat<T, S, M, N, R> coopMatLoadCoherent<T : ICoopElement, let S : MemoryScope, let M : int,
    let N : int, let R : CoopMatMatrixUse, let matrixLayout : CoopMatMatrixLayout>(
    T* buffer, uint element, uint stride, MemoryScope memoryScope)
{
    return __coopLoad<CoopMat<T, S, M, N, R>>(buffer, element, stride, matrixLayout, memoryScope);
}

/// `matA * matB + matC`, as matrices.
CoopMat<T, S, M, N, CoopMatMatrixUse.MatrixAccumulator> coopMatMulAdd<T : ICoopElement,
    let saturatingAccumulation : bool, U : ICoopElement, V : ICoopElement, W : ICoopElement,
    let S : MemoryScope, let M : int, let K : int, let N : int>(
    CoopMat<U, S, M, K, CoopMatMatrixUse.MatrixA> matA,
    CoopMat<V, S, K, N, CoopMatMatrixUse.MatrixB> matB,
    CoopMat<W, S, M, N, CoopMatMatrixUse.MatrixAccumulator> matC)
{
    return __coopMultiplyAdd<CoopMat<T, S, M, N, CoopMatMatrixUse.MatrixAccumulator>>(matA, matB,
        matC, saturatingAccumulation);
}

}
