// Compound assignments to cooperative vectors.

/// `left = left + right`
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
void operator+=(inout CoopVec<T, N> left, CoopVec<T, N> right) { left = left + right; }

/// `left = left - right`
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
void operator-=(inout CoopVec<T, N> left, CoopVec<T, N> right) { left = left - right; }

/// `left = left * right`
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
void operator*=(inout CoopVec<T, N> left, CoopVec<T, N> right) { left = left * right; }

/// `left = left * right`
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
void operator*=(inout CoopVec<T, N> left, T right) { left = left * right; }

/// `left = left / right`
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
void operator/=(inout CoopVec<T, N> left, CoopVec<T, N> right) { left = left / right; }

/// `left = left % right`
[Differentiable]
__generic<T : __BuiltinArithmeticType, let N : int>
void operator%=(inout CoopVec<T, N> left, CoopVec<T, N> right) { left = left % right; }
