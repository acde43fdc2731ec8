//! What GLSL refuses in names, functions, statements and expressions.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A declared name is a reserved word of the file's version, starts with `gl_`, or in GLSL ES is that of a
    /// built-in function.
    RESERVED_NAME {
        number: 93400;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            float filter;
        ");
    }

    /// `#define` or `#undef` names a macro that starts with `GL_`, or another that is reserved.
    RESERVED_MACRO_NAME {
        number: 93401;
        phase: Preprocessing;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            #define GL_LIGHTS 4
        ");
    }

    /// GLSL code uses syntax of Slang, HLSL or C++, such as a default argument or a method.
    NOT_IN_GLSL {
        number: 93402;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            void blur(float radius = 1.0) {}
        ");
    }

    /// An integer without the suffix `l` needs more than 32 bits, or a token is too long.
    OVERSIZED_LITERAL {
        number: 93403;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            const uint seed = 0x123456789u;
        ");
    }

    /// An array has no elements, or lacks a length where it needs one.
    INVALID_ARRAY_LENGTH {
        number: 93404;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            void sum(float weights[]) {}
        ");
    }

    /// A constant has no initialiser, or a variable whose storage cannot have one does.
    INVALID_INITIALIZER {
        number: 93405;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            const float gamma;
        ");
    }

    /// The value of a global constant, the default of a uniform, or an argument of a built-in function is not constant.
    CONSTANT_REQUIRED {
        number: 93406;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            in float depth;
            const float scale = depth;
        ");
    }

    /// `main` has parameters or a result, or two declarations of a function disagree on the qualifiers of a parameter.
    INVALID_SIGNATURE {
        number: 93407;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            int main() { return 0; }
        ");
    }

    /// A function with a result has no `return`, or a `void` function returns a call.
    INVALID_RETURN {
        number: 93408;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            float fade() {}
        ");
    }

    /// A function calls itself, directly or through others.
    RECURSIVE_CALL {
        number: 93409;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            void spin() { spin(); }
        ");
    }

    /// A `switch` tests no integer, has a statement before its first label, or ends in a label.
    INVALID_SWITCH {
        number: 93410;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            void pick(float x) { switch (x) { default: break; } }
        ");
    }

    /// The barrier of a tessellation control shader, or a bound of a critical section, may not be reached exactly once.
    MISPLACED_CALL {
        number: 93411;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.tesc
            #version 450
            void main() { if (gl_InvocationID == 0) barrier(); }
        ");
    }

    /// An argument has the right type but is out of range, has the wrong storage, or would lose a qualifier.
    INVALID_ARGUMENT {
        number: 93412;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.comp
            #version 450
            void main() { uint count = 0u; atomicAdd(count, 1u); }
        ");
    }

    /// An atomic operation or a barrier is given semantics that it cannot have, or that contradict each other.
    INVALID_MEMORY_SEMANTICS {
        number: 93413;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.comp
            #version 450
            #extension GL_KHR_memory_scope_semantics : require
            void main() { memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, 0); }
        ");
    }

    /// A variable is read or written where its qualifiers or the stage do not allow that.
    FORBIDDEN_ACCESS {
        number: 93414;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.comp
            #version 450
            layout(binding = 0) writeonly buffer Counts { uint total; };
            void main() { total = total + 1u; }
        ");
    }
}
