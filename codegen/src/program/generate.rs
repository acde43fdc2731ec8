//! From linked IR to a target's code.

use std::cell::LazyCell;
use std::cmp::Reverse;

use hir::layout::{Api, Kind, Slot};
use hir::{Db, Span};
use rustc_hash::FxHashSet;

use super::{Code, Failure, Mapping, Options, Output, Statistics, Target};
use crate::emit::{c_like, spirv};
use crate::ir::{self, Listing};
use crate::lower::{Context, decode_origin};
use crate::passes::{self, Pass};

/// `preface` comes before the code, if that is text.
pub(super) fn generate(
    db: &dyn Db,
    context: Context,
    mut module: ir::Module,
    target: Target,
    options: &Options,
    preface: Listing,
) -> Result<Output, Failure> {
    if options.std430_byte_buffers {
        module.byte_buffer_rule.get_or_insert(ir::Packing::Std430);
    }
    if target.api() == Api::Vulkan {
        module.discard_terminates = context.module(db).dialect(db).rules().operators.discard_terminates;
        module.specializes_built_in_size = context.layout(db).rules.specializes_built_in_size;
        let ids_include_base = context.layout(db).rules.ids_include_base;
        for entry in &mut module.entry_points {
            follow_direct3d_positions(entry, options)?;
            entry.attributes.keeps_base_vertex = ids_include_base && !options.subtracts_base_vertex;
            entry.attributes.keeps_base_instance = ids_include_base && !options.subtracts_base_instance;
        }
    }
    let for_spirv = passes::Options { keep_mentions: !options.optimize, ..passes::Options::VULKAN };
    let output = match target {
        Target::Ir => {
            match &options.after_pass {
                Some(name) => passes::run_through(&mut module, &for_spirv, find_pass(name)?)?,
                None => passes::run(&mut module, &for_spirv)?,
            }
            let listing = ir::print(&module);
            let statistics = Statistics { bytes: listing.text.len(), ..Statistics::default() };
            text_output(preface, listing, statistics)
        }
        Target::Spirv | Target::SpirvAsm => {
            passes::run(&mut module, &for_spirv)?;
            let binary = emit_spirv(db, context.module(db), &module, options)?;
            let statistics = spirv_statistics(binary.statistics());
            match target {
                Target::Spirv => Output::new(Code::Binary(binary.bytes()), statistics),
                _ => text_output(preface, binary.disassemble(), statistics),
            }
        }
        _ => {
            let listing = c_like::emit(&mut module, target)?;
            let parameters = module.globals.values().filter(|global| matches!(global.storage, ir::Storage::Uniform(_)));
            let resources = parameters.map(|global| global.name.to_string()).collect();
            let statistics = Statistics { bytes: listing.text.len(), resources, ..Statistics::default() };
            text_output(preface, listing, statistics)
        }
    };
    Ok(Output { bindings: used_bindings(&module, target.api()), ..output })
}

/// Only debug information asks for positions, and so makes the output depend on them.
fn emit_spirv(db: &dyn Db, root: hir::Module, module: &ir::Module, options: &Options) -> ir::Result<spirv::Binary> {
    let position = |span: Span| {
        let text = span.file.text(db).as_deref().unwrap_or_default();
        let before = text.get(..span.range.start().into()).unwrap_or_default();
        let column = before.len() - before.rfind(['\n', '\r']).map_or(0, |end| end + 1) + 1;
        let line = span.file.lexed(db).line_of(span.range.start());
        spirv::Position { path: span.file.path(db), text, line, column: column as u32 }
    };
    let start = match options.spirv.debug {
        spirv::DebugLevel::Names => spirv::Position { path: "".as_ref(), text: "", line: 1, column: 1 },
        _ => position(Span { file: root.file(db), range: Default::default() }),
    };
    let locate = |origin| decode_origin(origin).map(|origin| position(origin.span(db)));
    let sources = spirv::Sources { language: root.dialect(db).name(), start, locate: &locate };
    spirv::emit(module, options.spirv_version, &options.spirv, &sources)
}

