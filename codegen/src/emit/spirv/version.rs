//! Versions of SPIR-V: which one a profile asks for, and what each one lacks.

use std::fmt;

use super::spv::Capability;

/// SPIR-V 1.`minor`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Version {
    pub minor: u8,
}

impl Version {
    pub const V1_0: Self = Self { minor: 0 };
    /// Adds execution modes whose operands are ids.
    pub const V1_2: Self = Self { minor: 2 };
    /// Vulkan 1.1. Adds subgroups and the `StorageBuffer` class.
    pub const V1_3: Self = Self { minor: 3 };
    /// Adds `OpCopyLogical` and `OpSelect` of any type, and lists all globals in an entry point's interface.
    pub const V1_4: Self = Self { minor: 4 };
    /// Vulkan 1.2. Adds device addresses and descriptor indexing.
    pub const V1_5: Self = Self { minor: 5 };
    /// Vulkan 1.3. Adds `OpDemoteToHelperInvocation`.
    pub const V1_6: Self = Self { minor: 6 };

    /// Whether the extension is part of this version, and so needs no declaration.
    pub(super) fn includes(self, extension: &str) -> bool {
        let since = match extension {
            "SPV_KHR_16bit_storage"
            | "SPV_KHR_device_group"
            | "SPV_KHR_multiview"
            | "SPV_KHR_shader_draw_parameters"
            | "SPV_KHR_variable_pointers" => Self::V1_3,
            "SPV_KHR_float_controls" => Self::V1_4,
            "SPV_EXT_descriptor_indexing"
            | "SPV_EXT_physical_storage_buffer"
            | "SPV_KHR_8bit_storage"
            | "SPV_KHR_physical_storage_buffer"
            | "SPV_KHR_vulkan_memory_model" => Self::V1_5,
            "SPV_EXT_demote_to_helper_invocation" | "SPV_KHR_integer_dot_product" => Self::V1_6,
            _ => return false,
        };
        self >= since
    }

    /// The first version in which a capability can be declared, with or without an extension.
    pub(super) fn needed_for(capability: Capability) -> Self {
        use Capability::*;
        match capability {
            ShaderLayer | ShaderViewportIndex => Self::V1_5,
            RayTracingKHR | RayQueryKHR | MeshShadingEXT | ShaderInvocationReorderNV => Self::V1_4,
            GroupNonUniform
            | GroupNonUniformVote
            | GroupNonUniformArithmetic
            | GroupNonUniformBallot
            | GroupNonUniformShuffle
            | GroupNonUniformShuffleRelative
            | GroupNonUniformClustered
            | GroupNonUniformQuad
            | GroupNonUniformPartitionedEXT
            | GroupNonUniformRotateKHR
            | QuadControlKHR
            | VulkanMemoryModel => Self::V1_3,
            _ => Self::V1_0,
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}

/// The version that the output is to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VersionRequest {
    /// The profile names it, so code that needs a later one is an error.
    Exactly(Version),
    /// The profile only implies it, so it rises to what the code needs.
    AtLeast(Version),
}

impl Default for VersionRequest {
    fn default() -> Self {
        Self::AtLeast(Version::V1_5)
    }
}

impl VersionRequest {
    /// What a profile such as `spirv_1_3`, `sm_6_6` or `glsl_460+spirv_1_6` asks for.
    pub fn from_profile(profile: &str) -> Result<Self, String> {
        let named = profile.split('+').filter_map(|part| part.strip_prefix("spirv_")).map(|number| {
            let minor = number.strip_prefix("1_").and_then(|minor| minor.parse().ok());
            let version = minor.map(|minor| Version { minor }).filter(|&version| version <= Version::V1_6);
            version.ok_or_else(|| format!("unknown profile 'spirv_{number}'; the versions are spirv_1_0 to spirv_1_6"))
        });
        if let Some(version) = named.collect::<Result<Vec<_>, _>>()?.into_iter().max() {
            return Ok(Self::Exactly(version));
        }
        // Shader model 6.3 brought ray tracing, which SPIR-V has from 1.4 on.
        let numbers: Vec<u32> = profile.split(['_', '+']).filter_map(|part| part.parse().ok()).collect();
        let has_ray_tracing = matches!(numbers[..], [6, minor, ..] if minor >= 3);
        Ok(Self::AtLeast(if has_ray_tracing { Version::V1_4 } else { Version::V1_3 }))
    }

    pub(super) fn least(self) -> Version {
        let (Self::Exactly(version) | Self::AtLeast(version)) = self;
        version
    }
}
