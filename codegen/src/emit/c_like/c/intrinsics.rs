//! The library's primitives as C. What is more than a call of C's library is a function of the output's own, for each type.

use super::super::cpp::family::{half_bits, in_single_precision};
use super::{C, Expr, TargetLanguage, Writer};
use crate::ir::intrinsic::*;
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn c_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        match intrinsic {
            Intrinsic::Math(op) if args.first().is_some_and(|first| first.ty.is_scalar()) => self.c_math(op, args, ty),
            Intrinsic::Math(op) => match self.expand(op, args, ty)? {
                Some(expanded) => Ok(expanded),
                None => self.by_parts(&Op::Intrinsic(intrinsic), args, ty),
            },
            Intrinsic::Buffer(op) => self.c_buffer(op, args, ty),
            Intrinsic::Atomic(op) => self.c_atomic(op, args, ty),
            Intrinsic::Barrier(_) => self.template("__atomic_thread_fence(__ATOMIC_SEQ_CST)", &[], ty),
            Intrinsic::Stage(StageOp::WorkgroupSize) => self.workgroup_size(ty),
            Intrinsic::Stage(StageOp::Printf) => {
                self.language.headers.insert("stdio.h");
                let promoted = |arg: &Expr| {
                    if arg.ty == Scalar::F16.into() { self.convert(arg, Scalar::F32) } else { Ok(arg.clone()) }
                };
                Ok(Expr::call("printf", &args.iter().map(promoted).collect::<Result<Vec<_>>>()?, ty))
            }
            _ => Err(self.unsupported(format_args!("the operation `{intrinsic}`"))),
        }
    }

    fn c_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let (operand, scalar) = (args[0].ty, args[0].ty.scalar().unwrap_or(Scalar::F32));
        if scalar == Scalar::F16 {
            return in_single_precision(self, args, ty, |p, args, ty| p.c_math(op, args, ty));
        }
        self.language.headers.insert("math.h");
        // `$F` is the suffix of the C library's function for this type.
        let body = match op {
            Abs if scalar.is_unsigned() => return Ok(args[0].clone()),
            Abs if scalar.is_integer() => "return a < 0 ? -a : a;",
            Min if scalar.is_integer() => "return a < b ? a : b;",
            Max if scalar.is_integer() => "return a > b ? a : b;",
            Sign => "return (a > 0) - (a < 0);",
            Clamp => {
                let raised = self.math(Max, &args[..2], ty)?;
                return self.math(Min, &[raised, args[2].clone()], ty);
            }
            Saturate => "return a > 0 ? (a < 1 ? a : 1) : 0;",
            Frac => "return a - floor$F(a);",
            Rsqrt => "return 1 / sqrt$F(a);",
            Lerp => "return a + (b - a) * c;",
            Step => "return b >= a;",
            Smoothstep => "c = (c - a) / (b - a); return c <= 0 ? 0 : c >= 1 ? 1 : c * c * (3 - 2 * c);",
            FrexpFraction => "int exponent; return frexp$F(a, &exponent);",
            FrexpExponent => "int exponent; frexp$F(a, &exponent); return exponent;",
            IsNan => "return a != a;",
            IsInf => "return a == a && a - a != 0;",
            CountBits => "return __builtin_popcount(a);",
            FirstBitLow => "return __builtin_ffs(a) - 1;",
            FirstBitHigh => "int at = -1; for (uint x = a < 0 ? ~a : a; x; x >>= 1) at++; return at;",
            ReverseBits => "uint y = 0; for (int i = 0; i < 32; i++) y |= ((uint)a >> i & 1) << (31 - i); return y;",
            BitFieldExtract => "return c == 0 ? 0 : ($T)((uint)a << (32 - b - c)) >> (32 - c);",
            BitFieldInsert => "return d == 0 ? a : a ^ ((a ^ (uint)b << c) & (~0u >> (32 - d) << c));",
            FloatToHalfBits | HalfBitsToFloat => return half_bits(self, op, &args[0]),
            _ => "",
        };
        let suffix = if scalar == Scalar::F32 { "f" } else { "" };
        match op {
            _ if !body.is_empty() => self.call_own(op.name(), operand, args, ty, &body.replace("$F", suffix)),
            Abs | Min | Max => Ok(Expr::call(format!("f{}{suffix}", op.name()), args, ty)),
            Round | RoundEven => Ok(Expr::call(format!("rint{suffix}"), args, ty)),
            _ => Ok(Expr::call(format!("{}{suffix}", op.name()), args, ty)),
        }
    }

    /// Calls the function `wish` for the type `key`, which `$T` in its `body` stands for. Its parameters are `a` to `d`.
    fn call_own(&mut self, wish: &'static str, key: Type, args: &[Expr], ty: Type, body: &str) -> Result<Expr> {
        let parameters = args.iter().zip(["a", "b", "c", "d"]).map(|(arg, name)| C::declarator(self, arg.ty, name));
        let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
        let text = format!("static inline {} $N({parameters}) {{ {body} }}", self.type_name(ty)?);
        Ok(Expr::call(self.helper(wish, key, &text)?, args, ty))
    }

    /// What is at an address of a byte buffer, as an untyped pointer.
    fn byte_address(buffer: &Expr, address: &Expr) -> Expr {
        let bytes = Type::pointer(Scalar::U8.into(), AddressSpace::Device, MemoryLayout::NATURAL);
        Expr::prefix("&", &buffer.member("data", bytes).subscript(address, bytes), bytes)
    }

    fn c_buffer(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        match (op, args) {
            (BufferOp::Count | BufferOp::ByteSize, _) => self.template("(uint)$0.count", args, ty),
            (BufferOp::ByteLoad, [buffer, address]) => {
                let body = "$T value; __builtin_memcpy(&value, a, sizeof value); return value;";
                self.call_own("load_bytes", ty, &[Self::byte_address(buffer, address)], ty, body)
            }
            (BufferOp::ByteStore, [buffer, address, value]) => {
                let operands = [Self::byte_address(buffer, address), value.clone()];
                self.call_own("store_bytes", value.ty, &operands, ty, "__builtin_memcpy(a, &b, sizeof b);")
            }
            (BufferOp::IncrementCounter | BufferOp::DecrementCounter, _) => {
                Err(self.unsupported("the hidden counter of this buffer"))
            }
            _ => self.counted_buffer(op, args, ty, |p, op, one| {
                p.c_atomic(op, &[args[0].member("counter[0]", one.ty), one.clone()], one.ty)
            }),
        }
    }

    /// Each is a loop around a compare-and-exchange, because an application may run groups in parallel.
    fn c_atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, _) = self.atomic_operands(op, args)?;
        let held = values.first().map_or(ty, |value| value.ty);
        let pointer = Type::pointer(held, AddressSpace::Device, MemoryLayout::NATURAL);
        let address = match target {
            [buffer, address] => self.cast(&Self::byte_address(buffer, address), pointer)?,
            [place] if held.is_scalar() && !place.text.is_empty() => Expr::prefix("&", place, pointer),
            _ => return Err(self.unsupported("an atomic operation on a texel or a vector")),
        };
        let (wish, changed) = match op {
            AtomicOp::Load => ("atomic_read", "old"),
            AtomicOp::Store | AtomicOp::Exchange => ("atomic_swap", "b"),
            AtomicOp::CompareExchange => ("atomic_swap_if", "old == b ? c : old"),
            AtomicOp::Min => ("atomic_min", "b < old ? b : old"),
            AtomicOp::Max => ("atomic_max", "b > old ? b : old"),
            AtomicOp::Add => ("atomic_add", "old + b"),
            AtomicOp::Subtract => ("atomic_subtract", "old - b"),
            AtomicOp::And => ("atomic_and", "old & b"),
            AtomicOp::Or => ("atomic_or", "old | b"),
            AtomicOp::Xor => ("atomic_xor", "old ^ b"),
        };
        let exchange = "__atomic_compare_exchange(a, &old, &changed, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)";
        let body = format!("$T old = *a, changed; do changed = {changed}; while (!{exchange}); return old;");
        self.call_own(wish, held, &[&[address], values].concat(), held, &body)
    }
}
