//! Entry points: their interfaces and execution modes, and what each stage may do.

use std::fmt::Display;

use indexmap::IndexSet;
use rspirv::dr::Operand;
use rustc_hash::{FxBuildHasher, FxHashSet};
use spv::{Capability, ExecutionMode as Mode, ExecutionModel as Model};

use super::options::FLOAT_WIDTHS;
use super::writer::{Line, ids};
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

/// An entry point, with what the functions that it reaches have asked of it so far.
pub(super) struct Entry<'m> {
    point: &'m EntryPoint,
    pub reaches: FxHashSet<FunctionId>,
    interface: IndexSet<Id, FxBuildHasher>,
    modes: IndexSet<(Mode, Vec<u32>), FxBuildHasher>,
}

impl<'m> Entry<'m> {
    pub fn new(module: &Module, point: &'m EntryPoint) -> Entry<'m> {
        let reaches = module.reachable_from([point.signature.function]).into_iter().collect();
        Entry { point, reaches, interface: IndexSet::default(), modes: attribute_modes(point).into_iter().collect() }
    }
}

impl<'m> Emitter<'m> {
    /// The entry points that reach the current function. A library's functions have none.
    pub(super) fn entry_points(&self) -> impl Iterator<Item = &'m EntryPoint> {
        self.body.entries.iter().map(|&entry| self.entries[entry].point)
    }

    pub(super) fn stages(&self) -> impl Iterator<Item = Stage> {
        self.entry_points().map(|entry| entry.stage)
    }

    /// Fails if a stage that is not `allowed` reaches the current instruction, which is `what`.
    pub(super) fn require_stage(&self, allowed: impl Fn(Stage) -> bool, what: impl Display) -> Result<()> {
        let Some(entry) = self.entry_points().find(|entry| !allowed(entry.stage)) else { return Ok(()) };
        Err(entry.wrong_stage(self.body.origin, what))
    }

    /// Makes derivatives available to the current instruction, or fails.
    pub(super) fn require_derivatives(&mut self) -> Result<()> {
        for &index in &self.body.entries {
            let entry = &mut self.entries[index];
            let group = entry.point.derivative_group(self.body.origin)?;
            entry.modes.extend(group.map(|group| (derivative_mode(group), Vec::new())));
        }
        Ok(())
    }

    /// Gives the mode to every entry point that reaches the current function.
    pub(super) fn execution_mode(&mut self, mode: Mode, literals: &[u32]) {
        for &entry in &self.body.entries {
            self.entries[entry].modes.insert((mode, literals.to_vec()));
        }
    }

    /// For a mode that the source names, whose capability may not imply its extensions.
    pub(super) fn require_extensions_of(&mut self, mode: Mode) {
        for name in Operand::from(mode).required_extensions() {
            if !self.out.version.includes(name) {
                self.out.extension(name);
            }
        }
    }

    pub(super) fn add_to_interface(&mut self, variable: Id, class: spv::StorageClass) {
        let is_varying = matches!(class, spv::StorageClass::Input | spv::StorageClass::Output);
        if !is_varying && self.out.version < Version::V1_4 {
            return;
        }
        for &entry in &self.body.entries {
            self.entries[entry].interface.insert(variable);
        }
    }

    /// One side of a thread group, as a `uint` constant.
    pub(super) fn extent(&mut self, extent: Extent) -> Result<Id> {
        let id = match extent {
            Extent::Fixed(threads) => return Ok(self.uint(threads)),
            Extent::Specialized(id) => id,
        };
        let constant = self.specialization(id)?;
        let constant = constant.ok_or_else(|| self.unsupported("a thread group whose size is not a constant"))?;
        if self.module.global(id)?.ty == Type::uint() {
            return Ok(constant);
        }
        let (uint, zero) = (self.ty(Type::uint()), self.uint(0));
        let operands = [vec![Operand::LiteralSpecConstantOpInteger(spv::Op::IAdd)], ids(&[constant, zero])].concat();
        Ok(self.out.share(spv::Op::SpecConstantOp, Some(uint), operands))
    }

