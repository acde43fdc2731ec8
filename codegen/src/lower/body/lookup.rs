//! Texture lookups: the primitives whose operands are packed and ordered as in GLSL's texture functions.
//!
//! A name is `lookup`, an access, and a word for each operand after the texture and the coordinate, in their order:
//! `"lookup sample offset bias"`. Each becomes a [`TextureOp`] or a [`TextureQuery`].
//!
//! | Word | Means |
//! |---|---|
//! | `level`, `bias`, `gradient`, `offset`, `clamp`, `index`, `compare` | as in [`TextureFlags`] |
//! | `offsets` | an array of the four offsets |
//! | `component` | the constant channel of a gather |
//! | `data` | the value to store |
//! | `texel` | a place for what is read; the result is then the `int` residency code |
//! | `faces` | no operand: the texture is a cube map, which a target may hold as an array |
//! | `projective` | no operand: the coordinate's last component divides the others |
//!
//! Without `compare`, a sample of a shadow texture finds the reference in the coordinate.

use crate::ir::intrinsic::{AtomicOp, TextureAccess, TextureFlags, TextureOp, TextureQuery};
use crate::ir::{
    BinaryOp, Builder, Constant, Intrinsic, Op, Resource, Result, Scalar, Texture, TextureShape, Type, Value,
};
use crate::lower::types::unsupported;

/// Where a coordinate has the reference, unless the position needs that component.
const LEAST_REFERENCE_INDEX: u32 = 2;
const CUBE_FACES: u32 = 6;

/// The operands after the coordinate, by role.
#[derive(Default)]
struct Roles {
    flagged: Vec<(TextureFlags, Value)>,
    component: Option<Value>,
    data: Option<Value>,
    texel: Option<Value>,
    is_projective: bool,
}

pub(super) fn lower(builder: &mut Builder, name: &str, args: &[Value], result: Type) -> Result<Value> {
    let (access, words) = name.split_once(' ').unwrap_or((name, ""));
    let query = match access {
        "size"
            if words == "faces"
                && args
                    .first()
                    .and_then(|&image| texture_of(builder, image))
                    .is_some_and(|it| it.shape == TextureShape::D2) =>
        {
            return Ok(size_of_faces(builder, args, result));
        }
        "size" => TextureQuery::Size,
        "levels" => TextureQuery::Levels,
        "samples" => TextureQuery::Samples,
        "level_of_detail" => return Ok(levels_of_detail(builder, args, result)),
        _ => return access_texture(builder, access, words, args, result),
    };
    let args: Vec<_> = (0..)
        .zip(args)
        .map(|(index, &arg)| if index == 0 { arg } else { builder.fold_convert(arg, Scalar::U32) })
        .collect();
    let count = builder.intrinsic(Intrinsic::TextureQuery(query), &args, result.with_scalar(Scalar::U32));
    Ok(builder.convert(count, Scalar::I32))
}

/// Where an atomic operation starts with an image and a position, puts the place of that texel's first channel there.
pub(super) fn address_texel(builder: &mut Builder, op: AtomicOp, args: &mut Vec<Value>, result: Type) {
    if args.first().is_some_and(|&first| texture_of(builder, first).is_some()) {
        let address: Vec<_> = args.drain(..args.len().saturating_sub(op.value_count())).collect();
        let channel = args.first().map_or(result, |&value| builder.ty(value));
        args.insert(0, builder.emit(Op::Texel, &address, channel.place()));
    }
}

fn texture_of(builder: &Builder, value: Value) -> Option<&'static Texture> {
    match builder.ty(value).as_resource()? {
        Resource::Texture(texture) => Some(texture),
        _ => None,
    }
}

/// The size of a cube map that has become an array of its faces.
fn size_of_faces(builder: &mut Builder, args: &[Value], result: Type) -> Value {
    let size = builder.intrinsic(Intrinsic::TextureQuery(TextureQuery::Size), args, Type::vector(Scalar::U32, 3));
    let [width, height, faces] = [0, 1, 2].map(|index| builder.extract(size, index));
    let per_cube = builder.uint(CUBE_FACES);
    let parts = [width, height, builder.binary(BinaryOp::Divide, faces, per_cube)];
    let size = builder.construct(result.with_scalar(Scalar::U32), &parts[..result.width().min(3) as usize]);
    builder.convert(size, Scalar::I32)
}

fn levels_of_detail(builder: &mut Builder, args: &[Value], result: Type) -> Value {
    let levels = [TextureAccess::Lod, TextureAccess::UnclampedLod].map(|access| {
        builder.intrinsic(Intrinsic::Texture(TextureOp { access, flags: TextureFlags::empty() }), args, Type::float())
    });
    builder.construct(result, &levels)
}

