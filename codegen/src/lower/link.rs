//! Collects what the entry points reach into one module.

use std::sync::Arc;

use diagnostics::codes;
use hir::Db;
use hir::def::{DefId, DefKind};
use hir::layout::ProgramLayout;
use hir::ty::{DeclRef, Ty, TyKind};
use hir::typed::Derivative;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::binding::implicit_buffer;
use super::body::{Derived, lower_function};
use super::conformance::{Conformer, exported_types};
use super::dynamic::{Roots, World, WorldUse};
use super::global::{Class, classify, lower_global};
use super::interface::{function_key, lower_entry_point};
use super::key::{Callable, FunctionKey, Variable};
use super::requirements::{add_pragmas, add_requirements};
use super::types::Types;
use super::{Context, derivative};
use crate::ir::{
    EntryPoint, Error, FunctionId, Global, GlobalId, Inlining, Linkage, Module, Name, Op, Origin, Storage, Varying,
};

/// The longest chain of calls. A generic that instantiates itself with ever new arguments ends here.
const MAX_CALL_DEPTH: u32 = 256;
const MAX_FUNCTIONS: usize = 100_000;
/// How often the members of interfaces may lead to more members.
const MAX_ROUNDS: usize = 64;

/// What a module is to hold.
pub(crate) struct Request<'a> {
    /// With the entry points.
    pub layout: &'a ProgramLayout,
    pub conformers: &'a [Conformer],
    pub exports: &'a [Symbol],
    /// Declared, if they are called, but not defined.
    pub imports: &'a [Symbol],
    /// Kept as exports are, under their own names.
    pub derivatives: &'a [(DeclRef, Derivative)],
}

/// A function with the name that a linker knows it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbol {
    pub decl: DeclRef,
    pub name: Name,
}

impl<'a> Request<'a> {
    pub fn new(layout: &'a ProgramLayout) -> Self {
        Self { layout, conformers: &[], exports: &[], imports: &[], derivatives: &[] }
    }
}

/// Whether any function of a linked module would differ in another program.
pub(crate) fn depends_on_program(db: &dyn Db, module: &Module) -> bool {
    module.functions.keys().any(|&id| lower_function(db, FunctionKey::of(id), None).world_use.is_needed)
}

/// The errors are those of all reached functions, at most one for each statement.
pub(crate) fn link(db: &dyn Db, context: Context, request: &Request<'_>) -> Result<Module, Vec<Error>> {
    let Request { layout, conformers, .. } = request;
    let mut roots = Roots::default();
    let (numbered, unnumbered): (Vec<&Conformer>, Vec<_>) = conformers.iter().partition(|it| it.id.is_some());
    numbered.into_iter().chain(unnumbered).for_each(|it| roots.add(it.interface, it.ty, it.id));
    let mut stages = layout.entry_points.iter().map(|entry| entry.entry.stage);
    let stage = stages.next().filter(|&first| stages.all(|stage| stage == first));

    for _ in 0..MAX_ROUNDS {
        let world = World::new(db, roots.clone(), stage);
        let mut linker = Linker::new(db, context, layout, world);
        linker.run(request);
        for world_use in linker.world_uses.iter().copied().chain([&linker.types.world_use]) {
            grow(db, context, &mut roots, world_use);
        }
        if linker.is_over_limit || roots == *world.roots(db) {
            return if linker.errors.is_empty() { Ok(linker.module) } else { Err(linker.errors) };
        }
    }
    let message = format!("the types inside interface values still lead to new ones after {MAX_ROUNDS} rounds");
    Err(vec![Error::new(Origin::NONE, codes::INSTANTIATION_LIMIT, message)])
}

fn grow(db: &dyn Db, context: Context, roots: &mut Roots, world_use: &WorldUse) {
    for &root in world_use.roots.iter().filter(|root| root.is_interface()) {
        let conformers = exported_types(db, context).iter().filter(|&&ty| context.env(db).conforms(db, ty, root));
        conformers.for_each(|&ty| roots.add(root, ty, None));
    }
    world_use.members.iter().for_each(|&(root, ty)| roots.add(root, ty, None));
}

/// Why a function is needed.
#[derive(Clone, Copy)]
struct Use {
    /// The nearest of the user's code on the way, which answers for what goes wrong in the library.
    origin: Origin,
    depth: u32,
}

struct Linker<'a> {
    db: &'a dyn Db,
    layout: &'a ProgramLayout,
    world: World,
    types: Types<'a>,
    module: Module,
    linkages: FxHashMap<FunctionId, Linkage>,
    pending: Vec<(FunctionId, Use)>,
    seen_functions: FxHashSet<FunctionId>,
    seen_globals: FxHashSet<GlobalId>,
    seen_declarations: FxHashSet<DefId>,
    world_uses: Vec<&'a WorldUse>,
    source_types: FxHashMap<FunctionId, &'a [Ty]>,
    /// The derivatives, and what differentiation goes through for them. A hand-written one may call for more.
    differentiated: IndexSet<FunctionId, FxBuildHasher>,
    errors: Vec<Error>,
    is_over_limit: bool,
}

