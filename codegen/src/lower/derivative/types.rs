//! Which field of a `Differential` belongs to which field of its struct, and how two of them are added.

use hir::def::{DefId, Expr, KnownAttribute, Modifiers};
use hir::library::{KnownMember, KnownType};
use hir::ty::{Args, DeclRef, Ty, TyKind};
use hir::{Db, Instance};
use rustc_hash::FxHashSet;

use crate::ir::{Counterpart, Differential, Field, FunctionId, Module, Result, SumRule, Type};
use crate::lower::interface::function_key;
use crate::lower::types::{Types, unsupported};

/// Adds the differentials of `ty` and of all that it is made of to the module.
pub(in crate::lower) fn describe_type(
    types: &mut Types<'_>,
    ty: Ty,
    module: &mut Module,
    seen: &mut FxHashSet<Ty>,
) -> Result<()> {
    let db = types.db;
    if !seen.insert(ty) || types.is_opaque(ty) {
        return Ok(());
    }
    if types.is_dynamic(ty) {
        return describe_union(types, ty, module, seen);
    }
    if let TyKind::Array { element, .. } = ty.kind() {
        return describe_type(types, element, module, seen);
    }
    let parts = types.parts(ty);
    parts.iter().try_for_each(|part| describe_type(types, part.ty, module, seen))?;
    let Some(pair) = types.env.differential_pair(db, ty) else { return Ok(()) };
    let lowered = types.lower(ty)?;
    let Some(differential) = types.env.differential(db, ty).filter(|ty| !ty.has_error()) else {
        module.reference_pairs.extend(types.lower(pair).ok().map(|pair| (lowered, pair)));
        return Ok(());
    };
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
        let is_constant = part.modifiers(db).contains(Modifiers::NO_DIFF);
        let index = counterpart_slots[at].index;
        fields[slot.index as usize] = match types.env.differential(db, part.ty) {
            Some(_) if part.ty.contains(&mut |ty| types.is_dynamic(ty)) && !is_constant => {
                let message =
                    format!("'{}' cannot be differentiated, since it holds an interface value", ty.display(db));
                return Err(unsupported(message));
            }
            Some(wanted) if wanted == counterparts[at].ty && !is_constant => Counterpart::Derivative(index),
            None if ty.optional_value(db).is_some() => Counterpart::Copy(index),
            _ => Counterpart::None,
        };
    }
    let differential = types.lower(differential)?;
    let mut primals: Vec<Type> = differential.fields().iter().map(|field| field.ty).collect();
    for (field, counterpart) in lowered.fields().iter().zip(&fields) {
        if let Counterpart::Derivative(index) = *counterpart {
            primals[index as usize] = field.ty;
        }
    }
    module.differentials.insert(lowered, Differential { ty: differential, fields, primals });

    let rule = SumRule {
        zero: written_by_hand(types, ty, KnownMember::DifferentialZero),
        add: written_by_hand(types, ty, KnownMember::DifferentialAdd),
    };
    if rule != SumRule::default() {
        module.sum_rules.insert(lowered, rule);
    }
    Ok(())
}

/// For each part of the `Differential` of `ty`, the type whose `dzero` and `dadd` apply to it, if any do.
pub(in crate::lower) fn primal_parts(types: &Types<'_>, ty: Ty, differential: Ty) -> Vec<Option<Ty>> {
    let (db, parts) = (types.db, types.parts(ty));
    let primal = |name: &str, own: Ty| {
        let mut varying = parts.iter().filter(|part| !part.modifiers(db).contains(Modifiers::NO_DIFF));
        let source =
            varying.find(|part| part.def.and_then(|def| derivative_member(db, def)).unwrap_or(&part.name) == name);
        source.map(|part| part.ty).into_iter().chain([own]).find(|&ty| types.env.differential(db, ty) == Some(own))
    };
    types.parts(differential).iter().map(|part| primal(&part.name, part.ty)).collect()
}

/// Whether the source writes a `dzero` for `ty` or for anything in it.
pub(in crate::lower) fn has_written_zero(types: &Types<'_>, ty: Ty) -> bool {
    match ty.kind() {
        TyKind::Array { element, .. } => has_written_zero(types, element),
        TyKind::Struct(_) | TyKind::Differential(_) if !types.is_opaque(ty) => {
            types.env.differential(types.db, ty).is_some()
                && (written_by_hand(types, ty, KnownMember::DifferentialZero).is_some()
                    || types.parts(ty).iter().any(|part| has_written_zero(types, part.ty)))
        }
        _ => false,
    }
}

/// The user's function that meets a requirement of `IDifferentiable` for `ty`.
fn written_by_hand(types: &Types<'_>, ty: Ty, requirement: KnownMember) -> Option<FunctionId> {
    let db = types.db;
    let def = requirement.def(db, KnownType::IDifferentiable)?;
    let requirement = DeclRef { def, args: Args::new(&[ty]) };
    let decl = match types.env.resolve(db, requirement) {
        Instance::Decl(found) if !found.def.is_library(db) => found,
        Instance::Synthesized { .. } if !ty.decl(db)?.def.is_library(db) => requirement,
        _ => return None,
    };
    Some(function_key(types, decl).id())
}

/// The derivative of an interface value has a field for each type of derivative that its members have.
fn describe_union(types: &mut Types<'_>, ty: Ty, module: &mut Module, seen: &mut FxHashSet<Ty>) -> Result<()> {
    if types.env.differential(types.db, ty).is_none() {
        return Ok(());
    }
    let (mut cases, mut primals) = (Vec::<Field>::new(), Vec::new());
    for member in types.members(ty)? {
        describe_type(types, member.ty, module, seen)?;
        let differential = types.env.differential(types.db, member.ty).map(|ty| types.lower(ty)).transpose()?;
        if let Some(ty) = differential.filter(|&ty| cases.iter().all(|case| case.ty != ty)) {
            cases.push(Field::new(format!("as{}", cases.len()), ty));
            primals.push(types.lower(member.ty)?);
        }
    }
    let union = types.lower(ty)?;
    let own = (0..cases.len() as u32).map(Counterpart::Derivative).collect();
    let ty = Type::structure(format!("{union}_Differential"), cases);
    module
        .differentials
        .insert(union, Differential { ty, fields: vec![Counterpart::None; union.fields().len()], primals });
    module.differentials.insert(ty, Differential { ty, fields: own, primals: ty.parts().collect() });
    Ok(())
}

/// The `x` of `[DerivativeMember(Differential.x)]`.
fn derivative_member(db: &dyn Db, field: DefId) -> Option<&'static str> {
    match field.item(db).store.exprs[*field.attribute(db, KnownAttribute::DerivativeMember)?.args.first()?] {
        Expr::Member { name, .. } => Some(name.as_str()),
        _ => None,
    }
}
