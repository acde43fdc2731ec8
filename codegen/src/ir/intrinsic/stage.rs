//! Operations tied to a pipeline stage or to the device.

use super::{Effect, named_enum};

named_enum! {
    Derivative {
        X = "ddx",
        Y = "ddy",
        CoarseX = "ddx_coarse",
        CoarseY = "ddy_coarse",
        FineX = "ddx_fine",
        FineY = "ddy_fine",
        /// `abs(ddx(x)) + abs(ddy(x))`
        Width = "fwidth",
        CoarseWidth = "fwidth_coarse",
        FineWidth = "fwidth_fine",
    }
}

named_enum! {
    StageOp {
        /// `()`
        IsHelperLane = "is_helper_lane",
        /// `()`: a `discard` that surely goes on as a helper, for the targets whose own may end the invocation.
        Demote = "demote",
        /// `(input place)`
        InterpolateAtCentroid = "interpolate_at_centroid",
        /// `(input place, sample)`
        InterpolateAtSample = "interpolate_at_sample",
        /// `(input place, float2 offset in pixels)`
        InterpolateAtOffset = "interpolate_at_offset",
        /// `(input place, vertex)`: the input before interpolation.
        AttributeAtVertex = "attribute_at_vertex",
        /// `()`, as is `EndInterlock`.
        BeginInterlock = "begin_interlock",
        EndInterlock = "end_interlock",
        /// `(vertex count, primitive count)`
        SetMeshOutputCounts = "set_mesh_output_counts",
        /// `(x, y, z, payload place)`; it ends the invocation.
        DispatchMesh = "dispatch_mesh",
        /// `()`: the `uint3` size of the entry point's thread group.
        WorkgroupSize = "workgroup_size",
        /// `()`: the `uint3` number of thread groups in the dispatch.
        WorkgroupCount = "workgroup_count",
        /// `()`: the device's clock as a `uint2`, low word first.
        RealtimeClock = "realtime_clock",
        /// `()`: as `RealtimeClock`, from a clock that only this wave shares.
        WaveClock = "wave_clock",
        /// `(constant string, values...)`
        Printf = "printf",
        /// As `Printf`, and it ends the dispatch.
        Abort = "abort",
        /// `()`
        DebugBreak = "debug_break",
    }
}

impl StageOp {
    /// Whether operand 0 must be a variable through which the stage receives an input.
    pub fn needs_input_variable(self) -> bool {
        use StageOp::*;
        matches!(self, InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset | AttributeAtVertex)
    }

    pub(super) fn effect(self) -> Effect {
        match self {
            Self::WorkgroupSize | Self::WorkgroupCount => Effect::Pure,
            Self::IsHelperLane
            | Self::InterpolateAtCentroid
            | Self::InterpolateAtSample
            | Self::InterpolateAtOffset
            | Self::AttributeAtVertex
            | Self::RealtimeClock
            | Self::WaveClock => Effect::Reads,
            Self::Demote
            | Self::BeginInterlock
            | Self::EndInterlock
            | Self::SetMeshOutputCounts
            | Self::DispatchMesh
            | Self::Printf
            | Self::Abort
            | Self::DebugBreak => Effect::Writes,
        }
    }
}
