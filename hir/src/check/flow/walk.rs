//! Definite-assignment and reachability analysis: one walk over a typed body, in execution order.

use super::globals::GlobalUses;
use diagnostics::codes;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::contents;
use crate::decl::Direction;
use crate::def::{AsmOperand, DefId, Modifiers, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::layout::Special;
use crate::ty::{Ty, TyKind};
use crate::typed::{Body, Callee, Conversion, ExprId, ExprKind, Literal, LocalId, StmtId, StmtKind};
use crate::{Db, Name};

/// The locals that lack a value at this point, or `None` where no path leads.
type State = Option<FxHashMap<LocalId, Unassigned>>;

/// On which of the paths to a point a local lacks a value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unassigned {
    Always,
    Sometimes,
}

fn merge(a: State, b: State) -> State {
    match (a, b) {
        (Some(mut a), Some(b)) => {
            for (_, paths) in a.iter_mut().filter(|(local, paths)| b.get(local) != Some(paths)) {
                *paths = Unassigned::Sometimes;
            }
            b.into_keys().for_each(|local| _ = a.entry(local).or_insert(Unassigned::Sometimes));
            Some(a)
        }
        (a, b) => a.or(b),
    }
}

/// A statement that `break` or `continue` can leave, and the states in which they do.
#[derive(Default)]
struct Exit {
    label: Option<Name>,
    is_loop: bool,
    breaks: State,
    continues: State,
}

pub(super) struct FlowAnalysis<'db> {
    db: &'db dyn Db,
    def: DefId,
    body: &'db Body,
    state: State,
    exits: Vec<Exit>,
    outputs: Vec<LocalId>,
    /// Reads inside a loop, which a later assignment in that loop excuses.
    suspects: Vec<(LocalId, Unassigned, Origin)>,
    /// The locals other than structs that `=` assigns whole. Code often sets and reads one under the same condition.
    plain: FxHashSet<LocalId>,
    /// Every assignment so far, in order.
    assigned: Vec<LocalId>,
    /// The fields of `this` that are assigned anywhere; `None` stands for all of them.
    assigned_fields: FxHashSet<Option<u32>>,
    pub globals: GlobalUses,
    pub diagnostics: Vec<DefDiagnostic>,
}

impl<'db> FlowAnalysis<'db> {
    pub fn new(db: &'db dyn Db, def: DefId, body: &'db Body) -> Self {
        let mut walk = Self {
            db,
            def,
            body,
            state: None,
            exits: Vec::new(),
            outputs: Vec::new(),
            suspects: Vec::new(),
            plain: FxHashSet::default(),
            assigned: Vec::new(),
            assigned_fields: FxHashSet::default(),
            globals: GlobalUses::default(),
            diagnostics: Vec::new(),
        };
        let is_mesh_output = Modifiers::VERTICES | Modifiers::INDICES | Modifiers::PRIMITIVES | Modifiers::PAYLOAD;
        for (&local, param) in body.params.iter().zip(&def.signature(db).params) {
            if param.direction == Direction::Out
                && !param.modifiers.intersects(is_mesh_output)
                && walk.starts_undefined(param.ty)
            {
                walk.outputs.push(local);
            }
        }
        walk.state = Some(walk.outputs.iter().map(|&output| (output, Unassigned::Always)).collect());
        walk
    }

    /// Returns whether the end of `block` can be reached.
    pub fn run(&mut self, block: StmtId) -> bool {
        self.stmt(block);
        let reaches_end = self.state.is_some();
        self.leave(Origin::name_of(self.def));
        let mut reported = FxHashSet::default();
        for &(local, paths, at) in &self.suspects {
            let (name, is_output) = (self.body.locals[local].name, self.outputs.contains(&local));
            let (code, verb) = match paths {
                Unassigned::Always if is_output => (codes::UNINITIALIZED_OUTPUT_READ, "is"),
                Unassigned::Always => (codes::UNINITIALIZED_VARIABLE, "is"),
                Unassigned::Sometimes if is_output || self.plain.contains(&local) => continue,
                Unassigned::Sometimes => (codes::SOMETIMES_UNINITIALIZED, "may be"),
            };
            if reported.insert(local) {
                self.diagnostics.push(DefDiagnostic::new(
                    code,
                    at,
                    format!("`{name}` {verb} read before it has a value"),
                ));
            }
        }
        reaches_end
    }

