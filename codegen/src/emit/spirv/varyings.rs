//! The variables through which a stage takes its inputs and gives its outputs.

use diagnostics::codes;
use spv::{BuiltIn, Capability, Decoration, ExecutionMode, StorageClass as Class};

use super::place::Place;
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

impl Emitter<'_> {
    /// The value of a built-in input.
    pub(super) fn builtin(&mut self, builtin: BuiltIn, ty: Type) -> Result<Id> {
        let variable = self.builtin_variable(builtin, Class::Input, ty);
        self.load(&Place::whole(variable, Class::Input, ty, None))
    }

    /// An entry point may name each built-in only once, so all who use one share its variable.
    pub(super) fn builtin_variable(&mut self, builtin: BuiltIn, class: Class, ty: Type) -> Id {
        let key = (builtin, class, ty, self.stages().any(|stage| stage == Stage::Fragment));
        let variable = self.globals.builtins.get(&key).copied().unwrap_or_else(|| {
            let held = self.ty(ty);
            self.declare_variable(class, held, None, self.body.origin)
        });
        self.globals.builtins.insert(key, variable);
        self.add_to_interface(variable, class);
        self.out.name(variable, &format!("gl_{builtin:?}"));
        self.out.decorate(variable, Decoration::BuiltIn, &[builtin.into()]);
        if self.cannot_interpolate(class, ty) {
            self.out.decorate(variable, Decoration::Flat, &[]);
        }
        // These change when a ray-tracing shader is resumed in another wave.
        let follows_the_wave = format!("{builtin:?}").starts_with("Subgroup");
        if follows_the_wave && self.stages().any(Stage::is_ray_tracing) {
            self.out.decorate(variable, Decoration::Volatile, &[]);
        }
        variable
    }

    fn cannot_interpolate(&self, class: Class, ty: Type) -> bool {
        let leaf = ty.without_arrays();
        let is_exact = leaf.as_pointer().is_some()
            || leaf.scalar().is_some_and(|scalar| scalar.is_integer() || scalar == Scalar::F64);
        class == Class::Input && is_exact && self.stages().any(|stage| stage == Stage::Fragment)
    }

    pub(super) fn varying(&mut self, global: &Global, class: Class, varyings: &[Varying]) -> Result<Id> {
        let ([varying], Some(stage)) = (varyings, self.stages().next()) else {
            return Err(Error::internal(global.origin, format_args!("`{}` was not legalised", global.name)));
        };
        let mut qualifiers = varying.qualifiers;
        let variable = match (varying.system_value(), varying.location) {
            (Some(value), _) => {
                if !is_available(value, stage, class) {
                    let (semantic, role) = (value.semantic(), if class == Class::Input { "input" } else { "output" });
                    let message = format!("in SPIR-V, `{semantic}` cannot be an {role} of a {stage} shader");
                    return Err(Error::new(global.origin, codes::UNAVAILABLE_IN_STAGE, message));
                }
                let builtin = self.system_value(value, stage, class, global.ty, qualifiers);
                let variable = self.builtin_variable(builtin, class, global.ty);
                // `sample` has the shader run for each sample, and `centroid` moves the point that it is told of.
                let is_interpolated =
                    stage == Stage::Fragment && matches!(value, SystemValue::Position | SystemValue::Barycentrics);
                let point =
                    if is_interpolated { Qualifiers::SAMPLE | Qualifiers::CENTROID } else { Qualifiers::empty() };
                qualifiers &= point | Qualifiers::PER_PATCH | Qualifiers::PER_PRIMITIVE | Qualifiers::INVARIANT;
                variable
            }
            (None, Some(_)) if class == Class::Output && stage == Stage::Compute => {
                let message = format!("a compute shader has no outputs, such as `{}`", global.name);
                return Err(Error::new(global.origin, codes::UNAVAILABLE_IN_STAGE, message));
            }
            (None, Some(location)) => {
                self.allow_small_scalars(class, global.ty);
                let held = self.ty(global.ty);
                let variable = self.declare_variable(class, held, None, global.origin);
                self.out.name(variable, &global.name);
                self.out.decorate(variable, Decoration::Location, &[location.into()]);
                if let Some(index) = varying.blend_index {
                    self.out.decorate(variable, Decoration::Index, &[index.into()]);
                }
                variable
            }
            (None, None) => {
                let semantic = varying.semantic.as_deref().unwrap_or(&global.name);
                let message = format!("SPIR-V has no system value `{semantic}`");
                return Err(Error::new(global.origin, codes::UNSUPPORTED_SYSTEM_VALUE, message));
            }
        };
        if self.cannot_interpolate(class, global.ty) && !qualifiers.contains(Qualifiers::PER_VERTEX) {
            qualifiers |= Qualifiers::FLAT;
        }
        // Nothing is interpolated on the way into the pipeline or out of it.
        if matches!((stage, class), (Stage::Vertex, Class::Input) | (Stage::Fragment, Class::Output)) {
            qualifiers = Qualifiers::empty();
        }
        for (qualifier, decoration) in [
            (Qualifiers::FLAT, Decoration::Flat),
            (Qualifiers::NO_PERSPECTIVE, Decoration::NoPerspective),
            (Qualifiers::CENTROID, Decoration::Centroid),
            (Qualifiers::SAMPLE, Decoration::Sample),
            (Qualifiers::PER_VERTEX, Decoration::PerVertexKHR),
            (Qualifiers::PER_PATCH, Decoration::Patch),
            (Qualifiers::PER_PRIMITIVE, Decoration::PerPrimitiveEXT),
            (Qualifiers::INVARIANT, Decoration::Invariant),
        ] {
            if qualifiers.contains(qualifier) {
                self.out.decorate(variable, decoration, &[]);
            }
        }
        Ok(variable)
    }

    /// The built-in for a system value. Declares what using it in this stage takes.
    fn system_value(&mut self, value: SystemValue, stage: Stage, class: Class, ty: Type, how: Qualifiers) -> BuiltIn {
        use SystemValue::*;
        let before_geometry = matches!(stage, Stage::Vertex | Stage::Domain);
        match value {
            Depth | DepthGreaterEqual | DepthLessEqual => self.execution_mode(ExecutionMode::DepthReplacing, &[]),
            StencilRef => self.execution_mode(ExecutionMode::StencilRefReplacingEXT, &[]),
            RenderTargetArrayIndex | ViewportArrayIndex if before_geometry && self.out.version < Version::V1_5 => {
                self.out.capability(Capability::ShaderViewportIndexLayerEXT)
            }
            RenderTargetArrayIndex if before_geometry => self.out.capability(Capability::ShaderLayer),
            ViewportArrayIndex if before_geometry => self.out.capability(Capability::ShaderViewportIndex),
            ViewportArrayIndex if stage != Stage::Mesh => self.out.capability(Capability::MultiViewport),
            PointSize if stage == Stage::Geometry => self.out.capability(Capability::GeometryPointSize),
            PointSize if matches!(stage, Stage::Hull | Stage::Domain) => {
                self.out.capability(Capability::TessellationPointSize)
            }
            PrimitiveId | RenderTargetArrayIndex if stage == Stage::Fragment => {
                self.out.capability(Capability::Geometry)
            }
            _ => {}
        }
        match value {
            DepthGreaterEqual => self.execution_mode(ExecutionMode::DepthGreater, &[]),
            DepthLessEqual => self.execution_mode(ExecutionMode::DepthLess, &[]),
            _ => {}
        }
        match value {
            Barycentrics if how.contains(Qualifiers::NO_PERSPECTIVE) => BuiltIn::BaryCoordNoPerspKHR,
            Barycentrics => BuiltIn::BaryCoordKHR,
            ClipDistance => BuiltIn::ClipDistance,
            Coverage => BuiltIn::SampleMask,
            CullDistance => BuiltIn::CullDistance,
            CullPrimitive => BuiltIn::CullPrimitiveEXT,
            Depth | DepthGreaterEqual | DepthLessEqual => BuiltIn::FragDepth,
            DeviceIndex => BuiltIn::DeviceIndex,
            DispatchThreadId => BuiltIn::GlobalInvocationId,
            DomainLocation => BuiltIn::TessCoord,
            DrawIndex => BuiltIn::DrawIndex,
            FragInvocationCount => BuiltIn::FragInvocationCountEXT,
            FragSize => BuiltIn::FragSizeEXT,
            GroupId => BuiltIn::WorkgroupId,
            GroupIndex => BuiltIn::LocalInvocationIndex,
            GroupThreadId => BuiltIn::LocalInvocationId,
            GsInstanceId | OutputControlPointId => BuiltIn::InvocationId,
            InnerCoverage => BuiltIn::FullyCoveredEXT,
            InsideTessFactor => BuiltIn::TessLevelInner,
            // Entry-point legalisation has subtracted the base from those that count from zero.
            InstanceId | VulkanInstanceId => BuiltIn::InstanceIndex,
            VertexId | VulkanVertexId => BuiltIn::VertexIndex,
            IsFrontFace => BuiltIn::FrontFacing,
            PatchVertexCount => BuiltIn::PatchVertices,
            PointCoord => BuiltIn::PointCoord,
            PointSize => BuiltIn::PointSize,
            Position if stage == Stage::Fragment => BuiltIn::FragCoord,
            Position => BuiltIn::Position,
            PrimitiveId => BuiltIn::PrimitiveId,
            PrimitiveIndices => match ty.without_arrays().width() {
                1 => BuiltIn::PrimitivePointIndicesEXT,
                2 => BuiltIn::PrimitiveLineIndicesEXT,
                _ => BuiltIn::PrimitiveTriangleIndicesEXT,
            },
            RenderTargetArrayIndex => BuiltIn::Layer,
            SampleIndex => BuiltIn::SampleId,
            SamplePosition => BuiltIn::SamplePosition,
            ShadingRate if class == Class::Input => BuiltIn::ShadingRateKHR,
            ShadingRate => BuiltIn::PrimitiveShadingRateKHR,
            StartInstanceLocation => BuiltIn::BaseInstance,
            StartVertexLocation => BuiltIn::BaseVertex,
            StencilRef => BuiltIn::FragStencilRefEXT,
            TessFactor => BuiltIn::TessLevelOuter,
            ViewId => BuiltIn::ViewIndex,
            ViewportArrayIndex => BuiltIn::ViewportIndex,
            WaveIndex => BuiltIn::SubgroupId,
            WaveLaneCount => BuiltIn::SubgroupSize,
            WaveLaneIndex => BuiltIn::SubgroupLocalInvocationId,
        }
    }
}