    /// Declares the constant that overrides `LocalSize`, and returns the default sizes for that mode.
    fn declare_workgroup_size(&mut self, extents: [Extent; 3]) -> Result<Vec<Operand>> {
        let sides = extents.into_iter().map(|extent| self.extent(extent)).collect::<Result<Vec<_>>>()?;
        let ty = self.ty(Type::vector(Scalar::U32, 3));
        let size = self.out.declare(spv::Op::SpecConstantComposite, Some(ty), ids(&sides), self.out.origin);
        self.out.name(size, "gl_WorkGroupSize");
        self.out.decorate(size, spv::Decoration::BuiltIn, &[spv::BuiltIn::WorkgroupSize.into()]);

        let default = |extent| match extent {
            Extent::Fixed(threads) => Some(threads),
            Extent::Specialized(id) => match &self.module.globals.get(&id)?.storage {
                Storage::Specialization { default, .. } => default.as_int()?.try_into().ok(),
                _ => None,
            },
        };
        Ok(extents.into_iter().map(|extent| default(extent).unwrap_or(1).max(1).into()).collect())
    }

    pub(super) fn declare_entry_points(&mut self) -> Result<()> {
        let mut modes = Vec::new();
        let is_main = self.entries.len() == 1 && !self.options.keeps_entry_point_name;
        // The built-in holds for all entry points of a module, and SPIR-V 1.6 deprecates it.
        let has_built_in_size =
            self.module.specializes_built_in_size && self.entries.len() == 1 && self.out.version < Version::V1_6;
        let denormals = self.options.denormals.into_iter().zip(FLOAT_WIDTHS);
        let denormals: Vec<_> = denormals.filter_map(|(mode, bits)| Some((mode?, vec![bits]))).collect();
        for Entry { point, interface, modes: asked, .. } in std::mem::take(&mut self.entries) {
            let (model, capability) = execution_model(point.stage);
            self.out.origin = point.origin;
            self.out.capability(capability);
            point.attributes.spirv_modes.iter().for_each(|&mode| self.require_extensions_of(mode));
            let function = Operand::IdRef(self.function_id(point.signature.function)?);
            let name = if is_main { "main" } else { point.name.as_str() };
            let mut operands = vec![model.into(), function.clone(), name.into()];
            operands.extend(interface.into_iter().map(Operand::IdRef));
            self.out.entry_points.push(Line::plain(spv::Op::EntryPoint, operands).at(point.origin));

            let mut declare = |op, mode: Mode, operands: Vec<Operand>| {
                modes.push(Line::plain(op, [vec![function.clone(), mode.into()], operands].concat()).at(point.origin));
            };
            match point.attributes.thread_group.unwrap_or([Extent::Fixed(1); 3]) {
                _ if !point.stage.has_thread_groups() => {}
                [Extent::Fixed(x), Extent::Fixed(y), Extent::Fixed(z)] => {
                    declare(spv::Op::ExecutionMode, Mode::LocalSize, vec![x.into(), y.into(), z.into()]);
                }
                extents if has_built_in_size => {
                    declare(spv::Op::ExecutionMode, Mode::LocalSize, self.declare_workgroup_size(extents)?);
                }
                [x, y, z] => {
                    self.out.require_version(Version::V1_2, "a specialised size of thread group", point.origin);
                    let extents = [self.extent(x)?, self.extent(y)?, self.extent(z)?];
                    declare(spv::Op::ExecutionModeId, Mode::LocalSizeId, ids(&extents));
                }
            }
            for (mode, literals) in asked.into_iter().chain(denormals.iter().cloned()) {
                if mode == Mode::MaximallyReconvergesKHR {
                    self.out.extension("SPV_KHR_maximal_reconvergence");
                }
                declare(spv::Op::ExecutionMode, mode, literals.into_iter().map(Operand::from).collect());
            }
        }
        self.out.entry_points.extend(modes);
        Ok(())
    }
}

fn execution_model(stage: Stage) -> (Model, Capability) {
    match stage {
        Stage::Vertex => (Model::Vertex, Capability::Shader),
        Stage::Hull => (Model::TessellationControl, Capability::Tessellation),
        Stage::Domain => (Model::TessellationEvaluation, Capability::Tessellation),
        Stage::Geometry => (Model::Geometry, Capability::Geometry),
        Stage::Fragment => (Model::Fragment, Capability::Shader),
        Stage::Compute => (Model::GLCompute, Capability::Shader),
        Stage::Amplification => (Model::TaskEXT, Capability::MeshShadingEXT),
        Stage::Mesh => (Model::MeshEXT, Capability::MeshShadingEXT),
        Stage::RayGeneration => (Model::RayGenerationKHR, Capability::RayTracingKHR),
        Stage::Intersection => (Model::IntersectionKHR, Capability::RayTracingKHR),
        Stage::AnyHit => (Model::AnyHitKHR, Capability::RayTracingKHR),
        Stage::ClosestHit => (Model::ClosestHitKHR, Capability::RayTracingKHR),
        Stage::Miss => (Model::MissKHR, Capability::RayTracingKHR),
        Stage::Callable => (Model::CallableKHR, Capability::RayTracingKHR),
    }
}

