//! System-value semantics: the stages that read and write each one, and its type.

use crate::Name;
use crate::layout::{Semantic, Stage};
use crate::ty::{Scalar, Ty, TyKind};

pub struct SystemValue {
    pub name: &'static str,
    form: Form,
    readers: &'static [Stage],
    writers: &'static [Stage],
}

/// Any width of the right family of scalars will do.
#[derive(Clone, Copy)]
enum Form {
    Any,
    Bool,
    /// With the least and the most components.
    Integer(i128, i128),
    Float(i128, i128),
    /// One float or an array of them.
    Floats,
}

use Form::{Any, Bool, Float, Floats, Integer};
use Stage::{Amplification, Compute, Domain, Fragment, Geometry, Hull, Mesh, Vertex};

const fn value(name: &'static str, form: Form, readers: &'static [Stage], writers: &'static [Stage]) -> SystemValue {
    SystemValue { name, form, readers, writers }
}

const INDEX: Form = Integer(1, 1);
const BEFORE_RASTER: &[Stage] = &[Vertex, Hull, Domain, Geometry, Mesh];
const GROUPED: &[Stage] = &[Compute, Mesh, Amplification];
const NOT_RAYS: &[Stage] = &[Vertex, Hull, Domain, Geometry, Fragment, Compute, Mesh, Amplification];

pub static SYSTEM_VALUES: &[SystemValue] = &[
    value("SV_Barycentrics", Float(3, 3), &[Fragment], &[]),
    value("SV_ClipDistance", Floats, &[Fragment], BEFORE_RASTER),
    value("SV_Coverage", INDEX, &[Fragment], &[Fragment]),
    value("SV_CullDistance", Floats, &[Fragment], BEFORE_RASTER),
    value("SV_CullPrimitive", Bool, &[], &[Mesh]),
    value("SV_Depth", Float(1, 1), &[], &[Fragment]),
    value("SV_DepthGreaterEqual", Float(1, 1), &[], &[Fragment]),
    value("SV_DepthLessEqual", Float(1, 1), &[], &[Fragment]),
    value("SV_DeviceIndex", INDEX, NOT_RAYS, &[]),
    value("SV_DispatchGrid", Any, &Stage::ALL, &Stage::ALL),
    value("SV_DispatchThreadID", Integer(1, 3), GROUPED, &[]),
    value("SV_DomainLocation", Float(2, 3), &[Domain], &[]),
    value("SV_DrawIndex", INDEX, &[Vertex, Mesh, Amplification], &[]),
    value("SV_FragInvocationCount", INDEX, &[Fragment], &[]),
    value("SV_FragSize", Integer(2, 2), &[Fragment], &[]),
    value("SV_GSInstanceID", INDEX, &[Geometry], &[]),
    value("SV_GroupID", Integer(1, 3), GROUPED, &[]),
    value("SV_GroupIndex", INDEX, GROUPED, &[]),
    value("SV_GroupThreadID", Integer(1, 3), GROUPED, &[]),
    value("SV_InnerCoverage", INDEX, &[Fragment], &[]),
    value("SV_InsideTessFactor", Floats, &[Domain], &[Hull]),
    value("SV_InstanceID", INDEX, &[Vertex, Fragment], &[Vertex]),
    value("SV_IntersectionAttributes", Any, &Stage::ALL, &Stage::ALL),
    value("SV_IsFrontFace", Bool, &[Fragment], &[Geometry]),
    value("SV_OutputControlPointID", INDEX, &[Hull], &[]),
    value("SV_PointCoord", Float(2, 2), &[Fragment], &[]),
    value("SV_PointSize", Float(1, 1), &[], &[Vertex, Geometry, Mesh]),
    value("SV_Position", Float(2, 4), &[Geometry, Fragment], BEFORE_RASTER),
    value("SV_PrimitiveID", INDEX, &[Hull, Domain, Geometry, Fragment], &[Geometry, Mesh]),
    value("SV_RayPayload", Any, &Stage::ALL, &Stage::ALL),
    value("SV_RenderTargetArrayIndex", INDEX, &[Fragment], BEFORE_RASTER),
    value("SV_SampleIndex", INDEX, &[Fragment], &[]),
    value("SV_ShadingRate", INDEX, &[Fragment], &[Vertex, Geometry, Mesh]),
    value("SV_StartInstanceLocation", INDEX, &[Vertex], &[]),
    value("SV_StartVertexLocation", INDEX, &[Vertex], &[]),
    value("SV_StencilRef", INDEX, &[], &[Fragment]),
    value("SV_Target", Any, &Stage::ALL, &Stage::ALL),
    value("SV_TessFactor", Floats, &[Domain], &[Hull]),
    value("SV_VertexID", INDEX, &[Vertex], &[]),
    value("SV_ViewID", INDEX, &[Vertex, Hull, Domain, Geometry, Fragment, Mesh], &[]),
    value("SV_ViewportArrayIndex", INDEX, &[Fragment], BEFORE_RASTER),
    value("SV_VulkanInstanceID", INDEX, &[Vertex], &[]),
    value("SV_VulkanSamplePosition", Float(2, 2), &[Fragment], &[]),
    value("SV_VulkanVertexID", INDEX, &[Vertex], &[]),
    value("SV_WaveIndex", INDEX, &[Compute], &[]),
    value("SV_WaveLaneCount", INDEX, NOT_RAYS, &[]),
    value("SV_WaveLaneIndex", INDEX, NOT_RAYS, &[]),
];

