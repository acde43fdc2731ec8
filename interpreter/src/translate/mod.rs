//! From the IR to steps. Every call is inlined, and every value becomes one register for each of its scalars.
//!
//! So building a composite or taking it apart costs no step, and what a place is a part of is always known here.
//! Registers are numbered freely until `allocate` packs them.

mod allocate;
mod arithmetic;
mod buffer;
mod control;
mod invariants;
mod place;
mod stage;
mod texture;
mod wave;

use std::fmt::Display;
use std::rc::Rc;

use allocate::Lifetime;
use codegen::ir::{
    CallSite, Constant, EntryPoint, Error, Function, GlobalId, Instruction, Intrinsic, Module, Name, Op, Origin,
    Result, Scalar, Type, TypeKind, Value,
};
use control::Exit;
pub(crate) use place::POINTER_OFFSET_BITS;
use place::Place;
use rustc_hash::FxHashMap;

use crate::code::{Action, Code, Context, Location, Register, Step};
use crate::limits::{MAX_CODE_STEPS, MAX_SCALARS};
use crate::machine::truncate;
use crate::position::{Position, Sizes, carrier};
use crate::resources::Interface;

/// Blocks nest as deep as calls and statements together.
const STACK_RED_ZONE: usize = 256 << 10;
const STACK_GROWTH: usize = 4 << 20;

/// The registers of a value, in the order of its scalars.
type Scalars = Rc<[Register]>;

/// What a value of the IR has become.
#[derive(Clone)]
enum Meaning {
    Value(Scalars),
    Place(Place),
    Text(Name),
}

impl From<Vec<Register>> for Meaning {
    fn from(registers: Vec<Register>) -> Self {
        Self::Value(registers.into())
    }
}

#[derive(Clone)]
struct Operand {
    ty: Type,
    meaning: Meaning,
}

impl Operand {
    /// Empty for what is no value.
    fn scalars(&self) -> &[Register] {
        if let Meaning::Value(scalars) = &self.meaning { scalars } else { &[] }
    }

    /// A scalar stands for each component of a vector.
    fn component(&self, index: usize) -> Register {
        self.scalars().get(index).or(self.scalars().first()).copied().unwrap_or(Register::ZERO)
    }

    fn scalar(&self) -> Scalar {
        self.ty.held().scalar().or(carrier(self.ty.held())).unwrap_or(Scalar::U32)
    }
}

/// One inlined copy of a function.
struct Frame<'m> {
    function: &'m Function,
    values: Vec<Option<Meaning>>,
    /// The labels that `Break` and `Continue` go to, by region.
    breaks: FxHashMap<Value, u32>,
    continues: FxHashMap<Value, u32>,
    /// The label after the innermost loop.
    loop_end: Option<u32>,
    exit: Exit,
    /// For the instructions that have no origin of their own.
    origin: Origin,
    /// Where the caller has markers.
    call: Option<CallSite>,
}

struct Translator<'m> {
    module: &'m Module,
    entry: &'m EntryPoint,
    group_size: [u32; 3],
    sizes: &'m Sizes,
    interface: &'m mut Interface,
    code: Code,
    /// One for each register.
    lifetimes: Vec<Lifetime>,
    constants: FxHashMap<u64, Register>,
    known_bits: FxHashMap<Register, u64>,
    globals: FxHashMap<GlobalId, Place>,
    variable_scalars: u32,
    /// The steps whose `next` is the coming label of the current region.
    unresolved: Vec<usize>,
    /// Of the instruction being translated.
    location: Location,
    /// The instructions and scalars so far, which bound time and memory even where they give no step.
    work: usize,
}

pub(crate) fn translate(
    module: &Module,
    entry: &EntryPoint,
    group_size: [u32; 3],
    sizes: &Sizes,
    interface: &mut Interface,
) -> Result<Code> {
    let mut translator = Translator {
        module,
        entry,
        group_size,
        sizes,
        interface,
        code: Code { contexts: vec![Context::default()], ..Code::default() },
        lifetimes: vec![Lifetime::Whole],
        constants: FxHashMap::from_iter([(0, Register::ZERO)]),
        known_bits: FxHashMap::from_iter([(Register::ZERO, 0)]),
        globals: FxHashMap::default(),
        variable_scalars: 0,
        unresolved: Vec::new(),
        location: Location { origin: entry.origin, context: 0 },
        work: 0,
    };
    translator.inline(module.function(entry.signature.function)?, Vec::new())?;
    translator.resolve_skips();
    translator.effect(Action::End, &[]);

    let Translator { mut code, constants, mut lifetimes, .. } = translator;
    code.constants = constants.into_iter().map(|(bits, register)| (register, bits)).collect();
    allocate::remove_dead_steps(&mut code, &lifetimes);
    invariants::mark(&mut code, &mut lifetimes, interface);
    allocate::allocate(&mut code, &lifetimes);
    Ok(code)
}

