//! The uniformity analysis of WGSL's specification, over the IR.
//!
//! A function becomes a graph whose nodes are values, contents of variables and points of control flow. An edge says
//! that one node is uniform only if another is. Callees come first, and each is summarised for its callers.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::intrinsic::{BufferOp, StageOp, TextureAccess, TextureOp, WaveOp};
use crate::ir::*;

/// An instruction that reads what WGSL distrusts, but that is the same for all threads that read it together.
pub(super) type SharedRead = (FunctionId, Value);

/// Fails if a barrier, or one of these reads, may be reached by only some threads of a group.
pub(super) fn reads_that_barriers_need(module: &Module) -> Result<BTreeSet<SharedRead>> {
    let kernels = module.entry_points.iter().filter(|entry| entry.stage == Stage::Compute);
    let callees_first = module.reachable_from(kernels.map(|entry| entry.signature.function));
    let is_barrier = |it: &Instruction| matches!(it.op, Op::Intrinsic(Intrinsic::Barrier(_)));
    let mut functions = callees_first.iter().map(|id| &module.functions[id]);
    let mut needs = Needs::default();
    if !functions.any(|function| function.any(&function.body, &mut |it| is_barrier(it))) {
        return Ok(needs.reads);
    }

    // Each read that is found becomes a barrier itself, which may need further reads.
    loop {
        let (known, mut summaries) = (needs.reads.len(), FxHashMap::default());
        for &id in &callees_first {
            let summary = Analysis::new(module, id, &summaries, &mut needs).summarize()?;
            summaries.insert(id, summary);
        }
        if needs.reads.len() == known {
            return Ok(needs.reads);
        }
    }
}

#[derive(Default)]
struct Needs {
    reads: BTreeSet<SharedRead>,
    /// The static variables among those reads. Each thread has its own copy, so every store must be uniform too.
    statics: FxHashSet<GlobalId>,
}

/// Why a node may differ between threads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Thread,
    Parameter(usize),
    Read(SharedRead),
}

#[derive(Default)]
struct Summary {
    /// If it has a barrier: the parameters that must be uniform, as the control flow of its call must be.
    required: Option<Vec<Source>>,
    result: Vec<Source>,
    /// What each parameter holds afterwards, if it is a place.
    outputs: Vec<Vec<Source>>,
}

type Node = usize;

/// The node for what each local, and each parameter that is a place, holds.
type Variables = FxHashMap<Value, Node>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Jump {
    Break(Value),
    Continue(Value),
    Return,
}

#[derive(Default)]
struct Graph {
    edges: Vec<SmallVec<[Node; 4]>>,
    sources: FxHashMap<Node, Source>,
}

impl Graph {
    fn node(&mut self, edges: impl IntoIterator<Item = Node>) -> Node {
        self.edges.push(edges.into_iter().collect());
        self.edges.len() - 1
    }

    fn source(&mut self, source: Source) -> Node {
        let node = self.node([]);
        self.sources.insert(node, source);
        node
    }

    /// The sources that `start` depends on, apart from those behind a node that has been `visited`.
    fn reach(&self, start: Node, visited: &mut FxHashSet<Node>) -> Vec<Source> {
        let (mut pending, mut found) = (vec![start], BTreeSet::new());
        while let Some(node) = pending.pop() {
            if visited.insert(node) {
                found.extend(self.sources.get(&node));
                pending.extend(&self.edges[node]);
            }
        }
        found.into_iter().collect()
    }

    /// The variables where paths meet, or `None` if no path arrives.
    fn merge(&mut self, mut paths: Vec<Variables>) -> Option<Variables> {
        let mut merged = paths.pop()?;
        for path in paths {
            merged.retain(|variable, _| path.contains_key(variable));
            for (variable, node) in merged.iter_mut().filter(|(variable, node)| path[*variable] != **node) {
                *node = self.node([*node, path[variable]]);
            }
        }
        Some(merged)
    }
}

