//! The library's primitives as HLSL.

use super::bytes::has_bytes;
use super::{Expr, Form, Writer};
use crate::ir::intrinsic::*;
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn hlsl_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        let template = match intrinsic {
            Intrinsic::Math(op) => return self.hlsl_math(op, args, ty),
            Intrinsic::Texture(op) => return self.access_texture(op, args, ty),
            Intrinsic::TextureQuery(query) => return self.query_texture(query, args, ty),
            Intrinsic::Buffer(op) => return self.buffer(op, args, ty),
            Intrinsic::Atomic(op) => return self.atomic(op, args, ty),
            Intrinsic::Stage(StageOp::WorkgroupSize) => return self.workgroup_size(ty),
            Intrinsic::Derivative(Derivative::CoarseWidth) => Some("abs(ddx_coarse($0)) + abs(ddy_coarse($0))".into()),
            Intrinsic::Derivative(Derivative::FineWidth) => Some("abs(ddx_fine($0)) + abs(ddy_fine($0))".into()),
            Intrinsic::Derivative(derivative) => Some(derivative.name().into()),
            Intrinsic::Barrier(kind) => Some(barrier(kind).into()),
            Intrinsic::Wave(WaveOp::Rotate) if let [value, distance, cluster @ ..] = args => {
                return Ok(Expr::call(
                    "WaveReadLaneAt",
                    &[value.clone(), self.rotated_lane(distance, cluster.first())?],
                    ty,
                ));
            }
            Intrinsic::Wave(WaveOp::WaveCount) => {
                let size = self.workgroup_size(Type::vector(Scalar::U32, 3))?;
                return self.template(
                    "($0.x * $0.y * $0.z + WaveGetLaneCount() - 1) / WaveGetLaneCount()",
                    &[size],
                    ty,
                );
            }
            Intrinsic::Wave(op) => wave(op, args).map(String::from),
            Intrinsic::WaveScan(scan, combiner) => wave_scan(scan, combiner),
            Intrinsic::Stage(op) => stage(op).map(String::from),
            Intrinsic::Ray(op) => ray(op).map(String::from),
            Intrinsic::RayValue(value) => ray_value(value).map(String::from),
            Intrinsic::RayHit(hit, property) => ray_hit(hit, property),
            Intrinsic::Cooperative(op) => return Err(self.malformed(op.name())),
        };
        let template = template.ok_or_else(|| self.unsupported(format_args!("the operation `{intrinsic}`")))?;
        self.template(&template, args, ty)
    }

    fn hlsl_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let is_signed = ty.scalar().is_some_and(Scalar::is_signed);
        let template = match op {
            Abs if ty.scalar().is_some_and(Scalar::is_unsigned) => "$0",
            // These give another type than their operand's.
            Sign => "$TR(sign($0))",
            CountBits | FirstBitHigh | FirstBitLow if is_signed => &format!("$TR({}($0))", op.name()),
            ReverseBits if is_signed => &format!("$TR(reversebits({}($0)))", ty.with_scalar(Scalar::U32)),
            RoundEven => "round",
            Fmod if ty.scalar() == Some(Scalar::F64) => {
                return self.operation(&Op::Binary(BinaryOp::Remainder), args, ty);
            }
            Fma if ty.scalar() != Some(Scalar::F64) => "mad",
            Asinh => "log($0 + sqrt($0 * $0 + 1))",
            Acosh => "log($0 + sqrt($0 * $0 - 1))",
            Atanh => "log((1 + $0) / (1 - $0)) / 2",
            Ldexp => "ldexp($0, $TR($1))",
            // HLSL's fraction may lack the sign.
            FrexpFraction | FrexpExponent => return self.frexp(op, &args[0], "abs(frexp($0, $1)) * $T0(sign($0))"),
            BitFieldExtract => &self.helper("bitfieldExtract", ty, BIT_FIELD_EXTRACT)?,
            BitFieldInsert => &self.helper("bitfieldInsert", ty, BIT_FIELD_INSERT)?,
            _ => op.name(),
        };
        self.template(template, args, ty)
    }

    fn buffer(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let [buffer, rest @ ..] = args else { return Err(self.malformed(op.name())) };
        let accessed = rest.get(1).map_or(ty, |stored| stored.ty);
        let wrapper = buffer.ty.as_resource().and_then(|it| self.element_wrapper(it));
        let method = match op {
            BufferOp::Append if let Some(wrapper) = wrapper => {
                let wrapped = self.operation(&Op::Construct, rest, wrapper)?;
                return Ok(buffer.method("Append", &[wrapped], ty));
            }
            BufferOp::Consume if let Some(wrapper) = wrapper => {
                return Ok(buffer.method("Consume", &[], wrapper).member(super::globals::VALUE, ty));
            }
            BufferOp::Count | BufferOp::Stride | BufferOp::ByteSize => {
                let names = if op == BufferOp::ByteSize { &["size"][..] } else { &["count", "stride"] };
                let mut results = names.iter().map(|name| self.variable(name, ty, None)).collect::<Result<Vec<_>>>()?;
                self.effect(buffer.method("GetDimensions", &results, Type::void()));
                return Ok(results.swap_remove(usize::from(op == BufferOp::Stride)));
            }
            BufferOp::IncrementCounter => "IncrementCounter".into(),
            BufferOp::DecrementCounter => "DecrementCounter".into(),
            BufferOp::Append => "Append".into(),
            BufferOp::Consume => "Consume".into(),
            BufferOp::ByteLoad | BufferOp::ByteStore if has_bytes(accessed) => return self.access_bytes(op, args, ty),
            // DXC takes no type argument for a store to a rasterizer-ordered buffer, and words need none.
            BufferOp::ByteStore
                if let [address, value] = rest
                    && !accessed.is_matrix()
                    && matches!(accessed.scalar(), Some(Scalar::I32 | Scalar::F32)) =>
            {
                let words = self.bitcast(value, Scalar::U32)?;
                return self.buffer(op, &[buffer.clone(), address.clone(), words], ty);
            }
            BufferOp::ByteLoad | BufferOp::ByteStore => {
                let verb = if op == BufferOp::ByteLoad { "Load" } else { "Store" };
                match accessed.width() {
                    _ if accessed.scalar() != Some(Scalar::U32) => format!("{verb}<{accessed}>"),
                    1 => verb.into(),
                    words => format!("{verb}{words}"),
                }
            }
        };
        Ok(buffer.method(&method, rest, ty))
    }

    fn atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, orders) = self.atomic_operands(op, args)?;
        let is_in_bytes = target.len() == 2;
        let held = values.first().map_or(ty, |value| value.ty);
        let is_float = held.scalar().is_some_and(Scalar::is_float);
        let (plain, mut operands) = self.as_read_modify_write(op, values, held)?;
        let name = match plain {
            _ if is_float && op == AtomicOp::Load => {
                operands.extend_from_within(..);
                "CompareExchangeFloatBitwise"
            }
            AtomicOp::CompareExchange if is_float => "CompareExchangeFloatBitwise",
            AtomicOp::Exchange if is_float && is_in_bytes => "ExchangeFloat",
            AtomicOp::Exchange => "Exchange",
            _ if is_float => return Err(self.unsupported(format_args!("an atomic `{}` of `{held}`", op.name()))),
            _ => &format!("{plain:?}"),
        };
        let needs_old = self.body.is_result_used || is_in_bytes || name.contains("Exchange");
        self.ordered(orders, "AllMemoryBarrier()", |p| {
            let old = if needs_old { p.variable("old", held, None)? } else { Expr::nothing(held) };
            operands.push(old.clone());
            let call = match (target, &target[0].form) {
                ([buffer, address], _) => {
                    let width = if held.scalar().is_some_and(|scalar| scalar.bits() == 64) { "64" } else { "" };
                    buffer.method(
                        &format!("Interlocked{name}{width}"),
                        &[std::slice::from_ref(address), &operands[..]].concat(),
                        ty,
                    )
                }
                (_, form) => {
                    let place = if let Form::Texel(texel) = form {
                        texel[0].subscript(&texel[1], held)
                    } else {
                        target[0].clone()
                    };
                    Expr::call(format!("Interlocked{name}"), &[&[place], &operands[..]].concat(), ty)
                }
            };
            p.effect(call);
            Ok(old)
        })
    }
}

