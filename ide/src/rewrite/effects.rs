//! Effects: what each part of a body reads and writes, with what the functions that it calls do.
//!
//! Locals are told apart, and all other state is one place. What cannot be looked into is taken to read and write it.

use hir::decl::Direction;
use hir::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin};
use hir::library::KnownType;
use hir::ty::{DeclRef, TyKind};
use hir::typed::{Body, Callee, Conversion, ExprId, ExprKind, StmtKind};
use hir::{Db, library};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    /// A local or a parameter, by its declaration.
    Local(Origin),
    This,
    /// Global variables, the contents of resources, and whether the invocation is still running.
    Memory,
    /// Which other invocations take part. Derivatives and wave operations read it, and any branch changes it.
    Lanes,
    /// What never changes, but is no compile-time constant.
    Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Read,
    /// Of a part, or only sometimes.
    Write,
    /// Of the whole, by an assignment.
    Overwrite,
}

/// A read is at the expression that is read. A write is at the assignment or call, after whose operands it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Access<At> {
    pub place: Place,
    pub mode: Mode,
    pub at: At,
}

#[derive(Default)]
pub(crate) struct Effects {
    pub accesses: Vec<Access<Origin>>,
    /// The expressions that stand for a place, so that a copy of their value would not do.
    pub places: Vec<Origin>,
    pub calls: Vec<(Origin, DefId)>,
}

/// What a function of the library does besides writing to its `out` parameters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purity {
    Pure,
    /// It loads from a resource.
    Loads,
    /// Its result depends on other invocations too.
    Convergent,
    Stores,
    Unknown,
}

/// The library's files by the starts of their paths. The first that fits decides.
#[rustfmt::skip]
const LIBRARY: &[(Purity, &[&str])] = &[
    (Purity::Stores, &["texture/store", "texture/atomic", "texture/feedback", "buffer/byte_stores", "atomic/bytes"]),
    (Purity::Unknown, &["buffer/structured_special", "buffer/addresses", "core/pointer", "core/callable", "core/vk"]),
    (Purity::Unknown, &["core/compile_time", "core/interfaces", "core/builtin_interfaces", "core/arithmetic_operators"]),
    (Purity::Loads, &["buffer/", "texture/load", "texture/subscript", "texture/dimensions", "glsl/texture/fetch"]),
    (Purity::Loads, &["glsl/texture/images"]),
    (Purity::Convergent, &["texture/", "glsl/texture/", "stage/derivatives", "glsl/stage/fragment_functions"]),
    (Purity::Convergent, &["wave/", "glsl/subgroup/"]),
    (Purity::Pure, &["math/", "bits/", "core/", "glsl/math/", "glsl/bits/", "glsl/types/", "hlsl/bits"]),
];

pub(crate) fn purity(db: &dyn Db, function: DefId) -> Purity {
    let path = library::name_of(db, function.inclusion(db).file(db)).unwrap_or_default();
    let listed = LIBRARY.iter().find(|(_, starts)| starts.iter().any(|start| path.starts_with(start)));
    let signature = function.signature(db);
    let has_outputs = signature.params.iter().any(|param| param.direction.writes());
    let is_counter = || signature.params.is_empty() && path.starts_with("buffer/");
    match listed.map_or(Purity::Unknown, |&(purity, _)| purity) {
        // Such a function is only there for its effect.
        Purity::Loads if (signature.result.is_void() && !has_outputs) || is_counter() => Purity::Stores,
        Purity::Pure | Purity::Convergent if signature.result.is_void() && !has_outputs => Purity::Unknown,
        purity => purity,
    }
}

/// How many of the user's functions are looked into for one request.
const MAX_CALLEES: usize = 100;

/// A callee's accesses, other than to its locals.
type Summary = FxHashSet<(Place, Mode)>;

fn anything() -> Summary {
    let reads = [Place::Memory, Place::Lanes, Place::Input].map(|place| (place, Mode::Read));
    reads.into_iter().chain([(Place::Memory, Mode::Write)]).collect()
}

/// `None` for a body with an error, or with something that hides accesses: an address, a lambda, `defer` or assembly.
pub(crate) fn effects_of(db: &dyn Db, function: DefId, body: &Body) -> Option<Effects> {
    Collector::collect(db, function, body, &mut FxHashMap::default())
}

struct Collector<'a> {
    db: &'a dyn Db,
    owner: DefId,
    body: &'a Body,
    summaries: &'a mut FxHashMap<DefId, Summary>,
    /// Places that are assigned, and so not read.
    assigned: FxHashSet<ExprId>,
    effects: Effects,
}

