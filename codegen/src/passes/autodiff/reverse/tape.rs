//! What the sweep keeps for the way back.
//!
//! Each record is a variable of the derivative. Inside loops it is an array, with one dimension for
//! each loop, indexed by counters that the sweep counts up and the way back counts down.

use diagnostics::codes;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::linear::Primals;
use super::Reverse;
use crate::ir::{Block, Builder, Error, Function, Kept, MemoryLayout, Name, Op, Result, Type, Value};

const MAX_RECORD_BYTES: u64 = 1 << 26;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Record {
    Result(Value),
    /// What the place that is this argument of a call held before the call.
    Input(Value, usize),
    /// Whether execution went on after an instruction that may leave its block.
    Passed(Value),
    /// Whether this block of a `Switch` or a `Loop` was started.
    Entered(Value, usize),
    LastIteration(Value),
}

pub(super) struct Tape {
    /// The declarations of the records and counters.
    pub variables: Block,
    records: FxHashMap<Record, Value>,
    counters: FxHashMap<Value, Value>,
    /// The innermost loop around each instruction.
    enclosing_loops: FxHashMap<Value, Value>,
    /// How often the body of a loop can be started, counting the time that only tests the condition.
    iterations: FxHashMap<Value, u32>,
    exits: FxHashSet<Value>,
    error: Option<Error>,
}

impl Tape {
    pub fn new(source: &Function) -> Tape {
        let (variables, records, counters, enclosing_loops, iterations, exits, error) = Default::default();
        let mut tape = Tape { variables, records, counters, enclosing_loops, iterations, exits, error };
        tape.survey(source, &source.body, &mut Vec::new());
        tape
    }

    /// `path` has the regions around `block`, outermost first.
    fn survey(&mut self, source: &Function, block: &[Value], path: &mut Vec<Value>) {
        let innermost_loop = path.iter().copied().rfind(|&region| matches!(source[region].op, Op::Loop(_)));
        for &value in block {
            self.enclosing_loops.extend(innermost_loop.map(|region| (value, region)));
            let target = match source[value].op {
                Op::Break(region) | Op::Continue(region) => Some(Some(region)),
                Op::While => Some(innermost_loop),
                Op::Return => Some(None),
                Op::Loop(hints) => {
                    self.iterations.extend(hints.max_iterations.map(|most| (value, most.saturating_add(1))));
                    None
                }
                _ => None,
            };
            if let Some(target) = target {
                let left = path.iter().rev().take_while(|&&region| Some(region) != target);
                self.exits.extend(left.copied().chain([value]));
            }
            path.push(value);
            source[value].blocks.iter().for_each(|nested| self.survey(source, nested, path));
            path.pop();
        }
    }

    /// Whether what follows the instruction in its block may be skipped.
    pub fn may_leave(&self, value: Value) -> bool {
        self.exits.contains(&value)
    }

    pub fn iterations(&self, region: Value) -> Option<u32> {
        self.iterations.get(&region).copied()
    }

    pub fn has(&self, record: Record) -> bool {
        self.records.contains_key(&record)
    }

    pub fn counter(&self, region: Value) -> Option<Value> {
        self.counters.get(&region).copied()
    }

    /// Fails if a record has been asked for that there is no room for.
    pub fn check(&mut self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// The loops whose iterations each have a record of their own, innermost first.
    fn loops(&self, source: &Function, record: Record) -> Vec<Value> {
        let innermost = match record {
            Record::Entered(region, _) if matches!(source[region].op, Op::Loop(_)) => Some(region),
            Record::Result(value)
            | Record::Input(value, _)
            | Record::Passed(value)
            | Record::Entered(value, _)
            | Record::LastIteration(value) => self.enclosing_loops.get(&value).copied(),
        };
        std::iter::successors(innermost, |region| self.enclosing_loops.get(region).copied()).collect()
    }
}

/// The name of a value, or of the variable that it is read from.
fn source_name(function: &Function, value: Value) -> Option<&Name> {
    let read = function[value].args.first().filter(|_| function[value].op == Op::Load);
    function[value].name.as_ref().or(function[function.root(*read.unwrap_or(&value))].name.as_ref())
}

/// A variable that is not in any block yet.
pub(super) fn detached_local(builder: &mut Builder, name: Option<Name>, ty: Type) -> Value {
    builder.begin_block();
    let local = builder.emit(Op::Local, &[], ty.place());
    builder.function[local].name = name;
    drop(builder.end_block());
    local
}

impl Reverse<'_, '_> {
    pub(super) fn counter(&mut self, region: Value) -> Value {
        *self.tape.counters.entry(region).or_insert_with(|| {
            let counter = detached_local(&mut self.copier.builder, Some("iteration".into()), Type::int());
            self.tape.variables.push(counter);
            counter
        })
    }

