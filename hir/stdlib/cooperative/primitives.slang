// What the operations on cooperative matrices and vectors are made of.

static const int __ReduceRows = 1;
static const int __ReduceColumns = 2;
static const int __ReduceBlocks = 4;

[__primitive("zero")]
T __coopZero<T>();

[__primitive("coop_length")]
uint __coopLength<Matrix>(Matrix of);

[__primitive("coop_convert")]
To __coopConvert<To, From>(From from);

[__primitive("coop_multiply_add")]
Sum __coopMultiplyAdd<Sum, A, B, C>(A a, B b, C c, bool saturates);

// A call of one of these three is the `callback` of a primitive, and only stands for the function.

[noinline]
T __coopCombine<T>(T left, T right, functype(T, T) -> T combine) { return combine(left, right); }

[noinline]
T __coopApply<T>(uint row, uint column, T element, functype(uint, uint, T) -> T map)
{
    return map(row, column, element);
}

[noinline]
T __coopApplyFunctor<T, F : IFunc<T, uint, uint, T>>(uint row, uint column, T element, F map)
{
    return map(row, column, element);
}

[__primitive("coop_reduce")]
Reduced __coopReduce<Reduced, Matrix, T>(Matrix whole, int mask, T callback);

[__primitive("coop_map")]
Matrix __coopMap<Matrix, T>(Matrix whole, T callback);

[__primitive("coop_load")]
Matrix __coopLoad<Matrix, Memory, Order, each Scope>(
    Memory memory, uint element, uint stride, Order order, expand each Scope scope);

[__primitive("coop_load")]
Matrix __coopLoadAt<Matrix, Memory, Order>(
    __constref Memory memory, uint element, uint stride, Order order);

[__primitive("coop_store")]
void __coopStore<Matrix, Memory, Order, each Scope>(
    Matrix stored, Memory memory, uint element, uint stride, Order order, expand each Scope scope);

[__primitive("coop_store")]
void __coopStoreAt<Matrix, Memory, Order>(
    Matrix stored, __ref Memory memory, uint element, uint stride, Order order);

[__primitive("coop_load_tensor")]
Matrix __coopLoadTensor<Matrix, Memory, each Shape>(
    Matrix clipped, Memory memory, uint element, expand each Shape layoutAndView);

[__primitive("coop_store_tensor")]
void __coopStoreTensor<Matrix, Memory, each Shape>(
    Matrix stored, Memory memory, uint element, expand each Shape layoutAndView);

[__primitive("coop_vector_product")]
Result __coopProduct<Result, Input, each Operand>(
    Input input, CoopVecComponentType interpretation, int count, CoopVecMatrixLayout order,
    bool transposes, uint stride, expand each Operand matrixAndBias);

[__primitive("coop_vector_outer_product")]
void __coopOuterProduct<A, B, Memory>(
    A a, B b, Memory memory, int offset, uint stride, CoopVecMatrixLayout order,
    CoopVecComponentType interpretation);

[__primitive("coop_vector_outer_product")]
void __coopOuterProductAt<A, B, Memory>(
    A a, B b, __ref Memory memory, int offset, uint stride, CoopVecMatrixLayout order,
    CoopVecComponentType interpretation);

[__primitive("coop_vector_sum")]
void __coopSum<Vector, Memory>(Vector terms, Memory memory, int offset);

[__primitive("coop_vector_sum")]
void __coopSumAt<Vector, Memory>(Vector terms, __ref Memory memory, int offset);

[__primitive("coop_vector_load")]
Vector __coopLoadVector<Vector, Memory>(Memory memory, int offset, MemoryScope scope);

[__primitive("coop_vector_load")]
Vector __coopLoadVectorAt<Vector, Memory>(__constref Memory memory, int offset);

[__primitive("coop_vector_store")]
void __coopStoreVector<Vector, Memory>(Vector stored, Memory memory, int offset, MemoryScope scope);

[__primitive("coop_vector_store")]
void __coopStoreVectorAt<Vector, Memory>(Vector stored, __ref Memory memory, int offset);
