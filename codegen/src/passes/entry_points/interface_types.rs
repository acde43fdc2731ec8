//! Interface types: the types that varyings have in an HLSL signature.
//!
//! Semantics and interpolation modes are written on a struct's fields, so a struct that is used again with other ones
//! gets a numbered copy. A system value has the type that Direct3D demands, and is received only once. Streams and a mesh
//! shader's outputs are written in place and cannot be converted, so they have the first claim on the source's structs.

use rustc_hash::FxHashMap;

use super::signature::{Received, identity, wave_query};
use crate::ir::*;
use crate::passes::adapt::scalar_count;

/// The scalars in one row of a signature.
const ROW: u32 = 4;

#[derive(Default)]
pub(super) struct InterfaceTypes {
    /// For each struct of the source, the different uses of it.
    uses: FxHashMap<Type, Vec<Use>>,
}

#[derive(PartialEq)]
struct Use {
    fields: Vec<Field>,
    /// Their paths start at the struct.
    leaves: Vec<Varying>,
}

pub(super) enum Direction<'r> {
    /// A plain input, which is the wrapper's parameter with this index.
    Input {
        parameter: usize,
        received: &'r mut Received,
    },
    Other,
}

impl InterfaceTypes {
    pub fn new(module: &Module) -> Result<Self> {
        let mut types = Self::default();
        for EntryPoint { signature, .. } in &module.entry_points {
            for (parameter, supply) in module.function(signature.function)?.parameters.iter().zip(&signature.parameters)
            {
                match (supply, parameter.ty.as_resource()) {
                    (StageParameter::Varying { outputs, .. }, Some(Resource::Stream { vertex, .. })) => {
                        types.claim(*vertex, outputs, 0);
                    }
                    (StageParameter::MeshVertices(leaves) | StageParameter::MeshPrimitives(leaves), _) => {
                        types.claim(parameter.ty, leaves, 0);
                    }
                    _ => {}
                }
            }
        }
        Ok(types)
    }

    fn claim(&mut self, ty: Type, leaves: &[Varying], depth: usize) {
        let ty = ty.without_arrays();
        for (field, leaves) in fields_with_leaves(ty, leaves, depth) {
            self.claim(field.ty, leaves, depth + 1);
        }
        self.uses.entry(ty).or_insert_with(|| vec![Use::new(ty.fields().to_vec(), leaves, depth)]);
    }

    /// The interface type of a parameter or a result.
    pub fn of(&mut self, ty: Type, leaves: &[Varying], entry: &EntryPoint, mut direction: Direction<'_>) -> Type {
        self.of_part(ty, leaves, 0, &mut |ty, leaf| {
            let Some(value) = leaf.system_value() else { return ty };
            if let Direction::Input { parameter, received } = &mut direction
                && !matches!(value, SystemValue::ClipDistance | SystemValue::CullDistance)
            {
                let own = (*parameter, leaf.path.clone());
                if wave_query(value).is_some() || *received.entry(identity(value, leaf)).or_insert(own.clone()) != own {
                    // What holds no data is not printed.
                    return Type::structure("LeftOut", Vec::new());
                }
            }
            direct3d_type(value, ty, entry.attributes.domain)
        })
    }

    /// `ty` is `depth` steps along the paths of its `leaves`.
    fn of_part(
        &mut self,
        ty: Type,
        leaves: &[Varying],
        depth: usize,
        of_leaf: &mut dyn FnMut(Type, &Varying) -> Type,
    ) -> Type {
        match (ty.kind(), ty.without_arrays().as_struct(), leaves.first()) {
            (_, _, None) => ty,
            (_, None, Some(leaf)) => of_leaf(ty, leaf),
            (&TypeKind::Array(element, length), ..) => {
                Type::new(TypeKind::Array(self.of_part(element, leaves, depth, of_leaf), length))
            }
            (_, Some(definition), _) => {
                let convert = |(field, leaves): (&Field, _)| Field {
                    ty: self.of_part(field.ty, leaves, depth + 1, of_leaf),
                    ..field.clone()
                };
                let fields: Vec<_> = fields_with_leaves(ty, leaves, depth).map(convert).collect();
                let this = Use::new(fields.clone(), leaves, depth);
                let uses = self.uses.entry(ty).or_default();
                let number = uses.iter().position(|known| *known == this).unwrap_or_else(|| {
                    uses.push(this);
                    uses.len() - 1
                });
                let is_original = number == 0 && fields == ty.fields();
                if is_original { ty } else { Type::structure(format!("{}_{}", definition.name, number + 1), fields) }
            }
        }
    }
}

