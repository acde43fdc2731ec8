//! C++17 for the CPU, and CUDA.
//!
//! The output needs no header of ours: it declares the vectors, arrays and buffers that it uses, and one overload for
//! each operation on vectors or matrices. A matrix is an array of rows. A thread is an object of the struct `Shader`, whose members
//! are the globals and whose methods are the functions. Resources are plain values, laid out as slangc lays them out.

mod atomic;
mod exports;
pub(super) mod family;
mod fibers;
mod intrinsics;
mod kernel;
mod math;
pub(super) mod plain_memory;
mod texture;
mod torch;
mod types;
mod warp;
pub(super) mod words;

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::hlsl::words::is_numeric_type;
use super::language::lists;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;
use crate::passes;

pub(super) type Cpu = Cpp<false>;
pub(super) type Cuda = Cpp<true>;

#[derive(Default)]
pub(super) struct Cpp<const IS_CUDA: bool> {
    headers: BTreeSet<&'static str>,
    /// The declarations that have been printed, by their first lines.
    declared: FxHashSet<String>,
    /// Whether threads wait for each other on the CPU, which takes [`fibers`].
    has_fibers: bool,
    caller: Caller,
}

/// Who calls the module's exported functions.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Caller {
    /// They are kernels in CUDA, and otherwise only there to be read.
    #[default]
    Launcher,
    Application,
    Python,
}

type Writer<'m, const IS_CUDA: bool> = Printer<'m, Cpp<IS_CUDA>>;

impl<const IS_CUDA: bool> Cpp<IS_CUDA> {
    /// What precedes every function that a thread calls.
    const DEVICE: &'static str = if IS_CUDA { "__device__ " } else { "" };

    /// A binding is linked with the CUDA output, whose types have the same names and other members.
    fn namespace(&self) -> &'static str {
        if self.caller == Caller::Python { "torch_binding" } else { "shader" }
    }

    pub fn for_caller(caller: Caller) -> Self {
        Self { caller, ..Self::default() }
    }
}

impl<const IS_CUDA: bool> TargetLanguage for Cpp<IS_CUDA> {
    const NAME: &'static str = if IS_CUDA { "CUDA" } else { "C++" };
    const PASSES: passes::Options = passes::Options {
        split_resources: false,
        open_ended_structs: false,
        indices_include_base: false,
        explicit_interlock: false,
        typed_byte_access: true,
        ..passes::Options::VULKAN
    };
    const MIXES_SCALARS: bool = false;

    fn is_keyword(name: &str) -> bool {
        words::is_reserved(name) || lists(words::OWN_TYPES, name) || is_numeric_type(name)
    }

    fn is_builtin(name: &str) -> bool {
        let is_function = |name| intrinsic::MathOp::from_name(name).is_some() || lists(words::BUILTINS, name);
        is_function(name)
            || name.strip_suffix('f').is_some_and(is_function)
            || intrinsic::WaveScan::from_name(name.rsplit_once('_').map_or(name, |(scan, _)| scan)).is_some()
            || name.strip_prefix("to_").is_some_and(is_numeric_type)
    }

    fn begin(p: &mut Writer<IS_CUDA>) -> Result<()> {
        p.admit_entry_points(&[Stage::Compute])?;
        for entry in p.module.entry_points.iter().filter(|_| !IS_CUDA) {
            p.origin = entry.origin;
            p.language.has_fibers |= p.fixed_thread_group(entry)? != [1; 3] && p.waits_for_group(entry)?;
        }
        Ok(())
    }

    fn header(p: &mut Writer<IS_CUDA>) -> Result<Vec<String>> {
        let headers = ["stddef.h", "stdint.h"].iter().chain(&p.language.headers).filter(|_| !IS_CUDA);
        let mut lines: Vec<_> = headers.map(|header| format!("#include <{header}>")).collect();
        lines.extend((p.language.caller == Caller::Python).then(|| torch::SUPPORT.into()));
        lines.extend(p.language.has_fibers.then(|| fibers::SCHEDULER.into()));
        lines.extend([format!("\nnamespace {} {{\n", p.language.namespace()), "using uint = unsigned int;".into()]);
        lines.extend(IS_CUDA.then(|| types::CUDA_INTEGERS.into()));
        Ok(lines)
    }

    fn enclosure(p: &mut Writer<IS_CUDA>) -> Result<Option<[String; 2]>> {
        let (exports, kernels) = (p.exports()?, p.kernels()?);
        let (inside, outside) = (exports.in_namespace.join("\n\n"), exports.at_top_level.join("\n\n"));
        let end = format!("}} // namespace {}", p.language.namespace());
        Ok(Some(["struct Shader {".into(), format!("}};\n\n{inside}\n\n{end}\n\n{kernels}{outside}")]))
    }

    fn type_name(p: &mut Writer<IS_CUDA>, ty: Type) -> Result<String> {
        p.cpp_type(ty)
    }

    fn declarator(p: &mut Writer<IS_CUDA>, ty: Type, name: &str) -> Result<String> {
        Ok(format!("{} {name}", p.type_name(ty)?))
    }

    fn signature(p: &mut Writer<IS_CUDA>, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        Ok(vec![format!("{}{}", Self::DEVICE, family::signature(p, id, name, names, "")?)])
    }

    fn global(p: &mut Writer<IS_CUDA>, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        p.declare_cpp_global(id, global, name)
    }

    fn number(p: &mut Writer<IS_CUDA>, scalar: Scalar, digits: String) -> Result<Expr> {
        let text = match scalar {
            Scalar::I32 | Scalar::F64 | Scalar::Bool => digits,
            Scalar::U32 => digits + "u",
            Scalar::F32 => digits + "f",
            Scalar::U64 => format!("uint64_t({digits}u)"),
            _ => format!("{}({digits})", p.type_name(scalar.into())?),
        };
        Ok(Expr::atom(text, scalar.into()))
    }

