//! Varyings: the types and semantics of an entry point's inputs and outputs.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::system_value::{SystemValue, similar_system_value};
use crate::def::{Decorations, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::layout::{EntryPoint, MAX_DEPTH, Parameter, Role, Semantic, Special, Stage, semantic_of};
use crate::library::KnownType;
use crate::ty::{Scalar, Ty, TyKind};
use crate::{Db, Env};

pub(super) fn check(db: &dyn Db, env: Env, entry: EntryPoint, parameters: &[Parameter]) -> Vec<DefDiagnostic> {
    let def = entry.function.def;
    let mut validator = VaryingValidator {
        db,
        env,
        stage: entry.stage,
        diagnostics: Vec::new(),
        seen: FxHashSet::default(),
        depth_output: None,
    };
    for parameter in parameters {
        let Parameter { ty, role, origin, decorations, .. } = *parameter;
        let only_writes = role == Role::Stream || role.is_mesh_output();
        for (applies, is_output) in
            [(parameter.is_input && !only_writes, false), (parameter.is_output || only_writes, true)]
        {
            if applies {
                validator.seen.clear();
                validator.semantics(ty, Some(decorations), origin, Flow { is_output, role }, 0);
            }
        }
        if !role.is_uniform() {
            validator.varying_type(ty, role, origin);
        }
    }
    let (result, origin) = (env.signature(db, entry.function).result, Origin::name_of(def));
    validator.seen.clear();
    validator.semantics(
        result,
        Some(&def.item(db).decorations),
        origin,
        Flow { is_output: true, role: Role::Varying },
        0,
    );
    validator.varying_type(result, Role::Varying, origin);
    if let Some(resource) =
        validator.find_part(result, |ty| matches!(Special::of(db, ty), Some(Special::Resource(_) | Special::Block(..))))
    {
        let message = format!("an entry point cannot return a resource such as `{}`", resource.display(db));
        validator.diagnostics.push(DefDiagnostic::new(codes::ENTRY_POINT_RETURNS_RESOURCE, origin, message));
    }
    if matches!(result.kind(), TyKind::Array { .. }) {
        let message = "an entry point cannot return an array; put it in a struct";
        validator.diagnostics.push(DefDiagnostic::new(codes::ENTRY_POINT_RETURNS_ARRAY, origin, message));
    }
    validator.diagnostics
}

#[derive(Clone, Copy)]
struct Flow {
    is_output: bool,
    role: Role,
}

struct VaryingValidator<'db> {
    db: &'db dyn Db,
    env: Env,
    stage: Stage,
    diagnostics: Vec<DefDiagnostic>,
    /// The structs of the current parameter that have been looked into.
    seen: FxHashSet<Ty>,
    depth_output: Option<Origin>,
}