struct Analysis<'a> {
    module: &'a Module,
    id: FunctionId,
    function: &'a Function,
    summaries: &'a FxHashMap<FunctionId, Summary>,
    needs: &'a mut Needs,
    graph: Graph,
    /// For a place, the node of its address.
    values: FxHashMap<Value, Node>,
    /// The control flow at the current instruction.
    flow: Node,
    /// `None` where no path leads.
    variables: Option<Variables>,
    /// The variables at the jumps to each target that is still ahead.
    arrivals: FxHashMap<Jump, Vec<Variables>>,
    /// The jumps that have left a block of the open regions.
    jumps: Vec<Jump>,
    result: Node,
    required: Vec<(Node, Origin)>,
}

impl<'a> Analysis<'a> {
    fn new(
        module: &'a Module,
        id: FunctionId,
        summaries: &'a FxHashMap<FunctionId, Summary>,
        needs: &'a mut Needs,
    ) -> Self {
        let (function, mut graph) = (&*module.functions[&id], Graph::default());
        let (mut values, mut variables) = (FxHashMap::default(), Variables::default());
        for (index, parameter) in function.parameters.iter().enumerate() {
            let holder = if parameter.mode == Mode::In { &mut values } else { &mut variables };
            holder.insert(Value(index as u32), graph.source(Source::Parameter(index)));
        }
        let (flow, result, variables) = (graph.node([]), graph.node([]), Some(variables));
        let (arrivals, jumps, required) = Default::default();
        Self {
            module,
            id,
            function,
            summaries,
            needs,
            graph,
            values,
            flow,
            variables,
            arrivals,
            jumps,
            result,
            required,
        }
    }

    fn summarize(mut self) -> Result<Summary> {
        self.block(&self.function.body, None);
        self.arrive(Jump::Return);
        self.resume(Jump::Return);

        let reach = |node| self.graph.reach(node, &mut FxHashSet::default());
        let output = |index| self.variables.as_ref()?.get(&Value(index as u32)).copied().map(reach);
        let outputs = (0..self.function.parameters.len()).map(|index| output(index).unwrap_or_default()).collect();
        let mut summary = Summary { required: None, result: reach(self.result), outputs };

        let mut visited = FxHashSet::default();
        for &(node, origin) in &self.required {
            let parameters = summary.required.get_or_insert_default();
            for source in self.graph.reach(node, &mut visited) {
                match source {
                    Source::Thread => {
                        let message = "WGSL cannot express a barrier that only some threads of the group may reach";
                        return Err(Error::unsupported(origin.or(self.function.origin), message));
                    }
                    Source::Parameter(_) => parameters.push(source),
                    Source::Read((function, read)) => {
                        let function_read = &self.module.functions[&function];
                        self.needs.reads.insert((function, read));
                        self.needs.statics.extend(accessed_static(self.module, function_read, read));
                    }
                }
            }
        }
        Ok(summary)
    }

    fn block(&mut self, block: &[Value], region: Option<Value>) {
        for &value in block {
            if self.variables.is_some() {
                self.instruction(value, region);
            }
        }
    }

    /// A node that depends on the control flow and on these values.
    fn combine(&mut self, operands: &[Value]) -> Node {
        self.graph.node(operands.iter().filter_map(|operand| self.values.get(operand).copied()).chain([self.flow]))
    }

    fn depend(&mut self, node: Node, source: Source) {
        let source = self.graph.source(source);
        self.graph.edges[node].push(source);
    }

    fn instruction(&mut self, value: Value, region: Option<Value>) {
        let Instruction { op, args, origin, .. } = &self.function[value];
        let node = self.combine(args);
        self.values.insert(value, node);
        match (op, &args[..]) {
            (Op::Local, _) => self.assign(value, node),
            (Op::Load, &[place]) => self.load(value, place, node),
            (Op::Store, &[place, _]) => {
                self.assign(place, node);
                if accessed_static(self.module, self.function, value).is_some_and(|it| self.needs.statics.contains(&it))
                {
                    self.required.push((node, *origin));
                }
            }
            (Op::Call(callee), _) => self.call(value, *callee),
            (Op::Intrinsic(intrinsic), _) => self.intrinsic(value, *intrinsic, node),
            (Op::Scope | Op::If(_) | Op::Loop(_) | Op::Switch(_), _) => self.region(value, node),
            (Op::While, _) => {
                self.flow = node;
                if let Some(region) = region {
                    self.arrivals.entry(Jump::Break(region)).or_default().extend(self.variables.clone());
                }
            }
            (Op::Break(target), _) => self.jump(Jump::Break(*target)),
            (Op::Continue(target), _) => self.jump(Jump::Continue(*target)),
            // It prints as nothing in a function without a result.
            (Op::Unreachable, _) if self.function.result.is_void() => {}
            (Op::Return | Op::Unreachable, _) => {
                self.graph.edges[self.result].push(node);
                self.jump(Jump::Return);
            }
            _ => {}
        }
    }

