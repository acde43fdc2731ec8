//! Errors in requirements, conformances, base types and extensions.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A type inherits from a `[sealed]` type or interface of another module.
    SEALED_BASE {
        number: 30830;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Fixed : IAtomicable {}");
    }

    /// A struct inherits from a struct of another module that is not `[open]`.
    CLOSED_BASE {
        number: 30831;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Beam : RayDesc {}");
    }

    /// A type lacks a member that its interface requires.
    MISSING_REQUIREMENT {
        number: 38100;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight { float power(); }
            struct Sun : ILight {}
        ");
    }

    /// A member has a requirement's name, but cannot be called as the requirement can.
    REQUIREMENT_SIGNATURE_MISMATCH {
        number: 38105;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight { void shine(); }
            struct Sun : ILight { void shine(float power) {} }
        ");
    }

    /// A member has a requirement's parameters, but not its result.
    REQUIREMENT_RESULT_MISMATCH {
        number: 38106;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight { float power(); }
            struct Sun : ILight { void power() {} }
        ");
    }

    /// An interface declares a field. Require a property instead, which a field can satisfy.
    FIELD_REQUIREMENT {
        number: 30303;
        phase: Validation;
        level: Error;
        example: check("interface ILight { float power; }");
    }

    /// An interface requires a floating-point constant. Require a static method instead.
    FLOAT_CONSTANT_REQUIREMENT {
        number: 30306;
        phase: Validation;
        level: Error;
        example: check("interface ILight { static const float POWER; }");
    }

    /// A requirement is marked `override`.
    OVERRIDE_ON_REQUIREMENT {
        number: 30312;
        phase: Validation;
        level: Error;
        example: check("interface ILight { override void shine(); }");
    }

    /// A required constructor or property has a body. Only methods and subscripts can have a default.
    REQUIREMENT_WITH_BODY {
        number: 30317;
        phase: Validation;
        level: Error;
        example: check("interface ILight { __init() {} }");
    }

    /// Only some accessors of a requirement have a body.
    PARTIAL_DEFAULT_ACCESSORS {
        number: 30318;
        phase: Validation;
        level: Error;
        example: check("interface IList { __subscript(int i) -> int { get { return 0; } set; } }");
    }

    /// A required constant has a value. Each conforming type gives its own.
    REQUIREMENT_WITH_VALUE {
        number: 30623;
        phase: Validation;
        level: Error;
        example: check("interface IShape { static const int CORNERS = 4; }");
    }

    /// An interface inherits from something other than an interface.
    INTERFACE_WITH_CONCRETE_BASE {
        number: 30810;
        phase: Validation;
        level: Error;
        example: check("
            struct Base {}
            interface ILight : Base {}
        ");
    }

    /// A struct inherits from something that is neither an interface nor a struct.
    INVALID_BASE {
        number: 30811;
        phase: Validation;
        level: Error;
        example: check("struct Wrapper<T> : T {}");
    }

    /// A struct inherits from a class, or a class from a struct.
    MIXED_CLASS_INHERITANCE {
        number: 30811;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("
            class Base {}
            struct Sun : Base {}
        ");
    }

    /// A struct inherits from a struct, which is an error from Slang 2026 on. Hold the base in a field.
    STRUCT_INHERITANCE_REMOVED {
        number: 30811;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("
            #language slang 2026
            struct Base {}
            struct Sun : Base {}
        ");
    }

    /// An enum inherits from another enum or from a generic parameter.
    INVALID_ENUM_BASE {
        number: 30812;
        phase: Validation;
        level: Error;
        example: check("
            enum Mode { Off }
            enum Quality : Mode { Low }
        ");
    }

    /// An extension adds a base that is not an interface.
    EXTENSION_WITH_CONCRETE_BASE {
        number: 30813;
        phase: Validation;
        level: Error;
        example: check("
            struct Base {}
            struct Sun {}
            extension Sun : Base {}
        ");
    }

    /// A struct inherits from a struct, which Slang 2026 removes. Hold the base in a field.
    STRUCT_INHERITANCE {
        number: 30816;
        phase: Validation;
        level: Warning, hlsl: Off;
        example: check("
            struct Base {}
            struct Sun : Base {}
        ");
    }

    /// A base struct is not first in the list of bases. There can be only one.
    MISPLACED_BASE_STRUCT {
        number: 30820;
        phase: Validation;
        level: Error;
        example: check("
            interface ILight {}
            struct Base {}
            struct Sun : ILight, Base {}
        ");
    }

    /// An enum's integer type is not first in the list of bases. There can be only one.
    MISPLACED_ENUM_TYPE {
        number: 30821;
        phase: Validation;
        level: Error;
        example: check("enum Mode : int, uint { Off }");
    }

    /// A struct inherits from a scalar, vector or matrix.
    BUILTIN_BASE {
        number: 30831;
        phase: Validation;
        level: Error;
        example: check("struct Color : float3 {}");
    }

    /// An extension applies to every type. Constrain its parameter.
    UNCONSTRAINED_EXTENSION {
        number: 30850;
        phase: Validation;
        level: Error;
        example: check("extension<T> T {}");
    }

    /// An extension adds a constructor without parameters. It belongs in the struct.
    DEFAULT_CONSTRUCTOR_IN_EXTENSION {
        number: 30851;
        phase: Validation;
        level: Error;
        example: check("
            struct Sun { float power; }
            extension Sun { __init() { power = 1; } }
        ");
    }

    /// An interface is extended. Extend its conforming types with `extension<T : I> T`.
    INTERFACE_EXTENSION {
        number: 30852;
        phase: Validation;
        level: Error;
        example: check("
            interface ILight {}
            extension ILight {}
        ");
    }

    /// A method replaces an interface's default implementation without `override`.
    MISSING_OVERRIDE {
        number: 30853;
        phase: Validation;
        level: Error;
        example: check("
            interface ILight { void shine() {} }
            struct Sun : ILight { void shine() {} }
        ");
    }

    /// A method is marked `override`, but no interface of its type has that method.
    NOTHING_TO_OVERRIDE {
        number: 30854;
        phase: Validation;
        level: Error;
        example: check("struct Sun { override void shine() {} }");
    }

    /// An extension has a generic parameter that the extended type does not determine.
    UNDEDUCIBLE_EXTENSION_PARAMETER {
        number: 30855;
        phase: Validation;
        level: Error;
        example: check("
            struct Sun {}
            extension<T> Sun {}
        ");
    }

    /// An extension declares an `extern` field that the extended type lacks.
    UNDEFINED_EXTERN_FIELD {
        number: 31143;
        phase: Validation;
        level: Error;
        example: check("
            struct Sun {}
            extension Sun { extern float power; }
        ");
    }

    /// An extension adds a field. Make it `static` or a property.
    FIELD_IN_EXTENSION {
        number: 31400;
        phase: Validation;
        level: Error;
        example: check("
            struct Sun {}
            extension Sun { float power; }
        ");
    }

    /// The underlying type of an enum is not an integer.
    NON_INTEGER_ENUM {
        number: 32000;
        phase: Validation;
        level: Error;
        example: check("enum Mode : float { Off }");
    }

    /// A parameter has another direction than in the requirement that its method meets.
    PARAMETER_DIRECTION_MISMATCH {
        number: 38108;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            interface IReader { void read(out int value); }
            struct Zero : IReader { void read(int value) {} }
        ");
    }

    /// A type that cannot be copied conforms to an interface, whose users may copy it.
    NON_COPYABLE_CONFORMANCE {
        number: 38109;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            interface ILock {}
            [__NonCopyableType] struct Lock : ILock {}
        ");
    }

    /// A type has more bases and interfaces than the limit.
    TOO_MANY_SUPERTYPES {
        number: 39997;
        phase: Validation;
        level: Error;
        example: check("
            interface IA<T> {}
            interface IB<T> : IA<T[1]>, IA<T[2]>, IA<T[3]>, IA<T[4]>, IA<T[5]> {}
            interface IC<T> : IB<T[1]>, IB<T[2]>, IB<T[3]>, IB<T[4]>, IB<T[5]> {}
            interface ID<T> : IC<T[1]>, IC<T[2]>, IC<T[3]>, IC<T[4]>, IC<T[5]> {}
            interface IE<T> : ID<T[1]>, ID<T[2]>, ID<T[3]>, ID<T[4]>, ID<T[5]> {}
        ");
    }

    /// A type inherits from itself.
    CYCLIC_INHERITANCE {
        number: 40002;
        phase: Validation;
        level: Error;
        example: check("
            interface ILight : IShape {}
            interface IShape : ILight {}
        ");
    }
}
