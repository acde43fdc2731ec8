//! CUDA's wave operations. A wave is a warp, and its active lanes are those of `__activemask()`.

use super::{Expr, Writer};
use crate::ir::intrinsic::{MathOp, WaveCombiner, WaveOp, WaveScan};
use crate::ir::*;

const LANE_INDEX: &str = r#"__device__ inline uint lane_index() {
    uint lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    return lane;
}"#;

const READ_LANE: &str = "\
template <class T>
__device__ inline T read_lane(T value, uint lane, uint active = __activemask()) {
    uint words[(sizeof value + 3) / 4] = {};
    memcpy(words, &value, sizeof value);
    for (uint& word : words) word = __shfl_sync(active, word, lane);
    memcpy(&value, words, sizeof value);
    return value;
}";

/// Every active lane takes each step, whichever lanes it wants. A reduction of a whole warp takes only five.
const COMBINE_LANES: &str = "\
template <class T, class Combine>
__device__ inline T combine_lanes(T value, uint wanted, T result, Combine combine) {
    uint active = __activemask();
    if (__all_sync(active, (active & wanted) == ~0u)) {
        for (uint step = 1; step < 32; step *= 2) value = combine(value, read_lane(value, lane_index() ^ step, active));
        return value;
    }
    for (uint rest = active; rest != 0; rest &= rest - 1) {
        uint lane = __ffs(rest) - 1;
        T other = read_lane(value, lane, active);
        if (wanted >> lane & 1) result = combine(result, other);
    }
    return result;
}";

