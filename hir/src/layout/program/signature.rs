//! Entry-point layout: binds the parameters and the result of one entry point.

use smallvec::{SmallVec, smallvec};

use super::{Binder, Member, Scope, scope};
use crate::Name;
use crate::def::Origin;
use crate::layout::allocator::Allocator;
use crate::layout::explicit::Decorated;
use crate::layout::record::Record;
use crate::layout::semantic_index::follow_semantics;
use crate::layout::varying::Varyings;
use crate::layout::{
    Api, EntryPoint, EntryPointLayout, Kind, Parameter, Role, Shape, Slot, Slots, Stage, UNBOUNDED, Usage, Variable,
};
use crate::ty::TyKind;

impl<'a> Binder<'a> {
    pub(super) fn varyings(&mut self, stage: Option<Stage>, kinds: SmallVec<[Kind; 2]>) -> Varyings<'_, 'a> {
        Varyings { layouter: &mut self.layouter, diagnostics: &mut self.diagnostics, stage, kinds, parts: 0 }
    }

    /// The layout of an entry point with its varyings alone, and its uniforms apart.
    pub(super) fn entry_point(&mut self, entry: EntryPoint) -> (EntryPointLayout, Scope) {
        let (mut layout, uniforms) = self.signature(entry);
        if let (Stage::Hull, Some(function)) = (entry.stage, entry.execution(self.db).patch_constant_function) {
            layout.patch_constants = Some(Box::new(self.signature(EntryPoint { function, ..entry }).0));
        }

        let EntryPointLayout { parameters, result, patch_constants, .. } = &mut layout;
        let mut variables = self.with_stated_locations(entry, parameters, result);
        if let Some(patch) = patch_constants.as_deref_mut() {
            variables.extend(self.with_stated_locations(patch.entry, &mut patch.parameters, &mut patch.result));
        }
        follow_semantics(self.db, self.options, entry.stage, &mut variables);
        (layout, uniforms)
    }

