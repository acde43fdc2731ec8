//! Builds the [data-flow graph](super::graph) of a body by following it in the order in which it runs.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::graph::{Drop, DropKind, Graph, Node, NodeId, NodeKind};
use super::marks::{Modes, available_modes};
use crate::decl::{Direction, Signature};
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin};
use crate::env::Env;
use crate::layout::{Resource, Special};
use crate::library::KnownFunction;
use crate::ty::{DeclRef, Ty};
use crate::typed::{Body, Callee, ExprId, ExprKind, Literal, LocalId, StmtId, StmtKind};
use crate::{Db, Name, with_stack};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Variable {
    Local(LocalId),
    This,
}

/// The node of a value; `None` for a constant, and for a value of a type without derivatives.
type Flow = Option<NodeId>;

/// What each variable holds, or `None` where no path leads.
type State = Option<IndexMap<Variable, Flow, FxBuildHasher>>;

/// A statement that `break` or `continue` can leave, and the states in which they do.
#[derive(Default)]
struct Exit {
    label: Option<Name>,
    is_loop: bool,
    breaks: Vec<State>,
    continues: Vec<State>,
}

/// What an assignment to a place does with the derivative.
enum Destination {
    Whole(Variable),
    Part(Variable),
    /// A setter gets it, and may change its receiver.
    Setter {
        accessor: DeclRef,
        receiver: Option<ExprId>,
    },
    /// The source has asked for it to be dropped.
    Discarded,
    /// The place cannot hold one.
    Nowhere,
}

struct Builder<'db> {
    db: &'db dyn Db,
    def: DefId,
    env: Env,
    body: &'db Body,
    signature: &'db Signature,
    /// What a callee needs for derivatives to pass through it.
    needed: Modes,
    in_memory: FxHashSet<Variable>,
    /// The variables whose last values go back to the caller.
    outputs: Vec<Variable>,
    state: State,
    exits: Vec<Exit>,
    graph: Graph,
}

/// The graph of the function `def`, whose body is `block`, when it is differentiated in the mode `needed`.
pub(super) fn build(db: &dyn Db, def: DefId, body: &Body, block: StmtId, needed: Modes) -> Graph {
    let mut builder = Builder {
        db,
        def,
        env: Env::of(db, def),
        body,
        signature: def.signature(db),
        needed,
        in_memory: FxHashSet::from_iter([Variable::This]),
        outputs: Vec::new(),
        state: Some(IndexMap::default()),
        exits: Vec::new(),
        graph: Graph::default(),
    };
    builder.find_variables_in_memory();
    builder.receive_parameters();
    builder.stmt(block);
    builder.leave();
    builder.graph
}

