//! What Metal has in common with C++ and CUDA.

use super::super::expr::list;
use super::{Expr, Printer, TargetLanguage};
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
