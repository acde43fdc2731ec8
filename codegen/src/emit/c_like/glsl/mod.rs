//! GLSL 4.60 for Vulkan.
//!
//! - A matrix's rows are the columns of the GLSL matrix, so that indexing means the same in both. Products swap their
//!   operands, and `row_major` and `column_major` swap their meanings. A matrix that GLSL lacks is an array of rows.
//! - A pointer is a `uint64_t` until it is dereferenced.

mod buffers;
mod intrinsics;
mod layout;
mod ray;
mod stage;
mod texture;
mod words;

use std::collections::BTreeSet;

use super::expand::{has_foreign_matrix, is_native_matrix};
use super::language::{array_dimensions, copying_qualifier, lists};
use super::operation::is_boolean;
use super::{Expr, Form, Printer, TargetLanguage};
use crate::ir::*;
use crate::passes;

#[derive(Default)]
pub(super) struct Glsl {
    extensions: BTreeSet<&'static str>,
    /// The `layout(...) in;` lines and their like that the code turns out to need.
    modes: BTreeSet<&'static str>,
    buffers: buffers::Buffers,
    /// The variables that hand a payload on to another stage. Their positions are their locations.
    payloads: Vec<String>,
}

type Writer<'m> = Printer<'m, Glsl>;

impl TargetLanguage for Glsl {
    const NAME: &'static str = "GLSL";
    const HAS_PRIVATE_ATOMICS: bool = false;
    const HAS_PRECISE: bool = true;
    const PASSES: passes::Options = passes::Options::VULKAN;

    fn is_keyword(name: &str) -> bool {
        lists(words::KEYWORDS, name) || words::is_type(name) || name.starts_with("gl_") || name.starts_with("GL_")
    }

    fn is_builtin(name: &str) -> bool {
        lists(words::BUILTINS, name) || words::is_in_builtin_family(name)
    }

    fn begin(p: &mut Writer) -> Result<()> {
        match &p.module.entry_points[..] {
            [] => {}
            [entry] => p.name_function(entry.signature.function, "main"),
            [_, second, ..] => {
                p.origin = second.origin;
                return Err(p.unsupported("more than one entry point in a file; choose one with `-entry`"));
            }
        }
        Ok(())
    }

    fn header(p: &mut Writer) -> Result<Vec<String>> {
        for mention in p.entry().iter().flat_map(|entry| &entry.mentions) {
            p.global(mention.global)?;
        }
        let modes = p.stage_modes()?;
        let asked = p.module.extensions.iter().map(Name::as_str).filter(|name| !p.language.extensions.contains(name));
        let extensions =
            p.language.extensions.iter().copied().chain(asked).map(|name| format!("#extension {name} : require"));
        Ok(["#version 460".into()].into_iter().chain(extensions).chain([String::new()]).chain(modes).collect())
    }

    fn type_name(p: &mut Writer, ty: Type) -> Result<String> {
        Ok(match *ty.kind() {
            TypeKind::Void => "void".into(),
            TypeKind::Scalar(scalar) => p.spelling(scalar).0.into(),
            TypeKind::Vector(scalar, count) => format!("{}vec{count}", p.spelling(scalar).1),
            TypeKind::Matrix { scalar, rows, columns } if !is_native_matrix(ty) => {
                format!("{}[{rows}]", p.type_name(Type::vector(scalar, columns))?)
            }
            TypeKind::Matrix { scalar, rows, columns } if rows == columns => {
                format!("{}mat{rows}", p.spelling(scalar).1)
            }
            TypeKind::Matrix { scalar, rows, columns } => format!("{}mat{rows}x{columns}", p.spelling(scalar).1),
            TypeKind::Array(..) => {
                let (element, dimensions) = array_dimensions(ty);
                let element = p.type_name(element)?;
                let (base, rows) = element.split_at(element.find('[').unwrap_or(element.len()));
                format!("{base}{dimensions}{rows}")
            }
            TypeKind::Struct(_) => p.struct_name(ty)?,
            TypeKind::Pointer(Pointer { space: AddressSpace::Device, .. }) => p.type_name(Scalar::U64.into())?,
            TypeKind::Resource(Resource::Texture(ref texture)) => p.texture_type(texture)?,
            TypeKind::Resource(Resource::Sampler { comparison }) => {
                if comparison { "samplerShadow" } else { "sampler" }.into()
            }
            TypeKind::Resource(Resource::AccelerationStructure) => {
                p.require_rays();
                "accelerationStructureEXT".into()
            }
            TypeKind::RayQuery(_) => {
                p.require("GL_EXT_ray_query");
                "rayQueryEXT".into()
            }
            _ => return Err(p.unsupported(format_args!("a value of type `{ty}`"))),
        })
    }

