// The samples of a texture, and where they lie.
//@ only: spirv glsl
//@ has spirv: OpImageQuerySamples
//@ has spirv: OpImageWrite ... Sample
Texture2DMS<float4> source;
RWTexture2DMS<float4> target;

[numthreads(1, 1, 1)]
void computeMain(uint2 at : SV_DispatchThreadID)
{
    target.sample[1][at] = source.GetSamplePosition(at.x).xyxy;
    target[at] += target.sample[2][at];
}
