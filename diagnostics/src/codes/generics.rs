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

    /// A generic parameter is constrained by something other than an interface.
    CONSTRAINT_NOT_AN_INTERFACE {
        number: 30401;
        phase: Inference;
        level: Error;
        example: check("void f<T : float>(T value) {}");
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

    /// A constraint requires a type to equal a conjunction of interfaces. Write `:` to require conformance.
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
