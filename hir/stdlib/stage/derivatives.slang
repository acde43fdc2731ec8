// How a value changes between neighbouring pixels.

/// The change of `p` from one pixel to the next along x.
[__primitive("ddx")]
T ddx<T : __BuiltinFloatingPointType>(T p);

/// The change of `p` from one pixel to the next along x.
[__primitive("ddx")]
vector<T, N> ddx<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along x.
matrix<T, R, C> ddx<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> p)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ddx(p[i]);
    return result;
}

/// The change of `p` from one pixel to the next along x, one value for the whole quad.
[__primitive("ddx_coarse")]
T ddx_coarse<T : __BuiltinFloatingPointType>(T p);

/// The change of `p` from one pixel to the next along x, one value for the whole quad.
[__primitive("ddx_coarse")]
vector<T, N> ddx_coarse<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along x, one value for the whole quad.
matrix<T, R, C> ddx_coarse<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> p)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ddx_coarse(p[i]);
    return result;
}

/// The change of `p` from one pixel to the next along x, within this row or column of the quad.
[__primitive("ddx_fine")]
T ddx_fine<T : __BuiltinFloatingPointType>(T p);

/// The change of `p` from one pixel to the next along x, within this row or column of the quad.
[__primitive("ddx_fine")]
vector<T, N> ddx_fine<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along x, within this row or column of the quad.
matrix<T, R, C> ddx_fine<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> p)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ddx_fine(p[i]);
    return result;
}

/// The change of `p` from one pixel to the next along y.
[__primitive("ddy")]
T ddy<T : __BuiltinFloatingPointType>(T p);

/// The change of `p` from one pixel to the next along y.
[__primitive("ddy")]
vector<T, N> ddy<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along y.
matrix<T, R, C> ddy<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> p)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ddy(p[i]);
    return result;
}

/// The change of `p` from one pixel to the next along y, one value for the whole quad.
[__primitive("ddy_coarse")]
T ddy_coarse<T : __BuiltinFloatingPointType>(T p);

/// The change of `p` from one pixel to the next along y, one value for the whole quad.
[__primitive("ddy_coarse")]
vector<T, N> ddy_coarse<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along y, one value for the whole quad.
matrix<T, R, C> ddy_coarse<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> p)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ddy_coarse(p[i]);
    return result;
}

/// The change of `p` from one pixel to the next along y, within this row or column of the quad.
[__primitive("ddy_fine")]
T ddy_fine<T : __BuiltinFloatingPointType>(T p);

/// The change of `p` from one pixel to the next along y, within this row or column of the quad.
[__primitive("ddy_fine")]
vector<T, N> ddy_fine<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> p);

/// The change of `p` from one pixel to the next along y, within this row or column of the quad.
matrix<T, R, C> ddy_fine<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> p)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ddy_fine(p[i]);
    return result;
}

/// The summed magnitudes of the changes of `x` along both screen axes.
[__primitive("fwidth")]
T fwidth<T : __BuiltinFloatingPointType>(T x);

/// The summed magnitudes of the changes of `x` along both screen axes.
[__primitive("fwidth")]
vector<T, N> fwidth<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The summed magnitudes of the changes of `x` along both screen axes.
matrix<T, R, C> fwidth<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = fwidth(x[i]);
    return result;
}

/// The summed magnitudes of the changes of `x` along both screen axes, one value for the whole
/// quad.
[__primitive("fwidth_coarse")]
T fwidth_coarse<T : __BuiltinFloatingPointType>(T x);

/// The summed magnitudes of the changes of `x` along both screen axes, one value for the whole
/// quad.
[__primitive("fwidth_coarse")]
vector<T, N> fwidth_coarse<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The summed magnitudes of the changes of `x` along both screen axes, one value for the whole
/// quad.
matrix<T, R, C> fwidth_coarse<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = fwidth_coarse(x[i]);
    return result;
}

/// The summed magnitudes of the changes of `x` along both screen axes, within this row or column of
/// the quad.
[__primitive("fwidth_fine")]
T fwidth_fine<T : __BuiltinFloatingPointType>(T x);

/// The summed magnitudes of the changes of `x` along both screen axes, within this row or column of
/// the quad.
[__primitive("fwidth_fine")]
vector<T, N> fwidth_fine<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The summed magnitudes of the changes of `x` along both screen axes, within this row or column of
/// the quad.
matrix<T, R, C> fwidth_fine<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = fwidth_fine(x[i]);
    return result;
}
