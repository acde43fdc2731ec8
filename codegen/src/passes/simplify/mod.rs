//! The optimiser: one walk over each function that builds it anew.
//!
//! Inlining, unrolling, specialisation, constant folding and store forwarding each feed the others.
//! Doing them in the same walk, from the entry points down, needs no iteration to a fixed point and
//! never visits code that folding has cut off.

mod bit_cast;
mod byte_access;
mod forwarding;
mod inline;
mod marker;
mod memory;
mod offsets;
mod regions;
mod specialize;
mod texture;
mod unroll;

use std::sync::Arc;

use byte_access::Position;
use diagnostics::codes;
use forwarding::Stores;
use offsets::{OffsetUsers, has_variable_offset};
use rustc_hash::FxHashMap;
use specialize::Specializations;
pub(super) use texture::refuse_combined_values;

use super::Options;
use crate::ir::intrinsic::BufferOp;
use crate::ir::*;

/// The most instructions that inlining and unrolling may make of one function.
const MAX_INSTRUCTIONS: usize = 2_000_000;

pub(super) fn run(module: &mut Module, options: &Options) -> Result<()> {
    let source = module.clone();
    simplify(&source, module, options, None)?;
    if has_variable_offset(module) {
        // If this fails too, the back end tells whether the target minds.
        let mut expanded = source.clone();
        if simplify(&source, &mut expanded, options, Some(&OffsetUsers::of(&source))).is_ok()
            && !has_variable_offset(&expanded)
        {
            *module = expanded;
        }
    }
    Ok(())
}

fn simplify(source: &Module, module: &mut Module, options: &Options, expanded: Option<&OffsetUsers>) -> Result<()> {
    module.functions.clear();
    let mut specializations = Specializations::new(module, *options);
    for root in source.roots() {
        specializations.keep(root);
    }
    while let Some(request) = specializations.next() {
        let function = source.function(request.callee)?;
        let (builder, args) = request.begin(function);
        let simplifier = Simplifier { expanded, ..Simplifier::new(source, builder, Some(&mut specializations)) };
        let simplified = simplifier.finish(function, args)?;
        specializations.module.functions.insert(request.id, Arc::new(simplified));
    }
    Ok(())
}

/// What a function without parameters returns, if folding can tell and it does nothing else.
pub(super) fn evaluate_call(module: &Module, function: FunctionId) -> Option<Constant> {
    let function = module.functions.get(&function)?;
    let builder = Builder::like(function, Vec::new(), function.result);
    let folded = Simplifier::new(module, builder, None).finish(function, Vec::new()).ok()?;
    let (&last, before) = folded.body.split_last()?;
    let is_private = |instruction: &Instruction| match (&instruction.op, &instruction.args[..]) {
        (Op::Store, &[place, _]) => folded[folded.root(place)].op == Op::Local,
        (op, _) => op.only_reads(),
    };
    let (Op::Return, &[result]) = (&folded[last].op, &folded[last].args[..]) else { return None };
    let is_usable = before.iter().all(|&value| is_private(&folded[value])) && !function.result.holds_resource();
    folded.constant(result).filter(|_| is_usable).cloned()
}

/// Keeps what differentiation goes by: every `Detach` and `Repack`, and every call that is not marked to be inlined.
pub(super) fn for_differentiation(module: &Module, function: &Function) -> Result<Function> {
    let builder = Builder::like(function, function.parameters.clone(), function.result);
    let args = (0..function.parameters.len()).map(|index| builder.parameter(index)).collect();
    Simplifier { precedes_differentiation: true, ..Simplifier::new(module, builder, None) }.finish(function, args)
}