    fn signature(p: &mut Writer, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        let function = p.module.function(id)?;
        let mut parameters = Vec::new();
        for (parameter, name) in function.parameters.iter().zip(names).filter(|(_, name)| !name.is_empty()) {
            // A query is always passed by reference, and cannot say so.
            let mode = if matches!(parameter.ty.kind(), TypeKind::RayQuery(_)) { Mode::In } else { parameter.mode };
            parameters.push(format!("{}{}", copying_qualifier(mode), Self::declarator(p, parameter.ty, name)?));
        }
        let result = if p.has_data(function.result) { p.type_name(function.result)? } else { "void".into() };
        let reconverges =
            p.entry().is_some_and(|it| it.signature.function == id && it.attributes.maximal_reconvergence);
        let attribute =
            if reconverges { p.with("GL_EXT_maximal_reconvergence", " [[maximally_reconverges]]") } else { "" };
        Ok(vec![format!("{result} {name}({}){attribute}", parameters.join(", "))])
    }

    fn global(p: &mut Writer, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        let qualifiers = match &global.storage {
            Storage::Uniform(_) => return p.declare_resource(id, global.ty, name),
            Storage::Input(leaves) => return p.declare_varying(id, global.ty, leaves, "in", name),
            Storage::Output(leaves) => return p.declare_varying(id, global.ty, leaves, "out", name),
            Storage::GroupShared(_) if p.is_task_payload(id) => "taskPayloadSharedEXT",
            Storage::GroupShared(_) => "shared",
            Storage::Static { .. } | Storage::Constant { .. } => "",
            Storage::Table(_) => "const",
            Storage::Specialization { id, .. } => &format!("layout(constant_id = {id}) const"),
            Storage::Payload(PayloadKind::Ray) => "rayPayloadInEXT",
            Storage::Payload(PayloadKind::Callable) => "callableDataInEXT",
            Storage::Payload(PayloadKind::HitAttributes) => "hitAttributeEXT",
            Storage::Payload(PayloadKind::Task) => "taskPayloadSharedEXT",
        };
        p.declare_variable(id, qualifiers, global.ty, &name)?;
        Ok(Expr::atom(name, global.ty))
    }

    fn number(p: &mut Writer, scalar: Scalar, digits: String) -> Result<Expr> {
        let (name, _, suffix) = p.spelling(scalar);
        Ok(Expr::atom(if scalar.bits() == 8 { format!("{name}({digits})") } else { digits + suffix }, scalar.into()))
    }

    fn operation(p: &mut Writer, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        let template = match (op, args) {
            (Op::Content | Op::Element | Op::Deref | Op::AddressOf | Op::Offset, _) => {
                return p.reach(op, args, ty).map(Some);
            }
            (Op::Index, [whole @ Expr { form: Form::Scattered(_), .. }, index]) => {
                return Ok(Some(Expr::atom(whole.text.replace(stage::VERTEX_INDEX, &index.text), ty)));
            }
            (Op::Unary(UnaryOp::Negate) | Op::Binary(BinaryOp::Divide) | Op::Convert, _)
                if ty.is_matrix() && !has_foreign_matrix(args, ty) =>
            {
                return Ok(None);
            }
            (Op::Unary(_) | Op::Binary(_) | Op::Convert, _) if ty.is_matrix() => {
                return p.matrix_operation(op, args, ty);
            }
            (Op::Unary(UnaryOp::Not), _) if is_boolean(ty) && !ty.is_scalar() => "not",
            (Op::Binary(BinaryOp::Remainder), _) if !ty.scalar().is_some_and(Scalar::is_unsigned) => {
                let is_float = ty.scalar().is_some_and(Scalar::is_float);
                &p.helper("remainder", ty, if is_float { FLOAT_REMAINDER } else { SIGNED_REMAINDER })?
            }
            (Op::Binary(op), [left, _]) if op.is_comparison() && !ty.is_scalar() => match op {
                BinaryOp::Equal => "equal",
                BinaryOp::NotEqual => "notEqual",
                _ if is_boolean(left.ty) => return Ok(None),
                BinaryOp::Less => "lessThan",
                BinaryOp::LessEqual => "lessThanEqual",
                BinaryOp::Greater => "greaterThan",
                _ => "greaterThanEqual",
            },
            (Op::Select, [condition, ..]) if condition.ty.width() > 1 => "mix($2, $1, $0)",
            (Op::Bitcast, [value]) => match value.ty.scalar().zip(ty.scalar()) {
                None => return Ok(Some(Expr { ty, form: Form::Plain, ..value.clone() })),
                Some((from, to)) if from.is_integer() && to.is_integer() => return p.convert(value, to).map(Some),
                Some((from, to)) => {
                    p.spelling(to);
                    &bits_function(from, to)
                }
            },
            (Op::NonUniform, _) => p.with("GL_EXT_nonuniform_qualifier", "nonuniformEXT"),
            (Op::Discard, _) => {
                p.require("GL_EXT_demote_to_helper_invocation");
                p.line("demote;");
                return Ok(Some(Expr::nothing(ty)));
            }
            (Op::AppendVertex, []) => "EmitVertex",
            (Op::RestartStrip, []) => "EndPrimitive",
            _ => return Ok(None),
        };
        p.template(template, args, ty).map(Some)
    }