    /// The record's place for the current iterations.
    pub(super) fn record_place(&mut self, record: Record) -> Value {
        let loops = self.tape.loops(self.copier.source, record);
        let variable = self.tape.records.get(&record).copied().unwrap_or_else(|| self.declare_record(record, &loops));
        loops.iter().rev().fold(variable, |array, &region| {
            let counter = self.counter(region);
            let iteration = self.copier.builder.load(counter);
            self.copier.builder.index(array, iteration)
        })
    }

    fn declare_record(&mut self, record: Record, loops: &[Value]) -> Value {
        let source = self.copier.source;
        let (subject, mut ty, word) = match record {
            Record::Result(value) => (value, source[value].ty, "saved"),
            Record::Input(call, index) => {
                (source[call].args[index], source[source[call].args[index]].ty.held(), "saved")
            }
            Record::Passed(value) => (value, Type::bool(), "passed"),
            Record::Entered(region, _) => (region, Type::bool(), "entered"),
            Record::LastIteration(region) => (region, Type::int(), "last_iteration"),
        };
        let name = source_name(source, subject).map_or(word.into(), |name| Name::from(format!("{word}_{name}")));
        let mut bytes = u64::from(MemoryLayout::NATURAL.size_of(ty));
        for &region in loops {
            let (iterations, origin) = (self.tape.iterations(region), source[region].origin);
            bytes = bytes.saturating_mul(iterations.unwrap_or(1).into());
            if iterations.is_none() {
                let message = "a backward derivative must know how often this loop can run; give it [MaxIters(n)] or [ForceUnroll]";
                self.tape.error = Some(Error::new(origin, codes::UNBOUNDED_DIFFERENTIATED_LOOP, message));
            } else if bytes > MAX_RECORD_BYTES {
                let message = format!(
                    "the backward derivative of this loop would keep more than {MAX_RECORD_BYTES} bytes of one value"
                );
                self.tape.error = Some(Error::unsupported(origin, message));
            }
            ty = Type::array(ty, iterations.unwrap_or(1));
        }
        // Outside loops a record is mostly forwarded away, and would only lend its name to the value.
        let variable = detached_local(&mut self.copier.builder, (!loops.is_empty()).then(|| name.clone()), ty);
        self.copier.builder.function.differentiation.records.push(Kept { name, ty, origin: source[subject].origin });
        self.tape.variables.push(variable);
        self.tape.records.insert(record, variable);
        variable
    }

    pub(super) fn replay(&mut self, record: Record) -> Value {
        let place = self.record_place(record);
        self.copier.builder.load(place)
    }

    /// A value of the function, on the way back. Resources cannot be kept in variables, so the way to
    /// one is taken again, as is the way to a place outside the function.
    pub(super) fn recall(&mut self, value: Value) -> Value {
        let source = self.copier.source;
        let instruction = &source[value];
        let is_reached_again = match (&instruction.op, &instruction.args[..]) {
            (op, _) if op.floats() => return self.copier.get(value),
            (Op::Load, &[place]) => instruction.ty.holds_resource() && is_outside(source, place),
            (Op::NonUniform, _) => true,
            (op, _) => op.is_pure() && (instruction.ty.holds_resource() || instruction.ty.is_place()),
        };
        if !is_reached_again {
            return self.replay(Record::Result(value));
        }
        let args: Vec<Value> = instruction.args.iter().map(|&arg| self.recall(arg)).collect();
        self.copier.builder.emit(instruction.op.clone(), &args, instruction.ty)
    }
}

/// Whether the place is no part of a local or a parameter.
pub(super) fn is_outside(function: &Function, place: Value) -> bool {
    !matches!(function[function.root(place)].op, Op::Local | Op::Parameter(_))
}

impl Primals for Reverse<'_, '_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.copier.builder
    }

    fn primal(&mut self, value: Value) -> Value {
        self.recall(value)
    }
}
