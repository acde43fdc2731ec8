//! The Metal Shading Language, version 2.4.
//!
//! Atomics on floats need 3.0, and atomics on textures 3.1. `printf` and barriers that do not wait need 3.2.
//!
//! - Metal has no mutable globals, so a thread is an object of the struct `Shader`, whose members are the globals and
//!   whose methods are the functions.
//! - A matrix's rows are the columns of the Metal matrix, as in [GLSL](super::glsl).
//! - A structured buffer is packed as in C, so its vectors are [stored](super::stored) as `packed` ones or as arrays.

mod argument_buffer;
mod globals;
mod intrinsics;
mod ray;
mod stage;
mod texture;
mod words;

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::cpp::family;
use super::expand::is_native_matrix;
use super::stored::{Memory, viewed};
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;
use crate::passes;

#[derive(Default)]
pub(super) struct Metal {
    /// The textures that are sampled with a comparison, which have a type of their own.
    depth_textures: FxHashSet<GlobalId>,
    /// The textures that are loaded from, or changed atomically.
    read_textures: FxHashSet<GlobalId>,
    arguments: argument_buffer::Arguments,
    /// Besides the standard one.
    headers: BTreeSet<&'static str>,
}

type Writer<'m> = Printer<'m, Metal>;

/// The attribute that orders the accesses of overlapping fragments. One group keeps all resources in one order.
const RASTER_ORDER: &str = "raster_order_group(0)";

fn is_rasterizer_ordered(ty: Type) -> bool {
    ty.without_arrays().as_resource().and_then(Resource::access) == Some(Access::RasterizerOrdered)
}

/// Stands for `packed_float3` and its like among the stored types. No source can spell its name.
fn packed(vector: Type) -> Type {
    Type::structure("packed<>", vec![Field::new("value", vector)])
}

fn is_packed(ty: Type) -> bool {
    matches!(ty.fields(), [field] if ty == packed(field.ty))
}

impl TargetLanguage for Metal {
    const NAME: &'static str = "Metal";
    const HAS_PRIVATE_ATOMICS: bool = false;
    const PASSES: passes::Options = passes::Options { explicit_interlock: false, ..passes::Options::VULKAN };

    fn is_keyword(name: &str) -> bool {
        words::is_keyword(name)
    }

    fn is_builtin(name: &str) -> bool {
        words::is_builtin(name)
    }

    fn begin(p: &mut Writer) -> Result<()> {
        p.admit_entry_points(&[Stage::Vertex, Stage::Fragment, Stage::Compute])?;
        p.language.depth_textures = p.depth_textures();
        p.language.read_textures = texture::read_textures(p.module);
        Ok(())
    }

    fn header(p: &mut Writer) -> Result<Vec<String>> {
        let includes = ["metal_stdlib"].iter().chain(&p.language.headers).map(|header| format!("#include <{header}>"));
        Ok(includes.chain(["using namespace metal;".into()]).collect())
    }

    fn enclosure(p: &mut Writer) -> Result<Option<[String; 2]>> {
        let entries = p.module.entry_points.iter().map(|entry| p.entry_function(entry)).collect::<Result<Vec<_>>>()?;
        Ok(Some(["struct Shader {".into(), format!("}};\n\n{}", entries.join("\n\n"))]))
    }

