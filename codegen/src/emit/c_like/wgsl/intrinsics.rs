//! The library's primitives as WGSL.

use super::super::operation::is_boolean;
use super::stage::SUBGROUPS;
use super::{Expr, Form, TargetLanguage, Wgsl, Writer, is_atomic};
use crate::ir::intrinsic::*;
use crate::ir::*;

const QUAD_LANES: i64 = 4;

impl Writer<'_> {
    pub(super) fn wgsl_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        let template = match intrinsic {
            Intrinsic::Math(op) => return self.wgsl_math(op, args, ty),
            Intrinsic::Texture(op) => return self.access_texture(op, args, ty),
            Intrinsic::TextureQuery(query) => return self.query_texture(query, args, ty),
            Intrinsic::Buffer(op) => return self.buffer(op, args, ty),
            Intrinsic::Atomic(op) => return self.atomic(op, args, ty),
            Intrinsic::Stage(StageOp::WorkgroupSize) => return self.workgroup_size(ty),
            Intrinsic::Derivative(which) => {
                self.allow_derivatives();
                Some(derivative(which))
            }
            Intrinsic::Barrier(barrier) => return self.barrier(barrier),
            _ if let Some((variable, _)) = self.implicit_input(intrinsic, ty)? => return Ok(variable),
            Intrinsic::Wave(WaveOp::Rotate) if let [value, distance, cluster @ ..] = args => {
                let source = self.rotated_lane(distance, cluster.first())?;
                return self.wgsl_intrinsic(Intrinsic::Wave(WaveOp::ReadLane), &[value.clone(), source], ty);
            }
            Intrinsic::Wave(op) => match args {
                [value, rest @ ..] if is_boolean(value.ty) && (op.gives_value_of_lane() || op == WaveOp::AllEqual) => {
                    return self.wave_of_booleans(intrinsic, value, rest, ty);
                }
                [value, lane]
                    if op == WaveOp::QuadReadLane && !lane.as_int().is_some_and(|it| (0..QUAD_LANES).contains(&it)) =>
                {
                    return self.read_any_quad_lane(value, lane);
                }
                _ => wave(op).map(|template| self.with_subgroups(template)),
            },
            Intrinsic::WaveScan(scan, combiner) => match args {
                [value, rest @ ..] if is_boolean(value.ty) => return self.wave_of_booleans(intrinsic, value, rest, ty),
                _ => wave_scan(scan, combiner).map(|template| self.with_subgroups(template)),
            },
            Intrinsic::Stage(_)
            | Intrinsic::Ray(_)
            | Intrinsic::RayValue(_)
            | Intrinsic::RayHit(..)
            | Intrinsic::Cooperative(_) => None,
        };
        let template = template.ok_or_else(|| self.unsupported(format_args!("the operation `{intrinsic}`")))?;
        self.template(template, &args.iter().map(Wgsl::argument).collect::<Vec<_>>(), ty)
    }

    /// Every barrier of WGSL makes the threads wait, and each orders one kind of memory.
    fn barrier(&mut self, barrier: Barrier) -> Result<Expr> {
        let (orders_group, orders_device) = match barrier {
            Barrier::Group | Barrier::GroupSync => (true, false),
            Barrier::Device | Barrier::DeviceSync => (false, true),
            Barrier::All | Barrier::AllSync => (true, true),
            Barrier::WaveSync => return Err(self.unsupported("a barrier for one wave")),
        };
        let is_storage_texture = |global: &Global| matches!(global.ty.as_resource(), Some(texture @ Resource::Texture(_)) if texture.is_writable());
        let orders_textures = orders_device && self.module.globals.values().any(is_storage_texture);
        for (is_needed, call) in [
            (orders_device, "storageBarrier()"),
            (orders_textures, "textureBarrier()"),
            (orders_group, "workgroupBarrier()"),
        ] {
            if is_needed {
                self.effect(call);
            }
        }
        Ok(Expr::nothing(Type::void()))
    }

    /// Gives `code`, a wave operation. The source means it for the active lanes, so WGSL must not ask for all of them.
    fn with_subgroups<T>(&mut self, code: T) -> T {
        self.language.directives.insert("diagnostic(off, subgroup_uniformity)");
        self.with(SUBGROUPS, code)
    }

    /// Lanes exchange only numbers.
    fn wave_of_booleans(&mut self, intrinsic: Intrinsic, value: &Expr, rest: &[Expr], ty: Type) -> Result<Expr> {
        let numbers = self.convert(value, Scalar::U32)?;
        let result = if intrinsic == Intrinsic::Wave(WaveOp::AllEqual) { ty } else { numbers.ty };
        let result = self.wgsl_intrinsic(intrinsic, &[&[numbers], rest].concat(), result)?;
        self.convert(&result, Scalar::Bool)
    }

    /// `quadBroadcast` takes only a constant, so all four lanes are read.
    fn read_any_quad_lane(&mut self, value: &Expr, lane: &Expr) -> Result<Expr> {
        let value = self.stable(value)?;
        let mut lanes = Vec::new();
        for index in 0..QUAD_LANES {
            let operands = [value.clone(), self.int(index)?];
            lanes.push(self.wgsl_intrinsic(Intrinsic::Wave(WaveOp::QuadReadLane), &operands, value.ty)?);
        }
        let lanes = self.operation(&Op::Construct, &lanes, Type::array(value.ty, QUAD_LANES as u32))?;
        self.template("$0[$1 & 3]", &[lanes, lane.clone()], value.ty)
    }

    fn wgsl_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let template = match op {
            _ if let Some(result) = self.linear_algebra(op, args, ty)? => return Ok(result),
            Fmod => return self.operation(&Op::Binary(BinaryOp::Remainder), args, ty),
            // WGSL may assume that no value is infinite or NaN, so only the bits can tell.
            IsNan | IsInf => {
                let single = self.convert(&args[0], Scalar::F32)?;
                let bits = self.bitcast(&single, Scalar::U32)?;
                let (mask, infinity) =
                    (self.number(bits.ty, 0x7fff_ffff.into())?, self.number(bits.ty, 0x7f80_0000.into())?);
                let magnitude = self.binary(BinaryOp::And, &bits, &mask)?;
                return self.binary(
                    if op == IsNan { BinaryOp::Greater } else { BinaryOp::Equal },
                    &magnitude,
                    &infinity,
                );
            }
            RoundEven => "round",
            Frac => "fract",
            Rsqrt => "inverseSqrt",
            Lerp => "mix",
            FrexpFraction => "frexp($0).fract",
            FrexpExponent => "frexp($0).exp",
            FaceForward => "faceForward",
            CountBits => "$TR(countOneBits($0))",
            ReverseBits => "reverseBits",
            FirstBitHigh => "$TR(firstLeadingBit($0))",
            FirstBitLow => "$TR(firstTrailingBit($0))",
            BitFieldExtract => "extractBits",
            BitFieldInsert => "insertBits",
            FloatToHalfBits => "pack2x16float(vec2f($0, 0.0))",
            HalfBitsToFloat => "unpack2x16float($0).x",
            _ => op.name(),
        };
        // An entry point keeps its name, and so hides the built-in function.
        if self.module.entry_points.iter().any(|entry| entry.name == template) {
            return Err(self.unsupported(format_args!("a call to `{template}` beside an entry point of that name")));
        }
        self.template(template, args, ty)
    }

    fn atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, orders) = self.atomic_operands(op, args)?;
        let held = values.first().map_or(ty, |value| value.ty);
        let (place, values) = match target {
            // The words of a byte buffer are unsigned, which makes no difference but to `min` and `max`.
            [buffer, address]
                if held == Type::uint() || held == Type::int() && !matches!(op, AtomicOp::Min | AtomicOp::Max) =>
            {
                let values = values.iter().map(|value| self.convert(value, Scalar::U32)).collect::<Result<_>>()?;
                (self.word_at(buffer, address, Type::uint())?, values)
            }
            _ => (target[0].clone(), values.to_vec()),
        };
        if !matches!(place.form, Form::Stored(stored, _) if is_atomic(stored)) {
            return Err(self.unsupported(format_args!("an atomic `{}` of this `{held}`", op.name())));
        }
        self.require_relaxed(orders)?;
        let operands = [&[Expr::prefix("&", &place, place.ty)], &values[..]].concat();
        let old = match op {
            AtomicOp::CompareExchange => self.compare_exchange(&operands)?,
            AtomicOp::Store => return Ok(Expr::call("atomicStore", &operands, ty)),
            AtomicOp::Subtract => Expr::call("atomicSub", &operands, place.ty),
            _ => Expr::call(format!("atomic{op:?}"), &operands, place.ty),
        };
        if self.body.is_result_used { self.convert(&old, held.scalar().unwrap_or(Scalar::U32)) } else { Ok(old) }
    }

    /// WGSL's own may fail although the values are equal.
    fn compare_exchange(&mut self, operands: &[Expr]) -> Result<Expr> {
        let (expected, value) = (self.stable(&operands[1])?, self.stable(&operands[2])?);
        let (old, attempt) = (self.variable("old", value.ty, None)?, self.local_name("attempt"));
        self.line("loop {");
        self.line(format!("    let {attempt} = atomicCompareExchangeWeak({}, {expected}, {value});", operands[0]));
        self.line(format!("    {old} = {attempt}.old_value;"));
        self.line(format!("    if ({attempt}.exchanged || {old} != {expected}) {{ break; }}"));
        self.line("}");
        Ok(old)
    }
}