    fn intrinsic(p: &mut Writer, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        p.glsl_intrinsic(intrinsic, args, ty)
    }

    fn hint(p: &mut Writer, region: &Op) -> Option<&'static str> {
        let hint = match region {
            Op::If(BranchHint::Flatten) => "[[flatten]]",
            Op::If(BranchHint::Branch) => "[[dont_flatten]]",
            Op::Loop(LoopHints { unroll: Unroll::Hint, .. }) => "[[unroll]]",
            Op::Loop(LoopHints { unroll: Unroll::Never, .. }) => "[[dont_unroll]]",
            _ => return None,
        };
        Some(p.with("GL_EXT_control_flow_attributes", hint))
    }
}

// GLSL's `mod` has the sign of the divisor, and its `%` is undefined for negative numbers.
const FLOAT_REMAINDER: &str = "$T $N($T x, $T y) {\n    return sign(x) * mod(abs(x), abs(y));\n}";
const SIGNED_REMAINDER: &str = "$T $N($T x, $T y) {\n    return x - x / y * y;\n}";

impl Writer<'_> {
    fn require(&mut self, extension: &'static str) {
        self.language.extensions.insert(extension);
    }

    /// Gives `code`, which needs the extension.
    fn with<T>(&mut self, extension: &'static str, code: T) -> T {
        self.require(extension);
        code
    }

    /// A scalar's name, the prefix of its vectors and matrices, and the suffix of its literals.
    fn spelling(&mut self, scalar: Scalar) -> (&'static str, &'static str, &'static str) {
        if scalar.bits() != 32 && scalar != Scalar::F64 {
            self.require("GL_EXT_shader_explicit_arithmetic_types");
        }
        match scalar {
            Scalar::Bool => ("bool", "b", ""),
            Scalar::I8 => ("int8_t", "i8", ""),
            Scalar::I16 => ("int16_t", "i16", "s"),
            Scalar::I32 => ("int", "i", ""),
            Scalar::I64 => ("int64_t", "i64", "l"),
            Scalar::U8 => ("uint8_t", "u8", ""),
            Scalar::U16 => ("uint16_t", "u16", "us"),
            Scalar::U32 => ("uint", "u", "u"),
            Scalar::U64 => ("uint64_t", "u64", "ul"),
            Scalar::F16 => ("float16_t", "f16", "hf"),
            Scalar::F32 => ("float", "", ""),
            Scalar::F64 => ("double", "d", "lf"),
        }
    }
}

/// Such as `floatBitsToUint` or `int16BitsToFloat16`.
fn bits_function(from: Scalar, to: Scalar) -> String {
    let word = |scalar: Scalar| match scalar {
        Scalar::F64 => "double".into(),
        Scalar::F16 => "float16".into(),
        _ => scalar.to_string().replace("_t", ""),
    };
    let to: String = word(to);
    format!("{}BitsTo{}{}", word(from), to[..1].to_uppercase(), &to[1..])
}
