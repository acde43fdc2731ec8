//! Conformance checking: a type must provide everything that its interfaces require.

use diagnostics::codes;

use crate::decl::PredicateKind;
use crate::def::{DefId, DefKind, ExprId, Origin};
use crate::diagnostic::{DefDiagnostic, FixData};
use crate::env::{DeductionFailure, requirements};
use crate::infer::InferenceContext;
use crate::ty::{DeclRef, Ty, TyKind};

impl InferenceContext<'_> {
    pub(super) fn check_conformances(&mut self, bases: &[(ExprId, Ty)]) {
        let db = self.db;
        let this = self.def.ty(db);
        let mut checked = Vec::new();
        for &(written, base) in bases.iter().filter(|(_, base)| base.is_interface() && !base.has_error()) {
            let implied = self.env.supertypes(db, this).iter().map(|supertype| supertype.ty).filter(|&interface| {
                self.env.supertypes(db, base).iter().any(|inherited| {
                    inherited.ty == interface || inherited.ty.is_generic() && head(inherited.ty) == head(interface)
                })
            });
            let mut missing = Vec::new();
            for interface in implied.collect::<Vec<_>>() {
                if let TyKind::Interface(decl) = interface.kind()
                    && !checked.contains(&decl)
                    && !this.has_error()
                {
                    checked.push(decl);
                    self.check_interface(written, DeclRef { args: decl.args.extended(&[this]), ..decl }, &mut missing);
                }
            }
            self.report_missing(written, this, missing);
        }
    }

    /// `interface` has `This` as its last argument.
    fn check_interface(&mut self, written: ExprId, interface: DeclRef, missing: &mut Vec<DeclRef>) {
        let db = self.db;
        let (types, others): (Vec<_>, Vec<_>) =
            requirements(db, interface.def).partition(|def| def.kind(db) == DefKind::AssociatedType);
        for def in types {
            let requirement = interface.with_def(def);
            let provided = self.env.type_of(db, requirement);
            let this = interface.args.last().copied().unwrap_or(provided);
            let declaration = self.env.provided_type(db, this, def.name(db));
            if provided.has_error() && declaration.is_none() {
                missing.push(requirement);
            }
            let bounds = def.bases(db).iter().map(|&bound| self.env.instantiate(db, bound, interface.args));
            if let Some(bound) =
                bounds.collect::<Vec<_>>().into_iter().find(|&bound| !self.env.conforms(db, provided, bound))
            {
                let message = format!(
                    "`{}` has to conform to `{}`, and `{}` does not",
                    def.name(db),
                    self.show(bound),
                    self.show(provided)
                );
                let own = declaration.filter(|found| found.def.parent(db) == Some(self.def));
                let at = own.map_or(self.at(written), |found| Origin::name_of(found.def));
                self.diagnostics.report(
                    DefDiagnostic::new(codes::UNSATISFIED_CONFORMANCE, at, message)
                        .with_related(Origin::name_of(def), "required here"),
                );
            }
        }
        // A signature that mentions a missing type cannot be compared, nor written out for the user.
        let is_known = |required: &DeclRef| {
            let mut has_error = false;
            self.env.signature(db, *required).map(&mut |ty| {
                has_error |= ty.has_error();
                ty
            });
            !has_error
        };
        let others = others.into_iter().map(|def| interface.with_def(def)).filter(is_known);
        missing.extend(others.filter(|&required| self.env.witness(db, required).is_none()));
        self.check_interface_constraints(written, interface);
    }

    fn check_interface_constraints(&mut self, written: ExprId, interface: DeclRef) {
        let db = self.db;
        let members = interface
            .def
            .children(db)
            .iter()
            .filter(|def| matches!(def.kind(db), DefKind::Constraint | DefKind::AssociatedType));
        for (index, predicate) in members.flat_map(|def| def.predicates(db)).enumerate() {
            let predicate = predicate.map(&mut |ty| self.env.instantiate(db, ty, interface.args));
            let holds = match predicate.kind {
                PredicateKind::Conforms(bound) => self.env.conforms(db, predicate.subject, bound),
                PredicateKind::Equals(other) => {
                    predicate.subject == other || predicate.subject.has_error() || other.has_error()
                }
                _ => true,
            };
            if !holds && !predicate.is_optional {
                let (code, reason) = self.explain_deduction_failure(DeductionFailure::Unsatisfied(predicate, index));
                self.diagnostics.error(code, self.at(written), format!("for `{}`, {reason}", interface.def.name(db)));
            }
        }
    }

    fn report_missing(&mut self, written: ExprId, this: Ty, missing: Vec<DeclRef>) {
        let db = self.db;
        let named = |required: &DeclRef| match required.def.parent(db).filter(|_| required.def.kind(db).is_accessor()) {
            Some(storage) => required.with_def(storage),
            None => *required,
        };
        let mut missing: Vec<_> = missing.iter().map(named).collect();
        missing.dedup();
        let mut absent = Vec::new();
        for required in missing {
            let members =
                self.env.members(db, this, required.def.name(db)).iter().filter(|member| !member.source.is_interface());
            let near: Vec<_> = members.map(|member| member.decl.def).collect();
            let is_broken = |def: &DefId| {
                def.signature(db).params.iter().any(|param| param.ty.has_error())
                    || def.signature(db).result.has_error()
            };
            match near[..] {
                _ if near.iter().chain([&required.def]).any(is_broken) => {}
                [only] if only.parent(db) == Some(self.def) && only.kind(db) == required.def.kind(db) => {
                    let is_result_only =
                        self.env.signature(db, only.identity(db)).takes_same(&self.env.signature(db, required));
                    let message =
                        format!("`{}` does not match the requirement `{}`", only.name(db), required.display(db));
                    let diagnostic = DefDiagnostic::new(
                        if is_result_only {
                            codes::REQUIREMENT_RESULT_MISMATCH
                        } else {
                            codes::REQUIREMENT_SIGNATURE_MISMATCH
                        },
                        Origin::name_of(only),
                        message,
                    );
                    self.diagnostics.report(diagnostic.with_related(Origin::name_of(required.def), "the requirement"));
                }
                _ => absent.push(required),
            }
        }
        if absent.is_empty() {
            return;
        }
        let names: Vec<_> = absent.iter().map(|required| format!("`{}`", required.def.name(db))).collect();
        let mut diagnostic = DefDiagnostic::new(
            codes::MISSING_REQUIREMENT,
            self.at(written),
            format!("`{}` does not provide {}", self.show(this), names.join(", ")),
        );
        diagnostic
            .related
            .extend(absent.iter().map(|required| (Origin::name_of(required.def), required.display(db).to_string())));
        self.diagnostics.report(diagnostic.with_fix(FixData::Implement(self.def, absent)));
    }
}

fn head(interface: Ty) -> Option<DefId> {
    if let TyKind::Interface(decl) = interface.kind() { Some(decl.def) } else { None }
}
