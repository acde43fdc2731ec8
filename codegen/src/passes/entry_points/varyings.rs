//! Moves values between a stage's function and its input and output variables.
//!
//! Each leaf of a value has a variable of its own, so an array of structs becomes an array for each
//! field. A system value has one variable however often it is named, of its canonical type.

use rustc_hash::FxHashMap;

use super::Wrapper;
use crate::ir::*;
use crate::passes::adapt::{adapt, from_scalars, scalar_count, scalars, without_bools, without_thin_matrices};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Flow {
    In,
    Out,
}

/// A walk down to the leaves of one parameter or result.
#[derive(Clone)]
pub(super) struct Leaves<'v> {
    name: String,
    varyings: &'v [Varying],
    flow: Flow,
    path: FieldPath,
    /// The index in each array of structs on the way, with the array's length.
    indices: Vec<(Value, u32)>,
    /// The first index chooses a vertex.
    is_per_vertex: bool,
    is_per_patch: bool,
}

impl<'v> Leaves<'v> {
    pub fn new(name: &str, varyings: &'v [Varying], flow: Flow) -> Leaves<'v> {
        Leaves {
            name: name.to_owned(),
            varyings,
            flow,
            path: Vec::new(),
            indices: Vec::new(),
            is_per_vertex: false,
            is_per_patch: false,
        }
    }

    pub fn per_patch(self, is_per_patch: bool) -> Self {
        Leaves { is_per_patch, ..self }
    }

    pub fn of_vertex(self, index: Value, count: u32) -> Self {
        Leaves { indices: vec![(index, count)], is_per_vertex: true, ..self }
    }

    fn part(&self, builder: &mut Builder, whole: Type, index: u32) -> Self {
        let mut part = self.clone();
        match whole.fields().get(index as usize) {
            Some(field) => {
                part.path.push(index);
                part.name = format!("{}_{}", self.name, field.name);
            }
            None => part.indices.push((builder.int(index as i32), whole.part_count().unwrap_or(1))),
        }
        part
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity {
    System(SystemValue, bool),
    Located(Option<u32>, Option<u32>, bool),
}

/// The variables of one entry point.
pub(super) struct Interface {
    variables: FxHashMap<(Flow, Identity), (GlobalId, Type)>,
    /// The clip and cull distances share an array each: its semantic indices, with their numbers of components.
    distances: FxHashMap<(Flow, SystemValue), Vec<(u32, u32)>>,
}

impl Interface {
    pub fn new(module: &Module, entry: &EntryPoint) -> Result<Interface> {
        let function = module.function(entry.signature.function)?;
        let mut distances = FxHashMap::<_, Vec<_>>::default();
        let mut note = |flow, whole: Type, varyings: &[Varying]| {
            for varying in varyings {
                let Some(value @ (SystemValue::ClipDistance | SystemValue::CullDistance)) = varying.system_value()
                else {
                    continue;
                };
                let leaf = varying.path.iter().try_fold(whole, |ty, &index| ty.without_arrays().part(index));
                let shares = distances.entry((flow, value)).or_default();
                shares.push((varying.semantic_index, leaf.map_or(1, scalar_count)));
                shares.sort_unstable();
                shares.dedup_by_key(|(semantic_index, _)| *semantic_index);
            }
        };
        note(Flow::Out, function.result, &entry.signature.result);
        for (parameter, supply) in function.parameters.iter().zip(&entry.signature.parameters) {
            match (supply, parameter.ty.as_resource()) {
                (StageParameter::Varying { outputs, .. }, Some(Resource::Stream { vertex, .. })) => {
                    note(Flow::Out, *vertex, outputs)
                }
                (StageParameter::Varying { inputs, outputs }, _) => {
                    note(Flow::In, parameter.ty, inputs);
                    note(Flow::Out, parameter.ty, outputs);
                }
                (
                    StageParameter::InputPatch(inputs)
                    | StageParameter::OutputPatch(inputs)
                    | StageParameter::Primitive(_, inputs),
                    _,
                ) => {
                    note(Flow::In, parameter.ty.element().unwrap_or(parameter.ty), inputs);
                }
                _ => {}
            }
        }
        Ok(Interface { variables: FxHashMap::default(), distances })
    }
}

fn is_position(varying: &Varying) -> bool {
    varying.system_value() == Some(SystemValue::Position)
}

fn map_component(
    builder: &mut Builder,
    vector: Value,
    index: usize,
    map: impl FnOnce(&mut Builder, Value) -> Value,
) -> Value {
    let (ty, mut components) = (builder.ty(vector), Vec::new());
    scalars(builder, vector, &mut components);
    components[index] = map(builder, components[index]);
    builder.fold(Op::Construct, &components, ty)
}

fn is_leaf(ty: Type) -> bool {
    ty.without_arrays().as_struct().is_none()
}

impl Wrapper<'_> {
    pub(super) fn read(&mut self, leaves: Leaves, ty: Type) -> Result<Value> {
        if !is_leaf(ty) {
            let read_part = |(index, part)| {
                let leaves = leaves.part(&mut self.builder, ty, index);
                self.read(leaves, part)
            };
            let parts = (0..).zip(ty.parts()).map(read_part).collect::<Result<Vec<_>>>()?;
            return Ok(self.builder.fold(Op::Construct, &parts, ty));
        }
        let varying = self.varying(&leaves, ty)?;
        let value = match varying.system_value() {
            None if varying.semantic.as_deref() == Some(hir::layout::HELPER_LANE) => {
                self.builder.intrinsic(Intrinsic::Stage(intrinsic::StageOp::IsHelperLane), &[], Type::bool())
            }
            Some(value) if self.subtracts_base(value) => {
                let [index, base] = match value {
                    SystemValue::VertexId => [SystemValue::VulkanVertexId, SystemValue::StartVertexLocation],
                    _ => [SystemValue::VulkanInstanceId, SystemValue::StartInstanceLocation],
                }
                .map(|value| self.read_system_value(value));
                self.builder.binary(BinaryOp::Subtract, index, base)
            }
            _ => match self.leaf_place(&leaves, varying, ty) {
                (place, None) if self.entry.attributes.reciprocal_w && is_position(varying) => {
                    let position = self.builder.load(place);
                    let one = self.builder.int(1);
                    let one = self.builder.fold_convert(one, Scalar::F32);
                    map_component(&mut self.builder, position, 3, |builder, w| builder.binary(BinaryOp::Divide, one, w))
                }
                (place, None) => self.builder.load(place),
                (place, Some(first)) => {
                    let mut distances = Vec::new();
                    for index in first..first + scalar_count(ty) {
                        let distance = self.builder.part(place, index);
                        distances.push(self.builder.load(distance));
                    }
                    from_scalars(&mut self.builder, ty, &mut distances.into_iter())
                }
            },
        };
        Ok(adapt(&mut self.builder, value, ty))
    }

    fn subtracts_base(&self, value: SystemValue) -> bool {
        let starts_at_zero = match value {
            SystemValue::VertexId => !self.entry.attributes.keeps_base_vertex,
            SystemValue::InstanceId => !self.entry.attributes.keeps_base_instance,
            _ => false,
        };
        starts_at_zero && self.options.indices_include_base
    }

    /// Reads an array with one element for each vertex.
    pub(super) fn read_vertices(&mut self, leaves: Leaves, ty: Type) -> Result<Value> {
        let Some(count) = ty.part_count().filter(|_| matches!(ty.kind(), TypeKind::Array(..))) else {
            return Err(Error::unsupported(
                self.entry.origin,
                format!("`{}` must be an array of vertices", leaves.name),
            ));
        };
        let read_vertex = |(index, vertex)| {
            let index = self.builder.int(index);
            self.read(leaves.clone().of_vertex(index, count), vertex)
        };
        let vertices = (0..).zip(ty.parts()).map(read_vertex).collect::<Result<Vec<_>>>()?;
        Ok(self.builder.fold(Op::Construct, &vertices, ty))
    }

    pub(super) fn read_system_value(&mut self, value: SystemValue) -> Value {
        let leaves = Leaves::new(value.semantic(), &[], Flow::In);
        let (place, _) = self.leaf_place(&leaves, &Varying::of_system(value), value.canonical_type());
        self.builder.load(place)
    }

    pub(super) fn write(&mut self, leaves: Leaves, value: Value) -> Result<()> {
        let ty = self.builder.ty(value);
        if !is_leaf(ty) {
            return (0..ty.part_count().unwrap_or(0)).try_for_each(|index| {
                let (leaves, part) =
                    (leaves.part(&mut self.builder, ty, index), self.builder.fold_extract(value, index));
                self.write(leaves, part)
            });
        }
        let varying = self.varying(&leaves, ty)?;
        match self.leaf_place(&leaves, varying, ty) {
            (place, None) => {
                let held = self.builder.ty(place).held();
                let mut value = adapt(&mut self.builder, value, held);
                if self.entry.attributes.invert_y && is_position(varying) {
                    value = map_component(&mut self.builder, value, 1, |builder, y| builder.unary(UnaryOp::Negate, y));
                }
                self.builder.store(place, value);
            }
            (place, Some(first)) => {
                let mut distances = Vec::new();
                scalars(&mut self.builder, value, &mut distances);
                for (index, distance) in (first..).zip(distances) {
                    let (place, distance) =
                        (self.builder.part(place, index), self.builder.convert(distance, Scalar::F32));
                    self.builder.store(place, distance);
                }
            }
        }
        Ok(())
    }

    fn varying<'v>(&self, leaves: &Leaves<'v>, ty: Type) -> Result<&'v Varying> {
        let is_plain = ty.without_arrays().scalar().is_some() || ty.without_arrays().as_pointer().is_some();
        leaves.varyings.iter().find(|varying| varying.path == leaves.path).filter(|_| is_plain).ok_or_else(|| {
            let message = format!(
                "`{}`, of type `{ty}`, cannot be an input or output of a {} shader",
                leaves.name, self.entry.stage
            );
            Error::unsupported(self.entry.origin, message)
        })
    }

