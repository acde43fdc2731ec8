//@ only: spirv
Texture2D<float> depth;
SamplerState nearest;

[shader("pixel")]
float4 main(float2 at : TEXCOORD) : SV_Target
{
    int shift = 1;
    return depth.GatherRed(nearest, at, shift) + depth.Gather(nearest, at, 0); //@ has spirv: ConstOffset
}
