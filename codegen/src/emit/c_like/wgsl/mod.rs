//! WGSL, the shading language of WebGPU.
//!
//! Whatever this prints is free of shader-creation errors. [`constant_expressions`], [`endless_loops`] and
//! [`uniformity`] rewrite the IR to avoid them. [`validate`] refuses what no valid WGSL can mean.
//!
//! - A matrix's rows are the columns of the WGSL matrix, as in [GLSL](super::glsl).
//! - A parameter that is not `in` is a pointer to a local. The passes inline a call whose pointers could alias.
//! - Buffers hold [stored types](super::stored). If anything changes a variable atomically, all its integers are `atomic`.
//! - 64-bit numbers are the one exception: they are spelled as naga's extensions spell them, which browsers lack.

mod constant_expressions;
mod endless_loops;
mod format;
mod globals;
mod intrinsics;
mod layout;
mod stage;
mod texture;
mod uniformity;
mod validate;
mod words;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::expand::is_native_matrix;
use super::language::lists;
use super::operation::is_boolean;
use super::stored::Memory;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;
use crate::passes;

#[derive(Default)]
pub(super) struct Wgsl {
    directives: BTreeSet<&'static str>,
    has_64_bit_types: bool,
    atomic_globals: FxHashSet<GlobalId>,
    /// The textures that are sampled with a comparison, which have a type of their own.
    depth_textures: FxHashSet<GlobalId>,
    written_globals: FxHashSet<GlobalId>,
    /// The call that gives the content of a push constant, where that has arrays.
    unpacked: FxHashMap<GlobalId, Expr>,
}

type Writer<'m> = Printer<'m, Wgsl>;

/// Stands for `atomic<T>` among the stored types. No source can spell its name.
fn atomic(integer: Type) -> Type {
    Type::structure("atomic<>", vec![Field::new("value", integer)])
}

fn is_atomic(ty: Type) -> bool {
    matches!(ty.fields(), [field] if ty == atomic(field.ty))
}

impl TargetLanguage for Wgsl {
    const NAME: &'static str = "WGSL";
    const HAS_PRIVATE_ATOMICS: bool = false;
    const PASSES: passes::Options = passes::Options {
        indices_include_base: false,
        aliased_arguments: false,
        global_varyings: false,
        ..passes::Options::VULKAN
    };
    const IS_WGSL: bool = true;

    fn is_keyword(name: &str) -> bool {
        lists(words::KEYWORDS, name)
    }

    fn is_builtin(name: &str) -> bool {
        lists(words::BUILTINS, name) || lists(format::FORMATS, name) || words::is_numeric_type(name)
    }

    fn legalize(module: &mut Module) -> Result<()> {
        constant_expressions::legalize(module)?;
        endless_loops::legalize(module);
        uniformity::legalize(module)
    }

    fn begin(p: &mut Writer) -> Result<()> {
        p.admit_entry_points(&[Stage::Vertex, Stage::Fragment, Stage::Compute])?;
        p.language.atomic_globals = p.globals_used_by(|op| matches!(op, Op::Intrinsic(Intrinsic::Atomic(_))));
        p.language.depth_textures = p.depth_textures();
        p.language.written_globals = p.globals_used_by(|op| match op {
            Op::Intrinsic(intrinsic) => intrinsic.effect() == Effect::Writes,
            op => matches!(op, Op::Store | Op::TargetCode(_)),
        });
        p.validate()
    }

    fn header(p: &mut Writer) -> Result<Vec<String>> {
        let asked = p.module.extensions.iter().map(|extension| format!("enable {extension}"));
        let directives: BTreeSet<_> = p.language.directives.iter().map(|&it| it.to_owned()).chain(asked).collect();
        let remark = p
            .language
            .has_64_bit_types
            .then(|| "// 64-bit types are an extension of naga. Browsers refuse them.".into());
        Ok(remark.into_iter().chain(directives.iter().map(|directive| format!("{directive};"))).collect())
    }

    fn type_name(p: &mut Writer, ty: Type) -> Result<String> {
        let generic = |p: &mut Writer, family: String, scalar: Scalar| {
            let name = p.spelling(scalar)?.0;
            Ok(match name {
                "f32" | "i32" | "u32" => format!("{family}{}", &name[..1]),
                "f16" => format!("{family}h"),
                _ => format!("{family}<{name}>"),
            })
        };
        match *ty.kind() {
            TypeKind::Scalar(scalar) => Ok(p.spelling(scalar)?.0.into()),
            TypeKind::Vector(scalar, count) => generic(p, format!("vec{count}"), scalar),
            TypeKind::Matrix { scalar, rows, columns } if is_native_matrix(ty) => {
                generic(p, format!("mat{rows}x{columns}"), scalar)
            }
            TypeKind::Matrix { scalar, rows, columns } => p.type_name(Type::array(Type::vector(scalar, columns), rows)),
            TypeKind::Array(element, Some(length)) => Ok(format!("array<{}, {length}>", p.type_name(element)?)),
            TypeKind::Array(element, None) => Ok(format!("array<{}>", p.type_name(element)?)),
            TypeKind::Struct(_) if is_atomic(ty) => Ok(format!("atomic<{}>", p.type_name(ty.fields()[0].ty)?)),
            TypeKind::Struct(_) => {
                if !p.complete.contains(&ty) {
                    p.validate_struct(ty)?;
                }
                p.struct_name(ty)
            }
            _ => Err(p.unsupported(format_args!("a value of type `{ty}`"))),
        }
    }

