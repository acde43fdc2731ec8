// Tuples.

/// A fixed list of values of any types, whose members are `_0`, `_1` and so on.
struct Tuple<each T> {}

/// The tuple of these values.
Tuple<expand each T> makeTuple<each T>(expand each T v)
{
    return Tuple<expand each T>(expand each v);
}

/// The elements of `t` followed by those of `u`.
Tuple<expand each T, expand each U> concat<each T, each U>(
    Tuple<expand each T> t, Tuple<expand each U> u)
{
    return Tuple<expand each T, expand each U>(expand each t, expand each u);
}

// Tuples are ordered by the first elements that differ.
extension<each T : IComparable> Tuple<expand each T> : IComparable
{
    bool equals(This other) { return __order(other) == 0; }
    bool lessThan(This other) { return __order(other) < 0; }
    bool lessThanOrEquals(This other) { return __order(other) <= 0; }

    int __order(This other)
    {
        int order = 0;
        expand __refineOrder(order, each this, each other);
        return order;
    }
}

void __refineOrder<T : IComparable>(inout int order, T left, T right)
{
    if (order == 0 && !left.equals(right))
        order = left.lessThan(right) ? -1 : 1;
}
