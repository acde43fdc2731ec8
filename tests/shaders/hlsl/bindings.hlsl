//@ only: spirv
//@ flags: -fvk-t-shift 10 0 -fvk-bind-register u1 0 4 2
Texture2D<float> free; //@ has spirv: OpDecorate %free Binding 0
float scale; //@ has spirv: OpDecorate %globalParams Binding 1
Texture2D<float> shifted : register(t3); //@ has spirv: OpDecorate %shifted Binding 13
RWTexture2D<float> moved : register(u1); //@ has spirv: OpDecorate %moved DescriptorSet 2

[numthreads(1, 1, 1)]
void computeMain(uint2 at : SV_DispatchThreadID) { moved[at] = free[at] * scale + shifted[at]; }
