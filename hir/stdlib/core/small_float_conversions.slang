// Widening the floating-point formats for storage.

extension<T : __BuiltinFloatingPointType> T
{
    /// The same number, widened.
    __implicit_conversion(150)
    __init(BFloat16 value) { return T(value.__widened()); }

    /// The same number, widened.
    __init(FloatE4M3 value) { return T(value.__widened()); }

    /// The same number, widened.
    __init(FloatE5M2 value) { return T(value.__widened()); }
}

extension<T : __BuiltinFloatingPointType, let N : int> vector<T, N>
{
    /// The same numbers, widened.
    __init(vector<BFloat16, N> value)
    {
        [ForceUnroll] for (int i = 0; i < N; i++)
            this[i] = T(value[i].__widened());
    }

    /// The same numbers, widened.
    __init(vector<FloatE4M3, N> value)
    {
        [ForceUnroll] for (int i = 0; i < N; i++)
            this[i] = T(value[i].__widened());
    }

    /// The same numbers, widened.
    __init(vector<FloatE5M2, N> value)
    {
        [ForceUnroll] for (int i = 0; i < N; i++)
            this[i] = T(value[i].__widened());
    }
}
