// A product and a sum in one step.

/// `a * b + c`, rounded once where the hardware can.
[Differentiable] [__primitive("fma")]
T fma<T : __BuiltinFloatingPointType>(T a, T b, T c);

/// `a * b + c`, rounded once where the hardware can.
[Differentiable] [__primitive("fma")]
vector<T, N> fma<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> a, vector<T, N> b, vector<T, N> c);

/// `a * b + c`, rounded once where the hardware can.
[Differentiable]
matrix<T, R, C> fma<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> a, matrix<T, R, C> b, matrix<T, R, C> c)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = fma(a[i], b[i], c[i]);
    return result;
}

/// `mvalue * avalue + bvalue`, fused or not as suits the target.
[Differentiable] [__primitive("fma")]
T mad<T : __BuiltinFloatingPointType>(T mvalue, T avalue, T bvalue);

/// `mvalue * avalue + bvalue`, fused or not as suits the target.
[Differentiable] [__primitive("fma")]
vector<T, N> mad<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> mvalue, vector<T, N> avalue, vector<T, N> bvalue);

/// `mvalue * avalue + bvalue`, fused or not as suits the target.
[Differentiable]
matrix<T, R, C> mad<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> mvalue, matrix<T, R, C> avalue, matrix<T, R, C> bvalue)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = mad(mvalue[i], avalue[i], bvalue[i]);
    return result;
}

/// `mvalue * avalue + bvalue`.
T mad<T : __BuiltinIntegerType>(T mvalue, T avalue, T bvalue) { return mvalue * avalue + bvalue; }

/// `mvalue * avalue + bvalue`.
vector<T, N> mad<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> mvalue, vector<T, N> avalue, vector<T, N> bvalue)
{
    return mvalue * avalue + bvalue;
}

/// `mvalue * avalue + bvalue`.
matrix<T, R, C> mad<T : __BuiltinIntegerType, let R : int, let C : int>(
    matrix<T, R, C> mvalue, matrix<T, R, C> avalue, matrix<T, R, C> bvalue)
{
    return mvalue * avalue + bvalue;
}