impl<'m> Translator<'m> {
    fn block(&mut self, frame: &mut Frame<'m>, block: &[Value]) -> Result<()> {
        let declared = self.context().local;
        for &value in block {
            let instruction = &frame.function[value];
            self.location.origin = instruction.origin.or(frame.origin);
            let operands = instruction.args.iter().map(|&arg| self.operand(frame, arg)).collect::<Result<Vec<_>>>()?;
            let meaning =
                stacker::maybe_grow(STACK_RED_ZONE, STACK_GROWTH, || self.instruction(frame, value, operands))?;
            self.spend(1 + if let Some(Meaning::Value(scalars)) = &meaning { scalars.len() } else { 0 })?;
            frame.values[value.index()] = meaning;
        }
        if self.context().local != declared {
            self.enter(Context { local: declared, ..self.context().clone() });
        }
        Ok(())
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        /// A register in a value costs far less than a step.
        const WORK_PER_STEP: usize = 16;
        self.work += work;
        if self.code.steps.len().max(self.work / WORK_PER_STEP) > MAX_CODE_STEPS {
            let message = format!("`{}` is too long to be run: it has over {MAX_CODE_STEPS} steps", self.entry.name);
            return Err(Error::unsupported(self.location.origin, message));
        }
        Ok(())
    }

    fn operand(&mut self, frame: &mut Frame<'m>, value: Value) -> Result<Operand> {
        let Instruction { op, ty, .. } = &frame.function[value];
        let meaning = match (&frame.values[value.index()], op) {
            (Some(known), _) => return Ok(Operand { ty: *ty, meaning: known.clone() }),
            (None, Op::Constant(Constant::String(text))) => Meaning::Text(text.clone()),
            (None, Op::Constant(constant)) => self.constant(*ty, constant)?.into(),
            (None, Op::Global(id)) => Meaning::Place(self.global(*id)?),
            _ if ty.is_void() => Vec::new().into(),
            _ => return Err(self.malformed("a value is used before it is defined")),
        };
        frame.values[value.index()] = Some(meaning.clone());
        Ok(Operand { ty: *ty, meaning })
    }

