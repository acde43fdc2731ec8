//! Reads off SPIR-V's grammar which capabilities and extensions a module's instructions need.

use indexmap::{IndexMap, IndexSet};
use rspirv::dr::Operand;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Version;
use super::spv::Capability;
use super::writer::Line;
use crate::ir::Origin;

/// Adds what the instructions need to what was asked for.
pub(super) fn complete<'l>(
    lines: impl Iterator<Item = &'l Line>,
    version: Version,
    capabilities: &mut IndexMap<Capability, Origin, FxBuildHasher>,
    extensions: &mut IndexSet<String, FxBuildHasher>,
) {
    let (mut opcodes, mut enumerants) = (FxHashSet::default(), FxHashSet::default());
    let mut choices = Vec::new();
    for line in lines {
        if opcodes.insert(line.opcode()) {
            choices.push((line.instruction.class.capabilities.to_vec(), line.origin));
        }
        for operand in &line.instruction.operands {
            let is_number = matches!(operand, Operand::IdRef(_) | Operand::LiteralBit32(_) | Operand::LiteralString(_));
            if !is_number && enumerants.insert(operand) {
                match operand {
                    // Each bit of a mask has needs of its own.
                    Operand::ImageOperands(_) => choices
                        .extend(operand.required_capabilities().into_iter().map(|needed| (vec![needed], line.origin))),
                    _ => choices.push((operand.required_capabilities(), line.origin)),
                }
            }
        }
    }
    // What leaves no choice comes first, since it may settle the rest.
    choices.sort_by_key(|(choice, _)| choice.len());
    for (choice, origin) in choices {
        let is_met = |option: &Capability| *option == Capability::Matrix || capabilities.contains_key(option);
        if !choice.iter().any(is_met) {
            let usable = choice.into_iter().filter(|&option| option != Capability::Kernel);
            let chosen = usable.min_by_key(|option| is_vendor_specific(&format!("{option:?}")));
            capabilities.extend(chosen.map(|capability| (capability, origin)));
        }
    }
    for &capability in capabilities.keys() {
        let options = Operand::Capability(capability).required_extensions();
        if !options.iter().any(|name| version.includes(name) || extensions.contains(*name)) {
            // A `KHR` extension replaces its `EXT` forerunner, and a host enables only one of the two.
            let chosen = options.into_iter().min_by_key(|name| (is_vendor_specific(name), !name.contains("_KHR_")));
            extensions.extend(chosen.map(str::to_owned));
        }
    }
}

fn is_vendor_specific(name: &str) -> bool {
    ["NV", "AMD", "INTEL", "QCOM", "ARM"].iter().any(|vendor| name.contains(vendor))
}
