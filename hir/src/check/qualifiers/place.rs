//! The typed tree of a body as these rules read it: its calls, and the variables that its places lie in.

use crate::Db;
use crate::check::restrictions::Constants;
use crate::def::{DefId, Modifiers};
use crate::env::Env;
use crate::ty::Ty;
use crate::typed::{Body, Callee, Conversion, ExprId, ExprKind, LocalId, StmtId};

pub(super) struct Code<'db> {
    db: &'db dyn Db,
    env: Env,
    pub body: &'db Body,
    /// What the root reaches.
    pub stmts: Vec<StmtId>,
    pub exprs: Vec<ExprId>,
    pub constants: Constants<'db>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Global(DefId),
    Local(LocalId),
    /// What a buffer reference points to.
    Referent,
    /// No variable.
    Value,
}

/// A variable, or a part of one.
pub(super) struct Place {
    pub base: Base,
    /// Those of the variable and of the members that lead here.
    pub modifiers: Modifiers,
    /// The last member that is selected.
    pub member: Option<DefId>,
    /// The subscript that is applied to the variable itself.
    pub first_index: Option<ExprId>,
    pub has_swizzle: bool,
}

impl Place {
    pub fn global(&self) -> Option<DefId> {
        if let Base::Global(def) = self.base { Some(def) } else { None }
    }
}

impl<'db> Code<'db> {
    pub fn of(db: &'db dyn Db, def: DefId) -> Self {
        let constants = Constants::of(db, def);
        let (stmts, exprs) = constants.body.reachable();
        Self { db, env: Env::of(db, def), body: constants.body, stmts, exprs, constants }
    }

    pub fn ty(&self, expr: ExprId) -> Ty {
        self.body.exprs[expr].ty
    }

    /// The function that `expr` calls, and its arguments.
    pub fn call(&self, expr: ExprId) -> Option<(DefId, &'db [ExprId])> {
        match &self.body.exprs[expr].kind {
            ExprKind::Call { callee: Callee::Function { decl, .. }, args, .. } => Some((decl.def, args)),
            _ => None,
        }
    }

    /// The place of which `expr` is a part.
    pub fn whole(&self, expr: ExprId) -> Option<ExprId> {
        match self.body.exprs[expr].kind {
            ExprKind::Deref(base) => Some(base).filter(|&base| self.ty(base).pointee(self.db).is_none()),
            ExprKind::Field { base, .. }
            | ExprKind::Element { base, .. }
            | ExprKind::Swizzle { base, .. }
            | ExprKind::Convert { conversion: Conversion::Place | Conversion::Identity, value: base } => Some(base),
            _ => None,
        }
    }

    pub fn place(&self, expr: ExprId) -> Place {
        let db = self.db;
        let mut place = Place {
            base: Base::Value,
            modifiers: Modifiers::empty(),
            member: None,
            first_index: None,
            has_swizzle: false,
        };
        for part in std::iter::successors(Some(expr), |&part| self.whole(part)) {
            match self.body.exprs[part].kind {
                ExprKind::Field { base, index } => {
                    let field =
                        self.env.fields(db, self.ty(base)).get(index as usize).and_then(|it| Some(it.decl?.def));
                    place.modifiers |= field.map(|it| it.modifiers(db)).unwrap_or_default();
                    (place.member, place.first_index) = (place.member.or(field), None);
                }
                ExprKind::Element { index, .. } => place.first_index = Some(index),
                ExprKind::Swizzle { .. } => place.has_swizzle = true,
                ExprKind::Deref(_) if self.whole(part).is_none() => place.base = Base::Referent,
                ExprKind::Global(decl) => {
                    place.base = Base::Global(decl.def);
                    place.modifiers |= decl.def.modifiers(db);
                }
                ExprKind::Local(local) => {
                    place.base = Base::Local(local);
                    place.modifiers |= self.body.locals[local].modifiers;
                }
                _ => {}
            }
        }
        place
    }
}
