// Lengths, directions and light at a surface.

[__scalars_as_vectors]
namespace __glsl
{

/// The length of `x`.
T length<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return N == 1 ? ::abs(x[0]) : ::length(x);
}

/// The distance between `p0` and `p1`.
T distance<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p0, vector<T, N> p1)
{
    return N == 1 ? ::abs(p0[0] - p1[0]) : ::distance(p0, p1);
}

/// The dot product of `x` and `y`.
T dot<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return N == 1 ? x[0] * y[0] : ::dot(x, y);
}

/// The cross product of `x` and `y`.
[__primitive("cross")]
vector<T, 3> cross<T : __BuiltinFloatingPointType>(vector<T, 3> x, vector<T, 3> y);

/// The vector of length 1 in the direction of `x`.
vector<T, N> normalize<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return N == 1 ? __sign(x) : ::normalize(x);
}

/// `N` if `I` points against `Nref`, and `-N` otherwise.
vector<T, L> faceforward<T : __BuiltinFloatingPointType, let L : int>(
    vector<T, L> N, vector<T, L> I, vector<T, L> Nref)
{
    return L == 1 ? (Nref[0] * I[0] < T(0) ? N : -N) : ::faceforward(N, I, Nref);
}

/// The direction in which `I` leaves a mirror whose unit normal is `N`.
vector<T, L> reflect<T : __BuiltinFloatingPointType, let L : int>(vector<T, L> I, vector<T, L> N)
{
    return L == 1 ? vector<T, L>(::reflect(I[0], N[0])) : ::reflect(I, N);
}

/// The direction in which the unit vector `I` passes through a surface whose unit normal is `N`,
/// where `eta` is the ratio of the refractive indices. It is zero if all is reflected.
vector<T, L> refract<T : __BuiltinFloatingPointType, let L : int>(
    vector<T, L> I, vector<T, L> N, T eta)
{
    return L == 1 ? vector<T, L>(::refract(I[0], N[0], eta)) : ::refract(I, N, eta);
}

}