    /// The node of what the variable holds that `place` is a part of.
    fn content(&self, place: Value) -> Option<Node> {
        self.variables.as_ref()?.get(&self.function.root(place)).copied()
    }

    fn assign(&mut self, place: Value, mut node: Node) {
        let root = self.function.root(place);
        if root != place {
            node = self.graph.node(self.content(place).into_iter().chain([node]));
        }
        if let (Op::Local | Op::Parameter(_), Some(variables)) = (&self.function[root].op, &mut self.variables) {
            variables.insert(root, node);
        }
    }

    fn load(&mut self, read: Value, place: Value, node: Node) {
        let root = &self.function[self.function.root(place)];
        match &root.op {
            Op::Local | Op::Parameter(_) => {
                let content = self.content(place);
                self.graph.edges[node].extend(content);
            }
            Op::Global(id) => match &self.module.globals[id].storage {
                Storage::Uniform(_) | Storage::Specialization { .. } | Storage::Table(_) => {}
                Storage::GroupShared(_) | Storage::Static { .. } | Storage::Constant { .. } => self.share(read, node),
                Storage::Input(leaves) if leaves.iter().all(is_uniform_input) => {}
                Storage::Input(_) | Storage::Output(_) | Storage::Payload(_) => self.depend(node, Source::Thread),
            },
            _ if self.is_writable(root.args.first()) => self.share(read, node),
            _ => {}
        }
    }

    fn is_writable(&self, handle: Option<&Value>) -> bool {
        handle.and_then(|&handle| self.function[handle].ty.as_resource()).is_some_and(Resource::is_writable)
    }

    fn share(&mut self, read: Value, node: Node) {
        if self.needs.reads.contains(&(self.id, read)) {
            self.required.push((node, self.function[read].origin));
        } else {
            self.depend(node, Source::Read((self.id, read)));
        }
    }

    fn intrinsic(&mut self, value: Value, intrinsic: Intrinsic, node: Node) {
        let is_writable = self.is_writable(self.function[value].args.first());
        match intrinsic {
            Intrinsic::Barrier(_) => self.required.push((node, self.function[value].origin)),
            // The entry point hands these on through private variables.
            Intrinsic::Stage(StageOp::WorkgroupCount) | Intrinsic::Wave(WaveOp::LaneCount | WaveOp::WaveCount) => {
                self.share(value, node)
            }
            Intrinsic::Buffer(BufferOp::ByteLoad)
            | Intrinsic::Texture(TextureOp { access: TextureAccess::Load, .. })
                if is_writable =>
            {
                self.share(value, node)
            }
            Intrinsic::Buffer(BufferOp::ByteLoad) | Intrinsic::Texture(_) | Intrinsic::TextureQuery(_) => {}
            _ if intrinsic.effect() == Effect::Pure => {}
            _ => self.depend(node, Source::Thread),
        }
    }

