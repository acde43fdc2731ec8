//! `[ForceUnroll]`: copies a loop's blocks for as long as folding decides its condition.

use diagnostics::codes;

use super::{Frame, Simplifier};
use crate::ir::*;

const MAX_ITERATIONS: u32 = 4096;

impl<'m> Simplifier<'m, '_, '_> {
    /// Gives false, having added nothing, if the condition is only known at run time. The loop is
    /// then kept, for the driver to unroll.
    pub(super) fn unroll(
        &mut self,
        frame: &mut Frame<'m>,
        old: Value,
        blocks: [&Block; 2],
        limit: Option<u32>,
    ) -> Result<bool> {
        let (origin, whole) = (self.builder.origin, self.open_scope());
        frame.values[old.index()] = Some(whole.label);
        let limit = limit.filter(|&limit| limit > 0).unwrap_or(MAX_ITERATIONS);
        // The last round only finds the condition false.
        for _ in 0..=limit {
            let iteration = self.open_scope();
            frame.iterations.insert(old, iteration.label);
            let is_decided = self.unrolled_block(frame, blocks[0], whole.label)?;
            frame.iterations.remove(&old);
            self.close_scope(iteration);
            if !is_decided || !self.unrolled_block(frame, blocks[1], whole.label)? {
                self.abandon_scope(whole);
                self.builder.origin = origin;
                return Ok(false);
            }
            if self.builder.is_left() {
                self.close_scope(whole);
                return Ok(true);
            }
        }
        Err(Error::new(
            origin,
            codes::CANNOT_UNROLL,
            format!("the loop cannot be unrolled: it does not end within {limit} iterations"),
        ))
    }

    /// Gives whether every `While` that was reached was a constant.
    fn unrolled_block(&mut self, frame: &mut Frame<'m>, block: &Block, whole: Value) -> Result<bool> {
        for &old in block {
            match (&frame.function[old].op, &frame.function[old].args[..]) {
                _ if self.builder.is_left() => break,
                (Op::While, &[condition]) => {
                    let condition = self.operand(frame, condition);
                    match self.known_bool(condition) {
                        Some(true) => {}
                        Some(false) => self.leave(Some(whole)),
                        None => return Ok(false),
                    }
                }
                _ => self.block(frame, &[old])?,
            }
        }
        Ok(true)
    }
}
