//! Overload diagnostics: explains why no candidate is viable, or why a call is ambiguous.

use std::cmp::Reverse;

use diagnostics::{Code, codes};

use crate::decl::PredicateKind;
use crate::def::{DefId, DefKind, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::DeductionFailure;
use crate::infer::InferenceContext;
use crate::infer::convert::coerce::Operand;
use crate::infer::overload::{Candidate, Mismatch, Mismatches, OverloadSet};

const MAX_LISTED_CANDIDATES: usize = 10;

impl Mismatch {
    /// How many steps of overload resolution the candidate passed.
    fn progress(&self) -> u8 {
        match self {
            Self::Count { .. } => 0,
            Self::GenericArguments(..) => 1,
            Self::Deduction(_) => 2,
            Self::Argument { .. } => 3,
        }
    }
}

impl InferenceContext<'_> {
    pub(crate) fn report_ambiguity(&mut self, overloads: &OverloadSet, args: &[Operand], pair: [DefId; 2]) {
        let db = self.db;
        let message = format!("the call to `{}` with ({}) is ambiguous", overloads.name, self.show_operands(args));
        let related = |diagnostic: DefDiagnostic, def: DefId| {
            diagnostic.with_related(Origin::name_of(def), def.identity(db).display(db).to_string())
        };
        self.diagnostics.report(
            pair.into_iter().fold(DefDiagnostic::new(codes::AMBIGUOUS_REFERENCE, overloads.at, message), related),
        );
    }

    pub(crate) fn show_operands(&self, args: &[Operand]) -> String {
        args.iter().map(|arg| self.show_operand(arg)).collect::<Vec<_>>().join(", ")
    }

    /// Says what is wrong with the one candidate that came nearest, or else lists them all.
    pub(crate) fn report_mismatches(&mut self, overloads: &OverloadSet, args: &[Operand], mut mismatches: Mismatches) {
        let db = self.db;
        mismatches.sort_by_key(|(_, mismatch)| Reverse(mismatch.progress()));
        let is_operator = overloads.name.is_operator() && overloads.name != "operator()";
        let nearest = match &mismatches[..] {
            [first, rest @ ..]
                if !is_operator && rest.first().is_none_or(|next| next.1.progress() < first.1.progress()) =>
            {
                Some(first)
            }
            _ => None,
        };
        let name = match mismatches.first().map(|(candidate, _)| candidate.decl) {
            Some(decl) if decl.def.kind(db) == DefKind::Constructor => self.show(self.env.signature(db, decl).result),
            _ => overloads.name.to_string(),
        };
        let mut diagnostic = match nearest {
            Some((_, mismatch)) => self.mismatch_diagnostic(&name, mismatch, args, overloads.at),
            None => DefDiagnostic::new(
                codes::NO_MATCHING_OVERLOAD,
                overloads.at,
                format!("no overload of `{name}` takes ({})", self.show_operands(args)),
            ),
        };
        let is_worth_listing = |candidate: &Candidate| !(is_operator && candidate.decl.def.is_library(db));
        for (candidate, mismatch) in
            mismatches.iter().filter(|(candidate, _)| is_worth_listing(candidate)).take(MAX_LISTED_CANDIDATES)
        {
            let reason = if mismatches.len() == 1 {
                String::new()
            } else {
                format!(": {}", self.explain_mismatch(mismatch, args).1)
            };
            diagnostic
                .related
                .push((Origin::name_of(candidate.decl.def), format!("`{}`{reason}", candidate.decl.display(db))));
        }
        self.diagnostics.report(diagnostic);
    }

    pub(crate) fn mismatch_diagnostic(
        &self,
        name: &str,
        mismatch: &Mismatch,
        args: &[Operand],
        at: Origin,
    ) -> DefDiagnostic {
        let (code, reason) = self.explain_mismatch(mismatch, args);
        match *mismatch {
            Mismatch::Count { .. } => DefDiagnostic::new(code, at, format!("`{name}` {reason}")),
            Mismatch::Argument { index, .. } => DefDiagnostic::new(
                code,
                self.operand_origin(&args[index]),
                format!("in the call to `{name}`, {reason}"),
            ),
            _ => DefDiagnostic::new(code, at, format!("in the call to `{name}`, {reason}")),
        }
    }

    fn explain_mismatch(&self, mismatch: &Mismatch, args: &[Operand]) -> (Code, String) {
        match *mismatch {
            Mismatch::Count { least, most } => {
                let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
                (
                    codes::ARGUMENT_COUNT,
                    format!("takes {wanted} argument{}, not {}", if most == 1 { "" } else { "s" }, args.len()),
                )
            }
            Mismatch::GenericArguments(code, ref message) => (code, message.clone()),
            Mismatch::Deduction(failure) => self.explain_deduction_failure(failure),
            Mismatch::Argument { index, expected } => {
                let found = self.show_operand(&args[index]);
                (
                    codes::TYPE_MISMATCH,
                    format!("argument {} is `{found}` where `{}` is expected", index + 1, self.show(expected.ty)),
                )
            }
        }
    }

    pub(crate) fn report_deduction_failure(&mut self, at: Origin, def: DefId, failure: DeductionFailure) {
        let (code, message) = self.explain_deduction_failure(failure);
        let db = self.db;
        let declared = match failure {
            DeductionFailure::Unsatisfied(_, index) => {
                def.item(db).constraints.get(index).map(|found| Site::Expr(found.subject))
            }
            DeductionFailure::NotInferred(_) => None,
        };
        let related = Origin::in_header(def, declared.unwrap_or(Site::Name));
        self.diagnostics.report(
            DefDiagnostic::new(code, at, message)
                .with_related(related, format!("required by `{}`", def.identity(db).display(db))),
        );
    }

    pub(crate) fn explain_deduction_failure(&self, failure: DeductionFailure) -> (Code, String) {
        let predicate = match failure {
            DeductionFailure::NotInferred(param) => {
                return (
                    codes::GENERIC_ARGUMENT_NOT_INFERRED,
                    format!("the generic parameter `{}` cannot be inferred", param.name(self.db)),
                );
            }
            DeductionFailure::Unsatisfied(predicate, _) => predicate,
        };
        let subject = self.show(predicate.subject);
        match predicate.kind {
            PredicateKind::Conforms(bound) => {
                (codes::UNSATISFIED_CONFORMANCE, format!("`{subject}` does not conform to `{}`", self.show(bound)))
            }
            PredicateKind::Equals(other) => {
                (codes::UNSATISFIED_EQUALITY, format!("`{subject}` has to be `{}`", self.show(other)))
            }
            PredicateKind::ConvertsFrom { from, implicitly: true } => (
                codes::UNSATISFIED_IMPLICIT_CONVERSION,
                format!("`{}` does not convert implicitly to `{subject}`", self.show(from)),
            ),
            PredicateKind::ConvertsFrom { from, .. } => {
                (codes::UNSATISFIED_CONVERSION, format!("`{}` does not convert to `{subject}`", self.show(from)))
            }
            PredicateKind::NonEmpty => (codes::EMPTY_PACK, "the pack must not be empty".to_owned()),
            PredicateKind::HasDerivative => {
                (codes::UNSATISFIED_DERIVATIVE_CONSTRAINT, format!("`{subject}` is not differentiable"))
            }
        }
    }
}
