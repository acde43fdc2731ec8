//! Makes every `Break` and `Continue` one that C and SPIR-V have.
//!
//! Afterwards a `Break` leaves the innermost region, and a `Continue` crosses nothing but switches.
//! A jump that goes further sets a flag, which is tested after each region on the way.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::rewrite::{Copier, Rewrite};
use crate::ir::*;

pub(super) fn run(module: &mut Module) -> Result<()> {
    for function in module.functions.values_mut() {
        super::returns::restore(function);
        let mut far = Vec::new();
        find_far_jumps(function, &function.body, &mut Vec::new(), &mut far);
        if !far.is_empty() {
            let mut pass = Breaks {
                copier: Copier::new(function),
                far,
                flags: FxHashMap::default(),
                regions: Vec::new(),
                passing: Vec::new(),
            };
            pass.body()?;
            *function = Arc::new(pass.copier.builder.finish());
        }
    }
    Ok(())
}

fn can_be_left(op: &Op) -> bool {
    matches!(op, Op::Scope | Op::Loop(_) | Op::Switch(_))
}

/// Whether a jump inside these regions, the innermost last, needs a flag.
fn is_far(function: &Function, jump: &Op, regions: &[Value]) -> bool {
    match jump {
        Op::Break(target) => regions.last() != Some(target),
        Op::Continue(target) => {
            regions.iter().rfind(|&&region| !matches!(function[region].op, Op::Switch(_))) != Some(target)
        }
        _ => false,
    }
}

fn find_far_jumps(function: &Function, block: &[Value], regions: &mut Vec<Value>, far: &mut Vec<Op>) {
    for &value in block {
        let Instruction { op, blocks, .. } = &function[value];
        if is_far(function, op, regions) {
            far.push(op.clone());
        }
        let depth = regions.len();
        regions.extend(can_be_left(op).then_some(value));
        blocks.iter().for_each(|nested| find_far_jumps(function, nested, regions, far));
        regions.truncate(depth);
    }
}

/// Jumps and regions are those of the old function.
struct Breaks<'f> {
    copier: Copier<'f>,
    far: Vec<Op>,
    flags: FxHashMap<Op, Value>,
    regions: Vec<Value>,
    /// The jumps that have left the innermost region on their way further.
    passing: Vec<Op>,
}

impl Breaks<'_> {
    fn declare_flag(&mut self, jump: Op, name: &str) {
        if self.far.contains(&jump) {
            let builder = &mut self.copier.builder;
            let (flag, clear) = (builder.local(name, Type::bool()), builder.bool(false));
            builder.store(flag, clear);
            self.flags.insert(jump, flag);
        }
    }

    /// Goes as far towards the jump's target as one instruction can.
    fn step(&mut self, jump: &Op) {
        let step = match (jump, self.regions.last()) {
            (_, Some(&innermost)) if is_far(self.copier.source, jump, &self.regions) => {
                if !self.passing.contains(jump) {
                    self.passing.push(jump.clone());
                }
                Op::Break(self.copier.get(innermost))
            }
            (Op::Continue(target), _) => Op::Continue(self.copier.get(*target)),
            (Op::Break(target), _) => Op::Break(self.copier.get(*target)),
            _ => return,
        };
        self.copier.builder.effect(step, &[]);
    }
}

impl<'f> Rewrite<'f> for Breaks<'f> {
    fn copier(&mut self) -> &mut Copier<'f> {
        &mut self.copier
    }

    fn instruction(&mut self, old: Value) -> Result<()> {
        let op = &self.copier.source[old].op;
        match self.flags.get(op) {
            Some(&flag) if is_far(self.copier.source, op, &self.regions) => {
                let set = self.copier.builder.bool(true);
                self.copier.builder.store(flag, set);
                self.step(op);
            }
            _ => _ = self.copier.copy(old),
        }
        Ok(())
    }

    fn enter_block(&mut self, region: Value, index: usize) {
        if index == 0 {
            self.declare_flag(Op::Continue(region), "continued");
        }
    }

    fn region(&mut self, old: Value) -> Result<()> {
        if !can_be_left(&self.copier.source[old].op) {
            return self.copy_region(old);
        }
        self.declare_flag(Op::Break(old), "done");
        let outer = std::mem::take(&mut self.passing);
        self.regions.push(old);
        self.copy_region(old)?;
        self.regions.pop();
        for jump in std::mem::replace(&mut self.passing, outer) {
            let Some(&flag) = self.flags.get(&jump) else { continue };
            let is_set = self.copier.builder.load(flag);
            self.copier.builder.begin_block();
            self.step(&jump);
            let builder = &mut self.copier.builder;
            let then = builder.end_block();
            builder.branch(is_set, then, Block::new());
        }
        Ok(())
    }
}
