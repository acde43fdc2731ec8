//! Follows expressions, and gives each call a node that says whether derivatives pass through it.

use super::{Builder, Destination, Flow, Variable};
use crate::check::derivatives::graph::{Drop, DropKind, NodeKind};
use crate::check::derivatives::marks::available_modes;
use crate::decl::Direction;
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin};
use crate::env::Env;
use crate::library::KnownFunction;
use crate::ty::DeclRef;
use crate::typed::{Callee, ExprId, ExprKind};
use crate::with_stack;

/// An argument or receiver, with what its parameter says.
#[derive(Clone, Copy)]
pub(super) struct Passed {
    pub expr: ExprId,
    pub direction: Direction,
    is_constant: bool,
}

impl<'db> Builder<'db> {
    pub(super) fn expr(&mut self, id: ExprId) -> Flow {
        with_stack(|| self.evaluate(id)).filter(|_| self.has_derivative(self.body.exprs[id].ty))
    }

    fn evaluate(&mut self, id: ExprId) -> Flow {
        let (db, body) = (self.db, self.body);
        let expr = &body.exprs[id];
        match &expr.kind {
            ExprKind::Local(local) => self.get(Variable::Local(*local)),
            ExprKind::This => self.get(Variable::This),
            &ExprKind::Field { base, index } => {
                self.expr(base).filter(|_| !self.is_constant_field(body.exprs[base].ty, index as usize))
            }
            &ExprKind::Element { base, index } => [self.expr(base), self.expr(index)][0],
            ExprKind::Construct(parts) => {
                let mut flows: Vec<_> = parts.iter().map(|&part| self.expr(part)).collect();
                for (index, flow) in flows.iter_mut().enumerate() {
                    flow.take_if(|_| self.is_constant_field(expr.ty, index));
                }
                self.join(flows)
            }
            &ExprKind::Assign { place, value } => {
                let flow = self.expr(value);
                self.write(place, flow, DropKind::Assignment, expr.origin);
                flow
            }
            &ExprKind::Update { place, old, value, yields_old } => {
                let before = self.expr(place);
                self.set(Variable::Local(old), before);
                let after = self.expr(value);
                self.write(place, after, DropKind::Assignment, expr.origin);
                if yields_old { before } else { after }
            }
            &ExprKind::Let { local, value, body } => {
                let flow = self.expr(value);
                self.set(Variable::Local(local), flow);
                self.expr(body)
            }
            &ExprKind::Sequence(first, second) => [self.expr(first), self.expr(second)][1],
            &ExprKind::Conditional { condition, then, otherwise } => {
                self.expr(condition);
                let skipped = self.state.clone();
                let first = self.expr(then);
                let taken = std::mem::replace(&mut self.state, skipped);
                let second = self.expr(otherwise);
                let other = self.state.take();
                self.state = self.merge([taken, other]);
                self.join([first, second])
            }
            ExprKind::NoDiff(value) => {
                match &body.exprs[*value].kind {
                    ExprKind::Call { callee: Callee::Function { decl, .. }, receiver, args } => {
                        self.call(*decl, self.passed(decl.def, *receiver, args).collect(), None, expr.origin)
                    }
                    _ => self.expr(*value),
                };
                None
            }
            ExprKind::Call { callee: Callee::Function { decl, derivatives }, receiver, args }
                if derivatives.is_empty() =>
            {
                let is_detached = KnownFunction::Detach.is(db, decl.def);
                let kind = (!is_detached).then(|| self.call_kind(*decl, expr.origin));
                self.call(*decl, self.passed(decl.def, *receiver, args).collect(), kind, expr.origin)
            }
            ExprKind::Storage { decl, receiver, args }
                if let Some(getter) = self.env.accessor(db, *decl, DefKind::Getter) =>
            {
                let kind = self.call_kind(getter, expr.origin);
                self.call(getter, self.passed(getter.def, *receiver, args).collect(), Some(kind), expr.origin)
            }
            other => {
                let mut flows = Vec::new();
                other.for_each_operand(|operand| flows.push(self.expr(operand)));
                self.join(flows)
            }
        }
    }

