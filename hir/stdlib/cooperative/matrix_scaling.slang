// Cooperative matrices times scalars.

/// Scales every element.
[__primitive("coop_scale")]
__generic<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse>
linalg.CoopMat<T, S, M, N, R> operator*(linalg.CoopMat<T, S, M, N, R> left, T right);

/// Scales every element.
__generic<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse>
linalg.CoopMat<T, S, M, N, R> operator*(T left, linalg.CoopMat<T, S, M, N, R> right)
{
    return right * left;
}
