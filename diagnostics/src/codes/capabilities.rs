//! Errors in the targets, stages and shader models that `[require]` asks for.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// An extension, or a member of one, requires no target that the extended type supports.
    EXTENSION_TARGET_CONFLICT {
        number: 36100;
        phase: Validation;
        level: Error;
        example: check("
            [require(hlsl)] struct Sun {}
            [require(spirv)] extension Sun {}
        ");
    }

    /// No capability has this name.
    UNKNOWN_CAPABILITY {
        number: 36105;
        phase: Validation;
        level: Error;
        example: check("[require(vulkan_9)] void f() {}");
    }

    /// A declaration supports a target that its base or requirement does not.
    EXTRA_TARGET {
        number: 36108;
        phase: Validation;
        level: Error;
        example: check("
            [require(hlsl)] interface ILight {}
            [require(hlsl)] [require(spirv)] struct Sun : ILight {}
        ");
    }

    /// A member requires no target that its type supports.
    MEMBER_TARGET_CONFLICT {
        number: 36108;
        phase: Validation;
        level: Error;
        example: check("[require(hlsl)] struct Sun { [require(spirv)] void shine() {} }");
    }

    /// A member needs a later shader model than the requirement that it satisfies.
    SHADER_MODEL_EXCEEDS_REQUIREMENT {
        number: 36110;
        phase: Validation;
        level: Error;
        example: check("
            interface ILight { [require(sm_6_0)] void shine(); }
            struct Sun : ILight { [require(sm_6_5)] void shine() {} }
        ");
    }

    /// One `[require]` lists capabilities that exclude each other. Give each alternative its own.
    CONFLICTING_CAPABILITIES {
        number: 36111;
        phase: Validation;
        level: Error;
        example: check("[require(hlsl, spirv)] void f() {}");
    }

    /// A type needs a later shader model than its base.
    SHADER_MODEL_EXCEEDS_BASE {
        number: 36114;
        phase: Validation;
        level: Error;
        example: check("
            [require(sm_6_0)] interface ILight {}
            [require(sm_6_5)] struct Sun : ILight {}
        ");
    }

    /// An entry point that is not a fragment shader reaches `discard`.
    DISCARD_OUTSIDE_FRAGMENT_SHADER {
        number: 36117;
        phase: Validation;
        level: Error;
        example: check(r#"[shader("compute")] [numthreads(1, 1, 1)] void main() { discard; }"#);
    }

    /// A type lacks a target that its base supports.
    MISSING_BASE_TARGET {
        number: 36118;
        phase: Validation;
        level: Error;
        example: check("
            [require(hlsl)] [require(spirv)] interface ILight {}
            [require(hlsl)] struct Sun : ILight {}
        ");
    }

    /// A member lacks a target of the requirement that it satisfies.
    MISSING_REQUIREMENT_TARGET {
        number: 36119;
        phase: Validation;
        level: Error;
        example: check("
            interface ILight { [require(hlsl)] [require(spirv)] void shine(); }
            struct Sun : ILight { [require(hlsl)] void shine() {} }
        ");
    }
}