    fn declarator(p: &mut Writer, ty: Type, name: &str) -> Result<String> {
        Ok(format!("{name}: {}", p.type_name(ty)?))
    }

    fn local(p: &mut Writer, ty: Type, name: &str, is_mutable: bool) -> Result<String> {
        p.validate_variable(ty)?;
        Ok(format!("{} {}", if is_mutable { "var" } else { "let" }, Self::declarator(p, ty, name)?))
    }

    fn field(p: &mut Writer, owner: Type, index: usize, name: &str) -> Result<String> {
        Ok(format!("{}{},", p.placement(owner, index)?, Self::declarator(p, owner.fields()[index].ty, name)?))
    }

    fn signature(p: &mut Writer, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        if let Some(entry) = p.entry_point_of(id) {
            return p.entry_signature(entry, name);
        }
        let function = p.module.function(id)?;
        let mut parameters = Vec::new();
        for (index, (parameter, name)) in
            (0..).zip(function.parameters.iter().zip(names)).filter(|(_, (_, name))| !name.is_empty())
        {
            p.validate_variable(parameter.ty)?;
            let ty = p.type_name(parameter.ty)?;
            if parameter.mode == Mode::In {
                parameters.push(format!("{name}: {ty}"));
            } else {
                parameters.push(format!("{name}: ptr<function, {ty}>"));
                p.body.variables.insert(Value(index), Expr::new(format!("*{name}"), parameter.ty, Precedence::Prefix));
            }
        }
        let result =
            if p.has_data(function.result) { format!(" -> {}", p.type_name(function.result)?) } else { String::new() };
        Ok(vec![format!("fn {name}({}){result}", parameters.join(", "))])
    }

    fn global(p: &mut Writer, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        p.declare_wgsl_global(id, global, name)
    }

    fn number(p: &mut Writer, scalar: Scalar, digits: String) -> Result<Expr> {
        Ok(Expr::atom(digits + p.spelling(scalar)?.1, scalar.into()))
    }

    fn operation(p: &mut Writer, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        let is_atomic = |place: &Expr| matches!(place.form, Form::Stored(stored, _) if is_atomic(stored));
        let template = match (op, args) {
            (Op::Content, [block]) => return p.contents(block, ty).map(Some),
            (Op::Element, [buffer, index]) => {
                let elements = p.contents(buffer, Type::unsized_array(ty))?;
                return p.operation(&Op::Index, &[elements, index.clone()], ty).map(Some);
            }
            (Op::Load, [place]) if is_atomic(place) => "atomicLoad(&$0)",
            (Op::Store, [place, _]) if is_atomic(place) => "atomicStore(&$0, $1)",
            (Op::Unary(_) | Op::Binary(_) | Op::Convert, _) if ty.is_matrix() => {
                return p.matrix_operation(op, args, ty);
            }
            (Op::Unary(UnaryOp::Negate), _) if ty.scalar().is_some_and(Scalar::is_unsigned) => "$TR() - $0",
            (Op::Binary(op), [left, right]) => return p.strict_binary(*op, left, right, ty).map(Some),
            (Op::Select, [condition, then, otherwise]) if ty.scalar().is_none() || ty.is_matrix() => {
                return condition.ty.is_scalar().then(|| p.select_by_branch(condition, then, otherwise)).transpose();
            }
            (Op::Select, [condition, then, otherwise]) => {
                return Ok(Some(Expr::call(
                    "select",
                    &[Self::argument(otherwise), Self::argument(then), condition.clone()],
                    ty,
                )));
            }
            (Op::Construct, _) => {
                p.validate_constructor(args.len())?;
                return Ok(Some(Expr::call(
                    p.type_name(ty)?,
                    &args.iter().map(Self::argument).collect::<Vec<_>>(),
                    ty,
                )));
            }
            // An infinity is an error in a constant expression, but not at run time.
            (Op::Bitcast, [Expr { form: Form::Constant(_), .. }]) if ty == Type::float() => {
                &p.helper("fromBits", ty, "fn $N(bits: u32) -> f32 {\n    return bitcast<f32>(bits);\n}")?
            }
            (Op::Bitcast, _) => "bitcast<$TR>($0)",
            _ => return Ok(None),
        };
        p.template(template, args, ty).map(Some)
    }

