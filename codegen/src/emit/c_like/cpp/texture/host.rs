//! On the CPU the application implements each texture, behind the virtual functions that slangc's code calls too.

use super::{Expr, Measure, Writer, is_image};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp};
use crate::ir::*;

const TEXTURE: &str = "\
struct ITexture {
    struct Dimensions { uint shape, width, height, depth, levels, layers; };

    virtual Dimensions dimensions(int level) = 0;
    virtual void read(const int* at, void* texel, size_t size) = 0;
    virtual void filter(void* sampler, const float* at, void* texel, size_t size) = 0;
    virtual void filterLevel(void* sampler, const float* at, float level, void* texel, size_t size) = 0;
    virtual void* address(const uint* at) = 0;

    template <class T, class At> T load(At at) { T it; read((int*)&at, &it, sizeof it); return it; }
    template <class T, class At> T sample(void* sampler, At at) { T it; filter(sampler, (float*)&at, &it, sizeof it); return it; }
    template <class T, class At> T sample(void* sampler, At at, float level) { T it; filterLevel(sampler, (float*)&at, level, &it, sizeof it); return it; }
    template <class T, class At> T& texel(At at) { return *(T*)address((uint*)&at); }
};";

const COMBINED_TEXTURE: &str = "\
struct CombinedTexture {
    ITexture* texture;
    void* sampler;
};";

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn host_texture_type(&mut self, texture: &Texture) -> &'static str {
        self.declare_once(TEXTURE);
        if !texture.combined || texture.shape == TextureShape::Buffer {
            return "ITexture*";
        }
        self.declare_once(COMBINED_TEXTURE);
        "CombinedTexture"
    }

    /// The application's object for a texture.
    fn object(&mut self, handle: &Expr) -> Result<Expr> {
        let texture = self.texture(handle)?;
        if texture.multisampled || matches!(texture.shape, TextureShape::Buffer | TextureShape::Subpass) {
            return Err(self.unsupported(format_args!("an access to a `{texture}`")));
        }
        Ok(if texture.combined { handle.member("texture", handle.ty) } else { handle.clone() }.pointee(handle.ty))
    }

    fn call_object(&mut self, handle: &Expr, method: &str, operands: &[Expr]) -> Result<Expr> {
        let element = self.texture(handle)?.element;
        let method = format!("{method}<{}>", self.type_name(element)?);
        Ok(self.object(handle)?.method(&method, operands, element))
    }

    pub(in super::super) fn texel_place(&mut self, handle: &Expr, coordinate: &Expr) -> Result<Expr> {
        self.call_object(handle, "texel", std::slice::from_ref(coordinate))
    }

    pub(in super::super) fn access_host_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let it = self.texture_operands(op, args)?;
        match op.access {
            TextureAccess::Load | TextureAccess::Store if it.status.is_none() => {
                let (coordinate, level) = self.texel_address(op, &it)?;
                if is_image(self.texture(it.texture)?) {
                    let place = self.texel_place(it.texture, &coordinate)?;
                    return self.access(place, it.stored, ty);
                }
                let at = self.vector(&[coordinate].into_iter().chain(level).collect::<Vec<_>>())?;
                self.call_object(it.texture, "load", &[at])
            }
            TextureAccess::Sample if TextureFlags::LEVEL.contains(op.flags) => {
                let handle = self.stable(it.texture)?;
                let sampler = it.sampler.cloned().unwrap_or_else(|| handle.member("sampler", ty));
                let operands: Vec<_> = [sampler, it.coordinate.clone()].into_iter().chain(it.level.cloned()).collect();
                self.call_object(&handle, "sample", &operands)
            }
            _ => Err(self.unsupported_access(op)),
        }
    }

    pub(super) fn measure_host_texture(
        &mut self,
        handle: &Expr,
        measure: Measure,
        level: Option<&Expr>,
    ) -> Result<Expr> {
        let field = match measure {
            Measure::Width => "width",
            Measure::Height => "height",
            Measure::Depth => "depth",
            Measure::Layers => "layers",
            Measure::Levels => "levels",
        };
        let level = level.cloned().map_or_else(|| self.int(0), Ok)?;
        Ok(self.object(handle)?.method("dimensions", &[level], Type::void()).member(field, Type::uint()))
    }
}
