//! Follows statements, and joins what the variables hold where paths meet.

use super::{Builder, Exit, State, Variable};
use crate::check::derivatives::graph::NodeKind;
use crate::def::Modifiers;
use crate::typed::{ExprId, ExprKind, Literal, StmtId, StmtKind};

impl Builder<'_> {
    pub(super) fn merge(&mut self, states: impl IntoIterator<Item = State>) -> State {
        let mut states = states.into_iter().flatten();
        let mut merged = states.next()?;
        for (variable, flow) in states.flatten() {
            let known = merged.entry(variable).or_default();
            *known = self.join([*known, flow]);
        }
        Some(merged)
    }

    /// The function returns.
    pub(super) fn leave(&mut self) {
        let outputs: Vec<_> = self.outputs.iter().filter_map(|&output| self.get(output)).collect();
        self.graph.uses.extend(outputs);
        self.state = None;
    }

    fn stmts(&mut self, stmts: &[StmtId]) {
        stmts.iter().for_each(|&stmt| self.stmt(stmt));
    }

    pub(super) fn stmt(&mut self, id: StmtId) {
        if self.state.is_none() {
            return;
        }
        match &self.body.stmts[id].kind {
            StmtKind::Block(stmts) => self.stmts(stmts),
            StmtKind::Expr(expr) => _ = self.expr(*expr),
            &StmtKind::Local { local, init } => {
                let is_constant = self.body.locals[local].modifiers.intersects(Modifiers::NO_DIFF | Modifiers::STATIC);
                let flow = init.and_then(|init| self.expr(init));
                self.set(Variable::Local(local), flow.filter(|_| !is_constant));
            }
            &StmtKind::If { condition, then, otherwise, .. } => {
                self.expr(condition);
                let mut skipped = self.state.clone();
                if let ExprKind::Literal(Literal::Bool(holds)) = self.body.exprs[condition].kind {
                    *(if holds { &mut skipped } else { &mut self.state }) = None;
                }
                self.stmt(then);
                let taken = std::mem::replace(&mut self.state, skipped);
                self.stmts(otherwise.as_slice());
                let other = self.state.take();
                self.state = self.merge([taken, other]);
            }
            &StmtKind::Loop { condition, step, body, tests_first, .. } => {
                self.repeat(condition, step, body, tests_first)
            }
            StmtKind::Switch { value, cases, .. } => {
                self.expr(*value);
                let is_exhaustive = cases.iter().any(|case| case.labels.contains(&None));
                self.switch(cases.iter().map(|case| case.body.as_slice()), is_exhaustive);
            }
            StmtKind::TargetSwitch { cases, .. } => self.switch(cases.iter().map(|case| case.body.as_slice()), true),
            &StmtKind::Labeled { label, body } => {
                self.exits.push(Exit { label: Some(label), ..Exit::default() });
                self.stmt(body);
                self.close_exit();
            }
            StmtKind::Break(label) => {
                let exit = self.exits.iter_mut().rfind(|exit| exit.label == *label);
                exit.into_iter().for_each(|exit| exit.breaks.push(self.state.take()));
            }
            StmtKind::Continue => {
                let exit = self.exits.iter_mut().rfind(|exit| exit.is_loop);
                exit.into_iter().for_each(|exit| exit.continues.push(self.state.take()));
            }
            StmtKind::Return(value) => {
                let result = value.and_then(|value| self.expr(value));
                self.graph.uses.extend(result.filter(|_| !self.signature.result_is_constant));
                self.leave();
            }
            StmtKind::Throw(_) | StmtKind::IntrinsicAsm { .. } => self.state = None,
            StmtKind::Discard => {}
            StmtKind::Defer(deferred) => {
                // It runs later, so what it assigns is not seen from here on.
                let before = self.state.clone();
                self.stmt(*deferred);
                self.state = before;
            }
            &StmtKind::Catch { body, handler, .. } => {
                let before = self.state.clone();
                self.stmt(body);
                let finished = std::mem::replace(&mut self.state, before);
                self.stmt(handler);
                let handled = self.state.take();
                self.state = self.merge([finished, handled]);
            }
        }
    }

    fn repeat(&mut self, condition: Option<ExprId>, step: Option<ExprId>, body: StmtId, tests_first: bool) {
        // Each variable starts a round with a node that the end of the round is added to.
        let mut heads = self.state.take().unwrap_or_default();
        for flow in heads.values_mut() {
            *flow = Some(self.node(NodeKind::Operation, Vec::from_iter(*flow)));
        }
        self.state = Some(heads.clone());

        let test = |this: &mut Self| {
            this.expr(condition?);
            this.state.clone()
        };
        let breaks = vec![if tests_first { test(self) } else { None }];
        self.exits.push(Exit { is_loop: true, breaks, ..Exit::default() });
        self.stmt(body);
        let mut exit = self.exits.pop().unwrap_or_default();
        exit.continues.push(self.state.take());
        self.state = self.merge(exit.continues);
        step.into_iter().for_each(|step| _ = self.expr(step));
        exit.breaks.push(if tests_first { None } else { test(self) });

        for (&variable, &head) in &heads {
            if let (Some(head), Some(last)) = (head, self.get(variable)) {
                self.graph.nodes[head].sources.push(last);
            }
        }
        self.state = self.merge(exit.breaks);
    }

    fn switch<'a>(&mut self, cases: impl Iterator<Item = &'a [StmtId]>, is_exhaustive: bool) {
        let entry = self.state.take();
        self.exits.push(Exit { breaks: vec![entry.clone().filter(|_| !is_exhaustive)], ..Exit::default() });
        for case in cases {
            let fallen_through = self.state.take();
            self.state = self.merge([entry.clone(), fallen_through]);
            self.stmts(case);
        }
        self.close_exit();
    }

    fn close_exit(&mut self) {
        let mut states = self.exits.pop().unwrap_or_default().breaks;
        states.push(self.state.take());
        self.state = self.merge(states);
    }
}
