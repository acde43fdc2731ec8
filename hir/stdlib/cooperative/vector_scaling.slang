// Cooperative vectors times scalars.

/// Scales every component.
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
CoopVec<T, N> operator*(CoopVec<T, N> left, T right) { return left.mul(CoopVec<T, N>(right)); }

/// Scales every component.
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
CoopVec<T, N> operator*(T left, CoopVec<T, N> right) { return right.mul(CoopVec<T, N>(left)); }
