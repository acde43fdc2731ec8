//! The built-in functions and parameters whose calls have rules beyond their types, by their names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInFunction {
    Atomic(AtomicAccess),
    ImageAtomic(AtomicAccess),
    ImageLoad,
    ImageStore,
    /// A look-up in a mip level that the call names.
    ExplicitLevel,
    Gather,
    Interpolation,
    Subgroup,
    /// `barrier()`
    Barrier,
    MemoryBarrier,
    ControlBarrier,
    /// The first half of a split barrier.
    Arrive,
    Wait,
    BeginInterlock,
    EndInterlock,
    Tensor(TensorAccess),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TensorAccess {
    Size,
    Read,
    Write,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicAccess {
    Load,
    Store,
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInParameter {
    /// In texels.
    Offset,
    /// The one that a gather reads.
    Component,
    ClusterSize,
    /// `gl_StorageSemantics` flags.
    Storage,
    /// `gl_Semantics` flags.
    Semantics,
}

impl BuiltInFunction {
    pub fn from_name(name: &str) -> Option<Self> {
        let access = |operation| match operation {
            "Load" => AtomicAccess::Load,
            "Store" => AtomicAccess::Store,
            _ => AtomicAccess::Update,
        };
        Some(match name {
            "imageLoad" | "sparseImageLoadARB" => Self::ImageLoad,
            "imageStore" => Self::ImageStore,
            "textureLod" | "textureLodOffset" => Self::ExplicitLevel,
            "barrier" => Self::Barrier,
            "memoryBarrier" => Self::MemoryBarrier,
            "controlBarrier" => Self::ControlBarrier,
            "controlBarrierArrive" => Self::Arrive,
            "controlBarrierWait" => Self::Wait,
            "tensorSizeARM" => Self::Tensor(TensorAccess::Size),
            "tensorReadARM" => Self::Tensor(TensorAccess::Read),
            "tensorWriteARM" => Self::Tensor(TensorAccess::Write),
            _ if name.starts_with("atomicCounter") => return None,
            _ if let Some(operation) = name.strip_prefix("atomic") => Self::Atomic(access(operation)),
            _ if let Some(operation) = name.strip_prefix("imageAtomic") => Self::ImageAtomic(access(operation)),
            _ if name.contains("extureGather") => Self::Gather,
            _ if name.starts_with("interpolateAt") => Self::Interpolation,
            _ if name.starts_with("subgroup") => Self::Subgroup,
            _ if name.starts_with("beginInvocationInterlock") => Self::BeginInterlock,
            _ if name.starts_with("endInvocationInterlock") => Self::EndInterlock,
            _ => return None,
        })
    }

    pub fn reads_image(self) -> bool {
        matches!(self, Self::ImageLoad | Self::ImageAtomic(AtomicAccess::Load | AtomicAccess::Update))
    }

    pub fn writes_image(self) -> bool {
        matches!(self, Self::ImageStore | Self::ImageAtomic(AtomicAccess::Store | AtomicAccess::Update))
    }
}

impl BuiltInParameter {
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "offset" => Self::Offset,
            "comp" => Self::Component,
            "clusterSize" => Self::ClusterSize,
            "storage" | "storageEqual" | "storageUnequal" => Self::Storage,
            "semantics" | "semanticsEqual" | "semanticsUnequal" => Self::Semantics,
            _ => return None,
        })
    }
}