impl Use {
    fn new(fields: Vec<Field>, leaves: &[Varying], depth: usize) -> Self {
        // A location is printed only in place of a semantic that is missing.
        let relative = |leaf: &Varying| Varying {
            path: leaf.path.get(depth..).unwrap_or_default().to_vec(),
            location: leaf.location.filter(|_| leaf.semantic.is_none()),
            ..leaf.clone()
        };
        Self { fields, leaves: leaves.iter().map(relative).collect() }
    }
}

/// Each field of a struct that is `depth` steps along the paths of `leaves`, with those of them that are in it.
pub(crate) fn fields_with_leaves(
    ty: Type,
    mut leaves: &[Varying],
    depth: usize,
) -> impl Iterator<Item = (&'static Field, &[Varying])> {
    (0..).zip(ty.fields()).map(move |(index, field)| {
        let count = leaves.iter().take_while(|leaf| leaf.path.get(depth) == Some(&index)).count();
        (field, leaves.split_off(..count).unwrap_or_default())
    })
}

/// The type that Direct3D demands for a system value that the source has declared with this type.
fn direct3d_type(value: SystemValue, declared: Type, domain: Option<PatchDomain>) -> Type {
    use SystemValue::*;
    let by_domain = |isoline, triangle, quad| match domain {
        Some(PatchDomain::Isoline) => isoline,
        Some(PatchDomain::Triangle) => triangle,
        Some(PatchDomain::Quad) => quad,
        None => scalar_count(declared),
    };
    let floats = |count| if count == 1 { Type::float() } else { Type::array(Type::float(), count) };
    match value {
        // Only a stage's vertices are an array of positions.
        Position if let &TypeKind::Array(_, length) = declared.kind() => {
            Type::new(TypeKind::Array(value.canonical_type(), length))
        }
        Position | Barycentrics | Depth | DepthGreaterEqual | DepthLessEqual | IsFrontFace | CullPrimitive => {
            value.canonical_type()
        }
        DomainLocation => Type::vector(Scalar::F32, by_domain(2, 3, 2)),
        TessFactor => floats(by_domain(2, 3, 4)),
        InsideTessFactor => floats(by_domain(1, 1, 2)),
        // Each element of an array takes a row, and the distances have two rows in all.
        ClipDistance | CullDistance => match scalar_count(declared) {
            count @ ..=ROW => Type::vector(Scalar::F32, count.max(1)),
            count => Type::array(Type::vector(Scalar::F32, ROW), count.div_ceil(ROW)),
        },
        DispatchThreadId | GroupId | GroupThreadId if declared.scalar() == Some(Scalar::I32) => declared,
        DispatchThreadId | GroupId | GroupThreadId => declared.with_scalar(Scalar::U32),
        Coverage
        | GroupIndex
        | GsInstanceId
        | InnerCoverage
        | InstanceId
        | OutputControlPointId
        | PrimitiveId
        | RenderTargetArrayIndex
        | SampleIndex
        | ShadingRate
        | StencilRef
        | VertexId
        | ViewId
        | ViewportArrayIndex
        | StartInstanceLocation => Type::uint(),
        StartVertexLocation => Type::int(),
        // Direct3D has no semantic for these.
        DeviceIndex | DrawIndex | FragInvocationCount | FragSize | PatchVertexCount | PointCoord | PointSize
        | PrimitiveIndices | SamplePosition | VulkanInstanceId | VulkanVertexId | WaveIndex | WaveLaneCount
        | WaveLaneIndex => declared,
    }
}
