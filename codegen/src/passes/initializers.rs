//! Gives globals their first values.
//!
//! A `static const` whose initialiser folds becomes a table. Every other initialiser is run at the
//! start of each entry point that reaches its global, after those of the globals that it uses. Where
//! statics outlive a call, a flag keeps it from running again.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::rewrite::Copier;
use super::simplify;
use crate::ir::*;

pub(super) fn run(module: &mut Module) -> Result<()> {
    for (id, initializer) in in_order(module, module.roots())? {
        if matches!(module.global(id)?.storage, Storage::Constant { .. })
            && let Some(constant) = simplify::evaluate_call(module, initializer)
        {
            module.globals[&id].storage = Storage::Table(constant);
        }
    }
    let entries: Vec<FunctionId> = module.entry_points.iter().map(|entry| entry.signature.function).collect();
    let mut flags = FxHashMap::default();
    for root in module.roots() {
        let order = in_order(module, vec![root])?;
        let Some(&(first, _)) = order.first() else { continue };
        let function = module.function(root)?.clone();
        let lifetime = if entries.contains(&root) { StaticLifetime::Call } else { module.export_statics };
        if lifetime == StaticLifetime::Unknown {
            let (user, global) = (&function.name, &module.global(first)?.name);
            return Err(Error::unsupported(
                function.origin,
                format!("`{user}` uses `{global}`, which only an entry point can initialise"),
            ));
        }
        let mut copier = Copier::new(&function);
        for (id, initializer) in order {
            let (global, builder) = (module.global(id)?.clone(), &mut copier.builder);
            builder.origin = global.origin;
            let initialize = |builder: &mut Builder| {
                let (place, value) = (builder.global(id, global.ty), builder.call(initializer, &[], global.ty));
                builder.store(place, value);
            };
            if lifetime == StaticLifetime::Process {
                let flag = *flags.entry(id).or_insert_with(|| module.add_global(flag_of(&global)));
                once(builder, flag, initialize);
            } else {
                initialize(builder);
            }
            if let Some(initializer) = module.functions.get_mut(&initializer) {
                Arc::make_mut(initializer).inlining = Inlining::Always;
            }
        }
        let initialized = copier.finish_with(|copier, old| {
            copier.copy(old);
            Ok(())
        })?;
        module.functions.insert(root, Arc::new(initialized));
    }
    for global in module.globals.values_mut().filter(|global| global.storage.initializer().is_some()) {
        global.storage = Storage::Static { initializer: None };
    }
    Ok(())
}

fn flag_of(global: &Global) -> Global {
    let (name, storage) = (format!("{}_initialized", global.name).into(), Storage::Static { initializer: None });
    Global { name, ty: Type::bool(), storage, origin: global.origin }
}

fn once(builder: &mut Builder, flag: GlobalId, action: impl FnOnce(&mut Builder)) {
    let (flag, yes) = (builder.global(flag, Type::bool()), builder.bool(true));
    let is_done = builder.load(flag);
    let is_first = builder.unary(UnaryOp::Not, is_done);
    builder.when(is_first, |builder| {
        builder.store(flag, yes);
        action(builder);
    });
}

/// The globals with initialisers that these functions reach, each after those that it needs.
fn in_order(module: &Module, functions: Vec<FunctionId>) -> Result<Vec<(GlobalId, FunctionId)>> {
    if module.globals.values().all(|global| global.storage.initializer().is_none()) {
        return Ok(Vec::new());
    }
    // Last declared first, since they are taken from the end.
    let used_by = |functions: Vec<FunctionId>| -> Result<Vec<(GlobalId, bool)>> {
        let mut used = FxHashSet::default();
        for function in module.reachable_from(functions) {
            used.extend(module.function(function)?.globals());
        }
        let mut used: Vec<_> = used.into_iter().map(|id| (id, false)).collect();
        used.sort_by_key(|(id, _)| std::cmp::Reverse(module.globals.get_index_of(id)));
        Ok(used)
    };
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = used_by(functions)?;
    while let Some((id, needs_are_met)) = pending.pop() {
        let Some(initializer) = module.global(id)?.storage.initializer() else { continue };
        if needs_are_met {
            order.push((id, initializer));
        } else if seen.insert(id) {
            pending.push((id, true));
            pending.extend(used_by(vec![initializer])?);
        }
    }
    Ok(order)
}
