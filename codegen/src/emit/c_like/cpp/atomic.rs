//! Atomic operations. What the target has no instruction for is a loop around a compare-and-exchange.

use super::{Cpp, Expr, Form, Precedence, TargetLanguage, Writer};
use crate::ir::intrinsic::AtomicOp;
use crate::ir::*;

/// An application may run thread groups in parallel.
const ATOMICALLY: &str = "\
template <class T, class Change>
inline T atomically(T& place, Change change) {
    T old = place, changed;
    do changed = change(old);
    while (!__atomic_compare_exchange(&place, &old, &changed, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    return old;
}";

const CUDA_ATOMICALLY: &str = "\
template <class Bits, class T, class Change>
__device__ inline T atomically(T& place, Change change) {
    Bits seen = *(volatile Bits*)&place, old;
    do {
        old = seen;
        seen = atomicCAS((Bits*)&place, old, bit_cast<Bits>(T(change(bit_cast<T>(old)))));
    } while (seen != old);
    return bit_cast<T>(old);
}";

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, orders) = self.atomic_operands(op, args)?;
        let held = values.first().map_or(ty, |value| value.ty);
        let place = match (target, &target[0].form) {
            ([buffer, address], _) => {
                let text = format!("*({}*)&{}", self.type_name(held)?, buffer.subscript(address, held));
                Expr::new(text, held, Precedence::Prefix)
            }
            (_, Form::Texel(_)) if IS_CUDA => return Err(self.unsupported("an atomic operation on a texel")),
            (_, Form::Texel(texel)) => self.texel_place(&texel[0], &texel[1])?,
            _ => target[0].clone(),
        };
        if !IS_CUDA {
            self.declare_once(ATOMICALLY);
            return self.atomic_loop("atomically", op, &place, values);
        }
        let call = match self.cuda_instruction(op, &place, values)? {
            Some(call) => call,
            None => {
                let bytes = MemoryLayout::NATURAL.size_of(held);
                let bits = [Scalar::U16, Scalar::U32, Scalar::U64].into_iter().find(|it| it.bits() == bytes * 8);
                let bits =
                    bits.ok_or_else(|| self.unsupported(format_args!("an atomic `{}` of `{held}`", op.name())))?;
                self.declare_bit_cast();
                self.declare_once(CUDA_ATOMICALLY);
                self.atomic_loop(&format!("atomically<{bits}>"), op, &place, values)?
            }
        };
        self.ordered(orders, "__threadfence()", |_| Ok(call))
    }

    fn atomic_loop(&mut self, function: &str, op: AtomicOp, place: &Expr, values: &[Expr]) -> Result<Expr> {
        let held = place.ty;
        let mut operands = vec![Expr::atom(self.local_name("old"), held)];
        for value in values {
            operands.push(self.stable(value)?);
        }
        let changed = match op {
            AtomicOp::Load => operands[0].clone(),
            AtomicOp::Store | AtomicOp::Exchange => operands[1].clone(),
            AtomicOp::CompareExchange => self.template("$0 == $1 ? $2 : $0", &operands, held)?,
            AtomicOp::Min => self.math(intrinsic::MathOp::Min, &operands, held)?,
            AtomicOp::Max => self.math(intrinsic::MathOp::Max, &operands, held)?,
            AtomicOp::Add => self.binary(BinaryOp::Add, &operands[0], &operands[1])?,
            AtomicOp::Subtract => self.binary(BinaryOp::Subtract, &operands[0], &operands[1])?,
            AtomicOp::And => self.binary(BinaryOp::And, &operands[0], &operands[1])?,
            AtomicOp::Or => self.binary(BinaryOp::Or, &operands[0], &operands[1])?,
            AtomicOp::Xor => self.binary(BinaryOp::Xor, &operands[0], &operands[1])?,
        };
        let old = Cpp::declarator(self, held, &operands[0].text)?;
        Ok(Expr::atom(format!("{function}({place}, [&]({old}) {{ return {changed}; }})"), held))
    }

    fn cuda_instruction(&mut self, op: AtomicOp, place: &Expr, values: &[Expr]) -> Result<Option<Expr>> {
        use AtomicOp::*;
        let exists = match place.ty {
            ty if ty == Type::float() => matches!(op, Add | Subtract | Store | Exchange),
            ty if ty == Scalar::F64.into() => matches!(op, Add | Subtract),
            // But for these two, CUDA has only the unsigned operations, which leave the same bits.
            ty if ty == Scalar::I64.into() && !matches!(op, Min | Max) => {
                let unsigned = self.template("*(uint64_t*)&$0", std::slice::from_ref(place), Scalar::U64.into())?;
                let values = values.iter().map(|value| self.convert(value, Scalar::U64)).collect::<Result<Vec<_>>>()?;
                let old = self.cuda_instruction(op, &Expr { precedence: Precedence::Prefix, ..unsigned }, &values)?;
                return old.map(|old| self.convert(&old, Scalar::I64)).transpose();
            }
            ty => ty.is_scalar() && ty.scalar().is_some_and(|scalar| scalar.is_integer() && scalar.bits() >= 32),
        };
        if !exists {
            return Ok(None);
        }
        let (op, values) = self.as_read_modify_write(op, values, place.ty)?;
        let function = match op {
            Exchange => "atomicExch".into(),
            CompareExchange => "atomicCAS".into(),
            _ => format!("atomic{op:?}"),
        };
        let address =
            place.text.strip_prefix('*').map_or(Expr::prefix("&", place, place.ty), |it| Expr::atom(it, place.ty));
        Ok(Some(Expr::call(function, &[vec![address], values].concat(), place.ty)))
    }
}
