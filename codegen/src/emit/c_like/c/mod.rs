//! C11 for the CPU, with the calling convention and the layouts of the C++.
//!
//! C has no overloads and no operators on structs, so vectors and matrices are computed component by component. An array
//! is a struct around one, so that it can be copied. The globals of a thread are thread-local variables.

mod intrinsics;
mod kernel;
mod types;
mod words;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cpp::Cpu;
use super::expr::list;
use super::hlsl::words::is_numeric_type;
use super::language::lists;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;
use crate::passes;

#[derive(Default)]
pub(super) struct C {
    headers: BTreeSet<&'static str>,
    declared: FxHashSet<String>,
    /// The exported name of each entry point.
    kernels: FxHashMap<FunctionId, String>,
}

type Writer<'m> = Printer<'m, C>;

impl TargetLanguage for C {
    const NAME: &'static str = "C";
    const PASSES: passes::Options = Cpu::PASSES;
    const MIXES_SCALARS: bool = false;
    const HAS_FUNCTIONAL_CASTS: bool = false;
    const ELEMENTS: Option<&'static str> = Some("at");

    fn is_keyword(name: &str) -> bool {
        super::is_reserved_in_cpp(name) || is_numeric_type(name)
    }

    fn is_builtin(name: &str) -> bool {
        let is_math = |name| intrinsic::MathOp::from_name(name).is_some() || lists(words::MATH, name);
        is_math(name) || name.strip_suffix(['f', 'l']).is_some_and(is_math) || lists(words::OTHERS, name)
    }

    fn begin(p: &mut Writer) -> Result<()> {
        p.admit_entry_points(&[Stage::Compute])?;
        p.module.entry_points.iter().try_for_each(|entry| p.name_kernel(entry))
    }

    fn header(p: &mut Writer) -> Result<Vec<String>> {
        let headers = ["stdbool.h", "stddef.h", "stdint.h"].iter().chain(&p.language.headers);
        let includes = headers.map(|header| format!("#include <{header}>"));
        Ok(includes.chain(["\ntypedef unsigned int uint;".into()]).collect())
    }

    fn footer(p: &mut Writer) -> Result<Vec<String>> {
        p.module.entry_points.iter().map(|entry| p.c_kernel(entry)).collect()
    }

    fn type_name(p: &mut Writer, ty: Type) -> Result<String> {
        p.c_type(ty)
    }

    fn declarator(p: &mut Writer, ty: Type, name: &str) -> Result<String> {
        Ok(format!("{} {name}", p.type_name(ty)?))
    }

