// Matrices as numbers in generic code. Order and narrowing look at the first component only.

extension<T : __BuiltinFloatingPointType, let R : int, let C : int, let L : int>
    matrix<T, R, C, L> : IFloat
{
    typealias Differential = matrix<T, R, C, L>;

    [Differentiable] static This dzero() { return This(T(0)); }
    [Differentiable] static This dadd(This a, This b) { return a + b; }
    [Differentiable] float toFloat() { return float(this[0][0]); }
    [Differentiable] This scale<S : __BuiltinFloatingPointType>(S scale) { return this * T(scale); }

    bool equals(This other) { return all(this == other); }
    bool lessThan(This other) { return this[0][0] < other[0][0]; }
    bool lessThanOrEquals(This other) { return this[0][0] <= other[0][0]; }

    [Differentiable] This add(This other) { return this + other; }
    [Differentiable] This sub(This other) { return this - other; }
    [Differentiable] This mul(This other) { return this * other; }
    [Differentiable] This div(This other) { return this / other; }
    [Differentiable] This mod(This other) { return this % other; }
    [Differentiable] This neg() { return -this; }
}
