//! The code that an entry point reaches: recursion, and operations that its stage or Vulkan lacks.
//!
//! A function that no entry point calls may hold any of these.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::{EntryValidator, Launch};
use crate::check::restrictions::Constants;
use crate::check::restrictions::intrinsics::{ALL_MEMORY, GROUP_SEMANTICS, GROUP_SHARED_MEMORY, NODE_MEMORY};
use crate::def::{DefId, KnownAttribute, Modifiers, Origin, Part};
use crate::infer::infer;
use crate::layout::{EntryPoint, Extent, Stage};
use crate::library::RestrictedIntrinsic::{self, *};
use crate::typed::{Body, Callee, Conversion, ExprId, ExprKind, StmtKind};
use crate::{Db, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operation {
    Discard,
    /// A `Barrier` that concerns the thread group.
    GroupBarrier,
    /// A `Barrier` that concerns the records of a node.
    NodeBarrier,
    Intrinsic(RestrictedIntrinsic),
    /// An atomic operation on a variable that only one thread has.
    PrivateAtomic,
    /// Passes an array to a parameter without a length.
    UnsizedArgument,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Summary {
    operations: Vec<(Operation, Origin)>,
    callees: Vec<DefId>,
}

#[salsa::tracked]
fn summary(db: &dyn Db, function: DefId) -> Summary {
    let body = &infer(db, function, Part::Body).body;
    let (stmts, exprs) = body.reachable();
    let discards = stmts.into_iter().map(|stmt| &body.stmts[stmt]).filter(|stmt| stmt.kind == StmtKind::Discard);
    let mut summary =
        Summary { operations: discards.map(|stmt| (Operation::Discard, stmt.origin)).collect(), callees: Vec::new() };

    for expr in exprs {
        let ExprKind::Call { callee: Callee::Function { decl, .. }, receiver, args } = &body.exprs[expr].kind else {
            continue;
        };
        let operation = match RestrictedIntrinsic::of(db, decl.def) {
            Some(intrinsic) if intrinsic.is_atomic() => {
                let is_private = receiver.is_none() && args.first().is_some_and(|&place| is_private(db, body, place));
                is_private.then_some(Operation::PrivateAtomic)
            }
            Some(Barrier) => barrier(&Constants::of(db, function), args),
            Some(intrinsic) => Some(Operation::Intrinsic(intrinsic)),
            None if decl.def.is_library(db) => None,
            None => {
                // Which instance of generic code calls which is only known when it is compiled.
                summary.callees.extend((decl.args.is_empty() && decl.def.item(db).has_body).then_some(decl.def));
                args.iter().any(|&arg| loses_length(body, arg)).then_some(Operation::UnsizedArgument)
            }
        };
        summary.operations.extend(operation.map(|operation| (operation, body.exprs[expr].origin)));
    }
    summary
}

fn barrier(constants: &Constants, args: &[ExprId]) -> Option<Operation> {
    let flags = |index: usize| match constants.value(*args.get(index)?) {
        Some(Value::Int(flags)) => Some(flags),
        _ => None,
    };
    // `ALL_MEMORY` means whatever memory the stage has.
    let memory = flags(0).filter(|flags| (0..ALL_MEMORY).contains(flags)).unwrap_or(0);
    if memory & NODE_MEMORY != 0 {
        return Some(Operation::NodeBarrier);
    }
    (memory & GROUP_SHARED_MEMORY != 0 || flags(1)? & GROUP_SEMANTICS != 0).then_some(Operation::GroupBarrier)
}

fn loses_length(body: &Body, argument: ExprId) -> bool {
    matches!(body.exprs[argument].kind, ExprKind::Convert { conversion: Conversion::Unsize, .. })
}

fn is_private(db: &dyn Db, body: &Body, mut place: ExprId) -> bool {
    loop {
        place = match body.exprs[place].kind {
            ExprKind::Field { base, .. } | ExprKind::Element { base, .. } | ExprKind::Swizzle { base, .. } => base,
            // A parameter stands for its argument once the call is inlined.
            ExprKind::Local(local) => return !body.params.contains(&local),
            ExprKind::Global(decl) => {
                let modifiers = decl.def.modifiers(db);
                return modifiers.contains(Modifiers::STATIC) && !modifiers.contains(Modifiers::GROUPSHARED);
            }
            _ => return false,
        }
    }
}

impl EntryValidator<'_> {
    pub(super) fn check_call_graph(&mut self) {
        let db = self.db;
        if !codes::RECURSIVE_FUNCTION.is_enabled(self.def.dialect(db)) {
            return;
        }
        // A depth-first search. Each function on the path has the number of its callees that are done.
        let (mut path, mut seen) = (vec![(self.def, 0)], FxHashSet::from_iter([self.def]));
        self.check_operations(self.def);
        while let Some((function, done)) = path.pop() {
            let Some(&callee) = summary(db, function).callees.get(done) else { continue };
            path.push((function, done + 1));
            if seen.insert(callee) {
                self.check_operations(callee);
                path.push((callee, 0));
            } else if path.iter().any(|&(caller, _)| caller == callee) {
                let message = format!("`{}` calls itself, directly or through others", callee.name(db));
                self.refuse(codes::RECURSIVE_FUNCTION, Origin::name_of(callee), message);
            }
        }
    }

    fn check_operations(&mut self, function: DefId) {
        for &(operation, at) in &summary(self.db, function).operations {
            if let Some(message) = self.stage_objection(operation) {
                self.refuse(codes::OPERATION_OUTSIDE_STAGE, at, message);
            } else if let Some(message) = self.vulkan_objection(operation).filter(|_| self.targets_vulkan) {
                self.refuse(codes::UNSUPPORTED_IN_VULKAN, at, message);
            }
        }
    }

    fn stage_objection(&self, operation: Operation) -> Option<String> {
        if operation == Operation::GroupBarrier && Launch::of(self.db, self.def) == Some(Launch::Thread) {
            return Some("this barrier needs a thread group, which a thread node does not have".to_owned());
        }
        let stage = self.stage?;
        match operation {
            Operation::GroupBarrier if !stage.has_thread_groups() => {
                Some(format!("this barrier needs a thread group, which a {stage} shader does not have"))
            }
            Operation::NodeBarrier => Some(format!("a {stage} shader has no node memory")),
            Operation::Intrinsic(CalculateLevelOfDetail) if !self.has_quads(stage) => {
                Some("`CalculateLevelOfDetail` needs a pixel shader, or a thread group made of whole quads".to_owned())
            }
            _ => None,
        }
    }

    /// Whether its threads can form the groups of four that derivatives are taken over.
    fn has_quads(&self, stage: Stage) -> bool {
        let execution = EntryPoint { function: self.def.identity(self.db), stage }.execution(self.db);
        match execution.thread_group_size.filter(|_| stage.has_thread_groups()) {
            Some([Extent::Fixed(x), Extent::Fixed(1), Extent::Fixed(1)]) => x % 4 == 0,
            Some([Extent::Fixed(x), Extent::Fixed(y), _]) => x % 2 == 0 && y % 2 == 0,
            Some(_) => true,
            None => stage == Stage::Fragment,
        }
    }

    /// Direct3D judges these after optimisation, which may remove them.
    fn vulkan_objection(&self, operation: Operation) -> Option<String> {
        let other_stage = self.stage.filter(|&stage| stage != Stage::Fragment);
        Some(match operation {
            // With `[shader]`, every dialect reports this.
            Operation::Discard if self.def.has_attribute(self.db, KnownAttribute::Shader) => return None,
            Operation::Discard => format!("a {} shader cannot `discard`", other_stage?),
            Operation::GroupBarrier | Operation::NodeBarrier => return None,
            Operation::PrivateAtomic => "an atomic operation needs a resource or a `groupshared` variable".to_owned(),
            Operation::UnsizedArgument => "Vulkan cannot pass an array to a parameter without a length".to_owned(),
            Operation::Intrinsic(intrinsic) => {
                let name = intrinsic.name();
                match intrinsic {
                    Abort
                    | GetRenderTargetSampleCount
                    | GetRenderTargetSamplePosition
                    | GatherCmpGreen
                    | GatherCmpBlue
                    | GatherCmpAlpha => {
                        format!("Vulkan has nothing like `{name}`")
                    }
                    SubpassLoad => format!("a {} shader cannot read an input attachment", other_stage?),
                    Sample | SampleBias | SampleCmp => {
                        let stage = other_stage.filter(|stage| !stage.has_thread_groups())?;
                        format!("`{name}` needs derivatives, which a {stage} shader does not have")
                    }
                    _ => return None,
                }
            }
        })
    }
}