    fn intrinsic(p: &mut Writer, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        p.wgsl_intrinsic(intrinsic, args, ty)
    }

    /// `f(a < b, c > d)` would read as a template.
    fn argument(value: &Expr) -> Expr {
        if value.text.contains(" < ") { value.tightened(Precedence::Shift) } else { value.clone() }
    }

    fn reference(place: &Expr) -> Option<Expr> {
        match place.text.strip_prefix('*') {
            _ if matches!(place.form, Form::Component) => None,
            // Core WGSL passes only a whole variable by pointer, and naga fails on a part of one.
            _ if place.text.contains(['.', '[']) => None,
            Some(pointer) => Some(Expr::atom(pointer, place.ty)),
            None => Some(Expr::prefix("&", place, place.ty)),
        }
    }

    fn stored(ty: Type, memory: Memory) -> Option<Type> {
        match *ty.kind() {
            TypeKind::Matrix { .. } => {
                let rows = MemoryLayout { major: Major::Row, ..memory.layout };
                let is_tight = rows.footprint(ty) == MemoryLayout { rule: Packing::Std430, ..rows }.footprint(ty);
                (is_native_matrix(ty) && is_tight).then_some(ty)
            }
            TypeKind::Scalar(scalar) if memory.is_atomic && scalar.is_integer() => Some(atomic(ty)),
            _ => is_boolean(ty).then(|| ty.with_scalar(Scalar::U32)),
        }
    }

    fn zero(p: &mut Writer, ty: Type) -> Result<Option<Expr>> {
        Ok(Some(Expr::call(p.type_name(ty)?, &[], ty)))
    }
}

impl Writer<'_> {
    /// A scalar's name and the suffix of its literals.
    fn spelling(&mut self, scalar: Scalar) -> Result<(&'static str, &'static str)> {
        self.language.has_64_bit_types |= scalar.bits() == 64;
        Ok(match scalar {
            Scalar::Bool => ("bool", ""),
            Scalar::I32 => ("i32", "i"),
            Scalar::U32 => ("u32", "u"),
            Scalar::F32 => ("f32", "f"),
            Scalar::F16 => self.with("enable f16", ("f16", "h")),
            Scalar::I64 => ("i64", "li"),
            Scalar::U64 => ("u64", "lu"),
            Scalar::F64 => ("f64", "lf"),
            Scalar::I8 | Scalar::I16 | Scalar::U8 | Scalar::U16 => {
                return Err(self.unsupported(format_args!("the type `{scalar}`")));
            }
        })
    }

    /// Gives `code`, which needs the directive.
    fn with<T>(&mut self, directive: &'static str, code: T) -> T {
        self.language.directives.insert(directive);
        code
    }

    /// WGSL refuses to rank most operators against each other, and takes only an unsigned count for a shift.
    fn strict_binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr, ty: Type) -> Result<Expr> {
        let is_bitwise = matches!(op, BinaryOp::And | BinaryOp::Or | BinaryOp::Xor);
        if is_bitwise && is_boolean(ty) && !ty.is_scalar() && op != BinaryOp::Xor {
            let [left, right] = [left, right].map(|operand| operand.tightened(Precedence::Prefix));
            return Ok(Expr::infix(&left, op.symbol(), &right, Precedence::of(op), ty));
        }
        let mut right = if op.is_shift() { self.convert(right, Scalar::U32)? } else { right.clone() };
        // Beside a value that has a type, a literal needs none.
        let is_literal = |operand: &Expr| matches!(operand.form, Form::Constant(_));
        if is_literal(&right)
            && !is_literal(left)
            && [Type::int(), Type::float()].contains(&right.ty)
            && right.precedence == Precedence::Postfix
        {
            right.text.truncate(right.text.trim_end_matches(['i', 'f']).len());
        }
        let least = match op {
            BinaryOp::And | BinaryOp::Or if is_boolean(ty) => Precedence::Equality,
            _ if is_bitwise || op.is_shift() => Precedence::Prefix,
            _ => Precedence::Additive,
        };
        let [left, right] = [left, &right].map(|operand| match operand.precedence {
            Precedence::And | Precedence::Or if operand.precedence == logical(op) => operand.clone(),
            Precedence::BitAnd | Precedence::BitOr | Precedence::BitXor | Precedence::Shift => {
                operand.tightened(Precedence::Prefix)
            }
            _ => operand.tightened(least),
        });
        self.common_binary(op, &left, &right, ty)
    }
}

fn logical(op: BinaryOp) -> Precedence {
    match op {
        BinaryOp::And => Precedence::And,
        BinaryOp::Or => Precedence::Or,
        _ => Precedence::Postfix,
    }
}
