//! Witnesses that a call could use, but that differ from their requirement in a way that slangc refuses.

use diagnostics::{Code, codes};

use super::DeclValidator;
use crate::decl::Direction;
use crate::def::{DefId, DefKind, Modifiers, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::env::{Env, requirements};

impl DeclValidator<'_> {
    /// Each requirement of the interfaces that the declaration adds to its type, with the member of this module that
    /// meets it.
    pub(super) fn witnesses(&self) -> Vec<(DefId, DefId)> {
        let db = self.db;
        if !matches!(self.kind, DefKind::Struct | DefKind::Enum | DefKind::Extension) {
            return Vec::new();
        }
        let env = Env::of(db, self.def);
        let bases = self.def.bases(db).iter().filter(|base| base.is_interface());
        let interfaces = bases.flat_map(|&base| env.supertypes(db, base)).filter_map(|found| found.ty.decl(db));
        let is_own = |member: &DefId| member.module(db) == self.def.module(db) && !member.is_requirement(db);
        let with_member = |required| Some((required, env.witness_of(db, self.def, required).filter(is_own)?));
        interfaces.flat_map(|interface| requirements(db, interface.def)).filter_map(with_member).collect()
    }

    pub(super) fn witness_signatures(&mut self, witnesses: &[(DefId, DefId)]) {
        if !self.is_enabled(codes::PARAMETER_DIRECTION_MISMATCH) {
            return;
        }
        for &(required, member) in witnesses {
            if let Some((code, message)) = self.mismatch(required, member) {
                let diagnostic = DefDiagnostic::new(code, Origin::name_of(member), message);
                self.diagnostics.push(diagnostic.with_related(Origin::name_of(required), "the requirement"));
            }
        }
    }

    fn mismatch(&self, required: DefId, member: DefId) -> Option<(Code, String)> {
        let (db, name) = (self.db, member.name(self.db));
        let is_generic = |def: DefId| !def.item(db).generics.is_empty();
        let message = match required.kind(db) {
            DefKind::Variable => {
                let (wanted, found) = (required.ty(db), member.ty(db));
                let is_constant =
                    member.kind(db) == DefKind::Variable && member.modifiers(db).contains(Modifiers::CONST);
                let is_other_type = wanted.as_scalar().zip(found.as_scalar()).is_some_and(|(a, b)| a != b);
                (!is_constant || is_other_type)
                    .then(|| format!("`{name}` has to be a `static const {}`", wanted.display(db)))?
            }
            DefKind::AssociatedType if is_generic(member) && !is_generic(required) => {
                format!("`{name}` is generic, and the associated type is not")
            }
            DefKind::Function if is_generic(required) && !is_generic(member) => {
                format!("the requirement is generic, and `{name}` is not")
            }
            DefKind::Function => {
                let mut pairs = required.signature(db).params.iter().zip(&member.signature(db).params);
                let (wanted, found) = pairs.find(|(wanted, found)| {
                    wanted.direction != found.direction
                        && !matches!(
                            (wanted.direction, found.direction),
                            (Direction::InOut, Direction::In | Direction::Out)
                        )
                })?;
                let message = format!("`{}` is `{}` in the requirement", found.name, wanted.display(db, self.dialect));
                return Some((codes::PARAMETER_DIRECTION_MISMATCH, message));
            }
            _ => return None,
        };
        Some((codes::REQUIREMENT_SIGNATURE_MISMATCH, message))
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn differences() {
        expect_codes(
            "interface IGrid { static const int SIZE; void fill<T>(inout int cell); }
            struct A : IGrid { static const int SIZE = 1; void fill<T>(int cell) {} }
            struct E : IGrid { static const int SIZE = 1; void fill<T>(out int cell) { cell = 0; } }
            struct B : IGrid { static const uint SIZE = 1; void fill<T>(inout int cell) {} } // E38105
            struct C : IGrid { static const int SIZE = 1; void fill(inout int cell) {} } // E38105
            struct D : IGrid { static const int SIZE = 1; void fill<T>(__constref int cell) {} } // E38108",
        );
    }
}
