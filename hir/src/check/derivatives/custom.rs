//! Custom derivatives and primal substitutes: the function that an attribute names has to suit the one that it marks.

use diagnostics::{Code, codes};

use super::marks::{generated_modes, stated_modes};
use crate::check::DeclValidator;
use crate::decl::Direction;
use crate::def::{Attribute, DefId, DefKind, Expr, Keyword, KnownAttribute, Site};
use crate::env::Env;
use crate::infer::header_function;
use crate::ty::Ty;
use crate::typed::Derivative;

/// Each attribute that names a derivative or substitute, the one that names the original instead, and their mode.
const LINKS: [(KnownAttribute, KnownAttribute, Option<Derivative>); 3] = [
    (KnownAttribute::ForwardDerivative, KnownAttribute::ForwardDerivativeOf, Some(Derivative::Forward)),
    (KnownAttribute::BackwardDerivative, KnownAttribute::BackwardDerivativeOf, Some(Derivative::Backward)),
    (KnownAttribute::PrimalSubstitute, KnownAttribute::PrimalSubstituteOf, None),
];

type Problem = (Code, String);

impl DeclValidator<'_> {
    pub(super) fn custom_derivatives(&mut self) {
        for &id in &self.item.decorations.attributes {
            let attribute = &self.item.store.attributes[id];
            if let Some((code, message)) = self.link_problem(attribute).or_else(|| self.apply_problem(attribute)) {
                self.report_at(code, Site::Attribute(id), message);
            }
        }
    }

    fn link_problem(&self, attribute: &Attribute) -> Option<Problem> {
        let db = self.db;
        let &(names_custom, _, mode) = LINKS.iter().find(|(direct, of, _)| attribute.is_any(&[*direct, *of]))?;
        let (argument, is_on_original) = (*attribute.args.first()?, attribute.is(names_custom));
        let named = header_function(db, self.def, argument)?.def;
        let (original, custom) = if is_on_original { (self.def, named) } else { (named, self.def) };
        let (name, custom_name) = (original.name(db), custom.name(db));

        let is_abstract = |def: DefId| def.is_requirement(db) && !def.item(db).has_body;
        let is_method = original.kind(db) == DefKind::Function && !original.is_static(db);
        let arity = |def: DefId| def.signature(db).params.len();
        let is_applied = matches!(self.item.store.exprs[argument], Expr::Generic { .. });
        Some(if is_abstract(original) {
            (
                codes::DERIVATIVE_OF_REQUIREMENT,
                format!("`{name}` is a requirement; give the derivative to what meets it"),
            )
        } else if is_abstract(custom) {
            let message = format!("`{custom_name}` is a requirement, so it cannot serve as a derivative");
            (codes::REQUIREMENT_AS_DERIVATIVE, message)
        } else if original.kind(db) == DefKind::Function
            && original.is_static(db)
            && original.parent(db) == custom.parent(db)
            && !custom.is_static(db)
        {
            (codes::NON_STATIC_DERIVATIVE, format!("`{name}` is static, so `{custom_name}` must be too"))
        } else if !is_on_original && !original.is_library(db) && original.has_attribute(db, names_custom) {
            (codes::REPEATED_DERIVATIVE, format!("`{name}` already has a `[{}]`", names_custom.name()))
        } else if !is_on_original && !is_applied && self.has_free_parameter(original) {
            let message = format!("the parameters do not determine the generic arguments of `{name}`");
            (codes::UNDEDUCIBLE_ORIGINAL, message)
        } else if mode == Some(Derivative::Forward)
            && is_method
            && custom.is_static(db)
            && arity(custom) == arity(original)
        {
            (codes::DERIVATIVE_WITHOUT_THIS, format!("`{name}` is a method, so `{custom_name}` has to be one too"))
        } else if let Some(mode) = mode {
            self.signature_problem(original, custom, mode)?
        } else if !is_on_original && !stated_modes(db, custom).contains(generated_modes(db, original)) {
            let message = format!("`{name}` is differentiable, so `{custom_name}` has to be too");
            (codes::NON_DIFFERENTIABLE_SUBSTITUTE, message)
        } else {
            return None;
        })
    }

    /// Whether the signature of `function` leaves out one of its generic parameters, and no constraint brings it in.
    fn has_free_parameter(&self, function: DefId) -> bool {
        let (db, params) = (self.db, &function.signature(self.db).params);
        let is_free = |generic: Ty| !params.iter().any(|param| param.ty.contains(&mut |part| part == generic));
        !function.is_library(db)
            && function.item(db).constraints.is_empty()
            && function.generics(db).own().iter().any(|&generic| is_free(generic.into()))
    }

    /// What a call would not notice: a gradient that is not handed back, and a result without its derivative.
    fn signature_problem(&self, original: DefId, custom: DefId, mode: Derivative) -> Option<Problem> {
        let db = self.db;
        let (found, is_generic) = (custom.signature(db), |def: DefId| !def.generics(db).params.is_empty());
        if is_generic(original) || is_generic(custom) {
            return None;
        }
        let wanted = Env::of(db, self.def).derivative_signature(db, original.signature(db), mode);
        let message = match mode {
            Derivative::Forward => {
                let is_primal = found.result == original.signature(db).result && found.result != wanted.result;
                is_primal.then(|| format!("`{}` has to return `{}`", custom.name(db), wanted.result.display(db)))?
            }
            Derivative::Backward => {
                let mut pairs = wanted.params.iter().rev().zip(found.params.iter().rev());
                let is_lost =
                    |wanted: Direction, found: Direction| (wanted, found) == (Direction::InOut, Direction::In);
                let (_, param) = pairs.find(|(wanted, found)| is_lost(wanted.direction, found.direction))?;
                format!("`{}` has to be `inout`, or its gradient is lost", param.name)
            }
        };
        Some((codes::DERIVATIVE_SIGNATURE_MISMATCH, message))
    }

    fn apply_problem(&self, attribute: &Attribute) -> Option<Problem> {
        let target = attribute.args.first().filter(|_| attribute.is(KnownAttribute::FunctionExtension))?;
        let Expr::Keyword { keyword: Keyword::Other(keyword), .. } = self.item.store.exprs[*target] else {
            return None;
        };
        let result = self.def.signature(self.db).result;
        let is_pair = result.tuple_elements(self.db).is_some_and(|elements| elements.len() == 2);
        let is_context_alone = header_function(self.db, self.def, *target)?.def.signature(self.db).result.is_void();
        (keyword == "__apply" && !is_pair && !is_context_alone && !result.has_error())
            .then(|| (codes::APPLY_RESULT, "this has to return a `Tuple` of the result and a context".to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn custom_derivatives_are_definitions() {
        expect_codes(
            "typealias Pair = DifferentialPair<float>;
            float f(float x) { return x; }
            interface I { [ForwardDerivativeOf(f)] static Pair d(Pair x); } // E31153
            struct S { [ForwardDerivative(d)] static float g(float x) { return x; } static Pair d(Pair x) { return x; } }",
        );
    }

    #[test]
    fn derivatives_are_handed_back() {
        expect_codes(
            "typealias Pair = DifferentialPair<float>;
            float f(float x) { return x; }
            [ForwardDerivativeOf(f)] float forward(Pair x) { return x.p; } // E31149
            [BackwardDerivativeOf(f)] void backward(Pair x, float d) {} // E31149",
        );
    }
}
