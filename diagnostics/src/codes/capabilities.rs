//! Errors in the targets, stages and features that code declares and needs.

use crate::code::declare_codes;
use crate::example::{check, compile};

declare_codes! {
    /// A case of `__target_switch` or `__stage_switch` names no capability.
    UNKNOWN_SWITCH_CASE {
        number: 29110;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { __target_switch { case vulkan_9: return; } }");
    }

    /// A case of `__target_switch` names a stage. Use `__stage_switch`.
    STAGE_IN_TARGET_SWITCH {
        number: 29115;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { __target_switch { case vertex: return; } }");
    }

    /// A case of `__stage_switch` names something other than a stage.
    STAGE_SWITCH_WITHOUT_STAGE {
        number: 31100;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { __stage_switch { case hlsl: return; } }");
    }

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

    /// A function uses two things that have no target and stage in common.
    CONFLICTING_USE {
        number: 36100;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            [require(hlsl)] void direct3d() {}
            [require(spirv)] void vulkan() {}
            void both() { direct3d(); vulkan(); }
        ");
    }

    /// A statement has no target and stage in common with its case, or with the code before it.
    CONFLICTING_STATEMENT {
        number: 36101;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            [require(hlsl)] void direct3d() {}
            void f() { __target_switch { case spirv: direct3d(); } }
        ");
    }

    /// The code of a public declaration needs a feature that its `[require]` does not list.
    UNDECLARED_CAPABILITY {
        number: 36104;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[require(hlsl, sm_5_0)] public float total() { return WaveActiveSum(1.0); }");
    }

    /// No capability has this name.
    UNKNOWN_CAPABILITY {
        number: 36105;
        phase: Validation;
        level: Error;
        example: check("[require(vulkan_9)] void f() {}");
    }

    /// An argument of `[require]` is not a name.
    EXPECTED_CAPABILITY {
        number: 36106;
        phase: Validation;
        level: Off, slang: Error;
        example: check(r#"[require("hlsl")] void f() {}"#);
    }

    /// An entry point uses something that its stage or the target lacks.
    UNAVAILABLE_CAPABILITY {
        number: 36107;
        phase: Validation;
        level: Off, slang: Error;
        example: compile("-target spirv", r#"
            [require(hlsl)] void direct3d() {}
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { direct3d(); }
        "#);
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

    /// The code of a public declaration cannot be used for a target that its `[require]` lists.
    UNAVAILABLE_FOR_DECLARED_TARGET {
        number: 36108;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            [require(hlsl)] void direct3d() {}
            [require(spirv)] public void f() { direct3d(); }
        ");
    }

    /// A case of `__target_switch` stands for more than one target.
    CASE_WITH_SEVERAL_TARGETS {
        number: 36109;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { __target_switch { case sm_6_0: return; } }");
    }

    /// A member needs more than the requirement that it satisfies.
    CAPABILITY_EXCEEDS_REQUIREMENT {
        number: 36110;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            module main;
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

    /// A `[require]` names an internal capability that has a public name.
    INTERNAL_CAPABILITY {
        number: 36113;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("[require(_sm_6_0)] void f() {}");
    }

    /// A type needs more than its base.
    CAPABILITY_EXCEEDS_BASE {
        number: 36114;
        phase: Validation;
        level: Off, slang: Error;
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

    /// The code of a public declaration cannot be used in a stage that its `[require]` lists.
    UNAVAILABLE_IN_DECLARED_STAGE {
        number: 36117;
        phase: Validation;
        level: Off, slang: Error;
        example: check("[require(hlsl, vertex)] public void f() { discard; }");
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


    /// A member lacks a target or stage of the requirement that it satisfies.
    MISSING_REQUIREMENT_TARGET {
        number: 36119;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            module main;
            interface ILight { [require(hlsl)] [require(spirv)] void shine(); }
            struct Sun : ILight { [require(hlsl)] void shine() {} }
        ");
    }

    /// Two cases of `__target_switch` can hold at once, and neither includes the other.
    UNORDERED_CASES {
        number: 36120;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { __target_switch { case spvShaderClockKHR: return; case spirv_1_4: return; } }");
    }

    /// An entry point needs more than `-profile` and `-capability` offer. The output uses it all the same.
    PROFILE_UPGRADED {
        number: 41012;
        phase: Validation;
        level: Off, slang: Warning;
        example: compile("-target hlsl -profile sm_5_0", r#"
            RWStructuredBuffer<float> values;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { values[0] = WaveActiveSum(1.0); }
        "#);
    }

    /// With `-restrictive-capability-check`, an entry point needs more than `-profile` and `-capability` offer.
    CAPABILITY_OUTSIDE_PROFILE {
        number: 41013;
        phase: Validation;
        level: Off, slang: Error;
        example: compile("-target hlsl -profile sm_5_0 -restrictive-capability-check", r#"
            RWStructuredBuffer<float> values;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { values[0] = WaveActiveSum(1.0); }
        "#);
    }
}
