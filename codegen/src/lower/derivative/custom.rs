//! Hand-written derivatives and primal substitutes, whichever of the two functions names the other.

use hir::def::{DefId, Expr, Keyword, KnownAttribute};
use hir::ty::{DeclRef, Ty, TyKind};
use hir::{Db, Instance};

use crate::ir::{Differentiation, Result};
use crate::lower::Context;
use crate::lower::interface::function_key;
use crate::lower::key::{Callable, FunctionKey};
use crate::lower::types::{Types, unsupported};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Forward,
    Backward,
    Substitute,
    /// `__apply`, which returns the result together with a function for the way back.
    Apply,
}

/// The attributes on the original and on the other function, by role.
const ATTRIBUTES: [(Role, KnownAttribute, KnownAttribute); 3] = [
    (Role::Forward, KnownAttribute::ForwardDerivative, KnownAttribute::ForwardDerivativeOf),
    (Role::Backward, KnownAttribute::BackwardDerivative, KnownAttribute::BackwardDerivativeOf),
    (Role::Substitute, KnownAttribute::PrimalSubstitute, KnownAttribute::PrimalSubstituteOf),
];

/// A function that declares itself to play a role for another.
#[derive(Debug, PartialEq, Eq)]
struct Claim {
    function: DefId,
    role: Role,
    /// In terms of the generic parameters of `function`.
    original: DeclRef,
}

fn named_by(db: &dyn Db, def: DefId, attribute: KnownAttribute) -> Option<DeclRef> {
    hir::header_function(db, def, *def.attribute(db, attribute)?.args.first()?)
}

/// The function that `def` is a `__func_extension` of.
pub(in crate::lower) fn extended_function(db: &dyn Db, def: DefId) -> Option<DeclRef> {
    named_by(db, def, KnownAttribute::FunctionExtension)
}

pub(in crate::lower) fn names_a_derivative(db: &dyn Db, def: DefId) -> bool {
    ATTRIBUTES.iter().any(|&(_, attribute, _)| def.has_attribute(db, attribute))
}

/// The role of a `__func_extension`.
fn extension_role(db: &dyn Db, def: DefId) -> Option<Role> {
    Some(match def.item(db).store.exprs[*def.attribute(db, KnownAttribute::FunctionExtension)?.args.first()?] {
        Expr::Keyword { keyword: Keyword::ForwardDiff, .. } => Role::Forward,
        Expr::Keyword { keyword: Keyword::BackwardDiff, .. } => Role::Backward,
        _ => Role::Apply,
    })
}

#[salsa::tracked(returns(deref))]
fn claims(db: &dyn Db, context: Context) -> Vec<Claim> {
    let inclusions = context.module(db).reachable(db).iter().flat_map(|module| module.inclusions(db));
    let mut claims = Vec::new();
    for &function in inclusions.flat_map(|&inclusion| hir::all_declarations(db, inclusion)) {
        let extension = extension_role(db, function).map(|role| (role, KnownAttribute::FunctionExtension));
        for (role, attribute) in ATTRIBUTES.iter().map(|&(role, _, of)| (role, of)).chain(extension) {
            claims.extend(named_by(db, function, attribute).map(|original| Claim { function, role, original }));
        }
    }
    claims
}

impl Claim {
    /// The instance of the function that goes with `decl`, if the claim is about that.
    fn instance_for(&self, types: &Types<'_>, decl: DeclRef) -> Option<DeclRef> {
        let db = types.db;
        let mut args = vec![None; self.function.generics(db).params.len()];
        for (&pattern, &actual) in self.original.args.iter().zip(decl.args.iter()) {
            bind(pattern, actual, &mut args);
        }
        let instance = DeclRef { def: self.function, args: args.into_iter().collect::<Option<_>>()? };
        let original = types.env.instantiate_decl(db, self.original, instance.args);
        (original == decl || types.env.resolve(db, original) == Instance::Decl(decl)).then_some(instance)
    }
}

/// Gives each parameter in `pattern` what stands in its position in `actual`.
fn bind(pattern: Ty, actual: Ty, args: &mut [Option<Ty>]) {
    if let TyKind::Param(param) = pattern.kind() {
        args.get_mut(usize::from(param.index)).into_iter().for_each(|arg| *arg = Some(actual));
        return;
    }
    let children = |ty: Ty| {
        let mut children = Vec::new();
        ty.kind().for_each_child(|child| children.push(child));
        children
    };
    match pattern.kind() {
        // `expand each T` stands for the whole pack.
        _ if pattern.is_pack() => children(pattern).into_iter().for_each(|pack| bind(pack, actual, args)),
        _ => children(pattern)
            .into_iter()
            .zip(children(actual))
            .for_each(|(pattern, actual)| bind(pattern, actual, args)),
    }
}

pub(super) fn attach(types: &Types<'_>, decl: DeclRef, marks: &mut Differentiation) -> Result<()> {
    let db = types.db;
    let claims = claims(db, types.context);
    if let Some(claim) = claims.iter().find(|claim| claim.original.def.is_library(db)) {
        let name = claim.original.def.name(db);
        return Err(unsupported(format!("the derivative of the library's '{name}' cannot be replaced")));
    }
    let claimed = claims.iter().filter_map(|claim| Some((claim.role, claim.instance_for(types, decl)?)));
    let named = ATTRIBUTES.iter().filter_map(|&(role, attribute, _)| {
        Some((role, types.env.instantiate_decl(db, named_by(db, decl.def, attribute)?, decl.args)))
    });
    for (role, function) in claimed.chain(named) {
        let function = if let Instance::Decl(found) = types.env.resolve(db, function) { found } else { function };
        let mark = match role {
            Role::Forward => &mut marks.forward,
            Role::Backward => &mut marks.backward,
            Role::Substitute => &mut marks.primal_substitute,
            Role::Apply => {
                let applied = Callable::Applied { original: decl, apply: function };
                marks.backward = Some(FunctionKey::new(db, types.context, applied).id());
                continue;
            }
        };
        *mark = Some(function_key(types, function).id());
    }
    Ok(())
}
