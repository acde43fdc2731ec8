// Products of cooperative vectors and matrices in memory.

/// How the numbers of an operand are stored.
enum CoopVecComponentType
{
    /// 8-bit floats with four bits of exponent.
    FloatE4M3 = 0,
    /// 8-bit floats with five bits of exponent.
    FloatE5M2 = 1,
    /// 16-bit floats.
    Float16 = 2,
    /// 32-bit floats.
    Float32 = 3,
    /// 64-bit floats.
    Float64 = 4,
    /// Signed integers of 8 bits.
    SignedInt8 = 5,
    /// Signed integers of 16 bits.
    SignedInt16 = 6,
    /// Signed integers of 32 bits.
    SignedInt32 = 7,
    /// Signed integers of 64 bits.
    SignedInt64 = 8,
    /// Signed bytes, four to a word.
    SignedInt8Packed = 9,
    /// Unsigned integers of 8 bits.
    UnsignedInt8 = 10,
    /// Unsigned integers of 16 bits.
    UnsignedInt16 = 11,
    /// Unsigned integers of 32 bits.
    UnsignedInt32 = 12,
    /// Unsigned integers of 64 bits.
    UnsignedInt64 = 13,
    /// Unsigned bytes, four to a word.
    UnsignedInt8Packed = 14,
}

/// The order of a matrix in memory.
enum CoopVecMatrixLayout
{
    /// Row after row.
    RowMajor,
    /// Column after column.
    ColumnMajor,
    /// The device's own order for products.
    InferencingOptimal,
    /// The device's own order for accumulation.
    TrainingOptimal,
}

/// `matrix` times `input`.
CoopVec<T, M> coopVecMatMul<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, ByteAddressBuffer matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`.
CoopVec<T, M> coopVecMatMul<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, RWByteAddressBuffer matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`.
CoopVec<T, M> coopVecMatMul<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, StructuredBuffer<Weight> matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`.
CoopVec<T, M> coopVecMatMul<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation,
    RWStructuredBuffer<Weight> matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`.
[ForceInline]
CoopVec<T, M> coopVecMatMul<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, void* matrix,
    CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout memoryLayout, bool transpose,
    uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, 0, matrixInterpretation);
}

/// `matrix` times `input`, which packs `k` values.
CoopVec<T, M> coopVecMatMulPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k, ByteAddressBuffer matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`, which packs `k` values.
CoopVec<T, M> coopVecMatMulPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
    RWByteAddressBuffer matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`, which packs `k` values.
