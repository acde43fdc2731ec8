//! GLSL's versions, extensions and stages.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A `#version` line names a version or a profile that does not exist, or is not the first line of code.
    INVALID_VERSION {
        number: 93000;
        phase: Preprocessing;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 300
        ");
    }

    /// An `#extension` line is not a name, a colon, and one of `require`, `enable`, `warn` and `disable`.
    MALFORMED_EXTENSION {
        number: 93001;
        phase: Preprocessing;
        level: Off, glsl: Error;
        example: check("
            //- main.frag
            #version 450
            #extension GL_EXT_ray_query
        ");
    }

    /// An `#extension` line names an extension that is not known. A driver may still have it.
    UNKNOWN_EXTENSION {
        number: 93002;
        phase: Preprocessing;
        level: Off, glsl: Warning;
        example: check("
            //- main.frag
            #version 450
            #extension GL_EXT_ray_querry : require
        ");
    }

    /// A feature of the language is not in the file's `#version`. The message names the version or extension that has it.
    UNAVAILABLE_FEATURE {
        number: 93003;
        phase: Inference;
        level: Off, glsl: Error;
        example: check("
            //- main.vert
            #version 300 es
            float scale = 2;
        ");
    }
}
