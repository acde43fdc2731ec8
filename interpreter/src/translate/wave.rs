//! Operations across the lanes of a wave or a quad, one component at a time.

use codegen::ir::intrinsic::{Derivative, MathOp, WaveCombiner, WaveOp, WaveScan};
use codegen::ir::{BinaryOp, Result, Scalar};

use super::{Operand, Translator};
use crate::code::{Action, Register, WaveFunction};

/// The bits of a lane's index in its quad.
const RIGHT: u8 = 1;
const BELOW: u8 = 2;

impl Translator<'_> {
    pub(super) fn wave(&mut self, op: WaveOp, operands: &[Operand]) -> Result<Vec<Register>> {
        let about_lane = match op {
            WaveOp::LaneIndex => Some(WaveFunction::LaneIndex),
            WaveOp::LaneCount => Some(WaveFunction::LaneCount),
            WaveOp::WaveIndex => Some(WaveFunction::WaveIndex),
            WaveOp::WaveCount => Some(WaveFunction::WaveCount),
            WaveOp::IsFirstLane => Some(WaveFunction::IsFirstLane),
            _ => None,
        };
        if let Some(function) = about_lane {
            return Ok(vec![self.emit(Action::Wave(function, Scalar::U32), &[])]);
        }

        let [value] = self.leading(operands)?;
        let count = |this: &mut Self, scan| {
            let function = WaveFunction::Scan(scan, WaveCombiner::Add);
            vec![this.emit(Action::Wave(function, Scalar::U32), value.scalars())]
        };
        let mut across = |flip| value.scalars().iter().map(|&it| self.quad(it, RIGHT | BELOW, flip)).collect();
        Ok(match op {
            WaveOp::QuadReadAcrossX => across(RIGHT),
            WaveOp::QuadReadAcrossY => across(BELOW),
            WaveOp::QuadReadDiagonal => across(RIGHT | BELOW),
            WaveOp::QuadReadLane => {
                self.code.has_quad_reads = true;
                self.across_wave(WaveFunction::QuadReadLane, operands)?
            }
            WaveOp::Any => self.wave_scan(WaveScan::Reduce, WaveCombiner::Or, operands)?,
            WaveOp::All => self.wave_scan(WaveScan::Reduce, WaveCombiner::And, operands)?,
            WaveOp::CountBits => count(self, WaveScan::Reduce),
            WaveOp::PrefixCountBits => count(self, WaveScan::Prefix),
            WaveOp::AllEqual => vec![self.in_all_components(WaveFunction::AllEqual, operands)?],
            WaveOp::Ballot => self.mask(|word| WaveFunction::Ballot { word }, operands)?,
            WaveOp::Match => self.mask(|word| WaveFunction::Match { word }, operands)?,
            WaveOp::ReadFirst => self.across_wave(WaveFunction::ReadFirst, operands)?,
            WaveOp::Rotate => self.across_wave(WaveFunction::Rotate, operands)?,
            _ => self.across_wave(WaveFunction::ReadLane, operands)?,
        })
    }

    pub(super) fn wave_scan(
        &mut self,
        scan: WaveScan,
        by: WaveCombiner,
        operands: &[Operand],
    ) -> Result<Vec<Register>> {
        self.across_wave(WaveFunction::Scan(scan, by), operands)
    }

    /// All operands but the first are numbers or masks of lanes.
    fn across_wave(&mut self, function: WaveFunction, operands: &[Operand]) -> Result<Vec<Register>> {
        let [value] = self.leading(operands)?;
        let lanes: Vec<_> = operands[1..].iter().flat_map(|operand| self.converted(operand, Scalar::U32)).collect();
        let action = Action::Wave(function, value.scalar());
        Ok(value.scalars().iter().map(|&component| self.emit(action, &[&[component], &lanes[..]].concat())).collect())
    }

    fn in_all_components(&mut self, function: WaveFunction, operands: &[Operand]) -> Result<Register> {
        let components = self.across_wave(function, operands)?;
        Ok(self.reduce(BinaryOp::And, Scalar::U32, &components))
    }

    /// A `uint4`, of which no wave here needs more than two words.
    fn mask(&mut self, word: fn(u8) -> WaveFunction, operands: &[Operand]) -> Result<Vec<Register>> {
        let (low, high) = (self.in_all_components(word(0), operands)?, self.in_all_components(word(1), operands)?);
        Ok(vec![low, high, Register::ZERO, Register::ZERO])
    }

    fn quad(&mut self, value: Register, keep: u8, flip: u8) -> Register {
        self.code.has_quad_reads = true;
        self.emit(Action::Quad { keep, flip }, &[value])
    }

    /// Where the source leaves the choice, a derivative is coarse, as in Direct3D.
    pub(super) fn derivative(&mut self, op: Derivative, operands: &[Operand]) -> Result<Vec<Register>> {
        use Derivative::*;
        let [value] = self.leading(operands)?;
        let (scalar, is_fine) = (value.scalar(), matches!(op, FineX | FineY | FineWidth));
        let differentiate = |&component: &Register| match op {
            X | CoarseX | FineX => self.difference(scalar, component, 0, is_fine),
            Y | CoarseY | FineY => self.difference(scalar, component, 1, is_fine),
            Width | CoarseWidth | FineWidth => {
                let changes = [0, 1].map(|axis| self.difference(scalar, component, axis, is_fine));
                let [x, y] = changes.map(|change| self.function(MathOp::Abs, scalar, &[change]));
                self.binary(BinaryOp::Add, scalar, x, y)
            }
        };
        Ok(value.scalars().iter().map(differentiate).collect())
    }

    /// How `value` changes along an axis of the quad: in the lane's own row or column, or else in the first.
    pub(super) fn difference(&mut self, scalar: Scalar, value: Register, axis: usize, is_fine: bool) -> Register {
        self.code.has_derivatives = true;
        let (along, across) = if axis == 0 { (RIGHT, BELOW) } else { (BELOW, RIGHT) };
        let keep = if is_fine { across } else { 0 };
        let (from, to) = (self.quad(value, keep, 0), self.quad(value, keep, along));
        self.binary(BinaryOp::Subtract, scalar, to, from)
    }
}
