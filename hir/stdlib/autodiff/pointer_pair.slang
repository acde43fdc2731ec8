// References to memory together with the memory that holds their derivatives.

/// A reference whose derivative is another reference.
interface IDifferentiablePtrType
{
    /// The reference to the derivatives.
    associatedtype Differential : IDifferentiablePtrType;
}

/// A reference and the reference to its derivatives.
struct DifferentialPtrPair<T : IDifferentiablePtrType> : IDifferentiablePtrType
{
    T primal;
    T.Differential differential;

    /// The type of the pair's own derivative.
    typealias Differential = DifferentialPtrPair<T.Differential>;
    /// The type of the reference to the derivatives.
    typealias DifferentialElementType = T.Differential;

    /// The pair of `primal` and `diff`.
    __init(T primal, T.Differential diff)
    {
        this.primal = primal;
        differential = diff;
    }

    /// The reference to the values.
    property p : T { get { return primal; } }
    /// The reference to the values.
    property v : T { get { return primal; } }
    /// The reference to the derivatives.
    property d : T.Differential { get { return differential; } }
}

/// The derivative of something that has none.
struct NullDifferential : IDifferentiable
{
    /// The type of its own derivative.
    typealias Differential = NullDifferential;
    /// Its only value.
    static NullDifferential dzero() { return {}; }
    /// Its only value.
    static NullDifferential dadd(NullDifferential a, NullDifferential b) { return {}; }
}