const THREAD_INDEX: &str = "((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x)";

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn warp(&mut self, op: WaveOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use WaveOp::*;
        if matches!(op, LaneIndex | IsFirstLane | PrefixCountBits) || op.gives_value_of_lane() {
            self.declare_once(LANE_INDEX);
        }
        if op.gives_value_of_lane() {
            self.declare_once(READ_LANE);
        }
        let template = match (op, args) {
            (LaneIndex, _) => "lane_index",
            (LaneCount, _) => return self.number(ty, 32.0),
            (WaveIndex, _) => &format!("{THREAD_INDEX} / 32"),
            (WaveCount, _) => "(blockDim.x * blockDim.y * blockDim.z + 31) / 32",
            (IsFirstLane, _) => "lane_index() + 1 == __ffs(__activemask())",
            (Any, _) => "bool(__any_sync(__activemask(), $0))",
            (All, _) => "bool(__all_sync(__activemask(), $0))",
            (Ballot, _) => "$TR{__ballot_sync(__activemask(), $0), 0, 0, 0}",
            (CountBits, _) => "uint(__popc(__ballot_sync(__activemask(), $0)))",
            (PrefixCountBits, _) => "uint(__popc(__ballot_sync(__activemask(), $0) & (1u << lane_index()) - 1))",
            (ReadFirst, _) => "read_lane($0, __ffs(__activemask()) - 1)",
            (ReadLane | Broadcast, _) => "read_lane",
            (QuadReadLane, _) => "read_lane($0, lane_index() / 4 * 4 + $1)",
            (QuadReadAcrossX, _) => "read_lane($0, lane_index() ^ 1)",
            (QuadReadAcrossY, _) => "read_lane($0, lane_index() ^ 2)",
            (QuadReadDiagonal, _) => "read_lane($0, lane_index() ^ 3)",
            (Rotate, [value, distance, cluster @ ..]) => {
                return Ok(Expr::call(
                    "read_lane",
                    &[value.clone(), self.rotated_lane(distance, cluster.first())?],
                    ty,
                ));
            }
            (AllEqual, [value]) => {
                let value = self.stable(value)?;
                let first = self.warp(ReadFirst, std::slice::from_ref(&value), value.ty)?;
                let same = self.binary(BinaryOp::Equal, &value, &first)?;
                let same = self.math(MathOp::All, &[same], ty)?;
                return self.warp(All, &[same], ty);
            }
            (Match, [value]) => {
                let mut masks = Vec::new();
                for component in self.parts(value)? {
                    masks.push(self.template("__match_any_sync(__activemask(), +$0)", &[component], Type::uint())?);
                }
                let mask = self.fold(BinaryOp::And, masks)?;
                return self.template("$TR{$0, 0, 0, 0}", &[mask], ty);
            }
            (Rotate | AllEqual | Match, _) => return Err(self.malformed(op.name())),
        };
        self.template(template, args, ty)
    }

    pub(super) fn warp_scan(
        &mut self,
        scan: WaveScan,
        combiner: WaveCombiner,
        args: &[Expr],
        ty: Type,
    ) -> Result<Expr> {
        [LANE_INDEX, READ_LANE, COMBINE_LANES].into_iter().for_each(|text| self.declare_once(text));
        let function = format!("{}_{}", scan.name(), combiner.name());
        self.overload(&function, args, ty, |p, parameters| {
            let lanes = match scan {
                WaveScan::Reduce | WaveScan::PartitionedReduce | WaveScan::ClusteredReduce => "~0u",
                WaveScan::Prefix | WaveScan::PartitionedPrefix => "(1u << lane_index()) - 1",
                WaveScan::InclusivePrefix | WaveScan::PartitionedInclusivePrefix => "(2u << lane_index()) - 1",
            };
            let partition = match parameters.get(1) {
                Some(size) if scan == WaveScan::ClusteredReduce => {
                    format!("(~0u >> (32 - {size}) << (lane_index() & ~({size} - 1))) & ")
                }
                Some(mask) => format!("{mask}.x & "),
                None => String::new(),
            };
            let operands = ["x", "y"].map(|name| Expr::atom(name, ty));
            let combined = match combiner {
                WaveCombiner::Min => p.math(MathOp::Min, &operands, ty)?,
                WaveCombiner::Max => p.math(MathOp::Max, &operands, ty)?,
                WaveCombiner::Add => p.binary(BinaryOp::Add, &operands[0], &operands[1])?,
                WaveCombiner::Multiply => p.binary(BinaryOp::Multiply, &operands[0], &operands[1])?,
                WaveCombiner::And => p.binary(BinaryOp::And, &operands[0], &operands[1])?,
                WaveCombiner::Or => p.binary(BinaryOp::Or, &operands[0], &operands[1])?,
                WaveCombiner::Xor => p.binary(BinaryOp::Xor, &operands[0], &operands[1])?,
            };
            let start = p.constant(ty, &identity(combiner, ty.scalar().unwrap_or(Scalar::U32)).splat(ty))?;
            let call = format!("combine_lanes($0, {partition}{lanes}, $1, []($TR x, $TR y) {{ return $2; }})");
            p.template(&call, &[parameters[0].clone(), start, combined], ty)
        })?;
        Ok(Expr::call(function, args, ty))
    }
}

/// What leaves a value as it is when combined with it.
fn identity(combiner: WaveCombiner, scalar: Scalar) -> Constant {
    let sign_bit = 1_i64 << (scalar.bits() - 1);
    match combiner {
        WaveCombiner::Multiply => Constant::int(scalar, 1),
        WaveCombiner::Min if scalar.is_float() => Constant::float(scalar, f64::INFINITY),
        WaveCombiner::Max if scalar.is_float() => Constant::float(scalar, f64::NEG_INFINITY),
        WaveCombiner::Min if scalar.is_signed() => Constant::int(scalar, sign_bit.wrapping_sub(1)),
        WaveCombiner::Max if scalar.is_signed() => Constant::int(scalar, sign_bit),
        WaveCombiner::Min | WaveCombiner::And => Constant::int(scalar, -1),
        WaveCombiner::Add | WaveCombiner::Max | WaveCombiner::Or | WaveCombiner::Xor => Constant::int(scalar, 0),
    }
}
