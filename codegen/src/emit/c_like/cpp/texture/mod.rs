//! Textures, which are the application's objects on the CPU, and texture or surface objects in CUDA.

mod host;
mod ptx;
mod surface;

use super::super::texture::{axes, has_levels, is_image};
use super::{Expr, Writer};
use crate::ir::intrinsic::TextureQuery;
use crate::ir::*;

/// What a texture can tell of its size.
#[derive(Clone, Copy)]
enum Measure {
    Width,
    Height,
    Depth,
    Layers,
    Levels,
}

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    /// The type of a texture, a sampler or an acceleration structure.
    pub(super) fn handle_type(&mut self, resource: &Resource) -> &'static str {
        let (name, declaration) = match resource {
            Resource::Texture(texture) if !IS_CUDA => return self.host_texture_type(texture),
            Resource::Texture(texture) if is_image(texture) => ("SurfaceObject", "using SurfaceObject = uint64_t;"),
            Resource::Texture(_) => ("TextureObject", "using TextureObject = uint64_t;"),
            _ => return "void*",
        };
        self.declare_once(declaration);
        name
    }

    pub(super) fn measure_texture(&mut self, query: TextureQuery, args: &[Expr]) -> Result<Expr> {
        let [handle, level @ ..] = args else { return Err(self.malformed(query.name())) };
        let texture = self.texture(handle)?;
        let measures = match query {
            TextureQuery::Levels if !has_levels(texture) => return self.number(Type::uint(), 1.0),
            TextureQuery::Levels => vec![Measure::Levels],
            _ => {
                let axes = [Measure::Width, Measure::Height, Measure::Depth].into_iter().take(axes(texture));
                axes.chain(texture.arrayed.then_some(Measure::Layers)).collect()
            }
        };
        let handle = self.stable(handle)?;
        let level = level.first().filter(|_| has_levels(texture)).map(|level| self.stable(level)).transpose()?;
        let mut results = Vec::new();
        for measure in measures {
            results.push(if IS_CUDA {
                self.measure_cuda_texture(&handle, measure, level.as_ref())?
            } else {
                self.measure_host_texture(&handle, measure, level.as_ref())?
            });
        }
        self.vector(&results)
    }
}
