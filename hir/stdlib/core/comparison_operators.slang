// Comparisons of types that conform to `IComparable`.

/// `left.equals(right)` for any `IComparable`.
[OverloadRank(-10)]
__generic<T : IComparable>
bool operator==(T left, T right) { return left.equals(right); }

/// `!left.equals(right)` for any `IComparable`.
[OverloadRank(-10)]
__generic<T : IComparable>
bool operator!=(T left, T right) { return !left.equals(right); }

/// `left.lessThan(right)` for any `IComparable`.
[OverloadRank(-10)]
__generic<T : IComparable>
bool operator<(T left, T right) { return left.lessThan(right); }

/// `left.lessThanOrEquals(right)` for any `IComparable`.
[OverloadRank(-10)]
__generic<T : IComparable>
bool operator<=(T left, T right) { return left.lessThanOrEquals(right); }

/// `right.lessThan(left)` for any `IComparable`.
[OverloadRank(-10)]
__generic<T : IComparable>
bool operator>(T left, T right) { return right.lessThan(left); }

/// `right.lessThanOrEquals(left)` for any `IComparable`.
[OverloadRank(-10)]
__generic<T : IComparable>
bool operator>=(T left, T right) { return right.lessThanOrEquals(left); }