impl VaryingValidator<'_> {
    fn report(&mut self, diagnostic: DefDiagnostic) {
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// What `ty` holds many of, or perhaps one of.
    fn element(&self, ty: Ty) -> Option<Ty> {
        match (ty.kind(), Special::of(self.db, ty)) {
            (TyKind::Array { element, .. }, _)
            | (_, Some(Special::Stream(element) | Special::MeshOutput { element, .. })) => Some(element),
            _ => None,
        }
    }

    fn semantics(&mut self, mut ty: Ty, decorations: Option<&Decorations>, at: Origin, flow: Flow, depth: usize) {
        if let Some((KnownType::Conditional, args)) = ty.as_known(self.db) {
            ty = args.first().copied().unwrap_or(ty);
        }
        if depth == 0 && (flow.role.is_mesh_output() || flow.role == Role::Stream) {
            ty = self.element(ty).unwrap_or(ty);
        }
        if let Some(semantic) = decorations.and_then(semantic_of) {
            self.semantic(semantic, ty, at, flow);
        }
        while flow.is_output
            && let Some(element) = self.element(ty)
        {
            ty = element;
        }
        if matches!(ty.kind(), TyKind::Struct(_)) && depth < MAX_DEPTH && self.seen.insert(ty) {
            for field in self.env.fields(self.db, ty) {
                let def = field.decl.map(|decl| decl.def);
                let decorations = def.map(|def| &def.item(self.db).decorations);
                self.semantics(field.ty, decorations, def.map_or(at, Origin::name_of), flow, depth + 1);
            }
        }
    }

    fn semantic(&mut self, semantic: Semantic, ty: Ty, at: Origin, flow: Flow) {
        let (name, stage) = (semantic.name, self.stage);
        if !name.as_str().get(..3).is_some_and(|prefix| prefix.eq_ignore_ascii_case("sv_")) {
            return;
        }
        let Some(value) = SystemValue::find(semantic) else {
            let hint = similar_system_value(name);
            return self.report(DefDiagnostic::new(
                codes::UNKNOWN_SYSTEM_VALUE,
                at,
                format!("`{name}` is not a system value{hint}"),
            ));
        };
        if !value.stages(flow.is_output).any(|allowed| allowed == stage) {
            let direction = if flow.is_output { "output" } else { "input" };
            let others: Vec<_> = value.stages(flow.is_output).map(Stage::name).collect();
            let hint = if others.is_empty() {
                "any".into()
            } else {
                format!("{stage} shaders, only of {}", others.join(", "))
            };
            return self.report(DefDiagnostic::new(
                codes::SYSTEM_VALUE_STAGE,
                at,
                format!("`{name}` is not an {direction} of {hint} shaders"),
            ));
        }
        let is_thread_id = value.name == "SV_DispatchThreadID" && stage == Stage::Compute;
        let is_word = matches!(ty.element().as_scalar(), Some(Scalar::Int | Scalar::UInt));
        if !ty.has_error() && !ty.is_generic() && !(value.accepts(ty) && (is_word || !is_thread_id)) {
            let message = format!("`{name}` needs {}, not `{}`", value.expected(), ty.display(self.db));
            self.report(DefDiagnostic::new(
                if is_thread_id { codes::DISPATCH_THREAD_ID_TYPE } else { codes::SYSTEM_VALUE_TYPE },
                at,
                message,
            ));
        }
        if value.is_per_primitive() && matches!(flow.role, Role::MeshVertices | Role::MeshIndices) {
            let message = format!("`{name}` belongs to a primitive, so it must be in the `OutputPrimitives` parameter");
            self.report(DefDiagnostic::new(codes::PER_PRIMITIVE_SYSTEM_VALUE, at, message));
        }
        if value.is_depth()
            && let Some(earlier) = self.depth_output.replace(at)
        {
            let diagnostic =
                DefDiagnostic::new(codes::MULTIPLE_DEPTH_OUTPUTS, at, format!("`{name}` is a second depth output"));
            self.report(diagnostic.with_related(earlier, "the first"));
        }
    }

    fn varying_type(&mut self, ty: Ty, role: Role, at: Origin) {
        let db = self.db;
        let is_index = |index: Ty| {
            let components = if let TyKind::Vector { count, .. } = index.kind() { count.as_int() } else { Some(1) };
            index.has_error()
                || index.element().as_scalar().is_some_and(Scalar::is_integer) && components.is_none_or(|it| it <= 3)
        };
        let is_stream = matches!(Special::of(db, ty), Some(Special::Stream(_)));
        let is_mesh_output = role.is_mesh_output() || matches!(Special::of(db, ty), Some(Special::MeshOutput { .. }));
        let problem = if is_stream && self.stage != Stage::Geometry {
            Some((ty, "only a geometry shader has streams"))
        } else if is_mesh_output && self.stage != Stage::Mesh {
            Some((ty, "only a mesh shader has mesh outputs"))
        } else if role == Role::MeshIndices && self.element(ty).is_some_and(|index| !is_index(index)) {
            Some((ty, "indices are `uint`, `uint2` or `uint3`"))
        } else {
            self.find_part(ty, |part| self.objection(part).is_some())
                .and_then(|part| Some((part, self.objection(part)?)))
        };
        if let Some((ty, reason)) = problem {
            self.report(DefDiagnostic::new(
                codes::INVALID_VARYING_TYPE,
                at,
                format!("`{}` cannot be an input or output here: {reason}", ty.display(db)),
            ));
        }
    }

    /// Why no varying can be of this very type.
    fn objection(&self, ty: Ty) -> Option<&'static str> {
        if let TyKind::Matrix { rows, columns, .. } = ty.kind() {
            let is_wrong = |count: Ty| count.as_int().is_some_and(|count| !(1..=4).contains(&count));
            return (is_wrong(rows) || is_wrong(columns)).then_some("a matrix has one to four rows and columns");
        }
        let has_locations = !self.stage.is_ray_tracing() && !self.stage.has_thread_groups();
        match ty.known_type(self.db)? {
            KnownType::DifferentialPair | KnownType::DifferentialPtrPair => {
                Some("derivatives do not pass between stages")
            }
            KnownType::Atomic => Some("an atomic lives in memory"),
            KnownType::CoopVec | KnownType::CoopMat if has_locations => Some("a cooperative type has no locations"),
            _ => None,
        }
    }

    /// The first of `ty`, its elements and its fields that passes the test.
    fn find_part(&self, ty: Ty, test: impl Fn(Ty) -> bool) -> Option<Ty> {
        let (mut pending, mut seen) = (vec![(ty, 0)], FxHashSet::default());
        while let Some((ty, depth)) = pending.pop() {
            if test(ty) {
                return Some(ty);
            }
            if depth < MAX_DEPTH && seen.len() < MAX_DEPTH * MAX_DEPTH && seen.insert(ty) {
                let fields = self.env.fields(self.db, ty).iter().map(|field| field.ty);
                pending.extend(fields.chain(self.element(ty)).map(|part| (part, depth + 1)));
            }
        }
        None
    }
}
