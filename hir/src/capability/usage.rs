//! Uses: the declarations and statements in one declaration that may need a capability, in the order of the source.

use rustc_hash::FxHashSet;

use super::names::{self, named};
use super::set::{AVAILABLE, Capabilities};
use crate::def::{DefId, DefKind, Origin, Part, Site, Stmt};
use crate::infer::infer;
use crate::library::KnownType;
use crate::ty::{Ty, TyKind};
use crate::typed::{Body, Callee, ExprId, ExprKind, Root, StmtId, StmtKind};
use crate::{Db, Name, with_stack};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Use {
    /// A function or a type.
    Decl(DefId, Origin),
    Discard(Origin),
    /// `__requireCapability`, which only the profile of an entry point has to meet.
    Late(Name, Origin),
    /// `__target_switch` or `__stage_switch`
    Switch(Vec<Case>, Origin),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub labels: Vec<Name>,
    pub uses: Vec<Use>,
}

impl Use {
    pub fn origin(&self) -> Origin {
        let (Self::Decl(_, at) | Self::Discard(at) | Self::Late(_, at) | Self::Switch(_, at)) = self;
        *at
    }
}

impl Case {
    fn labelled(&self) -> Capabilities {
        let each = self.labels.iter().filter_map(|label| named(label.as_str()));
        each.fold(Capabilities::from_fn(|_| 0), |all, next| all.either(&next))
    }

    /// Where this case is taken, among `all` of its switch.
    pub fn scope(&self, all: &[Case]) -> Capabilities {
        let own = self.labelled();
        if !self.labels.iter().any(|label| *label == "default") {
            return own;
        }
        let taken = all.iter().fold(own.clone(), |taken, case| taken.or(&case.labelled()));
        own.or(&Capabilities::from_fn(|point| if taken.at(point).is_some() { 0 } else { AVAILABLE }))
    }
}

#[salsa::tracked(returns(deref))]
pub(crate) fn uses(db: &dyn Db, def: DefId) -> Vec<Use> {
    let mut collector = Collector { db, uses: Vec::new(), seen: FxHashSet::default() };
    if def.kind(db) == DefKind::Struct {
        def.own_fields(db).iter().for_each(|&field| collector.ty(field.ty(db), Origin::name_of(field)));
    } else if def.kind(db).is_callable() {
        for (&id, param) in def.item(db).params.iter().zip(&def.signature(db).params) {
            collector.ty(param.ty, Origin::in_header(def, Site::Local(id)));
        }
        let body = &infer(db, def, Part::Body).body;
        if let Some(Root::Block(block)) = body.root {
            collector.stmt(body, block);
        }
        collector.late_requirements(def);
    }
    collector.uses
}

struct Collector<'db> {
    db: &'db dyn Db,
    uses: Vec<Use>,
    seen: FxHashSet<DefId>,
}

impl Collector<'_> {
    fn decl(&mut self, def: DefId, at: Origin) {
        if self.seen.insert(def) && (!def.is_library(self.db) || names::of_library(self.db, def).is_some()) {
            self.uses.push(Use::Decl(def, at));
        }
    }

    fn ty(&mut self, ty: Ty, at: Origin) {
        ty.contains(&mut |part| {
            if let TyKind::Struct(decl) | TyKind::Enum(decl) = part.kind() {
                self.decl(decl.def, at);
            }
            false
        });
    }

    fn stmt(&mut self, body: &Body, id: StmtId) {
        let stmt = &body.stmts[id];
        match &stmt.kind {
            StmtKind::Discard => self.uses.push(Use::Discard(stmt.origin)),
            StmtKind::Local { local, .. } => self.ty(body.locals[*local].ty, stmt.origin),
            StmtKind::TargetSwitch { cases, .. } => {
                let cases = cases.iter().map(|case| {
                    let mut inner = Collector { db: self.db, uses: Vec::new(), seen: FxHashSet::default() };
                    case.body.iter().for_each(|&stmt| with_stack(|| inner.stmt(body, stmt)));
                    Case { labels: case.labels.clone(), uses: inner.uses }
                });
                let cases = cases.collect();
                return self.uses.push(Use::Switch(cases, stmt.origin));
            }
            _ => {}
        }
        let (mut stmts, mut exprs) = (Vec::new(), Vec::new());
        stmt.kind.push_children(&mut stmts, &mut exprs);
        body.reachable_from(Vec::new(), exprs).1.into_iter().for_each(|expr| self.expr(body, expr));
        stmts.into_iter().for_each(|stmt| with_stack(|| self.stmt(body, stmt)));
    }

    fn expr(&mut self, body: &Body, id: ExprId) {
        let expr = &body.exprs[id];
        match expr.kind {
            ExprKind::Call { callee: Callee::Function { decl, .. }, .. } => self.decl(decl.def, expr.origin),
            ExprKind::Lambda(index) if let Some(lambda) = body.lambdas.get(index as usize) => {
                self.stmt(body, lambda.body)
            }
            // Its type is checked against the method's declaration.
            ExprKind::This => return,
            // A block has a data layout that its source need not name.
            ExprKind::Global(decl) if decl.def.block_members(self.db).is_some() => return,
            _ if expr.ty.is_known(self.db, KnownType::GlslShaderStorageBuffer) => return,
            _ => {}
        }
        self.ty(expr.ty, expr.origin);
    }

    /// The typed tree lacks them, so which case of a switch one belongs to is not known.
    fn late_requirements(&mut self, def: DefId) {
        let stmts = &def.body(self.db).store.stmts;
        if stmts.values().any(|stmt| matches!(stmt, Stmt::TargetSwitch { .. })) {
            return;
        }
        for (id, stmt) in stmts.iter() {
            let Stmt::RequireCapability(names) = stmt else { continue };
            let at = Origin { def, part: Part::Body, site: Site::Stmt(id) };
            self.uses.extend(names.iter().map(|&name| Use::Late(name, at)));
        }
    }
}
