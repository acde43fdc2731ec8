// Arithmetic on types that conform to `IArithmetic`.

/// `left.add(right)` for any `IArithmetic`.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
T operator+(T left, T right) { return left.add(right); }

/// `left.sub(right)` for any `IArithmetic`.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
T operator-(T left, T right) { return left.sub(right); }

/// `left.mul(right)` for any `IArithmetic`.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
T operator*(T left, T right) { return left.mul(right); }

/// `left.div(right)` for any `IArithmetic`.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
T operator/(T left, T right) { return left.div(right); }

/// `left.mod(right)` for any `IArithmetic`.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
T operator%(T left, T right) { return left.mod(right); }

/// `value.neg()` for any `IArithmetic`.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
__prefix T operator-(T value) { return value.neg(); }

/// `value` itself.
[Differentiable] [OverloadRank(-10)]
__generic<T : IArithmetic>
__prefix T operator+(T value) { return value; }
