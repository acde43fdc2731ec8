//! The library's primitives as GLSL.

use super::{Expr, Form, Writer};
use crate::ir::intrinsic::*;
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn glsl_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        let template = match intrinsic {
            Intrinsic::Math(op) => return self.glsl_math(op, args, ty),
            Intrinsic::Texture(op) => return self.access_texture(op, args, ty),
            Intrinsic::TextureQuery(query) => return self.query_texture(query, args, ty),
            Intrinsic::Buffer(op) => return self.buffer(op, args, ty),
            Intrinsic::Atomic(op) => return self.atomic(op, args, ty),
            Intrinsic::Stage(op) => return self.stage_operation(op, args, ty),
            Intrinsic::Ray(op) => return self.ray(op, args, ty),
            Intrinsic::RayHit(hit, property) => return self.ray_hit(hit, property, args, ty),
            Intrinsic::Cooperative(op) => return Err(self.malformed(op.name())),
            Intrinsic::RayValue(value) => return self.ray_value(value, ty),
            Intrinsic::Derivative(which) => {
                self.require_derivatives()?;
                return self.in_single_precision(derivative(which), args, ty, |scalar| scalar != Scalar::F32);
            }
            Intrinsic::Barrier(barrier) => {
                self.barrier(barrier).iter().for_each(|function| self.effect(format_args!("{function}()")));
                return Ok(Expr::nothing(ty));
            }
            Intrinsic::Wave(op) => self.wave(op, args).to_owned(),
            Intrinsic::WaveScan(scan, combiner) => self.wave_scan(scan, combiner),
        };
        self.require("GL_KHR_shader_subgroup_basic");
        if template.starts_with("gl_") {
            return Ok(Expr::atom(template, ty));
        }
        if let Some(extension) = args.first().and_then(|value| subgroup_type_extension(value.ty.scalar()?)) {
            self.require(extension);
        }
        self.template(&template, args, ty)
    }

    /// Applies a function to `float`s where it `lacks` the operands' scalar.
    fn in_single_precision(
        &mut self,
        function: &str,
        args: &[Expr],
        ty: Type,
        lacks: fn(Scalar) -> bool,
    ) -> Result<Expr> {
        let Some(scalar) = ty.scalar().filter(|&scalar| lacks(scalar)) else {
            return self.template(function, args, ty);
        };
        let args = args.iter().map(|arg| self.convert(arg, Scalar::F32)).collect::<Result<Vec<_>>>()?;
        let result = self.template(function, &args, ty.with_scalar(Scalar::F32))?;
        self.convert(&result, scalar)
    }

    fn glsl_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let operand = args.first().map_or(ty, |first| first.ty);
        let scalar = operand.scalar().unwrap_or(Scalar::F32);
        let template = match op {
            Abs if scalar.is_unsigned() => "$0",
            Saturate if scalar == Scalar::F32 => "clamp($0, 0.0, 1.0)",
            Saturate => "clamp($0, $S0(0), $S0(1))",
            RoundEven => "roundEven",
            Frac => "fract",
            Fmod => return self.operation(&Op::Binary(BinaryOp::Remainder), args, ty),
            Rsqrt => "inversesqrt",
            Lerp => "mix",
            Exp | Exp2 | Log | Log2 | Pow | Sin | Cos | Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh
            | Asinh | Acosh | Atanh => {
                let name = if op == Atan2 { "atan" } else { op.name() };
                return self.in_single_precision(name, args, ty, |scalar| scalar == Scalar::F64);
            }
            FrexpFraction | FrexpExponent => return self.frexp(op, &args[0], "frexp"),
            _ if let Some(result) = self.linear_algebra(op, args, ty)? => return Ok(result),
            CountBits => "$TR(bitCount($0))",
            FirstBitHigh => "$TR(findMSB($0))",
            FirstBitLow => "$TR(findLSB($0))",
            ReverseBits => "bitfieldReverse",
            BitFieldExtract => "bitfieldExtract($0, int($1), int($2))",
            BitFieldInsert => "bitfieldInsert($0, $1, int($2), int($3))",
            FloatToHalfBits => "packHalf2x16(vec2($0, 0.0))",
            HalfBitsToFloat => "unpackHalf2x16($0).x",
            _ => op.name(),
        };
        self.template(template, args, ty)
    }

    fn atomic(&mut self, op: AtomicOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let (target, values, orders) = self.atomic_operands(op, args)?;
        let held = values.first().map_or(ty, |value| value.ty);
        let scalar = held.scalar().unwrap_or(Scalar::U64);
        match (scalar, op) {
            (Scalar::I32 | Scalar::U32, _) => {}
            (Scalar::I64 | Scalar::U64, _) => self.require("GL_EXT_shader_atomic_int64"),
            (_, AtomicOp::CompareExchange) if scalar.is_float() && target.len() == 2 => {
                let mut words = args.to_vec();
                for value in &mut words[2..4] {
                    *value = self.bitcast(value, scalar.unsigned())?;
                }
                let old = self.atomic(op, &words, scalar.unsigned().into())?;
                return self.bitcast(&old, scalar);
            }
            (Scalar::F16, _) | (Scalar::F32 | Scalar::F64, AtomicOp::Min | AtomicOp::Max)
                if held.is_scalar() && op != AtomicOp::CompareExchange =>
            {
                self.require("GL_EXT_shader_atomic_float");
                self.require("GL_EXT_shader_atomic_float2");
            }
            (Scalar::F32 | Scalar::F64, _) if op != AtomicOp::CompareExchange => {
                self.require("GL_EXT_shader_atomic_float")
            }
            _ => return Err(self.unsupported(format_args!("an atomic `{}` of `{held}`", op.name()))),
        }
        let (op, values) = self.as_read_modify_write(op, values, held)?;
        let name = if op == AtomicOp::CompareExchange { "CompSwap".into() } else { format!("{op:?}") };
        let (family, place) = match (target, &target[0].form) {
            ([buffer, address], _) => ("atomic", vec![self.word_at(buffer, address, scalar)?]),
            (_, Form::Texel(texel)) => ("imageAtomic", vec![texel[0].clone(), self.convert(&texel[1], Scalar::I32)?]),
            _ => ("atomic", target.to_vec()),
        };
        let call = Expr::call(format!("{family}{name}"), &[place, values].concat(), held);
        self.ordered(orders, "memoryBarrier()", |_| Ok(call))
    }

    fn barrier(&mut self, barrier: Barrier) -> &'static [&'static str] {
        match barrier {
            Barrier::Group => &["groupMemoryBarrier"],
            Barrier::GroupSync => &["barrier"],
            Barrier::Device => &["memoryBarrierBuffer", "memoryBarrierImage"],
            Barrier::DeviceSync => &["memoryBarrierBuffer", "memoryBarrierImage", "barrier"],
            Barrier::All => &["memoryBarrier"],
            Barrier::AllSync => &["memoryBarrier", "barrier"],
            Barrier::WaveSync => self.with("GL_KHR_shader_subgroup_basic", &["subgroupBarrier"]),
        }
    }

    fn wave(&mut self, op: WaveOp, args: &[Expr]) -> &'static str {
        use WaveOp::*;
        const VOTE: &str = "GL_KHR_shader_subgroup_vote";
        const BALLOT: &str = "GL_KHR_shader_subgroup_ballot";
        const QUAD: &str = "GL_KHR_shader_subgroup_quad";
        const ROTATE: &str = "GL_KHR_shader_subgroup_rotate";
        match op {
            LaneIndex => "gl_SubgroupInvocationID",
            LaneCount => "gl_SubgroupSize",
            WaveIndex => "gl_SubgroupID",
            WaveCount => "gl_NumSubgroups",
            IsFirstLane => "subgroupElect",
            Any => self.with(VOTE, "subgroupAny"),
            All => self.with(VOTE, "subgroupAll"),
            AllEqual => self.with(VOTE, "subgroupAllEqual"),
            Ballot => self.with(BALLOT, "subgroupBallot"),
            CountBits => self.with(BALLOT, "subgroupBallotBitCount(subgroupBallot($0))"),
            PrefixCountBits => self.with(BALLOT, "subgroupBallotExclusiveBitCount(subgroupBallot($0))"),
            Match => self.with("GL_NV_shader_subgroup_partitioned", "subgroupPartitionNV"),
            ReadFirst => self.with(BALLOT, "subgroupBroadcastFirst"),
            ReadLane | Broadcast => self.with("GL_KHR_shader_subgroup_shuffle", "subgroupShuffle($0, uint($1))"),
            Rotate if args.len() == 2 => self.with(ROTATE, "subgroupRotate"),
            Rotate => self.with(ROTATE, "subgroupClusteredRotate"),
            QuadReadLane => self.with(QUAD, "subgroupQuadBroadcast($0, uint($1))"),
            QuadReadAcrossX => self.with(QUAD, "subgroupQuadSwapHorizontal"),
            QuadReadAcrossY => self.with(QUAD, "subgroupQuadSwapVertical"),
            QuadReadDiagonal => self.with(QUAD, "subgroupQuadSwapDiagonal"),
        }
    }

    fn wave_scan(&mut self, scan: WaveScan, combiner: WaveCombiner) -> String {
        let combiner = if combiner == WaveCombiner::Multiply { "Mul".into() } else { format!("{combiner:?}") };
        let reach = match scan {
            WaveScan::ClusteredReduce => {
                return self.with("GL_KHR_shader_subgroup_clustered", format!("subgroupClustered{combiner}"));
            }
            WaveScan::Reduce | WaveScan::PartitionedReduce => "",
            WaveScan::Prefix | WaveScan::PartitionedPrefix => "Exclusive",
            WaveScan::InclusivePrefix | WaveScan::PartitionedInclusivePrefix => "Inclusive",
        };
        if matches!(scan, WaveScan::Reduce | WaveScan::Prefix | WaveScan::InclusivePrefix) {
            self.with("GL_KHR_shader_subgroup_arithmetic", format!("subgroup{reach}{combiner}"))
        } else {
            self.with("GL_NV_shader_subgroup_partitioned", format!("subgroupPartitioned{reach}{combiner}NV"))
        }
    }

    fn stage_operation(&mut self, op: StageOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use StageOp::*;
        const INTERLOCK: &str = "GL_ARB_fragment_shader_interlock";
        let template = match op {
            IsHelperLane => self.with("GL_EXT_demote_to_helper_invocation", "helperInvocationEXT"),
            Demote => {
                self.require("GL_EXT_demote_to_helper_invocation");
                self.effect(format_args!("demote"));
                return Ok(Expr::nothing(ty));
            }
            InterpolateAtCentroid => "interpolateAtCentroid",
            InterpolateAtSample => "interpolateAtSample($0, int($1))",
            InterpolateAtOffset => "interpolateAtOffset",
            BeginInterlock => {
                self.language.modes.insert("layout(pixel_interlock_ordered) in;");
                self.with(INTERLOCK, "beginInvocationInterlockARB")
            }
            EndInterlock => self.with(INTERLOCK, "endInvocationInterlockARB"),
            SetMeshOutputCounts => "SetMeshOutputsEXT",
            DispatchMesh => {
                let is_shared = |id| {
                    self.module.globals.get(id).is_some_and(|it| matches!(it.storage, Storage::GroupShared(_)))
                        && self.is_task_payload(*id)
                };
                if !self.module.globals.keys().any(is_shared) {
                    self.hand_on("taskPayloadSharedEXT", &args[3])?;
                }
                "EmitMeshTasksEXT($0, $1, $2)"
            }
            WorkgroupSize => return Ok(Expr::atom("gl_WorkGroupSize", ty)),
            WorkgroupCount => return Ok(Expr::atom("gl_NumWorkGroups", ty)),
            RealtimeClock => self.with("GL_EXT_shader_realtime_clock", "clockRealtime2x32EXT"),
            WaveClock => self.with("GL_ARB_shader_clock", "clock2x32ARB"),
            Printf => self.with("GL_EXT_debug_printf", "debugPrintfEXT"),
            AttributeAtVertex | DebugBreak | Abort => {
                return Err(self.unsupported(format_args!("the operation `{}`", op.name())));
            }
        };
        self.template(template, args, ty)
    }
}

fn derivative(which: Derivative) -> &'static str {
    match which {
        Derivative::X => "dFdx",
        Derivative::Y => "dFdy",
        Derivative::CoarseX => "dFdxCoarse",
        Derivative::CoarseY => "dFdyCoarse",
        Derivative::FineX => "dFdxFine",
        Derivative::FineY => "dFdyFine",
        Derivative::Width => "fwidth",
        Derivative::CoarseWidth => "fwidthCoarse",
        Derivative::FineWidth => "fwidthFine",
    }
}

fn subgroup_type_extension(scalar: Scalar) -> Option<&'static str> {
    match scalar {
        Scalar::I8 | Scalar::U8 => Some("GL_EXT_shader_subgroup_extended_types_int8"),
        Scalar::I16 | Scalar::U16 => Some("GL_EXT_shader_subgroup_extended_types_int16"),
        Scalar::I64 | Scalar::U64 => Some("GL_EXT_shader_subgroup_extended_types_int64"),
        Scalar::F16 => Some("GL_EXT_shader_subgroup_extended_types_float16"),
        _ => None,
    }
}
