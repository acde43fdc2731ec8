//! Functions: the signature of `main`, prototypes and overloads, results and recursion.

use diagnostics::codes;
use dialect::QualifierClass;
use rustc_hash::FxHashSet;

use super::Validator;
use super::declared::{Declared, Role};
use crate::decl::Direction;
use crate::def::{DefId, DefKind, Modifiers, Origin, Part, Site, Stmt};
use crate::infer::infer;
use crate::typed::{Callee, ExprKind};
use crate::{Db, lookup};

impl Validator<'_> {
    pub(super) fn function(&mut self) {
        let (db, def, at) = (self.db, self.def, Origin::name_of(self.def));
        let signature = def.signature(db);
        if self.is_main()
            && (!signature.params.is_empty() || !signature.result.is_void() && !signature.result.has_error())
        {
            self.report(codes::INVALID_SIGNATURE, at, "`main` has to be declared as `void main()`");
        }
        if def.parent(db).is_some() {
            self.require(at, "110", "a prototype inside a function");
        }
        if ["inline", "noinline"].iter().all(|&word| def.attributes(db).any(|it| it.name == word)) {
            self.report(codes::CONFLICTING_QUALIFIERS, at, "`inline` and `noinline` exclude each other");
        }
        self.earlier_declarations();

        if def.item(db).has_body {
            self.returns();
            self.recursion();
        }
    }

    pub(super) fn is_main(&self) -> bool {
        self.def.name(self.db) == "main" && self.def.kind(self.db) == DefKind::Function
    }

    /// Qualifiers do not tell overloads apart, so all declarations of one function need the same.
    fn earlier_declarations(&mut self) {
        let (db, def) = (self.db, self.def);
        let types = |def: DefId| def.signature(db).params.iter().map(|param| param.ty);
        let is_same = |&other: &DefId| {
            other.kind(db) == DefKind::Function && def.is_declared_below(db, other) && types(def).eq(types(other))
        };
        let earlier = lookup::global(db, self.module, def.name(db)).iter().map(|entry| entry.def).find(is_same);
        let Some(earlier) = earlier.filter(|_| !types(def).any(|ty| ty.has_error())) else { return };

        let parameters = |def| Declared::all_in(db, def).into_iter().filter(|it| it.role == Role::Parameter);
        for (own, other) in parameters(def).zip(parameters(earlier)) {
            let passing =
                |it: &Declared| (Direction::of(it.decorations.modifiers), it.decorations.modifiers & Modifiers::CONST);
            let precision =
                |it: &Declared| it.of_class(QualifierClass::Precision).next().filter(|_| self.profile.is_es());
            if passing(&own) != passing(&other) || precision(&own).zip(precision(&other)).is_some_and(|(a, b)| a != b) {
                let message = "this parameter needs the qualifiers that it has in the earlier declaration";
                self.report_conflict(codes::INVALID_SIGNATURE, own.at, message, other.at);
            }
        }
    }

    fn returns(&mut self) {
        let (db, def) = (self.db, self.def);
        let (body, result) = (def.body(db), def.signature(db).result);
        let mut returns = body
            .store
            .stmts
            .iter()
            .filter_map(|(id, it)| if let Stmt::Return(it) = it { Some((id, it)) } else { None });
        if body.has_syntax_errors || result.has_error() {
            return;
        }
        if !result.is_void() {
            if returns.next().is_none() {
                let message = format!("`{}` never returns its `{}`", def.name(db), self.show(result));
                self.report(codes::INVALID_RETURN, Origin::name_of(def), message);
            }
            return;
        }
        // Inference reports the values of other types.
        let is_void = |value| self.inference(Part::Body).types.get(value).is_some_and(|ty| ty.is_void());
        for (id, _) in returns.filter(|(_, value)| value.is_some_and(is_void)).collect::<Vec<_>>() {
            let at = Origin { def, part: Part::Body, site: Site::Stmt(id) };
            self.report(codes::INVALID_RETURN, at, "in a `void` function, nothing can follow `return`");
        }
    }

    /// Every cycle has a call of a function that is not defined above its caller, and that one is reported.
    fn recursion(&mut self) {
        let (db, def) = (self.db, self.def);
        for &(callee, at) in calls(db, def).iter().filter(|(it, _)| *it == def || it.is_declared_below(db, def)) {
            let (mut pending, mut seen) = (vec![callee], FxHashSet::from_iter([callee]));
            while let Some(function) = pending.pop() {
                pending.extend(calls(db, function).iter().map(|&(it, _)| it).filter(|&it| seen.insert(it)));
            }
            if seen.contains(&def) {
                self.report(
                    codes::RECURSIVE_CALL,
                    at,
                    format!("this call leads back to `{}`, and GLSL has no recursion", def.name(db)),
                );
            }
        }
    }
}

/// Those of the program's own functions.
#[salsa::tracked(returns(deref))]
fn calls(db: &dyn Db, function: DefId) -> Vec<(DefId, Origin)> {
    let body = &infer(db, function, Part::Body).body;
    let calls = body.reachable().1.into_iter().filter_map(|id| match body.exprs[id].kind {
        ExprKind::Call { callee: Callee::Function { decl, .. }, .. } => Some((decl.def, body.exprs[id].origin)),
        _ => None,
    });
    calls.filter(|(callee, _)| !callee.is_library(db) && callee.item(db).has_body).collect()
}
