//! Binding a whole program: its globals, then its entry points.
//!
//! Whatever the source binds itself is claimed first. Everything else takes the lowest free slots, in order.

use std::collections::VecDeque;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use smallvec::{SmallVec, smallvec};

use super::allocator::Allocator;
use super::entry_point::TOPOLOGIES;
use super::entry_point::{Parameter, Role};
use super::explicit::{Decorated, Register};
use super::types::{Layouter, MAX_DEPTH, MAX_PARTS, Record, Rules, value};
use super::varying::Varyings;
use super::{
    Api, BlockKind, EntryPoint, EntryPointLayout, Kind, Options, Packing, ProgramLayout, Shape, Slot, Slots, Special,
    Stage, TypeLayout, UNBOUNDED, Usage, Variable,
};
use crate::def::{DefId, DefKind, Modifiers, Origin};
use crate::diagnostic::Finding;
use crate::ty::{Args, TyKind};
use crate::{Db, Env, Module, Name};

impl DefId {
    /// Whether this is a global whose value the application supplies.
    pub fn is_shader_parameter(self, db: &dyn Db) -> bool {
        self.kind(db) == DefKind::Variable
            && self.parent(db).is_none_or(|parent| parent.kind(db) == DefKind::Namespace)
            && !self.modifiers(db).intersects(Modifiers::STATIC | Modifiers::GROUPSHARED | Modifiers::GLOBAL)
            && (!self.is_constant(db) || self.is_specialization_constant(db))
            && self.item(db).generics.is_empty()
    }
}

/// The global shader parameters of a program, in the order that they are bound: breadth first, through namespaces and
/// `__include`d files within a module, and through imports from one module to the next.
#[salsa::tracked]
pub fn shader_parameters(db: &dyn Db, root: Module) -> Vec<DefId> {
    let mut parameters = Vec::new();
    for &module in root.reachable(db) {
        let mut files: IndexMap<_, Vec<DefId>> = IndexMap::from([(module.file(db), Vec::new())]);
        for &def in module.items(db).iter() {
            files.entry(def.inclusion(db).unit(db).file(db)).or_default().push(def);
        }
        let mut files = files.into_values();
        let mut scopes: VecDeque<_> = files.next().into_iter().collect();
        while let Some(scope) = scopes.pop_front() {
            let mut namespaces: IndexMap<Name, Vec<DefId>> = IndexMap::new();
            for def in scope {
                if def.kind(db) == DefKind::Namespace {
                    namespaces.entry(def.name(db)).or_default().extend(def.children(db).iter());
                } else if def.is_shader_parameter(db) {
                    parameters.push(def);
                }
            }
            scopes.extend(namespaces.into_values().chain(&mut files));
        }
    }
    parameters
}

pub fn program_layout(db: &dyn Db, module: Module, entry_points: &[EntryPoint], options: &Options) -> ProgramLayout {
    let mut binder = Binder {
        db,
        options,
        layouter: Layouter::new(db, Env::linked(module), options),
        allocator: Allocator::default(),
        findings: Vec::new(),
    };
    let globals = binder.globals(shader_parameters(db, module));
    let mut entries: Vec<_> = entry_points.iter().map(|&entry| binder.entry_point(entry)).collect();

    let needs_first_space = |scope: &Scope| scope.has_data || scope.members.iter().any(Member::needs_first_space);
    if needs_first_space(&globals)
        || entries.iter().any(|(_, uniforms)| uniforms.members.iter().any(Member::needs_first_space))
    {
        binder.allocator.mark_space(0);
    }
    let (parameters, uniform_buffer) = binder.bind_globals(globals);
    let entry_points = entries.drain(..).map(|(entry, uniforms)| binder.bind_entry_point(entry, uniforms)).collect();
    let bindless_space = binder.allocator.first_free(Kind::Space, options.bindless_space.unwrap_or(0), 1).index;
    let findings = binder.findings.into_iter().collect::<IndexSet<_>>().into_iter().collect();
    ProgramLayout { parameters, uniform_buffer, entry_points, bindless_space: Some(bindless_space), findings }
}

/// Uniforms that share a buffer for their ordinary data.
struct Scope {
    members: Vec<Member>,
    packing: Packing,
    has_data: bool,
}

struct Member {
    /// With slots relative to its scope.
    variable: Variable,
    /// The slots that the source states.
    explicit: Slots,
}