CoopVec<T, M> coopVecMatMulPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
    StructuredBuffer<Weight> matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`, which packs `k` values.
CoopVec<T, M> coopVecMatMulPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
    RWStructuredBuffer<Weight> matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation);
}

/// `matrix` times `input`, which packs `k` values.
[ForceInline]
CoopVec<T, M> coopVecMatMulPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k, void* matrix,
    CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout memoryLayout, bool transpose,
    uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, 0, matrixInterpretation);
}

/// `matrix` times `input`, plus `bias`.
CoopVec<T, M> coopVecMatMulAdd<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, ByteAddressBuffer matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, ByteAddressBuffer bias,
    int biasOffset, CoopVecComponentType biasInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, plus `bias`.
CoopVec<T, M> coopVecMatMulAdd<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, RWByteAddressBuffer matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, RWByteAddressBuffer bias,
    int biasOffset, CoopVecComponentType biasInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, plus `bias`.
CoopVec<T, M> coopVecMatMulAdd<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight, Bias>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, StructuredBuffer<Weight> matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, StructuredBuffer<Bias> bias,
    int biasOffset, CoopVecComponentType biasInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, plus `bias`.
CoopVec<T, M> coopVecMatMulAdd<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight, Bias>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation,
    RWStructuredBuffer<Weight> matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    RWStructuredBuffer<Bias> bias, int biasOffset, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, plus `bias`.
[ForceInline]
CoopVec<T, M> coopVecMatMulAdd<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, void* matrix,
    CoopVecComponentType matrixInterpretation, void* bias, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, K, memoryLayout, transpose,
        matrixStride, matrix, 0, matrixInterpretation, bias, 0, biasInterpretation);
}

/// `matrix` times `input`, which packs `k` values, plus `bias`.
CoopVec<T, M> coopVecMatMulAddPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k, ByteAddressBuffer matrix,
    int matrixOffset, CoopVecComponentType matrixInterpretation, ByteAddressBuffer bias,
    int biasOffset, CoopVecComponentType biasInterpretation, CoopVecMatrixLayout memoryLayout,
    bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, which packs `k` values, plus `bias`.
CoopVec<T, M> coopVecMatMulAddPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
    RWByteAddressBuffer matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    RWByteAddressBuffer bias, int biasOffset, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, which packs `k` values, plus `bias`.
CoopVec<T, M> coopVecMatMulAddPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight, Bias>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
    StructuredBuffer<Weight> matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    StructuredBuffer<Bias> bias, int biasOffset, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, which packs `k` values, plus `bias`.
CoopVec<T, M> coopVecMatMulAddPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType, Weight, Bias>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
    RWStructuredBuffer<Weight> matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
    RWStructuredBuffer<Bias> bias, int biasOffset, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
        biasInterpretation);
}

/// `matrix` times `input`, which packs `k` values, plus `bias`.
[ForceInline]
CoopVec<T, M> coopVecMatMulAddPacked<T : __BuiltinArithmeticType, let M : int, let K : int,
    U : __BuiltinArithmeticType>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k, void* matrix,
    CoopVecComponentType matrixInterpretation, void* bias, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
{
    return __coopProduct<CoopVec<T, M>>(input, inputInterpretation, k, memoryLayout, transpose,
        matrixStride, matrix, 0, matrixInterpretation, bias, 0, biasInterpretation);
}

extension<T : __BuiltinArithmeticType, let N : int> CoopVec<T, N>
{
    /// Adds `matrix` times `input`.
    [mutating]
    void matMulAccum<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, ByteAddressBuffer matrix,
        int matrixOffset, CoopVecComponentType matrixInterpretation,
        CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, K, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation));
    }

    /// Adds `matrix` times `input`.
    [mutating]
    void matMulAccum<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, RWByteAddressBuffer matrix,
        int matrixOffset, CoopVecComponentType matrixInterpretation,
        CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, K, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation));
    }

    /// Adds `matrix` times `input`, which packs `k` values.
    [mutating]
    void matMulAccumPacked<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
        ByteAddressBuffer matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
        CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, k, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation));
    }

    /// Adds `matrix` times `input`, which packs `k` values.
    [mutating]
    void matMulAccumPacked<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
        RWByteAddressBuffer matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
        CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, k, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation));
    }

    /// Adds `matrix` times `input`, plus `bias`.
    [mutating]
    void matMulAddAccum<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, ByteAddressBuffer matrix,
        int matrixOffset, CoopVecComponentType matrixInterpretation, ByteAddressBuffer bias,
        int biasOffset, CoopVecComponentType biasInterpretation, CoopVecMatrixLayout memoryLayout,
        bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, K, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
            biasInterpretation));
    }

    /// Adds `matrix` times `input`, plus `bias`.
    [mutating]
    void matMulAddAccum<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, RWByteAddressBuffer matrix,
        int matrixOffset, CoopVecComponentType matrixInterpretation, RWByteAddressBuffer bias,
        int biasOffset, CoopVecComponentType biasInterpretation, CoopVecMatrixLayout memoryLayout,
        bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, K, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
            biasInterpretation));
    }

    /// Adds `matrix` times `input`, which packs `k` values, plus `bias`.
    [mutating]
    void matMulAddAccumPacked<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
        ByteAddressBuffer matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
        ByteAddressBuffer bias, int biasOffset, CoopVecComponentType biasInterpretation,
        CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, k, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
            biasInterpretation));
    }

    /// Adds `matrix` times `input`, which packs `k` values, plus `bias`.
    [mutating]
    void matMulAddAccumPacked<U : __BuiltinArithmeticType, let K : int>(
        CoopVec<U, K> input, CoopVecComponentType inputInterpretation, int k,
        RWByteAddressBuffer matrix, int matrixOffset, CoopVecComponentType matrixInterpretation,
        RWByteAddressBuffer bias, int biasOffset, CoopVecComponentType biasInterpretation,
        CoopVecMatrixLayout memoryLayout, bool transpose, uint matrixStride)
    {
        this = add(__coopProduct<This>(input, inputInterpretation, k, memoryLayout, transpose,
            matrixStride, matrix, matrixOffset, matrixInterpretation, bias, biasOffset,
            biasInterpretation));
    }
}

/// Atomically adds the outer product of `a` and `b` to `matrix`.
void coopVecOuterProductAccumulate<T : __BuiltinArithmeticType, let M : int, let N : int>(
    CoopVec<T, M> a, CoopVec<T, N> b, RWByteAddressBuffer matrix, int matrixOffset,
    uint matrixStride, CoopVecMatrixLayout memoryLayout, CoopVecComponentType matrixInterpretation)
{
    __coopOuterProduct(a, b, matrix, matrixOffset, matrixStride, memoryLayout,
        matrixInterpretation);
}

/// Atomically adds `v` to the numbers in `buffer`.
void coopVecReduceSumAccumulate<T : __BuiltinArithmeticType, let N : int>(
    CoopVec<T, N> v, RWByteAddressBuffer buffer, int offset)
{
    __coopSum(v, buffer, offset);
}

/// Atomically adds the outer product of `a` and `b` to `matrix`.
void coopVecOuterProductAccumulate<T : __BuiltinArithmeticType, let M : int, let N : int, U>(
    CoopVec<T, M> a, CoopVec<T, N> b, RWStructuredBuffer<U> matrix, int matrixOffset,
    uint matrixStride, CoopVecMatrixLayout memoryLayout, CoopVecComponentType matrixInterpretation)
{
    __coopOuterProduct(a, b, matrix, matrixOffset, matrixStride, memoryLayout,
        matrixInterpretation);
}

/// Atomically adds `v` to the numbers in `buffer`.
void coopVecReduceSumAccumulate<T : __BuiltinArithmeticType, let N : int, U>(
    CoopVec<T, N> v, RWStructuredBuffer<U> buffer, int offset)
{
    __coopSum(v, buffer, offset);
}

/// Atomically adds the outer product of `a` and `b` to `matrix`.
void coopVecOuterProductAccumulate<T : __BuiltinArithmeticType, let M : int, let N : int, U,
    let Size : int>(
    CoopVec<T, M> a, CoopVec<T, N> b, __ref U matrix[Size], int matrixOffset, uint matrixStride,
    CoopVecMatrixLayout memoryLayout, CoopVecComponentType matrixInterpretation)
{
    __coopOuterProductAt(a, b, matrix, matrixOffset, matrixStride, memoryLayout,
        matrixInterpretation);
}

/// Atomically adds `v` to the numbers in `buffer`.
void coopVecReduceSumAccumulate<T : __BuiltinArithmeticType, let N : int, U, let Size : int>(
    CoopVec<T, N> v, __ref U buffer[Size], int offset)
{
    __coopSumAt(v, buffer, offset);
}

/// Atomically adds the outer product of `a` and `b` to `matrix`.
[ForceInline]
void coopVecOuterProductAccumulate<T : __BuiltinArithmeticType, let M : int, let N : int>(
    CoopVec<T, M> a, CoopVec<T, N> b, void* matrix, uint matrixStride,
    CoopVecMatrixLayout memoryLayout, CoopVecComponentType matrixInterpretation)
{
    __coopOuterProduct(a, b, matrix, 0, matrixStride, memoryLayout, matrixInterpretation);
}

/// Atomically adds `v` to the numbers in `buffer`.
[ForceInline]
void coopVecReduceSumAccumulate<T : __BuiltinArithmeticType, let N : int>(
    CoopVec<T, N> v, void* buffer)
{
    __coopSum(v, buffer, 0);
}