/// Whether Vulkan lets a stage read or write the value.
fn is_available(value: SystemValue, stage: Stage, class: Class) -> bool {
    use Stage::*;
    use SystemValue::*;
    let (readers, writers): (&[Stage], &[Stage]) = match value {
        Position | ClipDistance | CullDistance => {
            (&[Hull, Domain, Geometry, Fragment], &[Vertex, Hull, Domain, Geometry, Mesh])
        }
        PointSize => (&[Hull, Domain, Geometry], &[Vertex, Hull, Domain, Geometry, Mesh]),
        Barycentrics | FragInvocationCount | FragSize | InnerCoverage | IsFrontFace | PointCoord | SampleIndex
        | SamplePosition => (&[Fragment], &[]),
        Coverage => (&[Fragment], &[Fragment]),
        Depth | DepthGreaterEqual | DepthLessEqual | StencilRef => (&[], &[Fragment]),
        CullPrimitive | PrimitiveIndices => (&[], &[Mesh]),
        DispatchThreadId | GroupId | GroupIndex | GroupThreadId | WaveIndex => (&[Compute, Amplification, Mesh], &[]),
        DomainLocation => (&[Domain], &[]),
        PatchVertexCount => (&[Hull, Domain], &[]),
        DrawIndex => (&[Vertex, Amplification, Mesh], &[]),
        GsInstanceId | OutputControlPointId => (&[Geometry, Hull], &[]),
        InsideTessFactor | TessFactor => (&[Domain], &[Hull]),
        InstanceId | StartInstanceLocation | StartVertexLocation | VertexId | VulkanInstanceId | VulkanVertexId => {
            (&[Vertex], &[])
        }
        PrimitiveId => (&[Hull, Domain, Geometry, Fragment, Intersection, AnyHit, ClosestHit], &[Geometry, Mesh]),
        RenderTargetArrayIndex | ViewportArrayIndex => (&[Fragment], &[Vertex, Domain, Geometry, Mesh]),
        ShadingRate => (&[Fragment], &[Vertex, Geometry, Mesh]),
        ViewId => return class == Class::Input && stage != Compute,
        DeviceIndex | WaveLaneCount | WaveLaneIndex => return class == Class::Input,
    };
    if class == Class::Input { readers } else { writers }.contains(&stage)
}
