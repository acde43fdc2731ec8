// The inverse of a matrix: its adjugate over its determinant.

[__available("140 es300")]
namespace __glsl
{

/// The inverse of `m`. It is undefined if `m` is singular.
matrix<T, 2, 2> inverse<T : __BuiltinFloatingPointType>(matrix<T, 2, 2> m)
{
    let adjugate = matrix<T, 2, 2>(m[1].y, -m[0].y, -m[1].x, m[0].x);
    return adjugate / (m[0].x * m[1].y - m[0].y * m[1].x);
}

/// The inverse of `m`. It is undefined if `m` is singular.
matrix<T, 3, 3> inverse<T : __BuiltinFloatingPointType>(matrix<T, 3, 3> m)
{
    let cofactors = matrix<T, 3, 3>(::cross(m[1], m[2]), ::cross(m[2], m[0]), ::cross(m[0], m[1]));
    return ::transpose(cofactors) / ::dot(m[0], cofactors[0]);
}

/// The inverse of `m`. It is undefined if `m` is singular.
matrix<T, 4, 4> inverse<T : __BuiltinFloatingPointType>(matrix<T, 4, 4> m)
{
    // The minors of the first two columns, and of the last two.
    let s = ::cross(m[0].xyz, m[1].xyz);
    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
    let t = ::cross(m[2].xyz, m[3].xyz);
    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;

    let cofactors = matrix<T, 4, 4>(
        vector<T, 4>(::cross(m[1].xyz, v) + t * m[1].w, -::dot(m[1].xyz, t)),
        vector<T, 4>(::cross(v, m[0].xyz) - t * m[0].w, ::dot(m[0].xyz, t)),
        vector<T, 4>(::cross(m[3].xyz, u) + s * m[3].w, -::dot(m[3].xyz, s)),
        vector<T, 4>(::cross(u, m[2].xyz) - s * m[2].w, ::dot(m[2].xyz, s)));
    return ::transpose(cofactors) / (::dot(s, v) + ::dot(t, u));
}

}