    fn instruction(&mut self, frame: &mut Frame<'m>, value: Value, operands: Vec<Operand>) -> Result<Option<Meaning>> {
        let instruction = &frame.function[value];
        let (op, ty) = (&instruction.op, instruction.ty);
        self.require_runnable(ty)?;
        Ok(Some(match (op, &operands[..]) {
            (Op::Call(callee), _) => return self.inline(self.module.function(*callee)?, operands),
            (Op::Marker(marker), _) => return self.marker(frame, marker, operands.first()).map(|()| None),
            (Op::Scope | Op::If(_) | Op::Loop(_) | Op::Switch(_), _) => {
                return self.region(frame, value, &operands).map(|()| None);
            }
            (Op::While | Op::Break(_) | Op::Continue(_) | Op::Return | Op::Unreachable | Op::Discard, _) => {
                return self.leave(frame, op, operands.first()).map(|()| None);
            }

            (Op::Local, _) => Meaning::Place(self.local(instruction.name.clone().unwrap_or_default(), ty.held())?),
            (Op::Field(_) | Op::Index | Op::Content | Op::Element | Op::Texel | Op::Deref, _) => {
                Meaning::Place(self.project(op, &operands, ty.held())?)
            }
            (Op::Load, [place]) => self.load(self.place(place)?)?.into(),
            (Op::Store, [place, stored]) => return self.store(self.place(place)?, stored.scalars()).map(|()| None),
            (Op::AddressOf, [place]) => vec![self.address_of(self.place(place)?)?].into(),
            (Op::Offset, [pointer, count]) => vec![self.offset(pointer, count)?].into(),

            (Op::Binary(_), [storage, mask]) if updates_bit_field(frame.function, instruction) => {
                let defined = vec![self.emit(Action::Define, &[storage.component(0)])].into();
                self.arithmetic(op, &[Operand { ty, meaning: defined }, mask.clone()], ty)?.into()
            }
            (Op::Unary(_) | Op::Binary(_) | Op::Select | Op::Convert | Op::Bitcast, _) => {
                self.arithmetic(op, &operands, ty)?.into()
            }
            (Op::ExtractAt, [whole, index]) => {
                self.extract_at(&frame.function[instruction.args[0]], whole, index)?.into()
            }
            (Op::Construct | Op::Splat | Op::Extract(_) | Op::Insert(_) | Op::Swizzle(_), _) => {
                self.composite(op, &operands, ty)?.into()
            }
            (Op::NonUniform | Op::Detach | Op::Precise | Op::Repack, [same, ..]) => same.meaning.clone(),
            (Op::Intrinsic(intrinsic), _) => self.intrinsic(*intrinsic, &operands, ty)?.into(),
            (Op::SpirvAsm(_), _) => return Err(self.unsupported("inline SPIR-V")),
            (Op::TargetCode(_), _) => return Err(self.unsupported("a target's own code")),
            _ => return Err(self.malformed(format_args!("the passes have left a {op:?}"))),
        }))
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        match intrinsic {
            Intrinsic::Math(op) => self.math(op, operands, ty),
            Intrinsic::Derivative(op) => self.derivative(op, operands),
            Intrinsic::Texture(op) => self.texture(op, operands, ty),
            Intrinsic::TextureQuery(query) => self.texture_query(query, operands, ty),
            Intrinsic::Buffer(op) => self.buffer(op, operands, ty),
            Intrinsic::Atomic(op) => self.atomic(op, operands, ty),
            Intrinsic::Barrier(barrier) => {
                self.effect(Action::Barrier(barrier), &[]);
                Ok(Vec::new())
            }
            Intrinsic::Wave(op) => self.wave(op, operands),
            Intrinsic::WaveScan(scan, combiner) => self.wave_scan(scan, combiner, operands),
            Intrinsic::Stage(op) => self.stage(op, operands),
            Intrinsic::Ray(_) | Intrinsic::RayValue(_) | Intrinsic::RayHit(..) => Err(self.unsupported("ray tracing")),
            Intrinsic::Cooperative(_) => Err(self.unsupported("a cooperative matrix or vector")),
        }
    }

    fn composite(&mut self, op: &Op, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        let count = self.scalar_count(ty)? as usize;
        let range = |whole: &Operand, index: u32| {
            let part = self.sizes.part(Position::in_scalars(whole.ty), index)?;
            let start = part.offset as usize;
            Some(start..start + self.sizes.scalar_count(part.ty) as usize).filter(|it| it.end <= whole.scalars().len())
        };
        Ok(match (op, operands) {
            (Op::Construct, _) => operands.iter().flat_map(Operand::scalars).copied().collect(),
            (Op::Splat, [scalar]) => vec![scalar.component(0); count],
            (Op::Swizzle(components), [vector]) => components.iter().map(|&it| vector.component(it.into())).collect(),
            (Op::Extract(index), [whole]) if let Some(range) = range(whole, *index) => whole.scalars()[range].to_vec(),
            (Op::Insert(index), [whole, part]) if let Some(range) = range(whole, *index) => {
                [&whole.scalars()[..range.start], part.scalars(), &whole.scalars()[range.end..]].concat()
            }
            (Op::Extract(index), [whole]) => {
                return Err(self.unsupported(format_args!("the index {index}, which is outside a `{}`,", whole.ty)));
            }
            _ => return Err(self.malformed("a composite lacks a part")),
        })
    }

    /// Only memory can be indexed at run time, so the value that `source` gives is put there.
    fn extract_at(&mut self, source: &Instruction, whole: &Operand, index: &Operand) -> Result<Vec<Register>> {
        let name = source.name.clone().unwrap_or_default();
        let copy = match &source.op {
            Op::Constant(constant) if whole.ty.is_plain_data() => self.table(name, whole.ty, constant)?,
            _ => {
                let copy = self.variable(name, whole.ty, false)?;
                self.store(&copy, whole.scalars()).map(|()| copy)?
            }
        };
        let element = self.index(&copy, index)?;
        self.load(&element)
    }

    fn constant(&mut self, ty: Type, constant: &Constant) -> Result<Vec<Register>> {
        self.require_runnable(ty)?;
        let count = self.scalar_count(ty)?;
        self.spend(count as usize)?;
        let mut bits = Vec::new();
        flatten(self.sizes, ty, constant, &mut bits);
        Ok(bits.into_iter().map(|bits| self.bits(bits)).collect())
    }

