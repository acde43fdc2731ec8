//! Statements, and the scopes that they open.

mod body;
mod jump;
mod switch;

use super::name::Term;
use diagnostics::codes;

use super::convert::coerce::Operand;
use super::state::{BindingKind, ControlScope};
use super::{InferenceContext, Symbol, Typed};
use crate::def::{self, DefKind, ExprId, KnownAttribute, Modifiers, Origin, Site, Stmt, StmtId, TargetCase};
use crate::diagnostic::DefDiagnostic;
use crate::lookup::using_target;
use crate::ty::{Ty, TyKind};
use crate::typed::{self, ExprKind, Hint, StmtKind};

impl InferenceContext<'_> {
    pub(crate) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scopes.open_block();
        let result = check(self);
        self.scopes.close_block(outer);
        result
    }

    /// One statement in a scope of its own.
    pub(crate) fn stmt(&mut self, stmt: StmtId) -> typed::StmtId {
        let stmts = self.scoped(|ctx| ctx.stmts(&[stmt]));
        match stmts[..] {
            [only] if !matches!(self.body.stmt(only), StmtKind::Local { .. } | StmtKind::Defer(_)) => only,
            _ => self.body.add_stmt(StmtKind::Block(stmts), self.origin(Site::Stmt(stmt))),
        }
    }

    pub(crate) fn stmts(&mut self, stmts: &[StmtId]) -> Vec<typed::StmtId> {
        let mut checked = Vec::with_capacity(stmts.len());
        stmts.iter().for_each(|&stmt| self.push_stmt(stmt, Vec::new(), &mut checked));
        checked
    }

    fn push_stmt(&mut self, stmt: StmtId, hints: Vec<Hint>, into: &mut Vec<typed::StmtId>) {
        let (store, at) = (self.store, self.origin(Site::Stmt(stmt)));
        let kind = match &store.stmts[stmt] {
            Stmt::Empty | Stmt::RequireCapability(_) => return,
            Stmt::Item(def) => return self.declare_item(*def),
            Stmt::Locals(locals) => return locals.iter().for_each(|&local| into.push(self.local(local, at))),
            Stmt::Attributed { attributes, stmt } => {
                let own = attributes.iter().map(|&attribute| self.hint(attribute));
                let hints = hints.into_iter().chain(own).collect();
                return self.push_stmt(*stmt, hints, into);
            }
            Stmt::Block(stmts) => StmtKind::Block(self.scoped(|ctx| ctx.stmts(stmts))),
            Stmt::Expr(expr) => self.expression_stmt(*expr),
            Stmt::Labeled { label, stmt } => StmtKind::Labeled {
                label: *label,
                body: self.within(ControlScope::Labeled(*label), |ctx| ctx.stmt(*stmt)),
            },
            Stmt::If { condition, then, otherwise } => self.if_stmt(*condition, *then, *otherwise, hints),
            Stmt::IfLet { local, then, otherwise } => self.if_let(*local, *then, *otherwise, at),
            &Stmt::Loop { init, condition, step, body, tests_first } => {
                let check = |ctx: &mut Self| {
                    let mut stmts = ctx.stmts(init.as_ref().map_or(&[], |init| store.loop_declarations(init)));
                    let condition = condition.map(|condition| ctx.condition(condition));
                    let step = step.map(|step| ctx.value(step));
                    let body = ctx.within(ControlScope::Loop, |ctx| ctx.stmt(body));
                    stmts.push(ctx.body.add_stmt(StmtKind::Loop { condition, step, body, tests_first, hints }, at));
                    stmts
                };
                if self.rules().scoping.loop_variable_outlives_loop {
                    let outer = self.scopes.open_block();
                    into.extend(check(self));
                    if !self.rules().scoping.outlived_variable_hides_others {
                        self.scopes.mark_outlived();
                    }
                    self.scopes.merge_block(outer);
                    return;
                }
                StmtKind::Block(self.scoped(check))
            }
            &Stmt::CompileTimeFor { local, start, end, body } => {
                self.scoped(|ctx| ctx.compile_time_for(local, start, end, body, at))
            }
            Stmt::Switch { value, body } => self.switch(*value, body, hints),
            &Stmt::Case(label) if self.can_enter_statement() => self.nested_label(label, at),
            Stmt::Case(_) => {
                return self.diagnostics.error(
                    codes::CASE_OUTSIDE_SWITCH,
                    at,
                    "a `case` or `default` has to stand directly inside a `switch`",
                );
            }
            Stmt::TargetSwitch { on_stage, cases } => {
                let check = |case: &TargetCase<StmtId>| TargetCase {
                    labels: case.labels.clone(),
                    sites: case.sites.clone(),
                    body: self.within(ControlScope::Switch, |ctx| ctx.stmts(&case.body)),
                };
                StmtKind::TargetSwitch { on_stage: *on_stage, cases: cases.iter().map(check).collect() }
            }
            Stmt::Break(label) => self.break_stmt(*label, at),
            Stmt::Continue => {
                self.check_jump(
                    at,
                    "continue",
                    &|scope| scope == ControlScope::Loop,
                    (codes::CONTINUE_OUTSIDE_LOOP, "`continue` has to be inside a loop".into()),
                    codes::CONTINUE_LEAVES_DEFER,
                );
                StmtKind::Continue
            }
            Stmt::Return(value) => self.return_stmt(*value, at),
            Stmt::Discard => StmtKind::Discard,
            Stmt::Defer(body) => StmtKind::Defer(self.within(ControlScope::Defer, |ctx| ctx.stmt(*body))),
            Stmt::Throw(error) => self.throw(*error, at),
            Stmt::Catch { body, local, handler } => self.catch(*body, *local, *handler),
            Stmt::IntrinsicAsm { text, args } => {
                let mut value = |&arg: &ExprId| self.speculate(|ctx| ctx.value(arg));
                StmtKind::IntrinsicAsm { text: text.clone(), args: args.iter().filter_map(&mut value).collect() }
            }
        };
        let is_return = matches!(kind, StmtKind::Return(_));
        let stmt = self.body.add_stmt(kind, at);
        if is_return {
            self.frames.note_return(stmt);
        }
        into.push(stmt);
    }

    fn expression_stmt(&mut self, expr: ExprId) -> StmtKind {
        if let def::Expr::Binary { op: def::BinaryOp::Eq, .. } = self.store.exprs[expr] {
            self.diagnostics.report(DefDiagnostic::new(
                codes::UNUSED_COMPARISON,
                self.focus(expr),
                "the result of `==` is not used; `=` assigns",
            ));
        }
        if let def::Expr::Name(word) = self.store.exprs[expr]
            && self.rules().grammar.statement_words.contains(&word.as_str())
        {
            let term = self.term(expr);
            let is_function = matches!(term, Term::Overloads(_));
            return StmtKind::Expr(if is_function {
                self.call(expr, expr, term, &[])
            } else {
                self.as_value(expr, term)
            });
        }
        match self.term(expr) {
            // `int;` declares nothing.
            Term::Type(_) if self.rules().grammar.keywords.is_some() => StmtKind::Block(Vec::new()),
            term => StmtKind::Expr(self.as_value(expr, term)),
        }
    }

    fn declare_item(&mut self, def: def::DefId) {
        let kind = match def.kind(self.db) {
            DefKind::Using => using_target(self.db, def).map(BindingKind::Using),
            _ => Some(BindingKind::Item(def)),
        };
        if let Some(kind) = kind {
            self.scopes.declare(def.name(self.db), kind);
        }
        if def.is_unscoped_enum(self.db) {
            for &case in def.children(self.db) {
                self.scopes.declare(case.name(self.db), BindingKind::Item(case));
            }
        }
    }

    fn local(&mut self, id: def::LocalId, at: Origin) -> typed::StmtId {
        let store = self.store;
        let declared = &store.locals[id];
        let (modifiers, origin) = (declared.decorations.modifiers, self.origin(Site::Local(id)));
        declared.decorations.attributes.iter().for_each(|&attribute| self.attribute(attribute));
        let written = declared.ty.map(|ty| self.ty(ty));
        let init = match (declared.init, written) {
            (Some(init), _) => Some(self.initializer_for(written, init)),
            (None, Some(ty)) if !modifiers.contains(Modifiers::GROUPSHARED) => self.implicit_initializer(ty, origin),
            (None, Some(_)) => None,
            (None, None) if declared.name.is_missing() => None,
            (None, None) => Some(self.fail(
                codes::UNTYPED_LOCAL,
                origin,
                format!("`{}` needs a type or a value to take its type from", declared.name),
            )),
        };
        let ty = init.map(|init| self.body.type_of(init)).or(written).unwrap_or_else(Ty::error);
        // Either the type or the value is wrong. Where little converts, each use would repeat the error if it is the type.
        let is_doubtful = |init| self.diagnostics.has_just_reported(codes::TYPE_MISMATCH, self.at(init));
        let is_picky = !self.rules().conversions.splats || ty.is_library_struct(self.db);
        let is_doubtful = is_picky && declared.init.is_some_and(is_doubtful);
        let local = self.declare_local(id, if is_doubtful { Ty::error() } else { ty });
        self.record.local_type(id, ty);
        let is_immutable = modifiers.intersects(Modifiers::CONST | Modifiers::LET | Modifiers::CONSTEXPR);
        if let Some(value) = init.filter(|_| is_immutable).and_then(|init| self.evaluate(init)) {
            self.body.set_constant(local, value);
        }
        self.body.add_stmt(StmtKind::Local { local, init }, at)
    }

    pub(crate) fn declare_local(&mut self, id: def::LocalId, ty: Ty) -> typed::LocalId {
        let declared = &self.store.locals[id];
        let (name, origin) = (declared.name, self.origin(Site::Local(id)));
        let gives_length = |earlier: Ty| {
            self.rules().grammar.has_qualifiers
                && matches!(ty.kind(), TyKind::Array { element, count: Some(_) } if earlier == Ty::array(element, None))
        };
        if let Some(earlier) = self.scopes.local_in_block(name).filter(|&it| !gives_length(self.body.local(it).ty)) {
            let diagnostic = DefDiagnostic::new(
                codes::REDECLARED_LOCAL,
                origin,
                format!("`{name}` is already declared in this block"),
            );
            self.diagnostics
                .report(diagnostic.with_related(self.body.local(earlier).origin, "the earlier declaration"));
        }
        let local = self.body.add_local(name, ty, declared.decorations.modifiers, origin);
        self.record.local_type(id, ty);
        let symbol = Symbol::Local { def: self.def, part: self.part, id };
        self.scopes.declare(name, BindingKind::Local(local, symbol));
        local
    }

    fn condition(&mut self, expr: ExprId) -> Typed {
        if let def::Expr::Assign { op: None, .. } = self.store.exprs[expr] {
            self.diagnostics.error(
                codes::ASSIGNMENT_AS_CONDITION,
                self.focus(expr),
                "this condition assigns; write `==` to compare, or add parentheses",
            );
        }
        match self.operand(expr) {
            Operand::Value(value) => self.coerce_whole(value, Ty::bool()),
            other => self.coerce(other, Ty::bool()),
        }
    }

    fn if_stmt(&mut self, condition: ExprId, then: StmtId, otherwise: Option<StmtId>, hints: Vec<Hint>) -> StmtKind {
        let first = self.body.expr_count();
        let condition = self.condition(condition);
        let tests = self.body.exprs_since(first).any(|expr| matches!(expr.kind, ExprKind::Is { .. }));
        self.conformance_tests += u32::from(tests);
        let (then, otherwise) = (self.stmt(then), otherwise.map(|otherwise| self.stmt(otherwise)));
        self.conformance_tests -= u32::from(tests);
        StmtKind::If { condition, then, otherwise, hints }
    }

    fn if_let(&mut self, id: def::LocalId, then: StmtId, otherwise: Option<StmtId>, at: Origin) -> StmtKind {
        let value = match self.store.locals[id].init {
            Some(init) => self.value(init),
            None => self.body.unknown(at),
        };
        let (ty, origin) = (self.body.type_of(value), self.body.origin_of(value));
        let inner = ty.optional_value(self.db).unwrap_or_else(|| {
            if !ty.has_error() {
                self.diagnostics.error(
                    codes::TYPE_MISMATCH,
                    origin,
                    format!("`if let` needs an `Optional`, not `{}`", self.show(ty)),
                );
            }
            Ty::error()
        });
        let optional = self.body.temporary(ty, origin);
        let [tested, read] = [(); 2].map(|()| self.body.read_local(optional, origin));
        let condition = self.body.add(ExprKind::HasValue(tested), Ty::bool(), origin);
        let init = Some(self.body.add(ExprKind::Unwrap(read), inner, origin));
        let then = self.scoped(|ctx| {
            let local = ctx.declare_local(id, inner);
            let stmts = vec![ctx.body.add_stmt(StmtKind::Local { local, init }, at), ctx.stmt(then)];
            ctx.body.add_stmt(StmtKind::Block(stmts), at)
        });
        let otherwise = otherwise.map(|otherwise| self.stmt(otherwise));
        let held = self.body.add_stmt(StmtKind::Local { local: optional, init: Some(value) }, at);
        StmtKind::Block(vec![
            held,
            self.body.add_stmt(StmtKind::If { condition, then, otherwise, hints: Vec::new() }, at),
        ])
    }

    fn compile_time_for(
        &mut self,
        id: def::LocalId,
        start: Option<ExprId>,
        end: ExprId,
        body: StmtId,
        at: Origin,
    ) -> StmtKind {
        let int = Ty::int();
        let literal = |ctx: &mut Self, value| ctx.body.add(ExprKind::Literal(typed::Literal::Int(value)), int, at);
        let start = start.map(|start| self.value_as(start, int)).unwrap_or_else(|| literal(self, 0));
        let end = self.value_as(end, int);
        let local = self.declare_local(id, int);
        let [tested, place, current] = [(); 3].map(|()| self.body.read_local(local, at));
        let condition =
            Some(self.body.add(ExprKind::Binary { op: def::BinaryOp::Lt, lhs: tested, rhs: end }, Ty::bool(), at));
        let one = literal(self, 1);
        let value = self.body.add(ExprKind::Binary { op: def::BinaryOp::Add, lhs: current, rhs: one }, int, at);
        let step = Some(self.body.add(ExprKind::Assign { place, value }, int, at));
        let (body, hints) =
            (self.stmt(body), vec![Hint { attribute: Some(KnownAttribute::ForceUnroll), argument: None }]);
        let counter = self.body.add_stmt(StmtKind::Local { local, init: Some(start) }, at);
        StmtKind::Block(vec![
            counter,
            self.body.add_stmt(StmtKind::Loop { condition, step, body, tests_first: true, hints }, at),
        ])
    }
}
