//! Lowers statements.

use rowan::TextRange;
use syntax::SyntaxKind::*;
use syntax::SyntaxNode;
use syntax::ast::{self, AstNode};

use super::{Lowering, name_of, range_of};
use crate::Name;
use crate::def::{Decorations, Expr, ExprId, Literal, Local, LocalId, Modifiers, Stmt, StmtId, TargetCase};

impl Lowering<'_> {
    /// Where a declaration stands alone as a body, what it makes is wrapped in a block.
    pub(super) fn stmt(&mut self, stmt: &ast::Stmt) -> StmtId {
        if let Some(decl) = declared_by(stmt) {
            return match *self.declaration(&decl) {
                [only] => only,
                ref several => self.add_stmt(Stmt::Block(several.to_vec()), range_of(stmt)),
            };
        }
        if matches!(stmt.kind(), IfStmt | SwitchStmt)
            && let Some(variable) = self.condition_variable(stmt)
        {
            let stmts = vec![variable, self.attributed_stmt(stmt)];
            return self.add_stmt(Stmt::Block(stmts), TextRange::empty(range_of(stmt).start()));
        }
        self.attributed_stmt(stmt)
    }

    fn attributed_stmt(&mut self, stmt: &ast::Stmt) -> StmtId {
        let attributes = self.decorations(stmt.modifier_list()).attributes;
        let lowered = self.plain_stmt(stmt);
        if attributes.is_empty() {
            return self.add_stmt(lowered, range_of(stmt));
        }
        // Diagnostics belong at the keyword, not at the attributes above it.
        let keyword = ast::own_tokens(stmt.syntax()).next().filter(|_| stmt.kind() != ExprStmt);
        let range = keyword.map_or(range_of(stmt), |it| TextRange::new(it.text_range().start(), range_of(stmt).end()));
        let id = self.add_stmt(lowered, range);
        self.add_stmt(Stmt::Attributed { attributes, stmt: id }, range_of(stmt))
    }

    fn required_stmt(&mut self, stmt: Option<ast::Stmt>, parent: &SyntaxNode) -> StmtId {
        match stmt {
            Some(stmt) => self.stmt(&stmt),
            None => self.add_stmt(Stmt::Empty, TextRange::empty(parent.text_range().end())),
        }
    }

    fn stmts(&mut self, stmts: impl IntoIterator<Item = ast::Stmt>) -> Vec<StmtId> {
        let mut lowered = Vec::new();
        for stmt in stmts {
            match declared_by(&stmt) {
                Some(decl) => lowered.extend(self.declaration(&decl)),
                None => lowered.push(self.stmt(&stmt)),
            }
        }
        lowered
    }

    fn body_of(&mut self, stmt: &ast::Stmt) -> StmtId {
        self.required_stmt(stmt.stmts().next(), stmt.syntax())
    }

    fn operand_of(&mut self, stmt: &ast::Stmt) -> ExprId {
        match declaring_condition(stmt).and_then(|head| head.name()) {
            Some(name) => self.add_expr(Expr::Name(name_of(Some(name.clone()))), range_of(&name), range_of(&name)),
            None => self.required_expr(stmt.exprs().next(), stmt.syntax()),
        }
    }

    /// The declaration of `x` in `if (int x = f())`.
    fn condition_variable(&mut self, stmt: &ast::Stmt) -> Option<StmtId> {
        let head = declaring_condition(stmt)?;
        let decorations = self.decorations(head.modifier_list());
        let ty = Some(self.required_expr(head.value(), head.syntax()));
        let init = head.initializer().map(|initializer| self.initializer(&initializer));
        let local = self.add_local(head.name(), head.syntax(), |name| Local { name, decorations, ty, init });
        Some(self.add_stmt(Stmt::Locals(vec![local]), range_of(&head)))
    }

    /// `while (int x = f()) body` is `for (;;) { int x = f(); if (x) body else break; }`.
    fn declaring_loop(&mut self, stmt: &ast::Stmt, variable: StmtId) -> Stmt {
        let body = self.tested_body(stmt, variable, stmt.stmts().next());
        Stmt::Loop { init: None, condition: None, step: None, body, tests_first: true }
    }

    fn tested_body(&mut self, stmt: &ast::Stmt, variable: StmtId, body: Option<ast::Stmt>) -> StmtId {
        let at = TextRange::empty(range_of(stmt).start());
        let (condition, then) = (self.operand_of(stmt), self.required_stmt(body, stmt.syntax()));
        let otherwise = Some(self.add_stmt(Stmt::Break(None), at));
        let test = self.add_stmt(Stmt::If { condition, then, otherwise }, at);
        self.add_stmt(Stmt::Block(vec![variable, test]), at)
    }

    fn plain_stmt(&mut self, stmt: &ast::Stmt) -> Stmt {
        match stmt.kind() {
            BlockStmt => Stmt::Block(self.stmts(stmt.stmts())),
            ExprStmt => Stmt::Expr(self.operand_of(stmt)),
            IfStmt => self.if_stmt(stmt),
            ForStmt => self.for_loop(stmt),
            CompileTimeForStmt => self.compile_time_for(stmt),
            WhileStmt if let Some(variable) = self.condition_variable(stmt) => self.declaring_loop(stmt, variable),
            WhileStmt | DoWhileStmt => {
                let condition = Some(self.operand_of(stmt));
                Stmt::Loop {
                    init: None,
                    condition,
                    step: None,
                    body: self.body_of(stmt),
                    tests_first: stmt.kind() == WhileStmt,
                }
            }
            DoCatchStmt => self.do_catch(stmt),
            SwitchStmt => Stmt::Switch { value: self.operand_of(stmt), body: self.stmts(switch_body(stmt)) },
            TargetSwitchStmt => self.target_switch(stmt),
            CaseLabel => Stmt::Case(ast::has_keyword(stmt.syntax(), "case").then(|| self.operand_of(stmt))),
            LabeledStmt => Stmt::Labeled { label: name_of(stmt.name()), stmt: self.body_of(stmt) },
            BreakStmt => Stmt::Break(stmt.name().map(|label| name_of(Some(label)))),
            ContinueStmt => Stmt::Continue,
            ReturnStmt => {
                let is_unfinished = !ast::has_token(stmt.syntax(), Semicolon);
                Stmt::Return((is_unfinished || stmt.exprs().next().is_some()).then(|| self.operand_of(stmt)))
            }
            DiscardStmt => Stmt::Discard,
            DeferStmt => Stmt::Defer(self.body_of(stmt)),
            ThrowStmt => Stmt::Throw(self.operand_of(stmt)),
            IntrinsicAsmStmt => {
                let text = self.operand_of(stmt);
                let args = stmt.exprs().skip(1).map(|arg| self.expr(&arg)).collect();
                match &self.store.exprs[text] {
                    Expr::Literal(Literal::String(text)) => Stmt::IntrinsicAsm { text: text.clone(), args },
                    _ => Stmt::Expr(text),
                }
            }
            RequireCapabilityStmt => Stmt::RequireCapability(
                stmt.arg_list().iter().flat_map(ast::ArgList::args).map(|arg| name_of(arg.name())).collect(),
            ),
            _ => Stmt::Empty,
        }
    }

    /// `struct S {} a;` makes two statements.
    fn declaration(&mut self, decl: &ast::Decl) -> Vec<StmtId> {
        let range = range_of(decl);
        let mut stmts = Vec::new();
        // Most bodies declare only variables, and never need their outline.
        if decl.kind() != VariableDecl || crate::def::outline::inline_type(decl).is_some() {
            let items = self.local_items(range.start());
            stmts.extend(items.map(|def| self.add_stmt(Stmt::Item(def), range)));
        }
        if decl.kind() == VariableDecl {
            let mut decorations = self.decorations(decl.modifier_list());
            decorations.modifiers.set(Modifiers::LET, ast::has_keyword(decl.syntax(), "let"));
            let ty = decl.ty().map(|ty| self.expr(&ty));
            let mut locals: Vec<_> =
                decl.declarators().map(|it| self.local(decorations.clone(), ty, Some(it), decl.syntax())).collect();
            if locals.is_empty() {
                let init = Some(self.missing(decl.syntax()));
                locals.push(self.add_local(None, decl.syntax(), |name| Local { name, decorations, ty, init }));
            }
            stmts.push(self.add_stmt(Stmt::Locals(locals), range));
        }
        stmts
    }

    fn binding(&mut self, name: Option<ast::Name>, init: Option<ExprId>, parent: &SyntaxNode) -> LocalId {
        let decorations = Decorations { modifiers: Modifiers::LET, ..Decorations::default() };
        self.add_local(name, parent, |name| Local { name, decorations, ty: None, init })
    }

    fn if_stmt(&mut self, stmt: &ast::Stmt) -> Stmt {
        let branches = |this: &mut Self| {
            let then = this.body_of(stmt);
            (then, stmt.else_clause().map(|clause| this.required_stmt(clause.body(), clause.syntax())))
        };
        if let Some(head) = stmt.let_condition().filter(|head| ast::has_keyword(head.syntax(), "let")) {
            let value = self.required_expr(head.value(), head.syntax());
            let local = self.binding(head.name(), Some(value), head.syntax());
            let (then, otherwise) = branches(self);
            Stmt::IfLet { local, then, otherwise }
        } else {
            let condition = self.operand_of(stmt);
            let (then, otherwise) = branches(self);
            Stmt::If { condition, then, otherwise }
        }
    }

    fn for_loop(&mut self, stmt: &ast::Stmt) -> Stmt {
        let mut parts = stmt.stmts();
        let init = parts.next().filter(|init| init.kind() != EmptyStmt).map(|init| self.stmt(&init));
        let variable = self.condition_variable(stmt);
        let condition = stmt
            .for_condition()
            .filter(|_| variable.is_none())
            .map(|part| self.required_expr(part.expr(), part.syntax()));
        let step = stmt.for_step().map(|part| self.required_expr(part.expr(), part.syntax()));
        if let Some(variable) = variable {
            let body = self.tested_body(stmt, variable, parts.next());
            return Stmt::Loop { init, condition, step, body, tests_first: true };
        }
        Stmt::Loop { init, condition, step, body: self.required_stmt(parts.next(), stmt.syntax()), tests_first: true }
    }

    fn compile_time_for(&mut self, stmt: &ast::Stmt) -> Stmt {
        let (start, end) = match *self.args(stmt.arg_list()) {
            [] => (None, self.missing(stmt.syntax())),
            [end] => (None, end),
            [start, end, ..] => (Some(start), end),
        };
        Stmt::CompileTimeFor {
            local: self.binding(stmt.name(), None, stmt.syntax()),
            start,
            end,
            body: self.body_of(stmt),
        }
    }

    fn do_catch(&mut self, stmt: &ast::Stmt) -> Stmt {
        let mut body = self.body_of(stmt);
        let mut whole = None;
        for clause in stmt.catch_clauses() {
            if let Some(inner) = whole {
                body = self.add_stmt(inner, range_of(stmt));
            }
            let local = self.params(clause.param_list()).first().copied();
            whole = Some(Stmt::Catch { body, local, handler: self.required_stmt(clause.body(), clause.syntax()) });
        }
        whole.unwrap_or(Stmt::Empty)
    }

    fn target_switch(&mut self, stmt: &ast::Stmt) -> Stmt {
        let mut cases: Vec<TargetCase<StmtId>> = Vec::new();
        for inner in switch_body(stmt) {
            if inner.kind() == CaseLabel {
                let label = inner.exprs().next().map_or_else(|| Name::new("default"), |target| name_of(target.name()));
                let range = inner.syntax().text_range();
                let site = self.add_expr(Expr::Missing, range, range);
                match cases.last_mut().filter(|case| case.body.is_empty()) {
                    Some(case) => {
                        case.labels.push(label);
                        case.sites.push(site);
                    }
                    None => cases.push(TargetCase { labels: vec![label], sites: vec![site], body: Vec::new() }),
                }
            } else if let Some(case) = cases.last_mut() {
                case.body.extend(self.stmts([inner]));
            }
        }
        Stmt::TargetSwitch { on_stage: ast::has_keyword(stmt.syntax(), "__stage_switch"), cases }
    }
}

fn declaring_condition(stmt: &ast::Stmt) -> Option<ast::LetCondition> {
    let in_for = || stmt.for_condition()?.syntax().children().find_map(ast::LetCondition::cast);
    stmt.let_condition().or_else(in_for).filter(|head| !ast::has_keyword(head.syntax(), "let"))
}

fn switch_body(stmt: &ast::Stmt) -> Vec<ast::Stmt> {
    match stmt.stmts().next() {
        Some(block) if block.kind() == BlockStmt => block.stmts().collect(),
        other => other.into_iter().collect(),
    }
}

fn declared_by(stmt: &ast::Stmt) -> Option<ast::Decl> {
    (stmt.kind() == DeclStmt).then(|| stmt.decl())?
}