fn derivative(which: Derivative) -> &'static str {
    match which {
        Derivative::X => "dpdx",
        Derivative::Y => "dpdy",
        Derivative::CoarseX => "dpdxCoarse",
        Derivative::CoarseY => "dpdyCoarse",
        Derivative::FineX => "dpdxFine",
        Derivative::FineY => "dpdyFine",
        Derivative::Width => "fwidth",
        Derivative::CoarseWidth => "fwidthCoarse",
        Derivative::FineWidth => "fwidthFine",
    }
}

fn wave(op: WaveOp) -> Option<&'static str> {
    use WaveOp::*;
    Some(match op {
        IsFirstLane => "subgroupElect",
        Any => "subgroupAny",
        All => "subgroupAll",
        AllEqual => "subgroupAll(all($0 == subgroupBroadcastFirst($0)))",
        Ballot => "subgroupBallot",
        CountBits => "subgroupAdd(u32($0))",
        PrefixCountBits => "subgroupExclusiveAdd(u32($0))",
        ReadFirst => "subgroupBroadcastFirst",
        ReadLane | Broadcast => "subgroupShuffle",
        QuadReadLane => "quadBroadcast",
        QuadReadAcrossX => "quadSwapX",
        QuadReadAcrossY => "quadSwapY",
        QuadReadDiagonal => "quadSwapDiagonal",
        LaneIndex | LaneCount | WaveIndex | WaveCount | Match | Rotate => return None,
    })
}

fn wave_scan(scan: WaveScan, combiner: WaveCombiner) -> Option<&'static str> {
    use WaveCombiner::*;
    Some(match (scan, combiner) {
        (WaveScan::Reduce, Add) => "subgroupAdd",
        (WaveScan::Reduce, Multiply) => "subgroupMul",
        (WaveScan::Reduce, Min) => "subgroupMin",
        (WaveScan::Reduce, Max) => "subgroupMax",
        (WaveScan::Reduce, And) => "subgroupAnd",
        (WaveScan::Reduce, Or) => "subgroupOr",
        (WaveScan::Reduce, Xor) => "subgroupXor",
        (WaveScan::Prefix, Add) => "subgroupExclusiveAdd",
        (WaveScan::Prefix, Multiply) => "subgroupExclusiveMul",
        (WaveScan::InclusivePrefix, Add) => "subgroupInclusiveAdd",
        (WaveScan::InclusivePrefix, Multiply) => "subgroupInclusiveMul",
        _ => return None,
    })
}
