//! Explicit generic arguments: matching what is written in `<>` to a declaration's parameters.

use diagnostics::{Code, codes};
use dialect::Dialect;

use super::{Candidate, OverloadSet};
use crate::Db;
use crate::def::DefId;
use crate::env::{Env, GenericSolver};
use crate::ty::{DeclRef, Operation, Ty, TyKind};

/// `candidate` with the generic arguments that are written, or that the function type `wanted` implies.
pub(crate) fn specialize(
    db: &dyn Db,
    env: Env,
    dialect: Dialect,
    overloads: &OverloadSet,
    candidate: Candidate,
    wanted: Option<Ty>,
) -> Option<DeclRef> {
    let def = candidate.decl.def;
    let mut solver = GenericSolver::new(db, env, dialect, candidate.decl);
    solver.give(&assign_generic_arguments(db, def, &overloads.generic_args).ok()?);
    if let Some(wanted) = wanted.and_then(|ty| env.callable_signature(db, ty)) {
        let pairs = def.signature(db).params.iter().zip(&wanted.params);
        pairs.for_each(|(param, found)| solver.match_exactly(param.ty, found.ty));
    }
    Some(DeclRef { def, args: solver.finish().ok()?.0 })
}

/// One argument for each leading parameter of `def`, with those of a variadic one gathered into a pack.
pub(crate) fn assign_generic_arguments(db: &dyn Db, def: DefId, mut written: &[Ty]) -> Result<Vec<Ty>, (Code, String)> {
    let own = def.generics(db).own();
    let count = written.len();
    let mut given = Vec::new();
    for (index, &param) in own.iter().enumerate() {
        let Some(&first) = written.first() else { break };
        let later_packs = own[index..].iter().filter(|param| param.is_pack).count();
        let taken = match param.is_pack {
            true if first.is_pack() && !written.len().is_multiple_of(later_packs) => 1,
            true if !written.len().is_multiple_of(later_packs) && !written.iter().any(|arg| arg.is_pack()) => {
                return Err((
                    codes::UNEVEN_PACK_ARGUMENTS,
                    format!("the packs of `{}` cannot share these arguments equally", def.name(db)),
                ));
            }
            true => written.len().div_ceil(later_packs),
            false => 1,
        };
        let (args, rest) = written.split_at(taken);
        if let Some(&wrong) = args.iter().find(|&&arg| !arg.has_error() && is_value(arg) != param.is_value) {
            let wanted = if param.is_value { "a compile-time value" } else { "a type" };
            return Err((
                codes::GENERIC_ARGUMENT_KIND,
                format!("`{}` has to be {wanted}, and `{}` is not", param.name(db), wrong.display(db)),
            ));
        }
        let first = if def.is_template(db) { first } else { first.without_const() };
        given.push(if param.is_pack { Ty::pack(args) } else { first });
        written = rest;
    }
    if written.is_empty() {
        return Ok(given);
    }
    Err((
        codes::GENERIC_ARGUMENT_COUNT,
        format!("`{}` takes {} generic arguments, not {count}", def.name(db), own.len()),
    ))
}

fn is_value(arg: Ty) -> bool {
    match arg.kind() {
        TyKind::Param(param) => param.is_value,
        TyKind::Each(inner) => is_value(inner),
        TyKind::Operation(Operation::Pack(_), operands) => operands.iter().any(|&pack| is_value(pack)),
        TyKind::Expand(_) => is_value(arg.each()),
        TyKind::Pack(items) => items.first().is_some_and(|&item| is_value(item)),
        _ => arg.is_value(),
    }
}