impl<'a> Linker<'a> {
    fn new(db: &'a dyn Db, context: Context, layout: &'a ProgramLayout, world: World) -> Self {
        let types = Types::new(db, context, Some(world));
        let (module, linkages, pending, seen_functions, seen_globals, world_uses, errors, is_over_limit) =
            Default::default();
        Self {
            db,
            layout,
            world,
            types,
            module,
            linkages,
            pending,
            seen_functions,
            seen_globals,
            seen_declarations: FxHashSet::default(),
            world_uses,
            source_types: FxHashMap::default(),
            differentiated: IndexSet::default(),
            errors,
            is_over_limit,
        }
    }

    fn run(&mut self, request: &Request<'_>) {
        self.add_parameters();
        for Symbol { decl, name } in request.imports {
            self.linkages.insert(function_key(&self.types, *decl).id(), Linkage::Import(name.clone()));
        }
        for Symbol { decl, name } in request.exports {
            let id = function_key(&self.types, *decl).id();
            self.linkages.insert(id, Linkage::Export(name.clone()));
            self.need_function(id, Use { origin: Origin::NONE, depth: 0 });
        }
        for &(decl, mode) in request.derivatives {
            let id = FunctionKey::new(self.db, self.types.context, Callable::Derived(Derived::once(decl, mode))).id();
            let name = format!("{}({})", mode.keyword(), decl.display(self.db));
            self.linkages.insert(id, Linkage::Export(name.into()));
            self.need_function(id, Use { origin: Origin::NONE, depth: 0 });
        }
        for entry in &self.layout.entry_points {
            let entry = match lower_entry_point(&self.types, entry) {
                Ok(entry) => entry,
                Err(error) => return self.report(error, Origin::NONE),
            };
            self.check_result(&entry);
            let start = Use { origin: entry.origin, depth: 0 };
            for stage in std::iter::once(&entry.signature).chain(&entry.patch_constants) {
                self.need_function(stage.function, start);
            }
            self.module.entry_points.push(entry);
        }
        self.add_pending();
        self.prepare_differentiation();
    }

    /// Outputs that are globals and the result are laid out apart, so each starts at location 0.
    fn check_result(&mut self, entry: &EntryPoint) {
        let is_taken = |leaf: &Varying| {
            let mut result = entry.signature.result.iter();
            leaf.location.is_some()
                && result.any(|it| (it.location, it.blend_index) == (leaf.location, leaf.blend_index))
        };
        let overlaps =
            |global: &&Global| matches!(&global.storage, Storage::Output(leaves) if leaves.iter().any(is_taken));
        if let Some(global) = self.module.globals.values().find(overlaps) {
            let message = format!("the result of `{}` has the location of `{}`", entry.name, global.name);
            self.report(Error::new(entry.origin, codes::RESULT_OVERLAPS_OUTPUT, message), Origin::NONE);
        }
    }

    /// Tells the differentiation pass about what it will go through, and adds the functions that it will call.
    fn prepare_differentiation(&mut self) {
        let (mut next, mut described) = (0, FxHashSet::default());
        while let Some(&id) = self.differentiated.get_index(next) {
            next += 1;
            let Some(function) = self.module.functions.get(&id).cloned() else { continue };
            let function = match derivative::annotated(&self.types, FunctionKey::of(id).callable(self.db), &function) {
                Ok(annotated) => annotated,
                Err(error) => return self.report(error, function.origin),
            };
            for &ty in self.source_types.get(&id).copied().unwrap_or_default() {
                if let Err(error) = derivative::describe_type(&mut self.types, ty, &mut self.module, &mut described) {
                    self.report(error, function.origin);
                }
            }
            let sums = self.module.sum_rules.values().flat_map(|rule| [rule.zero, rule.add]).flatten();
            let mut needed: Vec<_> = function.differentiation.related().chain(sums).collect();
            if function.differentiation.differentiable {
                needed.extend(function.calls().into_iter().map(|(callee, _)| callee));
                needed.extend(derivative::add_math_rules(&self.types, &function, &mut self.module));
            }
            needed.iter().for_each(|&needed| self.need_function(needed, Use { origin: function.origin, depth: 0 }));
            self.differentiated.extend(needed);
            self.module.functions.insert(id, Arc::new(function));
            self.add_pending();
        }
    }

    fn add_pending(&mut self) {
        while !self.is_over_limit
            && let Some((id, used)) = self.pending.pop()
        {
            self.add_function(id, used);
        }
    }

