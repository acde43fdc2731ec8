//! The varyings that the pipeline itself supplies or consumes.

use super::{Scalar, Type, Varying};

macro_rules! system_values {
    ($($variant:ident = $semantic:literal, $scalar:ident $width:literal $([$length:literal])?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum SystemValue {
            $($variant,)*
        }

        impl SystemValue {
            const ALL: &[SystemValue] = &[$(SystemValue::$variant,)*];

            pub fn semantic(self) -> &'static str {
                match self {
                    $(SystemValue::$variant => $semantic,)*
                }
            }

            /// The type that the pipeline uses, whatever a shader declares. The arrays of clip and
            /// cull distances are as long as the shader needs.
            pub fn canonical_type(self) -> Type {
                match self {
                    $(SystemValue::$variant => {
                        let element = Type::vector(Scalar::$scalar, $width);
                        None$(.or(Some(Type::array(element, $length))))?.unwrap_or(element)
                    })*
                }
            }
        }
    };
}

system_values! {
    Barycentrics = "SV_Barycentrics", F32 3;
    ClipDistance = "SV_ClipDistance", F32 1[1];
    Coverage = "SV_Coverage", I32 1[1];
    CullDistance = "SV_CullDistance", F32 1[1];
    CullPrimitive = "SV_CullPrimitive", Bool 1;
    Depth = "SV_Depth", F32 1;
    DepthGreaterEqual = "SV_DepthGreaterEqual", F32 1;
    DepthLessEqual = "SV_DepthLessEqual", F32 1;
    DeviceIndex = "SV_DeviceIndex", I32 1;
    DispatchThreadId = "SV_DispatchThreadID", U32 3;
    DomainLocation = "SV_DomainLocation", F32 3;
    DrawIndex = "SV_DrawIndex", I32 1;
    FragInvocationCount = "SV_FragInvocationCount", I32 1;
    FragSize = "SV_FragSize", I32 2;
    GroupId = "SV_GroupID", U32 3;
    GroupIndex = "SV_GroupIndex", U32 1;
    GroupThreadId = "SV_GroupThreadID", U32 3;
    GsInstanceId = "SV_GSInstanceID", I32 1;
    InnerCoverage = "SV_InnerCoverage", Bool 1;
    InsideTessFactor = "SV_InsideTessFactor", F32 1[2];
    InstanceId = "SV_InstanceID", I32 1;
    IsFrontFace = "SV_IsFrontFace", Bool 1;
    OutputControlPointId = "SV_OutputControlPointID", I32 1;
    PatchVertexCount = "SV_PatchVertexCount", I32 1;
    PointCoord = "SV_PointCoord", F32 2;
    PointSize = "SV_PointSize", F32 1;
    Position = "SV_Position", F32 4;
    PrimitiveId = "SV_PrimitiveID", I32 1;
    PrimitiveIndices = "SV_PrimitiveIndices", U32 3;
    RenderTargetArrayIndex = "SV_RenderTargetArrayIndex", I32 1;
    SampleIndex = "SV_SampleIndex", I32 1;
    SamplePosition = "SV_VulkanSamplePosition", F32 2;
    ShadingRate = "SV_ShadingRate", I32 1;
    StartInstanceLocation = "SV_StartInstanceLocation", I32 1;
    StartVertexLocation = "SV_StartVertexLocation", I32 1;
    StencilRef = "SV_StencilRef", I32 1;
    TessFactor = "SV_TessFactor", F32 1[4];
    VertexId = "SV_VertexID", I32 1;
    ViewId = "SV_ViewID", I32 1;
    ViewportArrayIndex = "SV_ViewportArrayIndex", I32 1;
    VulkanInstanceId = "SV_VulkanInstanceID", I32 1;
    VulkanVertexId = "SV_VulkanVertexID", I32 1;
    WaveIndex = "SV_WaveIndex", U32 1;
    WaveLaneCount = "SV_WaveLaneCount", U32 1;
    WaveLaneIndex = "SV_WaveLaneIndex", U32 1;
}

impl Varying {
    pub fn of_system(value: SystemValue) -> Varying {
        Varying { semantic: Some(value.semantic().into()), ..Varying::default() }
    }

    /// None for whatever has a location, such as `SV_Target`.
    pub fn system_value(&self) -> Option<SystemValue> {
        let semantic = self.semantic.as_deref().filter(|_| self.location.is_none())?;
        SystemValue::ALL.iter().copied().find(|value| value.semantic().eq_ignore_ascii_case(semantic))
    }
}
