//! Type checking: from a header or body as written to its typed tree, with what the editor needs and the diagnostics.
//!
//! One [`InferenceContext`] serves both this and the small queries of `decl`, for which it resolves types without checking them.
//! An error is reported once, at its cause, and yields the error type, which everything else accepts in silence.
//!
//! | Folder | Checks |
//! |---|---|
//! | `header` | all that a declaration mentions outside its body, and its conformances |
//! | `stmt`, `expr` | the dispatch over a body, and the constructs that need no folder of their own |
//! | `name` | what a name or member means |
//! | `call` | calls, operators and subscripts, and the choice among overloads |
//! | `construct` | constructors and lists in braces |
//! | `convert` | which conversions exist, and making them |

mod call;
mod construct;
mod convert;
mod expr;
mod header;
mod name;
mod stmt;
mod synthesis;

use diagnostics::{Code, codes};
use dialect::{Dialect, Rules};
use la_arena::ArenaMap;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use convert::can_convert;
pub use header::related::header_function;
pub(crate) use synthesis::{conversion_body, forwarding_body};

use crate::constant::{Evaluator, Value};
use crate::decl::Receiver;
use crate::def::{self, DefId, ExpressionStore, Modifiers, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::ty::{DeclRef, Param, Ty};
use crate::typed::{self, ExprKind};
use crate::{Db, Module, Name};

/// An expression of the typed tree, where `ExprId` is one as written.
type Typed = typed::ExprId;

/// A value that was checked on trial, with its warnings.
type Attempt = (Typed, Vec<DefDiagnostic>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InferenceResult {
    pub body: typed::Body,
    /// The type of each value before any implicit conversion, and the type that each type expression names.
    pub types: ArenaMap<def::ExprId, Ty>,
    pub denotes_type: FxHashSet<def::ExprId>,
    /// The type that a value is converted to.
    pub expected: ArenaMap<def::ExprId, Ty>,
    /// What each name, member, subscript and overloaded operator refers to.
    pub symbols: ArenaMap<def::ExprId, Symbol>,
    pub local_types: ArenaMap<def::LocalId, Ty>,
    /// The `attribute_syntax` or struct that declares each attribute.
    pub attributes: ArenaMap<def::AttributeId, DefId>,
    pub calls: FxHashMap<def::ExprId, CallInfo>,
    pub diagnostics: Vec<DefDiagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Decl(DeclRef),
    Local {
        def: DefId,
        part: Part,
        id: def::LocalId,
    },
    GenericParam(Param),
    Namespace(DefId),
    This,
    /// Something without a declaration, such as a swizzle or `void`.
    Builtin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CallInfo {
    pub candidates: Vec<DeclRef>,
    pub chosen: Option<DeclRef>,
}

impl InferenceResult {
    /// The type of an initialiser.
    pub fn value_type(&self) -> Option<Ty> {
        let Some(typed::Root::Value(root)) = self.body.root else { return None };
        Some(self.body.exprs[root].ty)
    }
}

#[salsa::tracked(cycle_result = circular, lru = 0)]
pub fn infer(db: &dyn Db, def: DefId, part: Part) -> InferenceResult {
    let mut ctx = InferenceContext::new(db, def, part, Env::of(db, def), InferenceMode::Check);
    match part {
        Part::Header => ctx.header(),
        Part::Body => ctx.body(),
    }
    let mut inference = ctx.result;
    if def.is_in_template(db) {
        inference.diagnostics.clear();
        for expr in inference.body.exprs.values_mut().filter(|expr| expr.kind == ExprKind::Error) {
            expr.kind = ExprKind::Unsupported("a template that checks only once it is instantiated cannot be compiled");
        }
    }
    inference.shrink_to_fit();
    inference
}

pub(crate) fn keep_inferences(db: &mut dyn Db, count: usize) {
    infer::set_lru_capacity(db, count);
}

impl InferenceResult {
    /// A large workspace keeps hundreds of thousands of these.
    fn shrink_to_fit(&mut self) {
        self.body.exprs.shrink_to_fit();
        self.body.stmts.shrink_to_fit();
        self.body.locals.shrink_to_fit();
        self.types.shrink_to_fit();
        self.expected.shrink_to_fit();
        self.symbols.shrink_to_fit();
        self.local_types.shrink_to_fit();
    }
}

fn circular(db: &dyn Db, _: salsa::Id, def: DefId, _: Part) -> InferenceResult {
    InferenceResult { diagnostics: vec![circular_definition(db, def)], ..InferenceResult::default() }
}

fn circular_definition(db: &dyn Db, def: DefId) -> DefDiagnostic {
    DefDiagnostic::new(
        codes::CIRCULAR_DEFINITION,
        Origin::name_of(def),
        format!("`{}` is defined in terms of itself", def.name(db)),
    )
}

/// The default value of the `index`th parameter of `def`.
#[salsa::tracked(cycle_result = |_, _, _, _| typed::Body::default())]
pub fn default_argument(db: &dyn Db, def: DefId, index: u32) -> typed::Body {
    let mut ctx = InferenceContext::new(db, def, Part::Header, Env::of(db, def), InferenceMode::Check);
    let item = def.item(db);
    let init = item.params.get(index as usize).and_then(|&param| item.store.locals[param].init);
    if let (Some(init), Some(param)) = (init, def.signature(db).params.get(index as usize)) {
        let value = ctx.value_as(init, ctx.env.normalize(db, param.ty));
        ctx.result.body.root = Some(typed::Root::Value(value));
    }
    ctx.result.body
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum InferenceMode {
    /// Only the result is wanted, and constraints are taken on trust.
    Resolve,
    Check,
}

pub(crate) struct InferenceContext<'db> {
    db: &'db dyn Db,
    def: DefId,
    part: Part,
    store: &'db ExpressionStore,
    module: Module,
    dialect: Dialect,
    env: Env,
    mode: InferenceMode,
    result: InferenceResult,
    receiver: Option<Receiver>,
    /// What the enclosing blocks declare, innermost last.
    bindings: Vec<name::Binding>,
    /// Where the innermost block's `bindings` start.
    block_start: usize,
    /// The locals that never change and whose values are known.
    constants: FxHashMap<typed::LocalId, Value>,
    /// The function and the lambdas inside it that are being checked, innermost last.
    frames: Vec<stmt::body::FunctionFrame>,
    expansions: Vec<expr::pack::Expansion>,
    /// The packs whose non-empty `__packBranch` is being checked.
    non_empty_packs: Vec<Ty>,
    /// The `return` statements of each lambda, whose result may still be converted.
    lambda_returns: Vec<Vec<typed::StmtId>>,
    /// What each list in braces came to when tried for a type, so that nested lists are not checked over and over.
    tried_lists: FxHashMap<(Origin, Ty), Option<Attempt>>,
    /// How many enclosing `if`s ask whether a type conforms.
    conformance_tests: u32,
    /// The call that the `try` being checked applies to.
    tried_call: Option<def::ExprId>,
    /// Whether this is code made up by the checker, to which access control does not apply.
    is_synthesized: bool,
}

impl<'db> InferenceContext<'db> {
    fn new(db: &'db dyn Db, def: DefId, part: Part, env: Env, mode: InferenceMode) -> Self {
        Self {
            db,
            def,
            part,
            store: def.store(db, part),
            module: def.module(db),
            dialect: def.dialect(db),
            env,
            mode,
            result: InferenceResult::default(),
            receiver: None,
            bindings: Vec::new(),
            block_start: 0,
            constants: FxHashMap::default(),
            frames: Vec::new(),
            expansions: Vec::new(),
            non_empty_packs: Vec::new(),
            lambda_returns: Vec::new(),
            tried_lists: FxHashMap::default(),
            conformance_tests: 0,
            tried_call: None,
            is_synthesized: false,
        }
    }

    pub(crate) fn for_declaration(db: &'db dyn Db, def: DefId) -> Self {
        Self::new(db, def, Part::Header, Env::for_declaration(db, def), InferenceMode::Resolve)
    }

    pub(crate) fn for_constraint(db: &'db dyn Db, def: DefId, index: u16) -> Self {
        Self::new(db, def, Part::Header, Env::for_constraint(db, def, index), InferenceMode::Resolve)
    }

    fn rules(&self) -> &'static Rules {
        self.dialect.rules()
    }

    fn origin(&self, site: Site) -> Origin {
        Origin { def: self.def, part: self.part, site }
    }

    fn at(&self, expr: def::ExprId) -> Origin {
        self.origin(Site::Expr(expr))
    }

    fn focus(&self, expr: def::ExprId) -> Origin {
        self.origin(Site::Focus(expr))
    }

    fn report(&mut self, diagnostic: DefDiagnostic) {
        let Some(diagnostic) = diagnostic.for_dialect(self.dialect) else { return };
        if !self.result.diagnostics.last().is_some_and(|last| *last == diagnostic) {
            self.result.diagnostics.push(diagnostic);
        }
    }

    fn error(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        self.report(DefDiagnostic::new(code, at, message));
    }

    /// Reports an error and stands in for the value that could not be made.
    fn fail(&mut self, code: Code, at: Origin, message: impl Into<String>) -> Typed {
        self.error(code, at, message);
        self.unknown(at)
    }

    fn unknown(&mut self, at: Origin) -> Typed {
        self.add(ExprKind::Error, Ty::error(), at)
    }

    /// Runs `attempt`, and takes back its diagnostics and result if there is an error among them.
    fn speculate<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let before = self.result.diagnostics.len();
        let result = attempt(self);
        let has_failed = self.result.diagnostics[before..].iter().any(DefDiagnostic::is_error);
        if has_failed {
            self.result.diagnostics.truncate(before);
        }
        (!has_failed).then_some(result)
    }

    fn add(&mut self, kind: ExprKind, ty: Ty, origin: Origin) -> Typed {
        self.result.body.exprs.alloc(typed::Expr { kind, ty: ty.unordered(), origin })
    }

    /// A new expression over `value`, at the same place in the source.
    fn wrap(&mut self, value: Typed, kind: ExprKind, ty: Ty) -> Typed {
        self.add(kind, ty, self.origin_of(value))
    }

    fn kind_of(&self, value: Typed) -> &ExprKind {
        &self.result.body.exprs[value].kind
    }

    fn type_of(&self, value: Typed) -> Ty {
        self.result.body.exprs[value].ty
    }

    fn origin_of(&self, value: Typed) -> Origin {
        self.result.body.exprs[value].origin
    }

    fn add_local(&mut self, name: Name, ty: Ty, modifiers: Modifiers, origin: Origin) -> typed::LocalId {
        self.result.body.locals.alloc(typed::Local { name, ty: ty.unordered(), modifiers, origin })
    }

    fn temporary(&mut self, ty: Ty, origin: Origin) -> typed::LocalId {
        self.add_local(Name::missing(), ty, Modifiers::empty(), origin)
    }

    fn read_local(&mut self, local: typed::LocalId, at: Origin) -> Typed {
        self.add(ExprKind::Local(local), self.result.body.locals[local].ty, at)
    }

    fn record_symbol(&mut self, expr: def::ExprId, symbol: Symbol) {
        if self.mode == InferenceMode::Check {
            self.result.symbols.insert(expr, symbol);
        }
    }

    fn show(&self, ty: Ty) -> String {
        ty.display(self.db).to_string()
    }

    fn evaluate(&self, value: Typed) -> Option<Value> {
        Evaluator { db: self.db, env: self.env, body: &self.result.body, locals: &self.constants }.value(value)
    }

    pub(crate) fn constant(&mut self, expr: def::ExprId) -> Option<Value> {
        let value = self.value(expr);
        self.evaluate(value)
    }
}
