//! What C or Metal has in common with C++ and CUDA.

use super::super::expr::list;
use super::plain_memory::target_of;
use super::{Expr, Printer, TargetLanguage};
use crate::ir::intrinsic::MathOp;
use crate::ir::*;

/// The declaration of a function, where `space` precedes the type of a reference.
pub(in super::super) fn signature<L: TargetLanguage>(
    p: &mut Printer<L>,
    id: FunctionId,
    name: &str,
    names: &[String],
    space: &str,
) -> Result<String> {
    let function = p.module.function(id)?;
    let mut parameters = Vec::new();
    for (parameter, name) in function.parameters.iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        let ty = p.type_name(parameter.ty)?;
        parameters.push(if parameter.mode == Mode::In {
            format!("{ty} {name}")
        } else {
            format!("{space}{ty}& {name}")
        });
    }
    let result = if p.has_data(function.result) { p.type_name(function.result)? } else { "void".into() };
    Ok(format!("{result} {name}({})", parameters.join(", ")))
}

/// A value from its parts in braces, or from none a zero. An array is a struct around one, so it takes two pairs.
pub(in super::super) fn aggregate<L: TargetLanguage>(p: &mut Printer<L>, ty: Type, parts: &[Expr]) -> Result<Expr> {
    let is_array = !parts.is_empty() && ty.as_struct().is_none() && ty.width() == 1;
    let parts = if is_array { format!("{{{}}}", list(parts)) } else { list(parts) };
    Ok(Expr::atom(format!("{}{{{parts}}}", p.type_name(ty)?), ty))
}

/// C++ computes with `int`s whatever narrower type the operands have, so a result is brought back to its own type.
pub(in super::super) fn narrowed<L: TargetLanguage>(p: &mut Printer<L>, result: Expr) -> Result<Expr> {
    let ty = result.ty;
    let is_narrow = ty.is_scalar() && ty.scalar().is_some_and(|scalar| scalar.bits() < 32);
    Ok(if is_narrow { Expr::call(p.type_name(ty)?, &[result], ty) } else { result })
}

/// Converts a `float` to the bits of a `half`, or back, where the language has that type.
pub(in super::super) fn half_bits<L: TargetLanguage>(p: &mut Printer<L>, op: MathOp, value: &Expr) -> Result<Expr> {
    let [narrow, same_bits, wide] = match op {
        MathOp::FloatToHalfBits => [Scalar::F16, Scalar::U16, Scalar::U32],
        _ => [Scalar::U16, Scalar::F16, Scalar::F32],
    };
    let narrowed = p.convert(value, narrow)?;
    let reinterpreted = p.bitcast(&narrowed, same_bits)?;
    p.convert(&reinterpreted, wide)
}

/// The C library has nothing for `half`, so `compute` gets `float`s in place of those among `args` and `ty`.
pub(in super::super) fn in_single_precision<L: TargetLanguage>(
    p: &mut Printer<L>,
    args: &[Expr],
    ty: Type,
    compute: impl FnOnce(&mut Printer<L>, &[Expr], Type) -> Result<Expr>,
) -> Result<Expr> {
    let half = Type::from(Scalar::F16);
    let widened = |arg: &Expr| if arg.ty == half { p.convert(arg, Scalar::F32) } else { Ok(arg.clone()) };
    let singles = args.iter().map(widened).collect::<Result<Vec<_>>>()?;
    let result = compute(p, &singles, if ty == half { Type::float() } else { ty })?;
    p.convert(&result, ty.scalar().unwrap_or(Scalar::F16))
}

/// The stored type behind a pointer or in a buffer. A struct there may reach its holder, so it is only named, and
/// `declare` gets its forward declaration. `tag` precedes the name of a struct.
pub(in super::super) fn pointee_name<'m, L: TargetLanguage>(
    p: &mut Printer<'m, L>,
    holder: Type,
    tag: &str,
    declare: impl FnOnce(&mut Printer<'m, L>, &str),
) -> Result<String> {
    let (held, memory) = target_of(holder).ok_or_else(|| p.malformed(holder))?;
    let stored = p.stored_type(held, memory)?;
    if !p.has_data(stored) {
        return Ok("char".into());
    }
    if stored.as_struct().is_none() {
        return p.type_name(stored);
    }
    let name = p.incomplete_name(stored);
    if !p.complete.contains(&stored) {
        declare(p, &format!("struct {name};"));
    }
    Ok(format!("{tag}{name}"))
}