    pub fn may_assign_field(&self, index: u32) -> bool {
        self.assigned_fields.contains(&None) || self.assigned_fields.contains(&Some(index))
    }

    pub fn starts_undefined(&self, ty: Ty) -> bool {
        let db = self.db;
        !self.def.module(db).config(db).options(db).zero_initialize
            && (!ty.is_library_struct(db)
                || matches!(Special::of(db, ty), Some(Special::Resource(_) | Special::Pointer(_))))
            && contents::has_state(db, Env::of(db, self.def), ty)
    }

    /// The function returns at `at`.
    fn leave(&mut self, at: Origin) {
        let Some(unassigned) = self.state.take() else { return };
        for &output in self.outputs.iter().filter(|output| unassigned.get(output) == Some(&Unassigned::Always)) {
            let message =
                format!("the output `{}` has no value when the function returns", self.body.locals[output].name);
            self.diagnostics.push(DefDiagnostic::new(codes::UNASSIGNED_OUTPUT, at, message));
        }
    }

    fn stmts(&mut self, stmts: &[StmtId]) {
        use StmtKind::{Break, Continue, Return, Throw};
        let body = self.body;
        let jumps = |stmt: &StmtId| matches!(body.stmts[*stmt].kind, Return(_) | Break(_) | Continue | Throw(_));
        let does_nothing = |stmt: &&StmtId| match &body.stmts[**stmt].kind {
            StmtKind::Block(inner) => inner.is_empty(),
            kind => matches!(kind, Break(_)),
        };
        if let Some(&dead) = stmts.iter().skip_while(|stmt| !jumps(stmt)).skip(1).find(|stmt| !does_nothing(stmt)) {
            self.diagnostics.push(DefDiagnostic::new(
                codes::UNREACHABLE_CODE,
                body.stmts[dead].origin,
                "this statement can never run",
            ));
        }
        stmts.iter().for_each(|&stmt| self.stmt(stmt));
    }

