//! Modules: functions and globals linked by key, and the entry points that reach them.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::intrinsic::MathOp;
use super::*;

/// Keys from here up are left to the passes.
pub const FIRST_GENERATED_KEY: u64 = 1 << 63;

/// Names a function in whatever module holds it. The producer chooses the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FunctionId(pub u64);

/// Names a global in whatever module holds it. The producer chooses the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GlobalId(pub u64);

/// Cloning one shares its functions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Module {
    /// In any order.
    pub functions: IndexMap<FunctionId, Arc<Function>, FxBuildHasher>,
    /// Every uniform of the program in the order of declaration, used or not, because they share
    /// one buffer. Other globals need only be here if they are used.
    pub globals: IndexMap<GlobalId, Global, FxBuildHasher>,
    pub entry_points: Vec<EntryPoint>,
    /// The buffer for the ordinary data of uniforms that are in no block.
    pub loose_uniforms: ImplicitBuffer,
    /// The descriptor set of the bindless heap.
    pub heap_set: u32,
    /// The structs that are differentiable. Empty unless the module has a derivative, as are the rules.
    pub differentials: FxHashMap<Type, Differential>,
    /// The `DifferentialPtrPair` of each `IDifferentiablePtrType`.
    pub reference_pairs: FxHashMap<Type, Type>,
    /// The `dzero` and `dadd` that the source writes, by the type that declares them.
    pub sum_rules: FxHashMap<Type, SumRule>,
    /// How to differentiate a primitive, by the type of its first operand.
    pub math_rules: FxHashMap<(MathOp, Type), MathRule>,
    /// How a composite lies in a byte buffer, if not in its natural layout.
    pub byte_buffer_rule: Option<Packing>,
    /// For each global that the passes have split off a uniform, where it was.
    pub parts: FxHashMap<GlobalId, UniformPart>,
    /// The qualifiers that locals and parameters give to handles. They hold for every resource of the handle's type.
    pub qualified_handles: FxHashMap<Type, MemoryQualifiers>,
    /// `discard` must not merely demote the invocation.
    pub discard_terminates: bool,
    /// SPIR-V specialises the size of a thread group through the `WorkgroupSize` built-in.
    pub specializes_built_in_size: bool,
    /// The extensions that the source asks for by name, in the target's own language.
    pub extensions: Vec<Name>,
    /// The capabilities that the source asks SPIR-V for by number.
    pub capabilities: Vec<rspirv::spirv::Capability>,
    /// Text that the source asks to have at the top of the output.
    pub preludes: Vec<Name>,
    /// How long the static variables of exported functions live.
    pub export_statics: StaticLifetime,
    pub bound_kernels: Vec<BoundKernel>,
    generated_keys: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StaticLifetime {
    /// That of the shader which they are linked into, so nothing here can initialise them.
    #[default]
    Unknown,
    /// Each call is a thread.
    Call,
    Process,
}

/// A CUDA kernel that Python launches by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoundKernel {
    pub name: Name,
    /// It has no body.
    pub signature: Arc<Function>,
    /// They are kernels with the same parameters.
    pub has_derivatives: bool,
}

impl BoundKernel {
    /// What the symbol of such a kernel has before its name.
    pub const PREFIX: &str = "__kernel__";

    /// What a derivative has after the name.
    pub fn suffix(direction: Direction) -> &'static str {
        if direction == Direction::Forward { "_fwd_diff" } else { "_bwd_diff" }
    }
}

/// A resource in a uniform, or the ordinary data of a block in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UniformPart {
    pub whole_id: GlobalId,
    /// It may no longer be among the module's globals.
    pub whole: Arc<Global>,
    pub path: FieldPath,
}

/// The type of a struct's derivative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Differential {
    pub ty: Type,
    /// One for each field of the struct.
    pub fields: Vec<Counterpart>,
    /// For each field of `ty`, the type whose `dzero` and `dadd` apply to it.
    pub primals: Vec<Type>,
}

/// What stands for a field in a [`Differential`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counterpart {
    None,
    /// The field with this index is its derivative.
    Derivative(u32),
    /// The field with this index repeats it, as a derivative's `hasValue` does an `Optional`'s.
    Copy(u32),
}

/// Where one is absent, it goes field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SumRule {
    pub zero: Option<FunctionId>,
    pub add: Option<FunctionId>,
}

/// The library's functions that say what the derivative of a primitive is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MathRule {
    /// For each operand of a primitive that works component by component: a function of all the
    /// operands and a derivative, which multiplies that by the slope. `None` where the slope is zero.
    pub slopes: Vec<Option<FunctionId>>,
    /// For any other primitive: the same function, written with simpler ones.
    pub expansion: Option<FunctionId>,
}

/// A constant buffer that the source does not declare.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ImplicitBuffer {
    /// Its path is empty.
    pub binding: Binding,
    pub layout: MemoryLayout,
}