/// The end of a message about a misspelt system value: a suggestion, or nothing.
pub(in crate::check) fn similar_system_value(name: Name) -> String {
    let distance =
        |known: &&SystemValue| strsim::levenshtein(&known.name.to_lowercase(), &name.as_str().to_lowercase());
    let similar = SYSTEM_VALUES.iter().min_by_key(distance).filter(|known| (1..=3).contains(&distance(known)));
    similar.map(|known| format!("; did you mean `{}`?", known.name)).unwrap_or_default()
}

impl SystemValue {
    pub fn find(semantic: Semantic) -> Option<&'static Self> {
        SYSTEM_VALUES.iter().find(|value| semantic.is(value.name))
    }

    /// The stages that have it as an output, or else as an input.
    pub fn stages(&self, as_output: bool) -> impl Iterator<Item = Stage> {
        if as_output { self.writers } else { self.readers }.iter().copied()
    }

    /// Whether a mesh shader gives it once for each primitive.
    pub fn is_per_primitive(&self) -> bool {
        ["SV_CullPrimitive", "SV_PrimitiveID", "SV_RenderTargetArrayIndex", "SV_ViewportArrayIndex", "SV_ShadingRate"]
            .contains(&self.name)
    }

    pub fn is_depth(&self) -> bool {
        self.name.starts_with("SV_Depth")
    }

    pub fn accepts(&self, ty: Ty) -> bool {
        let (scalar, components) = match ty.kind() {
            TyKind::Scalar(scalar) => (Some(scalar), Some(1)),
            TyKind::Vector { element, count } => (element.as_scalar(), count.as_int()),
            _ => (None, None),
        };
        let fits = |test: fn(Scalar) -> bool, least, most| {
            scalar.is_some_and(test) && components.is_none_or(|count| (least..=most).contains(&count))
        };
        match (self.form, ty.kind()) {
            (Any, _) => true,
            (Bool, _) => fits(|scalar| scalar == Scalar::Bool, 1, 1),
            (Integer(least, most), _) => fits(Scalar::is_integer, least, most),
            (Float(least, most), _) => fits(Scalar::is_float, least, most),
            (Floats, TyKind::Array { element, .. }) => element.as_scalar().is_some_and(Scalar::is_float),
            (Floats, _) => fits(Scalar::is_float, 1, 1),
        }
    }

    /// The types that it takes, for a message.
    pub fn expected(&self) -> String {
        let vectors = |scalar: &str, least, most| {
            let name = |count| if count == 1 { format!("`{scalar}`") } else { format!("`{scalar}{count}`") };
            (least..=most).map(name).collect::<Vec<_>>().join(" or ")
        };
        match self.form {
            Any => "any type".into(),
            Bool => "`bool`".into(),
            Integer(least, most) => vectors("uint", least, most),
            Float(least, most) => vectors("float", least, most),
            Floats => "`float` or an array of it".into(),
        }
    }
}
