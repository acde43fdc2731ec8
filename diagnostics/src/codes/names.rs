//! Errors in looking up names and members.

use crate::code::declare_codes;
use crate::example::{check, compile};

declare_codes! {
    /// A name is used above its declaration. Move the declaration up, or put a prototype of the function there.
    USED_BEFORE_DECLARATION {
        number: 92000;
        phase: Inference;
        level: Off, strict_hlsl: Error, glsl: Error;
        example: compile("-HV 2021 -target spirv", "
            //- main.hlsl
            int first() { return second(); }
            int second() { return 2; }
        ");
    }

    /// Nothing in scope declares this name. It may be misspelt, or need an `import`, an `#include` or a
    /// macro.
    UNDEFINED_NAME {
        number: 30015;
        phase: Inference;
        level: Error;
        example: check("float f() { return brightness; }");
    }

    /// A type or namespace has no member of this name, or a swizzle names a component that the vector
    /// lacks.
    UNDEFINED_MEMBER {
        number: 30027;
        phase: Inference;
        level: Error;
        example: check("float f(float2 uv) { return uv.z; }");
    }

    /// A type is needed, but the name means something else.
    EXPECTED_TYPE {
        number: 30060;
        phase: Inference;
        level: Error;
        example: check("
            int count;
            count total;
        ");
    }

    /// `using` names something other than a namespace.
    EXPECTED_NAMESPACE {
        number: 30061;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            using Light;
        ");
    }

    /// A member that is not `static` is used without a value of its type.
    INSTANCE_MEMBER_WITHOUT_INSTANCE {
        number: 30100;
        phase: Inference;
        level: Error;
        example: check("
            struct Light { float power; }
            float f() { return Light.power; }
        ");
    }

    /// A static member uses `this`.
    THIS_IN_STATIC_MEMBER {
        number: 30120;
        phase: Inference;
        level: Error;
        example: check("struct Light { static Light copy() { return this; } }");
    }

    /// A block declares two variables of one name. It is off in HLSL, where the variable of a loop outlives
    /// it and can be declared again.
    REDECLARED_LOCAL {
        number: 30200;
        phase: Inference;
        level: Error, hlsl: Off, strict_hlsl: Error;
        example: check("void f() { int a = 1; int a = 2; }");
    }

    /// A declaration that is marked `[deprecated]` is used.
    DEPRECATED {
        number: 31200;
        phase: Inference;
        level: Warning;
        example: check(r#"
            [deprecated("use shade")] void light() {}
            void f() { light(); }
        "#);
    }

    /// A declaration is used that the module's language version has removed.
    REMOVED {
        number: 31207;
        phase: Inference;
        level: Error;
        example: check(r#"
            #language slang 2026
            [RemovedSince(2026, "use shade")] void light() {}
            void f() { light(); }
        "#);
    }

    /// A constant or type is defined in terms of itself.
    CIRCULAR_DEFINITION {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("
            static const int A = B;
            static const int B = A;
        ");
    }

    /// `this` or `This` is used outside a type.
    THIS_OUTSIDE_TYPE {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("void f() { let a = this; }");
    }
}
