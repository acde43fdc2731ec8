//! Template arguments: fills in the defaults, and converts each value to the type of its parameter.
//!
//! A default or a parameter's type may name members of the arguments before it, so it is resolved in an instance that
//! has those.

use super::{Failure, has_error, namesakes, partial_instance};
use crate::Db;
use crate::def::{DefId, DefKind, ExprId, GenericParamKind, Modifiers};
use crate::infer::bridge::HeaderResolver;
use crate::ty::{Args, Operation, Ty};

/// All the arguments of `template`, of which `known` gives those that are written or deduced.
pub(crate) fn complete_arguments(
    db: &dyn Db,
    template: DefId,
    known: impl Fn(usize) -> Option<Ty>,
) -> Result<Args, Failure> {
    let mut args = Vec::new();
    for (index, &param) in template.generics(db).own().iter().enumerate() {
        let is_open = args.iter().any(|arg: &Ty| arg.is_generic());
        let is_unknown = is_open || has_error(&args) || template.module(db).is_incomplete(db);
        let formed = |ty: Ty| if ty.has_error() && !is_unknown { Err(Failure::Substitution(param)) } else { Ok(ty) };

        let mut arg = match known(index) {
            Some(arg) => arg,
            None => formed(default_argument(db, template, &args, is_open).ok_or(Failure::Missing(param))?)?,
        };
        if param.is_value && arg.as_int().is_some() && !is_open {
            let ty = formed(parameter_type(db, partial_instance(db, template, &args), index))?;
            arg = ty.as_scalar().map_or(arg, |scalar| Ty::operation(Operation::Convert(scalar), &[arg]));
        }
        args.push(arg);
    }
    Ok(Args::new(&args))
}

/// The default of the parameter after `earlier`. That of a struct can stand in a forward declaration.
fn default_argument(db: &dyn Db, template: DefId, earlier: &[Ty], is_open: bool) -> Option<Ty> {
    let index = earlier.len();
    let written = |def: DefId| Some((def, def.item(db).generics.get(index)?.default?));
    let (declaring, default) = written(template).or_else(|| {
        let others = if template.kind(db) == DefKind::Struct { namesakes(db, template) } else { Vec::new() };
        others.into_iter().filter(|other| other.is_template(db) && !other.is_specialization(db)).find_map(written)
    })?;
    Some(match is_open {
        true => declaring.generic_default(db, index)?.substitute(Args::new(earlier)),
        false => instance_default(db, partial_instance(db, declaring, earlier), index, default),
    })
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _, _| Ty::error())]
fn instance_default(db: &dyn Db, instance: DefId, index: usize, default: ExprId) -> Ty {
    let exists = (u32::from(default.into_raw()) as usize) < instance.item(db).store.exprs.len();
    let template = instance.uninstantiated(db);
    if exists { HeaderResolver::new(db, instance).template_argument(default, &[template], index) } else { Ty::error() }
}

/// Whether a type alias names a `const` type, which only a template can tell.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _| false)]
pub(crate) fn is_const_alias(db: &dyn Db, alias: DefId) -> bool {
    alias.modifiers(db).contains(Modifiers::CONST)
        || alias.item(db).ty.is_some_and(|ty| HeaderResolver::new(db, alias).is_const(ty))
}

/// The type of the `index`th parameter, a value, in an instance.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| Ty::error())]
pub(crate) fn parameter_type(db: &dyn Db, instance: DefId, index: usize) -> Ty {
    match instance.uninstantiated(db).item(db).generics.get(index).map(|declared| declared.kind) {
        Some(GenericParamKind::Value { ty: Some(ty) }) => HeaderResolver::new(db, instance).ty(ty),
        _ => Ty::error(),
    }
}
