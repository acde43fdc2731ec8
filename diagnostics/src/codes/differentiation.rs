//! Errors in custom derivatives, and derivatives that would be lost.

use crate::code::declare_codes;
use crate::example::{check, compile};

declare_codes! {
    /// An attribute that links a function with its derivative names something other than a function.
    EXPECTED_DERIVATIVE_FUNCTION {
        number: 31146;
        phase: Inference;
        level: Error;
        example: check("
            static int slope;
            [ForwardDerivative(slope)] float f(float x) { return x; }
        ");
    }

    /// A custom derivative does not have the parameters that its function calls for.
    DERIVATIVE_SIGNATURE_MISMATCH {
        number: 31149;
        phase: Inference;
        level: Error;
        example: check("
            void slope() {}
            [ForwardDerivative(slope)] float f(float x) { return x; }
        ");
    }

    /// `[DerivativeMember]` is on a field that is not differentiable.
    NON_DIFFERENTIABLE_DERIVATIVE_MEMBER {
        number: 30310;
        phase: Validation;
        level: Error;
        example: check("
            struct Slope : IDifferentiable { float id; }
            struct Hit { [DerivativeMember(Slope.id)] int id; }
        ");
    }

    /// `[TreatAsDifferentiable]` is on a requirement. It belongs on the definition.
    TREAT_AS_DIFFERENTIABLE_ON_REQUIREMENT {
        number: 30313;
        phase: Validation;
        level: Error;
        example: check("interface ICurve { [TreatAsDifferentiable] float at(float x); }");
    }

    /// `[DerivativeMember]` is on something other than a field.
    MISPLACED_DERIVATIVE_MEMBER {
        number: 31132;
        phase: Validation;
        level: Error;
        example: check("
            struct Slope { float x; }
            [DerivativeMember(Slope.x)] static float x;
        ");
    }

    /// A custom derivative is given to a requirement. Give it to the member that satisfies the requirement.
    DERIVATIVE_OF_REQUIREMENT {
        number: 31152;
        phase: Validation;
        level: Error;
        example: check("
            DifferentialPair<float> slope(DifferentialPair<float> x) { return x; }
            interface ICurve { [ForwardDerivative(slope)] static float at(float x); }
        ");
    }

    /// A requirement serves as a custom derivative.
    REQUIREMENT_AS_DERIVATIVE {
        number: 31153;
        phase: Validation;
        level: Error;
        example: check("
            interface ICurve
            {
                static DifferentialPair<float> slope(DifferentialPair<float> x);
                [ForwardDerivative(slope)] static float at(float x) { return x; }
            }
        ");
    }

    /// A static function has a custom derivative that is not static.
    NON_STATIC_DERIVATIVE {
        number: 31156;
        phase: Validation;
        level: Error;
        example: check("
            struct Curve
            {
                [ForwardDerivativeOf(at)] DifferentialPair<float> slope(DifferentialPair<float> x) { return x; }
                static float at(float x) { return x; }
            }
        ");
    }

    /// A differentiable function passes a derivative to a function that has none. Mark the callee
    /// `[Differentiable]`, or the call `no_diff`.
    DERIVATIVE_LOST_IN_CALL {
        number: 41022;
        phase: Validation;
        level: Error;
        example: check("
            float plain(float x) { return x; }
            [Differentiable] float f(float x) { return plain(x); }
        ");
    }

    /// A derivative passes through a function that has none, on its way into an output or a part of a variable. It
    /// counts as zero there. slangc accepts this without a word.
    DERIVATIVE_LOST_THROUGH_MEMORY {
        number: 90022;
        phase: Validation;
        level: Warning;
        example: check("
            float plain(float x) { return x; }
            [Differentiable] void f(float x, out float y) { y = plain(x); }
        ");
    }

    /// An output of a differentiable call goes to a place that holds no derivative.
    DERIVATIVE_LOST_IN_OUTPUT {
        number: 41025;
        phase: Validation;
        level: Error;
        example: check("
            struct Sample : IDifferentiable { no_diff float weight; float value; }
            [Differentiable] void copy(float x, out float y) { y = x; }
            [Differentiable] void f(inout Sample sample, float x) { copy(x, sample.weight); }
        ");
    }

    /// `fwd_diff` or `bwd_diff` is applied to a function that has no such derivative. Mark the function
    /// `[Differentiable]`.
    NOT_DIFFERENTIABLE {
        number: 30027;
        phase: Validation;
        level: Error;
        example: check("
            float square(float x) { return x * x; }
            float slope(float x) { return fwd_diff(square)(diffPair(x, 1)).d; }
        ");
    }

    /// A method that is not differentiable meets a `[Differentiable]` requirement.
    NON_DIFFERENTIABLE_WITNESS {
        number: 38110;
        phase: Validation;
        level: Error;
        example: check("
            interface ICurve { [Differentiable] float at(float x); }
            struct Line : ICurve { float at(float x) { return x; } }
        ");
    }

    /// A differentiable function stores a derivative where none is kept. `detach` says that this is meant.
    DERIVATIVE_LOST_IN_ASSIGNMENT {
        number: 41031;
        phase: Validation;
        level: Error;
        example: check("
            struct Sample : IDifferentiable { no_diff float weight; float value; }
            [Differentiable] void f(inout Sample sample, float x) { sample.weight = x; }
        ");
    }

    /// A backward derivative cannot tell how often a loop runs. Give the loop `[MaxIters(n)]` or
    /// `[ForceUnroll]`.
    UNBOUNDED_DIFFERENTIATED_LOOP {
        number: 30510;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [Differentiable] float shrink(float x) { while (x > 1) x *= x / 4; return x; }
            RWStructuredBuffer<float> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main()
            {
                var x = diffPair(data[0]);
                bwd_diff(shrink)(x, 1);
                data[0] = x.d;
            }
        "#);
    }
}