    /// The place for a leaf. For a clip or cull distance that is the whole array, with the leaf's first index.
    fn leaf_place(&mut self, leaves: &Leaves, varying: &Varying, ty: Type) -> (Value, Option<u32>) {
        use SystemValue::*;
        let system = varying.system_value();
        let mut first_distance = None;
        let (held, indices) = match system {
            None if varying.is_thin_matrix_a_vector => (without_bools(without_thin_matrices(ty)), &leaves.indices[..]),
            None => (without_bools(ty), &leaves.indices[..]),
            Some(value) => {
                let shares = self.interface.distances.get(&(leaves.flow, value));
                let components = |below: u32| {
                    shares.map(|all| all.iter().filter(|(index, _)| *index < below).map(|(_, count)| count).sum())
                };
                first_distance = components(varying.semantic_index);
                let held =
                    components(u32::MAX).map_or(value.canonical_type(), |total| Type::array(Type::float(), total));
                let is_per_vertex =
                    leaves.is_per_vertex && matches!(value, Position | PointSize | ClipDistance | CullDistance);
                (held, &leaves.indices[..usize::from(is_per_vertex)])
            }
        };
        let identity = match system {
            Some(value) => Identity::System(
                value,
                varying.qualifiers.contains(Qualifiers::NO_PERSPECTIVE) && value == Barycentrics,
            ),
            None => Identity::Located(varying.location, varying.blend_index, leaves.is_per_patch),
        };
        let known = self.interface.variables.get(&(leaves.flow, identity)).copied();
        let wanted = indices.iter().rev().fold(held, |element, &(_, length)| Type::array(element, length));
        let (id, ty) = known.filter(|&(_, ty)| ty == wanted).unwrap_or_else(|| {
            let mut varying = Varying { path: Vec::new(), ..varying.clone() };
            if leaves.is_per_patch && matches!(system, None | Some(TessFactor | InsideTessFactor)) {
                varying.qualifiers |= Qualifiers::PER_PATCH;
            }
            let storage =
                if leaves.flow == Flow::In { Storage::Input(vec![varying]) } else { Storage::Output(vec![varying]) };
            (
                self.module.add_global(Global {
                    name: leaves.name.as_str().into(),
                    ty: wanted,
                    storage,
                    origin: self.entry.origin,
                }),
                wanted,
            )
        });
        self.interface.variables.insert((leaves.flow, identity), (id, ty));
        let whole = self.builder.global(id, ty);
        (indices.iter().fold(whole, |place, &(index, _)| self.builder.index(place, index)), first_distance)
    }
}