impl Member {
    fn unbound(&self) -> impl Iterator<Item = (Kind, u64)> + '_ {
        let is_explicit = |kind| self.explicit.iter().any(|slot| slot.kind == kind);
        self.variable.layout.usage.iter().filter(move |&(kind, _)| kind != Kind::Uniform && !is_explicit(kind))
    }

    fn needs_first_space(&self) -> bool {
        self.unbound().any(|(kind, count)| kind.is_in_space() && count != UNBOUNDED)
    }
}

struct Binder<'a> {
    db: &'a dyn Db,
    options: &'a Options,
    layouter: Layouter<'a>,
    allocator: Allocator,
    findings: Vec<Finding>,
}

impl Binder<'_> {
    fn globals(&mut self, defs: &[DefId]) -> Scope {
        let packing = self.options.constant_buffer_packing();
        let mut record = Record::new(packing);
        let mut explicit = Vec::new();
        for (position, &def) in defs.iter().enumerate() {
            let variable = self.global(def, position, packing);
            self.check_limits(Origin::name_of(def));
            explicit.push(self.claim_explicit(Decorated::of(self.db, def), &variable.layout, Origin::name_of(def)));
            record.push(variable);
        }
        scope(record, packing, explicit)
    }

    fn global(&mut self, def: DefId, position: usize, packing: Packing) -> Variable {
        let (db, api) = (self.db, self.options.api);
        let (name, modifiers, decorated) = (def.name(db), def.modifiers(db), Decorated::of(db, def));
        let ty = self.layouter.env.instantiate(db, def.ty(db), Args::empty());
        if modifiers.intersects(Modifiers::IN | Modifiers::OUT) {
            let kind = if modifiers.contains(Modifiers::OUT) { Kind::VaryingOutput } else { Kind::VaryingInput };
            let per_vertex = modifiers.intersects(TOPOLOGIES);
            let variable = self.varyings(None, smallvec![kind]).variable(name, position, ty, decorated, per_vertex);
            return Variable { def: Some(def), ..variable };
        }
        let rules = self.rules(packing, decorated);
        let layout = match decorated.buffer_kind() {
            _ if def.is_specialization_constant(db) && (api.has_descriptors() || api == Api::Metal) => {
                Arc::new(value(ty, Usage::of(Kind::SpecializationConstant, 1)))
            }
            Some(kind) => {
                let content = match Special::of(db, ty) {
                    Some(Special::Block(_, content)) => content,
                    _ => ty,
                };
                let kind = api.has_descriptors().then_some(kind);
                Arc::new(self.layouter.block(ty, BlockKind::ConstantBuffer, content, kind, rules))
            }
            None => self.layouter.layout(ty, rules),
        };
        if layout.size() != 0 && !modifiers.contains(Modifiers::UNIFORM) && !api.has_plain_handles() {
            let message = format!("`{name}` is a shader parameter; say `uniform` if that is meant, or else `static`");
            self.findings.push(Finding::warning(39019, Origin::name_of(def), message));
        }
        Variable::new(name, Some(def), position, layout)
    }

    fn rules(&self, packing: Packing, decorated: Decorated) -> Rules {
        let mut rules = self.layouter.with_majorness(self.layouter.rules(packing), decorated.decorations.modifiers);
        rules.shifted = decorated.descriptor().is_none();
        rules
    }

    fn check_limits(&mut self, at: Origin) {
        if std::mem::take(&mut self.layouter.exceeded_limits) {
            let message = format!("this type nests more than {MAX_DEPTH} deep or has more than {MAX_PARTS} fields");
            self.findings.push(Finding::error(39997, at, message));
        }
    }

    /// Claims and gives the slots that a declaration states for this target.
    fn claim_explicit(&mut self, decorated: Decorated, layout: &TypeLayout, at: Origin) -> Slots {
        let mut slots = self.stated_bindings(decorated, layout, at);
        let location = decorated.location().filter(|_| self.options.api.has_descriptors());
        for (kind, index) in [
            (Kind::SpecializationConstant, decorated.constant_id()),
            (Kind::InputAttachment, decorated.input_attachment()),
            (Kind::VaryingInput, location),
            (Kind::VaryingOutput, location),
        ] {
            slots.extend(index.map(|index| (Slot::new(kind, index.into()), layout.usage.get(kind))));
        }
        let mut claimed = Slots::new();
        for (slot, count) in slots {
            if slot.kind == Kind::Space {
                self.allocator.mark_space(slot.index);
            }
            if count == 0 || claimed.iter().any(|earlier| earlier.kind == slot.kind) {
                continue;
            }
            if slot.kind.is_in_space() {
                self.allocator.mark_space(slot.space);
            } else if let (Kind::Space, Shape::Block { container, content, .. }) = (slot.kind, &layout.shape) {
                let inside = container.iter().map(|slot| (slot.kind, 1));
                let inside = inside.chain(
                    content
                        .slots
                        .iter()
                        .map(|it| (it.kind, u64::from(it.index).saturating_add(content.layout.usage.get(it.kind)))),
                );
                for (kind, count) in inside.filter(|(kind, _)| kind.is_in_space()) {
                    self.allocator.claim(Slot { kind, index: 0, space: slot.index }, count, None);
                }
            }
            if let Some(rival) = self.allocator.claim(slot, count, Some(at)) {
                let finding = Finding::warning(39001, at, "this binding overlaps that of another parameter");
                self.findings.push(finding.with_related(rival, "the other parameter"));
            }
            claimed.push(slot);
        }
        claimed
    }

    /// What `[vk::binding]` and `register` state, each with how many slots that takes.
    fn stated_bindings(&mut self, decorated: Decorated, layout: &TypeLayout, at: Origin) -> Vec<(Slot, u64)> {
        let api = self.options.api;
        let with_count = |slot: Slot| (slot, layout.usage.get(slot.kind));
        if let Some(slot) = decorated.descriptor().filter(|_| api.has_descriptors()) {
            if layout.usage.has(Kind::Descriptor) || !layout.usage.has(Kind::Space) {
                return vec![with_count(slot)];
            }
            if slot.index != 0 {
                let message = "this takes a whole descriptor set, so its binding must be 0";
                self.findings.push(Finding::error(39015, at, message));
            }
            return vec![with_count(Slot::new(Kind::Space, slot.space.into()))];
        }
        let mut slots = Vec::new();
        for register in decorated.registers().filter(|_| !api.has_plain_handles()) {
            match register {
                Register::Unknown(name) => {
                    let message =
                        format!("`{name}` is no register; expected `b`, `t`, `u` or `s` and a number, then `spaceN`");
                    self.findings.push(Finding::error(39007, at, message));
                }
                Register::Known(slot) if !api.has_descriptors() || self.options.is_shifted(slot.kind) => {
                    let takes_space = layout.usage.has(Kind::Space) && !layout.usage.has(slot.kind);
                    slots.push(with_count(if takes_space { Slot::new(Kind::Space, slot.space.into()) } else { slot }));
                }
                Register::Known(slot) => slots.extend(self.register_as_descriptor(slot, decorated, layout, at)),
            }
        }
        slots
    }

    /// Without a shift, a register's number serves as a binding, whatever its class.
    fn register_as_descriptor(
        &mut self,
        slot: Slot,
        decorated: Decorated,
        layout: &TypeLayout,
        at: Origin,
    ) -> Option<(Slot, u64)> {
        let mut innermost = layout;
        while let Shape::Array { element, .. } = &innermost.shape {
            innermost = element;
        }
        let is_combined = matches!(Special::of(self.db, innermost.ty), Some(Special::Resource(it)) if it.is_combined());
        // A texture with its sampler has one binding, so their two registers have to agree.
        let agrees = |register: Register| matches!(register, Register::Known(other) if other.kind != slot.kind && (other.index, other.space) == (slot.index, slot.space));
        let is_ignored = is_combined && !decorated.registers().any(agrees);
        let (code, outcome) = if is_ignored { (39013, "is ignored") } else { (39029, "serves as the binding") };
        let message = format!("there is no `[vk::binding]` or `-fvk-*-shift` for this, so its register {outcome}");
        self.findings.push(Finding::warning(code, at, message));
        let applies = !is_ignored && slot.kind != Kind::Space && layout.usage.has(Kind::Descriptor);
        applies.then_some((Slot { kind: Kind::Descriptor, ..slot }, 1))
    }

    fn bind_globals(&mut self, globals: Scope) -> (Vec<Variable>, Option<(Slot, Packing)>) {
        let buffer = globals.has_data.then(|| match self.options.globals_binding {
            Some((index, space)) if self.options.api == Api::Vulkan => {
                let slot = Slot { kind: Kind::Descriptor, index, space };
                self.allocator.claim(slot, 1, None);
                self.allocator.mark_space(space);
                slot
            }
            _ => {
                let slot = self.allocator.allocate(self.implicit_buffer_kind(), 1);
                self.shifted(slot)
            }
        });
        let mut parameters = Vec::new();
        for member in globals.members {
            let mut slots = member.explicit.clone();
            slots.extend(member.variable.slot(Kind::Uniform));
            slots.extend(self.allocate(member.unbound()));
            let order = |slot: &Slot| member.variable.layout.usage.iter().position(|(kind, _)| kind == slot.kind);
            slots.sort_by_key(order);
            parameters.push(Variable {
                slots: slots.into_iter().map(|slot| self.shifted(slot)).collect(),
                ..member.variable
            });
        }
        (parameters, buffer.map(|slot| (slot, globals.packing)))
    }

    fn implicit_buffer_kind(&self) -> Kind {
        match self.options.api.has_plain_handles() {
            true => Kind::Uniform,
            false => self.layouter.binding_kind(Kind::ConstantBuffer, self.layouter.rules(Packing::Std140)),
        }
    }

    fn shifted(&self, slot: Slot) -> Slot {
        Slot { index: slot.index.saturating_add(self.options.shift(slot.kind, slot.space)), ..slot }
    }

    fn allocate(&mut self, usage: impl Iterator<Item = (Kind, u64)>) -> Slots {
        let slot = |(kind, count): (Kind, u64)| match count {
            UNBOUNDED => Slot { kind, index: 0, space: self.allocator.allocate(Kind::Space, 1).index },
            _ if kind == Kind::Generic => Slot::new(kind, 0),
            _ => self.allocator.allocate(kind, count),
        };
        usage.map(slot).collect()
    }
}

