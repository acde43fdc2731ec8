// Mapping several cooperative matrices at once.

extension<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse, each Rest : ICoopElement>
    Tuple<linalg.CoopMat<T, S, M, N, R>, expand linalg.CoopMat<each Rest, S, M, N, R>>
{
    /// The matrix of `mapOp(row, column, elements...)`.
    linalg.CoopMat<T, S, M, N, R> MapElement(functype(uint, uint, T, expand each Rest) -> T mapOp);

    /// The matrix of `mapOp(row, column, elements...)`.
    linalg.CoopMat<T, S, M, N, R> MapElement<F : IFunc<T, uint, uint, T, expand each Rest>>(
        F mapOp);
}
