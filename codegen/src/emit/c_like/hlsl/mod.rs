//! HLSL 2021, for shader model 6.
//!
//! Entry points keep their parameters, which carry semantics. A texture with its own sampler is two globals.

mod bytes;
mod globals;
mod intrinsics;
mod payload;
mod semantics;
mod stage;
mod texture;
pub(super) mod words;

use rustc_hash::{FxHashMap, FxHashSet};

use super::expr::list;
use super::language::{array_dimensions, lists};
use super::operation::is_boolean;
use super::stored::Memory;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;
use crate::passes;

#[derive(Default)]
pub(super) struct Hlsl {
    semantics: semantics::Semantics,
    ray_payloads: FxHashSet<Type>,
    registers: Vec<globals::Registers>,
    /// The names of the members of each `cbuffer`, which are global.
    members: FxHashMap<GlobalId, Vec<String>>,
    /// The textures that are sampled with a comparison.
    compared: FxHashSet<GlobalId>,
}

type Writer<'m> = Printer<'m, Hlsl>;

impl TargetLanguage for Hlsl {
    const NAME: &'static str = "HLSL";
    const HAS_PRIVATE_ATOMICS: bool = false;
    const HAS_PRECISE: bool = true;
    const PASSES: passes::Options = passes::Options {
        indices_include_base: false,
        explicit_interlock: false,
        keep_varyings: true,
        open_ended_structs: false,
        typed_byte_access: true,
        ..passes::Options::VULKAN
    };
    const COUNTER_OUTLIVES_LOOP: bool = true;

    fn is_keyword(name: &str) -> bool {
        lists(words::KEYWORDS, name) || words::is_numeric_type(name)
    }

    fn is_builtin(name: &str) -> bool {
        lists(words::BUILTINS, name) || words::is_in_builtin_family(name)
    }

    fn begin(p: &mut Writer) -> Result<()> {
        p.language.compared = p.depth_textures();
        p.plan_payloads()?;
        p.plan_interface()
    }

    fn header(p: &mut Writer) -> Result<Vec<String>> {
        let major = if p.module.loose_uniforms.layout.major == Major::Row { "row_major" } else { "column_major" };
        Ok(vec![format!("#pragma pack_matrix({major})")])
    }

    fn type_name(p: &mut Writer, ty: Type) -> Result<String> {
        Ok(match ty.kind() {
            TypeKind::Void | TypeKind::Scalar(_) | TypeKind::Vector(..) | TypeKind::Matrix { .. } => {
                bytes::widened(ty).to_string()
            }
            TypeKind::Struct(_) if is_builtin_struct(ty) => ty.to_string(),
            TypeKind::Struct(_) => p.struct_name(ty)?,
            // A result or a template argument cannot have a declarator.
            TypeKind::Array(..) => p.once("Array", ty, |p, name| {
                let declarator = Self::declarator(p, ty, name)?;
                p.declare_type(&format!("typedef {declarator};"));
                Ok(())
            })?,
            TypeKind::Resource(resource) => p.resource_type(resource)?,
            TypeKind::RayQuery(flags) => format!("RayQuery<{flags}>"),
            TypeKind::Pointer(_) => return Err(p.unsupported("a pointer")),
            TypeKind::Place(_)
            | TypeKind::SpecializedArray(..)
            | TypeKind::HitObject
            | TypeKind::Cooperative(_)
            | TypeKind::Foreign(_)
            | TypeKind::String => {
                return Err(p.unsupported(format_args!("a value of type `{ty}`")));
            }
        })
    }

    fn field(p: &mut Writer, owner: Type, index: usize, name: &str) -> Result<String> {
        let mut field = owner.fields()[index].clone();
        if p.language.semantics.unsigned_fields.contains(&(owner, index)) {
            field.ty = Type::uint();
        }
        let declarator = p.member(&field, name)?;
        let (modifiers, semantic) = semantics::Label::affixes(p.language.semantics.fields.get(&(owner, index)));
        // A payload inside a payload has its own qualifiers.
        let is_payload = |ty| p.language.ray_payloads.contains(&ty);
        let access = if is_payload(owner) && !is_payload(field.ty) { payload::ACCESS_QUALIFIERS } else { "" };
        Ok(format!("{modifiers}{declarator}{semantic}{access};"))
    }

