// Values that can be called, lambdas among them.

/// Something that can be called and may change itself in the call.
interface IMutatingFunc<TR, each TP>
{
    /// Makes the call.
    [mutating]
    TR operator()(expand each TP p);
}

/// Something that can be called with `TP` and returns `TR`.
interface IFunc<TR, each TP> : IMutatingFunc<TR, expand each TP>
{
    /// Makes the call.
    TR operator()(expand each TP p);
}

/// An `IMutatingFunc` whose call can be differentiated.
interface IDifferentiableMutatingFunc<TR : IDifferentiable, each TP : IDifferentiable>
    : IMutatingFunc<TR, expand each TP>
{
    /// Makes the call.
    [Differentiable] [mutating]
    TR operator()(expand each TP p);
}

/// An `IFunc` whose call can be differentiated.
interface IDifferentiableFunc<TR : IDifferentiable, each TP : IDifferentiable>
    : IFunc<TR, expand each TP>, IDifferentiableMutatingFunc<TR, expand each TP>
{
    /// Makes the call.
    [Differentiable]
    TR operator()(expand each TP p);
}
