//! HLSL, as DXC defines it. Without `-HV` it means what HLSL 2021 does, and also accepts what HLSL 2018, FXC and slangc do.

mod meaning;
mod numbers;
mod words;

use std::sync::OnceLock;

use crate::rules::*;
use crate::{Definition, Settings, Version, library, slang};

pub(crate) static DEFINITION: Definition = Definition {
    name: "hlsl",
    title: "HLSL",
    program_extensions: &["hlsl", "fx", "usf", "compute", "raytrace"],
    header_extensions: &["hlsli", "fxh", "ush", "cginc"],
};

fn is_literal_suffix(suffix: &str, is_float: bool) -> bool {
    match is_float {
        true => matches!(suffix, "" | "h" | "f" | "l"),
        false => matches!(suffix, "" | "u" | "l" | "ul" | "lu" | "ll" | "ull" | "llu"),
    }
}

pub(crate) fn rules_for(settings: Settings) -> &'static Rules {
    static VARIANTS: [OnceLock<Rules>; Settings::COUNT] = [const { OnceLock::new() }; Settings::COUNT];
    VARIANTS[settings.index()].get_or_init(|| rules(settings))
}

fn rules(settings: Settings) -> Rules {
    Rules {
        preprocessor: PreprocessorRules {
            predefined_macros: predefined_macros(settings),
            default_replacement: "1",
            has_cpp_conditions: true,
            has_clang_extensions: true,
            allows_repetition: true,
            include_search: IncludeSearch::IncludeStack,
            has_program_pragmas: true,
            resolves_links_before_parent: true,
            ..slang::RULES.preprocessor
        },
        vocabulary: crate::Vocabulary(words::classify),
        grammar: words::GRAMMAR,
        literals: meaning::literals(settings),
        types: meaning::types(settings),
        layout: meaning::LAYOUT,
        operators: meaning::operators(settings),
        conversions: meaning::conversions(settings),
        overloads: meaning::overloads(settings),
        scoping: ScopingRules {
            prelude_is_fallback: false,
            prelude: prelude(settings),
            host_preludes: &[],
            has_modules: false,
            loop_variable_outlives_loop: settings.version < Some(Version::V2021),
            outlived_variable_hides_others: settings.is_strict(),
            follows_declaration_order: true,
            functions_hide_outer_overloads: true,
            values_hide_types: true,
            has_local_prototypes: true,
            has_using_declarations: true,
            buffers_hold_namespaces: true,
            buffers_have_no_scope: true,
            structs_are_scopes: true,
            scope_starts_after_initializer: false,
            cases_can_be_in_blocks: true,
            built_in_words_can_be_declared: true,
            enums_are_unscoped: true,
            aliases_can_be_redeclared: true,
        },
        templates: TemplateRules {
            are_available: settings.version.is_none_or(|version| version >= Version::V2021),
            has_argument_dependent_lookup: true,
        },
        members: MemberRules {
            has_operator_methods: true,
            has_conversion_operators: true,
            has_out_of_line_methods: true,
            methods_mutate_by_default: true,
        },
        restrictions: RestrictionRules {
            are_checked: true,
            targets_vulkan: settings.is_for_spirv,
            needs_scalar_conditions: settings.version >= Some(Version::V2021),
            needs_spaced_angle_brackets: settings.version.is_some_and(|version| version < Version::V202x),
            is_literal_suffix: if settings.is_strict() { is_literal_suffix } else { |_, _| true },
        },
        library: LibraryRules {
            standing: if settings.is_strict() { library::in_strict_hlsl } else { library::in_lenient_hlsl },
            attributes_ignore_case: true,
            counters_bind_separately: true,
            has_constant_calls: true,
            samplers_bind_separately: false,
        },
    }
}

fn prelude(settings: Settings) -> &'static [&'static str] {
    match settings {
        _ if settings.is_strict() => &["__hlsl", "__direct3d9"],
        Settings { is_effect: false, .. } => &["__hlsl", "__direct3d9", "__fxc"],
        Settings { is_effect: true, .. } => &["__hlsl", "__direct3d9", "__fxc", "__reshade"],
    }
}

/// Those of DXC when it compiles a library for the latest shader model.
fn predefined_macros(settings: Settings) -> &'static [(&'static str, &'static str)] {
    let year = match settings.version {
        Some(Version::V202x) => "2029",
        version => version.unwrap_or(Version::V2021).name(),
    };
    let mut macros = vec![
        ("__hlsl_dx_compiler", "1"),
        ("__HLSL_VERSION", year),
        ("__DXC_VERSION_MAJOR", "1"),
        ("__DXC_VERSION_MINOR", "8"),
        ("__DXC_VERSION_RELEASE", "0"),
        ("__DXC_VERSION_COMMITS", "0"),
        ("__SHADER_STAGE_PIXEL", "0"),
        ("__SHADER_STAGE_VERTEX", "1"),
        ("__SHADER_STAGE_GEOMETRY", "2"),
        ("__SHADER_STAGE_HULL", "3"),
        ("__SHADER_STAGE_DOMAIN", "4"),
        ("__SHADER_STAGE_COMPUTE", "5"),
        ("__SHADER_STAGE_LIBRARY", "6"),
        ("__SHADER_STAGE_MESH", "13"),
        ("__SHADER_STAGE_AMPLIFICATION", "14"),
        ("__SHADER_TARGET_STAGE", "__SHADER_STAGE_LIBRARY"),
        ("__SHADER_TARGET_MAJOR", "6"),
        ("__SHADER_TARGET_MINOR", "8"),
    ];
    let optional = [
        ("__HLSL_ENABLE_16_BIT", settings.has_16_bit_types),
        ("__spirv__", settings.is_for_spirv),
        // slangc's, by which headers that are shared with C++ tell the two apart.
        ("__HLSL__", !settings.is_strict()),
    ];
    macros.extend(optional.into_iter().filter(|&(_, is_defined)| is_defined).map(|(name, _)| (name, "1")));
    if settings.is_effect && !settings.is_strict() {
        // ReShade's headers refuse to be read without its version.
        macros.push(("__RESHADE__", "60000"));
    }
    macros.leak()
}
