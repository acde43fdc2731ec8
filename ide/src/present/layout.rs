//! Layout descriptions: sizes, offsets and bindings as text.

use std::sync::Arc;

use hir::def::{DefId, DefKind, Part};
use hir::env::Env;
use hir::layout::{
    Api, Kind, Leaf, Options, Packing, ProgramLayout, Shape, Slot, TypeLayout, UNBOUNDED, entry_points, program_layout,
    type_layout,
};
use hir::ty::{DeclRef, Ty, TyKind};
use hir::{Db, Module};

use super::storage::{Storage, storage_of};
use crate::base::identity::is_buffer_contents;
use crate::base::symbol::{LocalSymbol, Symbol};

/// How many bindings of one variable are listed.
const MAX_BINDINGS: usize = 6;

/// One sentence for each thing that `target` decides about `symbol`, in the program of which `module` is the root.
pub(crate) fn facts(db: &dyn Db, module: Module, symbol: Symbol, target: &Options) -> Vec<String> {
    let mut facts = match symbol {
        _ if symbol.is_library(db) => return Vec::new(),
        Symbol::Decl(decl) if decl.def.is_field(db) => field_facts(db, module, decl, target),
        Symbol::Decl(decl) if decl.def.kind(db).is_type() => {
            let describe =
                |layout: &TypeLayout| Some(format!("Size {}, alignment {}", layout.size(), layout.alignment));
            let ty = symbol.ty(db).filter(|ty| matches!(ty.kind(), TyKind::Struct(_)));
            ty.map_or(Vec::new(), |ty| for_each_storage(db, module, ty, target, describe))
        }
        _ => Vec::new(),
    };
    let api = match target.api {
        Api::Vulkan => "Vulkan",
        Api::Direct3D => "Direct3D",
        Api::Metal => "Metal",
        Api::Wgsl => "WGSL",
        Api::Cpu => "CPU",
        Api::Cuda => "CUDA",
    };
    facts.extend(binding(db, module, symbol, target).map(|binding| format!("{api}: {binding}")));
    facts
}

fn field_facts(db: &dyn Db, module: Module, field: DeclRef, target: &Options) -> Vec<String> {
    let Some(parent) = field.def.parent(db).filter(|parent| parent.kind(db) == DefKind::Struct) else {
        return Vec::new();
    };
    let holder = parent.ty(db).substitute(field.args);
    let describe = |layout: &TypeLayout| {
        let Placement { offset, size, padding } = Placement::of(layout, field.def)?;
        let padding = if padding == 0 { String::new() } else { format!(", then {padding} bytes of padding") };
        Some(format!("Offset {offset}, size {size}{padding}"))
    };
    if is_buffer_contents(db, parent) {
        let layout = data_layout(db, module, holder, storage_of(db, module, holder, target)[0].packing, target);
        return layout.and_then(|layout| describe(&layout)).into_iter().collect();
    }
    for_each_storage(db, module, holder, target, describe)
}

/// What `describe` says for each kind of memory in which the program keeps a `ty`.
fn for_each_storage(
    db: &dyn Db,
    module: Module,
    ty: Ty,
    target: &Options,
    describe: impl Fn(&TypeLayout) -> Option<String>,
) -> Vec<String> {
    let described =
        |storage: Storage| Some((describe(&*data_layout(db, module, ty, storage.packing, target)?)?, storage));
    let texts: Vec<_> = storage_of(db, module, ty, target).into_iter().filter_map(described).collect();
    if let [(first, _), rest @ ..] = &texts[..]
        && !rest.is_empty()
        && rest.iter().all(|(text, _)| text == first)
    {
        return vec![first.clone()];
    }
    let with_place = |(text, storage): (String, Storage)| {
        let rule = match storage.packing {
            Packing::Std140 | Packing::CompactStd140 => " (std140)",
            Packing::Std430 | Packing::CompactStd430 => " (std430)",
            Packing::RelaxedStd140 => " (relaxed std140)",
            Packing::RelaxedStd430 => " (relaxed std430)",
            Packing::Scalar if target.api == Api::Vulkan => " (scalar)",
            _ => "",
        };
        format!("{text} {}{rule}", storage.place)
    };
    texts.into_iter().map(with_place).collect()
}

/// The layout of a type that is fully known and holds some bytes.
pub(crate) fn data_layout(
    db: &dyn Db,
    module: Module,
    ty: Ty,
    packing: Packing,
    target: &Options,
) -> Option<Arc<TypeLayout>> {
    let layout =
        (!ty.is_generic() && !ty.has_error()).then(|| cached_layout(db, module, ty, packing, target.clone()))?;
    (layout.size() != 0 && layout.size() != UNBOUNDED && is_known(layout)).then(|| layout.clone())
}

