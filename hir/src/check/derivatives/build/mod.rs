//! Builds the [data-flow graph](super::graph) of a body by following it in the order in which it runs.
//!
//! This file keeps what each variable holds.

mod expressions;
mod statements;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::graph::{Drop, DropKind, Graph, Node, NodeId, NodeKind};
use super::marks::Modes;
use crate::decl::{Direction, Signature};
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin};
use crate::env::Env;
use crate::layout::{Resource, Special};
use crate::ty::{DeclRef, Ty};
use crate::typed::{Body, Callee, ExprId, ExprKind, LocalId, StmtId};
use crate::{Db, Name};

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
            Destination::Nowhere => self.graph.drops.extend(flow.map(|value| Drop { value: Some(value), kind, at })),
        }
    }
}