/// Variables.
impl Builder<'_> {
    fn has_derivative(&self, ty: Ty) -> bool {
        self.env.differential(self.db, ty).is_some()
    }

    fn node(&mut self, kind: NodeKind, sources: Vec<NodeId>) -> NodeId {
        self.graph.nodes.alloc(Node { kind, sources })
    }

    fn join(&mut self, flows: impl IntoIterator<Item = Flow>) -> Flow {
        let mut sources: Vec<_> = flows.into_iter().flatten().collect();
        sources.dedup();
        if sources.len() > 1 { Some(self.node(NodeKind::Operation, sources)) } else { sources.pop() }
    }

    fn get(&self, variable: Variable) -> Flow {
        *self.state.as_ref()?.get(&variable)?
    }

    fn set(&mut self, variable: Variable, mut flow: Flow) {
        if self.in_memory.contains(&variable) {
            flow = flow.map(|source| self.node(NodeKind::Memory, vec![source]));
        }
        self.state.iter_mut().for_each(|state| _ = state.insert(variable, flow));
    }

    fn find_variables_in_memory(&mut self) {
        for expr in self.body.exprs.values() {
            let places: Vec<ExprId> = match &expr.kind {
                ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } => {
                    Vec::from_iter(Some(*place).filter(|&it| !matches!(self.body.exprs[it].kind, ExprKind::Local(_))))
                }
                ExprKind::Call { callee: Callee::Function { decl, .. }, receiver, args } => self
                    .passed(decl.def, *receiver, args)
                    .filter(|it| it.direction.writes())
                    .map(|it| it.expr)
                    .collect(),
                _ => continue,
            };
            for place in places {
                self.in_memory.extend(self.root(place));
            }
        }
    }

    fn receive_parameters(&mut self) {
        let (db, signature) = (self.db, self.signature);
        let this = signature.receiver.filter(|_| !self.def.has_attribute(db, KnownAttribute::NoDiffThis));
        let this = this.map(|this| (Variable::This, this.ty, this.direction));
        let built =
            (self.def.kind(db) == DefKind::Constructor).then_some((Variable::This, signature.result, Direction::Out));
        let params = self.body.params.iter().zip(&signature.params);
        let params = params.filter(|(_, param)| !param.modifiers.contains(Modifiers::NO_DIFF));
        let params = params.map(|(&local, param)| (Variable::Local(local), param.ty, param.direction));

        for (variable, ty, direction) in this.into_iter().chain(built).chain(params) {
            if !self.has_derivative(ty) {
                continue;
            }
            if direction.writes() {
                self.in_memory.insert(variable);
                self.outputs.push(variable);
            }
            let input = (direction != Direction::Out).then(|| self.node(NodeKind::Input, Vec::new()));
            self.set(variable, input);
        }
    }

    /// The variable that a place is a part of.
    fn root(&self, place: ExprId) -> Option<Variable> {
        match self.body.exprs[place].kind {
            ExprKind::Local(local) => Some(Variable::Local(local)),
            ExprKind::This => Some(Variable::This),
            ExprKind::Field { base, .. }
            | ExprKind::Element { base, .. }
            | ExprKind::Swizzle { base, .. }
            | ExprKind::MatrixSwizzle { base, .. }
            | ExprKind::Convert { value: base, .. }
            | ExprKind::Storage { receiver: Some(base), .. } => self.root(base),
            _ => None,
        }
    }

    fn is_constant_field(&self, owner: Ty, index: usize) -> bool {
        let field = self.env.fields(self.db, owner).get(index).and_then(|field| field.decl);
        field.is_some_and(|field| field.def.modifiers(self.db).contains(Modifiers::NO_DIFF))
    }

    fn destination(&self, place: ExprId) -> Destination {
        let (db, exprs) = (self.db, &self.body.exprs);
        // To slangc a texel is written by a setter, and an element of a buffer through a reference.
        let is_texture = |ty| matches!(Special::of(db, ty), Some(Special::Resource(Resource::Texture(_))));
        let part_of = |base: ExprId| match self.destination(base) {
            Destination::Setter { accessor, receiver } => Destination::Setter { accessor, receiver },
            Destination::Discarded => Destination::Discarded,
            _ if !self.has_derivative(exprs[base].ty) => Destination::Nowhere,
            Destination::Whole(variable) => Destination::Part(variable),
            other => other,
        };
        match exprs[place].kind {
            ExprKind::Local(id) => {
                let modifiers = self.body.locals[id].modifiers;
                let is_constant = modifiers.contains(Modifiers::NO_DIFF);
                if modifiers.contains(Modifiers::STATIC) || (is_constant && Direction::of(modifiers).writes()) {
                    Destination::Nowhere
                } else if is_constant {
                    Destination::Discarded
                } else {
                    Destination::Whole(Variable::Local(id))
                }
            }
            ExprKind::This => Destination::Whole(Variable::This),
            ExprKind::Field { base, index } if self.is_constant_field(exprs[base].ty, index as usize) => {
                Destination::Nowhere
            }
            ExprKind::Field { base, .. }
            | ExprKind::Element { base, .. }
            | ExprKind::Swizzle { base, .. }
            | ExprKind::MatrixSwizzle { base, .. } => part_of(base),
            ExprKind::Convert { value, .. } => self.destination(value),
            ExprKind::Storage { decl, receiver, .. } => match self.env.accessor(db, decl, DefKind::Setter) {
                Some(accessor) => Destination::Setter { accessor, receiver },
                None if receiver.is_some_and(|it| is_texture(exprs[it].ty)) => {
                    Destination::Setter { accessor: decl, receiver }
                }
                None if decl.def.is_library(db) => Destination::Nowhere,
                None => Destination::Discarded,
            },
            ExprKind::Global(_) | ExprKind::Deref(_) => Destination::Nowhere,
            _ => Destination::Discarded,
        }
    }

    fn write(&mut self, place: ExprId, flow: Flow, kind: DropKind, at: Origin) {
        let flow = flow.filter(|_| self.has_derivative(self.body.exprs[place].ty));
        match self.destination(place) {
            Destination::Whole(variable) => self.set(variable, flow),
            Destination::Part(variable) => {
                let joined = self.join([self.get(variable), flow]);
                self.set(variable, joined);
            }
            Destination::Setter { accessor, receiver } => {
                let flow = flow.map(|value| self.node(self.call_kind(accessor, at), vec![value]));
                if let Some(variable) = receiver.and_then(|receiver| self.root(receiver)) {
                    let joined = self.join([self.get(variable), flow]);
                    self.set(variable, joined);
                }
            }
            Destination::Discarded => {}
            Destination::Nowhere => self.graph.drops.extend(flow.map(|value| Drop { value, kind, at })),
        }
    }
}

