//! Buffers, atomics and barriers.

use super::{Effect, named_enum};

named_enum! {
    /// Operand 0 is the buffer. Indices and byte addresses are 32-bit integers of either sign.
    BufferOp {
        /// `(structured buffer)`: the number of elements, a `uint`. Also `(storage block, its last array)`.
        Count = "buffer_count",
        /// `(structured buffer)`: the bytes from one element to the next, a `uint`.
        Stride = "buffer_stride",
        /// `(structured buffer)`: adds one to the hidden counter and gives the old `uint`.
        IncrementCounter = "buffer_increment",
        /// `(structured buffer)`: takes one from the hidden counter and gives the new `uint`.
        DecrementCounter = "buffer_decrement",
        /// `(append buffer, value)`
        Append = "buffer_append",
        /// `(consume buffer)`: the value.
        Consume = "buffer_consume",
        /// `(byte buffer, address)`: a value of any plain type, laid out with scalar alignment.
        ByteLoad = "byte_load",
        /// `(byte buffer, address, value)`
        ByteStore = "byte_store",
        /// `(byte buffer)`: the size in bytes, a `uint`.
        ByteSize = "byte_size",
    }
}

impl BufferOp {
    pub(super) fn effect(self) -> Effect {
        match self {
            Self::Count | Self::Stride | Self::ByteSize => Effect::Pure,
            Self::ByteLoad => Effect::Reads,
            Self::IncrementCounter | Self::DecrementCounter | Self::Append | Self::Consume | Self::ByteStore => {
                Effect::Writes
            }
        }
    }
}

named_enum! {
    /// `(place, value)`, giving the old value, unless noted. The place holds an integer or a float,
    /// bare or in an `Atomic`. Constant [`MemoryOrder`]s may follow; without them it is relaxed.
    /// A byte buffer and an address may stand for the place.
    AtomicOp {
        /// `(place)`
        Load = "load",
        /// Gives nothing.
        Store = "store",
        Exchange = "exchange",
        /// `(place, expected, value)`; of two orders, the second applies when it fails.
        CompareExchange = "compare_exchange",
        Add = "add",
        Subtract = "subtract",
        Min = "min",
        Max = "max",
        And = "and",
        Or = "or",
        Xor = "xor",
    }
}

impl AtomicOp {
    /// How many operands lie between the place and the memory orders.
    pub fn value_count(self) -> usize {
        match self {
            Self::Load => 0,
            Self::CompareExchange => 2,
            _ => 1,
        }
    }
}

/// The library's enum of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemoryOrder {
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    SequentiallyConsistent,
}

impl MemoryOrder {
    pub fn from_tag(tag: u64) -> Option<Self> {
        Some(match tag {
            0 => Self::Relaxed,
            1 => Self::Acquire,
            2 => Self::Release,
            3 => Self::AcquireRelease,
            4 => Self::SequentiallyConsistent,
            _ => return None,
        })
    }
}

named_enum! {
    /// No operands. The first word says which memory is ordered; `Sync` also makes the threads of
    /// the group (or the lanes of the wave) wait for each other.
    Barrier {
        Group = "group",
        GroupSync = "group_sync",
        Device = "device",
        DeviceSync = "device_sync",
        All = "all",
        AllSync = "all_sync",
        WaveSync = "wave_sync",
    }
}

impl Barrier {
    pub fn waits_for_group(self) -> bool {
        matches!(self, Self::GroupSync | Self::DeviceSync | Self::AllSync)
    }
}
