// The vertex and instance numbers start at 0 in every draw, whatever its first vertex and first instance are.
//@ only: spirv glsl hlsl
//@ draw 3x1: vertices 6 first-vertex 12 instances 3 first-instance 5

struct Varyings
{
    float4 position : SV_Position;
    nointerpolation uint2 numbers : NUMBERS;
}

// Instance `n` covers pixel `n`.
[shader("vertex")]
Varyings vertexMain(uint vertex : SV_VertexID, uint instance : SV_InstanceID)
{
    let corner = vertex < 3 ? vertex : 6 - vertex;
    let x = (instance + (corner & 1)) / 1.5 - 1;
    return { float4(x, (corner >> 1) * 2.0 - 1, 0, 1), uint2(instance, vertex % 3) };
}

//@ target 0: 0 0 7 1   1 0 7 1   2 0 7 1
[shader("fragment")]
float4 fragmentMain(Varyings input) : SV_Target
{
    return float4(input.numbers, 7, 1);
}
