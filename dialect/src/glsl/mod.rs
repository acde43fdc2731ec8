//! GLSL, as glslang defines it.
//!
//! The rules are those of the latest version with every extension. What a unit's own version, extensions and stage
//! leave out of that is decided by its [`Profile`], so that the message can say what is needed.

mod calls;
mod layout;
mod numbers;
mod profile;
mod qualifier;
mod words;

pub use self::calls::{AtomicAccess, BuiltInFunction, BuiltInParameter, TensorAccess};
pub use self::layout::{LayoutKind, LayoutQualifier, LayoutTarget, LayoutUse};
pub use self::profile::{ClientApi, Edition, Lack, Profile, ProfileKind, describe_requirement, known_extensions};
pub use self::qualifier::{Qualifier, QualifierClass};
pub use self::words::reservation;
use crate::rules::*;
use crate::{Definition, Scalar, Stage, Vocabulary, library, slang};

pub(crate) static DEFINITION: Definition = Definition {
    name: "glsl",
    title: "GLSL",
    program_extensions: &[
        "glsl", "vert", "frag", "comp", "geom", "tesc", "tese", "mesh", "task", "rgen", "rint", "rahit", "rchit",
        "rmiss", "rcall", "vs", "fs", "gs", "vsh", "fsh", "gsh", "tcs", "tes",
    ],
    header_extensions: &["glsli", "glslh", "glslinc"],
};

/// The stage that an extension, or the part of a name before `.glsl`, stands for.
pub(crate) fn stage_of_suffix(suffix: &str) -> Option<Stage> {
    Some(match suffix {
        "vert" | "vs" | "vsh" => Stage::Vertex,
        "tesc" | "tcs" => Stage::Hull,
        "tese" | "tes" => Stage::Domain,
        "geom" | "gs" | "gsh" => Stage::Geometry,
        "frag" | "fs" | "fsh" => Stage::Fragment,
        "comp" | "cs" => Stage::Compute,
        "rgen" => Stage::RayGeneration,
        "rint" => Stage::Intersection,
        "rahit" => Stage::AnyHit,
        "rchit" => Stage::ClosestHit,
        "rmiss" => Stage::Miss,
        "rcall" => Stage::Callable,
        other => return Stage::from_name(other),
    })
}

pub(crate) const RULES: Rules = Rules {
    preprocessor: PreprocessorRules {
        predefined_macros: &[],
        features: &[],
        default_replacement: "1",
        has_cpp_conditions: true,
        allows_repetition: true,
        include_search: IncludeSearch::IncludeStack,
        resolves_links_before_parent: true,
        has_profiles: true,
        ..slang::RULES.preprocessor
    },
    vocabulary: Vocabulary(words::classify),
    grammar: GrammarRules {
        keywords: Some(words::is_keyword),
        has_condition_declarations: true,
        has_qualifiers: true,
        has_labels: false,
        has_several_indices: false,
        ends_types_with_semicolon: true,
        has_casts: false,
        has_pointers: false,
        has_semantics: false,
        has_generics: false,
        statement_words: &["demote", "terminateInvocation", "ignoreIntersectionEXT", "terminateRayEXT"],
        ..slang::RULES.grammar
    },
    types: TypeRules {
        spelling: Some(numbers::spell),
        swizzle_sets: &["xyzw", "rgba", "stpq"],
        has_lax_swizzles: false,
        has_length_method: true,
        array_lengths_nest_inwards: true,
        ..slang::RULES.types
    },
    layout: LayoutRules {
        indexes_matrices_by_column: true,
        elements_imply_formats: false,
        packs_records_as_constants: false,
        states_wgsl_layout: true,
        specializes_built_in_size: true,
        ..slang::RULES.layout
    },
    operators: OperatorRules {
        updates_use_common_type: true,
        discard_terminates: true,
        are_algebraic: true,
        ..slang::RULES.operators
    },
    literals: LiteralRules {
        integer_types: numbers::integer_literal_types,
        float_type: numbers::float_literal_type,
        character_type: Scalar::Int,
        wraps_integers: true,
        widens_floats_exactly: true,
        constructed_types: numbers::STORAGE_FLOAT_SUFFIXES,
        ..slang::RULES.literals
    },
    conversions: ConversionRules {
        scalar_cost: numbers::scalar_cost,
        literal_cost: |_, from, to| numbers::scalar_cost(from, to),
        requirement: Some(numbers::requirement),
        splats: false,
        converts_case_labels: true,
        constructs_from_components: true,
        copies_outputs: true,
        converts_outputs: true,
        ..slang::RULES.conversions
    },
    scoping: ScopingRules {
        prelude: &["__glsl", "__shadertoy"],
        host_preludes: &[("__shadertoy", "mainImage")],
        has_modules: false,
        follows_declaration_order: true,
        has_local_prototypes: true,
        buffers_have_no_scope: true,
        structs_are_scopes: false,
        scope_starts_after_initializer: true,
        built_in_words_can_be_declared: true,
        ..slang::RULES.scoping
    },
    library: LibraryRules {
        standing: library::in_glsl,
        has_constant_calls: true,
        samplers_bind_separately: true,
        ..slang::RULES.library
    },
    restrictions: RestrictionRules { is_literal_suffix: numbers::is_literal_suffix, ..slang::RULES.restrictions },
    ..slang::RULES
};
