//! Written types: the arguments of vectors, matrices and resources, and structs that are never defined.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::entry_point::record_of;
use super::is_numeric;
use crate::Env;
use crate::check::DeclValidator;
use crate::check::contents::has_state;
use crate::def::{DefKind, Expr, Origin, Part, Site};
use crate::infer::{Symbol, infer};
use crate::layout::{Access, Resource, Special, TextureShape};
use crate::lookup::{children_named, in_namespace, namespace_path};
use crate::ty::{MAX_COMPONENTS, Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn restrict_types(&mut self, part: Part) {
        if !self.is_enabled(codes::INVALID_ELEMENT_TYPE) {
            return;
        }
        let db = self.db;
        let (exprs, inference) = (&self.def.store(db, part).exprs, infer(db, self.def, part));
        let base = |expr: &Expr| if let Expr::Generic { base, .. } = *expr { Some(base) } else { None };
        let applied: FxHashSet<_> = exprs.values().filter_map(base).collect();

        for (id, &ty) in inference.types.iter() {
            if !inference.denotes_type.contains(&id) || applied.contains(&id) || ty.has_error() {
                continue;
            }
            let at = self.origin(part, Site::Expr(id));
            let is_built_in =
                |id| matches!(inference.symbols.get(id), Some(Symbol::Decl(decl)) if decl.def.is_library(db));
            match &exprs[id] {
                Expr::Name(_) if is_built_in(id) => self.require_element(ty, at),
                Expr::Generic { args, .. } if args.is_empty() => self.require_element(ty, at),
                Expr::Generic { .. } => {
                    self.restrict_dimensions(ty, at);
                    self.restrict_element(ty, at);
                }
                _ => {}
            }
        }
    }

    /// Only a read-only texture or buffer has `float4` by default.
    fn require_element(&mut self, ty: Ty, at: Origin) {
        if let Some(Special::Resource(Resource::Texture(texture))) = Special::of(self.db, ty)
            && (texture.access != Access::Read || texture.is_multisampled)
        {
            self.refuse(codes::INVALID_ELEMENT_TYPE, at, "this resource needs an element type, such as `<float4>`");
        }
    }

    fn restrict_dimensions(&mut self, ty: Ty, at: Origin) {
        let (dimensions, what) = match ty.kind() {
            TyKind::Vector { count, .. } => ([count, count], "a vector has one to four components"),
            TyKind::Matrix { rows, columns, .. } => ([rows, columns], "a matrix has one to four rows and columns"),
            _ => return,
        };
        let mut lengths = dimensions.into_iter().filter_map(Ty::as_int);
        if let Some(length) = lengths.find(|length| !(1..=MAX_COMPONENTS as i128).contains(length)) {
            self.refuse(codes::INVALID_DIMENSION, at, format!("{what}, not {length}"));
        }
    }

    fn restrict_element(&mut self, ty: Ty, at: Origin) {
        let db = self.db;
        let is_scalar_or_vector = |ty: Ty| matches!(ty.kind(), TyKind::Scalar(_) | TyKind::Vector { .. });
        let (element, is_valid, wanted) = match Special::of(db, ty) {
            None if let Some(record) = record_of(db, ty) => {
                let is_struct = matches!(record.kind(), TyKind::Struct(_)) && self.object_in(record).is_none();
                (record, is_struct && has_state(db, Env::of(db, self.def), record), "a struct of at least one number")
            }
            None if ty.is_vector_or_matrix() => (ty.element(), is_numeric(ty), "a scalar"),
            Some(Special::Block(_, content)) => {
                let is_struct = matches!(content.kind(), TyKind::Struct(_)) && Special::of(db, content).is_none();
                (content, is_struct, "a struct")
            }
            Some(Special::Resource(Resource::Texture(texture))) if texture.access == Access::Feedback => return,
            Some(Special::Resource(Resource::Texture(texture))) if texture.shape != TextureShape::Buffer => {
                (texture.element, is_scalar_or_vector(texture.element), "a scalar or a vector")
            }
            Some(Special::Resource(Resource::Texture(buffer))) => {
                (buffer.element, self.object_in(buffer.element).is_none(), "made of numbers")
            }
            Some(
                Special::Resource(Resource::StructuredBuffer(_, element))
                | Special::Stream(element)
                | Special::Patch { element, .. },
            ) => (element, self.object_in(element).is_none(), "made of numbers"),
            _ => return,
        };
        if !is_valid && !element.is_generic() {
            let message = format!("the element type must be {wanted}, which `{}` is not", element.display(db));
            self.refuse(codes::INVALID_ELEMENT_TYPE, at, message);
        } else {
            self.require_complete(element, at);
        }
    }

    /// Reports a struct that is declared as `struct S;` and defined nowhere.
    pub(super) fn require_complete(&mut self, ty: Ty, at: Origin) {
        let db = self.db;
        let TyKind::Struct(decl) = ty.innermost().kind() else { return };
        let (def, name) = (decl.def, decl.def.name(db));
        if def.is_library(db) || def.item(db).has_body || def.is_link_time_type(db) || !decl.args.is_empty() {
            return;
        }
        let namesakes = match def.parent(db).filter(|parent| parent.kind(db) != DefKind::Namespace) {
            Some(parent) => children_named(db, parent, name).to_vec(),
            None => {
                let path = namespace_path(db, def.parent(db));
                in_namespace(db, def.module(db), path, name).iter().map(|entry| entry.def).collect()
            }
        };
        if !namesakes.iter().any(|other| other.item(db).has_body) && !def.module(db).is_incomplete(db) {
            self.refuse(codes::INCOMPLETE_TYPE, at, format!("`{name}` is declared but never defined"));
        }
    }
}
