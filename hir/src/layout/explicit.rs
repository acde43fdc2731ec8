//! Explicit bindings: reads `register`, `packoffset`, `[vk::binding]` and the like from a declaration.

use super::{Api, Kind, Slot};
use crate::def::{Annotation, Attribute, Decorations, DefId, KnownAttribute};
use crate::{Db, Name, Value, header_constant};

/// The decorations of a declaration or of one of its parameters.
#[derive(Clone, Copy)]
pub struct Decorated<'db> {
    pub db: &'db dyn Db,
    /// Whose header holds them.
    pub owner: DefId,
    pub decorations: &'db Decorations,
}

/// `register(t3, space1)`, or `register(space1)`, which is a slot of [`Kind::Space`].
pub(super) enum Register {
    Known(Slot),
    Unknown(Name),
}

impl<'db> Decorated<'db> {
    pub fn of(db: &'db dyn Db, def: DefId) -> Self {
        Self { db, owner: def, decorations: &def.item(db).decorations }
    }

    pub fn attributes(self) -> impl Iterator<Item = &'db Attribute> {
        let attributes = &self.owner.item(self.db).store.attributes;
        self.decorations.attributes.iter().map(move |&id| &attributes[id])
    }

    pub fn attribute(self, known: KnownAttribute) -> Option<&'db Attribute> {
        self.attributes().find(|attribute| attribute.is(known))
    }

    pub fn has(self, known: KnownAttribute) -> bool {
        self.attribute(known).is_some()
    }

    pub fn argument(self, known: KnownAttribute, index: usize) -> Option<Value> {
        header_constant(self.db, self.owner, *self.attribute(known)?.args.get(index)?)
    }

    pub fn number(self, known: KnownAttribute, index: usize) -> Option<u32> {
        match self.argument(known, index)? {
            Value::Int(value) => value.try_into().ok(),
            _ => None,
        }
    }

    pub fn descriptor(self) -> Option<Slot> {
        let set = self.number(KnownAttribute::DescriptorSet, 0).or_else(|| self.number(KnownAttribute::Binding, 1));
        let index = self.number(KnownAttribute::Binding, 0).or(set.map(|_| 0))?;
        Some(Slot { kind: Kind::Descriptor, index, space: set.unwrap_or(0) })
    }

    pub(super) fn registers(self) -> impl Iterator<Item = Register> {
        self.decorations.annotations.iter().filter_map(|annotation| {
            let Annotation::Register { register, space, .. } = *annotation else { return None };
            Some(parse_register(register, space).map_or(Register::Unknown(register), Register::Known))
        })
    }

    /// Whether it is a texture or a sampler that shares one descriptor with the other.
    pub fn is_combined(self, api: Api) -> bool {
        api == Api::Vulkan && self.has(KnownAttribute::CombinedImageSampler)
    }

    pub(super) fn may_overlap(self) -> bool {
        matches!(self.argument(KnownAttribute::Allow, 0), Some(Value::String(name)) if &*name == "parameterBindingsOverlap")
    }

    pub fn location(self) -> Option<u32> {
        self.number(KnownAttribute::Location, 0)
    }

    pub fn blend_index(self) -> Option<u32> {
        self.number(KnownAttribute::BlendIndex, 0)
    }

    pub fn input_attachment(self) -> Option<u32> {
        self.number(KnownAttribute::InputAttachmentIndex, 0)
    }

    pub fn constant_id(self) -> Option<u32> {
        self.number(KnownAttribute::ConstantId, 0)
    }

    /// What a buffer takes in place of a binding.
    pub fn buffer_kind(self) -> Option<Kind> {
        if self.has(KnownAttribute::PushConstant) {
            return Some(Kind::PushConstant);
        }
        self.has(KnownAttribute::ShaderRecord).then_some(Kind::ShaderRecord)
    }
}

fn parse_register(register: Name, space: Option<Name>) -> Option<Slot> {
    let space_index = |name: Name| name.as_str().strip_prefix("space")?.parse().ok();
    if let Some(index) = space_index(register) {
        return Some(Slot { kind: Kind::Space, index, space: 0 });
    }
    let mut text = register.as_str().chars();
    let kind = Kind::from_register(text.next()?.to_ascii_lowercase())?;
    let index = if text.as_str().is_empty() { 0 } else { text.as_str().parse().ok()? };
    Some(Slot { kind, index, space: space.map_or(Some(0), space_index)? })
}

/// What a global takes in place of a binding, if it is a push constant or a shader record.
pub fn buffer_kind(db: &dyn Db, global: DefId) -> Option<Kind> {
    Decorated::of(db, global).buffer_kind()
}

/// The byte offset that a field states: with `packoffset`, or for Vulkan with `[vk::offset]`.
pub fn stated_offset(db: &dyn Db, field: DefId, api: Api) -> Option<u32> {
    let is_taken = |_: &u32| api.takes_stated_layout(field.dialect(db).rules().layout);
    pack_offset(db, field, api).or_else(|| Decorated::of(db, field).number(KnownAttribute::Offset, 0).filter(is_taken))
}

/// The byte offset that a field's `packoffset` states.
pub fn pack_offset(db: &dyn Db, field: DefId, api: Api) -> Option<u32> {
    if !api.places_fields() {
        return None;
    }
    field.item(db).decorations.annotations.iter().find_map(|annotation| {
        let Annotation::PackOffset { register, component } = annotation else { return None };
        let register: u32 = register.as_str().get(1..)?.parse().ok()?;
        let component = component.and_then(|name| "xyzw".find(name.as_str()).or_else(|| "rgba".find(name.as_str())));
        Some(register.checked_mul(16)? + 4 * component.unwrap_or(0) as u32)
    })
}

/// The byte offset among the loose uniforms that a global's `register(c3)` states.
pub fn register_offset(db: &dyn Db, global: DefId) -> Option<u32> {
    const REGISTER_BYTES: u32 = 16;
    let annotations = &global.item(db).decorations.annotations;
    let register = annotations.iter().find_map(|annotation| {
        let Annotation::Register { profile: None, register, .. } = annotation else { return None };
        register.as_str().strip_prefix(['c', 'C'])?.parse::<u32>().ok()
    })?;
    register.checked_mul(REGISTER_BYTES).filter(|_| global.dialect(db).rules().layout.has_constant_registers)
}
