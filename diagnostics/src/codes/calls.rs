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

    /// Something other than a function is called or differentiated.
    NOT_CALLABLE {
        number: 33070;
        phase: Inference;
        level: Error;
        example: check("int f(int count) { return count(); }");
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
