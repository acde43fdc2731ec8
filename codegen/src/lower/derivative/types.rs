//! Which field of a `Differential` belongs to which field of its struct.

use hir::Db;
use hir::def::{DefId, Expr, Modifiers};
use hir::ty::{Ty, TyKind};
use rustc_hash::FxHashSet;

use crate::ir::{Counterpart, Differential, Module, Result};
use crate::lower::types::Types;

/// Adds the differentials of `ty` and of all that it is made of to the module.
pub(in crate::lower) fn describe_type(
    types: &mut Types<'_>,
    ty: Ty,
    module: &mut Module,
    seen: &mut FxHashSet<Ty>,
) -> Result<()> {
    let db = types.db;
    if !seen.insert(ty) || types.is_dynamic(ty) || types.is_opaque(ty) {
        return Ok(());
    }
    if let TyKind::Array { element, .. } = ty.kind() {
        return describe_type(types, element, module, seen);
    }
    let parts = types.parts(ty);
    parts.iter().try_for_each(|part| describe_type(types, part.ty, module, seen))?;
    let Some(differential) = types.env.differential(db, ty).filter(|ty| !ty.has_error()) else { return Ok(()) };
    let lowered = types.lower(ty)?;
    if lowered.as_struct().is_none() {
        return Ok(());
    }
    describe_type(types, differential, module, seen)?;

    let counterparts = types.parts(differential);
    let counterpart_slots = types.slots(&counterparts);
    let mut fields = vec![Counterpart::None; lowered.fields().len()];
    for (part, slot) in parts.iter().zip(types.slots(&parts)) {
        let name = part.def.and_then(|def| derivative_member(db, def)).unwrap_or(&part.name);
        let Some(at) = counterparts.iter().position(|counterpart| counterpart.name == name) else { continue };
        let is_constant = part.def.is_some_and(|def| def.modifiers(db).contains(Modifiers::NO_DIFF));
        let index = counterpart_slots[at].index;
        fields[slot.index as usize] = match types.env.differential(db, part.ty) {
            Some(wanted) if wanted == counterparts[at].ty && !is_constant => Counterpart::Derivative(index),
            None if ty.optional_value(db).is_some() => Counterpart::Copy(index),
            _ => Counterpart::None,
        };
    }
    module.differentials.insert(lowered, Differential { ty: types.lower(differential)?, fields });
    Ok(())
}

/// The `x` of `[DerivativeMember(Differential.x)]`.
fn derivative_member(db: &dyn Db, field: DefId) -> Option<&'static str> {
    match field.item(db).store.exprs[*field.attribute(db, "DerivativeMember")?.args.first()?] {
        Expr::Member { name, .. } => Some(name.as_str()),
        _ => None,
    }
}
