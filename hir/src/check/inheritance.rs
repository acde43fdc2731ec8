//! Inheritance: valid base types, the targets of extensions, and `override`.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::LanguageVersion;
use crate::decl::PredicateKind;
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::{Env, MAX_SUPERTYPES};
use crate::lookup::children_named;
use crate::ty::{Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn inheritance(&mut self) {
        let db = self.db;
        if self.kind.has_members() {
            for (index, &base) in self.def.bases(db).iter().enumerate() {
                if !base.is_interface() && !base.has_error() {
                    self.concrete_base(index, base);
                }
                self.closed_base(index, base);
            }
        }
        match self.kind {
            DefKind::Struct | DefKind::Interface if self.inherits_from_itself() => {
                self.report(codes::CYCLIC_INHERITANCE, format!("`{}` inherits from itself", self.name()));
            }
            DefKind::Struct | DefKind::Interface if self.has_too_many_supertypes() => {
                let message = format!("`{}` has more than {MAX_SUPERTYPES} bases and interfaces", self.name());
                self.report(codes::TOO_MANY_SUPERTYPES, message);
            }
            DefKind::Extension => self.extension(),
            DefKind::Function if self.def.container(db).is_some() && !self.def.is_requirement(db) => self.overriding(),
            DefKind::Constructor if self.item.params.is_empty() && self.parent_kind() == Some(DefKind::Extension) => {
                let extended = self.def.parent(db).map(|extension| extension.ty(db).kind());
                if matches!(extended, Some(TyKind::Struct(decl)) if !decl.def.is_library(db)) {
                    self.report(
                        codes::DEFAULT_CONSTRUCTOR_IN_EXTENSION,
                        "a constructor without parameters belongs in the struct, not in an extension",
                    );
                }
            }
            _ => {}
        }
    }

    fn has_too_many_supertypes(&self) -> bool {
        let db = self.db;
        let supertypes = || Env::of(db, self.def).supertypes(db, self.def.ty(db));
        !self.item.bases.is_empty() && supertypes().len() > MAX_SUPERTYPES
    }

    fn inherits_from_itself(&self) -> bool {
        let (mut pending, mut seen) = (vec![self.def], FxHashSet::default());
        while let Some(def) = pending.pop().filter(|_| seen.len() <= MAX_SUPERTYPES) {
            let bases = def.bases(self.db).iter().filter_map(|base| base.decl(self.db)).map(|base| base.def);
            pending.extend(bases.filter(|&base| !base.is_library(self.db) && seen.insert(base)));
        }
        seen.contains(&self.def)
    }

    /// By default, other modules can conform to an interface but cannot inherit from a struct.
    fn closed_base(&mut self, index: usize, base: Ty) {
        let db = self.db;
        let site = self.item.bases.get(index).map_or(Site::Name, |&written| Site::Expr(written));
        let (TyKind::Struct(decl) | TyKind::Interface(decl)) = base.kind() else { return };
        let (is_foreign, name) = (decl.def.module(db) != self.def.module(db), decl.def.name(db));
        if is_foreign && decl.def.has_attribute(db, KnownAttribute::Sealed) {
            self.report_at(codes::SEALED_BASE, site, format!("`{name}` is `[sealed]`, and belongs to another module"));
        } else if is_foreign && !base.is_interface() && !decl.def.has_attribute(db, KnownAttribute::Open) {
            self.report_at(
                codes::CLOSED_BASE,
                site,
                format!("`{name}` belongs to another module, and is not `[open]`"),
            );
        } else if base.is_interface() && self.def.has_attribute(db, KnownAttribute::NonCopyableType) {
            let message = format!("code that takes any `{name}` may copy it, which this type does not allow");
            self.report_at(codes::NON_COPYABLE_CONFORMANCE, site, message);
        }
    }

    fn concrete_base(&mut self, index: usize, base: Ty) {
        let db = self.db;
        let site = self.item.bases.get(index).map_or(Site::Name, |&written| Site::Expr(written));
        let (name, shown) = (self.name(), base.display(db));
        let is_class = |def: DefId| def.modifiers(db).contains(Modifiers::CLASS);
        let (code, message) = match (self.kind, base.kind()) {
            (DefKind::Interface, _) => (
                codes::INTERFACE_WITH_CONCRETE_BASE,
                format!("an interface can inherit only from interfaces, not from `{shown}`"),
            ),
            (DefKind::Extension, _) => {
                (codes::EXTENSION_WITH_CONCRETE_BASE, format!("an extension can add only interfaces, not `{shown}`"))
            }
            (DefKind::Enum, TyKind::Scalar(scalar)) if !scalar.is_float() && index == 0 => return,
            (DefKind::Enum, TyKind::Scalar(scalar)) if !scalar.is_float() => {
                (codes::MISPLACED_ENUM_TYPE, "an enum has one integer type, listed first".to_owned())
            }
            (DefKind::Enum, TyKind::Param(_) | TyKind::Enum(_)) => {
                (codes::INVALID_ENUM_BASE, format!("`{shown}` is neither an integer type nor an interface"))
            }
            (DefKind::Enum, _) => {
                (codes::NON_INTEGER_ENUM, format!("the values of an enum must be integers, not `{shown}`"))
            }
            (_, TyKind::Struct(decl))
                if is_class(decl.def) != is_class(self.def) && self.is_enabled(codes::MIXED_CLASS_INHERITANCE) =>
            {
                (
                    codes::MIXED_CLASS_INHERITANCE,
                    format!("`{name}` cannot inherit from `{shown}`, which is not an interface"),
                )
            }
            (_, TyKind::Struct(_)) if index > 0 => {
                (codes::MISPLACED_BASE_STRUCT, format!("`{name}` can inherit from one struct, listed first"))
            }
            (_, TyKind::Struct(_)) if is_class(self.def) => return,
            (_, TyKind::Struct(_)) if self.def.module(db).language_version(db) >= LanguageVersion::V2026 => (
                codes::STRUCT_INHERITANCE_REMOVED,
                format!("from Slang 2026 on a struct cannot inherit from a struct; hold `{shown}` in a field"),
            ),
            (_, TyKind::Struct(_)) => {
                (codes::STRUCT_INHERITANCE, "inheriting from a struct is an error from Slang 2026 on".to_owned())
            }
            (_, TyKind::Scalar(_) | TyKind::Vector { .. } | TyKind::Matrix { .. }) => {
                (codes::BUILTIN_BASE, format!("nothing can inherit from `{shown}`"))
            }
            _ => (codes::INVALID_BASE, format!("`{name}` cannot inherit from `{shown}`, which is not an interface")),
        };
        self.report_at(code, site, message);
    }

    fn extension(&mut self) {
        let db = self.db;
        let (target, predicates) = (self.def.ty(db), self.def.predicates(db));
        if target.has_error() {
            return;
        }
        if target.is_interface() {
            let shown = target.display(db);
            return self.report(
                codes::INTERFACE_EXTENSION,
                format!("an interface cannot be extended; write `extension<T : {shown}> T`"),
            );
        }
        if matches!(target.kind(), TyKind::Param(_)) && self.item.constraints.is_empty() {
            return self.report(
                codes::UNCONSTRAINED_EXTENSION,
                format!("to extend `{}`, give it a constraint", target.display(db)),
            );
        }
        let bounds = predicates.iter().filter_map(|predicate| match predicate.kind {
            PredicateKind::Conforms(other) | PredicateKind::Equals(other) => Some(other),
            _ => None,
        });
        let sources: Vec<_> = bounds.chain([target]).collect();
        // An extension applies to matrices of any order, so its target does not record that argument.
        let hides_arguments = target.contains(&mut |part| matches!(part.kind(), TyKind::Matrix { .. }));
        for (&param, index) in self.def.generics(db).own().iter().zip(0..) {
            if !hides_arguments
                && !sources.iter().any(|ty| ty.contains(&mut |part| part == Ty::from(param) || part.is_error()))
            {
                let message = format!("`{}` cannot be deduced from `{}`", param.name(db), target.display(db));
                self.report_at(codes::UNDEDUCIBLE_EXTENSION_PARAMETER, Site::GenericParam(index), message);
            }
        }
    }

    fn overriding(&mut self) {
        let (db, name) = (self.db, self.name());
        let Some(container) = self.def.container(db) else { return };
        let (env, bases) = (Env::of(db, container), container.bases(db));
        let namesakes = |ty: Ty| {
            let supertypes = env.supertypes(db, ty).iter().filter_map(|supertype| supertype.ty.decl(db));
            supertypes.flat_map(move |decl| children_named(db, decl.def, name)).copied()
        };
        if self.has(Modifiers::OVERRIDE) {
            if namesakes(container.ty(db)).next().is_none()
                && !bases.iter().chain([&container.ty(db)]).any(|ty| ty.has_error())
            {
                self.report(
                    codes::NOTHING_TO_OVERRIDE,
                    format!("`{name}` is marked `override`, but no interface of its type has such a method"),
                );
            }
            return;
        }
        let mut defaults = bases.iter().filter(|base| base.is_interface()).flat_map(|&base| namesakes(base));
        let replaced = defaults.find(|&default| {
            default.item(db).has_body
                && !default.is_library(db)
                && env.witness_of(db, container, default) == Some(self.def)
        });
        if let Some(default) = replaced {
            let message = format!("`{name}` replaces a default implementation, so it needs `override`");
            self.diagnostics.push(
                DefDiagnostic::new(codes::MISSING_OVERRIDE, Origin::name_of(self.def), message)
                    .with_related(Origin::name_of(default), "the default"),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn bases() {
        expect_codes(
            "struct Base {}
            interface I {}
            struct A : Base, I {} // W30816
            struct B : I, Base {} // E30820
            struct C<T> : T {} // E30811
            interface J : Base {} // E30810
            interface K : L {} // E40002
            interface L : K {} // E40002
            enum D : float { X } // E32000
            enum E : uint8_t, I { X }",
        );
        expect_codes("#language slang 2026\nstruct Base {}\nstruct A : Base {} // E30811");
    }

    #[test]
    fn extensions() {
        expect_codes(
            "interface I {}
            struct S { int x; }
            extension I {} // E30852
            extension<T : I> T {}
            extension<T> S {} // E30855
            extension S { __init() { x = 0; } } // E30851",
        );
    }

    #[test]
    fn overriding() {
        expect_codes(
            "interface I { void f() {} void g(); }
            struct A : I { override void f() {} void g() {} }
            struct B : I { void f() {} void g() {} } // E30853
            struct C { override void f() {} } // E30854",
        );
    }
}