    fn struct_keyword(p: &Writer, ty: Type) -> &'static str {
        if p.language.ray_payloads.contains(&ty) { "struct [raypayload]" } else { "struct" }
    }

    fn signature(p: &mut Writer, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        p.stage_signature(id, name, names)
    }

    fn global(p: &mut Writer, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        p.declare_hlsl_global(id, global, name)
    }

    fn number(_: &mut Writer, scalar: Scalar, digits: String) -> Result<Expr> {
        let suffix = match scalar {
            Scalar::I8 | Scalar::I32 | Scalar::Bool => "",
            Scalar::U8 | Scalar::U32 => "u",
            Scalar::I64 => "ll",
            Scalar::U64 => "ull",
            Scalar::F16 => "h",
            Scalar::F32 => "f",
            Scalar::F64 => "l",
            Scalar::I16 | Scalar::U16 => {
                return Ok(Expr::atom(format!("{scalar}({digits})"), scalar.into()));
            }
        };
        Ok(Expr::atom(digits + suffix, scalar.into()))
    }

    fn operation(p: &mut Writer, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        Ok(Some(match (op, args) {
            (Op::Content, [block]) => p.content(block, ty)?,
            (Op::Element, [buffer, index])
                if let Some(wrapper) = buffer.ty.as_resource().and_then(|it| p.element_wrapper(it)) =>
            {
                buffer.subscript(index, wrapper).member(globals::VALUE, ty)
            }
            (Op::Field(index), [Expr { form: Form::Scattered(id), .. }]) => {
                Expr::atom(p.language.members[id][*index as usize].clone(), ty)
            }
            (&(Op::Field(index) | Op::Extract(index)), [whole])
                if p.language.semantics.unsigned_fields.contains(&(whole.ty, index as usize)) =>
            {
                let as_uint = Form::Stored(Type::uint(), Memory::new(MemoryLayout::NATURAL));
                let field = p.part(whole, index)?.with_form(as_uint);
                if *op == Op::Field(index) { field } else { p.operation(&Op::Load, &[field], ty)? }
            }
            (Op::Unary(_) | Op::Binary(_) | Op::Convert | Op::Bitcast, _) if bytes::has_bytes(ty) => {
                p.in_words(op, args, ty)?
            }
            (Op::Binary(BinaryOp::Remainder), _) if ty.scalar() == Some(Scalar::F64) => {
                let whole = ty.with_scalar(Scalar::I64);
                p.template(&format!("$0 - $1 * ($TR)({whole})($0 / $1)"), args, ty)?
            }
            // An element of the heap takes its type from the variable that it is put in.
            (Op::Index, [heap @ Expr { form: Form::Handle(id, _), .. }, index])
                if matches!(p.binding(*id)?.slot, Slot::Heap { .. }) =>
            {
                let resource = p.variable("resource", ty, Some(&heap.subscript(index, ty)))?;
                resource.with_form(Form::Handle(*id, format!("[{index}]")))
            }
            (Op::Construct, _) if ty.scalar().is_none() => {
                Expr::new(format!("{{ {} }}", list(args)), ty, Precedence::Initializer)
            }
            (Op::Convert, [value]) if ty.is_matrix() => cast(p, value, ty)?,
            (Op::Splat, [scalar]) => cast(p, scalar, ty)?.with_form(Form::Splat(Box::new(scalar.clone()))),
            (Op::Select, [condition, ..]) if ty.width() > 1 && !condition.ty.is_scalar() => {
                Expr::call("select", args, ty)
            }
            // `?:` is only for numbers.
            (Op::Select, [condition, then, otherwise]) if ty.scalar().is_none() => {
                p.select_by_branch(condition, then, otherwise)?
            }
            (Op::Binary(BinaryOp::And), _) if is_boolean(ty) && ty.width() > 1 => Expr::call("and", args, ty),
            (Op::Binary(BinaryOp::Or), _) if is_boolean(ty) && ty.width() > 1 => Expr::call("or", args, ty),
            (Op::Binary(_) | Op::Unary(_), [first, ..])
                if first.ty.is_matrix() && !first.ty.scalar().is_some_and(Scalar::is_float) =>
            {
                p.by_parts(op, args, ty)?
            }
            (Op::Bitcast, [value]) if ty.scalar().is_some() && value.ty.scalar().is_some() => bitcast(p, value, ty)?,
            (Op::NonUniform, [index]) => Expr::call("NonUniformResourceIndex", std::slice::from_ref(index), ty),
            (Op::AppendVertex, _) => p.template(".Append", args, ty)?,
            (Op::RestartStrip, _) => p.template(".RestartStrip", args, ty)?,
            _ => return Ok(None),
        }))
    }

    fn intrinsic(p: &mut Writer, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        if bytes::has_bytes(ty) && matches!(intrinsic, Intrinsic::Math(_) | Intrinsic::WaveScan(..)) {
            return p.in_words(&Op::Intrinsic(intrinsic), args, ty);
        }
        p.hlsl_intrinsic(intrinsic, args, ty)
    }

    fn zero(p: &mut Writer, ty: Type) -> Result<Option<Expr>> {
        // Only a struct can be cast from zero in every compiler.
        if ty.as_struct().is_none() {
            return Ok(None);
        }
        let zero = p.int(0)?;
        cast(p, &zero, ty).map(Some)
    }

    fn hint(_: &mut Writer, region: &Op) -> Option<&'static str> {
        match region {
            Op::If(BranchHint::Flatten) => Some("[flatten]"),
            Op::If(BranchHint::Branch) => Some("[branch]"),
            Op::Loop(LoopHints { unroll: Unroll::Hint, .. }) => Some("[unroll]"),
            Op::Loop(LoopHints { unroll: Unroll::Never, .. }) => Some("[loop]"),
            _ => None,
        }
    }
}