const BIT_FIELD_EXTRACT: &str = "\
$T $N($T value, uint offset, uint count) {
    if (count == 0) return ($T)0;
    return value << (32 - offset - count) >> (32 - count);
}";

const BIT_FIELD_INSERT: &str = "\
$T $N($T base, $T bits, uint offset, uint count) {
    $T mask = ($T)(count == 0 ? 0u : 0xffffffffu >> (32 - count) << offset);
    return base & ~mask | bits << offset & mask;
}";

fn barrier(barrier: Barrier) -> &'static str {
    match barrier {
        Barrier::Group => "GroupMemoryBarrier",
        Barrier::GroupSync => "GroupMemoryBarrierWithGroupSync",
        Barrier::Device => "DeviceMemoryBarrier",
        Barrier::DeviceSync => "DeviceMemoryBarrierWithGroupSync",
        // The lanes of a wave do not wait for each other in HLSL: they are taken to run together.
        Barrier::All | Barrier::WaveSync => "AllMemoryBarrier",
        Barrier::AllSync => "AllMemoryBarrierWithGroupSync",
    }
}

fn wave(op: WaveOp, args: &[Expr]) -> Option<&'static str> {
    use WaveOp::*;
    Some(match op {
        LaneIndex => "WaveGetLaneIndex",
        LaneCount => "WaveGetLaneCount",
        WaveIndex | WaveCount | Rotate => return None,
        IsFirstLane => "WaveIsFirstLane",
        Any => "WaveActiveAnyTrue",
        All => "WaveActiveAllTrue",
        AllEqual if args.iter().all(|arg| arg.ty.is_scalar()) => "WaveActiveAllEqual",
        AllEqual => "all(WaveActiveAllEqual($0))",
        Ballot => "WaveActiveBallot",
        CountBits => "WaveActiveCountBits",
        PrefixCountBits => "WavePrefixCountBits",
        Match => "WaveMatch",
        ReadFirst => "WaveReadLaneFirst",
        ReadLane | Broadcast => "WaveReadLaneAt",
        QuadReadLane => "QuadReadLaneAt",
        QuadReadAcrossX => "QuadReadAcrossX",
        QuadReadAcrossY => "QuadReadAcrossY",
        QuadReadDiagonal => "QuadReadAcrossDiagonal",
    })
}

