//! Function templates as candidates: deduces the arguments, and offers the instance in the template's place.

use diagnostics::codes;

use super::{Candidate, Mismatch, OverloadResolver, OverloadSet, ViableCandidate, assign_generic_arguments};
use crate::Db;
use crate::def::{DefId, Part};
use crate::diagnostic::DefDiagnostic;
use crate::infer::convert::coerce::Operand;
use crate::infer::infer;
use crate::infer::template::explain_failure;
use crate::template::{self, Deduction, explicit_specialization, is_more_specialized};
use crate::ty::DeclRef;

impl OverloadResolver<'_> {
    pub(super) fn try_template(
        &mut self,
        overloads: &OverloadSet,
        candidate: Candidate,
        args: &[Operand],
    ) -> Result<ViableCandidate, Mismatch> {
        let (db, def) = (self.db, candidate.decl.def);
        let explained = |(code, message)| Mismatch::GenericArguments(code, message);
        let failed = |failure| explained(explain_failure(db, failure));
        let params = &def.signature(db).params;
        self.distribute(params, args)?;

        let given = assign_generic_arguments(db, def, &overloads.generic_args).map_err(explained)?;
        let mut deduction = Deduction::new(db, def, &given);
        for (param, arg) in params.iter().zip(args) {
            self.operands.type_of(arg).into_iter().for_each(|ty| deduction.match_argument(param.ty, ty));
        }
        let mut decl = DeclRef { def, args: deduction.finish().map_err(failed)? };

        if !template::mentions_pattern(db, &decl.args) {
            let instance = template::instantiate(db, decl, None).map_err(failed)?;
            if let Some(error) = substitution_error(db, instance) {
                return Err(explained((codes::TEMPLATE_SUBSTITUTION, error.message.clone())));
            }
            // Only the template has the default arguments. Its instance then leads to the specialisation's body.
            let specialization = explicit_specialization(db, instance).filter(|_| args.len() == params.len());
            decl = specialization.unwrap_or(instance).identity(db);
        }
        let signature = self.env.signature(db, decl);
        let cost = self.arguments_cost(&signature.params, args)?;
        Ok(ViableCandidate { candidate, decl, signature, cost, takes_receiver: false })
    }

    /// Of templates that fit a call equally well, keeps the most specialised.
    pub(super) fn drop_general_templates(&self, candidates: &mut Vec<ViableCandidate>, arguments: usize) {
        let db = self.db;
        let templates = candidates.iter().map(|viable| viable.candidate.decl.def).filter(|def| def.is_template(db));
        let templates: Vec<_> = templates.collect();
        let is_beaten = |def: DefId| {
            templates.contains(&def) && templates.iter().any(|&other| is_more_specialized(db, other, def, arguments))
        };
        if templates.iter().any(|&def| !is_beaten(def)) {
            candidates.retain(|viable| !is_beaten(viable.candidate.decl.def));
        }
    }
}

/// Why the arguments of `instance` give it no signature. What is wrong for all arguments is reported in the template.
fn substitution_error(db: &dyn Db, instance: DefId) -> Option<&DefDiagnostic> {
    let signature = instance.signature(db);
    let is_formed = !signature.result.has_error() && signature.params.iter().all(|param| !param.ty.has_error());
    let first_error = |def| infer(db, def, Part::Header).diagnostics.iter().find(|it| it.is_error());
    if is_formed || first_error(instance.pattern(db).dependent_instance(db)).is_some() {
        return None;
    }
    first_error(instance)
}