    /// The varyings of one function, each with whether it states its location.
    fn with_stated_locations<'v>(
        &self,
        entry: EntryPoint,
        parameters: &'v mut [Variable],
        result: &'v mut Option<Variable>,
    ) -> Vec<(&'v mut Variable, bool)> {
        let (db, owner) = (self.db, entry.function.def);
        let declared = entry.parameters(db, self.layouter.env);
        let with_statement = |variable: &'v mut Variable| {
            let decorated = match declared.get(variable.position as usize) {
                Some(parameter) => Decorated { db, owner, decorations: parameter.decorations },
                None => Decorated::of(db, owner),
            };
            (variable, self.options.api.has_descriptors() && decorated.location().is_some())
        };
        parameters.iter_mut().chain(result).map(with_statement).collect()
    }

    fn signature(&mut self, entry: EntryPoint) -> (EntryPointLayout, Scope) {
        let (db, env, owner) = (self.db, self.layouter.env, entry.function.def);
        let packing = self.options.push_constant_packing();
        let (mut record, mut explicit, mut varyings) = (Record::new(packing), Vec::new(), Vec::new());
        let parameters = entry.parameters(db, env);
        for (position, parameter) in parameters.iter().enumerate() {
            let decorated = Decorated { db, owner, decorations: parameter.decorations };
            if parameter.role.is_uniform() {
                let layout = self.layouter.layout(parameter.ty, self.rules(packing, decorated, parameter.major));
                let is_bound = self.options.api.has_descriptors() && decorated.descriptor().is_some();
                explicit.push(if is_bound {
                    self.claim_explicit(decorated, &layout, parameter.origin)
                } else {
                    Slots::new()
                });
                record.push(Variable::new(parameter.name, None, position, layout));
            } else {
                self.check_varying(entry.stage, parameter, decorated);
                let per_vertex = parameter.role == Role::Primitive || parameter.role.is_mesh_output();
                let mut varying = self.varyings(Some(entry.stage), varying_kinds(entry.stage, parameter));
                let variable = varying.variable(parameter.name, position, parameter.ty, decorated, per_vertex);
                varyings.push((variable, varying.location(decorated)));
            }
            self.check_limits(parameter.origin);
        }
        let result = env.instantiate(db, env.signature(db, entry.function).result, entry.function.args);
        let has_result = result.kind() != TyKind::Void;
        if has_result {
            let decorated = Decorated::of(db, owner);
            let mut varying = self.varyings(Some(entry.stage), smallvec![Kind::VaryingOutput]);
            let variable = varying.variable(Name::missing(), parameters.len(), result, decorated, false);
            varyings.push((variable, varying.location(decorated)));
            self.check_limits(Origin::name_of(owner));
        }
        let mut variables = assign_locations(varyings);
        if self.options.api == Api::Direct3D && self.options.rules.targets_reserve_registers {
            variables.iter().for_each(|variable| self.reserve_targets(variable));
        }
        let layout = EntryPointLayout {
            entry,
            result: if has_result { variables.pop() } else { None },
            parameters: variables,
            resources: vec![None; parameters.len()],
            uniform_buffer: None,
            patch_constants: None,
        };
        (layout, scope(record, packing, explicit))
    }

    fn reserve_targets(&mut self, variable: &Variable) {
        let semantic = variable.varying.and_then(|varying| varying.semantic);
        if let Shape::Struct(fields) = &variable.layout.shape {
            fields.iter().for_each(|field| self.reserve_targets(field));
        } else if let Some(target) = semantic.filter(|semantic| semantic.is("SV_Target")) {
            let count = variable.layout.usage.get(Kind::VaryingOutput);
            self.allocator.claim(Slot::new(Kind::UnorderedAccess, target.index.into()), count, None);
        }
    }

    /// The uniforms are bound together, like the content of one constant buffer.
    pub(super) fn bind_entry_point(&mut self, mut layout: EntryPointLayout, uniforms: Scope) -> EntryPointLayout {
        let buffer_kind = uniforms.has_data.then(|| match self.options.api {
            Api::Vulkan if layout.entry.stage.is_ray_tracing() => Kind::ShaderRecord,
            Api::Vulkan => Kind::PushConstant,
            _ => self.implicit_buffer_kind(),
        });
        let mut usage = buffer_kind.map(|kind| Usage::of(kind, 1)).unwrap_or_default();
        for (kind, count) in uniforms.members.iter().flat_map(Member::unbound) {
            if count == UNBOUNDED {
                usage.add(Kind::Space, 1)
            } else {
                usage.add(kind, count)
            };
        }
        let base = self.allocate(usage.iter().filter(|&(kind, _)| kind != Kind::Uniform));
        let base: Slots = base.into_iter().map(|slot| self.shifted(slot)).collect();
        let buffer =
            buffer_kind.map(|kind| base.iter().copied().find(|slot| slot.kind == kind).unwrap_or(Slot::new(kind, 0)));
        layout.uniform_buffer = buffer.map(|slot| (slot, uniforms.packing));

        // A parameter that states its binding takes none of the range that the others share.
        let mut bound = Usage::default();
        for Member { mut variable, explicit, .. } in uniforms.members {
            for slot in &mut variable.slots {
                slot.index = u64::from(slot.index).saturating_sub(bound.get(slot.kind)) as u32;
            }
            for stated in &explicit {
                let count = variable.layout.usage.get(stated.kind);
                if count != UNBOUNDED {
                    bound.add(stated.kind, count);
                }
            }
            for slot in
                variable.slots.iter_mut().filter(|slot| slot.kind != Kind::Uniform && Some(slot.kind) == buffer_kind)
            {
                slot.index = slot.index.saturating_add(1);
            }
            let mut absolute = variable.slots_within(&base);
            for slot in variable.slots.iter_mut().chain(&mut absolute) {
                *slot = explicit.iter().copied().find(|stated| stated.kind == slot.kind).unwrap_or(*slot);
            }
            layout.resources[variable.position as usize] = Some(variable.leaves_at(&absolute));
            layout.parameters.push(variable);
        }
        layout.parameters.sort_by_key(|parameter| parameter.position);
        layout
    }
}

fn varying_kinds(stage: Stage, parameter: &Parameter) -> SmallVec<[Kind; 2]> {
    match parameter.role {
        Role::MeshIndices | Role::MeshPayload => smallvec![],
        Role::Stream | Role::MeshVertices | Role::MeshPrimitives => smallvec![Kind::VaryingOutput],
        _ if stage == Stage::Callable => smallvec![Kind::CallablePayload],
        _ if stage.is_ray_tracing() && parameter.is_output => smallvec![Kind::RayPayload],
        _ if stage.is_ray_tracing() => smallvec![Kind::HitAttributes],
        _ => [(Kind::VaryingInput, parameter.is_input), (Kind::VaryingOutput, parameter.is_output)]
            .into_iter()
            .filter_map(|(kind, has)| has.then_some(kind))
            .collect(),
    }
}

/// Gives each varying the location that it states, or else the first free one.
fn assign_locations(varyings: Vec<(Variable, Option<u32>)>) -> Vec<Variable> {
    let mut locations = Allocator::default();
    for (variable, location) in &varyings {
        for ((kind, count), &index) in variable.layout.usage.iter().zip(location.iter().cycle()) {
            locations.claim(Slot::new(kind, index.into()), count, None);
        }
    }
    let place = |(mut variable, location): (Variable, Option<u32>)| {
        let slot = |(kind, count)| {
            location.map_or_else(|| locations.allocate(kind, count), |index| Slot::new(kind, index.into()))
        };
        variable.slots = variable.layout.usage.iter().map(slot).collect();
        variable
    };
    varyings.into_iter().map(place).collect()
}
