//! Opaque types: where samplers, images and the like can be declared, and the qualifiers of images.

use diagnostics::codes;
use dialect::{LayoutKind, Qualifier, QualifierClass, Stage};

use super::Validator;
use super::declared::{Declared, Role};
use super::types::{Opaque, scalar_of};
use crate::layout::Texture;
use crate::ty::Ty;

/// With these, a sampler or image is a value like any other.
const BINDLESS: &str = "GL_ARB_bindless_texture GL_NV_bindless_texture GL_EXT_structured_descriptor_heap";

impl Validator<'_> {
    pub(super) fn opaque(&mut self, declared: &Declared) {
        if !declared.role.is_typed() || declared.role == Role::Block || declared.ty.has_error() {
            return;
        }
        if let Some((ty, kind)) = self.opaque_in(declared.ty) {
            self.opaque_place(declared, ty, kind);
        }
        match Opaque::of(self.db, declared.ty) {
            Some(Opaque::Image(image)) => self.image(declared, image),
            Some(Opaque::SubpassInput) if declared.role == Role::Global => self.subpass_input(declared),
            Some(Opaque::Tensor(tensor)) => self.tensor(declared, tensor),
            _ => self.other_than_image(declared),
        }
    }

    /// Whether a value of this kind cannot be copied or compared.
    pub(super) fn is_immovable(&self, kind: Opaque) -> bool {
        matches!(kind, Opaque::AtomicCounter | Opaque::AccelerationStructure | Opaque::RayQuery | Opaque::HitObject)
            || !self.profile.has(BINDLESS)
    }

    fn opaque_place(&mut self, declared: &Declared, ty: Ty, kind: Opaque) {
        let fault = match (declared.role, kind) {
            _ if !self.is_immovable(kind) || declared.is_stored(Qualifier::TileImage) => return,
            (Role::Member, _) if self.surely_has("GL_EXT_structured_descriptor_heap") => return,
            (Role::Member, _) => "cannot be held by a block",
            (Role::Global | Role::Local, Opaque::HitObject) if ty != declared.ty.innermost() => {
                "cannot be held by a struct"
            }
            (Role::Global | Role::Local, Opaque::RayQuery | Opaque::HitObject) if declared.storage.is_some() => {
                "cannot have a storage qualifier"
            }
            (Role::Global | Role::Local, Opaque::RayQuery) if declared.has_value => "cannot have an initialiser",
            (_, Opaque::RayQuery | Opaque::HitObject) | (Role::Field, _) => return,
            (Role::Parameter, _) if declared.has(Qualifier::Out) || declared.has(Qualifier::InOut) => {
                if Opaque::of(self.db, declared.ty).is_none() {
                    return;
                }
                "cannot be an output parameter"
            }
            (Role::Result, Opaque::Texture(_) | Opaque::Image(_) | Opaque::Sampler) if ty == declared.ty => {
                "cannot be returned"
            }
            (Role::Global | Role::Local, _) if !declared.is_stored(Qualifier::Uniform) => {
                "can only be held by a `uniform` or a parameter"
            }
            _ => return,
        };
        self.report(codes::MISPLACED_OPAQUE_TYPE, declared.at, format!("`{}` {fault}", self.show(ty)));
    }

    fn image(&mut self, declared: &Declared, image: Texture) {
        let Some(format) = declared.image_format() else {
            if declared.role == Role::Global
                && !declared.has(Qualifier::WriteOnly)
                && declared.is_stored(Qualifier::Uniform)
            {
                let requirement = "GL_EXT_shader_image_load_formatted GL_ARB_bindless_texture GL_QCOM_tile_shading";
                self.require(declared.at, requirement, "an image that has no format and is not `writeonly`");
            }
            return;
        };
        let name = format.known.name;
        let is_unsuited = |element: dialect::Scalar| match format.known.kind {
            LayoutKind::Format(texel) => texel != element && !(texel.is_float() && element.is_float()),
            _ => name == "size1x8" && element.is_float(),
        };
        if scalar_of(image.element).is_some_and(is_unsuited) {
            let message = format!("`{name}` is no format for `{}`", self.show(declared.ty.innermost()));
            self.report(codes::MISPLACED_LAYOUT_QUALIFIER, format.at, message);
        }
        let is_one_way = declared.has(Qualifier::ReadOnly) || declared.has(Qualifier::WriteOnly);
        if self.profile.is_es() && !is_one_way && !name.starts_with("r32") {
            let message = format!("in GLSL ES, an image of `{name}` has to be `readonly` or `writeonly`");
            self.report(codes::MISPLACED_LAYOUT_QUALIFIER, format.at, message);
        }
    }

    fn subpass_input(&mut self, declared: &Declared) {
        if let Some(stage) = self.stage_outside(&[Stage::Fragment]) {
            self.report(codes::WRONG_STAGE, declared.at, format!("the {stage} stage has no subpass inputs"));
        } else if self.surely_has("GL_EXT_shader_tile_image") {
            let message = "a unit that enables `GL_EXT_shader_tile_image` cannot have subpass inputs";
            self.report(codes::MISPLACED_OPAQUE_TYPE, declared.at, message);
        } else if !declared.has_layout("input_attachment_index") {
            let requirement = "GL_EXT_optional_input_attachment_index";
            self.require(declared.at, requirement, "a subpass input without an `input_attachment_index`");
        }
    }

    fn other_than_image(&mut self, declared: &Declared) {
        let element = declared.ty.innermost();
        // References are the library's types too.
        let is_plain =
            !element.is_library_struct(self.db) || matches!(Opaque::of(self.db, element), Some(Opaque::Texture(_)));
        if let Some(format) = declared.image_format().filter(|_| is_plain) {
            self.report(
                codes::MISPLACED_LAYOUT_QUALIFIER,
                format.at,
                format!("`{}` needs an image", format.known.name),
            );
        }
        let is_memory = declared.role == Role::Member
            || matches!(declared.storage, Some(Qualifier::Shared | Qualifier::TaskPayload));
        if let Some(qualifier) = declared.of_class(QualifierClass::Memory).find(|&it| it != Qualifier::NonPrivate)
            && is_plain
            && !is_memory
            && matches!(declared.role, Role::Global | Role::Local)
        {
            let message = format!("`{}` is only for images and buffers", qualifier.word());
            self.report(codes::MISPLACED_QUALIFIER, declared.at, message);
        }
    }
}
