//! Layout options: the graphics API, and the flags that change packing and bindings.

use dialect::LayoutRules;

use super::{Kind, Packing, Slot};
use crate::ty::Major;
use crate::{Db, Module};

/// The family of targets that share a binding model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Api {
    /// SPIR-V and GLSL.
    #[default]
    Vulkan,
    Direct3D,
    Metal,
    Wgsl,
    Cpu,
    Cuda,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub api: Api,
    /// `-matrix-layout-row-major`. As on slangc's command line, the default is column-major.
    pub row_major: bool,
    /// For Vulkan's buffers: `-fvk-use-scalar-layout` is [`Packing::Scalar`], `-fvk-use-dx-layout`
    /// [`Packing::Registers`] and `-fvk-use-c-layout` [`Packing::C`].
    pub packing: Option<Packing>,
    pub shifts: Vec<Shift>,
    /// `-fvk-bind-globals BINDING SET`
    pub globals_binding: Option<(u32, u32)>,
    /// `-bindless-space-index`
    pub bindless_space: Option<u32>,
    /// The profile is shader model 5.1 or later, where a parameter block has a register space of its own.
    pub register_spaces: bool,
    /// The profile is shader model 6.6 or later, where a shader can index the descriptor heaps.
    pub descriptor_heaps: bool,
    /// `-fvk-use-gl-layout`.
    pub aligns_vectors_strictly: bool,
    /// The target cannot state other offsets than those of std140 and std430.
    pub has_only_standard_packings: bool,
    /// `-fvk-auto-shift-bindings`: the shifts also move what states no `register`.
    pub shifts_all_bindings: bool,
    /// `-fvk-bind-register REGISTER SPACE BINDING SET`: each register with its descriptor.
    pub bound_registers: Vec<(Slot, Slot)>,
    /// In place of what the dialect says.
    pub image_formats: Option<ImpliedFormats>,
    /// Those of the program's dialect. See [`Self::for_module`].
    pub rules: LayoutRules,
}

/// Which storage images get the format of their element type on Vulkan, if they state none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImpliedFormats {
    /// `-fspv-use-unknown-image-format`
    None,
    /// `-spirv`: those of `float`s too.
    All,
}

/// `-fvk-{b,t,u,s}-shift AMOUNT SPACE`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    /// The class of register, as [`Kind::from_register`] gives it.
    pub kind: Kind,
    pub amount: u32,
    /// `None` for `all`.
    pub space: Option<u32>,
}

impl Api {
    /// Whether a field can be given an offset. Where it cannot, `packoffset` means nothing.
    pub fn places_fields(self) -> bool {
        !matches!(self, Self::Metal | Self::Cpu | Self::Cuda)
    }

    /// Whether resources take bindings in descriptor sets, rather than registers of several classes.
    pub fn has_descriptors(self) -> bool {
        matches!(self, Self::Vulkan | Self::Wgsl)
    }

    /// Whether the packing that a buffer's type names holds, and the offset that a field states.
    pub(super) fn takes_stated_layout(self, rules: LayoutRules) -> bool {
        self == Self::Vulkan || self == Self::Wgsl && rules.states_wgsl_layout
    }

    /// Whether a resource is a value in memory like any other.
    pub fn has_plain_handles(self) -> bool {
        matches!(self, Self::Cpu | Self::Cuda)
    }
}

impl Options {
    /// These options for a program that starts at `module`.
    pub fn for_module(self, db: &dyn Db, module: Module) -> Self {
        Self { rules: module.dialect(db).rules().layout, ..self }
    }

    /// Takes `flag`, with its values from `rest`, if it is one of layout's. An error says what is wrong with a value.
    pub fn apply_flag(&mut self, flag: &str, rest: &mut impl Iterator<Item = String>) -> Result<bool, String> {
        let mut value = || rest.next().ok_or_else(|| format!("`{flag}` lacks a value"));
        let number = |text: String| text.parse().map_err(|_| format!("`{flag}` takes a number, not `{text}`"));
        match flag {
            "-matrix-layout-row-major" => self.row_major = true,
            "-matrix-layout-column-major" => self.row_major = false,
            "-force-glsl-scalar-layout" | "-fvk-use-scalar-layout" => self.packing = Some(Packing::Scalar),
            "-fvk-use-dx-layout" => self.packing = Some(Packing::Registers),
            "-fvk-use-c-layout" => self.packing = Some(Packing::C),
            "-fvk-auto-shift-bindings" => self.shifts_all_bindings = true,
            "-fspv-use-unknown-image-format" => self.image_formats = Some(ImpliedFormats::None),
            "-fvk-bind-register" => {
                let name = value()?;
                let mut letters = name.chars();
                let kind =
                    letters.next().and_then(Kind::from_register).ok_or_else(|| format!("`{name}` is no register"))?;
                let register = Slot { kind, index: number(letters.collect())?, space: number(value()?)? };
                let descriptor = Slot { kind: Kind::Descriptor, index: number(value()?)?, space: number(value()?)? };
                self.bound_registers.push((register, descriptor));
            }
            "-fvk-bind-globals" => self.globals_binding = Some((number(value()?)?, number(value()?)?)),
            "-bindless-space-index" => self.bindless_space = Some(number(value()?)?),
            _ => {
                let letter = flag.strip_prefix("-fvk-").and_then(|tail| tail.strip_suffix("-shift")?.parse().ok());
                let Some(kind) = letter.and_then(Kind::from_register) else { return Ok(false) };
                let amount = number(value()?)?;
                let space = Some(value()?).filter(|space| space != "all").map(number).transpose()?;
                self.shifts.push(Shift { kind, amount, space });
            }
        }
        Ok(true)
    }

