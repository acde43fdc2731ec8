//! Known attributes: those that the compiler gives a meaning to, as an enum.
//!
//! This is the only place that spells their names. An attribute is recognised when its declaration is lowered, so the
//! rest of the compiler matches on [`KnownAttribute`], and all spellings of one attribute mean the same.

/// Declares the enum. Each variant lists its spellings, with `_` for `::`.
macro_rules! known_attributes {
    (
        bracketed { $($bracketed:ident = $($name:literal)|+ $(or layout $($qualifier:literal)|+)?,)* }
        qualifiers { $($layout:ident = $($layout_name:literal)|+,)* }
        modifiers { $($modifier:ident = $word:literal,)* }
    ) => {
        /// An attribute that the library declares, a `layout(...)` qualifier, or a modifier that takes arguments.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KnownAttribute {
            $($bracketed,)*
            $($layout,)*
            $($modifier,)*
        }

        impl KnownAttribute {
            pub const ALL: &[Self] = &[$(Self::$bracketed,)* $(Self::$layout,)* $(Self::$modifier,)*];

            /// The attribute that is written `[name]`.
            pub fn from_bracketed(name: &str) -> Option<Self> {
                match name {
                    $($($name)|+ => Some(Self::$bracketed),)*
                    _ => None,
                }
            }

            /// The attribute that is written `layout(name)`.
            pub fn from_layout_qualifier(name: &str) -> Option<Self> {
                match name {
                    $($($($qualifier)|+ => Some(Self::$bracketed),)?)*
                    $($($layout_name)|+ => Some(Self::$layout),)*
                    _ => None,
                }
            }

            /// The attribute that is written `word(...)` among a declaration's modifiers.
            pub fn from_modifier(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$modifier),)*
                    _ => None,
                }
            }

            /// The names under which the library declares it. Empty if it is never written in brackets.
            pub fn library_names(self) -> &'static [&'static str] {
                match self {
                    $(Self::$bracketed => &[$($name),+],)*
                    _ => &[],
                }
            }

            /// Its first spelling.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$bracketed => [$($name),+][0],)*
                    $(Self::$layout => [$($layout_name),+][0],)*
                    $(Self::$modifier => $word,)*
                }
            }
        }
    };
}

