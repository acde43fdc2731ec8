//! Uniformity: WGSL takes a barrier only where its own analysis proves that the whole group reaches it.
//!
//! That analysis distrusts every read of memory that can be written, as in `if (sharedFlag) break;`. Yet in a program
//! without data races, threads that read one address together get one value. Where a barrier depends on such a read,
//! it becomes a `workgroupUniformLoad`, which WGSL trusts. A barrier that depends on the thread is refused.

mod analysis;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::interface::globals_used_where;
use crate::ir::*;
use crate::passes::rewrite::Copier;

const UNIFORM_LOAD: &str = "workgroupUniformLoad(&$0)";

pub(super) fn legalize(module: &mut Module) -> Result<()> {
    let reads = analysis::reads_that_barriers_need(module)?;
    if reads.is_empty() {
        return Ok(());
    }
    let atomic_globals = globals_used_where(module, |_, it| matches!(it.op, Op::Intrinsic(Intrinsic::Atomic(_))));
    let mut pass = UniformLoads { module, atomic_globals, thread_index: None, broadcasts: FxHashMap::default() };
    for (id, function) in pass.module.functions.clone() {
        let rewritten = Copier::new(&function).finish_with(|copier, old| {
            if reads.contains(&(id, old)) {
                pass.read(copier, old);
            } else {
                copier.copy(old);
            }
            Ok(())
        })?;
        pass.module.functions.insert(id, Arc::new(rewritten));
    }
    pass.thread_index.map_or(Ok(()), |index| initialize_thread_index(module, index))
}

struct UniformLoads<'m> {
    module: &'m mut Module,
    atomic_globals: FxHashSet<GlobalId>,
    /// The static variable that holds the thread's index in its group.
    thread_index: Option<GlobalId>,
    broadcasts: FxHashMap<Type, FunctionId>,
}

impl UniformLoads<'_> {
    fn read(&mut self, copier: &mut Copier, old: Value) {
        let ty = copier.source[old].ty;
        let uniform = if self.loads_group_memory(copier.source, old) {
            let place = copier.operands(old);
            copier.builder.emit(Op::TargetCode(UNIFORM_LOAD.into()), &place, ty)
        } else {
            let (read, args) = (copier.source[old].op.clone(), copier.operands(old));
            let value = copier.builder.emit(read, &args, ty);
            copier.builder.call(self.broadcast(ty), &[value], ty)
        };
        copier.define(old, uniform);
    }

    /// Whether it loads from a place that `workgroupUniformLoad` takes, which a vector's component is not.
    fn loads_group_memory(&self, function: &Function, read: Value) -> bool {
        let (Op::Load, &[place]) = (&function[read].op, &function[read].args[..]) else { return false };
        let Op::Global(id) = function[function.root(place)].op else { return false };
        let is_component = function[place].args.first().is_some_and(|&whole| function[whole].ty.held().width() > 1);
        matches!(self.module.globals[&id].storage, Storage::GroupShared(_))
            && !self.atomic_globals.contains(&id)
            && !is_component
    }

    /// The function that gives every thread the first thread's value, through group memory.
    fn broadcast(&mut self, ty: Type) -> FunctionId {
        let mut add_global = |name: &str, ty, storage| {
            self.module.add_global(Global { name: name.into(), ty, storage, origin: Origin::NONE })
        };
        if let Some(&known) = self.broadcasts.get(&ty) {
            return known;
        }
        let slot = add_global("broadcastValue", ty, Storage::GroupShared(MemoryQualifiers::empty()));
        let thread_index = *self
            .thread_index
            .get_or_insert_with(|| add_global("threadIndex", Type::uint(), Storage::Static { initializer: None }));

        let mut builder = Builder::new("broadcast", vec![Parameter::new("value", ty, Mode::In)], ty, Origin::NONE);
        let (slot, thread_index) = (builder.global(slot, ty), builder.global(thread_index, Type::uint()));
        let (thread_index, first) = (builder.load(thread_index), builder.uint(0));
        let is_first = builder.binary(BinaryOp::Equal, thread_index, first);
        builder.when(is_first, |builder| builder.store(slot, builder.parameter(0)));
        let value = builder.emit(Op::TargetCode(UNIFORM_LOAD.into()), &[slot], ty);
        builder.ret(Some(value));

        let function = self.module.add_function(builder.finish());
        self.broadcasts.insert(ty, function);
        function
    }
}

fn initialize_thread_index(module: &mut Module, variable: GlobalId) -> Result<()> {
    for entry in module.entry_points.clone().iter().filter(|entry| entry.stage == Stage::Compute) {
        let storage = Storage::Input(vec![Varying::of_system(SystemValue::GroupIndex)]);
        let input =
            module.add_global(Global { name: "groupIndex".into(), ty: Type::uint(), storage, origin: entry.origin });
        let function = module.function(entry.signature.function)?.clone();

        let mut copier = Copier::new(&function);
        let [input, variable] = [input, variable].map(|id| copier.builder.global(id, Type::uint()));
        let index = copier.builder.load(input);
        copier.builder.store(variable, index);
        let initialized = copier.finish_with(|copier, old| {
            copier.copy(old);
            Ok(())
        })?;
        module.functions.insert(entry.signature.function, Arc::new(initialized));
    }
    Ok(())
}
