//@ only: spirv
//@ flags: -profile sm_6_6+spirv_1_6
//@ has spirv: Version: 1.6
//@ has spirv: OpDemoteToHelperInvocation
//@ lacks spirv: OpExtension
[shader("fragment")]
float4 fragmentMain(float2 uv : UV) : SV_Target { clip(uv.x); return 1; }
