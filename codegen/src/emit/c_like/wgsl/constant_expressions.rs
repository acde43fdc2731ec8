//! Const-expressions and override-expressions, which WGSL evaluates when a shader or a pipeline is created.
//!
//! There a division by zero, an index out of range or a result that is not finite is an error, even in a branch that is
//! never taken. At run time it is not. So an operation on constants is folded if its result is a finite number. Where
//! an operation could still fail, one operand goes through a function, which WGSL never evaluates early.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::intrinsic::{BufferOp, MathOp, StageOp, TextureQuery, WaveOp};
use crate::ir::*;
use crate::passes::rewrite::Copier;

/// No subgroup has more lanes.
const MAX_LANES: i64 = 128;

pub(super) fn legalize(module: &mut Module) -> Result<()> {
    let mut identities = FxHashMap::default();
    for (id, function) in module.functions.clone() {
        let mut pass = Deferral { module, identities: &mut identities, early: FxHashSet::default() };
        let legal = Copier::new(&function).finish_with(|copier, old| {
            pass.instruction(copier, old);
            Ok(())
        })?;
        module.functions.insert(id, Arc::new(legal));
    }
    Ok(())
}

struct Deferral<'a> {
    module: &'a mut Module,
    /// For each type, the function that returns its argument.
    identities: &'a mut FxHashMap<Type, FunctionId>,
    /// The new instructions that WGSL evaluates early, and whose values are not known here.
    early: FxHashSet<Value>,
}

impl Deferral<'_> {
    fn instruction(&mut self, copier: &mut Copier, old: Value) {
        let Instruction { op, ty, .. } = &copier.source[old];
        let mut args = copier.operands(old);
        let function = &copier.builder.function;
        let is_early = (op.is_pure() || *op == Op::Load) && args.iter().all(|&arg| self.is_early(function, arg));
        if is_early && let Some(folded) = fold(function, op, &args, *ty) {
            let folded = copier.builder.constant(*ty, folded);
            return copier.set(old, folded);
        }

        let forbidden = self.forbidden_operand(function, op, &args);
        let deferred = forbidden.or((is_early && can_overflow(op, *ty)).then_some(0));
        if let Some(index) = deferred {
            args[index] = self.defer(&mut copier.builder, args[index]);
        }
        let new = copier.copy_with(old, &args, *ty);
        if is_early && deferred.is_none() || may_print_as_literal(op) {
            self.early.insert(new);
        }
    }

    fn is_early(&self, function: &Function, value: Value) -> bool {
        match &function[value].op {
            Op::Constant(_) => true,
            Op::Global(id) => matches!(
                self.module.globals.get(id),
                Some(Global { storage: Storage::Table(_) | Storage::Specialization { .. }, .. })
            ),
            _ => self.early.contains(&value),
        }
    }

    /// The operand whose value may be an error by itself, whatever the others are.
    fn forbidden_operand(&self, function: &Function, op: &Op, args: &[Value]) -> Option<usize> {
        let known = |index: usize| components(function[args[index]].ty, function.constant(args[index])?);
        let is_early = |index: usize| args.get(index).is_some_and(|&arg| self.is_early(function, arg));
        let one = |index: usize, is_allowed: &dyn Fn(f64) -> bool| {
            (is_early(index) && !known(index).is_some_and(|all| all.into_iter().all(is_allowed))).then_some(index)
        };
        let two = |index: usize, are_allowed: &dyn Fn(f64, f64) -> bool| {
            let pairs = || Some(known(index)?.into_iter().zip(known(index + 1)?));
            let is_safe = || pairs().is_some_and(|mut pairs| pairs.all(|(a, b)| are_allowed(a, b)));
            (is_early(index) && is_early(index + 1) && !is_safe()).then_some(index)
        };
        let below = |limit: f64| move |value: f64| (0.0..limit).contains(&value);

        let first = function[*args.first()?].ty.held();
        let bits = f64::from(first.scalar().map_or(0, Scalar::bits));
        match op {
            // The least integer overflows when it is divided by -1.
            Op::Binary(BinaryOp::Divide | BinaryOp::Remainder) if first.scalar()?.is_integer() => {
                one(1, &|divisor| divisor != 0.0 && (divisor != -1.0 || !is_early(0)))
            }
            Op::Binary(BinaryOp::ShiftLeft | BinaryOp::ShiftRight) => one(1, &below(bits)),
            Op::Index | Op::ExtractAt | Op::Element => {
                one(1, &below(first.part_count().map_or(i32::MAX.into(), f64::from)))
            }
            Op::Intrinsic(Intrinsic::Math(MathOp::Clamp)) => two(1, &|low, high| low <= high),
            Op::Intrinsic(Intrinsic::Math(MathOp::Smoothstep)) => two(0, &|low, high| low != high),
            Op::Intrinsic(Intrinsic::Math(MathOp::BitFieldExtract)) => two(1, &|offset, count| offset + count <= bits),
            Op::Intrinsic(Intrinsic::Math(MathOp::BitFieldInsert)) => two(2, &|offset, count| offset + count <= bits),
            Op::Intrinsic(Intrinsic::Math(MathOp::Ldexp)) => {
                let most = if first.scalar()? == Scalar::F16 { half::f16::MAX_EXP } else { f32::MAX_EXP };
                one(1, &|exponent| exponent <= most.into())
            }
            Op::Intrinsic(Intrinsic::Wave(WaveOp::ReadLane | WaveOp::Broadcast)) => one(1, &below(MAX_LANES as f64)),
            Op::Intrinsic(Intrinsic::Wave(WaveOp::Rotate)) => one(2, &|cluster| cluster != 0.0),
            _ => None,
        }
    }

    /// The same value as a runtime expression.
    fn defer(&mut self, builder: &mut Builder, value: Value) -> Value {
        let ty = builder.ty(value);
        let identity = *self.identities.entry(ty).or_insert_with(|| {
            let mut identity = Builder::new("atRunTime", vec![Parameter::new("value", ty, Mode::In)], ty, Origin::NONE);
            identity.ret(Some(identity.parameter(0)));
            self.module.add_function(identity.finish())
        });
        builder.call(identity, &[value], ty)
    }
}

