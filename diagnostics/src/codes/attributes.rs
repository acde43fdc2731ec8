//! Errors in the names, places and arguments of attributes.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// An attribute is given a string where it takes a number.
    ATTRIBUTE_EXPECTS_NUMBER {
        number: 30019;
        phase: Validation;
        level: Error;
        example: check(r#"[maxvertexcount("3")] void f() {}"#);
    }

    /// `[NoDiscard]` is on a function that returns `void`.
    NO_DISCARD_WITHOUT_RESULT {
        number: 30069;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[NoDiscard] void reset() {}");
    }

    /// No attribute has this name, so it has no effect.
    UNKNOWN_ATTRIBUTE {
        number: 31000;
        phase: Validation;
        level: Warning;
        example: check("void f() { [unrol] for (int i = 0; i < 4; i++) {} }");
    }

    /// An attribute that binds or places a variable is on something else.
    MISPLACED_VARIABLE_ATTRIBUTE {
        number: 31002;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[vk::location(0)] float4 shade() { return 0; }");
    }

    /// An attribute is given something other than a string literal where it takes a string.
    ATTRIBUTE_EXPECTS_LITERAL {
        number: 31005;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[domain(true)] void f() {}");
    }

    /// No image format has this name.
    UNKNOWN_IMAGE_FORMAT {
        number: 31101;
        phase: Validation;
        level: Off, slang: Error;
        example: check(r#"[format("rgb7")] RWTexture2D<float4> image;"#);
    }

    /// `[__AttributeUsage]` is given something other than one case of `_AttributeTargets`.
    INVALID_ATTRIBUTE_TARGET {
        number: 31120;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[__AttributeUsage(7)] struct TagAttribute {}");
    }

    /// `[anyValueSize]` is more than 32767 bytes.
    ANY_VALUE_SIZE_LIMIT {
        number: 31121;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[anyValueSize(65536)] interface IShape {}");
    }

    /// A struct conforms to a `[COM]` interface, which only a class can.
    STRUCT_WITH_COM_INTERFACE {
        number: 31124;
        phase: Validation;
        level: Off, slang: Error;
        example: check(r#"
            [COM("01234567-89ab-cdef-0123-456789abcdef")] interface IDevice {}
            struct Device : IDevice {}
        "#);
    }

    /// The struct that declares an attribute is generic.
    GENERIC_ATTRIBUTE {
        number: 31125;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[__AttributeUsage(_AttributeTargets.Struct)] struct TagAttribute<T> {}");
    }

    /// A function has both `[DerivativeGroupQuad]` and `[DerivativeGroupLinear]`.
    CONFLICTING_DERIVATIVE_GROUPS {
        number: 31212;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[DerivativeGroupQuad] [DerivativeGroupLinear] void f() {}");
    }

    /// The argument of an attribute is known only at run time.
    NON_CONSTANT_ATTRIBUTE_ARGUMENT {
        number: 39999;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(int count) { [MaxIters(count)] while (count > 0) count--; }");
    }

    /// An attribute that has no parameters is given an argument.
    SURPLUS_ATTRIBUTE_ARGUMENT {
        number: 39999;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[ForceInline(1)] void f() {}");
    }

    /// A field of a `[raypayload]` struct has neither `read` nor `write`.
    MISSING_PAYLOAD_ACCESS {
        number: 40000;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[raypayload] struct Payload { float distance; }");
    }

    /// A `vk::` attribute does not fit what it is written on.
    INVALID_VULKAN_ATTRIBUTE {
        number: 94001;
        phase: Validation;
        level: Error;
        example: check("
            //- main.hlsl
            [[vk::counter_binding(1)]] Texture2D albedo;
        ");
    }

    /// An attribute is one of DXC's, and has no effect in Slang.
    HLSL_ONLY_ATTRIBUTE {
        number: 31000;
        phase: Validation;
        level: Warning, hlsl: Off;
        example: check(r#"[RootSignature("")] void f() {}"#);
    }

    /// An attribute has too few or too many arguments.
    ATTRIBUTE_ARGUMENT_COUNT {
        number: 31001;
        phase: Validation;
        level: Error;
        example: check("[numthreads] void f() {}");
    }

    /// An attribute does not apply to this kind of declaration or statement.
    MISPLACED_ATTRIBUTE {
        number: 31002;
        phase: Validation;
        level: Error, hlsl: Warning;
        example: check("void f(bool flag) { [unroll] if (flag) return; }");
    }

    /// A `[COM]` interface has an associated type.
    ASSOCIATED_TYPE_IN_COM_INTERFACE {
        number: 31122;
        phase: Validation;
        level: Error;
        example: check(r#"
            [COM("00000000-0000-0000-0000-000000000001")]
            interface IDevice { associatedtype Handle; }
        "#);
    }

    /// The GUID of a `[COM]` interface does not have 32 hexadecimal digits.
    INVALID_GUID {
        number: 31123;
        phase: Validation;
        level: Error;
        example: check(r#"[COM("1234")] interface IDevice {}"#);
    }

    /// An interface inherits from a `[COM]` interface without being one.
    NON_COM_SUBINTERFACE {
        number: 31126;
        phase: Validation;
        level: Error;
        example: check(r#"
            [COM("00000000-0000-0000-0000-000000000001")]
            interface IDevice {}
            interface IQueue : IDevice {}
        "#);
    }

    /// An attribute is repeated, or contradicts its declaration.
    CONFLICTING_ATTRIBUTE {
        number: 31202;
        phase: Validation;
        level: Error;
        example: check("[UnscopedEnum] enum class Mode { Off }");
    }

    /// The version of `[RemovedSince]` lies outside -1 to 9999.
    INVALID_REMOVAL_VERSION {
        number: 31209;
        phase: Validation;
        level: Error;
        example: check(r#"[RemovedSince(20260, "use shade")] void light() {}"#);
    }

    /// A `[CudaKernel]` returns a value.
    CUDA_KERNEL_RESULT {
        number: 31213;
        phase: Validation;
        level: Error;
        example: check("[CudaKernel] int f() { return 1; }");
    }

    /// An attribute is given a number where it takes a string.
    ATTRIBUTE_EXPECTS_STRING {
        number: 33071;
        phase: Validation;
        level: Error;
        example: check("[deprecated(1)] void f() {}");
    }

    /// A payload field's `read` or `write` names a stage other than `caller`, `anyhit`, `closesthit` and
    /// `miss`.
    INVALID_PAYLOAD_STAGE {
        number: 40001;
        phase: Validation;
        level: Error;
        example: check("struct Payload { float distance : read(caller) : write(vertex); }");
    }

    /// A word in `layout(...)` is misspelt, or is one that only GLSL has.
    UNKNOWN_LAYOUT_QUALIFIER {
        number: 31217;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("layout(bindng = 4) Texture2D albedo;");
    }
}
