//! What a caller can ask for: the targets, and the options that shape their code.

use std::fmt;

use hir::layout::{self, Api};

use crate::emit::spirv::{self, DebugLevel, VersionRequest};
use crate::lower::Features;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Ir,
    Spirv,
    SpirvAsm,
    Hlsl,
    Glsl,
    Wgsl,
    Metal,
    Cuda,
    Cpp,
    C,
    /// Functions for the application to call, rather than shaders.
    HostCpp,
    /// The host's side of CUDA kernels, as an extension of PyTorch.
    Torch,
    /// The types in the program's buffers, and no code.
    CppStructs,
    RustStructs,
}

impl Target {
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::Ir, Self::Spirv, Self::SpirvAsm, Self::Hlsl, Self::Glsl, Self::Wgsl, Self::Metal, Self::Cuda, Self::Cpp,
        Self::C, Self::HostCpp, Self::Torch, Self::CppStructs, Self::RustStructs,
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|target| target.name() == name)
    }

    /// As `-target` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ir => "ir",
            Self::Spirv => "spirv",
            Self::SpirvAsm => "spirv-asm",
            Self::Hlsl => "hlsl",
            Self::Glsl => "glsl",
            Self::Wgsl => "wgsl",
            Self::Metal => "metal",
            Self::Cuda => "cuda",
            Self::Cpp => "cpp",
            Self::C => "c",
            Self::HostCpp => "host-cpp",
            Self::Torch => "torch",
            Self::CppStructs => "cpp-structs",
            Self::RustStructs => "rust-structs",
        }
    }

    pub fn is_text(self) -> bool {
        self != Self::Spirv
    }

    /// Whether it declares the types in buffers for a host, rather than holding code.
    pub fn is_structs(self) -> bool {
        matches!(self, Self::CppStructs | Self::RustStructs)
    }

    /// Whether each entry point needs an output of its own.
    pub fn separates_entry_points(self) -> bool {
        self == Self::Glsl
    }

    pub fn is_for_gpu(self) -> bool {
        !(self.api() == Api::Cpu || self.is_structs() || matches!(self, Self::Ir | Self::Torch))
    }

    /// The target whose code this one shows. The IR is that on the way to SPIR-V.
    pub(super) fn language(self) -> Self {
        if matches!(self, Self::Ir | Self::SpirvAsm) { Self::Spirv } else { self }
    }

    pub(super) fn comment_marker(self) -> &'static str {
        if self == Self::SpirvAsm { ";" } else { "//" }
    }

    pub fn api(self) -> Api {
        match self {
            Self::Ir | Self::Spirv | Self::SpirvAsm | Self::Glsl | Self::CppStructs | Self::RustStructs => Api::Vulkan,
            Self::Hlsl => Api::Direct3D,
            Self::Wgsl => Api::Wgsl,
            Self::Metal => Api::Metal,
            Self::Cuda | Self::Torch => Api::Cuda,
            Self::Cpp | Self::C | Self::HostCpp => Api::Cpu,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// Its `api` is replaced by the target's.
    pub layout: layout::Options,
    /// `-fvk-use-gl-layout`: what is loaded from a byte buffer is laid out as in any other storage buffer.
    pub std430_byte_buffers: bool,
    /// `-O1` or above: SPIR-V loses the inputs and resources that only dead code reads.
    pub optimize: bool,
    /// From `-profile`.
    pub spirv_version: VersionRequest,
    pub spirv: spirv::Options,
    /// What entry points may use.
    pub profile: hir::check::Profile,
    /// `--layout-of`: the target whose buffers host structs are for, if that is not SPIR-V.
    pub layout_of: Option<Target>,
    /// `-conformance`
    pub conformances: Vec<Conformance>,
    /// For [`Target::Ir`]: show the program as this pass left it, rather than at the end.
    pub after_pass: Option<String>,
    /// `-embed-downstream-ir`: compile the module's public functions to a library, in place of its entry points.
    pub embed_downstream_ir: bool,
    /// `-fvk-invert-y`
    pub invert_y: bool,
    /// `-fvk-use-dx-position-w`
    pub dx_position_w: bool,
    /// `-fvk-support-nonzero-base-vertex`: `SV_VertexID` starts at zero in every dialect.
    pub subtracts_base_vertex: bool,
    /// `-fvk-support-nonzero-base-instance`: so does `SV_InstanceID`.
    pub subtracts_base_instance: bool,
    /// `-incomplete-library`: only declare the functions that the libraries of imported modules provide.
    pub incomplete_library: bool,
}

impl Options {
    /// The layout options of a program that starts at `module`.
    pub fn layout_for(&self, db: &dyn hir::Db, module: hir::Module, target: Target) -> layout::Options {
        let target = self.layout_of.filter(|_| target.is_structs()).unwrap_or(target);
        let options = layout::Options {
            api: target.api(),
            aligns_vectors_strictly: self.std430_byte_buffers,
            has_only_standard_packings: target == Target::Glsl,
            ..self.layout.clone()
        };
        options.for_module(db, module)
    }

    pub(super) fn features_for(&self, target: Target) -> Features {
        let is_spirv = target.language() == Target::Spirv;
        Features {
            offer: self.profile.offer(target.language().name()),
            markers: is_spirv && self.spirv.debug == DebugLevel::Full,
            typeless_heaps: target.api() == Api::Direct3D || is_spirv && self.spirv.heaps.are_built_in,
            is_interpreted: false,
        }
    }

    /// Takes note of a `-capability`, whose names are joined by `+`. An error says what is wrong with it.
    pub fn add_capabilities(&mut self, list: &str) -> Result<(), String> {
        if let Some(unknown) = list.split('+').find(|name| !hir::capability::is_name(name)) {
            return Err(hir::capability::unknown_name(unknown));
        }
        self.spirv.note_capabilities(list);
        // A profile that names a version has the last word.
        if let VersionRequest::AtLeast(implied) = &mut self.spirv_version
            && let Ok(VersionRequest::Exactly(offered)) = VersionRequest::from_profile(list)
        {
            *implied = offered.max(*implied);
        }
        self.profile.capabilities.extend(list.split('+').map(str::to_owned));
        Ok(())
    }

    /// Takes note of a `-profile`. An error says what is wrong with it.
    pub fn set_profile(&mut self, profile: &str) -> Result<(), String> {
        self.profile.set(profile);
        self.layout.set_profile(profile);
        self.spirv.note_capabilities(profile);
        self.set_spirv_version(profile)
    }

    /// Asks for the earliest version that has all the code needs, unless a profile or a capability asks for one.
    pub fn prefer_earliest_spirv(&mut self) {
        if matches!(self.spirv_version, VersionRequest::AtLeast(_)) && self.profile.capabilities.is_empty() {
            self.spirv_version = VersionRequest::AtLeast(spirv::Version::V1_0);
        }
    }

    /// As [`Self::set_profile`], but leaves the layout as it is.
    pub fn set_spirv_version(&mut self, profile: &str) -> Result<(), String> {
        self.spirv_version = VersionRequest::from_profile(profile)?;
        Ok(())
    }
}

/// A type that values of an interface type can hold, with the id that stands for it at run time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conformance {
    pub ty: String,
    pub interface: String,
    pub id: Option<u32>,
}

