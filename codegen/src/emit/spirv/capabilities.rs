//! Reads off SPIR-V's grammar which capabilities and extensions a module's instructions need.

use indexmap::IndexSet;
use rspirv::dr::Operand;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::spv::Capability;
use super::writer::Line;

/// Extensions that became part of SPIR-V by the version that we write.
const IN_THE_CORE: &[&str] = &[
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_physical_storage_buffer",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_8bit_storage",
    "SPV_KHR_device_group",
    "SPV_KHR_float_controls",
    "SPV_KHR_multiview",
    "SPV_KHR_physical_storage_buffer",
    "SPV_KHR_shader_draw_parameters",
    "SPV_KHR_variable_pointers",
    "SPV_KHR_vulkan_memory_model",
];

/// Adds what the instructions need to what was asked for.
pub(super) fn complete<'l>(
    lines: impl Iterator<Item = &'l Line>,
    capabilities: &mut IndexSet<Capability, FxBuildHasher>,
    extensions: &mut IndexSet<String, FxBuildHasher>,
) {
    let (mut opcodes, mut enumerants) = (FxHashSet::default(), FxHashSet::default());
    let mut choices = Vec::new();
    for line in lines {
        if opcodes.insert(line.opcode()) {
            choices.push(line.instruction.class.capabilities.to_vec());
        }
        for operand in &line.instruction.operands {
            let is_number = matches!(operand, Operand::IdRef(_) | Operand::LiteralBit32(_) | Operand::LiteralString(_));
            if !is_number && enumerants.insert(operand) {
                match operand {
                    // Each bit of a mask has needs of its own.
                    Operand::ImageOperands(_) => {
                        choices.extend(operand.required_capabilities().into_iter().map(|c| vec![c]))
                    }
                    _ => choices.push(operand.required_capabilities()),
                }
            }
        }
    }
    // What leaves no choice comes first, since it may settle the rest.
    choices.sort_by_key(Vec::len);
    for choice in choices {
        let is_met = |option: &Capability| *option == Capability::Matrix || capabilities.contains(option);
        if !choice.iter().any(is_met) {
            let usable = choice.into_iter().filter(|&option| option != Capability::Kernel);
            capabilities.extend(usable.min_by_key(|option| is_vendor_specific(&format!("{option:?}"))));
        }
    }
    for &capability in capabilities.iter() {
        let options = Operand::Capability(capability).required_extensions();
        if !options.iter().any(|name| IN_THE_CORE.contains(name) || extensions.contains(*name)) {
            extensions.extend(options.into_iter().min_by_key(|name| is_vendor_specific(name)).map(str::to_owned));
        }
    }
}

fn is_vendor_specific(name: &str) -> bool {
    ["NV", "AMD", "INTEL", "QCOM", "ARM"].iter().any(|vendor| name.contains(vendor))
}