    fn signature(p: &mut Writer, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        let (function, mut parameters) = (p.module.function(id)?, Vec::new());
        for ((index, parameter), name) in
            (0..).zip(&function.parameters).zip(names).filter(|(_, name)| !name.is_empty())
        {
            let is_pointer = parameter.mode != Mode::In;
            parameters.push(format!("{}{} {name}", p.type_name(parameter.ty)?, if is_pointer { "*" } else { "" }));
            if is_pointer {
                p.body.variables.insert(Value(index), Expr::atom(name, parameter.ty).pointee(parameter.ty));
            }
        }
        let linkage = if function.linkage == Linkage::Internal { "static " } else { "" };
        let result = if p.has_data(function.result) { p.type_name(function.result)? } else { "void".into() };
        let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(", ") };
        Ok(vec![format!("{linkage}{result} {name}({parameters})")])
    }

    fn global(p: &mut Writer, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        p.declare_c_global(id, global, name)
    }

    fn number(p: &mut Writer, scalar: Scalar, digits: String) -> Result<Expr> {
        let ty = scalar.into();
        match scalar {
            Scalar::I32 | Scalar::F64 | Scalar::Bool => Ok(Expr::atom(digits, ty)),
            Scalar::U32 => Ok(Expr::atom(digits + "u", ty)),
            Scalar::F32 => Ok(Expr::atom(digits + "f", ty)),
            Scalar::U64 => p.cast(&Expr::atom(digits + "u", ty), ty),
            _ => p.cast(&Expr::atom(digits, ty), ty),
        }
    }

    fn operation(p: &mut Writer, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        let has_parts = ty.width() > 1 || ty.is_matrix();
        Ok(Some(match (op, args) {
            (Op::Element, [buffer, index]) => {
                p.reach_plain_memory(op, &[buffer.member("data", buffer.ty), index.clone()], ty)?
            }
            (Op::Content | Op::Deref | Op::AddressOf | Op::Offset, _) => p.reach_plain_memory(op, args, ty)?,
            (Op::Construct, _) if ty.width() > 1 => {
                let components =
                    args.iter().map(|arg| if arg.ty.is_scalar() { Ok(vec![arg.clone()]) } else { p.parts(arg) });
                let components = components.collect::<Result<Vec<_>>>()?.concat();
                p.compound_literal(ty, &list(&components))?
            }
            (Op::Construct, _) => p.compound_literal(ty, &list(args))?,
            (Op::Swizzle(components), [vector]) => {
                let vector = p.stable(vector)?;
                p.vector(&components.iter().map(|&index| vector.swizzle([index.into()])).collect::<Vec<_>>())?
            }
            (Op::Splat, [scalar]) if ty.width() > 1 => {
                let scalar = p.stable(scalar)?;
                let whole = p.compound_literal(ty, &list(&vec![scalar.clone(); ty.width() as usize]))?;
                whole.with_form(Form::Splat(Box::new(scalar)))
            }
            (Op::Convert | Op::Binary(_) | Op::Unary(_), _) if has_parts => p.by_parts(op, args, ty)?,
            (Op::Convert, [value]) => p.cast(value, ty)?,
            (Op::Binary(BinaryOp::Remainder), _) if ty.scalar().is_some_and(Scalar::is_float) => {
                p.math(intrinsic::MathOp::Fmod, args, ty)?
            }
            (Op::Binary(op), [left, right]) => {
                let result = p.common_binary(*op, left, right, ty)?;
                p.narrowed(result)?
            }
            (Op::Unary(op), [operand]) if ty != Type::bool() => {
                p.narrowed(Expr::prefix(if *op == UnaryOp::Negate { "-" } else { "~" }, operand, ty))?
            }
            (Op::Bitcast, [value]) => p.bit_cast(value, ty)?,
            _ => return Ok(None),
        }))
    }

    fn intrinsic(p: &mut Writer, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        p.c_intrinsic(intrinsic, args, ty)
    }

    fn reference(place: &Expr) -> Option<Expr> {
        let pointer = place.text.strip_prefix('*').filter(|_| place.precedence == Precedence::Dereference);
        Some(pointer.map_or_else(|| Expr::prefix("&", place, place.ty), |pointer| Expr::atom(pointer, place.ty)))
    }

    fn zero(p: &mut Writer, ty: Type) -> Result<Option<Expr>> {
        Ok(Some(Expr::atom(format!("({}){{0}}", p.type_name(ty)?), ty)))
    }
}

impl Writer<'_> {
    fn cast(&mut self, value: &Expr, ty: Type) -> Result<Expr> {
        Ok(Expr::prefix(&format!("({})", self.type_name(ty)?), value, ty))
    }

    /// C computes with `int`s whatever narrower type the operands have.
    fn narrowed(&mut self, result: Expr) -> Result<Expr> {
        let is_narrow = result.ty.scalar().is_some_and(|scalar| scalar != Scalar::Bool && scalar.bits() < 32);
        if is_narrow { self.cast(&result, result.ty) } else { Ok(result) }
    }

    /// All but a struct have their parts in their first member.
    fn compound_literal(&mut self, ty: Type, parts: &str) -> Result<Expr> {
        let parts = if ty.as_struct().is_some() { parts.to_owned() } else { format!("{{{parts}}}") };
        Ok(Expr::atom(format!("({}){{{parts}}}", self.type_name(ty)?), ty))
    }

    fn bit_cast(&mut self, value: &Expr, ty: Type) -> Result<Expr> {
        let special = value.as_int().map(|bits| f32::from_bits(bits as u32)).filter(|_| ty == Type::float());
        match special {
            _ if ty.as_pointer().or(value.ty.as_pointer()).is_some() => self.cast(value, ty),
            // These may have to initialise a table, which the member of a union cannot.
            Some(number) if number.is_infinite() || number.to_bits() == f32::NAN.to_bits() => {
                self.language.headers.insert("math.h");
                let magnitude = Expr::atom(if number.is_nan() { "NAN" } else { "INFINITY" }, ty);
                Ok(if number.is_sign_negative() { Expr::prefix("-", &magnitude, ty) } else { magnitude })
            }
            _ => {
                let (from, to) = (self.type_name(value.ty)?, self.type_name(ty)?);
                Ok(Expr::atom(format!("(union {{ {from} from; {to} to; }}){{{value}}}.to"), ty))
            }
        }
    }
}