fn wave_scan(scan: WaveScan, combiner: WaveCombiner) -> Option<String> {
    let (word, operator) = match combiner {
        WaveCombiner::Add => ("Sum", "+"),
        WaveCombiner::Multiply => ("Product", "*"),
        WaveCombiner::Min => return (scan == WaveScan::Reduce).then(|| "WaveActiveMin".into()),
        WaveCombiner::Max => return (scan == WaveScan::Reduce).then(|| "WaveActiveMax".into()),
        WaveCombiner::And => ("BitAnd", "&"),
        WaveCombiner::Or => ("BitOr", "|"),
        WaveCombiner::Xor => ("BitXor", "^"),
    };
    let prefix = match scan {
        WaveScan::Reduce => return Some(format!("WaveActive{word}")),
        WaveScan::PartitionedReduce | WaveScan::ClusteredReduce => return None,
        WaveScan::PartitionedPrefix | WaveScan::PartitionedInclusivePrefix => format!("WaveMultiPrefix{word}($0, $1)"),
        _ if word.starts_with("Bit") => format!("WaveMultiPrefix{word}($0, WaveActiveBallot(true))"),
        _ => format!("WavePrefix{word}($0)"),
    };
    let is_inclusive = matches!(scan, WaveScan::InclusivePrefix | WaveScan::PartitionedInclusivePrefix);
    Some(if is_inclusive { format!("{prefix} {operator} $0") } else { prefix })
}

