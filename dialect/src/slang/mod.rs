//! Slang, as slangc defines it.

mod numbers;
mod words;

use crate::rules::*;
use crate::{Definition, Scalar, Vocabulary};

pub(crate) static DEFINITION: Definition =
    Definition { name: "slang", title: "Slang", program_extensions: &["slang"], header_extensions: &["slangh"] };

pub(crate) const RULES: Rules = Rules {
    preprocessor: PreprocessorRules {
        predefined_macros: &[
            ("__SLANG_COMPILER__", "1"),
            ("__SLANG__", "1"),
            ("__HLSL__", "0"),
            ("__HLSL_VERSION", "2018"),
        ],
        features: &["hlsl_vk_buffer_pointer"],
        default_replacement: "",
        has_cpp_conditions: false,
        has_clang_extensions: false,
        allows_repetition: false,
        include_search: IncludeSearch::CurrentFile,
        has_program_pragmas: false,
        resolves_links_before_parent: false,
    },
    vocabulary: Vocabulary(words::classify),
    literals: LiteralRules {
        integer_types: numbers::integer_literal_types,
        float_type: numbers::float_literal_type,
        character_type: Scalar::UInt,
    },
    conversions: ConversionRules {
        scalar_cost: numbers::scalar_cost,
        literal_cost: numbers::literal_cost,
        casts_truncate: false,
        assignments_truncate: false,
    },
    overloads: OverloadRules { is_better: |first, second| first.total() < second.total() },
    scoping: ScopingRules {
        prelude: &[],
        has_modules: true,
        loop_variable_outlives_loop: false,
        enums_are_unscoped: false,
        aliases_can_be_redeclared: false,
    },
    templates: TemplateRules { are_available: false, has_argument_dependent_lookup: false },
    members: MemberRules {
        has_operator_methods: false,
        has_conversion_operators: false,
        has_out_of_line_methods: false,
        methods_mutate_by_default: false,
    },
    library: LibraryRules {
        standing: crate::library::in_slang,
        attributes_ignore_case: false,
        counters_bind_separately: false,
    },
    restrictions: RestrictionRules {
        are_checked: false,
        targets_vulkan: false,
        needs_scalar_conditions: false,
        needs_spaced_angle_brackets: false,
        is_literal_suffix: |_, _| true,
    },
};
