// The functions, and the forms of shared ones, that only HLSL has.

namespace __hlsl
{
    /// Whether each component of `value` is the same in every active lane.
    [OverloadRank(1)]
    vector<bool, N> WaveActiveAllEqual<T : __BuiltinType, let N : int>(vector<T, N> value)
    {
        vector<bool, N> result;
        [ForceUnroll] for (int i = 0; i < N; i++) result[i] = ::WaveActiveAllEqual(value[i]);
        return result;
    }

    /// Whether each element of `value` is the same in every active lane.
    [OverloadRank(1)]
    matrix<bool, R, C> WaveActiveAllEqual<T : __BuiltinType, let R : int, let C : int>(
        matrix<T, R, C> value)
    {
        matrix<bool, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveAllEqual(value[i]);
        return result;
    }

    /// The input `x`, interpolated at the centroid of the covered samples.
    [__primitive("interpolate_at_centroid")]
    T EvaluateAttributeCentroid<T : __BuiltinArithmeticType>(__constref T x);

    /// The input `x`, interpolated at the centroid of the covered samples.
    [__primitive("interpolate_at_centroid")]
    vector<T, N> EvaluateAttributeCentroid<T : __BuiltinArithmeticType, let N : int>(
        __constref vector<T, N> x);

    /// The input `x`, interpolated at the centroid of the covered samples.
    [__primitive("interpolate_at_centroid")]
    matrix<T, R, C> EvaluateAttributeCentroid<T : __BuiltinArithmeticType, let R : int, let C : int>(
        __constref matrix<T, R, C> x);

    /// Whether `x` is neither zero, subnormal, infinite nor NaN.
    bool isnormal<T : __BuiltinFloatingPointType>(T x)
    {
        let least = sizeof(T) == 2 ? T(0x1p-14) : sizeof(T) == 4 ? T(0x1p-126) : T(0x1p-1022l);
        return isfinite(x) & (abs(x) >= least);
    }

    /// Whether `x` is neither zero, subnormal, infinite nor NaN.
    vector<bool, N> isnormal<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
    {
        vector<bool, N> result;
        [ForceUnroll] for (int i = 0; i < N; i++) result[i] = isnormal(x[i]);
        return result;
    }

    /// Whether `x` is neither zero, subnormal, infinite nor NaN.
    matrix<bool, R, C> isnormal<T : __BuiltinFloatingPointType, let R : int, let C : int>(
        matrix<T, R, C> x)
    {
        matrix<bool, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = isnormal(x[i]);
        return result;
    }

    /// 0 where `x` is zero, and 1 elsewhere.
    int sign(uint x) { return int(x != 0); }

    /// 0 where `x` is zero, and 1 elsewhere.
    vector<int, N> sign<let N : int>(vector<uint, N> x) { return vector<int, N>(x != uint(0)); }

    /// 0 where `x` is zero, and 1 elsewhere.
    matrix<int, R, C> sign<let R : int, let C : int>(matrix<uint, R, C> x)
    {
        matrix<int, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = sign(x[i]);
        return result;
    }

    /// 0 where `x` is zero, and 1 elsewhere.
    int sign(uint64_t x) { return int(x != 0); }

    /// 0 where `x` is zero, and 1 elsewhere.
    vector<int, N> sign<let N : int>(vector<uint64_t, N> x)
    {
        return vector<int, N>(x != uint64_t(0));
    }

    /// 0 where `x` is zero, and 1 elsewhere.
    matrix<int, R, C> sign<let R : int, let C : int>(matrix<uint64_t, R, C> x)
    {
        matrix<int, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = sign(x[i]);
        return result;
    }

    /// Stops in a debugger, if one is attached.
    void DebugBreak() { debugBreak(); }

    /// The kinds of memory that `Barrier` orders.
    typealias MEMORY_TYPE_FLAG = uint;

    /// What `Barrier` waits for, and who sees the writes.
    typealias BARRIER_SEMANTIC_FLAG = uint;
}
