//@ only: spirv glsl hlsl
typedef RWTexture2D<snorm float2> Normals;

RWTexture2D<uint> counts;            //@ has spirv: OpTypeImage ... R32ui
RWTexture2D<int2> pairs;             //@ has glsl: rg32i
RWTexture2D<float4> anything;        //@ has spirv: OpTypeImage %float 2D ... Unknown
RWTexture2D<unorm float4> colours;   //@ has hlsl: RWTexture2D<unorm float4>
Normals normals;                     //@ has spirv: OpTypeImage ... Rg8Snorm
layout(r16f) RWTexture2D<float> low; //@ has spirv: OpTypeImage ... R16f
RWTexture3D<float4, 0, 2> typed;     //@ has spirv: OpTypeImage %float 3D ... Rgba16f

//@ has spirv: OpTypeImage ... R11fG11fB10f
[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID, [format("r11g11b10f")] uniform RWTexture2D<float3> light)
{
    counts[id.xy] += 1;
    pairs[id.xy] = 1;
    anything[id.xy] = colours[id.xy] + typed[id];
    normals[id.xy] = low[id.xy];
    light[id.xy] = 1;
}
