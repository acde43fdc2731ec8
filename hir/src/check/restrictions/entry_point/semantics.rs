//! Semantics and locations: every varying has one that its stage knows, and no two share one.

use diagnostics::codes;

use super::EntryValidator;
use super::signature::{Point, Varying};
use crate::check::entry_point::similar_system_value;
use crate::check::restrictions::modifiers::BLENDING;
use crate::def::KnownAttribute;
use crate::layout::{BuiltIn, Semantic, Stage};
use crate::ty::{Scalar, Ty, TyKind};

const RENDER_TARGETS: u32 = 8;

/// Whether a stage can have a semantic at a point. `None` for a system value that does not exist.
fn is_allowed(semantic: Semantic, stage: Stage, point: Point) -> Option<bool> {
    use Point::*;
    use Stage::*;
    let is_input_of = |stages: &[Stage]| point == Input && stages.contains(&stage);
    let is_pixel_output = (stage, point) == (Fragment, Output);
    let is_streamed = matches!(point, Stream(_));
    let is_per_primitive = point == PrimitiveOutput;
    // What one stage hands to the next, beside the constants of a patch.
    let is_per_vertex = match point {
        Input => matches!(stage, Vertex | Fragment),
        Output => matches!(stage, Vertex | Hull | Domain | Mesh),
        VertexInput | Stream(_) => true,
        PrimitiveOutput => false,
    };
    let is_patch_constant = is_input_of(&[Domain]);

    let name = semantic.name.as_str().to_ascii_lowercase();
    let Some(system_value) = name.strip_prefix("sv_") else {
        return Some(is_per_vertex || is_patch_constant || is_per_primitive);
    };
    Some(match system_value {
        "position" | "clipdistance" | "culldistance" => is_per_vertex || is_patch_constant,
        "rendertargetarrayindex" | "viewportarrayindex" => {
            is_per_vertex && stage != Mesh || is_patch_constant || is_per_primitive
        }
        "shadingrate" => is_per_vertex && stage != Mesh && !is_input_of(&[Vertex]) || is_per_primitive,
        "instanceid" => is_per_vertex && stage != Mesh,
        "vertexid" | "startvertexlocation" | "startinstancelocation" => is_input_of(&[Vertex]),
        "outputcontrolpointid" => is_input_of(&[Hull]),
        "domainlocation" | "tessfactor" | "insidetessfactor" => is_patch_constant,
        "gsinstanceid" => is_input_of(&[Geometry]),
        "primitiveid" => is_input_of(&[Hull, Domain, Geometry, Fragment]) || is_streamed || is_per_primitive,
        "isfrontface" => is_input_of(&[Fragment]) || is_streamed,
        "sampleindex" | "innercoverage" | "barycentrics" => is_input_of(&[Fragment]),
        "coverage" => stage == Fragment,
        "target" | "depth" | "depthlessequal" | "depthgreaterequal" | "stencilref" => is_pixel_output,
        "dispatchthreadid" | "groupid" | "groupindex" | "groupthreadid" => point == Input && stage.has_thread_groups(),
        "viewid" => is_input_of(&[Vertex, Hull, Domain, Geometry, Fragment, Mesh]),
        "cullprimitive" => is_input_of(&[Fragment]) || is_per_primitive,
        _ => return None,
    })
}

