// Cooperative vectors of floating-point numbers are differentiable.

extension<T : __BuiltinFloatingPointType, let N : int> CoopVec<T, N> : IDifferentiableArithmetic
{
    typealias Differential = CoopVec<T, N>;

    static This dzero() { return This(); }
    static This dadd(This a, This b) { return a.add(b); }
}
