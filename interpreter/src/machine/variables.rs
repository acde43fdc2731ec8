//! Steps that copy between registers, and carry along which lanes were never written.

use super::registers::Blame;
use super::{Machine, Mask, lanes};
use crate::code::{Action, NOWHERE, Register, Step};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn declare(&self, first: Register, count: u32) {
        for index in 0..count {
            let register = first.plus(index);
            self.registers.clear(register);
            self.registers[register].unwritten.set(Mask::MAX);
            self.registers[register].blame.set(None);
        }
    }

    pub(super) fn clear_globals(&self) {
        let globals = self.code.variables.iter().filter(|it| it.is_global).map(|it| (Register(it.first), it.ty));
        for (first, ty) in globals.chain(self.code.outputs.iter().map(|port| (port.first, port.ty))) {
            self.declare(first, self.shader.sizes.scalar_count(ty));
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, step: &Step) {
        let (variable, unwritten) = (step.operands[0], self.registers[step.operands[0]].unwritten.get());
        self.registers.copy(step.result, variable, Mask::MAX);
        self.registers[step.result].unwritten.set(unwritten);
        if unwritten & self.active != 0 {
            self.blame_read(step.result, variable);
        }
    }

    /// Of a chain of copies, the last from a variable with a name is nearest to the use.
    #[cold]
    fn blame_read(&self, result: Register, source: Register) {
        let has_name = || self.code.variable_at(source).is_some_and(|variable| !variable.name.is_empty());
        let earlier = self.registers[source].blame.get().filter(|blame| blame.is_final || !has_name());
        let own = Blame { step: self.position as u32, source: source.0, is_final: false };
        self.registers[result].blame.set(earlier.or(Some(own)));
    }

    pub(super) fn read_as_written(&self, step: &Step) {
        let (result, source) = (&self.registers[step.result], &self.registers[step.operands[0]]);
        self.registers.copy(step.result, step.operands[0], Mask::MAX);
        let blame = source.blame.get().filter(|_| matches!(step.action, Action::ReadQuietly));
        result.unwritten.set(if blame.is_some() { source.unwritten.get() } else { 0 });
        result.blame.set(blame);
    }

    #[inline(always)]
    pub(super) fn write(&self, step: &Step) {
        self.registers.copy(step.result, step.operands[0], self.active);
        self.pass_on_unwritten(step.result, step.operands[0], self.active);
    }

    #[inline(always)]
    fn pass_on_unwritten(&self, to: Register, from: Register, mask: Mask) {
        let (to, from) = (&self.registers[to], &self.registers[from]);
        let unwritten = from.unwritten.get() & mask;
        to.unwritten.set(to.unwritten.get() & !mask | unwritten);
        if unwritten != 0 {
            to.blame.set(from.blame.get());
        }
    }

    /// The lanes in which an index has led somewhere, with the register that it chooses.
    fn chosen(&self, first: Register, offset: Register) -> impl Iterator<Item = (usize, Register)> {
        let offsets = lanes(self.active).map(move |lane| (lane, self.registers.word(offset, lane)));
        offsets.filter(|&(_, offset)| offset != NOWHERE).map(move |(lane, offset)| (lane, first.plus(offset)))
    }

    pub(super) fn read_at(&self, step: &Step) {
        self.registers.clear(step.result);
        let result = &self.registers[step.result];
        for (lane, source) in self.chosen(step.operands[0], step.operands[1]) {
            self.registers.set(step.result, lane, self.registers.get(source, lane));
            if self.registers[source].unwritten.get() >> lane & 1 != 0 {
                // A trap is that of the first lane.
                if result.unwritten.get() & !self.helpers == 0 {
                    self.blame_read(step.result, source);
                }
                result.unwritten.set(result.unwritten.get() | 1 << lane);
            }
        }
    }

    pub(super) fn write_at(&self, step: &Step) {
        for (lane, target) in self.chosen(step.result, step.operands[1]) {
            self.registers.set(target, lane, self.registers.get(step.operands[0], lane));
            self.pass_on_unwritten(target, step.operands[0], 1 << lane);
        }
    }

    #[inline(always)]
    pub(super) fn select(&self, step: &Step) {
        let [condition, a, b, _] = step.operands;
        self.registers.select(step.result, [condition, a, b]);
        let unwritten = |register| self.registers[register].unwritten.get();
        self.registers[step.result].unwritten.set(0);
        if (unwritten(condition) | unwritten(a) | unwritten(b)) & self.active != 0 {
            self.select_unwritten(step.result, [condition, a, b]);
        }
    }

    /// The side that is not chosen does not count.
    #[cold]
    fn select_unwritten(&self, result: Register, [condition, a, b]: [Register; 3]) {
        let holds = self.registers[condition].truth();
        for (source, mask) in [(a, holds), (b, !holds), (condition, self.registers[condition].unwritten.get())] {
            self.pass_on_unwritten(result, source, mask & self.active);
        }
    }
}
