//! Modifiers that a kind of declaration, its type or its other modifiers rule out.

use diagnostics::codes;

use super::{Declared, Storage, is_numeric};
use crate::check::DeclValidator;
use crate::def::Modifiers as M;
use crate::layout::{Access, Special, TOPOLOGIES};
use crate::ty::TyKind;

/// The modes that blend the values of a primitive's vertices.
pub(super) const BLENDING: M = M::NO_PERSPECTIVE.union(M::LINEAR).union(M::CENTROID).union(M::SAMPLE);
const INTERPOLATION: M = BLENDING.union(M::NO_INTERPOLATION);
const MESH: M = M::VERTICES.union(M::INDICES).union(M::PRIMITIVES).union(M::PAYLOAD);
const OF_PARAMETERS: M = M::IN.union(M::OUT).union(TOPOLOGIES).union(MESH);
const OF_FUNCTIONS: M = M::INLINE.union(M::EXPORT);
const OF_GLOBALS: M = M::EXTERN.union(M::UNIFORM).union(M::GROUPSHARED);

/// No modifier of the first set goes with another of the second.
const CONFLICTS: [(M, M); 8] = [
    (M::STATIC, M::EXTERN.union(M::UNIFORM).union(M::EXPORT)),
    (M::EXTERN, M::GROUPSHARED),
    (M::UNIFORM, M::OUT.union(INTERPOLATION).union(TOPOLOGIES)),
    (M::NO_INTERPOLATION, BLENDING),
    (TOPOLOGIES, TOPOLOGIES.union(INTERPOLATION)),
    (MESH, MESH),
    (M::ROW_MAJOR, M::COLUMN_MAJOR),
    (M::SNORM, M::UNORM),
];

fn refused(storage: Storage) -> M {
    match storage {
        Storage::Global | Storage::BufferMember => OF_PARAMETERS | OF_FUNCTIONS | INTERPOLATION | M::VOLATILE,
        Storage::Field => OF_PARAMETERS | OF_FUNCTIONS | OF_GLOBALS | M::VOLATILE | M::CONST,
        Storage::StaticMember => OF_PARAMETERS | OF_FUNCTIONS,
        Storage::Parameter => OF_FUNCTIONS | M::STATIC | M::EXTERN | M::VOLATILE | M::GROUPSHARED,
        Storage::Local => OF_PARAMETERS | OF_FUNCTIONS | OF_GLOBALS | INTERPOLATION,
        Storage::Function => OF_PARAMETERS | OF_GLOBALS | M::VOLATILE,
        Storage::Method => OF_PARAMETERS | OF_GLOBALS | INTERPOLATION | M::VOLATILE | M::EXPORT,
        Storage::Alias => OF_PARAMETERS | OF_FUNCTIONS | OF_GLOBALS | INTERPOLATION | M::STATIC,
    }
}

impl DeclValidator<'_> {
    pub(super) fn restrict_modifiers(&mut self, declared: Declared) {
        let written = declared.decorations.modifiers;
        let misplaced = written & refused(declared.storage);
        let repeated = declared.decorations.repeated & (M::IN | M::OUT);
        let conflict = CONFLICTS.iter().find_map(|&(left, right)| {
            let first = (written & left).iter().next()?;
            Some((first, ((written & right) - first).iter().next()?))
        });

        let message = if !misplaced.is_empty() {
            format!("{} cannot be `{}`", declared.storage.noun(), misplaced.word())
        } else if let Some((first, second)) = conflict {
            format!("`{}` and `{}` exclude each other", first.word(), second.word())
        } else if !repeated.is_empty() {
            format!("`{}` is stated twice", repeated.word())
        } else {
            return self.restrict_type_modifiers(declared);
        };
        self.refuse(codes::INVALID_MODIFIER, declared.at, message);
    }

    fn restrict_type_modifiers(&mut self, declared: Declared) {
        let ty = declared.ty.innermost();
        if ty.has_error() || ty.is_generic() {
            return;
        }
        let is_float = ty.element().as_scalar().is_some_and(|scalar| scalar.is_float());
        let is_read_only = match Special::of(self.db, ty) {
            Some(Special::Resource(resource)) => resource.access() == Access::Read,
            Some(Special::Block(..)) => true,
            _ => is_numeric(ty),
        };

        let rules = [
            (M::ROW_MAJOR | M::COLUMN_MAJOR, !matches!(ty.kind(), TyKind::Matrix { .. }), "a matrix"),
            (M::SNORM | M::UNORM, is_numeric(ty) && !is_float, "a floating-point type"),
            (M::GLOBALLY_COHERENT, is_read_only, "a writable resource"),
        ];
        for (modifiers, is_wrong, wanted) in rules {
            if is_wrong && declared.has(modifiers) {
                let word = (declared.decorations.modifiers & modifiers).word();
                let message = format!("`{word}` applies to {wanted}, not to `{}`", ty.display(self.db));
                self.refuse(codes::MODIFIER_ON_WRONG_TYPE, declared.at, message);
            }
        }
    }
}