/// The modes that follow from the stage and its attributes, but for the size of a thread group.
fn attribute_modes(entry: &EntryPoint) -> Vec<(Mode, Vec<u32>)> {
    let attributes = &entry.attributes;
    let mut flags = vec![
        attributes.maximal_reconvergence.then_some(Mode::MaximallyReconvergesKHR),
        attributes.derivative_group.map(derivative_mode),
        attributes.wide_indexing.then_some(Mode::Shader64BitIndexingEXT),
    ];
    let mut counts = Vec::new();
    let vertices = (Mode::OutputVertices, attributes.output_vertices.unwrap_or(1));
    match entry.stage {
        Stage::Fragment => flags.extend([
            Some(Mode::OriginUpperLeft),
            attributes.early_depth_stencil.then_some(Mode::EarlyFragmentTests),
            attributes.quad_derivatives.then_some(Mode::QuadDerivativesKHR),
            attributes.full_quads.then_some(Mode::RequireFullQuadsKHR),
        ]),
        Stage::Geometry => {
            flags.push(Some(match attributes.input_topology.unwrap_or(Topology::Triangle) {
                Topology::Point => Mode::InputPoints,
                Topology::Line => Mode::InputLines,
                Topology::Triangle => Mode::Triangles,
                Topology::LineAdjacency => Mode::InputLinesAdjacency,
                Topology::TriangleAdjacency => Mode::InputTrianglesAdjacency,
            }));
            flags.push(Some(match attributes.output_topology {
                Some(Topology::Point) => Mode::OutputPoints,
                Some(Topology::Line) => Mode::OutputLineStrip,
                _ => Mode::OutputTriangleStrip,
            }));
            counts = vec![vertices, (Mode::Invocations, attributes.instances.unwrap_or(1))];
        }
        Stage::Hull | Stage::Domain => {
            flags.extend(tessellation_modes(attributes));
            counts.extend((entry.stage == Stage::Hull).then_some(vertices));
        }
        Stage::Mesh => {
            flags.push(Some(match attributes.output_topology {
                Some(Topology::Point) => Mode::OutputPoints,
                Some(Topology::Line) => Mode::OutputLinesEXT,
                _ => Mode::OutputTrianglesEXT,
            }));
            counts = vec![vertices, (Mode::OutputPrimitivesEXT, attributes.output_primitives.unwrap_or(1))];
        }
        _ => {}
    }
    let flags =
        flags.into_iter().flatten().chain(attributes.spirv_modes.iter().copied()).map(|mode| (mode, Vec::new()));
    flags.chain(counts.into_iter().map(|(mode, count)| (mode, vec![count]))).collect()
}

fn tessellation_modes(attributes: &StageAttributes) -> [Option<Mode>; 4] {
    [
        attributes.domain.map(|domain| match domain {
            PatchDomain::Isoline => Mode::Isolines,
            PatchDomain::Triangle => Mode::Triangles,
            PatchDomain::Quad => Mode::Quads,
        }),
        attributes.partitioning.map(|partitioning| match partitioning {
            Partitioning::Integer | Partitioning::Pow2 => Mode::SpacingEqual,
            Partitioning::FractionalEven => Mode::SpacingFractionalEven,
            Partitioning::FractionalOdd => Mode::SpacingFractionalOdd,
        }),
        attributes.clockwise.map(|clockwise| if clockwise { Mode::VertexOrderCw } else { Mode::VertexOrderCcw }),
        (attributes.output_topology == Some(Topology::Point)).then_some(Mode::PointMode),
    ]
}

fn derivative_mode(group: DerivativeGroup) -> Mode {
    match group {
        DerivativeGroup::Quad => Mode::DerivativeGroupQuadsKHR,
        DerivativeGroup::Linear => Mode::DerivativeGroupLinearKHR,
    }
}
