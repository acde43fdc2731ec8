// The nearest of three instances stays, although it is neither the first nor the last.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 1x1: vertices 3 instances 3
//@ target 0: 0.25 0 0 1
//@ depth: 0.25

[shader("vertex")]
float4 vertexMain(uint vertex : SV_VertexID, uint instance : SV_InstanceID) : SV_Position
{
    return float4(float2(vertex & 1, vertex >> 1) * 4 - 1, instance == 1 ? 0.25 : 0.75, 1);
}

[shader("fragment")]
float4 fragmentMain(float4 position : SV_Position) : SV_Target
{
    return float4(position.z, 0, 0, 1);
}
