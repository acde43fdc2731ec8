//! Differentiability: custom derivatives, and derivatives that a differentiable function would silently lose. One is
//! lost in a call of a non-differentiable function, or in a store to a non-differentiable field.
//!
//! A value counts as carrying a derivative only if it certainly does: it comes from a parameter, through variables
//! that are never reassigned.

use diagnostics::codes;
use rustc_hash::{FxHashMap, FxHashSet};

use super::DeclValidator;
use crate::def::{DefId, DefKind, Expr, KnownAttribute, Modifiers, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::{header_function, infer};
use crate::typed::{Body, Callee, ExprId, ExprKind, LocalId, StmtKind};
use crate::{Db, Module, Name, all_declarations};

/// With one of these, the body is not what gets differentiated, or not always.
const SUBSTITUTED: &[KnownAttribute] = &[
    KnownAttribute::ForwardDerivative,
    KnownAttribute::BackwardDerivative,
    KnownAttribute::PrimalSubstitute,
    KnownAttribute::TreatAsDifferentiable,
    KnownAttribute::HasTrivialForwardDerivative,
];
/// Those that name the function that the one they mark is a derivative or substitute of.
const NAMING_THE_ORIGINAL: &[KnownAttribute] =
    &[KnownAttribute::ForwardDerivativeOf, KnownAttribute::BackwardDerivativeOf, KnownAttribute::PrimalSubstituteOf];

/// The names that a module's `[ForwardDerivativeOf]` and its like mention.
#[salsa::tracked]
fn supplied_names(db: &dyn Db, module: Module) -> FxHashSet<Name> {
    let defs = module.inclusions(db).iter().flat_map(|&inclusion| all_declarations(db, inclusion));
    let stores = defs.map(|def| &def.item(db).store).filter(|store| {
        store.attributes.values().any(|it| it.is_any(NAMING_THE_ORIGINAL) || it.is(KnownAttribute::FunctionExtension))
    });
    let names = stores.flat_map(|store| store.exprs.values()).filter_map(|expr| match *expr {
        Expr::Name(name) | Expr::Member { name, .. } => Some(name),
        _ => None,
    });
    names.collect()
}

struct Tracker<'db> {
    db: &'db dyn Db,
    env: Env,
    body: &'db Body,
    carrying: FxHashSet<LocalId>,
}

impl Tracker<'_> {
    fn is_differentiable(&self, expr: ExprId) -> bool {
        self.env.differential(self.db, self.body.exprs[expr].ty).is_some()
    }

    /// The operands whose derivatives flow into that of `expr`.
    fn sources(&self, expr: ExprId) -> Vec<ExprId> {
        if !self.is_differentiable(expr) {
            return Vec::new();
        }
        match &self.body.exprs[expr].kind {
            &ExprKind::Binary { lhs, rhs, .. } => vec![lhs, rhs],
            &(ExprKind::Unary { operand: only, .. }
            | ExprKind::Swizzle { base: only, .. }
            | ExprKind::Convert { value: only, .. }) => vec![only],
            ExprKind::Construct(parts) if self.body.exprs[expr].ty.is_vector_or_matrix() => parts.clone(),
            ExprKind::Call { callee: Callee::Function { decl, derivatives }, args, .. }
                if derivatives.is_empty()
                    && decl.def.is_differentiable(self.db)
                    && decl.def.name(self.db) != "detach" =>
            {
                self.active_arguments(decl.def, args)
            }
            _ => Vec::new(),
        }
    }

    fn active_arguments(&self, callee: DefId, args: &[ExprId]) -> Vec<ExprId> {
        let signature = callee.signature(self.db);
        let is_active = |param: &crate::decl::Parameter| {
            !signature.result_is_constant && !param.modifiers.contains(Modifiers::NO_DIFF) && !param.direction.writes()
        };
        signature.params.iter().zip(args).filter(|(param, _)| is_active(param)).map(|(_, &arg)| arg).collect()
    }

    fn carries(&self, expr: ExprId) -> bool {
        match self.body.exprs[expr].kind {
            ExprKind::Local(local) => self.carrying.contains(&local) && self.is_differentiable(expr),
            _ => self.sources(expr).into_iter().any(|source| self.carries(source)),
        }
    }

    /// The variable that a place is part of.
    fn root(&self, place: ExprId) -> Option<LocalId> {
        match self.body.exprs[place].kind {
            ExprKind::Local(local) => Some(local),
            ExprKind::Field { base, .. } | ExprKind::Element { base, .. } | ExprKind::Swizzle { base, .. } => {
                self.root(base)
            }
            ExprKind::MatrixSwizzle { base, .. } | ExprKind::Convert { value: base, .. } => self.root(base),
            _ => None,
        }
    }
}

