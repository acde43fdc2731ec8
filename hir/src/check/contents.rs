//! Recursive and unsized types: a struct cannot hold itself, and only its last field can lack a fixed size.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::Db;
use crate::def::{DefId, DefKind, KnownAttribute, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::layout::{Resource, Special};
use crate::ty::{Ty, TyKind};

/// How many distinct types a search looks at. Only a generic struct that holds ever larger instances of itself has more.
const MAX_PARTS: usize = 4096;
/// How deeply the type of a field may nest.
const MAX_DEPTH: u8 = 64;

/// The types that a value of `ty` directly holds.
fn direct_parts(db: &dyn Db, env: Env, ty: Ty) -> Vec<Ty> {
    match (ty.kind(), Special::of(db, ty)) {
        (TyKind::Array { element, .. }, _) | (_, Some(Special::Optional(element))) => vec![element],
        (TyKind::Struct(_), None) => env.fields(db, ty).iter().map(|field| field.ty).collect(),
        _ => Vec::new(),
    }
}

/// `root` and all that `next` leads to from it, each once.
pub(super) fn search(root: Ty, mut next: impl FnMut(Ty) -> Vec<Ty>) -> impl Iterator<Item = Ty> {
    let (mut pending, mut seen) = (vec![root], FxHashSet::from_iter([root]));
    let parts = std::iter::from_fn(move || {
        let ty = pending.pop()?;
        pending.extend(next(ty).into_iter().filter(|&part| seen.insert(part)));
        Some(ty)
    });
    parts.take(MAX_PARTS)
}

/// `ty` and every type that its values hold, each once.
pub(super) fn parts(db: &dyn Db, env: Env, ty: Ty) -> impl Iterator<Item = Ty> {
    search(ty, move |ty| direct_parts(db, env, ty))
}

pub(super) fn is_unsized(db: &dyn Db, env: Env, ty: Ty) -> bool {
    parts(db, env, ty).any(|part| matches!(part.kind(), TyKind::Array { count: None, .. }))
}

/// Whether it is a resource or a buffer, which has no bytes of its own.
pub(super) fn is_opaque(db: &dyn Db, ty: Ty) -> bool {
    matches!(Special::of(db, ty), Some(Special::Resource(_) | Special::Block(..)))
}

pub(super) fn is_non_copyable(db: &dyn Db, ty: Ty) -> bool {
    matches!(ty.kind(), TyKind::Struct(decl) if decl.def.has_attribute(db, KnownAttribute::NonCopyableType))
}

/// Whether a value of `ty` holds a number or a resource, so that there is something to initialise.
pub(super) fn has_state(db: &dyn Db, env: Env, ty: Ty) -> bool {
    parts(db, env, ty).any(|part| {
        matches!(part.kind(), TyKind::Scalar(_) | TyKind::Vector { .. } | TyKind::Matrix { .. } | TyKind::Enum(_))
            || matches!(Special::of(db, part), Some(Special::Resource(_) | Special::Pointer(_)))
    })
}

impl DeclValidator<'_> {
    pub(super) fn contents(&mut self) {
        let db = self.db;
        if self.kind != DefKind::Variable {
            return;
        }
        let ty = self.def.ty(db);
        if !matches!(ty.kind(), TyKind::Struct(_) | TyKind::Array { .. }) {
            return;
        }
        if let Some(owner) =
            self.def.parent(db).filter(|owner| owner.kind(db) == DefKind::Struct && self.def.is_field(db))
        {
            self.field(owner, ty);
        }
        if let Some(Special::Block(_, content)) = Special::of(db, ty) {
            self.constant_buffer(content);
            self.recursive_instance(content);
        }
    }

    fn field(&mut self, owner: DefId, ty: Ty) {
        let (db, env, whole) = (self.db, Env::of(self.db, self.def), owner.ty(self.db));
        let (name, owner_name) = (self.name(), owner.name(db));
        let element_of = |ty| match Special::of(db, ty) {
            Some(Special::Resource(Resource::StructuredBuffer(_, element))) => Some(element),
            _ => None,
        };
        let has_grown = |part: Ty| {
            let is_long = |arg: &Ty| arg.is_pack() && arg.pack_items().len() > usize::from(MAX_DEPTH);
            part.depth() > MAX_DEPTH
                || part.decl(db).is_some_and(|decl| decl.def == owner && decl.args.iter().any(is_long))
        };
        let with_buffers = |ty| element_of(ty).map_or_else(|| direct_parts(db, env, ty), |element| vec![element]);
        match parts(db, env, ty).find(|&part| part == whole || has_grown(part)) {
            Some(part) if part == whole => self.report(
                codes::RECURSIVE_STRUCT,
                format!("`{owner_name}` holds itself through `{name}`; use a pointer"),
            ),
            Some(_) => self.report(codes::ENDLESS_FIELD_TYPE, format!("the type of `{name}` nests without end")),
            None if ty.referent(db).is_some() => {
                self.report(codes::REFERENCE_FIELD, format!("`{name}` cannot be a `Ref`; use a pointer"))
            }
            None if element_of(ty).is_some() && search(ty, with_buffers).any(|part| part == whole) => {
                self.report(
                    codes::RECURSIVE_STRUCTURED_BUFFER,
                    format!("a structured buffer of `{owner_name}` cannot be part of `{owner_name}`"),
                );
            }
            None if owner.own_fields(db).last() != Some(&self.def) && is_unsized(db, env, ty) => {
                self.report(
                    codes::UNSIZED_FIELD_NOT_LAST,
                    format!("`{name}` has no fixed size, so it must be the last field"),
                );
            }
            None => {}
        }
    }

    /// A generic struct whose arguments choose a field that holds the struct itself.
    fn recursive_instance(&mut self, content: Ty) {
        let (db, env) = (self.db, Env::of(self.db, self.def));
        for whole in parts(db, env, content) {
            let is_chosen = |def: DefId| matches!(def.ty(db).kind(), TyKind::Operation(..));
            let fields = env.fields(db, whole).iter().filter_map(|field| Some((field.decl?.def, field.ty)));
            let mut chosen = fields.filter(|&(def, _)| is_chosen(def));
            if let Some((field, _)) = chosen.find(|&(_, ty)| parts(db, env, ty).any(|part| part == whole)) {
                let at = if field.inclusion(db) == self.def.inclusion(db) { field } else { self.def };
                let message = format!("`{}` holds itself through `{}`", whole.display(db), field.name(db));
                return self.diagnostics.push(DefDiagnostic::new(
                    codes::RECURSIVE_STRUCT,
                    Origin::name_of(at),
                    message,
                ));
            }
        }
    }

    fn constant_buffer(&mut self, content: Ty) {
        let (db, env) = (self.db, Env::of(self.db, self.def));
        let is_open_data = |ty: Ty| match ty.kind() {
            TyKind::Array { element, count: None } => parts(db, env, element)
                .all(|part| Special::of(db, part).is_none() && !part.is_abstract() && !part.is_error()),
            _ => false,
        };
        let mut fields = parts(db, env, content).flat_map(|part| env.fields(db, part));
        if let Some(field) = fields.find(|field| is_open_data(field.ty)) {
            let nearby = field.decl.map(|decl| decl.def).filter(|def| def.inclusion(db) == self.def.inclusion(db));
            let message = format!("`{}` has no fixed size, so it cannot be in a constant buffer", field.name);
            self.diagnostics.push(DefDiagnostic::new(
                codes::UNSIZED_CONSTANT_BUFFER,
                Origin::name_of(nearby.unwrap_or(self.def)),
                message,
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn recursion() {
        expect_codes(
            "struct A { B b[2]; } // E41001
            struct B { A a; } // E41001
            struct List { List* next; static List head; }
            struct Tree { StructuredBuffer<Tree> children; } // E38205
            struct Borrowed { Ref<int> count; } // E30030
            struct Grow<T> { Grow<Grow<T>> next; } // E39997",
        );
    }

    #[test]
    fn unsized_fields() {
        expect_codes(
            "struct A { int open[]; int after; } // E30070
            struct B { int before; Texture2D open[]; }
            ConstantBuffer<B> b;
            cbuffer C { float open[]; } // E31215",
        );
    }
}
