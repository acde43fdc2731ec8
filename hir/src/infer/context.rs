//! The inference context: what is being inferred, and the state that the rules in the folders beside this file share.

use diagnostics::Code;
use dialect::cost::Cost;
use dialect::{Dialect, Rules};
use rustc_hash::{FxHashMap, FxHashSet};

use super::convert::coerce::{ListAttempts, Operand};
use super::expr::pack::PackScopes;
use super::name::LookupMode;
use super::overload::{Candidate, Operands, OverloadResolver};
use super::state::{BodyBuilder, DiagnosticSink, FrameStack, Recorder, Scopes};
use super::{InferenceResult, Typed};
use crate::constant::Value;
use crate::decl::Receiver;
use crate::def::{DefId, ExprId, ExpressionStore, Origin, Part, Site};
use crate::env::Env;
use crate::nesting::InstanceQuery;
use crate::ty::{Scalar, Ty};
use crate::typed::Root;
use crate::{Db, Module, Name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InferenceMode {
    /// Only the result is wanted, and constraints are assumed to hold.
    Resolve,
    Check,
}

pub(super) struct InferenceContext<'db> {
    pub db: &'db dyn Db,
    pub def: DefId,
    pub part: Part,
    pub store: &'db ExpressionStore,
    pub module: Module,
    pub dialect: Dialect,
    pub is_in_library: bool,
    pub env: Env,
    pub mode: InferenceMode,
    /// Whether the code is synthesised, so that access control does not apply to it.
    pub is_synthesized: bool,
    pub receiver: Option<Receiver>,
    /// Whether the code lies in a template whose arguments are unknown.
    pub is_dependent: bool,
    /// Held inside an instance of a template, to bound their recursion.
    pub _instance_query: Option<InstanceQuery>,

    pub body: BodyBuilder,
    pub record: Recorder,
    pub diagnostics: DiagnosticSink,

    pub scopes: Scopes,
    /// What look-ups outside the blocks have found in the library. A body has `float3` on most lines.
    pub library_names: FxHashMap<(Name, LookupMode), Vec<Candidate>>,
    /// The expressions that mean a `const` type without saying so, such as an alias of one.
    pub const_types: FxHashSet<ExprId>,
    pub frames: FrameStack,
    pub packs: PackScopes,
    pub list_attempts: ListAttempts,
    /// How many enclosing `if`s ask whether a type conforms.
    pub conformance_tests: u32,
    /// The call that the `try` being checked applies to.
    pub tried_call: Option<ExprId>,
}

impl<'db> InferenceContext<'db> {
    pub fn new(db: &'db dyn Db, def: DefId, part: Part, env: Env, mode: InferenceMode) -> Self {
        let module = def.module(db);
        let (dialect, store) = (module.dialect(db), def.store(db, part));
        // Resolving looks at one expression of many.
        let checked = (mode == InferenceMode::Check).then_some(store);
        Self {
            db,
            def,
            part,
            store,
            module,
            dialect,
            is_in_library: module.is_library(db),
            env,
            mode,
            is_synthesized: false,
            receiver: None,
            is_dependent: def.is_dependent(db),
            _instance_query: def.is_in_instance(db).then(InstanceQuery::enter),
            body: checked.filter(|_| part == Part::Body).map(BodyBuilder::sized_for).unwrap_or_default(),
            record: Recorder::new(checked),
            diagnostics: DiagnosticSink::new(dialect),
            scopes: Scopes::default(),
            library_names: FxHashMap::default(),
            const_types: FxHashSet::default(),
            frames: FrameStack::default(),
            packs: PackScopes::default(),
            list_attempts: ListAttempts::default(),
            conformance_tests: 0,
            tried_call: None,
        }
    }

    pub fn finish(self, root: Option<Root>) -> InferenceResult {
        InferenceResult { body: self.body.finish(root), diagnostics: self.diagnostics.finish(), ..self.record.finish() }
    }

    pub fn rules(&self) -> &'static Rules {
        self.dialect.rules()
    }

    pub fn resolver(&mut self) -> OverloadResolver<'_> {
        OverloadResolver { db: self.db, env: self.env, dialect: self.dialect, module: self.module, operands: self }
    }

    pub fn origin(&self, site: Site) -> Origin {
        Origin { def: self.def, part: self.part, site }
    }

    pub fn at(&self, expr: ExprId) -> Origin {
        self.origin(Site::Expr(expr))
    }

    pub fn focus(&self, expr: ExprId) -> Origin {
        self.origin(Site::Focus(expr))
    }

    /// Reports an error, and returns a stand-in for the value that could not be made.
    pub fn fail(&mut self, code: Code, at: Origin, message: impl Into<String>) -> Typed {
        self.diagnostics.error(code, at, message);
        self.body.unknown(at)
    }

    /// Runs `attempt`, and takes back its diagnostics and result if there is an error among them.
    pub fn speculate<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let checkpoint = self.diagnostics.checkpoint();
        let result = attempt(self);
        if self.diagnostics.has_errors_since(checkpoint) {
            self.diagnostics.roll_back(checkpoint);
            return None;
        }
        Some(result)
    }

    pub fn show(&self, ty: Ty) -> String {
        ty.display_in(self.db, self.dialect).to_string()
    }

    pub fn evaluate(&self, value: Typed) -> Option<Value> {
        self.body.evaluate(self.db, self.env, value)
    }

    pub fn constant(&mut self, expr: ExprId) -> Option<Value> {
        let value = self.value(expr);
        self.evaluate(value)
    }
}

impl Operands for InferenceContext<'_> {
    fn type_of(&self, operand: &Operand) -> Option<Ty> {
        self.operand_type(operand)
    }

    fn cost_as(&mut self, operand: &Operand, to: Ty) -> Option<Cost> {
        self.coercion_cost(operand, to)
    }

    fn adapts(&self, operand: &Operand, wanted: Option<Scalar>) -> bool {
        matches!(*operand, Operand::Value(value) if self.adapts_to(value, wanted.unwrap_or(Scalar::Float)))
    }

    fn is_mutable(&self, place: Typed) -> bool {
        self.immutability(place).is_none()
    }
}
