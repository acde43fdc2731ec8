//! A stage's inputs, outputs and modes.

use super::{Expr, Form, Glsl, TargetLanguage, Writer};
use crate::ir::intrinsic::StageOp;
use crate::ir::*;

/// Stands for the index in the text of a built-in that is a member of each vertex, such as `gl_in[#].gl_Position`.
pub(super) const VERTEX_INDEX: &str = "#";

impl<'m> Writer<'m> {
    pub(super) fn entry(&self) -> Option<&'m EntryPoint> {
        self.module.entry_points.first()
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.entry().map(|entry| entry.stage)
    }

    /// Declares the extension that has acceleration structures and the flags of rays in this stage.
    pub(super) fn require_rays(&mut self) {
        self.require(if self.stage().is_some_and(Stage::is_ray_tracing) {
            "GL_EXT_ray_tracing"
        } else {
            "GL_EXT_ray_query"
        });
    }

    pub(super) fn require_derivatives(&mut self) -> Result<()> {
        let Some(group) = self.entry().map_or(Ok(None), |entry| entry.derivative_group(self.origin))? else {
            return Ok(());
        };
        self.require("GL_NV_compute_shader_derivatives");
        self.language.modes.insert(match group {
            DerivativeGroup::Linear => "layout(derivative_group_linearNV) in;",
            DerivativeGroup::Quad => "layout(derivative_group_quadsNV) in;",
        });
        Ok(())
    }

    /// Whether an amplification shader hands this whole `groupshared` variable to its mesh shaders.
    pub(super) fn is_task_payload(&self, id: GlobalId) -> bool {
        self.module.functions.values().any(|function| {
            function.any(&function.body, &mut |it| {
                it.op == Op::Intrinsic(Intrinsic::Stage(StageOp::DispatchMesh))
                    && it.args.last().is_some_and(|&payload| function[payload].op == Op::Global(id))
            })
        })
    }

    pub(super) fn declare_varying(
        &mut self,
        id: GlobalId,
        ty: Type,
        leaves: &[Varying],
        flow: &str,
        name: String,
    ) -> Result<Expr> {
        let ([leaf], Some(stage)) = (leaves, self.stage()) else { return Err(self.malformed("a varying")) };
        if let Some(value) = leaf.system_value() {
            return self.builtin(id, value, ty, leaf.qualifiers, flow == "out");
        }
        let location = leaf.location.ok_or_else(|| self.unknown_system_value(leaf))?;
        let is_patch_output = flow == "out" && leaf.qualifiers.contains(Qualifiers::PER_PATCH);
        let location = if is_patch_output { location.saturating_add(self.patch_constants_shift()) } else { location };
        let mut qualifiers = leaf.qualifiers;
        // Only an output can be `invariant`.
        qualifiers.set(Qualifiers::INVARIANT, flow == "out" && leaf.qualifiers.contains(Qualifiers::INVARIANT));
        let is_exact = ty.without_arrays().scalar().is_some_and(|scalar| !scalar.is_float() || scalar == Scalar::F64);
        match (stage, flow) {
            (Stage::Vertex, "in") => qualifiers = Qualifiers::empty(),
            (Stage::Fragment, "out") => qualifiers &= Qualifiers::INVARIANT,
            (Stage::Fragment, _) if qualifiers.contains(Qualifiers::PER_VERTEX) => {
                self.require("GL_EXT_fragment_shader_barycentric");
                qualifiers = Qualifiers::PER_VERTEX;
            }
            (Stage::Fragment, _) if is_exact => qualifiers |= Qualifiers::FLAT,
            _ => {}
        }
        // A declaration has at most one mode of interpolation, and one place where that happens.
        for (stronger, weaker) in
            [(Qualifiers::FLAT, Qualifiers::NO_PERSPECTIVE), (Qualifiers::SAMPLE, Qualifiers::CENTROID)]
        {
            if qualifiers.contains(stronger) {
                qualifiers.remove(weaker);
            }
        }
        let words = [
            (Qualifiers::INVARIANT, "invariant "),
            (Qualifiers::FLAT, "flat "),
            (Qualifiers::NO_PERSPECTIVE, "noperspective "),
            (Qualifiers::CENTROID, "centroid "),
            (Qualifiers::SAMPLE, "sample "),
            (Qualifiers::PER_VERTEX, "pervertexEXT "),
            (Qualifiers::PER_PATCH, "patch "),
            (Qualifiers::PER_PRIMITIVE, "perprimitiveEXT "),
        ];
        let words: String =
            words.into_iter().filter(|(it, _)| qualifiers.contains(*it)).map(|(_, word)| word).collect();
        let index = leaf.blend_index.map(|index| format!(", index = {index}")).unwrap_or_default();
        let mut declarator = Glsl::declarator(self, ty, &name)?;
        // The size of a patch that comes in is the implementation's to say.
        if matches!(stage, Stage::Hull | Stage::Domain) && flow == "in" && !qualifiers.contains(Qualifiers::PER_PATCH) {
            declarator = Glsl::declarator(self, Type::unsized_array(ty.element().unwrap_or(ty)), &name)?;
        }
        self.declare_global(Some(id), &format!("layout(location = {location}{index}) {words}{flow} {declarator};"));
        Ok(Expr::atom(name, ty))
    }

    /// A hull shader's control points and patch constants are each numbered from zero, and GLSL lets no two outputs
    /// share a location. If any would, the constants follow the points.
    fn patch_constants_shift(&self) -> u32 {
        let (mut points, mut constants) = (Vec::new(), Vec::new());
        for global in self.module.globals.values() {
            if let Storage::Output(leaves) = &global.storage
                && let [Varying { location: Some(first), qualifiers, .. }] = leaves[..]
            {
                if qualifiers.contains(Qualifiers::PER_PATCH) {
                    constants.push(first..first.saturating_add(location_count(global.ty)));
                } else {
                    points.push(first..first.saturating_add(global.ty.element().map_or(1, location_count)));
                }
            }
        }
        let overlap = points.iter().any(|a| constants.iter().any(|b| a.start < b.end && b.start < a.end));
        points.iter().map(|it| it.end).max().filter(|_| overlap).unwrap_or(0)
    }

    fn builtin(
        &mut self,
        id: GlobalId,
        value: SystemValue,
        ty: Type,
        how: Qualifiers,
        is_output: bool,
    ) -> Result<Expr> {
        use SystemValue::*;
        const SUBGROUPS: &str = "GL_KHR_shader_subgroup_basic";
        const DENSITY: &str = "GL_EXT_fragment_invocation_density";
        let stage = self.stage();
        if matches!(value, RenderTargetArrayIndex | ViewportArrayIndex)
            && matches!(stage, Some(Stage::Vertex | Stage::Domain))
        {
            self.require("GL_ARB_shader_viewport_layer_array");
        }
        let name = match value {
            Barycentrics if how.contains(Qualifiers::NO_PERSPECTIVE) => {
                self.with("GL_EXT_fragment_shader_barycentric", "gl_BaryCoordNoPerspEXT")
            }
            Barycentrics => self.with("GL_EXT_fragment_shader_barycentric", "gl_BaryCoordEXT"),
            ClipDistance => "gl_ClipDistance",
            Coverage if is_output => "gl_SampleMask",
            Coverage => "gl_SampleMaskIn",
            CullDistance => "gl_CullDistance",
            CullPrimitive => "gl_CullPrimitiveEXT",
            Depth => "gl_FragDepth",
            DepthGreaterEqual | DepthLessEqual => {
                let bound = if value == DepthLessEqual { "less" } else { "greater" };
                self.declare_global(Some(id), &format!("layout(depth_{bound}) out float gl_FragDepth;"));
                "gl_FragDepth"
            }
            DeviceIndex => self.with("GL_EXT_device_group", "gl_DeviceIndex"),
            DispatchThreadId => "gl_GlobalInvocationID",
            DomainLocation => "gl_TessCoord",
            DrawIndex => "gl_DrawID",
            FragInvocationCount => self.with(DENSITY, "gl_FragInvocationCountEXT"),
            FragSize => self.with(DENSITY, "gl_FragSizeEXT"),
            GroupId => "gl_WorkGroupID",
            GroupIndex => "gl_LocalInvocationIndex",
            GroupThreadId => "gl_LocalInvocationID",
            GsInstanceId | OutputControlPointId => "gl_InvocationID",
            InnerCoverage => self.with("GL_NV_conservative_raster_underestimation", "gl_FragFullyCoveredNV"),
            InsideTessFactor => "gl_TessLevelInner",
            InstanceId | VulkanInstanceId => "gl_InstanceIndex",
            IsFrontFace => "gl_FrontFacing",
            PatchVertexCount => "gl_PatchVerticesIn",
            PointCoord => "gl_PointCoord",
            PointSize => "gl_PointSize",
            Position if stage == Some(Stage::Fragment) => "gl_FragCoord",
            Position => "gl_Position",
            PrimitiveId if stage == Some(Stage::Geometry) && !is_output => "gl_PrimitiveIDIn",
            PrimitiveId => "gl_PrimitiveID",
            PrimitiveIndices => match ty.without_arrays().width() {
                1 => "gl_PrimitivePointIndicesEXT",
                2 => "gl_PrimitiveLineIndicesEXT",
                _ => "gl_PrimitiveTriangleIndicesEXT",
            },
            RenderTargetArrayIndex => "gl_Layer",
            SampleIndex => "gl_SampleID",
            SamplePosition => "gl_SamplePosition",
            ShadingRate if is_output => self.with("GL_EXT_fragment_shading_rate", "gl_PrimitiveShadingRateEXT"),
            ShadingRate => self.with("GL_EXT_fragment_shading_rate", "gl_ShadingRateEXT"),
            StartInstanceLocation => "gl_BaseInstance",
            StartVertexLocation => "gl_BaseVertex",
            StencilRef => self.with("GL_ARB_shader_stencil_export", "gl_FragStencilRefARB"),
            TessFactor => "gl_TessLevelOuter",
            VertexId | VulkanVertexId => "gl_VertexIndex",
            ViewId => self.with("GL_EXT_multiview", "gl_ViewIndex"),
            ViewportArrayIndex => "gl_ViewportIndex",
            WaveIndex => self.with(SUBGROUPS, "gl_SubgroupID"),
            WaveLaneCount => self.with(SUBGROUPS, "gl_SubgroupSize"),
            WaveLaneIndex => self.with(SUBGROUPS, "gl_SubgroupInvocationID"),
        };
        let is_of_vertex = matches!(value, Position | PointSize | ClipDistance | CullDistance);
        let block = match (stage, is_output) {
            (Some(Stage::Mesh), true) if is_of_vertex => Some("gl_MeshVerticesEXT"),
            (Some(Stage::Mesh), true) if value != PrimitiveIndices => Some("gl_MeshPrimitivesEXT"),
            (Some(Stage::Hull), true) if is_of_vertex => Some("gl_out"),
            (Some(Stage::Hull | Stage::Domain | Stage::Geometry), false) if is_of_vertex => Some("gl_in"),
            _ => None,
        };
        // Only an array with a length can be indexed by a variable.
        if let (ClipDistance | CullDistance, None, Some(length)) = (value, block, ty.part_count()) {
            let flow = if is_output { "out" } else { "in" };
            self.declare_type(&format!("{flow} float gl_{value:?}[{length}];"));
        }
        if how.contains(Qualifiers::INVARIANT) && is_output && block.is_none() {
            self.declare_global(Some(id), &format!("invariant {name};"));
        }
        // A built-in array may have no length, so it cannot be copied whole.
        Ok(match (block, ty.kind()) {
            (Some(block), _) => {
                Expr::atom(format!("{block}[{VERTEX_INDEX}].{name}"), ty).with_form(Form::Scattered(id))
            }
            (None, TypeKind::Array(..)) => {
                Expr::atom(format!("{name}[{VERTEX_INDEX}]"), ty).with_form(Form::Scattered(id))
            }
            (None, _) => Expr::atom(name, ty),
        })
    }

    /// The `layout(...) in;` and `layout(...) out;` lines.
    pub(super) fn stage_modes(&mut self) -> Result<Vec<String>> {
        let Some(EntryPoint { stage, attributes: it, .. }) = self.entry() else { return Ok(Vec::new()) };
        let (mut inputs, mut outputs): (Vec<String>, Vec<String>) = Default::default();
        let topology = |points: &str, lines: &str, triangles: &str| match it.output_topology {
            Some(Topology::Point) => points.to_owned(),
            Some(Topology::Line) => lines.to_owned(),
            _ => triangles.to_owned(),
        };
        let vertices = it.output_vertices.unwrap_or(1);
        if stage.has_thread_groups() {
            for (axis, extent) in ['x', 'y', 'z'].into_iter().zip(it.thread_group.unwrap_or([Extent::Fixed(1); 3])) {
                inputs.extend(self.local_size(axis, extent)?);
            }
        }
        match stage {
            Stage::Fragment => inputs.extend(it.early_depth_stencil.then(|| "early_fragment_tests".into())),
            Stage::Geometry => {
                inputs.push(
                    match it.input_topology.unwrap_or(Topology::Triangle) {
                        Topology::Point => "points",
                        Topology::Line => "lines",
                        Topology::Triangle => "triangles",
                        Topology::LineAdjacency => "lines_adjacency",
                        Topology::TriangleAdjacency => "triangles_adjacency",
                    }
                    .into(),
                );
                inputs.extend(it.instances.map(|count| format!("invocations = {count}")));
                outputs =
                    vec![topology("points", "line_strip", "triangle_strip"), format!("max_vertices = {vertices}")];
            }
            Stage::Hull => outputs.push(format!("vertices = {vertices}")),
            Stage::Domain => inputs.extend(tessellation_modes(it).into_iter().flatten().map(String::from)),
            Stage::Mesh => {
                let primitives = format!("max_primitives = {}", it.output_primitives.unwrap_or(1));
                outputs =
                    vec![topology("points", "lines", "triangles"), format!("max_vertices = {vertices}"), primitives];
            }
            _ => {}
        }
        if matches!(stage, Stage::Mesh | Stage::Amplification) {
            self.require("GL_EXT_mesh_shader");
        } else if stage.is_ray_tracing() {
            self.require("GL_EXT_ray_tracing");
        }
        for (is_set, mode) in [(it.quad_derivatives, "quad_derivatives"), (it.full_quads, "full_quads")] {
            inputs.extend(is_set.then(|| self.with("GL_EXT_shader_quad_control", mode.into())));
        }
        let stated = [(inputs, "in"), (outputs, "out")].into_iter().filter(|(modes, _)| !modes.is_empty());
        let stated = stated.map(|(modes, flow)| format!("layout({}) {flow};", modes.join(", ")));
        Ok(stated.chain(self.language.modes.iter().map(|&mode| mode.into())).collect())
    }

    fn local_size(&self, axis: char, extent: Extent) -> Result<Vec<String>> {
        match extent {
            Extent::Fixed(threads) => Ok(vec![format!("local_size_{axis} = {threads}")]),
            Extent::Specialized(global) => match &self.module.global(global)?.storage {
                Storage::Specialization { id, default } => {
                    let default = default.as_int().unwrap_or(1).max(1);
                    Ok(vec![format!("local_size_{axis} = {default}"), format!("local_size_{axis}_id = {id}")])
                }
                _ => Err(self.unsupported("a thread group whose size is not a constant")),
            },
        }
    }
}

fn location_count(ty: Type) -> u32 {
    match (ty.kind(), ty.element()) {
        (TypeKind::Vector(scalar, width), _) => (scalar.bits() * width).div_ceil(128),
        (_, Some(element)) => location_count(element).saturating_mul(ty.part_count().unwrap_or(1)),
        _ => 1,
    }
}

fn tessellation_modes(attributes: &StageAttributes) -> [Option<&'static str>; 4] {
    [
        Some(match attributes.domain {
            Some(PatchDomain::Isoline) => "isolines",
            Some(PatchDomain::Quad) => "quads",
            Some(PatchDomain::Triangle) | None => "triangles",
        }),
        attributes.partitioning.map(|partitioning| match partitioning {
            Partitioning::Integer | Partitioning::Pow2 => "equal_spacing",
            Partitioning::FractionalEven => "fractional_even_spacing",
            Partitioning::FractionalOdd => "fractional_odd_spacing",
        }),
        attributes.clockwise.map(|clockwise| if clockwise { "cw" } else { "ccw" }),
        (attributes.output_topology == Some(Topology::Point)).then_some("point_mode"),
    ]
}
