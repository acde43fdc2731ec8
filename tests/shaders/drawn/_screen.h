// A vertex shader whose three vertices cover the picture. `uv` runs from 0 to 1 across it.

struct Screen
{
    float4 position : SV_Position;
    float2 uv : UV;
}

[shader("vertex")]
Screen vertexMain(uint vertex : SV_VertexID)
{
    let uv = float2(vertex & 1, vertex >> 1) * 2;
    return { float4(uv * 2 - 1, 0.5, 1), uv };
}
