//! The options that only shape SPIR-V, and the flags that set them.

use super::spv::ExecutionMode;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// `-fvk-use-entrypoint-name`. Otherwise a lone entry point is called `main`.
    pub keeps_entry_point_name: bool,
    pub debug: DebugLevel,
    /// `-debug-info-include-source`: the source text comes with [`DebugLevel::Lines`] too.
    pub includes_source: bool,
    /// `-fp-mode precise`: no arithmetic may be fused.
    pub is_precise: bool,
    /// `-denorm-mode-fpN`, for each of [`FLOAT_WIDTHS`].
    pub denormals: [Option<ExecutionMode>; 3],
    pub heaps: HeapOptions,
}

pub(super) const FLOAT_WIDTHS: [u32; 3] = [16, 32, 64];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum DebugLevel {
    /// `-g0`: only names.
    #[default]
    Names,
    /// `-g1`: `OpLine` too.
    Lines,
    /// `-g2` and `-g3`: the source, scopes and variables, as NonSemantic.Shader.DebugInfo.100.
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HeapOptions {
    /// `-capability spvDescriptorHeapEXT`: handles index the two heaps of `SPV_EXT_descriptor_heap`, not a descriptor set.
    pub are_built_in: bool,
    /// In bytes. Zero leaves it to the size of the descriptor.
    pub resource_stride: u32,
    pub sampler_stride: u32,
    /// Images and buffers both have the stride of whichever is larger.
    pub has_unified_stride: bool,
}

impl Options {
    /// Takes `flag`, with its value from `rest`, if it is one of these. An error says what is wrong with the value.
    pub fn apply_flag(&mut self, flag: &str, rest: &mut impl Iterator<Item = String>) -> Result<bool, String> {
        let mut value = || rest.next().ok_or_else(|| format!("'{flag}' needs a value"));
        let number = |text: String| text.parse().map_err(|_| format!("'{flag}' takes a number, not '{text}'"));
        match flag {
            "-fvk-use-entrypoint-name" => self.keeps_entry_point_name = true,
            "-g0" => self.debug = DebugLevel::Names,
            "-g1" => self.debug = DebugLevel::Lines,
            "-g" | "-g2" | "-g3" => self.debug = DebugLevel::Full,
            "-debug-info-include-source" => self.includes_source = true,
            "-fp-mode" => {
                self.is_precise = match value()?.as_str() {
                    "precise" => true,
                    "fast" | "default" => false,
                    other => return Err(format!("'{flag}' takes precise, fast or default, not '{other}'")),
                }
            }
            "-spirv-resource-heap-stride" => self.heaps.resource_stride = number(value()?)?,
            "-spirv-sampler-heap-stride" => self.heaps.sampler_stride = number(value()?)?,
            "-spirv-unified-descriptor-heap-stride" => self.heaps.has_unified_stride = true,
            _ => {
                let bits = flag.strip_prefix("-denorm-mode-fp").and_then(|bits| bits.parse().ok());
                let Some(width) = FLOAT_WIDTHS.iter().position(|&width| Some(width) == bits) else { return Ok(false) };
                self.denormals[width] = match value()?.as_str() {
                    "any" => None,
                    "preserve" => Some(ExecutionMode::DenormPreserve),
                    "ftz" => Some(ExecutionMode::DenormFlushToZero),
                    other => return Err(format!("'{flag}' takes any, preserve or ftz, not '{other}'")),
                };
            }
        }
        Ok(true)
    }

    /// Takes note of capabilities that are joined by `+`, as in `-capability` and `-profile`.
    pub fn note_capabilities(&mut self, names: &str) {
        let is_heap = |name| matches!(name, "spvDescriptorHeapEXT" | "SPV_EXT_descriptor_heap");
        self.heaps.are_built_in |= names.split('+').any(is_heap);
    }

    /// An error says which flags contradict each other.
    pub fn validate(&self) -> Result<(), String> {
        if self.includes_source && self.debug == DebugLevel::Names {
            return Err("'-debug-info-include-source' needs '-g1' or above".into());
        }
        if self.heaps.has_unified_stride && self.heaps.resource_stride != 0 {
            return Err("'-spirv-unified-descriptor-heap-stride' excludes '-spirv-resource-heap-stride'".into());
        }
        Ok(())
    }
}
