//! Accessors: the parameters and default bodies of `get`, `set` and `ref` in properties and subscripts.

use diagnostics::codes;

use super::DeclValidator;
use crate::def::{DefId, DefKind, Expr, Part, Site};
use crate::infer::infer;

impl DeclValidator<'_> {
    pub(super) fn accessors(&mut self) {
        let db = self.db;
        if self.kind == DefKind::Subscript && self.item.ty.is_some_and(|ty| self.item.store.exprs[ty] == Expr::Missing)
        {
            self.report(codes::SUBSCRIPT_WITHOUT_TYPE, "a subscript needs `-> Type` after its parameters");
        }
        let Some(storage) = self.def.parent(db).filter(|_| self.kind.is_accessor()) else { return };
        match (self.kind, self.item.params.as_slice()) {
            (_, []) => {}
            (DefKind::Setter, &[value]) => {
                let written =
                    self.item.store.locals[value].ty.and_then(|ty| infer(db, self.def, Part::Header).types.get(ty));
                let expected = storage.ty(db);
                if let Some(ty) = written.filter(|&&ty| ty != expected && !ty.has_error() && !expected.has_error()) {
                    let message = format!("the new value is a `{}`, not a `{}`", expected.display(db), ty.display(db));
                    self.report_at(codes::SETTER_PARAMETER_TYPE, Site::Local(value), message);
                }
            }
            (DefKind::Setter, &[_, extra, ..]) => self.report_at(
                codes::SETTER_PARAMETER_COUNT,
                Site::Local(extra),
                "`set` has one parameter, the new value",
            ),
            (_, &[first, ..]) => {
                self.report_at(codes::ACCESSOR_WITH_PARAMETER, Site::Local(first), "only `set` can have a parameter")
            }
        }
        if self.item.has_body && self.def.is_requirement(db) {
            self.default_accessor(storage);
        }
    }

    fn default_accessor(&mut self, storage: DefId) {
        if storage.children(self.db).iter().any(|accessor| !accessor.item(self.db).has_body) {
            self.report(
                codes::PARTIAL_DEFAULT_ACCESSORS,
                "in an interface, either every accessor has a body or none has",
            );
        } else if storage.kind(self.db) == DefKind::Property {
            self.report(codes::REQUIREMENT_WITH_BODY, "a required property cannot have a body");
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn parameters_and_defaults() {
        expect_codes(
            "struct S {
                property a : int { get(x : int) { return 0; } } // E31112
                property b : int { set(x : int, y : int) {} } // E31108
                property c : int { set(x : float) {} } // E31109
                property d : int { set(x) {} }
                __subscript(int i) { get { return i; } } // E30901
            }
            interface I { __subscript(int i) -> int { get { return 0; } set; } } // E30318",
        );
    }
}
