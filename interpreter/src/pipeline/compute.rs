//! Dispatches: each thread group is a few batches, which take turns from one barrier to the next.

use std::ops::Range;

use codegen::ir::{Stage, SystemValue};

use super::schedule::{Scheduler, Work};
use crate::limits::MAX_GROUP_REGISTERS;
use crate::machine::{Environment, LANES, Machine, Mask, Pause};
use crate::shader::Program;
use crate::{Halt, Invocation, Observer, Resources, Settings};

struct Dispatch<'s> {
    program: &'s Program,
    groups: [u32; 3],
    focus: Option<u64>,
    /// The `SV_GroupThreadID` of each lane of a group's batches.
    threads: Vec<[u32; 3]>,
    /// The threads in a batch.
    width: usize,
}

impl Resources<'_> {
    /// Runs a compute shader.
    pub fn dispatch(&mut self, groups: [u32; 3], settings: &Settings, observer: &mut dyn Observer) -> Result<(), Halt> {
        let program = &self.shader.main;
        if program.stage != Stage::Compute {
            return Err(format!("'{}' is not a compute shader", program.name).into());
        }
        let extent = [0, 1, 2].map(|axis| groups[axis].checked_mul(program.group_size[axis]));
        let group_count = groups.iter().try_fold(1u32, |count, &side| count.checked_mul(side));
        if extent.contains(&None) || group_count.is_none() {
            return Err("the groups, and the threads along each axis, must be fewer than 2^32".to_owned().into());
        }
        let focus = match settings.focus {
            Some(Invocation::Thread(thread)) if (0..3).all(|axis| Some(thread[axis]) < extent[axis]) => {
                Some(flatten([0, 1, 2].map(|axis| thread[axis] / program.group_size[axis]), groups).into())
            }
            Some(other) => return Err(format!("the dispatch has no {other}").into()),
            None => None,
        };
        let threads = (0..program.thread_count()).map(|lane| thread_of_lane(program, lane)).collect();
        let dispatch = Dispatch { program, groups, focus, threads, width: batch_width(program, settings) };
        Scheduler { resources: self, settings, observer }.run(&dispatch, |_, ()| {})
    }
}

/// Atomics can show the order in which waves run. They then take turns, because no GPU keeps several in step.
fn batch_width(program: &Program, settings: &Settings) -> usize {
    let wave = (program.wave_size.unwrap_or(settings.wave_size) as usize).clamp(1, LANES);
    let fits = program.code.register_count * (program.thread_count() as usize).div_ceil(wave) <= MAX_GROUP_REGISTERS;
    if program.code.has_atomics && fits { wave } else { LANES }
}

fn flatten([x, y, z]: [u32; 3], [width, height, _]: [u32; 3]) -> u32 {
    (z * height + y) * width + x
}

fn unflatten(index: u32, [width, height, _]: [u32; 3]) -> [u32; 3] {
    [index % width, index / width % height, index / width / height]
}

fn thread_of_lane(program: &Program, lane: u32) -> [u32; 3] {
    let [width, height, depth] = program.group_size;
    if !program.has_square_quads {
        return unflatten(lane, program.group_size);
    }
    let [x, y, z] = unflatten(lane / 4, [width / 2, height / 2, depth]);
    [2 * x + lane % 2, 2 * y + lane / 2 % 2, z]
}

impl<'s> Work<'s> for Dispatch<'s> {
    type Output = ();

    fn program(&self) -> &'s Program {
        self.program
    }

    fn items(&self) -> Range<u64> {
        0..self.groups.iter().map(|&side| u64::from(side)).product()
    }

    fn batches(&self) -> usize {
        self.threads.len().div_ceil(self.width)
    }

    fn focus(&self) -> Option<u64> {
        self.focus
    }

    fn run(&self, item: u64, machines: &mut [Machine<'s>], environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        let group = unflatten(item as u32, self.groups);
        environment.shared.clear(self.program.code.shared_slots);
        environment.shared.threads.clear();
        for (batch, machine) in machines.iter_mut().enumerate() {
            self.start(machine, group, batch * self.width);
            environment.shared.threads.extend(&machine.invocations[..self.width]);
        }
        loop {
            let pauses = machines.iter_mut().map(|machine| machine.run(environment)).collect::<Result<Vec<_>, _>>()?;
            let Some(waiting) = pauses.iter().position(|&pause| pause != Pause::End) else { return Ok(()) };
            let absent = pauses.iter().position(|&pause| pause != pauses[waiting]);
            if let Some(absent) = absent.filter(|_| machines[waiting].settings.sanitize) {
                return Err(machines[waiting].divergent_barrier(machines[absent].invocations[0], environment));
            }
            machines
                .iter_mut()
                .zip(pauses)
                .filter(|(_, pause)| *pause != Pause::End)
                .for_each(|(it, _)| it.position += 1);
            environment.shared.pass_barrier();
        }
    }
}

impl<'s> Dispatch<'s> {
    fn start(&self, machine: &mut Machine<'s>, group: [u32; 3], first: usize) {
        let size = self.program.group_size;
        let in_group = |lane: usize| self.threads.get(first + lane).copied().unwrap_or_default();
        let in_dispatch = |lane| [0, 1, 2].map(|axis| group[axis] * size[axis] + in_group(lane)[axis]);
        machine.first_thread = first as u32;
        machine.invocations = std::array::from_fn(|lane| Invocation::Thread(in_dispatch(lane)));
        machine.start(Mask::MAX >> (LANES - self.width.min(self.threads.len() - first)), 0);

        let vector = |[x, y, z]: [u32; 3]| [x, y, z, 0].map(f64::from);
        for port in &self.program.code.inputs {
            let value = port.system_value;
            machine.supply(port, |lane| match value {
                Some(SystemValue::DispatchThreadId) => vector(in_dispatch(lane)),
                Some(SystemValue::GroupThreadId) => vector(in_group(lane)),
                Some(SystemValue::GroupId) => vector(group),
                Some(SystemValue::GroupIndex) => [flatten(in_group(lane), size).into(); 4],
                Some(SystemValue::WaveIndex) => [((first + lane) / machine.wave_size) as f64; 4],
                other => other.map_or([0.0; 4], |other| machine.common_input(other, lane)),
            });
        }
        if let Some(count) = self.program.code.group_count {
            (0..).zip(self.groups).for_each(|(axis, side)| machine.registers.fill(count.plus(axis), |_| side.into()));
        }
    }
}
