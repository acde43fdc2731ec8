//! What surrounds a shader on a GPU: the dispatch of thread groups, and a small rasteriser.

mod compute;
mod draw;
mod schedule;
mod triangle;
mod vertex;

use codegen::ir::{Scalar, Stage, SystemValue};
pub use draw::{Draw, Geometry, Picture};

use crate::code::Port;
use crate::machine::{Machine, from_float};

/// Whether a stage can have this input here.
pub(crate) fn supplies(stage: Stage, value: SystemValue) -> bool {
    use SystemValue::*;
    match value {
        WaveLaneIndex | WaveLaneCount | DeviceIndex | ViewId => true,
        DispatchThreadId | GroupId | GroupThreadId | GroupIndex | WaveIndex => stage == Stage::Compute,
        VertexId
        | InstanceId
        | VulkanVertexId
        | VulkanInstanceId
        | StartVertexLocation
        | StartInstanceLocation
        | DrawIndex => stage == Stage::Vertex,
        Position
        | IsFrontFace
        | PrimitiveId
        | Barycentrics
        | SampleIndex
        | PointCoord
        | SamplePosition
        | Coverage
        | RenderTargetArrayIndex
        | ViewportArrayIndex => stage == Stage::Fragment,
        _ => false,
    }
}

/// Whether this output can be honoured, or has no effect on triangles without a stencil.
pub(crate) fn accepts(value: SystemValue) -> bool {
    use SystemValue::*;
    matches!(value, Position | Depth | DepthGreaterEqual | DepthLessEqual | PointSize | StencilRef)
}

impl Machine<'_> {
    /// Gives each lane the numbers that `value` has for it, and zeros after them.
    fn supply(&self, port: &Port, value: impl Fn(usize) -> [f64; 4]) {
        let values: [_; crate::machine::LANES] = std::array::from_fn(value);
        for (index, scalar) in self.shader.sizes.scalar_types(port.ty).into_iter().enumerate() {
            let component = |lane: usize| values[lane].get(index).copied().unwrap_or(0.0);
            let register = port.first.plus(index as u32);
            match scalar {
                Scalar::F32 => self.registers.fill(register, |lane| (component(lane) as f32).to_bits().into()),
                Scalar::U32 | Scalar::I32 => self.registers.fill(register, |lane| (component(lane) as u32).into()),
                _ => self.registers.fill(register, |lane| from_float(component(lane), scalar)),
            }
        }
    }

    /// The system values that every stage has. Those that do not apply to one view and one sample are zero.
    fn common_input(&self, value: SystemValue, lane: usize) -> [f64; 4] {
        match value {
            SystemValue::WaveLaneIndex => [(lane % self.wave_size) as f64; 4],
            SystemValue::WaveLaneCount => [self.wave_size as f64; 4],
            _ => [0.0; 4],
        }
    }
}
