//! Ray-tracing pipelines and inline ray queries.
//!
//! A *ray* operand is the library's `RayDesc`: origin, least distance, direction, greatest distance.
//! Transforms are `float4x3`, which multiply a row vector.

use super::{Effect, named_enum};

named_enum! {
    RayOp {
        /// `(scene, flags, instance mask, hit group offset, hit group stride, miss index, ray,
        /// payload place)`
        Trace = "trace_ray",
        /// As `Trace`, with a `float` time before the payload.
        TraceMotion = "trace_motion_ray",
        /// `(shader index, data place)`
        CallShader = "call_shader",
        /// `(distance, hit kind, attributes)`: whether the hit was accepted.
        ReportHit = "report_hit",
        /// `()`; it ends the invocation, as does `AcceptHitAndEndSearch`.
        IgnoreHit = "ignore_hit",
        AcceptHitAndEndSearch = "accept_hit_and_end_search",
        /// `(uint64_t address)`: the scene there.
        SceneAtAddress = "scene_at_address",
        /// `(query place, scene, flags, instance mask, ray)`. The flags include those of the
        /// query's type.
        QueryStart = "query_start",
        /// `(query place)`, as are all that follow unless noted.
        QueryProceed = "query_proceed",
        QueryAbort = "query_abort",
        QueryCommitTriangle = "query_commit_triangle",
        /// `(query place, distance)`
        QueryCommitProcedural = "query_commit_procedural",
        QueryCandidateIsOpaqueBox = "query_candidate_is_opaque_box",
        QueryFlags = "query_flags",
        QueryMinDistance = "query_min_distance",
        QueryWorldOrigin = "query_world_origin",
        QueryWorldDirection = "query_world_direction",
    }
}

impl RayOp {
    pub(super) fn effect(self) -> Effect {
        match self {
            Self::SceneAtAddress => Effect::Pure,
            Self::QueryCandidateIsOpaqueBox
            | Self::QueryFlags
            | Self::QueryMinDistance
            | Self::QueryWorldOrigin
            | Self::QueryWorldDirection => Effect::Reads,
            _ => Effect::Writes,
        }
    }
}

named_enum! {
    RayValue {
        DispatchIndex = "ray_dispatch_index",
        DispatchSize = "ray_dispatch_size",
        WorldOrigin = "ray_world_origin",
        WorldDirection = "ray_world_direction",
        ObjectOrigin = "ray_object_origin",
        ObjectDirection = "ray_object_direction",
        MinDistance = "ray_min_distance",
        Distance = "ray_distance",
        Time = "ray_time",
        Flags = "ray_flags",
        InstanceIndex = "ray_instance_index",
        /// The application's own number for the instance.
        InstanceId = "ray_instance_id",
        GeometryIndex = "ray_geometry_index",
        PrimitiveIndex = "ray_primitive_index",
        HitKind = "ray_hit_kind",
        ObjectToWorld = "ray_object_to_world",
        WorldToObject = "ray_world_to_object",
        /// A `float3[3]`, in object space.
        TrianglePositions = "ray_triangle_positions",
    }
}

named_enum! {
    RayHit {
        Candidate = "candidate",
        Committed = "committed",
    }
}

named_enum! {
    RayHitProperty {
        /// HLSL's `CANDIDATE_TYPE` or `COMMITTED_STATUS`.
        Kind = "kind",
        Distance = "distance",
        InstanceIndex = "instance_index",
        InstanceId = "instance_id",
        HitGroupOffset = "hit_group_offset",
        GeometryIndex = "geometry_index",
        PrimitiveIndex = "primitive_index",
        Barycentrics = "barycentrics",
        FrontFace = "front_face",
        ObjectOrigin = "object_origin",
        ObjectDirection = "object_direction",
        ObjectToWorld = "object_to_world",
        WorldToObject = "world_to_object",
        /// A `float3[3]`, in object space.
        TrianglePositions = "triangle_positions",
    }
}
