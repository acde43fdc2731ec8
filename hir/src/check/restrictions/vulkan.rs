//! Declarations under `-spirv`: the `vk::` attributes, and globals that Vulkan has no form for.

use diagnostics::codes;

use super::{Declared, Storage, is_numeric, siblings};
use crate::Db;
use crate::check::{DeclValidator, contents};
use crate::def::KnownAttribute::{self, *};
use crate::def::{DefId, DefKind, Modifiers, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::layout::{Access, Api, BlockKind, Resource, Special, TextureShape, pack_offset, register_offset};
use crate::ty::{Ty, TyKind};

const REGISTER_BYTES: u64 = 16;

impl DeclValidator<'_> {
    pub(super) fn restrict_for_vulkan(&mut self, declared: Declared) {
        if declared.ty.has_error() {
            return;
        }
        let part = declared.at.part;
        for &id in &declared.decorations.attributes {
            let attribute = &self.def.store(self.db, part).attributes[id];
            if let Some(problem) = attribute.known.and_then(|known| self.unsuitable_for(known, declared)) {
                let message = format!("`[{}]` {problem}", attribute.name.as_str().replacen("vk_", "vk::", 1));
                self.refuse(codes::MISUSED_VULKAN_ATTRIBUTE, self.origin(part, Site::Attribute(id)), message);
            }
        }

        if matches!(declared.storage, Storage::Global | Storage::BufferMember) {
            self.restrict_overlap();
        }
        if declared.storage == Storage::Global
            && let Some(problem) = self.unsupported_global(declared)
        {
            self.refuse(codes::UNSUPPORTED_IN_VULKAN, declared.at, format!("`{}` {problem}", declared.name));
        }
    }

    /// Why `declared` cannot have the attribute.
    fn unsuitable_for(&self, known: KnownAttribute, declared: Declared) -> Option<&'static str> {
        use Storage::*;
        let (db, storage) = (self.db, declared.storage);
        let special = Special::of(db, declared.ty.innermost());
        let is_constant_buffer =
            matches!(Special::of(db, declared.ty), Some(Special::Block(BlockKind::ConstantBuffer, _)));
        let is_struct = matches!(declared.ty.kind(), TyKind::Struct(_)) && special.is_none();
        let is_image = matches!(special, Some(Special::Resource(Resource::Texture(texture)))
            if texture.access != Access::Read || texture.shape == TextureShape::Buffer);
        let has = |known| self.def.has_attribute(db, known);

        Some(match known {
            Location | BlendIndex if !matches!(storage, Function | Method | Parameter | Field) => {
                "belongs on an input or output of a stage"
            }
            Offset if !matches!(storage, Field | BufferMember) => "belongs on a field",
            Binding if !matches!(storage, Global | BufferMember) => "belongs on a global variable",
            Binding if is_numeric(declared.ty.innermost()) && !declared.has(Modifiers::STATIC) => {
                "belongs on a resource or a constant buffer"
            }
            PushConstant
                if storage != Global || !(is_struct || is_constant_buffer) || declared.has(Modifiers::TRANSPARENT) =>
            {
                "belongs on a global variable of a struct type"
            }
            PushConstant if self.follows_push_constant() => "can be on only one variable",
            ShaderRecord if !is_constant_buffer => "belongs on a `cbuffer` or a `ConstantBuffer`",
            PushConstant | ShaderRecord if has(Binding) => "and `[vk::binding]` exclude each other",
            InputAttachmentIndex if !matches!(special, Some(Special::Resource(Resource::SubpassInput(_)))) => {
                "belongs on a `SubpassInput`"
            }
            ConstantId if storage != Global => "belongs on a global variable",
            Format if !is_image && storage == Global => "belongs on a writable texture or a typed buffer",
            _ => return None,
        })
    }

    fn follows_push_constant(&self) -> bool {
        let mut earlier = siblings(self.db, self.def).iter().take_while(|&&other| other != self.def);
        earlier.any(|other| other.has_attribute(self.db, PushConstant))
    }

    fn unsupported_global(&self, declared: Declared) -> Option<&'static str> {
        let (db, ty) = (self.db, declared.ty.innermost());
        let has = |known| self.def.has_attribute(db, known);
        let is_static = declared.has(Modifiers::STATIC | Modifiers::GROUPSHARED);
        Some(match Special::of(db, ty) {
            Some(Special::Resource(Resource::SubpassInput(_))) if is_static => {
                "is an input attachment, so it cannot be `static`"
            }
            Some(Special::Resource(Resource::SubpassInput(_))) if !has(InputAttachmentIndex) && ty == declared.ty => {
                "needs a `[vk::input_attachment_index]`"
            }
            Some(Special::Resource(Resource::Texture(texture)))
                if texture.access == Access::ReadWrite && matches!(texture.element.kind(), TyKind::Struct(_)) =>
            {
                "cannot have a struct as its element; use a structured buffer"
            }
            None if has(ConstantId) && !declared.has_value => {
                "is a specialization constant, so it needs a default value"
            }
            None if has(ConstantId) && ty.as_scalar().is_some_and(|scalar| scalar.bits() != 32) => {
                "is a specialization constant, so it must be a `bool`, `int`, `uint` or `float`"
            }
            None if !is_static && self.object_in(ty).is_some() => {
                let mut parts = contents::parts(db, Env::of(db, self.def), ty);
                return parts.any(is_numeric).then_some("holds both resources and numbers, which are bound apart");
            }
            _ => return None,
        })
    }

    /// Members that `packoffset` or `register(c0)` put in the same bytes.
    fn restrict_overlap(&mut self) {
        let db = self.db;
        let Some((start, end)) = stated_bytes(db, self.def) else { return };
        let is_buffer_member = !self.is_global();
        let mut next_free = 0;
        for &other in siblings(db, self.def).iter().take_while(|&&other| other != self.def) {
            if other.kind(db) != DefKind::Variable || other.modifiers(db).contains(Modifiers::STATIC) {
                continue;
            }
            // In a buffer, a member that states no offset follows the one before it.
            let implied = || is_buffer_member.then(|| (next_free, least_size(other.ty(db)).saturating_add(next_free)));
            let Some((other_start, other_end)) = stated_bytes(db, other).or_else(implied) else { continue };
            if start < other_end && other_start < end {
                let message = format!("`{}` overlaps `{}`", self.name(), other.name(db));
                let diagnostic = DefDiagnostic::new(codes::OVERLAPPING_MEMBERS, Origin::name_of(self.def), message);
                return self.diagnostics.push(diagnostic.with_related(Origin::name_of(other), "the other one"));
            }
            next_free = other_end;
        }
    }
}

