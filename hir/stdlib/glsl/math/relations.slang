// Comparing vectors component by component. These take no scalars.

namespace __glsl
{

/// For each component, whether that of `x` is less than that of `y`.
vector<bool, N> lessThan<T : __BuiltinArithmeticType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return x < y;
}

/// For each component, whether that of `x` is at most that of `y`.
vector<bool, N> lessThanEqual<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> x, vector<T, N> y)
{
    return x <= y;
}

/// For each component, whether that of `x` is greater than that of `y`.
vector<bool, N> greaterThan<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> x, vector<T, N> y)
{
    return x > y;
}

/// For each component, whether that of `x` is at least that of `y`.
vector<bool, N> greaterThanEqual<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> x, vector<T, N> y)
{
    return x >= y;
}

/// For each component, whether that of `x` is equal to that of `y`.
vector<bool, N> equal<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return x == y;
}

/// For each component, whether that of `x` is different from that of `y`.
vector<bool, N> notEqual<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return x != y;
}

/// Whether some component of `x` is true.
[__primitive("any")]
bool any<let N : int>(vector<bool, N> x);

/// Whether every component of `x` is true.
[__primitive("all")]
bool all<let N : int>(vector<bool, N> x);

/// The opposite of each component of `x`.
vector<bool, N> not<let N : int>(vector<bool, N> x) { return !x; }

}