    pub(super) fn passed(
        &self,
        callee: DefId,
        receiver: Option<ExprId>,
        args: &'db [ExprId],
    ) -> impl Iterator<Item = Passed> + use<'db> {
        let signature = callee.signature(self.db);
        let is_constant = callee.has_attribute(self.db, KnownAttribute::NoDiffThis);
        let this = receiver.zip(signature.receiver);
        let this = this.map(|(expr, this)| Passed { expr, direction: this.direction, is_constant });
        this.into_iter().chain(args.iter().zip(&signature.params).map(|(&expr, param)| Passed {
            expr,
            direction: param.direction,
            is_constant: param.modifiers.contains(Modifiers::NO_DIFF),
        }))
    }

    pub(super) fn call_kind(&self, callee: DeclRef, at: Origin) -> NodeKind {
        let (db, callee) = (self.db, callee.def);
        // The library's constructors, operators, accessors and requirements need no mark.
        let is_named_function = callee.kind(db) == DefKind::Function && !callee.name(db).is_operator();
        let is_built_in = callee.is_library(db) && (!is_named_function || callee.is_requirement(db));
        if is_built_in || available_modes(db, self.def.module(db), callee).intersects(self.needed) {
            NodeKind::Operation
        } else {
            NodeKind::OpaqueCall { callee, at, has_variable_argument: false }
        }
    }

    /// Whether `value` has a type with derivatives and is surely not made of literals. A local may be.
    fn is_variable(&self, value: ExprId) -> bool {
        let (body, mut pending) = (self.body, vec![value]);
        while let Some(part) = pending.pop().filter(|_| self.has_derivative(body.exprs[value].ty)) {
            match &body.exprs[part].kind {
                ExprKind::Local(local) if body.params.contains(local) => return true,
                ExprKind::Global(_) | ExprKind::This | ExprKind::Call { .. } | ExprKind::Storage { .. } => return true,
                other => other.for_each_operand(|operand| pending.push(operand)),
            }
        }
        false
    }

    /// `kind` is that of the node for all that the call gives back; `None` if the source drops its derivatives.
    fn call(&mut self, callee: DeclRef, passed: Vec<Passed>, kind: Option<NodeKind>, at: Origin) -> Flow {
        let mut sources = Vec::new();
        for argument in passed.iter().filter(|it| it.direction != Direction::Out) {
            sources.extend(self.expr(argument.expr).filter(|_| !argument.is_constant));
        }
        if kind == Some(NodeKind::Operation) && !callee.def.is_library(self.db) {
            self.graph.uses.extend(&sources);
        }

        let is_variable = |it: &Passed| !it.is_constant && it.direction != Direction::Out && self.is_variable(it.expr);
        let mut result = match kind {
            Some(NodeKind::OpaqueCall { callee, at, .. }) if passed.iter().any(is_variable) => {
                Some(self.node(NodeKind::OpaqueCall { callee, at, has_variable_argument: true }, sources))
            }
            _ => kind.filter(|_| !sources.is_empty()).map(|kind| self.node(kind, sources)),
        };
        // slangc judges a constructor's type where that is declared, and so misses a conformance of one instance.
        let (db, def) = (self.db, callee.def);
        if def.kind(db) == DefKind::Constructor && Env::of(db, def).differential(db, def.signature(db).result).is_none()
        {
            result = result.map(|source| self.node(NodeKind::Memory, vec![source]));
        }
        for argument in passed.iter().filter(|it| it.direction.writes()) {
            let gives_derivative = !argument.is_constant
                && self.has_derivative(self.body.exprs[argument.expr].ty)
                && def.is_differentiable(db);
            if gives_derivative && matches!(self.destination(argument.expr), Destination::Nowhere) {
                self.graph.drops.push(Drop { value: None, kind: DropKind::OutputArgument, at });
            } else {
                self.write(argument.expr, result.filter(|_| !argument.is_constant), DropKind::OutputArgument, at);
            }
        }
        result.filter(|_| !callee.def.signature(self.db).result_is_constant)
    }
}