struct Simplifier<'m, 's, 'o> {
    module: &'m Module,
    builder: Builder,
    /// Absent when a constant is evaluated, where every call is inlined.
    specializations: Option<&'s mut Specializations<'o>>,
    precedes_differentiation: bool,
    /// The functions to inline, and to unroll the loops around, whatever the source asks for.
    expanded: Option<&'m OffsetUsers>,
    stores: Stores,
    /// How many `Break`s leave each new region.
    breaks: FxHashMap<Value, u32>,
    /// That of the last marker.
    scope: Option<Arc<LexicalScope>>,
}

/// One source function as it is copied: the one being simplified, or one that is inlined into it.
struct Frame<'m> {
    function: &'m Function,
    /// The new value or label for each of the function's.
    values: Vec<Option<Value>>,
    /// For a loop that is being unrolled: the scope of the current iteration.
    iterations: FxHashMap<Value, Value>,
    /// For an inlined function: the scope that `Return` leaves, and the local for the result.
    exit: Option<(Value, Option<Value>)>,
    /// For an inlined function, where the caller has markers.
    call: Option<CallSite>,
    /// For the instructions that have no origin of their own.
    origin: Origin,
}

impl<'m> Frame<'m> {
    fn new(function: &'m Function, args: impl IntoIterator<Item = Value>, origin: Origin) -> Frame<'m> {
        let mut values = Vec::with_capacity(function.instructions.len());
        values.extend(args.into_iter().map(Some));
        values.resize(function.instructions.len(), None);
        Frame { function, values, iterations: FxHashMap::default(), exit: None, call: None, origin }
    }
}

impl<'m, 's, 'o> Simplifier<'m, 's, 'o> {
    fn new(module: &'m Module, builder: Builder, specializations: Option<&'s mut Specializations<'o>>) -> Self {
        Simplifier {
            module,
            builder,
            specializations,
            precedes_differentiation: false,
            expanded: None,
            stores: Stores::default(),
            breaks: FxHashMap::default(),
            scope: None,
        }
    }

    fn finish(mut self, function: &'m Function, args: Vec<Value>) -> Result<Function> {
        self.block(&mut Frame::new(function, args, function.origin), &function.body)?;
        Ok(self.builder.finish())
    }

    fn operand(&mut self, frame: &mut Frame, old: Value) -> Value {
        *frame.values[old.index()].get_or_insert_with(|| match &frame.function[old] {
            Instruction { op, ty, .. } if op.floats() => self.builder.emit(op.clone(), &[], *ty),
            Instruction { ty, .. } => self.builder.undefined(*ty),
        })
    }

    fn block(&mut self, frame: &mut Frame<'m>, block: &[Value]) -> Result<()> {
        for &old in block {
            if self.builder.is_left() {
                break;
            }
            let instruction = &frame.function[old];
            self.builder.origin = instruction.origin.or(frame.origin);
            if self.builder.function.instructions.len() > MAX_INSTRUCTIONS {
                let name = &self.builder.function.name;
                let message =
                    format!("inlining and unrolling make `{name}` longer than {MAX_INSTRUCTIONS} instructions");
                return Err(Error::unsupported(self.builder.origin, message));
            }
            let args: Operands = instruction.args.iter().map(|&arg| self.operand(frame, arg)).collect();
            if let Some(new) = self.instruction(frame, old, &args)? {
                frame.values[old.index()] = Some(new);
                if let Some(name) = instruction
                    .name
                    .as_ref()
                    .filter(|_| instruction.op == Op::Local || instruction.origin != Origin::NONE)
                {
                    self.builder.name(new, name.clone());
                }
            }
        }
        Ok(())
    }