/// Whether some operands give a result that WGSL does not take for a constant.
fn can_overflow(op: &Op, ty: Type) -> bool {
    let is_float = ty.scalar().is_some_and(Scalar::is_float);
    match op {
        Op::Binary(op) => is_float || *op == BinaryOp::ShiftLeft,
        Op::Intrinsic(Intrinsic::Math(op)) => is_float || *op == MathOp::FloatToHalfBits,
        Op::Convert | Op::Bitcast => is_float,
        _ => false,
    }
}

/// The printer answers these from what it knows of the entry point or of a resource's type.
fn may_print_as_literal(op: &Op) -> bool {
    matches!(
        op,
        Op::Intrinsic(
            Intrinsic::Stage(StageOp::WorkgroupSize)
                | Intrinsic::Buffer(BufferOp::Stride)
                | Intrinsic::TextureQuery(TextureQuery::Levels | TextureQuery::Samples)
        )
    )
}

fn fold(function: &Function, op: &Op, args: &[Value], ty: Type) -> Option<Constant> {
    let known: Vec<_> =
        args.iter().map(|&arg| Some((function[arg].ty, function.constant(arg)?))).collect::<Option<_>>()?;
    let (None, &Op::Intrinsic(Intrinsic::Math(math))) = (evaluate(op, &known, ty), op) else {
        return evaluate(op, &known, ty);
    };
    let scalar = ty.scalar().filter(|scalar| scalar.is_float() && !ty.is_matrix())?;
    let operands: Vec<_> = known.iter().map(|&(ty, constant)| components(ty, constant)).collect::<Option<_>>()?;
    let results: Vec<_> = vector_math(math, &operands)?.into_iter().map(|it| Constant::float(scalar, it)).collect();
    let result = if ty.is_scalar() { results.first()?.clone() } else { Constant::Composite(results.into()) };
    is_finite(&result).then_some(result)
}

/// Whether a literal can spell every number in it.
pub(super) fn is_finite(constant: &Constant) -> bool {
    match constant {
        Constant::Float(Float(value)) => value.is_finite(),
        Constant::Composite(parts) => parts.iter().all(is_finite),
        _ => true,
    }
}

/// The numbers in a scalar, vector or matrix.
fn components(ty: Type, constant: &Constant) -> Option<Vec<f64>> {
    let scalar = ty.scalar()?;
    if let (Some(count), Some(part)) = (ty.part_count(), ty.element()) {
        let parts = (0..count).map(|index| components(part, &constant.part(ty, index)?));
        return Some(parts.collect::<Option<Vec<_>>>()?.concat());
    }
    Some(vec![match *constant {
        Constant::Float(Float(value)) => value,
        Constant::Int(value) if scalar.is_unsigned() => value as u64 as f64,
        _ => constant.as_int()? as f64,
    }])
}

fn vector_math(op: MathOp, operands: &[Vec<f64>]) -> Option<Vec<f64>> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    match (op, operands) {
        (MathOp::Dot, [a, b]) => Some(vec![dot(a, b)]),
        (MathOp::Length, [a]) => Some(vec![dot(a, a).sqrt()]),
        (MathOp::Normalize, [a]) => Some(a.iter().map(|component| component / dot(a, a).sqrt()).collect()),
        _ => {
            let column = |index: usize| operands.iter().map(|it| it.get(index).copied()).collect::<Option<Vec<_>>>();
            (0..operands.first()?.len()).map(|index| scalar_math(op, &column(index)?)).collect()
        }
    }
}

/// The functions that shaders commonly apply to constants. Any other is left to run time.
fn scalar_math(op: MathOp, operands: &[f64]) -> Option<f64> {
    use MathOp::*;
    Some(match (op, operands) {
        (Sin, [x]) => x.sin(),
        (Cos, [x]) => x.cos(),
        (Tan, [x]) => x.tan(),
        (Asin, [x]) => x.asin(),
        (Acos, [x]) => x.acos(),
        (Atan, [x]) => x.atan(),
        (Exp, [x]) => x.exp(),
        (Exp2, [x]) => x.exp2(),
        (Log, [x]) => x.ln(),
        (Log2, [x]) => x.log2(),
        (Rsqrt, [x]) => x.sqrt().recip(),
        (Round | RoundEven, [x]) => x.round_ties_even(),
        (Frac, [x]) => x - x.floor(),
        (Saturate, [x]) => x.clamp(0.0, 1.0),
        (Pow, &[x, y]) if x > 0.0 => x.powf(y),
        (Clamp, &[x, low, high]) => x.max(low).min(high),
        (Lerp, [a, b, t]) => a + (b - a) * t,
        _ => return None,
    })
}