fn stage(op: StageOp) -> Option<&'static str> {
    use StageOp::*;
    Some(match op {
        IsHelperLane => "IsHelperLane",
        InterpolateAtCentroid => "EvaluateAttributeCentroid",
        InterpolateAtSample => "EvaluateAttributeAtSample",
        InterpolateAtOffset => "EvaluateAttributeSnapped($0, int2(round($1 * 16)))",
        AttributeAtVertex => "GetAttributeAtVertex",
        SetMeshOutputCounts => "SetMeshOutputCounts",
        DispatchMesh => "DispatchMesh",
        Printf => "printf",
        BeginInterlock | EndInterlock | WorkgroupSize | WorkgroupCount | RealtimeClock | WaveClock | DebugBreak
        | Abort | Demote => {
            return None;
        }
    })
}

fn ray(op: RayOp) -> Option<&'static str> {
    use RayOp::*;
    Some(match op {
        Trace => "TraceRay",
        CallShader => "CallShader",
        ReportHit => "ReportHit",
        IgnoreHit => "IgnoreHit",
        AcceptHitAndEndSearch => "AcceptHitAndEndSearch",
        QueryStart => ".TraceRayInline",
        QueryProceed => ".Proceed",
        QueryAbort => ".Abort",
        QueryCommitTriangle => ".CommitNonOpaqueTriangleHit",
        QueryCommitProcedural => ".CommitProceduralPrimitiveHit",
        QueryCandidateIsOpaqueBox => "!$0.CandidateProceduralPrimitiveNonOpaque()",
        QueryFlags => ".RayFlags",
        QueryMinDistance => ".RayTMin",
        QueryWorldOrigin => ".WorldRayOrigin",
        QueryWorldDirection => ".WorldRayDirection",
        TraceMotion | SceneAtAddress => return None,
    })
}

fn ray_value(value: RayValue) -> Option<&'static str> {
    use RayValue::*;
    Some(match value {
        DispatchIndex => "DispatchRaysIndex",
        DispatchSize => "DispatchRaysDimensions",
        WorldOrigin => "WorldRayOrigin",
        WorldDirection => "WorldRayDirection",
        ObjectOrigin => "ObjectRayOrigin",
        ObjectDirection => "ObjectRayDirection",
        MinDistance => "RayTMin",
        Distance => "RayTCurrent",
        Flags => "RayFlags",
        InstanceIndex => "InstanceIndex",
        InstanceId => "InstanceID",
        GeometryIndex => "GeometryIndex",
        PrimitiveIndex => "PrimitiveIndex",
        HitKind => "HitKind",
        ObjectToWorld => "ObjectToWorld4x3",
        WorldToObject => "WorldToObject4x3",
        Time | TrianglePositions => return None,
    })
}

fn ray_hit(hit: RayHit, property: RayHitProperty) -> Option<String> {
    use RayHitProperty::*;
    let word = match (hit, property) {
        (RayHit::Candidate, Kind) => "Type",
        (RayHit::Committed, Kind) => "Status",
        (RayHit::Candidate, Distance) => "TriangleRayT",
        (RayHit::Committed, Distance) => "RayT",
        (_, InstanceIndex) => "InstanceIndex",
        (_, InstanceId) => "InstanceID",
        (_, HitGroupOffset) => "InstanceContributionToHitGroupIndex",
        (_, GeometryIndex) => "GeometryIndex",
        (_, PrimitiveIndex) => "PrimitiveIndex",
        (_, Barycentrics) => "TriangleBarycentrics",
        (_, FrontFace) => "TriangleFrontFace",
        (_, ObjectOrigin) => "ObjectRayOrigin",
        (_, ObjectDirection) => "ObjectRayDirection",
        (_, ObjectToWorld) => "ObjectToWorld4x3",
        (_, WorldToObject) => "WorldToObject4x3",
        (_, TrianglePositions) => return None,
    };
    Some(format!(".{hit:?}{word}"))
}
