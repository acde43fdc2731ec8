// Bitwise and logical operators on types that conform to `ILogical`.

/// `left.bitAnd(right)` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
T operator&(T left, T right) { return left.bitAnd(right); }

/// `left.bitOr(right)` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
T operator|(T left, T right) { return left.bitOr(right); }

/// `left.bitXor(right)` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
T operator^(T left, T right) { return left.bitXor(right); }

/// `left.and(right)` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
T operator&&(T left, T right) { return left.and(right); }

/// `left.or(right)` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
T operator||(T left, T right) { return left.or(right); }

/// `value.bitNot()` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
__prefix T operator~(T value) { return value.bitNot(); }

/// `value.not()` for any `ILogical`.
[OverloadRank(-10)]
__generic<T : ILogical>
__prefix T operator!(T value) { return value.not(); }
