//! Expressions and statements: syntax from C++ or Slang, and operators on unsuitable types.

use diagnostics::{Code, codes};
use rustc_hash::FxHashSet;

use crate::check::DeclValidator;
use crate::def::{Access, BinaryOp, Expr, ExprId, ExpressionStore, Keyword, Part, Root, Site, Stmt, UnaryOp};
use crate::infer::{InferenceResult, Symbol, infer};
use crate::ty::{Scalar, Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn restrict_expressions(&mut self, part: Part) {
        if !self.is_enabled(codes::FOREIGN_SYNTAX) {
            return;
        }
        let (store, inference) = (self.def.store(self.db, part), infer(self.db, self.def, part));
        let errors = inference.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let reported: FxHashSet<_> = errors.map(|diagnostic| diagnostic.at.site).collect();
        let initializers = self.initializers(store, part);

        for (id, expr) in store.exprs.iter() {
            if reported.contains(&Site::Expr(id)) || reported.contains(&Site::Focus(id)) {
                continue;
            }
            let foreign = foreign_expression(expr, initializers.contains(&id));
            let problem = foreign.map(|message| (codes::FOREIGN_SYNTAX, message.to_owned()));
            let at = self.origin(part, Site::Focus(id));
            if let Some((code, message)) = problem.or_else(|| self.unsuitable_operand(store, inference, id)) {
                self.refuse(code, at, message);
            }
            if let Expr::Cast { ty: operand, .. } = expr {
                inference.types.get(*operand).into_iter().for_each(|&ty| self.require_complete(ty, at));
            } else if let Expr::Keyword { keyword: Keyword::SizeOf, args } = expr {
                args.iter().filter_map(|&arg| inference.types.get(arg)).for_each(|&ty| self.require_complete(ty, at));
            }
        }

        for (id, stmt) in store.stmts.iter() {
            let message = match stmt {
                Stmt::Labeled { .. } => "HLSL has no labels",
                Stmt::Defer(_) => "HLSL has no `defer`",
                Stmt::Throw(_) | Stmt::Catch { .. } => "HLSL has no exceptions",
                _ => continue,
            };
            self.refuse(codes::FOREIGN_SYNTAX, self.origin(part, Site::Stmt(id)), message);
        }
    }

    /// The expressions that can be a list in braces: the initial values of variables, and the items of a list.
    fn initializers(&self, store: &ExpressionStore, part: Part) -> FxHashSet<ExprId> {
        let mut found = FxHashSet::default();
        if part == Part::Body {
            found.extend(store.locals.values().filter_map(|local| local.init));
            if let Some(Root::Initializer(value)) = self.def.body(self.db).root {
                found.insert(value);
            }
        }
        for expr in store.exprs.values() {
            if let Expr::InitList(items) = expr {
                found.extend(items);
            }
        }
        found
    }

    fn unsuitable_operand(
        &self,
        store: &ExpressionStore,
        inference: &InferenceResult,
        id: ExprId,
    ) -> Option<(Code, String)> {
        use BinaryOp::*;
        use UnaryOp::*;
        let db = self.db;
        let type_of = |id| inference.types.get(id).copied().filter(|ty| !ty.has_error());
        let is_of = |id, scalar| type_of(id).is_some_and(|ty| ty.element().as_scalar() == Some(scalar));
        // A literal takes the type of the other operand.
        let is_double = |id| is_of(id, Scalar::Double) && !matches!(store.exprs[id], Expr::Literal(_));

        let needs_scalars = self.def.dialect(db).rules().restrictions.needs_scalar_conditions;
        let is_wide = |id| needs_scalars && type_of(id).is_some_and(Ty::is_vector_or_matrix);

        let message = match store.exprs[id] {
            Expr::Binary { op: op @ (And | Or), lhs, rhs } if is_wide(lhs) || is_wide(rhs) => {
                let function = if op == And { "and" } else { "or" };
                return Some((
                    codes::VECTOR_CONDITION,
                    format!("`{}` takes scalars; use `{function}(a, b)`", op.symbol()),
                ));
            }
            Expr::Conditional { condition, .. } if is_wide(condition) => {
                return Some((
                    codes::VECTOR_CONDITION,
                    "`?:` takes a scalar; use `select(condition, a, b)`".to_owned(),
                ));
            }
            Expr::Conditional { .. } => {
                let is_aggregate = |ty: &Ty| match ty.kind() {
                    TyKind::Struct(decl) => !decl.def.is_library(db),
                    kind => matches!(kind, TyKind::Array { .. }),
                };
                format!(
                    "`?:` cannot choose between values of `{}`; use `if`",
                    type_of(id).filter(is_aggregate)?.display(db)
                )
            }
            Expr::Generic { ref args, .. } if args.iter().any(|&arg| reads_component(store, inference, arg)) => {
                "a component of a vector cannot be a template argument, even if the vector is constant".to_owned()
            }
            Expr::Unary { op: PreIncrement | PreDecrement | PostIncrement | PostDecrement, operand: place }
            | Expr::Assign { op: Some(Add | Sub | Mul | Div | Rem | Shl | Shr), place, .. }
                if is_of(place, Scalar::Bool) =>
            {
                "arithmetic cannot change a `bool` in place".to_owned()
            }
            Expr::Binary { op: Rem, lhs, rhs } | Expr::Assign { op: Some(Rem), place: lhs, value: rhs }
                if is_double(lhs) || is_double(rhs) =>
            {
                "`%` does not apply to `double`; cast to `float` first".to_owned()
            }
            Expr::Binary { op: op @ (Shl | Shr), rhs: count, .. }
            | Expr::Assign { op: Some(op @ (Shl | Shr)), value: count, .. }
                if type_of(count).and_then(|ty| ty.element().as_scalar()).is_some_and(Scalar::is_float)
                    && matches!(inference.symbols.get(id), None | Some(Symbol::Builtin)) =>
            {
                format!("the count of `{}` must be an integer", op.symbol())
            }
            Expr::Keyword { keyword: Keyword::SizeOf, ref args } => {
                let ty = type_of(*args.first()?)?;
                let sizeless = if ty.is_void() { ty } else { self.object_in(ty)? };
                format!("`{}` has no size", sizeless.display(db))
            }
            Expr::Member { base, name, .. } if inference.symbols.get(id) == Some(&Symbol::Builtin) => {
                return Some((codes::MIXED_SWIZZLE, mixed_swizzle(type_of(base)?, name.as_str())?));
            }
            Expr::Call { callee, ref args } if args.len() != 1 && inference.denotes_type.contains(&callee) => {
                let TyKind::Struct(decl) = type_of(callee)?.kind() else { return None };
                let message = format!("`{}` has no constructor; initialise a variable with braces", decl.def.name(db));
                return (!decl.def.is_library(db)).then_some((codes::FOREIGN_SYNTAX, message));
            }
            _ => return None,
        };
        Some((codes::INVALID_OPERAND, message))
    }
}

