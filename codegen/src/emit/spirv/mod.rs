//! The SPIR-V back end, for Vulkan.
//!
//! It takes a module that the passes have legalised: entry points have no
//! parameters, every resource is loaded straight from a global, and a `Break` leaves only the
//! innermost region.
//!
//! - A matrix's rows are the columns of the SPIR-V matrix, so that indexing means the same in both,
//!   and row-major is `ColMajor`. A matrix that SPIR-V lacks is an array of rows.
//! - A device pointer is a 64-bit integer until it is dereferenced.
//! - A type has one id for values, and another for each memory layout that it is used in.

mod arithmetic;
mod capabilities;
mod control_flow;
mod debug;
mod descriptor_heap;
mod disassemble;
mod discard;
mod entry_point;
mod function;
mod globals;
mod inline_asm;
mod intrinsics;
mod memory_model;
mod moves;
mod options;
mod place;
mod precision;
mod statistics;
mod storage_only;
#[cfg(test)]
mod tests;
mod types;
mod varyings;
mod version;
mod writer;

pub use debug::{Position, Sources};
pub use options::{DebugLevel, HeapOptions, Options};
use rspirv::binary::Assemble;
use rspirv::dr::ModuleHeader;
use rspirv::spirv as spv;
use rustc_hash::FxHashMap;
pub use statistics::{ResourceUse, Statistics};
pub use version::{Version, VersionRequest};
use writer::{Line, Need, Writer};

use crate::ir::{Error, FunctionId, Listing, Module, Result};

type Id = spv::Word;

/// A finished module, whose instructions remember their origins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binary {
    version: Version,
    bound: Id,
    /// All that comes before the first function.
    preamble: Vec<Line>,
    code: Vec<Line>,
}

impl Binary {
    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.preamble.iter().chain(&self.code)
    }

    pub fn words(&self) -> Vec<u32> {
        let mut header = ModuleHeader::new(self.bound);
        header.set_version(1, self.version.minor);
        // The number for a tool that has registered none.
        header.generator = 0;
        let mut words = header.assemble();
        for line in self.lines() {
            line.assemble_into(&mut words);
        }
        words
    }

    /// The contents of a `.spv` file.
    pub fn bytes(&self) -> Vec<u8> {
        self.words().into_iter().flat_map(u32::to_le_bytes).collect()
    }

    /// Text in the syntax of `spirv-as`, with the source's names.
    pub fn disassemble(&self) -> Listing {
        disassemble::disassemble(self)
    }

    pub fn statistics(&self) -> Statistics {
        statistics::measure(self)
    }
}

/// Translates a legalised module.
pub fn emit<'m>(
    module: &'m Module,
    request: VersionRequest,
    options: &'m Options,
    sources: &'m Sources<'m>,
) -> Result<Binary> {
    let (binary, need) = emit_as(module, request.least(), options, sources)?;
    match (need, request) {
        (None, _) => Ok(binary),
        (Some(need), VersionRequest::AtLeast(_)) => {
            emit(module, VersionRequest::AtLeast(need.version), options, sources)
        }
        (Some(Need { version, feature, origin }), VersionRequest::Exactly(asked)) => {
            let message = format!("{feature} needs SPIR-V {version}, and the profile asks for {asked}");
            Err(Error::unsupported(origin, message))
        }
    }
}

/// The binary is valid unless the code needs a later version.
fn emit_as<'m>(
    module: &'m Module,
    version: Version,
    options: &'m Options,
    sources: &'m Sources<'m>,
) -> Result<(Binary, Option<Need>)> {
    let order = module.reachable_from(module.roots());
    let mut out = Writer::new(version);
    let instructions: usize = module.functions.values().map(|function| function.instructions.len()).sum();
    out.code.reserve(instructions + instructions / 2);
    module.capabilities.iter().for_each(|&capability| out.capability(capability));
    module.extensions.iter().for_each(|name| out.extension(name));
    let function_ids = order.iter().map(|&function| (function, out.new_id())).collect();
    let Some(&first) = order.first() else {
        return Ok(out.finish(false));
    };
    let has_vulkan_memory_model = memory_model::is_needed(module, &order);
    if has_vulkan_memory_model {
        out.capability(spv::Capability::VulkanMemoryModel);
    }
    let mut emitter = Emitter {
        has_vulkan_memory_model,
        module,
        options,
        sources,
        out,
        function_ids,
        discard: discard::Discard::choose(module, version),
        precision: precision::find(module, &order)?,
        types: types::Types::default(),
        globals: globals::Globals::default(),
        heaps: descriptor_heap::Heaps::default(),
        described: debug::Described::default(),
        entries: module.entry_points.iter().map(|entry| entry_point::Entry::new(module, entry)).collect(),
        body: function::Body::new(module.function(first)?, Vec::new()),
    };
    // Imports must come before all definitions.
    let is_import = |id: &&FunctionId| module.function(**id).is_ok_and(|function| function::is_import(function));
    for &function in order.iter().filter(is_import).chain(order.iter().filter(|id| !is_import(id))) {
        emitter.function(function)?;
    }
    emitter.define_kill_function();
    emitter.declare_entry_points()?;
    storage_only::drop_arithmetic(&mut emitter.out, &module.capabilities);
    Ok(emitter.out.finish(!module.entry_points.is_empty()))
}

struct Emitter<'m> {
    module: &'m Module,
    options: &'m Options,
    sources: &'m Sources<'m>,
    out: Writer,
    function_ids: FxHashMap<FunctionId, Id>,
    has_vulkan_memory_model: bool,
    discard: discard::Discard,
    precision: precision::Precision,
    types: types::Types,
    globals: globals::Globals,
    heaps: descriptor_heap::Heaps,
    described: debug::Described<'m>,
    entries: Vec<entry_point::Entry<'m>>,
    /// The function being translated.
    body: function::Body<'m>,
}
