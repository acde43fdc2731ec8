//! Errors in the types, initialisers and storage of variables and parameters.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A variable or parameter is `void`.
    VOID_VARIABLE {
        number: 30009;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("static void nothing;");
    }

    /// A `static` global variable holds a resource.
    STATIC_RESOURCE {
        number: 30076;
        phase: Validation;
        level: Error, hlsl: Off, glsl: Error;
        example: check("static Texture2D albedo;");
    }

    /// A global variable or field has neither a type nor an initial value.
    UNTYPED_VARIABLE {
        number: 30620;
        phase: Validation;
        level: Error;
        example: check("static var count;");
    }

    /// A parameter has neither a type nor a default.
    UNTYPED_PARAMETER {
        number: 30621;
        phase: Validation;
        level: Error;
        example: check("func shade(power) {}");
    }

    /// A `groupshared` variable has an initialiser. Assign it in the entry point.
    INITIALIZED_GROUPSHARED {
        number: 30623;
        phase: Validation;
        level: Error, hlsl: Warning;
        example: check("groupshared int count = 0;");
    }

    /// An `out` or `inout` parameter has a default.
    OUTPUT_WITH_DEFAULT {
        number: 30700;
        phase: Validation;
        level: Error;
        example: check("void f(out int value = 1) { value = 0; }");
    }

    /// A parameter without a default follows one that has a default.
    MISSING_DEFAULT_ARGUMENT {
        number: 30704;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("void f(int a = 1, int b) {}");
    }

    /// A bit-field is `static`.
    STATIC_BIT_FIELD {
        number: 31201;
        phase: Validation;
        level: Error;
        example: check("struct Flags { static uint lit : 1; }");
    }

    /// A specialization constant is neither a scalar nor an enum.
    SPECIALIZATION_CONSTANT_TYPE {
        number: 31218;
        phase: Validation;
        level: Error;
        example: check("[vk::constant_id(0)] const int2 size;");
    }

    /// A push constant or specialization constant is `static`, though the application supplies it.
    STATIC_PIPELINE_CONSTANT {
        number: 31219;
        phase: Validation;
        level: Error;
        example: check("[vk::push_constant] static int frame;");
    }

    /// A variable is both a push constant and a specialization constant.
    PUSH_AND_SPECIALIZATION_CONSTANT {
        number: 31220;
        phase: Validation;
        level: Error;
        example: check("[vk::push_constant] [vk::constant_id(0)] const int frame;");
    }

    /// A resource is bound to the wrong class of register. `b` is for constant buffers, `t` for read-only
    /// resources, `u` for writable ones and `s` for samplers.
    WRONG_REGISTER_CLASS {
        number: 31222;
        phase: Validation;
        level: Error;
        example: check("RWTexture2D<float> image : register(t0);");
    }

    /// A texture is in an `s` register, or a sampler in a `t` register. Direct3D 9 had one register for both.
    SWAPPED_REGISTER_CLASS {
        number: 31222;
        phase: Validation;
        level: Error, hlsl: Warning;
        example: check("Texture2D albedo : register(s0);");
    }

    /// The register of a resource does not start with `b`, `t`, `u` or `s`, in lower case.
    UNKNOWN_REGISTER_CLASS {
        number: 31222;
        phase: Validation;
        level: Off, slang: Error;
        example: check("Texture2D albedo : register(x0);");
    }

    /// An `extern` or `export` variable is only one of `static` and `const`.
    VARIABLE_LINK_SYMBOL {
        number: 31223;
        phase: Validation;
        level: Off, slang: Error;
        example: check("extern const int SIZE;");
    }

    /// A global `const` or `uniform` has an initialiser, though the application supplies its value. Write
    /// `static const` for a constant.
    INITIALIZED_SHADER_PARAMETER {
        number: 31224;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("const float gamma = 2.2;");
    }

    /// A `packoffset` names a component other than `x`, `y`, `z` and `w`.
    INVALID_PACK_COMPONENT {
        number: 39011;
        phase: Validation;
        level: Off, slang: Error;
        example: check("cbuffer Frame { float time : packoffset(c0.q); }");
    }

    /// A `const` global is a shader parameter, so its initialiser is ignored. A constant needs `static const`.
    IGNORED_CONST_INITIALIZER {
        number: 92001;
        phase: Validation;
        level: Warning;
        example: check("
            //- main.hlsl
            const float gamma = 2.2;
        ");
    }

    /// A `static const` has no value. Mark it `extern` if another module supplies one.
    UNINITIALIZED_CONSTANT {
        number: 31225;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("static const int SIZE;");
    }

    /// A global `static const` reads a value that exists only at run time.
    CONSTANT_DEPENDS_ON_VARIABLE {
        number: 31226;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("
            uniform float gamma;
            static const float INVERSE = 1 / gamma;
        ");
    }

    /// A bit-field has more bits than its type.
    BIT_FIELD_TOO_WIDE {
        number: 31300;
        phase: Validation;
        level: Error;
        example: check("struct Flags { uint8_t level : 9; }");
    }

    /// A bit-field is not an integer.
    NON_INTEGER_BIT_FIELD {
        number: 31301;
        phase: Validation;
        level: Error;
        example: check("struct Flags { float level : 4; }");
    }

    /// A bit-field is a `bool` or an enum. Use an integer.
    BOOL_OR_ENUM_BIT_FIELD {
        number: 31301;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("struct Flags { bool lit : 1; }");
    }

    /// The argument of a `constexpr` parameter is known only at run time.
    NON_CONSTANT_ARGUMENT {
        number: 40012;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("
            uniform int level;
            void sample(constexpr int offset) {}
            void f() { sample(level); }
        ");
    }
}
