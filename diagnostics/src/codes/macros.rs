//! Errors in the definitions and calls of macros.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A macro is defined again without an `#undef`. The later definition holds.
    MACRO_REDEFINED {
        number: 15400;
        phase: Preprocessing;
        level: Warning, glsl: Error;
        example: check("
            #define SIZE 1
            #define SIZE 2
        ");
    }

    /// `#undef` names a macro that is not defined.
    UNDEF_OF_UNKNOWN_MACRO {
        number: 15401;
        phase: Preprocessing;
        level: Warning, hlsl: Off, glsl: Off;
        example: check("#undef SIZE");
    }

    /// A macro's parameter list holds something other than names and `...`, or is not closed.
    INVALID_MACRO_PARAMETERS {
        number: 15403;
        phase: Preprocessing;
        level: Error;
        example: check("#define TWICE(1) 2");
    }

    /// A built-in macro is defined again.
    BUILTIN_MACRO_REDEFINED {
        number: 15404;
        phase: Preprocessing;
        level: Warning;
        example: check("#define __LINE__ 1");
    }

    /// A macro's body starts with `##`, which needs a token on each side.
    PASTE_AT_MACRO_START {
        number: 15405;
        phase: Preprocessing;
        level: Error;
        example: check("#define JOIN(a) ## a");
    }

    /// A macro's body ends with `##`, which needs a token on each side.
    PASTE_AT_MACRO_END {
        number: 15406;
        phase: Preprocessing;
        level: Error;
        example: check("#define JOIN(a) a ##");
    }

    /// A `#` in a macro's body is not followed by one of its parameters.
    STRINGIZE_WITHOUT_PARAMETER {
        number: 15407;
        phase: Preprocessing;
        level: Error;
        example: check("#define QUOTE(a) #b");
    }

    /// A macro has two parameters of one name.
    DUPLICATE_MACRO_PARAMETER {
        number: 15408;
        phase: Preprocessing;
        level: Error;
        example: check("#define ADD(a, a) a + a");
    }

    /// A macro has a parameter after the variadic one.
    PARAMETER_AFTER_ELLIPSIS {
        number: 15409;
        phase: Preprocessing;
        level: Error;
        example: check("#define CALL(..., last) last");
    }

    /// The call of a macro has no `)`, so it is not expanded.
    UNTERMINATED_MACRO_CALL {
        number: 15500;
        phase: Preprocessing;
        level: Warning, strict_hlsl: Error, glsl: Error;
        example: check("
            #define TWICE(a) a * 2
            static int a = TWICE(1;
        ");
    }

    /// A macro is called with the wrong number of arguments. A comma outside parentheses separates
    /// arguments, even between `<` and `>`.
    MACRO_ARGUMENT_COUNT {
        number: 15501;
        phase: Preprocessing;
        level: Error;
        example: check("
            #define TWICE(a) a * 2
            static int a = TWICE(1, 2);
        ");
    }

    /// `##` joins two tokens into text that is not one token.
    INVALID_TOKEN_PASTE {
        number: 15503;
        phase: Preprocessing;
        level: Warning, strict_hlsl: Error, glsl: Error;
        example: check("
            #define JOIN(a, b) a ## b
            static int a = JOIN(-, 1);
        ");
    }

    /// `__COUNTER__` is used in a directive, or `_Pragma` holds a pragma that only works as `#pragma`.
    UNSUPPORTED_MACRO_USE {
        number: 90720;
        phase: Preprocessing;
        level: Error;
        example: check("
            //- a.hlsl
            #if __COUNTER__
            #endif
        ");
    }
}
