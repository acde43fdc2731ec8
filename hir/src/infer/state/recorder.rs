//! The recorder: notes the type and the meaning of each written expression, for the editor and for validation.
//!
//! Inference never reads these tables, so a context that only resolves a name leaves them empty.

use la_arena::ArenaMap;

use crate::def::{AttributeId, DefId, ExprId, ExpressionStore, LocalId, Origin, Site};
use crate::infer::overload::OverloadSet;
use crate::infer::{CallInfo, InferenceResult, Symbol};
use crate::ty::{DeclRef, Ty};

pub(crate) struct Recorder(Option<InferenceResult>);

/// The types and symbols that were recorded at some point.
pub(crate) struct Snapshot(Option<(ArenaMap<ExprId, Ty>, ArenaMap<ExprId, Symbol>)>);

impl Recorder {
    /// Without a store, nothing is recorded.
    pub fn new(store: Option<&ExpressionStore>) -> Self {
        Self(store.map(|store| InferenceResult {
            types: ArenaMap::with_capacity(store.exprs.len()),
            symbols: ArenaMap::with_capacity(store.exprs.len()),
            local_types: ArenaMap::with_capacity(store.locals.len()),
            ..InferenceResult::default()
        }))
    }

    fn write<T>(&mut self, change: impl FnOnce(&mut InferenceResult) -> T) {
        if let Some(tables) = &mut self.0 {
            change(tables);
        }
    }

    pub fn value_type(&mut self, expr: ExprId, ty: Ty) {
        self.write(|tables| tables.types.insert(expr, ty));
    }

    /// For an expression that names a type.
    pub fn named_type(&mut self, expr: ExprId, ty: Ty) {
        self.value_type(expr, ty);
        self.write(|tables| tables.denotes_type.insert(expr));
    }

    /// The type that the value at `at` is converted to.
    pub fn expected(&mut self, at: Origin, ty: Ty) {
        if let Site::Expr(expr) = at.site {
            self.write(|tables| tables.expected.insert(expr, ty));
        }
    }

    pub fn local_type(&mut self, local: LocalId, ty: Ty) {
        self.write(|tables| tables.local_types.insert(local, ty));
    }

    pub fn symbol(&mut self, expr: ExprId, symbol: Symbol) {
        self.write(|tables| tables.symbols.insert(expr, symbol));
    }

    pub fn declaration(&mut self, expr: Option<ExprId>, decl: DeclRef) {
        if let Some(expr) = expr {
            self.symbol(expr, Symbol::Decl(decl));
        }
    }

    pub fn attribute(&mut self, attribute: AttributeId, declaration: DefId) {
        self.write(|tables| tables.attributes.insert(attribute, declaration));
    }

    pub fn call(&mut self, call: Option<ExprId>, overloads: &OverloadSet, chosen: Option<DeclRef>) {
        let Some(call) = call else { return };
        self.write(|tables| {
            let candidates = overloads.candidates.iter().map(|candidate| candidate.decl).collect();
            tables.calls.insert(call, CallInfo { candidates, chosen, derivatives: overloads.derivatives.clone() })
        });
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.as_ref().map(|tables| (tables.types.clone(), tables.symbols.clone())))
    }

    pub fn restore(&mut self, snapshot: Snapshot) {
        if let (Some(tables), Some(earlier)) = (&mut self.0, snapshot.0) {
            (tables.types, tables.symbols) = earlier;
        }
    }

    /// The tables, with no body and no diagnostics.
    pub fn finish(self) -> InferenceResult {
        self.0.unwrap_or_default()
    }
}
