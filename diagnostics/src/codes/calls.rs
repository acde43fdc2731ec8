//! Errors in overload resolution and in passing arguments.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// An `out` or `inout` argument is not a variable of the parameter's type. The same holds for the
    /// operand of `++` or `+=`.
    ARGUMENT_NOT_ASSIGNABLE {
        number: 30047;
        phase: Inference;
        level: Error;
        example: check("
            void clear(out float value) { value = 0; }
            void f() { clear(1.0); }
        ");
    }

    /// A `[mutating]` method is called on a value that cannot change.
    MUTATING_CALL_ON_IMMUTABLE {
        number: 30050;
        phase: Inference;
        level: Error;
        example: check("
            struct Counter { int count; [mutating] void bump() { count++; } }
            void f(const Counter counter) { counter.bump(); }
        ");
    }

    /// One variable is passed to an output and to another parameter, so the result depends on the order of the
    /// copies.
    ALIASED_OUTPUT {
        number: 30051;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            void swap(inout int a, inout int b) {}
            void f(int x) { swap(x, x); }
        ");
    }

    /// The result of a `[NoDiscard]` function is not used. Cast it to `void` if that is meant.
    DISCARDED_RESULT {
        number: 30059;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            [NoDiscard] bool tryLock() { return true; }
            void f() { tryLock(); }
        ");
    }

    /// A `[mutating]` method is called on an `in` parameter that cannot be copied. Make it `inout`.
    MUTATED_NON_COPYABLE_INPUT {
        number: 30067;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(RayQuery<0> query) { query.Proceed(); }");
    }

    /// A `[mutating]` method is called on an `in` parameter, so the caller does not see the change.
    MUTATED_INPUT {
        number: 30068;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            struct Counter { int count; [mutating] void add() { count++; } }
            void f(Counter counter) { counter.add(); }
        ");
    }

    /// An `out` or `inout` parameter of interface type is given a variable of a concrete type, which cannot
    /// hold every result.
    CONCRETE_ARGUMENT_FOR_INTERFACE_OUTPUT {
        number: 30077;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight {}
            struct Sun : ILight {}
            void replace(inout ILight light) {}
            void f(Sun sun) { replace(sun); }
        ");
    }

    /// A `float` argument becomes a `double`, which is slow on most GPUs.
    IMPLICIT_DOUBLE {
        number: 30082;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            void record(double value) {}
            void f(float x) { record(x); }
        ");
    }

    /// Something other than a function is called or differentiated.
    NOT_CALLABLE {
        number: 33070;
        phase: Inference;
        level: Error;
        example: check("int f(int count) { return count(); }");
    }

    /// `GetAttributeAtVertex` is given an input that is not `nointerpolation`.
    UNINTERPOLATED_INPUT_EXPECTED {
        number: 39027;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Input { float depth; }
            float f(Input input) { return GetAttributeAtVertex(input.depth, 0); }
        ");
    }

    /// Several declarations fit equally well. Cast the arguments, or qualify the name.
    AMBIGUOUS_REFERENCE {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("
            void blend(int a, float b) {}
            void blend(float a, int b) {}
            void f() { blend(1, 1); }
        ");
    }

    /// No overload of a function or operator takes these arguments. The notes give the reason for each.
    NO_MATCHING_OVERLOAD {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("float3 f(float3 a, float2 b) { return a + b; }");
    }

    /// A function is called with too few or too many arguments.
    ARGUMENT_COUNT {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("
            void shade(float power) {}
            void f() { shade(); }
        ");
    }

    /// An overload of `++` or `--` is used that is neither `__prefix` nor `__postfix`.
    OPERATOR_WITHOUT_FIXITY {
        number: 39999;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Step {}
            Step operator++(inout Step step) { return step; }
            void f(Step step) { step++; }
        ");
    }

    /// The argument of a `__ref` parameter is a swizzle or a property, which has no address.
    UNADDRESSABLE_REFERENCE_ARGUMENT {
        number: 40008;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            void clear(__ref float2 xy) {}
            void f(float3 p) { clear(p.xy); }
        ");
    }

    /// A parameter is passed on to a `constexpr` parameter without being `constexpr` itself.
    NON_CONSTANT_PARAMETER_ARGUMENT {
        number: 40013;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            void pick(constexpr int lane) {}
            void f(int lane) { pick(lane); }
        ");
    }

    /// The last argument of `traceRayEXT` or `executeCallableEXT` is not the location of a payload that the unit declares.
    UNKNOWN_PAYLOAD_LOCATION {
        number: 93011;
        phase: Inference;
        level: Error;
        example: check("
            //- main.rgen
            #version 460
            #extension GL_EXT_ray_tracing : require
            layout(location = 0) callableDataEXT vec4 data;
            void main() { executeCallableEXT(0, 1); }
        ");
    }
}