/// A field of unknown type would shift those after it.
fn is_known(layout: &TypeLayout) -> bool {
    !matches!(&layout.shape, Shape::Struct(fields) if fields.iter().any(|field| field.layout.ty.has_error()))
}

#[salsa::tracked]
fn cached_layout(db: &dyn Db, module: Module, ty: Ty, packing: Packing, target: Options) -> Arc<TypeLayout> {
    type_layout(db, Env::linked(module), ty, packing, &target)
}

#[salsa::tracked]
fn program(db: &dyn Db, module: Module, target: Options) -> ProgramLayout {
    program_layout(db, module, entry_points(db, module), &target)
}

/// Where a field lies in its struct, in bytes.
pub(crate) struct Placement {
    pub offset: u64,
    pub size: u64,
    /// Up to the next field, or to the end of the struct.
    pub padding: u64,
}

impl Placement {
    pub fn of(holder: &TypeLayout, field: DefId) -> Option<Self> {
        let Shape::Struct(fields) = &holder.shape else { return None };
        let own = fields.iter().find(|variable| variable.def == Some(field))?;
        let (offset, size) = (u64::from(own.slot(Kind::Uniform)?.index), own.layout.size());
        let starts = fields.iter().filter_map(|other| other.slot(Kind::Uniform)).map(|slot| u64::from(slot.index));
        let next = starts.filter(|&start| start > offset).min().unwrap_or(holder.size());
        Some(Self { offset, size, padding: next.saturating_sub(offset.saturating_add(size)) })
    }
}

/// Where the application binds a global, a resource inside one, or a parameter of an entry point.
pub(crate) fn binding(db: &dyn Db, module: Module, symbol: Symbol, target: &Options) -> Option<String> {
    let mut parts = Vec::new();
    let leaves: Vec<Leaf> = match symbol {
        Symbol::Decl(DeclRef { def, .. }) if def.is_shader_parameter(db) => {
            let variable = program(db, module, target.clone()).parameter(def)?;
            parts.extend(
                variable.slot(Kind::Uniform).map(|slot| format!("offset {} in the global uniforms", slot.index)),
            );
            variable.leaves()
        }
        Symbol::Decl(DeclRef { def, .. }) if def.is_field(db) && is_resource(db, module, def, target) => {
            let leaves = program(db, module, target.clone()).parameters.iter().flat_map(|it| it.leaves());
            leaves.filter(|leaf| leaf.def == Some(def)).collect()
        }
        Symbol::Local(LocalSymbol { def, part: Part::Header, id }) => {
            let entry = entry_points(db, module).iter().position(|entry| entry.function.def == def)?;
            let layout = program(db, module, target.clone()).entry_points.get(entry)?;
            let index = def.item(db).params.iter().position(|&param| param == id)?;
            let varyings = [Kind::VaryingInput, Kind::VaryingOutput].map(|kind| layout.varyings(Some(index), kind));
            layout.resources(index).into_iter().chain(varyings.into_iter().flatten()).collect()
        }
        _ => return None,
    };
    parts.extend(leaves.iter().flat_map(|leaf| &leaf.slots).filter_map(|&slot| spell(slot, target.api)));
    if parts.len() > MAX_BINDINGS {
        let more = parts.len() - MAX_BINDINGS;
        parts.truncate(MAX_BINDINGS);
        parts.push(format!("and {more} more"));
    }
    (!parts.is_empty()).then(|| parts.join("; "))
}

fn is_resource(db: &dyn Db, module: Module, field: DefId, target: &Options) -> bool {
    let layout = cached_layout(db, module, field.ty(db), target.constant_buffer_packing(), target.clone());
    layout.usage.iter().any(|(kind, _)| kind.is_in_space())
}

fn spell(Slot { kind, index, space }: Slot, api: Api) -> Option<String> {
    Some(match (kind, api) {
        (Kind::Descriptor, Api::Wgsl) => format!("group {space}, binding {index}"),
        (Kind::Descriptor, _) => format!("set {space}, binding {index}"),
        (Kind::ConstantBuffer, Api::Metal) => format!("buffer({index})"),
        (Kind::ShaderResource, Api::Metal) => format!("texture({index})"),
        (Kind::Sampler, Api::Metal) => format!("sampler({index})"),
        (Kind::PushConstant, _) => "push constant".to_owned(),
        (Kind::ShaderRecord, _) => "shader record".to_owned(),
        (Kind::SpecializationConstant, _) => format!("constant id {index}"),
        (Kind::InputAttachment, _) => format!("input attachment {index}"),
        (Kind::VaryingInput | Kind::VaryingOutput, _) => format!("location {index}"),
        _ => format!("register({}{index}, space{space})", kind.register_letter()?),
    })
}