    fn bits(&mut self, bits: u64) -> Register {
        if let Some(&known) = self.constants.get(&bits) {
            return known;
        }
        let register = self.new_register(Lifetime::Whole);
        self.constants.insert(bits, register);
        self.known_bits.insert(register, bits);
        register
    }

    fn uint(&mut self, value: u32) -> Register {
        self.bits(value.into())
    }

    fn number(&mut self, scalar: Scalar, value: f64) -> Register {
        self.bits(truncate(Constant::float(scalar, value).to_bits(scalar).unwrap_or(0), scalar))
    }

    fn scalar_count(&self, ty: Type) -> Result<u32> {
        let count = Some(self.sizes.scalar_count(ty)).filter(|&count| count <= MAX_SCALARS);
        count.ok_or_else(|| self.unsupported(format_args!("a `{ty}`, which has more than {MAX_SCALARS} scalars,")))
    }

    fn require_runnable(&mut self, ty: Type) -> Result<()> {
        self.code.has_64_bit_values |= ty.scalar().or(carrier(ty)).is_some_and(|scalar| scalar.bits() == 64);
        match ty.held().without_arrays().kind() {
            TypeKind::RayQuery(_) | TypeKind::HitObject => Err(self.unsupported("ray tracing")),
            TypeKind::Cooperative(_) | TypeKind::Foreign(_) => Err(self.unsupported(format_args!("a `{}`", ty.held()))),
            _ => Ok(()),
        }
    }

    fn new_register(&mut self, lifetime: Lifetime) -> Register {
        self.lifetimes.push(lifetime);
        Register(self.lifetimes.len() as u32 - 1)
    }

    /// Keeps the register for a table or a debugger to read.
    fn pin(&mut self, register: Register) -> Register {
        self.lifetimes[register.index()] = Lifetime::Whole;
        register
    }

    fn emit(&mut self, action: Action, operands: &[Register]) -> Register {
        let result = self.new_register(Lifetime::Temporary);
        self.emit_into(result, action, operands);
        result
    }

    fn effect(&mut self, action: Action, operands: &[Register]) {
        self.emit_into(Register::ZERO, action, operands);
    }

    fn emit_into(&mut self, result: Register, action: Action, operands: &[Register]) {
        let operands = std::array::from_fn(|index| operands.get(index).copied().unwrap_or(Register::ZERO));
        self.code.steps.push(Step { action, result, operands, is_invariant: false, invariants_after: 0 });
        self.code.locations.push(self.location);
    }

    fn leading<'o, const N: usize>(&self, operands: &'o [Operand]) -> Result<&'o [Operand; N]> {
        operands.first_chunk().ok_or_else(|| self.malformed("a primitive lacks an operand"))
    }

    fn unsupported(&self, what: impl Display) -> Error {
        Error::unsupported(self.location.origin, format!("{what} cannot be run on the CPU"))
    }

    fn malformed(&self, message: impl Display) -> Error {
        Error::internal(self.location.origin, message)
    }
}

/// Appends the bits of each scalar of a constant. An undefined one is zero.
pub(crate) fn flatten(sizes: &Sizes, ty: Type, constant: &Constant, bits: &mut Vec<u64>) {
    match (carrier(ty), constant) {
        (Some(scalar), _) => bits.push(truncate(constant.to_bits(scalar).unwrap_or(0), scalar)),
        (None, Constant::Composite(parts)) => {
            ty.parts().zip(parts.iter()).for_each(|(ty, part)| flatten(sizes, ty, part, bits));
        }
        (None, _) => bits.resize(bits.len() + sizes.scalar_count(ty) as usize, 0),
    }
}

/// Whether it clears some bits of a field. Setting the first bit-field of a word does, before anything is written there.
fn updates_bit_field(function: &Function, instruction: &Instruction) -> bool {
    let (Op::Binary(codegen::ir::BinaryOp::And), &[storage, mask]) = (&instruction.op, &instruction.args[..]) else {
        return false;
    };
    let is_field = function[storage].op == Op::Load && matches!(function[function[storage].args[0]].op, Op::Field(_));
    let is_word = matches!(instruction.ty.kind(), TypeKind::Scalar(scalar) if scalar.is_unsigned());
    is_field && is_word && function.constant(mask).is_some()
}
