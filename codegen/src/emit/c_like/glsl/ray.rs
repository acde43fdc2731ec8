//! Ray-tracing pipelines and ray queries, and the payloads that stages hand each other.

use super::{Expr, Glsl, TargetLanguage, Writer};
use crate::ir::intrinsic::{RayHit, RayHitProperty, RayOp, RayValue};
use crate::ir::*;

impl Writer<'_> {
    /// Copies a payload to the global through which another stage gets it. Gives that global and its location.
    pub(super) fn hand_on(&mut self, storage: &'static str, payload: &Expr) -> Result<(Expr, Expr)> {
        let (wish, has_location) = match storage {
            "rayPayloadEXT" => ("payload", true),
            "callableDataEXT" => ("callableData", true),
            "hitAttributeEXT" => ("attributes", false),
            _ => ("taskPayload", false),
        };
        let ty = if self.has_data(payload.ty) { payload.ty } else { Type::uint() };
        let name = self.once(wish, ty, |p, name| {
            let location =
                if has_location { format!("layout(location = {}) ", p.language.payloads.len()) } else { String::new() };
            p.language.payloads.push(name.into());
            let declarator = Glsl::declarator(p, ty, name)?;
            p.declare_global(None, &format!("{location}{storage} {declarator};"));
            Ok(())
        })?;
        let location = self.language.payloads.iter().position(|known| *known == name).unwrap_or(0);
        let global = Expr::atom(name, payload.ty);
        self.store(&global, payload)?;
        Ok((global, self.int(location as i64)?))
    }

    /// The origin, least distance, direction and greatest distance.
    fn ray_fields(&mut self, ray: &Expr) -> Result<Vec<Expr>> {
        let ray = self.stable(ray)?;
        (0..4).map(|index| self.part(&ray, index)).collect()
    }

    pub(super) fn ray(&mut self, op: RayOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use RayOp::*;
        self.require_rays();
        let template = match (op, args) {
            (Trace | TraceMotion | CallShader, [front @ .., payload]) => {
                let (global, location) =
                    self.hand_on(if op == CallShader { "callableDataEXT" } else { "rayPayloadEXT" }, payload)?;
                let mut operands = front.to_vec();
                if let Some(ray) = front.get(6) {
                    operands.splice(6..7, self.ray_fields(ray)?);
                }
                operands.push(location);
                let function = match op {
                    Trace => "traceRayEXT",
                    TraceMotion => self.with("GL_NV_ray_tracing_motion_blur", "traceRayMotionNV"),
                    _ => "executeCallableEXT",
                };
                self.effect(Expr::call(function, &operands, ty));
                return self.store(payload, &global).map(|()| Expr::nothing(ty));
            }
            (QueryStart, [front @ .., ray]) => {
                return Ok(Expr::call("rayQueryInitializeEXT", &[front, &self.ray_fields(ray)?].concat(), ty));
            }
            (ReportHit, [.., attributes]) => {
                self.hand_on("hitAttributeEXT", attributes)?;
                "reportIntersectionEXT($0, $1)"
            }
            (IgnoreHit | AcceptHitAndEndSearch, _) => {
                self.line(if op == IgnoreHit { "ignoreIntersectionEXT;" } else { "terminateRayEXT;" });
                return Ok(Expr::nothing(ty));
            }
            (SceneAtAddress, _) => "accelerationStructureEXT",
            (QueryProceed, _) => "rayQueryProceedEXT",
            (QueryAbort, _) => "rayQueryTerminateEXT",
            (QueryCommitTriangle, _) => "rayQueryConfirmIntersectionEXT",
            (QueryCommitProcedural, _) => "rayQueryGenerateIntersectionEXT",
            (QueryCandidateIsOpaqueBox, _) => "rayQueryGetIntersectionCandidateAABBOpaqueEXT",
            (QueryFlags, _) => "rayQueryGetRayFlagsEXT",
            (QueryMinDistance, _) => "rayQueryGetRayTMinEXT",
            (QueryWorldOrigin, _) => "rayQueryGetWorldRayOriginEXT",
            (QueryWorldDirection, _) => "rayQueryGetWorldRayDirectionEXT",
            _ => return Err(self.malformed(op.name())),
        };
        self.template(template, args, ty)
    }

    pub(super) fn ray_value(&mut self, value: RayValue, ty: Type) -> Result<Expr> {
        use RayValue::*;
        let name = match value {
            DispatchIndex => "gl_LaunchIDEXT",
            DispatchSize => "gl_LaunchSizeEXT",
            WorldOrigin => "gl_WorldRayOriginEXT",
            WorldDirection => "gl_WorldRayDirectionEXT",
            ObjectOrigin => "gl_ObjectRayOriginEXT",
            ObjectDirection => "gl_ObjectRayDirectionEXT",
            MinDistance => "gl_RayTminEXT",
            Distance => "gl_RayTmaxEXT",
            Time => self.with("GL_NV_ray_tracing_motion_blur", "gl_CurrentRayTimeNV"),
            Flags => "gl_IncomingRayFlagsEXT",
            InstanceIndex => "uint(gl_InstanceID)",
            InstanceId => "uint(gl_InstanceCustomIndexEXT)",
            GeometryIndex => "uint(gl_GeometryIndexEXT)",
            PrimitiveIndex => "uint(gl_PrimitiveID)",
            HitKind => "gl_HitKindEXT",
            ObjectToWorld => "gl_ObjectToWorldEXT",
            WorldToObject => "gl_WorldToObjectEXT",
            TrianglePositions => self.with("GL_EXT_ray_tracing_position_fetch", "gl_HitTriangleVertexPositionsEXT"),
        };
        Ok(Expr::atom(name, ty))
    }

    pub(super) fn ray_hit(&mut self, hit: RayHit, property: RayHitProperty, args: &[Expr], ty: Type) -> Result<Expr> {
        use RayHitProperty::*;
        let is_committed = hit == RayHit::Committed;
        let word = match property {
            Kind => "Type",
            Distance => "T",
            InstanceIndex => "InstanceId",
            InstanceId => "InstanceCustomIndex",
            HitGroupOffset => "InstanceShaderBindingTableRecordOffset",
            TrianglePositions => {
                self.require("GL_EXT_ray_tracing_position_fetch");
                let positions = self.variable("positions", ty, None)?;
                self.effect(format_args!(
                    "rayQueryGetIntersectionTriangleVertexPositionsEXT({}, {is_committed}, {positions})",
                    args[0]
                ));
                return Ok(positions);
            }
            ObjectOrigin => "ObjectRayOrigin",
            ObjectDirection => "ObjectRayDirection",
            GeometryIndex | PrimitiveIndex | Barycentrics | FrontFace | ObjectToWorld | WorldToObject => {
                &format!("{property:?}")
            }
        };
        let call = format!("rayQueryGetIntersection{word}EXT($0, {is_committed})");
        let is_signed = matches!(property, InstanceIndex | InstanceId | GeometryIndex | PrimitiveIndex);
        self.template(&if is_signed { format!("$TR({call})") } else { call }, args, ty)
    }
}
