//! Errors in jumps, conditions, `switch`, `defer`, `try` and `throw`.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// `break` stands outside any loop or `switch`.
    BREAK_OUTSIDE_LOOP {
        number: 30003;
        phase: Inference;
        level: Error;
        example: check("void f() { break; }");
    }

    /// `continue` stands outside any loop.
    CONTINUE_OUTSIDE_LOOP {
        number: 30004;
        phase: Inference;
        level: Error;
        example: check("void f() { continue; }");
    }

    /// `return` has no value in a function that has a result.
    RETURN_WITHOUT_VALUE {
        number: 30006;
        phase: Inference;
        level: Error;
        example: check("int f() { return; }");
    }

    /// `break` names a label that no enclosing statement has.
    UNDEFINED_LABEL {
        number: 30053;
        phase: Inference;
        level: Error;
        example: check("void f() { for (;;) { break outer; } }");
    }

    /// `break` names the label of something other than a loop or a `switch`.
    UNBREAKABLE_LABEL {
        number: 30054;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { done: { break done; } }");
    }

    /// A condition is an assignment. Write `==` to compare, or add parentheses to assign.
    ASSIGNMENT_AS_CONDITION {
        number: 30057;
        phase: Inference;
        level: Error, hlsl: Warning, glsl: Warning;
        example: check("void f(bool a, bool b) { if (a = b) return; }");
    }

    /// A statement compares with `==` and drops the result. `=` assigns.
    UNUSED_COMPARISON {
        number: 30058;
        phase: Inference;
        level: Warning;
        example: check("void f(int a) { a == 1; }");
    }

    /// `try` is followed by something other than a call.
    TRY_WITHOUT_CALL {
        number: 30090;
        phase: Inference;
        level: Error;
        example: check("int f(int a) { return try a; }");
    }

    /// `try` is applied to a function that does not throw.
    TRY_ON_NON_THROWING_CALL {
        number: 30091;
        phase: Inference;
        level: Error;
        example: check("
            int one() { return 1; }
            int f() { return try one(); }
        ");
    }

    /// The error of a `try` has nowhere to go. Catch it, or declare that the function `throws`.
    UNCAUGHT_TRY {
        number: 30093;
        phase: Inference;
        level: Error;
        example: check("
            enum Fault { Empty }
            void load() throws Fault {}
            void f() { try load(); }
        ");
    }

    /// A function that throws is called without `try`.
    MISSING_TRY {
        number: 30094;
        phase: Inference;
        level: Error;
        example: check("
            enum Fault { Empty }
            void load() throws Fault {}
            void f() throws Fault { load(); }
        ");
    }

    /// A `try` passes on an error of another type than the function `throws`.
    TRY_TYPE_MISMATCH {
        number: 30095;
        phase: Inference;
        level: Error;
        example: check("
            enum Fault { Empty }
            void load() throws Fault {}
            void f() throws int { try load(); }
        ");
    }

    /// `break` would leave a `defer`.
    BREAK_LEAVES_DEFER {
        number: 30110;
        phase: Inference;
        level: Error;
        example: check("void f() { for (;;) { defer { break; } } }");
    }

    /// `continue` would leave a `defer`.
    CONTINUE_LEAVES_DEFER {
        number: 30111;
        phase: Inference;
        level: Error;
        example: check("void f() { for (;;) { defer { continue; } } }");
    }

    /// `return` would leave a `defer`.
    RETURN_LEAVES_DEFER {
        number: 30112;
        phase: Inference;
        level: Error;
        example: check("void f() { defer { return; } }");
    }

    /// `throw` would leave a `defer`. Catch the error inside it.
    THROW_LEAVES_DEFER {
        number: 30113;
        phase: Inference;
        level: Error;
        example: check("void f() throws int { defer { throw 1; } }");
    }

    /// The error of a `try` would leave a `defer`. Catch it inside.
    TRY_LEAVES_DEFER {
        number: 30114;
        phase: Inference;
        level: Error;
        example: check("
            void load() throws int {}
            void f() throws int { defer { try load(); } }
        ");
    }

    /// A `throw` has nowhere to go. Catch it, or declare that the function `throws`.
    UNCAUGHT_THROW {
        number: 30115;
        phase: Inference;
        level: Error;
        example: check("void f() { throw 1; }");
    }

    /// A `throw` has another type than the function `throws`.
    THROW_TYPE_MISMATCH {
        number: 30116;
        phase: Inference;
        level: Error;
        example: check("
            enum Fault { Empty }
            void f() throws Fault { throw 1.5; }
        ");
    }

    /// A `switch` has two `default` labels.
    DUPLICATE_DEFAULT {
        number: 30600;
        phase: Inference;
        level: Error;
        example: check("void f(int a) { switch (a) { default: break; default: break; } }");
    }

    /// A `switch` has two `case` labels of one value.
    DUPLICATE_CASE {
        number: 30605;
        phase: Inference;
        level: Error;
        example: check("void f(int a) { switch (a) { case 1: break; case 1: break; } }");
    }

    /// A `case` or `default` label does not stand directly inside a `switch`.
    CASE_OUTSIDE_SWITCH {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("void f() { case 1: return; }");
    }

    /// A local variable has neither a type nor an initial value.
    UNTYPED_LOCAL {
        number: 30620;
        phase: Inference;
        level: Error;
        example: check("void f() { var count; }");
    }
}
