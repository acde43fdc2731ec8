//! Group-shared memory, and the detection of data races on it.
//!
//! Two accesses to one scalar race if different threads make them with no barrier in between, one of them changes it, and
//! they are not both atomic. Within a wave, any barrier orders them. A read races with an atomic only if it follows it,
//! both in time and in the code, and its thread has never made one there. That leaves the idioms of peeking and polling.

use codegen::ir::Scalar;
use codegen::ir::intrinsic::AtomicOp;
use diagnostics::codes;

use super::registers::Blame;
use super::{Environment, Machine, Mask, lanes, show, truncate};
use crate::code::{NOWHERE, Step, Storage};
use crate::position::Position;
use crate::{Halt, Invocation};

#[derive(Default)]
pub(crate) struct SharedMemory {
    slots: Vec<Slot>,
    /// Counts the barriers that the group has passed, from one.
    phase: u32,
    /// By their index in the group.
    pub threads: Vec<Invocation>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// None until it is written.
    bits: Option<u64>,
    write: Access,
    /// Several threads have made the last write, with one value. So it does not matter whose a read sees.
    is_unanimous: bool,
    /// Of two threads where there are two, so that at least one is not the next writer.
    reads: [Access; 2],
    atomics: [Access; 2],
    /// The threads that have ever made one. Several share a bit.
    changers: Mask,
}

#[derive(Clone, Copy, Default)]
struct Access {
    /// Zero for none.
    phase: u32,
    wave_phase: u32,
    thread: u32,
    step: u32,
}

impl SharedMemory {
    pub fn clear(&mut self, slots: u32) {
        self.slots.clear();
        self.slots.resize(slots as usize, Slot::default());
        self.phase = 1;
    }

    pub fn pass_barrier(&mut self) {
        self.phase = self.phase.saturating_add(1);
    }

    /// None if it was never written.
    pub fn get(&self, slot: u32) -> Option<u64> {
        self.slots.get(slot as usize)?.bits
    }
}

fn note(accesses: &mut [Access; 2], new: Access) {
    let is_second = accesses[0].phase == new.phase && accesses[0].thread != new.thread;
    accesses[usize::from(is_second)] = new;
}

impl<'s> Machine<'s> {
    /// The lanes in which an index has led somewhere, with their slots and their accesses.
    fn accesses(&self, step: &Step, offset: u32, phase: u32) -> impl Iterator<Item = (usize, usize, Access)> {
        lanes(self.active).filter_map(move |lane| {
            let start = Some(self.registers.word(step.operands[1], lane)).filter(|&start| start != NOWHERE)?;
            let (thread, step) = (self.first_thread + lane as u32, self.position as u32);
            Some((lane, (start + offset) as usize, Access { phase, wave_phase: self.wave_phase, thread, step }))
        })
    }

    pub(super) fn load_shared(
        &self,
        step: &Step,
        offset: u32,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        self.registers.clear(step.result);
        let result = &self.registers[step.result];
        for (lane, index, access) in self.accesses(step, offset, environment.shared.phase) {
            let slot = &mut environment.shared.slots[index];
            let polls = slot.changers >> (access.thread % Mask::BITS) & 1 != 0;
            let atomics =
                slot.atomics.map(|atomic| if polls || access.step < atomic.step { Access::default() } else { atomic });
            note(&mut slot.reads, access);
            self.registers.set(step.result, lane, slot.bits.unwrap_or(0));
            if slot.bits.is_none() && result.unwritten.replace(result.unwritten.get() | 1 << lane) == 0 {
                result.blame.set(Some(Blame { step: access.step, source: index as u32, is_final: true }));
            }
            let write = if slot.is_unanimous { Access::default() } else { slot.write };
            let earlier = [(write, "written"), (atomics[0], "changed"), (atomics[1], "changed")];
            self.check_race(index, (access, "read"), &earlier, environment)?;
        }
        Ok(())
    }

