//! Errors in `dyn` interfaces and in the types that conform to them.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A `dyn` interface is generic.
    GENERIC_DYN_INTERFACE {
        number: 33072;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape<T> {}
        ");
    }

    /// A `dyn` interface has an associated type.
    ASSOCIATED_TYPE_IN_DYN_INTERFACE {
        number: 33073;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape { associatedtype Point; }
        ");
    }

    /// A method of a `dyn` interface is generic.
    GENERIC_DYN_METHOD {
        number: 33074;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape { void draw<T>(T pen); }
        ");
    }

    /// A method of a `dyn` interface is `[mutating]`.
    MUTATING_DYN_METHOD {
        number: 33075;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape { [mutating] void grow(); }
        ");
    }

    /// A method of a `dyn` interface is differentiable.
    DIFFERENTIABLE_DYN_METHOD {
        number: 33076;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape { [Differentiable] float area(); }
        ");
    }

    /// A `dyn` interface inherits from an interface that is not `dyn`.
    STATIC_BASE_OF_DYN_INTERFACE {
        number: 33077;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            interface IThing {}
            dyn interface IShape : IThing {}
        ");
    }

    /// An extension makes a type conform to a `dyn` interface.
    DYN_CONFORMANCE_IN_EXTENSION {
        number: 33078;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape {}
            extension float : IShape {}
        ");
    }

    /// A struct that conforms to a `dyn` interface has a field without a fixed size.
    UNSIZED_DYN_FIELD {
        number: 33079;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            dyn interface IShape {}
            struct Polygon : IShape { float2 corners[]; }
        ");
    }

    /// A struct that conforms to a `dyn` interface holds a resource. Hold a `DescriptorHandle` instead.
    OPAQUE_DYN_FIELD {
        number: 33080;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            dyn interface IShape {}
            struct Sprite : IShape { Texture2D image; }
        ");
    }

    /// A struct that conforms to a `dyn` interface has a field that cannot be copied.
    NON_COPYABLE_DYN_FIELD {
        number: 33081;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            dyn interface IShape {}
            struct Probe : IShape { RayQuery<0> query; }
        ");
    }

    /// A generic struct conforms to a `dyn` interface.
    GENERIC_DYN_CONFORMANCE {
        number: 33082;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            dyn interface IShape {}
            struct Box<T> : IShape {}
        ");
    }

    /// A `ref` accessor gives a value of interface type, which has no place of its own.
    REFERENCE_TO_INTERFACE {
        number: 52012;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            interface IShape {}
            struct Slot { IShape held; property shape : IShape { ref { return held; } } }
        ");
    }
}