impl EntryValidator<'_> {
    pub(super) fn check_semantics(&mut self, varyings: &[Varying]) {
        for (index, varying) in varyings.iter().enumerate().filter(|(_, varying)| !is_built_in(varying)) {
            let Some(semantic) = varying.semantic else {
                let message = format!("the {} `{}` needs a semantic", varying.point.noun(), varying.name);
                self.refuse(codes::MISSING_SEMANTIC, varying.at, message);
                continue;
            };
            let problem = self
                .misplaced_semantic(varying, semantic)
                .or_else(|| self.unsuitable_type(varying, semantic))
                .or_else(|| repeated_semantic(&varyings[..index], varying, semantic));
            if let Some(message) = problem {
                self.refuse(codes::INVALID_SEMANTIC, varying.at, message);
            }

            let is_discrete = varying.ty.element().as_scalar().is_some_and(|scalar| !scalar.is_float());
            let is_interpolated = (self.stage, varying.point) == (Some(Stage::Fragment), Point::Input);
            if is_discrete && is_interpolated && varying.modifiers.intersects(BLENDING) {
                let word = (varying.modifiers & BLENDING).word();
                let message =
                    format!("`{}` cannot be interpolated, so it cannot be `{word}`", varying.ty.display(self.db));
                self.refuse(codes::MODIFIER_ON_WRONG_TYPE, varying.at, message);
            }
        }
    }

    fn misplaced_semantic(&self, varying: &Varying, semantic: Semantic) -> Option<String> {
        let name = semantic.name;
        match is_allowed(semantic, self.stage.unwrap_or(Stage::Vertex), varying.point) {
            None => Some(format!("`{name}` is not a system value{}", similar_system_value(name))),
            Some(false) => {
                Some(format!("`{name}` cannot be this {} of a {} shader", varying.point.noun(), self.stage?))
            }
            Some(true) => (semantic.is("SV_Target") && semantic.index >= RENDER_TARGETS)
                .then(|| format!("the last render target is `SV_Target{}`", RENDER_TARGETS - 1)),
        }
    }

    fn unsuitable_type(&self, varying: &Varying, semantic: Semantic) -> Option<String> {
        let ty = varying.ty;
        let scalar = ty.element().as_scalar()?;
        // To a vertex shader, these are inputs like any other.
        let is_attribute = varying.point == Point::Input && self.stage != Some(Stage::Fragment);
        let components = if let TyKind::Vector { count, .. } = ty.kind() { count } else { Ty::int_value(1) };
        let is_floats = |count| scalar.is_float() && components.as_int() == Some(count);

        let (is_valid, wanted) = match semantic.name.as_str().to_ascii_lowercase().as_str() {
            "sv_clipdistance" | "sv_culldistance" => (scalar.is_float() || is_attribute, "floating-point numbers"),
            "sv_position" if !self.targets_vulkan && self.stage.is_some() => {
                (is_floats(4) || is_attribute, "a `float4`")
            }
            "sv_depth" | "sv_depthlessequal" | "sv_depthgreaterequal" => (is_floats(1), "a `float`"),
            "sv_barycentrics" => (is_floats(3), "a `float3`"),
            "sv_innercoverage" => (scalar == Scalar::UInt, "a `uint`"),
            _ => return None,
        };
        (!is_valid).then(|| format!("`{}` needs {wanted}, not `{}`", semantic.name, ty.display(self.db)))
    }

    fn misplaced_built_in(&self, varying: &Varying) -> Option<String> {
        use Stage::*;
        let name = BuiltIn::of(varying.decorated)?.name;
        let readers: &[Stage] = match name {
            "HelperInvocation" => &[Fragment],
            "BaseVertex" | "BaseInstance" => &[Vertex],
            "DrawIndex" => &[Vertex, Mesh, Amplification],
            "DeviceIndex" => &Stage::ALL,
            _ => return None,
        };
        if !varying.point.is_input() {
            return Some(format!("`{name}` cannot be an output"));
        }
        // With only `[numthreads]`, it can also be an amplification shader.
        let is_open = self.stage == Some(Compute) && !self.def.has_attribute(self.db, KnownAttribute::Shader);
        let stage =
            self.stage.filter(|stage| !(readers.contains(stage) || is_open && readers.contains(&Amplification)))?;
        Some(format!("a {stage} shader has no `{name}`"))
    }

    pub(super) fn check_locations(&mut self, varyings: &[Varying]) {
        let slot = |varying: &Varying| {
            Some((
                varying.point.is_input(),
                varying.decorated.location()?,
                varying.decorated.blend_index().unwrap_or(0),
            ))
        };
        for (index, varying) in varyings.iter().enumerate() {
            let (decorated, noun) = (varying.decorated, varying.point.noun());
            let is_color = !varying.point.is_input() && self.stage.is_none_or(|stage| stage == Stage::Fragment);
            let is_taken = |other: &Varying| {
                other.point == varying.point && other.at != varying.at && slot(other) == slot(varying)
            };
            let is_located =
                |other: &Varying| other.point == varying.point && other.is_located && takes_location(other);
            let message = match (decorated.location(), decorated.blend_index()) {
                _ if let Some(message) = self.misplaced_built_in(varying) => message,
                (None, Some(_)) if !decorated.has(KnownAttribute::Location) => {
                    "`[vk::index]` needs a `[vk::location]`".to_owned()
                }
                (_, Some(_)) if !is_color => "`[vk::index]` belongs on an output of a pixel shader".to_owned(),
                (_, Some(source @ 2..)) => format!("blending has the sources 0 and 1, not {source}"),
                (Some(location), _) if varyings[..index].iter().any(is_taken) => {
                    format!("another {noun} already has the location {location}")
                }
                _ if !varying.is_located && takes_location(varying) && varyings.iter().any(is_located) => {
                    format!("`{}` needs a `[vk::location]`, because another {noun} has one", varying.name)
                }
                _ => continue,
            };
            self.refuse(codes::MISUSED_VULKAN_ATTRIBUTE, varying.at, message);
        }
    }
}

/// Whether an attribute, rather than its semantic, says what it is.
fn is_built_in(varying: &Varying) -> bool {
    varying.decorated.attributes().any(|it| it.is_any(&[KnownAttribute::BuiltIn, KnownAttribute::SpirvDecorate]))
}

fn takes_location(varying: &Varying) -> bool {
    !is_built_in(varying) && varying.semantic.is_some_and(|semantic| !semantic.is_system_value())
}

fn repeated_semantic(earlier: &[Varying], varying: &Varying, semantic: Semantic) -> Option<String> {
    // A system value that is only read can be asked for twice.
    if varying.is_inherited || semantic.is_system_value() && varying.point == Point::Input {
        return None;
    }
    let is_same = |other: Semantic| other.is(semantic.name.as_str()) && other.index == semantic.index;
    let other =
        earlier.iter().find(|it| it.point == varying.point && !is_built_in(it) && it.semantic.is_some_and(is_same))?;
    Some(format!("`{}` already has the semantic `{}{}`", other.name, semantic.name, semantic.index))
}
