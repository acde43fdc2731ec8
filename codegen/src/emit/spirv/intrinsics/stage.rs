//! Operations of the fragment, mesh and compute stages, and of the device.

use spv::{GlslStd450Op as Glsl, StorageClass as Class};

use super::super::writer::ids;
use super::{Emitter, Id, spv};
use crate::ir::intrinsic::{Barrier, StageOp};
use crate::ir::{Extent, Result, Scalar, Stage, Type, Value};

impl Emitter<'_> {
    pub(super) fn stage_operation(&mut self, op: StageOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        self.require_stage(|stage| is_available(op, stage), format_args!("`{}`", op.name()))?;
        match op {
            StageOp::IsHelperLane => return self.is_helper_lane(ty).map(Some),
            StageOp::Demote => self.effect(spv::Op::DemoteToHelperInvocation, &[]),
            StageOp::InterpolateAtCentroid => return self.interpolate(Glsl::InterpolateAtCentroid, args, ty).map(Some),
            StageOp::InterpolateAtSample => return self.interpolate(Glsl::InterpolateAtSample, args, ty).map(Some),
            StageOp::InterpolateAtOffset => return self.interpolate(Glsl::InterpolateAtOffset, args, ty).map(Some),
            StageOp::AttributeAtVertex => return Err(self.unsupported("`GetAttributeAtVertex` of this value")),
            StageOp::WorkgroupSize => return self.workgroup_size(ty).map(Some),
            StageOp::WorkgroupCount => return self.builtin(spv::BuiltIn::NumWorkgroups, ty).map(Some),
            StageOp::RealtimeClock | StageOp::WaveClock => {
                let scope =
                    self.scope(if op == StageOp::WaveClock { spv::Scope::Subgroup } else { spv::Scope::Device });
                return Ok(Some(self.op(spv::Op::ReadClockKHR, ty, &[scope])));
            }
            StageOp::BeginInterlock | StageOp::EndInterlock => {
                self.execution_mode(spv::ExecutionMode::PixelInterlockOrderedEXT, &[]);
                let (begin, end) = (spv::Op::BeginInvocationInterlockEXT, spv::Op::EndInvocationInterlockEXT);
                self.effect(if op == StageOp::BeginInterlock { begin } else { end }, &[]);
            }
            StageOp::SetMeshOutputCounts => {
                let counts = self.values(args)?;
                self.effect(spv::Op::SetMeshOutputsEXT, &counts);
            }
            StageOp::DispatchMesh => self.dispatch_mesh(args)?,
            StageOp::Printf => self.printf(args)?,
            StageOp::Abort => self.abort(args)?,
            StageOp::DebugBreak => {
                self.extended("NonSemantic.DebugBreak", 1, Type::void(), &[]);
            }
        }
        Ok(None)
    }

    fn interpolate(&mut self, function: Glsl, args: &[Value], ty: Type) -> Result<Id> {
        let [input] = self.leading(args)?;
        let input = self.place(input)?;
        if input.class != Class::Input || ty.is_matrix() || ty.scalar() != Some(Scalar::F32) {
            return Err(
                self.unsupported("interpolating anything but a `float` scalar or vector that the stage receives")
            );
        }
        self.out.capability(spv::Capability::InterpolationFunction);
        let operands = [vec![self.pointer(&input)?], self.values(&args[1..])?].concat();
        Ok(self.glsl(function, ty, &operands))
    }

    fn workgroup_size(&mut self, ty: Type) -> Result<Id> {
        let sizes: Vec<_> =
            self.entry_points().map(|entry| entry.attributes.thread_group.unwrap_or([Extent::Fixed(1); 3])).collect();
        let Some(&[x, y, z]) = sizes.first().filter(|&first| sizes.iter().all(|size| size == first)) else {
            return Err(self.unsupported("`WorkgroupSize` in a function that has no single size of thread group"));
        };
        let extents = [self.extent(x)?, self.extent(y)?, self.extent(z)?];
        Ok(self.composite(ty, &extents))
    }

    fn dispatch_mesh(&mut self, args: &[Value]) -> Result<()> {
        let [x, y, z, payload] = self.leading(args)?;
        let mut payload = self.place(payload)?;
        if payload.class != Class::TaskPayloadWorkgroupEXT {
            // Once all threads have finished with a shared payload, they all copy the same values.
            if payload.class == Class::Workgroup {
                self.barrier(Barrier::GroupSync)?;
            }
            let value = self.load(&payload)?;
            payload = self.stage_variable(Class::TaskPayloadWorkgroupEXT, payload.ty);
            self.store(&payload, value)?;
        }
        let operands = [self.value(x)?, self.value(y)?, self.value(z)?, self.pointer(&payload)?];
        self.terminate(spv::Op::EmitMeshTasksEXT, ids(&operands));
        Ok(())
    }

    /// Narrow values are widened, as C does.
    fn printf(&mut self, args: &[Value]) -> Result<()> {
        let mut operands = Vec::new();
        for &arg in args {
            operands.push(match self.type_of(arg).scalar() {
                Some(Scalar::Bool | Scalar::U8 | Scalar::U16) => self.value_as(arg, Scalar::U32)?,
                Some(Scalar::I8 | Scalar::I16) => self.value_as(arg, Scalar::I32)?,
                Some(Scalar::F16) => self.value_as(arg, Scalar::F32)?,
                _ => self.value(arg)?,
            });
        }
        self.extended("NonSemantic.DebugPrintf", 1, Type::void(), &operands);
        Ok(())
    }
}

fn is_available(op: StageOp, stage: Stage) -> bool {
    match op {
        StageOp::IsHelperLane
        | StageOp::Demote
        | StageOp::InterpolateAtCentroid
        | StageOp::InterpolateAtSample
        | StageOp::InterpolateAtOffset
        | StageOp::AttributeAtVertex
        | StageOp::BeginInterlock
        | StageOp::EndInterlock => stage == Stage::Fragment,
        StageOp::SetMeshOutputCounts => stage == Stage::Mesh,
        StageOp::DispatchMesh => stage == Stage::Amplification,
        StageOp::WorkgroupSize | StageOp::WorkgroupCount => stage.has_thread_groups(),
        StageOp::RealtimeClock | StageOp::WaveClock | StageOp::Printf | StageOp::Abort | StageOp::DebugBreak => true,
    }
}
