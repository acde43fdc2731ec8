//! Sizes, offsets and bindings in words.

use std::sync::Arc;

use hir::def::{DefId, DefKind, Part};
use hir::env::Env;
use hir::layout::{
    Api, Kind, Leaf, Options, Packing, ProgramLayout, Shape, Slot, TypeLayout, UNBOUNDED, entry_points, program_layout,
    type_layout,
};
use hir::ty::{DeclRef, Ty, TyKind};
use hir::{Db, Module};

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
            let ty = symbol.ty(db).filter(|ty| matches!(ty.kind(), TyKind::Struct(_)));
            for_each_packing(target, |packing| {
                let layout = data_layout(db, module, ty?, packing, target)?;
                Some(format!("Size {}, alignment {}", layout.size(), layout.alignment))
            })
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
    let describe = |packing| {
        let holder = data_layout(db, module, parent.ty(db).substitute(field.args), packing, target)?;
        let Placement { offset, size, padding } = Placement::of(&holder, field.def)?;
        let padding = if padding == 0 { String::new() } else { format!(", then {padding} bytes of padding") };
        Some(format!("Offset {offset}, size {size}{padding}"))
    };
    if is_buffer_contents(db, parent) {
        return describe(target.constant_buffer_packing()).into_iter().collect();
    }
    for_each_packing(target, describe)
}

/// What `describe` says for constant buffers and for structured buffers; once if it says the same.
fn for_each_packing(target: &Options, describe: impl Fn(Packing) -> Option<String>) -> Vec<String> {
    let packings = [(target.constant_buffer_packing(), "constant"), (target.structured_buffer_packing(), "structured")];
    let texts = packings.map(|(packing, _)| describe(packing));
    if texts[0] == texts[1] {
        return texts.into_iter().flatten().take(1).collect();
    }
    let place = |(text, (packing, buffer)): (Option<String>, (Packing, &str))| {
        let rule = match packing {
            Packing::Std140 => " (std140)",
            Packing::Std430 => " (std430)",
            Packing::Scalar if target.api == Api::Vulkan => " (scalar)",
            _ => "",
        };
        Some(format!("{} in a {buffer} buffer{rule}", text?))
    };
    texts.into_iter().zip(packings).filter_map(place).collect()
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

/// The rule of the first buffer of the program that holds a `ty`, or else that of constant buffers.
pub(crate) fn packing_in_use(db: &dyn Db, module: Module, ty: Ty, target: &Options) -> Packing {
    fn find(layout: &TypeLayout, ty: Ty, packing: Packing, budget: &mut usize) -> Option<Packing> {
        *budget = budget.checked_sub(1)?;
        match &layout.shape {
            _ if layout.ty == ty => Some(packing),
            Shape::Value | Shape::Resource(None) => None,
            Shape::Resource(Some((element, packing))) => find(element, ty, *packing, budget),
            Shape::Array { element, .. } => find(element, ty, packing, budget),
            Shape::Struct(fields) => fields.iter().find_map(|field| find(&field.layout, ty, packing, budget)),
            Shape::Block { content, packing, .. } => find(&content.layout, ty, *packing, budget),
        }
    }
    let (default, mut budget) = (target.constant_buffer_packing(), 100_000);
    let mut parameters = program(db, module, target.clone()).parameters.iter();
    parameters.find_map(|parameter| find(&parameter.layout, ty, default, &mut budget)).unwrap_or(default)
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
