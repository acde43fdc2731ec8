// `__expanded_op` is the primitive `op` written with simpler ones, and is differentiated in its
// place.

[Differentiable]
T __expanded_length<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return sqrt(dot(x, x));
}

[Differentiable]
T __expanded_distance<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return length(x - y);
}

[Differentiable]
vector<T, N> __expanded_normalize<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return x / length(x);
}

[Differentiable]
vector<T, N> __expanded_reflect<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> i, vector<T, N> n)
{
    return i - T(2) * dot(n, i) * n;
}

[Differentiable]
vector<T, N> __expanded_refract<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> i, vector<T, N> n, T eta)
{
    let cosine = dot(n, i);
    let k = T(1) - eta * eta * (T(1) - cosine * cosine);
    if (k < T(0))
        return vector<T, N>(T(0));
    return eta * i - (eta * cosine + sqrt(k)) * n;
}

[Differentiable]
vector<T, N> __expanded_faceforward<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> n, vector<T, N> i, vector<T, N> ng)
{
    return dot(ng, i) < T(0) ? n : -n;
}

[Differentiable]
vector<T, N> __expanded_smoothstep<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> low, vector<T, N> high, vector<T, N> x)
{
    let t = saturate((x - low) / (high - low));
    return t * t * (T(3) - T(2) * t);
}

[Differentiable]
T __expanded_determinant<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m)
{
    return __determinantByMinors(m);
}