    fn type_name(p: &mut Writer, ty: Type) -> Result<String> {
        Ok(match *ty.kind() {
            TypeKind::Scalar(scalar) => match scalar {
                Scalar::I8 => "char".into(),
                Scalar::U8 => "uchar".into(),
                Scalar::I16 => "short".into(),
                Scalar::U16 => "ushort".into(),
                Scalar::I64 => "long".into(),
                Scalar::U64 => "ulong".into(),
                Scalar::F64 => return Err(p.unsupported("the type `double`")),
                Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F16 | Scalar::F32 => scalar.to_string(),
            },
            TypeKind::Vector(scalar, count) => format!("{}{count}", p.type_name(scalar.into())?),
            TypeKind::Matrix { scalar, rows, columns } if is_native_matrix(ty) => {
                format!("{}{rows}x{columns}", p.type_name(scalar.into())?)
            }
            TypeKind::Matrix { scalar, rows, columns } => {
                p.type_name(Type::array(Type::vector(scalar, columns), rows))?
            }
            TypeKind::Array(element, Some(length)) => format!("array<{}, {length}>", p.type_name(element)?),
            // Only the end of a buffer has no length, and Metal checks no index.
            TypeKind::Array(element, None) => format!("array<{}, 1>", p.type_name(element)?),
            TypeKind::Struct(_) if is_packed(ty) => format!("packed_{}", p.type_name(ty.fields()[0].ty)?),
            TypeKind::Struct(_) => p.struct_name(ty)?,
            TypeKind::Resource(Resource::Sampler { .. }) => "sampler".into(),
            TypeKind::Resource(Resource::Texture(ref texture)) => p.texture_type(texture)?,
            TypeKind::Resource(Resource::AccelerationStructure) => p.with_rays(ray::SCENE).into(),
            TypeKind::Resource(_) => p.pointer_to(ty)?,
            TypeKind::RayQuery(_) => p.with_rays(ray::QUERY).into(),
            // It has its own type only while it is dereferenced, so that a struct can point to itself.
            TypeKind::Pointer(Pointer { space: AddressSpace::Device, .. }) => "ulong".into(),
            _ => return Err(p.unsupported(format_args!("a value of type `{ty}`"))),
        })
    }

    fn declarator(p: &mut Writer, ty: Type, name: &str) -> Result<String> {
        Ok(format!("{} {name}", p.type_name(ty)?))
    }

    fn field(p: &mut Writer, owner: Type, index: usize, name: &str) -> Result<String> {
        let ty = owner.fields()[index].ty;
        let order = if is_rasterizer_ordered(ty) { format!(" [[{RASTER_ORDER}]]") } else { String::new() };
        Ok(format!("{}{order};", Self::declarator(p, ty, name)?))
    }

    fn signature(p: &mut Writer, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        Ok(vec![family::signature(p, id, name, names, "thread ")?])
    }

    fn global(p: &mut Writer, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        p.declare_metal_global(id, global, name)
    }

    fn number(p: &mut Writer, scalar: Scalar, digits: String) -> Result<Expr> {
        let text = match scalar {
            Scalar::I32 | Scalar::Bool => digits,
            Scalar::U32 => digits + "u",
            Scalar::I64 => digits + "l",
            Scalar::U64 => digits + "ul",
            Scalar::F16 => digits + "h",
            Scalar::F32 => digits + "f",
            _ => format!("{}({digits})", p.type_name(scalar.into())?),
        };
        Ok(Expr::atom(text, scalar.into()))
    }

    fn operation(p: &mut Writer, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        Ok(Some(match (op, args) {
            (Op::Index, [Expr { form: Form::Handle(id, _), .. }, index]) if p.language.arguments.has(*id) => {
                p.argument_at(*id, index, ty)?
            }
            (Op::Content, [block @ Expr { form: Form::Handle(id, _), .. }])
                if let Some((content, memory)) = p.language.arguments.content_of(*id) =>
            {
                viewed(block.pointee(ty), p.stored_type(content, memory)?, memory)
            }
            (Op::Load | Op::Store | Op::Index, [place @ Expr { form: Form::Stored(stored, _), .. }, rest @ ..])
                if is_packed(*stored) =>
            {
                let plain = place.clone().with_form(Form::Plain);
                match (op, rest) {
                    (Op::Index, [index]) => plain.subscript(index, ty).with_form(Form::Component),
                    (_, [value]) => p.access(plain, Some(value), ty)?,
                    _ => Expr::call(p.type_name(ty)?, &[plain], ty),
                }
            }
            (Op::Content | Op::Element | Op::Deref, [holder, index @ ..]) => {
                let (held, memory) =
                    held_by(holder.ty).ok_or_else(|| p.unsupported(format_args!("this use of a `{}`", holder.ty)))?;
                let text = if *op == Op::Deref {
                    format!("(({}){})", p.pointer_to(holder.ty)?, holder.at(Precedence::Prefix))
                } else {
                    holder.text.clone()
                };
                let [index] = index else { return p.stored_place(Expr::atom(text, ty).pointee(ty), memory).map(Some) };
                let elements = p.stored_place(Expr::atom(text, Type::unsized_array(held)), memory)?;
                p.operation(&Op::Index, &[elements, index.clone()], ty)?
            }
            (Op::Offset, _) => {
                let pointer = p.pointer_to(ty)?;
                p.template(&format!("ulong(({pointer})$0 + $1)"), args, ty)?
            }
            (Op::Construct, _) if ty.width() == 1 && !is_native_matrix(ty) => family::aggregate(p, ty, args)?,
            (Op::Unary(_) | Op::Binary(_) | Op::Convert, _) if ty.is_matrix() => {
                return p.matrix_operation(op, args, ty);
            }
            (Op::Select, [condition, ..]) if condition.ty.width() > 1 => p.template("select($2, $1, $0)", args, ty)?,
            (Op::Binary(BinaryOp::Remainder), _) if ty.scalar().is_some_and(Scalar::is_float) => {
                p.template("fmod", args, ty)?
            }
            (Op::Binary(op), [left, right]) => {
                let right = if op.is_shift() && ty.width() > 1 {
                    p.convert(right, ty.scalar().unwrap_or(Scalar::U32))?
                } else {
                    right.clone()
                };
                let result = p.common_binary(*op, left, &right, ty)?;
                if ty == Scalar::F16.into() { result } else { family::narrowed(p, result)? }
            }
            (Op::Unary(op), [operand]) if ty.scalar().is_some_and(Scalar::is_integer) => {
                family::narrowed(p, Expr::prefix(if *op == UnaryOp::Negate { "-" } else { "~" }, operand, ty))?
            }
            (Op::Bitcast, [value]) if ty.scalar().zip(value.ty.scalar()).is_none() => {
                Expr { ty, form: Form::Plain, ..value.clone() }
            }
            (Op::Bitcast, _) => Expr::call(format!("as_type<{}>", p.type_name(ty)?), args, ty),
            (Op::Discard, _) => Expr::call("discard_fragment", &[], ty),
            _ => return Ok(None),
        }))
    }

