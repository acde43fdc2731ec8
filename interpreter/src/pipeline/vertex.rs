//! The vertex stage: a position for each vertex, and the values that the fragment shader's inputs get from it.

use std::ops::Range;

use codegen::ir::SystemValue;

use super::Draw;
use super::schedule::Work;
use crate::code::{Port, Register};
use crate::limits::MAX_VERTICES;
use crate::machine::{Environment, LANES, Machine, Mask, Pause, to_float};
use crate::resources::parse_scalars;
use crate::shader::Program;
use crate::{Halt, Invocation, Shader};

pub(super) struct Vertex {
    pub position: [f64; 4],
    /// The bits of each scalar of the fragment shader's located inputs, in their order.
    pub values: Vec<u64>,
}

pub(super) struct Vertices<'s> {
    program: &'s Program,
    vertices: Range<u32>,
    instances: Range<u32>,
    /// For each input, its scalars for one vertex after another, or for all. Those of a system value are empty.
    attributes: Vec<Vec<u64>>,
    /// The register of each of [`Vertex::values`].
    sources: Vec<Register>,
}

impl<'s> Vertices<'s> {
    pub fn new(shader: &'s Shader, draw: &Draw, vertices: Range<u32>, instances: Range<u32>) -> Result<Self, String> {
        let program = shader.vertex.as_ref().ok_or("there is no vertex shader to draw with")?;
        if vertices.len() as u64 * instances.len() as u64 > MAX_VERTICES {
            return Err(format!("a draw can have at most {MAX_VERTICES} vertices"));
        }
        let attribute = |port: &Port| {
            let Some(text) = draw.input(port) else { return Ok(Vec::new()) };
            let each = shader.sizes.scalar_types(port.ty);
            let for_all = parse_scalars(text, &each).or_else(|_| parse_scalars(text, &each.repeat(vertices.len())));
            for_all.map_err(|reason| format!("cannot set '{}': {reason}", port.name))
        };
        let attributes = program.code.inputs.iter().map(attribute).collect::<Result<_, _>>()?;

        let mut sources = Vec::new();
        for input in shader.main.code.inputs.iter().filter(|port| port.varying.location.is_some()) {
            let output = program.code.outputs.iter().find(|output| output.varying.location == input.varying.location);
            let count = shader.sizes.scalar_count(input.ty);
            let fits = |it: &&Port| {
                it.ty.without_arrays().scalar() == input.ty.without_arrays().scalar()
                    && shader.sizes.scalar_count(it.ty) >= count
            };
            let output = output.filter(fits).ok_or_else(|| {
                format!(
                    "'{}' gives no '{}' for the input '{}' of '{}'",
                    program.name,
                    input.ty,
                    input.name,
                    shader.name()
                )
            })?;
            sources.extend((0..count).map(|index| output.first.plus(index)));
        }
        Ok(Self { program, vertices, instances, attributes, sources })
    }

    fn count(&self) -> usize {
        self.vertices.len() * self.instances.len()
    }
}

impl<'s> Work<'s> for Vertices<'s> {
    type Output = Vec<Vertex>;

    fn program(&self) -> &'s Program {
        self.program
    }

    fn items(&self) -> Range<u64> {
        0..self.count().div_ceil(LANES) as u64
    }

    fn run(
        &self,
        item: u64,
        machines: &mut [Machine<'s>],
        environment: &mut Environment<'_, 's>,
    ) -> Result<Vec<Vertex>, Halt> {
        let (machine, first, code) = (&mut machines[0], item as usize * LANES, &self.program.code);
        let count = LANES.min(self.count() - first);
        let vertex = |lane: usize| ((first + lane) % self.vertices.len()) as u32;
        let instance = |lane: usize| ((first + lane) / self.vertices.len()) as u32;
        machine.invocations = std::array::from_fn(|lane| Invocation::Vertex(vertex(lane)));
        machine.start(Mask::MAX >> (LANES - count), 0);

        for (port, given) in code.inputs.iter().zip(&self.attributes) {
            let value = port.system_value;
            let number = |lane| match value? {
                SystemValue::VertexId => Some(vertex(lane)),
                SystemValue::InstanceId => Some(instance(lane)),
                SystemValue::VulkanVertexId => Some(vertex(lane).wrapping_add(self.vertices.start)),
                SystemValue::VulkanInstanceId => Some(instance(lane).wrapping_add(self.instances.start)),
                SystemValue::StartVertexLocation => Some(self.vertices.start),
                SystemValue::StartInstanceLocation => Some(self.instances.start),
                other => Some(machine.common_input(other, lane)[0] as u32),
            };
            machine.supply(port, |lane| [number(lane).unwrap_or(0).into(); 4]);
            let each = machine.shader.sizes.scalar_count(port.ty);
            for index in (0..each).filter(|_| !given.is_empty()) {
                let at = |lane| (vertex(lane) as usize * each as usize + index as usize) % given.len();
                machine.registers.fill(port.first.plus(index), |lane| given[at(lane)]);
            }
        }
        while machine.run(environment)? != Pause::End {
            machine.position += 1;
        }

        let position = code.outputs.iter().find(|port| port.system_value == Some(SystemValue::Position));
        let position = [0, 1, 2, 3].map(|axis| position.map_or(Register::ZERO, |port| port.first.plus(axis)));
        position.into_iter().try_for_each(|register| machine.require_written_output(register, environment))?;
        let output = |lane| Vertex {
            position: position
                .map(|register| to_float(machine.registers.get(register, lane), codegen::ir::Scalar::F32)),
            values: self.sources.iter().map(|&register| machine.registers.get(register, lane)).collect(),
        };
        Ok((0..count).map(output).collect())
    }
}