    /// Takes note of a `-profile` such as `sm_6_0` or `cs_5_1`.
    pub fn set_profile(&mut self, profile: &str) {
        let mut parts = profile.split(['_', '+']);
        let is_shader_model = parts.next().is_some_and(|family| !matches!(family, "glsl" | "spirv" | "metallib"));
        let mut number = || parts.next().and_then(|part| part.parse::<u32>().ok());
        let model = (number(), number());
        self.register_spaces = is_shader_model && model >= (Some(5), Some(1));
        self.descriptor_heaps = is_shader_model && model >= (Some(6), Some(6));
    }

    /// The order of matrices that state none.
    pub fn major(&self) -> Major {
        if self.row_major || self.rules.indexes_matrices_by_column { Major::Row } else { Major::Column }
    }

    pub fn constant_buffer_packing(&self) -> Packing {
        match self.api {
            Api::Vulkan => self.vulkan_packing([Packing::Std140, Packing::CompactStd140, Packing::RelaxedStd140]),
            Api::Wgsl => Packing::Std140,
            Api::Direct3D => self.register_packing(),
            Api::Metal => Packing::Metal,
            Api::Cpu => Packing::C,
            Api::Cuda => Packing::Cuda,
        }
    }

    pub fn texture_buffer_packing(&self) -> Packing {
        let is_storage = self.api == Api::Vulkan && self.packing != Some(Packing::Registers);
        match is_storage && self.rules.packs_texture_buffers_as_storage {
            true => self.structured_buffer_packing(),
            false => self.constant_buffer_packing(),
        }
    }

    /// Of a global that is a push constant or a shader record, as `kind` says.
    pub fn unbound_buffer_packing(&self, kind: Option<Kind>) -> Packing {
        let is_like_constants = kind == Some(Kind::ShaderRecord) && self.rules.packs_records_as_constants;
        if is_like_constants { self.constant_buffer_packing() } else { self.push_constant_packing() }
    }

    /// For the uniform parameters of entry points too.
    pub fn push_constant_packing(&self) -> Packing {
        match self.api {
            Api::Vulkan => self.vulkan_packing([Packing::Std430, Packing::CompactStd430, Packing::RelaxedStd430]),
            _ => self.constant_buffer_packing(),
        }
    }

    pub fn structured_buffer_packing(&self) -> Packing {
        match (self.api, self.packing) {
            (Api::Vulkan, Some(Packing::Registers)) | (Api::Direct3D, _) => self.natural_packing(),
            (Api::Vulkan, _) => self.push_constant_packing(),
            (Api::Wgsl, _) => Packing::Std430,
            (Api::Metal | Api::Cpu, _) => Packing::C,
            (Api::Cuda, _) => Packing::Cuda,
        }
    }

    /// The rule under which everything is aligned as its scalars are.
    pub fn natural_packing(&self) -> Packing {
        if self.rules.pads_structs { Packing::Padded } else { Packing::Scalar }
    }

    /// Whether a varying matrix of one row or one column is a vector.
    pub fn passes_thin_matrices_as_vectors(&self) -> bool {
        self.api == Api::Vulkan && self.rules.locates_matrices_by_row
    }

    fn register_packing(&self) -> Packing {
        if self.rules.packs_lone_vectors_of_matrices { Packing::CompactRegisters } else { Packing::Registers }
    }

    /// The packing that a flag names, or else one of the forms of a standard one.
    fn vulkan_packing(&self, [standard, compact, relaxed]: [Packing; 3]) -> Packing {
        match self.packing {
            Some(Packing::Registers) if !self.has_only_standard_packings => self.register_packing(),
            Some(named) => named,
            None if !self.rules.relaxes_vector_alignment || self.has_only_standard_packings => standard,
            None if self.aligns_vectors_strictly => compact,
            None => relaxed,
        }
    }

    /// Whether the resources of this class are counted apart from the others, and then shifted.
    pub(super) fn is_shifted(&self, kind: Kind) -> bool {
        let shifts_all = self.shifts_all_bindings || !self.rules.shifts_only_registers;
        self.api == Api::Vulkan && shifts_all && self.shifts.iter().any(|shift| shift.kind == kind)
    }

    pub(super) fn bound_descriptor(&self, register: Slot) -> Option<Slot> {
        let bound = self.bound_registers.iter().rfind(|(known, _)| *known == register);
        bound.filter(|_| self.api == Api::Vulkan).map(|&(_, descriptor)| descriptor)
    }

    /// The last flag for that very space wins over any for all of them.
    pub(super) fn shift(&self, kind: Kind, space: u32) -> u32 {
        let last = |space| self.shifts.iter().rfind(|shift| shift.kind == kind && shift.space == space);
        last(Some(space)).or_else(|| last(None)).filter(|_| self.api == Api::Vulkan).map_or(0, |shift| shift.amount)
    }
}
