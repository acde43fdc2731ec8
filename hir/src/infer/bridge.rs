//! The bridge: everything that declarations, environments and constants may ask of inference.
//!
//! Types are expressions and can hold constants, so the layer below inference cannot resolve a header without it. Each
//! of its requests goes through this module, and none reports a diagnostic: [`infer`] does that afterwards.

use dialect::Dialect;

use super::convert::Converter;
use super::synthesis::conversion_body_in;
pub(crate) use super::synthesis::{conversion_body, forwarding_body};
use super::{InferenceContext, InferenceMode, infer};
use crate::constant::Value;
use crate::decl::{Predicate, Receiver};
use crate::def::{Constraint, DefId, ExprId, Part};
use crate::env::Env;
use crate::nesting::Nested;
use crate::ty::Ty;
use crate::{Db, typed};

/// Resolves the expressions of one header. It checks no constraints, so that legal code forms no cycle of queries.
pub(crate) struct HeaderResolver<'db>(InferenceContext<'db>);

impl<'db> HeaderResolver<'db> {
    pub fn new(db: &'db dyn Db, def: DefId) -> Self {
        Self::with_env(db, def, Env::for_declaration(db, def))
    }

    /// For the `index`th constraint of `def`, which cannot rely on itself.
    pub fn for_constraint(db: &'db dyn Db, def: DefId, index: u16) -> Self {
        Self::with_env(db, def, Env::for_constraint(db, def, index))
    }

    fn with_env(db: &'db dyn Db, def: DefId, env: Env) -> Self {
        Self(InferenceContext::new(db, def, Part::Header, env, InferenceMode::Resolve))
    }

    /// With the matrix order that it states, if any.
    pub fn stored_ty(&mut self, expr: ExprId) -> Ty {
        self.0.stored_ty(expr)
    }

    pub fn ty(&mut self, expr: ExprId) -> Ty {
        self.0.ty(expr)
    }

    /// The `index`th argument for one of `templates`. Without any, it is the argument of a generic.
    pub fn template_argument(&mut self, expr: ExprId, templates: &[DefId], index: usize) -> Ty {
        self.0.template_argument(expr, templates, index)
    }

    pub fn is_const(&mut self, ty: ExprId) -> bool {
        self.0.ty(ty);
        self.0.is_const(ty)
    }

    pub fn predicate(&mut self, constraint: Constraint) -> Predicate {
        self.0.predicate(constraint)
    }

    pub fn constant(&mut self, expr: ExprId) -> Option<Value> {
        self.0.constant(expr)
    }

    /// The `this` that a function gets from `__func_extension __apply(T::method)`.
    pub fn applied_receiver(&mut self) -> Option<Receiver> {
        self.0.applied_receiver()
    }
}

/// The initialiser of a variable or an enum case.
pub(crate) fn initializer(db: &dyn Db, def: DefId) -> &typed::Body {
    &infer(db, def, Part::Body).body
}

pub(crate) fn converts_implicitly(db: &dyn Db, env: Env, dialect: Dialect, from: Ty, to: Ty) -> bool {
    let Some(_nested) = Nested::enter(db) else { return false };
    Converter { db, env, dialect }.implicit(from, to, None).is_some()
}

/// Whether the cast `to(from)` would check in the header of `def`.
pub(crate) fn converts_explicitly(db: &dyn Db, env: Env, def: DefId, from: Ty, to: Ty) -> bool {
    let Some(_nested) = Nested::enter(db) else { return false };
    conversion_body_in(db, env, def, from, to).is_some()
}
