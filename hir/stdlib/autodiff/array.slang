// Arrays are differentiated element by element.

extension<T : IDifferentiable, let N : int> Array<T, N> : IDifferentiable
{
    typealias Differential = Array<T.Differential, N>;

    static Differential dzero() { return makeArrayFromElement<T.Differential, N>(T.dzero()); }

    static Differential dadd(Differential a, Differential b)
    {
        for (int i = 0; i < N; i++) a[i] = T.dadd(a[i], b[i]);
        return a;
    }
}

extension<T : IDifferentiablePtrType, let N : int> Array<T, N> : IDifferentiablePtrType
{
    typealias Differential = Array<T.Differential, N>;
}
