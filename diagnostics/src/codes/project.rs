//! Errors about files and tools, rather than about the code in a shader.

use crate::code::declare_codes;
use crate::example::{compile, editor, impossible};

declare_codes! {
    /// A project file has a syntax error, an unknown key or a wrong value.
    INVALID_PROJECT_FILE {
        number: 99001;
        phase: Project;
        level: Error;
        example: editor(r#"
            //- slang-analyzer.toml
            version = 1
            colour = "blue"
        "#);
    }

    /// A setting in `shadertoolsconfig.json` is ignored, because its key is misspelt or its value has the wrong type.
    IGNORED_PROJECT_SETTING {
        number: 99006;
        phase: Project;
        level: Warning;
        example: editor(r#"
            //- shadertoolsconfig.json
            { "hlsl.additionalIncludeDirectories": 1 }
        "#);
    }

    /// Several files of the workspace match an include or import, and no search path chooses one. Checking uses the
    /// likeliest, but no code is generated from a guess. Add the right folder to the search paths.
    AMBIGUOUS_FILE {
        number: 91001;
        phase: Project;
        level: Error;
        example: compile("-target spirv", r#"
            #include "config.h"
            [shader("compute"), numthreads(1, 1, 1)] void main() {}
            //- desktop/config.h
            #define QUALITY 2
            //- mobile/config.h
            #define QUALITY 1
            //- slang-analyzer.toml
            version = 1
        "#);
    }

    /// A name is declared nowhere, and only the shaders' habits suggest that the application defines it as a macro.
    /// What depends on it is not checked. If it is a macro, define it in the project file.
    ASSUMED_MACRO {
        number: 99010;
        phase: Project;
        level: Warning;
        example: editor("
            static const uint width = TILE_WIDTH;
            //- other.slang
            static const uint width = TILE_WIDTH;
        ");
    }

    /// A macro is assumed to be defined by the application, but nothing tells its value. Checking does without it, and
    /// a preview cannot. Give the preview a value, or define the macro in the project file.
    UNKNOWN_MACRO_VALUE {
        number: 99011;
        phase: Project;
        level: Error;
        example: impossible("Only a preview raises it.");
    }

    /// An imported module lacks a file whose names it would pass on. Editors show this on the import, since unknown names
    /// go unreported in the importing file too.
    INCOMPLETE_IMPORT {
        number: 99012;
        phase: Project;
        level: Warning;
        example: editor("
            import common;
            //- common.slang
            __exported import absent;
        ");
    }

    /// An open file is not analysed, because it is too large or is not text.
    UNREADABLE_FILE {
        number: 99002;
        phase: Project;
        level: Error;
        example: impossible("Only the size or encoding of a file raises it.");
    }

    /// An included or imported file has an error. Editors show this in the open file, with a link to the
    /// cause.
    ERROR_IN_OTHER_FILE {
        number: 99003;
        phase: Project;
        level: Error;
        example: editor(r#"
            #include "common.h"
            //- common.h
            Missing value;
        "#);
    }

    /// Checking a file failed. This is a bug; please report it with the shader.
    INTERNAL_ANALYSIS_ERROR {
        number: 99004;
        phase: Project;
        level: Error;
        example: impossible("Only a bug in the analyser raises it.");
    }

    /// The `slangc` that a setting chooses for previews failed without a diagnostic.
    SLANGC_FAILED {
        number: 99005;
        phase: Project;
        level: Error;
        example: impossible("Only a failure of the user's `slangc` raises it.");
    }
}
