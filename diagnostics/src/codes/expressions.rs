//! Type errors in operators, conversions, constructors and initialiser lists.

use crate::code::declare_codes;
use crate::example::{check, compile};

declare_codes! {
    /// A constant integer is divided by zero.
    CONSTANT_DIVISION_BY_ZERO {
        number: 30002;
        phase: Inference;
        level: Error, glsl: Warning;
        example: check("static const int A = 1 / 0;");
    }

    /// An integer is divided by a constant zero in code that can run.
    DIVISION_BY_ZERO {
        number: 30002;
        phase: Validation;
        level: Off, slang: Error;
        example: check("int f(int x) { return x / 0; }");
    }

    /// The left side of an assignment is a constant, a shader parameter or a temporary value. A method
    /// needs `[mutating]` to assign a field.
    NOT_ASSIGNABLE {
        number: 30011;
        phase: Inference;
        level: Error;
        example: check("void f() { let a = 1; a = 2; }");
    }

    /// A value is indexed whose type has no subscript.
    NOT_INDEXABLE {
        number: 30013;
        phase: Inference;
        level: Error;
        example: check("float f(bool flag) { return flag[0]; }");
    }

    /// A tuple is indexed. Its elements are `_0`, `_1` and so on.
    INDEXED_TUPLE {
        number: 30013;
        phase: Validation;
        level: Off, slang: Error;
        example: check("int f(Tuple<int, int> pair) { return pair[0]; }");
    }

    /// A value does not convert implicitly to the type that is needed. Slang drops no components without a
    /// swizzle or cast.
    TYPE_MISMATCH {
        number: 30019;
        phase: Inference;
        level: Error;
        example: check("float3 f(float4 color) { return color; }");
    }

    /// A type, namespace or method stands where a value is needed.
    EXPECTED_VALUE {
        number: 30019;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            void f() { let a = Light; }
        ");
    }

    /// A constant index lies outside its array.
    INDEX_OUT_OF_BOUNDS {
        number: 30029;
        phase: Inference;
        level: Warning, strict_hlsl: Off, glsl: Error;
        example: check("int f(int values[2]) { return values[2]; }");
    }

    /// The condition of `?:` is a vector, so both results are evaluated. Use `select`.
    VECTOR_CONDITIONAL {
        number: 30056;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("float2 f(float2 x) { return x > 0 ? x : -x; }");
    }

    /// An address or reference is taken of a temporary value or of read-only memory.
    NOT_ADDRESSABLE {
        number: 30079;
        phase: Inference;
        level: Error;
        example: check("
            void bump(Ref<int> count) {}
            void f(int count) { bump(count + 1); }
        ");
    }

    /// An implicit conversion may lose information. A cast says that this is meant.
    LOSSY_CONVERSION {
        number: 30081;
        phase: Inference;
        level: Warning;
        example: check("int f(float value) { return value; }");
    }

    /// HLSL drops the last components of a vector or matrix to make it fit. A swizzle or cast says that
    /// this is meant.
    IMPLICIT_TRUNCATION {
        number: 30081;
        phase: Inference;
        level: Warning;
        example: check("
            //- main.hlsl
            float3 f(float4 color) { return color; }
        ");
    }

    /// The operand of `__floatAsInt` is not a floating-point constant.
    FLOAT_AS_INT_OPERAND {
        number: 30084;
        phase: Inference;
        level: Error;
        example: check("int f(float value) { return __floatAsInt(value); }");
    }

    /// The second operand of `sizeof` or `alignof` is not a data layout, such as `Std430DataLayout`.
    EXPECTED_DATA_LAYOUT {
        number: 30086;
        phase: Inference;
        level: Error;
        example: check("static const int SIZE = sizeof(float3, int);");
    }

    /// The operand of `sizeof` or `alignof` is a function or a pack, which has no size.
    UNSIZED_OPERAND {
        number: 30099;
        phase: Inference;
        level: Error;
        example: check("int size<each T>() { return sizeof(T); }");
    }

    /// `->` or `*` is applied to something other than a pointer.
    NOT_A_POINTER {
        number: 30101;
        phase: Inference;
        level: Error;
        example: check("
            struct Light { float power; }
            float f(Light light) { return light->power; }
        ");
    }

    /// Two `return`s of a lambda give different types.
    LAMBDA_RESULT_MISMATCH {
        number: 30111;
        phase: Inference;
        level: Error;
        example: check("void f() { let _sign = (int x) => { if (x < 0) return -1; return 1.0; }; }");
    }

    /// A lambda captures a variable that cannot be copied.
    NON_COPYABLE_CAPTURE {
        number: 30112;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(HitObject hit) { let _test = () => hit.IsHit(); }");
    }

    /// `is` tests a value for an interface that its type does not conform to. Only concrete types can be
    /// tested for at run time.
    IS_WITH_INTERFACE {
        number: 30301;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight {}
            interface IShape {}
            bool f(ILight light) { return light is IShape; }
        ");
    }

    /// `as` casts a value to an interface that its type does not conform to. Only concrete types can be
    /// cast to at run time.
    AS_WITH_INTERFACE {
        number: 30302;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight {}
            interface IShape {}
            void f(ILight light) { let shape = light as IShape; }
        ");
    }

    /// `is` or `as` compares two unrelated concrete types.
    IMPOSSIBLE_TYPE_TEST {
        number: 30304;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            struct Shape {}
            bool f(Light light) { return light is Shape; }
        ");
    }

    /// An initialiser list fills an array or vector whose length is generic or huge.
    INITIALIZER_LIST_FOR_UNKNOWN_LENGTH {
        number: 30502;
        phase: Inference;
        level: Error;
        example: check("void f<let N : int>() { int values[N] = { 1, 2 }; }");
    }

    /// An initialiser list stands where no type is expected.
    INITIALIZER_LIST_WITHOUT_TYPE {
        number: 30513;
        phase: Inference;
        level: Error;
        example: check("void f() { let values = { 1, 2 }; }");
    }

    /// `{}` or a cast of 0 is used for a type that has no such value, such as a resource.
    NO_DEFAULT_VALUE {
        number: 30513;
        phase: Validation;
        level: Off, slang: Error;
        example: check("Texture2D f() { return {}; }");
    }

    /// `{}` is used for an interface, which gives a value of no type.
    EMPTY_INTERFACE_VALUE {
        number: 30521;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            interface IShape {}
            IShape f() { return {}; }
        ");
    }

    /// An initialiser list has more values than its type holds.
    TOO_MANY_INITIALIZERS {
        number: 30523;
        phase: Inference;
        level: Error;
        example: check("static int values[2] = { 1, 2, 3 };");
    }

    /// `{}` is used for an interface, which is an error from Slang 2026 on.
    EMPTY_INTERFACE_VALUE_REMOVED {
        number: 30524;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            interface IShape {}
            IShape f() { return {}; }
        ");
    }

    /// Several modules, buffers or unscoped enums declare a type or a variable of this name.
    AMBIGUOUS_NAME {
        number: 39999;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            cbuffer Frame { float time; }
            cbuffer Pass { float time; }
            float f() { return time; }
        ");
    }

    /// `++` or `--` is applied to a `bool`.
    BOOL_INCREMENT {
        number: 39999;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(bool flag) { flag++; }");
    }

    /// A literal is too large for its type, so it is infinite.
    FLOAT_LITERAL_TOO_LARGE {
        number: 40009;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("static const float HUGE = 1e50;");
    }

    /// A literal is too small for its type, so it is zero.
    FLOAT_LITERAL_TOO_SMALL {
        number: 40010;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("static const float TINY = 1e-50;");
    }

    /// An element of a property or subscript that has no `ref` accessor is assigned. Assign the whole value.
    ELEMENT_OF_PROPERTY {
        number: 40017;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Box { property size : int2 { get { return 0; } set {} } }
            void f(Box box) { box.size[0] = 1; }
        ");
    }

    /// The comma operator gives a value, as when the type before `(1, 2, 3)` is forgotten.
    COMMA_IN_VALUE {
        number: 41024;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("float3 f() { return (1, 2, 3); }");
    }

    /// An integer is shifted left by all its bits or more.
    SHIFT_OVERFLOW {
        number: 41030;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("int f(int x) { return x << 32; }");
    }

    /// A list or constructor gives more or fewer scalars than its type holds.
    SCALAR_COUNT {
        number: 92002;
        phase: Inference;
        level: Error;
        example: compile("-HV 2021 -target spirv", "
            //- main.hlsl
            static float3 up = { 0, 1 };
        ");
    }

    /// `__getAddress` points into a resource.
    ADDRESS_IN_RESOURCE {
        number: 31160;
        phase: Inference;
        level: Error;
        example: check("
            RWStructuredBuffer<int> counts;
            void f() { let first = __getAddress(counts[0]); }
        ");
    }

    /// A vector's constructor has too few components, so a scalar fills several.
    REPEATED_SCALAR_COMPONENT {
        number: 31200;
        phase: Inference;
        level: Warning;
        example: check("float4 f(float2 uv) { return float4(uv, 1); }");
    }

    /// A vector's constructor has too few components. From Slang 2026 on, a scalar fills only one.
    REPEATED_SCALAR_COMPONENT_REMOVED {
        number: 31207;
        phase: Inference;
        level: Error;
        example: check("
            #language slang 2026
            float4 f(float2 uv) { return float4(uv, 1); }
        ");
    }

    /// A bitwise operator has a floating-point operand. `asuint` gives the bits of a float.
    NON_INTEGER_OPERAND {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("float f(float value) { return value & 1; }");
    }

    /// The two results of `?:` have no type in common.
    NO_COMMON_TYPE {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            void f(bool flag, Light light) { let a = flag ? light : 1; }
        ");
    }

    /// A type cannot be constructed from these arguments.
    NO_MATCHING_CONSTRUCTOR {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("float4 f() { return float4(1, 2, 3); }");
    }

    /// An integer constant does not fit in the type that it is converted to.
    CONSTANT_OUT_OF_RANGE {
        number: 40016;
        phase: Inference;
        level: Warning;
        example: check("static uint8_t level = 300;");
    }

    /// The expression uses a keyword that slangc has and this compiler lacks.
    UNSUPPORTED_KEYWORD {
        number: 90001;
        phase: Inference;
        level: Error;
        example: check("void f() { let a = __func_as_type(f); }");
    }

    /// An operator is not defined for the types of its operands. In GLSL, `<` and `&&` take only scalars, `%` takes only
    /// integers, and the sizes in a product with a matrix have to agree.
    INVALID_OPERANDS {
        number: 93010;
        phase: Inference;
        level: Off, glsl: Error;
        example: check("
            //- main.vert
            #version 450
            vec3 moved(mat4 model, vec3 position) { return model * position; }
        ");
    }
}
