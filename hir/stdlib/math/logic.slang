// Conditions over components.

/// Whether some component of `x` is not zero.
bool any<T : __BuiltinType>(T x) { return bool(x); }

/// Whether some component of `x` is not zero.
bool any<T : __BuiltinType, let N : int>(vector<T, N> x) { return __any(vector<bool, N>(x)); }

/// Whether some component of `x` is not zero.
bool any<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> x)
{
    bool result = false;
    [ForceUnroll] for (int i = 0; i < R; i++) result = result | any(x[i]);
    return result;
}

/// Whether every component of `x` is not zero.
bool all<T : __BuiltinType>(T x) { return bool(x); }

/// Whether every component of `x` is not zero.
bool all<T : __BuiltinType, let N : int>(vector<T, N> x) { return __all(vector<bool, N>(x)); }

/// Whether every component of `x` is not zero.
bool all<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> x)
{
    bool result = true;
    [ForceUnroll] for (int i = 0; i < R; i++) result = result & all(x[i]);
    return result;
}

/// `ifTrue` where `condition` holds and `ifFalse` elsewhere. Both are evaluated.
[Differentiable] [__primitive("select")]
T select<T>(bool condition, T ifTrue, T ifFalse);

/// `ifTrue` where `condition` holds and `ifFalse` elsewhere. Both are evaluated.
[Differentiable] [__primitive("select")]
vector<T, N> select<T, let N : int>(
    vector<bool, N> condition, vector<T, N> ifTrue, vector<T, N> ifFalse);

/// `ifTrue` where `condition` holds and `ifFalse` elsewhere. Both are evaluated.
[Differentiable] [__primitive("select")]
matrix<T, R, C> select<T, let R : int, let C : int>(
    matrix<bool, R, C> condition, matrix<T, R, C> ifTrue, matrix<T, R, C> ifFalse);

/// Whether both hold. Unlike `&&`, it always evaluates both.
bool and(bool v0, bool v1) { return v0 & v1; }

/// Whether both hold. Unlike `&&`, it always evaluates both.
vector<bool, N> and<let N : int>(vector<bool, N> v0, vector<bool, N> v1) { return v0 & v1; }

/// Whether both hold. Unlike `&&`, it always evaluates both.
matrix<bool, R, C> and<let R : int, let C : int>(matrix<bool, R, C> v0, matrix<bool, R, C> v1)
{
    return v0 & v1;
}

/// Whether either holds. Unlike `||`, it always evaluates both.
bool or(bool v0, bool v1) { return v0 | v1; }

/// Whether either holds. Unlike `||`, it always evaluates both.
vector<bool, N> or<let N : int>(vector<bool, N> v0, vector<bool, N> v1) { return v0 | v1; }

/// Whether either holds. Unlike `||`, it always evaluates both.
matrix<bool, R, C> or<let R : int, let C : int>(matrix<bool, R, C> v0, matrix<bool, R, C> v1)
{
    return v0 | v1;
}

[__primitive("any")]
bool __any<let N : int>(vector<bool, N> x);

[__primitive("all")]
bool __all<let N : int>(vector<bool, N> x);
