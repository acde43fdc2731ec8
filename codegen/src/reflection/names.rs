//! What the schema calls kinds of slot, scalars, types and formats.

use hir::Db;
use hir::layout::{Access, Kind, Resource, Special};
use hir::ty::{Scalar, Ty, TyKind};

use crate::ir;

pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Uniform => "uniform",
        Kind::ConstantBuffer => "constantBuffer",
        Kind::ShaderResource => "shaderResource",
        Kind::UnorderedAccess => "unorderedAccess",
        Kind::Sampler => "samplerState",
        Kind::Descriptor => "descriptorTableSlot",
        Kind::PushConstant => "pushConstantBuffer",
        Kind::ShaderRecord => "shaderRecord",
        Kind::SpecializationConstant => "specializationConstant",
        Kind::InputAttachment => "inputAttachmentIndex",
        Kind::Space => "subElementRegisterSpace",
        Kind::VaryingInput => "varyingInput",
        Kind::VaryingOutput => "varyingOutput",
        Kind::RayPayload => "rayPayload",
        Kind::HitAttributes => "hitAttributes",
        Kind::CallablePayload => "callablePayload",
        Kind::InterfaceType => "existentialTypeParam",
        Kind::InterfaceObject => "existentialObjectParam",
        Kind::Generic => "generic",
    }
}

pub(super) fn scalar_name(scalar: Scalar) -> String {
    match scalar {
        Scalar::Bool => "bool".into(),
        Scalar::IntPtr => "intptr".into(),
        Scalar::UIntPtr => "uintptr".into(),
        _ if scalar.is_float() => format!("float{}", scalar.bits()),
        _ if scalar.is_signed_integer() => format!("int{}", scalar.bits()),
        _ => format!("uint{}", scalar.bits()),
    }
}

pub(super) fn access_name(access: Access) -> Option<&'static str> {
    match access {
        Access::Read => None,
        Access::ReadWrite => Some("readWrite"),
        Access::Write => Some("write"),
        Access::RasterizerOrdered => Some("rasterOrdered"),
        Access::Feedback => Some("feedback"),
        Access::Append => Some("append"),
        Access::Consume => Some("consume"),
    }
}

/// A pointer's `valueType`, which has no generic arguments.
pub(super) fn bare_name(db: &dyn Db, ty: Ty) -> String {
    match (ty.kind(), Special::of(db, ty)) {
        (TyKind::Vector { .. }, _) | (_, Some(Special::Handle(_))) => "vector".into(),
        (TyKind::Matrix { .. }, _) => "matrix".into(),
        (TyKind::Array { .. }, _) => "Array".into(),
        (TyKind::Enum(decl), _) => bare_name(db, decl.def.underlying_type(db)),
        (_, Some(Special::Atomic(inner))) => bare_name(db, inner),
        _ => ty
            .decl(db)
            .filter(|_| ty.as_scalar().is_none())
            .map_or_else(|| ty.display(db).to_string(), |it| it.def.name(db).to_string()),
    }
}

/// The format that the element type of a texture, or of an array of them, implies.
pub(super) fn implied_format(db: &dyn Db, mut ty: Ty) -> Option<ir::Name> {
    while let TyKind::Array { element, .. } = ty.kind() {
        ty = element;
    }
    let Special::Resource(Resource::Texture(texture)) = Special::of(db, ty)? else { return None };
    let width = if let TyKind::Vector { count, .. } = texture.element.kind() { count.as_int()? } else { 1 };
    ir::implied_format(crate::lower::lower_scalar(texture.element.element().as_scalar()?), width.try_into().ok()?)
}