impl Collector<'_> {
    fn collect(db: &dyn Db, owner: DefId, body: &Body, summaries: &mut FxHashMap<DefId, Summary>) -> Option<Effects> {
        let mut this =
            Collector { db, owner, body, summaries, assigned: Default::default(), effects: Effects::default() };
        let (stmts, exprs) = body.reachable();
        for stmt in stmts.into_iter().map(|stmt| &body.stmts[stmt]) {
            match stmt.kind {
                StmtKind::Discard => this.add(Place::Memory, Mode::Write, stmt.origin),
                StmtKind::Defer(_) | StmtKind::Throw(_) | StmtKind::Catch { .. } => return None,
                StmtKind::IntrinsicAsm { .. } | StmtKind::TargetSwitch { .. } => return None,
                _ => {}
            }
        }
        exprs.into_iter().try_for_each(|expr| this.expression(expr))?;
        Some(this.effects)
    }

    fn add(&mut self, place: Place, mode: Mode, at: Origin) {
        self.effects.accesses.push(Access { place, mode, at });
    }

    fn expression(&mut self, id: ExprId) -> Option<()> {
        use ExprKind::*;
        let expr = &self.body.exprs[id];
        match expr.kind {
            _ if expr.ty.has_error() => return None,
            Error | Unsupported(_) | AddressOf(_) | Lambda(_) | Try(_) | SpirvAsm(_) | Expand { .. } => return None,
            Assign { place, .. } => self.write(place, Mode::Overwrite, expr.origin),
            Update { place, .. } => self.write(place, Mode::Write, expr.origin),
            Call { callee: Callee::Function { decl, ref derivatives }, receiver, ref args }
                if derivatives.is_empty() =>
            {
                self.call(decl, receiver, args, expr.origin);
            }
            Call { .. } => return None,
            Storage { decl, receiver, ref args } if decl.def.is_library(self.db) => {
                self.call(decl, receiver, args, expr.origin);
            }
            Storage { decl, receiver, ref args } => {
                let accessors = decl.def.children(self.db).iter().filter(|it| it.kind(self.db) != DefKind::Setter);
                let getter = accessors.copied().next().unwrap_or(decl.def);
                self.call(decl.with_def(getter), receiver, args, expr.origin);
            }
            DefaultArgument { callee, index } => {
                let value = hir::default_argument(self.db, callee, index);
                let summary = self.summarize(callee.def, value);
                summary.into_iter().for_each(|(place, mode)| self.add(place, mode, expr.origin));
            }
            FieldInitializer(field) => self.call(field, None, &[], expr.origin),
            // Others may change it at any time, so a read can be neither repeated nor moved.
            Global(decl)
                if decl.def.modifiers(self.db).intersects(Modifiers::VOLATILE | Modifiers::GLOBALLY_COHERENT) =>
            {
                self.add(Place::Memory, Mode::Write, expr.origin);
            }
            _ if self.assigned.contains(&id) => {}
            _ => self.root_places(id).into_iter().for_each(|place| self.add(place, Mode::Read, expr.origin)),
        }
        Some(())
    }

    /// What an expression stands for, if it is a place and no part of a larger one.
    fn root_places(&self, id: ExprId) -> Vec<Place> {
        let (db, ty) = (self.db, |id: ExprId| self.body.exprs[id].ty);
        let is_class = |id| ty(id).decl(db).is_some_and(|it| it.def.modifiers(db).contains(Modifiers::CLASS));
        let is_variable = |modifiers: Modifiers| {
            modifiers.intersects(
                Modifiers::STATIC | Modifiers::GROUPSHARED | Modifiers::OUT | Modifiers::GLOBAL | Modifiers::REF,
            ) && !modifiers.contains(Modifiers::CONST)
        };
        match self.body.exprs[id].kind {
            ExprKind::Local(local) => match &self.body.locals[local] {
                local if local.name.is_missing() => vec![],
                local
                    if local.modifiers.intersects(Modifiers::STATIC | Modifiers::GROUPSHARED)
                        && is_variable(local.modifiers) =>
                {
                    vec![Place::Local(local.origin), Place::Memory]
                }
                local => vec![Place::Local(local.origin)],
            },
            ExprKind::This => vec![Place::This],
            ExprKind::Global(decl) if hir::constant_value(db, decl.def).is_some() => vec![],
            // A built-in variable can change, as `gl_HelperInvocation` does.
            ExprKind::Global(decl) if decl.def.is_library(db) || is_variable(decl.def.modifiers(db)) => {
                vec![Place::Memory]
            }
            ExprKind::Global(decl) if decl.def.has_any_attribute(db, KnownAttribute::RAY_DATA) => {
                vec![Place::Memory]
            }
            ExprKind::Global(_) => vec![Place::Input],
            ExprKind::Deref(holder) => match ty(holder).known_type(db) {
                Some(KnownType::ConstantBuffer | KnownType::ParameterBlock) => vec![Place::Input],
                _ => vec![Place::Memory],
            },
            ExprKind::Element { base, .. } if ty(base).pointee(db).is_some() => vec![Place::Memory],
            ExprKind::Field { base, .. } if is_class(base) => vec![Place::Memory],
            ExprKind::Default if matches!(ty(id).kind(), TyKind::Struct(_) | TyKind::Array { .. }) => {
                vec![Place::Memory]
            }
            _ => vec![],
        }
    }

    fn write(&mut self, target: ExprId, mode: Mode, at: Origin) {
        self.effects.places.push(self.body.exprs[target].origin);
        let mut part = target;
        loop {
            let places = self.root_places(part);
            if !places.is_empty() {
                let mode = if part == target { mode } else { Mode::Write };
                self.assigned.extend((mode == Mode::Overwrite).then_some(part));
                let changed = places.into_iter().map(|place| if place == Place::Input { Place::Memory } else { place });
                return changed.for_each(|place| self.add(place, mode, at));
            }
            part = match self.body.exprs[part].kind {
                // The callee gets a copy.
                ExprKind::Convert { conversion: Conversion::Copy, .. } => return,
                ExprKind::Field { base, .. } | ExprKind::Element { base, .. } | ExprKind::NoDiff(base) => base,
                ExprKind::Swizzle { base, .. } | ExprKind::MatrixSwizzle { base, .. } => base,
                ExprKind::Convert { value, .. } | ExprKind::Unwrap(value) => value,
                ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } => place,
                ExprKind::Storage { decl, receiver, .. } => {
                    self.add(Place::Memory, Mode::Write, at);
                    let is_resource = decl.def.is_library(self.db) && purity(self.db, decl.def) == Purity::Loads;
                    let Some(receiver) = receiver.filter(|_| !is_resource) else { return };
                    receiver
                }
                ExprKind::Call { .. } => return self.add(Place::Memory, Mode::Write, at),
                _ => return,
            };
        }
    }

    fn call(&mut self, callee: DeclRef, receiver: Option<ExprId>, args: &[ExprId], at: Origin) {
        let signature = callee.def.signature(self.db);
        self.effects.calls.push((at, callee.def));
        for (param, &arg) in signature.params.iter().zip(args) {
            match param.direction {
                Direction::In => {}
                Direction::ConstRef => self.effects.places.push(self.body.exprs[arg].origin),
                Direction::Out | Direction::InOut | Direction::Ref => self.write(arg, Mode::Write, at),
            }
        }

        let mut changes_receiver = signature.receiver.is_some_and(|it| it.direction.writes());
        for (place, mode) in self.summary_of(callee) {
            match place {
                Place::This => changes_receiver |= mode != Mode::Read,
                _ => self.add(place, mode, at),
            }
        }
        if let Some(receiver) = receiver.filter(|_| changes_receiver) {
            self.write(receiver, Mode::Write, at);
        }
    }

    fn summary_of(&mut self, callee: DeclRef) -> Summary {
        let (db, def) = (self.db, callee.def);
        let unknown = |changes_receiver: bool| {
            anything().into_iter().chain(changes_receiver.then_some((Place::This, Mode::Write))).collect()
        };
        if def.is_library(db) {
            let reads: &[_] = match purity(db, def) {
                Purity::Pure => &[],
                Purity::Loads => &[Place::Memory],
                Purity::Convergent => &[Place::Memory, Place::Lanes],
                Purity::Stores => return unknown(false),
                Purity::Unknown => return unknown(!def.is_requirement(db)),
            };
            return reads.iter().map(|&place| (place, Mode::Read)).collect();
        }
        if let Some(known) = self.summaries.get(&def) {
            return known.clone();
        }
        let is_replaceable = def.is_requirement(db) || def.modifiers(db).contains(Modifiers::EXTERN);
        let worst: Summary = unknown(def.may_change_receiver(db));
        if is_replaceable || !def.item(db).has_body || def == self.owner || self.summaries.len() >= MAX_CALLEES {
            return worst;
        }
        // A recursive call finds this.
        self.summaries.insert(def, worst);
        let summary = self.summarize(def, hir::typed_body(db, callee));
        self.summaries.insert(def, summary.clone());
        summary
    }

    fn summarize(&mut self, owner: DefId, body: &Body) -> Summary {
        let Some(effects) = hir::with_stack(|| Self::collect(self.db, owner, body, self.summaries)) else {
            return anything()
                .into_iter()
                .chain(owner.may_change_receiver(self.db).then_some((Place::This, Mode::Write)))
                .collect();
        };
        let outside = effects.accesses.iter().filter(|access| !matches!(access.place, Place::Local(_)));
        let mut summary: Summary = outside
            .map(|access| (access.place, if access.mode == Mode::Read { Mode::Read } else { Mode::Write }))
            .collect();
        // A constructor's `this` is its result, and no call of the user's is a compile-time constant.
        summary.retain(|&(place, _)| place != Place::This || owner.kind(self.db) != DefKind::Constructor);
        summary.insert((Place::Input, Mode::Read));
        summary
    }
}