known_attributes! {
    bracketed {
        // Differentiation.
        Differentiable = "Differentiable" | "BackwardDifferentiable",
        ForwardDifferentiable = "ForwardDifferentiable",
        MaybeDifferentiable = "MaybeDifferentiable",
        TreatAsDifferentiable = "TreatAsDifferentiable",
        HasTrivialForwardDerivative = "HasTrivialForwardDerivative",
        ForwardDerivative = "ForwardDerivative",
        BackwardDerivative = "BackwardDerivative",
        PrimalSubstitute = "PrimalSubstitute",
        ForwardDerivativeOf = "ForwardDerivativeOf",
        BackwardDerivativeOf = "BackwardDerivativeOf",
        PrimalSubstituteOf = "PrimalSubstituteOf",
        NoDiffThis = "NoDiffThis",
        PreferCheckpoint = "PreferCheckpoint",
        PreferRecompute = "PreferRecompute",
        DerivativeMember = "DerivativeMember",

        // Bindings and layout.
        Binding = "vk_binding" | "gl_binding" or layout "binding",
        Location = "vk_location" or layout "location",
        BlendIndex = "vk_index" or layout "index",
        Offset = "vk_offset" or layout "offset",
        PushConstant = "vk_push_constant" | "push_constant" or layout "push_constant",
        ShaderRecord = "vk_shader_record" | "shader_record" | "vk_shader_record_ext" | "vk_shader_record_nv"
            or layout "shaderRecordNV" | "shaderRecordEXT",
        ConstantId = "vk_constant_id" or layout "constant_id",
        SpecializationConstant = "SpecializationConstant" | "vk_specialization_constant",
        InputAttachmentIndex = "vk_input_attachment_index" or layout "input_attachment_index",
        Format = "format" | "vk_image_format",
        AliasedPointer = "vk_aliased_pointer",
        RestrictPointer = "vk_restrict_pointer",
        DisableArrayFlattening = "disable_array_flattening",
        RayPayload = "raypayload",
        BuiltIn = "vk_builtin",
        CounterBinding = "vk_counter_binding",
        CombinedImageSampler = "vk_combinedImageSampler",

        // Control flow.
        Unroll = "unroll",
        ForceUnroll = "ForceUnroll",
        Loop = "loop",
        FastOpt = "fastopt",
        AllowUavCondition = "allow_uav_condition",
        MaxIters = "MaxIters",
        Branch = "branch",
        Flatten = "flatten",
        ForceCase = "forcecase",
        Call = "call",

        // Functions and types.
        Mutating = "mutating",
        NonMutating = "nonmutating",
        ConstRef = "constref",
        Ref = "__ref",
        ForceInline = "ForceInline" | "__unsafeForceInlineEarly",
        NoInline = "noinline",
        NoRefInline = "noRefInline",
        NoDiscard = "NoDiscard",
        NonUniformReturn = "NonUniformReturn",
        ReadNone = "__readNone",
        NoSideEffect = "__NoSideEffect",
        OverloadRank = "OverloadRank",
        Deprecated = "deprecated",
        RemovedSince = "RemovedSince",
        Allow = "allow",
        Require = "require",
        Flags = "Flags",
        UnscopedEnum = "UnscopedEnum",
        AnyValueSize = "anyValueSize",
        Specialize = "Specialize",
        Open = "open",
        Sealed = "sealed",
        Builtin = "builtin",
        KnownBuiltin = "KnownBuiltin",
        ExperimentalModule = "ExperimentalModule",
        NonCopyableType = "__NonCopyableType",
        AttributeUsage = "__AttributeUsage",
        Primitive = "__primitive",
        Opaque = "__opaque",
        Description = "__description",
        Available = "__available",
        Stages = "__stages",
        ScalarsAsVectors = "__scalars_as_vectors",
        PerPrimitive = "__per_primitive",
        PerPatch = "__per_patch",

        // Entry points.
        Shader = "shader" | "Shader",
        NumThreads = "numthreads" | "NumThreads",
        WaveSize = "WaveSize",
        EarlyDepthStencil = "earlydepthstencil",
        MaxVertexCount = "maxvertexcount",
        Instance = "instance",
        Domain = "domain",
        Partitioning = "partitioning",
        OutputTopology = "outputtopology",
        OutputControlPoints = "outputcontrolpoints",
        PatchConstantFunc = "patchconstantfunc",
        MaxTessFactor = "maxtessfactor",
        DerivativeGroupQuad = "DerivativeGroupQuad",
        DerivativeGroupLinear = "DerivativeGroupLinear",
        MaximallyReconverges = "MaximallyReconverges",
        QuadDerivatives = "QuadDerivatives",
        RequireFullQuads = "RequireFullQuads",
        Shader64BitIndexing = "Shader64BitIndexing",
        EarlyAndLateTests = "vk_early_and_late_tests",
        PostDepthCoverage = "vk_post_depth_coverage",
        DepthUnchanged = "vk_depth_unchanged",
        StencilUnchangedFront = "vk_stencil_ref_unchanged_front",
        StencilGreaterFront = "vk_stencil_ref_greater_equal_front",
        StencilLessFront = "vk_stencil_ref_less_equal_front",
        StencilUnchangedBack = "vk_stencil_ref_unchanged_back",
        StencilGreaterBack = "vk_stencil_ref_greater_equal_back",
        StencilLessBack = "vk_stencil_ref_less_equal_back",

        // Work graphs.
        NodeLaunch = "NodeLaunch",
        NodeId = "NodeID",
        NodeIsProgramEntry = "NodeIsProgramEntry",
        NodeDispatchGrid = "NodeDispatchGrid",
        NodeMaxDispatchGrid = "NodeMaxDispatchGrid",
        NodeMaxRecursionDepth = "NodeMaxRecursionDepth",
        NodeLocalRootArgumentsTableIndex = "NodeLocalRootArgumentsTableIndex",
        MaxRecords = "MaxRecords",
        NodeArraySize = "NodeArraySize",
        AllowSparseNodes = "AllowSparseNodes",
        UnboundedSparseNodes = "UnboundedSparseNodes",
        MaxRecordsSharedWith = "MaxRecordsSharedWith",
        NodeShareInputOf = "NodeShareInputOf",
        NodeTrackRwInputSharing = "NodeTrackRWInputSharing",
        NodeMaxInputRecords = "NodeMaxInputRecordsPerGraphEntryRecord",

        // Inline SPIR-V.
        SpirvInstruction = "vk_spirv_instruction" | "vk_ext_instruction",
        SpirvCapability = "vk_ext_capability",
        SpirvExtension = "vk_ext_extension",
        SpirvExecutionMode = "vk_spvexecutionmode",
        SpirvLiteral = "vk_ext_literal",
        SpirvReference = "vk_ext_reference",
        SpirvBuiltInInput = "vk_ext_builtin_input",
        SpirvBuiltInOutput = "vk_ext_builtin_output",
        SpirvDecorate = "vk_ext_decorate",
        SpirvDecorateId = "vk_ext_decorate_id",
        SpirvDecorateString = "vk_ext_decorate_string",
        SpirvStorageClass = "vk_ext_storage_class",
        SpirvTypeDefinition = "vk_ext_type_def",

        // Other languages and tools.
        SpirvTargetEnv13 = "spv_target_env_1_3",
        RequirePrelude = "RequirePrelude",
        RequiresNvapi = "__requiresNVAPI",
        Extern = "__extern",
        AlwaysFoldIntoUseSite = "__AlwaysFoldIntoUseSiteAttribute",
        GlslRequireShaderInput = "__GLSLRequireShaderInputParameter",
        VulkanRayPayload = "__vulkanRayPayload",
        VulkanCallablePayload = "__vulkanCallablePayload",
        VulkanHitAttributes = "__vulkanHitAttributes",
        VulkanHitObjectAttributes = "__vulkanHitObjectAttributes",
        Com = "COM",
        DllImport = "DllImport",
        DllExport = "DllExport",
        CudaKernel = "CudaKernel" | "CUDAKernel",
        CudaHost = "CudaHost" | "CUDAHost",
        CudaDeviceExport = "CudaDeviceExport" | "CUDADeviceExport",
        TorchEntryPoint = "TorchEntryPoint",
        AutoPyBindCuda = "AutoPyBindCUDA",
        PyExport = "PyExport",
    }
    qualifiers {
        DescriptorSet = "set",
        Std140 = "std140",
        Std430 = "std430",
        ScalarLayout = "scalar",
    }
    modifiers {
        FunctionExtension = "__func_extension",
        IntrinsicOp = "__intrinsic_op",
        TargetIntrinsic = "__target_intrinsic",
        SpecializedForTarget = "__specialized_for_target",
        ImplicitConversion = "__implicit_conversion",
        GlslExtension = "__glsl_extension",
        GlslVersion = "__glsl_version",
        SpirvVersion = "__spirv_version",
        WgslExtension = "__wgsl_extension",
        CudaSmVersion = "__cuda_sm_version",
        BuiltinType = "__builtin_type",
        BuiltinRequirement = "__builtin_requirement",
        MagicType = "__magic_type",
        MagicEnum = "__magic_enum",
        IntrinsicType = "__intrinsic_type",
        AttributeTarget = "__attributeTarget",
    }
}

impl KnownAttribute {
    /// Those that make a global a specialisation constant.
    pub const SPECIALIZATION: &[Self] = &[Self::SpecializationConstant, Self::ConstantId];

    /// Those that say how a stage runs.
    pub const EXECUTION: &[Self] = &[
        Self::NumThreads,
        Self::WaveSize,
        Self::EarlyDepthStencil,
        Self::MaxVertexCount,
        Self::Domain,
        Self::OutputTopology,
        Self::OutputControlPoints,
    ];

    /// Those that make a global the storage through which ray-tracing stages exchange data.
    pub const RAY_DATA: &[Self] = &[
        Self::VulkanRayPayload,
        Self::VulkanCallablePayload,
        Self::VulkanHitAttributes,
        Self::VulkanHitObjectAttributes,
    ];
}
