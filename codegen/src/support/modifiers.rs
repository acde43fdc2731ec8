//! The row of each modifier.

use hir::def::Modifiers as M;

use super::{ALL_STAGES, GRAPHICS, Support, VULKAN};
use crate::Target::*;

const fn any(modifiers: &[M]) -> M {
    match modifiers {
        [first, rest @ ..] => first.union(any(rest)),
        [] => M::empty(),
    }
}

pub(super) const ROWS: &[(M, Support)] = &[
    (any(&[M::PUBLIC, M::INTERNAL, M::PRIVATE, M::EXTERN, M::EXPORT, M::OVERRIDE]), Support::Language),
    (any(&[M::STATIC, M::CONST, M::CONSTEXPR, M::LET, M::UNIFORM, M::GROUPSHARED, M::TRANSPARENT]), Support::Language),
    (any(&[M::IN, M::OUT, M::REF, M::CONST_REF, M::NO_DIFF, M::ROW_MAJOR, M::COLUMN_MAJOR]), Support::Language),
    (any(&[M::PREFIX, M::POSTFIX, M::DYN, M::CLASS, M::TEMPLATE]), Support::Language),
    // It stands for a call of `NonUniformResourceIndex` on each read.
    (M::NON_UNIFORM, Support::Language),
    // What these do is to give an entry point's parameter its role.
    (any(&[M::POINT, M::LINE, M::TRIANGLE, M::LINE_ADJ, M::TRIANGLE_ADJ]), Support::Language),
    (any(&[M::VERTICES, M::INDICES, M::PRIMITIVES, M::PAYLOAD]), Support::Language),
    (any(&[M::NO_INTERPOLATION, M::NO_PERSPECTIVE, M::CENTROID, M::SAMPLE]), Support::effective(GRAPHICS)),
    (M::PER_VERTEX, Support::PerTarget { effective: ALL_STAGES, refused: &[Wgsl, Metal] }),
    (M::LINEAR, Support::Ignored("It is the default")),
    (M::PRECISE, Support::effective(GRAPHICS)),
    (any(&[M::GLOBALLY_COHERENT, M::VOLATILE]), Support::effective(ALL_STAGES)),
    (any(&[M::RESTRICT, M::READ_ONLY, M::WRITE_ONLY]), Support::effective(VULKAN)),
    (any(&[M::UNORM, M::SNORM]), Support::effective(&[Spirv, Hlsl, Glsl, Wgsl, Cuda])),
    (M::GLOBAL, Support::refused(&[Cuda, Cpp])),
    (M::INLINE, Support::Ignored("`[ForceInline]` inlines")),
    (M::DYNAMIC_UNIFORM, Support::Ignored("Uniformity is not checked")),
    (M::EXTERN_CPP, Support::Ignored("Only `host-cpp` exports and imports functions")),
];

const _: () = {
    let (mut covered, mut row) = (M::empty(), 0);
    while row < ROWS.len() {
        covered = covered.union(ROWS[row].0);
        row += 1;
    }
    assert!(covered.is_all(), "a modifier has no row");
};

/// `modifier` is a single one.
pub(crate) fn of_modifier(modifier: M) -> Support {
    ROWS.iter().find(|(modifiers, _)| modifiers.contains(modifier)).map_or(Support::Language, |&(_, support)| support)
}
