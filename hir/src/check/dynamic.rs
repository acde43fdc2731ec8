//! Dynamic dispatch: what a `dyn` interface can require, and what the types that conform to one can hold.

use diagnostics::codes;

use super::{DeclValidator, contents};
use crate::LanguageVersion;
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;

impl DeclValidator<'_> {
    pub(super) fn dynamic_dispatch(&mut self) {
        let db = self.db;
        if self.kind == DefKind::RefAccessor && self.def.signature(db).result.is_interface() {
            self.report(codes::REFERENCE_TO_INTERFACE, "a value of interface type has no place; use `get` and `set`");
        }
        let bases = if self.kind.has_members() { self.def.bases(db) } else { &[] };
        let mut interfaces =
            bases.iter().filter(|base| base.is_interface()).filter_map(|base| Some(base.decl(db)?.def));
        let dyn_base = interfaces.clone().find(|&base| self.is_dyn(base));
        if let Some(interface) = dyn_base.filter(|_| self.kind == DefKind::Struct) {
            self.dyn_fields(interface);
        }
        let module = self.def.module(db);
        if module.language_version(db) < LanguageVersion::V2026 || module.config(db).options(db).unrestricted_dyn {
            return;
        }

        let (is_generic, is_requirement) =
            (!self.item.generics.is_empty(), self.def.parent(db).is_some_and(|parent| self.is_dyn(parent)));
        let (code, message) = match self.kind {
            DefKind::Interface if self.is_dyn(self.def) && is_generic => {
                (codes::GENERIC_DYN_INTERFACE, "a `dyn` interface cannot be generic")
            }
            DefKind::Interface if self.is_dyn(self.def) && interfaces.any(|base| !self.is_dyn(base)) => {
                (codes::STATIC_BASE_OF_DYN_INTERFACE, "a `dyn` interface can inherit only from `dyn` interfaces")
            }
            DefKind::Extension if dyn_base.is_some() => {
                (codes::DYN_CONFORMANCE_IN_EXTENSION, "only a type itself can conform to a `dyn` interface")
            }
            DefKind::Struct if dyn_base.is_some() && is_generic => {
                (codes::GENERIC_DYN_CONFORMANCE, "a generic type cannot conform to a `dyn` interface")
            }
            _ if !is_requirement => return,
            DefKind::AssociatedType => {
                (codes::ASSOCIATED_TYPE_IN_DYN_INTERFACE, "a `dyn` interface cannot have an associated type")
            }
            DefKind::Function if is_generic => {
                (codes::GENERIC_DYN_METHOD, "a method of a `dyn` interface cannot be generic")
            }
            DefKind::Function if self.def.has_attribute(db, KnownAttribute::Mutating) => {
                (codes::MUTATING_DYN_METHOD, "a method of a `dyn` interface cannot be `[mutating]`")
            }
            DefKind::Function if self.def.is_differentiable(db) => {
                (codes::DIFFERENTIABLE_DYN_METHOD, "a method of a `dyn` interface cannot be differentiable")
            }
            _ => return,
        };
        self.report(code, message);
    }

    fn is_dyn(&self, def: DefId) -> bool {
        def.kind(self.db) == DefKind::Interface && def.modifiers(self.db).contains(Modifiers::DYN)
    }

    /// A value of a `dyn` interface is plain bytes.
    fn dyn_fields(&mut self, interface: DefId) {
        let (db, env) = (self.db, Env::of(self.db, self.def));
        for &field in self.def.own_fields(db) {
            let ty = field.ty(db);
            let (code, defect) = if contents::is_unsized(db, env, ty) {
                (codes::UNSIZED_DYN_FIELD, "has no fixed size")
            } else if contents::parts(db, env, ty).any(|part| contents::is_opaque(db, part)) {
                (codes::OPAQUE_DYN_FIELD, "holds a resource")
            } else if contents::is_non_copyable(db, ty) {
                (codes::NON_COPYABLE_DYN_FIELD, "cannot be copied")
            } else {
                continue;
            };
            let message = format!("`{}` {defect}, so no `dyn {}` can hold it", field.name(db), interface.name(db));
            self.diagnostics.push(DefDiagnostic::new(code, Origin::name_of(field), message));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn older_versions_restrict_only_fields() {
        expect_codes(
            "dyn interface IShape<T> { [mutating] void grow() {} }
            struct Disc : IShape<int> { float radius; static SamplerState common; }
            struct Sprite : IShape<int> { Texture2D frames[2]; } // E33080",
        );
    }
}
