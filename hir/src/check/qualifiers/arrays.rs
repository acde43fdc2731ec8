//! Arrays and structs: the lengths that an array needs, and values whose size is not known.

use diagnostics::codes;
use dialect::Qualifier;

use super::Validator;
use super::built_ins::is_distances;
use super::declared::{Declared, Role};
use super::types::{Opaque, is_array, is_unsized, lengths};
use crate::Db;
use crate::def::{DefId, Origin};
use crate::ty::Ty;

pub(super) const ARRAY_VALUES: &str = "120 es300 GL_3DL_array_objects";
pub(super) const ARRAYS_OF_ARRAYS: &str = "430 es310 GL_ARB_arrays_of_arrays";

impl Validator<'_> {
    pub(super) fn array(&mut self, declared: &Declared) {
        let (ty, at) = (declared.ty, declared.at);
        if declared.role.is_typed() && ty.innermost().is_void() && declared.role != Role::Result {
            self.report(codes::VOID_VARIABLE, at, format!("{} cannot be `void`", declared.role.noun()));
        }
        if !declared.role.is_typed() || !is_array(ty) {
            return;
        }
        if lengths(ty).count() > 1 && !self.def.is_arrayed_by_stage(self.db, self.module) || lengths(ty).count() > 2 {
            self.require(at, ARRAYS_OF_ARRAYS, "an array of arrays");
        }
        if declared.role == Role::Result {
            self.require(at, ARRAY_VALUES, "an array as a result");
        } else if declared.has_value {
            self.require(at, ARRAY_VALUES, "an initialiser for an array");
            self.whole_value(ty, at);
        }

        // The last dimension of a per-view output counts views.
        let has_views = declared.has(Qualifier::PerView) || declared.is_built_in();
        if lengths(ty).flatten().any(|length| length.as_int() == Some(0)) {
            self.report(codes::INVALID_ARRAY_LENGTH, at, "an array needs at least one element");
        } else if lengths(ty).skip(1).any(|length| length.is_none()) && !has_views && !declared.has_value {
            self.report(
                codes::INVALID_ARRAY_LENGTH,
                at,
                "only the first dimension of an array can go without a length",
            );
        } else if is_unsized(ty) && !declared.has_value && !self.may_be_unsized(declared) {
            self.report(codes::INVALID_ARRAY_LENGTH, at, "this array needs a length");
        }
    }

    /// `ty` is copied or compared as a whole, which takes knowing its size.
    pub(super) fn whole_value(&mut self, ty: Ty, at: Origin) {
        if self
            .parts_of(ty)
            .any(|part| lengths(part).flatten().any(|length| length.is_unresolved() && !length.has_error()))
        {
            let subject = "the whole of an array whose length is a specialisation constant";
            self.require(at, "GL_EXT_spec_constant_composites", subject);
        }
    }

    /// `length()` of a global whose length, in `ty`, only the subscripts in use have given it.
    pub(super) fn implicit_length(&mut self, array: DefId, ty: Ty, at: Origin) {
        let db = self.db;
        let is_open = if array.is_library(db) { is_distances(array.name(db)) } else { array.parent(db).is_none() };
        if is_open
            && is_unsized(array.ty(db))
            && !is_unsized(ty)
            && self.profile.stage.is_some()
            && array.array_completion(db).is_none()
            && !array.is_arrayed_by_stage(db, self.module)
        {
            self.report(codes::INVALID_ARRAY_LENGTH, at, format!("`{}` is declared without a length", array.name(db)));
        }
    }

    pub(super) fn recursive_struct(&mut self, field: &Declared) {
        let Some(owner) = self.def.parent(self.db).filter(|_| field.role == Role::Field) else { return };
        if self.is_struct(field.ty.innermost()) && self.parts_of(field.ty).any(|part| part == owner.ty(self.db)) {
            self.report(codes::RECURSIVE_STRUCT, field.at, format!("`{}` cannot hold itself", owner.name(self.db)));
        }
    }

    fn may_be_unsized(&self, declared: &Declared) -> bool {
        let (db, def) = (self.db, self.def);
        match declared.role {
            Role::Parameter | Role::Field | Role::Result => false,
            _ if Opaque::of(db, declared.ty) == Some(Opaque::AtomicCounter) => false,
            _ if !self.profile.is_es() || declared.is_built_in() => true,
            Role::Member => ends_buffer(db, def),
            _ => declared.is_varying() && (self.profile.stage.is_none() || def.is_arrayed_by_stage(db, self.module)),
        }
    }
}

/// Whether the size of its buffer gives this member its length.
pub(super) fn ends_buffer(db: &dyn Db, member: DefId) -> bool {
    let Some(block) = member.enclosing_block(db) else { return false };
    let is_open = block.has_qualifier(db, Qualifier::Buffer)
        || block.module(db).profile(db).has("GL_EXT_uniform_buffer_unsized_array GL_EXT_structured_descriptor_heap");
    is_open && member.parent(db).is_some_and(|members| members.children(db).last() == Some(&member))
}
