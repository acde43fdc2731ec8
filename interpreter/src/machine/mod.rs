//! The machine: runs the steps of one entry point for a batch of lanes, each step for all of them under a mask.
//!
//! Arithmetic ignores the mask, which keeps its loops free of branches. Whatever has an effect obeys it. Every step
//! fills all lanes of its result, so nothing depends on what the machine has run before.

mod access;
mod elementary;
mod kernel;
mod printf;
mod registers;
mod sanitizer;
mod scalar;
mod shared;
mod texture;
mod variables;
mod wave;

use std::sync::atomic::Ordering;

use codegen::ir::Scalar;
use codegen::ir::intrinsic::Barrier;
use diagnostics::codes;
pub(crate) use kernel::Kernel;
pub(crate) use registers::{LANES, Mask, Registers, lanes, whole_quads};
use scalar::from_memory;
pub(crate) use scalar::{apply, from_float, show, to_float, truncate};
pub(crate) use shared::SharedMemory;

use crate::code::{Action, Code, Function, Step};
use crate::resources::Memory;
use crate::shader::Program;
use crate::{Halt, Invocation, Observer, Paused, Resources, Settings, Shader};

/// Printing counts as so many steps for each byte, which bounds the output of a loop that never ends.
const STEPS_PER_PRINTED_BYTE: u64 = 16;

/// What the batches of a thread group share.
pub(crate) struct Environment<'e, 's> {
    pub memory: Memory<'e, 's>,
    pub shared: &'e mut SharedMemory,
    pub observer: &'e mut dyn Observer,
}

/// Why a batch has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pause {
    /// At the barrier with this position, which the caller has to step past.
    Barrier(usize),
    End,
}

pub(crate) struct Machine<'s> {
    pub shader: &'s Shader,
    pub program: &'s Program,
    pub code: &'s Code,
    pub settings: Settings,
    pub wave_size: usize,
    pub registers: Registers,
    /// What each lane runs, for traps and the debugger.
    pub invocations: [Invocation; LANES],
    /// The index in its thread group of the first lane.
    pub first_thread: u32,

    /// Of the step that is running.
    pub position: usize,
    /// The lanes that the batch started with.
    pub present: Mask,
    active: Mask,
    /// The lanes that run only for the derivatives of their quad. They have no effects and cannot trap.
    pub helpers: Mask,
    /// The lane that a debugger follows, if it is here.
    focus: Mask,
    /// For each label.
    waiting: Vec<Mask>,
    steps: u64,
    /// Counts the barriers that order the accesses of one wave.
    wave_phase: u32,
}

impl<'s> Machine<'s> {
    pub fn new(resources: &Resources<'s>, program: &'s Program, settings: Settings) -> Self {
        let machine = Self {
            shader: resources.shader,
            program,
            code: &program.code,
            wave_size: program.wave_size.unwrap_or(settings.wave_size) as usize,
            settings,
            registers: Registers::new(&program.code),
            invocations: [Invocation::Vertex(0); LANES],
            first_thread: 0,
            position: 0,
            present: 0,
            active: 0,
            helpers: 0,
            focus: 0,
            waiting: vec![0; program.code.label_count as usize],
            steps: 0,
            wave_phase: 0,
        };
        program.code.steps.iter().filter(|step| step.is_invariant).for_each(|step| machine.precompute(step, resources));
        machine
    }

    fn precompute(&self, step: &Step, resources: &Resources<'s>) {
        let operands @ [first, a, b, _] = step.operands.map(|operand| self.registers.get(operand, 0));
        let bits = match step.action {
            Action::Load { scalar, offset } => from_memory(
                resources.get(first as u32).map_or(0, |block| block.load(offset, scalar.bits() / 8)),
                scalar,
            ),
            action if let Some((function, scalar)) = action.operation() => apply(function, scalar, operands),
            _ if first as u32 != 0 => a,
            _ => b,
        };
        self.registers.fill(step.result, |_| bits);
    }

