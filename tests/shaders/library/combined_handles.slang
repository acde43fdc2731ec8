//@ only: spirv glsl hlsl
uniform Sampler2D.Handle albedo;
uniform Sampler2DShadow.Handle shadow;

float4 filtered(Sampler2D source, float2 at) { return source.Sample(at); }

//@ has hlsl: Texture2D<float4> ... = ResourceDescriptorHeap[
//@ has hlsl: SamplerState ... = SamplerDescriptorHeap[
//@ has hlsl: SamplerComparisonState ... = SamplerDescriptorHeap[
[shader("fragment")]
float4 fragmentMain(float2 at : AT) : SV_Target
{
    return filtered(albedo, at) * shadow.SampleCmp(at, 0.5) + albedo.Load(int3(0));
}
