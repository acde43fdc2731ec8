//! Known declarations: the library's types, functions and members that the compiler gives a meaning to, as enums.
//!
//! This is the only place that spells their names, and `tests/library.rs` resolves each of them.

use super::{lookup, type_named};
use crate::def::DefId;
use crate::{Db, Name};

/// Declares an enum. A variant is spelled as in the library, unless it gives another name.
macro_rules! known_names {
    ($(#[$docs:meta])* $known:ident { $($variant:ident $(= $name:literal)?,)* }) => {
        $(#[$docs])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $known {
            $($variant,)*
        }

        impl $known {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => known_names!(@name $variant $($name)?),)*
                }
            }

            /// What `def` is, if the library declares it under one of these names.
            pub fn of(db: &dyn Db, def: DefId) -> Option<Self> {
                if !def.is_library(db) {
                    return None;
                }
                match def.name(db).as_str() {
                    $(known_names!(@name $variant $($name)?) => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn is(self, db: &dyn Db, def: DefId) -> bool {
                def.name(db) == self.name() && def.is_library(db)
            }
        }

        impl From<$known> for Name {
            fn from(known: $known) -> Self {
                Self::new(known.name())
            }
        }
    };
    (@name $variant:ident) => { stringify!($variant) };
    (@name $variant:ident $name:literal) => { $name };
}

known_names! {
    /// A struct, enum or interface. The scalar types are [`Scalar`](dialect::Scalar)s instead.
    KnownType {
        // Values.
        Vector = "vector",
        Matrix = "matrix",
        Array,
        Tuple,
        Optional,
        Conditional,
        String,
        NativeString,
        BFloat16,
        FloatE4M3,
        FloatE5M2,
        CoopVec,
        CoopMat,
        TorchTensor,
        TensorLayout,
        TensorLayoutView = "__TensorView",

        // Memory.
        Ptr,
        Ref,
        AddressSpace,
        Atomic,
        DescriptorHandle,

        // Interfaces of the built-in operations.
        BuiltinType = "__BuiltinType",
        BuiltinArithmeticType = "__BuiltinArithmeticType",
        BuiltinIntegerType = "__BuiltinIntegerType",
        BuiltinLogicalType = "__BuiltinLogicalType",
        BuiltinRealType = "__BuiltinRealType",
        BuiltinFloatingPointType = "__BuiltinFloatingPointType",
        BuiltinNarrowFloatType = "__BuiltinNarrowFloatType",
        ITexelElement,
        EnumType = "__EnumType",
        IFloatingPointCoopElement,
        IFunc,

        // Differentiation.
        IDifferentiable,
        IDifferentiablePtrType,
        IDifferentiableFunc,
        DifferentialPair,
        DifferentialPtrPair,

        // Buffers.
        ConstantBuffer,
        TextureBuffer,
        ParameterBlock,
        GlslShaderStorageBuffer = "GLSLShaderStorageBuffer",
        StructuredBuffer,
        RwStructuredBuffer = "RWStructuredBuffer",
        RasterizerOrderedStructuredBuffer,
        AppendStructuredBuffer,
        ConsumeStructuredBuffer,
        ByteAddressBuffer,
        RwByteAddressBuffer = "RWByteAddressBuffer",
        RasterizerOrderedByteAddressBuffer,

        // Data layouts.
        IBufferDataLayout,
        Std140DataLayout,
        Std430DataLayout,
        ScalarDataLayout,
        CDataLayout,
        PaddedDataLayout = "__PaddedDataLayout",
        DefaultPushConstantDataLayout,

        // Textures and other resources.
        Texture = "_Texture",
        Shape1D = "__Shape1D",
        Shape2D = "__Shape2D",
        Shape3D = "__Shape3D",
        ShapeCube = "__ShapeCube",
        ShapeBuffer = "__ShapeBuffer",
        SamplerState,
        SamplerComparisonState,
        SubpassInput = "__SubpassImpl",
        DynamicResource = "__DynamicResource",

        // Stages.
        InputPatch,
        OutputPatch,
        PointStream,
        LineStream,
        TriangleStream,
        OutputVertices,
        OutputIndices,
        OutputPrimitives,

        // Work graphs.
        DispatchNodeInputRecord,
        RwDispatchNodeInputRecord = "RWDispatchNodeInputRecord",
        GroupNodeInputRecords,
        RwGroupNodeInputRecords = "RWGroupNodeInputRecords",
        ThreadNodeInputRecord,
        RwThreadNodeInputRecord = "RWThreadNodeInputRecord",
        EmptyNodeInput,
        NodeOutput,
        NodeOutputArray,
        ThreadNodeOutputRecords,
        GroupNodeOutputRecords,

        // Ray tracing.
        RaytracingAccelerationStructure,
        RayQuery,
        HitObject,
    }
}

impl KnownType {
    pub fn def(self, db: &dyn Db) -> Option<DefId> {
        let Some(namespace) = self.namespace() else { return type_named(db, self.into()) };
        let mut members = lookup(db, Name::new(namespace)).iter().flat_map(|block| block.children(db));
        members.find(|&&def| self.is(db, def)).copied()
    }

    fn namespace(self) -> Option<&'static str> {
        matches!(self, Self::CoopMat | Self::TensorLayout | Self::TensorLayoutView).then_some("linalg")
    }
}

