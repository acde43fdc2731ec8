//! Ray-tracing pipelines and ray queries.

use Stage::{AnyHit, Callable, ClosestHit, Intersection, Miss, RayGeneration};
use spv::{BuiltIn, StorageClass as Class};

use super::{Emitter, Id, spv};
use crate::ir::intrinsic::{RayHit, RayHitProperty, RayOp, RayValue};
use crate::ir::{Result, Stage, Type, Value};

impl Emitter<'_> {
    pub(super) fn ray_operation(&mut self, op: RayOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        use spv::Op::*;
        let opcode = match op {
            RayOp::Trace | RayOp::TraceMotion => {
                self.require_one_of(&[RayGeneration, ClosestHit, Miss], "tracing a ray")?;
                let opcode = if op == RayOp::Trace { TraceRayKHR } else { TraceRayMotionNV };
                return self.run_shader(opcode, Class::RayPayloadKHR, args).map(|()| None);
            }
            RayOp::CallShader => {
                self.require_one_of(&[RayGeneration, ClosestHit, Miss, Callable], "`CallShader`")?;
                return self.run_shader(ExecuteCallableKHR, Class::CallableDataKHR, args).map(|()| None);
            }
            RayOp::ReportHit => {
                self.require_one_of(&[Intersection], "`ReportHit`")?;
                let [distance, kind, attributes] = self.leading(args)?;
                let variable = self.stage_variable(Class::HitAttributeKHR, self.type_of(attributes));
                let (attributes, operands) = (self.value(attributes)?, self.values(&[distance, kind])?);
                self.store(&variable, attributes)?;
                return Ok(Some(self.op(ReportIntersectionKHR, ty, &operands)));
            }
            RayOp::IgnoreHit | RayOp::AcceptHitAndEndSearch => {
                self.require_one_of(&[AnyHit], "deciding about a hit")?;
                self.terminate(
                    if op == RayOp::IgnoreHit { IgnoreIntersectionKHR } else { TerminateRayKHR },
                    Vec::new(),
                );
                return Ok(None);
            }
            RayOp::SceneAtAddress => ConvertUToAccelerationStructureKHR,
            RayOp::QueryStart => RayQueryInitializeKHR,
            RayOp::QueryProceed => RayQueryProceedKHR,
            RayOp::QueryAbort => RayQueryTerminateKHR,
            RayOp::QueryCommitTriangle => RayQueryConfirmIntersectionKHR,
            RayOp::QueryCommitProcedural => RayQueryGenerateIntersectionKHR,
            RayOp::QueryCandidateIsOpaqueBox => RayQueryGetIntersectionCandidateAABBOpaqueKHR,
            RayOp::QueryFlags => RayQueryGetRayFlagsKHR,
            RayOp::QueryMinDistance => RayQueryGetRayTMinKHR,
            RayOp::QueryWorldOrigin => RayQueryGetWorldRayOriginKHR,
            RayOp::QueryWorldDirection => RayQueryGetWorldRayDirectionKHR,
        };
        let operands = self.ray_operands(args)?;
        if ty.is_void() {
            self.effect(opcode, &operands);
            return Ok(None);
        }
        Ok(Some(self.op(opcode, ty, &operands)))
    }

    fn require_one_of(&self, stages: &[Stage], what: &str) -> Result<()> {
        self.require_stage(|stage| stages.contains(&stage), what)
    }

    /// A query is passed by pointer, and a ray as its four fields.
    fn ray_operands(&mut self, args: &[Value]) -> Result<Vec<Id>> {
        let mut operands = Vec::new();
        for &arg in args {
            let ty = self.type_of(arg);
            if ty.is_place() {
                let query = self.place(arg)?;
                operands.push(self.pointer(&query)?);
            } else if ty.as_struct().is_some() {
                let ray = self.value(arg)?;
                operands.extend((0..).zip(ty.parts()).map(|(index, field)| self.extract(ray, field, index)));
            } else {
                operands.push(self.value(arg)?);
            }
        }
        Ok(operands)
    }

    /// The last operand is a place, whose value travels in a variable of the given class.
    fn run_shader(&mut self, opcode: spv::Op, class: Class, args: &[Value]) -> Result<()> {
        let (&data, args) = args.split_last().ok_or_else(|| self.malformed("a shader is run without a payload"))?;
        let (mut operands, data) = (self.ray_operands(args)?, self.place(data)?);
        let (variable, sent) = (self.stage_variable(class, data.ty), self.load(&data)?);
        self.store(&variable, sent)?;
        operands.push(variable.base);
        self.effect(opcode, &operands);
        let received = self.load(&variable)?;
        self.store(&data, received)
    }

    pub(super) fn ray_value(&mut self, value: RayValue, ty: Type) -> Result<Id> {
        const ALL: &[Stage] = &[RayGeneration, Intersection, AnyHit, ClosestHit, Miss, Callable];
        const WITH_RAY: &[Stage] = &[Intersection, AnyHit, ClosestHit, Miss];
        const WITH_OBJECT: &[Stage] = &[Intersection, AnyHit, ClosestHit];
        const WITH_HIT: &[Stage] = &[AnyHit, ClosestHit];
        let (builtin, stages, name) = match value {
            RayValue::DispatchIndex => (BuiltIn::LaunchIdKHR, ALL, "the launch index"),
            RayValue::DispatchSize => (BuiltIn::LaunchSizeKHR, ALL, "the launch size"),
            RayValue::WorldOrigin => (BuiltIn::WorldRayOriginKHR, WITH_RAY, "a ray's origin"),
            RayValue::WorldDirection => (BuiltIn::WorldRayDirectionKHR, WITH_RAY, "a ray's direction"),
            RayValue::MinDistance => (BuiltIn::RayTminKHR, WITH_RAY, "a ray's least distance"),
            RayValue::Distance => (BuiltIn::RayTmaxKHR, WITH_RAY, "a ray's distance"),
            RayValue::Time => (BuiltIn::CurrentRayTimeNV, WITH_RAY, "a ray's time"),
            RayValue::Flags => (BuiltIn::IncomingRayFlagsKHR, WITH_RAY, "a ray's set of flags"),
            RayValue::ObjectOrigin => (BuiltIn::ObjectRayOriginKHR, WITH_OBJECT, "a ray in object space"),
            RayValue::ObjectDirection => (BuiltIn::ObjectRayDirectionKHR, WITH_OBJECT, "a ray in object space"),
            RayValue::InstanceIndex => (BuiltIn::InstanceId, WITH_OBJECT, "a hit's instance"),
            RayValue::InstanceId => (BuiltIn::InstanceCustomIndexKHR, WITH_OBJECT, "a hit's instance"),
            RayValue::GeometryIndex => (BuiltIn::RayGeometryIndexKHR, WITH_OBJECT, "a hit's geometry"),
            RayValue::PrimitiveIndex => (BuiltIn::PrimitiveId, WITH_OBJECT, "a hit's primitive"),
            RayValue::ObjectToWorld => (BuiltIn::ObjectToWorldKHR, WITH_OBJECT, "an instance's transform"),
            RayValue::WorldToObject => (BuiltIn::WorldToObjectKHR, WITH_OBJECT, "an instance's transform"),
            RayValue::HitKind => (BuiltIn::HitKindKHR, WITH_HIT, "a hit's kind"),
            RayValue::TrianglePositions => (BuiltIn::HitTriangleVertexPositionsKHR, WITH_HIT, "a hit's triangle"),
        };
        self.require_one_of(stages, name)?;
        // Reporting a hit shortens the ray.
        if value == RayValue::Distance && self.stages().any(|stage| stage == Intersection) {
            let variable = self.builtin_variable(builtin, Class::Input, ty);
            self.out.decorate(variable, spv::Decoration::Volatile, &[]);
        }
        self.builtin(builtin, ty)
    }

    pub(super) fn ray_hit(&mut self, hit: RayHit, property: RayHitProperty, args: &[Value], ty: Type) -> Result<Id> {
        use spv::Op::*;
        let opcode = match property {
            RayHitProperty::Kind => RayQueryGetIntersectionTypeKHR,
            RayHitProperty::Distance => RayQueryGetIntersectionTKHR,
            RayHitProperty::InstanceIndex => RayQueryGetIntersectionInstanceIdKHR,
            RayHitProperty::InstanceId => RayQueryGetIntersectionInstanceCustomIndexKHR,
            RayHitProperty::HitGroupOffset => RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
            RayHitProperty::GeometryIndex => RayQueryGetIntersectionGeometryIndexKHR,
            RayHitProperty::PrimitiveIndex => RayQueryGetIntersectionPrimitiveIndexKHR,
            RayHitProperty::Barycentrics => RayQueryGetIntersectionBarycentricsKHR,
            RayHitProperty::FrontFace => RayQueryGetIntersectionFrontFaceKHR,
            RayHitProperty::ObjectOrigin => RayQueryGetIntersectionObjectRayOriginKHR,
            RayHitProperty::ObjectDirection => RayQueryGetIntersectionObjectRayDirectionKHR,
            RayHitProperty::ObjectToWorld => RayQueryGetIntersectionObjectToWorldKHR,
            RayHitProperty::WorldToObject => RayQueryGetIntersectionWorldToObjectKHR,
            RayHitProperty::TrianglePositions => RayQueryGetIntersectionTriangleVertexPositionsKHR,
        };
        let mut operands = self.ray_operands(args)?;
        operands.push(self.uint(u32::from(hit == RayHit::Committed)));
        Ok(self.op(opcode, ty, &operands))
    }
}
