//! The figures that a preview shows beside the code.

use std::collections::BTreeMap;

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;

use super::debug::INSTRUCTION_SET;
use super::{Binary, Id, spv};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub bytes: usize,
    pub functions: usize,
    /// How many instructions of each kind the functions hold, by the kind's name.
    pub instructions: BTreeMap<&'static str, usize>,
    /// In the order of their sets and bindings.
    pub resources: Vec<ResourceUse>,
    pub capabilities: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResourceUse {
    pub set: u32,
    pub binding: u32,
    pub name: String,
}

const HEADER_BYTES: usize = 5 * size_of::<u32>();

/// A kind of instruction, and how the names of its opcodes start. The first match counts.
const KINDS: &[(&str, &[&str])] = &[
    ("texture", &["Image", "SampledImage"]),
    ("atomic", &["Atomic"]),
    ("wave", &["Group"]),
    ("ray tracing", &["Ray", "Trace", "HitObject", "ExecuteCallable", "ReportIntersection"]),
    ("barrier", &["ControlBarrier", "MemoryBarrier"]),
    ("derivative", &["DPd", "Fwidth"]),
    ("call", &["FunctionCall"]),
    ("load", &["Load"]),
    ("store", &["Store"]),
    ("addressing", &["AccessChain", "Variable", "ArrayLength"]),
    ("branch", &["Branch", "Switch", "Return", "Unreachable", "Demote", "Terminate", "Ignore", "Emit", "End"]),
    ("composite", &["Composite", "VectorShuffle", "VectorExtract", "Copy"]),
    ("conversion", &["Convert", "FConvert", "SConvert", "UConvert", "Bitcast"]),
];

pub(super) fn measure(binary: &Binary) -> Statistics {
    let (mut statistics, mut scratch) = (Statistics { bytes: HEADER_BYTES, ..Statistics::default() }, Vec::new());
    let mut names = FxHashMap::<Id, &str>::default();
    let mut resources = FxHashMap::<Id, ResourceUse>::default();
    let mut opcodes = FxHashMap::<spv::Op, (&str, usize)>::default();
    let mut debug_set = None;
    for line in binary.lines() {
        use Operand::{Decoration, IdRef, LiteralBit32};
        statistics.bytes += line.word_count(&mut scratch) * size_of::<u32>();
        match (line.opcode(), &line.instruction.operands[..]) {
            (spv::Op::Capability, [capability]) => statistics.capabilities.push(capability.to_string()),
            (spv::Op::Name, [IdRef(id), Operand::LiteralString(name)]) => _ = names.insert(*id, name),
            (spv::Op::Decorate, [IdRef(id), Decoration(spv::Decoration::DescriptorSet), LiteralBit32(set)]) => {
                resources.entry(*id).or_default().set = *set;
            }
            (spv::Op::Decorate, [IdRef(id), Decoration(spv::Decoration::Binding), LiteralBit32(binding)]) => {
                resources.entry(*id).or_default().binding = *binding;
            }
            (spv::Op::Function, _) => statistics.functions += 1,
            (spv::Op::ExtInst, [IdRef(set), ..]) if Some(*set) == debug_set => {}
            (spv::Op::ExtInstImport, [Operand::LiteralString(set)]) if set == INSTRUCTION_SET => {
                debug_set = line.instruction.result_id
            }
            (spv::Op::Line | spv::Op::Label | spv::Op::SelectionMerge | spv::Op::LoopMerge, _) => {}
            (spv::Op::FunctionParameter | spv::Op::FunctionEnd, _) => {}
            (opcode, _) if statistics.functions > 0 => {
                opcodes.entry(opcode).or_insert((line.instruction.class.opname, 0)).1 += 1
            }
            _ => {}
        }
    }
    for (name, count) in opcodes.into_values() {
        let kind = KINDS.iter().find(|(_, starts)| starts.iter().any(|start| name.starts_with(start)));
        *statistics.instructions.entry(kind.map_or("arithmetic", |(kind, _)| kind)).or_default() += count;
    }
    for (id, resource) in resources {
        statistics
            .resources
            .push(ResourceUse { name: names.get(&id).copied().unwrap_or_default().to_owned(), ..resource });
    }
    statistics.resources.sort();
    statistics.resources.dedup();
    statistics
}
