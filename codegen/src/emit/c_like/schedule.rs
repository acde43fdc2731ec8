//! Which instructions of a function become statements, and which fold into the expressions that use them.
//!
//! A value folds where that changes neither how often it is computed nor what it sees: it has one use, or is no more
//! than a name, and nothing writes between its own position and that of the statement it ends up in.

use rustc_hash::FxHashMap;

use super::choice::is_choice;
use crate::ir::*;

/// Deeper expressions are cut by a variable, which bounds the printer's recursion and the length of a line.
const MAX_DEPTH: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    /// Printed at each use, if it has any.
    Folded,
    /// A statement, which declares a variable if the result is used.
    Statement { is_used: bool },
    /// A `Local` that the first `Store` to it declares.
    DeclaredByStore,
    /// That `Store`.
    Declares,
}

#[derive(Default)]
pub(super) struct ExpressionSchedule {
    fates: Vec<Fate>,
    positions: Vec<u32>,
    /// Where each value is last needed.
    last_uses: Vec<u32>,
    /// For each region, the position after its last instruction.
    ends: FxHashMap<Value, u32>,
    /// The earlier value whose variable a value takes over.
    predecessors: FxHashMap<Value, Value>,
}

/// An instruction in the order of the text.
struct Step {
    value: Value,
    block: u32,
    /// The innermost loop around it.
    in_loop: Option<Value>,
    /// How many earlier steps write, and how many read or write.
    writes_before: u32,
    accesses_before: u32,
}

/// What the statements that need a value ask of it.
#[derive(Clone, Copy, Default)]
struct Demand {
    copies: u32,
    /// The position at which the last of them is evaluated.
    anchor: u32,
    /// The block of those statements, or `None` if there are several.
    block: Option<u32>,
    /// It would only be evaluated on one side of a `?:`, `&&` or `||`.
    is_conditional: bool,
    depth: u32,
}

/// What calling each function does.
pub(super) type Effects = FxHashMap<FunctionId, Effect>;

/// What a call to `function` does to the memory that its caller can see.
pub(super) fn effect_of_call(module: &Module, function: &Function, callees: &Effects) -> Effect {
    let has_places = function.parameters.iter().any(|parameter| parameter.mode != Mode::In);
    let mut most = if has_places { Effect::Reads } else { Effect::Pure };
    function.walk(&function.body, &mut |_, instruction| {
        let is_local = || instruction.args.first().is_some_and(|&place| function[function.root(place)].op == Op::Local);
        if !(matches!(instruction.op, Op::Load | Op::Store) && is_local()) {
            most = most.max(effect(module, function, instruction, callees));
        }
    });
    if matches!(function.linkage, Linkage::Import(_)) { Effect::Writes } else { most }
}

fn effect(module: &Module, function: &Function, instruction: &Instruction, callees: &Effects) -> Effect {
    match &instruction.op {
        Op::Load if instruction.args.first().is_some_and(|&place| is_read_only(module, function, place)) => {
            Effect::Pure
        }
        Op::Load => Effect::Reads,
        Op::Intrinsic(intrinsic) => intrinsic.effect(),
        Op::Call(callee) => callees.get(callee).copied().unwrap_or(Effect::Writes),
        Op::Store | Op::SpirvAsm(_) | Op::TargetCode(_) | Op::AppendVertex | Op::RestartStrip | Op::Discard => {
            Effect::Writes
        }
        _ => Effect::Pure,
    }
}

fn is_read_only(module: &Module, function: &Function, place: Value) -> bool {
    let root = &function[function.root(place)];
    match (&root.op, root.args.first()) {
        (Op::Global(id), _) => module.globals.get(id).is_some_and(|global| global.storage.is_read_only()),
        (Op::Content | Op::Element, Some(&handle)) => {
            function[handle].ty.as_resource().is_some_and(|it| !it.is_writable())
        }
        _ => false,
    }
}

impl ExpressionSchedule {
    pub fn new(module: &Module, function: &Function, callees: &Effects) -> Self {
        let count = function.instructions.len();
        let mut scheduler = Scheduler {
            function,
            effects: function.instructions.iter().map(|it| effect(module, function, it, callees)).collect(),
            steps: Vec::new(),
            local_writes: FxHashMap::default(),
            takes_addresses: function.any(&function.body, &mut |it| it.op == Op::AddressOf),
            blocks: 0,
            writes: 0,
            accesses: 0,
            schedule: Self {
                fates: vec![Fate::Folded; count],
                positions: vec![0; count],
                last_uses: vec![0; count],
                ..Self::default()
            },
        };
        scheduler.number(&function.body, None);
        scheduler.fold();
        scheduler.merge_declarations();
        scheduler.reuse_variables();
        scheduler.schedule
    }

    pub fn fate(&self, value: Value) -> Fate {
        self.fates[value.index()]
    }

    pub fn predecessor(&self, value: Value) -> Option<Value> {
        self.predecessors.get(&value).copied()
    }

