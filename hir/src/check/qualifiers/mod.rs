//! The rules of a dialect with profiles and qualifiers: what glslang refuses once names have their types.
//!
//! A rule reports only what is certain. It is silent where it depends on a version, a stage or a type that is unknown,
//! and `api` alone has the rules in which Vulkan and OpenGL differ.

mod access;
mod api;
mod arguments;
mod arrays;
mod availability;
mod blocks;
mod built_ins;
mod constants;
mod declared;
mod expressions;
mod feedback;
mod functions;
mod interface;
mod layouts;
mod locations;
mod names;
mod offsets;
mod opaque;
mod place;
mod precision;
mod semantics;
mod small_types;
mod stage_layouts;
mod statements;
mod tensors;
mod text;
mod types;
mod words;

use diagnostics::Code;
use dialect::{Profile, Stage};

use self::declared::Declared;
pub(crate) use self::text::written_forms;
use crate::def::{DefId, DefKind, ExprId, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::infer::{InferenceResult, infer};
use crate::ty::Ty;
use crate::{Db, Module};

pub(super) fn check(db: &dyn Db, def: DefId) -> Vec<DefDiagnostic> {
    let mut validator = Validator::new(db, def);
    for declared in &Declared::all_in(db, def) {
        validator.declaration(declared);
    }
    validator.type_name();
    validator.default_precisions();
    validator.client_api();
    if def.kind(db) == DefKind::Function {
        validator.function();
    }

    for part in validator.parts() {
        validator.late_extensions(part);
        validator.expressions(part);
    }
    if validator.has_code() {
        validator.code();
    }
    validator.diagnostics
}

/// Applies the rules to one declaration. Each file of this module adds its own.
struct Validator<'db> {
    db: &'db dyn Db,
    def: DefId,
    module: Module,
    /// With every extension that the unit enables anywhere.
    profile: &'db Profile,
    diagnostics: Vec<DefDiagnostic>,
}

impl<'db> Validator<'db> {
    fn new(db: &'db dyn Db, def: DefId) -> Self {
        let module = def.module(db);
        Self { db, def, module, profile: module.profile(db), diagnostics: Vec::new() }
    }

    fn declaration(&mut self, declared: &Declared<'db>) {
        self.initializer(declared);
        self.array(declared);
        self.precision(declared);
        self.recursive_struct(declared);
        // Inline SPIR-V can give a declaration any storage and decoration, and a heap can hold any resource.
        if declared.has_inline_spirv() || declared.is_in_heap() {
            return;
        }
        self.declared_name(declared);
        self.qualifiers(declared);
        self.layout_qualifiers(declared);
        self.stage_layout(declared);
        self.interface(declared);
        self.block(declared);
        self.opaque(declared);
        self.built_in(declared);
        self.locations(declared);
        self.offsets(declared);
        self.feedback(declared);
        self.small_variable(declared);
    }

    fn code(&mut self) {
        let code = place::Code::of(self.db, self.def);
        self.statements(&code);
        self.accesses(&code);
        self.calls(&code);
        self.small_operands();
        self.local_scopes();
    }

    fn has_code(&self) -> bool {
        self.def.item(self.db).has_body && matches!(self.def.kind(self.db), DefKind::Function | DefKind::Variable)
    }

    fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        std::iter::once(Part::Header).chain(self.has_code().then_some(Part::Body))
    }

    fn inference(&self, part: Part) -> &'db InferenceResult {
        infer(self.db, self.def, part)
    }

    fn at(&self, part: Part, expr: ExprId) -> Origin {
        Origin { def: self.def, part, site: Site::Expr(expr) }
    }

    fn is_in(&self, stage: Stage) -> bool {
        self.profile.stage == Some(stage)
    }

    /// The stage, if it is known to be none of these.
    fn stage_outside(&self, stages: &[Stage]) -> Option<Stage> {
        self.profile.stage.filter(|stage| !stages.contains(stage))
    }

    /// As the dialect spells it.
    fn show(&self, ty: Ty) -> String {
        ty.display_in(self.db, self.module.dialect(self.db)).to_string()
    }

    fn report(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        self.diagnostics.push(DefDiagnostic::new(code, at, message));
    }

    fn report_conflict(&mut self, code: Code, at: Origin, message: impl Into<String>, earlier: Origin) {
        self.diagnostics.push(DefDiagnostic::new(code, at, message).with_related(earlier, "the earlier declaration"));
    }
}
