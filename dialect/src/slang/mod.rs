//! Slang, as slangc defines it.

pub(crate) mod numbers;
pub(crate) mod words;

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
    grammar: GrammarRules {
        weak_keywords: None,
        has_trailing_modifiers: false,
        has_condition_declarations: false,
        has_unnamed_bit_fields: false,
        has_qualified_variables: false,
        has_prefix_sizeof: false,
    },
    types: TypeRules {
        element_of: |_| None,
        classes_are_values: false,
        size_type: Scalar::Int,
        const_globals_are_parameters: false,
    },
    layout: LayoutRules {
        has_matrix_order_pragma: false,
        relaxes_vector_alignment: false,
        pads_structs: false,
        separates_bit_fields_by_size: false,
        shifts_only_registers: false,
        binds_loose_uniforms_in_place: false,
        resources_follow_lone_spaces: false,
    },
    operators: OperatorRules {
        short_circuit: true,
        updates_use_common_type: false,
        assignments_are_places: false,
        masks_shift_counts: false,
        complement_promotes_bool: false,
        enum_arithmetic_keeps_type: false,
    },
    literals: LiteralRules {
        integer_types: numbers::integer_literal_types,
        float_type: numbers::float_literal_type,
        character_type: Scalar::UInt,
        are_untyped: false,
    },
    conversions: ConversionRules {
        scalar_cost: numbers::scalar_cost,
        literal_cost: numbers::literal_cost,
        warns_of_loss: |_, _| true,
        truncates: false,
        flattens: false,
        needs_exact_count: false,
        converts_alike_structs: false,
        converts_outputs: false,
        copies_inout_resources: false,
        deduces_enums_as_integers: false,
    },
    overloads: OverloadRules {
        is_better: |first, second| first.total() < second.total(),
        rank: None,
        equal_ranks_are_ambiguous: false,
    },
    scoping: ScopingRules {
        prelude: &[],
        has_modules: true,
        loop_variable_outlives_loop: false,
        outlived_variable_hides_others: false,
        follows_declaration_order: false,
        functions_hide_outer_overloads: false,
        values_hide_types: false,
        has_local_prototypes: false,
        buffers_have_no_scope: false,
        built_in_words_can_be_declared: false,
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