    pub(super) fn store_shared(
        &self,
        step: &Step,
        scalar: Scalar,
        offset: u32,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        let value = step.operands[2];
        for (lane, index, access) in self.accesses(step, offset, environment.shared.phase) {
            let is_written = self.registers[value].unwritten.get() >> lane & 1 == 0;
            let bits = is_written.then(|| truncate(self.registers.get(value, lane), scalar));
            let slot = environment.shared.slots[index];
            if slot.bits == bits {
                environment.shared.slots[index].is_unanimous |= slot.write.thread != access.thread;
                continue;
            }
            let ([read, other_read], [atomic, other_atomic]) = (slot.reads, slot.atomics);
            let earlier = [
                (slot.write, "written"),
                (read, "read"),
                (other_read, "read"),
                (atomic, "changed"),
                (other_atomic, "changed"),
            ];
            self.check_race(index, (access, "written"), &earlier, environment)?;
            environment.shared.slots[index] = Slot { bits, write: access, is_unanimous: false, ..slot };
        }
        Ok(())
    }

    pub(super) fn atomic_shared(
        &self,
        step: &Step,
        op: AtomicOp,
        scalar: Scalar,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        step.operands[2..].iter().try_for_each(|&operand| self.require_written(operand, environment))?;
        self.registers.clear(step.result);
        for (lane, index, access) in self.accesses(step, 0, environment.shared.phase) {
            let slot = environment.shared.slots[index];
            self.check_race(index, (access, "accessed atomically"), &[(slot.write, "written")], environment)?;
            if slot.bits.is_none() && !matches!(op, AtomicOp::Store | AtomicOp::Exchange) && self.settings.sanitize {
                let blame = Blame { step: access.step, source: index as u32, is_final: true };
                return Err(self.read_of_unwritten(Some(blame), lane, environment));
            }

            let (old, slot) = (slot.bits.unwrap_or(0), &mut environment.shared.slots[index]);
            self.registers.set(step.result, lane, old);
            slot.bits = Some(self.after_atomic(step, lane, op, scalar, old));
            if op != AtomicOp::Load {
                slot.changers |= 1 << (access.thread % Mask::BITS);
                note(&mut slot.atomics, access);
            }
        }
        Ok(())
    }

    /// Each access comes with the word for it.
    #[inline]
    fn check_race(
        &self,
        slot: usize,
        (access, action): (Access, &str),
        earlier: &[(Access, &str)],
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        let wave = |access: &Access| access.thread as usize / self.wave_size;
        let races = |(other, _): &&(Access, &str)| {
            other.phase == access.phase
                && other.thread != access.thread
                && (wave(other) != wave(&access) || other.wave_phase == access.wave_phase)
        };
        let Some((other, other_action)) = earlier.iter().find(races).filter(|_| self.settings.sanitize) else {
            return Ok(());
        };

        let (slot, lane) = (slot as u32, (access.thread - self.first_thread) as usize);
        let (name, rival) =
            (self.shared_name(slot).unwrap_or_default(), environment.shared.threads[other.thread as usize]);
        let holding = environment.shared.get(slot).zip(self.shared_scalar(slot));
        let holding =
            holding.map_or_else(String::new, |(bits, scalar)| format!(", which holds {},", show(bits, scalar)));
        let message =
            format!("`{name}`{holding} is {action} after {rival} has {other_action} it, with no barrier in between");
        let mut trap = self.new_trap(codes::DATA_RACE, lane, message);
        trap.related = Some((self.origin_of(other.step as usize), format!("{rival} has {other_action} it here")));
        Err(self.raise(trap, lane, environment))
    }

    pub(super) fn shared_name(&self, slot: u32) -> Option<String> {
        let variable = Storage::holding(&self.code.shared, slot)?;
        Some(format!("{}{}", variable.name, self.shader.sizes.path_to_scalar(variable.ty, slot - variable.first)))
    }

    fn shared_scalar(&self, slot: u32) -> Option<Scalar> {
        let variable = Storage::holding(&self.code.shared, slot)?;
        Some(self.shader.sizes.scalars(Position::in_scalars(variable.ty)).get((slot - variable.first) as usize)?.0)
    }
}