impl Writer<'_> {
    /// A field's declarator, with the order of its matrices where that is not the default.
    fn member(&mut self, field: &Field, name: &str) -> Result<String> {
        let major = match field.major.unwrap_or(self.module.loose_uniforms.layout.major) {
            _ if !array_dimensions(field.ty).0.is_matrix() => "",
            Major::Row => "row_major ",
            Major::Column if field.major.is_some() => "column_major ",
            Major::Column => "",
        };
        Ok(format!("{major}{}", Hlsl::declarator(self, field.ty, name)?))
    }
}

/// Whether this is the library's twin of a struct that HLSL declares itself.
fn is_builtin_struct(ty: Type) -> bool {
    let fields = || ty.fields().iter().map(|field| field.name.as_str());
    match ty.as_struct().map(|definition| definition.name.as_str()) {
        Some("RayDesc") => fields().eq(["Origin", "TMin", "Direction", "TMax"]),
        Some("BuiltInTriangleIntersectionAttributes") => fields().eq(["barycentrics"]),
        _ => false,
    }
}

fn cast(p: &mut Writer, value: &Expr, ty: Type) -> Result<Expr> {
    // After a type in parentheses, a sign could be read as a subtraction.
    Ok(Expr::new(format!("({}){}", p.type_name(ty)?, value.at(Precedence::Postfix)), ty, Precedence::Prefix))
}

fn bitcast(p: &mut Writer, value: &Expr, ty: Type) -> Result<Expr> {
    use Scalar::*;
    let (from, to) = (value.ty.scalar().unwrap_or(U32), ty.scalar().unwrap_or(U32));
    let args = std::slice::from_ref(value);
    match (from, to) {
        _ if from.is_integer() && to.is_integer() => p.convert(value, to),
        (_, F32) => p.template("asfloat", args, ty),
        (F32, I32) => p.template("asint", args, ty),
        (F32, _) => p.template("asuint", args, ty),
        (_, F16) => p.template("asfloat16", args, ty),
        (F16, I16) => p.template("asint16", args, ty),
        (F16, _) => p.template("asuint16", args, ty),
        _ if !ty.is_scalar() => p.by_parts(&Op::Bitcast, args, ty),
        (_, F64) => p.template("asdouble(uint($0), uint($0 >> 32))", args, ty),
        _ => {
            const BITS: &str = "$T $N(double x) {\n    uint low, high;\n    asuint(x, low, high);\n    return $T(high) << 32 | $T(low);\n}";
            Ok(Expr::call(p.helper("doubleBits", ty, BITS)?, args, ty))
        }
    }
}
