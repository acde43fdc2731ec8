// Values together with their derivatives.

/// A value and its derivative.
struct DifferentialPair<T : IDifferentiable> : IDifferentiable
{
    T primal;
    T.Differential differential;

    /// The type of the pair's own derivative.
    typealias Differential = DifferentialPair<T.Differential>;
    /// The type of the value's derivative.
    typealias DifferentialElementType = T.Differential;

    /// The pair of `primal` and its derivative `diff`.
    [Differentiable]
    __init(T primal, T.Differential diff)
    {
        this.primal = primal;
        differential = diff;
    }

    /// The value.
    property p : T { [Differentiable] get { return primal; } }
    /// The value.
    property v : T { [Differentiable] get { return primal; } }
    /// The derivative.
    property d : T.Differential { [Differentiable] get { return differential; } }

    /// The value.
    [Differentiable]
    T getPrimal() { return primal; }

    /// The derivative.
    [Differentiable]
    T.Differential getDifferential() { return differential; }

    /// The derivative of a constant pair.
    static Differential dzero() { return Differential(T.dzero(), T.Differential.dzero()); }

    /// The sum of two derivatives of a pair.
    static Differential dadd(Differential a, Differential b)
    {
        return Differential(T.dadd(a.p, b.p), T.Differential.dadd(a.d, b.d));
    }
}

/// The pair of `primal` and its derivative `diff`.
[Differentiable]
DifferentialPair<T> diffPair<T : IDifferentiable>(T primal, T.Differential diff)
{
    return DifferentialPair<T>(primal, diff);
}

/// The pair of `primal` and a zero derivative.
[Differentiable]
DifferentialPair<T> diffPair<T : IDifferentiable>(T primal) { return diffPair(primal, T.dzero()); }

/// Replaces the value in `p`.
void updatePrimal<T : IDifferentiable>(inout DifferentialPair<T> p, T newPrimal)
{
    p.primal = newPrimal;
}

/// Replaces the derivative in `p`.
void updateDiff<T : IDifferentiable>(inout DifferentialPair<T> p, T.Differential newDiff)
{
    p.differential = newDiff;
}

/// Replaces both halves of `p`.
void updatePair<T : IDifferentiable>(
    inout DifferentialPair<T> p, T newPrimal, T.Differential newDiff)
{
    p = diffPair(newPrimal, newDiff);
}

/// `x`, treated as a constant by differentiation.
[Differentiable] [__primitive("detach")]
T detach<T>(T x);
