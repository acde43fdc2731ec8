//! Record layout: places the fields of a struct, and other variables that follow one another.

use super::explicit::{pack_offset, register_offset, stated_offset};
use super::{
    Api, FieldAllocator, Footprint, Kind, Packing, Shape, Slot, Slots, TypeLayout, UNBOUNDED, Usage, Variable,
};
use crate::ty::{Ty, TyKind};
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
    data: FieldAllocator,
    usage: Usage,
    fields: Vec<Variable>,
}

impl Record {
    pub fn new(packing: Packing) -> Self {
        Self { data: FieldAllocator::new(packing), usage: Usage::default(), fields: Vec::new() }
    }

    /// Fields without a `packoffset` come after all that have one.
    pub fn extend(&mut self, db: &dyn Db, api: Api, fields: Vec<Variable>) {
        for field in &fields {
            if let Some(offset) = field.def.and_then(|def| pack_offset(db, def, api)) {
                self.data.reserve(u64::from(offset).saturating_add(field.layout.size()));
            }
        }
        for field in fields {
            let offset = field.def.and_then(|def| stated_offset(db, def, api));
            self.push_at(field, offset.map(u64::from));
        }
    }

    /// Globals without a `register(c3)` come after all that have one.
    pub fn extend_with_globals(&mut self, db: &dyn Db, api: Api, globals: Vec<Variable>) {
        let offset =
            |global: &Variable| register_offset(db, global.def?).filter(|_| api.places_fields()).map(u64::from);
        for global in &globals {
            offset(global)
                .into_iter()
                .for_each(|offset| self.data.reserve(offset.saturating_add(global.layout.size())));
        }
        for global in globals {
            let offset = offset(&global);
            self.push_at(global, offset);
        }
    }

    pub fn push(&mut self, field: Variable) {
        self.push_at(field, None);
    }

    fn push_at(&mut self, mut field: Variable, offset: Option<u64>) {
        let layout = &field.layout;
        let number = |count: Ty| count.as_int().and_then(|it| u32::try_from(it).ok()).unwrap_or(0);
        let is_vector = match layout.ty.kind() {
            TyKind::Matrix { rows, columns, .. } => {
                // The packings that ask for a vector's component treat both orders alike.
                self.data.packing().packs_as_vector(number(rows), number(columns), crate::ty::Major::Row)
            }
            kind => matches!(kind, TyKind::Vector { .. }),
        };
        let component = layout.ty.element().as_scalar().filter(|_| is_vector).map(|scalar| scalar.bits() / 8);
        let mut slots = Slots::new();
        let is_open_ended = matches!(layout.shape, Shape::Array { count: None, stride: 1.., .. });
        for (kind, count) in layout.usage.iter().chain(is_open_ended.then_some((Kind::Uniform, 0))) {
            slots.push(match kind {
                Kind::Uniform => Slot::new(kind, self.data.place(layout.footprint(), component, offset)),
                // Nothing can follow an unsized array, so it gets a space to itself.
                _ if count == UNBOUNDED => Slot { kind, index: 0, space: self.usage.add(Kind::Space, 1) as u32 },
                _ => Slot::new(kind, self.usage.add(kind, count)),
            });
        }
        field.slots = slots;
        self.fields.push(field);
    }

    pub fn has_data(&self) -> bool {
        self.data.end() != 0
    }

    pub fn into_fields(self) -> Vec<Variable> {
        self.fields
    }

    pub fn finish(mut self, ty: Ty) -> TypeLayout {
        let Footprint { size, alignment } = self.data.finish();
        self.usage.add(Kind::Uniform, size);
        TypeLayout { ty, usage: self.usage, alignment, shape: Shape::Struct(self.fields) }
    }
}
