// Light at a surface.

/// The direction `i` mirrored at a surface with the unit normal `n`.
[Differentiable]
T reflect<T : __BuiltinFloatingPointType>(T i, T n) { return i - T(2) * n * i * n; }

/// The direction `i` mirrored at a surface with the unit normal `n`.
[Differentiable] [__primitive("reflect")]
vector<T, N> reflect<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> i, vector<T, N> n);

/// The unit direction `i` bent at a surface with the unit normal `n` and the ratio of indices
/// `eta`; zero under total internal reflection.
[Differentiable]
T refract<T : __BuiltinFloatingPointType>(T i, T n, T eta)
{
    let cosine = n * i;
    let k = T(1) - eta * eta * (T(1) - cosine * cosine);
    return k < T(0) ? T(0) : eta * i - (eta * cosine + sqrt(k)) * n;
}

/// The unit direction `i` bent at a surface with the unit normal `n` and the ratio of indices
/// `eta`; zero under total internal reflection.
[Differentiable] [__primitive("refract")]
vector<T, N> refract<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> i, vector<T, N> n, T eta);

/// `n` if `ng` faces against `i`, otherwise `-n`.
[__primitive("faceforward")]
vector<T, N> faceforward<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> n, vector<T, N> i, vector<T, N> ng);

/// The ambient, diffuse and specular terms of Blinn-Phong lighting with exponent `m`, and a 1.
[Differentiable]
float4 lit(float n_dot_l, float n_dot_h, float m)
{
    let specular = n_dot_l < 0.0 || n_dot_h < 0.0 ? 0.0 : pow(n_dot_h, m);
    return float4(1.0, max(n_dot_l, 0.0), specular, 1.0);
}

/// The attenuation vector (1, d, d², 1/d), from `x` = (_, d², d², _) and `y` = (_, 1/d, _, 1/d).
[Differentiable]
vector<T, 4> dst<T : __BuiltinFloatingPointType>(vector<T, 4> x, vector<T, 4> y)
{
    return vector<T, 4>(T(1), x.y * y.y, x.z, y.w);
}