/// The start and the end of the bytes that a variable asks for.
fn stated_bytes(db: &dyn Db, variable: DefId) -> Option<(u64, u64)> {
    let from_register = || register_offset(db, variable).filter(|_| variable.is_shader_parameter(db));
    let start = u64::from(pack_offset(db, variable, Api::Vulkan).or_else(from_register)?);
    Some((start, start.saturating_add(least_size(variable.ty(db)))))
}

/// The bytes that a value takes in a constant buffer under any layout rule and matrix order.
fn least_size(ty: Ty) -> u64 {
    let number = |count: Ty| count.as_int().and_then(|count| u64::try_from(count).ok()).unwrap_or(1);
    let registers = |count: u64, last: u64| count.saturating_sub(1).saturating_mul(REGISTER_BYTES).saturating_add(last);
    match ty.kind() {
        TyKind::Scalar(scalar) => u64::from(scalar.bits() / 8),
        TyKind::Vector { element, count } => least_size(element).saturating_mul(number(count)),
        TyKind::Matrix { element, rows, columns, .. } => {
            let (rows, columns) = (number(rows), number(columns));
            registers(rows.min(columns), least_size(element).saturating_mul(rows.max(columns)))
        }
        TyKind::Array { element, count } => registers(count.map_or(1, number), least_size(element)),
        _ => 0,
    }
}
