//! A module's entry points, translated and ready to run any number of times.

use codegen::ir::{
    Constant, DerivativeGroup, EntryPoint, Error, Extent, Module, Name, Origin, Result, Stage, Storage, Type,
};

use crate::Settings;
use crate::code::Code;
use crate::limits::{MAX_GROUP_REGISTERS, MAX_GROUP_THREADS};
use crate::machine::LANES;
use crate::position::Sizes;
use crate::resources::{Interface, Parameter, ParameterKind, Uniform, parse_scalar};
use crate::translate::translate;

/// A compute shader, or a fragment shader with or without a vertex shader.
#[derive(Debug)]
pub struct Shader {
    pub(crate) interface: Interface,
    pub(crate) sizes: Sizes,
    pub(crate) main: Program,
    pub(crate) vertex: Option<Program>,
}

pub struct Input<'a> {
    pub name: &'a str,
    pub location: u32,
    pub ty: Type,
}

/// One entry point.
#[derive(Debug)]
pub(crate) struct Program {
    pub name: Name,
    pub stage: Stage,
    pub origin: Origin,
    pub code: Code,
    pub group_size: [u32; 3],
    pub wave_size: Option<u32>,
    /// Four consecutive lanes are a square of threads, rather than a row.
    pub has_square_quads: bool,
    pub tests_depth_early: bool,
}

impl Shader {
    /// `module` is what [`codegen::TargetProgram::executable`] gives.
    pub fn new(module: &Module) -> Result<Self> {
        let sizes = Sizes::new(module);
        let mut interface = Interface::new(module, &sizes)?;
        let (mut main, mut vertex) = (None, None);
        for entry in &module.entry_points {
            let slot = match entry.stage {
                Stage::Compute | Stage::Fragment => &mut main,
                Stage::Vertex => &mut vertex,
                stage => return Err(Error::unsupported(entry.origin, format!("a {stage} shader cannot be run"))),
            };
            *slot = Some(Program::new(module, entry, &sizes, &mut interface)?);
        }
        let origin = vertex.as_ref().map_or(Origin::NONE, |vertex| vertex.origin);
        let main =
            main.ok_or_else(|| Error::unsupported(origin, "a vertex shader runs only with a fragment shader"))?;
        Ok(Self { interface, sizes, main, vertex })
    }

    /// That of the compute or fragment shader, as the stage is.
    pub fn name(&self) -> &str {
        &self.main.name
    }

    pub fn stage(&self) -> Stage {
        self.main.stage
    }

    pub fn group_size(&self) -> [u32; 3] {
        self.main.group_size
    }

    /// Its buffers, textures and samplers, used or not.
    pub fn parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.interface.parameters.iter().filter(|parameter| parameter.kind != ParameterKind::Table)
    }

    /// The numbers in its constant buffers.
    pub fn uniforms(&self) -> &[Uniform] {
        &self.interface.uniforms
    }

    /// The names of the fragment shader's inputs that are no system values.
    pub fn varyings(&self) -> impl Iterator<Item = &str> {
        self.main.located_inputs().map(|input| input.name)
    }

    /// The vertex shader's inputs that are no system values.
    pub fn attributes(&self) -> impl Iterator<Item = Input<'_>> {
        self.vertex.iter().flat_map(Program::located_inputs)
    }

    /// Whether it has a vertex shader that reads neither an attribute nor a parameter.
    pub fn makes_its_own_vertices(&self) -> bool {
        self.vertex.as_ref().is_some_and(|vertex| !vertex.code.reads_parameters) && self.attributes().next().is_none()
    }

    /// The origin of each statement that [`crate::Observer::statement`] can stop at, repeats included.
    pub fn statements(&self) -> impl Iterator<Item = Origin> {
        let steps = self.main.code.steps.iter().zip(&self.main.code.locations);
        steps.filter(|(step, _)| matches!(step.action, crate::code::Action::Statement { .. })).map(|(_, at)| at.origin)
    }
}

impl Program {
    fn new(module: &Module, entry: &EntryPoint, sizes: &Sizes, interface: &mut Interface) -> Result<Self> {
        let refuse = |message: String| Err(Error::unsupported(entry.origin, message));
        let group_size = entry.attributes.thread_group.map_or([1; 3], |size| size.map(|it| threads(module, it)));
        let thread_count = group_size.iter().fold(1, |count: u64, &side| count.saturating_mul(side.into()));
        if !(1..=MAX_GROUP_THREADS).contains(&thread_count) {
            return refuse(format!(
                "a group of {thread_count} threads cannot be run; the limit is {MAX_GROUP_THREADS}"
            ));
        }
        let wave_size = entry.attributes.wave_size;
        if let Some(size) = wave_size.filter(|size| !Settings::WAVE_SIZES.contains(size)) {
            return refuse(format!("waves of {size} lanes cannot be run; the limit is {LANES}"));
        }

        let code = translate(module, entry, group_size, sizes, interface)?;
        if code.register_count * (thread_count as usize).div_ceil(LANES) > MAX_GROUP_REGISTERS {
            return refuse(format!("the variables of a thread group of `{}` are too large to be run", entry.name));
        }
        let needs_quads = code.has_derivatives || entry.attributes.derivative_group.is_some();
        let is_square = needs_quads && entry.derivative_group(entry.origin)? == Some(DerivativeGroup::Quad);
        let has_square_quads = is_square && group_size[..2].iter().all(|side| side % 2 == 0);
        let (name, stage, origin) = (entry.name.clone(), entry.stage, entry.origin);
        let tests_depth_early = entry.attributes.early_depth_stencil;
        Ok(Self { name, stage, origin, code, group_size, wave_size, has_square_quads, tests_depth_early })
    }

    pub fn thread_count(&self) -> u32 {
        self.group_size.iter().product()
    }

    fn located_inputs(&self) -> impl Iterator<Item = Input<'_>> {
        self.code
            .inputs
            .iter()
            .filter_map(|it| Some(Input { name: &it.name, location: it.varying.location?, ty: it.ty }))
    }
}

fn threads(module: &Module, extent: Extent) -> u32 {
    match extent {
        Extent::Fixed(count) => count,
        Extent::Specialized(id) => match module.globals.get(&id).map(|global| &global.storage) {
            Some(Storage::Specialization { default, .. }) => default.as_int().unwrap_or(0) as u32,
            _ => 1,
        },
    }
}

/// Gives the specialisation constant `name` a value. Returns whether there is one, or why `text` does not fit it.
pub fn specialize(module: &mut Module, name: &str, text: &str) -> Result<bool, String> {
    let mut named = module.globals.values_mut().filter(|global| global.name == name);
    let found = named.find_map(|global| match &mut global.storage {
        Storage::Specialization { default, .. } => Some((global.ty.scalar()?, default)),
        _ => None,
    });
    let Some((scalar, value)) = found else { return Ok(false) };
    *value = Constant::from_bits(scalar, parse_scalar(text, scalar).map_err(|error| format!("'{name}': {error}"))?);
    Ok(true)
}