    pub fn stmt(&mut self, id: StmtId) {
        let stmt = &self.body.stmts[id];
        match &stmt.kind {
            StmtKind::Block(stmts) => self.stmts(stmts),
            StmtKind::Expr(expr) => self.read(*expr),
            StmtKind::Local { init: Some(init), .. } => self.read(*init),
            StmtKind::Local { local, init: None } => {
                let declared = &self.body.locals[*local];
                if !declared.modifiers.intersects(Modifiers::STATIC | Modifiers::GROUPSHARED)
                    && !declared.name.is_missing()
                    && self.starts_undefined(declared.ty)
                    && let Some(unassigned) = &mut self.state
                {
                    unassigned.insert(*local, Unassigned::Always);
                }
            }
            StmtKind::If { condition, then, otherwise, .. } => {
                let skipped = self.branch(Some(*condition));
                self.stmt(*then);
                let taken = std::mem::replace(&mut self.state, skipped);
                otherwise.iter().for_each(|&otherwise| self.stmt(otherwise));
                self.state = merge(self.state.take(), taken);
            }
            &StmtKind::Loop { condition, step, body, tests_first, .. } => {
                self.repeat(condition, step, body, tests_first)
            }
            StmtKind::Switch { value, cases, .. } => {
                self.read(*value);
                let is_exhaustive = cases.iter().any(|case| case.labels.contains(&None));
                self.switch(cases.iter().map(|case| case.body.as_slice()), is_exhaustive);
            }
            StmtKind::TargetSwitch { cases, .. } => self.switch(cases.iter().map(|case| case.body.as_slice()), true),
            StmtKind::Labeled { label, body } => {
                self.exits.push(Exit { label: Some(*label), ..Exit::default() });
                self.stmt(*body);
                self.close_exit();
            }
            StmtKind::Break(label) => {
                if let (state, Some(exit)) =
                    (self.state.take(), self.exits.iter_mut().rfind(|exit| exit.label == *label))
                {
                    exit.breaks = merge(exit.breaks.take(), state);
                }
            }
            StmtKind::Continue => {
                if let (state, Some(exit)) = (self.state.take(), self.exits.iter_mut().rfind(|exit| exit.is_loop)) {
                    exit.continues = merge(exit.continues.take(), state);
                }
            }
            StmtKind::Return(value) => {
                if let Some(value) = value {
                    self.read(*value);
                    self.assigned_fields.insert(None);
                }
                self.leave(stmt.origin);
            }
            StmtKind::Throw(value) => {
                self.read(*value);
                self.state = None;
            }
            StmtKind::IntrinsicAsm { .. } => {
                self.assigned_fields.insert(None);
                self.state = None;
            }
            StmtKind::Discard => {}
            StmtKind::Defer(deferred) => {
                // It runs later, so its reads prove nothing here, while its assignments precede every return.
                let suspects = self.suspects.len();
                self.stmt(*deferred);
                self.suspects.truncate(suspects);
            }
            StmtKind::Catch { body, handler, .. } => {
                let (before, first) = (self.state.clone(), self.assigned.len());
                self.stmt(*body);
                let finished = std::mem::replace(&mut self.state, before);
                self.assume_assignments_since(first);
                self.stmt(*handler);
                self.state = merge(self.state.take(), finished);
            }
        }
    }

    /// Evaluates a condition, goes on where it holds, and returns the state where it does not.
    fn branch(&mut self, condition: Option<ExprId>) -> State {
        let mut condition = condition?;
        self.read(condition);
        while let ExprKind::Convert { value, .. } = self.body.exprs[condition].kind {
            condition = value;
        }
        match self.body.exprs[condition].kind {
            ExprKind::Literal(Literal::Bool(false) | Literal::Int(0)) => self.state.take(),
            ExprKind::Literal(Literal::Bool(true) | Literal::Int(_)) => None,
            _ => self.state.clone(),
        }
    }

    fn repeat(&mut self, condition: Option<ExprId>, step: Option<ExprId>, body: StmtId, tests_first: bool) {
        let (first_assignment, first_suspect) = (self.assigned.len(), self.suspects.len());
        let breaks = if tests_first { self.branch(condition) } else { None };
        self.exits.push(Exit { is_loop: true, breaks, ..Exit::default() });
        self.stmt(body);
        let exit = self.exits.pop().unwrap_or_default();
        self.state = merge(self.state.take(), exit.continues);
        step.iter().for_each(|&step| self.read(step));
        let finished = if tests_first { None } else { self.branch(condition) };
        self.state = merge(exit.breaks, finished);
        // The next round sees what this one assigned.
        self.assume_assignments_since(first_assignment);
        let inside = self.suspects.split_off(first_suspect);
        self.suspects
            .extend(inside.into_iter().filter(|(local, ..)| !self.assigned[first_assignment..].contains(local)));
    }

    fn assume_assignments_since(&mut self, first: usize) {
        if let Some(unassigned) = &mut self.state {
            unassigned.retain(|local, _| !self.assigned[first..].contains(local));
        }
    }

