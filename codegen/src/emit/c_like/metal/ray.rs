//! Ray queries.

use super::Writer;
use crate::ir::intrinsic::{RayHit, RayHitProperty, RayOp};
use crate::ir::*;

pub(super) const SCENE: &str = "raytracing::acceleration_structure<raytracing::instancing>";
pub(super) const QUERY: &str = "raytracing::intersection_query<raytracing::triangle_data, raytracing::instancing>";

/// The bits are HLSL's `RAY_FLAG`s.
const PARAMETERS: &str = "\
inline raytracing::intersection_params $N($T flags) {
    using namespace raytracing;
    intersection_params it;
    if (flags & 0x3) it.force_opacity(flags & 0x1 ? forced_opacity::opaque : forced_opacity::non_opaque);
    it.accept_any_intersection((flags & 0x4) != 0);
    if (flags & 0x30) it.set_triangle_cull_mode(flags & 0x10 ? triangle_cull_mode::back : triangle_cull_mode::front);
    if (flags & 0xc0) it.set_opacity_cull_mode(flags & 0x40 ? opacity_cull_mode::opaque : opacity_cull_mode::non_opaque);
    if (flags & 0x300) it.set_geometry_cull_mode(flags & 0x100 ? geometry_cull_mode::triangle : geometry_cull_mode::bounding_box);
    return it;
}";

impl Writer<'_> {
    /// Gives `code`, which needs the header for ray tracing.
    pub(super) fn with_rays<T>(&mut self, code: T) -> T {
        self.language.headers.insert("metal_raytracing");
        code
    }

    pub(super) fn ray_template(&mut self, op: RayOp) -> Result<Option<String>> {
        use RayOp::*;
        Ok(Some(match op {
            QueryStart => {
                let parameters = self.helper("rayParameters", Type::uint(), PARAMETERS)?;
                format!(
                    "$0.reset(raytracing::ray($4.Origin, $4.Direction, $4.TMin, $4.TMax), $1, $3, {parameters}($2))"
                )
            }
            QueryProceed => ".next".into(),
            QueryAbort => ".abort".into(),
            QueryCommitTriangle => ".commit_triangle_intersection".into(),
            QueryCommitProcedural => ".commit_bounding_box_intersection".into(),
            QueryCandidateIsOpaqueBox => "!$0.is_candidate_non_opaque_bounding_box()".into(),
            QueryMinDistance => ".get_ray_min_distance".into(),
            QueryWorldOrigin => ".get_world_space_ray_origin".into(),
            QueryWorldDirection => ".get_world_space_ray_direction".into(),
            _ => return Ok(None),
        }))
    }
}

pub(super) fn hit_template(hit: RayHit, property: RayHitProperty) -> Option<String> {
    use RayHitProperty::*;
    let word = match (hit, property) {
        // Metal counts "none" for a candidate too.
        (RayHit::Candidate, Kind) => return Some("$TR($0.get_candidate_intersection_type()) - 1".into()),
        (RayHit::Committed, Kind) => return Some("$TR($0.get_committed_intersection_type())".into()),
        (_, FrontFace) => return Some(format!(".is_{}_triangle_front_facing", hit.name())),
        (RayHit::Candidate, Distance) => "triangle_distance",
        (RayHit::Committed, Distance) => "distance",
        (_, InstanceIndex) => "instance_id",
        (_, InstanceId) => "user_instance_id",
        (_, GeometryIndex) => "geometry_id",
        (_, PrimitiveIndex) => "primitive_id",
        (_, Barycentrics) => "triangle_barycentric_coord",
        (_, ObjectOrigin) => "ray_origin",
        (_, ObjectDirection) => "ray_direction",
        (_, ObjectToWorld) => "object_to_world_transform",
        (_, WorldToObject) => "world_to_object_transform",
        (_, HitGroupOffset | TrianglePositions) => return None,
    };
    Some(format!(".get_{}_{word}", hit.name()))
}
