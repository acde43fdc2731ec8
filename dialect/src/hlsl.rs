//! HLSL: Slang's rules, except where valid HLSL needs those of DXC or FXC.

use std::sync::OnceLock;

use crate::rules::*;
use crate::{Definition, Settings, Version, library, slang};

pub(crate) static DEFINITION: Definition = Definition {
    name: "hlsl",
    title: "HLSL",
    program_extensions: &["hlsl", "fx", "usf"],
    header_extensions: &["hlsli", "fxh", "ush", "cginc"],
};

pub(crate) fn rules_for(settings: Settings) -> &'static Rules {
    static VARIANTS: [OnceLock<Rules>; Settings::COUNT] = [const { OnceLock::new() }; Settings::COUNT];
    VARIANTS[settings.index()].get_or_init(|| rules(settings))
}

fn rules(settings: Settings) -> Rules {
    Rules {
        preprocessor: PreprocessorRules {
            predefined_macros: &[
                ("__SLANG_COMPILER__", "1"),
                ("__SLANG__", "0"),
                ("__HLSL__", "1"),
                ("__HLSL_VERSION", "2018"),
            ],
            include_search: IncludeSearch::IncludeStack,
            resolves_links_before_parent: true,
            ..slang::RULES.preprocessor
        },
        vocabulary: slang::RULES.vocabulary,
        literals: slang::RULES.literals,
        conversions: ConversionRules { casts_truncate: true, assignments_truncate: true, ..slang::RULES.conversions },
        overloads: slang::RULES.overloads,
        scoping: ScopingRules {
            prelude: prelude(settings),
            has_modules: false,
            loop_variable_outlives_loop: settings.version < Some(Version::V2021),
            enums_are_unscoped: true,
            aliases_can_be_redeclared: true,
        },
        members: MemberRules {
            has_operator_methods: true,
            has_conversion_operators: true,
            has_out_of_line_methods: true,
            methods_mutate_by_default: true,
        },
        library: LibraryRules {
            standing: if settings.is_strict() { library::in_strict_hlsl } else { library::in_lenient_hlsl },
            attributes_ignore_case: true,
            counters_bind_separately: true,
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
