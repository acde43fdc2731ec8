//! The library's primitives as Metal.

use super::super::operation::is_boolean;
use super::ray::hit_template;
use super::{Expr, Form, Precedence, Writer};
use crate::ir::intrinsic::*;
use crate::ir::*;

const AS_ATOMIC: &str = "\
inline device atomic<$T>* $N(device $T& place) { return (device atomic<$T>*)&place; }
inline threadgroup atomic<$T>* $N(threadgroup $T& place) { return (threadgroup atomic<$T>*)&place; }";

/// Metal's own may fail although the values are equal.
const COMPARE_EXCHANGE: &str = "\
template <class Pointer>
inline $T $N(Pointer place, $T expected, $T value) {
    $T old = expected;
    while (!atomic_compare_exchange_weak_explicit(place, &old, value, memory_order_relaxed, memory_order_relaxed)) {
        if (old != expected) break;
    }
    return old;
}";

impl Writer<'_> {
    pub(super) fn metal_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        let template = match (intrinsic, args) {
            (Intrinsic::Math(op), _) => return self.metal_math(op, args, ty),
            (Intrinsic::Texture(op), _) => return self.access_texture(op, args, ty),
            (Intrinsic::TextureQuery(query), _) => return self.query_texture(query, args, ty),
            (Intrinsic::Atomic(op), _) => return self.atomic(op, args, ty),
            (Intrinsic::Stage(StageOp::WorkgroupSize), _) => return self.workgroup_size(ty),
            (Intrinsic::Buffer(BufferOp::ByteLoad | BufferOp::ByteStore), [buffer, address, stored @ ..]) => {
                let place = self.word_at(buffer, address, stored.first().map_or(ty, |value| value.ty))?;
                return self.access(place, stored.first(), ty);
            }
            // A Metal buffer does not know its length, and only these two kinds are bound with a counter.
            (Intrinsic::Buffer(op @ (BufferOp::Stride | BufferOp::Append | BufferOp::Consume)), [buffer, ..]) => {
                return self.counted_buffer(op, args, ty, |p, op, one| {
                    let counter = p.metal_companion(buffer)?.subscript(0, one.ty);
                    p.atomic(op, &[counter, one.clone()], one.ty)
                });
            }
            (_, []) if let Some((member, _)) = self.implicit_input(intrinsic, ty)? => return Ok(member),
            (Intrinsic::Wave(WaveOp::Rotate), [value, distance, cluster @ ..]) => {
                let source = self.rotated_lane(distance, cluster.first())?;
                return self.metal_intrinsic(Intrinsic::Wave(WaveOp::ReadLane), &[value.clone(), source], ty);
            }
            // Lanes exchange only numbers.
            (Intrinsic::Wave(op), [value, rest @ ..]) if is_boolean(ty) && op.gives_value_of_lane() => {
                let numbers = self.convert(value, Scalar::U32)?;
                let read =
                    self.metal_intrinsic(intrinsic, &[&[numbers], rest].concat(), ty.with_scalar(Scalar::U32))?;
                return self.convert(&read, Scalar::Bool);
            }
            (Intrinsic::Wave(WaveOp::AllEqual), [value]) if is_boolean(value.ty) => {
                let numbers = self.convert(value, Scalar::U32)?;
                return self.metal_intrinsic(intrinsic, &[numbers], ty);
            }
            (Intrinsic::Stage(StageOp::Printf), _) => {
                self.language.headers.insert("metal_logging");
                Some("os_log_default.log($*0)")
            }
            (Intrinsic::Ray(op), _) if let Some(template) = self.ray_template(op)? => {
                return self.template(&template, args, ty);
            }
            (Intrinsic::RayHit(hit, property), _) if let Some(template) = hit_template(hit, property) => {
                return self.template(&template, args, ty);
            }
            (Intrinsic::Derivative(Derivative::X | Derivative::CoarseX | Derivative::FineX), _) => Some("dfdx"),
            (Intrinsic::Derivative(Derivative::Y | Derivative::CoarseY | Derivative::FineY), _) => Some("dfdy"),
            (Intrinsic::Derivative(_), _) => Some("fwidth"),
            (Intrinsic::Barrier(kind), _) => return Ok(Expr::atom(barrier(kind), ty)),
            (Intrinsic::Stage(StageOp::IsHelperLane), _) => Some("simd_is_helper_thread"),
            (Intrinsic::Wave(op), _) => wave(op),
            (Intrinsic::WaveScan(scan, combiner), _) => wave_scan(scan, combiner),
            _ => None,
        };
        let template = template.ok_or_else(|| self.unsupported(format_args!("the operation `{intrinsic}`")))?;
        self.template(template, args, ty)
    }

    fn metal_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let scalar = args[0].ty.scalar().unwrap_or(Scalar::F32);
        let template = match op {
            _ if let Some(result) = self.linear_algebra(op, args, ty)? => return Ok(result),
            Sign if scalar.is_integer() => "$TR($0 > $T0(0)) - $TR($0 < $T0(0))",
            Round | RoundEven => "rint",
            Frac => "fract",
            Lerp => "mix",
            FrexpFraction | FrexpExponent => return self.frexp(op, &args[0], "frexp"),
            CountBits => "$TR(popcount($0))",
            ReverseBits => "reverse_bits",
            FirstBitHigh if scalar.is_signed() => "$TR(31 - clz($0 ^ ($0 >> 31)))",
            FirstBitHigh => "$TR(31u - clz($0))",
            FirstBitLow => "select($TR(ctz($0)), ~$TR(0), $0 == $T0(0))",
            BitFieldExtract => "extract_bits",
            BitFieldInsert => "insert_bits",
            FloatToHalfBits => "uint(as_type<ushort>(half($0)))",
            HalfBitsToFloat => "float(as_type<half>(ushort($0)))",
            _ => op.name(),
        };
        self.template(template, args, ty)
    }

    fn word_at(&mut self, buffer: &Expr, address: &Expr, word: Type) -> Result<Expr> {
        let access = if buffer.ty.as_resource().is_some_and(Resource::is_writable) { "" } else { "const " };
        let text = format!("*({access}device {}*)&{}", self.type_name(word)?, buffer.subscript(address, word));
        Ok(Expr::new(text, word, Precedence::Prefix))
    }

    fn atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, orders) = self.atomic_operands(op, args)?;
        let held = values.first().map_or(ty, |value| value.ty);
        let is_word = [Type::int(), Type::uint()].contains(&held);
        let is_texel = matches!(target[0].form, Form::Texel(_));
        let exists = match op {
            AtomicOp::CompareExchange => is_word && !is_texel,
            AtomicOp::Min | AtomicOp::Max => is_word,
            _ => is_word || held == Type::float() && !is_texel,
        };
        if !exists || matches!(target[0].form, Form::Component) {
            return Err(self.unsupported(format_args!("this atomic `{}` of `{held}`", op.name())));
        }
        self.require_relaxed(orders)?;
        let function = match op {
            AtomicOp::Load | AtomicOp::Store | AtomicOp::Exchange | AtomicOp::CompareExchange => op.name().into(),
            AtomicOp::Subtract => "fetch_sub".into(),
            _ => format!("fetch_{}", op.name()),
        };
        let place = match (target, &target[0].form) {
            (_, Form::Texel(texel)) => return self.texel_atomic(&function, texel, values.first()),
            ([buffer, address], _) => self.word_at(buffer, address, held)?,
            _ => target[0].clone(),
        };
        let pointer = Expr::call(self.helper("as_atomic", held, AS_ATOMIC)?, &[place], held);
        let mut operands = [&[pointer], values].concat();
        if op == AtomicOp::CompareExchange {
            return Ok(Expr::call(self.helper("compare_exchange", held, COMPARE_EXCHANGE)?, &operands, ty));
        }
        operands.push(Expr::atom("memory_order_relaxed", held));
        Ok(Expr::call(format!("atomic_{function}_explicit"), &operands, ty))
    }
}

