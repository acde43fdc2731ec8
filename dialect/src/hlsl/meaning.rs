//! What HLSL's expressions and types mean: the groups of rules for literals, types, operators, conversions and layout.

use super::numbers;
use crate::rules::*;
use crate::{Scalar, Settings, Version, slang};

pub(super) fn literals(settings: Settings) -> LiteralRules {
    LiteralRules {
        float_type: if settings.has_16_bit_types {
            slang::numbers::float_literal_type
        } else {
            numbers::float_literal_type_without_16_bits
        },
        are_untyped: settings.version < Some(Version::V202x),
        strings_are_arrays: true,
        ..slang::RULES.literals
    }
}

pub(super) fn types(settings: Settings) -> TypeRules {
    TypeRules {
        element_of: if settings.has_16_bit_types {
            numbers::element_with_16_bits
        } else {
            numbers::element_without_16_bits
        },
        classes_are_values: true,
        size_type: Scalar::UInt,
        const_globals_are_parameters: true,
        ..slang::RULES.types
    }
}

pub(super) const LAYOUT: LayoutRules = LayoutRules {
    has_matrix_order_pragma: true,
    relaxes_vector_alignment: true,
    packs_lone_vectors_of_matrices: true,
    packs_records_as_constants: false,
    pads_structs: true,
    separates_bit_fields_by_size: true,
    shifts_only_registers: true,
    binds_loose_uniforms_in_place: true,
    targets_reserve_registers: false,
    resources_follow_lone_spaces: true,
    has_constant_registers: true,
    binds_namespaces_in_place: true,
    binds_enclosed_resources_apart: true,
    packs_texture_buffers_as_storage: true,
    locates_targets_by_index: true,
    sorts_patch_varyings: true,
    locates_matrices_by_row: true,
    reads_positions_as_attributes: true,
    interpolates_system_values: true,
    ids_include_base: true,
    is_usually_for_direct3d: true,
    ..slang::RULES.layout
};

pub(super) fn operators(settings: Settings) -> OperatorRules {
    OperatorRules {
        short_circuit: settings.version.is_none_or(|version| version >= Version::V2021),
        updates_use_common_type: true,
        assignments_are_places: true,
        masks_shift_counts: true,
        complement_promotes_bool: true,
        enum_arithmetic_keeps_type: true,
        ..slang::RULES.operators
    }
}

pub(super) fn conversions(settings: Settings) -> ConversionRules {
    ConversionRules {
        scalar_cost: numbers::scalar_cost,
        literal_cost: numbers::literal_cost,
        warns_of_loss: |from, to| {
            to.bits() < from.bits() && from == from.storage() && ![from, to].contains(&Scalar::Bool)
        },
        truncates: true,
        flattens: true,
        needs_exact_count: settings.is_strict(),
        converts_alike_structs: settings.version < Some(Version::V2021),
        converts_outputs: true,
        copies_inout_resources: true,
        deduces_enums_as_integers: true,
        ..slang::RULES.conversions
    }
}

pub(super) fn overloads(settings: Settings) -> OverloadRules {
    OverloadRules {
        // Where DXC sees a tie, slangc's costs decide.
        is_better: |first, second| (first.rank, first.total()) < (second.rank, second.total()),
        rank: Some(numbers::rank),
        equal_ranks_are_ambiguous: settings.is_strict(),
    }
}
