//! Structured regions as blocks with merge instructions.

use rspirv::dr::Operand;

use super::types::literal;
use super::writer::{Line, ids};
use super::{Emitter, Id, spv};
use crate::ir::*;

/// Where `Break` and `Continue` go.
#[derive(Clone, Copy)]
pub(super) struct Targets {
    merge: Id,
    continuing: Id,
}

impl<'m> Emitter<'m> {
    /// Ends the current block, unless it has ended. What follows in the IR's block is not translated.
    pub(super) fn terminate(&mut self, op: spv::Op, operands: Vec<Operand>) {
        if std::mem::take(&mut self.body.is_open) {
            self.effect_with(op, operands);
        }
    }

    pub(super) fn jump(&mut self, target: Id) {
        self.terminate(spv::Op::Branch, ids(&[target]));
    }

    /// Starts a block, into which the current one falls if it is still open.
    pub(super) fn label(&mut self, label: Id) {
        self.jump(label);
        self.push(Line::new(spv::Op::Label, None, Some(label), Vec::new()));
        self.body.is_open = true;
    }

    pub(super) fn control_flow(&mut self, value: Value, instruction: &'m Instruction) -> Result<()> {
        match (&instruction.op, &instruction.args[..], &instruction.blocks[..]) {
            (Op::If(hint), &[condition], [then, otherwise]) => self.selection(*hint, condition, [then, otherwise])?,
            (Op::Loop(hints), _, [body, continuing]) => self.repetition(value, *hints, body, continuing)?,
            (Op::Switch(cases), &[selector], blocks) => {
                let id = self.value(selector)?;
                self.switch(value, id, self.type_of(selector), cases, blocks)?;
            }
            // Only a loop or a switch can be left early.
            (Op::Scope, _, blocks) => {
                let zero = self.uint(0);
                self.switch(value, zero, Type::uint(), &[Case { values: Vec::new(), is_default: true }], blocks)?;
            }
            (Op::Break(region), ..) => self.jump(self.targets(*region)?.merge),
            (Op::Continue(region), ..) => self.jump(self.targets(*region)?.continuing),
            (Op::Return, [], _) => self.terminate(spv::Op::Return, Vec::new()),
            (Op::Return, &[result], _) => {
                let result = self.value(result)?;
                self.terminate(spv::Op::ReturnValue, ids(&[result]));
            }
            (Op::Unreachable, ..) => self.terminate(spv::Op::Unreachable, Vec::new()),
            (op, ..) => return Err(self.malformed(format_args!("{op:?} is out of place"))),
        }
        Ok(())
    }

    fn targets(&self, region: Value) -> Result<Targets> {
        self.body.targets.get(&region).copied().ok_or_else(|| self.malformed("a jump has no target"))
    }

    fn selection(&mut self, hint: BranchHint, condition: Value, blocks: [&Block; 2]) -> Result<()> {
        let (condition, origin, merge) = (self.value(condition)?, self.body.origin, self.out.new_id());
        let labels = blocks.map(|block| if block.is_empty() { merge } else { self.out.new_id() });
        let control = match hint {
            BranchHint::None => spv::SelectionControl::NONE,
            BranchHint::Flatten => spv::SelectionControl::FLATTEN,
            BranchHint::Branch => spv::SelectionControl::DONT_FLATTEN,
        };
        self.effect_with(spv::Op::SelectionMerge, vec![Operand::IdRef(merge), control.into()]);
        self.terminate(spv::Op::BranchConditional, ids(&[condition, labels[0], labels[1]]));
        for (block, label) in blocks.into_iter().zip(labels).filter(|(block, _)| !block.is_empty()) {
            self.label(label);
            self.block(block)?;
            self.body.origin = origin;
            self.jump(merge);
        }
        self.label(merge);
        Ok(())
    }

    fn repetition(&mut self, region: Value, hints: LoopHints, body: &Block, continuing: &Block) -> Result<()> {
        let origin = self.body.origin;
        let [header, first, next, merge] = [(); 4].map(|()| self.out.new_id());
        self.body.targets.insert(region, Targets { merge, continuing: next });
        let control = match hints.unroll {
            Unroll::Default => spv::LoopControl::NONE,
            Unroll::Hint | Unroll::Force => spv::LoopControl::UNROLL,
            Unroll::Never => spv::LoopControl::DONT_UNROLL,
        };
        self.label(header);
        self.effect_with(spv::Op::LoopMerge, vec![Operand::IdRef(merge), Operand::IdRef(next), control.into()]);
        self.label(first);
        self.loop_block(body, merge, None)?;
        self.body.origin = origin;
        self.label(next);
        let was_continuing = std::mem::replace(&mut self.body.is_continuing, true);
        self.loop_block(continuing, merge, Some(header))?;
        self.body.is_continuing = was_continuing;
        self.body.origin = origin;
        self.jump(header);
        self.label(merge);
        Ok(())
    }

    /// One of a loop's two blocks. A `While` that holds goes to `back_edge`, or else just goes on.
    fn loop_block(&mut self, block: &Block, merge: Id, back_edge: Option<Id>) -> Result<()> {
        let function = self.body.function;
        for run in block.split_inclusive(|&value| function[value].op == Op::While) {
            let Some((&last, before)) = run.split_last().filter(|(last, _)| function[**last].op == Op::While) else {
                return self.block(run);
            };
            self.block(before)?;
            let (true, &[condition]) = (self.body.is_open, &function[last].args[..]) else { break };
            self.body.origin = function[last].origin.or(self.body.origin);
            let (condition, holds) = (self.value(condition)?, back_edge.unwrap_or_else(|| self.out.new_id()));
            self.terminate(spv::Op::BranchConditional, ids(&[condition, holds, merge]));
            if back_edge.is_none() {
                self.label(holds);
            }
        }
        Ok(())
    }

    fn switch(&mut self, region: Value, selector: Id, ty: Type, cases: &[Case], blocks: &[Block]) -> Result<()> {
        let (origin, merge) = (self.body.origin, self.out.new_id());
        self.body.targets.insert(region, Targets { merge, continuing: merge });
        let labels: Vec<Id> = cases.iter().map(|_| self.out.new_id()).collect();
        let default = cases.iter().position(|case| case.is_default).map_or(merge, |index| labels[index]);
        let mut operands = ids(&[selector, default]);
        for (case, &label) in cases.iter().zip(&labels) {
            operands.extend(
                case.values.iter().flat_map(|&value| [literal(ty, &Constant::Int(value)), Operand::IdRef(label)]),
            );
        }
        self.effect_with(spv::Op::SelectionMerge, vec![Operand::IdRef(merge), spv::SelectionControl::NONE.into()]);
        self.terminate(spv::Op::Switch, operands);
        for (block, label) in blocks.iter().zip(labels) {
            self.label(label);
            self.block(block)?;
            self.body.origin = origin;
        }
        self.label(merge);
        Ok(())
    }
}