impl Conformance {
    /// Reads `Type:IInterface` or `Type:IInterface=3`.
    pub fn parse(text: &str) -> Option<Self> {
        let (names, id) = match text.split_once('=') {
            Some((names, id)) => (names, Some(id.trim().parse().ok()?)),
            None => (text, None),
        };
        // The separator is the one colon that is not half of a `::`.
        let lone = |&at: &usize| !names[..at].ends_with(':') && !names[at + 1..].starts_with(':');
        let colon = names.match_indices(':').map(|(at, _)| at).find(lone)?;
        let (ty, interface) = (names[..colon].trim(), names[colon + 1..].trim());
        (!ty.is_empty() && !interface.is_empty()).then(|| Self { ty: ty.into(), interface: interface.into(), id })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conformances_are_read_as_the_flag_spells_them() {
        let parts = |text| Conformance::parse(text).map(|it| format!("{} {} {:?}", it.ty, it.interface, it.id));
        assert_eq!(parts("Disc:IShape=3").as_deref(), Some("Disc IShape Some(3)"));
        assert_eq!(parts("flat::Disc:flat::IShape").as_deref(), Some("flat::Disc flat::IShape None"));
        for bad in ["Disc", "Disc:", "flat::Disc", "Disc:IShape=x"] {
            assert_eq!(parts(bad), None, "{bad}");
        }
    }
}