impl DeclValidator<'_> {
    pub(super) fn derivatives(&mut self) {
        self.custom_derivatives();
        self.lost_derivatives();
    }

    /// A derivative that is named by an attribute ties two definitions together, so neither can be a requirement.
    fn custom_derivatives(&mut self) {
        let db = self.db;
        for &id in &self.item.decorations.attributes {
            let attribute = &self.item.store.attributes[id];
            let names_original = attribute.is_any(NAMING_THE_ORIGINAL);
            let named = attribute.args.first().filter(|_| names_original || attribute.is_any(&SUBSTITUTED[..3]));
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

    fn lost_derivatives(&mut self) {
        let db = self.db;
        let is_backward = self.def.has_attribute(db, KnownAttribute::Differentiable);
        if !(is_backward || self.def.has_attribute(db, KnownAttribute::ForwardDifferentiable))
            || !self.item.has_body
            || self.def.has_any_attribute(db, SUBSTITUTED)
        {
            return;
        }
        let inference = infer(db, self.def, Part::Body);
        if !inference.diagnostics.is_empty() || self.is_supplied(self.def) {
            return;
        }
        let (body, signature) = (&inference.body, self.def.signature(db));
        let (stmts, exprs) = body.reachable();
        let mut tracker = Tracker { db, env: Env::of(db, self.def), body, carrying: FxHashSet::default() };
        let (mut changed, mut values) = (FxHashSet::default(), FxHashMap::<LocalId, Vec<ExprId>>::default());
        for &expr in &exprs {
            match &body.exprs[expr].kind {
                &(ExprKind::Assign { place, value } | ExprKind::Update { place, value, .. }) => {
                    changed.extend(tracker.root(place));
                    tracker.root(place).into_iter().for_each(|local| values.entry(local).or_default().push(value));
                }
                ExprKind::Call { callee: Callee::Function { decl, .. }, args, .. } => {
                    let written =
                        decl.def.signature(db).params.iter().zip(args).filter(|(param, _)| param.direction.writes());
                    changed.extend(written.filter_map(|(_, &arg)| tracker.root(arg)));
                }
                _ => {}
            }
        }
        let is_plain =
            |local: &LocalId| !changed.contains(local) && !body.locals[*local].modifiers.contains(Modifiers::NO_DIFF);
        let inputs = body
            .params
            .iter()
            .zip(&signature.params)
            .filter(|(_, param)| !param.modifiers.intersects(Modifiers::NO_DIFF | Modifiers::OUT));
        tracker.carrying.extend(inputs.map(|(&local, _)| local).filter(is_plain));
        let mut results = Vec::new();
        for &stmt in &stmts {
            match body.stmts[stmt].kind {
                StmtKind::Local { local, init: Some(init) } => {
                    values.entry(local).or_default().push(init);
                    if is_plain(&local) && tracker.carries(init) {
                        tracker.carrying.insert(local);
                    }
                }
                StmtKind::Return(value) if !signature.result_is_constant => results.extend(value),
                _ => {}
            }
        }
        self.lossy_stores(&tracker, &exprs);
        self.lossy_calls(&tracker, results, values, is_backward);
    }

    fn is_supplied(&self, function: DefId) -> bool {
        let (db, name) = (self.db, function.name(self.db));
        self.def.module(db).reachable(db).iter().any(|&module| supplied_names(db, module).contains(&name))
    }

    fn lossy_stores(&mut self, tracker: &Tracker<'_>, exprs: &[ExprId]) {
        let (db, body) = (self.db, tracker.body);
        for &expr in exprs {
            let ExprKind::Assign { place, value } = body.exprs[expr].kind else { continue };
            let mut part = place;
            while let ExprKind::Field { base, index } = body.exprs[part].kind {
                let field =
                    tracker.env.fields(db, body.exprs[base].ty).get(index as usize).and_then(|field| field.decl);
                let holds_none = field.is_some_and(|it| it.def.modifiers(db).contains(Modifiers::NO_DIFF))
                    || !tracker.is_differentiable(base);
                if holds_none && tracker.root(place).is_some() && tracker.carries(value) {
                    let message = "this place holds no derivative; to drop the value's, write `detach(...)` around it";
                    self.diagnostics.push(DefDiagnostic::new(
                        codes::DERIVATIVE_LOST_IN_ASSIGNMENT,
                        body.exprs[expr].origin,
                        message,
                    ));
                    break;
                }
                part = base;
            }
        }
    }

    /// Follows the derivatives back from what the function returns.
    fn lossy_calls(
        &mut self,
        tracker: &Tracker<'_>,
        mut pending: Vec<ExprId>,
        mut values: FxHashMap<LocalId, Vec<ExprId>>,
        is_backward: bool,
    ) {
        let (db, body) = (self.db, tracker.body);
        while let Some(expr) = pending.pop() {
            match &body.exprs[expr].kind {
                ExprKind::Local(local)
                    if tracker.is_differentiable(expr)
                        && !body.locals[*local].modifiers.contains(Modifiers::NO_DIFF) =>
                {
                    pending.extend(values.remove(local).unwrap_or_default());
                }
                ExprKind::Call { callee: Callee::Function { decl, derivatives }, args, .. } => {
                    let callee = decl.def;
                    let has_derivative = callee.has_attribute(db, KnownAttribute::Differentiable)
                        || callee.has_any_attribute(db, SUBSTITUTED)
                        || callee.has_attribute(db, KnownAttribute::ForwardDifferentiable) && !is_backward;
                    // A requirement's derivative can come from its interface, a constraint or whatever meets it.
                    let is_judged = callee.kind(db) == DefKind::Function
                        && callee.item(db).has_body
                        && !callee.is_library(db)
                        && !callee.is_requirement(db);
                    if is_judged
                        && !has_derivative
                        && derivatives.is_empty()
                        && tracker.is_differentiable(expr)
                        && tracker.active_arguments(callee, args).into_iter().any(|arg| tracker.carries(arg))
                        && !self.is_supplied(callee)
                    {
                        let message = format!(
                            "the derivative is lost in `{}`; make it `[Differentiable]`, or write `no_diff` before the call",
                            callee.name(db)
                        );
                        self.diagnostics.push(DefDiagnostic::new(
                            codes::DERIVATIVE_LOST_IN_CALL,
                            body.exprs[expr].origin,
                            message,
                        ));
                    }
                }
                _ => {}
            }
            pending.extend(tracker.sources(expr));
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
            [Differentiable] S b(float x) { S s; s.fixed = x * x; return s; } // E41031",
        );
    }
}
