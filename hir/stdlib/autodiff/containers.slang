// Tuples and optionals are differentiable when what they hold is.

extension<each T : IDifferentiable> Tuple<expand each T> : IDifferentiable
{
    typealias Differential = Tuple<expand (each T).Differential>;

    static Differential dzero() { return Differential(expand (each T).dzero()); }

    static Differential dadd(Differential a, Differential b)
    {
        return Differential(expand (each T).dadd(each a, each b));
    }
}

extension<T : IDifferentiable> Optional<T> : IDifferentiable
{
    typealias Differential = Optional<T.Differential>;

    static Differential dzero() { return none; }

    static Differential dadd(Differential a, Differential b)
    {
        if (!a.hasValue)
            return b;
        if (!b.hasValue)
            return a;
        return T.dadd(a.value, b.value);
    }
}
