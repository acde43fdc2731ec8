// Attributes of automatic differentiation.

/// What to do when a function that is computed twice has effects.
enum SideEffectBehavior
{
    /// Give a warning.
    Warn = 0,
    /// Accept it.
    Allow = 1,
}

/// Generates this function's forward and backward derivatives on demand.
__attributeTarget(FunctionDeclBase)
attribute_syntax [Differentiable(order : int = 0)] : DifferentiableAttribute;

/// Generates this function's forward derivative on demand.
__attributeTarget(FunctionDeclBase)
attribute_syntax [ForwardDifferentiable] : ForwardDifferentiableAttribute;

/// Another spelling of `Differentiable`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [BackwardDifferentiable(order : int = 0)] : BackwardDifferentiableAttribute;

/// Lets each implementation of this requirement be differentiable or not.
__attributeTarget(FunctionDeclBase)
attribute_syntax [MaybeDifferentiable] : MaybeDifferentiableAttribute;

/// Lets differentiable code call this, with derivatives of zero.
attribute_syntax [TreatAsDifferentiable] : TreatAsDifferentiableAttribute;

/// Gives this function a forward derivative of zero.
__attributeTarget(FunctionDeclBase)
attribute_syntax [HasTrivialForwardDerivative] : HasTrivialForwardDerivativeAttribute;

/// Names the hand-written forward derivative of this function.
__attributeTarget(FunctionDeclBase)
attribute_syntax [ForwardDerivative(function)] : ForwardDerivativeAttribute;

/// Names the hand-written backward derivative of this function.
__attributeTarget(FunctionDeclBase)
attribute_syntax [BackwardDerivative(function)] : BackwardDerivativeAttribute;

/// Names a function to differentiate in place of this one.
__attributeTarget(FunctionDeclBase)
attribute_syntax [PrimalSubstitute(function)] : PrimalSubstituteAttribute;

/// Makes this the forward derivative of `function`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [ForwardDerivativeOf(function)] : ForwardDerivativeOfAttribute;

/// Makes this the backward derivative of `function`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [BackwardDerivativeOf(function)] : BackwardDerivativeOfAttribute;

/// Makes this the function that is differentiated in place of `function`.
__attributeTarget(FunctionDeclBase)
attribute_syntax [PrimalSubstituteOf(function)] : PrimalSubstituteOfAttribute;

/// Treats `this` as a constant in the derivatives of this method.
__attributeTarget(FunctionDeclBase)
attribute_syntax [NoDiffThis] : NoDiffThisAttribute;

/// Keeps this function's result for the backward pass.
__attributeTarget(FunctionDeclBase)
attribute_syntax [PreferCheckpoint] : PreferCheckpointAttribute;

/// Calls this function again in the backward pass rather than keep its result.
__attributeTarget(FunctionDeclBase)
attribute_syntax [PreferRecompute(
    behavior : SideEffectBehavior = SideEffectBehavior.Warn)] : PreferRecomputeAttribute;

/// Names the field of the `Differential` type that holds this field's derivative.
attribute_syntax [DerivativeMember(member)] : DerivativeMemberAttribute;
