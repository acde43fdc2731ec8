//! Errors in generic parameters, arguments and constraints.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A generic argument is a value where a type is needed, or the reverse.
    GENERIC_ARGUMENT_KIND {
        number: 30060;
        phase: Inference;
        level: Error;
        example: check("
            struct Box<T> {}
            static Box<1> box;
        ");
    }

    /// The default of a generic parameter mentions a parameter that is not declared before it.
    DEFAULT_FORWARD_REFERENCE {
        number: 30122;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Pair<A = B, B = int> {}");
    }

    /// A `__hasDiffTypeInfo` constraint is `optional`.
    OPTIONAL_DERIVATIVE_CONSTRAINT {
        number: 30315;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f<T>() where optional __hasDiffTypeInfo(T) {}");
    }

    /// A generic argument is not differentiable, as `__hasDiffTypeInfo` requires.
    UNSATISFIED_DERIVATIVE_CONSTRAINT {
        number: 30316;
        phase: Inference;
        level: Error;
        example: check("
            void g<T>(T x) where __hasDiffTypeInfo(T) {}
            void f() { g(true); }
        ");
    }

    /// A generic parameter is constrained by something other than an interface.
    CONSTRAINT_NOT_AN_INTERFACE {
        number: 30401;
        phase: Inference;
        level: Error;
        example: check("void f<T : float>(T value) {}");
    }

    /// A `where` clause constrains a type that involves none of the declaration's own generic parameters. To add a
    /// method for some arguments only, write an extension.
    FOREIGN_CONSTRAINT_SUBJECT {
        number: 30402;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Box<T> { void sort<U>() where T : IComparable {} }");
    }

    /// A member of an `optional` constraint is used outside an `if` that tests for it with `is`.
    UNTESTED_OPTIONAL_CONSTRAINT {
        number: 30403;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight { void shine(); }
            void f<T>(T value) where optional T : ILight { value.shine(); }
        ");
    }

    /// A constraint requires a type to equal an interface, or a conjunction of them. Write `:` to require conformance.
    EQUALITY_WITH_CONJUNCTION {
        number: 30404;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight {}
            interface IShape {}
            void f<T>(T value) where T == ILight & IShape {}
        ");
    }

    /// Neither side of an equality constraint involves one of the declaration's own generic parameters.
    FOREIGN_EQUALITY {
        number: 30405;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Box<T> { void count<U>() where T == int {} }");
    }

    /// A generic type is used without its arguments.
    MISSING_GENERIC_ARGUMENTS {
        number: 30408;
        phase: Inference;
        level: Error;
        example: check("
            struct Box<T> {}
            static Box box;
        ");
    }

    /// The arguments of a call do not determine a generic parameter. Give it in `<>`.
    GENERIC_ARGUMENT_NOT_INFERRED {
        number: 30439;
        phase: Inference;
        level: Error;
        example: check("
            T zero<T>() { return {}; }
            void f() { zero(); }
        ");
    }

    /// A generic argument is not the type that a `where` clause requires.
    UNSATISFIED_EQUALITY {
        number: 30440;
        phase: Inference;
        level: Error;
        example: check("
            void store<T>(T value) where T == float {}
            void f() { store<bool>(true); }
        ");
    }

    /// A generic declaration is given too few or too many arguments.
    GENERIC_ARGUMENT_COUNT {
        number: 30441;
        phase: Inference;
        level: Error;
        example: check("
            struct Box<T> {}
            static Box<int, int> box;
        ");
    }

    /// A generic parameter has the name of one of a declaration around it.
    HIDDEN_GENERIC_PARAMETER {
        number: 30515;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("struct Box<T> { void map<T>() {} }");
    }

    /// A generic argument or associated type does not conform to the interface that constrains it.
    UNSATISFIED_CONFORMANCE {
        number: 38029;
        phase: Inference;
        level: Error;
        example: check("
            interface ILight {}
            void shade<T : ILight>(T light) {}
            void f() { shade(1); }
        ");
    }

    /// A generic argument lacks the implicit conversion that a `where` clause requires.
    UNSATISFIED_IMPLICIT_CONVERSION {
        number: 38042;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            void store<T>(T value) where int(T) implicit {}
            void f(Light light) { store(light); }
        ");
    }

    /// A generic argument lacks the conversion that a `where` clause requires.
    UNSATISFIED_CONVERSION {
        number: 38043;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            void store<T>(T value) where int(T) {}
            void f(Light light) { store(light); }
        ");
    }

    /// Something that is not generic is given arguments in `<>`.
    NOT_GENERIC {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("
            struct Light {}
            static Light<int> light;
        ");
    }

    /// A generic parameter of an extension has a default. An extension's parameters are always deduced.
    EXTENSION_PARAMETER_DEFAULT {
        number: 20104;
        phase: Validation;
        level: Error;
        example: check("
            struct Box<T> {}
            extension<T = int> Box<T> {}
        ");
    }

    /// A constraint mentions a generic parameter that is declared after it. Move it to a `where` clause.
    CONSTRAINT_FORWARD_REFERENCE {
        number: 30117;
        phase: Validation;
        level: Error;
        example: check("
            interface IHolds<T> {}
            void f<A : IHolds<B>, B>() {}
        ");
    }

    /// An interface constrains `This`. Inherit from the other interface instead.
    CONSTRAINT_ON_THIS {
        number: 30427;
        phase: Validation;
        level: Error;
        example: check("
            interface IShape {}
            interface ILight { __constraint This : IShape; }
        ");
    }

    /// A generic value is not an integer, a `bool` or an enum.
    GENERIC_VALUE_TYPE {
        number: 30624;
        phase: Validation;
        level: Error;
        example: check("struct Scaled<let FACTOR : float> {}");
    }

    /// A generic value has neither a type nor a default.
    UNTYPED_GENERIC_VALUE {
        number: 30625;
        phase: Validation;
        level: Error;
        example: check("struct Grid<let SIZE> {}");
    }
}
