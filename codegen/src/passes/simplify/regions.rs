//! Regions: branches that a constant decides, scopes that nothing leaves, and what stays known across them.

use super::forwarding::{Location, Mark};
use super::{Frame, Simplifier};
use crate::ir::*;

/// A scope with more early exits than this keeps them, rather than nest an `else` for each.
const MAX_EXITS_NESTED: u32 = 8;

/// A scope whose block is being filled.
pub(super) struct OpenScope {
    pub label: Value,
    mark: Mark,
}

impl<'m> Simplifier<'m, '_, '_> {
    pub(super) fn region(&mut self, frame: &mut Frame<'m>, old: Value, args: &[Value]) -> Result<()> {
        let Instruction { op, blocks, .. } = &frame.function[old];
        let decided = args.first().and_then(|&arg| self.builder.function.constant(arg)).and_then(Constant::as_int);
        match (op, &blocks[..], decided) {
            (Op::If(_), [then, otherwise], Some(condition)) => {
                self.block(frame, if condition != 0 { then } else { otherwise })
            }
            (Op::Scope, ..) => self.in_scope(frame, old, blocks),
            (Op::Switch(cases), _, Some(selector)) => {
                let chosen = cases.iter().position(|case| case.values.contains(&selector));
                let chosen = chosen.or_else(|| cases.iter().position(|case| case.is_default));
                self.in_scope(frame, old, chosen.and_then(|first| blocks.get(first..)).unwrap_or_default())
            }
            (Op::Loop(hints), [body, continuing], _) => {
                let is_expanded = hints.unroll != Unroll::Never
                    && self.expanded.is_some_and(|users| users.is_in(frame.function, body));
                if (hints.unroll == Unroll::Force || is_expanded)
                    && self.unroll(frame, old, [body, continuing], hints.max_iterations)?
                {
                    return Ok(());
                }
                let written = self.written_in(frame, blocks);
                self.stores.forget(written);
                self.keep_region(frame, old, args)
            }
            _ => self.keep_region(frame, old, args),
        }
    }

    fn in_scope(&mut self, frame: &mut Frame<'m>, old: Value, blocks: &[Block]) -> Result<()> {
        let scope = self.open_scope();
        frame.values[old.index()] = Some(scope.label);
        blocks.iter().try_for_each(|block| self.block(frame, block))?;
        self.close_scope(scope);
        Ok(())
    }

    fn keep_region(&mut self, frame: &mut Frame<'m>, old: Value, args: &[Value]) -> Result<()> {
        let Instruction { op, blocks, .. } = &frame.function[old];
        let region = self.builder.open(op.clone(), args);
        frame.values[old.index()] = Some(region);
        let (mut kept, mut written) = (Vec::new(), Vec::new());
        for block in blocks {
            let mark = self.stores.mark();
            self.builder.begin_block();
            self.block(frame, block)?;
            let block = self.builder.end_block();
            if matches!(op, Op::Switch(_)) && !self.builder.function.is_left(&block) {
                self.stores.forget_since(mark, region);
            } else {
                written.extend(self.stores.undo(mark));
            }
            kept.push(block);
        }
        written.retain(|location: &Location| location.is_older_than(region));
        self.stores.forget(written);
        self.builder.close(region, kept);
        Ok(())
    }

    /// What a loop that is yet to be copied may write of the locals that exist already.
    fn written_in(&self, frame: &Frame, blocks: &[Block]) -> Vec<Location> {
        let (source, mut written) = (frame.function, Vec::new());
        let mut visit = |_, instruction: &Instruction| {
            let modes = match &instruction.op {
                Op::Call(callee) => self.module.functions.get(callee).map_or(&[][..], |callee| &callee.parameters),
                Op::Marker(_) => return,
                op if op.only_reads() && *op != Op::AddressOf => return,
                _ => &[],
            };
            for (index, &arg) in instruction.args.iter().enumerate() {
                if source[arg].ty.is_place()
                    && modes.get(index).is_none_or(|parameter| parameter.mode != Mode::ConstRef)
                {
                    written.extend(self.future_location(frame, arg).map(|(location, _)| location));
                }
            }
        };
        blocks.iter().for_each(|block| source.walk(block, &mut visit));
        written
    }

    /// As [`Location::of`], for a place of the source whose indices are not known yet.
    fn future_location(&self, frame: &Frame, place: Value) -> Option<(Location, bool)> {
        match (&frame.function[place].op, frame.function[place].args.first()) {
            (Op::Field(index), Some(&whole)) => {
                let (mut location, is_exact) = self.future_location(frame, whole)?;
                location.path.extend(is_exact.then_some(*index));
                Some((location, is_exact))
            }
            (Op::Index, Some(&whole)) => Some((self.future_location(frame, whole)?.0, false)),
            _ => Location::of(&self.builder.function, frame.values[place.index()]?),
        }
    }

    pub(super) fn leave(&mut self, region: Option<Value>) {
        if let Some(region) = region.filter(|_| !self.builder.is_left()) {
            *self.breaks.entry(region).or_default() += 1;
            self.builder.effect(Op::Break(region), &[]);
        }
    }

    pub(super) fn open_scope(&mut self) -> OpenScope {
        let label = self.builder.open(Op::Scope, &[]);
        self.builder.begin_block();
        OpenScope { label, mark: self.stores.mark() }
    }

    /// Drops the scope with all that was added to it.
    pub(super) fn abandon_scope(&mut self, scope: OpenScope) {
        drop(self.builder.end_block());
        self.stores.undo(scope.mark);
    }

    /// A scope that needs no `Break` leaves only its instructions behind.
    pub(super) fn close_scope(&mut self, OpenScope { label, mark }: OpenScope) {
        let mut block = self.builder.end_block();
        let mut exits = self.breaks.remove(&label).unwrap_or(0);
        exits -= u32::from(self.pop_break(&mut block, label));
        if exits > 0 {
            self.stores.forget_since(mark, label);
        }
        if (1..=MAX_EXITS_NESTED).contains(&exits) {
            exits -= self.nest_exits(&mut block, label);
        }
        if exits > 0 {
            return self.builder.close(label, vec![block]);
        }
        block.into_iter().for_each(|value| self.builder.append(value));
    }

    fn pop_break(&self, block: &mut Block, label: Value) -> bool {
        block.pop_if(|last| self.builder.function[*last].op == Op::Break(label)).is_some()
    }

    /// Turns `if (c) { a; break; } b` into `if (c) { a } else { b }`, in a block that ends the scope.
    /// Gives the number of breaks that it removed.
    fn nest_exits(&mut self, block: &mut Block, label: Value) -> u32 {
        let removed = u32::from(self.pop_break(block, label));
        let function = &self.builder.function;
        let exits = |branch: &Block| branch.last().is_some_and(|&last| function[last].op == Op::Break(label));
        let is_branch = |value: &Value| matches!(function[*value].op, Op::If(_));
        let first_exit = block.iter().position(|value| is_branch(value) && function[*value].blocks.iter().any(exits));
        let Some(index) = first_exit.or_else(|| block.last().filter(|last| is_branch(last)).map(|_| block.len() - 1))
        else {
            return removed;
        };
        let (branch, rest) = (block[index], block.split_off(index + 1));
        let mut branches = std::mem::take(&mut self.builder.function[branch].blocks);
        if let Some(open) = branches.iter_mut().find(|branch| !self.builder.function.is_left(branch)) {
            open.extend(rest);
        }
        let nested: u32 = branches.iter_mut().map(|branch| self.nest_exits(branch, label)).sum();
        self.builder.function[branch].blocks = branches;
        removed + nested
    }
}