known_names! {
    /// A function at the top level.
    KnownFunction {
        Detach = "detach",
        Mul = "mul",
        All = "all",
        WorkgroupSize = "__workgroupSize",
        TrailingLength = "__trailingLength",
        WidenFloats = "__widenFloats",
        NarrowFloats = "__narrowFloats",
        TraceRay = "__traceRay",
        CallShader = "CallShader",
        ReportHit = "__reportHit",
        DispatchMesh = "__dispatchMesh",
        GetAttributeAtVertex,
        ConfigureLaunch = "__configureLaunch",
    }
}

known_names! {
    /// A function or method that cannot be called with every argument, in every stage or for every target.
    RestrictedIntrinsic {
        Abort = "abort",
        Barrier,
        Fma = "fma",
        WaveActiveBitAnd,
        WaveActiveBitOr,
        WaveActiveBitXor,
        GetRenderTargetSampleCount,
        GetRenderTargetSamplePosition,

        // Resources.
        Load,
        SubpassLoad,
        Sample,
        SampleBias,
        SampleCmp,
        SampleCmpLevelZero,
        SampleGrad,
        SampleLevel,
        CalculateLevelOfDetail,
        GatherCmpGreen,
        GatherCmpBlue,
        GatherCmpAlpha,

        // Ray tracing.
        TraceRay,
        CallShader,
        ReportHit,

        // Atomics.
        InterlockedAdd,
        InterlockedAnd,
        InterlockedOr,
        InterlockedXor,
        InterlockedMin,
        InterlockedMax,
        InterlockedExchange,
        InterlockedCompareExchange,
        InterlockedCompareStore,
        InterlockedCompareExchangeFloatBitwise,
        InterlockedCompareStoreFloatBitwise,
    }
}

impl RestrictedIntrinsic {
    pub fn is_atomic(self) -> bool {
        self.name().starts_with("Interlocked")
    }
}

known_names! {
    /// A member of one or more [`KnownType`]s.
    KnownMember {
        Differential,
        DifferentialZero = "dzero",
        DifferentialAdd = "dadd",
        GetCount = "getCount",
        HasValue = "hasValue",
        Store = "store",
        GroupShared,
    }
}

impl KnownMember {
    /// The types on which the compiler relies on finding it.
    pub fn owners(self) -> &'static [KnownType] {
        match self {
            Self::Differential => &[KnownType::IDifferentiable, KnownType::IDifferentiablePtrType],
            Self::DifferentialZero | Self::DifferentialAdd => &[KnownType::IDifferentiable],
            Self::GetCount => &[KnownType::Array, KnownType::Vector],
            Self::HasValue => &[KnownType::Optional],
            Self::Store => &[KnownType::Atomic],
            Self::GroupShared => &[KnownType::AddressSpace],
        }
    }

    pub fn def(self, db: &dyn Db, owner: KnownType) -> Option<DefId> {
        owner.def(db)?.children(db).iter().copied().find(|def| def.name(db) == self.name())
    }
}