fn access_texture(builder: &mut Builder, access: &str, words: &str, args: &[Value], result: Type) -> Result<Value> {
    let misused = || unsupported(format!("the primitive 'lookup {access} {words}' does not take these arguments"));
    let &[handle, mut coordinate, ref rest @ ..] = args else { return Err(misused()) };
    let texture = texture_of(builder, handle).ok_or_else(misused)?;
    let mut roles = Roles::of(builder, words, rest).ok_or_else(misused)?;
    let access = match access {
        "sample" => TextureAccess::Sample,
        "gather" => gather_of(builder, roles.component)?,
        "fetch" => TextureAccess::Load,
        "store" => TextureAccess::Store,
        _ => return Err(misused()),
    };
    if access == TextureAccess::Sample {
        coordinate = unpack(builder, texture, coordinate, &mut roles);
    }
    let status = roles.texel.map(|_| builder.local("residency", Type::uint()));
    roles.flagged.extend(status.map(|status| (TextureFlags::STATUS, status)));
    roles.flagged.sort_by_key(|(flag, _)| flag.bits());

    let mut op = TextureOp { access, flags: roles.flagged.iter().map(|&(flag, _)| flag).collect() };
    if op.needs_derivatives() && !op.flags.intersects(TextureFlags::BIAS | TextureFlags::CLAMP) {
        op.flags |= TextureFlags::ZERO_WITHOUT_DERIVATIVES;
    }
    let optional = roles.flagged.iter().map(|&(_, value)| value);
    let operands: Vec<_> = [handle, coordinate].into_iter().chain(optional).chain(roles.data).collect();
    let Some((texel, status)) = roles.texel.zip(status) else {
        return Ok(builder.intrinsic(Intrinsic::Texture(op), &operands, result));
    };
    let read = builder.intrinsic(Intrinsic::Texture(op), &operands, builder.ty(texel).held());
    builder.store(texel, read);
    let code = builder.load(status);
    Ok(builder.convert(code, Scalar::I32))
}

impl Roles {
    fn of(builder: &mut Builder, words: &str, args: &[Value]) -> Option<Self> {
        let (mut roles, mut args) = (Self::default(), args.iter().copied());
        for word in words.split_whitespace() {
            match word {
                "projective" => roles.is_projective = true,
                "component" => roles.component = Some(args.next()?),
                "data" => roles.data = Some(args.next()?),
                "texel" => roles.texel = Some(args.next()?),
                "gradient" => roles.flagged.extend([args.next()?, args.next()?].map(|it| (TextureFlags::GRADIENT, it))),
                "offsets" => {
                    let array = args.next()?;
                    roles
                        .flagged
                        .extend((0..4).map(|index| (TextureFlags::OFFSETS, builder.fold_extract(array, index))));
                }
                _ => roles.flagged.push((TextureFlags::from_name(&word.to_ascii_uppercase())?, args.next()?)),
            }
        }
        args.next().is_none().then_some(roles)
    }
}

fn gather_of(builder: &Builder, component: Option<Value>) -> Result<TextureAccess> {
    match component.map_or(Some(0), |component| builder.function.constant(component).and_then(Constant::as_int)) {
        Some(0) => Ok(TextureAccess::GatherRed),
        Some(1) => Ok(TextureAccess::GatherGreen),
        Some(2) => Ok(TextureAccess::GatherBlue),
        Some(3) => Ok(TextureAccess::GatherAlpha),
        _ => Err(unsupported("the component of a gather has to be a constant from 0 to 3".to_owned())),
    }
}

/// The position and layer in a coordinate that may also hold a divisor, and a reference, which is added to `roles`.
fn unpack(builder: &mut Builder, texture: &Texture, packed: Value, roles: &mut Roles) -> Value {
    let axes = match texture.shape {
        TextureShape::D1 | TextureShape::Buffer => 1,
        TextureShape::D2 | TextureShape::Subpass => 2,
        TextureShape::D3 | TextureShape::Cube => 3,
    };
    let (used, width) = (axes + u32::from(texture.arrayed), builder.ty(packed).width());
    if used == width {
        return packed;
    }
    let divisor = roles.is_projective.then(|| builder.fold_extract(packed, width - 1));
    let project = |builder: &mut Builder, value: Value| {
        let Some(divisor) = divisor else { return value };
        let divisor = builder.splat(builder.ty(value), divisor);
        builder.fold_binary(BinaryOp::Divide, value, divisor)
    };
    if texture.shadow {
        let reference = builder.fold_extract(packed, used.max(LEAST_REFERENCE_INDEX));
        roles.flagged.push((TextureFlags::COMPARE, project(builder, reference)));
    }
    let position = builder.swizzle(packed, &Vec::from_iter(0..used as u8));
    project(builder, position)
}
