//! Program layout: binds the globals, then the entry points.
//!
//! Whatever the source binds itself is claimed first. Everything else takes the lowest free slots, in order.

mod counter;
mod enclosed;
mod misuse;
mod signature;
mod stated;

use std::sync::Arc;

use diagnostics::codes;
use indexmap::IndexSet;
use smallvec::smallvec;

use super::allocator::Allocator;
use super::entry_point::TOPOLOGIES;
use super::explicit::Decorated;
use super::record::Record;
use super::types::{Layouter, MAX_DEPTH, MAX_PARTS, Rules, value};
use super::{
    Api, BlockKind, EntryPoint, Kind, Options, Packing, ProgramLayout, Slot, Slots, Special, UNBOUNDED, Usage,
    Variable, shader_parameters,
};
use crate::def::{DefId, Modifiers, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::ty::{Args, DeclRef, Major};
use crate::{Db, Env, Module};

pub fn program_layout(db: &dyn Db, module: Module, entry_points: &[EntryPoint], options: &Options) -> ProgramLayout {
    let mut binder = Binder::new(db, module, options);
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
    let at_its_level = |diagnostic: DefDiagnostic| {
        let dialect = diagnostic.at.def.dialect(db);
        diagnostic.for_dialect(dialect)
    };
    let diagnostics =
        binder.diagnostics.into_iter().collect::<IndexSet<_>>().into_iter().filter_map(at_its_level).collect();
    ProgramLayout { parameters, uniform_buffer, entry_points, bindless_space: Some(bindless_space), diagnostics }
}

/// The layout of a [built-in input or output](DefId::is_built_in_varying), which is no parameter of the program.
pub fn built_in_layout(db: &dyn Db, module: Module, def: DefId, options: &Options) -> Variable {
    Binder::new(db, module, options).global(def, 0, options.constant_buffer_packing())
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
    /// The resources inside it that are bound apart.
    enclosed: Vec<Member>,
}

impl Member {
    fn unbound(&self) -> impl Iterator<Item = (Kind, u64)> + '_ {
        let is_explicit = |kind| self.explicit.iter().any(|slot| slot.kind == kind);
        self.variable.layout.usage.iter().filter(move |&(kind, _)| kind != Kind::Uniform && !is_explicit(kind))
    }

    fn needs_first_space(&self) -> bool {
        self.unbound().any(|(kind, count)| kind.is_in_space() && count != UNBOUNDED)
            || self.enclosed.iter().any(Self::needs_first_space)
    }
}

struct Binder<'a> {
    db: &'a dyn Db,
    options: &'a Options,
    layouter: Layouter<'a>,
    allocator: Allocator,
    diagnostics: Vec<DefDiagnostic>,
}

impl<'a> Binder<'a> {
    fn new(db: &'a dyn Db, module: Module, options: &'a Options) -> Self {
        let layouter = Layouter::new(db, Env::linked(module), options);
        Self { db, options, layouter, allocator: Allocator::default(), diagnostics: Vec::new() }
    }

    fn globals(&mut self, defs: &[DefId]) -> Scope {
        let packing = self.options.constant_buffer_packing();
        let mut record = Record::new(packing);
        let (mut variables, mut explicit, mut enclosed) = (Vec::new(), Vec::new(), Vec::new());
        for (position, &def) in defs.iter().enumerate() {
            let mut variable = self.global(def, position, packing);
            self.check_limits(Origin::name_of(def));
            self.check_global(def, &defs[..position], &variable.layout);
            enclosed.push(self.take_enclosed(&mut variable));
            let mut stated = self.claim_explicit(Decorated::of(self.db, def), &variable.layout, Origin::name_of(def));
            if def.has_located_members(self.db) {
                stated = variable.layout.usage.iter().map(|(kind, _)| Slot::new(kind, 0)).collect();
            }
            variable.counter = self.claim_counter(def, variable.layout.ty, &stated);
            explicit.push(stated);
            variables.push(variable);
        }
        record.extend_with_globals(self.db, self.options.api, variables);
        let mut scope = scope(record, packing, explicit);
        scope.members.iter_mut().zip(enclosed).for_each(|(member, resources)| member.enclosed = resources);
        scope
    }