/// Those of the globals that the passes have left in a module.
fn used_bindings(module: &ir::Module, api: Api) -> Vec<Slot> {
    let (mut used, constants) = (Vec::new(), LazyCell::new(|| used_constants(module)));
    for (&id, global) in &module.globals {
        let mut note = |kind, index| used.push(Slot { kind, index, space: 0 });
        match &global.storage {
            &ir::Storage::Specialization { id: index, .. } if constants.as_ref().is_none_or(|it| it.contains(&id)) => {
                note(Kind::SpecializationConstant, index)
            }
            ir::Storage::Input(leaves) => {
                leaves.iter().filter_map(|it| it.location).for_each(|at| note(Kind::VaryingInput, at))
            }
            ir::Storage::Output(leaves) => {
                leaves.iter().filter_map(|it| it.location).for_each(|at| note(Kind::VaryingOutput, at))
            }
            _ => {}
        }
        let (ir::Storage::Uniform(uniform), Some(resource)) =
            (&global.storage, global.ty.without_arrays().as_resource())
        else {
            continue;
        };
        let kinds =
            if api.has_descriptors() { [Kind::Descriptor; 2] } else { [resource.register_class(), Kind::Sampler] };
        let slots = uniform.bindings.iter().flat_map(|it| [Some(it.slot), it.companion].into_iter().zip(kinds));
        used.extend(slots.filter_map(|(slot, kind)| match slot? {
            ir::Slot::Indexed { set, index } => Some(Slot { kind, index, space: set }),
            _ => None,
        }));
    }
    used
}

/// A set that has the specialisation constants which the code uses, or `None` if any may be in the length of an array.
fn used_constants(module: &ir::Module) -> Option<FxHashSet<ir::GlobalId>> {
    let extents = module.entry_points.iter().filter_map(|entry| entry.attributes.thread_group).flatten();
    let mut used: FxHashSet<_> =
        extents.filter_map(|it| if let ir::Extent::Specialized(id) = it { Some(id) } else { None }).collect();
    used.extend(module.functions.values().flat_map(|function| function.globals()));

    let counts_descriptors = |global: &ir::Global| match &global.storage {
        ir::Storage::Uniform(uniform) => uniform.bindings.iter().any(|it| it.specialized_length.is_some()),
        _ => false,
    };
    let has_open_length = module.globals.values().any(counts_descriptors)
        || module.first_instruction(|it| it.ty.has_specialized_length()).is_some();
    (!has_open_length).then_some(used)
}

fn follow_direct3d_positions(entry: &mut ir::EntryPoint, options: &Options) -> ir::Result<()> {
    use ir::Stage::{Domain, Fragment, Geometry, Mesh, Vertex};
    if options.invert_y && entry.stage == Mesh {
        return Err(ir::Error::unsupported(entry.origin, "`-fvk-invert-y` is not supported for a mesh shader"));
    }
    entry.attributes.invert_y = options.invert_y && matches!(entry.stage, Vertex | Domain | Geometry);
    entry.attributes.reciprocal_w = options.dx_position_w && entry.stage == Fragment;
    Ok(())
}

fn find_pass(name: &str) -> Result<Pass, Failure> {
    let choices = || Pass::ALL.map(Pass::name).join(", ");
    Pass::from_name(name)
        .ok_or_else(|| Failure::Request(format!("unknown pass '{name}'; the choices are: {}", choices())))
}

fn spirv_statistics(counted: spirv::Statistics) -> Statistics {
    let mut instructions: Vec<_> =
        counted.instructions.into_iter().map(|(kind, count)| (kind.to_owned(), count)).collect();
    instructions.sort_by_key(|&(_, count)| Reverse(count));
    Statistics {
        bytes: counted.bytes,
        instructions,
        resources: counted.resources.into_iter().map(|it| it.name).collect(),
    }
}

pub(super) fn text_output(preface: Listing, mut listing: Listing, statistics: Statistics) -> Output {
    listing.text.insert_str(0, &preface.text);
    listing.origins.splice(..0, preface.origins);
    let mut source_map = Vec::new();
    let mut start = 0;
    for run in listing.origins.chunk_by(PartialEq::eq) {
        let end = start + run.len() as u32;
        source_map.extend(decode_origin(run[0]).map(|origin| Mapping { lines: start..end, origin }));
        start = end;
    }
    Output { source_map, ..Output::new(Code::Text(listing.text), statistics) }
}
