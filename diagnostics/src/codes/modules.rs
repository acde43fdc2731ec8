//! Errors in imports, in the parts of a module, and in what it makes visible.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// The file of an `import` or `__include` cannot be found or read. It is looked for beside the
    /// importing file, then in the `-I` folders.
    MODULE_NOT_FOUND {
        number: 1;
        phase: Modules;
        level: Error;
        example: check("import absent;");
    }

    /// A file starts with `implementing`, but the module of that name has no `__include` of it.
    ORPHANED_MODULE_PART {
        number: 30102;
        phase: Modules;
        level: Error;
        example: check("implementing lighting;");
    }

    /// An `import` names a part of a module. Import the module itself.
    IMPORT_OF_MODULE_PART {
        number: 30102;
        phase: Modules;
        level: Error;
        example: check("
            import shadows;
            //- shadows.slang
            implementing lighting;
        ");
    }

    /// A file that is brought in by `__include` does not start with `implementing`.
    INCLUDE_WITHOUT_IMPLEMENTING {
        number: 30500;
        phase: Modules;
        level: Error;
        example: check("
            module main;
            __include shadows;
            //- shadows.slang
            float bias;
        ");
    }

    /// `__include` names a module of its own. Use `import` for it.
    INCLUDE_OF_MODULE {
        number: 30501;
        phase: Modules;
        level: Error;
        example: check("
            module main;
            __include shadows;
            //- shadows.slang
            module shadows;
        ");
    }

    /// `__include` names a file that implements another module.
    INCLUDE_OF_FOREIGN_PART {
        number: 30502;
        phase: Modules;
        level: Error;
        example: check("
            module main;
            __include shadows;
            //- shadows.slang
            implementing lighting;
        ");
    }

    /// A module imports itself, directly or through others. Move what they share into a module of its own.
    CYCLIC_IMPORT {
        number: 38200;
        phase: Modules;
        level: Error;
        example: check("
            import other;
            //- other.slang
            import main;
        ");
    }

    /// A declaration is used outside the module or type that can see it. In a file that starts with
    /// `module`, only what is `public` can be imported.
    INACCESSIBLE_DECLARATION {
        number: 30600;
        phase: Inference;
        level: Error;
        example: check("
            import shadows;
            float f() { return bias(); }
            //- shadows.slang
            module shadows;
            float bias() { return 0.01; }
        ");
    }

    /// A member is public, but its type is not.
    PUBLIC_MEMBER_OF_HIDDEN_TYPE {
        number: 30601;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("
            module main;
            struct Light { public float power; }
        ");
    }

    /// Something other than a member of a struct or extension is `private`. Use `internal` to keep it in
    /// its module.
    MISPLACED_PRIVATE {
        number: 30603;
        phase: Validation;
        level: Error;
        example: check("private static int count;");
    }

    /// A public declaration mentions a type that is not public.
    HIDDEN_TYPE_IN_PUBLIC_SIGNATURE {
        number: 30604;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check("
            module main;
            struct Light {}
            public void shade(Light light) {}
        ");
    }
}