    fn global(&mut self, def: DefId, position: usize, packing: Packing) -> Variable {
        let (db, api) = (self.db, self.options.api);
        let (name, modifiers, decorated) = (def.name(db), def.modifiers(db), Decorated::of(db, def));
        let ty = self.layouter.env.type_of(db, DeclRef { def, args: Args::empty() });
        if modifiers.intersects(Modifiers::IN | Modifiers::OUT) {
            let kind = if modifiers.contains(Modifiers::OUT) { Kind::VaryingOutput } else { Kind::VaryingInput };
            let per_vertex =
                modifiers.intersects(TOPOLOGIES) || def.is_arrayed_by_stage(db, self.layouter.env.module());
            let variable = self.varyings(None, smallvec![kind]).variable(name, position, ty, decorated, per_vertex);
            return Variable { def: Some(def), ..variable };
        }
        let rules = self.rules(packing, decorated, self.layouter.env.matrix_order(db, def.identity(db)));
        let rules = Rules {
            separate_counter: self.counted_buffer(def, ty).is_some(),
            combined_sampler: decorated.is_combined(api),
            ..rules
        };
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
            self.diagnostics.push(DefDiagnostic::new(codes::IMPLICIT_GLOBAL_UNIFORM, Origin::name_of(def), message));
        }
        Variable::new(name, Some(def), position, layout)
    }

    /// The rules for a global or an entry point's parameter, which may state the order of its matrices.
    fn rules(&self, packing: Packing, decorated: Decorated, major: Option<Major>) -> Rules {
        let defaults = self.layouter.rules(packing);
        Rules { major: major.unwrap_or(defaults.major), shifted: decorated.descriptor().is_none(), ..defaults }
    }

    fn check_limits(&mut self, at: Origin) {
        if std::mem::take(&mut self.layouter.exceeded_limits) {
            let message = format!("this type nests more than {MAX_DEPTH} deep or has more than {MAX_PARTS} fields");
            self.diagnostics.push(DefDiagnostic::new(codes::LAYOUT_LIMIT, at, message));
        }
    }

    fn bind_globals(&mut self, globals: Scope) -> (Vec<Variable>, Option<(Slot, Packing)>) {
        let is_in_place = self.options.rules.binds_loose_uniforms_in_place
            && self.options.api == Api::Vulkan
            && self.options.globals_binding.is_none();
        let mut buffer = (globals.has_data && !is_in_place).then(|| self.bind_uniform_buffer());
        let mut parameters = Vec::new();
        for member in globals.members {
            if buffer.is_none() && globals.has_data && member.variable.slot(Kind::Uniform).is_some() {
                buffer = Some(self.bind_uniform_buffer());
            }
            let variable = self.bind_global(member);
            parameters.push(Variable { counter: self.bind_counter(&variable), ..variable });
        }
        (parameters, buffer.map(|slot| (slot, globals.packing)))
    }

    fn bind_global(&mut self, mut member: Member) -> Variable {
        let resources: Vec<_> =
            std::mem::take(&mut member.enclosed).into_iter().map(|it| self.bind_global(it)).collect();
        let mut slots = member.explicit.clone();
        slots.extend(member.variable.slot(Kind::Uniform));
        slots.extend(match member.variable.def.and_then(|def| self.lone_space(def)) {
            Some(space) => self.allocate_in(space, member.unbound()),
            None => self.allocate(member.unbound()),
        });
        let order = |slot: &Slot| member.variable.layout.usage.iter().position(|(kind, _)| kind == slot.kind);
        slots.sort_by_key(order);

        let slots = slots.into_iter().map(|slot| self.shifted(slot)).collect();
        let mut variable = Variable { slots, ..member.variable };
        if !resources.is_empty() {
            enclosed::enclose(&mut variable, &resources);
        }
        variable
    }

    /// Binds the buffer that holds the loose uniforms.
    fn bind_uniform_buffer(&mut self) -> Slot {
        match self.options.globals_binding {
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
        }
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
    Scope {
        members: members.map(|(variable, explicit)| Member { variable, explicit, enclosed: Vec::new() }).collect(),
        packing,
        has_data,
    }
}
