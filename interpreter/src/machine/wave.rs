//! Steps in which lanes read from each other. A wave is a run of lanes in the batch, and helper lanes are no part of it.

use codegen::ir::intrinsic::{MathOp, WaveCombiner, WaveScan};
use codegen::ir::{BinaryOp, Scalar};

use super::{LANES, Machine, Mask, apply, from_float, lanes, truncate};
use crate::code::{Function, Step, WaveFunction};

const QUAD: usize = 4;

/// The run of `size` lanes that holds `lane`.
fn run_around(lane: usize, size: usize) -> Mask {
    Mask::MAX >> (LANES - size) << (lane - lane % size)
}

impl Machine<'_> {
    pub(super) fn quad(&self, step: &Step, keep: u8, flip: u8) {
        let source = |lane: usize| lane - lane % QUAD + (lane & usize::from(keep) ^ usize::from(flip));
        self.registers.fill(step.result, |lane| self.registers.get(step.operands[0], source(lane)));
        self.taint(step.result, &step.operands[..1]);
    }

    pub(super) fn wave(&self, step: &Step, function: WaveFunction, scalar: Scalar) {
        let (size, [value, first, second, _]) = (self.wave_size, step.operands);
        let bits = |lane| truncate(self.registers.get(value, lane), scalar);
        let is_equal = |a, b| apply(Function::Binary(BinaryOp::Equal), scalar, [bits(a), bits(b), 0, 0]) != 0;
        let mut scan = Scan::default();
        // The lanes whose value goes into each lane's result.
        let mut sources = [0; LANES];

        self.registers.fill_lanes(step.result, self.active, |lane| {
            let (start, number) = (lane - lane % size, self.registers.word(first, lane) as usize);
            let members = run_around(lane, size) & self.effective() | 1 << lane;
            let leader = members.trailing_zeros() as usize;
            let word_of = |word: u8, test: &dyn Fn(usize) -> bool| {
                let chosen = lanes(members).filter(|&it| test(it)).fold(0, |mask: Mask, it| mask | 1 << (it - start));
                u64::from((chosen >> (32 * word)) as u32)
            };
            let cluster = |size_of_cluster: usize| if size_of_cluster == 0 { size } else { size_of_cluster.min(size) };
            let (result, read) = match function {
                WaveFunction::LaneIndex => ((lane - start) as u64, 0),
                WaveFunction::LaneCount => (size as u64, 0),
                WaveFunction::WaveIndex => (((self.first_thread as usize + lane) / size) as u64, 0),
                WaveFunction::WaveCount => (self.program.thread_count().div_ceil(size as u32).into(), 0),
                WaveFunction::IsFirstLane => ((lane == leader).into(), 0),
                WaveFunction::AllEqual => (lanes(members).all(|other| is_equal(other, leader)).into(), members),
                WaveFunction::Ballot { word } => (word_of(word, &|other| bits(other) != 0), members),
                WaveFunction::Match { word } => {
                    (word_of(word, &|other| other == lane || is_equal(other, lane)), members)
                }
                WaveFunction::ReadFirst => (bits(leader), 1 << leader),
                WaveFunction::ReadLane => (bits(start + number % size), 1 << (start + number % size)),
                WaveFunction::Rotate => {
                    let size = cluster(self.registers.word(second, lane) as usize);
                    let source = (lane - lane % size + (lane + number % size) % size).min(LANES - 1);
                    (bits(source), 1 << source)
                }
                WaveFunction::QuadReadLane => {
                    let source = lane - lane % QUAD + number % QUAD;
                    (bits(source), 1 << source)
                }
                WaveFunction::Scan(kind, combiner) => {
                    let partition = (Mask::from(self.registers.word(second, lane)) << 32 | number as Mask) << start;
                    let (before, own) = (!(Mask::MAX << lane), 1 << lane);
                    let chosen = match kind {
                        WaveScan::Reduce => Mask::MAX,
                        WaveScan::Prefix => before,
                        WaveScan::InclusivePrefix => before | own,
                        WaveScan::PartitionedReduce => partition,
                        WaveScan::PartitionedPrefix => partition & before,
                        WaveScan::PartitionedInclusivePrefix => partition & (before | own),
                        WaveScan::ClusteredReduce => run_around(lane, cluster(number.next_power_of_two())),
                    };
                    (scan.combine(members & chosen, combiner, scalar, bits), members & chosen)
                }
            };
            sources[lane] = read;
            result
        });

        // A lane that is not active has no value to speak of, and shaders read such lanes to no effect.
        let unwritten = self.registers[value].unwritten.get() & self.active;
        if unwritten != 0 {
            self.taint(step.result, &[value]);
            let tainted = lanes(self.active).filter(|&lane| sources[lane] & unwritten != 0);
            self.registers[step.result].unwritten.set(tainted.fold(0, |mask, lane| mask | 1 << lane));
        }
    }
}

/// The last combination, which the next lane's usually is or extends.
#[derive(Default)]
struct Scan {
    members: Mask,
    result: Option<u64>,
}

impl Scan {
    fn combine(&mut self, members: Mask, combiner: WaveCombiner, scalar: Scalar, bits: impl Fn(usize) -> u64) -> u64 {
        let up_to_last = Mask::MAX.checked_shr(self.members.leading_zeros()).unwrap_or(0);
        if members & up_to_last != self.members {
            *self = Self::default();
        }
        let function = match combiner {
            WaveCombiner::Add => Function::Binary(BinaryOp::Add),
            WaveCombiner::Multiply => Function::Binary(BinaryOp::Multiply),
            WaveCombiner::Min => Function::Math(MathOp::Min),
            WaveCombiner::Max => Function::Math(MathOp::Max),
            WaveCombiner::And => Function::Binary(BinaryOp::And),
            WaveCombiner::Or => Function::Binary(BinaryOp::Or),
            WaveCombiner::Xor => Function::Binary(BinaryOp::Xor),
        };
        for next in lanes(members & !self.members).map(bits) {
            self.result = Some(self.result.map_or(next, |sum| apply(function, scalar, [sum, next, 0, 0])));
        }
        self.members = members;
        self.result.unwrap_or_else(|| identity(combiner, scalar))
    }
}

/// What no lanes combine to.
fn identity(combiner: WaveCombiner, scalar: Scalar) -> u64 {
    let all_ones = if scalar == Scalar::Bool { 1 } else { truncate(u64::MAX, scalar) };
    let sign = u64::from(scalar.is_signed()) << (scalar.bits() - 1);
    match combiner {
        WaveCombiner::Add | WaveCombiner::Or | WaveCombiner::Xor => 0,
        WaveCombiner::Multiply => from_float(1.0, scalar),
        WaveCombiner::Min if scalar.is_float() => from_float(f64::INFINITY, scalar),
        WaveCombiner::Max if scalar.is_float() => from_float(f64::NEG_INFINITY, scalar),
        WaveCombiner::Min => all_ones ^ sign,
        WaveCombiner::Max => sign,
        WaveCombiner::And => all_ones,
    }
}
