//! Rules of automatic differentiation: a derivative that is asked for must exist, and none may be lost unnoticed.
//!
//! A loss is reported only where the derivative of a parameter can reach it. slangc also refuses some calls whose
//! arguments have none, such as `f(detach(x))`; those compile here.

mod build;
mod graph;
mod marks;

use diagnostics::codes;

use self::graph::{DropKind, Graph, NodeKind};
use self::marks::{Modes, available_modes, generated_modes};
use super::DeclValidator;
use crate::def::{DefId, DefKind, KnownAttribute, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::{Env, Instance, requirements};
use crate::infer::{header_function, infer};
use crate::ty::{DeclRef, TyKind};
use crate::typed::{Body, Callee, Derivative, ExprKind, Root};

const NAMING_THE_DERIVATIVE: &[KnownAttribute] =
    &[KnownAttribute::ForwardDerivative, KnownAttribute::BackwardDerivative, KnownAttribute::PrimalSubstitute];
const NAMING_THE_ORIGINAL: &[KnownAttribute] =
    &[KnownAttribute::ForwardDerivativeOf, KnownAttribute::BackwardDerivativeOf, KnownAttribute::PrimalSubstituteOf];

impl DeclValidator<'_> {
    pub(super) fn derivatives(&mut self) {
        self.custom_derivatives();
        self.differentiable_requirements();
        if self.item.has_body && (self.kind == DefKind::Variable || self.kind.is_callable()) {
            let inference = infer(self.db, self.def, Part::Body);
            self.missing_derivatives(&inference.body);
            if !inference.diagnostics.iter().any(DefDiagnostic::is_error) {
                self.lost_derivatives(&inference.body);
            }
        }
    }

    /// A derivative that is named by an attribute ties two definitions together, so neither can be a requirement.
    fn custom_derivatives(&mut self) {
        let db = self.db;
        for &id in &self.item.decorations.attributes {
            let attribute = &self.item.store.attributes[id];
            let names_original = attribute.is_any(NAMING_THE_ORIGINAL);
            let named = attribute.args.first().filter(|_| names_original || attribute.is_any(NAMING_THE_DERIVATIVE));
            let Some(named) = named.and_then(|&arg| header_function(db, self.def, arg)) else { continue };
            let (original, custom) = if names_original { (named.def, self.def) } else { (self.def, named.def) };
            let is_abstract = |def: DefId| def.is_requirement(db) && !def.item(db).has_body;
            let (code, message) = if is_abstract(original) {
                (
                    codes::DERIVATIVE_OF_REQUIREMENT,
                    format!("`{}` is a requirement; give the derivative to what meets it", original.name(db)),
                )
            } else if is_abstract(custom) {
                (
                    codes::REQUIREMENT_AS_DERIVATIVE,
                    format!("`{}` is a requirement, so it cannot serve as a derivative", custom.name(db)),
                )
            } else if original.kind(db) == DefKind::Function
                && original.is_static(db)
                && original.parent(db) == custom.parent(db)
                && !custom.is_static(db)
            {
                (
                    codes::NON_STATIC_DERIVATIVE,
                    format!("`{}` is static, so `{}` must be too", original.name(db), custom.name(db)),
                )
            } else {
                continue;
            };
            self.report_at(code, Site::Attribute(id), message);
        }
    }

    /// A call through an interface has the derivatives of whatever meets the requirement.
    fn differentiable_requirements(&mut self) {
        let db = self.db;
        if !matches!(self.kind, DefKind::Struct | DefKind::Extension) || self.item.bases.is_empty() {
            return;
        }
        let env = Env::of(db, self.def);
        let supertypes = env.supertypes(db, self.def.ty(db)).iter().filter_map(|it| it.ty.decl(db));
        let interfaces = supertypes.filter(|it| it.def.kind(db) == DefKind::Interface && !it.def.is_library(db));

        for requirement in interfaces.flat_map(|interface| requirements(db, interface.def)) {
            let required = generated_modes(db, requirement);
            if !required.is_empty()
                && let Some(member) = env.witness_of(db, self.def, requirement)
                && member.parent(db) == Some(self.def)
                && available_modes(db, self.def.module(db), member).is_empty()
            {
                let message = format!("`{}` meets a differentiable requirement, so mark it as one", member.name(db));
                let diagnostic =
                    DefDiagnostic::new(codes::NON_DIFFERENTIABLE_WITNESS, Origin::name_of(member), message);
                self.diagnostics.push(diagnostic.with_related(Origin::name_of(requirement), "the requirement"));
            }
        }
    }

    /// `fwd_diff(f)` and `bwd_diff(f)` where `f` has no such derivative.
    fn missing_derivatives(&mut self, body: &Body) {
        let db = self.db;
        for expr in body.exprs.values() {
            let ExprKind::Call { callee: Callee::Function { decl, derivatives }, .. } = &expr.kind else { continue };
            let Some(&mode) = derivatives.first() else { continue };
            let Some(function) = self.differentiated_function(*decl) else { continue };
            if available_modes(db, self.def.module(db), function).contains(mode.into()) {
                continue;
            }

            let custom = if mode == Derivative::Forward { "ForwardDerivative" } else { "BackwardDerivative" };
            let advice = match function.is_library(db) {
                true => String::new(),
                false => format!("; mark it `[Differentiable]`, or give it a `[{custom}]`"),
            };
            let message = format!("`{}` has no derivative for `{}`{advice}", function.name(db), mode.keyword());
            let diagnostic = DefDiagnostic::new(codes::NOT_DIFFERENTIABLE, expr.origin, message);
            self.diagnostics.push(diagnostic.with_related(Origin::name_of(function), "declared here"));
        }
    }

    /// The function whose marks decide whether `callee` has a derivative; `None` for a lambda, which needs none.
    fn differentiated_function(&self, callee: DeclRef) -> Option<DefId> {
        let db = self.db;
        let is_open = callee.args.iter().any(|arg| arg.is_abstract());
        if is_open || !available_modes(db, self.def.module(db), callee.def).is_empty() {
            return Some(callee.def);
        }
        match Env::of(db, self.def).resolve(db, callee) {
            Instance::Decl(found) => Some(found.def),
            Instance::Lambda(function) if let TyKind::FunctionItem(item) = function.kind() => Some(item.def),
            _ => None,
        }
    }

    fn lost_derivatives(&mut self, body: &Body) {
        let modes = generated_modes(self.db, self.def);
        let Some(Root::Block(block)) = body.root.filter(|_| !modes.is_empty()) else { return };
        // A callee with only a backward derivative counts as a constant in forward mode.
        let needed = if modes.contains(Modes::BACKWARD) { Modes::BACKWARD } else { Modes::all() };
        self.report_losses(&build::build(self.db, self.def, body, block, needed));
    }

    fn report_losses(&mut self, graph: &Graph) {
        let active = graph.active();
        for drop in graph.drops.iter().filter(|drop| active.contains_idx(drop.value)) {
            self.diagnostics.push(match drop.kind {
                DropKind::Assignment => {
                    let message = "this place holds no derivative; to drop the value's, write `detach(...)` around it";
                    DefDiagnostic::new(codes::DERIVATIVE_LOST_IN_ASSIGNMENT, drop.at, message)
                }
                DropKind::OutputArgument => {
                    let message =
                        "an output of this call goes to a place that holds no derivative; use a local variable";
                    DefDiagnostic::new(codes::DERIVATIVE_LOST_IN_OUTPUT, drop.at, message)
                }
            });
        }

        let (needed, needed_directly) = (graph.needed(|_| true), graph.needed(|kind| kind != NodeKind::Memory));
        for (id, node) in graph.nodes.iter().filter(|&(id, _)| needed.contains_idx(id)) {
            let NodeKind::OpaqueCall { callee, at } = node.kind else { continue };
            if !node.sources.iter().any(|&source| active.contains_idx(source)) {
                continue;
            }
            let is_named = callee.kind(self.db) == DefKind::Function;
            let name = callee.parent(self.db).filter(|_| !is_named).unwrap_or(callee).qualified_name(self.db);
            let advice = if callee.is_library(self.db) { "" } else { "make it `[Differentiable]`, or " };
            let message = format!("the derivative is lost in `{name}`; {advice}write `no_diff` before the call");
            self.diagnostics.push(match needed_directly.contains_idx(id) {
                true => DefDiagnostic::new(codes::DERIVATIVE_LOST_IN_CALL, at, message),
                false => DefDiagnostic::new(codes::DERIVATIVE_LOST_THROUGH_MEMORY, at, message),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn calls() {
        expect_codes(
            "float plain(float x) { return x; }
            [ForwardDifferentiable] float forward(float x) { return x; }
            float supplied(float x) { return x; }
            [ForwardDerivativeOf(supplied)] DifferentialPair<float> d(DifferentialPair<float> x) { return x; }
            [Differentiable] float a(float x) { float y = 2 * x; float z = plain(y); return z + x; } // E41022
            [Differentiable] float b(float x) { return no_diff plain(x) + plain(1) + plain(detach(x)); }
            [Differentiable] float c(float x) { return plain(x) > 0 ? x : 0; }
            [Differentiable] float e(float x) { return forward(x); } // E41022
            [ForwardDifferentiable] float f(float x) { return forward(x) + supplied(x); }",
        );
    }

    #[test]
    fn derivatives_follow_assignments_and_paths() {
        expect_codes(
            "float p(float x) { return x; }
            [Differentiable] float a(float x) { float y = x; y = y * 2; return p(y); } // E41022
            [Differentiable] float b(float x) { float y = x; y = 2; return p(y); }
            [Differentiable] float c(float x) { float y = 1; float r = p(y); y = x; return r + y; }
            [Differentiable] float d(float x, bool c) { float y = 1; if (c) y = x; return p(y); } // E41022
            [Differentiable] float e(float x, bool c) { float y = 1; if (c) { y = x; return y; } return p(y); }
            [Differentiable] float f(float x) { float y = 1, r = 0; while (r < 9) { r += p(y); y = x; } return r; } // E41022
            [Differentiable] float g(float x) { float y = p(x); y = x; return y; }
            [Differentiable] float h(float x, int i) { float y = 1; switch (i) { case 0: y = x; case 1: y = p(y); } return y; } // E41022
            [Differentiable] float i(float x, int i) { float y = 1; switch (i) { case 0: y = x; break; case 1: y = p(y); } return y; }",
        );
    }

    #[test]
    fn derivatives_follow_parts_members_and_outputs() {
        expect_codes(
            "float p(float x) { return x; }
            void put(float x, out float y) { y = x; }
            [Differentiable] void copy(float x, out float y) { y = x; }
            struct S : IDifferentiable { float a; no_diff float n; float m() { return a; } property q : float { get { return a; } } }
            [Differentiable] float a(S s) { return p(s.a); } // E41022
            [Differentiable] float b(S s) { return p(s.n); }
            [Differentiable] float c(S s) { return s.m(); } // E41022
            [Differentiable] float d(S s) { return s.q; } // E41022
            [Differentiable] float e(float x) { float y; copy(x, y); return p(y); } // E41022
            [Differentiable] float f(float x) { return WaveActiveSum(x); } // E41022
            [Differentiable] float g(float x) { float y; put(x, y); return y; } // W90022
            [Differentiable] float h(float x) { float y; no_diff put(x, y); return y; }
            [Differentiable] void i(float x, out float y) { y = p(x); } // W90022
            [Differentiable] float j(float x) { S s; s.a = p(x); return s.a; } // W90022",
        );
    }

    #[test]
    fn a_derivative_has_to_exist() {
        expect_codes(
            "typealias Pair = DifferentialPair<float>;
            float plain(float x) { return x; }
            [ForwardDifferentiable] float forward(float x) { return x; }
            float supplied(float x) { return x; }
            float supplied(float x, float y) { return x; }
            [ForwardDerivativeOf(supplied)] Pair d(Pair x) { return x; }
            interface I { static float f(float x); [Differentiable] static float g(float x); }
            void a(Pair x) { fwd_diff(plain)(x); } // E30027
            void b(Pair x) { bwd_diff(forward)(x, 1); } // E30027
            void c(Pair x) { fwd_diff(forward)(x); fwd_diff(supplied)(x); fwd_diff(sin)(x); }
            void e(Pair x) { fwd_diff(supplied)(x, x); } // E30027
            void f<T : I>(Pair x) { fwd_diff(T.f)(x); } // E30027
            void g<T : I>(Pair x) { bwd_diff(T.g)(x, 1); }
            struct S : I { static float f(float x) { return x; } static float g(float x) { return x; } } // E38110",
        );
    }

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
    fn stores() {
        expect_codes(
            "struct S : IDifferentiable { no_diff float fixed; float free; }
            [Differentiable] S a(float x) { S s; s.free = x; s.fixed = detach(x); return s; }
            [Differentiable] S b(float x) { S s; s.fixed = x * x; return s; } // E41031
            [Differentiable] S c(float x) { float y = x; y *= 2; S s; s.fixed = y; return s; } // E41031
            RWStructuredBuffer<float> buffer;
            [Differentiable] void d(float x) { buffer[0] = x; } // E41031
            [Differentiable] void copy(float x, out float y) { y = x; }
            [Differentiable] S e(float x) { S s; copy(x, s.fixed); return s; } // E41025",
        );
    }
}
