//! Errors in how a type is written, and in what it holds.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// The elements of an array are `void`.
    VOID_ARRAY {
        number: 30009;
        phase: Inference;
        level: Error;
        example: check("typealias Nothing = void[2];");
    }

    /// An array type has several lengths in one pair of brackets. Give each its own.
    MULTIPLE_ARRAY_LENGTHS {
        number: 30013;
        phase: Inference;
        level: Error;
        example: check("typealias Grid = int[2, 3];");
    }

    /// The length of an array is negative.
    NEGATIVE_ARRAY_LENGTH {
        number: 30025;
        phase: Inference;
        level: Error;
        example: check("static int values[-1];");
    }

    /// The elements of an array have no fixed size.
    ARRAY_OF_UNSIZED {
        number: 30028;
        phase: Validation;
        level: Off, slang: Error;
        example: check("Texture2D layers[2][];");
    }

    /// The elements of a structured buffer hold a `ParameterBlock`, or have no fixed size.
    UNADDRESSABLE_BUFFER_ELEMENT {
        number: 30031;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Path { float2 points[]; }
            StructuredBuffer<Path> paths;
        ");
    }

    /// A parameter is a struct without a fixed size. Pass a pointer.
    UNSIZED_PARAMETER {
        number: 30072;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Path { float2 points[]; }
            void draw(Path path) {}
        ");
    }

    /// A pointer points to a class, whose values are references already.
    POINTER_TO_CLASS {
        number: 30400;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            class Node {}
            void f(Node* node) {}
        ");
    }

    /// A `Buffer` or `RWBuffer` does not say what it holds.
    TEXEL_BUFFER_WITHOUT_ELEMENT {
        number: 30408;
        phase: Validation;
        level: Off, slang: Error;
        example: check("Buffer colors;");
    }

    /// A variable has no initialiser, and several constructors of its type need no arguments.
    AMBIGUOUS_DEFAULT_CONSTRUCTOR {
        number: 30622;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            struct Light { __init() {} __init(int kind = 0) {} }
            void f() { Light _light; }
        ");
    }

    /// An `Optional` holds a resource. Hold a `DescriptorHandle`, or use `Conditional`.
    OPTIONAL_RESOURCE {
        number: 30902;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(Optional<Texture2D> image) {}");
    }

    /// A type refers to itself without end, or exceeds the limits on depth and size.
    TYPE_TOO_COMPLEX {
        number: 39997;
        phase: Inference;
        level: Error;
        example: check("
            struct Box<T> {}
            typealias Four<T> = Box<Box<Box<Box<T>>>>;
            typealias Sixteen<T> = Four<Four<Four<Four<T>>>>;
            typealias SixtyFour<T> = Sixteen<Sixteen<Sixteen<Sixteen<T>>>>;
            static SixtyFour<SixtyFour<int>> value;
        ");
    }

    /// An array length, generic argument or `case` label is not known at compile time.
    NOT_A_CONSTANT {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("void f(int count) { int values[count]; }");
    }

    /// An array holds a `ParameterBlock`.
    PARAMETER_BLOCK_ARRAY {
        number: 30028;
        phase: Validation;
        level: Error;
        example: check("
            struct Material { float gloss; }
            ParameterBlock<Material> materials[2];
        ");
    }

    /// A field is a `Ref`. Use a pointer.
    REFERENCE_FIELD {
        number: 30030;
        phase: Validation;
        level: Error;
        example: check("struct Cursor { Ref<int> position; }");
    }

    /// A field without a fixed size is followed by another field.
    UNSIZED_FIELD_NOT_LAST {
        number: 30070;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("struct List { int values[]; int count; }");
    }

    /// A local, `static` or `groupshared` variable has no fixed size.
    UNSIZED_VARIABLE {
        number: 30071;
        phase: Validation;
        level: Error;
        example: check("static int values[];");
    }

    /// A constant buffer holds an array without a length. Use a `StructuredBuffer`.
    UNSIZED_CONSTANT_BUFFER {
        number: 31215;
        phase: Validation;
        level: Error;
        example: check("cbuffer Weights { float weights[]; }");
    }

    /// A struct holds a structured buffer of itself.
    RECURSIVE_STRUCTURED_BUFFER {
        number: 38205;
        phase: Validation;
        level: Error;
        example: check("struct Node { StructuredBuffer<Node> children; }");
    }

    /// A generic struct holds ever larger instances of itself.
    ENDLESS_FIELD_TYPE {
        number: 39997;
        phase: Validation;
        level: Error;
        example: check("struct Box<T> { Box<Box<T>> next; }");
    }

    /// A struct holds itself, so it has no size. Use a pointer or an index.
    RECURSIVE_STRUCT {
        number: 41001;
        phase: Validation;
        level: Error, glsl: Error;
        example: check("struct Node { Node next; }");
    }
}