    fn operation(p: &mut Writer<IS_CUDA>, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        let is_vector = ty.width() > 1;
        let has_parts = is_vector || ty.is_matrix();
        Ok(Some(match (op, args) {
            (Op::Content | Op::Element | Op::Deref | Op::AddressOf | Op::Offset, _) => {
                p.reach_plain_memory(op, args, ty)?
            }
            (Op::Construct, _) if is_vector => {
                let mut components = Vec::new();
                for arg in args {
                    let arg = if arg.ty.is_scalar() { arg.clone() } else { p.stable(arg)? };
                    components.extend((0..arg.ty.width()).map(|index| arg.swizzle([index])));
                }
                family::aggregate(p, ty, &components)?
            }
            (Op::Construct, _) => family::aggregate(p, ty, args)?,
            (Op::Swizzle(components), [vector]) => {
                let vector = p.stable(vector)?;
                p.vector(&components.iter().map(|&index| vector.swizzle([index.into()])).collect::<Vec<_>>())?
            }
            (Op::Splat, [scalar]) if has_parts => {
                let function = format!("to_{ty}");
                p.overload(&function, args, ty, |p, args| {
                    let parts = ty.parts().map(|part| p.splat(&args[0], part)).collect::<Result<Vec<_>>>()?;
                    p.operation(&Op::Construct, &parts, ty)
                })?;
                Expr::call(function, args, ty).with_form(Form::Splat(Box::new(scalar.clone())))
            }
            (Op::Convert, _) if has_parts => p.on_components(&format!("to_{ty}"), op, args, ty)?,
            (Op::Select, [condition, ..]) if condition.ty.width() > 1 => p.on_components("select", op, args, ty)?,
            (Op::Binary(operator), [left, right]) if has_parts => {
                p.on_components(&format!("operator{}", operator.symbol()), op, args, ty)?;
                Expr::infix(left, operator.symbol(), right, Precedence::of(*operator), ty).with_form(Form::Plain)
            }
            (Op::Unary(operator), [operand]) if has_parts => {
                let symbol = if *operator == UnaryOp::Negate { "-" } else { "~" };
                p.on_components(&format!("operator{symbol}"), op, args, ty)?;
                Expr::prefix(symbol, operand, ty)
            }
            (Op::Binary(BinaryOp::Remainder), _) if ty.scalar().is_some_and(Scalar::is_float) => {
                p.math(intrinsic::MathOp::Fmod, args, ty)?
            }
            (Op::Binary(op), [left, right]) => {
                let result = p.common_binary(*op, left, right, ty)?;
                family::narrowed(p, result)?
            }
            (Op::Unary(op), [operand]) if ty != Type::bool() => {
                family::narrowed(p, Expr::prefix(if *op == UnaryOp::Negate { "-" } else { "~" }, operand, ty))?
            }
            (Op::Bitcast, [value]) if ty.as_pointer().or(value.ty.as_pointer()).is_some() => {
                p.template("($TR)$0", args, ty)?
            }
            (Op::Bitcast, _) => {
                p.declare_bit_cast();
                Expr::call(format!("bit_cast<{}>", p.type_name(ty)?), args, ty)
            }
            _ => return Ok(None),
        }))
    }

    fn intrinsic(p: &mut Writer<IS_CUDA>, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        p.cpp_intrinsic(intrinsic, args, ty)
    }

    fn zero(p: &mut Writer<IS_CUDA>, ty: Type) -> Result<Option<Expr>> {
        family::aggregate(p, ty, &[]).map(Some)
    }

    fn hint(_: &mut Writer<IS_CUDA>, region: &Op) -> Option<&'static str> {
        match region {
            Op::Loop(LoopHints { unroll: Unroll::Hint, .. }) if IS_CUDA => Some("#pragma unroll"),
            Op::Loop(LoopHints { unroll: Unroll::Never, .. }) if IS_CUDA => Some("#pragma unroll 1"),
            _ => None,
        }
    }
}

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    fn include(&mut self, header: &'static str) {
        self.language.headers.insert(header);
    }

    /// Adds a declaration to the file's types, unless it is there.
    fn declare_once(&mut self, text: &str) {
        if self.language.declared.insert(text.into()) {
            self.declare_type(text);
        }
    }

    /// Declares the overload of `function` for the types of `args`, which returns what `body` makes of its parameters.
    fn overload(
        &mut self,
        function: &str,
        args: &[Expr],
        ty: Type,
        body: impl FnOnce(&mut Self, &[Expr]) -> Result<Expr>,
    ) -> Result<()> {
        let parameters: Vec<_> =
            args.iter().zip(["a", "b", "c", "d"]).map(|(arg, name)| Expr::atom(name, arg.ty)).collect();
        let declarators =
            parameters.iter().map(|it| Cpp::declarator(self, it.ty, &it.text)).collect::<Result<Vec<_>>>()?;
        let head =
            format!("{}inline {} {function}({})", Cpp::<IS_CUDA>::DEVICE, self.type_name(ty)?, declarators.join(", "));
        if self.language.declared.insert(head.clone()) {
            let before = self.body.lines.len();
            let result = body(self, &parameters)?;
            let statements: String = self.body.lines.drain(before..).map(|line| line.text + " ").collect();
            self.declare_helper(&format!("{head} {{ {statements}return {result}; }}"));
        }
        Ok(())
    }

    /// A call to an overload of `function` that applies `op` to each component.
    fn on_components(&mut self, function: &str, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        self.overload(function, args, ty, |p, parameters| p.by_parts(op, parameters, ty))?;
        Ok(Expr::call(function, args, ty))
    }
}
