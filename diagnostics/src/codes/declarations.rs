//! Errors in where a declaration stands, in its modifiers, and in repeating it.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// This kind of declaration cannot stand here.
    MISPLACED_DECLARATION {
        number: 30102;
        phase: Validation;
        level: Error;
        example: check("void outer() { void inner() {} }");
    }

    /// An enum is declared inside a function.
    LOCAL_ENUM {
        number: 30102;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("void f() { enum Mode { Off } }");
    }

    /// A scope declares one name twice. Only functions can be overloaded.
    REDECLARATION {
        number: 30200;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("
            static int count;
            static float count;
        ");
    }

    /// Two functions with the same name and parameters both have a body.
    REDEFINED_FUNCTION {
        number: 30201;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("
            void shade() {}
            void shade() {}
        ");
    }

    /// Two functions differ only in their result type.
    CONFLICTING_RESULT_TYPE {
        number: 30202;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("
            int zero() { return 0; }
            float zero() { return 0; }
        ");
    }

    /// A `type_param` is declared in a namespace. It belongs at file scope.
    NESTED_TYPE_PARAM {
        number: 30305;
        phase: Validation;
        level: Error;
        example: check("namespace lights { type_param T; }");
    }

    /// A subscript lacks `-> Type` after its parameters.
    SUBSCRIPT_WITHOUT_TYPE {
        number: 30901;
        phase: Validation;
        level: Error;
        example: check("struct List { __subscript(int i) { get { return i; } } }");
    }

    /// A `set` accessor has more than one parameter.
    SETTER_PARAMETER_COUNT {
        number: 31108;
        phase: Validation;
        level: Error;
        example: check("struct Sun { property power : int { set(a : int, b : int) {} } }");
    }

    /// The parameter of a `set` accessor does not have its property's type.
    SETTER_PARAMETER_TYPE {
        number: 31109;
        phase: Validation;
        level: Error;
        example: check("struct Sun { property power : int { set(value : float) {} } }");
    }

    /// A `get` or `ref` accessor has a parameter.
    ACCESSOR_WITH_PARAMETER {
        number: 31112;
        phase: Validation;
        level: Error;
        example: check("struct Sun { property power : int { get(scale : int) { return 1; } } }");
    }

    /// A modifier does not apply to this kind of declaration.
    MISPLACED_MODIFIER {
        number: 31201;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("void f() { groupshared int tile; }");
    }

    /// A modifier is repeated, or two modifiers exclude each other.
    CONFLICTING_MODIFIERS {
        number: 31202;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("static uniform int count;");
    }

    /// A type is both `extern` and `export`, but has no definition.
    EXPORTED_EXTERN_TYPE {
        number: 31203;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("extern export struct Light;");
    }

    /// An attribute follows the word `struct`, which Slang 2026 no longer allows.
    ATTRIBUTE_AFTER_KEYWORD {
        number: 31204;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            #language slang 2025
            struct [open] Light {}
        ");
    }

    /// An attribute follows the word `struct`, which is an error from Slang 2026 on.
    ATTRIBUTE_AFTER_KEYWORD_REMOVED {
        number: 31205;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            struct [open] Light {}
        ");
    }

    /// A subscript is declared outside a type.
    GLOBAL_SUBSCRIPT {
        number: 31400;
        phase: Validation;
        level: Error;
        example: check("__subscript(int i) -> int { get { return i; } }");
    }

    /// An `enum class` has no name, so nothing can refer to its cases.
    NAMELESS_SCOPED_ENUM {
        number: 32001;
        phase: Validation;
        level: Off, slang: Error;
        example: check("enum class { Red }");
    }

    /// The value of an enum case depends on a generic parameter or on linking.
    OPEN_ENUM_VALUE {
        number: 32003;
        phase: Validation;
        level: Off, slang: Error;
        example: check("enum Level<let START : int> { Low = START }");
    }

    /// An enum case follows the largest value of its type, so it wraps around.
    ENUM_VALUE_WRAPS {
        number: 32006;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("enum Level : uint8_t { High = 255, Higher }");
    }

    /// A namespace is `internal`. Only its members can be.
    HIDDEN_NAMESPACE {
        number: 36005;
        phase: Validation;
        level: Off, slang: Error;
        example: check("internal namespace detail {}");
    }
}
