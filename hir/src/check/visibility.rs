//! Visibility: a declaration cannot be more visible than its container, or than the types in its signature.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::Db;
use crate::decl::Visibility;
use crate::def::{DefId, DefKind, Modifiers};
use crate::ty::{Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn visibility(&mut self) {
        let (db, name) = (self.db, self.name());
        if self.has(Modifiers::PRIVATE) && (self.is_global() || self.parent_kind() == Some(DefKind::Interface)) {
            return self.report(
                codes::MISPLACED_PRIVATE,
                format!("`{name}` cannot be private: only the members of a struct or extension can"),
            );
        }
        if !self.has(Modifiers::PUBLIC) {
            return;
        }
        let hidden_container = self.def.container(db).filter(|_| !self.kind.is_accessor()).and_then(|container| {
            match container.kind(db) {
                DefKind::Extension if container.modifiers(db).contains(Modifiers::PUBLIC) => None,
                DefKind::Extension => hidden_part(db, container.ty(db)),
                _ => Some(container).filter(|&container| is_hidden(db, container)),
            }
        });
        if let Some(container) = hidden_container {
            return self.report(
                codes::PUBLIC_MEMBER_OF_HIDDEN_TYPE,
                format!("`{name}` cannot be public, because `{}` is not", container.name(db)),
            );
        }
        let mentioned = match self.kind {
            DefKind::Variable | DefKind::TypeAlias | DefKind::Property => vec![self.def.ty(db)],
            DefKind::Function | DefKind::Constructor | DefKind::Subscript => {
                let signature = self.def.signature(db);
                let values = self.def.generics(db).own().iter().filter_map(|param| param.value_type(db));
                let params = signature.params.iter().map(|param| param.ty);
                params.chain(values).chain(signature.throws).chain([signature.result]).collect()
            }
            _ => return,
        };
        if let Some(hidden) = mentioned.into_iter().find_map(|ty| hidden_part(db, ty)) {
            self.report(
                codes::HIDDEN_TYPE_IN_PUBLIC_SIGNATURE,
                format!("`{name}` is public, but its type `{}` is not", hidden.name(db)),
            );
        }
    }
}

fn is_hidden(db: &dyn Db, def: DefId) -> bool {
    def.visibility(db) != Visibility::Public && !def.name(db).is_missing()
}

/// A type that `ty` mentions and that is not public.
fn hidden_part(db: &dyn Db, ty: Ty) -> Option<DefId> {
    let (mut pending, mut seen) = (vec![ty], FxHashSet::default());
    while let Some(ty) = pending.pop() {
        match ty.kind() {
            TyKind::Struct(decl) | TyKind::Enum(decl) | TyKind::Interface(decl) if is_hidden(db, decl.def) => {
                return Some(decl.def);
            }
            kind if seen.insert(ty) => kind.for_each_child(|child| pending.push(child)),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn nothing_is_more_visible_than_its_parts() {
        expect_codes(
            "module main;
            private int secret; // E30603
            struct Hidden { public int field; } // E30601
            public struct Open<T> { public T field; private Hidden hidden; }
            public void f(Open<Hidden> open) {} // E30604
            extension float { public void g() {} }",
        );
    }
}