/// One that does not wait is a fence, since only some threads may reach it.
fn barrier(kind: Barrier) -> String {
    const GROUP: &str = "mem_flags::mem_threadgroup";
    const DEVICE: &str = "mem_flags::mem_device | mem_flags::mem_texture";
    let fence =
        |memory: &str, scope| format!("atomic_thread_fence({memory}, memory_order_seq_cst, thread_scope_{scope})");
    match kind {
        Barrier::Group => fence(GROUP, "threadgroup"),
        Barrier::Device => fence(DEVICE, "device"),
        Barrier::All => fence(&format!("{GROUP} | {DEVICE}"), "device"),
        Barrier::GroupSync => format!("threadgroup_barrier({GROUP})"),
        Barrier::DeviceSync => format!("threadgroup_barrier({DEVICE})"),
        Barrier::AllSync => format!("threadgroup_barrier({GROUP} | {DEVICE})"),
        Barrier::WaveSync => format!("simdgroup_barrier({GROUP} | mem_flags::mem_device)"),
    }
}

fn wave(op: WaveOp) -> Option<&'static str> {
    use WaveOp::*;
    Some(match op {
        IsFirstLane => "simd_is_first",
        Any => "simd_any",
        All => "simd_all",
        AllEqual => "simd_all(all($0 == simd_broadcast_first($0)))",
        Ballot => "uint4(as_type<uint2>(simd_vote::vote_t(simd_ballot($0))), 0u, 0u)",
        CountBits => "simd_sum(uint($0))",
        PrefixCountBits => "simd_prefix_exclusive_sum(uint($0))",
        ReadFirst => "simd_broadcast_first",
        ReadLane | Broadcast => "simd_shuffle($0, ushort($1))",
        QuadReadLane => "quad_shuffle($0, ushort($1))",
        QuadReadAcrossX => "quad_shuffle_xor($0, 1)",
        QuadReadAcrossY => "quad_shuffle_xor($0, 2)",
        QuadReadDiagonal => "quad_shuffle_xor($0, 3)",
        LaneIndex | LaneCount | WaveIndex | WaveCount | Match | Rotate => return None,
    })
}

fn wave_scan(scan: WaveScan, combiner: WaveCombiner) -> Option<&'static str> {
    use WaveCombiner::*;
    Some(match (scan, combiner) {
        (WaveScan::Reduce, Add) => "simd_sum",
        (WaveScan::Reduce, Multiply) => "simd_product",
        (WaveScan::Reduce, Min) => "simd_min",
        (WaveScan::Reduce, Max) => "simd_max",
        (WaveScan::Reduce, And) => "simd_and",
        (WaveScan::Reduce, Or) => "simd_or",
        (WaveScan::Reduce, Xor) => "simd_xor",
        (WaveScan::Prefix, Add) => "simd_prefix_exclusive_sum",
        (WaveScan::Prefix, Multiply) => "simd_prefix_exclusive_product",
        (WaveScan::InclusivePrefix, Add) => "simd_prefix_inclusive_sum",
        (WaveScan::InclusivePrefix, Multiply) => "simd_prefix_inclusive_product",
        _ => return None,
    })
}
