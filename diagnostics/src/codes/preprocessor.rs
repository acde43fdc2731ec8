//! Errors in conditionals, includes, pragmas and other directives.

use crate::code::declare_codes;
use crate::example::{check, editor};

declare_codes! {
    /// An `#if` has no `#endif` in the same file.
    UNTERMINATED_CONDITIONAL {
        number: 15000;
        phase: Preprocessing;
        level: Error;
        example: check("#if 1");
    }

    /// An `#else`, `#elif` or `#endif` has no `#if` before it.
    UNMATCHED_CONDITIONAL {
        number: 15001;
        phase: Preprocessing;
        level: Error;
        example: check("#endif");
    }

    /// An `#else` or `#elif` follows the `#else` of its conditional.
    BRANCH_AFTER_ELSE {
        number: 15002;
        phase: Preprocessing;
        level: Error;
        example: check("
            #if 1
            #else
            #else
            #endif
        ");
    }

    /// A `#` is followed by something other than a directive's name.
    MISSING_DIRECTIVE_NAME {
        number: 15100;
        phase: Preprocessing;
        level: Error;
        example: check("# +");
    }

    /// The preprocessor has no directive of this name.
    UNKNOWN_DIRECTIVE {
        number: 15101;
        phase: Preprocessing;
        level: Error;
        example: check(r#"#inclde "common.h""#);
    }

    /// A directive lacks the macro name or path that it needs.
    MISSING_DIRECTIVE_OPERAND {
        number: 15102;
        phase: Preprocessing;
        level: Error;
        example: check("#define");
    }

    /// A directive is complete before its line ends. `#ifdef` tests one name; use `#if` to test several.
    EXTRA_DIRECTIVE_TOKENS {
        number: 15103;
        phase: Preprocessing;
        level: Error, hlsl: Warning;
        example: check("
            #ifdef A && B
            #endif
        ");
    }

    /// `#line` is followed by neither a line number nor `default`.
    INVALID_LINE_DIRECTIVE {
        number: 15104;
        phase: Preprocessing;
        level: Error;
        example: check("#line start");
    }

    /// The condition of an `#if` lacks a `)`, or the `:` of a `?`.
    UNCLOSED_CONDITION {
        number: 15200;
        phase: Preprocessing;
        level: Error;
        example: check("
            #if (1
            #endif
        ");
    }

    /// The condition of an `#if` lacks an operand. Operands are integers and macros.
    INVALID_CONDITION {
        number: 15201;
        phase: Preprocessing;
        level: Error;
        example: check("
            #if 1 +
            #endif
        ");
    }

    /// The condition of an `#if` divides by zero.
    CONDITION_DIVIDES_BY_ZERO {
        number: 15202;
        phase: Preprocessing;
        level: Error;
        example: check("
            #if 1 / 0
            #endif
        ");
    }

    /// `defined` is not followed by one name, with or without parentheses.
    INVALID_DEFINED {
        number: 15203;
        phase: Preprocessing;
        level: Error;
        example: check("
            #if defined(1)
            #endif
        ");
    }

    /// An `#elif` has no condition, so it acts as `#else`.
    EMPTY_ELIF {
        number: 15204;
        phase: Preprocessing;
        level: Warning, glsl: Error;
        example: check("
            #if 0
            #elif
            #endif
        ");
    }

    /// A name in the condition of an `#if` is not a macro, so it counts as 0.
    UNDEFINED_MACRO_IN_CONDITION {
        number: 15205;
        phase: Preprocessing;
        level: Warning, hlsl: Hint, glsl: Off;
        example: check("
            #if USE_SHADOWS
            #endif
        ");
    }

    /// `#language` or `#version` lacks its version.
    MISSING_VERSION {
        number: 15206;
        phase: Preprocessing;
        level: Error;
        example: check("#language");
    }

    /// `#language` names an unknown version. The versions are `legacy`, `2018`, `2025`, `2026` and
    /// `latest`.
    UNKNOWN_LANGUAGE_VERSION {
        number: 15207;
        phase: Preprocessing;
        level: Error;
        example: check("#language slang 1999");
    }

    /// `#language` names a language other than `slang`.
    UNKNOWN_LANGUAGE {
        number: 15208;
        phase: Preprocessing;
        level: Error;
        example: check("#language cobol 2026");
    }

    /// An included file cannot be found or read. It is looked for beside the including file, then in the
    /// `-I` folders.
    INCLUDE_NOT_FOUND {
        number: 15300;
        phase: Preprocessing;
        level: Error;
        example: check(r#"#include "absent.h""#);
    }

    /// A file includes itself, directly or through others. Give it `#pragma once`, or break the cycle.
    CYCLIC_INCLUDE {
        number: 15302;
        phase: Preprocessing;
        level: Error;
        example: check(r#"
            #include "cycle.h"
            //- cycle.h
            #include "cycle.h"
        "#);
    }

    /// `#pragma` is not followed by a name.
    MISSING_PRAGMA_NAME {
        number: 15600;
        phase: Preprocessing;
        level: Error, hlsl: Off, glsl: Off;
        example: check("#pragma 1");
    }

    /// A `#pragma` is unknown, so it has no effect.
    UNKNOWN_PRAGMA {
        number: 15601;
        phase: Preprocessing;
        level: Warning, hlsl: Off, glsl: Off;
        example: check("#pragma onse");
    }

    /// A header that comes with Unity or with one of its packages was not found. Unknown names are then not reported.
    /// Open the project in Unity once, or add the editor's `CGIncludes` folder to the search paths.
    MISSING_UNITY_HEADER {
        number: 91002;
        phase: Preprocessing;
        level: Warning;
        example: check(r#"
            //- ripple.cginc
            #include "UnityCG.cginc"
        "#);
    }

    /// A `#pragma warning(pop)` has no `push` before it.
    UNMATCHED_WARNING_POP {
        number: 15611;
        phase: Preprocessing;
        level: Warning;
        example: check("#pragma warning(pop)");
    }

    /// A `#pragma warning(push)` has no `pop` after it.
    UNMATCHED_WARNING_PUSH {
        number: 15612;
        phase: Preprocessing;
        level: Warning;
        example: check("#pragma warning(push)");
    }

    /// `#pragma warning` has an unknown specifier. The specifiers are `push`, `pop`, `default`, `disable`,
    /// `error`, `once` and `suppress`.
    UNKNOWN_WARNING_SPECIFIER {
        number: 15613;
        phase: Preprocessing;
        level: Warning;
        example: check("#pragma warning(silence : 30081)");
    }

    /// The preprocessor reached an `#error`. Often a macro that the shader needs is not defined.
    ERROR_DIRECTIVE {
        number: 15900;
        phase: Preprocessing;
        level: Error;
        example: check("
            #ifndef QUALITY
            #error define QUALITY
            #endif
        ");
    }

    /// The preprocessor reached a `#warning`.
    WARNING_DIRECTIVE {
        number: 15901;
        phase: Preprocessing;
        level: Warning;
        example: check("#warning this path is slow");
    }

    /// Macros, conditions or includes exceed a limit on their depth or size.
    PREPROCESSOR_LIMIT {
        number: 15999;
        phase: Preprocessing;
        level: Error;
        example: check("
            #define TWICE(x) x x
            #define OFTEN(x) TWICE(TWICE(TWICE(TWICE(TWICE(TWICE(x))))))
            OFTEN(OFTEN(OFTEN(OFTEN(;))))
        ");
    }

    /// `#pragma warning` lacks its parentheses, or the `:` after a specifier.
    MALFORMED_WARNING_PRAGMA {
        number: 20002;
        phase: Preprocessing;
        level: Error, hlsl: Warning, glsl: Off;
        example: check("#pragma warning(disable 30081)");
    }

    /// `#pragma warning` lists something other than a warning's number.
    INVALID_WARNING_NUMBER {
        number: 20003;
        phase: Preprocessing;
        level: Error, hlsl: Warning, glsl: Off;
        example: check("#pragma warning(disable : all)");
    }

    /// A branch of a conditional is inactive with the current macros.
    INACTIVE_BRANCH {
        number: 91000;
        phase: Preprocessing;
        level: Hint;
        example: editor("
            #if 0
            int unused;
            #endif
        ");
    }
}
