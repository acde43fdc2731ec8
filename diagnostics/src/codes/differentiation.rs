//! Errors in custom derivatives, and derivatives that would be lost.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A struct is its own `Differential`, but one of its fields is not, so `dzero` and `dadd` cannot be
    /// synthesised.
    FIELD_NOT_ITS_OWN_DIFFERENTIAL {
        number: 30019;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Box<T : IDifferentiable> : IDifferentiable { typealias Differential = Box<T>; T value; }
        ");
    }

    /// A differentiable function has a `?:` whose condition is a vector. Use `select`.
    VECTOR_CONDITIONAL_IN_DERIVATIVE {
        number: 30055;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[Differentiable] float2 f(float2 x) { return x > 0 ? x : -x; }");
    }

    /// The `Differential` of a type has another `Differential` than itself.
    DIFFERENTIAL_NOT_ITS_OWN {
        number: 30096;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Slope : IDifferentiable { float x; int tag; }
            struct Point : IDifferentiable { typealias Differential = Slope; }
        ");
    }

    /// A differentiable field has no `[DerivativeMember]` that names its place in a declared `Differential`.
    UNMAPPED_DIFFERENTIABLE_FIELD {
        number: 30121;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Slope : IDifferentiable { float dx; }
            struct Point : IDifferentiable { typealias Differential = Slope; float x; }
        ");
    }

    /// A field is differentiable only under the constraints of an extension, which then has to define `dzero` and
    /// `dadd`.
    FIELD_DIFFERENTIABLE_IN_EXTENSION {
        number: 30125;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Box<T> { T value; }
            extension<T : IDifferentiable> Box<T> : IDifferentiable {}
        ");
    }

    /// An `__apply` extension returns something other than a tuple of the result and a context.
    APPLY_RESULT {
        number: 30127;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            float twice(float x) { return 2 * x; }
            __func_extension __apply(twice)(float x) -> float { return x; }
        ");
    }

    /// A type conforms to both `IDifferentiable` and `IDifferentiablePtrType`.
    VALUE_AND_POINTER_DIFFERENTIABLE {
        number: 30311;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Cell : IDifferentiable, IDifferentiablePtrType { typealias Differential = Cell; }");
    }

    /// `[MaybeDifferentiable]` is on something other than a requirement.
    MAYBE_DIFFERENTIABLE_DEFINITION {
        number: 30314;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[MaybeDifferentiable] float f(float x) { return x; }");
    }

    /// A loop in a differentiable function has no bound. Give it `[MaxIters(n)]` or `[ForceUnroll]`, or make it a
    /// `for` whose counter goes from one constant to another.
    UNBOUNDED_DIFFERENTIATED_LOOP {
        number: 30510;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("[Differentiable] float shrink(float x) { while (x > 1) x *= x / 4; return x; }");
    }

    /// `[DerivativeMember]` names something other than a field of the `Differential`.
    UNKNOWN_DERIVATIVE_MEMBER {
        number: 31130;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Slope : IDifferentiable { float dx; }
            struct Point : IDifferentiable { typealias Differential = Slope; [DerivativeMember(Slope.dy)] float x; }
        ");
    }

    /// `[DerivativeMember]` is used in a type that is not differentiable.
    DERIVATIVE_MEMBER_WITHOUT_DIFFERENTIAL {
        number: 31131;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Slope : IDifferentiable { float dx; }
            struct Point { [DerivativeMember(Slope.dx)] float x; }
        ");
    }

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

    /// A function names its derivative, and another function claims to be it too.
    REPEATED_DERIVATIVE {
        number: 31146;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            DifferentialPair<float> first(DifferentialPair<float> x) { return x; }
            [ForwardDerivative(first)] float f(float x) { return x; }
            [ForwardDerivativeOf(f)] DifferentialPair<float> second(DifferentialPair<float> x) { return x; }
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

    /// The parameters of a custom derivative do not determine the generic arguments of its function. Name the
    /// derivative on the function instead.
    UNDEDUCIBLE_ORIGINAL {
        number: 31151;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            float f<let N : int>(float x) { return N * x; }
            [BackwardDerivativeOf(f)] void back<let N : int>(inout DifferentialPair<float> x, float d) {}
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

    /// A method has a custom derivative that gets no `this`.
    DERIVATIVE_WITHOUT_THIS {
        number: 31154;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            DifferentialPair<float> slope(DifferentialPair<float> x) { return x; }
            struct Curve { [ForwardDerivative(slope)] float at(float x) { return x; } }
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

    /// The primal substitute of a differentiable function is not differentiable.
    NON_DIFFERENTIABLE_SUBSTITUTE {
        number: 31158;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            [Differentiable] float f(float x) { return x; }
            [PrimalSubstituteOf(f)] float g(float x) { return x; }
        ");
    }

    /// A differentiable method reads a field of a type that is not differentiable, so the field is a constant. Mark
    /// the method `[NoDiffThis]` if that is meant.
    FIELD_WITHOUT_DERIVATIVE {
        number: 31159;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("struct Lens { float zoom; [Differentiable] float scale(float x) { return zoom * x; } }");
    }

    /// A differentiable CUDA kernel has a differentiable parameter. Pass a `DiffTensorView`, or mark it `no_diff`.
    DIFFERENTIABLE_KERNEL_PARAMETER {
        number: 31214;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[CudaKernel] [Differentiable] void scale(float factor) {}");
    }

    /// `no_diff` stands before something other than a call or a subscript. For any other value, use `detach`.
    NO_DIFF_WITHOUT_CALL {
        number: 38031;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[Differentiable] float f(float x) { return no_diff x; }");
    }

    /// `no_diff` is used in a function that is not differentiable.
    NO_DIFF_OUTSIDE_DERIVATIVE {
        number: 38033;
        phase: Validation;
        level: Off, slang: Error;
        example: check("float f(float x) { return no_diff sin(x); }");
    }

    /// A differentiable parameter is `__constref`.
    BORROWED_DIFFERENTIABLE_PARAMETER {
        number: 38034;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[Differentiable] float f(__constref float x) { return x; }");
    }

    /// A differentiable method of a differentiable type is `[constref]`.
    BORROWED_DIFFERENTIABLE_THIS {
        number: 38036;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Point : IDifferentiable { float x; [constref] [Differentiable] float get() { return x; } }
        ");
    }

    /// A differentiable function calls `bwd_diff`, whose code cannot be differentiated again. Apply `bwd_diff`
    /// last, to a function that uses `fwd_diff`.
    NESTED_BACKWARD_DERIVATIVE {
        number: 38037;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            [Differentiable] float f(float x) { return x * x; }
            [Differentiable] void g(inout DifferentialPair<float> x) { bwd_diff(f)(x, 1); }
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

}