    /// Goes back to the first step. The caller has set the invocations, and then fills the inputs.
    pub fn start(&mut self, present: Mask, helpers: Mask) {
        (self.position, self.steps, self.wave_phase) = (0, 0, 0);
        (self.present, self.active, self.helpers) = (present, present, helpers);
        self.waiting.fill(0);
        let is_focus = |&lane: &usize| Some(self.invocations[lane]) == self.settings.focus;
        self.focus = self.settings.focus.and_then(|_| lanes(present & !helpers).find(is_focus)).map_or(0, |it| 1 << it);
        self.clear_globals();
    }

    pub fn run(&mut self, environment: &mut Environment<'_, 's>) -> Result<Pause, Halt> {
        #[cfg(target_arch = "x86_64")]
        #[expect(
            unsafe_code,
            reason = "each call follows a test that the processor has the instructions which it needs"
        )]
        if std::arch::is_x86_feature_detected!("avx512f") {
            return unsafe { self.run_with_avx512(environment) };
        } else if std::arch::is_x86_feature_detected!("avx2") {
            return unsafe { self.run_with_avx2(environment) };
        }
        self.run_steps(environment)
    }

    /// The same steps with wider vectors. The results are the same too, since Rust never fuses or reorders arithmetic.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn run_with_avx2(&mut self, environment: &mut Environment<'_, 's>) -> Result<Pause, Halt> {
        self.run_steps(environment)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f")]
    fn run_with_avx512(&mut self, environment: &mut Environment<'_, 's>) -> Result<Pause, Halt> {
        self.run_steps(environment)
    }

    #[inline(always)]
    fn run_steps(&mut self, environment: &mut Environment<'_, 's>) -> Result<Pause, Halt> {
        let (code, skips) = (self.code, usize::from(!self.settings.stop_at_nan));
        while let Some(step) = code.steps.get(self.position) {
            self.steps += 1;
            let mut next_position = self.position + 1 + skips * usize::from(step.invariants_after);
            let mut skip_if_idle = |active: Mask, next: u32| {
                if active == 0 {
                    next_position = next as usize;
                }
            };
            match step.action {
                Action::Kernel(kernel) => {
                    kernel.run(&self.registers, step);
                    self.after_computing(step, environment)?;
                }
                Action::Select => self.select(step),
                Action::Declare { count } => self.declare(step.result, count),
                Action::Read => self.read(step),
                Action::Write => self.write(step),

                Action::Branch { when, label, next } => {
                    self.require_written(step.operands[0], environment)?;
                    let holds = self.registers[step.operands[0]].truth();
                    let leaving = self.active & if when { holds } else { !holds };
                    self.waiting[label as usize] |= leaving;
                    self.active &= !leaving;
                    skip_if_idle(self.active, next);
                }
                Action::Jump { label, next } => {
                    self.waiting[label as usize] |= std::mem::take(&mut self.active);
                    skip_if_idle(0, next);
                }
                Action::Label { label, next } => {
                    self.active |= std::mem::take(&mut self.waiting[label as usize]);
                    skip_if_idle(self.active, next);
                }
                Action::Repeat { start } => {
                    self.check_limits(environment)?;
                    next_position = start as usize;
                }
                Action::Discard { next } => {
                    self.discard();
                    skip_if_idle(self.active, next);
                }
                Action::Barrier(barrier) if self.waits_at(barrier, environment)? => {
                    return Ok(Pause::Barrier(self.position));
                }
                Action::End => break,
                _ => self.run_by_lane(step, environment)?,
            }
            self.position = next_position;
        }
        self.active = self.present;
        Ok(Pause::End)
    }

    /// The steps that have no vectorised loop. Each counts once for every lane.
    #[inline(never)]
    fn run_by_lane(&mut self, step: &Step, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        match step.action {
            Action::Statement { is_break } => return self.statement(is_break, environment),
            Action::Compute(function, scalar) => self.compute(step, function, scalar, environment)?,
            Action::Define | Action::ReadQuietly => self.read_as_written(step),
            Action::ReadAt => self.read_at(step),
            Action::WriteAt => self.write_at(step),
            Action::Index(check) => self.index(step, &self.code.indices[check as usize], environment)?,

            Action::Load { scalar, offset } => self.load(step, scalar, offset, environment)?,
            Action::Store { scalar, offset } => self.store(step, scalar, offset, environment)?,
            Action::Atomic(op, scalar) => self.atomic(step, op, scalar, environment)?,
            Action::LoadShared { offset } => self.load_shared(step, offset, environment)?,
            Action::StoreShared { scalar, offset } => self.store_shared(step, scalar, offset, environment)?,
            Action::AtomicShared(op, scalar) => self.atomic_shared(step, op, scalar, environment)?,
            Action::Query(query) => self.query(step, query, environment),
            Action::TexelAddress => self.texel_address(step, environment)?,
            Action::Texture(index) => self.texture(&self.code.textures[index as usize], environment)?,

            Action::Wave(function, scalar) => self.wave(step, function, scalar),
            Action::Quad { keep, flip } => self.quad(step, keep, flip),
            Action::IsHelper => self.registers.fill(step.result, |lane| self.helpers >> lane & 1),
            Action::Clock => self.registers.fill(step.result, |_| self.steps),
            Action::Print(format) => {
                // The neighbours of a pixel in focus run only because they share its tile.
                let is_alone = matches!(self.settings.focus, Some(Invocation::Pixel(_)));
                for lane in lanes(self.effective() & if is_alone { self.focus } else { Mask::MAX }) {
                    let text = self.formatted(format, lane, environment)?;
                    self.steps += text.len() as u64 * STEPS_PER_PRINTED_BYTE;
                    environment.observer.printed(&text);
                }
            }
            Action::Abort(format) if let Some(lane) = lanes(self.effective()).next() => {
                let message =
                    format!("the shader aborts with \"{}\"", self.formatted(format, lane, environment)?.trim());
                return Err(self.trap(codes::ABORTED, lane, message, environment));
            }
            _ => {}
        }
        self.steps += u64::from(self.active.count_ones());
        Ok(())
    }

    fn compute(
        &mut self,
        step: &Step,
        function: Function,
        scalar: Scalar,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        let compute = |lane| apply(function, scalar, step.operands.map(|operand| self.registers.get(operand, lane)));
        self.registers.fill_lanes(step.result, if step.is_invariant { Mask::MAX } else { self.active }, compute);
        self.after_computing(step, environment)
    }

    /// The active lanes that are no helpers.
    fn effective(&self) -> Mask {
        self.active & !self.helpers
    }

    fn discard(&mut self) {
        self.helpers |= self.active;
        self.active &= if self.code.has_quad_reads { whole_quads(self.present & !self.helpers) } else { 0 };
    }

    /// Whether the other batches of the group have to get here first.
    fn waits_at(&mut self, barrier: Barrier, environment: &mut Environment<'_, 's>) -> Result<bool, Halt> {
        self.wave_phase += 1;
        let absent = lanes(self.present & !self.active).next();
        if let Some(absent) = absent.filter(|_| barrier.waits_for_group() && self.settings.sanitize) {
            return Err(self.divergent_barrier(self.invocations[absent], environment));
        }
        Ok(barrier.waits_for_group())
    }

    fn check_limits(&self, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        if self.steps > self.settings.max_steps {
            return Err(self.out_of_steps(environment));
        }
        if self.settings.is_cancelled.load(Ordering::Relaxed) { Err(Halt::Cancelled) } else { Ok(()) }
    }

    fn statement(&self, is_break: bool, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        let Some(lane) = lanes(self.focus & self.effective()).next() else { return Ok(()) };
        let paused = Paused::new(self, lane, environment.memory.resources(), environment.shared, is_break);
        environment.observer.statement(&paused).continue_value().ok_or(Halt::Cancelled)
    }
}