    fn call(&mut self, call: Value, callee: FunctionId) {
        let Instruction { args, origin, .. } = &self.function[call];
        let Some(summary) = self.summaries.get(&callee) else { return };
        let argument = |&arg: &Value| {
            let (node, content) = (self.combine(&[arg]), self.content(arg));
            self.graph.edges[node].extend(content);
            node
        };
        let arguments: Vec<Node> = args.iter().map(argument).collect();
        let apply = |it: &mut Self, sources: &[Source]| {
            let node = it.combine(&[]);
            for &source in sources {
                match source {
                    Source::Parameter(index) => it.graph.edges[node].push(arguments[index]),
                    Source::Thread | Source::Read(_) => it.depend(node, source),
                }
            }
            node
        };

        if let Some(required) = &summary.required {
            let node = apply(self, required);
            self.required.push((node, *origin));
        }
        let result = apply(self, &summary.result);
        self.values.insert(call, result);
        for (&place, output) in args.iter().zip(&summary.outputs).filter(|(arg, _)| self.function[**arg].ty.is_place())
        {
            let node = apply(self, output);
            self.graph.edges[node].extend(self.values.get(&place).copied());
            self.assign(place, node);
        }
    }

    /// Ends the current path at `target`.
    fn arrive(&mut self, target: Jump) {
        self.arrivals.entry(target).or_default().extend(self.variables.take());
    }

    /// Goes on from `target`, with all the paths that have arrived there.
    fn resume(&mut self, target: Jump) {
        self.variables = self.graph.merge(self.arrivals.remove(&target).unwrap_or_default());
    }

    fn jump(&mut self, jump: Jump) {
        self.jumps.push(jump);
        self.arrive(jump);
    }

    /// `start` is the control flow together with the region's condition.
    fn region(&mut self, region: Value, start: Node) {
        let (flow_before, jumps_before) = (self.flow, self.jumps.len());
        let ends = match &self.function[region].op {
            Op::Loop(_) => self.repeat(region, start),
            _ => self.branches(region, start),
        };
        self.resume(Jump::Break(region));

        // The threads meet again after the region, unless some may have jumped past its end.
        let mut escapes = self.jumps.split_off(jumps_before);
        escapes.retain(|&jump| jump != Jump::Break(region) && jump != Jump::Continue(region));
        self.flow = if escapes.is_empty() { flow_before } else { self.graph.node(ends) };
        self.jumps.append(&mut escapes);
    }

    /// Gives the control flow at the end of each block.
    fn branches(&mut self, region: Value, start: Node) -> Vec<Node> {
        let Instruction { op, blocks, .. } = &self.function[region];
        let (before, mut ends) = (self.variables.take(), vec![start]);
        for block in blocks {
            // A case of a switch may have fallen through to this one.
            let fallen = self.variables.take();
            self.flow = if fallen.is_some() { self.graph.node([start, self.flow]) } else { start };
            self.variables = self.graph.merge(fallen.into_iter().chain(before.clone()).collect());
            self.block(block, Some(region));
            ends.push(self.flow);
            if !matches!(op, Op::Switch(_)) {
                self.arrive(Jump::Break(region));
            }
        }
        self.arrive(Jump::Break(region));
        if matches!(op, Op::Switch(cases) if !cases.iter().any(|case| case.is_default)) {
            self.variables = before;
            self.arrive(Jump::Break(region));
        }
        ends
    }

    fn repeat(&mut self, region: Value, start: Node) -> Vec<Node> {
        self.flow = start;
        self.variables.iter_mut().flatten().for_each(|(_, node)| *node = self.graph.node([*node]));
        let at_start = self.variables.clone().unwrap_or_default();

        for block in &self.function[region].blocks {
            self.block(block, Some(region));
            self.arrive(Jump::Continue(region));
            self.resume(Jump::Continue(region));
        }

        // The next iteration starts with what this one leaves.
        if let Some(at_end) = self.variables.take() {
            self.graph.edges[start].push(self.flow);
            at_start.iter().for_each(|(variable, &node)| self.graph.edges[node].extend(at_end.get(variable).copied()));
        }
        vec![start, self.flow]
    }
}

fn is_uniform_input(leaf: &Varying) -> bool {
    matches!(leaf.system_value(), Some(SystemValue::GroupId | SystemValue::WaveLaneCount))
}

/// The static variable that a load or a store accesses.
fn accessed_static(module: &Module, function: &Function, access: Value) -> Option<GlobalId> {
    let Op::Global(id) = function[function.root(*function[access].args.first()?)].op else { return None };
    matches!(module.globals[&id].storage, Storage::Static { .. }).then_some(id)
}
