//! Rules of automatic differentiation: a derivative that is asked for must exist, and none may be lost unnoticed.
//!
//! As in slangc, a call of a function without a derivative needs `no_diff` even where its arguments happen to have none.

mod build;
mod custom;
mod functions;
mod graph;
mod marks;
mod types;

use diagnostics::codes;

use self::graph::{DropKind, Graph, NodeKind};
use self::marks::{Modes, available_modes, generated_modes};
use super::DeclValidator;
use crate::def::{DefId, DefKind, Origin, Part};
use crate::diagnostic::DefDiagnostic;
use crate::env::{Env, Instance};
use crate::infer::infer;
use crate::library::KnownMember;
use crate::ty::{DeclRef, TyKind};
use crate::typed::{Body, Callee, Derivative, ExprKind, Root};

impl DeclValidator<'_> {
    pub(super) fn derivatives(&mut self, witnesses: &[(DefId, DefId)]) {
        self.differentiable_types();
        self.differentiable_signature();
        self.custom_derivatives();
        witnesses.iter().for_each(|&(required, member)| self.differentiable_witness(required, member));
        if self.item.has_body && (self.kind == DefKind::Variable || self.kind.is_callable()) {
            let inference = infer(self.db, self.def, Part::Body);
            self.missing_derivatives(&inference.body);
            if !inference.diagnostics.iter().any(DefDiagnostic::is_error) {
                self.no_diff_operands(inference);
                self.differentiated_body(&inference.body);
                self.lost_derivatives(&inference.body);
            }
        }
    }

    /// A call through an interface has the derivatives of whatever meets the requirement.
    fn differentiable_witness(&mut self, requirement: DefId, member: DefId) {
        let db = self.db;
        let required = match KnownMember::of(db, requirement) {
            Some(KnownMember::DifferentialZero | KnownMember::DifferentialAdd) => Modes::all(),
            _ if requirement.is_library(db) || requirement.kind(db) == DefKind::Constructor => return,
            _ => generated_modes(db, requirement),
        };
        if !required.is_empty() && !available_modes(db, self.def.module(db), member).contains(required) {
            let mark = if required.is_all() { "Differentiable" } else { "ForwardDifferentiable" };
            let message = format!("`{}` meets a differentiable requirement, so mark it `[{mark}]`", member.name(db));
            let diagnostic = DefDiagnostic::new(codes::NON_DIFFERENTIABLE_WITNESS, Origin::name_of(member), message);
            self.diagnostics.push(diagnostic.with_related(Origin::name_of(requirement), "the requirement"));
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
        for drop in graph.drops.iter().filter(|drop| drop.value.is_none_or(|value| active.contains_idx(value))) {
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
            let NodeKind::OpaqueCall { callee, at, has_variable_argument } = node.kind else { continue };
            let is_refused = has_variable_argument && needed_directly.contains_idx(id);
            if !is_refused && !node.sources.iter().any(|&source| active.contains_idx(source)) {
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
            [Differentiable] float b(float x) { return no_diff plain(x) + plain(1); }
            [Differentiable] float g(float x, no_diff float y) { return x * plain(y); } // E41022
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
            [Differentiable] float f(float x) { float y = 1, r = 0; [MaxIters(9)] while (r < 9) { r += p(y); y = x; } return r; } // E41022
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
            [Differentiable] float b(S s) { return p(s.n); } // E41022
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
