//! Subgroup instructions.

use rspirv::dr::Operand;
use spv::{BuiltIn, GroupOperation};

use super::super::Version;
use super::super::writer::ids;
use super::{Emitter, Id, by_kind, spv};
use crate::ir::intrinsic::{WaveCombiner, WaveOp, WaveScan};
use crate::ir::{Result, Scalar, Stage, Type, Value};

impl Emitter<'_> {
    pub(super) fn wave(&mut self, op: WaveOp, args: &[Value], ty: Type) -> Result<Id> {
        use spv::Capability;
        use spv::Op::*;
        self.out.capability(Capability::GroupNonUniform);
        let mut operands = Vec::new();
        for (position, &arg) in args.iter().enumerate() {
            // All but the value are numbers of lanes, which are unsigned.
            operands.push(match self.body.function.constant(arg).and_then(|constant| constant.as_int()) {
                _ if position == 0 => self.value(arg)?,
                Some(lane) => self.uint(lane as u32),
                None => self.value_as(arg, Scalar::U32)?,
            });
        }
        let has_constant_lane = args.get(1).is_none_or(|&lane| self.body.function.constant(lane).is_some());
        let (opcode, direction) = match op {
            WaveOp::LaneIndex => return self.builtin(BuiltIn::SubgroupLocalInvocationId, ty),
            WaveOp::LaneCount => return self.builtin(BuiltIn::SubgroupSize, ty),
            WaveOp::WaveIndex | WaveOp::WaveCount => {
                self.require_stage(Stage::has_thread_groups, "numbering the waves of a thread group")?;
                let builtin = if op == WaveOp::WaveIndex { BuiltIn::SubgroupId } else { BuiltIn::NumSubgroups };
                return self.builtin(builtin, ty);
            }
            WaveOp::Match => return Ok(self.op(GroupNonUniformPartitionEXT, ty, &operands)),
            WaveOp::CountBits | WaveOp::PrefixCountBits => {
                let ballot = self.wave(WaveOp::Ballot, args, Type::vector(Scalar::U32, 4))?;
                let lanes =
                    if op == WaveOp::CountBits { GroupOperation::Reduce } else { GroupOperation::ExclusiveScan };
                return Ok(self.group_operation(GroupNonUniformBallotBitCount, lanes, &[ballot], ty));
            }
            WaveOp::IsFirstLane => (GroupNonUniformElect, None),
            WaveOp::Any => (GroupNonUniformAny, None),
            WaveOp::All => (GroupNonUniformAll, None),
            WaveOp::AllEqual => (GroupNonUniformAllEqual, None),
            WaveOp::Ballot => (GroupNonUniformBallot, None),
            WaveOp::ReadFirst => (GroupNonUniformBroadcastFirst, None),
            WaveOp::Broadcast if has_constant_lane || self.out.version >= Version::V1_5 => {
                (GroupNonUniformBroadcast, None)
            }
            WaveOp::ReadLane | WaveOp::Broadcast => (GroupNonUniformShuffle, None),
            WaveOp::Rotate => (GroupNonUniformRotateKHR, None),
            WaveOp::QuadReadLane => {
                if !has_constant_lane {
                    self.out.require_version(Version::V1_5, "a quad lane that is not a constant", self.body.origin);
                }
                (GroupNonUniformQuadBroadcast, None)
            }
            WaveOp::QuadReadAcrossX => (GroupNonUniformQuadSwap, Some(0)),
            WaveOp::QuadReadAcrossY => (GroupNonUniformQuadSwap, Some(1)),
            WaveOp::QuadReadDiagonal => (GroupNonUniformQuadSwap, Some(2)),
        };
        operands.insert(0, self.scope(spv::Scope::Subgroup));
        operands.extend(direction.map(|direction| self.uint(direction)));
        Ok(self.op(opcode, ty, &operands))
    }

    pub(super) fn wave_scan(&mut self, scan: WaveScan, combiner: WaveCombiner, args: &[Value], ty: Type) -> Result<Id> {
        use spv::Capability;
        use spv::Op::*;
        let scalar = self.component_type(ty)?;
        let opcode = match combiner {
            WaveCombiner::Add if scalar.is_float() => GroupNonUniformFAdd,
            WaveCombiner::Add => GroupNonUniformIAdd,
            WaveCombiner::Multiply if scalar.is_float() => GroupNonUniformFMul,
            WaveCombiner::Multiply => GroupNonUniformIMul,
            WaveCombiner::Min => by_kind(scalar, [GroupNonUniformFMin, GroupNonUniformSMin, GroupNonUniformUMin]),
            WaveCombiner::Max => by_kind(scalar, [GroupNonUniformFMax, GroupNonUniformSMax, GroupNonUniformUMax]),
            WaveCombiner::And if scalar == Scalar::Bool => GroupNonUniformLogicalAnd,
            WaveCombiner::And => GroupNonUniformBitwiseAnd,
            WaveCombiner::Or if scalar == Scalar::Bool => GroupNonUniformLogicalOr,
            WaveCombiner::Or => GroupNonUniformBitwiseOr,
            WaveCombiner::Xor if scalar == Scalar::Bool => GroupNonUniformLogicalXor,
            WaveCombiner::Xor => GroupNonUniformBitwiseXor,
        };
        let (whole, partitioned) = (Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformPartitionedEXT);
        let (lanes, capability) = match scan {
            WaveScan::Reduce => (GroupOperation::Reduce, whole),
            WaveScan::Prefix => (GroupOperation::ExclusiveScan, whole),
            WaveScan::InclusivePrefix => (GroupOperation::InclusiveScan, whole),
            WaveScan::PartitionedReduce => (GroupOperation::PartitionedReduceEXT, partitioned),
            WaveScan::PartitionedPrefix => (GroupOperation::PartitionedExclusiveScanEXT, partitioned),
            WaveScan::PartitionedInclusivePrefix => (GroupOperation::PartitionedInclusiveScanEXT, partitioned),
            WaveScan::ClusteredReduce => (GroupOperation::ClusteredReduce, Capability::GroupNonUniformClustered),
        };
        self.out.capability(capability);
        let operands = self.values(args)?;
        Ok(self.group_operation(opcode, lanes, &operands, ty))
    }

    fn group_operation(&mut self, opcode: spv::Op, lanes: GroupOperation, operands: &[Id], ty: Type) -> Id {
        let head = vec![Operand::IdRef(self.scope(spv::Scope::Subgroup)), lanes.into()];
        let ty = self.ty(ty);
        self.op_with(opcode, ty, [head, ids(operands)].concat())
    }
}
