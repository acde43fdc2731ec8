//! GLSL's qualifiers, layouts and interfaces.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A qualifier stands on a kind of declaration that cannot have it.
    MISPLACED_QUALIFIER {
        number: 93100;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            void shade(uniform vec3 color) {}
        ");
    }

    /// A qualifier is written twice, or beside another that excludes it.
    CONFLICTING_QUALIFIERS {
        number: 93101;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            flat smooth in vec3 color;
        ");
    }

    /// Qualifiers are not in the order that versions before GLSL 4.20 and GLSL ES 3.10 prescribe.
    QUALIFIER_ORDER {
        number: 93102;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 330
            in flat int material;
        ");
    }

    /// A qualifier, a block or a statement is not available in the file's stage.
    WRONG_STAGE {
        number: 93103;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.vert
            #version 450
            void main() { discard; }
        ");
    }

    /// In GLSL ES, a type without a default precision is used without one. In a fragment shader, `float` has none.
    MISSING_PRECISION {
        number: 93104;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 300 es
            out vec4 color;
        ");
    }

    /// A precision is given to a type that cannot have it.
    INVALID_PRECISION {
        number: 93105;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 300 es
            precision highp vec3;
        ");
    }

    /// A layout qualifier does not suit the storage, the type or the other qualifiers of its declaration.
    MISPLACED_LAYOUT_QUALIFIER {
        number: 93200;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            layout(binding = 0) in vec3 normal;
        ");
    }

    /// The value of a layout qualifier is missing, is no constant integer, or is out of range.
    INVALID_LAYOUT_VALUE {
        number: 93201;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.comp
            #version 450
            layout(local_size_x = 0) in;
        ");
    }

    /// A layout qualifier contradicts an earlier one.
    CONFLICTING_LAYOUT {
        number: 93202;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.geom
            #version 450
            layout(triangles) in;
            layout(points) in;
        ");
    }

    /// Two declarations take the same location, component or constant id.
    OVERLAPPING_LOCATIONS {
        number: 93203;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            layout(location = 0) in mat2 basis;
            layout(location = 1) in vec2 uv;
        ");
    }

    /// A member, an atomic counter or a recorded output is misaligned, overlaps another, or has no buffer.
    INVALID_OFFSET {
        number: 93204;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            layout(std140, binding = 0) uniform Light { layout(offset = 2) float power; };
        ");
    }

    /// A declaration breaks a rule of Vulkan alone or of OpenGL alone. Unless `--target-env` chooses one, this is
    /// reported only if the other API cannot take the file either.
    REFUSED_BY_API {
        number: 93205;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            layout(set = 1) uniform sampler2D albedo;
        ");
    }

    /// An input or output has a type that its stage cannot pass.
    INVALID_INTERFACE_TYPE {
        number: 93300;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            in bool lit;
        ");
    }

    /// An integer or `double` input of a fragment shader is not `flat`.
    MISSING_FLAT {
        number: 93301;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            in int material;
        ");
    }

    /// An array of inputs or outputs has another length than its stage has vertices.
    WRONG_VERTEX_COUNT {
        number: 93302;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.geom
            #version 450
            layout(triangles) in;
            in vec3 normal[2];
        ");
    }

    /// An interface block lacks a storage, gives only some members a location, or is a second block of push constants.
    INVALID_BLOCK {
        number: 93303;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            in Surface { layout(location = 0) vec3 normal; vec2 uv; };
        ");
    }

    /// A sampler, an image or another opaque type is used where only plain data can be.
    MISPLACED_OPAQUE_TYPE {
        number: 93304;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            void main() { sampler2D albedo; }
        ");
    }

    /// A built-in variable or block is declared again too late, or with a change that it does not allow.
    INVALID_REDECLARATION {
        number: 93305;
        phase: Validation;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            out vec4 gl_FragCoord;
        ");
    }
}
