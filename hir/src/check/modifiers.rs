//! Modifiers that are misplaced, repeated or in conflict.

use diagnostics::codes;

use super::DeclValidator;
use crate::def::{Decorations, DefKind, Modifiers as M, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;

const VISIBILITY: M = M::PUBLIC.union(M::INTERNAL).union(M::PRIVATE);
const INTERPOLATION: M =
    M::NO_INTERPOLATION.union(M::NO_PERSPECTIVE).union(M::LINEAR).union(M::CENTROID).union(M::SAMPLE);
const DIRECTION: M = M::IN.union(M::OUT).union(M::REF).union(M::CONST_REF);
const LAYOUT: M = M::ROW_MAJOR.union(M::COLUMN_MAJOR);
/// What only a variable that the pipeline can supply may have.
const INPUT: M = INTERPOLATION.union(M::UNIFORM).union(M::DYNAMIC_UNIFORM);
const OF_FUNCTIONS: M = M::INLINE.union(M::PREFIX).union(M::POSTFIX).union(M::OVERRIDE);
const OF_VARIABLES: M =
    INPUT.union(DIRECTION).union(LAYOUT).union(M::GROUPSHARED).union(M::READ_ONLY).union(M::WRITE_ONLY);
const OF_VALUES: M = M::STATIC.union(M::CONST).union(M::CONSTEXPR).union(M::PRECISE);

/// What only a global variable can promise about its memory. A parameter can repeat the promises of a texture.
const IMAGE_ACCESS: M = M::READ_ONLY.union(M::WRITE_ONLY).union(M::RESTRICT);
const MEMORY: M = IMAGE_ACCESS.union(M::VOLATILE).union(M::GLOBALLY_COHERENT);

/// A declaration may have one of each group.
const EXCLUSIVE: [M; 4] =
    [VISIBILITY, INTERPOLATION, M::STATIC.union(M::UNIFORM), M::OUT.union(M::REF).union(M::CONST_REF)];

impl DeclValidator<'_> {
    pub(super) fn modifiers(&mut self) {
        let (refused, what) = match self.kind {
            DefKind::Variable if self.is_global() => (OF_FUNCTIONS, "a variable"),
            DefKind::Variable => {
                ((OF_FUNCTIONS - M::OVERRIDE) | DIRECTION | thread_local(&self.item.decorations), "a field")
            }
            DefKind::Function if self.is_global() => (OF_VARIABLES | M::OVERRIDE, "a function that is no member"),
            DefKind::Function | DefKind::Constructor => (OF_VARIABLES, self.kind.noun()),
            DefKind::Struct | DefKind::Enum | DefKind::Interface | DefKind::TypeAlias => {
                (OF_VARIABLES | OF_VALUES | OF_FUNCTIONS, self.kind.noun())
            }
            DefKind::Property => (OF_VARIABLES | OF_VALUES, self.kind.noun()),
            DefKind::Extension | DefKind::Namespace | DefKind::Using => {
                (OF_VARIABLES | OF_VALUES | OF_FUNCTIONS, self.kind.noun())
            }
            DefKind::AssociatedType => (OF_VARIABLES | OF_VALUES | M::INLINE, self.kind.noun()),
            DefKind::Subscript | DefKind::Getter | DefKind::Setter => (OF_VARIABLES, self.kind.noun()),
            _ => (M::empty(), ""),
        };
        self.check_modifiers(&self.item.decorations, refused, what, Part::Header, Site::Name);
        let memory = match self.kind {
            DefKind::Variable if self.is_global() => M::empty(),
            DefKind::Variable => MEMORY - M::GLOBALLY_COHERENT,
            _ => MEMORY - refused,
        };
        self.memory_qualifiers(&self.item.decorations, memory, self.origin(Part::Header, Site::Name));
        if self.kind == DefKind::Namespace && self.has(M::INTERNAL) {
            self.report(codes::HIDDEN_NAMESPACE, "a namespace cannot be `internal`, but its members can");
        }
        for (id, param) in self.item.store.locals.iter() {
            self.memory_qualifiers(
                &param.decorations,
                MEMORY - IMAGE_ACCESS,
                self.origin(Part::Header, Site::Local(id)),
            );
            self.check_modifiers(&param.decorations, OF_FUNCTIONS, "a parameter", Part::Header, Site::Local(id));
        }
        for (id, local) in self.declared_locals() {
            self.memory_qualifiers(&local.decorations, MEMORY, self.origin(Part::Body, Site::Local(id)));
            let refused = OF_FUNCTIONS | INPUT | DIRECTION | thread_local(&local.decorations);
            self.check_modifiers(&local.decorations, refused, "a local variable", Part::Body, Site::Local(id));
        }
        if self.kind == DefKind::Struct && self.has(M::EXTERN | M::EXPORT) && self.item.ty.is_none() {
            self.report(
                codes::EXPORTED_EXTERN_TYPE,
                format!("`{}` is `extern`, so there is no definition to export", self.name()),
            );
        }
    }

    fn memory_qualifiers(&mut self, decorations: &Decorations, refused: M, at: Origin) {
        let misplaced = decorations.modifiers & refused;
        if !misplaced.is_empty() {
            let message = format!("`{}` belongs on a global variable", misplaced.word());
            self.diagnostics.push(DefDiagnostic::new(codes::MISPLACED_MEMORY_QUALIFIER, at, message));
        }
    }

    fn check_modifiers(&mut self, decorations: &Decorations, refused: M, what: &str, part: Part, site: Site) {
        let at = self.origin(part, site);
        // `in inout` sets a bit twice without repeating a word, and so does `coherent globallycoherent`.
        let repeated = decorations.repeated - (M::IN | M::OUT | M::GLOBALLY_COHERENT);
        let conflict = EXCLUSIVE.iter().find_map(|&group| {
            let mut present = (decorations.modifiers & group).iter();
            present.next().zip(present.next())
        });
        let diagnostic = if decorations.modifiers.intersects(refused) {
            DefDiagnostic::new(
                codes::MISPLACED_MODIFIER,
                at,
                format!("{what} cannot be `{}`", (decorations.modifiers & refused).word()),
            )
        } else if let Some((first, second)) = conflict {
            DefDiagnostic::new(
                codes::CONFLICTING_MODIFIERS,
                at,
                format!("`{}` and `{}` exclude each other", first.word(), second.word()),
            )
        } else if !repeated.is_empty() {
            DefDiagnostic::new(codes::CONFLICTING_MODIFIERS, at, format!("`{}` is written twice", repeated.word()))
        } else {
            return;
        };
        self.diagnostics.push(diagnostic);
    }
}

/// What a variable cannot be if each thread or instance has its own.
fn thread_local(decorations: &Decorations) -> M {
    if decorations.modifiers.contains(M::STATIC) { M::empty() } else { M::GROUPSHARED }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn misplaced_and_conflicting() {
        expect_codes(
            "static groupshared int tile;
            inline int value; // E31201
            static struct S {} // E31201
            struct T { out int field; } // E31201
            void f() { groupshared int _local; } // E31201
            static static int twice; // E31202
            static uniform int both; // E31202
            void g(in inout int fine, const uniform int also_fine) {}",
        );
    }

    #[test]
    fn hlsl_combines_interpolation_modes() {
        expect_codes("//- /a.hlsl\nstruct V { linear centroid float2 uv; };");
        expect_codes("struct V { linear centroid float2 uv; }; // E31202");
    }
}
