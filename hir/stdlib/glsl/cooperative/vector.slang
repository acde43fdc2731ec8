// Vectors whose matrix products the invocations of a subgroup may share. They are only checked.

[__available("GL_NV_cooperative_vector")]
namespace __glsl
{

/// A vector of any length, for neural networks.
[__opaque]
struct coopvecNV<T, let N : int>
{
    /// One value in every component, all the components, or those of another vector, converted.
    __init<each U>(expand each U values);

    /// One component.
    __subscript(uint index) -> T { get; set; }

    /// The number of components.
    int length();
}

}

[__available("450")]
namespace __glsl
{

/// The memory holds 16-bit floats.
static const int gl_ComponentTypeFloat16NV = 0;

/// The memory holds 32-bit floats.
static const int gl_ComponentTypeFloat32NV = 1;

/// The memory holds 64-bit floats.
static const int gl_ComponentTypeFloat64NV = 2;

/// The memory holds signed 8-bit integers.
static const int gl_ComponentTypeSignedInt8NV = 3;

/// The memory holds signed 16-bit integers.
static const int gl_ComponentTypeSignedInt16NV = 4;

/// The memory holds signed 32-bit integers.
static const int gl_ComponentTypeSignedInt32NV = 5;

/// The memory holds signed 64-bit integers.
static const int gl_ComponentTypeSignedInt64NV = 6;

/// The memory holds unsigned 8-bit integers.
static const int gl_ComponentTypeUnsignedInt8NV = 7;

/// The memory holds unsigned 16-bit integers.
static const int gl_ComponentTypeUnsignedInt16NV = 8;

/// The memory holds unsigned 32-bit integers.
static const int gl_ComponentTypeUnsignedInt32NV = 9;

/// The memory holds unsigned 64-bit integers.
static const int gl_ComponentTypeUnsignedInt64NV = 10;

/// The memory holds four signed bytes in each word.
static const int gl_ComponentTypeSignedInt8PackedNV = 1000491000;

/// The memory holds four unsigned bytes in each word.
static const int gl_ComponentTypeUnsignedInt8PackedNV = 1000491001;

/// The memory holds 8-bit floats with 4 bits of exponent.
static const int gl_ComponentTypeFloatE4M3NV = 1000491002;

/// The memory holds 8-bit floats with 5 bits of exponent.
static const int gl_ComponentTypeFloatE5M2NV = 1000491003;

/// Row after row.
static const int gl_CooperativeVectorMatrixLayoutRowMajorNV = 0;

/// Column after column.
static const int gl_CooperativeVectorMatrixLayoutColumnMajorNV = 1;

/// The device's own order for inference.
static const int gl_CooperativeVectorMatrixLayoutInferencingOptimalNV = 2;

/// The device's own order for training.
static const int gl_CooperativeVectorMatrixLayoutTrainingOptimalNV = 3;

}

[__available("GL_NV_cooperative_vector")]
namespace __glsl
{

/// Reads `v` from `buf`, at the byte `offset`.
void coopVecLoadNV<T, let N : int, Element, Index : __BuiltinIntegerType>(
    out coopvecNV<T, N> v, Element buf[], Index offset);

/// Writes `v` to `buf`, at the byte `offset`.
void coopVecStoreNV<T, let N : int, Element, Index : __BuiltinIntegerType>(
    coopvecNV<T, N> v, Element buf[], Index offset);

/// Stores the product of `matrix` and `v`.
void coopVecMatMulNV<Result, Input, Element, Index : __BuiltinIntegerType>(
    out Result result, Input v, constexpr int inputInterpretation, Element matrix[], Index matrixOffset,
    constexpr int matrixInterpretation, uint M, uint K, int matrixLayout, bool transpose, uint matrixStride);

/// Stores the product of `matrix` and `v`, plus `bias`.
void coopVecMatMulAddNV<Result, Input, Bias, Element, Index : __BuiltinIntegerType>(
    out Result result, Input v, constexpr int inputInterpretation, Element matrix[], Index matrixOffset,
    constexpr int matrixInterpretation, Bias bias[], Index biasOffset, constexpr int biasInterpretation, uint M, uint K,
    int matrixLayout, bool transpose, uint matrixStride);

/// Adds the outer product of `v1` and `v2` to the matrix in `buf`, atomically.
void coopVecOuterProductAccumulateNV<
    T, let N : int, let M : int, Element, Index : __BuiltinIntegerType>(
    coopvecNV<T, N> v1, coopvecNV<T, M> v2, Element buf[], Index offset, uint stride,
    int matrixLayout, constexpr int matrixInterpretation);

/// Adds `v` to the vector in `buf`, atomically.
void coopVecReduceSumAccumulateNV<T, let N : int, Element, Index : __BuiltinIntegerType>(
    coopvecNV<T, N> v, Element buf[], Index offset);

/// `left + right` for each component.
coopvecNV<T, N> operator+<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// `left - right` for each component.
coopvecNV<T, N> operator-<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// `left * right` for each component.
coopvecNV<T, N> operator*<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// `left / right` for each component.
coopvecNV<T, N> operator/<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// `left & right` for each component.
coopvecNV<T, N> operator&<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// `left | right` for each component.
coopvecNV<T, N> operator|<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// `left ^ right` for each component.
coopvecNV<T, N> operator^<T, let N : int>(coopvecNV<T, N> left, coopvecNV<T, N> right);

/// Each component of `value`, negated.
coopvecNV<T, N> operator-<T, let N : int>(coopvecNV<T, N> value);

/// Each component of `left` times `right`.
coopvecNV<T, N> operator*<T, let N : int>(coopvecNV<T, N> left, T right);

/// Each component of `right` times `left`.
coopvecNV<T, N> operator*<T, let N : int>(T left, coopvecNV<T, N> right);

}
