//! Flattening: turns the tree of relative slots into the list of absolute ones that code generation needs.

use super::{EntryPointLayout, Kind, Leaf, Shape, Slot, Slots, TypeLayout, UNBOUNDED, Variable};

impl Variable {
    /// What a global binds: its resources, and the buffers of its blocks. For a varying, its scalars and vectors.
    pub fn leaves(&self) -> Vec<Leaf> {
        self.leaves_at(&self.slots)
    }

    pub(super) fn leaves_at(&self, slots: &[Slot]) -> Vec<Leaf> {
        let mut leaves = Vec::new();
        collect(self, &self.layout, slots, &mut Vec::new(), &mut leaves);
        leaves
    }

    /// Its absolute slots, given those of the struct or block that holds it.
    pub fn slots_within(&self, holder: &[Slot]) -> Slots {
        let find = |kind| holder.iter().find(|slot| slot.kind == kind);
        let absolute = |slot: &Slot| {
            let start = find(slot.kind).filter(|_| self.layout.usage.get(slot.kind) != UNBOUNDED);
            let (index, space) = match (start, find(Kind::Space)) {
                (Some(start), _) => (start.index, start.space),
                (None, Some(spaces)) if slot.kind.is_in_space() => (0, spaces.index),
                (None, _) => (0, 0),
            };
            Slot { kind: slot.kind, index: index.saturating_add(slot.index), space: space.saturating_add(slot.space) }
        };
        self.slots.iter().map(absolute).collect()
    }
}

impl EntryPointLayout {
    pub fn is_uniform(&self, parameter: usize) -> bool {
        matches!(self.resources.get(parameter), Some(Some(_)))
    }

    /// What a uniform parameter binds.
    pub fn resources(&self, parameter: usize) -> Vec<Leaf> {
        self.resources.get(parameter).cloned().flatten().unwrap_or_default()
    }

    /// The inputs or outputs of a parameter, or with `None` of the result.
    pub fn varyings(&self, parameter: Option<usize>, direction: Kind) -> Vec<Leaf> {
        let variable = parameter.map_or(self.result.as_ref(), |index| self.parameters.get(index));
        let has_direction = |variable: &&Variable| {
            variable.varying.is_some_and(|it| if direction == Kind::VaryingInput { it.is_input } else { it.is_output })
        };
        let mut leaves = variable.filter(has_direction).map(Variable::leaves).unwrap_or_default();
        leaves.iter_mut().for_each(|leaf| leaf.slots.retain(|slot| slot.kind == direction));
        leaves
    }
}

fn is_binding(kind: Kind) -> bool {
    !matches!(kind, Kind::Uniform | Kind::Space | Kind::InterfaceType | Kind::InterfaceObject | Kind::Generic)
}

fn collect(variable: &Variable, layout: &TypeLayout, slots: &[Slot], path: &mut Vec<u32>, leaves: &mut Vec<Leaf>) {
    let leaf =
        |slots: Slots| Leaf { path: path.clone(), def: variable.def, ty: layout.ty, slots, varying: variable.varying };
    let bindings = |slots: &[Slot]| slots.iter().copied().filter(|slot| is_binding(slot.kind)).collect::<Slots>();
    match &layout.shape {
        Shape::Value => {
            let slots = bindings(slots);
            if variable.varying.is_some() || !slots.is_empty() {
                leaves.push(leaf(slots));
            }
        }
        Shape::Resource(_) => {
            let mut slots = bindings(slots);
            // The counter of a buffer, or the sampler of a texture, has the next binding.
            if let Some(&first) = slots.first().filter(|first| layout.usage.get(first.kind) > 1) {
                slots.insert(1, Slot { index: first.index.saturating_add(1), ..first });
            }
            slots.extend(variable.counter);
            leaves.push(leaf(slots));
        }
        Shape::Array { count: Some(0), .. } => {}
        Shape::Array { element, .. } => collect(variable, element, slots, path, leaves),
        Shape::Struct(fields) => {
            for field in fields {
                path.push(field.position);
                collect(field, &field.layout, &field.slots_within(slots), path, leaves);
                path.pop();
            }
        }
        Shape::Block { container, content, .. } => {
            let buffer = Variable { slots: container.clone(), ..(**content).clone() }.slots_within(slots);
            let buffer = bindings(&buffer);
            if !buffer.is_empty() {
                leaves.push(leaf(buffer));
            }
            collect(variable, &content.layout, &content.slots_within(slots), path, leaves);
        }
    }
}