    /// Every parameter is in the module, in order, since ordinary data shares a buffer and types may name
    /// specialisation constants. One that cannot be compiled
    /// only matters if it is either or is used.
    fn add_parameters(&mut self) {
        let db = self.db;
        let natural = self.types.context.layout(self.types.db).natural_packing();
        self.module.byte_buffer_rule = Some(natural).filter(|&rule| rule != crate::ir::MemoryLayout::NATURAL.rule);
        self.module.loose_uniforms = implicit_buffer(&self.types, self.layout.uniform_buffer);
        self.module.heap_set = self.layout.bindless_space.unwrap_or(0);
        add_pragmas(db, self.types.env.module(), self.types.context.target(db), &mut self.module);
        for &qualifiers in self.types.env.module().lone_qualifiers(db) {
            self.add_requirements(qualifiers);
        }
        for parameter in &self.layout.parameters {
            let Some(def) = parameter.def.filter(|&def| classify(db, def) != Class::Constant) else { continue };
            let variable = Variable::Declared(def.identity(db));
            self.add_requirements(def);
            match lower_global(&mut self.types, self.layout, variable) {
                Ok(global) => drop(self.module.globals.insert(variable.id(db), global)),
                Err(error) if parameter.layout.size() != 0 || def.is_specialization_constant(db) => {
                    self.report(error, Origin::NONE)
                }
                Err(_) => continue,
            }
            self.seen_globals.insert(variable.id(db));
        }
    }

    fn report(&mut self, error: Error, fallback: Origin) {
        let error = Error { origin: error.origin.or(fallback), ..error };
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    /// Those of `def`, and of the structs and fields that it is made of.
    fn add_requirements(&mut self, def: DefId) {
        let (db, mut pending) = (self.db, vec![def]);
        while let Some(def) = pending.pop() {
            if def.is_library(db) || !self.seen_declarations.insert(def) {
                continue;
            }
            if let Err(error) = add_requirements(db, def, self.types.context.target(db), &mut self.module) {
                self.report(error, Origin::NONE);
            }
            match def.kind(db) {
                DefKind::Struct => pending.extend(def.own_fields(db)),
                DefKind::Variable => {
                    def.ty(db).contains(&mut |part| {
                        pending.extend(if let TyKind::Struct(decl) = part.kind() { Some(decl.def) } else { None });
                        false
                    });
                }
                _ => {}
            }
        }
    }

    fn need_function(&mut self, id: FunctionId, used: Use) {
        if self.seen_functions.insert(id) {
            self.pending.push((id, used));
        }
    }

    fn need_global(&mut self, id: GlobalId, used: Use) {
        if !self.seen_globals.insert(id) {
            return;
        }
        let variable = Variable::of(self.db, id);
        if let Variable::Declared(decl) = variable {
            self.add_requirements(decl.def);
        }
        match lower_global(&mut self.types, self.layout, variable) {
            Ok(global) => {
                if let Some(initializer) = global.storage.initializer() {
                    self.need_function(initializer, Use { origin: global.origin.or(used.origin), ..used });
                }
                self.module.globals.insert(id, global);
            }
            Err(error) => self.report(error, used.origin),
        }
    }

    fn add_function(&mut self, id: FunctionId, used: Use) {
        if used.depth > MAX_CALL_DEPTH || self.source_types.len() >= MAX_FUNCTIONS {
            let message = match used.depth > MAX_CALL_DEPTH {
                true => format!(
                    "calls nest more than {MAX_CALL_DEPTH} deep here; does a generic instantiate itself for ever?"
                ),
                false => {
                    format!("the program has more than {MAX_FUNCTIONS} functions once its generics are instantiated")
                }
            };
            self.is_over_limit = true;
            return self.report(Error::new(used.origin, codes::INSTANTIATION_LIMIT, message), Origin::NONE);
        }
        let key = FunctionKey::of(id);
        let mut lowered = lower_function(self.db, key, None);
        if lowered.world_use.is_needed {
            lowered = lower_function(self.db, key, Some(self.world));
        }
        self.world_uses.push(&lowered.world_use);
        self.source_types.insert(id, &lowered.types);
        for &(ty, qualifiers) in &lowered.qualified_handles {
            *self.module.qualified_handles.entry(ty).or_default() |= qualifiers;
        }
        if let Callable::Declared { decl, .. } = key.callable(self.db) {
            self.add_requirements(decl.def);
        }
        for ty in &lowered.types {
            if let TyKind::Struct(decl) | TyKind::Interface(decl) = ty.kind() {
                self.add_requirements(decl.def);
            }
        }
        let errors = lowered.provisional_error.as_ref().map_or(&lowered.errors[..], std::slice::from_ref);
        for error in errors {
            self.report(error.clone(), used.origin);
        }
        let mut function = lowered.function.clone();
        if let Some(linkage) = self.linkages.get(&id) {
            let function = Arc::make_mut(&mut function);
            (function.linkage, function.inlining) = (linkage.clone(), Inlining::Default);
            if let Linkage::Import(_) = linkage {
                function.body.clear();
            }
        }
        self.differentiated.extend(function.differentiation.derivative_of.map(|_| id));
        function.walk(&function.body, &mut |_, instruction| {
            let next = Use { origin: instruction.origin.or(used.origin), depth: used.depth + 1 };
            if let Op::Call(callee) = instruction.op {
                self.need_function(callee, next);
            }
            for &arg in &instruction.args {
                if let Op::Global(global) = function[arg].op {
                    self.need_global(global, next);
                }
            }
        });
        if lowered.errors.is_empty() {
            self.module.functions.insert(id, function);
        }
    }
}
