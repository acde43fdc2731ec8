//! CUDA's texture objects. Each access is a function around one PTX instruction, since CUDA's own functions take no
//! offset and load no texel by its index. An object brings its own sampling state, so a sampler has no effect.

use super::super::super::printer::braced;
use super::super::super::texture::texel_scalar;
use super::super::{Cpp, TargetLanguage};
use super::{Expr, Measure, Writer, is_image};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp};
use crate::ir::*;

/// A function around one instruction, and a call to it.
pub(super) struct Ptx {
    result: Type,
    parameters: Vec<Expr>,
    arguments: Vec<Expr>,
    /// The constraints of the `asm` statement. Those of the result come first.
    registers: Vec<String>,
}

impl Ptx {
    /// Also gives the operand for the result.
    pub fn new(result: Type) -> (Self, String) {
        let mut ptx = Self { result, parameters: Vec::new(), arguments: Vec::new(), registers: Vec::new() };
        let registers =
            if result.is_void() { Vec::new() } else { ptx.registers_for("=", &Expr::atom("result", result)) };
        (ptx, tuple(registers))
    }

    fn registers_for(&mut self, direction: &str, value: &Expr) -> Vec<String> {
        let class = match value.ty.scalar() {
            Some(Scalar::F32) => 'f',
            Some(Scalar::U16) => 'h',
            Some(_) => 'r',
            None => 'l',
        };
        let register = |index| {
            self.registers.push(format!("\"{direction}{class}\"({})", value.swizzle([index])));
            format!("%{}", self.registers.len() - 1)
        };
        (0..value.ty.width()).map(register).collect()
    }

    /// Adds a parameter, and gives a register for each of its components.
    pub fn input(&mut self, name: &str, argument: &Expr) -> Vec<String> {
        let parameter = Expr::atom(name, argument.ty);
        let registers = self.registers_for("", &parameter);
        self.parameters.push(parameter);
        self.arguments.push(argument.clone());
        registers
    }

    /// The operand that names a texel or a point of a texture.
    pub fn address(&mut self, handle: &Expr, coordinate: &Expr, layer: Option<&Expr>) -> String {
        let (handle, coordinate) = (self.input("object", handle).concat(), self.input("at", coordinate));
        let layer = layer.map(|layer| self.input("layer", layer)).unwrap_or_default();
        format!("[{handle}, {}]", tuple([layer, coordinate].concat()))
    }
}

/// PTX has no tuples of three.
pub(super) fn tuple(mut registers: Vec<String>) -> String {
    if registers.len() == 3 {
        registers.extend_from_within(2..);
    }
    format!("{{{}}}", registers.join(", "))
}

