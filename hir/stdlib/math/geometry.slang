// Lengths and directions.

/// The sum of the products of matching components.
[Differentiable] [__primitive("dot")]
T dot<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The sum of the products of matching components.
[__primitive("dot")]
T dot<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The product of two scalars.
[Differentiable]
T dot<T : __BuiltinFloatingPointType>(T x, T y) { return x * y; }

/// The vector at right angles to `left` and `right`, by the right-hand rule.
[Differentiable] [__primitive("cross")]
vector<T, 3> cross<T : __BuiltinFloatingPointType>(vector<T, 3> left, vector<T, 3> right);

/// The vector at right angles to `left` and `right`, by the right-hand rule.
vector<T, 3> cross<T : __BuiltinIntegerType>(vector<T, 3> left, vector<T, 3> right)
{
    return left.yzx * right.zxy - left.zxy * right.yzx;
}

/// The Euclidean length of `x`.
[Differentiable]
T length<T : __BuiltinFloatingPointType>(T x) { return abs(x); }

/// The Euclidean length of `x`.
[Differentiable] [__primitive("length")]
T length<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The Euclidean distance between the points `x` and `y`.
[Differentiable]
T distance<T : __BuiltinFloatingPointType>(T x, T y) { return abs(x - y); }

/// The Euclidean distance between the points `x` and `y`.
[Differentiable] [__primitive("distance")]
T distance<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// `x` scaled to length 1.
[Differentiable]
T normalize<T : __BuiltinFloatingPointType>(T x) { return x / abs(x); }

/// `x` scaled to length 1.
[Differentiable] [__primitive("normalize")]
vector<T, N> normalize<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);