    fn intrinsic(p: &mut Writer, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        p.metal_intrinsic(intrinsic, args, ty)
    }

    fn reference(place: &Expr) -> Option<Expr> {
        (!matches!(place.form, Form::Component)).then(|| place.clone())
    }

    fn stored(ty: Type, memory: Memory) -> Option<Type> {
        let is_tight = !matches!(memory.layout.rule, Packing::Metal | Packing::Std430);
        let component = |scalar| {
            if scalar == Scalar::Bool && memory.layout.rule == Packing::Scalar { Scalar::U32 } else { scalar }
        };
        match *ty.kind() {
            TypeKind::Scalar(scalar) => Some(component(scalar).into()),
            TypeKind::Vector(scalar, _) if scalar.is_float() => is_tight.then(|| packed(ty)),
            // Only an array's element can be changed atomically.
            TypeKind::Vector(scalar, count) => is_tight.then(|| Type::array(component(scalar).into(), count)),
            _ => (!is_tight && is_native_matrix(ty)).then_some(ty),
        }
    }

    fn zero(p: &mut Writer, ty: Type) -> Result<Option<Expr>> {
        family::aggregate(p, ty, &[]).map(Some)
    }
}

/// What a buffer or a pointer to device memory leads to, and how that is laid out.
fn held_by(holder: Type) -> Option<(Type, Memory)> {
    match *holder.kind() {
        TypeKind::Pointer(Pointer { pointee: held, space: AddressSpace::Device, layout })
        | TypeKind::Resource(
            Resource::Block { content: held, layout, .. } | Resource::StructuredBuffer { element: held, layout, .. },
        ) => Some((held, Memory::new(layout))),
        TypeKind::Resource(Resource::ByteBuffer { .. }) => {
            Some((Scalar::U8.into(), Memory::new(MemoryLayout::NATURAL)))
        }
        _ => None,
    }
}

impl Writer<'_> {
    /// The type of the pointer that stands for a buffer or a pointer to device memory.
    fn pointer_to(&mut self, holder: Type) -> Result<String> {
        let (held, memory) = held_by(holder).ok_or_else(|| self.unsupported(format_args!("a `{holder}`")))?;
        let space = match holder.as_resource() {
            Some(Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. }) => "constant",
            Some(resource) if !resource.is_writable() => "const device",
            _ => "device",
        };
        let stored = self.stored_type(held, memory)?;
        Ok(format!("{space} {}*", if self.has_data(stored) { self.type_name(stored)? } else { "char".into() }))
    }
}