    fn instruction(&mut self, frame: &mut Frame<'m>, old: Value, args: &[Value]) -> Result<Option<Value>> {
        let Instruction { op, ty, .. } = &frame.function[old];
        match (op, args) {
            (Op::Scope | Op::If(_) | Op::Loop(_) | Op::Switch(_), _) => self.region(frame, old, args)?,
            (Op::While, &[condition]) if self.known_bool(condition) == Some(true) => {}
            (Op::Break(region), _) => self.leave(frame.values[region.index()]),
            (Op::Continue(region), _) => match (frame.iterations.get(region), frame.values[region.index()]) {
                (None, Some(region)) => self.builder.effect(Op::Continue(region), &[]),
                (iteration, _) => self.leave(iteration.copied()),
            },
            (Op::Marker(marker), _) => self.marker(frame, marker, args),
            (Op::Return, _) => self.return_from(frame, args),
            (Op::StaticAssert, &[condition, message]) => self.static_assert(condition, message)?,
            (Op::Store, &[place, value]) => self.store(place, value),
            (Op::Load, &[place]) => return Ok(Some(self.load(place))),
            // A sum of derivatives starts from zero, and nothing cares for the sign of that.
            (Op::Binary(BinaryOp::Add), &[zero, term] | &[term, zero])
                if frame.function.differentiation.is_generated
                    && self.builder.function.constant(zero).is_some_and(Constant::is_zero) =>
            {
                return Ok(Some(term));
            }
            (Op::Call(callee), _) => return self.call(*callee, args),
            (Op::Extract(_) | Op::ExtractAt, _) => return Ok(Some(self.extract(op, args, *ty))),
            (Op::Detach | Op::Repack, _) if self.precedes_differentiation => {
                return Ok(Some(self.builder.fold(op.clone(), args, *ty)));
            }
            (Op::Bitcast, &[value]) => return bit_cast::expand(&mut self.builder, value, *ty).map(Some),
            (Op::Intrinsic(Intrinsic::Buffer(BufferOp::ByteLoad)), &[buffer, address])
                if !self.has_typed_bytes(*ty) =>
            {
                return Position::new(self.module, &mut self.builder, buffer, address, *ty)?
                    .load(&mut self.builder, *ty)
                    .map(Some);
            }
            (Op::Intrinsic(Intrinsic::Buffer(BufferOp::ByteStore)), &[buffer, address, value])
                if !self.has_typed_bytes(self.builder.ty(value)) =>
            {
                let ty = self.builder.ty(value);
                Position::new(self.module, &mut self.builder, buffer, address, ty)?.store(&mut self.builder, value)?;
            }
            // Nothing is differentiated from here on.
            (Op::Detach | Op::Repack, &[value, ..]) => return Ok(Some(value)),
            (Op::AddressOf, &[place]) => {
                self.stores.escape(&self.builder.function, place);
                return Ok(Some(self.builder.emit(Op::AddressOf, args, *ty)));
            }
            (Op::Intrinsic(intrinsic), _) if !op.is_pure() => return Ok(Some(self.intrinsic(*intrinsic, args, *ty))),
            _ => {
                if !op.only_reads() {
                    self.forget_places(args);
                }
                return Ok(Some(self.builder.fold(op.clone(), args, *ty)));
            }
        }
        Ok(None)
    }

    /// Only the last simplification has seen all that folding can find out.
    fn static_assert(&mut self, condition: Value, message: Value) -> Result<()> {
        if self.specializations.is_none() && self.known_bool(condition) != Some(true) {
            self.builder.effect(Op::StaticAssert, &[condition, message]);
            return Ok(());
        }
        if self.known_bool(condition).is_none() {
            let message = "the condition of this static assertion is not known at compile time";
            return Err(Error::new(self.builder.origin, codes::STATIC_ASSERTION_NOT_CONSTANT, message));
        }
        self.builder.static_assert(condition, message)
    }

    /// Whether the target moves such a value to and from a byte buffer by itself.
    fn has_typed_bytes(&self, ty: Type) -> bool {
        let is_vector = !ty.is_matrix() && ty.scalar().is_some_and(|scalar| scalar != Scalar::Bool);
        is_vector && self.specializations.as_ref().is_some_and(|all| all.options.typed_byte_access)
    }

    fn known_bool(&self, value: Value) -> Option<bool> {
        self.builder.function.constant(value)?.as_bool()
    }
}
