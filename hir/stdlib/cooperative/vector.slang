// Long vectors for neural networks. They are compiled as arrays, lane by lane, but for their products.

/// A vector of any length, whose matrix products the threads of a wave may share.
struct CoopVec<T : __BuiltinArithmeticType, let N : int> : IRWArray<T>, IArithmetic
{
    T __lanes[N];

    /// Zero in every component.
    __init() { fill(T(0)); }

    /// `t` in every component.
    [Differentiable]
    __init(T t) { fill(t); }

    /// `t` in every component.
    __init(int t) { fill(T(t)); }

    /// The components of `other`, converted.
    [Differentiable]
    __init<U : __BuiltinArithmeticType>(CoopVec<U, N> other) { copyFrom(other); }

    /// The vector of these `N` components.
    [Differentiable] [OverloadRank(-1)]
    __init<each U : __BuiltinArithmeticType>(expand each U args)
    {
        static_assert(countof(U) == N, "a CoopVec takes one value for each component");
        int next = 0;
        expand __setLane(next, each args);
    }

    /// The component at `index`.
    __subscript(int index) -> T
    {
        [Differentiable] get { return __lanes[index]; }
        [Differentiable] set { __lanes[index] = newValue; }
    }

    /// The number of components.
    int getCount() { return N; }

    /// Sets every component to `t`.
    [Differentiable] [mutating]
    void fill(T t)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) __lanes[i] = t;
    }

    /// Takes the components of `other`, converted.
    [Differentiable] [mutating]
    void copyFrom<U : __BuiltinArithmeticType>(CoopVec<U, N> other)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) __lanes[i] = T(other[i]);
    }

    /// The vector with `t` in every component.
    static This replicate(T t) { return This(t); }

    bool equals(This other) { return __order(other) == 0; }
    bool lessThan(This other) { return __order(other) < 0; }
    bool lessThanOrEquals(This other) { return __order(other) <= 0; }

    [Differentiable]
    This add(This other)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) other[i] = __lanes[i] + other[i];
        return other;
    }

    [Differentiable]
    This sub(This other)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) other[i] = __lanes[i] - other[i];
        return other;
    }

    [Differentiable]
    This mul(This other)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) other[i] = __lanes[i] * other[i];
        return other;
    }

    [Differentiable]
    This div(This other)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) other[i] = __lanes[i] / other[i];
        return other;
    }

    [Differentiable]
    This mod(This other)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) other[i] = __lanes[i] % other[i];
        return other;
    }

    [Differentiable]
    This neg() { return mul(This(-1)); }

    int __order(This other)
    {
        for (int i = 0; i < N; i++)
            if (__lanes[i] != other[i])
                return __lanes[i] < other[i] ? -1 : 1;
        return 0;
    }

    [Differentiable] [mutating]
    void __setLane<U : __BuiltinArithmeticType>(inout int next, U value)
    {
        __lanes[next++] = T(value);
    }
}
