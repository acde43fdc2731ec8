//! Entry points: their signatures, what each stage needs, and the code that they reach.
//!
//! The command line usually names the stage, so a function that `[shader]` does not mark is checked as the stage that
//! its attributes and outputs imply. Where they imply none, only the rules of all stages apply.

mod call_graph;
mod nodes;
mod semantics;
mod signature;
mod stages;

use diagnostics::{Code, codes};
use nodes::Launch;
pub(super) use nodes::record_of;
use signature::{Point, Varying};

use crate::def::{DefId, KnownAttribute, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::layout::{EntryPoint, Parameter, Role, Stage};
use crate::{Db, Env};

/// The entry point of a command line that names none.
const DEFAULT_NAME: &str = "main";

struct EntryValidator<'db> {
    db: &'db dyn Db,
    env: Env,
    def: DefId,
    stage: Option<Stage>,
    parameters: Vec<Parameter<'db>>,
    targets_vulkan: bool,
    diagnostics: Vec<DefDiagnostic>,
}

pub(in crate::check) fn check_entry_point(db: &dyn Db, entry: EntryPoint) -> Vec<DefDiagnostic> {
    let def = entry.function.def;
    let is_node = def.has_attribute(db, KnownAttribute::NodeLaunch);
    if !def.dialect(db).rules().restrictions.are_checked || is_node || !def.item(db).has_body {
        return Vec::new();
    }
    EntryValidator::new(db, def, Some(entry.stage)).run()
}

/// Checks a function whose attributes give it no [`Stage`], if it is a node or is evidently an entry point.
pub(in crate::check) fn check_unmarked_entry_point(db: &dyn Db, def: DefId) -> Vec<DefDiagnostic> {
    use KnownAttribute::*;
    let has = |known| def.has_attribute(db, known);
    if !codes::MISSING_SEMANTIC.is_enabled(def.dialect(db)) || !def.item(db).has_body {
        return Vec::new();
    }
    if has(Shader) {
        let mut validator = EntryValidator::new(db, def, None);
        if let Some(launch) = Launch::of(db, def) {
            validator.check_node(launch);
            validator.check_call_graph();
        }
        return validator.diagnostics;
    }

    let as_stage = |stage| EntryPoint { function: def.identity(db), stage }.diagnostics(db);
    if has(MaxVertexCount) {
        return as_stage(Stage::Geometry);
    } else if has(PatchConstantFunc) {
        return as_stage(Stage::Hull);
    } else if def.name(db) != DEFAULT_NAME {
        return Vec::new();
    }

    let mut validator = EntryValidator::new(db, def, None);
    let varyings = validator.varyings();
    let semantics = |point| varyings.iter().filter(move |it| it.point == point).filter_map(|it| it.semantic);
    if validator.parameters.iter().any(|parameter| parameter.role == Role::Stream) {
        as_stage(Stage::Geometry)
    } else if has(OutputControlPoints) {
        as_stage(Stage::Hull)
    } else if has(Domain) {
        as_stage(Stage::Domain)
    } else if semantics(Point::Output).any(|semantic| semantic.is("SV_Target") || semantic.is("SV_Depth")) {
        as_stage(Stage::Fragment)
    } else if semantics(Point::Output).any(|semantic| semantic.is("SV_Position")) {
        as_stage(Stage::Vertex)
    } else if varyings.iter().any(|varying| varying.semantic.is_some()) {
        validator.run()
    } else {
        // A library can have a `main` that is no entry point, and so needs no semantics.
        validator.check_call_graph();
        validator.diagnostics
    }
}

impl<'db> EntryValidator<'db> {
    fn new(db: &'db dyn Db, def: DefId, stage: Option<Stage>) -> Self {
        let env = Env::of(db, def);
        let entry = EntryPoint { function: def.identity(db), stage: stage.unwrap_or(Stage::Vertex) };
        let targets_vulkan = def.dialect(db).rules().restrictions.targets_vulkan;
        Self { db, env, def, stage, parameters: entry.parameters(db, env), targets_vulkan, diagnostics: Vec::new() }
    }

    fn run(mut self) -> Vec<DefDiagnostic> {
        let is_ray_tracing = self.stage.is_some_and(Stage::is_ray_tracing);
        let varyings: Vec<Varying> = if is_ray_tracing { Vec::new() } else { self.varyings() };
        self.check_semantics(&varyings);
        if self.targets_vulkan {
            self.check_locations(&varyings);
        }
        self.check_stage(&varyings);
        self.check_call_graph();
        self.diagnostics
    }

    fn refuse(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        let diagnostic = DefDiagnostic::new(code, at, message);
        // A struct can be both an input and an output.
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }
}
