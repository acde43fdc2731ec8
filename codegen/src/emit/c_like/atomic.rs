//! What the languages share of atomic operations.

use diagnostics::codes;

use super::{Expr, Printer, TargetLanguage};
use crate::ir::intrinsic::AtomicOp;
use crate::ir::*;

impl<L: TargetLanguage> Printer<'_, L> {
    /// The place, or the byte buffer and the address; the values; and the memory orders.
    pub fn atomic_operands<'e>(&self, op: AtomicOp, args: &'e [Expr]) -> Result<(&'e [Expr], &'e [Expr], &'e [Expr])> {
        let is_in_bytes = matches!(args.first().and_then(|it| it.ty.as_resource()), Some(Resource::ByteBuffer { .. }));
        let (target, rest) = args.split_at_checked(1 + usize::from(is_in_bytes)).unwrap_or_default();
        let split = rest.split_at_checked(op.value_count()).filter(|_| !target.is_empty());
        split.map(|(values, orders)| (target, values, orders)).ok_or_else(|| self.malformed(op.name()))
    }

    /// The same change for a language that has no atomic load, store or subtraction.
    pub fn as_read_modify_write(&mut self, op: AtomicOp, values: &[Expr], held: Type) -> Result<(AtomicOp, Vec<Expr>)> {
        Ok(match op {
            AtomicOp::Load => (AtomicOp::Add, vec![self.number(held, 0.0)?]),
            AtomicOp::Subtract => (AtomicOp::Add, values.iter().map(|value| Expr::prefix("-", value, held)).collect()),
            AtomicOp::Store => (AtomicOp::Exchange, values.to_vec()),
            _ => (op, values.to_vec()),
        })
    }

    /// For a language that has no other memory order.
    pub fn require_relaxed(&self, orders: &[Expr]) -> Result<()> {
        if are_relaxed(orders) { Ok(()) } else { Err(self.unsupported("a memory order other than `Relaxed`")) }
    }

    /// Runs an atomic operation between two `fence`s if any of its memory `orders` is more than relaxed.
    pub fn ordered(
        &mut self,
        orders: &[Expr],
        fence: &str,
        atomic: impl FnOnce(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        if are_relaxed(orders) {
            return atomic(self);
        }
        self.effect(fence);
        let result = atomic(self)?;
        let result = self.evaluated(result)?;
        self.effect(fence);
        Ok(result)
    }
}

/// Refuses an atomic operation on a variable that belongs to one thread.
pub(super) fn require_shared_memory(module: &Module) -> Result<()> {
    let is_private = |function: &Function, place: Value| match function[function.root(place)].op {
        Op::Local => true,
        Op::Global(id) => module.globals.get(&id).is_some_and(|it| matches!(it.storage, Storage::Static { .. })),
        _ => false,
    };
    let mut first = None;
    for function in module.functions.values() {
        function.walk(&function.body, &mut |_, it| {
            let is_atomic = matches!(it.op, Op::Intrinsic(Intrinsic::Atomic(_)));
            if is_atomic && it.args.first().is_some_and(|&place| is_private(function, place)) {
                first.get_or_insert(it.origin);
            }
        });
    }
    let message = "an atomic operation needs a place in a writable buffer, a texture or `groupshared` memory";
    first.map_or(Ok(()), |origin| Err(Error::new(origin, codes::ATOMIC_ON_PRIVATE_MEMORY, message.to_owned())))
}

fn are_relaxed(orders: &[Expr]) -> bool {
    orders.iter().all(|order| order.as_int() == Some(0))
}
