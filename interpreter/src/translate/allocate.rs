//! Register allocation: drops the steps that nothing needs, and lets temporaries share registers.
//!
//! Few registers keep a batch in the processor's first cache. Variables keep their order, and so stay consecutive.

use crate::code::{Action, Argument, Code, Register};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lifetime {
    /// From the step that writes it to the last that reads it.
    Temporary,
    Whole,
}

pub(super) fn allocate(code: &mut Code, lifetimes: &[Lifetime]) {
    let last_uses = last_uses(code, lifetimes.len());

    let mut count = 0;
    let mut fresh = || {
        count += 1;
        Register(count - 1)
    };
    let mut assigned: Vec<_> = lifetimes.iter().map(|&it| (it == Lifetime::Whole).then(&mut fresh)).collect();
    let mut expiring = vec![Vec::new(); code.steps.len()];
    let mut free = Vec::new();
    for (position, step) in code.steps.iter_mut().enumerate() {
        // A result never shares a register with its own operands, so that a trap can show them.
        let result = *assigned[step.result.index()].get_or_insert_with(|| {
            let register = free.pop().unwrap_or_else(&mut fresh);
            expiring[last_uses[step.result.index()].max(position)].push(register);
            register
        });
        step.result = result;
        step.operands = step.operands.map(|operand| assigned[operand.index()].unwrap_or(Register::ZERO));
        free.append(&mut expiring[position]);
    }
    code.register_count = count as usize;
    rename_in_tables(code, |register| assigned[register.index()].unwrap_or(Register::ZERO));
}

pub(super) fn remove_dead_steps(code: &mut Code, lifetimes: &[Lifetime]) {
    let mut is_needed: Vec<bool> = lifetimes.iter().map(|&it| it == Lifetime::Whole).collect();
    let mut is_kept = vec![false; code.steps.len()];
    for (position, step) in code.steps.iter().enumerate().rev() {
        if !step.action.only_computes() || is_needed[step.result.index()] {
            is_kept[position] = true;
            step.operands.iter().for_each(|operand| is_needed[operand.index()] = true);
        }
    }

    let count_before = |kept: &mut u32, &is_kept: &bool| Some(std::mem::replace(kept, *kept + u32::from(is_kept)));
    let moved: Vec<u32> = is_kept.iter().scan(0, count_before).collect();
    for step in &mut code.steps {
        if let Action::Repeat { start } = &mut step.action {
            *start = moved[*start as usize];
        } else if let Some(next) = step.action.next_mut() {
            *next = moved[*next as usize];
        }
    }
    let (mut steps, mut locations) = (is_kept.iter(), is_kept.iter());
    code.steps.retain(|_| steps.next() == Some(&true));
    code.locations.retain(|_| locations.next() == Some(&true));
}

/// For each register, the last step that needs it. A loop needs to its end what it reads from before its start.
fn last_uses(code: &Code, register_count: usize) -> Vec<usize> {
    let mut definitions = vec![0; register_count];
    code.steps.iter().enumerate().for_each(|(position, step)| definitions[step.result.index()] = position);

    let mut last_uses = vec![0; register_count];
    // The start and end of the loops around the step, from the outermost.
    let mut loops: Vec<(usize, usize)> = Vec::new();
    for (position, step) in code.steps.iter().enumerate().rev() {
        while loops.pop_if(|(start, _)| *start > position).is_some() {}
        if let Action::Repeat { start } = step.action {
            loops.push((start as usize, position));
        }
        for operand in step.operands.map(Register::index) {
            let outermost = loops.get(loops.partition_point(|&(start, _)| start <= definitions[operand]));
            last_uses[operand] = last_uses[operand].max(outermost.map_or(position, |&(_, end)| end));
        }
    }
    last_uses
}

fn rename_in_tables(code: &mut Code, renamed: impl Fn(Register) -> Register) {
    let rename = |register: &mut Register| *register = renamed(*register);
    code.constants.iter_mut().map(|(register, _)| register).chain(&mut code.group_count).for_each(rename);
    code.inputs.iter_mut().chain(&mut code.outputs).for_each(|port| rename(&mut port.first));
    code.variables.iter_mut().for_each(|variable| variable.first = renamed(Register(variable.first)).0);
    for local in &mut code.locals {
        local.registers = local.registers.iter().copied().map(&renamed).collect();
    }
    for argument in code.formats.iter_mut().flat_map(|format| &mut format.arguments) {
        if let Argument::Numbers(_, registers) = argument {
            registers.iter_mut().for_each(rename);
        }
    }
    for step in &mut code.textures {
        [&mut step.texture, &mut step.sampler, &mut step.level].into_iter().for_each(rename);
        step.coordinate.iter_mut().chain(&mut step.channels).for_each(rename);
        step.lowest_level.iter_mut().chain(&mut step.compare).for_each(rename);
        step.gradient.iter_mut().flatten().chain(&mut step.offsets).flatten().for_each(rename);
    }
}
