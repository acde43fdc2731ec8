// What a constructor that takes components becomes, where a format for storage is involved.

float __widenFloats<U : IFloatingPointCoopElement>(U value) { return floatCast<float>(value); }

vector<float, N> __widenFloats<U : IFloatingPointCoopElement, let N : int>(vector<U, N> value)
{
    vector<float, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = floatCast<float>(value[i]);
    return result;
}

// `model` only gives the type.
T __narrowFloats<T : IFloatingPointCoopElement>(float value, T model) { return floatCast<T>(value); }

vector<T, N> __narrowFloats<T : IFloatingPointCoopElement, let N : int>(
    vector<float, N> value, vector<T, N> model)
{
    vector<T, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = floatCast<T>(value[i]);
    return result;
}