fn scope(record: Record, packing: Packing, explicit: Vec<Slots>) -> Scope {
    let has_data = record.has_data();
    let members = record.into_fields().into_iter().zip(explicit);
    Scope { members: members.map(|(variable, explicit)| Member { variable, explicit }).collect(), packing, has_data }
}

impl<'a> Binder<'a> {
    fn varyings(&mut self, stage: Option<Stage>, kinds: SmallVec<[Kind; 2]>) -> Varyings<'_, 'a> {
        Varyings { layouter: &mut self.layouter, findings: &mut self.findings, stage, kinds, parts: 0 }
    }

    /// The layout of an entry point with its varyings alone, and its uniforms apart.
    fn entry_point(&mut self, entry: EntryPoint) -> (EntryPointLayout, Scope) {
        let (mut layout, uniforms) = self.signature(entry);
        if let (Stage::Hull, Some(function)) = (entry.stage, entry.execution(self.db).patch_constant_function) {
            layout.patch_constants = Some(Box::new(self.signature(EntryPoint { function, ..entry }).0));
        }
        (layout, uniforms)
    }

    fn signature(&mut self, entry: EntryPoint) -> (EntryPointLayout, Scope) {
        let (db, env, owner) = (self.db, self.layouter.env, entry.function.def);
        let packing = self.options.push_constant_packing();
        let (mut record, mut explicit, mut varyings) = (Record::new(packing), Vec::new(), Vec::new());
        let parameters = entry.parameters(db, env);
        for (position, parameter) in parameters.iter().enumerate() {
            let decorated = Decorated { db, owner, decorations: parameter.decorations };
            if parameter.role.is_uniform() {
                let layout = self.layouter.layout(parameter.ty, self.rules(packing, decorated));
                let is_bound = self.options.api.has_descriptors() && decorated.descriptor().is_some();
                explicit.push(if is_bound {
                    self.claim_explicit(decorated, &layout, parameter.origin)
                } else {
                    Slots::new()
                });
                record.push(Variable::new(parameter.name, None, position, layout));
            } else {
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

    /// The uniforms are bound together, like the content of one constant buffer.
    fn bind_entry_point(&mut self, mut layout: EntryPointLayout, uniforms: Scope) -> EntryPointLayout {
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
        for Member { mut variable, explicit } in uniforms.members {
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
