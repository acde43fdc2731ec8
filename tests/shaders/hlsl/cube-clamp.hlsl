// What follows the direction in a cube map is a clamp, not an offset.
//@ only: spirv
//@ has spirv: OpImageSampleImplicitLod ... MinLod
//@ lacks spirv: ConstOffset
TextureCube sky;
SamplerState smooth;

[shader("pixel")]
float4 paint(float3 direction : DIRECTION) : SV_Target
{
    return sky.Sample(smooth, direction, 1.5) + sky.Sample(smooth, direction, 1) + sky.SampleBias(smooth, direction, 1, 2);
}
