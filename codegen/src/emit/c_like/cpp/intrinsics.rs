//! The library's primitives as C++ and CUDA.

use super::{Cpp, Expr, Precedence, Writer};
use crate::ir::intrinsic::*;
use crate::ir::*;

const LOAD: &str = "\
template <class T>
$Dinline T load_bytes(Buffer<uint8_t> buffer, size_t address) {
    T value;
    memcpy(&value, buffer.data + address, sizeof value);
    return value;
}";

const STORE: &str = "\
template <class T>
$Dinline void store_bytes(Buffer<uint8_t> buffer, size_t address, T value) {
    memcpy(buffer.data + address, &value, sizeof value);
}";

/// An application may run thread groups in parallel.
const ATOMICALLY: &str = "\
template <class T, class Change>
inline T atomically(T& place, Change change) {
    T old = place, changed;
    do changed = change(old);
    while (!__atomic_compare_exchange(&place, &old, &changed, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    return old;
}";

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn cpp_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        let template = match intrinsic {
            Intrinsic::Math(op) => return self.cpp_math(op, args, ty),
            Intrinsic::Buffer(op) => return self.buffer(op, args, ty),
            Intrinsic::Atomic(op) => return self.atomic(op, args, ty),
            Intrinsic::Stage(StageOp::WorkgroupSize) => return self.workgroup_size(ty),
            Intrinsic::Stage(StageOp::Printf) => {
                self.include("stdio.h");
                let promoted = |arg: &Expr| {
                    if arg.ty == Scalar::F16.into() { self.convert(arg, Scalar::F32) } else { Ok(arg.clone()) }
                };
                return Ok(Expr::call("printf", &args.iter().map(promoted).collect::<Result<Vec<_>>>()?, ty));
            }
            Intrinsic::Barrier(barrier) if IS_CUDA => match barrier {
                Barrier::Group => "__threadfence_block",
                Barrier::Device | Barrier::All => "__threadfence",
                Barrier::GroupSync => "__syncthreads",
                Barrier::DeviceSync | Barrier::AllSync => {
                    self.effect("__threadfence()");
                    "__syncthreads"
                }
                Barrier::WaveSync => "__syncwarp",
            },
            Intrinsic::Barrier(barrier) => {
                let is_alone = |entry: &EntryPoint| self.fixed_thread_group(entry).is_ok_and(|size| size == [1; 3]);
                let waits = matches!(barrier, Barrier::GroupSync | Barrier::DeviceSync | Barrier::AllSync);
                if waits && !self.module.entry_points.iter().all(is_alone) {
                    return Err(self.unsupported("a barrier, because the threads of a group run one after another"));
                }
                "__atomic_thread_fence(__ATOMIC_SEQ_CST)"
            }
            Intrinsic::Wave(op)
                if IS_CUDA
                    && args.iter().all(|arg| arg.ty.is_scalar())
                    && let Some(template) = warp(op) =>
            {
                template
            }
            _ => return Err(self.unsupported(format_args!("the operation `{intrinsic}`"))),
        };
        self.template(template, args, ty)
    }

    fn cpp_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let operand = args.first().map_or(ty, |first| first.ty);
        if operand.is_scalar() && !matches!(op, MathOp::MatrixProduct | MathOp::Any | MathOp::All | MathOp::Dot) {
            return self.scalar_math(op, args, ty);
        }
        self.overload(op.name(), args, ty, |p, parameters| match p.expand(op, parameters, ty)? {
            Some(expanded) => Ok(expanded),
            None => p.by_parts(&Op::Intrinsic(Intrinsic::Math(op)), parameters, ty),
        })?;
        Ok(Expr::call(op.name(), args, ty))
    }

    fn scalar_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let scalar = args[0].ty.scalar().unwrap_or(Scalar::F32);
        if scalar == Scalar::F16 {
            let widened = |ty: Type| if ty == args[0].ty { Type::float() } else { ty };
            let singles = args
                .iter()
                .map(|arg| self.convert(arg, widened(arg.ty).scalar().unwrap_or(scalar)))
                .collect::<Result<Vec<_>>>()?;
            let result = self.scalar_math(op, &singles, widened(ty))?;
            return self.convert(&result, ty.scalar().unwrap_or(scalar));
        }
        self.include("math.h");
        let body = match op {
            Abs if scalar.is_unsigned() => return Ok(args[0].clone()),
            Abs if scalar.is_signed() => "$TR($0 < 0 ? -$0 : $0)",
            Min if scalar.is_integer() => "$0 < $1 ? $0 : $1",
            Max if scalar.is_integer() => "$0 > $1 ? $0 : $1",
            Sign => "$TR(($0 > 0) - ($0 < 0))",
            Clamp => "$0 < $1 ? $1 : $0 > $2 ? $2 : $0",
            Saturate => "$0 > 0 ? ($0 < 1 ? $0 : 1) : 0",
            Frac => "$0 - ::floor($0)",
            Rsqrt => "1 / ::sqrt($0)",
            Lerp => "$0 + ($1 - $0) * $2",
            Step => "$TR($1 >= $0)",
            Smoothstep => {
                "[](double t) { return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t); }(($2 - $0) / ($1 - $0))"
            }
            FrexpFraction => "[&] { int exponent; return ::frexp($0, &exponent); }()",
            FrexpExponent => "[&] { int exponent; ::frexp($0, &exponent); return exponent; }()",
            IsNan => "$0 != $0",
            IsInf => "$0 == $0 && $0 - $0 != 0",
            CountBits => {
                if IS_CUDA {
                    "__popc($0)"
                } else {
                    "__builtin_popcount($0)"
                }
            }
            FirstBitLow => {
                if IS_CUDA {
                    "__ffs($0) - 1"
                } else {
                    "__builtin_ffs($0) - 1"
                }
            }
            FirstBitHigh => "[](uint x) { int at = -1; for (; x; x >>= 1) at++; return at; }($0 < 0 ? ~$0 : $0)",
            ReverseBits => {
                "[](uint x) { uint y = 0; for (int i = 0; i < 32; i++) y |= (x >> i & 1) << (31 - i); return y; }($0)"
            }
            BitFieldExtract => "$2 == 0 ? 0 : $TR(uint($0) << (32 - $1 - $2)) >> (32 - $2)",
            BitFieldInsert => "$3 == 0 ? $0 : $0 ^ (($0 ^ uint($1) << $2) & (~0u >> (32 - $3) << $2))",
            FloatToHalfBits => {
                let half = self.convert(&args[0], Scalar::F16)?;
                let bits = self.bitcast(&half, Scalar::U16)?;
                return self.convert(&bits, Scalar::U32);
            }
            HalfBitsToFloat => {
                let bits = self.convert(&args[0], Scalar::U16)?;
                let half = self.bitcast(&bits, Scalar::F16)?;
                return self.convert(&half, Scalar::F32);
            }
            _ if let Some(expanded) = self.expand(op, args, ty)? => return Ok(expanded),
            _ => {
                let name = match op {
                    Abs | Min | Max => &format!("f{}", op.name()),
                    Round | RoundEven => "rint",
                    _ => op.name(),
                };
                // Our overloads for vectors hide those of the C library.
                return Ok(Expr::call(
                    if scalar == Scalar::F32 { format!("{name}f") } else { format!("::{name}") },
                    args,
                    ty,
                ));
            }
        };
        // The C library may have these two as macros.
        let name = match op {
            IsNan => "is_nan",
            IsInf => "is_infinite",
            _ => op.name(),
        };
        self.overload(name, args, ty, |p, parameters| p.template(body, parameters, ty))?;
        Ok(Expr::call(name, args, ty))
    }

    fn buffer(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        match (op, args) {
            (BufferOp::Count | BufferOp::ByteSize, _) => self.template("uint($0.count)", args, ty),
            (BufferOp::ByteLoad | BufferOp::ByteStore, [buffer, ..]) => {
                self.include("string.h");
                self.type_name(buffer.ty)?;
                self.declare_once(
                    &if op == BufferOp::ByteLoad { LOAD } else { STORE }.replace("$D", Cpp::<IS_CUDA>::DEVICE),
                );
                let function = if op == BufferOp::ByteLoad {
                    format!("load_bytes<{}>", self.type_name(ty)?)
                } else {
                    "store_bytes".into()
                };
                Ok(Expr::call(function, args, ty))
            }
            (BufferOp::IncrementCounter | BufferOp::DecrementCounter, _) => {
                Err(self.unsupported("the hidden counter of this buffer"))
            }
            _ => self.counted_buffer(op, args, ty, |p, is_up| {
                let operands = [args[0].member("counter[0]", Type::uint()), p.number(Type::uint(), 1.0)?];
                let old = p.atomic(if is_up { AtomicOp::Add } else { AtomicOp::Subtract }, &operands, Type::uint())?;
                if is_up { Ok(old) } else { p.binary(BinaryOp::Subtract, &old, &operands[1]) }
            }),
        }
    }

    fn atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, orders) = self.atomic_operands(op, args)?;
        let held = values.first().map_or(ty, |value| value.ty);
        let place = match target {
            [buffer, address] => Expr::new(
                format!("*({}*)&{}", self.type_name(held)?, buffer.subscript(address, held)),
                held,
                Precedence::Prefix,
            ),
            _ if target[0].text.is_empty() => return Err(self.unsupported("an atomic operation on a texel")),
            _ => target[0].clone(),
        };
        if IS_CUDA {
            return self.cuda_atomic(op, &place, values, orders);
        }
        let mut operands = vec![Expr::atom(self.local_name("old"), held)];
        for value in values {
            operands.push(self.stable(value)?);
        }
        let changed = match op {
            AtomicOp::Load => "$0",
            AtomicOp::Store | AtomicOp::Exchange => "$1",
            AtomicOp::CompareExchange => "$0 == $1 ? $2 : $0",
            AtomicOp::Add => "$0 + $1",
            AtomicOp::Subtract => "$0 - $1",
            AtomicOp::Min => "$0 < $1 ? $0 : $1",
            AtomicOp::Max => "$0 > $1 ? $0 : $1",
            AtomicOp::And => "$0 & $1",
            AtomicOp::Or => "$0 | $1",
            AtomicOp::Xor => "$0 ^ $1",
        };
        self.declare_once(ATOMICALLY);
        let changed = self.template(changed, &operands, held)?;
        Ok(Expr::atom(format!("atomically({place}, [&](auto {}) {{ return {changed}; }})", operands[0]), held))
    }

    fn cuda_atomic(&mut self, op: AtomicOp, place: &Expr, values: &[Expr], orders: &[Expr]) -> Result<Expr> {
        let held = place.ty;
        let (name, values) = match op {
            AtomicOp::Load => ("Add", vec![self.number(held, 0.0)?]),
            AtomicOp::Subtract => ("Add", vec![Expr::prefix("-", &values[0], held)]),
            AtomicOp::Store | AtomicOp::Exchange => ("Exch", values.to_vec()),
            AtomicOp::CompareExchange => ("CAS", values.to_vec()),
            _ => (&*format!("{op:?}"), values.to_vec()),
        };
        let exists = match held.scalar() {
            Some(Scalar::I32 | Scalar::U32 | Scalar::U64) => true,
            Some(Scalar::I64) => matches!(name, "Min" | "Max"),
            Some(Scalar::F32) => matches!(name, "Add" | "Exch"),
            Some(Scalar::F64) => name == "Add",
            _ => false,
        };
        if !exists {
            return Err(self.unsupported(format_args!("an atomic `{}` of `{held}`", op.name())));
        }
        let call = Expr::call(format!("atomic{name}"), &[vec![Expr::prefix("&", place, held)], values].concat(), held);
        self.ordered(orders, "__threadfence()", |_| Ok(call))
    }
}

fn warp(op: WaveOp) -> Option<&'static str> {
    Some(match op {
        WaveOp::LaneCount => "uint(warpSize)",
        WaveOp::LaneIndex => "((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) % warpSize",
        WaveOp::Any => "bool(__any_sync(__activemask(), $0))",
        WaveOp::All => "bool(__all_sync(__activemask(), $0))",
        WaveOp::CountBits => "uint(__popc(__ballot_sync(__activemask(), $0)))",
        WaveOp::ReadLane => "$TR(__shfl_sync(__activemask(), $0, $1))",
        WaveOp::ReadFirst => "$TR(__shfl_sync(__activemask(), $0, __ffs(__activemask()) - 1))",
        _ => return None,
    })
}
