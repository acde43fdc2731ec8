//! What each attribute, modifier and flag means on each target.
//!
//! Everything that the front end accepts has a row here, so that nothing can be dropped unnoticed: a new attribute,
//! modifier or option does not compile until it has one. Linking refuses what a row refuses. The tests compile an
//! example of each row for every target and hold the row to the result, and `docs/target-support.md` is made from the rows.

mod attributes;
mod modifiers;
#[cfg(test)]
mod tests;

pub(crate) use attributes::of_attribute;
pub(crate) use modifiers::of_modifier;

use crate::Target::{self, *};

const ALL: &[Target] = &[Spirv, Hlsl, Glsl, Wgsl, Metal, Cuda, Cpp];
const VULKAN: &[Target] = &[Spirv, Glsl];
/// Those with vertex and fragment shaders.
const GRAPHICS: &[Target] = &[Spirv, Hlsl, Glsl, Wgsl, Metal];
/// Those that also have tessellation, geometry, mesh and ray-tracing shaders.
const ALL_STAGES: &[Target] = &[Spirv, Hlsl, Glsl];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Support {
    /// A part of the language: checking and lowering apply it, in the same way for every target.
    Language,
    /// It changes the output for some targets, is an error for others, and means nothing for the rest.
    PerTarget { effective: &'static [Target], refused: &'static [Target] },
    /// It means nothing for any target, for this reason.
    Ignored(&'static str),
}

impl Support {
    const fn effective(effective: &'static [Target]) -> Self {
        Self::PerTarget { effective, refused: &[] }
    }

    const fn refused(refused: &'static [Target]) -> Self {
        Self::PerTarget { effective: &[], refused }
    }

    /// The other targets for the CPU refuse what `cpp` does.
    pub fn refuses(self, target: Target) -> bool {
        let target = if matches!(target, C | HostCpp | Torch) { Cpp } else { target };
        matches!(self, Self::PerTarget { refused, .. } if refused.contains(&target))
    }
}
