//! Counts the iterations of loops such as `for (int i = 0; i < 8; i++)`, which need no `[MaxIters]`.

use crate::ir::{Constant, Function, Op, Value, evaluate};

const MAX_COUNTED: u32 = 1 << 16;

/// Gives each loop that states no limit the one that its counter implies, if there is one.
pub(super) fn bound_loops(function: &mut Function) {
    let mut blocks = vec![&function.body];
    function.walk(&function.body, &mut |_, instruction| blocks.extend(&instruction.blocks));
    let loops = blocks.into_iter().flat_map(|block| (0..block.len()).map(move |at| (block[at], &block[..at])));
    let counts: Vec<_> =
        loops.filter_map(|(value, before)| Some((value, trip_count(function, value, before)?))).collect();
    for (value, count) in counts {
        if let Op::Loop(hints) = &mut function[value].op {
            hints.max_iterations.get_or_insert(count);
        }
    }
}

/// `before` is what precedes the loop in its block.
fn trip_count(function: &Function, region: Value, before: &[Value]) -> Option<u32> {
    let (Op::Loop(_), [body, continuing]) = (&function[region].op, &function[region].blocks[..]) else { return None };
    if function.is_left(body) && !function.any(body, &mut |it| it.op == Op::Continue(region)) {
        return Some(1);
    }
    let test = body.iter().position(|&value| function[value].op == Op::While)?;
    let condition = *function[body[test]].args.first()?;
    let counter = function[condition].args.iter().find_map(|&arg| loaded_local(function, arg))?;

    let changes = |value: Value| {
        function.any(&[value], &mut |instruction| !instruction.op.only_reads() && instruction.args.contains(&counter))
    };
    let stored = |value: Value| (function[value].op == Op::Store).then(|| function[value].args[1]);
    let mut count = function.constant(stored(*before.iter().rfind(|&&value| changes(value))?)?)?.clone();

    // The one step must come after the test, and no `continue` may skip it.
    let &[step] = &Vec::from_iter(body.iter().chain(continuing).copied().filter(|&value| changes(value)))[..] else {
        return None;
    };
    let can_be_skipped = body.contains(&step) && function.any(body, &mut |it| it.op == Op::Continue(region));
    if can_be_skipped || body[..test].contains(&step) {
        return None;
    }
    for iterations in 0..MAX_COUNTED {
        if !value_of(function, condition, counter, &count)?.as_bool()? {
            return Some(iterations);
        }
        count = value_of(function, stored(step)?, counter, &count)?;
    }
    None
}

/// The local that a value is read from, perhaps with a conversion.
fn loaded_local(function: &Function, value: Value) -> Option<Value> {
    match (&function[value].op, &function[value].args[..]) {
        (Op::Load, &[place]) if function[place].op == Op::Local => Some(place),
        (Op::Convert, &[converted]) => loaded_local(function, converted),
        _ => None,
    }
}

/// What an operation on the counter and constants gives while the counter holds `count`.
fn value_of(function: &Function, value: Value, counter: Value, count: &Constant) -> Option<Constant> {
    let leaf = |value: Value| match (&function[value].op, &function[value].args[..]) {
        (Op::Constant(constant), _) => Some(constant.clone()),
        _ if loaded_local(function, value) == Some(counter) => match function[value].op {
            Op::Load => Some(count.clone()),
            _ => value_of(function, value, counter, count),
        },
        _ => None,
    };
    let instruction = &function[value];
    let operands = instruction.args.iter().map(|&arg| leaf(arg)).collect::<Option<Vec<_>>>()?;
    let known: Vec<_> =
        instruction.args.iter().zip(&operands).map(|(&arg, constant)| (function[arg].ty, constant)).collect();
    evaluate(&instruction.op, &known, instruction.ty)
}
