//! Why no overload takes a call, or no one best, in words.

use std::cmp::Reverse;

use diagnostics::{Code, codes};

use super::overload::{Candidate, Functions};
use crate::decl::{Parameter, Requirement};
use crate::def::{DefId, DefKind, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Unsolved;
use crate::infer::Checker;
use crate::infer::convert::coerce::Operand;

const MAX_LISTED_CANDIDATES: usize = 10;

/// Why a candidate does not take the arguments, in the order of how near it came.
pub(crate) enum Misfit {
    Count { least: usize, most: usize },
    GenericArguments(Code, String),
    Unsolved(Unsolved),
    Argument { index: usize, expected: Parameter },
}

pub(super) type Misfits = Vec<(Candidate, Misfit)>;

impl Misfit {
    fn nearness(&self) -> u8 {
        match self {
            Self::Count { .. } => 0,
            Self::GenericArguments(..) => 1,
            Self::Unsolved(_) => 2,
            Self::Argument { .. } => 3,
        }
    }
}

impl Checker<'_> {
    pub(crate) fn report_ambiguity(&mut self, functions: &Functions, args: &[Operand], pair: [DefId; 2]) {
        let db = self.db;
        let message = format!("the call to `{}` with ({}) is ambiguous", functions.name, self.show_operands(args));
        let related = |diagnostic: DefDiagnostic, def: DefId| {
            diagnostic.with_related(Origin::name_of(def), def.identity(db).display(db).to_string())
        };
        self.report(
            pair.into_iter().fold(DefDiagnostic::new(codes::AMBIGUOUS_REFERENCE, functions.at, message), related),
        );
    }

    pub(crate) fn show_operands(&self, args: &[Operand]) -> String {
        args.iter().map(|arg| self.show_operand(arg)).collect::<Vec<_>>().join(", ")
    }

    /// Says what is wrong with the one candidate that came nearest, or else lists them all.
    pub(crate) fn report_misfits(&mut self, functions: &Functions, args: &[Operand], mut misfits: Misfits) {
        let db = self.db;
        misfits.sort_by_key(|(_, misfit)| Reverse(misfit.nearness()));
        let is_operator = functions.name.is_operator() && functions.name != "operator()";
        let nearest = match &misfits[..] {
            [first, rest @ ..]
                if !is_operator && rest.first().is_none_or(|next| next.1.nearness() < first.1.nearness()) =>
            {
                Some(first)
            }
            _ => None,
        };
        let name = match misfits.first().map(|(candidate, _)| candidate.decl) {
            Some(decl) if decl.def.kind(db) == DefKind::Constructor => self.show(self.env.signature(db, decl).result),
            _ => functions.name.to_string(),
        };
        let mut diagnostic = match nearest {
            Some((_, misfit)) => self.misfit_diagnostic(&name, misfit, args, functions.at),
            None => DefDiagnostic::new(
                codes::NO_MATCHING_OVERLOAD,
                functions.at,
                format!("no overload of `{name}` takes ({})", self.show_operands(args)),
            ),
        };
        let is_worth_listing = |candidate: &Candidate| !(is_operator && candidate.decl.def.is_library(db));
        for (candidate, misfit) in
            misfits.iter().filter(|(candidate, _)| is_worth_listing(candidate)).take(MAX_LISTED_CANDIDATES)
        {
            let reason =
                if misfits.len() == 1 { String::new() } else { format!(": {}", self.explain_misfit(misfit, args).1) };
            diagnostic
                .related
                .push((Origin::name_of(candidate.decl.def), format!("`{}`{reason}", candidate.decl.display(db))));
        }
        self.report(diagnostic);
    }

    pub(crate) fn misfit_diagnostic(&self, name: &str, misfit: &Misfit, args: &[Operand], at: Origin) -> DefDiagnostic {
        let (code, reason) = self.explain_misfit(misfit, args);
        match *misfit {
            Misfit::Count { .. } => DefDiagnostic::new(code, at, format!("`{name}` {reason}")),
            Misfit::Argument { index, .. } => DefDiagnostic::new(
                code,
                self.operand_origin(&args[index]),
                format!("in the call to `{name}`, {reason}"),
            ),
            _ => DefDiagnostic::new(code, at, format!("in the call to `{name}`, {reason}")),
        }
    }

    fn explain_misfit(&self, misfit: &Misfit, args: &[Operand]) -> (Code, String) {
        match *misfit {
            Misfit::Count { least, most } => {
                let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
                (
                    codes::ARGUMENT_COUNT,
                    format!("takes {wanted} argument{}, not {}", if most == 1 { "" } else { "s" }, args.len()),
                )
            }
            Misfit::GenericArguments(code, ref message) => (code, message.clone()),
            Misfit::Unsolved(unsolved) => self.explain_unsolved(unsolved),
            Misfit::Argument { index, expected } => {
                let found = self.show_operand(&args[index]);
                (
                    codes::TYPE_MISMATCH,
                    format!("argument {} is `{found}` where `{}` is expected", index + 1, self.show(expected.ty)),
                )
            }
        }
    }

    pub(crate) fn report_unsolved(&mut self, at: Origin, def: DefId, unsolved: Unsolved) {
        let (code, message) = self.explain_unsolved(unsolved);
        let db = self.db;
        let declared = match unsolved {
            Unsolved::Unsatisfied(_, index) => {
                def.item(db).constraints.get(index).map(|found| Site::Expr(found.subject))
            }
            Unsolved::NotInferred(_) => None,
        };
        let related = Origin::in_header(def, declared.unwrap_or(Site::Name));
        self.report(
            DefDiagnostic::new(code, at, message)
                .with_related(related, format!("required by `{}`", def.identity(db).display(db))),
        );
    }

    pub(crate) fn explain_unsolved(&self, unsolved: Unsolved) -> (Code, String) {
        let predicate = match unsolved {
            Unsolved::NotInferred(param) => {
                return (
                    codes::GENERIC_ARGUMENT_NOT_INFERRED,
                    format!("the generic parameter `{}` cannot be inferred", param.name(self.db)),
                );
            }
            Unsolved::Unsatisfied(predicate, _) => predicate,
        };
        let subject = self.show(predicate.subject);
        match predicate.requirement {
            Requirement::Conforms(bound) => {
                (codes::UNSATISFIED_CONFORMANCE, format!("`{subject}` does not conform to `{}`", self.show(bound)))
            }
            Requirement::Equals(other) => {
                (codes::UNSATISFIED_EQUALITY, format!("`{subject}` has to be `{}`", self.show(other)))
            }
            Requirement::ConvertsFrom { from, implicitly: true } => (
                codes::UNSATISFIED_IMPLICIT_CONVERSION,
                format!("`{}` does not convert implicitly to `{subject}`", self.show(from)),
            ),
            Requirement::ConvertsFrom { from, .. } => {
                (codes::UNSATISFIED_CONVERSION, format!("`{}` does not convert to `{subject}`", self.show(from)))
            }
            Requirement::NonEmpty => (codes::EMPTY_PACK, "the pack must not be empty".to_owned()),
        }
    }
}