fn foreign_expression(expr: &Expr, is_initializer: bool) -> Option<&'static str> {
    Some(match expr {
        Expr::Pointer(_)
        | Expr::Unary { op: UnaryOp::Deref | UnaryOp::AddressOf, .. }
        | Expr::Member { access: Access::Arrow, .. } => "HLSL has no pointers",
        Expr::New { .. } => "HLSL has no `new`",
        Expr::Lambda { .. } => "HLSL has no lambdas",
        Expr::Is { .. } | Expr::As { .. } => "HLSL has no `is` or `as`",
        Expr::InitList(_) if !is_initializer => "a list in braces can only initialise a variable",
        _ => return None,
    })
}

fn reads_component(store: &ExpressionStore, inference: &InferenceResult, expr: ExprId) -> bool {
    let mut pending = vec![expr];
    while let Some(expr) = pending.pop() {
        match store.exprs[expr] {
            Expr::Member { base, .. } if inference.types.get(base).is_some_and(|ty| ty.is_vector_or_matrix()) => {
                return !inference.denotes_type.contains(&base);
            }
            Expr::Binary { lhs, rhs, .. } => pending.extend([lhs, rhs]),
            Expr::Paren(inner) => pending.push(inner),
            _ => {}
        }
    }
    false
}

fn mixed_swizzle(base: Ty, swizzle: &str) -> Option<String> {
    if let TyKind::Matrix { .. } = base.kind() {
        let is_mixed = (1..swizzle.matches('_').count()).contains(&swizzle.matches('m').count());
        return is_mixed
            .then(|| format!("`{swizzle}` counts both from zero, as `_m00` does, and from one, as `_11` does"));
    }
    let uses = |letters: &str| swizzle.chars().any(|letter| letters.contains(letter));
    let is_swizzle = swizzle.chars().all(|letter| "xyzwrgba".contains(letter));
    (is_swizzle && uses("xyzw") && uses("rgba")).then(|| format!("`{swizzle}` mixes `xyzw` with `rgba`"))
}