/// Statements.
impl Builder<'_> {
    fn merge(&mut self, states: impl IntoIterator<Item = State>) -> State {
        let mut states = states.into_iter().flatten();
        let mut merged = states.next()?;
        for (variable, flow) in states.flatten() {
            let known = merged.entry(variable).or_default();
            *known = self.join([*known, flow]);
        }
        Some(merged)
    }

    /// The function returns.
    fn leave(&mut self) {
        let outputs: Vec<_> = self.outputs.iter().filter_map(|&output| self.get(output)).collect();
        self.graph.uses.extend(outputs);
        self.state = None;
    }

    fn stmts(&mut self, stmts: &[StmtId]) {
        stmts.iter().for_each(|&stmt| self.stmt(stmt));
    }

    fn stmt(&mut self, id: StmtId) {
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

/// An argument or receiver, with what its parameter says.
#[derive(Clone, Copy)]
struct Passed {
    expr: ExprId,
    direction: Direction,
    is_constant: bool,
}

/// Expressions.
impl<'db> Builder<'db> {
    fn expr(&mut self, id: ExprId) -> Flow {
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

    fn passed(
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

    fn call_kind(&self, callee: DeclRef, at: Origin) -> NodeKind {
        let (db, callee) = (self.db, callee.def);
        // The library's constructors, operators, accessors and requirements need no mark.
        let is_named_function = callee.kind(db) == DefKind::Function && !callee.name(db).is_operator();
        let is_built_in = callee.is_library(db) && (!is_named_function || callee.is_requirement(db));
        if is_built_in || available_modes(db, self.def.module(db), callee).intersects(self.needed) {
            NodeKind::Operation
        } else {
            NodeKind::OpaqueCall { callee, at }
        }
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

        let mut result = kind.filter(|_| !sources.is_empty()).map(|kind| self.node(kind, sources));
        // slangc judges a constructor's type where that is declared, and so misses a conformance of one instance.
        let (db, def) = (self.db, callee.def);
        if def.kind(db) == DefKind::Constructor && Env::of(db, def).differential(db, def.signature(db).result).is_none()
        {
            result = result.map(|source| self.node(NodeKind::Memory, vec![source]));
        }
        for argument in passed.iter().filter(|it| it.direction.writes()) {
            self.write(argument.expr, result.filter(|_| !argument.is_constant), DropKind::OutputArgument, at);
        }
        result.filter(|_| !callee.def.signature(self.db).result_is_constant)
    }
}
