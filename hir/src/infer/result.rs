//! The result of inference: the typed tree, the diagnostics, and tables about the expressions as they are written.

use la_arena::ArenaMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::def::{self, DefId, Part};
use crate::diagnostic::DefDiagnostic;
use crate::ty::{DeclRef, Param, Ty};
use crate::typed;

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
    /// The modes in which the function is differentiated before it is called, in turn.
    pub derivatives: Vec<crate::typed::Derivative>,
}

impl InferenceResult {
    /// A large workspace keeps hundreds of thousands of these.
    pub(super) fn shrink_to_fit(&mut self) {
        def::shrink(&mut self.body.exprs);
        def::shrink(&mut self.body.stmts);
        def::shrink(&mut self.body.locals);
        // A clone has no spare capacity. The recorder makes the other tables in the right size.
        self.expected = self.expected.clone();
    }
}
