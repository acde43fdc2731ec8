//! CUDA's surface objects, which move a texel's bytes as they are. The code converts them, by the texture's `[format]`.

use super::super::Form;
use super::ptx::{Ptx, geometry, tuple};
use super::{Expr, Writer};
use crate::ir::intrinsic::MathOp;
use crate::ir::*;

/// How a texel lies in memory.
#[derive(Clone, Copy)]
struct Format {
    channels: Type,
    /// Its integers stand for fractions of the greatest one.
    is_normalized: bool,
}

impl Format {
    /// From a name such as `rgba8_snorm`, unless the channels are packed or out of order.
    fn parse(name: &str) -> Option<Self> {
        use Scalar::*;
        let (letters, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let (bits, kind) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let scalars: &[Scalar] = match kind {
            "f" => &[F16, F32],
            "i" | "_snorm" => &[I8, I16, I32, I64],
            "ui" | "" => &[U8, U16, U32, U64],
            _ => return None,
        };
        let scalar = *scalars.iter().find(|scalar| bits.parse() == Ok(scalar.bits()))?;
        let channels = ["r", "rg", "rgba"].contains(&letters).then(|| Type::vector(scalar, letters.len() as u32))?;
        Some(Self { channels, is_normalized: matches!(kind, "" | "_snorm") })
    }

    /// CUDA has no arrays with three channels.
    fn of_element(element: Type) -> Self {
        let scalar = element.scalar().unwrap_or(Scalar::F32);
        Self { channels: Type::vector(scalar, element.width().next_power_of_two()), is_normalized: false }
    }

    fn scalar(self) -> Scalar {
        self.channels.scalar().unwrap_or(Scalar::F32)
    }

    /// The integer that stands for 1.
    fn unit(self) -> f64 {
        f64::from(self.scalar().bits() - u32::from(self.scalar().is_signed())).exp2() - 1.0
    }
}

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    /// Loads a texel, or stores a value there.
    pub(super) fn access_surface(
        &mut self,
        handle: &Expr,
        coordinate: &Expr,
        layer: Option<&Expr>,
        stored: Option<&Expr>,
    ) -> Result<Expr> {
        let (texture, format) = (self.texture(handle)?, self.format_of(handle)?);
        let bytes = format.scalar().bits() / 8 * format.channels.width();
        let (raw, width) = match bytes {
            1 => (Scalar::U16.into(), "b8"),
            2 => (Scalar::U16.into(), "b16"),
            4 => (Type::uint(), "b32"),
            8 => (Type::vector(Scalar::U32, 2), "v2.b32"),
            16 => (Type::vector(Scalar::U32, 4), "v4.b32"),
            _ => return Err(self.unsupported(format_args!("an access to a `{texture}`"))),
        };
        // A surface counts bytes along its first axis.
        let mut axes = self.parts(coordinate)?;
        let size = self.int(bytes.into())?;
        axes[0] = self.binary(BinaryOp::Multiply, &axes[0], &size)?;
        let coordinate = self.vector(&axes)?;
        let restate = if bytes == 1 { Op::Convert } else { Op::Bitcast };

        let (mut ptx, result) = Ptx::new(if stored.is_some() { Type::void() } else { raw });
        let (address, suffix) =
            (ptx.address(handle, &coordinate, layer), format!("b.{}.{width}.zero", geometry(texture)));
        if let Some(value) = stored {
            let channels = self.encode(value, format)?;
            let bits = if channels.ty == raw { channels } else { self.operation(&restate, &[channels], raw)? };
            let operands = [address, tuple(ptx.input("bits", &bits))];
            return self.call_ptx(ptx, &format!("sust.{suffix}"), &operands);
        }
        let bits = self.call_ptx(ptx, &format!("suld.{suffix}"), &[result, address])?;
        let channels = if format.channels == raw { bits } else { self.operation(&restate, &[bits], format.channels)? };
        self.decode(&channels, format, texture.element)
    }

    fn encode(&mut self, value: &Expr, format: Format) -> Result<Expr> {
        let mut value = self.resized(value, format.channels.width())?;
        if format.is_normalized {
            value = self.convert(&value, Scalar::F32)?;
            let least = if format.scalar().is_signed() { -1.0 } else { 0.0 };
            let (ty, unit) = (value.ty, self.number(value.ty, format.unit())?);
            let operands = [value, self.number(ty, least)?, self.number(ty, 1.0)?];
            let clamped = self.math(MathOp::Clamp, &operands, ty)?;
            let scaled = self.binary(BinaryOp::Multiply, &clamped, &unit)?;
            value = self.math(MathOp::RoundEven, &[scaled], ty)?;
        }
        self.convert(&value, format.scalar())
    }

    fn decode(&mut self, channels: &Expr, format: Format, element: Type) -> Result<Expr> {
        let mut value = channels.clone();
        if format.is_normalized {
            value = self.convert(&value, Scalar::F32)?;
            let unit = self.number(value.ty, format.unit())?;
            value = self.binary(BinaryOp::Divide, &value, &unit)?;
            if format.scalar().is_signed() {
                let (ty, least) = (value.ty, self.number(value.ty, -1.0)?);
                value = self.math(MathOp::Max, &[value, least], ty)?;
            }
        }
        let value = self.convert(&value, element.scalar().unwrap_or(Scalar::F32))?;
        self.resized(&value, element.width())
    }

    /// A missing channel is 0, but for alpha, which is 1.
    fn resized(&mut self, value: &Expr, width: u32) -> Result<Expr> {
        if value.ty.width() >= width {
            return self.first_components(value, width);
        }
        let (mut parts, scalar) = (vec![value.clone()], value.ty.scalar().unwrap_or(Scalar::F32));
        for channel in value.ty.width()..width {
            parts.push(self.number(scalar.into(), f64::from(channel == 3))?);
        }
        self.vector(&parts)
    }

    /// A handle does not carry its format, so one that is not a parameter itself has that of all parameters of its type.
    fn format_of(&self, handle: &Expr) -> Result<Format> {
        let texture = self.texture(handle)?;
        let mut stated = Vec::new();
        for (id, global) in &self.module.globals {
            if let Storage::Uniform(uniform) = &global.storage
                && !matches!(&handle.form, Form::Handle(own, _) if own != id)
            {
                let bindings =
                    uniform.bindings.iter().filter(|binding| leaf_type(global.ty, &binding.path) == Some(handle.ty));
                stated.extend(bindings.map(|binding| binding.format.as_deref().filter(|&name| name != "unknown")));
            }
        }
        stated.dedup();
        match (texture.format.as_deref(), &stated[..]) {
            (Some(name), _) | (None, &[Some(name)]) => {
                Format::parse(name).ok_or_else(|| self.unsupported(format_args!("the texel format `{name}`")))
            }
            (None, [] | [None]) => Ok(Format::of_element(texture.element)),
            _ => Err(self.unsupported(format_args!(
                "this use of a `{texture}`, since parameters of that type differ in their `[format]`"
            ))),
        }
    }
}

fn leaf_type(ty: Type, path: &[u32]) -> Option<Type> {
    match (ty.without_arrays().as_resource(), path) {
        (Some(Resource::Block { content, .. }), _) => leaf_type(*content, path),
        (_, [index, rest @ ..]) => leaf_type(ty.without_arrays().part(*index)?, rest),
        (_, []) => Some(ty.without_arrays()),
    }
}
