//! The bindings of a uniform: where the layout puts each resource in it, and what its declarations say about each.

use hir::def::{ExprId, Modifiers, Origin};
use hir::layout::{self, Decorated, ImageFormat, ImpliedFormats, Kind, Leaf, Packing, Special};
use hir::ty::{Ty, TyKind};

use super::key::encode_origin;
use super::types::Types;
use crate::ir::{Binding, Error, FieldPath, ImplicitBuffer, MemoryQualifiers, Name, Result, Slot};

/// A global or an entry point's parameter.
#[derive(Clone, Copy)]
pub(super) struct Declaration<'db> {
    pub decorated: Decorated<'db>,
    pub written_type: Option<ExprId>,
    pub origin: Origin,
}

impl<'db> Declaration<'db> {
    pub fn of(db: &'db dyn hir::Db, def: hir::def::DefId) -> Self {
        Self { decorated: Decorated::of(db, def), written_type: def.item(db).ty, origin: Origin::name_of(def) }
    }
}

pub(super) fn memory_qualifiers(modifiers: Modifiers) -> MemoryQualifiers {
    let qualifiers = [
        (Modifiers::GLOBALLY_COHERENT, MemoryQualifiers::COHERENT),
        (Modifiers::VOLATILE, MemoryQualifiers::VOLATILE),
        (Modifiers::RESTRICT, MemoryQualifiers::RESTRICT),
        (Modifiers::READ_ONLY, MemoryQualifiers::READ_ONLY),
        (Modifiers::WRITE_ONLY, MemoryQualifiers::WRITE_ONLY),
    ];
    qualifiers
        .into_iter()
        .filter_map(|(modifier, qualifier)| modifiers.contains(modifier).then_some(qualifier))
        .collect()
}

/// A path of the layout in the IR, where several bit-fields are one field, and the modifiers of the fields on the way.
pub(super) fn lower_path(types: &Types<'_>, mut ty: Ty, path: &[u32]) -> (FieldPath, Modifiers) {
    let (mut lowered, mut modifiers, mut steps) = (FieldPath::new(), Modifiers::empty(), path.iter());
    loop {
        ty = match (ty.kind(), Special::of(types.db, ty)) {
            (TyKind::Array { element, .. }, _) => element,
            (_, Some(Special::Block(_, inner) | Special::Stream(inner))) => inner,
            (_, Some(Special::Patch { element, .. } | Special::MeshOutput { element, .. })) => element,
            _ => {
                let parts = types.parts(ty);
                let Some(at) = steps.next().map(|&step| step as usize).filter(|&at| at < parts.len()) else {
                    return (lowered, modifiers);
                };
                lowered.push(types.slots(&parts)[at].index);
                modifiers |= parts[at].modifiers(types.db);
                parts[at].ty
            }
        };
    }
}

fn lower_slot(slot: layout::Slot) -> Slot {
    match slot.kind {
        Kind::PushConstant => Slot::PushConstant,
        Kind::ShaderRecord => Slot::ShaderRecord,
        _ => Slot::Indexed { set: slot.space, index: slot.index },
    }
}

pub(super) fn bindings(types: &Types<'_>, whole: Declaration, ty: Ty, leaves: &[Leaf]) -> Result<Vec<Binding>> {
    let db = types.db;
    // Coherent memory is never private.
    let is_shared = whole.decorated.decorations.qualifiers.contains(&dialect::Qualifier::NonPrivate);
    let sharing = if is_shared { Modifiers::GLOBALLY_COHERENT } else { Modifiers::empty() };
    let binding = |leaf: &Leaf| {
        let (attachments, slots): (Vec<layout::Slot>, Vec<_>) =
            leaf.slots.iter().partition(|slot| slot.kind == Kind::InputAttachment);
        let (path, modifiers) = lower_path(types, ty, &leaf.path);
        Ok(Binding {
            path,
            slot: slots.first().copied().map(lower_slot).unwrap_or_default(),
            companion: slots.get(1).copied().map(lower_slot),
            input_attachment: attachments.first().map(|slot| slot.index),
            format: stated_format(types, leaf.def.map_or(whole, |def| Declaration::of(db, def)), leaf.ty)?,
            qualifiers: memory_qualifiers(whole.decorated.decorations.modifiers | modifiers | sharing),
            is_combined: whole.decorated.is_combined(types.context.layout(db).api),
            specialized_length: None,
            is_untyped: matches!(Special::of(db, leaf.ty), Some(Special::Resource(layout::Resource::Dynamic))),
        })
    };
    leaves.iter().map(binding).collect()
}

fn stated_format(types: &Types<'_>, declaration: Declaration, ty: Ty) -> Result<Option<Name>> {
    let db = declaration.decorated.db;
    let texture = match Special::of(db, ty) {
        Some(Special::Resource(layout::Resource::Texture(texture))) if texture.access != layout::Access::Read => {
            texture
        }
        _ => return Ok(None),
    };
    let unknown =
        |name| Error::unsupported(encode_origin(db, declaration.origin), format!("there is no texel format `{name}`"));
    let format = ImageFormat::stated(declaration.decorated, declaration.written_type, texture.element);
    let format = format.map_err(unknown)?.or_else(|| default_format(types, declaration, texture));
    Ok(format.map(|format| format.name().into()))
}

/// That of an image which states none, where it is not left to [`implied_format`](crate::ir::implied_format).
fn default_format(types: &Types<'_>, declaration: Declaration, texture: layout::Texture) -> Option<ImageFormat> {
    let (db, context) = (types.db, types.context);
    if !matches!(context.target(db), crate::Target::Spirv | crate::Target::Glsl) {
        return None;
    }
    let is_by_flags = texture.format.is_none() && !context.features(db).is_interpreted;
    match context.layout(db).image_formats.filter(|_| is_by_flags) {
        _ if !declaration.decorated.owner.dialect(db).rules().layout.elements_imply_formats => {
            ImageFormat::from_name("unknown")
        }
        Some(ImpliedFormats::None) => ImageFormat::from_name("unknown"),
        Some(ImpliedFormats::All) => ImageFormat::of_floats(texture.element),
        None => None,
    }
}

pub(super) fn implicit_buffer(types: &Types<'_>, buffer: Option<(layout::Slot, Packing)>) -> ImplicitBuffer {
    // Even without a buffer, its layout says what the order of a matrix is by default.
    let slot = buffer.map(|(slot, _)| lower_slot(slot)).unwrap_or_default();
    let layout = types.memory_layout(buffer.map_or(Packing::Std140, |(_, packing)| packing));
    ImplicitBuffer { binding: Binding { slot, ..Binding::default() }, layout }
}
