//! Restrictions: what the shared front end understands and could compile, but DXC refuses.
//!
//! No restriction changes what a program means, and the registry decides how hard each is enforced. A restriction
//! reports only what is certain, since the shader model and the entry point are usually unknown.

mod attributes;
mod constants;
mod declarations;
mod entry_point;
mod expressions;
mod intrinsics;
mod modifiers;
mod registers;
mod types;
mod variables;
mod vulkan;

pub(super) use constants::Constants;
use diagnostics::{Code, codes};
pub(super) use entry_point::{check_entry_point, check_unmarked_entry_point};

use super::{DeclValidator, contents};
use crate::def::{Decorations, DefId, DefKind, Expr, Modifiers, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::infer;
use crate::layout::Special;
use crate::ty::Ty;
use crate::{Db, Name};

/// What kind of thing has a type and modifiers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Storage {
    Global,
    /// A variable in a `cbuffer` or `tbuffer`.
    BufferMember,
    Field,
    StaticMember,
    Parameter,
    Local,
    /// The result of a function that is no member.
    Function,
    Method,
    Alias,
}

impl Storage {
    fn noun(self) -> &'static str {
        match self {
            Self::Global | Self::BufferMember => "a global variable",
            Self::Field => "a field",
            Self::StaticMember => "a static member",
            Self::Parameter => "a parameter",
            Self::Local => "a local variable",
            Self::Function => "a function",
            Self::Method => "a method",
            Self::Alias => "a `typedef`",
        }
    }
}

/// A declaration, parameter or local, seen as a name with a type and decorations.
#[derive(Clone, Copy)]
struct Declared<'db> {
    name: Name,
    ty: Ty,
    storage: Storage,
    decorations: &'db Decorations,
    has_value: bool,
    at: Origin,
}

impl Declared<'_> {
    fn has(&self, modifiers: Modifiers) -> bool {
        self.decorations.modifiers.intersects(modifiers)
    }
}

impl<'db> DeclValidator<'db> {
    pub(super) fn restrictions(&mut self) {
        if !self.dialect.rules().restrictions.are_checked {
            return;
        }
        for declared in self.declared() {
            self.restrict_modifiers(declared);
            self.restrict_variable(declared);
            self.restrict_annotations(declared);
            self.restrict_function_attributes(declared);
            if self.targets_vulkan() {
                self.restrict_for_vulkan(declared);
            }
        }
        self.restrict_declaration();
        self.restrict_attributes();

        let has_code = self.item.has_body && !self.kind.is_type();
        for part in std::iter::once(Part::Header).chain(has_code.then_some(Part::Body)) {
            self.restrict_types(part);
            self.restrict_expressions(part);
        }
        if has_code && self.is_enabled(codes::CONSTANT_INDEX_OUT_OF_BOUNDS) {
            let constants = Constants::of(self.db, self.def);
            self.restrict_indices(&constants);
            self.restrict_intrinsics(&constants);
        }
    }

    /// The declaration itself, its parameters and its locals.
    fn declared(&self) -> Vec<Declared<'db>> {
        let (db, def) = (self.db, self.def);
        let own = match self.kind {
            DefKind::Variable => Some((variable_storage(db, def), def.ty(db))),
            DefKind::Function if self.is_global() => Some((Storage::Function, def.signature(db).result)),
            DefKind::Function => Some((Storage::Method, def.signature(db).result)),
            DefKind::TypeAlias => Some((Storage::Alias, def.ty(db))),
            _ => None,
        };
        let mut all = Vec::from_iter(own.map(|(storage, ty)| Declared {
            name: self.name(),
            ty,
            storage,
            decorations: &self.item.decorations,
            has_value: self.item.has_body,
            at: Origin::name_of(def),
        }));
        if self.kind != DefKind::Function {
            return all;
        }

        let params = self.item.params.iter().zip(&def.signature(db).params);
        let params = params.map(|(&id, param)| (id, &self.item.store.locals[id], param.ty, Part::Header));
        let locals = self
            .declared_locals()
            .filter_map(|(id, local)| Some((id, local, *infer(db, def, Part::Body).local_types.get(id)?, Part::Body)));
        all.extend(params.chain(locals).map(|(id, local, ty, part)| Declared {
            name: local.name,
            ty,
            storage: if part == Part::Header { Storage::Parameter } else { Storage::Local },
            decorations: &local.decorations,
            has_value: local.init.is_some(),
            at: self.origin(part, Site::Local(id)),
        }));
        all
    }

    fn targets_vulkan(&self) -> bool {
        self.dialect.rules().restrictions.targets_vulkan
    }

    fn refuse(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        self.diagnostics.push(DefDiagnostic::new(code, at, message));
    }

    fn object_in(&self, ty: Ty) -> Option<Ty> {
        object_in(self.db, Env::of(self.db, self.def), ty)
    }
}

fn variable_storage(db: &dyn Db, variable: DefId) -> Storage {
    match variable.parent(db).filter(|parent| parent.kind(db) != DefKind::Namespace) {
        None => Storage::Global,
        Some(parent) if parent.name(db).is_missing() && *is_buffer_body(db, parent) => Storage::BufferMember,
        Some(_) if variable.is_static(db) => Storage::StaticMember,
        Some(_) => Storage::Field,
    }
}

/// Whether a nameless struct holds the members of a `cbuffer` or `tbuffer`.
#[salsa::tracked]
fn is_buffer_body(db: &dyn Db, body: DefId) -> bool {
    siblings(db, body).iter().any(|sibling| {
        sibling.kind(db) == DefKind::Variable
            && sibling.modifiers(db).contains(Modifiers::TRANSPARENT)
            && sibling.item(db).store.exprs.values().any(|expr| *expr == Expr::Declared(body))
    })
}

/// The declarations in the same braces or file, `def` among them.
fn siblings(db: &dyn Db, def: DefId) -> &[DefId] {
    def.parent(db).map_or_else(|| def.inclusion(db).items(db), |parent| parent.children(db))
}

/// A scalar, vector or matrix.
fn is_numeric(ty: Ty) -> bool {
    ty.element().as_scalar().is_some()
}

/// A resource, buffer, patch or stream that a value of `ty` is or holds.
fn object_in(db: &dyn Db, env: Env, ty: Ty) -> Option<Ty> {
    contents::parts(db, env, ty).find(|&part| {
        matches!(
            Special::of(db, part),
            Some(Special::Resource(_) | Special::Block(..) | Special::Patch { .. } | Special::Stream(_))
        )
    })
}
