//! What differentiation has to know about a program's functions and types.
//!
//! Only a program that uses a derivative is asked, so that no other pays for it.

mod custom;
mod types;

use hir::def::{DefId, KnownAttribute, Modifiers};
use hir::ty::{Args, DeclRef, Ty};
use hir::{Db, Name, library};

pub(super) use self::custom::{extended_function, names_a_derivative};
pub(super) use self::types::{describe_type, has_written_zero, primal_parts};
use super::interface::function_key;
use super::key::Callable;
use super::types::Types;
use crate::ir::intrinsic::MathOp;
use crate::ir::{Function, FunctionId, Intrinsic, Linkage, MathRule, Module, Op, Result, Scalar, Type};

/// Whether this is a function of the library that derivatives simply flow through, so that it may be inlined early.
pub(super) fn is_transparent(db: &dyn Db, def: DefId) -> bool {
    def.is_library(db) && !names_a_derivative(db, def)
}

/// The function with the marks that say whether, and how, derivatives flow through it.
pub(super) fn annotated(types: &Types<'_>, callable: Callable, function: &Function) -> Result<Function> {
    let (db, mut function) = (types.db, function.clone());
    let decl = match callable {
        Callable::Initializer(_) => return Ok(function),
        Callable::Declared { decl, .. } if !is_transparent(db, decl.def) => decl,
        Callable::Dispatch { decl, .. } if !decl.def.is_library(db) => decl,
        _ => {
            function.differentiation.differentiable = true;
            return Ok(function);
        }
    };
    mark_constants(types, decl, &mut function);
    let is_marked =
        decl.def.has_any_attribute(db, &[KnownAttribute::Differentiable, KnownAttribute::ForwardDifferentiable]);
    // A dispatcher or a forwarding body only passes its arguments on, to a function with marks of its own.
    let passes_on = matches!(callable, Callable::Dispatch { .. })
        || (!decl.def.is_implemented(db) && function.linkage != Linkage::Undefined);
    function.differentiation.differentiable =
        passes_on || (is_marked && !decl.def.has_attribute(db, KnownAttribute::TreatAsDifferentiable));
    if !matches!(callable, Callable::Dispatch { .. }) {
        custom::attach(types, decl, &mut function.differentiation)?;
    }
    Ok(function)
}

/// A parameter or result is a constant unless its type is differentiable as declared.
fn mark_constants(types: &Types<'_>, decl: DeclRef, function: &mut Function) {
    let db = types.db;
    let (env, signature) = types.env.primal_signature(db, decl);
    let is_constant = |ty: Ty| env.differential_pair(db, ty).is_none();
    let this =
        signature.receiver.map(|this| is_constant(this.ty) || decl.def.has_attribute(db, KnownAttribute::NoDiffThis));
    let params =
        signature.params.iter().map(|param| is_constant(param.ty) || param.modifiers.contains(Modifiers::NO_DIFF));
    // From the end, since a dispatcher may have an extra receiver.
    for (parameter, no_diff) in function.parameters.iter_mut().rev().zip(this.into_iter().chain(params).rev()) {
        parameter.no_diff = no_diff;
    }
    function.differentiation.no_diff_result = signature.result_is_constant || is_constant(signature.result);
}

/// Adds the rules for the primitives that the function uses, and gives the functions that the new ones name.
pub(super) fn add_math_rules(types: &Types<'_>, function: &Function, module: &mut Module) -> Vec<FunctionId> {
    let mut named = Vec::new();
    function.walk(&function.body, &mut |value, instruction| {
        if let (Op::Intrinsic(Intrinsic::Math(op)), Some(&first)) = (&instruction.op, instruction.args.first())
            && module.math_rule(function, value).is_none()
            && let Some(rule) = math_rule(types, *op, function[first].ty)
        {
            named.extend(rule.slopes.iter().chain([&rule.expansion]).flatten());
            module.math_rules.insert((*op, function[first].ty), rule);
        }
    });
    named
}

/// Finds the rule in the library by name. Its functions are generic over the scalar and the width.
fn math_rule(types: &Types<'_>, op: MathOp, ty: Type) -> Option<MathRule> {
    const MAX_OPERANDS: usize = 3;
    let scalar = match ty.scalar()? {
        Scalar::F16 => hir::ty::Scalar::Half,
        Scalar::F64 => hir::ty::Scalar::Double,
        Scalar::F32 => hir::ty::Scalar::Float,
        _ => return None,
    };
    let args = Args::new(&[Ty::scalar(scalar), Ty::int_value(ty.part_count().unwrap_or(1).into())]);
    let function = |name: String| {
        let &def = library::lookup(types.db, Name::new(&name)).first()?;
        Some(function_key(types, DeclRef { def, args }).id())
    };
    let slopes: Vec<_> = (0..MAX_OPERANDS).map(|operand| function(format!("__slope{operand}_{}", op.name()))).collect();
    let expansion = function(format!("__expanded_{}", op.name()));
    (expansion.is_some() || slopes.iter().any(Option::is_some)).then_some(MathRule { slopes, expansion })
}