    fn switch<'a>(&mut self, cases: impl Iterator<Item = &'a [StmtId]>, is_exhaustive: bool) {
        let entry = self.state.take();
        self.exits.push(Exit { breaks: entry.clone().filter(|_| !is_exhaustive), ..Exit::default() });
        for case in cases {
            self.state = merge(self.state.take(), entry.clone());
            self.stmts(case);
        }
        self.close_exit();
    }

    fn close_exit(&mut self) {
        self.state = merge(self.state.take(), self.exits.pop().and_then(|exit| exit.breaks));
    }

    pub fn read(&mut self, id: ExprId) {
        let expr = &self.body.exprs[id];
        match &expr.kind {
            ExprKind::Local(local) => {
                if let Some(&paths) = self.state.as_ref().and_then(|unassigned| unassigned.get(local)) {
                    self.suspects.push((*local, paths, expr.origin));
                }
            }
            ExprKind::Global(decl) => self.globals.reads.push((decl.def, expr.origin)),
            &ExprKind::Assign { place, value } => {
                self.read(value);
                self.write(place);
                if let ExprKind::Local(local) = self.body.exprs[place].kind
                    && !matches!(expr.ty.kind(), TyKind::Struct(_))
                {
                    self.plain.insert(local);
                }
            }
            &ExprKind::Update { place, value, .. } => {
                self.read(place);
                self.read(value);
                self.write(place);
            }
            ExprKind::AddressOf(place) => self.write(*place),
            ExprKind::Call { callee, receiver, args } => self.call(callee, *receiver, args),
            ExprKind::SpirvAsm(instructions) => {
                for operand in instructions.iter().flat_map(|instruction| &instruction.operands) {
                    if let AsmOperand::Address(place) = operand {
                        self.write(*place);
                    }
                }
            }
            kind => kind.for_each_operand(|operand| self.read(operand)),
        }
    }

    fn call(&mut self, callee: &Callee, receiver: Option<ExprId>, args: &[ExprId]) {
        // Where the directions are not simply those declared, any argument may be an output.
        let signature = match callee {
            Callee::Function { decl, derivatives } if derivatives.is_empty() => Some(decl.def.signature(self.db)),
            _ => None,
        };
        if let Some(receiver) = receiver {
            let reads = signature.and_then(|it| it.receiver).is_some_and(|it| it.direction == Direction::In);
            match self.body.exprs[receiver].ty.kind() {
                TyKind::Struct(decl) if decl.def.dialect(self.db).rules().members.methods_mutate_by_default => {
                    self.write(receiver)
                }
                // An array knows its length without a value.
                TyKind::Array { .. } if reads => {}
                _ if reads => self.read(receiver),
                _ => self.write(receiver),
            }
        }
        for (index, &arg) in args.iter().enumerate() {
            let reads = signature
                .and_then(|it| it.params.get(index))
                .is_some_and(|param| !param.direction.writes() && !param.modifiers.contains(Modifiers::GROUPSHARED));
            if reads { self.read(arg) } else { self.write(arg) }
        }
    }

    fn write(&mut self, place: ExprId) {
        match &self.body.exprs[place].kind {
            ExprKind::Local(local) => {
                if self.state.as_mut().is_none_or(|unassigned| unassigned.remove(local).is_some())
                    || !self.exits.is_empty()
                {
                    self.assigned.push(*local);
                }
            }
            ExprKind::Global(decl) => self.globals.writes.push(decl.def),
            ExprKind::This => _ = self.assigned_fields.insert(None),
            &ExprKind::Field { base, index } if self.body.exprs[base].kind == ExprKind::This => {
                self.assigned_fields.insert(Some(index));
            }
            &ExprKind::Element { base, index } => {
                self.read(index);
                self.write(base);
            }
            ExprKind::Storage { receiver, args, .. } => {
                args.iter().for_each(|&arg| self.read(arg));
                receiver.iter().for_each(|&receiver| self.write(receiver));
            }
            ExprKind::Field { base, .. }
            | ExprKind::Swizzle { base, .. }
            | ExprKind::MatrixSwizzle { base, .. }
            | ExprKind::Convert {
                conversion: Conversion::Place | Conversion::Unsize | Conversion::Identity | Conversion::ToInterface,
                value: base,
            }
            | ExprKind::Each(base)
            | ExprKind::NoDiff(base)
            | ExprKind::Expand { pattern: base, .. } => self.write(*base),
            ExprKind::Pack(places) => places.iter().for_each(|&place| self.write(place)),
            _ => self.read(place),
        }
    }
}
