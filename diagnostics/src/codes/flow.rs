//! Warnings about the order in which statements run.

use crate::code::declare_codes;
use crate::example::{check, editor};

declare_codes! {
    /// A `;` directly after the condition of an `if` is its whole body.
    EMPTY_IF_BODY {
        number: 20101;
        phase: Validation;
        level: Warning;
        example: check("void f(bool flag) { if (flag); }");
    }

    /// A statement follows a jump, so it never runs.
    UNREACHABLE_CODE {
        number: 41000;
        phase: Validation;
        level: Warning, hlsl: Hint;
        example: check("int f(int a) { return a; a++; }");
    }

    /// A function with a result can reach its end without a `return`.
    MISSING_RETURN {
        number: 41010;
        phase: Validation;
        level: Warning;
        example: check("int f(bool flag) { if (flag) return 1; }");
    }

    /// An `out` parameter is read before it is assigned. Use `inout` to get the caller's value.
    UNINITIALIZED_OUTPUT_READ {
        number: 41015;
        phase: Validation;
        level: Warning;
        example: check("void twice(out int value) { value = value * 2; }");
    }

    /// A variable is read before it is assigned.
    UNINITIALIZED_VARIABLE {
        number: 41016;
        phase: Validation;
        level: Warning;
        example: check("int f() { int sum; return sum; }");
    }

    /// A function returns without assigning an `out` parameter.
    UNASSIGNED_OUTPUT {
        number: 41018;
        phase: Validation;
        level: Warning;
        example: check("void f(out int value) {}");
    }

    /// A constructor leaves a field without a value.
    UNINITIALIZED_FIELD {
        number: 41020;
        phase: Validation;
        level: Warning;
        example: check("struct Light { float power; float range; __init() { power = 1; } }");
    }

    /// A local variable is never used. A name that starts with `_` is exempt.
    UNUSED_VARIABLE {
        number: 90010;
        phase: Validation;
        level: Hint;
        example: editor("void f() { int spare = 1; }");
    }
}
