//! Warnings about the order in which statements run.

use crate::code::declare_codes;
use crate::example::{check, compile, editor};

declare_codes! {
    /// A `;` directly after the condition of an `if` is its whole body.
    EMPTY_IF_BODY {
        number: 20101;
        phase: Validation;
        level: Warning, glsl: Warning;
        example: check("void f(bool flag) { if (flag); }");
    }

    /// A `for` loop starts and tests one variable, but steps another.
    LOOP_STEPS_OTHER_VARIABLE {
        number: 30507;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f(int j) { for (int i = 0; i < 4; j++) {} }");
    }

    /// A `for` loop starts and steps one variable, but tests another.
    LOOP_TESTS_OTHER_VARIABLE {
        number: 30508;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f(int j) { for (int i = 0; j < 4; i++) {} }");
    }

    /// A `for` loop steps its counter away from its limit.
    LOOP_STEPS_AWAY {
        number: 30511;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f() { for (int i = 0; i < 4; i--) {} }");
    }

    /// A `for` loop steps its counter by zero.
    LOOP_STEPS_BY_ZERO {
        number: 30512;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f() { for (int i = 0; i < 4; i += 0) {} }");
    }

    /// The counter of a `for` loop starts beyond its limit.
    LOOP_NEVER_RUNS {
        number: 30514;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f() { for (int i = 4; i < 4; i++) {} }");
    }

    /// A `for` loop runs fewer times than its `[MaxIters]` says.
    LOOP_SHORTER_THAN_BOUND {
        number: 30519;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("void f() { [MaxIters(8)] for (int i = 0; i < 4; i++) {} }");
    }

    /// A statement follows a jump, so it never runs.
    UNREACHABLE_CODE {
        number: 41000;
        phase: Validation;
        level: Warning, hlsl: Hint, glsl: Warning;
        example: check("int f(int a) { return a; a++; }");
    }

    /// A function with a result can reach its end without a `return`.
    MISSING_RETURN {
        number: 41010;
        phase: Validation;
        level: Warning, glsl: Warning;
        example: check("int f(bool flag) { if (flag) return 1; }");
    }

    /// An `out` parameter is read before it is assigned. Use `inout` to get the caller's value.
    UNINITIALIZED_OUTPUT_READ {
        number: 41015;
        phase: Validation;
        level: Warning, glsl: Warning;
        example: check("void twice(out int value) { value = value * 2; }");
    }

    /// A variable is read before it is assigned.
    UNINITIALIZED_VARIABLE {
        number: 41016;
        phase: Validation;
        level: Warning, glsl: Warning;
        example: check("int f() { int sum; return sum; }");
    }

    /// A `static` or `groupshared` global is read, but nothing in its module assigns it.
    UNINITIALIZED_GLOBAL {
        number: 41017;
        phase: Validation;
        level: Off, slang: Warning;
        example: compile("-target hlsl", "static int total;\nRWBuffer<int> sums;\n[numthreads(1, 1, 1)] void main() { sums[0] = total; }");
    }

    /// A function returns without assigning an `out` parameter.
    UNASSIGNED_OUTPUT {
        number: 41018;
        phase: Validation;
        level: Warning, glsl: Warning;
        example: check("void f(out int value) {}");
    }

    /// A constructor leaves a field without a value.
    UNINITIALIZED_FIELD {
        number: 41020;
        phase: Validation;
        level: Warning, glsl: Warning;
        example: check("struct Light { float power; float range; __init() { power = 1; } }");
    }

    /// A struct, or a variable that is assigned in parts or by a call, is read where some paths leave it without a
    /// value.
    SOMETIMES_UNINITIALIZED {
        number: 41035;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("float f(bool flag) { float2 p; if (flag) p.x = 1; return p.x; }");
    }

    /// A local variable is never used. A name that starts with `_` is exempt.
    UNUSED_VARIABLE {
        number: 90010;
        phase: Validation;
        level: Hint, glsl: Hint;
        example: editor("void f() { int spare = 1; }");
    }
}
