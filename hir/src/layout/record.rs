//! Placing the fields of a struct, and other variables that follow one another.

use super::explicit::explicit_offset;
use super::packing::Footprint;
use super::{Kind, Packing, Shape, Slot, Slots, TypeLayout, UNBOUNDED, Usage, Variable};
use crate::ty::Ty;
use crate::{Db, Name};

/// Merges neighbouring bit-fields into the integers that hold them.
#[derive(Default)]
pub(super) struct BitFields {
    /// The bits taken of the integer that is the last field, while more may join.
    taken: Option<u32>,
    integers: u32,
}

impl BitFields {
    pub fn add(&mut self, width: u32, mut field: Variable, fields: &mut Vec<Variable>) {
        if width == 0 {
            return self.close();
        }
        if let (Some(taken), Some(last)) = (self.taken, fields.last_mut())
            && u64::from(taken) + u64::from(width) <= 8 * last.layout.size().max(field.layout.size())
        {
            self.taken = Some(taken + width);
            if field.layout.size() > last.layout.size() {
                last.layout = field.layout;
            }
            return;
        }
        field.name = Name::new(&format!("$bit_field_backing_{}", self.integers));
        self.integers += 1;
        self.taken = Some(width);
        fields.push(field);
    }

    pub fn close(&mut self) {
        self.taken = None;
    }
}

/// Places variables one after another: the fields of a struct, the globals, or an entry point's uniforms.
pub(super) struct Record {
    packing: Packing,
    data: Footprint,
    usage: Usage,
    fields: Vec<Variable>,
}

impl Record {
    pub fn new(packing: Packing) -> Self {
        Self { packing, data: Footprint { size: 0, alignment: 1 }, usage: Usage::default(), fields: Vec::new() }
    }

    /// Fields without a `packoffset` come after all that have one.
    pub fn extend(&mut self, db: &dyn Db, fields: Vec<Variable>) {
        let stated = |field: &Variable| Some(u64::from(explicit_offset(db, field.def?)?));
        let ends = fields.iter().filter_map(|field| Some(stated(field)?.saturating_add(field.layout.size())));
        self.data.size = ends.fold(self.data.size, u64::max);
        for field in fields {
            let offset = stated(&field);
            self.push_at(field, offset);
        }
    }

    pub fn push(&mut self, field: Variable) {
        self.push_at(field, None);
    }

    fn push_at(&mut self, mut field: Variable, offset: Option<u64>) {
        let layout = &field.layout;
        let mut slots = Slots::new();
        let is_open_ended = matches!(layout.shape, Shape::Array { count: None, stride: 1.., .. });
        for (kind, count) in layout.usage.iter().chain(is_open_ended.then_some((Kind::Uniform, 0))) {
            slots.push(match kind {
                Kind::Uniform => {
                    let offset = offset.unwrap_or_else(|| self.packing.place(self.data.size, layout.footprint()));
                    self.data.size = self.data.size.max(offset.saturating_add(count));
                    self.data.alignment = self.data.alignment.max(layout.alignment);
                    Slot::new(kind, offset)
                }
                // Nothing can follow an unsized array, so it gets a space to itself.
                _ if count == UNBOUNDED => Slot { kind, index: 0, space: self.usage.add(Kind::Space, 1) as u32 },
                _ => Slot::new(kind, self.usage.add(kind, count)),
            });
        }
        field.slots = slots;
        self.fields.push(field);
    }

    pub fn has_data(&self) -> bool {
        self.data.size != 0
    }

    pub fn into_fields(self) -> Vec<Variable> {
        self.fields
    }

    pub fn finish(mut self, ty: Ty) -> TypeLayout {
        let Footprint { size, alignment } = self.packing.close(self.data);
        self.usage.add(Kind::Uniform, size);
        TypeLayout { ty, usage: self.usage, alignment, shape: Shape::Struct(self.fields) }
    }
}
