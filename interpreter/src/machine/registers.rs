//! The register file: for each register, a word in every lane and the lanes in which it was never written.
//!
//! A scalar is held as its bits, extended with zeros. The upper halves of 64-bit scalars lie apart, and only where the
//! code has any. Cells let a step name its operands and its result without proving that they differ.

use std::cell::Cell;
use std::ops::Index;

use crate::code::{Code, Register};

pub(crate) const LANES: usize = 64;

/// One bit for each lane.
pub(crate) type Mask = u64;

pub(crate) fn lanes(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// All lanes of the quads that have any in `mask`.
pub(crate) fn whole_quads(mask: Mask) -> Mask {
    const FIRST_OF_EACH: Mask = 0x1111_1111_1111_1111;
    ((mask | mask >> 1 | mask >> 2 | mask >> 3) & FIRST_OF_EACH) * 0xf
}

/// The read that has met something never written.
#[derive(Clone, Copy)]
pub(super) struct Blame {
    pub step: u32,
    /// The register or the group-shared slot that it read.
    pub source: u32,
    /// The value has been computed with, so that later reads of the result are not at fault.
    pub is_final: bool,
}

#[repr(C, align(64))]
pub(crate) struct Row {
    pub(super) words: [Cell<u32>; LANES],
    pub unwritten: Cell<Mask>,
    pub(super) blame: Cell<Option<Blame>>,
}

impl Row {
    /// Sets every word from those of `operands` in the same lane, in a loop that is plain enough to be vectorised.
    #[inline(always)]
    pub(super) fn map(&self, [a, b, c]: [&Row; 3], function: impl Fn(u32, [u32; 3]) -> u32) {
        for lane in 0..LANES {
            self.words[lane]
                .set(function(lane as u32, [a.words[lane].get(), b.words[lane].get(), c.words[lane].get()]));
        }
    }

    /// Whether all lanes hold the same word.
    #[inline(always)]
    pub(super) fn is_uniform(&self) -> bool {
        self.words.iter().fold(0, |differences, word| differences | word.get() ^ self.words[0].get()) == 0
    }

    /// The lanes in which this `bool` holds.
    #[inline(always)]
    pub(super) fn truth(&self) -> Mask {
        let mut halves = [0; 2];
        for (half, words) in halves.iter_mut().zip(self.words.chunks_exact(LANES / 2)) {
            for (lane, word) in words.iter().enumerate() {
                *half |= word.get() << lane;
            }
        }
        Mask::from(halves[0]) | Mask::from(halves[1]) << (LANES / 2)
    }

    /// Takes the words of `source` in the lanes of `mask`.
    #[inline(always)]
    fn blend(&self, source: &Row, mask: Mask) {
        if mask == Mask::MAX {
            let words: [u32; LANES] = std::array::from_fn(|lane| source.words[lane].get());
            return self.words.iter().zip(words).for_each(|(cell, word)| cell.set(word));
        }
        let (low, high) = (mask as u32, (mask >> u32::BITS) as u32);
        self.map([source, self, self], |lane, [new, old, _]| {
            let taken = (if lane < u32::BITS { low } else { high } >> (lane % u32::BITS) & 1).wrapping_neg();
            new & taken | old & !taken
        });
    }
}

pub(crate) struct Registers {
    rows: Vec<Row>,
    /// Empty unless the code has 64-bit values.
    upper: Vec<Row>,
}

impl Index<Register> for Registers {
    type Output = Row;

    #[inline(always)]
    fn index(&self, register: Register) -> &Row {
        &self.rows[register.index()]
    }
}

impl Registers {
    pub(super) fn new(code: &Code) -> Self {
        let row = || Row { words: [const { Cell::new(0) }; LANES], unwritten: Cell::new(0), blame: Cell::new(None) };
        let rows = |count| std::iter::repeat_with(row).take(count).collect();
        let upper = rows(if code.has_64_bit_values { code.register_count } else { 0 });
        let registers = Self { rows: rows(code.register_count), upper };
        code.constants.iter().for_each(|&(register, bits)| registers.fill(register, |_| bits));
        registers
    }

    /// Above a scalar of up to 32 bits, the upper half may hold anything.
    #[inline]
    pub fn get(&self, register: Register, lane: usize) -> u64 {
        let upper = self.upper.get(register.index()).map_or(0, |row| row.words[lane].get());
        u64::from(upper) << 32 | u64::from(self.word(register, lane))
    }

    #[inline]
    pub fn word(&self, register: Register, lane: usize) -> u32 {
        self[register].words[lane].get()
    }

    #[inline]
    pub fn set(&self, register: Register, lane: usize, bits: u64) {
        self[register].words[lane].set(bits as u32);
        if let Some(row) = self.upper.get(register.index()) {
            row.words[lane].set((bits >> 32) as u32);
        }
    }

    /// The register then counts as written.
    #[inline]
    pub fn fill(&self, register: Register, mut bits: impl FnMut(usize) -> u64) {
        (0..LANES).for_each(|lane| self.set(register, lane, bits(lane)));
        self[register].unwritten.set(0);
    }

    /// As [`Self::fill`], with zero outside `mask`.
    #[inline]
    pub fn fill_lanes(&self, register: Register, mask: Mask, mut bits: impl FnMut(usize) -> u64) {
        self.clear(register);
        lanes(mask).for_each(|lane| self.set(register, lane, bits(lane)));
    }

    #[inline(always)]
    pub(super) fn clear(&self, register: Register) {
        for row in [Some(&self[register]), self.upper.get(register.index())].into_iter().flatten() {
            row.words.iter().for_each(|word| word.set(0));
            row.unwritten.set(0);
        }
    }

    /// Copies the values alone.
    #[inline(always)]
    pub(super) fn copy(&self, to: Register, from: Register, mask: Mask) {
        self[to].blend(&self[from], mask);
        if !self.upper.is_empty() {
            self.copy_upper(to, from, mask);
        }
    }

    #[inline(never)]
    fn copy_upper(&self, to: Register, from: Register, mask: Mask) {
        self.upper[to.index()].blend(&self.upper[from.index()], mask);
    }

    #[inline(always)]
    pub(super) fn select(&self, to: Register, [condition, a, b]: [Register; 3]) {
        let choose = |_, [condition, a, b]: [u32; 3]| if condition != 0 { a } else { b };
        self[to].map([&self[condition], &self[a], &self[b]], choose);
        if !self.upper.is_empty() {
            self.upper[to.index()].map([&self[condition], &self.upper[a.index()], &self.upper[b.index()]], choose);
        }
    }
}