pub(super) fn geometry(texture: &Texture) -> String {
    let shape = match texture.shape {
        TextureShape::D1 | TextureShape::Buffer => "1d",
        TextureShape::D2 | TextureShape::Subpass => "2d",
        TextureShape::D3 => "3d",
        TextureShape::Cube => "cube",
    };
    format!("{}{shape}", if texture.arrayed { "a" } else { "" })
}

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    /// Declares the function, which is named after the instruction, and calls it.
    pub(super) fn call_ptx(&mut self, ptx: Ptx, opcode: &str, operands: &[String]) -> Result<Expr> {
        let parameters = ptx.parameters.iter().map(|it| Cpp::declarator(self, it.ty, &it.text));
        let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
        let (name, result) = (opcode.replace('.', "_"), self.type_name(ptx.result)?);
        let (outputs, inputs) =
            ptx.registers.split_at(if ptx.result.is_void() { 0 } else { ptx.result.width() as usize });
        // What a surface holds can change, so its accesses must stay where they are.
        let (order, clobber) = if opcode.starts_with("su") { (" volatile", " : \"memory\"") } else { ("", "") };
        let (operands, outputs, inputs) = (operands.join(", "), outputs.join(", "), inputs.join(", "));
        let mut body =
            vec![format!("asm{order}(\"{opcode} {operands};\""), format!("    : {outputs} : {inputs}{clobber});")];
        if !ptx.result.is_void() {
            body = [vec![format!("{result} result;")], body, vec!["return result;".into()]].concat();
        }
        self.declare_once(&braced(&format!("__device__ inline {result} {name}({parameters})"), &body, ""));
        Ok(Expr::call(name, &ptx.arguments, ptx.result))
    }

    pub(in super::super) fn access_cuda_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let it = self.texture_operands(op, args)?;
        let texture = self.texture(it.texture)?;
        let known = TextureFlags::MIP | TextureFlags::LEVEL | TextureFlags::GRADIENT | TextureFlags::OFFSET;
        if !known.contains(op.flags)
            || matches!(op.access, TextureAccess::Lod | TextureAccess::UnclampedLod)
            || texture.multisampled
        {
            return Err(self.unsupported_access(op));
        }
        let is_sampled = !matches!(op.access, TextureAccess::Load | TextureAccess::Store);
        let (coordinate, level) =
            if is_sampled { (it.coordinate.clone(), it.level.cloned()) } else { self.texel_address(op, &it)? };
        let (coordinate, layer) = self.split_layer(texture, &coordinate)?;
        if is_image(texture) {
            return self.access_surface(it.texture, &coordinate, layer.as_ref(), it.stored);
        }
        // An index along one axis is for linear memory, so a texture of one dimension is loaded as a row of two.
        let (texture, coordinate) = if texture.shape == TextureShape::D1 && !is_sampled {
            let row = [coordinate, self.int(0)?];
            (&Texture { shape: TextureShape::D2, ..texture.clone() }, self.vector(&row)?)
        } else {
            (texture, coordinate)
        };
        let texel = Type::vector(texel_scalar(texture), 4);
        let (Some(from), Some(to)) = (register_type(coordinate.ty), register_type(texel)) else {
            return Err(self.unsupported(format_args!("an access to a `{texture}`")));
        };
        let (mut ptx, result) = Ptx::new(texel);
        let mut operands = vec![result, ptx.address(it.texture, &coordinate, layer.as_ref())];
        operands.extend(level.as_ref().map(|level| ptx.input("level", level).concat()));
        operands
            .extend(it.gradient.into_iter().flatten().zip(["dx", "dy"]).map(|(it, name)| tuple(ptx.input(name, it))));
        operands.extend(it.offset.filter(|_| is_sampled).map(|offset| tuple(ptx.input("offset", offset))));
        let verb = match op.access.gathered_component() {
            Some(component) => ["tld4.r", "tld4.g", "tld4.b", "tld4.a"][component as usize],
            None if level.is_some() => "tex.level",
            None if it.gradient.is_some() => "tex.grad",
            None => "tex",
        };
        let texel = self.call_ptx(ptx, &format!("{verb}.{}.v4.{to}.{from}", geometry(texture)), &operands)?;
        self.narrow(&texel, ty)
    }

    pub(super) fn measure_cuda_texture(
        &mut self,
        handle: &Expr,
        measure: Measure,
        level: Option<&Expr>,
    ) -> Result<Expr> {
        let query = match measure {
            Measure::Width => "width",
            Measure::Height => "height",
            Measure::Depth => "depth",
            // PTX has these queries too, but the driver does not load a kernel that asks them.
            Measure::Layers => return Err(self.unsupported("the number of a texture's layers")),
            Measure::Levels => return Err(self.unsupported("the number of a texture's levels")),
        };
        let (mut ptx, _) = Ptx::new(Type::uint());
        let operands = ["%0".into(), format!("[{}]", ptx.input("object", handle).concat())];
        let family = if is_image(self.texture(handle)?) { "suq" } else { "txq" };
        let size = self.call_ptx(ptx, &format!("{family}.{query}.b32"), &operands)?;
        match level.filter(|level| level.as_int() != Some(0)) {
            Some(level) => {
                let operands = [self.binary(BinaryOp::ShiftRight, &size, level)?, self.number(size.ty, 1.0)?];
                self.math(intrinsic::MathOp::Max, &operands, size.ty)
            }
            None => Ok(size),
        }
    }
}

fn register_type(ty: Type) -> Option<&'static str> {
    match ty.scalar()? {
        Scalar::F32 => Some("f32"),
        Scalar::I32 => Some("s32"),
        Scalar::U32 => Some("u32"),
        _ => None,
    }
}
