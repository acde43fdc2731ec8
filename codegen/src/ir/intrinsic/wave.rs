//! Communication among the active lanes of a wave.

use super::named_enum;

named_enum! {
    /// Values are scalars or vectors; masks are `uint4`, with one bit a lane.
    WaveOp {
        /// `()`, a `uint`, as are the next three.
        LaneIndex = "wave_lane_index",
        LaneCount = "wave_lane_count",
        /// The wave's index in its thread group.
        WaveIndex = "wave_index",
        /// The number of waves in the thread group.
        WaveCount = "wave_count",
        /// `()`
        IsFirstLane = "wave_is_first_lane",
        /// `(bool)`, as is `All`.
        Any = "wave_any",
        All = "wave_all",
        /// `(value)`: one `bool`, even for a vector.
        AllEqual = "wave_all_equal",
        /// `(bool)`: a mask.
        Ballot = "wave_ballot",
        /// `(bool)`: in how many lanes it holds.
        CountBits = "wave_count_bits",
        /// `(bool)`: in how many earlier lanes it holds.
        PrefixCountBits = "wave_prefix_count_bits",
        /// `(value)`: the mask of the lanes that have the same value.
        Match = "wave_match",
        /// `(value)`
        ReadFirst = "wave_read_first",
        /// `(value, lane)`
        ReadLane = "wave_read_lane",
        /// `(value, lane)`, with the same lane in all. A device can have this without shuffles.
        Broadcast = "wave_broadcast",
        /// `(value, distance)` or `(value, distance, constant cluster size)`
        Rotate = "wave_rotate",
        /// `(value, lane in the quad)`
        QuadReadLane = "quad_read_lane",
        /// `(value)`, as are the next two.
        QuadReadAcrossX = "quad_read_x",
        QuadReadAcrossY = "quad_read_y",
        QuadReadDiagonal = "quad_read_diagonal",
    }
}

impl WaveOp {
    /// Whether the result is operand 0 as some lane has it.
    pub fn gives_value_of_lane(self) -> bool {
        use WaveOp::*;
        matches!(
            self,
            ReadFirst
                | ReadLane
                | Broadcast
                | Rotate
                | QuadReadLane
                | QuadReadAcrossX
                | QuadReadAcrossY
                | QuadReadDiagonal
        )
    }
}

named_enum! {
    /// Which lanes contribute to a lane's result.
    WaveScan {
        Reduce = "wave_reduce",
        /// The lanes before this one.
        Prefix = "wave_prefix",
        /// The lanes up to and including this one.
        InclusivePrefix = "wave_inclusive",
        /// As the three above, among the lanes of the mask in operand 1.
        PartitionedReduce = "partition_reduce",
        PartitionedPrefix = "partition_prefix",
        PartitionedInclusivePrefix = "partition_inclusive",
        /// The lanes in the same run of as many as the constant operand 1 says, a power of two.
        ClusteredReduce = "cluster_reduce",
    }
}

named_enum! {
    WaveCombiner {
        Add = "add",
        Multiply = "multiply",
        Min = "min",
        Max = "max",
        And = "and",
        Or = "or",
        Xor = "xor",
    }
}
