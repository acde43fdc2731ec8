//! From linked IR to a target's code.

use std::cmp::Reverse;

use super::{Code, Failure, Mapping, Options, Output, Statistics, Target};
use crate::emit::{c_like, spirv};
use crate::ir::{self, Listing};
use crate::lower::decode_origin;
use crate::passes::{self, Pass};

/// `preface` comes before the code, if that is text.
pub(super) fn generate(
    mut module: ir::Module,
    target: Target,
    options: &Options,
    preface: Listing,
) -> Result<Output, Failure> {
    if options.std430_byte_buffers {
        module.byte_buffer_rule.get_or_insert(ir::Packing::Std430);
    }
    if target.api() == hir::layout::Api::Vulkan {
        module.entry_points.iter_mut().try_for_each(|entry| follow_direct3d_positions(entry, options))?;
    }
    let for_spirv = passes::Options { keep_mentions: !options.optimize, ..passes::Options::VULKAN };
    match target {
        Target::Ir => {
            match &options.after_pass {
                Some(name) => passes::run_through(&mut module, &for_spirv, find_pass(name)?)?,
                None => passes::run(&mut module, &for_spirv)?,
            }
            let listing = ir::print(&module);
            let statistics = Statistics { bytes: listing.text.len(), ..Statistics::default() };
            Ok(text_output(preface, listing, statistics))
        }
        Target::Spirv | Target::SpirvAsm => {
            passes::run(&mut module, &for_spirv)?;
            let binary = spirv::emit(&module, options.spirv_version)?;
            let statistics = spirv_statistics(binary.statistics());
            Ok(match target {
                Target::Spirv => Output { code: Code::Binary(binary.bytes()), source_map: Vec::new(), statistics },
                _ => text_output(preface, binary.disassemble(), statistics),
            })
        }
        Target::Hlsl | Target::Glsl | Target::Wgsl | Target::Metal | Target::Cuda | Target::Cpp => {
            let listing = c_like::emit(&mut module, target)?;
            let parameters = module.globals.values().filter(|global| matches!(global.storage, ir::Storage::Uniform(_)));
            let resources = parameters.map(|global| global.name.to_string()).collect();
            let statistics = Statistics { bytes: listing.text.len(), resources, ..Statistics::default() };
            Ok(text_output(preface, listing, statistics))
        }
    }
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

fn text_output(mut listing: Listing, code: Listing, statistics: Statistics) -> Output {
    listing.text.push_str(&code.text);
    listing.origins.extend(code.origins);
    let mut source_map = Vec::new();
    let mut start = 0;
    for run in listing.origins.chunk_by(PartialEq::eq) {
        let end = start + run.len() as u32;
        source_map.extend(decode_origin(run[0]).map(|origin| Mapping { lines: start..end, origin }));
        start = end;
    }
    Output { code: Code::Text(listing.text), source_map, statistics }
}
