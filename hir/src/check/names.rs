//! Uses of names that resolve, but not as slangc allows: ambiguous ones, and types that lack or misplace something.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::def::{DefId, DefKind, Expr, ExprId, Modifiers, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::infer::{InferenceResult, Symbol, infer};
use crate::layout::{Resource, Special, TextureShape};
use crate::lookup::{in_namespace, is_visible, namespace_path};
use crate::ty::{Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn names(&mut self) {
        if !self.is_enabled(codes::AMBIGUOUS_NAME) {
            return;
        }
        let (db, def) = (self.db, self.def);
        let has_code = self.item.has_body && !self.kind.is_type();
        for part in std::iter::once(Part::Header).chain(has_code.then_some(Part::Body)) {
            let (inference, mut seen) = (infer(db, def, part), FxHashSet::default());
            for (id, expr) in def.store(db, part).exprs.iter() {
                let at = self.origin(part, Site::Expr(id));
                if let (Expr::Name(_), Some(Symbol::Decl(decl))) = (expr, inference.symbols.get(id))
                    && seen.insert(decl.def)
                {
                    self.ambiguity(decl.def, at);
                }
                self.type_expression(inference, id, expr, at);
            }
        }
    }

    /// The module's own declaration hides an imported one, and a header that two modules include is one declaration.
    fn ambiguity(&mut self, chosen: DefId, at: Origin) {
        let (db, module) = (self.db, self.def.module(self.db));
        let is_definition = |def: DefId| {
            let is_unique = match def.kind(db) {
                DefKind::Struct => def.item(db).has_body,
                kind => matches!(kind, DefKind::Variable | DefKind::Enum | DefKind::EnumCase | DefKind::Interface),
            };
            is_unique
                && !def.is_library(db)
                && !def.modifiers(db).intersects(Modifiers::EXTERN | Modifiers::TRANSPARENT)
        };
        if !is_definition(chosen) {
            return;
        }
        let entries = in_namespace(db, module, namespace_path(db, chosen.parent(db)), chosen.name(db));
        let is_rival = |&other: &DefId| {
            let is_apart = match (chosen.module(db) == module, other.module(db) == module) {
                // Two in the very same scope are a redeclaration.
                (true, true) => other.container(db) != chosen.container(db) && !self.lies_in_container_of(chosen),
                (false, false) => other.inclusion(db).file(db) != chosen.inclusion(db).file(db),
                _ => false,
            };
            is_apart
                && is_definition(other)
                && other.kind(db).is_type() == chosen.kind(db).is_type()
                && is_visible(db, other, module, Some(self.def))
        };
        let mut declared = entries.iter().map(|entry| entry.def);
        if declared.clone().any(|def| def == chosen)
            && let Some(rival) = declared.find(is_rival)
        {
            let message = format!("`{}` is declared twice, and this could mean either", chosen.name(db));
            let diagnostic = DefDiagnostic::new(codes::AMBIGUOUS_NAME, at, message);
            let diagnostic = diagnostic.with_related(Origin::name_of(chosen), "one declaration");
            self.diagnostics.push(diagnostic.with_related(Origin::name_of(rival), "the other"));
        }
    }

    fn lies_in_container_of(&self, member: DefId) -> bool {
        member.container(self.db).is_some_and(|container| self.def.ancestors(self.db).any(|scope| scope == container))
    }

    fn type_expression(&mut self, inference: &InferenceResult, id: ExprId, expr: &Expr, at: Origin) {
        let db = self.db;
        let Some(&ty) = inference.types.get(id).filter(|ty| !ty.has_error()) else { return };
        let is_bare_buffer = |name: ExprId| {
            matches!(inference.symbols.get(name), Some(Symbol::Decl(it)) if it.def.is_library(db) && it.def.kind(db).is_type())
                && matches!(Special::of(db, ty), Some(Special::Resource(Resource::Texture(it))) if it.shape == TextureShape::Buffer)
        };
        let is_applied = || {
            let mut exprs = self.def.store(db, at.part).exprs.values();
            exprs.any(|expr| matches!(expr, Expr::Generic { base, args } if *base == id && !args.is_empty()))
        };
        let is_class =
            |ty: Ty| matches!(ty.kind(), TyKind::Struct(it) if it.def.modifiers(db).contains(Modifiers::CLASS));

        let (code, message) = match *expr {
            Expr::Name(name) if is_bare_buffer(id) && !is_applied() => {
                (codes::TEXEL_BUFFER_WITHOUT_ELEMENT, format!("`{name}` needs its element, as in `{name}<float4>`"))
            }
            Expr::Qualified { modifiers, .. } if modifiers.contains(Modifiers::CONST) => {
                (codes::CONST_TYPE, "a variable can be `const`, but a type cannot".to_owned())
            }
            Expr::Qualified { modifiers, .. } if modifiers.contains(Modifiers::VOLATILE) => {
                (codes::VOLATILE_TYPE, "a type cannot be `volatile`".to_owned())
            }
            Expr::Qualified { modifiers, .. }
                if modifiers.intersects(Modifiers::ROW_MAJOR | Modifiers::COLUMN_MAJOR)
                    && matches!(ty.kind(), TyKind::Scalar(_) | TyKind::Vector { .. } | TyKind::Struct(_)) =>
            {
                (codes::ORDER_WITHOUT_MATRIX, format!("`{}` is no matrix, so it has no order", ty.display(db)))
            }
            Expr::Pointer(_) | Expr::Generic { .. } if ty.pointee(db).is_some_and(is_class) => {
                (codes::POINTER_TO_CLASS, "a value of a class is a reference already".to_owned())
            }
            Expr::As { .. } if let Some(problem) = self.optional_resource(ty) => problem,
            _ => return,
        };
        self.diagnostics.push(DefDiagnostic::new(code, at, message));
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn ambiguous_names() {
        expect_codes(
            "
            //- /main.slang
            import sun; import lamp;
            static const int own = 0;
            int a() { return COUNT; } // E39999
            int b() { return own; }
            void c(Light light) {} // E39999
            //- /sun.slang
            struct Light {} static const int COUNT = 1;
            //- /lamp.slang
            struct Light {} static const int COUNT = 2;",
        );
    }

    #[test]
    fn types() {
        expect_codes(
            "Buffer<float> named;
            RWBuffer bare; // E30408
            Texture2D image;
            void f(Ptr<const int> values) {} // E20018
            typedef row_major float2x2 Rotation;",
        );
    }
}