impl Default for ImplicitBuffer {
    fn default() -> ImplicitBuffer {
        ImplicitBuffer { binding: Binding::default(), layout: MemoryLayout::new(Packing::Std140, Major::Row) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Global {
    pub name: Name,
    pub ty: Type,
    pub storage: Storage,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Storage {
    /// A shader parameter, read-only: data, resources, blocks, or any mix of them.
    Uniform(Uniform),
    /// Read-only, and set when the pipeline is made. Its type is a scalar.
    Specialization { id: u32, default: Constant },
    /// One for each thread group.
    GroupShared(MemoryQualifiers),
    /// One for each thread. The initialiser has no parameters and returns the first value.
    Static { initializer: Option<FunctionId> },
    /// `static const`: as `Static`, but never written, so its uses can be replaced by its value.
    Constant { initializer: FunctionId },
    /// A `Constant` whose initialiser the passes have evaluated.
    Table(Constant),
    /// What the stage receives. Entry-point legalisation makes these. Once globals are split, each
    /// has one [`Varying`], and a system value has its [canonical type](super::SystemValue::canonical_type).
    Input(Vec<Varying>),
    /// What the stage hands on.
    Output(Vec<Varying>),
    /// What a ray-tracing or mesh stage shares with the one that started it.
    Payload(PayloadKind),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Uniform {
    /// One for each resource inside, and one for each block that has ordinary data.
    pub bindings: Vec<Binding>,
    /// As on a [`Field`](super::Field), for the ordinary data.
    pub major: Option<Major>,
    /// Of that data among the loose uniforms, if the source places any of them.
    pub offset: Option<u32>,
    /// The value of its initialiser, for the interpreter.
    pub initial: Option<Constant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PayloadKind {
    Ray,
    Callable,
    HitAttributes,
    /// From an amplification shader to its mesh shaders.
    Task,
}

impl Storage {
    /// Whether every load from the global gives the same value.
    pub fn is_read_only(&self) -> bool {
        !matches!(self, Storage::GroupShared(_) | Storage::Static { .. } | Storage::Output(_) | Storage::Payload(_))
    }

    pub fn initializer(&self) -> Option<FunctionId> {
        match *self {
            Storage::Static { initializer } => initializer,
            Storage::Constant { initializer } => Some(initializer),
            _ => None,
        }
    }
}

impl Module {
    fn generate_key(&mut self) -> u64 {
        self.generated_keys += 1;
        FIRST_GENERATED_KEY + self.generated_keys
    }

    /// A key for a function that a pass is about to add.
    pub fn new_function_id(&mut self) -> FunctionId {
        FunctionId(self.generate_key())
    }

    pub fn add_function(&mut self, function: Function) -> FunctionId {
        let id = self.new_function_id();
        self.functions.insert(id, Arc::new(function));
        id
    }

    pub fn function(&self, id: FunctionId) -> Result<&Arc<Function>> {
        self.functions.get(&id).ok_or_else(|| Error::internal(Origin::NONE, "a function was not linked"))
    }

    pub fn global(&self, id: GlobalId) -> Result<&Global> {
        self.globals.get(&id).ok_or_else(|| Error::internal(Origin::NONE, "a global was not linked"))
    }

    /// The rule for an instruction, if it is a primitive that has one.
    pub fn math_rule(&self, function: &Function, value: Value) -> Option<&MathRule> {
        let Op::Intrinsic(Intrinsic::Math(op)) = function[value].op else { return None };
        self.math_rules.get(&(op, function[*function[value].args.first()?].ty))
    }

    /// The first instruction in any function that passes the test.
    pub fn first_instruction(&self, test: impl Fn(&Instruction) -> bool) -> Option<&Instruction> {
        self.functions.values().find_map(|function| Some(&function[*function.find(&test).first()?]))
    }

    /// The functions that the outside can call: entry points and exports.
    pub fn roots(&self) -> Vec<FunctionId> {
        let stages =
            self.entry_points.iter().flat_map(|entry| [Some(&entry.signature), entry.patch_constants.as_ref()]);
        let exports = self.functions.iter().filter(|(_, function)| matches!(function.linkage, Linkage::Export(_)));
        stages.flatten().map(|stage| stage.function).chain(exports.map(|(&id, _)| id)).collect()
    }

    /// The given functions and all that they call, each after its callees unless they recurse.
    pub fn reachable_from(&self, roots: impl IntoIterator<Item = FunctionId>) -> Vec<FunctionId> {
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        let mut pending: Vec<_> = roots.into_iter().map(|root| (root, false)).collect();
        pending.reverse();
        while let Some((id, callees_done)) = pending.pop() {
            if callees_done {
                order.push(id);
            } else if let Some(function) = self.functions.get(&id).filter(|_| seen.insert(id)) {
                pending.push((id, true));
                pending.extend(function.calls().into_iter().rev().map(|(callee, _)| (callee, false)));
            }
        }
        order
    }

    pub fn add_global(&mut self, global: Global) -> GlobalId {
        let id = GlobalId(self.generate_key());
        self.globals.insert(id, global);
        id
    }
}
