//! Values and places: what cannot be copied, read, assigned in parts or made from nothing.

use diagnostics::codes;

use super::BodyValidator;
use crate::LanguageVersion;
use crate::Name;
use crate::check::contents;
use crate::def::{self, DefKind, Modifiers};
use crate::layout::{BlockKind, Special};
use crate::lookup::children_named;
use crate::ty::{Ty, TyKind};
use crate::typed::{ExprId, ExprKind};

impl BodyValidator<'_> {
    /// Empty unless `expr` is just the name of a variable.
    pub(super) fn variable_modifiers(&self, expr: ExprId) -> Modifiers {
        match self.body.exprs[expr].kind {
            ExprKind::Global(decl) => decl.def.modifiers(self.db),
            ExprKind::Local(local) => self.body.locals[local].modifiers,
            _ => Modifiers::empty(),
        }
    }

    pub(super) fn stored_value(&mut self, value: ExprId) {
        let expr = &self.body.exprs[value];
        if self.variable_modifiers(value).contains(Modifiers::WRITE_ONLY) && expr.ty.element().as_scalar().is_some() {
            self.report(codes::WRITE_ONLY_READ, expr.origin, "this is `writeonly`, so it cannot be read");
        }
    }

    /// Whether `place` is a property or subscript that only a getter and a setter reach.
    pub(super) fn is_computed_storage(&self, place: ExprId) -> bool {
        let (db, ExprKind::Storage { decl, .. }) = (self.db, &self.body.exprs[place].kind) else { return false };
        (!decl.def.is_library(db) || decl.def.is_requirement(db))
            && self.env.accessor(db, *decl, DefKind::RefAccessor).is_none()
    }

    pub(super) fn changed_place(&mut self, place: ExprId) {
        let body = self.body;
        let is_indexed = |part: ExprId| matches!(body.exprs[part].kind, ExprKind::Element { .. });
        let is_pointer = |part: ExprId| body.exprs[part].ty.pointee(self.db).is_some();
        if body.wholes(place).last().is_some_and(|root| self.is_computed_storage(root))
            && body.wholes(place).any(is_indexed)
            && !body.wholes(place).skip(1).any(is_pointer)
        {
            let message = "only a setter writes this, so assign the whole value or add a `ref` accessor";
            self.report(codes::ELEMENT_OF_PROPERTY, body.exprs[place].origin, message);
        }
    }

    pub(super) fn captures(&mut self, lambda: ExprId, index: u32) {
        let (db, body) = (self.db, self.body);
        let mut captures = body.lambdas.get(index as usize).into_iter().flat_map(|lambda| &lambda.captures);
        if let Some(&local) = captures.find(|&&local| contents::is_non_copyable(db, body.locals[local].ty)) {
            let message = format!("a lambda copies what it uses, and `{}` cannot be copied", body.locals[local].name);
            self.report(codes::NON_COPYABLE_CAPTURE, body.exprs[lambda].origin, message);
        }
    }

    /// `{}` or `(T)0`
    pub(super) fn default_value(&mut self, value: ExprId) {
        let (db, expr) = (self.db, &self.body.exprs[value]);
        let is_cast = match self.written(value) {
            Some(def::Expr::InitList(items)) if items.is_empty() => false,
            Some(def::Expr::Cast { .. }) => true,
            _ => return,
        };
        let shown = expr.ty.display(db);
        let has_constructor =
            expr.ty.decl(db).is_some_and(|decl| !children_named(db, decl.def, Name::constructor()).is_empty());

        if expr.ty.is_interface() {
            let is_removed = self.def.module(db).language_version(db) >= LanguageVersion::V2026;
            let code = if is_removed { codes::EMPTY_INTERFACE_VALUE_REMOVED } else { codes::EMPTY_INTERFACE_VALUE };
            self.report(code, expr.origin, format!("this `{shown}` holds no value; use an `Optional<{shown}>`"));
        } else if let Some(resource) = self.resource_without_value(expr.ty) {
            let message = format!("a `{}` has no default value; it has to be given one", resource.display(db));
            self.report(codes::NO_DEFAULT_VALUE, expr.origin, message);
        } else if is_cast && has_constructor && matches!(expr.ty.kind(), TyKind::Struct(_)) {
            let message = format!("`{shown}` has constructors, so it cannot be cleared by a cast of 0");
            self.report(codes::NO_DEFAULT_VALUE, expr.origin, message);
        }
    }

    /// A resource that `ty` is, or that it holds in a field without an initialiser.
    fn resource_without_value(&self, ty: Ty) -> Option<Ty> {
        let db = self.db;
        let is_resource = |&ty: &Ty| {
            matches!(Special::of(db, ty), Some(Special::Resource(_) | Special::Block(BlockKind::ConstantBuffer, _)))
        };
        let TyKind::Struct(decl) = ty.kind() else { return None };
        if decl.def.is_library(db) {
            return Some(ty).filter(is_resource);
        }
        // As declared, because slangc does not look into generic arguments.
        let unset = |ty: Ty| match ty.kind() {
            TyKind::Array { element, .. } => vec![element],
            TyKind::Struct(it)
                if !it.def.is_library(db) && children_named(db, it.def, Name::constructor()).is_empty() =>
            {
                it.def
                    .own_fields(db)
                    .iter()
                    .filter(|field| !field.item(db).has_body)
                    .map(|field| field.ty(db))
                    .collect()
            }
            _ => Vec::new(),
        };
        contents::search(ty, unset).find(is_resource)
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn default_values() {
        expect_codes(
            "struct Material { float gloss; Texture2D albedo; }
            struct Holder<T> { T held; }
            Material a() { return {}; } // E30513
            Material b() { return (Material)0; } // E30513
            Holder<Texture2D> c() { return {}; }",
        );
    }

    #[test]
    fn elements_need_a_reference() {
        expect_codes(
            "struct Box {
                int2 stored;
                property size : int2 { get { return stored; } set { stored = newValue; } }
                property place : int2 { [mutating] ref { return stored; } }
            }
            void a(inout Box box) { box.size[0] += 1; } // E40017
            void b(inout Box box) { box.size.x = 1; box.place[0] = 1; }",
        );
    }
}
