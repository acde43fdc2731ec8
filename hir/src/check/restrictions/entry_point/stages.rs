//! What each stage needs of its entry point's attributes and parameters.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::EntryValidator;
use super::signature::Varying;
use crate::check::restrictions::object_in;
use crate::def::{Expr, KnownAttribute, Modifiers, Origin, Part, Site};
use crate::infer::{Symbol, infer};
use crate::layout::{EntryPoint, Execution, Parameter, Role, Special, Stage, TOPOLOGIES, semantic_of};
use crate::library::KnownType;
use crate::ty::{Scalar, Ty, TyKind};

const VERTEX_COUNTS: [(Modifiers, i128); 5] = [
    (Modifiers::POINT, 1),
    (Modifiers::LINE, 2),
    (Modifiers::TRIANGLE, 3),
    (Modifiers::LINE_ADJ, 4),
    (Modifiers::TRIANGLE_ADJ, 6),
];

impl EntryValidator<'_> {
    pub(super) fn check_stage(&mut self, varyings: &[Varying]) {
        use KnownAttribute::*;
        let Some(stage) = self.stage else { return };
        let execution = EntryPoint { function: self.def.identity(self.db), stage }.execution(self.db);
        match stage {
            Stage::Compute | Stage::Amplification => self.require_attributes(stage, &[NumThreads]),
            Stage::Domain => self.require_attributes(stage, &[Domain]),
            Stage::Geometry => self.check_geometry(),
            Stage::Hull => {
                self.require_attributes(stage, &[PatchConstantFunc, OutputControlPoints]);
                // In Vulkan, the domain shader can state these instead.
                if !self.targets_vulkan && self.def.has_attribute(self.db, PatchConstantFunc) {
                    self.require_attributes(stage, &[Domain, Partitioning, OutputTopology]);
                }
                self.check_hull(&execution, varyings);
            }
            Stage::Mesh => {
                self.require_attributes(stage, &[NumThreads]);
                self.check_mesh(&execution);
            }
            Stage::Vertex | Stage::Fragment => {}
            _ => self.check_ray_tracing(stage),
        }

        let item = self.def.item(self.db);
        for &id in &item.decorations.attributes {
            let attribute = &item.store.attributes[id];
            let is_misplaced = match attribute.known {
                Some(MaxVertexCount) => stage != Stage::Geometry && !self.targets_vulkan,
                Some(WaveSize) => stage != Stage::Compute,
                _ => attribute.name == "RootSignature" && stage.is_ray_tracing(),
            };
            if is_misplaced {
                let message = format!("a {stage} shader cannot have `[{}]`", attribute.name);
                self.refuse(codes::INVALID_ATTRIBUTE, Origin::in_header(self.def, Site::Attribute(id)), message);
            }
        }
    }

    fn require_attributes(&mut self, stage: Stage, required: &[KnownAttribute]) {
        if let Some(missing) = required.iter().find(|&&known| !self.def.has_attribute(self.db, known)) {
            let message = format!("the {stage} shader `{}` needs `[{}]`", self.def.name(self.db), missing.name());
            self.refuse(codes::MISSING_STAGE_ATTRIBUTE, Origin::name_of(self.def), message);
        }
    }

    /// Reports the parameters for which `problem`, given also those before, has something to say.
    fn check_parameters(&mut self, problem: impl Fn(&Parameter, &[Parameter]) -> Option<String>) {
        let parameters = self.parameters.iter().enumerate().filter(|(_, parameter)| !parameter.ty.has_error());
        let problems: Vec<_> =
            parameters.filter_map(|(index, it)| Some((it.origin, problem(it, &self.parameters[..index])?))).collect();
        for (at, message) in problems {
            self.refuse(codes::INVALID_STAGE_PARAMETER, at, message);
        }
    }

    fn refuse_signature(&mut self, message: String) {
        self.refuse(codes::INVALID_STAGE_PARAMETER, Origin::name_of(self.def), message);
    }

    fn check_geometry(&mut self) {
        let (db, targets_vulkan) = (self.db, self.targets_vulkan);
        let topology = |parameter: &Parameter| parameter.decorations.modifiers & TOPOLOGIES;
        self.check_parameters(|parameter, earlier| {
            let is_stream = |it: &&Parameter| it.role == Role::Stream;
            if is_stream(&parameter) {
                let is_points = |it: &Parameter| it.ty.is_known(db, KnownType::PointStream);
                let first = earlier.iter().find(is_stream)?;
                return (!is_points(first) || !is_points(parameter))
                    .then(|| "with several streams, each must be a `PointStream`".to_owned());
            }

            let own = topology(parameter);
            if own.is_empty() && parameter.role == Role::Primitive && semantic_of(parameter.decorations).is_none() {
                return Some(format!("`{}` needs its kind of primitive, such as `triangle`", parameter.name));
            }
            let &(_, vertices) = VERTEX_COUNTS.iter().find(|(modifier, _)| *modifier == own)?;
            if let Some(other) = earlier.iter().map(topology).find(|&other| !other.is_empty() && other != own) {
                return Some(format!(
                    "an earlier parameter is a `{}`, so this cannot be a `{}`",
                    other.word(),
                    own.word()
                ));
            }
            let length = match (parameter.ty.kind(), Special::of(db, parameter.ty)) {
                (TyKind::Array { count: Some(count), .. }, _) => count.as_int()?,
                (_, Some(Special::Patch { .. })) => return None,
                _ => 0,
            };
            (length != vertices && !targets_vulkan)
                .then(|| format!("a `{}` is an array of length {vertices}", own.word()))
        });
    }

    fn check_hull(&mut self, execution: &Execution, varyings: &[Varying]) {
        let db = self.db;
        let is_patch = |parameter: &Parameter| parameter.ty.is_known(db, KnownType::InputPatch);
        if self.parameters.iter().filter(|parameter| is_patch(parameter)).count() > 1 {
            self.refuse_signature("a hull shader has only one `InputPatch`".to_owned());
        }
        let mut semantics = varyings.iter().filter_map(|varying| varying.semantic);
        if self.targets_vulkan && !semantics.any(|semantic| semantic.is("SV_OutputControlPointID")) {
            self.refuse_signature("a hull shader for Vulkan needs an `SV_OutputControlPointID` parameter".to_owned());
        }

        let Some(function) = execution.patch_constant_function else { return };
        let length = |ty| if let Some(Special::Patch { count, .. }) = Special::of(db, ty) { count } else { None };
        let inputs = self.parameters.iter().find(|parameter| is_patch(parameter)).and_then(|patch| length(patch.ty));
        for parameter in (EntryPoint { function, stage: Stage::Hull }).parameters(db, self.env) {
            let expected = if is_patch(&parameter) { inputs } else { execution.output_control_points.map(u64::from) };
            if let Some((actual, expected)) =
                length(parameter.ty).zip(expected).filter(|(actual, expected)| actual != expected)
            {
                let message =
                    format!("`{}` has {actual} control points, but the hull shader has {expected}", parameter.name);
                self.refuse(codes::INVALID_STAGE_PARAMETER, parameter.origin, message);
            }
        }
    }

    fn check_mesh(&mut self, execution: &Execution) {
        let corners = execution.output_topology.and_then(|topology| match topology.as_str() {
            "point" => Some((topology, Ty::uint())),
            "line" => Some((topology, Ty::vector(Ty::scalar(Scalar::UInt), Ty::int_value(2)))),
            "triangle" => Some((topology, Ty::vector(Ty::scalar(Scalar::UInt), Ty::int_value(3)))),
            _ => None,
        });
        let db = self.db;
        let array = |parameter: &Parameter| match (parameter.ty.kind(), Special::of(db, parameter.ty)) {
            (TyKind::Array { element, count }, _) => Some((element, u64::try_from(count?.as_int()?).ok()?)),
            (_, Some(Special::MeshOutput { element, count })) => Some((element, count?)),
            _ => None,
        };
        self.check_parameters(|parameter, earlier| {
            let (word, partner) = match parameter.role {
                Role::MeshVertices => ("vertices", None),
                Role::MeshIndices => ("indices", Some(Role::MeshPrimitives)),
                Role::MeshPrimitives => ("primitives", Some(Role::MeshIndices)),
                Role::MeshPayload => ("payload", None),
                _ if parameter.is_output => {
                    return Some(format!(
                        "the output `{}` must be `vertices`, `indices` or `primitives`",
                        parameter.name
                    ));
                }
                _ => return None,
            };
            if earlier.iter().any(|other| other.role == parameter.role) {
                return Some(format!("a mesh shader has only one `{word}` parameter"));
            }
            let (element, length) = array(parameter)?;
            if let Some((topology, wanted)) =
                corners.filter(|&(_, it)| parameter.role == Role::MeshIndices && it != element)
            {
                return Some(format!(
                    "the indices of a {topology} are a `{}`, not `{}`",
                    wanted.display(db),
                    element.display(db)
                ));
            }
            let (_, other) = array(earlier.iter().find(|other| Some(other.role) == partner)?)?;
            (other != length).then(|| "`indices` and `primitives` must have the same length".to_owned())
        });
        let has = |role| self.parameters.iter().any(|parameter| parameter.role == role || parameter.ty.has_error());
        if !self.targets_vulkan {
            self.check_index_writes();
        } else if !has(Role::MeshVertices) || !has(Role::MeshIndices) {
            self.refuse_signature("a mesh shader for Vulkan needs both `vertices` and `indices`".to_owned());
        }
    }

    /// Direct3D emits the indices of a primitive in one operation.
    fn check_index_writes(&mut self) {
        let (db, def) = (self.db, self.def);
        let (exprs, inference) = (&def.body(db).store.exprs, infer(db, def, Part::Body));
        let is_indices = |expr| match inference.symbols.get(expr) {
            Some(&Symbol::Local { part: Part::Header, id, .. }) => {
                self.parameters.iter().any(|it| it.role == Role::MeshIndices && it.origin.site == Site::Local(id))
            }
            _ => false,
        };
        let mut written = FxHashSet::default();
        for expr in exprs.values() {
            match expr {
                Expr::Assign { op: None, place, .. } => written.extend([*place]),
                Expr::Call { args, .. } => written.extend(args),
                _ => {}
            }
        }
        let misused = exprs.iter().filter(|(id, expr)| {
            matches!(expr, Expr::Index { base, .. } if is_indices(*base)) && !written.contains(id)
        });
        for id in misused.map(|(id, _)| id).collect::<Vec<_>>() {
            let at = Origin { def, part: Part::Body, site: Site::Expr(id) };
            self.refuse(codes::INVALID_OPERAND, at, "the indices of a primitive can only be assigned, all at once");
        }
    }

    fn check_ray_tracing(&mut self, stage: Stage) {
        let (db, env) = (self.db, self.env);
        let (count, wanted) = match stage {
            Stage::AnyHit | Stage::ClosestHit => (2, "an `inout` payload and the hit's attributes"),
            Stage::Miss | Stage::Callable => (1, "one `inout` payload"),
            _ => (0, "no parameters"),
        };
        let result = self.def.signature(db).result;
        if !result.is_void() && !result.has_error() {
            self.refuse_signature(format!("a {stage} shader returns `void`"));
        }
        if self.parameters.len() != count {
            return self.refuse_signature(format!("a {stage} shader takes {wanted}"));
        }

        let targets_vulkan = self.targets_vulkan;
        self.check_parameters(|parameter, earlier| {
            let is_struct =
                matches!(parameter.ty.kind(), TyKind::Struct(_)) && object_in(db, env, parameter.ty).is_none();
            let needs = match (earlier.is_empty(), parameter.is_input, parameter.is_output) {
                _ if !is_struct && !targets_vulkan => "must be a struct of numbers",
                (true, false, _) | (true, _, false) => "is the payload, so it must be `inout`",
                (false, _, true) => "holds the hit's attributes, so it cannot be an output",
                _ => return None,
            };
            Some(format!("`{}` {needs}", parameter.name))
        });
    }
}