    /// Whether nothing after `region` needs `value`.
    pub fn ends_within(&self, value: Value, region: Value) -> bool {
        self.ends.get(&region).is_some_and(|&end| self.last_uses[value.index()] < end)
    }
}

struct Scheduler<'f> {
    function: &'f Function,
    effects: Vec<Effect>,
    steps: Vec<Step>,
    /// For each local, the positions of what may write to it. Nothing else can, unless its address is taken.
    local_writes: FxHashMap<Value, Vec<u32>>,
    takes_addresses: bool,
    blocks: u32,
    writes: u32,
    accesses: u32,
    schedule: ExpressionSchedule,
}

impl Scheduler<'_> {
    fn number(&mut self, instructions: &[Value], in_loop: Option<Value>) {
        let block = self.blocks;
        self.blocks += 1;
        for &value in instructions {
            self.schedule.positions[value.index()] = self.steps.len() as u32;
            self.steps.push(Step { value, block, in_loop, writes_before: self.writes, accesses_before: self.accesses });
            self.writes += u32::from(self.effects[value.index()] == Effect::Writes);
            self.accesses += u32::from(self.effects[value.index()] != Effect::Pure);
            let instruction = &self.function[value];
            if self.effects[value.index()] == Effect::Writes {
                for root in instruction.args.iter().filter_map(|&arg| self.local_of(arg)).collect::<Vec<_>>() {
                    self.local_writes.entry(root).or_default().push(self.schedule.positions[value.index()]);
                }
            }
            let in_loop = if matches!(instruction.op, Op::Loop(_)) { Some(value) } else { in_loop };
            for nested in &instruction.blocks {
                self.number(nested, in_loop);
            }
            if !instruction.blocks.is_empty() {
                self.schedule.ends.insert(value, self.steps.len() as u32);
            }
        }
    }

    /// The local that a place is a part of.
    fn local_of(&self, place: Value) -> Option<Value> {
        Some(self.function.root(place)).filter(|&root| self.function[root].op == Op::Local)
    }

    /// Backwards, so that all uses of a value are settled before it is.
    fn fold(&mut self) {
        let mut demands = vec![Demand::default(); self.function.instructions.len()];
        for (position, step) in self.steps.iter().enumerate().rev() {
            let (instruction, demand) = (&self.function[step.value], demands[step.value.index()]);
            let has_result = !instruction.ty.is_void() && instruction.blocks.is_empty();
            if demand.copies == 0 && has_result && self.effects[step.value.index()] != Effect::Writes {
                continue;
            }
            let folds = demand.copies != 0 && self.can_fold(position as u32, demand);
            let mut own = Demand { depth: demand.depth + 1, ..demand };
            if !folds {
                self.schedule.fates[step.value.index()] = Fate::Statement { is_used: demand.copies != 0 };
                own = Demand { copies: 1, anchor: position as u32, block: Some(step.block), ..Demand::default() };
            } else if self.effects[step.value.index()] == Effect::Writes {
                own.anchor = position as u32;
            }
            // The blocks of a folded choice are evaluated where it ends up.
            for block in instruction.blocks.iter().filter(|_| folds) {
                self.function.walk(block, &mut |_, inner| {
                    for arg in &inner.args {
                        let anchor = &mut demands[arg.index()].anchor;
                        *anchor = own.anchor.max(*anchor);
                        self.schedule.last_uses[arg.index()] = *anchor;
                    }
                });
            }
            let is_logical =
                matches!(instruction.op, Op::Binary(BinaryOp::And | BinaryOp::Or)) && instruction.ty == Type::bool();
            for (index, arg) in instruction.args.iter().enumerate() {
                let is_lazy = index > 0 && (is_logical || instruction.op == Op::Select);
                // A place may be copied back after the call, so its indices must outlast that.
                let outlasts = matches!(instruction.op, Op::Call(_)) && self.function[*arg].ty.is_place();
                let outlasts =
                    outlasts && matches!(self.function[*arg].op, Op::Field(_) | Op::Index | Op::Element | Op::Deref);
                let total = &mut demands[arg.index()];
                *total = Demand {
                    copies: total.copies.saturating_add(own.copies),
                    anchor: total.anchor.max(own.anchor + u32::from(outlasts)),
                    block: own.block.filter(|_| total.copies == 0 || total.block == own.block),
                    is_conditional: total.is_conditional || own.is_conditional || is_lazy,
                    depth: total.depth.max(own.depth),
                };
                self.schedule.last_uses[arg.index()] = total.anchor;
            }
        }
    }

    fn can_fold(&self, position: u32, demand: Demand) -> bool {
        let step = &self.steps[position as usize];
        let instruction = &self.function[step.value];
        if matches!(instruction.op, Op::Local | Op::Precise) {
            return false;
        }
        // No target has variables for these.
        if instruction.ty.is_place() || instruction.ty.as_resource().is_some() || instruction.op == Op::NonUniform {
            return true;
        }
        let is_name =
            matches!(instruction.op, Op::Load | Op::Extract(_) | Op::Swizzle(_)) && self.has_fixed_address(instruction);
        let is_single = demand.copies == 1 && demand.block == Some(step.block);
        let local = instruction.args.first().filter(|_| instruction.op == Op::Load).and_then(|&it| self.local_of(it));
        // A copy says no more than the variable of the same name, or than an input, which a target may insist on seeing.
        let is_mere_copy = local.is_some_and(|local| self.function[local].name == instruction.name)
            || is_name && self.loads_whole_constant(step.value);
        let keeps_name = instruction.name.is_some() && !is_mere_copy;
        if keeps_name || !(is_single || is_name) || demand.depth >= MAX_DEPTH {
            return false;
        }
        if is_choice(instruction) {
            // What its blocks have folded was scheduled for their own positions, so nothing may be written from there on.
            return !demand.is_conditional && self.counts(position).0 == self.counts(demand.anchor).0;
        }
        let may_be_skipped = !matches!(instruction.op, Op::Call(_) | Op::Intrinsic(_) | Op::TargetCode(_));
        let anchor = self.past_loops(demand.anchor, position);
        if let Some(local) = local.filter(|_| !self.takes_addresses) {
            let writes = self.local_writes.get(&local).map_or(&[][..], Vec::as_slice);
            return writes.get(writes.partition_point(|&write| write < position)).is_none_or(|&next| next >= anchor);
        }
        let (from, to) = (self.counts(position + 1), self.counts(anchor));
        match self.effects[step.value.index()] {
            Effect::Pure => true,
            _ if demand.is_conditional && !may_be_skipped => false,
            Effect::Reads => from.0 == to.0,
            Effect::Writes => from.1 == to.1,
        }
    }

    fn loads_whole_constant(&self, value: Value) -> bool {
        let is_global = |place: &Value| matches!(self.function[*place].op, Op::Global(_));
        self.effects[value.index()] == Effect::Pure && self.function[value].args.iter().all(is_global)
    }

    /// Whether it names a part of a variable without computing an index or reading a buffer's element.
    fn has_fixed_address(&self, instruction: &Instruction) -> bool {
        let (Op::Load, Some(&(mut place))) = (&instruction.op, instruction.args.first()) else { return true };
        loop {
            match (&self.function[place].op, &self.function[place].args[..]) {
                (Op::Field(_), &[whole]) => place = whole,
                (Op::Index, &[whole, index]) if self.function.constant(index).is_some() => place = whole,
                // A whole block may have to be put together from its members.
                (Op::Content, _) => return place != instruction.args[0],
                (op, _) => return matches!(op, Op::Local | Op::Global(_) | Op::Parameter(_)),
            }
        }
    }

    /// A use in a loop that starts after `definition` happens again after all that the loop does.
    fn past_loops(&self, mut anchor: u32, definition: u32) -> u32 {
        let mut inner = self.steps.get(anchor as usize).and_then(|step| step.in_loop);
        while let Some(region) = inner.filter(|region| self.schedule.positions[region.index()] > definition) {
            anchor = self.schedule.ends[&region];
            inner = self.steps[self.schedule.positions[region.index()] as usize].in_loop;
        }
        anchor
    }

    fn counts(&self, position: u32) -> (u32, u32) {
        self.steps
            .get(position as usize)
            .map_or((self.writes, self.accesses), |step| (step.writes_before, step.accesses_before))
    }

    /// The passes make a value of each assignment to a variable. Where the one before is no longer needed, it is an
    /// assignment again.
    fn reuse_variables(&mut self) {
        let mut latest = FxHashMap::default();
        for (position, step) in (0..).zip(&self.steps) {
            let instruction = &self.function[step.value];
            if let Some(name) = &instruction.name
                && instruction.op != Op::Local
                && self.schedule.fate(step.value) == (Fate::Statement { is_used: true })
                && let Some(earlier) = latest.insert((step.block, name, instruction.ty), step.value)
                && self.schedule.last_uses[earlier.index()] <= position
            {
                self.schedule.predecessors.insert(step.value, earlier);
            }
        }
    }

    /// `T x; x = a;` becomes `T x = a;` where that store is the first use and is in the same block.
    fn merge_declarations(&mut self) {
        let mut undeclared: FxHashMap<Value, u32> = FxHashMap::default();
        for step in &self.steps {
            let instruction = &self.function[step.value];
            if instruction.op == Op::Local && self.schedule.fate(step.value) != Fate::Folded {
                undeclared.insert(step.value, step.block);
            }
            for (index, arg) in instruction.args.iter().enumerate() {
                if undeclared.remove(arg) == Some(step.block) && instruction.op == Op::Store && index == 0 {
                    self.schedule.fates[arg.index()] = Fate::DeclaredByStore;
                    self.schedule.fates[step.value.index()] = Fate::Declares;
                }
            }
        }
    }
}
